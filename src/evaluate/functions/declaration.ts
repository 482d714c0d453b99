/** What a built-in function declares, and the few things that its body needs. `call.ts` does the rest. */
import type { Release } from '../../releases/release.js';
import { convert, isMismatch } from '../../values/convert.js';
import { makeList, makeOpaque, makeString, makeUnknown } from '../../values/make.js';
import { type Num, toFloat } from '../../values/number.js';
import { refine } from '../../values/refinement.js';
import { ANY, BOOL, listOf, NUMBER, STRING, type Type } from '../../values/types.js';
import type { Mapping, NumberValue, Origin, Refinement, Sequence, StringValue, Value } from '../../values/value.js';
import type { CallFailure } from '../faults.js';
import type { CallContext } from './context.js';

export type Allowed = true | ((release: Release, value: Value) => boolean);

export interface Parameter {
  /** The argument is converted to this first. */
  readonly type: Type;
  /** The kinds of type that it takes, where no one type says so. */
  readonly kinds?: readonly Type['kind'][];
  /** Terraform checks `kinds` only when it has every argument. */
  readonly checkedLate?: true;
  /** The body takes a null; otherwise the call fails. */
  readonly null?: Allowed;
  /** The body takes an unknown; otherwise the result is unknown. */
  readonly unknown?: Allowed;
  /** The body takes a value of undecided type; otherwise the result is an untyped unknown. */
  readonly untyped?: Allowed;
  /** The body takes an opaque value; otherwise the result is opaque. */
  readonly opaque?: true;
  /** An unknown or opaque part counts as if the whole argument were. */
  readonly whole?: true;
  /**
   * By default, marks at any depth move to the result. `hoisted`: Terraform's marks do, and ours stay on the members.
   * `top`: only those of the argument itself do. `own`: the body sees to them.
   */
  readonly marks?: 'hoisted' | 'top' | 'own';
}

export interface Declaration {
  readonly parameters: readonly Parameter[];
  /** Takes any further arguments. */
  readonly rest?: Parameter;
  /** The fewest and the most arguments, where `parameters` and `rest` don't say. */
  readonly arity?: readonly [fewest: number, most: number];
  /** The type of an unknown or opaque result, asked for only when the body does not run. It may refuse. */
  readonly returns: Type | ((args: readonly Value[], context: CallContext) => Type);
  /** Terraform does not promise that an unknown result is not null. */
  readonly nullable?: true;
  /** An unknown result may get a prefix or a length from the arguments. */
  readonly refines?: true;
  /** The result is a list or a tuple, whatever the arguments' types. */
  readonly ordered?: true;
  /** Where it is slower than most: the steps for a call, and for each element or 32 characters of its arguments. */
  readonly cost?: readonly [call: number, element: number];
  /** Its work does not grow with its arguments, or it counts its own steps. */
  readonly cheap?: true;
  run(args: readonly Value[], context: CallContext): Value;
}

export type Declarations = Readonly<Record<string, Declaration>>;

type EveryField<Fields> = { [Name in keyof Required<Fields>]: Fields[Name] };

function uniformParameter(given: Parameter): EveryField<Parameter> {
  const { type, kinds, checkedLate, unknown, untyped, opaque, whole, marks } = given;
  return { type, kinds, checkedLate, null: given.null, unknown, untyped, opaque, whole, marks };
}

/** With every field present, so that the one caller meets one layout. */
export function uniform(given: Declaration): EveryField<Declaration> {
  const { arity, returns, nullable, refines, ordered, cost, cheap, run } = given;
  const parameters = given.parameters.map(uniformParameter);
  const rest = given.rest && uniformParameter(given.rest);
  return { parameters, rest, arity, returns, nullable, refines, ordered, cost, cheap, run };
}

/** Thrown by a body and caught by the caller. It is no `Error`, since `try` makes it routine and a stack is costly. */
export class Refusal {
  constructor(readonly failure: CallFailure) {}
  static is(thrown: unknown): thrown is Refusal {
    return thrown instanceof Refusal;
  }
}

export function refuse(detail: string, argument?: number, reason: CallFailure['reason'] = 'value'): never {
  throw new Refusal({ reason, detail, argument });
}

export function convertOrRefuse(value: Value, to: Type, detail: string, argument?: number): Value {
  const result = convert(value, to);
  if (!isMismatch(result)) return result;
  throw new Refusal({ reason: result.reason === 'text' ? 'value' : 'type', detail, argument, mismatch: result });
}

export const STRINGS = listOf(STRING);

export const A_STRING: Parameter = { type: STRING };
export const A_NUMBER: Parameter = { type: NUMBER };
export const BOOLS: Parameter = { type: listOf(BOOL) };
export const ANYTHING: Parameter = { type: ANY, null: true, unknown: true, untyped: true, opaque: true };

export const ORDERED = ['list', 'tuple'] as const;
export const SEQUENCES = ['list', 'set', 'tuple'] as const;
export const MAPPINGS = ['map', 'object'] as const;

// The caller has converted and checked each argument, so a body may read it as what it declared.
export const textOf = (value: Value | undefined): string => (value as StringValue).data;
export const numberOf = (value: Value | undefined): Num => (value as NumberValue).data;
export const itemsOf = (value: Value | undefined): readonly Value[] => (value as Sequence).data;
export const entriesOf = (value: Value | undefined): ReadonlyMap<string, Value> => (value as Mapping).data;

/** The argument at this position, which must be a whole number of 64 bits. */
export function integerAt(args: readonly Value[], position: number): number {
  const number = numberOf(args[position]);
  if (typeof number !== 'number' && !(number.isInteger() && number.abs().lt('9223372036854775808'))) {
    refuse('a whole number is required', position);
  }
  return toFloat(number);
}

export function bigIntegerAt(args: readonly Value[], position: number): bigint {
  const number = numberOf(args[position]);
  if (typeof number === 'number') return BigInt(number);
  return number.isInteger() ? BigInt(number.toFixed()) : refuse('a whole number is required', position);
}

export const makeStrings = (texts: readonly string[]): Value => makeList(texts.map(makeString), STRING);

/** An unknown, with the refinement if the release has them. */
export function unknownOf(type: Type, refinement: Refinement, context: CallContext, origin?: Origin): Value {
  return context.release.refinements ? refine(type, refinement, origin) : makeUnknown(type, origin);
}

/** A function from as many strings as `body` takes to a string. */
export function ofStrings(body: (...texts: string[]) => string, cost?: Declaration['cost']): Declaration {
  return {
    cost,
    parameters: Array.from({ length: body.length }, () => A_STRING),
    returns: STRING,
    run: (args) => makeString(body(...args.map(textOf))),
  };
}

/** A function whose result Terraform knows and we don't work out. */
export const unseenString = (parameters: readonly Parameter[]): Declaration => ({
  parameters,
  returns: STRING,
  run: () => makeOpaque(STRING),
});
