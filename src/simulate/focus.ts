/** The part of a module tree that some edited definitions can change, so that a plan can leave out the rest. */
import { definitionsOf, downstreamOf } from './definitions.js';
import type { ModuleNode } from './module-tree.js';

export interface Focus {
  /** The definitions whose values may change. */
  readonly changed: ReadonlySet<string>;
  /** The calls that are given what they were given before, with what may change inside each. */
  readonly calls: ReadonlyMap<string, Focus>;
}

/** `edited` holds definitions by folder and key. Undefined if nothing at or under the node is among them. */
export function focusOn(node: ModuleNode, edited: ReadonlySet<string>): Focus | undefined {
  const { module } = node;
  const { ordered, byKey } = definitionsOf(module);
  const own = ordered.map(({ key }) => key).filter((key) => edited.has(`${module.folder} ${key}`));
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
