/** Which findings are worth saying, and whether the step fails. */
import type { Finding, Report, Severity } from '../analysis/result.js';
import { SEVERITIES } from '../report/wording.js';

type Threshold = Severity | 'never';

export function atOrAbove(findings: readonly Finding[], threshold: Threshold): Finding[] {
  const included = threshold === 'never' ? [] : SEVERITIES.slice(0, SEVERITIES.indexOf(threshold) + 1);
  return findings.filter(({ severity }) => included.includes(severity));
}

/** A green review says that the change was checked, so one that is incomplete fails whatever `fail-on` is. */
export function fails(report: Report, isReview: boolean, failOn: Threshold = isReview ? 'error' : 'never'): boolean {
  if (report.coverage.refused.length > 0 && (isReview || failOn !== 'never')) return true;
  return atOrAbove(report.findings, failOn).length > 0;
}
