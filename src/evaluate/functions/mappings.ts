/** Functions over maps and objects. */
import { append, mapEntries } from '../../common/collections.js';
import {
  holdsOpaque,
  holdsUnknown,
  isWhollyKnown,
  kindOf,
  makeList,
  makeMap,
  makeObject,
  makeOpaque,
  makeString,
  makeTuple,
  makeUnknown,
  typeOf,
  withMarks,
} from '../../values/make.js';
import { ourMarks, SNAPSHOT } from '../../values/marks.js';
import { sharedType } from '../../values/shared-type.js';
import {
  ANY,
  listOf,
  mapOf,
  maybeSameType,
  memberTypes,
  objectOf,
  type ObjectType,
  OPAQUE,
  opaqueWith,
  sameType,
  SOME_SEQUENCE,
  STRING,
  tupleOf,
  type Type,
} from '../../values/types.js';
import { isMapping, isSequence, isUnseen, type Mapping, sortedKeys, type Value } from '../../values/value.js';
import { wrongKind } from './call.js';
import type { CallContext } from './context.js';
import {
  ANYTHING,
  convertOrRefuse,
  type Declarations,
  entriesOf,
  itemsOf,
  makeStrings,
  MAPPINGS,
  ORDERED,
  type Parameter,
  Refusal,
  refuse,
  STRINGS,
  textOf,
} from './declaration.js';

const A_MAPPING: Parameter = { type: ANY, kinds: MAPPINGS, marks: 'top' };

const sortedNames = (type: ObjectType): string[] => [...type.attributes.keys()].sort();

function keys([source]: readonly Value[]): Value {
  if (source!.kind === 'object') return makeTuple(sortedKeys(source!).map(makeString));
  if (source!.kind === 'map') return makeStrings(sortedKeys(source!));
  const type = typeOf(source!);
  if (type.kind === 'object') return makeTuple(sortedNames(type).map(makeString));
  return type.kind === 'map' ? makeUnknown(STRINGS) : makeOpaque(SOME_SEQUENCE);
}

function fallbackOf(args: readonly Value[]): Value | undefined {
  if (args.length > 3) refuse(`it takes 2 to 3 arguments, not ${args.length}`, 3, 'arity');
  const [source, , fallback] = args as [Value, Value, Value?];
  if (!fallback || source.type?.kind !== 'map') return fallback;
  return convertOrRefuse(
    fallback,
    source.type.element,
    "the default must convert to the type of the map's elements",
    2,
  );
}

function lookup(args: readonly Value[]): Value {
  const [source, key] = args as [Value, Value];
  const fallback = fallbackOf(args);
  if (!isMapping(source) || key.kind !== 'string') {
    const type = lookupType(source, key, fallback);
    if (source.kind === 'unknown' || key.kind === 'unknown') return makeUnknown(type);
    return withMarks(makeOpaque(type), ourMarks(source.deep | (fallback?.deep ?? 0)));
  }
  const found = source.data.get(key.data);
  if (found) return found;
  if (source.marks & SNAPSHOT && source.kind === 'object') return makeOpaque();
  return fallback ?? refuse('the key is missing, and there is no default', 0);
}

function lookupType(source: Value, key: Value, fallback: Value | undefined): Type {
  const type = typeOf(source);
  if (type.kind === 'map') return type.element;
  const others = fallback ? [typeOf(fallback)] : [];
  if (type.kind !== 'object') {
    const hint = type.kind === 'opaque' && key.kind === 'string' ? type.hints?.get(key.data) : undefined;
    return hint ? sharedType([hint, ...others]) : OPAQUE;
  }
  if (key.kind === 'unknown') return ANY;
  const found = key.kind === 'string' ? type.attributes.get(key.data) : undefined;
  if (found || source.marks & SNAPSHOT) return found ?? OPAQUE;
  if (key.kind === 'opaque') return sharedType([...type.attributes.values(), ...others]);
  return others[0] ?? refuse('the attribute is missing, and there is no default', 0);
}

/**
 * Whether an argument is untyped. From there on Terraform checks no types, and fails only on what it can't walk by
 * name: `merge(null, [])` passes.
 */
function checkMerged(args: readonly Value[]): boolean {
  let untyped = false;
  for (const [position, value] of args.entries()) {
    const kind = kindOf(value);
    if (kind === 'any' || kind === 'opaque') untyped = true;
    else if (kind !== 'map' && kind !== 'object') {
      const harmless = value.kind === 'null' || isUnseen(value) || (isSequence(value) && value.data.length === 0);
      if (untyped && (harmless || args.some((other) => other.kind === 'unknown'))) continue;
      throw new Refusal(wrongKind(MAPPINGS, kind, position));
    }
  }
  return untyped;
}

function allAlike(args: readonly Value[]): boolean {
  return args.every((value) => sameType(typeOf(value), typeOf(args[0]!)));
}

function merge(args: readonly Value[], { release }: CallContext): Value {
  const untyped = checkMerged(args);
  const entries = new Map<string, Value>();
  let marks = 0;
  for (const value of args) {
    marks |= value.kind === 'null' ? ourMarks(value.marks) : value.marks;
    if (isMapping(value)) value.data.forEach((entry, key) => entries.set(key, entry));
  }
  const first = args[0]?.type;
  if (!untyped && first?.kind === 'map' && allAlike(args)) return withMarks(makeMap(entries, first.element), marks);
  // Maps of elements that we can't see are most likely of one type.
  if (
    args.every((value) => value.type?.kind === 'map' && maybeSameType(value.type, first!)) &&
    args.some((value) => value.type?.hasOpaque)
  ) {
    return withMarks(makeMap(entries, OPAQUE), marks);
  }
  if (first?.kind === 'object' && first.attributes.size > 0 && !release.mergeAcceptsTypedNull) {
    if (args.every((value) => value.kind === 'null') && allAlike(args)) refuse('every object is null', 0, 'null');
  }
  return withMarks(makeObject(entries), marks);
}

function mergedType(args: readonly Value[]): Type {
  const untyped = checkMerged(args);
  const opaque = args.some((value) => value.kind === 'opaque');
  const first = typeOf(args[0]!);
  if (!untyped && allAlike(args) && !(opaque && first.kind === 'object') && !first.hasOpaque) return first;
  if (!opaque && (untyped || args.some((value) => value.kind === 'unknown' && kindOf(value) === 'map'))) return ANY;
  const attributes = new Map<string, Type>();
  /** An earlier argument may hold any key. */
  let open = false;
  for (const value of args) {
    const type = typeOf(value);
    if (value.kind === 'null') continue;
    if (value.kind === 'map') for (const key of value.data.keys()) attributes.set(key, memberTypes(type)[0]!);
    else if (type.kind !== 'object') {
      attributes.clear();
      open = true;
    } else {
      for (const [name, attribute] of type.attributes) {
        // An opaque object may be null, and then leaves what came before.
        const earlier = value.kind === 'opaque' ? (attributes.get(name) ?? (open ? OPAQUE : undefined)) : undefined;
        attributes.set(name, earlier ? sharedType([earlier, attribute]) : attribute);
      }
    }
  }
  if (!opaque) return objectOf(attributes);
  return opaqueWith({ hints: mapEntries(attributes, (attribute) => sharedType([attribute])), isOpen: open });
}

function zipKeys(names: readonly Value[], count: number): string[] {
  if (names.length !== count) refuse('the numbers of keys and values differ');
  return names.map((name) => (name.kind === 'null' ? refuse('a key is null', 0, 'null') : textOf(name)));
}

function zippedType([names, values]: readonly Value[]): Type {
  const type = typeOf(values!);
  if (type.kind === 'list') return mapOf(type.element);
  if (!isWhollyKnown(names!)) return holdsUnknown(names!) ? ANY : OPAQUE;
  const types = memberTypes(type);
  return objectOf(new Map(zipKeys(itemsOf(names), types.length).map((name, index) => [name, types[index]!])));
}

function zipmap(args: readonly Value[]): Value {
  const [names, values] = args as [Value, Value];
  if (holdsUnknown(names)) return makeUnknown(zippedType(args));
  const marks = itemsOf(names).reduce((all, name) => all | name.marks, 0);
  if (holdsOpaque(names)) {
    return withMarks(makeOpaque(zippedType(args)), marks | ourMarks(values.deep));
  }
  const items = itemsOf(values);
  const entries = new Map(zipKeys(itemsOf(names), items.length).map((name, index) => [name, items[index]!]));
  const zipped = values.kind === 'list' ? makeMap(entries, memberTypes(typeOf(values))[0]!) : makeObject(entries);
  return withMarks(zipped, marks);
}

function transpose([source]: readonly Value[]): Value {
  const groups = new Map<string, string[]>();
  for (const key of sortedKeys(source as Mapping)) {
    const list = entriesOf(source).get(key)!;
    if (list.kind === 'null') refuse('a list is null', 0, 'null');
    for (const item of itemsOf(list)) {
      if (item.kind === 'null') refuse('a string is null', 0, 'null');
      append(groups, textOf(item), key);
    }
  }
  return makeMap(mapEntries(groups, makeStrings), STRINGS);
}

export const MAPPING_FUNCTIONS: Declarations = {
  keys: { parameters: [{ ...A_MAPPING, unknown: true }], returns: () => STRINGS, ordered: true, run: keys },
  values: {
    parameters: [A_MAPPING],
    ordered: true,
    returns([source]) {
      const type = typeOf(source!);
      if (type.kind !== 'object') return listOf(memberTypes(type)[0]!);
      return tupleOf(sortedNames(type).map((name) => type.attributes.get(name)!));
    },
    run([source]) {
      const items = sortedKeys(source as Mapping).map((key) => entriesOf(source).get(key)!);
      return source!.kind === 'map' ? makeList(items, memberTypes(typeOf(source!))[0]!) : makeTuple(items);
    },
  },
  lookup: {
    parameters: [
      { ...A_MAPPING, unknown: (release) => release.lookupAndToKeepUnknownMarks, opaque: true },
      { type: STRING, unknown: (release) => release.lookupAndToKeepUnknownMarks, opaque: true, marks: 'top' },
    ],
    rest: { ...ANYTHING, marks: 'own' },
    returns: (args) => lookupType(args[0]!, args[1]!, fallbackOf(args)),
    nullable: true,
    cheap: true,
    run: lookup,
  },
  merge: {
    parameters: [],
    rest: { type: ANY, null: true, untyped: true, marks: 'own' },
    returns: mergedType,
    run: merge,
  },
  zipmap: {
    parameters: [
      { type: STRINGS, marks: 'top' },
      { type: ANY, kinds: ORDERED, marks: 'top' },
    ],
    returns: zippedType,
    run: zipmap,
  },
  transpose: { parameters: [{ type: mapOf(STRINGS), whole: true }], returns: mapOf(STRINGS), run: transpose },
};
