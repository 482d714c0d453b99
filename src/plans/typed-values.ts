/** A plan's JSON as values. JSON has no sets, lists or maps, so those come from a type, or stay out of sight. */
import { mapEntries } from '../common/collections.js';
import { unlessRefused } from '../common/errors.js';
import { normalized } from '../common/text.js';
import {
  checkNesting,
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
} from '../values/make.js';
import { FROM_PLAN, SENSITIVE, SNAPSHOT } from '../values/marks.js';
import { makeSet } from '../values/set.js';
import { ANY, isUndecided, NUMBER, OPAQUE, type Type, withAnyOpaque } from '../values/types.js';
import type { Origin, Value } from '../values/value.js';
import { entriesOf, isObject, type Json } from './json.js';
import { partOf, type Shown } from './plan.js';

/** A double holds 15 digits for sure, and Terraform's numbers have many more. */
const isExact = (number: number): boolean =>
  Number.isSafeInteger(number) || (Math.abs(number) < 1e15 && Number(number.toPrecision(15)) === number);

function primitiveOf(json: string | number | boolean): Value {
  if (typeof json === 'number') return isExact(json) ? makeNumber(json) : makeOpaque(NUMBER);
  return typeof json === 'string' ? makeString(json) : makeBool(json);
}

/** One that is past our limits is opaque, since the code may never look inside it. */
const withinLimits = (build: () => Value | undefined): Value =>
  unlessRefused(build) ?? withMarks(makeOpaque(), FROM_PLAN);

/** A root variable was written as a literal, so its arrays are tuples and its objects are objects. */
export function literalValue(given: Json): Value {
  const build = (json: Json, depth: number): Value => {
    checkNesting(depth);
    const inner = (member: Json): Value => build(member, depth + 1);
    let value: Value;
    if (Array.isArray(json)) value = makeTuple(json.map(inner));
    else if (!isObject(json)) value = json === null ? makeNull(ANY) : primitiveOf(json);
    else value = makeObject(new Map(entriesOf(json).map(([key, member]) => [normalized(key), inner(member)])));
    return withMarks(value, FROM_PLAN);
  };
  return withinLimits(() => build(given, 0));
}

/** An object's unknown members are only in its mask. */
export const namesIn = ({ json, unknown }: Shown): string[] => [
  ...new Set([...entriesOf(json), ...entriesOf(unknown).filter(([, mask]) => mask === true)].map(([name]) => name)),
];

/** An attribute of a resource. `type` is opaque where we have no schema. */
export function attributeValue(attribute: Shown, attributeType: Type, origin: Origin): Value {
  /** Undefined if it is not of this type, as when the provider is another release than our schema's. */
  function build(shown: Shown, type: Type, depth: number): Value | undefined {
    checkNesting(depth);
    const value = bare(shown, type, (key, memberType) => build(partOf(shown, key), memberType, depth + 1));
    const marks = (shown.unknown === true ? 0 : FROM_PLAN) | (shown.sensitive === true ? SENSITIVE : 0);
    return value && withOrigin(value, origin, marks);
  }
  return withinLimits(() => build(attribute, withAnyOpaque(attributeType), 0));
}

type Member = (key: string | number, type: Type) => Value | undefined;

function all<Key>(members: Map<Key, Value | undefined>): Map<Key, Value> | undefined {
  return [...members.values()].includes(undefined) ? undefined : (members as Map<Key, Value>);
}

function bare(shown: Shown, type: Type, member: Member): Value | undefined {
  const { json } = shown;
  if (shown.unknown === true) return makeUnknown(type);
  if (json === undefined) return makeOpaque(type);
  if (json === null) return makeNull(type);
  if (typeof json !== 'object') {
    const value = primitiveOf(json);
    return isUndecided(type) || typeOf(value) === type ? value : undefined;
  }
  if (Array.isArray(json)) {
    // It may be a set, a list or a tuple, and what works on one fails on another.
    if (isUndecided(type) || type.kind === 'tuple') return makeOpaque(type);
    if (type.kind !== 'list' && type.kind !== 'set') return undefined;
    if (type.hasOpaque) return makeOpaque(type);
    const items = all(new Map(json.map((_, index) => [index, member(index, type.element)])));
    return items && (type.kind === 'set' ? makeSet : makeList)([...items.values()], type.element);
  }
  if (type.kind === 'object') {
    const entries = all(mapEntries(type.attributes, (attribute, name) => member(name, attribute)));
    return entries && withMarks(makeObject(entries, type.hasOpaque ? undefined : type), SNAPSHOT);
  }
  if (type.kind !== 'map' && !isUndecided(type)) return undefined;
  const element = type.kind === 'map' ? type.element : OPAQUE;
  const entries = all(new Map(namesIn(shown).map((name) => [normalized(name), member(name, element)])));
  return entries && (element.hasOpaque ? makeObject(entries) : makeMap(entries, element));
}
