import { describe, expect, test } from 'vitest';
import { inspect } from '../../src/analysis/inspect.js';
import { loadConfig } from '../../src/workspace/load-config.js';
import { analyse, memorySource, outline, requestFor } from '../support/analysis.js';

const UNKNOWN = 'resource "random_id" "u" { byte_length = 4 }\n';
const configured = async (files) => ({ config: await loadConfig(memorySource(files)) });

describe('one finding for one edit', () => {
  test('a try() that breaks two blocks', async () => {
    const { findings } = await analyse(`locals {
  all  = { a = random_id.u.hex }
  safe = try(local.all, {})
}
resource "terraform_data" "a" { for_each = local.safe }
resource "terraform_data" "b" { for_each = local.safe }
${UNKNOWN}`);
    expect(findings.map(({ rule }) => rule)).toEqual(['try-hides-keys']);
    expect(findings[0].trace.map(({ location }) => location.line)).toEqual(expect.arrayContaining([3, 5, 6, 7]));
    expect(findings[0].fix.safe).toBe(true);
  });

  test('a misspelt name in two places, with a rewrite of both', async () => {
    const { findings } = await analyse(
      'variable "region" { default = "a" }\noutput "a" { value = var.regoin }\noutput "b" { value = var.regoin }\n',
    );
    expect(findings).toHaveLength(1);
    expect(findings[0].fix.edits.map(({ location }) => location.line)).toEqual([2, 3]);
  });

  test('a module that two roots call', async () => {
    const root = 'terraform {\n  backend "local" {}\n}\nmodule "m" { source = "../m" }\n';
    const { findings } = await analyse({
      'a/main.tf': root,
      'b/main.tf': root,
      'm/main.tf': 'output "a" { value = toset(["a"])[0] }\n',
    });
    expect(findings.map(({ roots }) => roots)).toEqual([['a', 'b']]);
  });

  test('a cycle, within a module or through one', async () => {
    expect(await outline('locals {\n  a = local.b\n  b = local.a\n}\n')).toEqual([
      'error invalid-configuration main.tf:2',
    ]);
    const { findings } = await analyse({
      'main.tf': 'module "m" {\n  source = "./m"\n  in = module.m.echo\n}\n',
      'm/main.tf': 'variable "in" {}\noutput "echo" { value = var.in }\n',
    });
    expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('"Cycle"')]);
  });

  test('a syntax error, which mutes the names that its file may declare', async () => {
    expect(await outline({ 'a.tf': 'variable "a" {\n', 'b.tf': 'output "a" { value = var.a }\n' })).toEqual([
      expect.stringMatching(/^error invalid-configuration a\.tf/),
    ]);
  });
});

describe('settings', () => {
  const FAULT = 'output "a" { value = [][0] }\n';

  test('a finding names the environments that it holds in', async () => {
    const files = {
      '.preplan.yml': 'environments:\n  - name: [development, production]\n    workspace: "{env}"\n',
      'main.tf':
        'terraform {\n  backend "local" {}\n}\noutput "a" { value = { development = 1 }[terraform.workspace] }\n',
    };
    const { findings } = await analyse(files, await configured(files));
    expect(findings.map(({ severity, environments }) => [severity, environments])).toEqual([['error', ['production']]]);
  });

  test.each([
    ['rules:\n  invalid-index: warning\n', ['warning invalid-index main.tf:1']],
    ['rules:\n  invalid-index: "off"\n', []],
    ['ignore: [main.tf]\n', []],
  ])('the config %j', async (config, expected) => {
    const files = { '.preplan.yml': config, 'main.tf': FAULT };
    expect(await outline(files, await configured(files))).toEqual(expected);
  });

  test('an ignore comment silences its own rule alone', async () => {
    expect(await outline(`# preplan-ignore: invalid-index on purpose\n${FAULT}`)).toEqual([]);
    expect(await outline(`# preplan-ignore: set-index on purpose\n${FAULT}`)).toEqual([
      'error invalid-index main.tf:2',
    ]);
  });
});

test('a fingerprint survives moved lines, reformatting, comments and a renamed file', async () => {
  const fingerprint = async (files) => (await analyse(files)).findings[0].fingerprint;
  const first = await fingerprint('output "a" { value = toset(["a","b"])[0] }\n');
  expect(
    await fingerprint({ 'other.tf': '\n\noutput "a" {\n  value = toset([\n    "a", # first\n    "b",\n  ])[0]\n}\n' }),
  ).toBe(first);
  expect(await fingerprint('output "b" { value = toset(["a","b"])[0] }\n')).not.toBe(first);
});

describe('a remote module', () => {
  const installed = (text: string, argument: string) => ({
    'main.tf': `module "m" {\n  source = "someone/thing/aws"\n  version = "1.0.0"\n  ids = ${argument}\n}\n${UNKNOWN}`,
    '.terraform/modules/modules.json': JSON.stringify({
      Modules: [
        { Key: 'm', Source: 'registry.terraform.io/someone/thing/aws', Version: '1.0.0', Dir: '.terraform/modules/m' },
      ],
    }),
    '.terraform/modules/m/main.tf': `variable "ids" {}\n${text}\n`,
  });

  test("fails at the user's own argument, and is never quoted", async () => {
    const report = await analyse(
      installed('resource "terraform_data" "private_name" { for_each = toset(var.ids) }', '[random_id.u.hex]'),
    );
    expect(report.findings.map(({ rule, location }) => `${rule} ${location.file}:${location.line}`)).toEqual([
      'unknown-for-each main.tf:4',
    ]);
    expect(JSON.stringify(report)).not.toMatch(/private_name|\.terraform/);
  });

  test('keeps a fault of its own to itself', async () => {
    expect(await outline(installed('output "a" { value = [][0] }', '[]'))).toEqual([]);
  });
});

test('inspect tells sets, lists and tuples apart, and shows no secret', async () => {
  const files = `locals { all = { set = toset(["b", "a"]), list = tolist([1]), tuple = [random_id.u.hex], secret = sensitive("hush") } }\n${UNKNOWN}`;
  const [{ text }] = await inspect(requestFor(files), 'local.all');
  expect(text.replace(/\s+/g, ' ')).toBe(
    '{ list = tolist([ 1, ]) secret = (sensitive value) set = toset([ "a", "b", ]) tuple = [ (known after apply), ] }',
  );
});
