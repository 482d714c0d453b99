/** What each attribute and nested block holds when the configuration does not set it, worked out once per schema. */
import { entryFor } from '../common/collections.js';
import {
  makeBool,
  makeList,
  makeMap,
  makeNull,
  makeNumber,
  makeOpaque,
  makeString,
  makeUnknown,
  withMarks,
} from '../values/make.js';
import { type Marks, SENSITIVE } from '../values/marks.js';
import { makeSet } from '../values/set.js';
import { isCollection, type Type } from '../values/types.js';
import type { Value } from '../values/value.js';
import type { Toolkit, UnsetJson } from './document.js';
import type { AttributeSchema, BlockSchema, Nested } from './schema.js';

export type Action = 'create' | 'read' | 'deferred';

export interface Slot {
  readonly name: string;
  readonly type: Type;
  readonly marks: Marks;
  /** Undefined for a nested block. */
  readonly attribute: AttributeSchema | undefined;
  /** The schema of the objects that it holds. */
  readonly nested: Nested | undefined;
  readonly rewritten: boolean;
  /** These have no origin. */
  readonly unset: Readonly<Record<Action, Value>>;
}

/** What the cloud names only once the object exists. Of the measured types, only a few of `time` know one sooner. */
const ASSIGNED = new Set(['id', 'arn', 'self_link']);

function emptyOf(type: Type): Value {
  if (!isCollection(type)) return makeOpaque(type);
  if (type.kind === 'map') return makeMap(new Map(), type.element);
  return type.kind === 'set' ? makeSet([], type.element) : makeList([], type.element);
}

function valueOf(unset: UnsetJson | undefined, type: Type): Value {
  if (unset === 'unknown') return makeUnknown(type);
  if (unset === 'null') return makeNull(type);
  if (unset === 'empty') return emptyOf(type);
  const fixed = Array.isArray(unset) ? unset[0] : undefined;
  if (typeof fixed === 'string') return makeString(fixed);
  if (typeof fixed === 'number') return makeNumber(fixed);
  return typeof fixed === 'boolean' ? makeBool(fixed) : makeOpaque(type);
}

function slotOf(block: BlockSchema, name: string, toolkit: Toolkit | undefined, isRoot: boolean): Slot {
  const type = block.type.attributes.get(name)!;
  const attribute = block.attributes.get(name);
  const nestedBlock = block.blocks.get(name);
  const facts = (attribute ?? nestedBlock)!;
  const marks = attribute?.sensitive ? SENSITIVE : 0;
  const decoded = nestedBlock && nestedBlock.nesting !== 'single' ? 'empty' : 'null';

  let created = facts.unset;
  if (!attribute?.computed) created ??= toolkit === 'framework' ? decoded : undefined;
  // The SDK declares every `id` optional.
  else if (isRoot && ASSIGNED.has(name) && (name === 'id' || !attribute.optional)) created ??= 'unknown';

  // The SDK may drop an argument that doesn't apply, and its default with it, as on a load balancer of another type.
  const mayDrop = toolkit === 'sdk' && !attribute?.computed && (facts.rewritten || created === 'varies');
  if (mayDrop && Array.isArray(created)) created = 'varies';
  const mayExtend = toolkit === 'sdk' && created === 'varies' && isCollection(type);

  const held = (unset: UnsetJson | undefined): Value =>
    withMarks(valueOf(attribute?.required ? undefined : unset, type), marks);
  return {
    name,
    type,
    marks,
    attribute,
    nested: nestedBlock ?? attribute!.nested ?? attribute!.asBlocks,
    rewritten: facts.rewritten || mayDrop || mayExtend,
    unset: { create: held(created), read: held(undefined), deferred: held(attribute?.computed ? 'unknown' : decoded) },
  };
}

const known = new WeakMap<BlockSchema, readonly Slot[]>();

export function slotsOf(block: BlockSchema, toolkit: Toolkit | undefined, isRoot: boolean): readonly Slot[] {
  return entryFor(known, block, () =>
    Array.from(block.type.attributes.keys(), (name) => slotOf(block, name, toolkit, isRoot)),
  );
}
