/** The type that the code declares for a reference, whatever its value is. */

import type { Constraint } from '../../evaluate/constraint.js';
import { iteratorOf } from '../../simulate/references.js';
import type { Run } from '../../simulate/run.js';
import { declarationOf } from '../../simulate/variables.js';
import { textOf } from '../../syntax/location.js';
import type { Block, Expression, Name } from '../../syntax/tree.js';
import { isAccess, keyOf, unwrap } from '../../syntax/walk.js';
import { isCollection, listOf } from '../../values/types.js';
import type { Module } from '../../workspace/model.js';
import { isEmptyLiteral } from '../support/shapes.js';
import { ancestorsOf, contains, definitionAt, moduleAt } from '../support/surroundings.js';

/** Locals may refer to each other in a circle. */
export const MOST_HOPS = 20;

export interface Declared extends Constraint {
  /** A default of null, or an `optional()` with none, says that callers may leave it out. */
  readonly isOptional: boolean;
}

function elementOf(collection: Declared | undefined): Declared | undefined {
  return collection && isCollection(collection.type)
    ? { type: collection.type.element, defaults: collection.defaults?.element, isOptional: false }
    : undefined;
}

/** The `dynamic` block whose iterator has this name. */
function dynamicAround(module: Module, name: Name): Block | undefined {
  const range = definitionAt(module, name)?.range;
  let found: Block | undefined;
  let block = range && 'body' in range ? (range as Block) : undefined;
  while (block) {
    const inner = block.body.blocks.find((nested) => contains(nested, name));
    if (inner && block.type === 'dynamic' && iteratorOf(block) === name.name) found = block;
    block = inner;
  }
  return found;
}

/** The declared type of a variable, or of a part or an element of one. */
export function declaredOf(plan: Run, given: Expression, hops = 0): Declared | undefined {
  const expression = unwrap(given);
  const module = moduleAt(plan.tree, expression);
  if (!module || hops > MOST_HOPS) return undefined;
  const through = (source: Expression | undefined): Declared | undefined =>
    source && declaredOf(plan, source, hops + 1);
  if (expression.kind === 'name') {
    const loop = ancestorsOf(plan.tree, expression).find(
      (node) => node.kind === 'for' && node.valueName === expression.name && !contains(node.collection, expression),
    );
    return loop?.kind === 'for' ? elementOf(through(loop.collection)) : undefined;
  }
  // The usual ways to give a `dynamic` block one entry or none.
  if (expression.kind === 'conditional' && isEmptyLiteral(expression.whenFalse)) {
    const chosen = through(expression.whenTrue);
    return chosen && { ...chosen, isOptional: false };
  }
  if (expression.kind === 'tuple' && expression.items.length === 1) {
    const only = through(expression.items[0]);
    return only && { type: listOf(only.type), defaults: { element: only.defaults }, isOptional: false };
  }
  if (!isAccess(expression)) return undefined;
  const [root, key] = [textOf(expression.source), keyOf(expression) ?? ''];
  if (root === 'local') return through(module.locals.get(key)?.value);
  if (root === 'each') {
    const source = definitionAt(module, expression)?.source;
    return key === 'value' && source && 'forEach' in source ? elementOf(through(source.forEach?.value)) : undefined;
  }
  const dynamic =
    key === 'value' && expression.source.kind === 'name' ? dynamicAround(module, expression.source) : undefined;
  if (dynamic) return elementOf(through(dynamic.body.attributes.get('for_each')?.value));
  if (root === 'var') {
    const variable = module.variables.get(key);
    const declaration = variable && declarationOf(plan, variable);
    return declaration && { ...declaration, isOptional: declaration.fallback?.kind === 'null' };
  }
  const parent = through(expression.source);
  if (parent?.type.kind !== 'object') return elementOf(parent);
  const type = parent.type.attributes.get(key);
  const isOptional = !!parent.type.optional?.has(key) && (parent.defaults?.values?.get(key)?.kind ?? 'null') === 'null';
  return type && { type, defaults: parent.defaults?.members?.get(key), isOptional };
}
