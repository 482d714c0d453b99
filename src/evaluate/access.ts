/** Reading a part of a value: by attribute, or by key. */
import type { Expression, GetAttribute, Index } from '../syntax/tree.js';
import { standInOf } from '../values/emptiness.js';
import { kindOf, makeOpaque, makeString, makeUnknown, typeOf, withOrigin } from '../values/make.js';
import { type Marks, ourMarks, SNAPSHOT } from '../values/marks.js';
import { planNames } from '../values/plan-names.js';
import { anyMemberType } from '../values/shared-type.js';
import { ANY, isPrimitive, NUMBER, OPAQUE, STRING, type Type } from '../values/types.js';
import { isUnseen, type Value } from '../values/value.js';
import { derived, type Evaluation, fail, marksOfUnknown, usable } from './evaluation.js';

/** A primitive can't have attributes that our schema lacks. */
function inherited(marks: Marks, member: Value): Marks {
  return marks & SNAPSHOT && member.type && isPrimitive(member.type) ? marks & ~SNAPSHOT : marks;
}

export function partOf(member: Value, container: Value, at: Expression, marks: Marks = container.marks): Value {
  return withOrigin(member, { kind: 'part', at, inputs: [member, container] }, inherited(marks, member));
}

/** A part of a container that is unknown or opaque, or that such a key picks. */
function unseenPart(evaluation: Evaluation, type: Type, at: Expression, container: Value, key?: Value): Value {
  const isOpaque = container.kind === 'opaque' || (container.kind !== 'unknown' && key?.kind !== 'unknown');
  if (isOpaque || type.kind === 'opaque') evaluation.doubts++;
  const part = isOpaque ? makeOpaque(type) : makeUnknown(type);
  return derived(
    part,
    at,
    key ? [container, key] : [container],
    inherited(isOpaque ? container.marks : marksOfUnknown(evaluation, container.marks), part) |
      ourMarks(key?.marks ?? 0) |
      planNames(part, [container]),
  );
}

function missing(evaluation: Evaluation, expression: Index | GetAttribute, collection: Value, key: Value): Value {
  if (collection.marks & SNAPSHOT && typeOf(collection).kind === 'object') {
    evaluation.doubts++;
    return derived(makeOpaque(), expression, [collection], ourMarks(collection.marks));
  }
  return fail(evaluation, { kind: 'missing-key', at: expression, expression, collection, key });
}

/** Of a block whose instances we can't see, any one is like the stand-in. */
function anyInstance(evaluation: Evaluation, source: Value, at: Expression): Value | undefined {
  const standIn = standInOf(source);
  if (!standIn) return undefined;
  evaluation.doubts++;
  return partOf(standIn, source, at);
}

export function getAttribute(evaluation: Evaluation, expression: GetAttribute, source: Value): Value {
  const { name } = expression;
  if (source.kind === 'object' || source.kind === 'map') {
    const member = source.data.get(name);
    return member ? partOf(member, source, expression) : missing(evaluation, expression, source, makeString(name));
  }
  if (source.kind === 'null')
    return fail(evaluation, { kind: 'null-source', at: expression, expression, value: source });
  const type = typeOf(source);
  switch (type.kind) {
    case 'any':
      return unseenPart(evaluation, ANY, expression, source);
    case 'opaque':
      return unseenPart(evaluation, type.hints?.get(name) ?? OPAQUE, expression, source);
    case 'map':
      return unseenPart(evaluation, type.element, expression, source);
    case 'object': {
      const attribute = type.attributes.get(name);
      if (attribute) return unseenPart(evaluation, attribute, expression, source);
      return missing(evaluation, expression, source, makeString(name));
    }
    default:
      return fail(evaluation, { kind: 'not-indexable', at: expression, expression, collection: source });
  }
}

export function getIndex(evaluation: Evaluation, expression: Index, collection: Value, given: Value): Value {
  const at = expression;
  if (collection.kind === 'null') return fail(evaluation, { kind: 'null-source', at, expression, value: collection });
  if (given.kind === 'null') {
    return fail(evaluation, { kind: 'unusable', use: 'index', at: at.key, parent: at, value: given, wanted: STRING });
  }
  const kind = kindOf(collection);
  if (kind === 'any' || given.type === ANY) return unseenPart(evaluation, ANY, at, collection, given);
  if (kind === 'set') return fail(evaluation, { kind: 'set-index', at, expression, collection, key: given });
  if (kind === 'string' || kind === 'number' || kind === 'bool') {
    return fail(evaluation, { kind: 'not-indexable', at, expression, collection });
  }
  if (kind === 'opaque') {
    const type = typeOf(collection);
    const hint = type.kind === 'opaque' && given.kind === 'string' ? type.hints?.get(given.data) : undefined;
    return (
      anyInstance(evaluation, collection, at) ??
      unseenPart(evaluation, hint ?? anyMemberType(type), at, collection, given)
    );
  }
  const key = usable(evaluation, given, kind === 'list' || kind === 'tuple' ? NUMBER : STRING, 'index', at.key, at);
  if (!key) return makeUnknown();
  if (isUnseen(key) || isUnseen(collection)) return indexUnseen(evaluation, at, collection, key);

  let member: Value | undefined;
  if (collection.kind === 'object' || collection.kind === 'map') member = collection.data.get(key.data as string);
  else if (typeof key.data === 'number') {
    member = (collection.data as readonly Value[])[key.data];
    if (at.key.kind !== 'number') evaluation.observations.push({ kind: 'positional-read', at, collection, key: given });
  }
  if (!member) return missing(evaluation, at, collection, key);
  // An object's attribute does not take the key's marks.
  return partOf(member, collection, at, collection.marks | (kind === 'object' ? ourMarks(key.marks) : key.marks));
}

function indexUnseen(evaluation: Evaluation, at: Index, collection: Value, key: Value): Value {
  const type = typeOf(collection);
  const part = (partType: Type): Value => unseenPart(evaluation, partType, at, collection, key);
  if (type.kind !== 'tuple' && type.kind !== 'object') return part(anyMemberType(type));
  if (key.kind === 'unknown') return part(ANY);
  if (key.kind === 'opaque') return part(anyMemberType(type));
  if (type.kind === 'object' && collection.kind === 'unknown' && !evaluation.release.checksKeyOfUnknownObject) {
    return part(ANY);
  }
  const member = type.kind === 'object' ? type.attributes.get(key.data as string) : type.elements[key.data as number];
  return member ? part(member) : missing(evaluation, at, collection, key);
}
