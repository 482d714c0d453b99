import type { Conditional, Expression } from '../syntax/tree.js';
import { unify } from '../values/compatibility.js';
import { convert, isMismatch } from '../values/convert.js';
import { keepingEmpty } from '../values/emptiness.js';
import { makeNull, makeOpaque, makeUnknown, typeOf, withOrigin } from '../values/make.js';
import { ENGINE_MARKS, type Marks, ourMarks, SNAPSHOT } from '../values/marks.js';
import { planNames } from '../values/plan-names.js';
import { boundsOf, isNeverNull, isPartlyOpaque as hidesRefinements, refine } from '../values/refinement.js';
import { ANY, BOOL, isCollection, maybeSameType, NUMBER, OPAQUE, sameType, type Type } from '../values/types.js';
import type { Value } from '../values/value.js';
import { type Bindings, type Evaluation, fail, raise, trial, type Trial, usable } from './evaluation.js';

const isBareNull = (value: Value): boolean => value.kind === 'null' && !(value.marks & ENGINE_MARKS);

/** The type that both arms take. `any` leaves the chosen arm as it is; undefined is a clash. */
function resultType(whenTrue: Value, whenFalse: Value): Type | undefined {
  const trueType = typeOf(whenTrue);
  const falseType = typeOf(whenFalse);
  if (trueType === falseType) return trueType;
  if (trueType === ANY) return isBareNull(whenTrue) ? falseType : ANY;
  if (falseType === ANY) return isBareNull(whenFalse) ? trueType : ANY;
  return unify([trueType, falseType]);
}

/** What is odd in an arm that is passed over does not matter. */
function evaluateArm(
  evaluation: Evaluation,
  arm: Expression,
  bindings: Bindings | undefined,
  isPassedOver: boolean,
): Trial {
  const { observations } = evaluation;
  const observed = observations.length;
  const result = trial(evaluation, arm, bindings);
  if (isPassedOver && observations.length > observed) observations.length = observed;
  return result;
}

export function evaluateConditional(evaluation: Evaluation, at: Conditional, bindings: Bindings | undefined): Value {
  const { observations, release } = evaluation;
  const given = evaluation.evaluate(at.condition, bindings);
  const condition = given.kind === 'unknown' ? given : usable(evaluation, given, BOOL, 'condition', at.condition, at);
  const choice = condition?.kind === 'bool' ? condition.data : undefined;
  const trueArm = evaluateArm(evaluation, at.whenTrue, bindings, choice === false);
  const falseArm = evaluateArm(evaluation, at.whenFalse, bindings, choice === true);
  const whenTrue = trueArm.value;
  const whenFalse = falseArm.value;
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
    // The types that we can't see may clash.
    if (type.hasOpaque) evaluation.doubts++;
    result = eitherArm(evaluation, type, whenTrue, whenFalse);
    marks = release.unknownConditionalKeepsMarks ? all : ourMarks(all);
  } else if (condition.kind === 'opaque') {
    if (trueArm.faults.length + falseArm.faults.length > 0) evaluation.doubts++;
    const isUnknown = ({ value, faults }: Trial): boolean =>
      value.kind === 'unknown' && !value.data && faults.length === 0;
    // Beside an untyped arm, the other keeps its own type if it is chosen.
    const mayBeTyped = type === ANY && whenTrue.type !== whenFalse.type;
    result =
      isUnknown(trueArm) && isUnknown(falseArm)
        ? makeUnknown(mayBeTyped ? OPAQUE : type)
        : keepingEmpty(makeOpaque(type), [whenTrue, whenFalse]);
    const sureMarks = ({ value, doubts }: Trial): Marks => (doubts > 0 ? 0 : value.marks);
    const joined = release.conditionalJoinsMarks ? given.marks | sureMarks(trueArm) | sureMarks(falseArm) : 0;
    const certain = joined | (whenTrue.marks & whenFalse.marks);
    marks = ourMarks(all) | (certain & ENGINE_MARKS) | ((whenTrue.deep | whenFalse.deep) & SNAPSHOT);
  } else {
    const chosen = choice ? trueArm : falseArm;
    const other = choice ? falseArm : trueArm;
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
    return withOrigin(
      keepingEmpty(converted, [chosen.value]),
      { kind: 'conditional', at, inputs },
      joined | ourMarks(given.marks) | planNames(converted, [other.value]),
    );
  }
  return withOrigin(
    result,
    { kind: 'conditional', at, inputs: [given, whenTrue, whenFalse] },
    marks | planNames(result, [whenTrue, whenFalse]),
  );
}

/** Two objects whose clash may come from attributes that differ between our schema and the user's provider. */
function isSnapshotClash(whenTrue: Value, whenFalse: Value): boolean {
  return (whenTrue.deep & whenFalse.deep & SNAPSHOT) !== 0 && typeOf(whenTrue).kind === typeOf(whenFalse).kind;
}

/** What is known of a choice that is made only at apply. */
function eitherArm(evaluation: Evaluation, type: Type, whenTrue: Value, whenFalse: Value): Value {
  if (!evaluation.release.refinements) return makeUnknown(type);
  if (whenTrue.kind === 'null' && whenFalse.kind === 'null') return makeNull(type);
  const arms = [whenTrue, whenFalse];
  const trueType = typeOf(whenTrue);
  const falseType = typeOf(whenFalse);
  const isBounded = maybeSameType(trueType, falseType) && [trueType, falseType].every(mayHaveBounds);
  const isPartlyOpaque = arms.some((arm) => arm.kind === 'opaque' || typeOf(arm).hasOpaque || hidesRefinements(arm));
  // Two nulls, or two equal numbers or lengths, would give a known result.
  const mayBeNulls = arms.every((arm) => arm.kind === 'opaque' || arm.kind === 'null');
  const mayBeEqual = isBounded && arms.every((arm) => arm.kind !== 'unknown' || Number.isFinite(arm.data?.max));
  if (isPartlyOpaque && (mayBeNulls || mayBeEqual)) return makeOpaque(type);
  const notNull = arms.every(isNeverNull);
  if (!isBounded || isPartlyOpaque || arms.some((arm) => arm.kind === 'null'))
    return refine(type, { notNull, isPartlyOpaque });
  const first = boundsOf(whenTrue);
  const second = boundsOf(whenFalse);
  return refine(type, { notNull, min: Math.min(first.min, second.min), max: Math.max(first.max, second.max) });
}

const mayHaveBounds = (type: Type): boolean => type === NUMBER || isCollection(type) || type.kind === 'opaque';
