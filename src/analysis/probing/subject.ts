/** A published module under probes, on the newest release that can run it and on the oldest. */
import { entryFor } from '../../common/collections.js';
import { isStackOverflow, LimitError } from '../../common/errors.js';
import type { Release } from '../../releases/release.js';
import { ModuleTree } from '../../simulate/module-tree.js';
import { Bench } from '../../simulate/probes/bench.js';
import { Inventor } from '../../simulate/probes/inventor.js';
import { type Probe, type Probes, probesOf } from '../../simulate/probes/probes.js';
import type { Workspace } from '../../workspace/workspace.js';
import { examine } from '../examine.js';
import { type Outcome, outcomeOf } from '../outcome.js';
import { olderReleases } from '../releases.js';
import type { Scenario } from '../scenario.js';
import { type Suspect, suspectsIn } from './suspects.js';

const DEFAULTS: Probe = { samples: new Map() };

/** A limit that made-up inputs hit says nothing of the configuration. */
export function withinLimits<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof LimitError || isStackOverflow(error)) return undefined;
    throw error;
  }
}

export class Subject {
  private readonly plain = new Map<Release, Outcome>();

  private constructor(
    readonly scenario: Scenario,
    readonly newest: Bench,
    readonly oldest: Bench,
    readonly probes: Probes,
  ) {}

  /** Undefined if no call of it can be made up. */
  static of(workspace: Workspace, real: Scenario): Subject | undefined {
    // A target has a budget, which made-up inputs must not use up.
    const scenario = { ...real, target: { ...real.target } };
    const { target, release, catalog, isReleaseAssumed } = scenario;
    const tree = new ModuleTree(workspace, target, release, catalog);
    const { module } = tree.root;
    if (!release.modelledWhole || !tree.isComplete(module) || module.problems.length > 0) return undefined;
    const [older] = isReleaseAssumed ? olderReleases(tree) : [];
    const inventor = new Inventor(tree);
    const required = inventor.required();
    if (!required) return undefined;
    const probes = probesOf(module, inventor);
    const newest = new Bench(tree, required);
    const oldest = older ? new Bench(new ModuleTree(workspace, target, older, catalog), required) : newest;
    return new Subject(scenario, newest, oldest, probes);
  }

  benchFor({ release }: { readonly release: Release }): Bench {
    return release === this.scenario.release ? this.newest : this.oldest;
  }

  /** That of a call which sets only what is required. */
  plainOutcome({ release }: Scenario): Outcome {
    return entryFor(this.plain, release, () => {
      const bench = this.benchFor({ release });
      const scenario = { ...this.scenario, release, inputs: bench.inputs(DEFAULTS) };
      return outcomeOf(examine(bench.tree.workspace, scenario));
    });
  }

  /** Those of the plainest probes come first. No rewrite cures a `depends_on`, so it is tried only if notes are wanted. */
  suspects(wantsNotes = true): Suspect[] {
    // A folder with no variables, no callers and no examples is unlikely ever to be called.
    const isCalled = this.scenario.inputs.environment.opaqueInputs || this.newest.tree.root.module.variables.size > 0;
    return [DEFAULTS, ...this.probes.all].flatMap((probe) => {
      if (probe.dependsOn && !(wantsNotes && isCalled)) return [];
      // Old releases are stricter in all but how far a sensitive mark spreads.
      const bench = probe.hazard === 'sensitive' ? this.newest : this.oldest;
      const run = withinLimits(() => bench.probe(probe));
      return run ? suspectsIn({ ...this.scenario, release: run.release, inputs: run.inputs }, probe, run) : [];
    });
  }
}
