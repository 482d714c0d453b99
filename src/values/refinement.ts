/** What Terraform knows of values that it does not have yet. Callers add refinements only on releases that have them. */
import { makeList, makeMap, makeNumber, makeUnknown, typeOf } from './make.js';
import { toFloat } from './number.js';
import { isSetOfUnknownLength, makeSet } from './set.js';
import { isCollection, isUndecided, type Type } from './types.js';
import { isMapping, isSequence, type Origin, type Refinement, type Value } from './value.js';

/** An unknown value, or a known one where the refinement leaves no choice. */
export function refine(type: Type, refinement: Refinement, origin?: Origin): Value {
  if (type.kind === 'any') return makeUnknown(type, origin);
  const { notNull, min, max } = refinement;
  if (notNull && max !== undefined && Number.isFinite(max) && (min ?? (isCollection(type) ? 0 : undefined)) === max) {
    if (type.kind === 'number') return makeNumber(max);
    if (isCollection(type)) {
      const items = (): Value[] => Array.from({ length: max }, () => makeUnknown(type.element, origin));
      if (type.kind === 'list') return makeList(items(), type.element);
      if (type.kind === 'set' && max <= 1) return makeSet(items(), type.element);
      if (max === 0) return makeMap(new Map(), type.element);
    }
  }
  return makeUnknown(type, origin, refinement);
}

/** The same refinement, of a value that is not null. */
export function withoutNull(
  refinement: Refinement | undefined,
  isPartlyOpaque = refinement?.isPartlyOpaque,
): Refinement {
  return { notNull: true, prefix: refinement?.prefix, isPartlyOpaque, min: refinement?.min, max: refinement?.max };
}

/** An unknown of which Terraform may know enough to settle what we can't. */
export const isPartlyOpaque = (value: Value): boolean =>
  value.kind === 'unknown' && value.data?.isPartlyOpaque === true;

export function isNeverNull(value: Value): boolean {
  if (value.kind === 'unknown') return value.data?.notNull === true;
  return value.kind !== 'null' && value.kind !== 'opaque';
}

/** Inclusive bounds on a number, or on the length of anything with members. */
export function boundsOf(value: Value): { readonly min: number; readonly max: number } {
  if (value.kind === 'number') return { min: toFloat(value.data), max: toFloat(value.data) };
  // Only `length` itself works out bounds for such a set.
  if (isSetOfUnknownLength(value)) return { min: 0, max: Infinity };
  if (isSequence(value)) return { min: value.data.length, max: value.data.length };
  if (isMapping(value)) return { min: value.data.size, max: value.data.size };
  const type = typeOf(value);
  const refinement = value.kind === 'unknown' ? value.data : undefined;
  return {
    min: refinement?.min ?? (type.kind === 'number' || isUndecided(type) ? -Infinity : 0),
    max: refinement?.max ?? Infinity,
  };
}

/** What follows could combine with the last character, unless that is a plain delimiter. */
export function safePrefix(text: string): string {
  return /[-_:;/\\,.(){}[\]|?!~ \t@#$%^&*+"']$/.test(text) ? text : text.replace(/.\p{M}*$/su, '');
}
