/** The supplied plans, each tied to its root, and the runs that they give it. Loaded only when there is a plan. */
import { append } from '../../common/collections.js';
import type { Diagnostic, Plan } from '../../plans/plan.js';
import { PlannedInstances } from '../../plans/planned-instances.js';
import { readPlan } from '../../plans/read-plan.js';
import type { Engine } from '../../releases/release.js';
import { ModuleTree } from '../../simulate/module-tree.js';
import { Run, type RunInputs } from '../../simulate/run.js';
import type { Environment } from '../../workspace/model.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Examination } from '../examine.js';
import type { AnalysisRequest, SuppliedPlan } from '../request.js';
import type { Scenario } from '../scenario.js';
import type { PlanUse, Survey, Trial } from '../survey.js';
import { addErrors } from './errors.js';
import { environmentOf, ownEnvironment, stateOfPlan, withVariables } from './inputs.js';
import { PlanJudge } from './judge.js';
import { isStale, rootOf, type Setting } from './roots.js';

/** What the head says of a plan. The base is run on the same terms, so that the plan alone makes nothing new. */
interface Binding {
  readonly plan: Plan;
  /** The head's environment that it was made for; undefined if it is one of its own. */
  readonly environment: Environment | undefined;
  /** Its configuration is not the head's, or it has none to compare. */
  readonly isOutdated: boolean;
}

export class Plans implements PlanUse {
  private readonly byRoot = new Map<string, Plan[]>();
  private readonly bindings = new Map<string, Binding[]>();
  private readonly explained = new Set<Diagnostic>();

  constructor(all: readonly SuppliedPlan[], setting: Setting) {
    for (const supplied of all) {
      const plan = readPlan(supplied.name, supplied.absolutePath);
      append(this.byRoot, rootOf(setting, supplied, plan), plan);
    }
  }

  releaseOf(folder: string, usual: Engine): AnalysisRequest['release'] {
    const plans = this.byRoot.get(folder)?.filter(({ version }) => version !== undefined) ?? [];
    const plan = plans.find(({ engine }) => engine) ?? plans[0];
    return plan && { engine: plan.engine ?? usual, version: plan.version! };
  }

  bind(workspace: Workspace, { target, release, catalog, inputs }: Scenario): void {
    const plans = this.byRoot.get(target.folder);
    if (!plans || this.bindings.has(target.folder)) return;
    const run = new Run('plan', new ModuleTree(workspace, target, release, catalog), inputs);
    const saved = plans.filter(({ outline, variables }) => outline ?? variables.size > 0);
    const bindings: Binding[] = [];
    // A stream names no variables, so it can't be told which of several environments it is for.
    for (const plan of saved.length > 0 || plans.length + target.environments.length > 2 ? saved : plans) {
      const environment = environmentOf(plan, target.environments, run);
      bindings.push({
        plan,
        environment: bindings.some((other) => other.environment === environment) ? undefined : environment,
        isOutdated: !plan.outline || isStale(plan.outline, run.tree.root),
      });
    }
    this.bindings.set(target.folder, bindings);
  }

  trialsOf(workspace: Workspace, scenarios: readonly Scenario[], headFolder?: string): Trial[] {
    const first = scenarios[0]!;
    const bindings = this.bindings.get(headFolder ?? first.target.folder) ?? [];
    const module = workspace.module(first.target.folder, first.release);
    const planned = ({ plan, environment, isOutdated }: Binding, bare: Scenario): Trial[] => {
      const code = headFolder !== undefined ? 'base' : isOutdated ? 'changed' : 'planned';
      const given = withVariables(plan, module, bare.inputs.environment, environment?.values ?? new Map());
      const inputs: RunInputs = {
        environment: given.environment,
        state: stateOfPlan(plan, bare.inputs.state),
        plan: { variables: given.variables, instances: new PlannedInstances(plan, code) },
      };
      const judge = new PlanJudge(workspace, plan, bare, plan.mayHaveFailed && !isOutdated);
      const verdictsOn: Trial['verdictsOn'] = (examination) => judge.verdictsOn(examination);
      return [
        { scenario: { ...bare, withoutPlan: bare, inputs: { ...inputs, usesState: true } }, verdictsOn },
        { scenario: { ...bare, withoutPlan: bare, inputs }, verdictsOn, isRepeat: true },
      ];
    };
    const own = bindings.filter(({ environment }) => !environment);
    const usual = scenarios.flatMap((scenario): Trial[] => {
      const { name } = scenario.inputs.environment;
      const binding = bindings.find(({ environment }) => environment && environment.name === name);
      if (binding) return planned(binding, scenario);
      // A root's only environment is the one that was planned, although with other values.
      const isSamePlace = scenarios.length === 1 && name === undefined && own.length === 1;
      const state = isSamePlace ? stateOfPlan(own[0]!.plan, scenario.inputs.state) : scenario.inputs.state;
      const exists = (address: string): boolean => state.exists(address) || scenario.inputs.state.exists(address);
      return [{ scenario: { ...scenario, inputs: { ...scenario.inputs, state: { ...state, exists } } } }];
    });
    const added = own.flatMap((binding) =>
      planned(binding, { ...first, inputs: { ...first.inputs, environment: ownEnvironment(binding.plan) } }),
    );
    return [...usual, ...added];
  }

  conclude(survey: Survey, examination: Examination): void {
    const { folder } = examination.scenario.target;
    const plans = this.byRoot.get(folder) ?? [];
    for (const plan of plans) addErrors(survey, examination, plan, this.explained);
    if (plans.some(({ errors }) => errors.length > 0)) return;
    for (const { name } of plans.filter(({ hasFailed }) => hasFailed)) {
      const reason = 'it failed, and its errors are only in the output of `terraform plan -json`; supply that too';
      survey.coverage.skipped.push({ folder: name, reason });
    }
  }
}
