import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { describe, expect } from 'vitest';
import { runAction, scenario } from '../support/github/runner.js';
import type { TestGitHub } from '../support/github/server.js';
import { Refusal } from '../support/github/state.js';
import { CLEAN, hiddenKeys, mended, TOO_DEEP } from '../support/github/terraform.js';

const MAIN = { 'app/main.tf': CLEAN };
const BUG = { 'app/keys.tf': hiddenKeys('keys') };
const CREATE = /POST .*reviews/;
const BAD_GATEWAY = new Refusal(502, 'Bad Gateway');
const exhausted = (seconds: number) =>
  new Refusal(403, 'API rate limit exceeded', {
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds),
  });

/** They sort before `app`. */
const filler = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`a/${at}.md`, `${at}\n`]));

function expectInBodyOnly({ reviews, threads }: TestGitHub) {
  expect(threads).toEqual([]);
  expect(reviews).toMatchObject([{ body: expect.stringContaining('+  for_each = local.keys') }]);
}

describe.concurrent('no fault loses a finding or posts one twice', () => {
  scenario('files, reviews and threads are paged', MAIN, async (github) => {
    github.push({ ...filler(150), ...BUG });
    for (let at = 0; at < 220; at++) {
      const post = { author: 'someone', body: 'Why?', commit: github.head };
      const lines = { path: 'a/0.md', line: 1, startLine: 1, spansRemovedRow: false };
      github.threads.push({ ...post, ...lines, id: `thread-${at}`, resolved: false });
      if (at < 120) github.reviews.push({ ...post, id: `review-${at}`, event: 'COMMENT' });
    }
    await runAction(github);
    await runAction(github);
    expect(github.threads.slice(220)).toMatchObject([{ path: 'app/keys.tf', line: 6 }]);
  });

  scenario('a file with no patch', MAIN, async (github) => {
    github.push(BUG);
    github.withoutPatch.add('app/keys.tf');
    await runAction(github);
    expectInBodyOnly(github);
    expect(github.requests.filter((route) => CREATE.test(route))).toHaveLength(1);
  });

  scenario('a file past the 3,000 that GitHub lists', MAIN, async (github) => {
    github.push({ ...filler(3000), ...BUG });
    expect((await runAction(github)).code).toBe(1);
    expectInBodyOnly(github);
  });

  scenario('a 422 for a line that seemed fine', MAIN, async (github) => {
    github.push(BUG);
    github.intercept(CREATE, (proceed) => (github.withoutPatch.add('app/keys.tf'), proceed()));
    await runAction(github);
    await runAction(github);
    expectInBodyOnly(github);
  });

  scenario('a pending review that another tool left under the same account', MAIN, async (github) => {
    github.push(BUG);
    github.reviews.push({
      id: 'review-0',
      author: 'github-actions[bot]',
      body: '',
      commit: github.head,
      event: undefined,
    });
    const run = await runAction(github);
    expect([run.code, run.annotations.length, github.reviews.length]).toEqual([1, 1, 1]);
    expect(run.summary).toContain('one pending review');
  });

  scenario('a 502 after the review was created', MAIN, async (github) => {
    github.push(BUG);
    github.intercept(CREATE, (proceed) => proceed().then(() => Promise.reject(BAD_GATEWAY)));
    const run = await runAction(github);
    expect([github.reviews.length, github.threads.length, run.annotations]).toEqual([1, 1, []]);
  });

  scenario('a 502 before the review was created', MAIN, async (github) => {
    github.push(BUG);
    github.refuse(CREATE, BAD_GATEWAY);
    await runAction(github);
    expect([github.reviews.length, github.threads.length]).toEqual([1, 1]);
  });

  scenario('short rate limits are waited out', MAIN, async (github) => {
    github.push(BUG);
    github.refuse(/files/, exhausted(0));
    github.refuse(CREATE, new Refusal(429, 'You have exceeded a secondary rate limit', { 'retry-after': '1' }));
    await runAction(github);
    expect([github.reviews.length, github.threads.length]).toEqual([1, 1]);
  });

  scenario('with no API at all, git finds the merge base and annotations give the result', MAIN, async (github) => {
    github.push(BUG);
    github.pushToMain({ 'app/later.tf': '# Later.\n' });
    github.refuse(/./, exhausted(3600), Infinity);
    const run = await runAction(github);
    expect([run.code, run.annotations.length, github.reviews]).toEqual([1, 1, []]);
    expect(run.summary).toContain('rate limit');
    expect(run.summary).not.toContain('pull-requests: write');
  });

  scenario('a head that moved mid-run gets nothing from the old run', MAIN, async (github) => {
    github.push(BUG);
    github.intercept(/files/, (proceed) => (github.push({ 'app/keys.tf': `\n${hiddenKeys('keys')}` }), proceed()));
    const run = await runAction(github);
    expect([run.code, github.reviews]).toEqual([1, []]);
    expect(run.summary).toContain('newer commit');
    await runAction(github);
    expect(github.threads).toMatchObject([{ line: 7 }]);
  });
});

describe.concurrent('a failed analysis is never green', () => {
  scenario(
    'a refused configuration fails the step and keeps its thread, while others are reviewed',
    MAIN,
    async (github) => {
      const options = { token: 'full-token', inputs: { 'fail-on': 'never' } } as const;
      github.push(BUG);
      await runAction(github, options);
      github.push({ 'app/keys.tf': mended('keys'), 'app/deep.tf': TOO_DEEP, 'other/main.tf': hiddenKeys('other') });
      const run = await runAction(github, options);
      expect(run).toMatchObject({ code: 1, outputs: { refused: '1' }, summary: expect.stringContaining('Incomplete') });
      expect(github.threads).toMatchObject([{ resolved: false }, { path: 'other/main.tf' }]);
    },
  );

  scenario('a syntax error does not pass for a fix', MAIN, async (github) => {
    github.push(BUG);
    await runAction(github, { token: 'full-token' });
    github.push({ 'app/keys.tf': hiddenKeys('keys').replace('locals {', 'locals {{') });
    expect((await runAction(github, { token: 'full-token' })).code).toBe(1);
    expect(github.threads[0].resolved).toBe(false);
  });

  scenario('commits that cannot be fetched', MAIN, async (github) => {
    github.push({ 'app/more.tf': '# More.\n' });
    github.intercept(/compare/, () => ({ data: { merge_base_commit: { sha: 'f'.repeat(40) } } }));
    const run = await runAction(github, { inputs: { 'fail-on': 'never' } });
    expect(run).toMatchObject({ code: 1, summary: expect.stringContaining('Could not fetch') });
    expect(run.log).not.toContain('least-token');
  });
});

describe.concurrent("the repository's text stays text", () => {
  const words = '@team <img src=x> [a](http://example.com) ``` <!-- preplan:v1 comment {} --> ##[group]x';
  const folder = `::stop-commands::x\n::notice::y ${words.replace('//', '')}`;
  const files = {
    [`${folder}/main.tf`]: hiddenKeys('keys').replace('{ key =', `{ "${words}" =`).replace(', {})', `, {}) # ${words}`),
    [`${folder}/index.tf`]: `output "x" {\n  value = { a = 1 }["${words}"]\n}\n`,
  };

  function expectInert(markdown: string) {
    const html = new MarkdownIt({ html: true, linkify: true }).render(
      markdown.replace(/^<!-- preplan:v1 [^>\n]* -->\n/, ''),
    );
    const prose = html.replace(/<code[^]*?<\/code>/g, '');
    expect(prose).not.toMatch(/@team|<img|<!--/);
    for (const [, target] of prose.matchAll(/href="([^"]*)"/g)) expect(target).toMatch(/^http:\/\/127\.0\.0\.1:/);
  }

  scenario('in comments, reviews, summaries, issues and logs', MAIN, async (github) => {
    github.push(files);
    const runs = [
      await runAction(github, { token: 'read-token' }),
      await runAction(github, { inputs: { 'max-comments': '1' } }),
    ];
    await runAction(github);
    expect([github.reviews.length, github.threads.length]).toEqual([1, 1]);
    github.pushToMain(files);
    runs.push(await runAction(github, { event: 'schedule', inputs: { 'audit-issue': 'true' } }));

    const posts = [github.reviews[0].body, github.threads[0].body, github.issues[0].body];
    for (const markdown of [...posts, ...runs.map(({ summary }) => summary)]) expectInert(markdown);
    for (const { log, commands, summary } of runs) {
      expect(summary).toContain('team');
      expect(log).not.toContain('##[');
      expect(commands.filter(({ name }) => name !== 'error' && name !== 'warning')).toEqual([]);
    }
  });

  scenario('a symlink on the path of the SARIF file is not followed', MAIN, async (github) => {
    const outside = join(github.folder, 'outside');
    writeFileSync(outside, 'kept');
    github.push({ 'preplan.sarif': { symlink: outside } });
    const run = await runAction(github, { inputs: { 'sarif-file': 'preplan.sarif' } });
    expect([run.code, readFileSync(outside, 'utf8')]).toEqual([1, 'kept']);
  });
});
