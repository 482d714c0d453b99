/** The one entry point: findings, proven rewrites, and base against head. */
import { discover } from '../workspace/discovery/discover.js';
import type { Workspace } from '../workspace/workspace.js';
import type { Claim } from './claims.js';
import { byImportance, findingOf } from './finding.js';
import { fingerprints } from './fingerprint.js';
import { settle } from './probing/settle.js';
import type { Proof } from './proving/proof.js';
import type { AnalysisRequest } from './request.js';
import type { Finding, Report } from './result.js';
import { openSession, plansOf, type Session } from './session.js';
import { assumedState } from './state.js';
import { survey, type Survey, type Surveyed } from './survey.js';

export interface Analysis {
  readonly report: Report;
  /** The proof behind each finding's `fix`. */
  readonly proofs: ReadonlyMap<Finding, Proof>;
}

export async function runAnalysis(request: AnalysisRequest): Promise<Report> {
  const session = openSession(request);
  return (await analyzeTree(session, session.workspace)).report;
}

async function provenRewrites(
  { request }: Session,
  head: Survey,
  claims: readonly Claim[],
): Promise<Map<Claim, Proof>> {
  if (claims.every(({ statement }) => statement.rewrites.length === 0)) return new Map();
  const [{ prove }, { isValidHcl, rewrittenFiles }] = await Promise.all([
    import('./proving/proof.js'),
    import('./proving/rewritten-files.js'),
  ]);
  const proven = prove(head, claims, { hasAllCallers: !request.base && request.paths.includes('.') });
  if (request.postsRewrites) {
    for (const [claim, proof] of proven)
      if (!(await isValidHcl(rewrittenFiles(head.workspace, [proof])!))) proven.delete(claim);
  }
  return proven;
}

export async function analyzeTree(session: Session, workspace: Workspace): Promise<Analysis> {
  const { base } = session.request;
  const { head, old, before } = base
    ? await (await import('./change.js')).surveyChange(session, workspace, base)
    : await surveyAll(session, workspace);
  if (head.outcomes.some(({ scenario }) => scenario.target.kind === 'published')) {
    const { probe } = await import('./probing/probing.js');
    for (const claim of probe(head, before)) old.add(claim);
  }
  const proven = await provenRewrites(
    session,
    head,
    head.claims.all.filter((claim) => !old.has(claim)),
  );
  const claims = settle(head.claims.all, proven, old);
  const names = fingerprints(claims);
  const earlierNames = before && fingerprints(claims, before.earlierFolder);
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

async function surveyAll(session: Session, workspace: Workspace): Promise<Surveyed> {
  const { request, remote, catalog, discovery } = session;
  const planned = await plansOf(session);
  const { targets, skipped, refused } = discover(workspace, discovery);
  await remote.prepare(workspace, targets);
  const head = await survey(workspace, targets, { ...request, catalog, planned, stateOf: assumedState });
  head.coverage.skipped.push(...skipped);
  head.coverage.refused.push(...refused);
  return { head, old: new Set() };
}
