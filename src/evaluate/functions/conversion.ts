/** Functions that change a value's type or its marks. */
import { mismatchOf } from '../../values/compatibility.js';
import {
  holdsOpaque,
  holdsUnknown,
  makeBool,
  makeNull,
  makeOpaque,
  makeUnknown,
  mapMembers,
  typeOf,
  withMarks,
  withoutMarks,
} from '../../values/make.js';
import { EPHEMERAL, ourMarks, SENSITIVE } from '../../values/marks.js';
import { printType } from '../../values/print.js';
import { ANY, BOOL, listOf, mapOf, NUMBER, setOf, STRING, type Type } from '../../values/types.js';
import type { Value } from '../../values/value.js';
import type { CallContext } from './context.js';
import { ANYTHING, convertOrRefuse, refuse, type Declaration, type Declarations } from './declaration.js';

function conversion(type: Type): Declaration {
  const detail = `the value does not convert to ${printType(type)}`;
  return {
    parameters: [{ ...ANYTHING, unknown: (release) => release.lookupAndToKeepUnknownMarks, marks: 'top' }],
    returns([value]) {
      if (mismatchOf(typeOf(value!), type)) convertOrRefuse(value!, type, detail, 0);
      return type;
    },
    nullable: true,
    run([value], context) {
      context.spend(type.kind === 'set' && value!.kind !== 'set' ? value!.size * 2 : value!.size >> 2);
      const converted = convertOrRefuse(value!, type, detail, 0);
      // Terraform forgets the element type of an unknown here.
      return value!.kind === 'unknown' ? makeUnknown(type) : converted;
    },
  };
}

function ofMarks(run: (value: Value, context: CallContext) => Value): Declaration {
  return {
    parameters: [{ ...ANYTHING, marks: 'own' }],
    returns: ANY,
    nullable: true,
    cheap: true,
    run: ([value], context) => run(value!, context),
  };
}

function nonsensitive(value: Value, { release }: CallContext): Value {
  const unmarked = !(value.marks & SENSITIVE) && value.kind !== 'unknown' && !holdsOpaque(value);
  if (unmarked && !release.nonsensitiveAcceptsUnmarked) refuse(`${release.name} takes only a sensitive value`, 0);
  return withoutMarks(value, SENSITIVE);
}

function issensitive(value: Value, { release }: CallContext): Value {
  if (value.kind === 'unknown' && release.isSensitiveAlwaysWaits)
    return makeUnknown(BOOL, undefined, { notNull: true });
  if (value.marks & SENSITIVE) return makeBool(true);
  if (value.kind === 'opaque') return makeOpaque(BOOL);
  return value.kind === 'unknown' && release.isSensitiveWaitsForUnknown ? makeUnknown(BOOL) : makeBool(false);
}

function ephemeralAsNull(value: Value, context: CallContext): Value {
  const dropsRefinements = context.release.ephemeralAsNullDropsRefinements && holdsUnknown(value);
  if (!(value.deep & EPHEMERAL) && !dropsRefinements) return value;
  context.spend(1);
  if (!(value.marks & EPHEMERAL) && value.kind !== 'unknown')
    return mapMembers(value, (member) => ephemeralAsNull(member, context));
  const blank = value.kind === 'unknown' ? makeUnknown(typeOf(value), value.origin) : makeNull(typeOf(value));
  return withMarks(blank, value.marks & ~EPHEMERAL);
}

export const CONVERSION_FUNCTIONS: Declarations = {
  tostring: conversion(STRING),
  tonumber: conversion(NUMBER),
  tobool: conversion(BOOL),
  tolist: conversion(listOf(ANY)),
  toset: conversion(setOf(ANY)),
  tomap: conversion(mapOf(ANY)),
  sensitive: ofMarks((value) => withMarks(value, SENSITIVE)),
  nonsensitive: ofMarks(nonsensitive),
  issensitive: ofMarks((value, context) => withMarks(issensitive(value, context), ourMarks(value.marks))),
  ephemeralasnull: ofMarks(ephemeralAsNull),
};
