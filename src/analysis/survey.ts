/** Examines every configuration of one tree of files, and gathers the claims. */
import type { ProviderCatalog } from '../providers/catalog.js';
import type { PriorState } from '../simulate/run.js';
import { LimitError, UsageError } from '../syntax/limits.js';
import { isAcceptedByHcl } from '../syntax/second-opinion.js';
import type { Environment, Target } from '../workspace/model.js';
import type { Workspace } from '../workspace/workspace.js';
import { Claims, sightingKey } from './claims.js';
import { CoverageLog } from './coverage.js';
import { chooseRelease } from './releases.js';
import type { AnalysisRequest } from './request.js';
import { examine, type Examination, type Scenario } from './scenario.js';
import { Judge } from './severity.js';

/** What is kept of an examination, to hold a rewritten tree against. */
export interface Outcome {
  readonly scenario: Scenario;
  /** The real paths of the files that it read as code or as inputs. */
  readonly files: ReadonlySet<string>;
  /** The keys of its sightings, notes aside. */
  readonly sightings: ReadonlySet<string>;
  /** The blocks whose instances could not be seen, by folder and key. */
  readonly standIns: ReadonlySet<string>;
  readonly instances: readonly string[];
}

export interface Survey {
  readonly workspace: Workspace;
  readonly claims: Claims;
  readonly outcomes: Outcome[];
  readonly coverage: CoverageLog;
}

export interface SurveyOptions extends Pick<AnalysisRequest, 'release' | 'onProgress'> {
  readonly catalog: ProviderCatalog;
  stateOf(target: Target, environment: Environment): PriorState;
}

export function outcomeOf({ scenario, root: { run }, sightings }: Examination): Outcome {
  const { tree } = run;
  const paths = [
    ...[...tree.nodes.keys()].flatMap((module) => (module.remote ? [] : module.files.map(({ path }) => path))),
    ...scenario.inputs.environment.varFiles,
  ];
  return {
    scenario,
    files: new Set(paths.map((path) => tree.workspace.files.realPath(path) ?? path)),
    sightings: new Set(sightings.filter(({ explanation }) => explanation.severity !== 'note').map(sightingKey)),
    standIns: new Set([...run.standIns].map(({ key, range }) => `${range.file.path} ${key}`)),
    instances: run.instances,
  };
}

/** Why a configuration was given up. An error's own message could hold a value, so only its kind is told. */
export function refusalFor(error: unknown): string {
  if (error instanceof UsageError) throw error;
  if (error instanceof LimitError) return error.message;
  if (error instanceof RangeError && /call stack/.test(error.message))
    return 'its values or references nest too deeply';
  const place = error instanceof Error ? /\n\s+at ([\w.$<>]+)/.exec(error.stack ?? '')?.[1] : undefined;
  if (process.env.PREPLAN_DEBUG) console.error(error);
  return `an internal error (${error instanceof Error ? error.name : 'unknown'}${place ? ` in ${place}` : ''}); please report it`;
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
      const release = chooseRelease(workspace, target, options.release);
      for (const environment of target.environments) {
        const inputs = { environment, state: options.stateOf(target, environment) };
        await gather(found, examine(workspace, { target, ...release, inputs, catalog: options.catalog }));
      }
    } catch (error) {
      found.coverage.refused.push({ folder: target.folder, reason: refusalFor(error) });
    }
  }
  return found;
}

async function gather({ claims, outcomes, coverage }: Survey, examination: Examination): Promise<void> {
  const sightings = examination.sightings.filter((sighting) => claims.isWanted(sighting));
  for (const { isSyntaxError, explanation } of sightings) {
    const { path, text } = explanation.at.file;
    if (isSyntaxError && (await isAcceptedByHcl(path, text)))
      throw new LimitError(`preplan can't parse ${path}, although it is valid; please report it`);
  }
  const judge = new Judge(examination);
  for (const sighting of sightings) claims.add(examination, sighting, judge.verdictOn(sighting));
  outcomes.push(outcomeOf(examination));
  coverage.add(examination);
}
