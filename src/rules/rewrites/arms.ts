/** Conditionals whose arms no longer need a common type. */
import { textOf } from '../../syntax/location.js';
import type { Conditional, Expression } from '../../syntax/tree.js';
import { unwrap } from '../../syntax/walk.js';
import { typeOf } from '../../values/make.js';
import { printKey } from '../../values/print.js';
import type { Value } from '../../values/value.js';
import type { EventOf, Rewrite, Scene } from '../rule.js';
import { isPrintable } from '../support/prose.js';
import { ancestorsOf } from '../support/surroundings.js';
import { after, callOn, freshName, isEmptyLiteral, keepOnly, operand, replace } from './edit.js';

const isMapLike = (value: Value): boolean => ['map', 'object'].includes(typeOf(value).kind);
const isListLike = (value: Value): boolean => ['list', 'set', 'tuple'].includes(typeOf(value).kind);
const testFor = ({ condition }: Conditional, isTrueArm: boolean): string =>
  isTrueArm ? textOf(condition) : `!${operand(condition)}`;

/** `c ? m : {}` as a `for` that keeps all or nothing. */
function filtered(conditional: Conditional, full: Expression, value: Value): Rewrite[] {
  const test = testFor(conditional, full === conditional.whenTrue);
  if (test.includes('\n') || (!isMapLike(value) && !isListLike(value))) return [];
  const [key, item] = [freshName('key', conditional), freshName('value', conditional)];
  const edits = isMapLike(value)
    ? keepOnly(conditional, full, `{ for ${key}, ${item} in `, ` : ${key} => ${item} if ${test} }`)
    : keepOnly(conditional, full, `[for ${item} in `, ` : ${item} if ${test}]`);
  const caution =
    'The collection is now evaluated whatever the condition, so it must never be null, and its elements are no longer converted to one type.';
  return [{ description: 'A `for` with an `if` needs no common type', edits, caution }];
}

/** Gives each object literal the attributes that only the other has, as nulls. */
function padded(conditional: Conditional, arms: readonly Value[]): Rewrite[] {
  const literals = [unwrap(conditional.whenTrue), unwrap(conditional.whenFalse)];
  const edits = literals.map((literal, side) => {
    const [own, other] = [arms[side]!, arms[1 - side]!];
    if (own.kind !== 'object' || other.kind !== 'object' || !isPrintable(other)) return undefined;
    const lacking = [...other.data.keys()]
      .filter((name) => !own.data.has(name))
      .map((name) => `${printKey(name)} = null`);
    const last = literal.kind === 'object' ? literal.items.at(-1) : undefined;
    if (lacking.length === 0) return [];
    if (!last) return undefined;
    const indent = /\n[ \t]*$/.exec(literal.file.text.slice(literal.start, last.key.start))?.[0];
    const lineEnd = last.value.end + literal.file.text.slice(last.value.end, literal.end).search(/\r?\n|\s*\}$/);
    return [
      indent
        ? after({ ...literal, end: lineEnd }, lacking.map((line) => indent + line).join(''))
        : after(last.value, `, ${lacking.join(', ')}`),
    ];
  });
  if (!edits[0] || !edits[1] || edits.flat().length === 0) return [];
  const caution = 'The result now has these attributes, as null, where it lacked them.';
  return [{ description: 'Give both arms the same attributes', edits: [...edits[0], ...edits[1]], caution }];
}

export function armRewrites(scene: Scene, { expression, whenTrue, whenFalse }: EventOf<'arm-types'>): Rewrite[] {
  const sides = [
    { arm: expression.whenTrue, value: whenTrue, other: expression.whenFalse, otherValue: whenFalse },
    { arm: expression.whenFalse, value: whenFalse, other: expression.whenTrue, otherValue: whenTrue },
  ];
  const parent = ancestorsOf(scene.plan.tree, expression).find((node) => node.kind !== 'wrapped');
  const rewrites: Rewrite[] = [];
  for (const { arm, value, other, otherValue } of sides) {
    if (!isEmptyLiteral(other)) continue;
    if (isMapLike(value) !== isMapLike(otherValue) && (isMapLike(value) || isListLike(value))) {
      const empty = isMapLike(value) ? '{}' : '[]';
      rewrites.push({
        description: `Write the empty arm as \`${empty}\`, like the other`,
        edits: [replace(other, empty)],
      });
    }
    if (parent?.kind === 'call' && parent.name === 'merge' && isMapLike(value)) {
      const caution = 'Where the arms did have a common type, the values are no longer converted to it.';
      rewrites.push({
        description: '`null` takes the type of the other arm, and `merge()` skips it',
        edits: [replace(other, 'null')],
        caution,
        isSafeForSeenValues: true,
      });
    }
    rewrites.push(...filtered(expression, arm, value));
  }
  for (const { arm, value, otherValue } of sides) {
    if (isListLike(otherValue) && typeOf(value).kind === 'string' && !isEmptyLiteral(arm)) {
      rewrites.push({
        description: 'Put the single value in a list',
        edits: [replace(arm, `[${textOf(arm)}]`)],
        caution: 'That arm now gives a list of one.',
      });
    }
    if (typeOf(value).kind === 'tuple' && typeOf(otherValue).kind === 'tuple' && !isEmptyLiteral(arm)) {
      rewrites.push({
        description: 'Make the arm a list',
        edits: callOn('tolist', arm),
        caution: 'Its elements are converted to one type.',
      });
    }
  }
  return [...rewrites, ...padded(expression, [whenTrue, whenFalse]), ...pickedFromPair(expression)];
}

/** A tuple holds values of any types, so an index into a pair picks one as it is. */
function pickedFromPair(conditional: Conditional): Rewrite[] {
  const { condition, whenTrue, whenFalse } = conditional;
  const isStructure = [whenTrue, whenFalse].some(
    (arm) => !['string', 'number', 'constant', 'template'].includes(unwrap(arm).kind),
  );
  if (!isStructure || [condition, whenTrue, whenFalse].some((part) => textOf(part).includes('\n'))) return [];
  const text = `[${textOf(whenTrue)}, ${textOf(whenFalse)}][${textOf(condition)} ? 0 : 1]`;
  const caution = 'Both arms are now evaluated whatever the condition, and neither is converted.';
  return [
    {
      description: 'Pick from a pair, whose two values may differ in type',
      edits: [replace(conditional, text)],
      caution,
    },
  ];
}
