/** Guards that work: for releases whose `&&` and `||` evaluate both sides, and for nulls that a default misses. */
import { isName } from '../../syntax/characters.js';
import { textOf } from '../../syntax/location.js';
import type { Binary, Expression, Range } from '../../syntax/tree.js';
import { hasOneDefault, unwrap } from '../../syntax/walk.js';
import type { Rewrite, Scene } from '../rule.js';
import { ancestorsOf, contains } from '../support/surroundings.js';
import { declaredOf } from './declared.js';
import { after, before, fitted, operand, rename, replace, span } from './edit.js';
import { needsGuard, stepsInside } from './references.js';

/** `a && b` as `a ? b : false`, and `a || b` as `a ? true : b`, with all of the chain that it is a part of. */
export function asConditional({ plan }: Scene, logic: Binary): Rewrite {
  const { operator } = logic;
  const isLink = (node: Expression | undefined): node is Binary =>
    node?.kind === 'binary' && node.operator === operator;
  const ancestors = ancestorsOf(plan.tree, logic);
  let chain = logic;
  for (let next = ancestors[0]; isLink(next); next = ancestors[0]) chain = ancestors.shift() as Binary;
  const gaps: Range[] = [];
  for (let link: Expression = chain; isLink(link); link = link.left)
    gaps.unshift(span(link, link.left.end, link.right.start));
  const isAnd = operator === '&&';
  const middles = gaps.map((gap, index) => {
    const text = textOf(gap).replace(operator, isAnd ? '?' : '? true :');
    return replace(gap, isAnd && index < gaps.length - 1 ? `${text}(` : text);
  });
  const [open, close] = fitted('', ancestors[0]) === '' ? ['', ''] : ['(', ')'];
  const fallbacks = isAnd ? gaps.map(() => ' : false').join(')') : '';
  return {
    description: `In ${plan.release.name}, \`${operator}\` evaluates both sides. A conditional uses only the side that it needs`,
    edits: [before(chain, open), ...middles, after(chain, fallbacks + close)],
    isEquivalent: true,
  };
}

export const isLogic = (node: Range): node is Binary =>
  'operator' in node && (node.operator === '&&' || node.operator === '||');

/** The `&&` and `||` that have the fault on their right, in a release that evaluates that side whatever the left is. */
export function idleGuards({ event: { at }, plan }: Scene): Binary[] {
  if (plan.release.shortCircuits) return [];
  return ancestorsOf(plan.tree, at)
    .filter(isLogic)
    .filter(({ right }) => contains(right, at));
}

export const workingGuards = (scene: Scene): Rewrite[] => idleGuards(scene).map((logic) => asConditional(scene, logic));

/** `try(x.a, d)` and `lookup(x, "a", d)` pass a null on; `coalesce` takes the default. */
export function defaultForNull({ plan }: Scene, given: Expression): Rewrite[] {
  const call = unwrap(given);
  if (call.kind !== 'call' || call.file.remote || !hasOneDefault(call)) return [];
  const [source, key, fallback] = [call.args[0]!, call.args[1]!, call.args.at(-1)!];
  const explanation = `\`${call.name}()\` uses its default only for a missing attribute, and this one is there, as null.`;
  const description = `${explanation} \`coalesce()\` replaces a null`;
  const caution = 'A null, or an empty string, now takes the default.';
  const parent = call.name === 'lookup' ? declaredOf(plan, source)?.type : undefined;
  const isDeclared = parent
    ? parent.kind === 'object' && key.kind === 'string' && isName(key.value) && parent.attributes.has(key.value)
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
