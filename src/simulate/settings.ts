import type { Bindings, Evaluation } from '../evaluate/evaluation.js';
import type { Expression } from '../syntax/tree.js';
import { makeOpaque } from '../values/make.js';
import type { Value } from '../values/value.js';

/** The value of one setting. One that fails is opaque from here on, so its fault has no echoes. */
export function evaluateMuted(evaluation: Evaluation, expression: Expression, bindings: Bindings | undefined): Value {
  const before = evaluation.faults.length;
  const value = evaluation.evaluate(expression, bindings);
  const result = evaluation.faults.length > before ? makeOpaque() : value;
  evaluation.onSetting?.(result);
  return result;
}
