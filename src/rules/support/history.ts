/** Walks back through a value's origins. Every path here runs from effect to cause. */
import { holdsUnknown } from '../../values/make.js';
import type { Marks } from '../../values/marks.js';
import { membersOf, type Origin, type Value } from '../../values/value.js';

/** A step, and the value that it gave. */
export interface Link<Kind extends Origin['kind'] = Origin['kind']> {
  readonly origin: Origin & { readonly kind: Kind };
  readonly value: Value;
}

const MOST_LINKS = 300;
const MOST_VISITED = 20_000;

export function findLink<Kind extends Origin['kind']>(links: readonly Link[], kind: Kind): Link<Kind> | undefined {
  return links.find((link): link is Link<Kind> => link.origin.kind === kind);
}

/** The inputs that a step's result can owe something to. */
function inputsOf(origin: Origin): readonly Value[] {
  if (origin.kind !== 'conditional') return origin.inputs;
  const [condition, whenTrue, whenFalse] = origin.inputs;
  if (condition.kind === 'unknown') return [condition];
  return condition.kind === 'opaque'
    ? origin.inputs
    : [condition.data === false || condition.data === 'false' ? whenFalse : whenTrue];
}

const PASSING = new Set<Origin['kind']>([
  'variable',
  'argument',
  'assignment',
  'default',
  'local',
  'output',
  'converted',
  'conditional',
]);

/** The steps that handed a value on, back to the one that made it. */
export function passage(start: Value, links: Link[] = []): Link[] {
  for (let value: Value | undefined = start; value?.origin && links.length < MOST_LINKS;) {
    const origin: Origin = value.origin;
    links.push({ origin, value });
    if (origin.kind === 'part') passage(origin.inputs[1], links);
    const inputs = inputsOf(origin);
    const isPartOfUnseen: boolean =
      origin.kind === 'expression' && (origin.at.kind === 'attribute' || origin.at.kind === 'index');
    value =
      origin.kind === 'part' || isPartOfUnseen || (PASSING.has(origin.kind) && inputs.length === 1)
        ? inputs[0]
        : undefined;
  }
  return links;
}

/** The same, without the steps of the containers that it was once inside. */
export function ownPassage(start: Value): Link[] {
  const links: Link[] = [];
  for (let value: Value | undefined = start; value?.origin && links.length < MOST_LINKS;) {
    const origin: Origin = value.origin;
    links.push({ origin, value });
    const inputs = inputsOf(origin);
    value = origin.kind === 'part' || (PASSING.has(origin.kind) && inputs.length === 1) ? inputs[0] : undefined;
  }
  return links;
}

/** One path back to where a quality began. `has` asks it of the value itself, and `holds` of any depth. */
function trail(
  start: Value,
  has: (value: Value) => boolean,
  holds: (value: Value) => boolean,
  allInputs: boolean,
): Link[] {
  const links: Link[] = [];
  for (let value: Value | undefined = start; value && links.length < MOST_LINKS;) {
    const origin: Origin | undefined = value.origin;
    if (!has(value)) {
      // A call such as `toset` hands on its argument's members, which crossed all that the argument did.
      for (let holder: Value | undefined = value; holder && links.length < MOST_LINKS;) {
        passage(holder, links);
        const made: Origin | undefined = ownPassage(holder).at(-1)?.origin;
        const sources: Value[] =
          made?.kind === 'call' ? made.inputs.filter((input) => holds(input) && !has(input)) : [];
        holder = sources.length === 1 ? sources[0] : undefined;
      }
      value = membersOf(value).find(holds);
    } else if (!origin) break;
    else {
      links.push({ origin, value });
      if (origin.kind === 'part' && has(origin.inputs[0])) passage(origin.inputs[1], links);
      const inputs = allInputs ? origin.inputs : inputsOf(origin);
      // Of several unknown inputs, one that a `try` made so is the one that the author can mend.
      const own = inputs.filter(has);
      value =
        own.find((input) => own.length === 1 || findLink(ownPassage(input), 'hidden')) ?? own[0] ?? inputs.find(holds);
    }
  }
  return links;
}

const isUnknown = (value: Value): boolean => value.kind === 'unknown';

export const unknownTrail = (value: Value): Link[] => trail(value, isUnknown, holdsUnknown, false);

export function markTrail(value: Value, marks: Marks): Link[] {
  return trail(
    value,
    (part) => (part.marks & marks) !== 0,
    (part) => (part.deep & marks) !== 0,
    true,
  );
}

/** Every step that an unknown in these values can owe its being unknown to. */
export function unknownCauses(values: readonly Value[]): Link[] {
  const links: Link[] = [];
  const visited = new Set(values.filter(holdsUnknown));
  for (const value of visited) {
    if (visited.size > MOST_VISITED) break;
    let next = membersOf(value);
    if (value.kind === 'unknown' && value.origin) {
      links.push({ origin: value.origin, value });
      next =
        value.origin.kind === 'part' && value.origin.inputs[0].origin
          ? [value.origin.inputs[0]]
          : inputsOf(value.origin);
      if (value.origin.kind !== 'deferred' && next.some(isUnknown)) next = next.filter(isUnknown);
    }
    for (const input of next) if (holdsUnknown(input)) visited.add(input);
  }
  return links;
}
