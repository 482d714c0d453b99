/** Guards that work: for releases whose `&&` and `||` evaluate both sides, and for nulls that a default misses. */
import { textOf } from '../../syntax/location.js';
import type { Binary, Expression, Range } from '../../syntax/tree.js';
import { unwrap } from '../../syntax/walk.js';
import { isIdentifier } from '../../values/print.js';
import type { Rewrite, Scene } from '../rule.js';
import { ancestorsOf, contains } from '../support/surroundings.js';
import { after, before, fitted, operand, rename, replace, span } from './edit.js';
import { declaredOf, needsGuard, stepsInside } from './references.js';

/** `a && b` as `a ? b : false`, and `a || b` as `a ? true : b`. */
export function asConditional({ plan }: Scene, logic: Binary): Rewrite {
  const [parent] = ancestorsOf(plan.tree, logic);
  const isBare = fitted('', parent) === '';
  const between = span(logic, logic.left.end, logic.right.start);
  const isAnd = logic.operator === '&&';
  const middle = replace(between, textOf(between).replace(logic.operator, isAnd ? '?' : '? true :'));
  return {
    description: `In ${plan.release.name}, \`${logic.operator}\` evaluates both sides. A conditional uses only the side that it needs`,
    edits: [before(logic, isBare ? '' : '('), middle, after(logic, `${isAnd ? ' : false' : ''}${isBare ? '' : ')'}`)],
    isEquivalent: true,
  };
}

export const isLogic = (node: Range): node is Binary =>
  'operator' in node && (node.operator === '&&' || node.operator === '||');

/** For a fault on the right of an `&&` or `||` that was meant to guard it. */
export function workingGuards(scene: Scene): Rewrite[] {
  const { at } = scene.event;
  if (scene.plan.release.shortCircuits) return [];
  const guards = ancestorsOf(scene.plan.tree, at).filter(isLogic);
  return guards.filter(({ right }) => contains(right, at)).map((logic) => asConditional(scene, logic));
}

/** `try(x.a, d)` and `lookup(x, "a", d)` pass a null on; `coalesce` takes the default. */
export function defaultForNull({ plan }: Scene, given: Expression): Rewrite[] {
  const call = unwrap(given);
  if (call.kind !== 'call' || call.file.remote || call.args.length !== { try: 2, lookup: 3 }[call.name]) return [];
  const [source, key, fallback] = [call.args[0]!, call.args[1]!, call.args.at(-1)!];
  const explanation = `\`${call.name}()\` uses its default only for a missing attribute, and this one is there, as null.`;
  const description = `${explanation} \`coalesce()\` replaces a null`;
  const caution = 'A null, or an empty string, now takes the default.';
  const parent = call.name === 'lookup' ? declaredOf(plan, source)?.type : undefined;
  const isDeclared = parent
    ? parent.kind === 'object' && key.kind === 'string' && isIdentifier(key.value) && parent.attributes.has(key.value)
    : call.name === 'try' && stepsInside(plan, source).every((step) => step.risk === 'none' && !needsGuard(step));
  const value = !isDeclared
    ? textOf(call)
    : parent && key.kind === 'string'
      ? `${textOf(source)}.${key.value}`
      : operand(source);
  const test = fitted(`${value} != null ? ${value} : ${operand(fallback)}`, ancestorsOf(plan.tree, call)[0]);
  return [
    {
      description,
      caution,
      edits:
        isDeclared && !parent
          ? rename(call, 'try', 'coalesce')
          : [replace(call, `coalesce(${value}, ${textOf(fallback)})`)],
    },
    {
      description: `${explanation} A conditional replaces a null`,
      caution: 'A null now takes the default.',
      edits: [replace(call, test)],
    },
  ];
}

/** `try(map, "key", default)`, which was written for `lookup`. */
export function lookupForTry(given: Expression): Rewrite[] {
  const call = unwrap(given);
  if (call.kind !== 'call' || call.name !== 'try' || call.args.length !== 3) return [];
  const edits = rename(call, 'try', 'lookup');
  return [
    {
      description: '`lookup()` is the function that takes a map, a key and a default',
      edits,
      caution: 'It gives the entry, where `try()` gave the whole map.',
    },
  ];
}
