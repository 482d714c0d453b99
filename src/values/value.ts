/** Immutable values. All share one layout, which keeps the evaluator fast; `make.ts` builds them. */
import type { Attribute, Block, Call, Conditional, Expression, Range } from '../syntax/tree.js';
import type { Marks } from './marks.js';
import type { Num } from './number.js';
import type { Type } from './types.js';

interface Layout<Kind, Data> {
  readonly kind: Kind;
  readonly data: Data;
  /** Read it with `typeOf`: a tuple's or object's is worked out on first use. */
  type: Type | undefined;
  readonly marks: Marks;
  /** The marks at any depth, with `HOLDS_UNKNOWN` and `HOLDS_OPAQUE`. */
  readonly deep: number;
  /** How many values it holds at any depth, itself included. */
  readonly size: number;
  readonly origin: Origin | undefined;
}

/** What Terraform already knows of an unknown value. */
export interface Refinement {
  readonly notNull?: boolean;
  readonly prefix?: string;
  /** It was made with something that we can't see, so Terraform may know more of it than this. */
  readonly isPartlyOpaque?: boolean;
  /** Inclusive bounds on a number, or on a collection's length. */
  readonly min?: number;
  readonly max?: number;
}

export type StringValue = Layout<'string', string>;
export type NumberValue = Layout<'number', Num>;
export type BoolValue = Layout<'bool', boolean>;
export type NullValue = Layout<'null', undefined>;
/** A set's members are distinct and in Terraform's order, and their marks are on the set. */
export type Sequence = Layout<'list' | 'set' | 'tuple', readonly Value[]>;
/** Entries are in no order; Terraform's is `sortedKeys`. */
export type Mapping = Layout<'map' | 'object', ReadonlyMap<string, Value>>;
/** Terraform won't have it until apply. */
export type Unknown = Layout<'unknown', Refinement | undefined>;
/**
 * Terraform may have it, but we can't see it. It may be null, or even unknown.
 * The instances of a block whose count we can't see have, as data, a stand-in for any one of them.
 */
export type Opaque = Layout<'opaque', Value | undefined>;

export type Value = StringValue | NumberValue | BoolValue | NullValue | Sequence | Mapping | Unknown | Opaque;

interface Step<Kind, At extends Range, Inputs extends readonly Value[] = readonly Value[]> {
  readonly kind: Kind;
  readonly at: At;
  /** The values that it was made from, each with an origin of its own. */
  readonly inputs: Inputs;
}

/** A step in a value's history. Nothing is formatted or searched until a finding needs it. */
export type Origin =
  /** An attribute of a resource instance. `address` is absolute, with keys. */
  | (Step<'resource', Block> & { readonly address: string; readonly exists: boolean })
  /** A data source read only at apply: for its unknown arguments (the inputs), or for what it `waitsOn`. */
  | (Step<'deferred', Block> & { readonly address: string; readonly waitsOn: readonly Wait[] })
  /** A variable, resource or module as the validate pass sees it: unknown, whatever its real value. */
  | Step<'placeholder', Block>
  /** An input that a probe made unknown or sensitive. */
  | Step<'probe', Block>
  /** A variable, given the value before conversion. */
  | Step<'variable', Block, readonly [] | readonly [given: Value]>
  /** A module argument, a line in a var file, or a variable's default. */
  | Step<'argument' | 'assignment' | 'default', Attribute, readonly [Value]>
  | Step<'local', Attribute, readonly [Value]>
  | Step<'output', Block, readonly [Value]>
  /** An attribute or element of a known container. */
  | Step<'part', Expression, readonly [part: Value, container: Value]>
  /** `try` or `can` gave up on this partly unknown value, which `argument` produced. */
  | (Step<'hidden', Call, readonly [Value]> & { readonly argument: Expression })
  | Step<'call', Call>
  | Step<'conditional', Conditional, readonly [condition: Value, whenTrue: Value, whenFalse: Value]>
  /** Any other expression: a literal, template, operator, `for`, splat, or a lookup in or by something unknown. */
  | Step<'expression', Expression>
  /** A conversion changed its kind, as from a tuple to a set or a number to a string. */
  | Step<'converted', Range, readonly [before: Value]>;

/** A resource with a pending change that delays a data source. */
export interface Wait {
  /** The `depends_on` entry or the reference that names it. */
  readonly at: Range;
  readonly through: 'depends_on' | 'reference';
  readonly address: string;
  readonly exists: boolean;
}

export function isSequence(value: Value): value is Sequence {
  return value.kind === 'tuple' || value.kind === 'list' || value.kind === 'set';
}

export function isMapping(value: Value): value is Mapping {
  return value.kind === 'object' || value.kind === 'map';
}

/** Neither we nor, perhaps, Terraform can look inside it. */
export function isUnseen(value: Value): value is Unknown | Opaque {
  return value.kind === 'unknown' || value.kind === 'opaque';
}

export function membersOf(value: Value): readonly Value[] {
  if (isSequence(value)) return value.data;
  return isMapping(value) ? [...value.data.values()] : [];
}

export function sortedKeys(mapping: Mapping): string[] {
  return [...mapping.data.keys()].sort();
}
