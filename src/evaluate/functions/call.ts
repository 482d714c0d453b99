/** The one caller: arity, conversion, null, unknown and opaque arguments, marks and refinement, for every function. */
import { mapEntries } from '../../common/collections.js';
import type { Release } from '../../releases/release.js';
import { convert, isMismatch } from '../../values/convert.js';
import {
  holdsOpaque,
  holdsUnknown,
  kindOf,
  makeObject,
  makeOpaque,
  makeTuple,
  makeUnknown,
  typeOf,
  withMarks,
  withOrigin,
  withoutDeepMarks,
} from '../../values/make.js';
import { ALL_MARKS, ENGINE_MARKS, type Marks, ourMarks } from '../../values/marks.js';
import { planNames } from '../../values/plan-names.js';
import { printType } from '../../values/print.js';
import { isPartlyOpaque, refine, withoutNull } from '../../values/refinement.js';
import { ANY, conforms, isUndecided, OPAQUE, SOME_SEQUENCE, type Type, withAnyOpaque } from '../../values/types.js';
import { isMapping, isSequence, type Value } from '../../values/value.js';
import type { CallFailure } from '../faults.js';
import type { CallContext } from './context.js';
import { type Allowed, type Declaration, type Parameter, Refusal } from './declaration.js';

/** Passing over one element of an argument costs much less than evaluating one expression. */
const USUAL_COST = [0, 1 / 8] as const;

const allows = (allowed: Allowed | undefined, release: Release, value: Value): boolean =>
  allowed !== undefined && (allowed === true || allowed(release, value));

const parameterAt = ({ parameters, rest }: Declaration, position: number): Parameter => parameters[position] ?? rest!;

const widthOf = (value: Value): number =>
  isSequence(value) ? value.data.length : isMapping(value) ? value.data.size : value.size;

export function call(declaration: Declaration, given: readonly Value[], context: CallContext): Value | CallFailure {
  const failure = arityFailure(declaration, given.length);
  if (failure) return failure;
  const args: Value[] = [];
  for (const value of given) {
    const argument = args.length;
    const parameter = parameterAt(declaration, argument);
    const converted = convert(value, parameter.type);
    if (isMismatch(converted)) {
      const detail = `${printType(parameter.type)} is required`;
      return { reason: converted.reason === 'text' ? 'value' : 'type', detail, argument, mismatch: converted };
    }
    // A set of unknown length becomes a list of its own element type, which Terraform then refuses.
    if (converted.kind === 'unknown' && value.kind === 'set' && !conforms(typeOf(converted), parameter.type)) {
      return { reason: 'type', detail: `${printType(parameter.type)} is required`, argument };
    }
    args.push(converted.kind === 'opaque' && !parameter.null ? opened(converted) : converted);
  }
  try {
    return dispatch(declaration, args, context);
  } catch (thrown) {
    if (Refusal.is(thrown)) return thrown.failure;
    throw thrown;
  }
}

function arityFailure({ parameters, rest, arity }: Declaration, count: number): CallFailure | undefined {
  const fewest = arity ? arity[0] : parameters.length;
  const most = arity ? arity[1] : rest ? Infinity : fewest;
  if (count >= fewest && count <= most) return undefined;
  const wanted = fewest === most ? `${fewest}` : most === Infinity ? `at least ${fewest}` : `${fewest} to ${most}`;
  const noun = (most === Infinity ? fewest : most) === 1 ? 'argument' : 'arguments';
  return {
    reason: 'arity',
    detail: `it takes ${wanted} ${noun}, not ${count}`,
    argument: count > most ? most : undefined,
  };
}

/** Where null would fail the call, an opaque tuple or object has the members that its type names. */
function opened(value: Value): Value {
  const type = typeOf(value);
  if (type.kind !== 'tuple' && type.kind !== 'object') return value;
  const member = (memberType: Type): Value => withOrigin(makeOpaque(memberType), value.origin);
  const structure =
    type.kind === 'tuple' ? makeTuple(type.elements.map(member)) : makeObject(mapEntries(type.attributes, member));
  return withOrigin(structure, value.origin, value.marks);
}

function dispatch(declaration: Declaration, args: Value[], context: CallContext): Value | CallFailure {
  const { release } = context;
  let untyped = false;
  let unknown = false;
  /** An argument is itself unknown, so Terraform stops before the body. */
  let stopped = false;
  let opaque = false;
  /** Marks of the arguments that the body never sees marked, and of those that it does. */
  let hoisted: Marks = 0;
  let top: Marks = 0;
  let deep: Marks = 0;
  let work = 0;
  for (let argument = 0; argument < args.length; argument++) {
    const value = args[argument]!;
    const parameter = parameterAt(declaration, argument);
    if (!untyped && value.kind === 'null' && !allows(parameter.null, release, value)) {
      return { reason: 'null', detail: 'the argument must not be null', argument };
    }
    untyped ||= value.type === ANY && !allows(parameter.untyped, release, value);
    if (parameter.whole ? holdsUnknown(value) : value.kind === 'unknown') {
      const waits = !allows(parameter.unknown, release, value);
      unknown ||= waits;
      stopped ||= waits && value.kind === 'unknown';
    } else if (parameter.whole ? holdsOpaque(value) : value.kind === 'opaque') opaque ||= !parameter.opaque;

    deep |= value.deep;
    // Members that are passed on whole cost little more than a look at their types.
    work += parameter.marks && parameter.type === ANY ? widthOf(value) + (value.size >> 4) : value.size;
    if (parameter.marks === 'top') top |= value.marks;
    else if (parameter.marks !== 'own' && value.deep & ALL_MARKS) {
      hoisted |= value.marks | (value.deep & (parameter.marks ? ENGINE_MARKS : ALL_MARKS));
      args[argument] = withoutDeepMarks(value, ENGINE_MARKS);
    }
  }
  const cost = declaration.cost ?? USUAL_COST;
  if (!declaration.cheap) context.spend(Math.floor(cost[0] + work * cost[1]));

  const ours = ourMarks(deep);
  const marksOfUnknown = ours | (release.unknownsKeepMarks || !(stopped || untyped) ? hoisted : 0);
  if (untyped) return withMarks(makeUnknown(), marksOfUnknown);
  const failure = kindFailure(declaration, args, unknown);
  if (failure) return failure;
  if (unknown) {
    const type = resultType(declaration, args, context);
    return withMarks(refined(makeUnknown(type), declaration, args, release), marksOfUnknown);
  }
  if (opaque) return withMarks(makeOpaque(resultType(declaration, args, context)), ours | hoisted | top);

  const result = declaration.run(args, context);
  // Origins keep every result alive, so the steps also stand for its memory.
  const isNew = !declaration.cheap && result.origin === undefined && !args.includes(result);
  if (isNew) context.spend(widthOf(result) >> (isSequence(result) ? 2 : 0));
  return withMarks(refined(result, declaration, args, release), hoisted | top | planNames(result, args));
}

function kindFailure(declaration: Declaration, args: readonly Value[], unknown: boolean): CallFailure | undefined {
  for (let argument = 0; argument < args.length; argument++) {
    const { kinds, checkedLate } = parameterAt(declaration, argument);
    if (!kinds || (checkedLate && unknown)) continue;
    const kind = kindOf(args[argument]!);
    if (!kinds.includes(kind) && kind !== 'any' && kind !== 'opaque') return wrongKind(kinds, kind, argument);
  }
  return undefined;
}

export function wrongKind(kinds: readonly string[], kind: Type['kind'], argument: number): CallFailure {
  const wanted = `${kinds.slice(0, -1).join(', ')}${kinds.length > 1 ? ' or ' : ''}${kinds.at(-1)}`;
  const given = kind === 'any' ? 'an untyped null' : `${kind === 'object' ? 'an' : 'a'} ${kind}`;
  return { reason: 'type', detail: `it takes a ${wanted}, not ${given}`, argument };
}

function resultType(declaration: Declaration, args: readonly Value[], context: CallContext): Type {
  const { returns } = declaration;
  if (typeof returns !== 'function') return returns;
  if (args.some((value, position) => parameterAt(declaration, position).kinds && isUndecided(typeOf(value)))) {
    return declaration.ordered ? SOME_SEQUENCE : OPAQUE;
  }
  const type = returns(args, context);
  if (declaration.ordered && isUndecided(type) && !args.some((value) => value.kind === 'unknown')) return SOME_SEQUENCE;
  // What we can't see may well decide a type that we leave undecided.
  return args.some((value) => holdsOpaque(value) || typeOf(value).hasOpaque) ? withAnyOpaque(type) : type;
}

const mayHideRefinements = (value: Value): boolean => value.kind === 'opaque' || isPartlyOpaque(value);

function refined(result: Value, declaration: Declaration, args: readonly Value[], release: Release): Value {
  if (result.kind !== 'unknown' || declaration.nullable || !release.refinements || isUndecided(typeOf(result)))
    return result;
  // A prefix or a length can come from an argument.
  const hides = args.some(mayHideRefinements);
  const refinement = withoutNull(result.data, result.data?.isPartlyOpaque || (hides && declaration.refines));
  return withMarks(refine(typeOf(result), refinement, result.origin), result.marks);
}
