import { mapEntries } from '../common/collections.js';
import { LimitError } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { normalized } from '../common/text.js';
import { ALL_MARKS, HOLDS_OPAQUE, HOLDS_UNKNOWN, type Marks } from './marks.js';
import { magnitude, type Num, toNum } from './number.js';
import {
  ANY,
  BOOL,
  listOf,
  mapOf,
  NUMBER,
  objectOf,
  OPAQUE,
  STRING,
  tupleOf,
  type Type,
  withAnyOpaque,
} from './types.js';
import {
  type BoolValue,
  isMapping,
  isSequence,
  type Mapping,
  type NullValue,
  type NumberValue,
  type Opaque,
  type Origin,
  type Refinement,
  type Sequence,
  type StringValue,
  type Unknown,
  type Value,
} from './value.js';

function make<Made extends Value>(
  kind: Made['kind'],
  data: Made['data'],
  type: Type | undefined,
  marks: Marks,
  deep: number,
  size: number,
  origin: Origin | undefined,
): Made {
  return { kind, data, type, marks, deep, size, origin } as Made;
}

export function checkStringLength(length: number): void {
  if (length > LIMITS.stringLength) throw new LimitError(`a string grows past ${LIMITS.stringLength} characters`);
}

export function checkValueSize(size: number): void {
  if (size > LIMITS.valueSize) throw new LimitError(`a value grows past ${LIMITS.valueSize} elements`);
}

/** Text counts toward a value's size, or many copies of one long string would pass both limits. */
const CHARACTERS_PER_ELEMENT = 32;

export const makeString = (text: string): StringValue => makeNormalString(normalized(text));

/** For text that is in NFC already, as a literal's or a key's is. */
export function makeNormalString(text: string): StringValue {
  checkStringLength(text.length);
  return make('string', text, STRING, 0, 0, 1 + Math.floor(text.length / CHARACTERS_PER_ELEMENT), undefined);
}

export function makeNumber(number: Num): NumberValue {
  if (magnitude(number) > LIMITS.numberDigits)
    throw new LimitError(`a number grows past ${LIMITS.numberDigits} digits`);
  return make('number', toNum(number), NUMBER, 0, 0, 1, undefined);
}

export const TRUE: BoolValue = make('bool', true, BOOL, 0, 0, 1, undefined);
export const FALSE: BoolValue = make('bool', false, BOOL, 0, 0, 1, undefined);
export const makeBool = (truth: boolean): BoolValue => (truth ? TRUE : FALSE);

export function makeNull(type: Type = ANY): NullValue {
  return make('null', undefined, type, 0, 0, 1, undefined);
}

/** Use `refine` for a refinement that may pin the value down. */
export function makeUnknown(type: Type = ANY, origin?: Origin, refinement?: Refinement): Unknown {
  return make('unknown', refinement, type, 0, HOLDS_UNKNOWN, 1, origin);
}

export function makeOpaque(type: Type = OPAQUE, standIn?: Value): Opaque {
  return make('opaque', standIn, withAnyOpaque(type), 0, HOLDS_OPAQUE, 1, undefined);
}

function container<Made extends Sequence | Mapping>(
  kind: Made['kind'],
  data: Made['data'],
  members: Iterable<Value>,
  type: Type | undefined,
): Made {
  let deep = 0;
  let size = 1;
  for (const member of members) {
    deep |= member.deep;
    size += member.size;
  }
  checkValueSize(size);
  return make(kind, data, type, 0, deep, size, undefined);
}

export function makeTuple(items: readonly Value[]): Sequence {
  return container('tuple', items, items, undefined);
}

/** Pass `type` where it is already at hand, as for a resource. */
export function makeObject(entries: ReadonlyMap<string, Value>, type?: Type): Mapping {
  return container('object', entries, entries.values(), type);
}

/** The items must already be of the element type. */
export function makeList(items: readonly Value[], element: Type): Sequence {
  return container('list', items, items, listOf(element));
}

/** The entries must already be of the element type. */
export function makeMap(entries: ReadonlyMap<string, Value>, element: Type): Mapping {
  return container('map', entries, entries.values(), mapOf(element));
}

/** For `makeSet` alone, which orders the members first. */
export function makeOrderedSet(members: readonly Value[], type: Type): Sequence {
  return container('set', members, members, type);
}

export function typeOf(value: Value): Type {
  return (value.type ??=
    value.kind === 'tuple' ? tupleOf(value.data.map(typeOf)) : objectOf(mapEntries((value as Mapping).data, typeOf)));
}

export function withOrigin<Made extends Value>(value: Made, origin: Origin | undefined, marks: Marks = 0): Made {
  return make(value.kind, value.data, value.type, value.marks | marks, value.deep | marks, value.size, origin);
}

export function withMarks<Made extends Value>(value: Made, marks: Marks): Made {
  return (value.marks | marks) === value.marks ? value : withOrigin(value, value.origin, marks);
}

/** The same container around changed members, which must keep their types. */
export function mapMembers(value: Value, change: (member: Value) => Value): Value {
  let changed: Value = value;
  if (isSequence(value)) {
    const items = value.data.map(change);
    changed = container<Sequence>(value.kind, items, items, value.type);
  } else if (isMapping(value)) {
    const entries = mapEntries(value.data, change);
    changed = container<Mapping>(value.kind, entries, entries.values(), value.type);
  }
  return withOrigin(changed, value.origin, value.marks);
}

/** Takes marks off the value itself, and leaves those of its members. */
export function withoutMarks<Made extends Value>(value: Made, marks: Marks = ALL_MARKS): Made {
  if (!(value.marks & marks)) return value;
  let deep = (value.deep & ~ALL_MARKS) | (value.marks & ~marks);
  if (isSequence(value) || isMapping(value)) for (const member of value.data.values()) deep |= member.deep;
  return make(value.kind, value.data, value.type, value.marks & ~marks, deep, value.size, value.origin);
}

export function withoutDeepMarks(value: Value, marks: Marks = ALL_MARKS): Value {
  if (!(value.deep & marks)) return value;
  return withoutMarks(
    mapMembers(value, (member) => withoutDeepMarks(member, marks)),
    marks,
  );
}

export const deepMarks = (value: Value): Marks => value.deep & ALL_MARKS;
export const holdsUnknown = (value: Value): boolean => (value.deep & HOLDS_UNKNOWN) !== 0;
export const holdsOpaque = (value: Value): boolean => (value.deep & HOLDS_OPAQUE) !== 0;
export const isWhollyKnown = (value: Value): boolean => (value.deep & (HOLDS_UNKNOWN | HOLDS_OPAQUE)) === 0;

/** Spares working out the whole type of a tuple or object. */
export const kindOf = (value: Value): Type['kind'] => value.type?.kind ?? (value.kind as 'tuple' | 'object');

export function checkNesting(depth: number): void {
  if (depth > LIMITS.nesting) throw new LimitError(`a decoded value nests past ${LIMITS.nesting} levels`);
}
