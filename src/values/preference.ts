/** Where types differ in kind, Terraform tries each as the common type, the most general first. */
import { isCollection, isPrimitive, type CollectionType, type ObjectType, type TupleType, type Type } from './types.js';

/** Within a family, an earlier kind is preferred. */
const FAMILIES: readonly (readonly Type['kind'][])[] = [
  ['list', 'tuple', 'set'],
  ['map', 'object'],
];

function agreement(orders: readonly number[]): number {
  return Number(orders.some((order) => order > 0)) - Number(orders.some((order) => order < 0));
}

/** Negative if `a` is preferred, positive if `b` is, and 0 if neither. */
function compare(a: Type, b: Type): number {
  if (a.kind === 'any' || b.kind === 'any') return Number(a.kind === 'any') - Number(b.kind === 'any');
  if (isPrimitive(a) && isPrimitive(b)) return Number(b.kind === 'string') - Number(a.kind === 'string');
  if (a.kind !== b.kind) {
    const family = FAMILIES.find((kinds) => kinds.includes(a.kind) && kinds.includes(b.kind));
    return family ? family.indexOf(a.kind) - family.indexOf(b.kind) : 0;
  }
  if (isCollection(a)) return compare(a.element, (b as CollectionType).element);
  if (a.kind === 'tuple') {
    const others = (b as TupleType).elements;
    return a.elements.length === others.length
      ? agreement(a.elements.map((element, index) => compare(element, others[index]!)))
      : 0;
  }
  if (a.kind !== 'object') return 0;
  const others = (b as ObjectType).attributes;
  const names = [...a.attributes.keys()];
  if (names.length !== others.size || !names.every((name) => others.has(name))) return 0;
  return agreement(names.map((name) => compare(a.attributes.get(name)!, others.get(name)!)));
}

/** The order is partial, so it is taken in rounds: those that nothing left is preferred to come next. */
export function byPreference(types: readonly Type[]): Type[] {
  const ordered: Type[] = [];
  let left = types;
  while (left.length > 0) {
    const pool = left;
    const best = new Set(pool.filter((type) => !pool.some((other) => compare(other, type) < 0)));
    if (best.size === 0) break;
    ordered.push(...best);
    left = pool.filter((type) => !best.has(type));
  }
  return ordered;
}
