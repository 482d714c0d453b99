/** What the evaluation of one definition carries from expression to expression. */
import type { Release } from '../releases/release.js';
import type { Expression } from '../syntax/tree.js';
import { convert, isMismatch } from '../values/convert.js';
import { makeUnknown, typeOf, withOrigin } from '../values/make.js';
import { type Marks, ourMarks, SNAPSHOT } from '../values/marks.js';
import { ANY, type Type } from '../values/types.js';
import type { Value } from '../values/value.js';
import type { Fault, Observation, Use } from './faults.js';
import type { CallContext, ConfigurationFiles } from './functions/context.js';

/** Names that an enclosing `for`, splat or block gives, innermost first. */
export interface Bindings {
  readonly name: string;
  readonly value: Value;
  readonly outer: Bindings | undefined;
}

export function boundValue(bindings: Bindings | undefined, name: string): Value | undefined {
  for (let binding = bindings; binding; binding = binding.outer) if (binding.name === name) return binding.value;
  return undefined;
}

/** What a module's names stand for. */
export interface Scope {
  readonly files: ConfigurationFiles;
  /** `var`, `local`, `path`, `module`, `aws_vpc` or `data.aws_ami`, and the name after it. Undefined if undeclared. */
  resolve(prefix: string, name: string): Value | undefined;
  /** A module call with only this output worked out, since the others may depend on the expression that asks. */
  resolveCall(name: string, output: string): Value | undefined;
}

/** What all the evaluations of one pass share. */
export interface Pass {
  readonly release: Release;
  readonly name: 'validate' | 'plan';
  /** The work done so far. */
  readonly steps: number;
  /** Counts work against the step limit, and throws past it. */
  spend(steps: number): void;
  /** Told of each function that gave an opaque value because we don't have it. */
  missFunction(name: string): void;
}

export interface Evaluation extends CallContext {
  readonly shared: Pass;
  readonly faults: Fault[];
  readonly observations: Observation[];
  /** Counts the steps that could have failed on something that we can't see. */
  doubts: number;
  /** Told of the value of each whole argument. */
  onSetting?: (value: Value) => void;
  evaluate(expression: Expression, bindings: Bindings | undefined): Value;
}

export function evaluateAll(
  evaluation: Evaluation,
  parts: readonly Expression[],
  bindings: Bindings | undefined,
): Value[] {
  const values = new Array<Value>(parts.length);
  for (let index = 0; index < parts.length; index++) values[index] = evaluation.evaluate(parts[index]!, bindings);
  return values;
}

/** As in Terraform, what failed goes on as an unknown value, which raises nothing further. */
export function fail(evaluation: Evaluation, fault: Fault, type: Type = ANY): Value {
  evaluation.faults.push(fault);
  return makeUnknown(type);
}

/** A result, with the step that made it from these inputs. */
export function derived(value: Value, at: Expression, inputs: readonly Value[], marks: Marks = 0): Value {
  return withOrigin(value, { kind: 'expression', at, inputs }, marks);
}

/** What an unknown result keeps of these marks. */
export function marksOfUnknown({ release }: Evaluation, marks: Marks): Marks {
  return release.unknownsKeepMarks ? marks : ourMarks(marks) | (marks & SNAPSHOT);
}

/** The value as the primitive that its use needs; undefined, with a fault, if it is null or does not convert. */
export function usable(
  evaluation: Evaluation,
  value: Value,
  wanted: Type,
  use: Use,
  at: Expression,
  parent: Expression,
): Value | undefined {
  if (value.kind === 'opaque') evaluation.doubts++;
  if (value.kind !== 'null') {
    const converted = typeOf(value) === wanted ? value : convert(value, wanted);
    if (!isMismatch(converted)) return converted;
  }
  evaluation.faults.push({ kind: 'unusable', use, at, parent, value, wanted });
  return undefined;
}

/** An evaluation whose faults the caller may raise or drop. */
export interface Trial {
  readonly value: Value;
  readonly faults: readonly Fault[];
  readonly doubts: number;
}

const NO_FAULTS: readonly Fault[] = [];

export function trial(evaluation: Evaluation, expression: Expression, bindings: Bindings | undefined): Trial {
  const { doubts, faults } = evaluation;
  const before = faults.length;
  const value = evaluation.evaluate(expression, bindings);
  const added = evaluation.doubts - doubts;
  evaluation.doubts = doubts;
  return { value, faults: faults.length > before ? faults.splice(before) : NO_FAULTS, doubts: added };
}

export function raise(evaluation: Evaluation, { faults, doubts }: Trial): void {
  if (faults.length > 0) for (const fault of faults) evaluation.faults.push(fault);
  evaluation.doubts += doubts;
}
