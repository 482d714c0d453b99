/** The object that references to a resource instance see. */
import { mapEntries } from '../common/collections.js';
import {
  deepMarks,
  holdsOpaque,
  holdsUnknown,
  isWhollyKnown,
  makeList,
  makeMap,
  makeObject,
  makeOpaque,
  makeTuple,
  makeUnknown,
  typeOf,
  withMarks,
  withOrigin,
} from '../values/make.js';
import { ENGINE_MARKS, SNAPSHOT } from '../values/marks.js';
import { identityOf, makeSet } from '../values/set.js';
import { ANY, isPrimitive } from '../values/types.js';
import { isMapping, isSequence, isUnseen, membersOf, type Origin, type Value } from '../values/value.js';
import { deriveAttributes, originOfUnknown } from './derived.js';
import type { BlockSchema, Nested, ResourceSchema } from './schema.js';
import { type Action, type Slot, slotsOf } from './slots.js';

export interface Planning {
  /** `read`: the plan reads it from the cloud or the state. `deferred`: a data source that waits for apply. */
  readonly action: Action;
  readonly origin: Origin;
}

interface Context extends Planning {
  readonly resource: ResourceSchema;
}

/**
 * `configured` has each argument that is set, converted to its attribute's type, and each type of nested block as a
 * tuple of objects that are filled in the same way, or as an unknown or opaque value.
 */
export function plannedValue(
  schema: ResourceSchema,
  configured: ReadonlyMap<string, Value>,
  planning: Planning,
): Value {
  const context: Context = { action: planning.action, origin: planning.origin, resource: schema };
  const entries = plannedEntries(schema, configured, false, context);
  if (planning.action === 'create') deriveAttributes({ schema, configured, entries, origin: planning.origin });
  return objectValue(schema, entries, context);
}

/**
 * A resource with no `count` or `for_each`, in a validate pass that types resources: a known object whose attributes
 * and blocks are all unknown, and none sensitive. An ephemeral resource stays untyped.
 */
export function unknownInstance(schema: ResourceSchema, origin: Origin): Value {
  if (schema.mode === 'ephemeral') return makeUnknown(ANY, origin);
  const entries = mapEntries(schema.type.attributes, (type) => makeUnknown(type, origin));
  return withOrigin(makeObject(entries, schema.type), origin, schema.exact ? 0 : SNAPSHOT);
}

function objectValue(block: BlockSchema, entries: ReadonlyMap<string, Value>, { origin, resource }: Context): Value {
  const object = makeObject(entries, block.type.hasAny ? undefined : block.type);
  return withOrigin(object, origin, resource.exact ? 0 : SNAPSHOT);
}

function plannedEntries(
  block: BlockSchema,
  configured: ReadonlyMap<string, Value>,
  inSet: boolean,
  context: Context,
): Map<string, Value> {
  const entries = new Map<string, Value>();
  for (const slot of slotsOf(block, context.resource.toolkit, block === context.resource)) {
    const given = configured.get(slot.name);
    const value = given ? plannedMember(slot, given, inSet, context) : unsetValue(slot, inSet, context);
    entries.set(slot.name, withMarks(value, slot.marks));
  }
  return entries;
}

function unsetValue(slot: Slot, inSet: boolean, { action, origin }: Context): Value {
  // Releases differ in whether a deferred read fills in the members of a set.
  const value = slot.unset[inSet && action === 'deferred' && slot.attribute?.computed ? 'read' : action];
  const mayNeedExplaining = value.kind === 'unknown' || value.marks || !isPrimitive(slot.type);
  return mayNeedExplaining ? withOrigin(value, origin) : value;
}

/** Terraform puts its marks back by path, so those of members don't reach the value itself. */
const marksInPlaceOf = (given: Value): number => given.marks | (deepMarks(given) & ~ENGINE_MARKS);

function unseen(slot: Slot, given: Value, { origin }: Context): Value {
  return withOrigin(makeOpaque(slot.type), given.origin ?? origin, marksInPlaceOf(given));
}

function plannedMember(slot: Slot, given: Value, inSet: boolean, context: Context): Value {
  const { attribute, nested } = slot;
  const { action, resource } = context;
  if (attribute?.writeOnly) return unsetValue(slot, inSet, context);
  const isBlockForm = !!nested && given.kind === 'tuple';
  if (given.kind === 'null' || (isBlockForm && given.data.length === 0 && !attribute)) {
    return withMarks(unsetValue(slot, inSet, context), given.marks);
  }
  // A read may overwrite any argument with the cloud's spelling of it.
  if (action === 'read' || (given.kind === 'opaque' && !slot.type.hasAny)) return unseen(slot, given, context);
  if (given.kind === 'unknown') {
    // A provider that fills in an attribute may take an unknown one for one that is not set.
    const mayFillIn = attribute?.computed && (slot.rewritten || slot.name === 'region');
    if (action === 'create' && mayFillIn) return unseen(slot, given, context);
    // Refinements don't survive the trip to a provider that runs as a plugin.
    const refinement = action === 'deferred' || resource.name === 'terraform_data' ? given.data : undefined;
    const type = attribute && slot.type.hasAny ? typeOf(given) : slot.type;
    return withOrigin(makeUnknown(type, undefined, refinement), given.origin ?? context.origin, given.marks);
  }
  if (action === 'create' && slot.rewritten) return unseen(slot, given, context);
  if (nested && (isBlockForm || !attribute?.asBlocks)) return plannedNested(slot, nested, given, inSet, context);
  if (action === 'deferred' || resource.toolkit === 'framework') return given;
  return resource.toolkit === 'sdk' ? afterSdk(slot, given, context) : unseen(slot, given, context);
}

/** The SDK keeps values as flat text, which has no null and no collection that is partly unknown. */
function afterSdk(slot: Slot, given: Value, context: Context): Value {
  if (slot.nested) return unseen(slot, given, context);
  if (isSequence(given) || isMapping(given)) {
    const members = membersOf(given);
    if (members.some((member) => member.kind === 'unknown')) {
      return withOrigin(makeUnknown(slot.type), originOfUnknown(given) ?? context.origin, marksInPlaceOf(given));
    }
    const isFlat = members.every((member) => member.kind !== 'null' && isPrimitive(typeOf(member)));
    return isFlat && members.length > 0 ? given : unseen(slot, given, context);
  }
  // An empty string may count as not set.
  return given.data === '' ? unseen(slot, given, context) : given;
}

function plannedNested(slot: Slot, { nesting, schema }: Nested, given: Value, inSet: boolean, context: Context): Value {
  const plannedBody = (body: Value): Value => {
    if (body.kind !== 'object') return body;
    const entries = plannedEntries(schema, body.data, inSet || nesting === 'set', context);
    return withMarks(objectValue(schema, entries, context), body.marks);
  };
  const isBlockForm = given.kind === 'tuple';
  const bodies = membersOf(given);
  let value: Value;
  if (isBlockForm && (nesting === 'map' || bodies.length === 0 || bodies.some(isUnseen))) value = makeOpaque(slot.type);
  else if (nesting === 'single') value = plannedBody(isBlockForm ? bodies[0]! : given);
  else if (schema.type.hasAny) {
    value = isBlockForm && nesting === 'list' ? makeTuple(bodies.map(plannedBody)) : makeOpaque(slot.type);
  } else if (isMapping(given)) value = makeMap(mapEntries(given.data, plannedBody), schema.type);
  else if (nesting === 'list') value = makeList(bodies.map(plannedBody), schema.type);
  else value = plannedSet(bodies, plannedBody, schema);
  return withOrigin(value, context.origin, given.marks);
}

/** Equal blocks become one before the provider fills them in. */
function plannedSet(bodies: readonly Value[], plannedBody: (body: Value) => Value, schema: BlockSchema): Value {
  const distinct = bodies.length > 1 ? withoutRepeats(bodies) : bodies;
  const set = makeSet(distinct.map(plannedBody), schema.type);
  const mayRepeat = distinct.length > 1 && distinct.some(holdsOpaque) && !distinct.some(holdsUnknown);
  return mayRepeat ? withMarks(makeOpaque(typeOf(set)), set.marks) : set;
}

function withoutRepeats(bodies: readonly Value[]): Value[] {
  const seen = new Set<string>();
  return bodies.filter((body) => {
    if (!isMapping(body) || !isWhollyKnown(body)) return true;
    const set = [...body.data].filter(([, value]) => value.kind !== 'null');
    const identity = String(set.map(([name, value]) => `${name}=${identityOf(value)}`).sort());
    return !seen.has(identity) && seen.add(identity);
  });
}
