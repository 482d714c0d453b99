import { mapEntries, perObject } from '../common/collections.js';

interface Shape {
  /** `any` occurs at some depth. */
  readonly hasAny: boolean;
  /** A type that we can't see occurs at some depth. */
  readonly hasOpaque: boolean;
  readonly hasOptional: boolean;
}

export interface PrimitiveType extends Shape {
  readonly kind: 'string' | 'number' | 'bool';
}

/** As a constraint, accepts all. As a value's type, Terraform has not decided it: a bare `null` or an untyped unknown. */
export interface AnyType extends Shape {
  readonly kind: 'any';
}

/** Terraform knows this type and we don't, so it clashes with nothing. */
export interface OpaqueType extends Shape {
  readonly kind: 'opaque';
  /** Where it is one of several object types: the type of each attribute, if it is there. */
  readonly hints?: ReadonlyMap<string, Type>;
  /** It may also have attributes beyond the hints, of any type. */
  readonly isOpen?: boolean;
  /** Where it is surely a tuple or list: the type of any one item. */
  readonly item?: Type;
}

export interface CollectionType extends Shape {
  readonly kind: 'list' | 'set' | 'map';
  readonly element: Type;
}

export interface TupleType extends Shape {
  readonly kind: 'tuple';
  readonly elements: readonly Type[];
}

export interface ObjectType extends Shape {
  readonly kind: 'object';
  readonly attributes: ReadonlyMap<string, Type>;
  /** Only a constraint has optional attributes. */
  readonly optional: ReadonlySet<string> | undefined;
}

export type Type = PrimitiveType | AnyType | OpaqueType | CollectionType | TupleType | ObjectType;

type Hints = Pick<OpaqueType, 'hints' | 'isOpen' | 'item'>;

/** Types with no members share one layout: V8 reads fields fast from up to four, and the other kinds take three. */
function leafType<Kind extends Type['kind']>(
  kind: Kind,
  { hints, isOpen, item }: Hints = {},
): Shape & Hints & { kind: Kind } {
  return { kind, hasAny: kind === 'any', hasOpaque: kind === 'opaque', hasOptional: false, hints, isOpen, item };
}

export const opaqueWith = (hints: Hints): OpaqueType => leafType('opaque', hints);

export const STRING: PrimitiveType = leafType('string');
export const NUMBER: PrimitiveType = leafType('number');
export const BOOL: PrimitiveType = leafType('bool');
export const ANY: AnyType = leafType('any');
export const OPAQUE: OpaqueType = leafType('opaque');
/** A list or tuple, and no more is known. */
export const SOME_SEQUENCE: OpaqueType = opaqueWith({ item: OPAQUE });

export function collectionOf(kind: CollectionType['kind'], element: Type): CollectionType {
  return { kind, hasAny: element.hasAny, hasOpaque: element.hasOpaque, hasOptional: element.hasOptional, element };
}

export const listOf = (element: Type): CollectionType => collectionOf('list', element);
export const setOf = (element: Type): CollectionType => collectionOf('set', element);
export const mapOf = (element: Type): CollectionType => collectionOf('map', element);

function shapeOf(members: Iterable<Type>): Shape {
  let hasAny = false;
  let hasOpaque = false;
  let hasOptional = false;
  for (const member of members) {
    hasAny ||= member.hasAny;
    hasOpaque ||= member.hasOpaque;
    hasOptional ||= member.hasOptional;
  }
  return { hasAny, hasOpaque, hasOptional };
}

export function tupleOf(elements: readonly Type[]): TupleType {
  const { hasAny, hasOpaque, hasOptional } = shapeOf(elements);
  return { kind: 'tuple', hasAny, hasOpaque, hasOptional, elements };
}

export function objectOf(attributes: ReadonlyMap<string, Type>, optional?: ReadonlySet<string>): ObjectType {
  const { hasAny, hasOpaque, hasOptional } = shapeOf(attributes.values());
  return { kind: 'object', hasAny, hasOpaque, hasOptional: hasOptional || !!optional?.size, attributes, optional };
}

export function isPrimitive(type: Type): type is PrimitiveType {
  return type.kind === 'string' || type.kind === 'number' || type.kind === 'bool';
}

export function isCollection(type: Type): type is CollectionType {
  return type.kind === 'list' || type.kind === 'set' || type.kind === 'map';
}

export const isListLike = ({ kind }: Type): boolean => kind === 'list' || kind === 'set' || kind === 'tuple';
export const isMapLike = ({ kind }: Type): boolean => kind === 'map' || kind === 'object';

export const familyOf = (type: Type): 'sequence' | 'mapping' | 'primitive' =>
  isListLike(type) ? 'sequence' : isMapLike(type) ? 'mapping' : 'primitive';

/** `any` or opaque: the type says nothing about what works on the value. */
export function isUndecided(type: Type): type is AnyType | OpaqueType {
  return type.kind === 'any' || type.kind === 'opaque';
}

/** The types of a tuple's elements, an object's attributes, or a collection's element. */
export function memberTypes(type: Type): readonly Type[] {
  if (type.kind === 'tuple') return type.elements;
  if (type.kind === 'object') return [...type.attributes.values()];
  return isCollection(type) ? [type.element] : [];
}

export function allMemberTypes(types: readonly Type[]): Type[] {
  const members: Type[] = [];
  for (const type of types) for (const member of memberTypes(type)) members.push(member);
  return members;
}

/** Whether two types have one structure, with `alike` deciding for each pair of members. */
function sameStructure(a: Type, b: Type, alike: (a: Type, b: Type) => boolean): boolean {
  // Opaque types differ in what they hint at.
  if (a.kind !== b.kind || a.kind === 'opaque') return false;
  if (a.kind === 'tuple') {
    const others = (b as TupleType).elements;
    return a.elements.length === others.length && a.elements.every((element, index) => alike(element, others[index]!));
  }
  if (a.kind === 'object') {
    const others = (b as ObjectType).attributes;
    if (a.attributes.size !== others.size) return false;
    for (const [name, attribute] of a.attributes) {
      const other = others.get(name);
      if (!other || !alike(attribute, other)) return false;
    }
    return true;
  }
  return !isCollection(a) || alike(a.element, (b as CollectionType).element);
}

/** Ignores which attributes are optional. */
export function sameType(a: Type, b: Type): boolean {
  return a === b || sameStructure(a, b, sameType);
}

/** Equal for some choice of the opaque parts. */
export function maybeSameType(a: Type, b: Type): boolean {
  return a === b || a.kind === 'opaque' || b.kind === 'opaque' || sameStructure(a, b, maybeSameType);
}

/** Whether `type` is `constraint` once each `any` in that is filled in. */
export function conforms(type: Type, constraint: Type): boolean {
  return (
    type === constraint ||
    type.kind === 'opaque' ||
    isUndecided(constraint) ||
    sameStructure(type, constraint, conforms)
  );
}

/** A rewrite of types that remembers its results, since declared and provider types recur. */
function rewriter(applies: (type: Type) => boolean): (type: Type) => Type {
  const rewritten = perObject((type: Type): Type => {
    if (type.kind === 'tuple') return tupleOf(type.elements.map(rewrite));
    if (type.kind === 'object') return objectOf(mapEntries(type.attributes, rewrite));
    return isCollection(type) ? collectionOf(type.kind, rewrite(type.element)) : OPAQUE;
  });
  const rewrite = (type: Type): Type => (applies(type) ? rewritten(type) : type);
  return rewrite;
}

export const withoutOptional = rewriter((type) => type.hasOptional);
/** The type of a value that we can't see, given its constraint: Terraform has filled in each `any`. */
export const withAnyOpaque = rewriter((type) => type.hasAny || type.hasOptional);
