import type { Conditional } from '../syntax/tree.js';
import { unify } from '../values/compatibility.js';
import { convert, isMismatch } from '../values/convert.js';
import { makeNull, makeOpaque, makeUnknown, typeOf, withOrigin } from '../values/make.js';
import { ENGINE_MARKS, ourMarks, SNAPSHOT, type Marks } from '../values/marks.js';
import { boundsOf, isNeverNull, refine } from '../values/refinement.js';
import { ANY, BOOL, isCollection, NUMBER, OPAQUE, sameType, type Type } from '../values/types.js';
import { isUnseen, type Value } from '../values/value.js';
import { fail, raise, trial, usable, type Bindings, type Evaluation, type Trial } from './evaluation.js';

const isBareNull = (value: Value): boolean => value.kind === 'null' && !(value.marks & ENGINE_MARKS);

/** The type that both arms take. `any` leaves the chosen arm as it is; undefined is a clash. */
function resultType(whenTrue: Value, whenFalse: Value): Type | undefined {
  const [trueType, falseType] = [typeOf(whenTrue), typeOf(whenFalse)];
  if (trueType === falseType) return trueType;
  if (trueType === ANY) return isBareNull(whenTrue) ? falseType : ANY;
  if (falseType === ANY) return isBareNull(whenFalse) ? trueType : ANY;
  return unify([trueType, falseType]);
}

export function evaluateConditional(evaluation: Evaluation, at: Conditional, bindings: Bindings | undefined): Value {
  const { observations, release } = evaluation;
  const given = evaluation.evaluate(at.condition, bindings);
  const condition = given.kind === 'unknown' ? given : usable(evaluation, given, BOOL, 'condition', at.condition, at);
  const choice = condition?.kind === 'bool' ? condition.data : undefined;
  const arm = (isTrueArm: boolean): Trial => {
    const observed = observations.length;
    const result = trial(evaluation, isTrueArm ? at.whenTrue : at.whenFalse, bindings);
    if (choice === !isTrueArm && observations.length > observed) observations.length = observed;
    return result;
  };
  const trueArm = arm(true);
  const falseArm = arm(false);
  const [whenTrue, whenFalse] = [trueArm.value, falseArm.value];
  evaluation.spend((whenTrue.size + whenFalse.size) >> 3);

  let type = resultType(whenTrue, whenFalse);
  // An arm that may have failed may have no type, and then nothing clashes or is converted.
  const trueIsDoubtful = choice !== true && trueArm.doubts > 0;
  const falseIsDoubtful = choice !== false && falseArm.doubts > 0;
  if (!type) {
    if (
      !trueIsDoubtful &&
      !falseIsDoubtful &&
      !((whenTrue.deep | whenFalse.deep) & SNAPSHOT && isSnapshotClash(whenTrue, whenFalse))
    ) {
      return fail(evaluation, { kind: 'arm-types', at, expression: at, whenTrue, whenFalse });
    }
    evaluation.doubts++;
    type = OPAQUE;
  } else if (choice !== undefined && (trueIsDoubtful || falseIsDoubtful) && type !== ANY) {
    const chosen = choice ? whenTrue : whenFalse;
    if (!sameType(type, typeOf(chosen))) type = OPAQUE;
  }
  if (!condition) return makeUnknown(type);

  const all = (given.marks | whenTrue.marks | whenFalse.marks) & ~SNAPSHOT;
  let result: Value;
  let marks: Marks;
  if (condition.kind === 'unknown') {
    result = eitherArm(evaluation, type, whenTrue, whenFalse);
    marks = release.unknownConditionalKeepsMarks ? all : ourMarks(all);
  } else if (condition.kind === 'opaque') {
    if (trueArm.faults.length + falseArm.faults.length > 0) evaluation.doubts++;
    const isUnknown = ({ value, faults }: Trial): boolean =>
      value.kind === 'unknown' && !value.data && faults.length === 0;
    result = isUnknown(trueArm) && isUnknown(falseArm) ? makeUnknown(type) : makeOpaque(type);
    const certain = release.conditionalJoinsMarks ? all : whenTrue.marks & whenFalse.marks;
    marks = ourMarks(all) | (certain & ENGINE_MARKS) | ((whenTrue.deep | whenFalse.deep) & SNAPSHOT);
  } else {
    const [chosen, other] = choice ? [trueArm, falseArm] : [falseArm, trueArm];
    raise(evaluation, chosen);
    const cause = other.faults[0];
    if (cause && type === ANY) observations.push({ kind: 'untyped-arm', at, cause, chosen: chosen.value });
    const converted =
      type === typeOf(chosen.value) || sameType(type, typeOf(chosen.value))
        ? chosen.value
        : convert(chosen.value, type, {
            at,
            onDrop: (name, from, to) => observations.push({ kind: 'dropped-attribute', at, name, from, to }),
          });
    if (isMismatch(converted)) {
      if (trueIsDoubtful || falseIsDoubtful) return makeOpaque();
      return fail(
        evaluation,
        { kind: 'arm-types', at, expression: at, whenTrue, whenFalse, mismatch: converted },
        type,
      );
    }
    const joined = release.conditionalJoinsMarks
      ? (given.marks | (other.doubts > 0 ? 0 : other.value.marks)) & ENGINE_MARKS
      : 0;
    const inputs = choice ? ([given, converted, whenFalse] as const) : ([given, whenTrue, converted] as const);
    return withOrigin(converted, { kind: 'conditional', at, inputs }, joined | ourMarks(given.marks));
  }
  return withOrigin(result, { kind: 'conditional', at, inputs: [given, whenTrue, whenFalse] }, marks);
}

/** Two objects whose clash may come from attributes that differ between our schema and the user's provider. */
function isSnapshotClash(whenTrue: Value, whenFalse: Value): boolean {
  return (whenTrue.deep & whenFalse.deep & SNAPSHOT) !== 0 && typeOf(whenTrue).kind === typeOf(whenFalse).kind;
}

/** What is known of a choice that is made only at apply. */
function eitherArm(evaluation: Evaluation, type: Type, whenTrue: Value, whenFalse: Value): Value {
  if (!evaluation.release.refinements) return makeUnknown(type);
  if (whenTrue.kind === 'null' && whenFalse.kind === 'null') return makeNull(type);
  const [trueType, falseType] = [typeOf(whenTrue), typeOf(whenFalse)];
  const isBounded = sameType(trueType, falseType) && (trueType === NUMBER || isCollection(trueType));
  // Bounds that we can't see could settle a later comparison.
  if (isBounded && (whenTrue.kind === 'opaque' || whenFalse.kind === 'opaque')) {
    const other = whenTrue.kind === 'opaque' ? whenFalse : whenTrue;
    if (!isUnseen(other) || other.kind === 'opaque') return makeOpaque(type);
  }
  const notNull = isNeverNull(whenTrue) && isNeverNull(whenFalse);
  if (!isBounded || whenTrue.kind === 'null' || whenFalse.kind === 'null') return refine(type, { notNull });
  const [first, second] = [boundsOf(whenTrue), boundsOf(whenFalse)];
  const [min, max] = [Math.min(first.min, second.min), Math.max(first.max, second.max)];
  return refine(type, {
    notNull,
    min: Number.isFinite(min) ? min : undefined,
    max: Number.isFinite(max) ? max : undefined,
  });
}
