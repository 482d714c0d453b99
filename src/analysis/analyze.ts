/** The one entry point: findings, proven rewrites, and base against head. */
import { isAcceptedByHcl } from '../syntax/second-opinion.js';
import { discover, Discovery } from '../workspace/discover.js';
import type { FileChange } from '../workspace/file-source.js';
import { reachedTargets } from '../workspace/reach.js';
import type { Workspace } from '../workspace/workspace.js';
import { rewrittenFiles } from './candidate.js';
import type { Claim } from './claims.js';
import { alreadyThere, earlierFolders, readingUnchangedFrom } from './comparison.js';
import { byImportance, findingOf } from './finding.js';
import { fingerprints } from './fingerprint.js';
import { probe, settle } from './probing/probing.js';
import { prove, type Proof } from './proof.js';
import type { AnalysisRequest } from './request.js';
import type { Finding, Report } from './result.js';
import { openSession, plansOf, type Session } from './session.js';
import { assumedState, EVERYTHING, stateOfBase } from './state.js';
import { bindPlans, survey, type Survey } from './survey.js';

export interface Analysis {
  readonly report: Report;
  /** The proof behind each finding's `fix`. */
  readonly proofs: ReadonlyMap<Finding, Proof>;
}

interface Surveyed {
  readonly head: Survey;
  readonly old: ReadonlySet<Claim>;
  readonly earlierFolder?: (folder: string) => string;
}

export async function runAnalysis(request: AnalysisRequest): Promise<Report> {
  const session = openSession(request);
  return (await analyzeTree(session, session.workspace)).report;
}

export async function analyzeTree(session: Session, workspace: Workspace): Promise<Analysis> {
  const { base, postsRewrites } = session.request;
  const { head, old, earlierFolder } = base
    ? await surveyChange(
        session,
        workspace,
        workspace.fork(readingUnchangedFrom(session.request.files, base)),
        base.changes,
      )
    : await surveyAll(session, workspace);
  const proven = prove(
    head,
    head.claims.all.filter((claim) => !old.has(claim)),
    { hasAllCallers: !base && session.request.paths.includes('.') },
  );
  if (postsRewrites) {
    for (const [claim, proof] of proven)
      if (!(await isValidHcl(rewrittenFiles(workspace, [proof])!))) proven.delete(claim);
  }
  const claims = settle(head.claims.all, proven, old);
  const names = fingerprints(claims);
  const earlierNames = earlierFolder && fingerprints(claims, earlierFolder);
  const proofs = new Map<Finding, Proof>();
  const [findings, existing]: [Finding[], Finding[]] = [[], []];
  for (const claim of claims) {
    const proof = proven.get(claim);
    const previousFingerprint = earlierNames?.get(claim);
    let finding = findingOf(workspace, claim, names.get(claim)!, proof);
    if (previousFingerprint && previousFingerprint !== finding.fingerprint)
      finding = { ...finding, previousFingerprint };
    if (proof) proofs.set(finding, proof);
    (old.has(claim) ? existing : findings).push(finding);
  }
  return {
    report: {
      findings: findings.sort(byImportance),
      existing: existing.sort(byImportance),
      coverage: head.coverage.toCoverage(),
    },
    proofs,
  };
}

/** HashiCorp's parser has the last word on a rewritten file. */
export async function isValidHcl(files: ReadonlyMap<string, string>): Promise<boolean> {
  for (const [path, text] of files) if (!(await isAcceptedByHcl(path, text).catch(() => false))) return false;
  return true;
}

async function surveyAll(session: Session, workspace: Workspace): Promise<Surveyed> {
  const { request, remote, catalog, discovery } = session;
  const planned = await plansOf(session);
  const { targets, skipped, refused } = discover(workspace, discovery);
  await remote.prepare(workspace, targets);
  const head = await survey(workspace, targets, { ...request, catalog, planned, stateOf: assumedState });
  head.coverage.skipped.push(...skipped);
  head.coverage.refused.push(...refused);
  return { head, old: probe(head) };
}

async function surveyChange(
  session: Session,
  workspace: Workspace,
  base: Workspace,
  changes: readonly FileChange[],
): Promise<Surveyed> {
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
  for (const claim of probe(head, { survey: before, earlierFolder })) old.add(claim);
  return { head, old, earlierFolder };
}
