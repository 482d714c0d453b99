import type { Fault } from '../../evaluate/faults.js';
import type { Scene } from '../rule.js';

const byPlace = new WeakMap<object, Map<Fault['at'], Fault>>();

/** The same fault as the plan pass met it, with real values, if it did. Rewrites can do more with those. */
export function asPlanned<Seen extends Fault>({ event, pass, plan }: Scene<Seen>): Seen {
  if (pass === 'plan') return event;
  let faults = byPlace.get(plan);
  if (!faults)
    byPlace.set(
      plan,
      (faults = new Map(plan.faults.toReversed().map((incident) => [incident.event.at, incident.event]))),
    );
  const planned = faults.get(event.at);
  return planned?.kind === event.kind ? (planned as Seen) : event;
}
