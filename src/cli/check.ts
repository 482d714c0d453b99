/** The main command: analyses, perhaps rewrites, and reports. */
import { runAnalysis } from '../analysis/analyze.js';
import type { Finding, Report } from '../analysis/result.js';
import { UsageError } from '../common/errors.js';
import { toJsonReport } from '../report/json.js';
import { renderPatch } from '../report/patch.js';
import { renderTerminal } from '../report/terminal.js';
import { jsonText, plural, printable } from '../report/text.js';
import { cautionOf, NOTHING_FOUND } from '../report/wording.js';
import { type CheckFlags, withRun } from './flags.js';
import { print, tell, wantsColor } from './output.js';
import type { Run } from './request.js';
import type { RewrittenFiles } from './write-fixes.js';

export const EXIT = { clean: 0, findings: 1, failed: 2 } as const;

/** GitHub's limit on a job summary, where most Markdown reports go. */
const MARKDOWN_BYTES = 1024 * 1024;
const WIDEST_PROSE = 120;

async function render(
  report: Report,
  { request, shownPath }: Run,
  flags: CheckFlags,
  rewritten: RewrittenFiles,
): Promise<string> {
  const isReview = request.base !== undefined;
  const read = (path: string): string | undefined => {
    try {
      return rewritten.get(path)?.after ?? request.files.read(path)?.toString();
    } catch {
      // A file past the size limit has no excerpt.
      return undefined;
    }
  };
  switch (flags.format) {
    case 'json':
      return jsonText(toJsonReport(report, shownPath));
    case 'sarif':
      return (await import('../report/sarif.js')).renderSarif(report);
    case 'markdown':
      return (await import('../report/summary.js')).renderSummary(report, {
        mode: isReview ? 'review' : 'audit',
        read,
        maxBytes: MARKDOWN_BYTES,
      });
    case 'pretty': {
      const width = Math.min(process.stdout.columns || WIDEST_PROSE, WIDEST_PROSE);
      return renderTerminal(report, { read, shownPath, isReview, color: wantsColor(flags.color), width });
    }
  }
}

function exitCodeOf(findings: readonly Finding[], { coverage }: Report, failOn: CheckFlags['failOn']): number {
  if (coverage.refused.length > 0) return EXIT.failed;
  const fails = ({ severity }: Finding): boolean => severity === 'error' || severity === failOn;
  return failOn !== 'never' && findings.some(fails) ? EXIT.findings : EXIT.clean;
}

function checkFlags({ fix, diff, unsafeFixes, format }: CheckFlags): void {
  if (unsafeFixes && !fix && !diff) throw new UsageError('--unsafe-fixes needs --fix or --diff.');
  if (diff && format !== 'pretty')
    throw new UsageError(`--diff prints a patch, so it can't be used with --format ${format}.`);
}

/** What a reader of a patch, or of a report that a program takes in, would otherwise miss. */
function tellGaps({ coverage }: Report, { request, shownPath }: Run): void {
  for (const { path, reason } of coverage.refused) tell(printable(`Not checked ${shownPath(path)}: ${reason}`));
  if (coverage.configurations.length + coverage.refused.length === 0 && !request.base) tell(NOTHING_FOUND);
}

export async function check(paths: string[], flags: CheckFlags): Promise<number> {
  checkFlags(flags);
  const [run, { files, applied, report }] = await withRun(paths, flags, async ({ request }) =>
    flags.fix || flags.diff
      ? (await import('../analysis/fix-all.js')).fixAll(request, { unsafe: flags.unsafeFixes ?? false })
      : { files: new Map(), applied: [], report: await runAnalysis(request) },
  );
  if (flags.diff || flags.format !== 'pretty') tellGaps(report, run);
  const rewrites = `${plural(applied.length, 'rewrite')} in ${plural(files.size, 'file')}`;
  if (flags.diff) {
    for (const [path, { before, after }] of files) print(renderPatch(run.shownPath(path), before, after));
    tell(`${rewrites} would leave ${plural(report.findings.length, 'finding')}. No file was changed.`);
    return exitCodeOf([...applied, ...report.findings], report, flags.failOn);
  }
  if (flags.fix) {
    const { writeFixes } = await import('./write-fixes.js');
    writeFixes(run.root, files);
    for (const { location, rule, fix } of applied) {
      const caution = fix?.safe === false ? ` Unsafe: ${cautionOf(fix)}` : '';
      tell(printable(`Fixed ${run.shownPath(location.file)}:${location.line} [${rule}]${caution}`));
    }
    tell(`Applied ${rewrites}.`);
  }
  print(await render(report, run, flags, files));
  return exitCodeOf(report.findings, report, flags.failOn);
}
