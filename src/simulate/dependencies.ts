/** What depends on a definition, and what it depends on, inside its module. */

import { append, perObject } from '../common/collections.js';
import type { Module } from '../workspace/model.js';
import { definitionsOf } from './definitions.js';

const usersIn = perObject((module: Module) => {
  const users = new Map<string, string[]>();
  for (const { key, references } of definitionsOf(module).ordered)
    for (const reference of references) append(users, reference.key, key);
  return users;
});

/** These keys, and those of all definitions that refer to them, however indirectly. */
export function downstreamOf(module: Module, keys: Iterable<string>): Set<string> {
  const users = usersIn(module);
  const reached = new Set(keys);
  for (const key of reached) for (const user of users.get(key) ?? []) reached.add(user);
  return reached;
}

/** These keys, and those of all that their definitions refer to, however indirectly. The nearest come first. */
export function upstreamOf(module: Module, keys: Iterable<string>): Set<string> {
  const { byKey } = definitionsOf(module);
  const needs = new Set(keys);
  for (const needed of needs) for (const reference of byKey.get(needed)?.references ?? []) needs.add(reference.key);
  return needs;
}
