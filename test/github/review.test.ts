import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { PROJECT } from '../support/dist.js';
import { git } from '../support/github/repository.js';
import { METADATA, runAction, scenario } from '../support/github/runner.js';
import {
  CLEAN,
  FIRST_ZONE,
  hiddenKeys,
  listAsKeys,
  mended,
  neverEqual,
  padding,
  zonesVariable,
} from '../support/github/terraform.js';

const MAIN = { 'app/main.tf': CLEAN };
const BUG = { 'app/keys.tf': hiddenKeys('keys') };
const FIXED = { 'app/keys.tf': mended('keys') };
const reportOf = (run) => JSON.parse(readFileSync(run.outputs['report-file'], 'utf8'));
const checkedBy = (run) => reportOf(run).coverage.configurations.map(({ folder }) => folder);

describe.concurrent('only what the pull request brings', () => {
  scenario('one review, in few requests, and a second run adds nothing', MAIN, async (github) => {
    github.push(BUG);
    const run = await runAction(github);
    expect(github.reviews).toMatchObject([{ event: 'COMMENT', commit: github.head }]);
    expect(github.threads).toMatchObject([{ path: 'app/keys.tf', startLine: 6, line: 6 }]);
    expect(github.threads[0].body).toContain('```suggestion\n  for_each = local.keys\n```');
    expect(github.requests.length).toBeLessThanOrEqual(4);
    expect(run).toMatchObject({ code: 1, annotations: [], outputs: { errors: '1', warnings: '0', refused: '0' } });
    expect(Object.keys(run.outputs).sort()).toEqual(Object.keys(METADATA.outputs).sort());
    expect(reportOf(run).findings).toMatchObject([{ rule: 'try-hides-keys' }]);
    expect(git(run.workspace, ['status', '--porcelain'])).toBe('');

    expect((await runAction(github)).code).toBe(1);
    expect([github.reviews.length, github.threads.length]).toEqual([1, 1]);
  });

  scenario(
    'old findings are a count, though moved, reformatted and renamed, and other roots are not read',
    { ...BUG, 'other/main.tf': listAsKeys('other') },
    async (github) => {
      github.push({
        'app/keys.tf': null,
        'app/renamed.tf': padding(2) + hiddenKeys('keys').replace(', {})', ',  {} )'),
      });
      const run = await runAction(github);
      expect(run).toMatchObject({ code: 0, outputs: { errors: '0', existing: '1' } });
      expect(run.summary).toContain('1 finding that the base has too');
      expect(checkedBy(run)).toEqual(['app']);
      expect(github.reviews).toEqual([]);
    },
  );

  scenario(
    'modules, variable files, data files and deleted files reach their roots',
    {
      'by-module/main.tf': 'module "keys" {\n  source = "../modules/keys"\n}\n',
      'modules/keys/main.tf': mended('keys'),
      'by-tfvars/main.tf': zonesVariable('list') + FIRST_ZONE,
      'by-tfvars/terraform.tfvars': 'zones = ["a"]\n',
      'by-data/main.tf':
        'resource "terraform_data" "x" {\n  for_each = jsondecode(file("${path.module}/../data/x.json"))\n}\n',
      'data/x.json': '{"a": "b"}\n',
      'by-deletion/main.tf': FIRST_ZONE,
      'by-deletion/variables.tf': zonesVariable('list'),
    },
    async (github) => {
      github.push({
        'modules/keys/main.tf': hiddenKeys('keys'),
        'by-tfvars/terraform.tfvars': 'zones = []\n',
        'data/x.json': '["a"]\n',
        'by-deletion/variables.tf': null,
        'stray/prod.tfvars': 'size = 1\n',
      });
      const run = await runAction(github);
      const roots = reportOf(run).findings.flatMap((finding) => finding.roots);
      expect(roots).toEqual(expect.arrayContaining(['by-module', 'by-tfvars', 'by-data', 'by-deletion']));
      expect(run.summary).toContain('stray/prod.tfvars');
      expect(github.reviews[0].body).toContain('by-deletion/main.tf:2');
    },
  );

  scenario(
    'a failed module download makes nothing look new',
    { 'app/main.tf': `module "net" {\n  source = "acme/net/aws"\n}\n${listAsKeys('old')}` },
    async (github) => {
      github.push({ 'app/more.tf': CLEAN });
      const run = await runAction(github);
      expect(run).toMatchObject({ code: 0, outputs: { errors: '0', existing: '1' } });
      expect(run.summary).toContain('download failed');
    },
  );

  scenario(
    'a variable file that an earlier step wrote is read',
    { 'app/main.tf': zonesVariable('list') },
    async (github) => {
      github.push({ 'app/zone.tf': FIRST_ZONE });
      const run = await runAction(github, {
        untracked: { 'app/ci.tfvars': 'zones = []\n' },
        inputs: { 'var-files': 'app/ci.tfvars', 'comment-on': 'never' },
      });
      expect(reportOf(run).findings).toMatchObject([{ rule: 'invalid-index' }]);
      expect([github.reviews, run.annotations]).toEqual([[], []]);
    },
  );

  scenario(
    "each root's plan is read, a failed one's error is placed, and no value of it is shown",
    MAIN,
    async (github) => {
      const recorded = (path: string) => readFileSync(join(PROJECT, 'fixtures/plans', path), 'utf8');
      github.push({
        'kept/main.tf': recorded('kept/planned/main.tf'),
        'secrets/main.tf': recorded('secrets/planned/main.tf'),
        'secrets/modules/queue/main.tf': recorded('secrets/planned/modules/queue/main.tf'),
      });
      const untracked = {
        'kept/plan.json': recorded('kept/tofu-1.11.5.json'),
        'failed.json': recorded('secrets/terraform-1.5.7.ndjson'),
      };
      const run = await runAction(github, {
        untracked,
        inputs: { 'plan-json': 'kept/plan.json\n\nsecrets=failed.json\n' },
      });
      const report = reportOf(run);
      expect(report.coverage.configurations.slice(0, 2)).toMatchObject([
        { release: 'OpenTofu 1.11.5' },
        { release: 'Terraform 1.5.7' },
      ]);
      expect(github.threads.map(({ path }) => path)).toContain('secrets/main.tf');
      expect(untracked['failed.json']).toContain('PLANTED');
      expect(JSON.stringify([run, report, github.threads, github.reviews])).not.toContain('PLANTED');
    },
  );
});

describe.concurrent('the right line', () => {
  scenario("lines are the head's, not the merge commit's", { 'app/main.tf': padding(20) }, async (github) => {
    github.push({ 'app/main.tf': padding(20) + hiddenKeys('keys') });
    github.pushToMain({ 'app/main.tf': padding(9, 'newer') + padding(20), 'app/later.tf': listAsKeys('later') });
    const run = await runAction(github, { checkout: 'no-credentials' });
    expect(github.threads).toMatchObject([{ path: 'app/main.tf', line: 26 }]);
    expect(run.outputs).toMatchObject({ errors: '1', existing: '0' });
  });

  scenario(
    'a changed line that breaks an untouched one gets the comment, with a link to the failure',
    { 'app/variables.tf': zonesVariable('list'), 'app/main.tf': FIRST_ZONE },
    async (github) => {
      github.push({ 'app/variables.tf': zonesVariable('set') });
      await runAction(github);
      expect(github.threads).toMatchObject([{ path: 'app/variables.tf', line: 2 }]);
      expect(github.threads[0].body).toContain(`/blob/${github.head}/app/main.tf#L2)`);
    },
  );
});

describe.concurrent('suggestions that apply', () => {
  const files = {
    'keys/main.tf': hiddenKeys('keys'),
    'list/main.tf': listAsKeys('list'),
    'equal/main.tf': neverEqual('equal'),
    'windows é/main.tf': `\uFEFF${hiddenKeys('keys').trimEnd().replaceAll('\n', '\r\n')}`,
  };
  scenario('each, committed alone, removes its finding and brings no other', MAIN, async (github) => {
    github.push(files);
    const before = reportOf(await runAction(github)).findings;
    expect(github.threads.map(({ path }) => path).sort()).toEqual(Object.keys(files).sort());
    for (const thread of github.threads) {
      github.commitSuggestion(thread);
      const after = reportOf(await runAction(github, { inputs: { 'comment-on': 'never' } })).findings;
      const others = before.filter(({ location }) => location.file !== thread.path);
      expect(after.map(({ fingerprint }) => fingerprint)).toEqual(others.map(({ fingerprint }) => fingerprint));
    }
  });
});

describe.concurrent('quiet', () => {
  scenario('errors get the inline comments, the body gets the rest, and neither is repeated', MAIN, async (github) => {
    github.push({ 'app/a.tf': neverEqual('a'), 'app/b.tf': listAsKeys('b'), 'app/c.tf': listAsKeys('c') });
    const options = { inputs: { 'max-comments': '2', 'fail-on': 'never' } };
    expect((await runAction(github, options)).code).toBe(0);
    expect(github.threads.map(({ path }) => path)).toEqual(['app/b.tf', 'app/c.tf']);
    expect(github.reviews[0].body).toContain('app/a.tf:2');
    await runAction(github, options);
    expect(github.reviews).toHaveLength(1);
  });

  scenario('a push, a rebase and a resolved thread bring no repeat', MAIN, async (github) => {
    github.push(BUG);
    await runAction(github);
    github.threads[0].resolved = true;
    github.pushToMain({ 'app/later.tf': padding(1) });
    github.forcePush({ 'app/moved.tf': padding(5) + hiddenKeys('keys') + listAsKeys('more') });
    await runAction(github);
    expect(github.threads).toMatchObject([{ resolved: true }, { path: 'app/moved.tf', line: 15 }]);
  });

  scenario("an app's fixed thread is resolved, and the finding is said again if it returns", MAIN, async (github) => {
    const options = { token: 'app-token' } as const;
    github.push(BUG);
    await runAction(github, options);
    github.push(FIXED);
    expect((await runAction(github, options)).code).toBe(0);
    expect([github.reviews.length, github.threads[0].resolved]).toEqual([1, true]);
    github.push(BUG);
    await runAction(github, options);
    expect(github.threads.map(({ resolved }) => resolved)).toEqual([true, false]);
  });

  scenario(
    'a token that may not resolve marks its posts fixed, also when the change is taken back',
    MAIN,
    async (github) => {
      github.push({ 'app/b.tf': listAsKeys('b'), 'app/c.tf': listAsKeys('c') });
      const options = { inputs: { 'max-comments': '1' } };
      await runAction(github, options);
      github.forcePush({ 'README.md': 'Nothing else.\n' });
      const run = await runAction(github, options);
      expect(github.threads).toMatchObject([{ resolved: false, body: expect.stringContaining('**Fixed**') }]);
      expect(github.threads[0].body).not.toContain('```suggestion');
      expect(github.reviews).toMatchObject([{ body: expect.stringContaining('**Fixed**') }]);
      expect(run.commands).toEqual([]);
    },
  );

  scenario("another author's copy of our marker neither silences us nor is touched", MAIN, async (github) => {
    github.push(BUG);
    await runAction(github, { token: 'app-token' });
    const copy = { ...github.threads[0] };
    await runAction(github, { token: 'full-token' });
    github.push(FIXED);
    await runAction(github, { token: 'full-token' });
    expect(github.threads).toMatchObject([copy, { author: 'github-actions[bot]', resolved: true }]);
  });

  scenario('a job over other paths leaves the thread open', { ...MAIN, 'other/main.tf': CLEAN }, async (github) => {
    github.push({ ...BUG, 'other/more.tf': padding(1) });
    await runAction(github, { token: 'full-token', inputs: { paths: 'app' } });
    const run = await runAction(github, { token: 'full-token', inputs: { paths: './other/' } });
    expect([run.code, checkedBy(run)]).toEqual([0, ['other']]);
    expect(github.threads).toMatchObject([{ resolved: false }]);
  });

  scenario('warnings pass unless `fail-on` says otherwise, and SARIF is written', MAIN, async (github) => {
    github.push({ 'app/a.tf': neverEqual('a') });
    const inputs = { 'comment-on': 'error', 'sarif-file': 'out/preplan.sarif' };
    const run = await runAction(github, { inputs });
    expect([run.code, github.reviews]).toEqual([0, []]);
    expect(JSON.parse(readFileSync(join(run.workspace, 'out/preplan.sarif'), 'utf8')).runs[0].results).toHaveLength(1);
    expect((await runAction(github, { inputs: { ...inputs, 'fail-on': 'warning' } })).code).toBe(1);
  });
});
