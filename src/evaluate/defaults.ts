/** The defaults of optional attributes. */

import { makeObject, makeTuple, typeOf, withOrigin } from '../values/make.js';
import { refine, withoutNull } from '../values/refinement.js';
import { isMapping, isSequence, type Unknown, type Value } from '../values/value.js';

export interface Defaults {
  /** Of an object's own attributes. */
  readonly values?: ReadonlyMap<string, Value>;
  /** The release notes that an unknown attribute with a default is not null. */
  readonly refines?: boolean;
  /** Deeper inside an object's attributes or a tuple's elements. */
  readonly members?: ReadonlyMap<string | number, Defaults>;
  /** Deeper inside every element of a collection. */
  readonly element?: Defaults;
}

function notNull(value: Unknown): Value {
  return withOrigin(refine(typeOf(value), withoutNull(value.data), value.origin), value.origin, value.marks);
}

/** Fills in absent and null attributes. What changes becomes a tuple or object, for a conversion to follow. */
export function withDefaults(value: Value, defaults: Defaults | undefined): Value {
  if (!defaults) return value;
  const inside = (member: Value, key: string | number): Value =>
    withDefaults(member, defaults.element ?? defaults.members?.get(key));
  if (isSequence(value)) {
    const items = value.data.map(inside);
    if (items.every((item, index) => item === value.data[index])) return value;
    return withOrigin(makeTuple(items), value.origin, value.marks);
  }
  if (!isMapping(value)) return value;
  let entries: Map<string, Value> | undefined;
  const put = (name: string, member: Value): void => {
    if (member !== value.data.get(name)) (entries ??= new Map(value.data)).set(name, member);
  };
  if (defaults.element ?? defaults.members?.size) value.data.forEach((member, name) => put(name, inside(member, name)));
  for (const [name, fallback] of defaults.values ?? []) {
    const given = value.data.get(name);
    if (!given || (given.kind === 'null' && fallback.kind !== 'null')) put(name, inside(fallback, name));
    else if (given.kind === 'unknown' && fallback.kind !== 'null' && defaults.refines) put(name, notNull(given));
  }
  return entries ? withOrigin(makeObject(entries), value.origin, value.marks) : value;
}
