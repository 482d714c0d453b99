/** Reads a type constraint. */
import type { Call, Expression } from '../syntax/tree.js';
import { convert, isMismatch } from '../values/convert.js';
import { ANY, BOOL, collectionOf, NUMBER, objectOf, OPAQUE, STRING, tupleOf, type Type } from '../values/types.js';
import type { Value } from '../values/value.js';
import type { Defaults } from './defaults.js';
import type { Evaluation } from './evaluation.js';

export interface Constraint {
  readonly type: Type;
  readonly defaults?: Defaults;
}

const KEYWORDS = new Map<string, Type>([
  ['string', STRING],
  ['number', NUMBER],
  ['bool', BOOL],
  ['any', ANY],
]);

function malformed(evaluation: Evaluation, at: Expression, message: string): Constraint {
  evaluation.faults.push({ kind: 'malformed', at, message });
  return { type: OPAQUE };
}

export function readConstraint(evaluation: Evaluation, expression: Expression): Constraint {
  if (expression.kind === 'wrapped') return readConstraint(evaluation, expression.inner);
  const keyword = expression.kind === 'name' ? KEYWORDS.get(expression.name) : undefined;
  if (keyword) return { type: keyword };
  const argument = expression.kind === 'call' && expression.args.length === 1 ? expression.args[0]! : undefined;
  if (expression.kind === 'call' && argument) {
    const { name } = expression;
    if (name === 'list' || name === 'set' || name === 'map') {
      const element = readConstraint(evaluation, argument);
      return { type: collectionOf(name, element.type), defaults: element.defaults && { element: element.defaults } };
    }
    if (name === 'tuple' && argument.kind === 'tuple') {
      const elements = argument.items.map((item) => readConstraint(evaluation, item));
      const members = new Map(
        elements.flatMap(({ defaults }, index) => (defaults ? [[index, defaults] as const] : [])),
      );
      return { type: tupleOf(elements.map(({ type }) => type)), defaults: members.size > 0 ? { members } : undefined };
    }
    if (name === 'object' && argument.kind === 'object') return readObject(evaluation, argument);
  }
  return malformed(
    evaluation,
    expression,
    'This is not a type. Write one such as `string`, `list(string)` or `object({ name = string })`.',
  );
}

const isOptional = (value: Expression): value is Call =>
  value.kind === 'call' && value.name === 'optional' && (value.args.length === 1 || value.args.length === 2);

function readObject(evaluation: Evaluation, literal: Expression & { kind: 'object' }): Constraint {
  const attributes = new Map<string, Type>();
  const optional = new Set<string>();
  const values = new Map<string, Value>();
  const members = new Map<string, Defaults>();
  for (const { key, value } of literal.items) {
    if (key.kind !== 'string') return malformed(evaluation, key, 'The attributes of an object type need plain names.');
    const { type, defaults } = readConstraint(evaluation, isOptional(value) ? value.args[0]! : value);
    attributes.set(key.value, type);
    if (defaults) members.set(key.value, defaults);
    if (!isOptional(value)) continue;
    optional.add(key.value);
    const fallback = value.args[1];
    if (!fallback) continue;
    const converted = convert(evaluation.evaluate(fallback, undefined), type);
    if (isMismatch(converted))
      return malformed(evaluation, fallback, `This default is not of the type of \`${key.value}\`.`);
    values.set(key.value, converted);
  }
  return {
    type: objectOf(attributes, optional),
    defaults: values.size + members.size > 0 ? { values, members, refines: evaluation.release.refinements } : undefined,
  };
}
