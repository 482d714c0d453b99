/** From a suspect to the fewest arguments that show it, if the module is to blame. */
import { mapEntries } from '../../common/collections.js';
import { upstreamOf } from '../../simulate/dependencies.js';
import type { Bench } from '../../simulate/probes/bench.js';
import { type Basis, mapLeaves, partsOf, type Sample, type Samples, without } from '../../simulate/probes/sample.js';
import { shrink } from '../../simulate/probes/shrink.js';
import { referencesIn } from '../../simulate/references.js';
import type { Run } from '../../simulate/run.js';
import type { Value } from '../../values/value.js';
import { examine } from '../examine.js';
import { explainAll, type Sighting } from '../sighting.js';
import type { Subject } from './subject.js';
import { nameRead, ownDefinition, type Suspect } from './suspects.js';
import { type Evidence, underDependsOn } from './verdict.js';

export const allParts = (samples: Samples): Sample[] => [...samples.values()].flatMap(partsOf);

function isSame(found: Sighting, { rule, explanation }: Sighting): boolean {
  const [a, b] = [found.explanation.anchor ?? found.explanation.at, explanation.anchor ?? explanation.at];
  return found.rule === rule && !found.standIn && a.file === b.file && a.start === b.start && a.end === b.end;
}

const MOST_STEPS_BACK = 500;
const MOST_REPAIRS_TRIED = 8;

/** The variables and attributes that these values were read from. Most witnesses need no others. */
function namesBehind(culprits: readonly Value[]): Set<string> {
  const names = new Set<string>();
  const values = new Set(culprits);
  for (const { origin } of values) {
    if (!origin || values.size > MOST_STEPS_BACK) continue;
    for (const name of nameRead(origin)) names.add(name);
    for (const input of origin.inputs) values.add(input);
  }
  return names;
}

function focusedOn(samples: Samples, names: ReadonlySet<string>): Samples {
  const named = [...samples].filter(([name]) => names.has(name));
  return new Map(named.map(([name, sample]) => [name, without(sample, (key) => !names.has(key))]));
}

export class Inquiry {
  private readonly bench: Bench;
  private readonly needs: ReadonlySet<string>;

  constructor(
    private readonly subject: Subject,
    private readonly suspect: Suspect,
  ) {
    this.bench = subject.benchFor(suspect.scenario);
    this.needs = this.bench.needsOf(suspect.definition);
  }

  /** Undefined if the made-up caller is to blame, or if Terraform would stop before the fault. */
  evidence(): Evidence | undefined {
    const { definition, probe, nature } = this.suspect;
    const given = this.bench.reaching(definition, probe.samples);
    if (!this.isWellFounded(given)) return undefined;
    // A fault can be lost behind another, or behind a validation, so a call that has neither is never given up.
    let isClean = false;
    const holds = (samples: Samples): boolean => {
      const run = this.run(samples);
      if (!this.shows(run) || (isClean && this.isBlocked(run))) return false;
      isClean = !this.isBlocked(run);
      return true;
    };
    const start = [focusedOn(given, namesBehind(this.suspect.sighting.explanation.culprits)), given].find(holds);
    if (!start) return undefined;
    const samples = shrink(start, holds);
    if ((nature === 'absent' || nature === 'needed') && this.lacksCompanion(samples)) return undefined;
    const evidence = this.confirmed(samples) ?? this.repaired(samples);
    const isUnseenAnyway = nature === 'hazard' && !probe.dependsOn && this.isUnseenAnyway(samples);
    return evidence && { ...evidence, trigger: samples, isUnseenAnyway };
  }

  private run(samples: Samples, hidden?: readonly Basis[]): Run {
    const { definition, probe, nature } = this.suspect;
    const call = { samples, dependsOn: probe.dependsOn };
    return this.bench.only(definition, call, { keysOnly: nature === 'hazard', hidden });
  }

  private shows(run: Run): boolean {
    const { fault, scenario, sighting } = this.suspect;
    const alike = run.faults.filter(({ event }) => event.at === fault.at && event.kind === fault.kind);
    return explainAll(scenario, run, alike).some((found) => isSame(found, sighting));
  }

  /** Terraform never evaluates a definition if one that it needs has failed. */
  private faultsBefore({ faults }: Run): Run['faults'] {
    return faults.filter(({ path, definition: { key } }) => {
      const own = ownDefinition({ path, definition: key });
      return own !== this.suspect.definition && this.needs.has(own);
    });
  }

  private isBlocked(run: Run): boolean {
    return run.isRejected || this.faultsBefore(run).length > 0;
  }

  /**
   * The shape of an `any` is only our reading of the code, so a fault that needs it may be a misreading. One that comes
   * from Terraform's search for a common type is not, unless it needs a part that is a mere guess.
   */
  private isWellFounded(samples: Samples): boolean {
    const { fault, nature, definition } = this.suspect;
    if (nature === 'hazard') return true;
    const isOfUnification =
      fault.kind === 'arm-types' || (fault.kind === 'input' && fault.mismatch?.reason === 'mixed-elements');
    const hidden: Basis[] = isOfUnification ? ['guess'] : ['guess', 'use'];
    const parts = allParts(new Map([...this.bench.reaching(definition, this.bench.required), ...samples]));
    return !parts.some(({ basis }) => basis && hidden.includes(basis)) || this.shows(this.run(samples, hidden));
  }

  /** A caller who asks for a feature is expected to give what it needs: another input, or another attribute. */
  private lacksCompanion(samples: Samples): boolean {
    const { definition, nulls, probe } = this.suspect;
    const { companions, full } = this.subject.probes;
    const [only, another] = samples.values();
    if (another || allParts(samples).some((part) => part.kind === 'leaf' && part.isChoice)) return true;
    if (only?.kind === 'leaf' && !probe.isOff) return true;
    const filled = new Map(this.bench.reaching(definition, companions));
    for (const [name, sample] of samples)
      filled.set(name, sample.kind === 'leaf' ? sample : (full.get(name) ?? sample));
    for (const [name, sample] of filled) {
      if (nulls.includes(name) && !samples.has(name)) filled.delete(name);
      else
        filled.set(
          name,
          without(sample, (key) => nulls.includes(key)),
        );
    }
    return !this.shows(this.run(filled));
  }

  private isUnseenAnyway(samples: Samples): boolean {
    const plain = mapEntries(samples, (sample) => mapLeaves(sample, (leaf) => ({ ...leaf, disguise: undefined })));
    const { faults, standIns } = this.run(plain);
    return faults.length === 0 && [...standIns].some(({ key }) => key === this.suspect.definition);
  }

  private planned(samples: Samples, bench = this.bench): Evidence | undefined {
    const { scenario, probe, sighting } = this.suspect;
    const call = { samples, dependsOn: probe.dependsOn };
    const { workspace, release } = bench.tree;
    const examination = examine(workspace, { ...scenario, release, inputs: bench.inputs(call) });
    const run = examination.root.run;
    const found = examination.sightings.find((other) => isSame(other, sighting));
    if (!found || this.isBlocked(run)) return undefined;
    return { call, trigger: samples, examination, sighting: call.dependsOn ? underDependsOn(found) : found };
  }

  private confirmed(samples: Samples): Evidence | undefined {
    const { newest } = this.subject;
    const call = { samples, dependsOn: this.suspect.probe.dependsOn };
    const failsOnNewest = newest !== this.bench && this.shows(newest.only(this.suspect.definition, call));
    return (failsOnNewest ? this.planned(samples, newest) : undefined) ?? this.planned(samples);
  }

  /** Some modules need an input that has a default, and say so in a precondition or not at all. */
  private repaired(given: Samples): Evidence | undefined {
    const { subject, bench, suspect } = this;
    const plan = (samples: Samples): Run => bench.whole({ samples, dependsOn: suspect.probe.dependsOn });
    const countIn = (run: Run): number => run.rejections.size + this.faultsBefore(run).length;
    let [samples, run] = [given, plan(given)];
    const tried = new Set(given.keys());
    while (this.isBlocked(run) && tried.size < given.size + MOST_REPAIRS_TRIED) {
      const name = this.wantedBy(run).find((wanted) => !tried.has(wanted) && subject.probes.companions.has(wanted));
      if (name === undefined) break;
      tried.add(name);
      const more = new Map(samples).set(name, subject.probes.companions.get(name)!);
      const next = plan(more);
      if (this.shows(next) && countIn(next) < countIn(run)) [samples, run] = [more, next];
    }
    return this.isBlocked(run) || samples === given ? undefined : this.confirmed(samples);
  }

  /** The variables behind what blocks a run. A called module's often go by the same names. */
  private wantedBy(run: Run): string[] {
    const tested = [...run.rejections].flatMap(([condition, module]) => [
      ...upstreamOf(
        module,
        referencesIn(condition).map(({ key }) => key),
      ),
    ]);
    const culprits = explainAll(this.suspect.scenario, run, this.faultsBefore(run)).flatMap(
      ({ explanation }) => explanation.culprits,
    );
    return [...namesBehind(culprits), ...tested.map((key) => key.replace(/^var\./, ''))];
  }
}
