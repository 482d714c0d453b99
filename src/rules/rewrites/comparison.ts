/** Comparisons whose sides have one type. */
import { textOf } from '../../syntax/location.js';
import type { Expression } from '../../syntax/tree.js';
import { unwrap } from '../../syntax/walk.js';
import { typeOf } from '../../values/make.js';
import { isPrimitive, type Type } from '../../values/types.js';
import type { EventOf, Rewrite } from '../rule.js';
import { isEmptyLiteral } from '../support/shapes.js';
import { callOn, replace } from './edit.js';

const CAUTION = 'The comparison can now be true, which may change the plan.';
const isLiteral = (side: Expression): boolean => ['string', 'number', 'constant'].includes(unwrap(side).kind);

/** For a string that was a number or bool. With other inputs it may stay one, so the conversion must take both. */
export function convertedBack(side: Expression, type: Type): Rewrite {
  return {
    description: `Convert it back to a ${type.kind}`,
    edits: callOn(`to${type.kind}`, side),
    caution: `${CAUTION} It fails on a string that is no ${type.kind}.`,
  };
}

export function comparable({ at, left, right }: EventOf<'mixed-comparison'>): Rewrite[] {
  const sides = [
    { side: at.right, type: typeOf(right), other: at.left, otherType: typeOf(left) },
    { side: at.left, type: typeOf(left), other: at.right, otherType: typeOf(right) },
  ];
  const found: Rewrite[] = [];
  const add = (description: string, edits: Rewrite['edits'], caution = CAUTION): void =>
    void found.push({ description, edits, caution });
  for (const { side, type, other, otherType } of sides) {
    // An object always has the attributes of its type, so its length tells nothing.
    if (isEmptyLiteral(side) && otherType.kind === 'object') return [];
    if (isEmptyLiteral(side))
      add(
        'Test the length',
        [...callOn('length', other), replace(side, '0')],
        `${CAUTION} \`length()\` fails on null.`,
      );
    else if (isLiteral(side) && isPrimitive(otherType)) {
      const text = textOf(unwrap(side));
      if (type.kind !== 'string' || /^"(true|false|\d+(\.\d+)?)"$/.test(text)) {
        add(`Write it as a ${otherType.kind}`, [
          replace(side, type.kind === 'string' ? text.slice(1, -1) : `"${text}"`),
        ]);
      }
    } else if (type.kind === 'string' && isPrimitive(otherType) && !isLiteral(other)) {
      add(
        `Convert it to a ${otherType.kind}`,
        callOn(`to${otherType.kind}`, side),
        `${CAUTION} It fails on a string that is no ${otherType.kind}.`,
      );
    } else if ((type.kind === 'tuple' || type.kind === 'object') && 'element' in otherType) {
      add(`Convert it to a ${otherType.kind}`, callOn(`to${otherType.kind}`, side));
    }
  }
  return found;
}
