import { unify } from '../../values/compatibility.js';
import {
  checkValueSize,
  holdsOpaque,
  holdsUnknown,
  kindOf,
  makeList,
  makeOpaque,
  makeTuple,
  makeUnknown,
  typeOf,
} from '../../values/make.js';
import { boundsOf } from '../../values/refinement.js';
import { identityOf, isSetOfUnknownLength, makeSet } from '../../values/set.js';
import {
  ANY,
  collectionOf,
  type CollectionType,
  maybeSameType,
  memberTypes,
  setOf,
  tupleOf,
  type TupleType,
  type Type,
} from '../../values/types.js';
import type { Value } from '../../values/value.js';
import type { CallContext } from './context.js';
import {
  convertOrRefuse,
  type Declaration,
  type Declarations,
  itemsOf,
  type Parameter,
  refuse,
  SEQUENCES,
  unknownOf,
} from './declaration.js';

const A_SET: Parameter = { type: setOf(ANY) };
const A_WHOLE_SET: Parameter = { ...A_SET, whole: true };
const MIXED = 'the elements have no common type';

/** The most members in one factor, and in the product, for which Terraform bounds an unknown product's length. */
const BOUNDED_FACTOR = 1024;
const BOUNDED_PRODUCT = 2048;

function combinedType(sets: readonly Value[]): CollectionType {
  const elements = sets.flatMap((set) => {
    const { element } = set.type as CollectionType;
    return element === ANY && set.kind === 'set' && set.data.length === 0 ? [] : [element];
  });
  return setOf(elements.length === 0 ? ANY : (unify(elements) ?? refuse(MIXED, undefined, 'type')));
}

function operation(parameter: Parameter, combine: (sets: (readonly Value[])[]) => readonly Value[]): Declaration {
  return {
    parameters: [parameter],
    rest: parameter,
    returns: combinedType,
    cost: [0, 4],
    run(args) {
      const type = combinedType(args);
      const sets = args.map((set, position) => convertOrRefuse(set, type, MIXED, position));
      if (sets.some((set) => set.kind === 'opaque' || (parameter.whole && holdsOpaque(set)))) return makeOpaque(type);
      // Where the common type is undecided, each set keeps its own, and they must still be the same.
      const [element, ...others] = sets.map((set) => (set.type as CollectionType).element);
      if (others.some((other) => !maybeSameType(other, element!))) refuse(MIXED, undefined, 'type');
      return makeSet(combine(sets.map(itemsOf)), element!);
    },
  };
}

/** The members of the first set that all others hold, or that none does. */
function sift(held: boolean): (sets: (readonly Value[])[]) => readonly Value[] {
  return ([first, ...others]) => {
    const identities = others.map((set) => new Set(set.map(identityOf)));
    return first!.filter((member) => identities.every((set) => set.has(identityOf(member)) === held));
  };
}

function productType(args: readonly Value[]): CollectionType {
  if (args.length < 2) refuse(`it takes at least 2 arguments, not ${args.length}`, undefined, 'arity');
  const elements = args.map((factor, position) => {
    const types = memberTypes(typeOf(factor));
    return types.length === 0 ? ANY : (unify(types) ?? refuse(MIXED, position, 'type'));
  });
  return collectionOf(args.some((factor) => kindOf(factor) === 'set') ? 'set' : 'list', tupleOf(elements));
}

function unknownProduct(args: readonly Value[], type: Type, context: CallContext): Value {
  const lengths = args.map((factor) =>
    kindOf(factor) === 'tuple' ? memberTypes(typeOf(factor)).length : boundsOf(factor).max,
  );
  const max = lengths.reduce((product, length) => product * length, 1);
  if (lengths.some((length) => length > BOUNDED_FACTOR) || max > BOUNDED_PRODUCT) return makeUnknown(type);
  const origin = args.find(holdsUnknown)?.origin;
  return unknownOf(type, { notNull: true, min: Math.min(max, 1), max }, context, origin);
}

function setproduct(args: readonly Value[], context: CallContext): Value {
  if (args.some((factor) => kindOf(factor) === 'opaque')) return makeOpaque();
  const type = productType(args);
  if (args.some((factor) => factor.kind === 'unknown' || isSetOfUnknownLength(factor))) {
    return unknownProduct(args, type, context);
  }
  const count = args.reduce((product, factor) => product * itemsOf(factor).length, 1);
  if (count === 0) return type.kind === 'set' ? makeSet([], type.element) : makeList([], type.element);
  const size = args.reduce((sum, factor) => sum + ((factor.size - 1) * count) / itemsOf(factor).length, count);
  checkValueSize(size);
  context.spend(type.kind === 'set' ? size * 2 : count * args.length);

  const { elements } = type.element as TupleType;
  const factors = args.map((factor, position) =>
    itemsOf(factor).map((item) => convertOrRefuse(item, elements[position]!, MIXED, position)),
  );
  const rows = Array.from({ length: count }, (_, row) => {
    let period = count;
    return makeTuple(factors.map((items) => items[Math.floor(row / (period /= items.length)) % items.length]!));
  });
  if (type.hasAny) return convertOrRefuse(makeTuple(rows), type, MIXED);
  return type.kind === 'set' ? makeSet(rows, type.element) : makeList(rows, type.element);
}

export const SET_FUNCTIONS: Declarations = {
  setunion: operation(A_SET, (sets) => sets.flat()),
  setintersection: operation(A_WHOLE_SET, sift(true)),
  setsubtract: { ...operation(A_WHOLE_SET, sift(false)), arity: [2, 2] },
  setproduct: {
    parameters: [],
    rest: { type: ANY, kinds: SEQUENCES, unknown: (release) => release.refinements, marks: 'top' },

    returns: productType,
    refines: true,
    run: setproduct,
  },
};
