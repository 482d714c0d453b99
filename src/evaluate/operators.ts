import type { Binary, Unary } from '../syntax/tree.js';
import { convert, isMismatch } from '../values/convert.js';
import { equals, equalsUnrefined, type Verdict } from '../values/equality.js';
import { deepMarks, makeBool, makeNumber, makeOpaque, makeUnknown, typeOf } from '../values/make.js';
import { FROM_PLAN, ourMarks, SNAPSHOT } from '../values/marks.js';
import { type Arithmetic, calculate, compareNums, magnitude } from '../values/number.js';
import { boundsOf, isPartlyOpaque } from '../values/refinement.js';
import { BOOL, isUndecided, maybeSameType, NUMBER, type Type } from '../values/types.js';
import { isMapping, type Value } from '../values/value.js';
import {
  type Bindings,
  derived,
  type Evaluation,
  fail,
  marksOfUnknown,
  raise,
  trial,
  type Trial,
  usable,
} from './evaluation.js';

/** Arithmetic on 154 digits is this much slower than a step. */
const DECIMAL_STEPS = 60;
const NOT_NULL = { notNull: true };

/** An operator's result is never null. */
function unknownResult(evaluation: Evaluation, type: Type): Value {
  return makeUnknown(type, undefined, evaluation.release.refinements ? NOT_NULL : undefined);
}

function fromVerdict(evaluation: Evaluation, verdict: Verdict): Value {
  if (verdict === 'opaque') return makeOpaque(BOOL);
  return verdict === 'unknown' ? unknownResult(evaluation, BOOL) : makeBool(verdict);
}

export function evaluateUnary(evaluation: Evaluation, unary: Unary, bindings: Bindings | undefined): Value {
  const type = unary.operator === '!' ? BOOL : NUMBER;
  const before = evaluation.faults.length;
  const operand = usable(
    evaluation,
    evaluation.evaluate(unary.operand, bindings),
    type,
    'operand',
    unary.operand,
    unary,
  );
  if (!operand || evaluation.faults.length > before) return makeUnknown(type);
  let result = operand.kind === 'opaque' ? operand : unknownResult(evaluation, type);
  if (operand.kind === 'bool') result = makeBool(!operand.data);
  if (operand.kind === 'number') result = makeNumber(calculate('-', 0, operand.data)!);
  return derived(result, unary, [operand], operand.kind === 'unknown' ? ourMarks(operand.marks) : operand.marks);
}

export function evaluateBinary(evaluation: Evaluation, binary: Binary, bindings: Bindings | undefined): Value {
  const { operator } = binary;
  if (operator === '&&' || operator === '||') return evaluateLogic(evaluation, binary, bindings);
  const before = evaluation.faults.length;
  const operands = [evaluation.evaluate(binary.left, bindings), evaluation.evaluate(binary.right, bindings)] as const;
  const marks = (deepMarks(operands[0]) | deepMarks(operands[1])) & ~SNAPSHOT;
  if (operator === '==' || operator === '!=') {
    if (evaluation.faults.length > before) return makeUnknown(BOOL);
    return derived(compareForEquality(evaluation, binary, operands[0], operands[1]), binary, operands, marks);
  }
  const isOrdering = operator[0] === '<' || operator[0] === '>';
  const left = usable(evaluation, operands[0], NUMBER, 'operand', binary.left, binary);
  const right = usable(evaluation, operands[1], NUMBER, 'operand', binary.right, binary);
  if (!left || !right || evaluation.faults.length > before) return makeUnknown(isOrdering ? BOOL : NUMBER);
  const result = isOrdering
    ? fromVerdict(
        evaluation,
        operator[0] === '<' ? isBelow(left, right, operator === '<=') : isBelow(right, left, operator === '>='),
      )
    : doArithmetic(evaluation, binary, left, right);
  const isCutShort =
    (left.kind === 'unknown' || right.kind === 'unknown') && !(isOrdering && evaluation.release.refinements);
  return derived(result, binary, operands, isCutShort ? marksOfUnknown(evaluation, marks) : marks);
}

/** A plan's JSON does not say whether a value with no schema is an object or a map. */
const mayBeMap = (value: Value, other: Value): boolean =>
  value.kind === 'object' && (value.deep & FROM_PLAN) !== 0 && isMapping(other);

function compareForEquality(evaluation: Evaluation, at: Binary, left: Value, right: Value): Value {
  evaluation.spend(Math.min(left.size, right.size));
  if (mayBeMap(left, right) || mayBeMap(right, left)) return fromVerdict(evaluation, 'opaque');
  const verdict = evaluation.release.refinements ? equals(left, right) : equalsUnrefined(left, right);
  if (verdict !== true && left.kind !== 'null' && right.kind !== 'null') {
    const leftType = typeOf(left);
    const rightType = typeOf(right);
    if (!isUndecided(leftType) && !isUndecided(rightType) && !maybeSameType(leftType, rightType)) {
      evaluation.observations.push({ kind: 'mixed-comparison', at, left, right });
    }
  }
  return fromVerdict(evaluation, typeof verdict === 'boolean' ? verdict === (at.operator === '==') : verdict);
}

function isBelow(low: Value, high: Value, orEqual: boolean): Verdict {
  if (low.kind === 'number' && high.kind === 'number') return compareNums(low.data, high.data) < (orEqual ? 1 : 0);
  if (low.kind === 'opaque' || high.kind === 'opaque') {
    const other = low.kind === 'opaque' ? high : low;
    const { min, max } = boundsOf(other);
    return other.kind === 'unknown' && min === -Infinity && max === Infinity ? 'unknown' : 'opaque';
  }
  const lower = boundsOf(low);
  const upper = boundsOf(high);
  if (lower.max < upper.min) return true;
  if (lower.min > upper.max) return false;
  return isPartlyOpaque(low) || isPartlyOpaque(high) ? 'opaque' : 'unknown';
}

function doArithmetic(evaluation: Evaluation, binary: Binary, left: Value, right: Value): Value {
  if (left.kind === 'unknown' || right.kind === 'unknown') return unknownResult(evaluation, NUMBER);
  if (left.kind !== 'number' || right.kind !== 'number') return makeOpaque(NUMBER);
  if (typeof left.data !== 'number' || typeof right.data !== 'number' || binary.operator === '/') {
    evaluation.spend(DECIMAL_STEPS + 4 * (magnitude(left.data) + magnitude(right.data)));
  }
  const result = calculate(binary.operator as Arithmetic, left.data, right.data);
  if (result !== undefined) return makeNumber(result);
  return fail(evaluation, { kind: 'not-a-number', at: binary, expression: binary, operands: [left, right] }, NUMBER);
}

function evaluateLogic(evaluation: Evaluation, binary: Binary, bindings: Bindings | undefined): Value {
  const sides = [trial(evaluation, binary.left, bindings), trial(evaluation, binary.right, bindings)] as const;
  const left = convert(sides[0].value, BOOL);
  const right = convert(sides[1].value, BOOL);
  const inputs = [sides[0].value, sides[1].value];
  const marks = sides[0].value.marks | sides[1].value.marks;
  /** The value that settles the result alone. */
  const decisive = binary.operator === '||';
  const { shortCircuits } = evaluation.release;
  if (shortCircuits && !isMismatch(left) && !isMismatch(right)) {
    const result = shortCircuit(evaluation, decisive, left, right, sides);
    if (result) return derived(result, binary, inputs, marks);
  }
  const before = evaluation.faults.length;
  raise(evaluation, sides[0]);
  raise(evaluation, sides[1]);
  const first = usable(evaluation, sides[0].value, BOOL, 'operand', binary.left, binary);
  const second = usable(evaluation, sides[1].value, BOOL, 'operand', binary.right, binary);
  if (!first || !second || evaluation.faults.length > before) return makeUnknown(BOOL);
  let verdict: Verdict = !decisive;
  if (first.kind === 'unknown' || second.kind === 'unknown') verdict = 'unknown';
  else if (first.data === decisive || second.data === decisive) verdict = decisive;
  else if (first.kind === 'opaque' || second.kind === 'opaque') verdict = 'opaque';
  return derived(
    fromVerdict(evaluation, verdict),
    binary,
    inputs,
    verdict === 'unknown' && !shortCircuits ? ourMarks(marks) : marks,
  );
}

/** Here a null counts as false. */
const truthOf = (side: Value): boolean | undefined =>
  side.kind === 'null' ? false : side.kind === 'bool' ? side.data : undefined;

/** One side may settle the result, and hide the other's faults. Undefined if both sides count. */
function shortCircuit(
  evaluation: Evaluation,
  decisive: boolean,
  left: Value,
  right: Value,
  sides: readonly [Trial, Trial],
): Value | undefined {
  const truths = [truthOf(left), truthOf(right)];
  const settling = truths.indexOf(decisive);
  if (settling >= 0) {
    raise(evaluation, sides[settling]!);
    return makeBool(decisive);
  }
  if (left.kind === 'opaque' || right.kind === 'opaque') {
    evaluation.doubts++;
    return makeOpaque(BOOL);
  }
  const waiting = truths.indexOf(undefined);
  if (waiting < 0 || sides[0].faults.length > 0) return undefined;
  raise(evaluation, sides[waiting]!);
  return unknownResult(evaluation, BOOL);
}
