/** What the base of a change makes of a probe's finding. */
import type { Call } from '../../simulate/probes/caller.js';
import { essenceOf } from '../fingerprint.js';
import { explainAll } from '../sighting.js';
import type { Subject } from './subject.js';
import type { Suspect } from './suspects.js';

const nameOf = ({ sighting: { rule, explanation }, definition, nature }: Suspect): string =>
  `${rule.id} ${definition} ${nature} ${essenceOf(explanation.anchor ?? explanation.at)}`;

export class Earlier {
  private readonly suspects: ReadonlySet<string>;

  constructor(private readonly subject: Subject) {
    this.suspects = new Set(subject.suspects().map(nameOf));
  }

  /** Whether its own probes meet the same. */
  suspected(suspect: Suspect): boolean {
    return this.suspects.has(nameOf(suspect));
  }

  /** `given` holds the required arguments too. Undefined if the base does not take them, or fails on them elsewhere. */
  fails(suspect: Suspect, call: Call, given: Call['samples'], isOnOldest: boolean): boolean | undefined {
    const bench = isOnOldest ? this.subject.oldest : this.subject.newest;
    const { variables } = bench.tree.root.module;
    const samples = new Map([...given].filter(([name]) => variables.has(name)));
    const run = bench.whole({ ...call, samples });
    const sightings = explainAll(this.subject.scenario, run, run.faults);
    const { rule, definition, path } = suspect.sighting;
    if (sightings.some((found) => found.rule === rule && found.definition === definition && found.path === path))
      return true;
    const isHidden = bench.needsOf(suspect.definition);
    const isUnsure =
      run.isRejected ||
      [...call.samples.keys()].some((name) => !variables.has(name)) ||
      sightings.some((found) => isHidden.has(found.definition));
    return isUnsure ? undefined : false;
  }
}
