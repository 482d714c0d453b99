import { perObject } from '../../common/collections.js';
import type { Fault } from '../../evaluate/faults.js';
import type { Run } from '../../simulate/run.js';
import type { Scene } from '../rule.js';

const firstByPlace = perObject(({ faults }: Run) => new Map(faults.toReversed().map(({ event }) => [event.at, event])));

/** The same fault as the plan pass met it, with real values, if it did. Rewrites can do more with those. */
export function asPlanned<Seen extends Fault>({ event, pass, plan }: Scene<Seen>): Seen {
  if (pass === 'plan') return event;
  const planned = firstByPlace(plan).get(event.at);
  return planned?.kind === event.kind ? (planned as Seen) : event;
}
