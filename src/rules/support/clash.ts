/** Finds the two parts that keep values from sharing a type. */
import { type Path, unify } from '../../values/compatibility.js';
import { familyOf, isCollection, type Type } from '../../values/types.js';

export interface Part {
  /** Which of the compared values it is in. */
  readonly side: number;
  readonly path: Path;
  readonly type: Type;
}

export interface Clash {
  readonly parts: readonly [Part, Part];
  /** An attribute that only some of the objects have, which made Terraform try a map of all their attributes. */
  readonly uneven?: string;
}

const MOST_COMPARED = 300;

function membersOf({ side, path, type }: Part): Part[] {
  if (type.kind === 'object')
    return [...type.attributes].map(([name, member]) => ({ side, path: [...path, name], type: member }));
  if (type.kind === 'tuple')
    return type.elements.map((member, index) => ({ side, path: [...path, index], type: member }));
  return isCollection(type) ? [{ side, path, type: type.element }] : [];
}

/** Undefined where only a part of undecided type is to blame. */
function findClash(given: readonly Part[], uneven?: string): Clash | undefined {
  const parts = given.filter(({ type }) => type.kind !== 'any' && type.kind !== 'opaque').slice(0, MOST_COMPARED);
  const [first] = parts;
  if (!first || unify(parts.map(({ type }) => type))) return undefined;
  const stranger = parts.find(({ type }) => familyOf(type) !== familyOf(first.type));
  if (stranger || familyOf(first.type) === 'primitive') {
    return { parts: [first, stranger ?? parts.find(({ type }) => type !== first.type)!], uneven };
  }
  const members = parts.map(membersOf);
  const names = members.map((list) => list.map(({ path }) => path.at(-1)!));
  const odd = names.flat().find((name) => !names.every((list) => list.includes(name)));
  if (odd !== undefined || parts.some(({ type }) => isCollection(type))) {
    return findClash(members.flat(), typeof odd === 'string' ? odd : uneven);
  }
  for (const name of names[0]!) {
    const clash = findClash(
      members.flatMap((list) => list.filter(({ path }) => path.at(-1) === name)),
      uneven,
    );
    if (clash) return clash;
  }
  return undefined;
}

export const clashBetween = (types: readonly Type[]): Clash | undefined =>
  findClash(types.map((type, side) => ({ side, path: [], type })));
