/** Guards that work: for releases whose `&&` and `||` evaluate both sides, and for nulls that a default misses. */
import { textOf } from '../../syntax/location.js';
import type { Binary, Expression, Range } from '../../syntax/tree.js';
import { unwrap } from '../../syntax/walk.js';
import { isIdentifier } from '../../values/print.js';
import type { Rewrite, Scene } from '../rule.js';
import { ancestorsOf, contains } from '../support/surroundings.js';
import { after, before, replace, span } from './edit.js';

/** `a && b` as `a ? b : false`, and `a || b` as `a ? true : b`. */
export function asConditional({ plan }: Scene, logic: Binary): Rewrite {
  const [parent] = ancestorsOf(plan.tree, logic);
  const isBare = !parent || ['call', 'wrapped', 'tuple', 'object'].includes(parent.kind);
  const between = span(logic, logic.left.end, logic.right.start);
  const isAnd = logic.operator === '&&';
  const middle = replace(between, textOf(between).replace(logic.operator, isAnd ? '?' : '? true :'));
  return {
    description: `In ${plan.release.name}, \`${logic.operator}\` evaluates both sides. A conditional uses only the side that it needs`,
    edits: [before(logic, isBare ? '' : '('), middle, after(logic, `${isAnd ? ' : false' : ''}${isBare ? '' : ')'}`)],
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
export function defaultForNull(given: Expression): Rewrite[] {
  const call = unwrap(given);
  if (call.kind !== 'call') return [];
  const description = `\`${call.name === 'try' ? 'try' : 'lookup'}()\` uses its default only for a missing attribute, and this one is there, as null. \`coalesce()\` replaces a null`;
  const caution = 'A null, or an empty string, now takes the default.';
  const [source, key, fallback] = call.args;
  if (call.name === 'try' && source && key && !fallback) {
    return [
      {
        description,
        caution: `${caution} It no longer catches errors.`,
        edits: [replace(span(call, call.start, call.start + 'try'.length), 'coalesce')],
      },
      { description, caution, edits: [before(call, 'coalesce('), after(call, `, ${textOf(key)})`)] },
    ];
  }
  if (call.name !== 'lookup' || !source || !key || !fallback) return [];
  const whole: Rewrite = {
    description,
    caution,
    edits: [before(call, 'coalesce('), after(call, `, ${textOf(fallback)})`)],
  };
  if (key.kind !== 'string' || !isIdentifier(key.value)) return [whole];
  return [
    { description, caution, edits: [replace(call, `coalesce(${textOf(source)}.${key.value}, ${textOf(fallback)})`)] },
    whole,
  ];
}

/** `try(map, "key", default)`, which was written for `lookup`. */
export function lookupForTry(given: Expression): Rewrite[] {
  const call = unwrap(given);
  if (call.kind !== 'call' || call.name !== 'try' || call.args.length !== 3 || call.args[1]!.kind !== 'string')
    return [];
  const edits = [replace(span(call, call.start, call.start + 'try'.length), 'lookup')];
  return [
    {
      description: '`lookup()` is the function that takes a map, a key and a default',
      edits,
      caution: 'It gives the entry, where `try()` gave the whole map.',
    },
  ];
}
