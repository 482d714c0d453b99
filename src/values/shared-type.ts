/** What is known of a value that has one of several types, when we can't see which. */

import { append, mapEntries, perObject } from '../common/collections.js';
import {
  allMemberTypes,
  collectionOf,
  isCollection,
  memberTypes,
  OPAQUE,
  type OpaqueType,
  opaqueWith,
  sameType,
  type Type,
  withAnyOpaque,
} from './types.js';

/** What is true of a value that has one of these types, when we can't see which. */
export function sharedType(types: readonly Type[]): Type {
  const first = types[0];
  if (!first) return OPAQUE;
  if (!first.hasOpaque && types.every((type) => sameType(type, first))) return withAnyOpaque(first);
  if (isCollection(first) && types.every((type) => type.kind === first.kind)) {
    return collectionOf(first.kind, sharedType(allMemberTypes(types)));
  }
  if (types.every((type) => type.kind === 'tuple' || type.kind === 'list')) {
    return opaqueWith({ item: sharedType(allMemberTypes(types)) });
  }
  const candidates = new Map<string, Type[]>();
  for (const type of types) {
    const attributes = type.kind === 'object' ? type.attributes : type.kind === 'opaque' ? type.hints : undefined;
    if (!attributes) return OPAQUE;
    for (const [name, attribute] of attributes) append(candidates, name, attribute);
  }
  const open = types.filter((type): type is OpaqueType => type.kind === 'opaque' && !!type.isOpen);
  for (const name of candidates.keys()) if (open.some(({ hints }) => !hints?.has(name))) candidates.delete(name);
  return opaqueWith({ hints: mapEntries(candidates, sharedType), isOpen: open.length > 0 });
}

const sharedMemberType = perObject((type: Type): Type =>
  sharedType(
    type.kind === 'opaque' ? (type.item ? [type.item] : [...(type.hints?.values() ?? [])]) : memberTypes(type),
  ),
);

/** The type of a member of this type, when we can't see which member. */
export function anyMemberType(type: Type): Type {
  if (isCollection(type)) return type.element;
  return type.kind === 'opaque' && type.isOpen ? OPAQUE : sharedMemberType(type);
}
