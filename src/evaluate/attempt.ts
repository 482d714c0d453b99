/** `try` and `can`, which take their arguments unevaluated. */
import { perObject } from '../common/collections.js';
import type { Call, Expression } from '../syntax/tree.js';
import { holdsUnknown, makeBool, makeOpaque, makeUnknown, typeOf, withOrigin } from '../values/make.js';
import { ENGINE_MARKS, ourMarks, SNAPSHOT } from '../values/marks.js';
import { sharedType } from '../values/shared-type.js';
import { ANY, BOOL, OPAQUE, STRING } from '../values/types.js';
import { isMapping, isUnseen, type Value } from '../values/value.js';
import { type Bindings, type Evaluation, fail, trial, type Trial } from './evaluation.js';
import type { Fault } from './faults.js';
import { collectTraversals } from './traversals.js';

const referencesOf = perObject((argument: Expression): Expression[] =>
  collectTraversals(argument, [], []).map(({ root, steps }) => steps.at(-1) ?? root),
);

/** Older releases give up on an argument as soon as anything that it refers to holds an unknown. */
function unknownReference(
  evaluation: Evaluation,
  argument: Expression,
  bindings: Bindings | undefined,
): Trial | undefined {
  for (const expression of referencesOf(argument)) {
    const reference = trial(evaluation, expression, bindings);
    if (reference.faults.length === 0 && holdsUnknown(reference.value)) return reference;
  }
  return undefined;
}

/** Most attempts fail on data that lacks a key, which is what they are for. */
function mayBeByType(fault: Fault): boolean {
  if (fault.kind === 'call') return fault.expression.name === 'element';
  return fault.kind === 'set-index' || (fault.kind === 'missing-key' && fault.collection.type?.kind === 'object');
}

/** One argument's outcome. */
interface Attempt extends Trial {
  /** The value whose unknown part makes the whole call unknown. */
  readonly hidden: Value | undefined;
}

const hiding = ({ value, faults, doubts }: Trial, hidden: Value | undefined): Attempt => ({
  value,
  faults,
  doubts,
  hidden,
});

function attempt(evaluation: Evaluation, call: Call, argument: Expression, bindings: Bindings | undefined): Attempt {
  const outcome = trial(evaluation, argument, bindings);
  const cause = outcome.faults[0];
  if (cause && argument === call.args[0] && (evaluation.pass === 'validate' || mayBeByType(cause))) {
    evaluation.observations.push({ kind: 'failed-attempt', at: argument, call, cause });
  }
  const partlyUnknown = !cause && holdsUnknown(outcome.value) ? outcome.value : undefined;
  if (evaluation.release.tryJudgesResult) return hiding(outcome, partlyUnknown);
  const reference = unknownReference(evaluation, argument, bindings);
  return reference ? hiding(reference, partlyUnknown ?? reference.value) : hiding(outcome, undefined);
}

function hide(call: Call, argument: Expression, hidden: Value): Value {
  const unknown = makeUnknown(call.name.endsWith('can') ? BOOL : ANY);
  return withOrigin(unknown, { kind: 'hidden', at: call, argument, inputs: [hidden] }, ourMarks(hidden.deep));
}

export function evaluateCan(evaluation: Evaluation, call: Call, bindings: Bindings | undefined): Value {
  const { value, faults, doubts, hidden } = attempt(evaluation, call, call.args[0]!, bindings);
  if (faults.length === 0 && doubts > 0) return makeOpaque(BOOL);
  if (hidden) return hide(call, call.args[0]!, hidden);
  return withOrigin(makeBool(faults.length === 0), { kind: 'call', at: call, inputs: [value] }, ourMarks(value.marks));
}

export function evaluateTry(evaluation: Evaluation, call: Call, bindings: Bindings | undefined): Value {
  const causes: Fault[] = [];
  /** The results that it may give, since we can't see whether their arguments fail. */
  const possible: Value[] = [];
  for (const argument of call.args) {
    const { value, faults, doubts, hidden } = attempt(evaluation, call, argument, bindings);
    if (faults.length > 0) {
      causes.push(faults[0]!);
      continue;
    }
    const result = hidden ? hide(call, argument, hidden) : value;
    // A map, a string and a third choice may have been meant for `lookup`.
    if (call.args.length === 3 && argument === call.args[0] && doubts === 0 && (isMapping(value) || isUnseen(value))) {
      const second =
        isMapping(value) || call.args[1]!.kind === 'string' ? trial(evaluation, call.args[1]!, bindings) : undefined;
      if (second?.value.type === STRING)
        evaluation.observations.push({ kind: 'watched-call', at: call, args: [value] });
    }
    if (doubts === 0 && possible.length === 0) return result;
    possible.push(result);
    if (doubts === 0) return oneOf(call, possible);
  }
  if (possible.length === 0) return fail(evaluation, { kind: 'try-exhausted', at: call, expression: call, causes });
  evaluation.doubts++;
  return oneOf(call, possible);
}

function oneOf(call: Call, possible: readonly Value[]): Value {
  if (possible.every((value) => value.kind === 'unknown')) return possible[0]!;
  const certain = possible.reduce((marks, value) => marks & value.marks, ENGINE_MARKS);
  const any = possible.reduce((marks, value) => marks | value.deep, 0);
  // A fallback is rarely of the first choice's type, and a large one is costly to compare.
  const type = possible.every((value) => value.type) ? sharedType(possible.map(typeOf)) : OPAQUE;
  return withOrigin(
    makeOpaque(type),
    { kind: 'call', at: call, inputs: possible },
    certain | ourMarks(any) | (any & SNAPSHOT),
  );
}
