/** What the code alone says about a reference: which of its steps can fail, and why. */
import type { Constraint } from '../../evaluate/constraint.js';
import { iteratorOf } from '../../simulate/definitions.js';
import type { Run } from '../../simulate/run.js';
import { declarationOf } from '../../simulate/variables.js';
import { textOf } from '../../syntax/location.js';
import type { Block, Expression, GetAttribute, Index, Name } from '../../syntax/tree.js';
import { unwrap, visit } from '../../syntax/walk.js';
import { quote } from '../../values/print.js';
import { isCollection, listOf } from '../../values/types.js';
import type { Module, Repeatable } from '../../workspace/model.js';
import { ancestorsOf, contains, definitionAt, moduleAt } from '../support/surroundings.js';
import { isEmptyLiteral } from './edit.js';

export type Access = GetAttribute | Index;

export const isAccess = (node: Expression): node is Access => node.kind === 'attribute' || node.kind === 'index';
export const keyOf = (step: Access): string | undefined =>
  step.kind === 'attribute' ? step.name : step.key.kind === 'string' ? step.key.value : undefined;
export const keyText = (step: Access): string => (step.kind === 'attribute' ? quote(step.name) : textOf(step.key));

export function blockNamed(module: Module, reference: Expression): Repeatable | undefined {
  const text = textOf(reference);
  return text.startsWith('module.') ? module.calls.get(text.slice('module.'.length)) : module.resources.get(text);
}

/** Its `count` is 1, or a choice between 1 and 0. */
export function hasAtMostOne(block: Repeatable | undefined): boolean {
  const isSmall = (given: Expression): boolean => {
    const count = unwrap(given);
    return count.kind === 'conditional'
      ? isSmall(count.whenTrue) && isSmall(count.whenFalse)
      : /^[01]$/.test(textOf(count));
  };
  return !!block?.count && isSmall(block.count.value);
}

/** Locals may refer to each other in a circle. */
const MOST_HOPS = 20;

/** The literal that a reference leads to through locals, where there is one. */
function literalOf(module: Module, given: Expression, hops = 0): Expression | undefined {
  const expression = unwrap(given);
  if (!isAccess(expression)) return expression;
  const { source } = expression;
  if (source.kind === 'name') {
    const local = source.name === 'local' && hops < MOST_HOPS ? module.locals.get(keyOf(expression) ?? '') : undefined;
    return local && literalOf(module, local.value, hops + 1);
  }
  const parent = literalOf(module, source, hops);
  const isPlain = parent?.kind === 'object' && parent.items.every(({ key }) => key.kind === 'string');
  return isPlain
    ? parent.items.findLast(({ key }) => key.kind === 'string' && key.value === keyOf(expression))?.value
    : undefined;
}

/** Whether an expression gives a value whatever the inputs are. */
export function cannotFail(module: Module, given: Expression): boolean {
  const expression = unwrap(given);
  switch (expression.kind) {
    case 'string':
    case 'number':
    case 'constant':
    case 'name':
      return true;
    case 'tuple':
      return expression.items.every((item) => cannotFail(module, item));
    case 'object':
      return expression.items.every(({ key, value }) => key.kind === 'string' && cannotFail(module, value));
    case 'splat':
      return (
        !!blockNamed(module, expression.source)?.count && /^(\[\*\]|\.\*)(\.[\w-]+)?$/.test(textOf(expression.each))
      );
    case 'attribute':
    case 'index': {
      const { source } = expression;
      if (/^(var|local|each|count|path)\.[\w-]+$/.test(textOf(expression)) || blockNamed(module, expression))
        return true;
      const block = blockNamed(module, source);
      if (block) return expression.kind === 'attribute' && !block.count && !block.forEach && !block.enabled;
      return source.kind !== 'name' && literalOf(module, expression) !== undefined;
    }
    default:
      return isEmptyLiteral(expression);
  }
}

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

export interface Step {
  readonly access: Access;
  /** What may be missing: nothing (the type declares it), an element of a list, or a key. */
  readonly risk: 'none' | 'position' | 'key';
  readonly parent: Declared | undefined;
}

/** A reference, as the part that is always there and the steps that may not be. */
export function stepsOf(plan: Run, reference: Expression): { base: Expression; steps: Step[] } {
  const module = moduleAt(plan.tree, reference)!;
  const steps: Step[] = [];
  let base = unwrap(reference);
  for (; isAccess(base) && !cannotFail(module, base); base = base.source) {
    const parent = declaredOf(plan, base.source);
    const isPosition =
      base.kind === 'index' &&
      (base.key.kind === 'number' ||
        textOf(base.key) === 'count.index' ||
        parent?.type.kind === 'list' ||
        !!blockNamed(module, base.source)?.count);
    const isDeclared =
      (parent?.type.kind === 'object' && parent.type.attributes.has(keyOf(base) ?? '')) ||
      (base.kind === 'attribute' && base.source.kind === 'index' && !!blockNamed(module, base.source.source));
    steps.unshift({ access: base, parent, risk: isPosition ? 'position' : isDeclared ? 'none' : 'key' });
  }
  return { base, steps };
}

/** The steps of all the references in an expression that can be tested outside it. */
export function stepsInside(plan: Run, expression: Expression): Step[] {
  const steps: Step[] = [];
  visit(expression, (node, parent) => {
    const isLazy =
      (parent?.kind === 'for' && node !== parent.collection) ||
      (parent?.kind === 'conditional' && node !== parent.condition) ||
      (parent?.kind === 'splat' && node === parent.each);
    if (isLazy || (node.kind === 'call' && (node.name === 'try' || node.name === 'can'))) return false;
    if (isAccess(node) && !(parent && isAccess(parent) && parent.source === node))
      steps.unshift(...stepsOf(plan, node).steps);
    return undefined;
  });
  return steps;
}

/** The code itself allows for inputs with which this step fails, so `lookup` can't stand in for it. */
export const needsGuard = ({ risk, parent }: Step): boolean => risk === 'position' || !!parent?.isOptional;
