/** A whole report as GitHub-flavoured Markdown: a job summary, an issue, or `--format markdown`. */
import type { Coverage, Finding, Report } from '../analysis/result.js';
import { append } from '../common/collections.js';
import { capitalised } from '../common/text.js';
import type { ReadFile } from './excerpts.js';
import { markdownCode, markdownProse, markdownTable } from './markdown-text.js';
import { type Link, markdownPlace, markdownTitle, renderFinding } from './markdown.js';
import { clipLine, plural } from './text.js';
import {
  countOf,
  EMPTY_STATE,
  existingOf,
  OPAQUE_NOUNS,
  opaqueOf,
  releasesOf,
  SEVERITIES,
  totalsOf,
} from './wording.js';

export interface SummaryOptions {
  readonly mode: 'review' | 'audit';
  readonly link?: Link;
  readonly read: ReadFile;
  /** The result is never longer, in UTF-8. Whole parts are left out to fit, the least important first. */
  readonly maxBytes: number;
  /** Paragraphs of the caller's own Markdown, to follow the totals. */
  readonly notices?: readonly string[];
}

const FINDINGS_IN_FULL = 20;
const TABLE_ROWS = 25;
const COVERAGE_ROWS = 10;
/** Set aside for the line that counts the findings left out. */
const LAST_LINE_BYTES = 120;

const name = (text: string): string => markdownCode(clipLine(text, 200));
const sentence = (text: string): string => markdownProse(clipLine(text, 500));
const rest = (count: number, noun: string): string[] => (count > 0 ? [`And ${plural(count, `more ${noun}`)}.`] : []);

/** Hands out the bytes of one document. */
class Budget {
  constructor(private left: number) {}

  /** The part if it fits, with the blank line after it, or else nothing. */
  take(part: string | undefined, keep = 0): string[] {
    if (!part) return [];
    const bytes = Buffer.byteLength(part) + 2;
    if (bytes > this.left - keep) return [];
    this.left -= bytes;
    return [part];
  }
}

function countTable(
  noun: string,
  findings: readonly Finding[],
  keysOf: (finding: Finding) => readonly string[],
): string {
  const groups = new Map<string, Finding[]>();
  for (const finding of findings) {
    for (const key of keysOf(finding)) append(groups, key, finding);
  }
  const rows = [...groups]
    .map(([key, group]) => ({ key, counts: SEVERITIES.map((severity) => countOf(group, severity)) }))
    .sort((a, b) => a.counts.map((count, index) => b.counts[index]! - count).find(Boolean) ?? (a.key < b.key ? -1 : 1));
  const table = markdownTable(
    [capitalised(noun), 'Errors:', 'Warnings:', 'Notes:'],
    rows.slice(0, TABLE_ROWS).map(({ key, counts }) => [name(key), ...counts.map(String)]),
  );
  return [`### By ${noun}`, table, ...rest(rows.length - TABLE_ROWS, noun)].join('\n\n');
}

function pathList(entries: Coverage['skipped'], noun: string): string {
  const items = entries.slice(0, COVERAGE_ROWS).map(({ path, reason }) => `- ${name(path)}: ${sentence(reason)}`);
  return [items.join('\n'), ...rest(entries.length - COVERAGE_ROWS, noun)].join('\n\n');
}

function coverageSection(coverage: Coverage): string | undefined {
  const { opaque, skipped, hint } = coverage;
  const brief = [releasesOf(coverage), opaqueOf(coverage), hint].flatMap((text) => (text ? sentence(text) : []));
  const parts = brief.length > 0 ? [brief.join(' ')] : [];
  if (opaque.length > 0) {
    const rows = opaque
      .slice(0, COVERAGE_ROWS)
      .map((entry) => [name(entry.name), OPAQUE_NOUNS[entry.kind], String(entry.count), sentence(entry.reason ?? '')]);
    const table = markdownTable(['Name', 'Kind', 'Times met:', 'Why'], rows);
    parts.push(
      '<details><summary>What could not be seen</summary>',
      table,
      ...rest(opaque.length - COVERAGE_ROWS, 'name'),
      '</details>',
    );
  }
  if (skipped.length > 0) parts.push('Skipped:', pathList(skipped, 'path'));
  return parts.length > 0 ? ['### Coverage', ...parts].join('\n\n') : undefined;
}

/** The worst in full, then a line each, for as long as they fit. */
function findingSections(findings: readonly Finding[], { link, read }: SummaryOptions, budget: Budget): string[] {
  const parts: string[] = [];
  let shown = 0;
  for (const finding of findings.slice(0, FINDINGS_IN_FULL)) {
    if (finding.severity === 'note') break;
    const heading = `#### ${finding.severity === 'error' ? 'Error' : 'Warning'} at ${markdownPlace(finding.location, link)}`;
    const body = renderFinding(finding, { link, read, fix: 'diff' });
    const [part] = budget.take(`${shown === 0 ? '### Findings\n\n' : '---\n\n'}${heading}\n\n${body}`, LAST_LINE_BYTES);
    if (!part) break;
    parts.push(part);
    shown++;
  }
  const lines: string[] = [];
  for (const finding of findings.slice(shown)) {
    const heading = lines.length > 0 ? '' : `### ${shown > 0 ? 'Other findings' : 'Findings'}\n\n`;
    const item = `- ${finding.severity} at ${markdownPlace(finding.location, link)}: ${markdownTitle(finding)} (${name(finding.rule)})`;
    const [line] = budget.take(heading + item, LAST_LINE_BYTES);
    if (!line) break;
    lines.push(line);
  }
  if (lines.length > 0) parts.push(lines.join('\n'));
  const left = findings.length - shown - lines.length;
  if (left > 0)
    parts.push(...budget.take(`${plural(left, 'more finding')} did not fit here. The JSON report holds them all.`));
  return parts;
}

export function renderSummary(report: Report, options: SummaryOptions): string {
  const { findings, coverage } = report;
  const budget = new Budget(options.maxBytes);
  const keep = findings.length > 0 ? LAST_LINE_BYTES : 0;
  const head = [
    ...budget.take(`## preplan ${options.mode}\n\n**${totalsOf(report, options.mode === 'review')}**`),
    ...[
      coverage.refused.length > 0 ? `Not checked:\n\n${pathList(coverage.refused, 'configuration')}` : undefined,
      ...(options.notices ?? []),
      existingOf(report),
      findings.some((finding) => finding.assumesEmptyState) ? EMPTY_STATE : undefined,
    ].flatMap((part) => budget.take(part, keep)),
  ];
  // The tables and the coverage leave at least half of the room to the findings.
  const aside = (part: string | undefined): string[] => budget.take(part, keep && options.maxBytes / 2);
  const tables =
    options.mode === 'audit' && findings.length > 0
      ? [
          countTable('rule', findings, ({ rule }) => [rule]),
          countTable('root', findings, ({ roots }) => roots),
        ].flatMap(aside)
      : [];
  const tail = aside(coverageSection(coverage));
  return [...head, ...tables, ...findingSections(findings, options, budget), ...tail]
    .map((part) => `${part}\n`)
    .join('\n');
}
