import { groupBy, perObject } from '../common/collections.js';
import { capitalised } from '../common/text.js';
import type { Run } from '../simulate/run.js';
import { textOf } from '../syntax/location.js';
import type { Attribute, Call, Expression } from '../syntax/tree.js';
import { isWhollyKnown } from '../values/make.js';
import { identityOf } from '../values/set.js';
import { isMapping, isSequence, membersOf, sortedKeys, type Value } from '../values/value.js';
import { keepOnly, rename } from './rewrites/edit.js';
import type { Event, Rewrite, Rule, Scene } from './rule.js';
import { type Link, ownPassage } from './support/history.js';
import { nameOf, placeOf } from './support/prose.js';
import { isCallOf } from './support/shapes.js';
import { stepsOf, stepsTo } from './support/steps.js';

/** A list that is read by position. */
interface Read {
  readonly list: Value;
  readonly source: Expression;
  readonly position: Value | undefined;
}

/** These keep the order that they are given. */
const KEEPS_ORDER = new Set(['tolist', 'distinct', 'compact', 'formatlist', 'values', 'keys', 'sort']);
const DEEPEST = 12;

/** The steps back to a set that sorted a list's elements, if that changed the order in which they were written. */
function sortedBy(list: Value, depth = 0): Link[] | undefined {
  const links = ownPassage(list);
  for (const [index, { origin, value }] of links.entries()) {
    const isLiteralMap = isMapping(value) && origin.kind === 'expression' && origin.at.kind === 'object';
    if (isLiteralMap)
      return [...value.data.keys()].join() === sortedKeys(value).join() ? undefined : links.slice(0, index + 1);
    const makesSet =
      origin.kind === 'converted' || (origin.kind === 'call' && /^(toset|setunion|setsubtract)$/.test(origin.at.name));
    const isFromLists = origin.inputs.every(
      (input) => isSequence(input) && input.kind !== 'set' && isWhollyKnown(input),
    );
    if (value.kind !== 'set' || !makesSet || !isFromLists) continue;
    const sorted = value.data.map(identityOf);
    const kept = new Set(sorted);
    const written = new Set(
      origin.inputs
        .flatMap(membersOf)
        .map(identityOf)
        .filter((member) => kept.has(member)),
    );
    return [...written].join() === sorted.join() ? undefined : links.slice(0, index + 1);
  }
  const last = links.at(-1)?.origin;
  const isCall = last?.kind === 'call' && KEEPS_ORDER.has(last.at.name);
  const isWalk = last?.kind === 'expression' && last.at.kind !== 'tuple' && last.at.kind !== 'object';
  const input = last?.inputs.at(isCall ? -1 : 0);
  const earlier = (isCall || isWalk) && input && depth < DEEPEST ? sortedBy(input, depth + 1) : undefined;
  return earlier && [...links, ...earlier];
}

function readIn(event: Event): Read | undefined {
  if (event.kind === 'positional-read') return { list: event.collection, source: event.at.source, position: event.key };
  if (event.kind !== 'watched-call' || event.at.name !== 'element' || event.at.args[1]?.kind === 'number')
    return undefined;
  return event.at.args[0] && { list: event.args[0]!, source: event.at.args[0], position: event.args[1] };
}

/** The `for` or `count` that a position comes from. */
const counterOf = ({ position }: Read): Link['origin'] | undefined => position && ownPassage(position).at(-1)?.origin;

const readsByCounter = perObject((plan: Run) =>
  groupBy(
    plan.observations.flatMap(({ event }) => readIn(event) ?? []),
    (read) => counterOf(read)?.at,
  ),
);

/** The other lists that are read at the same position. */
function partnersOf({ plan }: Scene, read: Read): Read[] {
  const counter = counterOf(read);
  if (counter?.kind !== 'expression' || (counter.at.kind === 'binary' && counter.inputs.length > 1)) return [];
  const walked = counter.inputs[0];
  const others = (readsByCounter(plan).get(counter.at) ?? []).filter((other) => counterOf(other)?.inputs[0] === walked);
  return walked && isSequence(walked) ? [...others, { list: walked, source: counter.at, position: undefined }] : others;
}

/** Its order is the author's: it was written out, or decoded from a file. */
function isWrittenInOrder({ list }: Read): boolean {
  const last = ownPassage(list).at(-1)?.origin;
  const isWritten = !last || last.kind === 'part' || (last.kind === 'expression' && last.at.kind === 'tuple');
  return isWritten && list.kind !== 'set' && !ownPassage(list).some(({ value }) => value.kind === 'set');
}

function rewrites(links: readonly Link[]): Rewrite[] {
  const calls = links.flatMap(({ origin }): Call[] => (origin.kind === 'call' ? [origin.at] : []));
  const caution = 'The elements return to the order in which they are written.';
  const { at } = links.at(-1)!.origin;
  const type = 'name' in at && at.name === 'type' && 'value' in at ? (at as Attribute).value : undefined;
  if (type && isCallOf(type, 'set'))
    return [
      {
        description: 'Take a list, which keeps the order',
        edits: rename(type, 'set', 'list'),
        caution: `${caution} Repeats are kept.`,
      },
    ];
  const [outer, inner] = calls.slice(-2);
  if (outer?.name !== 'tolist' || !inner?.args[0] || outer.args[0] !== inner) return [];
  return [
    {
      description: '`distinct()` drops repeats and keeps the order',
      edits: keepOnly(outer, inner.args[0], 'distinct(', ')'),
      caution,
    },
  ];
}

function pairsIn(scene: Scene): (readonly [Read, Read])[] {
  const { event } = scene;
  if (
    event.kind === 'watched-call' &&
    event.at.name === 'zipmap' &&
    event.at.args.length === 2 &&
    event.args.length === 2
  ) {
    const [keys, values] = event.args.map((list, index): Read => ({
      list,
      source: event.at.args[index]!,
      position: undefined,
    }));
    return [[keys!, values!]];
  }
  const read = readIn(event);
  return read ? partnersOf(scene, read).map((partner) => [read, partner]) : [];
}

export const setOrder: Rule<'positional-read' | 'watched-call'> = {
  id: 'set-order',
  kinds: ['positional-read', 'watched-call'],
  summary: 'A list that a set has reordered is paired by position with one that it has not',
  manual: {
    why: 'A set forgets the order in which its members were written, and so do the instances of `for_each`: both come back sorted. Pairing them with another list by position then matches the wrong elements, and nothing fails. Keep the pairs together in a map.',
    bad: `locals {
  tiers  = toset(["web", "app"])
  ranges = ["10.0.1.0/24", "10.0.2.0/24"]
}

output "subnets" {
  value = zipmap(tolist(local.tiers), local.ranges)
}`,
    good: `output "subnets" {
  value = { web = "10.0.1.0/24", app = "10.0.2.0/24" }
}`,
  },
  explain(scene) {
    if (scene.pass !== 'plan') return undefined;
    for (const [sorted, written] of pairsIn(scene).flatMap(([a, b]) => [[a, b] as const, [b, a] as const])) {
      if (!isSequence(sorted.list) || !isSequence(written.list) || sorted.list.data.length !== written.list.data.length)
        continue;
      const links = textOf(sorted.source) === textOf(written.source) ? undefined : sortedBy(sorted.list);
      if (!links || !isWrittenInOrder(written)) continue;
      const { at } = links.at(-1)!.origin;
      return {
        at: scene.event.at,
        anchor: at,
        severity: 'warning',
        problem: 'This pairs the wrong elements',
        cause:
          `${capitalised(nameOf(sorted.source, 'one list'))} has been through a ${links.at(-1)!.value.kind === 'set' ? 'set' : 'map'} ${placeOf(at)}, which sorted it, ` +
          `while ${nameOf(written.source, 'the other')} is still in the order in which it was written.`,
        advice: 'Keep each pair together in a map, or use a list in place of the set.',
        culprits: [sorted.list],
        trace: () => [
          ...stepsOf(links),
          ...stepsTo(written.list),
          { message: 'It is read by position here', at: sorted.source },
        ],
        rewrites: () => rewrites(links),
      };
    }
    return undefined;
  },
};
