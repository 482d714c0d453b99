/** `for` expressions, and the walk over a collection that blocks share with them. */
import { mapEntries } from '../common/collections.js';
import type { Expression, For } from '../syntax/tree.js';
import { isSurelyEmpty } from '../values/emptiness.js';
import {
  makeNormalString,
  makeNumber,
  makeObject,
  makeOpaque,
  makeTuple,
  makeUnknown,
  withMarks,
} from '../values/make.js';
import { type Marks, ourMarks, SNAPSHOT } from '../values/marks.js';
import { ANY, BOOL, isPrimitive, OPAQUE, SOME_SEQUENCE, STRING, type Type } from '../values/types.js';
import { isMapping, isSequence, type Mapping, type Sequence, sortedKeys, type Value } from '../values/value.js';
import { partOf } from './access.js';
import { type Bindings, derived, type Evaluation, fail, marksOfUnknown, trial, usable } from './evaluation.js';

/** Keys and elements in Terraform's order. They carry only our own marks: Terraform's stay on the collection. */
export function entriesOf(collection: Sequence | Mapping, at: Expression): (readonly [key: Value, element: Value])[] {
  const marks = ourMarks(collection.marks);
  const inputs = [collection];
  const element = (member: Value): Value => partOf(member, collection, at, marks | (collection.marks & SNAPSHOT));
  if (isMapping(collection)) {
    return sortedKeys(collection).map((key) => [
      derived(makeNormalString(key), at, inputs, marks),
      element(collection.data.get(key)!),
    ]);
  }
  return collection.data.map((member, index) => {
    const value = element(member);
    return [collection.kind === 'set' ? value : derived(makeNumber(index), at, inputs), value];
  });
}

const UNTYPED = makeUnknown();

export function evaluateFor(evaluation: Evaluation, loop: For, outer: Bindings | undefined): Value {
  const collection = evaluation.evaluate(loop.collection, outer);
  const at = loop.collection;
  if (collection.kind === 'null')
    return fail(evaluation, { kind: 'null-source', at, expression: loop, value: collection });
  if (collection.type && isPrimitive(collection.type))
    return fail(evaluation, { kind: 'not-iterable', at, expression: loop, value: collection });
  const givesUpAtOnce =
    collection.kind === 'unknown' && (collection.type === ANY || !evaluation.release.unknownsKeepMarks);
  if (givesUpAtOnce) return derived(makeUnknown(), loop, [collection], ourMarks(collection.marks));
  const filter = loop.condition && tryFilter(evaluation, loop, loop.condition, outer);
  if (loop.condition && !filter) return makeUnknown();
  if (isSequence(collection) || isMapping(collection)) return iterate(evaluation, loop, collection, outer);
  if (collection.kind === 'unknown') {
    const marks = (collection.marks | (filter?.marks ?? 0)) & ~SNAPSHOT;
    // A collection whose type we can't see may be untyped, and then no mark is kept.
    const kept = collection.type?.kind === 'opaque' ? ourMarks(marks) : marksOfUnknown(evaluation, marks);
    return derived(makeUnknown(), loop, filter?.marks ? [collection, filter] : [collection], kept);
  }

  if (isSurelyEmpty(collection) || keepsNothing(evaluation, loop, outer))
    return iterate(evaluation, loop, withMarks(makeTuple([]), collection.marks), outer);
  evaluation.doubts++;
  return derived(makeOpaque(loop.key ? OPAQUE : SOME_SEQUENCE), loop, [collection], collection.marks & ~SNAPSHOT);
}

/** Whether the filter is false whatever the element is. */
function keepsNothing(evaluation: Evaluation, loop: For, outer: Bindings | undefined): boolean {
  if (!loop.condition) return false;
  const observed = evaluation.observations.length;
  const { value, faults } = trial(evaluation, loop.condition, bind(loop, makeOpaque(), makeOpaque(), outer));
  evaluation.observations.length = observed;
  if (faults.length > 0 || value.data !== false) return false;
  // The collection may still be null.
  evaluation.doubts++;
  return true;
}

function bind(loop: For, key: Value, value: Value, outer: Bindings | undefined): Bindings {
  return { name: loop.valueName, value, outer: loop.keyName ? { name: loop.keyName, value: key, outer } : outer };
}

/** Terraform first tries the filter on an untyped element, even where there is nothing to filter. Undefined if it fails. */
function tryFilter(
  evaluation: Evaluation,
  loop: For,
  filter: Expression,
  outer: Bindings | undefined,
): Value | undefined {
  const { faults, observations } = evaluation;
  const before = faults.length;
  const observed = observations.length;
  const value = evaluation.evaluate(filter, bind(loop, UNTYPED, UNTYPED, outer));
  usable(evaluation, value, BOOL, 'filter', filter, loop);
  observations.length = observed;
  return faults.length > before ? undefined : value;
}

function iterate(
  evaluation: Evaluation,
  loop: For,
  collection: Sequence | Mapping,
  outer: Bindings | undefined,
): Value {
  const entries = entriesOf(collection, loop.collection);
  evaluation.spend(entries.length * 4);
  let marks: Marks = collection.marks & ~SNAPSHOT;
  /** The keys and conditions that are unknown, or that bring marks. */
  const causes: Value[] = [];
  let isUnknown = false;
  let isOpaque = false;
  const decide = (expression: Expression, bindings: Bindings, type: Type, use: 'filter' | 'key'): Value | undefined => {
    const given = evaluation.evaluate(expression, bindings);
    if (given.kind === 'unknown' || given.marks & ~marks) causes.push(given);
    marks |= given.marks;
    const before = evaluation.faults.length;
    const value = given.kind === 'unknown' ? undefined : usable(evaluation, given, type, use, expression, loop);
    // Once the result is unknown, Terraform no longer minds a key or condition that it can't use.
    if (isUnknown) evaluation.faults.length = before;
    isUnknown ||= !value;
    isOpaque ||= value?.kind === 'opaque';
    return value;
  };

  const items: Value[] = [];
  const groups = new Map<string, Value[]>();
  for (const [entryKey, element] of entries) {
    const bindings = bind(loop, entryKey, element, outer);
    if (loop.condition && decide(loop.condition, bindings, BOOL, 'filter')?.data !== true) continue;
    const key = loop.key && decide(loop.key, bindings, STRING, 'key');
    if (loop.key && !key) continue;
    const value = evaluation.evaluate(loop.value, bindings);
    if (!key) items.push(value);
    else if (key.kind === 'string') {
      const group = groups.get(key.data);
      if (!group) groups.set(key.data, [value]);
      else if (loop.groups) group.push(value);
      else evaluation.faults.push({ kind: 'duplicate-key', at: loop.key!, expression: loop, key, collection });
    }
  }
  const unknownCauses = causes.filter((cause) => cause.kind === 'unknown');
  if (isUnknown) return derived(makeUnknown(), loop, unknownCauses, marksOfUnknown(evaluation, marks));
  let result: Value;
  if (isOpaque) result = makeOpaque(loop.key ? OPAQUE : SOME_SEQUENCE);
  else if (!loop.key) result = makeTuple(items);
  else result = makeObject(mapEntries(groups, (group) => (loop.groups ? makeTuple(group) : group[0]!)));
  return derived(withMarks(result, marks), loop, [collection, ...causes]);
}
