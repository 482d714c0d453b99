/** Writes the one review of a run. */
import type { Finding, Report } from '../analysis/result.js';
import type { ReadFile } from '../report/excerpts.js';
import { markdownLink } from '../report/markdown-text.js';
import { type Link, markdownPlace, markdownTitle, renderFinding } from '../report/markdown.js';
import { plural } from '../report/text.js';
import { countOf, SEVERITIES } from '../report/wording.js';
import { type Lines, overlap } from './diff.js';
import { MAX_BODY } from './marker.js';
import type { Placement } from './placement.js';
import { markerFor } from './posts.js';
import type { Scope } from './scope.js';

export interface Review {
  readonly body: string;
  readonly comments: readonly { readonly lines: Lines; readonly body: string }[];
}

export interface ReviewContext {
  readonly report: Report;
  readonly scope: Scope;
  readonly placements: ReadonlyMap<Finding, Placement | undefined>;
  readonly link: Link;
  readonly read: ReadFile;
  /** The page of this workflow run, which shows the job summary. */
  readonly runUrl: string;
}

const FINDINGS_IN_FULL = 5;
/** Their ids take 45,000 of the body's characters. A later run reports any others. */
const MOST_LISTED = 3000;
/** Kept free for the last line, and for marking the post as fixed. */
const SPARE = 1000;

function commentFor(finding: Finding, { lines, suggestion }: Placement, context: ReviewContext): string {
  const { report, scope, link, read } = context;
  const text = renderFinding(finding, { link, read, fix: suggestion === undefined ? 'diff' : { suggestion } });
  const pointer = overlap(lines, finding.location) ? [] : [`This affects ${markdownPlace(finding.location, link)}:`];
  return [markerFor([finding], report, scope), ...pointer, text].join('\n\n');
}

function inlineComments(
  findings: readonly Finding[],
  context: ReviewContext,
  most: number,
): Map<Finding, Review['comments'][number]> {
  const comments = new Map<Finding, Review['comments'][number]>();
  const suggested: Lines[] = [];
  for (const finding of findings) {
    const placement = context.placements.get(finding);
    if (!placement || comments.size >= most) continue;
    const { lines } = placement;
    // GitHub can't commit two suggestions for one line together, and each was proven without the other.
    const clashes = suggested.some((other) => overlap(other, lines));
    const body = commentFor(finding, clashes ? { lines } : placement, context);
    if (body.length > MAX_BODY - SPARE) continue;
    if (!clashes && placement.suggestion !== undefined) suggested.push(lines);
    comments.set(finding, { lines, body });
  }
  return comments;
}

/** The first few in full, then a line each for as long as they fit. */
function listing(findings: readonly Finding[], { link, read }: ReviewContext, room: number): string[] {
  const full: string[] = [];
  const brief: string[] = [];
  for (const finding of findings) {
    const at = markdownPlace(finding.location, link);
    const whole =
      brief.length === 0 && full.length < FINDINGS_IN_FULL && renderFinding(finding, { link, read, fix: 'diff' });
    const inFull = whole && whole.length < room / 2;
    const text = inFull ? `---\n\n${at}\n\n${whole}` : `- ${finding.severity} at ${at}: ${markdownTitle(finding)}`;
    room -= text.length + 2;
    if (room < 0) break;
    (inFull ? full : brief).push(text);
  }
  const left = findings.length - full.length - brief.length;
  return [
    ...full,
    ...(brief.length > 0 ? ['---', brief.join('\n')] : []),
    ...(left > 0 ? [`The job summary has the other ${plural(left, 'finding')}.`] : []),
  ];
}

/** The findings come errors first, so those get the inline comments. */
export function writeReview(findings: readonly Finding[], context: ReviewContext, maxComments: number): Review {
  const comments = inlineComments(findings, context, maxComments);
  const listed = findings.filter((finding) => !comments.has(finding)).slice(0, MOST_LISTED);
  const counts = SEVERITIES.filter((severity) => countOf(findings, severity) > 0).map((severity) =>
    plural(countOf(findings, severity), `new ${severity}`),
  );
  const where = listed.length > 0 && comments.size > 0 ? ` ${listed.length} here and ${comments.size} inline.` : '';
  const opening = [
    markerFor(listed, context.report, context.scope),
    `**preplan found ${counts.join(', ')}.**${where} ${markdownLink('Job summary', context.runUrl)}`,
  ].join('\n\n');
  return {
    body: [opening, ...listing(listed, context, MAX_BODY - SPARE - opening.length)].join('\n\n'),
    comments: [...comments.values()],
  };
}
