/** The part of a module tree that some edited definitions can change, so that a plan can leave out the rest. */
import { append, perObject } from '../common/collections.js';
import { type Definition, definitionsOf } from './definitions.js';
import { downstreamOf } from './dependencies.js';
import type { ModuleNode } from './module-tree.js';

export interface Focus {
  /** The definitions whose values may change. */
  readonly changed: ReadonlySet<string>;
  /** The calls that are given what they were given before, with what may change inside each. */
  readonly calls: ReadonlyMap<string, Focus>;
}

export const isInFocus = ({ key }: Definition, focus: Focus | undefined): boolean =>
  !focus || focus.changed.has(key) || focus.calls.has(key);

const keysByFolder = perObject((names: ReadonlySet<string>) => {
  const keys = new Map<string, string[]>();
  // A folder may hold a space, and a key never does.
  for (const name of names) append(keys, name.slice(0, name.lastIndexOf(' ')), name.slice(name.lastIndexOf(' ') + 1));
  return keys;
});

/** `edited` holds definitions by folder and key. Undefined if nothing at or under the node is among them. */
export function focusOn(node: ModuleNode, edited: ReadonlySet<string>): Focus | undefined {
  const { module } = node;
  const { byKey } = definitionsOf(module);
  const own = (keysByFolder(edited).get(module.folder) ?? []).filter((key) => byKey.has(key));
  const calls = new Map<string, Focus>();
  for (const [name, child] of node.children) {
    const inner = focusOn(child, edited);
    if (inner) calls.set(`module.${name}`, inner);
  }
  if (own.length + calls.size === 0) return undefined;
  const withNewOutputs = [...calls].filter(([, inner]) => [...inner.changed].some((key) => key.startsWith('output.')));
  const changed = downstreamOf(module, [...own, ...withNewOutputs.map(([key]) => key)]);
  for (const key of [...calls.keys()]) {
    if (own.includes(key) || byKey.get(key)!.references.some((reference) => changed.has(reference.key)))
      calls.delete(key);
  }
  return { changed, calls };
}
