import type { Call, Expression } from '../syntax/tree.js';
import { convert, isMismatch } from '../values/convert.js';
import { isSurelyEmpty, keepingEmpty } from '../values/emptiness.js';
import {
  holdsOpaque,
  makeNumber,
  makeOpaque,
  makeUnknown,
  typeOf,
  withMarks,
  withOrigin,
  withoutDeepMarks,
} from '../values/make.js';
import { ENGINE_MARKS, ourMarks } from '../values/marks.js';
import { withoutOptional } from '../values/types.js';
import { isSequence, type Value } from '../values/value.js';
import { partOf } from './access.js';
import { evaluateCan, evaluateTry } from './attempt.js';
import { readConstraint } from './constraint.js';
import { withDefaults } from './defaults.js';
import { type Bindings, evaluateAll, type Evaluation, fail } from './evaluation.js';
import type { CallFailure } from './faults.js';
import { callFunction, isFailure } from './functions/index.js';

/** Calls whose arguments a rule looks at, even when they succeed. */
const WATCHED = new Set(['contains', 'jsonencode', 'yamlencode', 'zipmap', 'element']);

/** Calls that fail if the types of members have nothing in common. */
const UNIFYING = new Set(['tolist', 'toset', 'tomap', 'coalesce', 'chunklist', 'setproduct', 'setunion']);

const KEEPS_EMPTY = new Set('toset tolist tomap flatten concat merge keys values distinct compact sort'.split(' '));

export function evaluateCall(evaluation: Evaluation, call: Call, bindings: Bindings | undefined): Value {
  const name = call.name.startsWith('core::') ? call.name.slice('core::'.length) : call.name;
  if (evaluation.release.missingFunctions.has(name))
    return fail(evaluation, { kind: 'missing-function', at: call, expression: call });
  if (name === 'try' || name === 'can' || name === 'convert') return callLazily(evaluation, name, call, bindings);

  const before = evaluation.faults.length;
  const args = evaluateAll(evaluation, call.args, bindings);
  if (evaluation.faults.length > before) return makeUnknown();
  if (call.expands) {
    const last = args.pop()!;
    if (!isSequence(last)) return expandUnseen(evaluation, call, last);

    for (const item of last.data) args.push(partOf(item, last, call.args.at(-1)!));
  }

  const result = callFunction(name, args, evaluation);
  if (!result) return callMissing(evaluation, call, args);
  if (isFailure(result)) return refuse(evaluation, call, args, result);
  if (result.kind === 'opaque' && (name === 'length' || KEEPS_EMPTY.has(name)) && args.every(isSurelyEmpty)) {
    const empty = name === 'length' ? makeNumber(0) : keepingEmpty(result, args);
    return withOrigin(empty, { kind: 'call', at: call, inputs: args }, result.marks);
  }
  const mayClash = UNIFYING.has(name) && args.some(hasUnseenTypes);
  if (mayClash || result.kind === 'opaque' || args.some(isOpaque)) evaluation.doubts++;
  if (WATCHED.has(name) || (name === 'lookup' && missesAttribute(args)))
    evaluation.observations.push({ kind: 'watched-call', at: call, args });
  // A function that hands back a part of an argument keeps that part's own history.
  if (result.origin && !args.includes(result) && (name === 'lookup' || name === 'element' || name === 'one')) {
    return partOf(result, args[0]!, call, 0);
  }
  return withOrigin(result, { kind: 'call', at: call, inputs: args });
}

const isOpaque = (value: Value): boolean => value.kind === 'opaque';
const hasUnseenTypes = (value: Value): boolean => holdsOpaque(value) && typeOf(value).hasOpaque;

function missesAttribute([source, key]: readonly Value[]): boolean {
  return source?.type?.kind === 'object' && key?.kind === 'string' && !source.type.attributes.has(key.data);
}

function refuse(evaluation: Evaluation, call: Call, args: readonly Value[], failure: CallFailure): Value {
  const at: Expression =
    failure.argument === undefined ? call : (call.args[failure.argument] ?? call.args.at(-1) ?? call);
  return fail(evaluation, { kind: 'call', at, expression: call, args, failure });
}

function opaqueResult(evaluation: Evaluation, call: Call, inputs: readonly Value[]): Value {
  evaluation.doubts++;
  const marks = inputs.reduce((all, input) => all | input.deep, 0);
  return withOrigin(makeOpaque(), { kind: 'call', at: call, inputs }, ourMarks(marks));
}

function callMissing(evaluation: Evaluation, call: Call, args: readonly Value[]): Value {
  const isProviders = call.name.includes('::');
  if (isProviders ? !evaluation.release.providerFunctions : evaluation.release.modelledWhole) {
    evaluation.faults.push({ kind: 'missing-function', at: call, expression: call });
  }
  evaluation.shared.missFunction(call.name);
  return opaqueResult(evaluation, call, args);
}

function expandUnseen(evaluation: Evaluation, call: Call, value: Value): Value {
  const { kind } = typeOf(value);
  const mayExpand =
    kind === 'any' ? evaluation.release.expandsUndecidedType : ['opaque', 'list', 'set', 'tuple'].includes(kind);
  if (value.kind === 'null' || !mayExpand) {
    return fail(evaluation, { kind: 'expansion', at: call.args.at(-1)!, expression: call, value });
  }
  if (value.kind === 'opaque') return opaqueResult(evaluation, call, [value]);
  return withOrigin(makeUnknown(), { kind: 'call', at: call, inputs: [value] }, ourMarks(value.marks));
}

function callLazily(
  evaluation: Evaluation,
  name: 'try' | 'can' | 'convert',
  call: Call,
  bindings: Bindings | undefined,
): Value {
  if (call.expands) return opaqueResult(evaluation, call, []);
  const count = call.args.length;
  if (name === 'try' ? count === 0 : count !== (name === 'can' ? 1 : 2)) {
    return refuse(evaluation, call, [], { reason: 'arity', detail: 'it is given the wrong number of arguments' });
  }
  if (name === 'try') return evaluateTry(evaluation, call, bindings);
  if (name === 'can') return evaluateCan(evaluation, call, bindings);

  const value = evaluation.evaluate(call.args[0]!, bindings);
  const constraint = readConstraint(evaluation, call.args[1]!);
  // As for most functions, marks at any depth move to the result, and an unknown argument is not looked at.
  const marks = value.marks | (value.deep & ENGINE_MARKS);
  if (value.kind === 'unknown') return withMarks(makeUnknown(withoutOptional(constraint.type), value.origin), marks);
  const filled = withDefaults(withoutDeepMarks(value, ENGINE_MARKS), constraint.defaults);
  const converted = convert(filled, constraint.type, { at: call });
  if (!isMismatch(converted)) return withMarks(converted, marks);
  const detail = 'the value does not convert to that type';
  return refuse(evaluation, call, [value], { reason: 'type', detail, argument: 0, mismatch: converted });
}
