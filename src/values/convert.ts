import { perObject } from '../common/collections.js';
import type { Range } from '../syntax/tree.js';
import { elementTypeFor, filledIn, type Mismatch, mismatchOf, unify, within } from './compatibility.js';
import { keepingEmpty } from './emptiness.js';
import {
  makeBool,
  makeList,
  makeMap,
  makeNull,
  makeNumber,
  makeObject,
  makeOpaque,
  makeString,
  makeTuple,
  makeUnknown,
  typeOf,
  withMarks,
  withOrigin,
} from './make.js';
import { type Marks, ourMarks, SNAPSHOT } from './marks.js';
import { formatNum, parseNum } from './number.js';
import { planNames } from './plan-names.js';
import { boundsOf, refine } from './refinement.js';
import { isSetOfUnknownLength, makeSet } from './set.js';
import {
  ANY,
  type CollectionType,
  isCollection,
  listOf,
  maybeSameType,
  memberTypes,
  type ObjectType,
  OPAQUE,
  sameType,
  STRING,
  type Type,
  withoutOptional,
} from './types.js';
import {
  isSequence,
  type Mapping,
  membersOf,
  type Refinement,
  type Sequence,
  type Unknown,
  type Value,
} from './value.js';

/** Where a conversion happens, for those worth a step in a value's origin. */
export interface ConversionSite {
  readonly at: Range;
  /** Told of each attribute that the wanted object type lacks. */
  readonly onDrop?: (name: string, from: Mapping, to: ObjectType) => void;
}

export function isMismatch(result: Value | Mismatch): result is Mismatch {
  return (result as Mismatch).reason !== undefined;
}

export function convert(value: Value, to: Type, site?: ConversionSite): Value | Mismatch {
  if (to.kind === 'any' || value.type === to) return value;
  const from = typeOf(value);
  const result = mismatchOf(from, to) ?? convertChecked(value, to, site);
  if (isMismatch(result) && result.reason === 'missing-attribute' && value.deep & SNAPSHOT) {
    return withMarks(makeOpaque(to), marksOfBlurred(value));
  }
  return to.hasAny && !isMismatch(result) ? withMarks(result, planNames(result, [value])) : result;
}

function convertChecked(value: Value, to: Type, site: ConversionSite | undefined): Value | Mismatch {
  if (to.kind === 'any') return value;
  if (to.kind === 'opaque') return blur(value);
  const from = typeOf(value);
  if (!to.hasOpaque && sameType(from, to)) return value;
  const result = convertBare(value, from, to, site);
  if (isMismatch(result)) return result;
  const changedKind =
    (from.kind !== to.kind && from.kind !== 'any') || (result.kind === 'unknown') !== (value.kind === 'unknown');
  if (site && changedKind) return withOrigin(result, { kind: 'converted', at: site.at, inputs: [value] }, value.marks);
  return withOrigin(result, value.origin, value.marks);
}

/** A member that is sensitive does not make the whole so. */
const marksOfBlurred = (value: Value): Marks => value.marks | ourMarks(value.deep) | (value.deep & SNAPSHOT);

/** What is left of a value once it is converted to a type that we can't see. */
function blur(value: Value): Value {
  if (typeOf(value) === STRING) return value;
  if (value.kind === 'unknown') return withMarks(makeUnknown(OPAQUE, value.origin), value.marks);
  return withMarks(value.kind === 'null' ? makeNull(OPAQUE) : makeOpaque(), marksOfBlurred(value));
}

const refusal = (reason: Mismatch['reason'], from: Type, to: Type): Mismatch => ({ reason, path: [], from, to });

function convertBare(value: Value, from: Type, to: Type, site: ConversionSite | undefined): Value | Mismatch {
  switch (value.kind) {
    case 'null':
      return makeNull(filledIn(from, withoutOptional(to)));
    case 'opaque':
      return keepingEmpty(makeOpaque(filledIn(from, to)), [value]);
    case 'unknown':
      return refine(filledIn(from, withoutOptional(to)), refinementAfter(value, to), value.origin);
    case 'bool':
      return to === STRING ? makeString(String(value.data)) : refusal('kind', from, to);
    case 'number':
      return to === STRING ? makeString(formatNum(value.data)) : refusal('kind', from, to);
    case 'string': {
      if (to.kind === 'bool')
        return /^(true|false|1|0)$/.test(value.data) ? makeBool(/^[t1]/.test(value.data)) : refusal('text', from, to);
      if (to.kind !== 'number') return refusal('kind', from, to);
      const number = parseNum(value.data);
      return number === undefined ? refusal('text', from, to) : makeNumber(number);
    }
    default:
      if (isCollection(to)) return toCollection(value, to, site);
      if (to.kind === 'object' && !isSequence(value)) return toObject(value, to, site);
      if (to.kind !== 'tuple') return refusal('kind', from, to);
      return andThen(
        convertEach(value, (index) => to.elements[index]!, site),
        makeTuple,
      );
  }
}

function refinementAfter(value: Unknown, to: Type): Refinement {
  const { notNull, isPartlyOpaque } = value.data ?? {};
  const from = typeOf(value);
  if (!isCollection(to) || from.kind === 'any' || from.kind === 'opaque') return { notNull, isPartlyOpaque };
  const length = memberTypes(from).length;
  const { min, max } = isCollection(from) ? boundsOf(value) : { min: length, max: length };

  return { notNull, isPartlyOpaque, min: to.kind === 'set' ? Math.min(min, 1) : min, max };
}

function andThen(members: Value[] | Mismatch, build: (members: Value[]) => Value | Mismatch): Value | Mismatch {
  return Array.isArray(members) ? build(members) : members;
}

function convertEach(
  value: Sequence | Mapping,
  wanted: (index: number) => Type,
  site: ConversionSite | undefined,
  members = membersOf(value),
): Value[] | Mismatch {
  const converted: Value[] = [];
  for (const member of members) {
    const index = converted.length;
    const result = convertChecked(member, wanted(index), site);
    if (isMismatch(result)) return within(isSequence(value) ? index : [...value.data.keys()][index]!, result);
    converted.push(result);
  }
  return converted;
}

function toCollection(
  value: Sequence | Mapping,
  to: CollectionType,
  site: ConversionSite | undefined,
): Value | Mismatch {
  const from = typeOf(value);
  const mixed = refusal('mixed-elements', from, to);
  if (to.kind === 'list' && isSetOfUnknownLength(value)) return makeUnknown(listOf((from as CollectionType).element));
  const wanted = from.kind === 'tuple' || from.kind === 'object' ? elementTypeFor(from, to) : to.element;
  if (!wanted) return mixed;

  let members = convertEach(value, () => wanted, site);
  // Members converted to a type with `any` inside may still differ there.
  const unifiesAgain =
    to.kind === 'map' ? isCollection(wanted) || wanted.kind === 'object' : to.kind === 'list' && from.kind === 'tuple';
  if (Array.isArray(members) && members.length > 0 && wanted.hasAny && unifiesAgain) {
    const unified = unify(members.map(typeOf));
    members = unified ? convertEach(value, () => unified, site, members) : mixed;
  }
  return andThen(members, (converted) => {
    const empty = wanted === ANY && isCollection(from) ? from.element : withoutOptional(wanted);
    const element = converted.length > 0 && wanted.hasAny ? commonType(converted) : empty;
    if (!element) return mixed;
    const typed = wanted.hasAny
      ? converted.map((member) =>
          member.type === ANY ? (convertChecked(member, element, undefined) as Value) : member,
        )
      : converted;
    if (isSequence(value)) return to.kind === 'set' ? makeSet(typed, element) : makeList(typed, element);
    return makeMap(new Map([...value.data.keys()].map((key, index) => [key, typed[index]!])), element);
  });
}

/** The one type of all members, where an untyped null or unknown takes that of the others. */
function commonType(members: readonly Value[]): Type | undefined {
  let common: Type = ANY;
  for (const member of members) {
    const type = typeOf(member);
    if (type === ANY) continue;
    if (common !== ANY && !maybeSameType(common, type)) return undefined;
    if (common === ANY || type.hasOpaque) common = type;
  }
  return common;
}

function toObject(value: Mapping, to: ObjectType, site: ConversionSite | undefined): Value | Mismatch {
  const entries = new Map<string, Value>();
  let kept = 0;
  for (const [name, wanted] of to.attributes) {
    const given = value.data.get(name);
    if (given) {
      // A map's element type was not checked against optional attributes.
      const result =
        (value.kind === 'map' ? mismatchOf(typeOf(given), wanted) : undefined) ?? convertChecked(given, wanted, site);
      if (isMismatch(result)) return within(name, result);
      entries.set(name, result);
      kept++;
    } else if (to.optional?.has(name)) entries.set(name, nullOf(wanted));
    else return { reason: 'missing-attribute', path: [name], from: typeOf(value), to };
  }
  if (site?.onDrop && kept < value.data.size) {
    for (const name of value.data.keys()) if (!to.attributes.has(name)) site.onDrop(name, value, to);
  }
  return makeObject(entries, to.hasAny || to.hasOpaque ? undefined : withoutOptional(to));
}

/** Shared, since large optional objects are mostly nulls. */
const nullOf = perObject((type: Type): Value => makeNull(withoutOptional(type)));
