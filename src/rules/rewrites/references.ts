/** What the code alone says about a reference: which of its steps can fail, and why. */
import type { Run } from '../../simulate/run.js';
import { textOf } from '../../syntax/location.js';
import type { Expression } from '../../syntax/tree.js';
import { type Access, isAccess, keyOf, unwrap, visit } from '../../syntax/walk.js';
import { quote } from '../../values/print.js';
import type { Module, Repeatable } from '../../workspace/model.js';
import { isEmptyLiteral } from '../support/shapes.js';
import { moduleAt } from '../support/surroundings.js';
import { type Declared, declaredOf, MOST_HOPS } from './declared.js';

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
