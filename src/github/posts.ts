/** What we have already said on a pull request, and which of it a run shows to be fixed. */
import * as z from 'zod';
import type { Finding, Report } from '../analysis/result.js';
import { readMarker, shortId, withoutMarker, writeMarker } from './marker.js';
import { foldersOf, idsOf, lostSight, type Scope, unreadModules, vouchesFor } from './scope.js';

const MARKER = z.object({
  findings: z.array(z.string()),
  folders: z.array(z.string()),
  settings: z.string(),
  unread: z.array(z.string()),
  fixed: z.boolean().optional(),
});

/** An inline comment or a review's body, written by us. */
export interface Post {
  readonly id: string;
  readonly body: string;
  readonly marker: z.infer<typeof MARKER>;
  readonly thread?: { readonly id: string; readonly resolved: boolean };
}

export interface Comment {
  readonly id: string;
  readonly body: string;
  readonly viewerDidAuthor: boolean;
}

/** Anyone can paste a marker, so the author counts too. */
export function toPost({ id, body, viewerDidAuthor }: Comment, thread?: Post['thread']): Post | undefined {
  const marker = viewerDidAuthor ? readMarker('comment', MARKER, body) : undefined;
  return marker && { id, body, marker, thread };
}

export function markerFor(findings: readonly Finding[], report: Report, { settings }: Scope): string {
  return writeMarker('comment', {
    findings: findings.map(({ fingerprint }) => shortId(fingerprint)),
    folders: foldersOf(findings),
    settings,
    unread: unreadModules(report),
  } satisfies Post['marker']);
}

/** Whether a finding needs saying. One that was fixed and has come back does; one that a person resolved does not. */
export function unsaid(posts: readonly Post[]): (finding: Finding) => boolean {
  const said = new Set(posts.flatMap(({ marker }) => (marker.fixed ? [] : marker.findings)));
  return (finding) => !idsOf(finding).some((id) => said.has(id));
}

export function fixedPosts(posts: readonly Post[], report: Report, scope: Scope): Post[] {
  const present = new Set([...report.findings, ...report.existing].flatMap(idsOf));
  return posts.filter(
    ({ marker, thread }) =>
      !marker.fixed &&
      !thread?.resolved &&
      marker.settings === scope.settings &&
      marker.findings.length > 0 &&
      !marker.findings.some((id) => present.has(id)) &&
      !lostSight(report, marker.unread) &&
      vouchesFor(report, scope, marker.folders),
  );
}

/** The post folded away, with its suggestion no longer one to commit. */
export function fixedBody({ body, marker }: Post, commit: string): string {
  return [
    writeMarker('comment', { ...marker, fixed: true }),
    `✅ **Fixed** as of ${commit}.`,
    '<details><summary>What was found</summary>',
    withoutMarker(body).replace(/^(`{3,})suggestion(?=\r?$)/m, '$1hcl'),
    '</details>',
  ].join('\n\n');
}
