/** What every run leaves behind with no permission at all: files, outputs, the log, annotations and the job summary. */
import { appendFileSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as core from '@actions/core';
import type { Finding, Report } from '../analysis/result.js';
import { pathInside } from '../cli/paths.js';
import { UsageError } from '../common/errors.js';
import { overlap } from '../github/diff.js';
import type { Placement } from '../github/placement.js';
import { toJsonReport } from '../report/json.js';
import { clip, jsonText, logLine } from '../report/text.js';
import { countOf, placeOf, SEVERITIES } from '../report/wording.js';
import { upwardsFrom } from '../workspace/paths.js';
import type { Job } from './job.js';

/** GitHub shows 10 of each level from a step. One is kept for the run's own verdict or warning. */
const ANNOTATIONS_PER_LEVEL = 9;
const ANNOTATE = { error: core.error, warning: core.warning, note: core.notice };

/** Just under GitHub's 1 MiB, past which it drops the whole summary. */
export const SUMMARY_BYTES = 1_000_000;

export function setOutputs(job: Job, report: Report): void {
  const file = join(job.scratch, 'report.json');
  writeFileSync(file, jsonText(toJsonReport(report)));
  core.setOutput('report-file', file);
  for (const severity of SEVERITIES) core.setOutput(`${severity}s`, countOf(report.findings, severity));
  core.setOutput('existing', report.existing.length);
  core.setOutput('refused', report.coverage.refused.length);
}

export async function writeSarif(job: Job, name: string, report: Report): Promise<void> {
  const { renderSarif } = await import('../report/sarif.js');
  const file = resolve(job.workspace, name);
  const sarif = renderSarif(report);
  // The checkout may hold a symlink that the pull request put on this path.
  const planted = symlinkOn(job.workspace, file);
  if (planted) throw new UsageError(`The SARIF file \`${name}\` was not written, since \`${planted}\` is a symlink.`);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, sarif);
  } catch (error) {
    throw new UsageError(`The SARIF file \`${name}\` can't be written (${(error as NodeJS.ErrnoException).code}).`);
  }
}

function symlinkOn(workspace: string, file: string): string | undefined {
  const inside = pathInside(workspace, file);
  if (inside === undefined) return undefined;
  return upwardsFrom(inside)
    .reverse()
    .find((path) => lstatSync(join(workspace, path), { throwIfNoEntry: false })?.isSymbolicLink());
}

export function logFindings({ findings, coverage }: Report): void {
  // The prefix keeps other tools' problem matchers from making annotations of these.
  for (const { severity, rule, location, title } of findings) {
    core.info(logLine(`- ${severity} at ${placeOf(location)} (${rule}): ${title}`));
  }
  for (const { path, reason } of coverage.skipped) core.info(logLine(`- skipped ${path}: ${reason}`));
  for (const { path, reason } of coverage.refused) core.info(logLine(`- not checked ${path}: ${reason}`));
}

/** On the line of the diff where there is one, since only those show beside the change. */
export function annotate(findings: readonly Finding[], placements?: ReadonlyMap<Finding, Placement | undefined>): void {
  for (const severity of SEVERITIES) {
    for (const finding of findings.filter((found) => found.severity === severity).slice(0, ANNOTATIONS_PER_LEVEL)) {
      const { location, message, fix, rule } = finding;
      const lines = placements?.get(finding)?.lines ?? location;
      const text = [
        !overlap(lines, location) && `This affects ${placeOf(location)}.`,
        message,
        fix && `${fix.description.replace(/:$/, '.')} The job summary has the rewrite.`,
      ];
      ANNOTATE[severity](logLine(clip(text.filter(Boolean).join(' '), 4000)), {
        title: `preplan: ${rule}`,
        file: logLine(lines.file),
        startLine: lines.line,
        endLine: lines.endLine,
      });
    }
  }
}

export function writeSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync(file, markdown);
}
