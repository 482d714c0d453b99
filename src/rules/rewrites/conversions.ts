/** Conversions that make a value fit the type that is wanted of it. */
import type { Attribute, Expression } from '../../syntax/tree.js';
import { isAccess, unwrap } from '../../syntax/walk.js';
import type { Mismatch } from '../../values/compatibility.js';
import { typeOf } from '../../values/make.js';
import { SNAPSHOT } from '../../values/marks.js';
import { isListLike, isMapLike, isPrimitive, memberTypes, STRING, type Type } from '../../values/types.js';
import type { Value } from '../../values/value.js';
import type { Rewrite } from '../rule.js';
import { isEmptyLiteral } from '../support/shapes.js';
import { after, callOn, keepOnly, replace, surround } from './edit.js';

/** A whole resource, where the argument wants the attribute that its name ends in, or else `id`. */
export function identifierOf({ name, value: given }: Attribute, value: Value, wanted: Type): Rewrite[] {
  const type = typeOf(value);
  if (wanted !== STRING || type.kind !== 'object' || !(value.marks & SNAPSHOT) || !isAccess(unwrap(given))) return [];
  const attribute = [/(arn|name|self_link)$/.exec(name)?.[0], 'id'].find((one) => one && type.attributes.has(one));
  const caution = 'Check that this is the attribute that the argument takes.';
  return attribute
    ? [{ description: `Pass its \`${attribute}\``, edits: [after(given, `.${attribute}`)], caution }]
    : [];
}

/** The old code gave no result, so there is none to change; the cautions are about the author's intent. */
export function conversions(given: Expression, value: Value, wanted: Type, { path, from, to }: Mismatch): Rewrite[] {
  const expression = unwrap(given);
  const type = typeOf(value);
  const rewrites: Rewrite[] = [];
  const add = (description: string, edits: Rewrite['edits'], caution?: string): void =>
    void rewrites.push({ description, edits, caution });
  if (isEmptyLiteral(expression) && isListLike(type) !== isListLike(wanted) && !isPrimitive(wanted)) {
    add(`Write an empty ${isListLike(wanted) ? 'list' : 'map'}`, [
      replace(expression, isListLike(wanted) ? '[]' : '{}'),
    ]);
  } else if (isListLike(wanted) && isListLike(type) && isListLike(from) && !isListLike(to) && path.length <= 1) {
    const only = expression.kind === 'tuple' && expression.items.length === 1 ? expression.items[0]! : undefined;
    if (only)
      add(
        'It is already a list, so it needs no brackets',
        keepOnly(expression, only),
        'It fails for a value that is not a list.',
      );
    add('`flatten()` makes one list of them all', callOn('flatten', given));
  } else if (isListLike(wanted) && !isListLike(type)) {
    const element = memberTypes(wanted)[0];
    if (isPrimitive(type) || (element && isMapLike(element))) {
      add(
        'Put it in a list',
        surround(given, '[', ']'),
        'It becomes a list of one, even if it holds several items in one string.',
      );
    }
    if (isMapLike(type)) add("Pass the map's values", callOn('values', given), 'The keys are left out.');
  } else if (isPrimitive(wanted) && isListLike(type)) {
    const only = expression.kind === 'tuple' && expression.items.length === 1 ? expression.items[0]! : undefined;
    if (only) add('Pass the value without brackets', keepOnly(expression, only));
    else
      add(
        '`one()` takes the only element',
        callOn('one', given),
        'It gives null for an empty list, and fails on a longer one.',
      );
  }
  if (to.kind === 'bool' && expression.kind === 'number' && /^[01]$/.test(expression.digits)) {
    add('Write it as a bool', [replace(expression, expression.digits === '1' ? 'true' : 'false')]);
  }
  return rewrites;
}
