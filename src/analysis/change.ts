/** Surveys what a change reaches, as its base has it and as its head does. */

import { Discovery } from '../workspace/discovery/discover.js';
import { reachedTargets } from '../workspace/discovery/reach.js';
import type { Workspace } from '../workspace/workspace.js';
import { alreadyThere, earlierFolders, readingUnchangedFrom } from './comparison.js';
import type { AnalysisRequest } from './request.js';
import { plansOf, type Session } from './session.js';
import { assumedState, EVERYTHING, stateOfBase } from './state.js';
import { bindPlans, survey, type Surveyed } from './survey.js';

export async function surveyChange(
  session: Session,
  workspace: Workspace,
  given: NonNullable<AnalysisRequest['base']>,
): Promise<Surveyed> {
  const { changes } = given;
  const base = workspace.fork(readingUnchangedFrom(session.request.files, given));
  const { request, remote, catalog, discovery } = session;
  const { targets, skipped, refused } = reachedTargets(workspace, base, changes, discovery);
  const earlierFolder = earlierFolders(changes, base.files);
  const folders = new Set(targets.map(({ folder }) => earlierFolder(folder)));
  const renamed = [...folders].filter((folder) => !workspace.files.list(folder));
  const baseTargets = new Discovery(base, { ...discovery, paths: [...discovery.paths, ...renamed] }).judge(
    folders,
  ).targets;
  await Promise.all([remote.prepare(workspace, targets), remote.prepare(base, baseTargets)]);

  // All that the base has counts as existing, for its own findings as for the head's.
  const terms = { release: request.release, catalog, planned: await plansOf(session), stateOf: () => EVERYTHING };
  if (terms.planned) bindPlans(workspace, targets, terms);
  const headFolders = new Map(targets.map(({ folder }) => [earlierFolder(folder), folder]));
  const before = await survey(base, baseTargets, {
    ...terms,
    headFolder: (folder) => headFolders.get(folder) ?? folder,
  });
  const head = await survey(workspace, targets, {
    ...request,
    ...terms,
    stateOf(target, { name }) {
      const folder = earlierFolder(target.folder);
      if (before.coverage.refused.some((refusal) => refusal.folder === folder)) return assumedState(target);
      const outcomes = before.outcomes.filter(({ scenario }) => scenario.target.folder === folder);
      const same = outcomes.filter(({ scenario }) => scenario.inputs.environment.name === name);
      const isRenamedOnly =
        name === undefined || outcomes.every(({ scenario }) => scenario.inputs.environment.name === undefined);
      return stateOfBase((same.length > 0 || !isRenamedOnly ? same : outcomes).flatMap(({ instances }) => instances));
    },
  });
  head.coverage.skipped.push(...skipped);
  head.coverage.refused.push(...refused);
  const old = alreadyThere(head.claims.all, before.claims.all, earlierFolder);
  return { head, old, before: { survey: before, earlierFolder } };
}
