/** Each way to get preplan works outside the checkout, with no network and none of its dependencies. */
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { auditEnvironment } from './support/audit-job.js';
import { folderWith } from './support/cli.js';
import { DIST, PROJECT } from './support/dist.js';
import { git } from './support/github/repository.js';
import { startRegistry } from './support/registry.js';
import { commitTree, writeTree } from './support/tree.js';

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'preplan-install-')));
const repository = path.join(scratch, 'repository');

/** Needs a shipped provider schema, every library that is loaded late and, for --fix, the WebAssembly parser. */
const CONFIGURATION = {
  '.preplan.yml': 'ignore: [old]\n',
  'main.tf': `resource "random_id" "signing" {
  byte_length = 8
}

locals {
  settings = {
    (yamldecode("a: b").a)         = random_id.signing.hex
    (regex("[a-z]+", "1c"))        = cidrhost("10.0.0.0/8", 1)
    (csvdecode("name\\nd")[0].name) = "e"
  }
}

resource "terraform_data" "use" {
  for_each = try(local.settings, {})
}
`,
};

const outsideNpm = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));

const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', [...args, '--offline', '--no-audit', '--no-fund', '--cache', path.join(scratch, 'cache')], {
    cwd,
    env: outsideNpm,
    encoding: 'utf8',
    stdio: 'pipe',
  });

beforeAll(() => {
  // The project as it would be committed, with the build under test as its dist/.
  const tracked = fs.readdirSync(PROJECT).filter((name) => !/^(node_modules|dist|\.git|\.build-.*)$/.test(name));
  for (const name of tracked) fs.cpSync(path.join(PROJECT, name), path.join(repository, name), { recursive: true });
  fs.cpSync(DIST, path.join(repository, 'dist'), { recursive: true });
  git(repository, ['init', '--quiet']);
  git(repository, ['add', '--all']);
  git(repository, ['commit', '--quiet', '--message', 'Release']);
});

afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

function expectMainJob(program: string, ...args: string[]) {
  const cwd = folderWith(CONFIGURATION);
  const run = (...flags: string[]) => spawnSync(program, [...args, ...flags], { cwd, encoding: 'utf8' });
  expect(run()).toMatchObject({ status: 1, stdout: expect.stringContaining('[try-hides-keys]'), stderr: '' });
  expect(run('--fix').status).toBe(0);
  expect(fs.readFileSync(path.join(cwd, 'main.tf'), 'utf8')).toContain('for_each = local.settings');
}

describe('the packed tarball', () => {
  const project = path.join(scratch, 'user');

  beforeAll(() => {
    const tarball = npm(repository, 'pack', '--silent', '--pack-destination', scratch).trim();
    npm(writeTree(project, { 'package.json': '{ "type": "module" }' }), 'install', path.join(scratch, tarball));
  });

  test('runs as preplan', () => expectMainJob(path.join(project, 'node_modules/.bin/preplan')));

  test('holds the licences of what it bundles', () => {
    const notices = fs.readFileSync(path.join(project, 'node_modules/preplan/dist/NOTICES.txt'), 'utf8');
    for (const name of ['@cdktf/hcl2json', 'commander', 'yaml', 'zod']) expect(notices).toContain(`\n${name} `);
  });

  test('is a library', () => {
    const script = `import { analyze, UsageError } from 'preplan';
      const { findings } = await analyze({ cwd: process.argv[2] });
      const refusal = await analyze({ paths: ['missing'] }).catch((error) => error instanceof UsageError);
      console.log(findings[0].rule, findings[0].location.file, refusal);`;
    writeTree(project, { 'use.js': script });
    const output = execFileSync(process.execPath, ['use.js', folderWith(CONFIGURATION)], {
      cwd: project,
      encoding: 'utf8',
    });
    expect(output).toBe('try-hides-keys main.tf true\n');
  });

  // A build outside dist/ has declarations only on request.
  test.skipIf(process.env.PREPLAN_DIST && !fs.existsSync(path.join(DIST, 'types')))('has types', () => {
    const script = `import { analyze, type Finding } from 'preplan';
      export const findings: readonly Finding[] = (await analyze({ paths: ['a'] })).findings;
      // @ts-expect-error A line is a number.
      export const line: string = findings[0].location.line;`;
    writeTree(project, { 'use.ts': script });
    const tsc = path.join(PROJECT, 'node_modules/typescript/bin/tsc');
    const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2023', 'use.ts'];
    expect(spawnSync(process.execPath, [tsc, ...flags], { cwd: project, encoding: 'utf8' })).toMatchObject({
      status: 0,
      stdout: '',
    });
  });
});

test('a git URL installs globally, and runs as preplan', () => {
  const prefix = path.join(scratch, 'global');
  npm(scratch, 'install', '--global', '--prefix', prefix, `git+${pathToFileURL(repository)}`);
  expectMainJob(path.join(prefix, 'bin/preplan'));
});

describe('a bare clone', () => {
  const clone = path.join(scratch, 'clone');
  beforeAll(() => void git(scratch, ['clone', '--quiet', repository, clone]));

  test('runs the CLI', () => expectMainJob(process.execPath, path.join(clone, 'dist/cli.js')));

  test('runs the action', async () => {
    const { runs } = parse(fs.readFileSync(path.join(clone, 'action.yml'), 'utf8'));
    const registry = await startRegistry();
    onTestFinished(registry.close);
    const env = auditEnvironment(commitTree(folderWith(CONFIGURATION)), folderWith(), registry);
    await promisify(execFile)(process.execPath, [path.join(clone, runs.main)], { env });
    expect(fs.readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8')).toContain('+  for_each = local.settings');
  });
});
