import type { Splat } from '../syntax/tree.js';
import { standInOf } from '../values/emptiness.js';
import { makeList, makeOpaque, makeTuple, makeUnknown, typeOf, withMarks, withoutMarks } from '../values/make.js';
import { ENGINE_MARKS, ourMarks, SNAPSHOT } from '../values/marks.js';
import { boundsOf, isNeverNull, isPartlyOpaque, refine } from '../values/refinement.js';
import { listOf, OPAQUE, sameType, SOME_SEQUENCE, tupleOf, type Type } from '../values/types.js';
import { isSequence, isUnseen, type Value } from '../values/value.js';
import { partOf } from './access.js';
import { derived, fail, marksOfUnknown, trial, type Bindings, type Evaluation } from './evaluation.js';

/** The name under which a splat binds its element. No identifier can clash with it. */
export const SPLAT_ITEM = '*';

export function evaluateSplat(evaluation: Evaluation, splat: Splat, outer: Bindings | undefined): Value {
  const before = evaluation.faults.length;
  const source = evaluation.evaluate(splat.source, outer);
  if (evaluation.faults.length > before) return makeUnknown();
  const result = splatOver(evaluation, splat, source, outer);
  // Older releases keep the marks only of a sequence that they walk; those of a lone value stay on it.
  const marks = source.marks & ~SNAPSHOT;
  const wasWalked =
    source.kind === 'opaque' || source.kind === 'tuple' || (isSequence(source) && source.data.length > 0);
  return derived(result, splat, [source], wasWalked ? marks : marksOfUnknown(evaluation, marks));
}

function splatOver(evaluation: Evaluation, splat: Splat, source: Value, outer: Bindings | undefined): Value {
  const bind = (item: Value): Bindings => ({
    name: SPLAT_ITEM,
    value: partOf(item, source, splat.source, ourMarks(source.marks) | (source.marks & SNAPSHOT)),
    outer,
  });
  const each = (item: Value): Value => evaluation.evaluate(splat.each, bind(item));
  const typeAfter = (type: Type): Type => typeOf(each(source.kind === 'opaque' ? makeOpaque(type) : makeUnknown(type)));
  if (source.kind === 'tuple') return collect(evaluation, source.data, each, makeTuple, (types) => tupleOf(types));

  const type = typeOf(source);
  const isListLike = type.kind === 'list' || type.kind === 'set';
  if (source.kind === 'null') {
    if (type.kind === 'opaque') return makeOpaque();
    if (!isListLike && type.kind !== 'tuple') return makeTuple([]);
    return fail(evaluation, { kind: 'null-source', at: splat.source, expression: splat, value: source });
  }
  if (type.kind === 'any') return makeUnknown();
  if (isSequence(source) && isListLike) {
    if (source.data.length === 0) return makeList([], typeAfter(type.element));
    return collect(evaluation, source.data, each, asList, (types) => listOf(types[0]!));
  }
  if (source.kind === 'opaque') {
    evaluation.doubts++;
    if (isListLike) return makeOpaque(listOf(typeAfter(type.element)));
    const instance = standInOf(source);
    const standIn = instance && trial(evaluation, splat.each, bind(instance));
    return makeOpaque(SOME_SEQUENCE, standIn?.faults.length === 0 ? standIn.value : undefined);
  }
  // What Terraform knows of it may give the length.
  if (source.kind === 'unknown' && (type.kind === 'opaque' || isPartlyOpaque(source))) return makeOpaque(SOME_SEQUENCE);
  if (source.kind === 'unknown' && (isListLike || type.kind === 'tuple')) {
    const result = type.kind === 'tuple' ? tupleOf(type.elements.map(typeAfter)) : listOf(typeAfter(type.element));
    if (!evaluation.release.refinements) return makeUnknown(result);
    const { min, max } = boundsOf(source);
    return refine(result, isListLike ? { notNull: true, min, max } : { notNull: true });
  }
  const only = each(evaluation.release.unknownsKeepMarks ? withoutMarks(source, ENGINE_MARKS) : source);
  // It may yet be null, which would give no element.
  const mayBeNull = isUnseen(source) && !isNeverNull(source) && evaluation.release.splatOfUnknownIsUnknown;
  return mayBeNull ? makeUnknown() : makeTuple([only]);
}

function collect(
  evaluation: Evaluation,
  items: readonly Value[],
  each: (item: Value) => Value,
  build: (results: Value[]) => Value,
  typeIfFailed: (types: Type[]) => Type,
): Value {
  const before = evaluation.faults.length;
  evaluation.spend(items.length * 4);
  const results = items.map(each);
  return evaluation.faults.length > before ? makeUnknown(typeIfFailed(results.map(typeOf))) : build(results);
}

function asList(items: Value[]): Value {
  const element = typeOf(items[0]!);
  if (items.every((item) => sameType(typeOf(item), element))) return makeList(items, element);
  return withMarks(makeOpaque(listOf(OPAQUE)), ourMarks(makeTuple(items).deep));
}
