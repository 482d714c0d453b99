/** The keys of a plan's objects become names in types, which carry no marks. */
import { typeOf } from './make.js';
import { FROM_PLAN, type Marks } from './marks.js';
import { memberTypes, type Type } from './types.js';
import { membersOf, type Value } from './value.js';

const hasNames = (type: Type): boolean =>
  type.kind === 'object' || type.kind === 'opaque' || memberTypes(type).some(hasNames);

function holdsNames(value: Value): boolean {
  if (!(value.deep & FROM_PLAN)) return false;
  return value.marks & FROM_PLAN ? hasNames(typeOf(value)) : membersOf(value).some(holdsNames);
}

/** The mark that a result needs, if its type was worked out from the types of these values. */
export const planNames = (result: Value, sources: readonly Value[]): Marks =>
  sources.some(holdsNames) && hasNames(typeOf(result)) ? FROM_PLAN : 0;
