/** Functions that measure, search or pick from collections. */
import { unify } from '../../values/compatibility.js';
import { convert, isMismatch } from '../../values/convert.js';
import { equals, type Verdict } from '../../values/equality.js';
import {
  holdsOpaque,
  holdsUnknown,
  kindOf,
  makeBool,
  makeList,
  makeNull,
  makeNumber,
  makeOpaque,
  makeUnknown,
  typeOf,
  withMarks,
} from '../../values/make.js';
import { ourMarks } from '../../values/marks.js';
import { compareNums } from '../../values/number.js';
import { boundsOf } from '../../values/refinement.js';
import { isSetOfUnknownLength } from '../../values/set.js';
import { sharedType } from '../../values/shared-type.js';
import { ANY, BOOL, listOf, memberTypes, NUMBER, OPAQUE, STRING, type Type } from '../../values/types.js';
import { isMapping, isSequence, isUnseen, type Value } from '../../values/value.js';
import { wrongKind } from './call.js';
import { countCharacters } from './characters.js';
import type { CallContext } from './context.js';
import {
  A_NUMBER,
  ANYTHING,
  bigIntegerAt,
  BOOLS,
  convertOrRefuse,
  type Declarations,
  integerAt,
  itemsOf,
  MAPPINGS,
  ORDERED,
  type Parameter,
  Refusal,
  refuse,
  SEQUENCES,
  unknownOf,
} from './declaration.js';

const A_LIST: Parameter = { type: listOf(ANY) };
const A_CANDIDATE: Parameter = { ...ANYTHING, marks: 'hoisted' };

const undecided = (verdict: 'unknown' | 'opaque', type: Type): Value =>
  verdict === 'unknown' ? makeUnknown(type) : makeOpaque(type);

/** An opaque stand-in for one of these values. */
function oneOf(candidates: readonly Value[], type: Type): Value {
  const deep = candidates.reduce((all, candidate) => all | candidate.deep, 0);
  return withMarks(makeOpaque(type), ourMarks(deep));
}

function length([source]: readonly Value[], context: CallContext): Value {
  const value = source!;
  if (isMapping(value)) return makeNumber(value.data.size);
  if (isSequence(value)) {
    const max = value.data.length;
    return isSetOfUnknownLength(value) ? unknownOf(NUMBER, { notNull: true, min: 1, max }, context) : makeNumber(max);
  }
  if (value.kind === 'string') return makeNumber(countCharacters(value.data, context));
  const type = typeOf(value);
  if (type.kind === 'tuple' || type.kind === 'object') return makeNumber(memberTypes(type).length);
  // The type that we can't see may be one that tells its length.
  if (type.kind === 'opaque') return makeOpaque(NUMBER);
  const isPartlyOpaque = value.kind === 'unknown' && value.data?.isPartlyOpaque;
  if (type.kind === 'any') return makeUnknown(NUMBER);
  if (value.kind === 'unknown' && type === STRING) {
    return unknownOf(
      NUMBER,
      { notNull: true, isPartlyOpaque, min: countCharacters(value.data?.prefix ?? '', context) },
      context,
    );
  }
  return isPartlyOpaque ? makeOpaque(NUMBER) : unknownOf(NUMBER, { notNull: true, ...boundsOf(value) }, context);
}

function elementPosition(args: readonly Value[], count: number, { release }: CallContext): number {
  const index = integerAt(args, 1);
  const wraps = kindOf(args[0]!) === 'tuple' ? release.negativeElementIndexOnTuples : release.negativeElementIndex;
  if (index < 0 && !wraps) refuse(`${release.name} takes no negative index`, 1);
  if (count === 0) refuse('the list is empty', 0);
  const rest = Number.isSafeInteger(index) ? index % count : Number(bigIntegerAt(args, 1) % BigInt(count));
  return (rest + count) % count;
}

function elementType(args: readonly Value[], context: CallContext): Type {
  const [source, index] = args as [Value, Value];
  const types = memberTypes(typeOf(source));
  if (kindOf(source) === 'list') {
    if (index.kind === 'number' && compareNums(index.data, 0) < 0) elementPosition(args, 1, context);
    return types[0]!;
  }
  if (isUnseen(index)) return index.kind === 'opaque' ? sharedType(types) : ANY;
  return types[elementPosition(args, types.length, context)]!;
}

function contains([list, wanted]: readonly Value[]): Value {
  let verdict: Verdict = false;
  for (const item of itemsOf(list)) {
    const match =
      item.kind === 'string' && wanted!.kind === 'string' ? item.data === wanted!.data : equals(wanted!, item);
    if (match === true) return makeBool(true);
    if (match !== false && verdict !== 'opaque') verdict = match;
  }
  return verdict === false ? makeBool(false) : undecided(verdict, BOOL);
}

function index([list, wanted]: readonly Value[]): Value {
  for (const [position, item] of itemsOf(list).entries()) {
    const match = equals(item, wanted!);
    if (match !== false) return match === true ? makeNumber(position) : undecided(match, NUMBER);
  }
  return refuse('the list does not hold the value', 1);
}

function coalesce(args: readonly Value[]): Value {
  const type = unify(args.map(typeOf)) ?? refuse('the arguments have no common type', undefined, 'type');
  for (const given of args) {
    const value = convert(given, type);
    // Terraform passes over an argument that does not convert, as it does a null.
    if (isMismatch(value) || value.kind === 'null') continue;
    if (value.kind === 'unknown') return makeUnknown(type);
    if (value.kind === 'opaque') return oneOf(args, type);
    if (value.data !== '' || type === ANY) return value;
  }
  return refuse('every argument is null or an empty string', undefined, 'null');
}

function coalescelist(args: readonly Value[]): Value {
  for (const [position, value] of args.entries()) {
    // Terraform checks no type from the first unknown on.
    if (value.kind === 'unknown') break;
    const kind = kindOf(value);
    if (kind !== 'list' && kind !== 'tuple' && kind !== 'opaque') throw new Refusal(wrongKind(ORDERED, kind, position));
  }
  for (const [position, value] of args.entries()) {
    if (value.kind === 'unknown') return makeUnknown();
    if (value.kind === 'opaque') return oneOf(args, sharedType(args.slice(position).map(typeOf)));
    if (isSequence(value) && value.data.length > 0) return value;
  }
  return refuse('every list is null or empty');
}

const TOO_MANY = 'there is more than one element';

function onlyType([source]: readonly Value[]): Type {
  const types = memberTypes(typeOf(source!));
  return types.length > 1 ? refuse(TOO_MANY, 0) : (types[0] ?? ANY);
}

function one(args: readonly Value[]): Value {
  if (isSetOfUnknownLength(args[0]!)) return makeUnknown(onlyType(args));
  const items = itemsOf(args[0]);
  return items.length > 1 ? refuse(TOO_MANY, 0) : (items[0] ?? makeNull(onlyType(args)));
}

function alltrue([list]: readonly Value[]): Value {
  let opaque = false;
  for (const item of itemsOf(list)) {
    if (item.kind === 'opaque') opaque = true;
    else if (item.kind === 'unknown') return undecided(opaque ? 'opaque' : 'unknown', BOOL);
    else if (item.data !== true) return makeBool(false);
  }
  return opaque ? makeOpaque(BOOL) : makeBool(true);
}

function anytrue([list]: readonly Value[]): Value {
  if (itemsOf(list).some((item) => item.data === true)) return makeBool(true);
  return holdsOpaque(list!) ? makeOpaque(BOOL) : holdsUnknown(list!) ? makeUnknown(BOOL) : makeBool(false);
}

const KEYS_DIFFER = 'the keys and the search set have no common type';

const keyType = (args: readonly Value[]): Type => unify(args.slice(1).map(typeOf)) ?? refuse(KEYS_DIFFER, 2, 'type');

function matchkeys(args: readonly Value[], context: CallContext): Value {
  const values = args[0]!;
  const type = keyType(args);
  const [keys, wanted] = [1, 2].map((at) => convertOrRefuse(args[at]!, type, KEYS_DIFFER, at)) as [Value, Value];
  if (itemsOf(values).length !== itemsOf(keys).length) refuse('the numbers of keys and values differ');
  const element = memberTypes(typeOf(values))[0] ?? OPAQUE;
  if (itemsOf(wanted).length === 0) return makeList([], element);
  if (holdsUnknown(values)) return makeUnknown(typeOf(values));
  // Releases differ on unknown keys, and give an empty list for an unknown in the search set.
  if ([keys, wanted].some((list) => holdsUnknown(list) || holdsOpaque(list))) return makeOpaque(typeOf(values));
  context.spend(Math.floor((keys.size * wanted.size) / 8));
  const matches = (position: number): boolean =>
    itemsOf(wanted).some((key) => equals(itemsOf(keys)[position]!, key) === true);
  return makeList(
    itemsOf(values).filter((_, position) => matches(position)),
    element,
  );
}

export const SELECTION_FUNCTIONS: Declarations = {
  length: {
    parameters: [
      { type: ANY, kinds: ['string', ...SEQUENCES, ...MAPPINGS], unknown: true, untyped: true, marks: 'top' },
    ],
    returns: NUMBER,
    cheap: true,
    run: length,
  },
  element: {
    parameters: [{ type: ANY, kinds: ORDERED, marks: 'top' }, A_NUMBER],
    returns: elementType,
    nullable: true,
    cheap: true,
    run: (args, context) => itemsOf(args[0])[elementPosition(args, itemsOf(args[0]).length, context)]!,
  },
  contains: {
    parameters: [
      { type: ANY, kinds: SEQUENCES, checkedLate: true },
      { type: ANY, null: (release) => release.containsAcceptsNull, opaque: true },
    ],
    returns: BOOL,
    run: contains,
  },
  index: { parameters: [{ type: ANY, kinds: ORDERED, checkedLate: true }, { type: ANY }], returns: NUMBER, run: index },
  coalesce: { parameters: [], rest: A_CANDIDATE, arity: [1, Infinity], returns: ANY, run: coalesce },
  coalescelist: {
    parameters: [],
    rest: A_CANDIDATE,
    arity: [1, Infinity],
    returns: ANY,
    cheap: true,
    run: coalescelist,
  },
  one: { parameters: [{ type: ANY, kinds: SEQUENCES, marks: 'hoisted' }], returns: onlyType, nullable: true, run: one },
  alltrue: { parameters: [BOOLS], returns: BOOL, run: alltrue },
  anytrue: { parameters: [BOOLS], returns: BOOL, run: anytrue },
  matchkeys: {
    parameters: [A_LIST, A_LIST, A_LIST],
    returns(args) {
      keyType(args);
      return typeOf(args[0]!);
    },
    run: matchkeys,
  },
};
