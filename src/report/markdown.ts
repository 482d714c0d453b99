/** One finding as GitHub-flavoured Markdown. */
import type { Finding, Fix, TraceStep, Witness } from '../analysis/result.js';
import type { Location } from '../syntax/location.js';
import { Excerpts, type ReadFile } from './excerpts.js';
import { markdownBlock, markdownCode, markdownLink, markdownProse, survivesBlock } from './markdown-text.js';
import { clip, clipLine, plural, printableLines } from './text.js';
import { cautionOf, detailOf, placeOf, scopeOf, shortTrace, WITHHELD_REWRITE, witnessBlock } from './wording.js';

export type Link = (location: Location) => string | undefined;

export interface FindingOptions {
  readonly link?: Link;
  readonly read: ReadFile;
  /** A suggestion is the new text of the comment's whole lines. One that can't be shown as it is becomes a diff. */
  readonly fix: 'diff' | { readonly suggestion: string } | 'none';
}

/** In characters. Together they keep a comment well inside GitHub's 65,536. */
const LONGEST = { title: 400, detail: 2000, step: 300, place: 200, witness: 4000, rewrite: 20_000 };
const TRACE_STEPS = 16;

export function markdownPlace(location: Location, link: Link | undefined): string {
  return markdownLink(markdownCode(clipLine(placeOf(location), LONGEST.place)), link?.(location));
}

export const markdownTitle = ({ title }: Finding): string => markdownProse(clipLine(title.trim(), LONGEST.title));

function diffBlock(fix: Fix, excerpts: Excerpts): string {
  const hunks = excerpts.hunks(fix);
  if (!hunks) return WITHHELD_REWRITE;
  const lines = hunks.flatMap((hunk) => [`@@ ${hunk.file}:${hunk.line} @@`.replaceAll('\n', ' '), ...hunk.lines]);
  const text = printableLines(lines.join('\n'));
  const block = markdownBlock(clip(text, LONGEST.rewrite), 'diff');
  return text.length > LONGEST.rewrite
    ? `${block}\n\nThe diff is cut short; \`preplan --diff\` shows all of it.`
    : block;
}

function rewrite(fix: Fix, form: FindingOptions['fix'], excerpts: Excerpts): string[] {
  const parts = [markdownProse(clipLine(fix.description, LONGEST.detail))];
  if (!fix.safe) parts.push(`⚠️ **Unsafe rewrite.** ${markdownProse(clipLine(cautionOf(fix), LONGEST.detail))}`);
  if (form === 'none') return parts;
  if (form !== 'diff' && !fix.diffOnly && excerpts.isPublic(fix)) {
    const text = form.suggestion.replaceAll('\r\n', '\n');
    if (text.length <= LONGEST.rewrite && survivesBlock(text)) return [...parts, markdownBlock(text, 'suggestion')];
  }
  return [...parts, diffBlock(fix, excerpts)];
}

function witnessParts({ module, arguments: inputs }: Witness): string[] {
  return [
    'This call shows it:',
    markdownBlock(clip(printableLines(witnessBlock(module, inputs)), LONGEST.witness), 'hcl'),
  ];
}

function traceDetails(trace: readonly TraceStep[], link: Link | undefined): string {
  const items = shortTrace(trace, TRACE_STEPS).map((step, index) =>
    typeof step === 'number'
      ? `${index + 1}. (${plural(step, 'more step')})`
      : `${index + 1}. ${markdownPlace(step.location, link)} ${markdownProse(clipLine(step.message, LONGEST.step))}`,
  );
  return `<details><summary>From cause to effect</summary>\n\n${items.join('\n')}\n\n</details>`;
}

export function renderFinding(finding: Finding, options: FindingOptions): string {
  const { severity, rule, fix, witness, trace } = finding;
  const scope = scopeOf(finding);
  const footer = [severity, markdownCode(rule), ...(scope ? [markdownProse(clipLine(scope, LONGEST.detail))] : [])];
  return [
    `**${markdownTitle(finding)}**`,
    markdownProse(clipLine(detailOf(finding), LONGEST.detail)),
    ...(fix ? rewrite(fix, options.fix, new Excerpts(options.read).about(finding)) : []),
    ...(witness ? witnessParts(witness) : []),
    trace.length > 0 && traceDetails(trace, options.link),
    `<sub>${footer.join(' · ')}</sub>`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
