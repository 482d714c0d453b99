/** Conditionals whose arms no longer need a common type. */
import { collectTraversals } from '../../evaluate/traversals.js';
import { textOf } from '../../syntax/location.js';
import type { Conditional, Expression } from '../../syntax/tree.js';
import { unwrap } from '../../syntax/walk.js';
import { convert, isMismatch } from '../../values/convert.js';
import { typeOf } from '../../values/make.js';
import { printKey } from '../../values/print.js';
import { ANY, isListLike, isMapLike, listOf, memberTypes } from '../../values/types.js';
import type { Value } from '../../values/value.js';
import type { EventOf, Rewrite, Scene } from '../rule.js';
import { isPrintable } from '../support/prose.js';
import { isEmptyLiteral } from '../support/shapes.js';
import { ancestorsOf } from '../support/surroundings.js';
import { declaredOf } from './declared.js';
import { after, before, callOn, keepOnly, operand, replace, surround } from './edit.js';
import { freshName } from './keys.js';
import { needsGuard, stepsInside } from './references.js';

function negated(condition: Expression): string {
  const inner = unwrap(condition);
  if (inner.kind === 'unary' && inner.operator === '!') return textOf(inner.operand);
  if (inner.kind !== 'binary' || (inner.operator !== '==' && inner.operator !== '!=')) return `!${operand(condition)}`;
  return `${textOf(inner.left)} ${inner.operator === '==' ? '!=' : '=='} ${textOf(inner.right)}`;
}

const pathsIn = (expression: Expression): string[] =>
  collectTraversals(expression, [], []).map(({ root, steps }) => `${textOf(steps.at(-1) ?? root)}.`);

/** Whether the condition may be there to keep the arm from failing, so that the arm must not be evaluated without it. */
function isShielded({ plan }: Scene, { condition }: Conditional, arm: Expression): boolean {
  const tested = pathsIn(condition);
  const isTested = pathsIn(arm).some((path) =>
    tested.some((other) => path.replaceAll('[', '.').startsWith(other) || other.startsWith(path)),
  );
  return (
    isTested ||
    !!declaredOf(plan, arm)?.isOptional ||
    stepsInside(plan, arm).some((step) => needsGuard(step) || step.access.kind === 'index')
  );
}

/** `c ? m : {}` as all or nothing of `m`. */
function filtered(
  scene: Scene,
  conditional: Conditional,
  full: Expression,
  empty: Expression,
  value: Value,
): Rewrite[] {
  const { condition, whenTrue } = conditional;
  if (!isMapLike(typeOf(value)) && !isListLike(typeOf(value))) return [];
  const caution = 'Its elements are no longer converted to one type.';
  const test = full === whenTrue ? textOf(condition) : negated(condition);
  if (isShielded(scene, conditional, full) || test.includes('\n')) {
    return isMapLike(typeOf(value))
      ? [
          {
            description: '`null` takes the type of the other arm, and `merge()` makes an empty map of it',
            edits: [...surround(conditional, 'merge({}, ', ')'), replace(empty, 'null')],
            caution,
          },
        ]
      : [
          {
            description: 'A list of one needs no common type, and `concat()` unpacks it',
            edits: [
              before(conditional, 'concat([], ('),
              ...surround(full, '[', ']'),
              replace(empty, '[]'),
              after(conditional, ')...)'),
            ],
            caution,
          },
        ];
  }
  const [key, item] = [freshName('key', conditional), freshName('value', conditional)];
  const edits = isMapLike(typeOf(value))
    ? keepOnly(conditional, full, `{ for ${key}, ${item} in `, ` : ${key} => ${item} if ${test} }`)
    : keepOnly(conditional, full, `[for ${item} in `, ` : ${item} if ${test}]`);
  return [
    {
      description: 'A `for` with an `if` needs no common type',
      edits,
      caution: `The collection is now evaluated whatever the condition, so it must never be null. ${caution}`,
    },
  ];
}

/** `c ? [a, b] : [a]` as `concat([a], c ? [b] : [])`. */
function withSharedStart({ condition, whenTrue, whenFalse, ...conditional }: Conditional): Rewrite[] {
  const [yes, no] = [whenTrue, whenFalse].map((arm) => (arm.kind === 'tuple' ? arm.items.map(textOf) : []));
  const shared = yes!.length < no!.length ? yes! : no!;
  if (shared.length === 0 || shared.some((_, index) => yes![index] !== no![index])) return [];
  const list = (items: readonly string[]): string => `[${items.join(', ')}]`;
  const choice = `${textOf(condition)} ? ${list(yes!.slice(shared.length))} : ${list(no!.slice(shared.length))}`;
  return [
    {
      description: 'Keep what both arms share out of the conditional',
      edits: [replace(conditional, `concat(${list(shared)}, ${choice})`)],
      caution: 'The shared elements are no longer converted to the type of the others.',
    },
  ];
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

/** An object that describes one thing, where a map of many would have elements alike. */
function isRecord({ plan }: Scene, arm: Expression, value: Value): boolean {
  const type = typeOf(value);
  if (type.kind !== 'object') return false;
  const isDeclared = value.kind !== 'object' || declaredOf(plan, arm)?.type.kind === 'object';
  return isDeclared || new Set(memberTypes(type).map(({ kind }) => kind)).size > 1;
}

export function armRewrites(scene: Scene, { expression, whenTrue, whenFalse }: EventOf<'arm-types'>): Rewrite[] {
  const sides = [
    { arm: expression.whenTrue, value: whenTrue, other: expression.whenFalse, otherValue: whenFalse },
    { arm: expression.whenFalse, value: whenFalse, other: expression.whenTrue, otherValue: whenTrue },
  ];
  const parent = ancestorsOf(scene.plan.tree, expression).find((node) => node.kind !== 'wrapped');
  const rewrites = withSharedStart(expression);
  for (const { arm, value, other, otherValue } of sides) {
    if (!isEmptyLiteral(other)) continue;
    if (isListLike(typeOf(otherValue)) && isRecord(scene, arm, value)) {
      const caution = 'That arm now gives a list of one.';
      return [{ description: 'Put the object in a list, like the other arm', edits: surround(arm, '[', ']'), caution }];
    }
    if (
      isMapLike(typeOf(value)) !== isMapLike(typeOf(otherValue)) &&
      (isMapLike(typeOf(value)) || isListLike(typeOf(value)))
    ) {
      const empty = isMapLike(typeOf(value)) ? '{}' : '[]';
      rewrites.push({
        description: `Write the empty arm as \`${empty}\`, like the other`,
        edits: [replace(other, empty)],
      });
    }
    if (parent?.kind === 'call' && parent.name === 'merge' && isMapLike(typeOf(value))) {
      const caution = 'Where the arms did have a common type, the values are no longer converted to it.';
      rewrites.push({
        description: '`null` takes the type of the other arm, and `merge()` skips it',
        edits: [replace(other, 'null')],
        caution,
        isSafeForSeenValues: true,
      });
    }
    rewrites.push(...filtered(scene, expression, arm, other, value));
  }
  for (const { arm, value, otherValue } of sides) {
    if (isListLike(typeOf(otherValue)) && typeOf(value).kind === 'string' && !isEmptyLiteral(arm)) {
      rewrites.push({
        description: 'Put the single value in a list',
        edits: [replace(arm, `[${textOf(arm)}]`)],
        caution: 'That arm now gives a list of one.',
      });
    }
    // A failure in the arm that is not chosen would go unseen by the proof.
    const isListable = value.kind === 'tuple' && !isMismatch(convert(value, listOf(ANY)));
    if (isListable && typeOf(otherValue).kind === 'tuple' && !isEmptyLiteral(arm)) {
      rewrites.push({
        description: 'Make the arm a list',
        edits: callOn('tolist', arm),
        caution: 'Its elements are converted to one type.',
      });
    }
  }
  return [...rewrites, ...padded(expression, [whenTrue, whenFalse]), ...pickedFromPair(scene, expression)];
}

/** A tuple holds values of any types, so an index into a pair picks one as it is. */
function pickedFromPair(scene: Scene, conditional: Conditional): Rewrite[] {
  const { condition, whenTrue, whenFalse } = conditional;
  const isStructure = [whenTrue, whenFalse].some(
    (arm) => !['string', 'number', 'constant', 'template'].includes(unwrap(arm).kind),
  );
  const mayFail = (arm: Expression): boolean =>
    stepsInside(scene.plan, arm).length > 0 && isShielded(scene, conditional, arm);
  if (!isStructure || mayFail(whenTrue) || mayFail(whenFalse)) return [];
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
