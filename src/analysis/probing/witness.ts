/** From a suspect to the fewest arguments that show it, if the module is to blame. */
import type { Call } from '../../simulate/probes/caller.js';
import { mapLeaves, partsOf, without, type Basis, type Sample, type Samples } from '../../simulate/probes/sample.js';
import { shrink } from '../../simulate/probes/shrink.js';
import type { Run } from '../../simulate/run.js';
import { mapEntries } from '../../values/types.js';
import type { Value } from '../../values/value.js';
import { examine, explainAll, type Examination, type Sighting } from '../scenario.js';
import type { Subject } from './subject.js';
import { nameRead, ownDefinition, type Suspect } from './suspects.js';

export interface Evidence {
  readonly call: Call;
  /** The part of the call that brings the fault about. The rest lets the plan get that far. */
  readonly trigger: Samples;
  /** The whole plan of the call, on the newest release if that fails too. */
  readonly examination: Examination;
  readonly sighting: Sighting;
  readonly isUnseenAnyway?: boolean;
}

export const allParts = (samples: Samples): Sample[] => [...samples.values()].flatMap(partsOf);

const anchorOf = ({ explanation }: Sighting): unknown => explanation.anchor ?? explanation.at;
const isSame = (a: Sighting, b: Sighting): boolean => a.rule === b.rule && anchorOf(a) === anchorOf(b) && !a.standIn;

const MOST_STEPS_BACK = 500;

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
  private readonly bench;

  constructor(
    private readonly subject: Subject,
    private readonly suspect: Suspect,
  ) {
    this.bench = subject.benchFor(suspect.scenario);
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
    if (nature === 'absent' && this.lacksCompanion(samples)) return undefined;
    const evidence = this.confirmed(samples) ?? this.repaired(samples);
    const isUnseenAnyway = nature === 'hazard' && !probe.dependsOn && this.isUnseenAnyway(samples);
    return evidence && { ...evidence, trigger: samples, isUnseenAnyway };
  }

  private run(samples: Samples, hidden?: readonly Basis[]): Run {
    const { definition, probe, nature } = this.suspect;
    const call = { samples, dependsOn: probe.dependsOn };
    return this.subject.charge(() => this.bench.only(definition, call, { keysOnly: nature === 'hazard', hidden }));
  }

  private shows(run: Run): boolean {
    const { fault, scenario, sighting } = this.suspect;
    const alike = run.faults.filter(({ event }) => event.at === fault.at && event.kind === fault.kind);
    return explainAll(scenario, run, alike).some((found) => isSame(found, sighting));
  }

  /** Terraform never evaluates a definition if one that it needs has failed. */
  private isBlocked({ isRejected, faults }: Run): boolean {
    const { definition } = this.suspect;
    if (isRejected) return true;
    const others = faults
      .map(({ path, definition: { key } }) => ownDefinition({ path, definition: key }))
      .filter((key) => key !== definition);
    const needs = others.length > 0 ? this.bench.needsOf(definition) : undefined;
    return others.some((key) => needs!.has(key));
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
    const { definition, nulls, fault } = this.suspect;
    const { companions, full } = this.subject.probes;
    const [only, another] = samples.values();
    if (another || allParts(samples).some((part) => part.kind === 'leaf' && part.isChoice)) return true;
    // Turning something off must not break what is left. Asking for more without the means may.
    const isEmpty = fault.kind === 'missing-key' && fault.collection.kind !== 'object';
    if (only && (isEmpty ? only.kind !== 'leaf' || only.content !== false : only.kind === 'leaf')) return true;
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
    const run = this.subject.charge(() => examination.root.run);
    const found = examination.sightings.find((other) => isSame(other, sighting));
    return found && !this.isBlocked(run) ? { call, trigger: samples, examination, sighting: found } : undefined;
  }

  private confirmed(samples: Samples): Evidence | undefined {
    const { newest } = this.subject;
    const call = { samples, dependsOn: this.suspect.probe.dependsOn };
    const failsOnNewest = newest !== this.bench && this.shows(newest.only(this.suspect.definition, call));
    return (failsOnNewest ? this.planned(samples, newest) : undefined) ?? this.planned(samples);
  }

  /** Some modules need an input that has a default, and say so in a precondition or not at all. */
  private repaired(samples: Samples): Evidence | undefined {
    const { subject, bench, suspect } = this;
    const holds = (added: Samples): boolean => {
      const call = { samples: new Map([...added, ...samples]), dependsOn: suspect.probe.dependsOn };
      const run = subject.charge(() => bench.whole(call));
      return this.shows(run) && !this.isBlocked(run);
    };
    if (subject.repairs.size === 0 || !holds(subject.repairs)) {
      const spare = new Map([...subject.probes.companions].filter(([, { kind }]) => kind === 'leaf'));
      if (spare.size === 0 || !holds(spare)) return undefined;
      subject.repairs = spare;
    }
    subject.repairs = shrink(subject.repairs, holds);
    return this.confirmed(new Map([...subject.repairs, ...samples]));
  }
}
