/** What evaluation reports. Rules turn these into findings; nothing here is worded for people. */
import type {
  Attribute,
  Binary,
  Block,
  Call,
  Conditional,
  Expression,
  For,
  GetAttribute,
  Index,
  Range,
  Splat,
} from '../syntax/tree.js';
import type { Mismatch } from '../values/compatibility.js';
import type { ObjectType, Type } from '../values/types.js';
import type { Mapping, Value } from '../values/value.js';

/** Why a function refused its arguments. */
export interface CallFailure {
  /** `arity`: too few or too many. `type`: an argument's type is wrong. `null`: it is null. `value`: anything else. */
  readonly reason: 'arity' | 'type' | 'null' | 'value';
  /** Our own words, to follow "`name()` fails:". It holds no part of any value. */
  readonly detail: string;
  /** The argument at fault, counted after `...` is expanded. */
  readonly argument?: number;
  /** Where the argument did not convert to its parameter's type. */
  readonly mismatch?: Mismatch;
  /** What failed inside a template. */
  readonly cause?: Fault;
}

/** Where a value that must be a primitive was used. */
export type Use = 'condition' | 'filter' | 'operand' | 'interpolation' | 'key' | 'index';

/** Something that fails the plan. `at` is where Terraform would point. */
export type Fault = { readonly at: Range } & (
  | { readonly kind: 'set-index'; readonly expression: Index; readonly collection: Value; readonly key: Value }
  | {
      readonly kind: 'missing-key';
      readonly expression: Index | GetAttribute;
      readonly collection: Value;
      readonly key: Value;
    }
  /** An attribute or element of something that has none of that sort: a string, or a list by name. */
  | { readonly kind: 'not-indexable'; readonly expression: Index | GetAttribute; readonly collection: Value }
  | { readonly kind: 'null-source'; readonly expression: Index | GetAttribute | Splat | For; readonly value: Value }
  | { readonly kind: 'not-iterable'; readonly expression: For; readonly value: Value }
  /** Null, or not convertible to `wanted`. `at` is the value's expression, and `parent` the one that uses it. */
  | {
      readonly kind: 'unusable';
      readonly use: Use;
      readonly at: Expression;
      readonly parent: Expression;
      readonly value: Value;
      readonly wanted: Type;
    }
  | { readonly kind: 'not-a-number'; readonly expression: Binary; readonly operands: readonly Value[] }
  | { readonly kind: 'duplicate-key'; readonly expression: For; readonly key: Value; readonly collection: Value }
  /** With `mismatch`, the types unified but the chosen arm's value did not convert. */
  | {
      readonly kind: 'arm-types';
      readonly expression: Conditional;
      readonly whenTrue: Value;
      readonly whenFalse: Value;
      readonly mismatch?: Mismatch;
    }
  | { readonly kind: 'call'; readonly expression: Call; readonly args: readonly Value[]; readonly failure: CallFailure }
  /** `...` on something that is null or no sequence, or, before 0.13, of undecided type. */
  | { readonly kind: 'expansion'; readonly expression: Call; readonly value: Value }
  /** Every argument of `try` fails; `causes` has each one's first fault. */
  | { readonly kind: 'try-exhausted'; readonly expression: Call; readonly causes: readonly Fault[] }
  | { readonly kind: 'missing-function'; readonly expression: Call }
  /** `name` is as written, such as `var.regoin`; `candidates` are the declared names of that sort. */
  | { readonly kind: 'undeclared'; readonly name: string; readonly candidates: readonly string[] }
  /** `aws_x.y.id` where the resource has `count` or `for_each`. */
  | { readonly kind: 'missing-instance-key'; readonly expression: GetAttribute; readonly repetition: Attribute }
  /** The value of `count`, `for_each` or `enabled` in `block`, which may be a `dynamic` block. */
  | {
      readonly kind: 'repetition';
      readonly problem: 'unknown' | 'sensitive' | 'ephemeral' | 'null' | 'type' | 'member-type' | 'null-member';
      readonly attribute: Attribute;
      readonly block: Block;
      readonly value: Value;
    }
  /** A value that does not convert to the type of a variable or output (`declaration`), or is null where that is refused. */
  | {
      readonly kind: 'input';
      readonly attribute: Attribute;
      readonly declaration: Block;
      readonly value: Value;
      readonly wanted: Type;
      readonly mismatch: Mismatch | undefined;
    }
  /** A value that does not convert to the type in the provider's schema. `block` is the resource. */
  | {
      readonly kind: 'argument';
      readonly attribute: Attribute;
      readonly block: Block;
      readonly value: Value;
      readonly wanted: Type;
      readonly mismatch: Mismatch;
    }
  /** A module call sets a variable that is not declared, or leaves out a required one. */
  | {
      readonly kind: 'module-argument';
      readonly problem: 'undeclared' | 'missing';
      readonly name: string;
      readonly call: Block;
      readonly candidates: readonly string[];
    }
  | { readonly kind: 'quoted-type'; readonly attribute: Attribute; readonly variable: Block }
  | { readonly kind: 'cycle'; readonly members: readonly { readonly name: string; readonly at: Range }[] }
  /** Anything else that Terraform refuses as written. Users' text in `message` stands inside backticks. */
  | { readonly kind: 'malformed'; readonly message: string }
);

/** Something that succeeds suspiciously. A rule decides whether it matters. */
export type Observation = { readonly at: Range } &
  /** A conversion at a conditional, or to the type of the variable `declaration`, lost an attribute. */
  (
    | {
        readonly kind: 'dropped-attribute';
        readonly name: string;
        readonly from: Mapping;
        readonly to: ObjectType;
        readonly declaration?: Block;
      }
    /** `==` or `!=` between values of different types, neither null. */
    | { readonly kind: 'mixed-comparison'; readonly at: Binary; readonly left: Value; readonly right: Value }
    /** A call of a function that rules watch, such as `contains`, `jsonencode` or `zipmap`. */
    | { readonly kind: 'watched-call'; readonly at: Call; readonly args: readonly Value[] }
    /** A list that was made from a set is read by a position that is not a literal. */
    | { readonly kind: 'positional-read'; readonly at: Index; readonly collection: Value; readonly key: Value }
    /** In the validate pass, so by declared types alone, the first argument of `try` or `can` fails. */
    | { readonly kind: 'failed-attempt'; readonly at: Expression; readonly call: Call; readonly cause: Fault }
    /** One arm of a conditional failed and so has no type, which leaves the other unconverted. */
    | { readonly kind: 'untyped-arm'; readonly at: Conditional; readonly cause: Fault; readonly chosen: Value }
    /** A resource argument or root output holds a value that is unknown. `address` is the instance's. */
    | { readonly kind: 'unknown-setting'; readonly at: Attribute; readonly address: string; readonly value: Value }
    /** A supplied plan changes or replaces an existing instance, since this argument or block holds an unknown. */
    | { readonly kind: 'unknown-change'; readonly name: string; readonly value: Value; readonly replaces: boolean }
  );
