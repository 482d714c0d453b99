/** Input variables: what they declare, and how a given value becomes theirs. */
import { append } from '../common/collections.js';
import { type Constraint, readConstraint } from '../evaluate/constraint.js';
import { withDefaults } from '../evaluate/defaults.js';
import type { Evaluation, Pass, Scope } from '../evaluate/evaluation.js';
import { Evaluator } from '../evaluate/evaluator.js';
import type { Fault, Observation } from '../evaluate/faults.js';
import type { Release } from '../releases/release.js';
import type { Attribute, Block, Expression } from '../syntax/tree.js';
import { convert, isMismatch } from '../values/convert.js';
import { makeOpaque, makeUnknown, withOrigin } from '../values/make.js';
import { EPHEMERAL, type Marks, SENSITIVE } from '../values/marks.js';
import { ANY, listOf, mapOf, OPAQUE, STRING, type Type, withoutOptional } from '../values/types.js';
import type { Value } from '../values/value.js';
import type { Variable } from '../workspace/model.js';
import { Settled } from './conditions.js';
import type { DefinitionOf } from './definitions.js';
import { NO_FILES } from './files.js';
import type { Evaluated, Frame } from './frame.js';
import { evaluateMuted } from './settings.js';

export interface Declaration extends Constraint {
  /** The default, converted. */
  readonly fallback: Value | undefined;
  readonly faults: readonly Fault[];
  readonly observations: readonly Observation[];
  readonly of: Variable;
  readonly release: Release;
}

const NO_NAMES: Scope = { files: NO_FILES, resolve: () => undefined, resolveCall: () => undefined };
const SHORTHANDS = new Map<string, Type>([
  ['list', listOf(ANY)],
  ['map', mapOf(ANY)],
]);

function readType(evaluation: Evaluation, variable: Variable): Constraint {
  const attribute = variable.type;
  if (!attribute) return { type: ANY };
  const { value } = attribute;
  if (value.kind === 'string') {
    evaluation.faults.push({ kind: 'quoted-type', at: value, attribute, variable: variable.block });
    return { type: value.value === 'string' ? STRING : (SHORTHANDS.get(value.value) ?? OPAQUE) };
  }
  const shorthand = value.kind === 'name' ? SHORTHANDS.get(value.name) : undefined;
  return shorthand ? { type: shorthand } : readConstraint(evaluation, value);
}

/** By block, so that a rewritten module keeps those of its other files. */
const declarations = new WeakMap<Block, Declaration[]>();

export function declarationOf(pass: Pass, variable: Variable): Declaration {
  const known = declarations.get(variable.block);
  for (let index = 0; known && index < known.length; index++) {
    const { release, of } = known[index]!;
    // An override file can change a variable and leave its block as it was.
    if (release === pass.release && of.type === variable.type && of.default === variable.default) return known[index]!;
  }
  const declaration = readDeclaration(pass, variable);
  append(declarations, variable.block, declaration);
  return declaration;
}

function readDeclaration(pass: Pass, variable: Variable): Declaration {
  const evaluation = new Evaluator(pass, NO_NAMES);
  const constraint = readType(evaluation, variable);
  const at = variable.default;
  const given = at && evaluateMuted(evaluation, at.value, undefined);
  const fallback =
    at &&
    given &&
    conform(evaluation, variable, constraint, at, withOrigin(given, { kind: 'default', at, inputs: [given] }));
  const { faults, observations, release } = evaluation;
  return {
    type: constraint.type,
    defaults: constraint.defaults,
    fallback,
    faults,
    observations,
    of: variable,
    release,
  };
}

const marksOf = (variable: Variable): Marks =>
  (variable.sensitive ? SENSITIVE : 0) | (variable.ephemeral ? EPHEMERAL : 0);

function conform(
  evaluation: Evaluation,
  variable: Variable,
  { type, defaults }: Constraint,
  attribute: Attribute,
  value: Value,
): Value {
  const declaration = variable.block;
  evaluation.spend(value.size >> 2);
  if (value.type === type && !defaults) return value;
  const converted = convert(withDefaults(value, defaults), type, {
    at: variable.type ?? declaration,
    onDrop: (name, from, to) =>
      evaluation.observations.push({ kind: 'dropped-attribute', at: attribute, name, from, to, declaration }),
  });
  if (!isMismatch(converted)) return converted;
  const marked = withOrigin(value, value.origin, marksOf(variable));
  evaluation.faults.push({
    kind: 'input',
    at: attribute.value,
    attribute,
    declaration,
    value: marked,
    wanted: type,
    mismatch: converted,
  });
  return makeOpaque(type);
}

/** A value that `attribute` gives to a variable, as the variable holds it. */
export function receive(evaluation: Evaluation, variable: Variable, attribute: Attribute, given: Value): Value {
  const declaration = declarationOf(evaluation.shared, variable);
  const { type, fallback } = declaration;
  if (given.kind === 'null' && !variable.nullable) {
    if (fallback) return fallback;
    evaluation.faults.push({
      kind: 'input',
      at: attribute.value,
      attribute,
      declaration: variable.block,
      value: given,
      wanted: type,
      mismatch: undefined,
    });
    return makeOpaque(type);
  }
  return conform(evaluation, variable, declaration, attribute, given);
}

export function evaluateVariable(frame: Frame, definition: DefinitionOf<'variable'>): Evaluated {
  const variable = definition.source;
  const at = variable.block;
  const { type, faults, observations } = declarationOf(frame.run, variable);
  let value: Value;
  if (frame.run.name === 'validate') {
    if (faults.length + observations.length > 0) {
      frame.within(definition, undefined, (evaluation) => {
        evaluation.faults.push(...faults);
        evaluation.observations.push(...observations);
      });
    }
    value = withOrigin(makeUnknown(withoutOptional(type)), { kind: 'placeholder', at, inputs: [] }, marksOf(variable));
  } else {
    const given = frame.caller ? fromCaller(frame, variable) : fromEnvironment(frame, definition);
    value = withOrigin(
      given ?? makeOpaque(type),
      { kind: 'variable', at, inputs: given ? [given] : [] },
      marksOf(variable),
    );
  }
  return new Settled(value, frame, definition, variable.validations);
}

function remember({ run }: Frame, variable: Variable, given: Value): void {
  if (declarationOf(run, variable).type.hasAny) append(run.received, variable, given);
}

function fromCaller(frame: Frame, variable: Variable): Value | undefined {
  const { frame: parent, definition, bindings, standIn } = frame.caller!;
  const at = definition.source.arguments.get(variable.name);
  if (!at) return declarationOf(frame.run, variable).fallback;
  return parent.within(definition, standIn, (evaluation) => {
    const given = evaluateMuted(evaluation, at.value, bindings);
    remember(frame, variable, given);
    return receive(evaluation, variable, at, withOrigin(given, { kind: 'argument', at, inputs: [given] }));
  });
}

function fromEnvironment(frame: Frame, definition: DefinitionOf<'variable'>): Value | undefined {
  const { run } = frame;
  const variable = definition.source;
  const { environment } = run.inputs;
  const declaration = declarationOf(run, variable);
  const made = run.inputs.arguments?.get(variable.name) ?? run.inputs.plan?.variables.get(variable.name);
  if (made) {
    const converted = convert(withDefaults(made, declaration.defaults), declaration.type, {
      at: variable.type ?? variable.block,
    });
    if (!isMismatch(converted)) return converted;
    run.isRejected = true;
    return undefined;
  }
  const at = environment.values.get(variable.name);
  if (at) {
    return frame.within(definition, undefined, (evaluation) => {
      const given = evaluateLiteral(run, at.value);
      remember(frame, variable, given);
      return receive(evaluation, variable, at, withOrigin(given, { kind: 'assignment', at, inputs: [given] }));
    });
  }
  if (declaration.fallback && !environment.opaqueInputs && !environment.opaqueVariables?.has(variable.name))
    return declaration.fallback;
  run.miss('variable', variable.name);
  return undefined;
}

/** An expression that may name nothing, as in a var file. */
export const evaluateLiteral = (pass: Pass, expression: Expression): Value =>
  evaluateMuted(new Evaluator(pass, NO_NAMES), expression, undefined);
