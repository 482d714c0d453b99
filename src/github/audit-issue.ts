/** Writes the tracking issue: the audit's summary, and what changed since the last one. */
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import * as z from 'zod';
import type { Finding, Report } from '../analysis/result.js';
import type { ReadFile } from '../report/excerpts.js';
import { markdownCode, markdownLink } from '../report/markdown-text.js';
import { type Link, markdownPlace, markdownTitle } from '../report/markdown.js';
import { renderSummary } from '../report/summary.js';
import { clip, plural } from '../report/text.js';
import { digest, MAX_BODY, readMarker, shortId, writeMarker } from './marker.js';
import { foldersOf, idsOf, lostSight, type Scope, unreadModules, vouchesFor } from './scope.js';

const MARKER = z.object({ key: z.string(), state: z.string() });

const STATE = z.object({
  findings: z.array(z.object({ id: z.string(), rule: z.string(), file: z.string(), folders: z.array(z.string()) })),
  unread: z.array(z.string()),
  /** False if the findings were too many to keep. */
  complete: z.boolean(),
});

type State = z.infer<typeof STATE>;
type Entry = State['findings'][number];

const STATE_CHARACTERS = 30_000;
const LISTED_CHANGES = 15;

export interface AuditContext {
  readonly report: Report;
  readonly scope: Scope;
  readonly title: string;
  readonly commit: string;
  readonly runUrl: string;
  readonly link: Link;
  readonly read: ReadFile;
}

/** By the title that it was opened with, so that a person may rename it. */
export const isTrackingIssue = (body: string, title: string): boolean =>
  readMarker('audit', MARKER, body)?.key === digest(title);

function pack(state: State): string {
  const packed = deflateRawSync(JSON.stringify(state)).toString('base64');
  if (packed.length <= STATE_CHARACTERS) return packed;
  return pack({ ...state, findings: state.findings.slice(0, state.findings.length * 0.8), complete: false });
}

function unpack(body: string): State | undefined {
  try {
    const packed = Buffer.from(readMarker('audit', MARKER, body)!.state, 'base64');
    return STATE.parse(JSON.parse(inflateRawSync(packed).toString()));
  } catch {
    // Someone has edited the marker, so this audit starts afresh.
    return undefined;
  }
}

function entryOf(finding: Finding): Entry {
  const { fingerprint, rule, location } = finding;
  return { id: shortId(fingerprint), rule, file: location.file, folders: foldersOf([finding]) };
}

function changeList<Item>(heading: string, items: readonly Item[], render: (item: Item) => string): string[] {
  if (items.length === 0) return [];
  const lines = items.slice(0, LISTED_CHANGES).map((item) => `- ${render(item)}`);
  if (items.length > LISTED_CHANGES) lines.push(`- and ${items.length - LISTED_CHANGES} more`);
  return [`**${heading}**\n\n${lines.join('\n')}`];
}

export function writeAuditIssue(context: AuditContext, previousBody?: string): { body: string; clean: boolean } {
  const { report, scope, link, read } = context;
  const previous = previousBody === undefined ? undefined : unpack(previousBody);
  const findings = report.findings.filter(({ severity }) => severity !== 'note');

  const known = new Set(previous?.findings.map(({ id }) => id));
  const present = new Set(report.findings.flatMap(idsOf));
  const fresh = previous?.complete ? findings.filter((finding) => !idsOf(finding).some((id) => known.has(id))) : [];
  const gone = previous?.findings.filter(({ id }) => !present.has(id)) ?? [];
  const hidden = previous !== undefined && lostSight(report, previous.unread);
  const isFixed = ({ folders }: Entry): boolean => !hidden && vouchesFor(report, scope, folders);
  const fixed = gone.filter(isFixed);
  const unchecked = gone.filter((entry) => !isFixed(entry));

  const changes = [
    ...(previous?.complete ? [`${fresh.length} new`] : []),
    `${previous?.complete ? '' : 'at least '}${fixed.length} fixed`,
    ...(unchecked.length > 0 ? [`${plural(unchecked.length, 'earlier finding')} not checked this time`] : []),
  ];
  const notices = [
    `${markdownLink('Audited', context.runUrl)} at ${context.commit}.${previous ? ` Since the last audit: ${changes.join(', ')}.` : ''}`,
    ...changeList('New', fresh, (finding) => `${markdownPlace(finding.location, link)}: ${markdownTitle(finding)}`),
    ...changeList('Fixed', fixed, ({ rule, file }) => `${markdownCode(rule)} in ${markdownCode(clip(file, 200))}`),
  ];
  const state = pack({
    findings: [...findings.map(entryOf), ...unchecked],
    unread: unreadModules(report),
    complete: true,
  });
  const marker = `${writeMarker('audit', { key: digest(context.title), state })}\n\n`;
  return {
    body: marker + renderSummary(report, { mode: 'audit', link, read, notices, maxBytes: MAX_BODY - marker.length }),
    clean: findings.length + unchecked.length + report.coverage.refused.length === 0,
  };
}
