/** Severity, where a plan was supplied. */
import { canonical } from '../../plans/addresses.js';
import type { Plan } from '../../plans/plan.js';
import { unknownCauses } from '../../rules/support/history.js';
import { addressOf, code, listed } from '../../rules/support/prose.js';
import type { Workspace } from '../../workspace/workspace.js';
import { type Examination, examine } from '../examine.js';
import type { Scenario } from '../scenario.js';
import { Judge, placeKey, type Verdict } from '../severity.js';
import { isFault, type Sighting } from '../sighting.js';

const FROM_EMPTY_STATE = 'It works with what the supplied plan shows to exist, and fails in a new environment.';
const BY_OLD_PLAN =
  'It fails with what the supplied plan shows, but that plan may be older than the code. Plan again to be sure.';

/** Judges the two runs of a planned environment: first the one with the plan's state, then the one from empty state. */
export class PlanJudge {
  private readonly failing = new Set<string>();
  private errorsWithoutPlan: ReadonlySet<string> | undefined;

  /** `bare` is the scenario without the plan. `isCurrent`: the plan may have failed on this very code. */
  constructor(
    private readonly workspace: Workspace,
    private readonly plan: Plan,
    private readonly bare: Scenario,
    private readonly isCurrent: boolean,
  ) {}

  /** A sighting with no verdict is dropped. */
  verdictsOn(examination: Examination): (sighting: Sighting) => Verdict | undefined {
    const judge = new Judge(examination);
    if (examination.scenario.inputs.usesState) {
      for (const sighting of examination.sightings) if (isFault(sighting)) this.failing.add(placeKey(sighting));
      return (sighting) => this.withState(sighting, judge.verdictOn(sighting));
    }
    return (sighting) => {
      if (!isFault(sighting) || this.failing.has(placeKey(sighting))) return undefined;
      const verdict = judge.verdictOn(sighting);
      // Its sources are new in the plan too, which shows them to be known all the same.
      if (verdict.severity === 'error' && verdict.assumesEmptyState) return undefined;
      return verdict.severity === 'error'
        ? { ...verdict, severity: 'warning', conditions: [FROM_EMPTY_STATE] }
        : verdict;
    };
  }

  private withState(sighting: Sighting, verdict: Verdict): Verdict {
    const byPlan = this.replacements(sighting);
    if (verdict.severity !== 'error' || this.isCurrent || this.failsWithoutPlan(sighting))
      return { ...verdict, byPlan };
    return { ...verdict, severity: 'warning', conditions: [BY_OLD_PLAN], byPlan };
  }

  private replacements({ explanation }: Sighting): string[] {
    const names = unknownCauses(explanation.culprits).flatMap(({ origin }) => {
      if (origin.kind !== 'resource' || origin.at.file.remote) return [];
      return this.plan.instances.get(canonical(origin.address))?.action === 'replace' ? code(addressOf(origin.at)) : [];
    });
    return names.length > 0 ? [`The supplied plan replaces ${listed([...new Set(names)])}.`] : [];
  }

  private failsWithoutPlan(sighting: Sighting): boolean {
    if (sighting.pass === 'validate') return true;
    if (!this.errorsWithoutPlan) {
      const examination = examine(this.workspace, this.bare);
      const judge = new Judge(examination);
      const errors = examination.sightings.filter((one) => judge.verdictOn(one).severity === 'error');
      this.errorsWithoutPlan = new Set(errors.map(placeKey));
    }
    return this.errorsWithoutPlan.has(placeKey(sighting));
  }
}
