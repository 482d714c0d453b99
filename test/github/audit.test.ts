import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { runAction, scenario } from '../support/github/runner.js';
import { Refusal } from '../support/github/state.js';
import { CLEAN, hiddenKeys, listAsKeys, mended, neverEqual, padding, TOO_DEEP } from '../support/github/terraform.js';

const MAIN = { 'app/main.tf': hiddenKeys('keys'), 'net/main.tf': neverEqual('equal') };
const TRACKED = { event: 'schedule', inputs: { 'audit-issue': 'true' } };

describe.concurrent('an audit', () => {
  scenario('summarises everything, asks nothing of the API, and passes', MAIN, async (github) => {
    const run = await runAction(github, { event: 'schedule' });
    expect(run).toMatchObject({ code: 0, outputs: { errors: '1', warnings: '1' } });
    for (const part of [
      'By rule',
      'By root',
      'empty state',
      'Coverage',
      '+  for_each = local.keys',
      `/blob/${github.base}/app/main.tf#L6`,
    ]) {
      expect(run.summary).toContain(part);
    }
    expect(github.requests).toEqual([]);
  });

  scenario('fails if `fail-on` is set, and can be asked for on any event', MAIN, async (github) => {
    github.push({ 'README.md': 'Hello.\n' });
    const run = await runAction(github, { inputs: { mode: 'audit', 'fail-on': 'error', 'audit-issue': 'true' } });
    expect(run).toMatchObject({
      code: 1,
      outputs: { errors: '1' },
      summary: expect.stringContaining('default branch'),
    });
    expect([github.reviews, github.issues]).toEqual([[], []]);
  });

  scenario('does not take a missing checkout for a clean one', MAIN, async (github) => {
    const run = await runAction(github, { event: 'schedule', checkout: 'none' });
    expect(run).toMatchObject({ code: 1, summary: expect.stringContaining('actions/checkout') });
  });

  scenario('writes SARIF with code flows, and fingerprints that survive moved lines', MAIN, async (github) => {
    const results = async () => {
      const run = await runAction(github, { event: 'workflow_dispatch', inputs: { 'sarif-file': 'preplan.sarif' } });
      return JSON.parse(readFileSync(join(run.workspace, 'preplan.sarif'), 'utf8')).runs[0].results;
    };
    const [before] = await results();
    github.pushToMain({ 'app/main.tf': padding(3) + hiddenKeys('keys') });
    const [after] = await results();
    expect(before.codeFlows[0].threadFlows[0].locations.length).toBeGreaterThan(1);
    expect(after.locations[0].physicalLocation.region.startLine).toBe(9);
    expect(after.partialFingerprints).toEqual(before.partialFingerprints);
  });
});

describe.concurrent('the tracking issue', () => {
  scenario('is opened, updated with what is new and fixed, closed and reopened', MAIN, async (github) => {
    await runAction(github, TRACKED);
    expect(github.issues).toMatchObject([{ title: 'preplan audit', state: 'open' }]);

    github.issues[0].title = 'Renamed';
    github.issues[0].body = github.issues[0].body.replaceAll('\n', '\r\n');
    github.pushToMain({ 'app/main.tf': mended('keys'), 'net/list.tf': listAsKeys('list') });
    await runAction(github, TRACKED);
    expect(github.issues[0].body).toMatch(/1 new, 1 fixed[^]*net\/list\.tf:2[^]*`try-hides-keys` in `app\/main\.tf`/);

    github.pushToMain({ 'net/list.tf': null, 'net/main.tf': CLEAN });
    await runAction(github, TRACKED);
    expect(github.issues).toMatchObject([{ state: 'closed' }]);

    github.pushToMain(MAIN);
    await runAction(github, TRACKED);
    expect(github.issues).toMatchObject([{ title: 'Renamed', state: 'open' }]);
  });

  scenario('is not opened for a clean repository', { 'main.tf': CLEAN }, async (github) => {
    expect((await runAction(github, TRACKED)).summary).toContain('No findings');
    expect(github.issues).toEqual([]);
  });

  scenario('is found among many, past copies by other authors and pull requests', MAIN, async (github) => {
    await runAction(github, TRACKED);
    const ours = github.issues.pop()!;
    const others = [
      { ...ours, user: { login: 'someone' } },
      { ...ours, pull_request: {} },
      ...Array.from({ length: 120 }, () => ({ ...ours, body: 'Another report.' })),
    ].map((issue, index) => ({ ...issue, number: index + 1 }));
    github.issues.push(...structuredClone(others), { ...ours, number: others.length + 1 });
    await runAction(github, TRACKED);
    expect(github.issues).toMatchObject([...others, { body: expect.stringContaining('0 new, 0 fixed') }]);
  });

  scenario('stays open, with nothing called fixed, while a configuration is refused', MAIN, async (github) => {
    await runAction(github, TRACKED);
    github.pushToMain({ 'app/main.tf': TOO_DEEP, 'net/main.tf': CLEAN });
    const run = await runAction(github, TRACKED);
    expect(run.commands).toMatchObject([{ name: 'error', message: expect.stringContaining('Incomplete') }]);
    expect(github.issues).toMatchObject([
      { state: 'open', body: expect.stringContaining('1 fixed, 1 earlier finding not') },
    ]);
  });

  scenario('is not opened twice after a 502', MAIN, async (github) => {
    github.intercept(/POST .*issues/, (proceed) =>
      proceed().then(() => Promise.reject(new Refusal(502, 'Bad Gateway'))),
    );
    await runAction(github, TRACKED);
    expect(github.issues).toHaveLength(1);
  });

  scenario('names the permission that it lacks', MAIN, async (github) => {
    const run = await runAction(github, { ...TRACKED, token: 'read-token' });
    expect(run).toMatchObject({ code: 0, summary: expect.stringContaining('`issues: write`') });
  });
});
