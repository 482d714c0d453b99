import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { UsageError } from '../../src/common/errors.js';
import { LIMITS } from '../../src/common/limits.js';
import { analyse } from '../support/analysis.js';
import { type Content, found, recorded, streamOf, under, withPlans } from './support.js';

const { code, plan, stream } = recorded('kept');
const utf16 = (text: string) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
const wrapped = (text: string) =>
  `[command]/opt/terraform-bin show -json tfplan\n${text}\n::debug::stdout: ${text.replaceAll('\n', '%0A')}\n::error::Terraform exited with code 1.\n`;

describe.each([
  ['plan', plan],
  ['stream', stream],
])('a %s is read', (_, text) => {
  test.each<[string, Content]>([
    ['as UTF-16', utf16(text)],
    ['after a BOM', `\uFEFF${text}`],
    ['amid the noise of a wrapper', wrapped(text)],
    ['as both', utf16(wrapped(text))],
    ['indented', text.replace(/^.+$/gm, (line) => JSON.stringify(JSON.parse(line), null, 2))],
  ])('%s', async (_, content) => {
    expect(await found(code, withPlans(content))).toEqual(['warning unknown-for-each 6']);
  });
});

async function refusalOf(files: Record<string, string>, options: object): Promise<string> {
  const error = await analyse(files, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).not.toContain('PLANTED');
  return error.message;
}

describe('a wrong file gets its cause and a command', () => {
  const secrets = recorded('secrets');
  test.each<[string, Content]>([
    ['is a binary plan', Buffer.from('PK\x03\x04PLANTED')],
    ['is a state file', '{\n  "version": 4,\n  "serial": 1,\n  "lineage": "PLANTED"\n}'],
    ['is the state', JSON.stringify(JSON.parse(secrets.plan).prior_state)],
    ['is an encrypted', '{"meta":{},"encrypted_data":"PLANTED"}'],
    ['`terraform validate`', '{"format_version":"1.0","valid":true}'],
    ['is cut off', secrets.plan.slice(0, 700)],
    ['is cut off', secrets.stream.slice(0, -40)],
    ['ends before the plan does', stream.split('\n').slice(0, 2).join('\n')],
    ['is damaged', secrets.plan.replace('"PLANTED-tier"', 'PLANTED-tier')],
    ['is empty', ''],
    ['is not JSON', 'Terraform will perform the following actions:\n  + input = "PLANTED"'],
    ['not that of a plan', '{"a":"PLANTED"}'],
    ['is of another root', secrets.plan],
    ['is of another root', secrets.stream],
  ])('%s', async (cause, content) => {
    const message = await refusalOf(code, withPlans(content));
    expect(message).toContain(cause);
    expect(message).toMatch(/`terraform (show|plan) /);
  });

  test('a newer format, several plans in one file, and a file past the limit', async () => {
    expect(await refusalOf(code, withPlans(plan.replace('"1.2"', '"2.0"')))).toContain('format_version');
    expect(await refusalOf(code, withPlans(plan + plan))).toContain('several plans');
    const options = withPlans(plan);
    fs.truncateSync(options.plans![0].absolutePath, LIMITS.planBytes + 1);
    expect(await refusalOf(code, options)).toContain('larger than 512 MiB');
  });
});

describe('a plan is tied to its root', () => {
  const other = recorded('needless');
  const backend = { 'backend.tf': 'terraform {\n  backend "local" {}\n}\n' };
  const files = { ...under('a', { ...code, ...backend }), ...under('b', { ...other.code, ...backend }) };
  const twins = { ...files, ...under('c', { ...code, ...backend }) };
  const planned = async (tree: Record<string, string>, options: object) =>
    (await analyse(tree, options)).coverage.configurations
      .filter((one) => !one.releaseAssumed)
      .map((one) => one.folder);

  test('by its content, its folder or its name', async () => {
    expect(await planned(files, withPlans([plan, other.plan]))).toEqual(['a', 'b']);
    expect(await planned(files, withPlans(JSON.stringify({ ...JSON.parse(plan), configuration: undefined })))).toEqual([
      'a',
    ]);
    expect(await planned(files, withPlans(plan, { folder: 'b' }))).toEqual(['a']);
    expect(await planned(twins, withPlans(plan, { folder: 'c/out' }))).toEqual(['c']);
    expect(await planned(twins, withPlans(stream, { root: 'c' }))).toEqual(['c']);
    expect(await planned(twins, { ...withPlans(plan), paths: ['c'] })).toEqual(['c']);
  });

  test('or else refused', async () => {
    expect(await refusalOf(twins, withPlans(plan))).toContain('fits `a` and `c` alike');
    expect(await refusalOf(files, withPlans(plan, { root: 'b' }))).toContain('looks like a plan of `a`');
    expect(await refusalOf(files, { ...withPlans(plan), paths: ['b'] })).toContain('another root, `a`');
  });
});

describe("a plan's errors", () => {
  const main =
    'locals {}\n\nmodule "vpc" {\n  source = "acme/vpc/aws"\n}\n\nresource "terraform_data" "a" {\n  count = 1\n}\n\nvariable "n" {}\n';
  const at = (filename: string, line: number) => ({ filename, start: { line, column: 11 }, end: { line, column: 12 } });
  test.each([
    [
      'in a remote module go on its call',
      { range: at('.terraform/modules/vpc.inner/main.tf', 90) },
      'error plan-error 3',
    ],
    ['with only an address go on that block', { address: 'terraform_data.a["PLANTED"]' }, 'error plan-error 7'],
    ['in a `-var` go on the variable', { range: at('<value for var.n>', 1) }, 'error plan-error 11'],
    ['with no place go on the root', {}, 'error plan-error 1'],
    ['outside the workspace go on the root', { range: at('../../PLANTED.tf', 3) }, 'error plan-error 1'],
    [
      'in a count that is known by now are warnings',
      { summary: 'Invalid count argument', range: at('main.tf', 8) },
      'warning plan-error 8',
    ],
  ])('%s', async (_, diagnostic, expected) => {
    const options = withPlans(streamOf({ summary: 'reading PLANTED', detail: 'PLANTED', ...diagnostic }));
    expect(await found(main, options)).toEqual([expected]);
    expect(JSON.stringify(await analyse(main, options))).not.toContain('PLANTED');
  });

  test('are each reported, where we explain only one of two in a block', async () => {
    const two = 'variable "m" {}\nresource "terraform_data" "a" {\n  input = [][0]\n  triggers_replace = var.m[0]\n}\n';
    const errors = [3, 4].map((line) => ({ summary: 'Invalid index', range: at('main.tf', line) }));
    expect(await found(two, withPlans(streamOf(...errors)))).toEqual(['error invalid-index 3', 'error plan-error 4']);
  });

  test('are merged with our cycle and our syntax error', async () => {
    const cycle = 'locals {\n  a = local.b\n  b = local.a\n}\n';
    expect(await found(cycle, withPlans(streamOf({ summary: 'Cycle: local.a, local.b' })))).toEqual([
      'error invalid-configuration 2',
    ]);
    const broken = withPlans(streamOf({ summary: 'Invalid expression', range: at('main.tf', 1) }), { folder: '.' });
    expect(await found('locals {\n  a =\n}\n', broken)).toEqual(['error invalid-configuration 2']);
  });
});
