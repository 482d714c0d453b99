/** What stands around a place in the code. */
import { type Definition, definitionsOf } from '../../simulate/definitions.js';
import type { ModuleTree } from '../../simulate/module-tree.js';
import type { Attribute, Block, Body, Expression, Range, SourceFile } from '../../syntax/tree.js';
import { children } from '../../syntax/walk.js';
import type { Module, Variable } from '../../workspace/model.js';

export const contains = (outer: Range, inner: Range): boolean =>
  outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;

export function moduleAt(tree: ModuleTree, { file }: Range): Module | undefined {
  for (const module of tree.nodes.keys()) if (module.files.includes(file)) return module;
  return undefined;
}

const byPosition = new WeakMap<Module, Map<SourceFile, Definition[]>>();

export function definitionAt(module: Module, range: Range): Definition | undefined {
  let files = byPosition.get(module);
  if (!files) {
    byPosition.set(module, (files = new Map<SourceFile, Definition[]>()));
    for (const definition of definitionsOf(module).ordered.toSorted((a, b) => a.range.start - b.range.start)) {
      if (!files.get(definition.range.file)?.push(definition)) files.set(definition.range.file, [definition]);
    }
  }
  const sorted = files.get(range.file) ?? [];
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle]!.range.start <= range.start) low = middle + 1;
    else high = middle;
  }
  const found = sorted[low - 1];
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
