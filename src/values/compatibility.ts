/** Which types convert to which, and the one type that several share. Each question is part of the other. */
import { mapEntries } from '../common/collections.js';
import { byPreference } from './preference.js';
import {
  allMemberTypes,
  ANY,
  collectionOf,
  type CollectionType,
  isCollection,
  isPrimitive,
  isUndecided,
  memberTypes,
  objectOf,
  type ObjectType,
  OPAQUE,
  sameType,
  STRING,
  tupleOf,
  type TupleType,
  type Type,
} from './types.js';

export type Path = readonly (string | number)[];

export interface Mismatch {
  /**
   * `kind`: no value of this type converts. `missing-attribute`: the path's last step is required.
   * `mixed-elements`: the members have no common type. `text`: this string is no number or bool.
   */
  readonly reason: 'kind' | 'missing-attribute' | 'mixed-elements' | 'text';
  /** From the whole value to the part at fault. The element of a collection type adds no step. */
  readonly path: Path;
  readonly from: Type;
  readonly to: Type;
}

export const within = (step: string | number, { reason, path, from, to }: Mismatch): Mismatch => ({
  reason,
  path: [step, ...path],
  from,
  to,
});

/** Why no value of one type converts to another; undefined if some value may. */
export function mismatchOf(from: Type, to: Type): Mismatch | undefined {
  if (from === to || isUndecided(from) || isUndecided(to)) return undefined;
  if (isPrimitive(from) && isPrimitive(to) && (from === STRING || to === STRING)) return undefined;
  if (isCollection(to)) {
    const keyed = to.kind === 'map';
    if (isCollection(from) && (from.kind === 'map') === keyed) return mismatchOf(from.element, to.element);
    if (from.kind === (keyed ? 'object' : 'tuple')) return membersMismatch(from as TupleType | ObjectType, to);
  } else if (to.kind === 'object' && (from.kind === 'object' || from.kind === 'map')) {
    for (const name of to.attributes.keys()) {
      const given =
        from.kind === 'object' ? from.attributes.get(name) : to.optional?.has(name) ? undefined : from.element;
      if (!given && !to.optional?.has(name)) return { reason: 'missing-attribute', path: [name], from, to };
      const mismatch = given && mismatchOf(given, to.attributes.get(name)!);
      if (mismatch) return within(name, mismatch);
    }
    return undefined;
  } else if (to.kind === 'tuple' && from.kind === 'tuple' && from.elements.length === to.elements.length) {
    return firstMismatch(from.elements, (index) => to.elements[index]!);
  }
  return { reason: 'kind', path: [], from, to };
}

function firstMismatch(
  members: readonly Type[],
  wanted: (index: number) => Type,
  named?: ObjectType,
): Mismatch | undefined {
  for (let index = 0; index < members.length; index++) {
    const mismatch = mismatchOf(members[index]!, wanted(index));
    if (mismatch) return within(named ? [...named.attributes.keys()][index]! : index, mismatch);
  }
  return undefined;
}

function membersMismatch(from: TupleType | ObjectType, to: CollectionType): Mismatch | undefined {
  const element = elementTypeFor(from, to);
  if (!element) return { reason: 'mixed-elements', path: [], from, to };
  return firstMismatch(memberTypes(from), () => element, from.kind === 'object' ? from : undefined);
}

/** The type that a tuple's or object's members take in a collection; undefined if `any` finds none. */
export function elementTypeFor(from: TupleType | ObjectType, to: CollectionType): Type | undefined {
  if (to.element.kind !== 'any') return to.element;
  const members = memberTypes(from);
  if (members.length === 0) return ANY;
  const element = unify(members);
  if (element === ANY && from.kind === 'tuple' && members.some((member) => member !== ANY)) return undefined;
  return element;
}

/** Bounded, so that thousands of different types cost no more than a pass over them. */
const MOST_COMPARED = 16;

function distinctTypes(types: readonly Type[]): Type[] {
  const distinct: Type[] = [];
  for (const type of types) {
    const compared = Math.min(distinct.length, MOST_COMPARED);
    let at = 0;
    while (at < compared && !sameType(type, distinct[at]!)) at++;
    if (at === compared) distinct.push(type);
  }
  return distinct;
}

/** The type that a conditional's arms, or the members of a collection of `any`, all become. */
export function unify(given: readonly Type[]): Type | undefined {
  const types = distinctTypes(given);
  if (types.length === 0) return undefined;
  if (types.length === 1) return types[0];
  if (types.some((type) => type.kind === 'opaque')) {
    // Whatever primitive the opaque type is, a string beside it makes all strings.
    return types.includes(STRING) && types.every((type) => isPrimitive(type) || isUndecided(type)) ? STRING : OPAQUE;
  }
  return unifySeen(types);
}

/** Ranking compares every pair of types. */
const MOST_RANKED = 200;

function unifySeen(types: readonly Type[]): Type | undefined {
  const decided = types.filter((type) => type !== ANY);
  const first = decided[0]!;
  if (!isPrimitive(first) && decided.every((type) => type.kind === first.kind)) {
    if (decided.length < types.length) return ANY;
    if (isCollection(first)) return asCollection(first.kind, types);
    return first.kind === 'object' ? unifyObjects(types as ObjectType[]) : unifyTuples(types as TupleType[]);
  }
  const kinds = new Set(decided.map((type) => type.kind));
  const collection = kinds.has('map') ? 'map' : 'list';
  const structure = collection === 'map' ? 'object' : 'tuple';
  if (kinds.size === 2 && kinds.has(structure) && kinds.has(collection)) {
    const merged = asCollection(
      collection,
      types.filter((type) => type.kind === structure),
    );
    const unified = merged && unify(types.map((type) => (type.kind === structure ? merged : type)));
    if (unified?.kind === collection) return unified;
  }
  if (kinds.has('object') && kinds.has('tuple')) return undefined;
  if (types.length > MOST_RANKED) return OPAQUE;
  return byPreference(types).find((candidate) => allConvert(types, candidate));
}

const allConvert = (types: readonly Type[], to: Type): boolean => types.every((type) => !mismatchOf(type, to));

function asCollection(kind: CollectionType['kind'], types: readonly Type[]): Type | undefined {
  const element = unify(allMemberTypes(types));
  const collection = element && collectionOf(kind, element);
  return collection && allConvert(types, collection) ? collection : undefined;
}

function unifyObjects(types: readonly ObjectType[]): Type | undefined {
  const names = [...types[0]!.attributes.keys()];
  if (
    types.every(({ attributes }) => attributes.size === names.length && names.every((name) => attributes.has(name)))
  ) {
    const attributes = mapEntries(types[0]!.attributes, (_, name) =>
      unify(types.map((type) => type.attributes.get(name)!)),
    );
    if ([...attributes.values()].includes(undefined)) return undefined;
    const object = objectOf(attributes as Map<string, Type>);
    if (allConvert(types, object)) return object;
  }
  return asCollection('map', types);
}

function unifyTuples(types: readonly TupleType[]): Type | undefined {
  const first = types[0]!.elements;
  if (types.every(({ elements }) => elements.length === first.length)) {
    const elements = first.map((_, index) => unify(types.map((type) => type.elements[index]!)));
    if (elements.includes(undefined)) return undefined;
    const tuple = tupleOf(elements as Type[]);
    if (allConvert(types, tuple)) return tuple;
  }
  return asCollection('list', types);
}

/** The type of a null or unknown value once converted: the constraint, with each `any` filled in from `from`. */
export function filledIn(from: Type | undefined, to: Type): Type {
  if (!from || from.kind === 'any' || !to.hasAny) return to;
  if (to.kind === 'any') return from;
  const member = (type: Type | undefined): Type | undefined => (from.kind === 'opaque' ? OPAQUE : type);
  if (from.kind === 'opaque' && from.item && isCollection(to) && to.kind !== 'map') {
    return collectionOf(to.kind, filledIn(from.item, to.element));
  }
  if (isCollection(to)) return collectionOf(to.kind, filledIn(member(unify(memberTypes(from))), to.element));
  if (to.kind === 'tuple') {
    return tupleOf(to.elements.map((element, index) => filledIn(member(memberTypes(from)[index]), element)));
  }
  const attribute = (name: string): Type | undefined =>
    member(from.kind === 'object' ? from.attributes.get(name) : memberTypes(from)[0]);
  return objectOf(mapEntries((to as ObjectType).attributes, (wanted, name) => filledIn(attribute(name), wanted)));
}
