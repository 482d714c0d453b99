import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { writeAuditIssue } from '../../src/github/audit-issue.js';
import { MAX_BODY } from '../../src/github/marker.js';
import { fixedBody, fixedPosts, toPost, unsaid } from '../../src/github/posts.js';
import { writeReview } from '../../src/github/review.js';
import { ACTIVE_TEXTS, finding, MAIN, reader, report } from '../report/samples.js';

const scope = { settings: 'abc', paths: ['.'] };
const common = { scope, link: () => undefined, read: reader({ 'main.tf': MAIN }), runUrl: 'http://localhost/run' };
const placement = { lines: { file: 'main.tf', line: 6, endLine: 6 }, suggestion: '  for_each = local.settings' };
const unreadModule = { opaque: [{ kind: 'module' as const, name: 'acme/net/aws', count: 1 }] };

const many = (count: number) =>
  Array.from({ length: count }, (_, at) =>
    finding({ fingerprint: createHash('sha256').update(String(at)).digest('hex'), roots: [`live/${at}`] }),
  );

function reviewOf(findings, maxComments = 20, coverage = {}) {
  const placements = new Map(findings.map((found) => [found, placement]));
  return writeReview(findings, { ...common, report: report(findings, coverage), placements }, maxComments);
}

const postOf = (body: string) => toPost({ id: 'a', body, viewerDidAuthor: true })!;
const commentOn = (found, coverage = {}) => postOf(reviewOf([found], 1, coverage).comments[0].body);

describe('a review', () => {
  test('of thousands of findings fits, and remembers them all', () => {
    const findings = many(2500);
    const { body, comments } = reviewOf(findings);
    const post = postOf(body);
    expect(fixedBody(post, 'f'.repeat(40)).length).toBeLessThanOrEqual(MAX_BODY);
    expect(body).toMatch(/job summary has the other [\d,]+ findings/);
    expect(findings.filter(unsaid([post, ...comments.map((comment) => postOf(comment.body))]))).toEqual([]);
  });

  test('offers one suggestion for a line, and shows the next as a diff', () => {
    const fences = reviewOf(many(2)).comments.map(({ body }) => /```(\w+)/.exec(body)![1]);
    expect(fences).toEqual(['suggestion', 'diff']);
  });

  test('says what an unsafe suggestion changes', () => {
    const fix = { ...finding().fix!, safe: false, caution: 'It takes the first in sorted order.' };
    expect(commentOn(finding({ fix })).body).toMatch(/Unsafe.*sorted order[^]*```suggestion/);
  });
});

describe('a marker', () => {
  test('holds any folder name on one line that nothing in it ends', () => {
    const roots = [...ACTIVE_TEXTS, '--->'];
    const { body, marker } = commentOn(finding({ roots }));
    expect(marker.folders).toEqual(roots);
    expect(body.split('\n')[0].slice(4, -3)).not.toMatch(/--|>/);
  });

  test('counts only on the first line, and in a version that we know', () => {
    const { body } = commentOn(finding());
    for (const other of [`Quoted:\n${body}`, body.replace(':v1', ':v2'), body.replace('"findings"', '"x"')]) {
      expect(postOf(other)).toBeUndefined();
    }
  });

  test('knows a finding whose folder was renamed', () => {
    const renamed = finding({ fingerprint: 'ffffffffffffffff', previousFingerprint: finding().fingerprint });
    expect(unsaid([commentOn(finding())])(renamed)).toBe(false);
  });
});

describe('a finding that is no longer reported', () => {
  const post = commentOn(finding({ roots: ['app'] }));
  const left = { path: 'app', reason: '' };

  test('is fixed', () => {
    expect(fixedPosts([post], report([]), scope)).toEqual([post]);
    expect(fixedPosts([commentOn(finding(), unreadModule)], report([], unreadModule), scope)).toHaveLength(1);
  });

  test.each([
    ['the base has it now', { ...report([]), existing: [finding()] }, scope],
    ['its root was refused', report([], { refused: [left] }), scope],
    ['its root was skipped', report([], { skipped: [left] }), scope],
    ['a module could not be read this time', report([], unreadModule), scope],
    ['the run had other paths', report([]), { ...scope, paths: ['application'] }],
    ['the run had other settings', report([]), { ...scope, settings: 'def' }],
  ])('is not fixed if %s', (_why, current, currentScope) => {
    expect(fixedPosts([post], current, currentScope)).toEqual([]);
  });
});

describe('the tracking issue', () => {
  const issueOf = (current, previous?: string) =>
    writeAuditIssue({ ...common, report: current, title: 'Audit', commit: 'f'.repeat(40) }, previous);

  test('fits, and calls nothing new where it could not keep every finding', () => {
    const current = report(many(6000));
    const { body } = issueOf(current, issueOf(current).body);
    expect(body.length).toBeLessThanOrEqual(MAX_BODY);
    expect(body).toContain('Since the last audit: at least 0 fixed.');
  });

  test('is clean with notes alone, but not when a failed download hides its findings', () => {
    const { body } = issueOf(report([finding()]));
    expect(issueOf(report([finding({ severity: 'note' })]), body).clean).toBe(true);
    const blind = issueOf(report([], unreadModule), body);
    expect(blind.clean).toBe(false);
    expect(issueOf(report([finding()]), blind.body).body).toContain('0 new, 0 fixed');
  });
});
