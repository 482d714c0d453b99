/** What stands around a place in the code. */
import { countUpTo, groupBy, perObject } from '../../common/collections.js';
import { type Definition, definitionsOf } from '../../simulate/definitions.js';
import type { ModuleTree } from '../../simulate/module-tree.js';
import type { Attribute, Block, Body, Expression, Range } from '../../syntax/tree.js';
import { children } from '../../syntax/walk.js';
import type { Module, Variable } from '../../workspace/model.js';

export const contains = (outer: Range, inner: Range): boolean =>
  outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;

export function moduleAt(tree: ModuleTree, { file }: Range): Module | undefined {
  for (const module of tree.nodes.keys()) if (module.files.includes(file)) return module;
  return undefined;
}

const byPosition = perObject((module: Module) =>
  groupBy(
    definitionsOf(module).ordered.toSorted((a, b) => a.range.start - b.range.start),
    ({ range }) => range.file,
  ),
);

export function definitionAt(module: Module, range: Range): Definition | undefined {
  const sorted = byPosition(module).get(range.file) ?? [];
  const found = sorted[countUpTo(sorted, range.start, (definition) => definition.range.start) - 1];
  return found && contains(found.range, range) ? found : undefined;
}

export function variableOf(tree: ModuleTree, block: Block): Variable | undefined {
  return block.type === 'variable' ? moduleAt(tree, block)?.variables.get(block.labels[0] ?? '') : undefined;
}

export function attributesIn(body: Body, found: Attribute[] = []): Attribute[] {
  for (const attribute of body.attributes.values()) found.push(attribute);
  for (const block of body.blocks) attributesIn(block.body, found);
  return found;
}

export function attributesOf({ range }: Definition): Attribute[] {
  return 'body' in range ? attributesIn((range as Block).body) : [range as Attribute];
}

/** The expressions around one, innermost first. */
export function ancestorsOf(tree: ModuleTree, node: Range): Expression[] {
  const module = moduleAt(tree, node);
  const definition = module && definitionAt(module, node);
  const found: Expression[] = [];
  let current = definition && attributesOf(definition).find((attribute) => contains(attribute, node))?.value;
  for (; current && current !== node; current = children(current).find((child) => contains(child, node)))
    found.unshift(current);
  return found;
}
