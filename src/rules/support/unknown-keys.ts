/** What the rules about an unknown `count` or `for_each` have in common. */
import type { Wait } from '../../values/value.js';
import type { EventOf, Explanation, Scene } from '../rule.js';
import { findLink, unknownTrail, type Link } from './history.js';
import { stepsOf } from './steps.js';

export interface UnknownKeys {
  readonly fault: EventOf<'repetition'>;
  readonly links: readonly Link[];
  /** "these keys", "this count" or the like. */
  readonly subject: string;
  readonly shared: Pick<Explanation, 'at' | 'diagnostic' | 'culprits' | 'trace'>;
}

export function diagnosticOf({ attribute, block }: EventOf<'repetition'>): string {
  if (block.type === 'dynamic') return 'Invalid dynamic for_each value';
  return `Invalid ${attribute.name === 'id' ? 'import id' : attribute.name} argument`;
}

export function unknownKeys({ event: fault }: Scene): UnknownKeys | undefined {
  if (fault.kind !== 'repetition' || fault.problem !== 'unknown') return undefined;
  const links = unknownTrail(fault.value);
  const { name } = fault.attribute;
  return {
    fault,
    links,
    subject: name === 'for_each' ? 'these keys' : name === 'count' ? 'this count' : `this \`${name}\``,
    shared: { at: fault.at, diagnostic: diagnosticOf(fault), culprits: [fault.value], trace: () => stepsOf(links) },
  };
}

/** A `try` or `can` that lost something: what it was given was not wholly unknown already. */
export function hidingTry(links: readonly Link[]): Link<'hidden'> | undefined {
  const hiding = links.filter(
    ({ origin }) => origin.kind === 'hidden' && (origin.inputs[0].kind !== 'unknown' || origin.at.name === 'can'),
  );
  return findLink(hiding.toReversed(), 'hidden');
}

/** A data source whose arguments are known, and what it waits on all the same. */
export function needlessWait(
  links: readonly Link[],
): { readonly link: Link<'deferred'>; readonly wait: Wait } | undefined {
  const link = findLink(links.slice(-1), 'deferred');
  const wait = link?.origin.waitsOn.find(({ exists }) => !exists) ?? link?.origin.waitsOn[0];
  return link && wait && { link, wait };
}
