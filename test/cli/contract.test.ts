import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { folderWith, preplan, reportOf } from '../support/cli.js';
import { CLI, PROJECT } from '../support/dist.js';
import { git } from '../support/github/repository.js';
import { startRegistry } from '../support/registry.js';
import { commitTree, writeTree } from '../support/tree.js';
import { HIDDEN_KEYS, MENDED, NEVER_EQUAL, SIZES, TOO_MANY } from './samples.js';

const places = (report) => report.findings.map(({ rule, location }) => `${rule} ${location.file}:${location.line}`);

test('the demo shows its four pitfalls, and its rewrites mend them', () => {
  const folder = folderWith();
  fs.cpSync(path.join(PROJECT, 'fixtures/demo'), folder, { recursive: true });
  const { findings } = reportOf(folder);
  expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual([
    'error set-index',
    'error try-hides-keys',
    'warning never-equal',
    'warning dropped-attribute',
  ]);
  expect(preplan(folder, ['--fix', '--unsafe-fixes', '--fail-on', 'warning']).status).toBe(0);
});

describe('exit codes', () => {
  test.each([
    [MENDED, [], 0],
    [HIDDEN_KEYS, [], 1],
    [HIDDEN_KEYS, ['--fail-on', 'warning'], 1],
    [HIDDEN_KEYS, ['--fail-on', 'never'], 0],
    [NEVER_EQUAL, [], 0],
    [NEVER_EQUAL, ['--fail-on', 'warning'], 1],
  ])('case %#', (source, args, status) => {
    expect(preplan(folderWith({ 'main.tf': source }), args)).toMatchObject({ status, stderr: '' });
  });

  test.each(['pretty', 'json', 'sarif', 'markdown'])('a refused configuration is 2, after the %s report', (format) => {
    const folder = folderWith({ 'huge/main.tf': TOO_MANY, 'other/main.tf': HIDDEN_KEYS });
    const { status, stdout } = preplan(folder, ['--format', format, '--fail-on', 'never']);
    expect(status).toBe(2);
    expect(stdout).toContain('huge');
    expect(stdout).toContain('other/main.tf');
  });
});

describe('paths', () => {
  test('that hold no configuration say so', () => {
    const said = expect.stringContaining('No Terraform or OpenTofu configuration was found');
    expect(preplan(folderWith())).toMatchObject({ status: 0, stdout: said });
    expect(preplan(folderWith(), ['--format', 'json'])).toMatchObject({ status: 0, stderr: said });
  });

  test('are relative to the current folder in JSON, and to the workspace in SARIF', () => {
    const call = 'module "m" {\n  source = "../../modules/m"\n}\n';
    const root = commitTree(folderWith({ 'live/a/main.tf': call, 'modules/m/main.tf': HIDDEN_KEYS }));
    const cwd = path.join(root, 'live/a');
    const report = reportOf(cwd);
    const file = '../../modules/m/main.tf';
    expect(report).toMatchObject({ version: 1, coverage: { configurations: [{ folder: '.' }] } });
    expect(report.findings).toMatchObject([
      {
        location: { file, line: 8, column: 14, endLine: 8, endColumn: 37 },
        fix: {
          safe: true,
          edits: expect.arrayContaining([{ location: expect.objectContaining({ file }), text: expect.any(String) }]),
        },
        roots: ['.'],
      },
    ]);
    expect(report.findings[0].trace[0].location.file).toBe(file);
    expect(preplan(cwd, ['--format', 'sarif']).stdout).toContain('"uri": "modules/m/main.tf"');
  });

  test("are relative to the current folder in a finding's culprit too", () => {
    const hidden =
      HIDDEN_KEYS.replace('try(local.settings, {})', 'local.hidden') +
      'locals {\n  hidden = try(local.settings, {})\n}\n';
    const [finding] = reportOf(path.join(commitTree(folderWith({ 'live/main.tf': hidden })), 'live')).findings;
    expect(finding.culprit).toMatchObject({ file: 'main.tf', line: 12 });
  });

  test('choose what is checked: a folder, a file, or a place outside the current workspace', () => {
    const root = folderWith({ 'a/main.tf': HIDDEN_KEYS, 'b/main.tf': HIDDEN_KEYS });
    expect(places(reportOf(root, ['a/']))).toEqual(['try-hides-keys a/main.tf:8']);
    expect(places(reportOf(root, ['b/main.tf', 'b']))).toEqual(['try-hides-keys b/main.tf:8']);
    expect(places(reportOf(path.join(root, 'a'), [path.join(root, 'b')]))).toEqual(['try-hides-keys ../b/main.tf:8']);
  });

  test('lead outside the workspace through no symlink', () => {
    const root = folderWith({ 'main.tf': MENDED });
    fs.symlinkSync(folderWith({ 'main.tf': HIDDEN_KEYS }), path.join(root, 'link'));
    expect(preplan(root, ['link'])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('outside'),
    });
  });
});

describe('inputs', () => {
  test('--var-file, where the last wins', () => {
    const folder = folderWith({ 'main.tf': SIZES, 'vars/a.in': 'size = "small"', 'vars/b.in': 'size = "large"' });
    expect(places(reportOf(folder, ['--var-file', 'vars/b.in', '--var-file=vars/a.in']))).toEqual([]);
    expect(places(reportOf(folder, ['--var-file', 'vars/a.in', '--var-file=vars/b.in']))).toEqual([
      'invalid-index main.tf:10',
    ]);
  });

  test('--workspace', () => {
    const folder = folderWith({ 'main.tf': SIZES.replace('var.size', 'terraform.workspace') });
    expect(preplan(folder, ['--workspace', 'small']).status).toBe(0);
    expect(preplan(folder, ['--workspace', 'large']).status).toBe(1);
  });

  test.each([
    ['--terraform-version', 'v1.9.2', 'Terraform 1.9.2'],
    ['--terraform-version', '1.5', 'Terraform 1.5.7'],
    ['--tofu-version', '1.11.0-rc1', 'OpenTofu 1.11.0'],
  ])('%s %s', (flag, value, release) => {
    const { coverage } = reportOf(folderWith({ 'main.tf': MENDED }), [flag, value]);
    expect(coverage.configurations).toMatchObject([{ release, releaseAssumed: false }]);
  });

  test('--plan-json, from anywhere, tied to its root', () => {
    const plan = {
      format_version: '1.2',
      terraform_version: '1.9.3',
      variables: { size: { value: 'large' } },
      planned_values: { root_module: {} },
      configuration: { root_module: { variables: { size: {} }, outputs: { count: {} } } },
    };
    const file = path.join(folderWith({ 'plan.json': JSON.stringify(plan) }), 'plan.json');
    const report = reportOf(folderWith({ 'a/main.tf': SIZES, 'b/main.tf': SIZES }), ['--plan-json', `b=${file}`]);
    expect(report.coverage.configurations).toMatchObject([{ releaseAssumed: true }, { release: 'Terraform 1.9.3' }]);
  });

  test('--download-modules, without which nothing is asked for', async () => {
    const files = { 'main.tf': 'output "names" {\n  value = toset(["a"])\n}\n' };
    const registry = await startRegistry({ modules: { 'acme/names/aws': { '1.0.0': files } } });
    onTestFinished(registry.close);
    const source = 'module "m" {\n  source = "acme/names/aws"\n}\n\noutput "first" {\n  value = module.m.names[0]\n}\n';
    const options = { cwd: folderWith({ 'main.tf': source }), env: { ...registry.env, XDG_CACHE_HOME: folderWith() } };
    const output = (...args) => text(spawn(process.execPath, [CLI, ...args], options).stdout);
    expect([await output(), registry.requests]).toEqual([expect.stringContaining('1 unread module'), []]);
    expect(await output('--download-modules')).toContain('[set-index]');
  });

  test('--config, from anywhere', () => {
    const config = path.join(folderWith({ 'own.yml': 'rules:\n  try-hides-keys: warning\n' }), 'own.yml');
    expect(reportOf(folderWith({ 'main.tf': HIDDEN_KEYS }), ['--config', config]).findings).toMatchObject([
      { severity: 'warning' },
    ]);
  });

  test('--base compares the working tree with the merge base', () => {
    const root = commitTree(folderWith({ 'old/main.tf': HIDDEN_KEYS, 'untouched/main.tf': HIDDEN_KEYS }));
    git(root, ['branch', 'topic']);
    commitTree(writeTree(root, { 'old/main.tf': MENDED }));
    git(root, ['switch', '--quiet', 'topic']);
    expect(preplan(root, ['--base', 'main'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('reaches no'),
    });
    writeTree(root, { 'old/main.tf': `# Moved down.\n${HIDDEN_KEYS}`, 'new/main.tf': HIDDEN_KEYS });
    const report = reportOf(root, ['--base', 'main']);
    expect(places(report)).toEqual(['try-hides-keys new/main.tf:8']);
    expect(report.existing).toMatchObject([{ location: { file: 'old/main.tf' } }]);
  });
});

test.each([
  [['missing'], 'The path `missing` does not exist.'],
  [['--fromat', 'json'], 'Did you mean --format?'],
  [['--format', 'xml'], 'pretty, json, sarif, markdown'],
  [['--fail-on', 'note'], 'error, warning, never'],
  [['--terraform-version', '~> 1.5'], 'is not a version'],
  [['--terraform-version', '0.11.14'], 'too old'],
  [['--terraform-version', '1.9', '--tofu-version', '1.9'], 'not both'],
  [['--var-file', 'no.tfvars'], 'The var file `no.tfvars` does not exist.'],
  [['--plan-json', 'empty'], 'The plan `empty` is a folder.'],
  [['--plan-json', 'nowhere=main.tf'], "The plan's root `nowhere` does not exist."],
  [['--provider-schema', 'main.tf'], 'main.tf'],
  [['--config', 'no.yml'], 'The config file `no.yml` does not exist.'],
  [['--base', 'main'], 'needs a git checkout'],
  [['--unsafe-fixes'], 'needs --fix or --diff'],
  [['--diff', '--format', 'json'], 'prints a patch'],
  [['explain', 'nothing'], 'no rule `nothing`'],
  [['inspect'], 'EXPR'],
  [['inspect', 'local.('], 'expression'],
])('%j is refused by name', (args, message) => {
  const { status, stdout, stderr } = preplan(folderWith({ 'main.tf': MENDED, 'empty/README': '' }), args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(message);
  expect(stderr).not.toContain('internal error');
});

describe('other commands', () => {
  test('--version', () => {
    expect(preplan(PROJECT, ['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  });

  test('explain lists the rules, and prints one', () => {
    expect(preplan(PROJECT, ['explain']).stdout).toMatch(/^set-index +\S/m);
    expect(preplan(PROJECT, ['explain', 'try-hides-keys']).stdout).toMatch(/try-hides-keys.*try\(/s);
  });

  test('inspect takes the flags that choose inputs', () => {
    const folder = folderWith({ 'a/main.tf': SIZES, 'a/own.in': 'size = "small"' });
    const { status, stdout } = preplan(folder, ['inspect', 'upper(var.size)', 'a', '--var-file', 'a/own.in']);
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining('"SMALL"') });
  });
});

describe('output', () => {
  const manyRoots = () =>
    folderWith(Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`r${n}/main.tf`, HIDDEN_KEYS])));

  test('reaches a slow reader whole', async () => {
    const child = spawn(process.execPath, [CLI, '--format', 'json'], { cwd: manyRoots() });
    await once(child.stdout, 'readable');
    await setTimeout(200);
    expect(JSON.parse(await text(child.stdout)).findings).toHaveLength(200);
  });

  test('ends quietly when the reader leaves', async () => {
    const child = spawn(process.execPath, [CLI], { cwd: manyRoots() });
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  });

  test('is coloured only on request where there is no terminal', () => {
    const folder = folderWith({ 'main.tf': HIDDEN_KEYS });
    const isColoured = (args, env) => preplan(folder, args, env).stdout.includes('\u001b[');
    expect([isColoured([], { CI: 'true' }), isColoured(['--no-color'], { FORCE_COLOR: '1' })]).toEqual([false, false]);
    expect([isColoured(['--color'], {}), isColoured([], { FORCE_COLOR: '1' })]).toEqual([true, true]);
  });

  test.each([[], ['--diff'], ['--format=json'], ['--format=sarif'], ['--format=markdown'], ['--fix']])(
    'holds no workflow command or control character with %j',
    (...args) => {
      const source = HIDDEN_KEYS.replace('{})', '{}) /* ##[error]a \u001b[2J\n::error::b */');
      const { stdout, stderr } = preplan(folderWith({ '::warning::c\n::d/main.tf': source }), args);
      expect(stdout + stderr).toContain('main.tf');
      expect(stdout + stderr).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n\t]/mu);
    },
  );

  test.each(['pretty', 'json', 'sarif', 'markdown'])('in %s shows no sensitive value', (format) => {
    const variable = (name, rest) => `variable "${name}" {\n  type      = number\n  sensitive = true\n${rest}}\n`;
    const folder = folderWith({
      'default/main.tf': variable('a', '  default   = "hunter2"\n'),
      'file/main.tf': variable('b', ''),
      'file/terraform.tfvars': 'b = "hunter2"\n',
      'call/main.tf': 'module "m" {\n  source = "./m"\n  c      = "hunter2"\n}\n',
      'call/m/main.tf': variable('c', ''),
      'local/main.tf':
        'locals {\n  d = ["hunter2"]\n}\n\noutput "o" {\n  value = { a = 1 }[sensitive(local.d[0])]\n}\n',
    });
    const { status, stdout, stderr } = preplan(folder, ['--format', format]);
    expect(status).toBe(1);
    expect(stdout).toContain('call/main.tf');
    expect(stdout + stderr).not.toContain('hunter2');
  });
});
