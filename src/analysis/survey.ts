/** Examines every configuration of one tree of files, and gathers the claims. */
import { LimitError } from '../common/errors.js';
import type { ProviderCatalog } from '../providers/catalog.js';
import type { Engine } from '../releases/release.js';
import { budgetOf } from '../simulate/budget.js';
import type { PriorState } from '../simulate/run.js';
import { lineAt } from '../syntax/location.js';
import { isAcceptedByHcl } from '../syntax/second-opinion.js';
import type { Environment, Target } from '../workspace/model.js';
import type { Workspace } from '../workspace/workspace.js';
import { type Claim, Claims } from './claims.js';
import { CoverageLog } from './coverage.js';
import { type Examination, examine } from './examine.js';
import { type Outcome, outcomeOf } from './outcome.js';
import { refusalFor } from './refusal.js';
import { chooseRelease } from './releases.js';
import type { AnalysisRequest } from './request.js';
import type { Scenario } from './scenario.js';
import { Judge, type Verdict } from './severity.js';
import type { Sighting } from './sighting.js';

export interface Survey {
  readonly workspace: Workspace;
  readonly claims: Claims;
  readonly outcomes: Outcome[];
  readonly coverage: CoverageLog;
}

/** A scenario to examine. */
export interface Trial {
  readonly scenario: Scenario;
  /** In place of the usual judge. A sighting with no verdict is dropped. */
  readonly verdictsOn?: (examination: Examination) => (sighting: Sighting) => Verdict | undefined;
  /** The coverage has its environment already. */
  readonly isRepeat?: boolean;
}

/** What supplied plans do to a survey. */
export interface PlanUse {
  releaseOf(folder: string, usual: Engine): AnalysisRequest['release'];
  /** Settles which environment of the head each of a root's plans belongs to. */
  bind(workspace: Workspace, scenario: Scenario): void;
  /** `scenarios` are a root's with no plan. For one of the base, `headFolder` is what the head calls it. */
  trialsOf(workspace: Workspace, scenarios: readonly Scenario[], headFolder?: string): Trial[];
  /** Adds the errors of a root's failed plans, once our own findings in it are all in. */
  conclude(survey: Survey, examination: Examination): void;
}

export interface SurveyOptions extends Pick<AnalysisRequest, 'release' | 'onProgress'> {
  readonly catalog: ProviderCatalog;
  stateOf(target: Target, environment: Environment): PriorState;
  readonly planned?: PlanUse | undefined;
  /** Set for the base of a change: the name that the head has for a folder. */
  readonly headFolder?: (folder: string) => string;
}

export function trialsOf(workspace: Workspace, target: Target, options: SurveyOptions): Trial[] {
  const { planned, catalog } = options;
  const headFolder = options.headFolder?.(target.folder);
  const given = options.release ?? planned?.releaseOf(headFolder ?? target.folder, target.engine);
  const release = chooseRelease(workspace, target, given);
  const scenarios = target.environments.map((environment) => ({
    target,
    ...release,
    inputs: { environment, state: options.stateOf(target, environment) },
    catalog,
  }));
  if (headFolder === undefined) planned?.bind(workspace, scenarios[0]!);
  return planned?.trialsOf(workspace, scenarios, headFolder) ?? scenarios.map((scenario) => ({ scenario }));
}

/** The base is run with the plans on the terms that the head sets, so those are settled first. */
export function bindPlans(workspace: Workspace, targets: readonly Target[], options: SurveyOptions): void {
  for (const target of targets) {
    try {
      trialsOf(workspace, target, options);
    } catch (error) {
      // The survey of the head meets it again, and refuses the root.
      refusalFor(error);
    }
  }
}

export async function survey(
  workspace: Workspace,
  targets: readonly Target[],
  options: SurveyOptions,
): Promise<Survey> {
  const found: Survey = { workspace, claims: new Claims(workspace), outcomes: [], coverage: new CoverageLog() };
  for (const [done, target] of targets.entries()) {
    options.onProgress?.(done, targets.length, target.folder);
    try {
      let last: Examination | undefined;
      const trials = trialsOf(workspace, target, options);
      for (const [index, trial] of trials.entries()) {
        await gather(found, (last = examine(workspace, trial.scenario)), trial);
        budgetOf(target).foresee((index + 1) / trials.length);
      }
      if (!options.headFolder) options.planned?.conclude(found, last!);
    } catch (error) {
      found.coverage.refused.push({ folder: target.folder, reason: refusalFor(error) });
    }
  }
  return found;
}

async function gather(
  { claims, outcomes, coverage }: Survey,
  examination: Examination,
  { verdictsOn, isRepeat }: Trial,
): Promise<void> {
  const sightings = examination.sightings.filter((sighting) => claims.isWanted(sighting));
  for (const { isSyntaxError, explanation } of sightings) {
    const { path, text } = explanation.at.file;
    if (isSyntaxError && (await isAcceptedByHcl(path, text)))
      throw new LimitError(
        `preplan can't parse ${path}:${lineAt(explanation.at.file, explanation.at.start)}, although its syntax is valid (${explanation.cause}); if Terraform accepts it, please report it`,
      );
  }
  const judge = new Judge(examination);
  const verdictOn = verdictsOn?.(examination) ?? judge.verdictOn.bind(judge);
  for (const sighting of sightings) {
    const verdict = verdictOn(sighting);
    if (verdict) claims.add(examination, sighting, verdict);
  }
  outcomes.push(outcomeOf(examination));
  if (!isRepeat) coverage.add(examination);
}

/** The head, and what the base of a change has too. */
export interface Surveyed {
  readonly head: Survey;
  readonly old: Set<Claim>;
  readonly before?: Base;
}

export interface Base {
  readonly survey: Survey;
  earlierFolder(folder: string): string;
}
