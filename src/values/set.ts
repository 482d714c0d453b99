import {
  deepMarks,
  holdsOpaque,
  holdsUnknown,
  isWhollyKnown,
  makeOpaque,
  makeOrderedSet,
  withMarks,
  withoutDeepMarks,
} from './make.js';
import { ALL_MARKS, FROM_PLAN } from './marks.js';
import { compareNums, formatNum } from './number.js';
import { setOf, type Type } from './types.js';
import { sortedKeys, type Value } from './value.js';

/** Text that is equal for equal values of one type. Terraform orders a set of structures by the same text. */
export function identityOf(value: Value): string {
  switch (value.kind) {
    case 'string':
      return JSON.stringify(value.data);
    case 'number':
      return formatNum(value.data);
    case 'bool':
      return value.data ? 'T' : 'F';
    case 'null':
      return '~';
    case 'unknown':
    case 'opaque':
      return '?';
    case 'list':
    case 'set':
      return `[${value.data.map((item) => `${identityOf(item)};`).join('')}]`;
    case 'tuple':
      return `<${value.data.map((item) => `${identityOf(item)};`).join('')}>`;
    case 'object':
      return `<${sortedKeys(value)
        .map((key) => `${identityOf(value.data.get(key)!)};`)
        .join('')}>`;
    case 'map':
      return `{${sortedKeys(value)
        .map((key) => `${JSON.stringify(key)}:${identityOf(value.data.get(key)!)};`)
        .join('')}}`;
  }
}

interface Member {
  readonly value: Value;
  readonly identity: string;
}

const rank = (value: Value): number => (value.kind === 'null' ? 2 : value.kind === 'unknown' ? 1 : 0);

function compareMembers({ value: a, identity: left }: Member, { value: b, identity: right }: Member): number {
  if (rank(a) !== rank(b)) return rank(a) - rank(b);
  if (a.kind === 'number' && b.kind === 'number') return compareNums(a.data, b.data);
  if (a.kind === 'string' && b.kind === 'string') return a.data < b.data ? -1 : 1;
  return left < right ? -1 : left > right ? 1 : 0;
}

/** The items must already be of the element type. Opaque items hide the order and the duplicates, and so the set. */
export function makeSet(items: readonly Value[], element: Type): Value {
  const marks = items.reduce((all, item) => all | deepMarks(item), 0);
  if (items.length > 1 && items.some(holdsOpaque) && !items.some(holdsUnknown))
    return withMarks(makeOpaque(setOf(element)), marks);
  const seen = new Set<string>();
  const members: Member[] = [];
  for (const item of items) {
    const identity = identityOf(item);
    if (isWhollyKnown(item)) {
      if (seen.has(identity)) continue;
      seen.add(identity);
    }
    members.push({ value: withoutDeepMarks(item, ALL_MARKS & ~FROM_PLAN), identity });
  }
  const ordered = members.sort(compareMembers).map((member) => member.value);
  return withMarks(makeOrderedSet(ordered, setOf(element)), marks);
}

/** Members that are not yet known may turn out to be equal. */
export function isSetOfUnknownLength(value: Value): boolean {
  return value.kind === 'set' && value.data.length > 1 && holdsUnknown(value);
}
