/** A collection that is surely empty, although we can't see whether it is a list, a set or a tuple. */
import { makeOpaque, makeTuple, typeOf, withMarks } from './make.js';
import { isMapping, isSequence, type Value } from './value.js';

const NO_MEMBERS = makeTuple([]);

export function isSurelyEmpty(value: Value): boolean {
  if (value.kind === 'opaque') return value.data === NO_MEMBERS;
  return (isSequence(value) || isMapping(value)) && value.size === 1;
}

/** The result, kept empty if it is opaque and is made only of collections that are. */
export function keepingEmpty(result: Value, sources: readonly Value[]): Value {
  if (result.kind !== 'opaque' || !sources.every(isSurelyEmpty)) return result;
  return withMarks(makeOpaque(typeOf(result), NO_MEMBERS), result.marks);
}

/** Any one instance of a block whose count we can't see. */
export function standInOf(value: Value): Value | undefined {
  return value.kind === 'opaque' && value.data !== NO_MEMBERS ? value.data : undefined;
}
