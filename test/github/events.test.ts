import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { git } from '../support/github/repository.js';
import { runAction, scenario } from '../support/github/runner.js';
import { CLEAN, hiddenKeys, listAsKeys } from '../support/github/terraform.js';

const MAIN = { 'app/main.tf': CLEAN, 'app/old.tf': listAsKeys('old') };
const BUG = { 'app/keys.tf': hiddenKeys('keys') };
const ANNOTATED = [{ name: 'error', properties: { file: 'app/keys.tf', line: '6' } }];
const NO_COMMIT = '0'.repeat(40);

describe.concurrent('always a result', () => {
  for (const [who, fromFork] of [
    ['a fork', true],
    ['Dependabot', false],
  ] as const) {
    scenario(`${who} gets annotations, the summary and one line on the permission`, MAIN, async (github) => {
      github.push(BUG);
      const run = await runAction(github, { token: 'read-token', fromFork });
      expect(run).toMatchObject({ code: 1, annotations: ANNOTATED });
      expect(run.commands.filter(({ message }) => message.includes('pull-requests: write'))).toHaveLength(1);
      expect(run.summary).toContain('`pull-requests: write`');
      expect(run.summary).toContain('+  for_each = local.keys');
    });
  }

  for (const event of ['merge_group', 'push']) {
    scenario(`${event} annotates what is new`, MAIN, async (github) => {
      github.push(BUG);
      expect(await runAction(github, { event })).toMatchObject({ code: 1, annotations: ANNOTATED });
      expect(github.requests).toHaveLength(1);
    });
  }

  scenario('a new branch, or one whose old tip is gone, is compared with the default branch', MAIN, async (github) => {
    github.push(BUG);
    for (const before of [NO_COMMIT, 'f'.repeat(40)]) {
      expect((await runAction(github, { event: 'push', payload: { before } })).annotations).toMatchObject(ANNOTATED);
    }
  });

  scenario('a push that deletes its branch passes', MAIN, async (github) => {
    github.push(BUG);
    const run = await runAction(github, { event: 'push', payload: { after: NO_COMMIT } });
    expect([run.code, github.requests]).toEqual([0, []]);
  });

  scenario('an enterprise server works through a proxy', MAIN, async (github) => {
    github.enterprise = true;
    github.push(BUG);
    await runAction(github, { viaProxy: true });
    expect(github.threads).toHaveLength(1);
    expect(github.direct).toBe(0);
  });

  scenario('a sparse checkout hides nothing', MAIN, async (github) => {
    github.push(BUG);
    const run = await runAction(github, { checkout: 'sparse' });
    expect([existsSync(join(run.workspace, 'app')), github.threads.length]).toEqual([false, 1]);
  });

  scenario('a full checkout keeps its history', MAIN, async (github) => {
    github.push(BUG);
    const run = await runAction(github, { event: 'pull_request_target', checkout: 'full' });
    expect(github.threads).toHaveLength(1);
    expect(git(run.workspace, ['rev-parse', '--is-shallow-repository'])).toBe('false\n');
  });
});

describe.concurrent('pull_request_target', () => {
  const options = { event: 'pull_request_target', fromFork: true };
  const silence = 'rules:\n  try-hides-keys: "off"\n';

  scenario("reads the head as data, under the base's config", MAIN, async (github) => {
    github.push({ ...BUG, 'app/list.tf': listAsKeys('list'), 'settings.yml': silence, '.preplan.yml': silence });
    github.pushToMain({ '.preplan.yml': 'rules:\n  for-each-type: "off"\n' });
    const run = await runAction(github, options);
    expect(github.threads).toMatchObject([{ path: 'app/keys.tf', line: 6 }]);
    expect(existsSync(join(run.workspace, 'app/keys.tf'))).toBe(false);
    expect(await runAction(github, { ...options, inputs: { config: 'settings.yml' } })).toMatchObject({
      code: 1,
      summary: expect.stringContaining('could not run'),
    });
  });

  scenario('needs no checkout', MAIN, async (github) => {
    github.push(BUG);
    await runAction(github, { ...options, checkout: 'none' });
    expect(github.threads).toHaveLength(1);
  });

  scenario('keeps what earlier steps wrote out of reach', { 'app/main.tf': CLEAN }, async (github) => {
    github.push({
      'app/read.tf': 'resource "terraform_data" "x" {\n  for_each = jsondecode(file("${path.module}/key.json"))\n}\n',
    });
    const untracked = { 'app/key.json': '["planted"]' };
    const inputs = { 'comment-on': 'never' };
    expect((await runAction(github, { untracked, inputs })).outputs.errors).toBe('1');
    expect((await runAction(github, { untracked, inputs, ...options })).outputs.errors).toBe('0');
  });
});

describe.concurrent('bad input', () => {
  for (const [name, value, said] of [
    ['fail-on', 'errors', '`fail-on` must be one of error, warning, never'],
    ['paths', 'ap', '`ap` does not exist'],
    ['paths', '..', '`..` does not exist'],
    ['plan-json', 'app=plan.json', '`plan.json` does not exist'],
    ['terraform-version', 'latest', '`latest` is not a version'],
  ]) {
    scenario(`${name}: ${value}`, MAIN, async (github) => {
      github.push(BUG);
      const run = await runAction(github, { inputs: { [name]: value } });
      expect(run).toMatchObject({ code: 1, commands: [{ name: 'error', message: expect.stringContaining(said) }] });
      expect(run.summary).toContain(said);
    });
  }
});
