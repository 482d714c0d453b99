/** Functions that build lists and tuples. */
import { unify } from '../../values/compatibility.js';
import { convert, isMismatch } from '../../values/convert.js';
import {
  checkValueSize,
  holdsOpaque,
  holdsUnknown,
  kindOf,
  makeList,
  makeNumber,
  makeOpaque,
  makeTuple,
  makeUnknown,
  typeOf,
  withMarks,
} from '../../values/make.js';
import { ENGINE_MARKS, type Marks, ourMarks } from '../../values/marks.js';
import { calculate, compareNums } from '../../values/number.js';
import { boundsOf } from '../../values/refinement.js';
import { identityOf, isSetOfUnknownLength } from '../../values/set.js';
import {
  ANY,
  type CollectionType,
  listOf,
  memberTypes,
  NUMBER,
  OPAQUE,
  sameType,
  SOME_SEQUENCE,
  STRING,
  tupleOf,
  type Type,
} from '../../values/types.js';
import { isMapping, isSequence, isUnseen, sortedKeys, type Value } from '../../values/value.js';
import { wrongKind } from './call.js';
import type { CallContext } from './context.js';
import {
  A_NUMBER,
  convertOrRefuse,
  type Declarations,
  integerAt,
  itemsOf,
  numberOf,
  ORDERED,
  Refusal,
  refuse,
  SEQUENCES,
  STRINGS,
  textOf,
  unknownOf,
} from './declaration.js';

/** Terraform's own limit. */
const LONGEST_RANGE = 1024;
const MIXED = 'the lists have no common type';

const elementOf = (collection: Value): Type => (collection.type as CollectionType).element;

/** A tuple for a tuple, else a list of the same element type. */
const like = (source: Value, items: readonly Value[]): Value =>
  source.kind === 'tuple' ? makeTuple(items) : makeList(items, elementOf(source));

/** Lists join into a list if their types unify; everything else joins into a tuple. */
function sharedListType(args: readonly Value[]): CollectionType | undefined {
  return args.every((value) => kindOf(value) === 'list') ? (unify(args.map(typeOf)) as CollectionType) : undefined;
}

function concatenatedType(args: readonly Value[]): Type {
  const list = sharedListType(args);
  if (list) return list;
  const parts: (readonly Type[])[] = [];
  for (const [position, value] of args.entries()) {
    const type = typeOf(value);
    if (type.kind === 'tuple') parts.push(type.elements);
    else if (value.kind === 'list') parts.push(value.data.map(() => elementOf(value)));
    // Terraform looks no further than an unknown list.
    else if (value.kind === 'unknown' && (type.kind === 'list' || type.kind === 'opaque')) return ANY;
    else if (type.kind !== 'list' && type.kind !== 'opaque') throw new Refusal(wrongKind(ORDERED, type.kind, position));
  }
  return parts.length < args.length ? OPAQUE : tupleOf(parts.flat());
}

function concat(args: readonly Value[]): Value {
  checkValueSize(args.reduce((size, value) => size + value.size - 1, 0));
  const shared = sharedListType(args);
  // Lists of a type that we can't see may have nothing in common, which is no failure.
  const list = shared?.hasOpaque && args.some((value) => isMismatch(convert(value, shared))) ? undefined : shared;
  const items: Value[] = [];
  for (const [position, value] of args.entries()) {
    if (value.kind !== 'list' && value.kind !== 'tuple') throw new Refusal(wrongKind(ORDERED, kindOf(value), position));
    const part = list ? convertOrRefuse(value, list, MIXED, position) : value;
    for (const item of itemsOf(part)) items.push(item);
  }
  if (!list) return makeTuple(items);
  if (!list.hasAny || list.hasOpaque || items.length === 0) return makeList(items, list.element);
  // Each list has kept its own type where the common one is undecided. An untyped member takes that of the rest.
  const types = items.map(typeOf).filter((type) => type !== ANY);
  if (types.some((type) => !sameType(type, types[0]!))) refuse(MIXED, undefined, 'type');
  const element = types[0] ?? ANY;
  return makeList(
    items.map((item) => convertOrRefuse(item, element, MIXED)),
    element,
  );
}

function flatten([source]: readonly Value[], context: CallContext): Value {
  const leaves: Value[] = [];
  let marks: Marks = 0;
  let unknown = false;
  let opaque = false;
  const visit = (items: readonly Value[]): void => {
    for (const item of items) {
      if (isSequence(item)) {
        marks |= item.marks;
        if (isSetOfUnknownLength(item)) unknown = true;
        else visit(item.data);
        continue;
      }
      const kind = isUnseen(item) ? kindOf(item) : undefined;
      if (kind === 'opaque') opaque = true;
      else if (kind === 'list' || kind === 'set' || kind === 'tuple') {
        marks |= item.kind === 'unknown' ? item.marks : 0;
        unknown ||= item.kind === 'unknown';
        opaque ||= item.kind === 'opaque';
      } else if (kind === 'any' && context.release.flattenWaitsForUntyped && !(item.marks & ENGINE_MARKS))
        unknown = true;
      else leaves.push(item);
    }
    context.spend(1);
  };
  if (isSequence(source!)) visit([source]);
  // Terraform checks the type of a wholly known argument only, and walks any other by its values.
  else if (isMapping(source!) && holdsUnknown(source)) visit(sortedKeys(source).map((key) => source.data.get(key)!));
  else throw new Refusal(wrongKind(SEQUENCES, kindOf(source!), 0));
  if (!unknown && !opaque) return withMarks(makeTuple(leaves), marks);
  return withMarks(unknown ? makeUnknown() : makeOpaque(SOME_SEQUENCE), marks | ourMarks(source.deep));
}

function flattenedType([source]: readonly Value[]): Type {
  const kind = kindOf(source!);
  if (source!.kind === 'opaque' && kind !== 'opaque' && kind !== 'list' && kind !== 'set') {
    throw new Refusal(wrongKind(SEQUENCES, kind, 0));
  }
  return ANY;
}

/** Each bound, if we have it. */
function sliceBounds(args: readonly Value[]): (number | undefined)[] {
  const source = args[0]!;
  const { min, max } = boundsOf(source);
  const length = kindOf(source) === 'tuple' ? memberTypes(typeOf(source)).length : min === max ? max : Infinity;
  const [start, end] = [1, 2].map((position) => {
    if (isUnseen(args[position]!)) return undefined;
    const bound = integerAt(args, position);
    if (bound < 0) refuse('an index is negative', position);
    return bound > length ? refuse('an index is past the end of the list', position) : bound;
  });
  if (start !== undefined && end !== undefined && start > end) refuse('the start is past the end', 1);
  return [start, end];
}

function chunklist(args: readonly Value[]): Value {
  const list = args[0]!;
  const size = integerAt(args, 1);
  if (size < 0) refuse('the size is negative', 1);
  const items = itemsOf(list);
  const chunks: Value[] = [];
  const step = size || items.length;
  for (let start = 0; start < items.length; start += step) chunks.push(like(list, items.slice(start, start + step)));
  return makeList(chunks, typeOf(list));
}

function range(args: readonly Value[], context: CallContext): Value {
  if (args.length < 1 || args.length > 3) refuse(`it takes 1 to 3 arguments, not ${args.length}`, undefined, 'arity');
  const numbers = args.map(numberOf);
  const [start, end] = numbers.length === 1 ? [0, numbers[0]!] : [numbers[0]!, numbers[1]!];
  const step = numbers[2] ?? (compareNums(end, start) < 0 ? -1 : 1);
  const direction = compareNums(step, 0) < 0 ? -1 : 1;
  if (compareNums(end, start) === -direction) refuse('the step leads away from the end', 1);
  const items: Value[] = [];
  for (let next = start; compareNums(end, next) === direction; next = calculate('+', next, step) ?? end) {
    if (items.length === LONGEST_RANGE) refuse(`it would give more than ${LONGEST_RANGE} numbers`);
    items.push(makeNumber(next));
  }
  context.spend(items.length * (numbers.every((number) => typeof number === 'number') ? 3 : 40));
  return makeList(items, NUMBER);
}

function distinct([list]: readonly Value[]): Value {
  const seen = new Set<string>();
  return like(
    list!,
    itemsOf(list).filter((item) => seen.size < seen.add(identityOf(item)).size),
  );
}

function sort([list]: readonly Value[], context: CallContext): Value {
  if (holdsUnknown(list!)) {
    const { min, max } = boundsOf(list!);
    const length = { notNull: true, min, max };
    return unknownOf(STRINGS, length, context, itemsOrSelf(list!).find(holdsUnknown)?.origin ?? list!.origin);
  }
  const items = itemsOf(list);
  if (holdsOpaque(list!)) {
    return like(
      list!,
      items.map(() => makeOpaque(STRING)),
    );
  }
  if (items.some((item) => item.kind === 'null')) refuse('an element is null', 0, 'null');
  return like(
    list!,
    items.toSorted((a, b) => Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b))),
  );
}

const itemsOrSelf = (value: Value): readonly Value[] => (isSequence(value) ? value.data : [value]);

export const SEQUENCE_FUNCTIONS: Declarations = {
  concat: {
    parameters: [],
    rest: { type: ANY, marks: 'top' },
    arity: [1, Infinity],
    returns: concatenatedType,
    ordered: true,
    run: concat,
  },
  flatten: { parameters: [{ type: ANY, marks: 'top' }], returns: flattenedType, ordered: true, run: flatten },
  slice: {
    parameters: [{ type: ANY, kinds: ORDERED, marks: 'top' }, A_NUMBER, A_NUMBER],
    ordered: true,
    returns(args) {
      const type = typeOf(args[0]!);
      const [start, end] = sliceBounds(args);
      if (type.kind === 'list') return type;
      return start === undefined || end === undefined ? ANY : tupleOf(memberTypes(type).slice(start, end));
    },
    run(args) {
      const [start, end] = sliceBounds(args);
      return like(args[0]!, itemsOf(args[0]).slice(start, end));
    },
  },
  reverse: {
    parameters: [{ type: ANY, kinds: SEQUENCES, marks: 'top' }],
    ordered: true,
    returns([source]) {
      const type = typeOf(source!);
      return type.kind === 'tuple' ? tupleOf(type.elements.toReversed()) : listOf(elementOf(source!));
    },
    run: ([source]) => like(source!, itemsOf(source).toReversed()),
  },
  chunklist: {
    parameters: [
      { type: listOf(ANY), marks: 'top' },
      { type: NUMBER, marks: 'top' },
    ],
    returns: ([list]) => listOf(typeOf(list!)),
    run: chunklist,
  },
  range: { parameters: [], rest: A_NUMBER, returns: listOf(NUMBER), run: range },
  compact: {
    parameters: [{ type: STRINGS, whole: true }],
    returns: STRINGS,
    run: ([list]) =>
      like(
        list!,
        itemsOf(list).filter((item) => item.data),
      ),
  },
  distinct: {
    parameters: [{ type: listOf(ANY), whole: true }],
    returns: ([list]) => typeOf(list!),
    cost: [0, 1],
    run: distinct,
  },
  sort: {
    parameters: [{ type: STRINGS, unknown: (release) => release.refinements }],
    returns: STRINGS,
    refines: true,
    cost: [0, 2],
    run: sort,
  },
};
