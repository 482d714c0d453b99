import { describe, expect, test } from 'vitest';
import { analyse, memorySource, outline, terraform } from '../support/analysis.js';

const BACKEND = 'terraform {\n  backend "local" {}\n}\n';
const PROVIDER = 'provider "aws" { region = "eu-west-1" }\n';
const DISKS = (count: number) => `resource "random_id" "disk" {\n  count = ${count}\n  byte_length = 4\n}\n`;
const KEYS = 'resource "terraform_data" "a" { for_each = toset(random_id.disk[*].hex) }\n';
const against = (files, ...paths) => ({
  base: { files: memorySource(files), changes: paths.map((path) => ({ path, status: 'modified' })) },
});

describe('state', () => {
  test('unknown keys are an error from empty state, and a warning behind a backend', async () => {
    expect(await outline(KEYS + DISKS(2))).toEqual(['error unknown-for-each main.tf:1']);
    const [finding] = (await analyse(KEYS + DISKS(2) + BACKEND)).findings;
    expect(finding.severity).toBe('warning');
    expect(finding.message).toContain('It works once `random_id.disk` exists');
  });

  test('a backend does not excuse timestamp()', async () => {
    const keys = 'resource "terraform_data" "a" { for_each = toset([random_id.disk[0].hex, timestamp()]) }\n';
    expect(await outline(keys + DISKS(1) + BACKEND)).toEqual(['error unknown-for-each main.tf:1']);
  });

  test('what the base has exists, and what the change adds does not', async () => {
    const base = against(DISKS(2) + BACKEND, 'main.tf');
    expect(await outline(KEYS + DISKS(2) + BACKEND, base)).toEqual(['warning unknown-for-each main.tf:1']);
    expect(await outline(KEYS + DISKS(3) + BACKEND, base)).toEqual(['error unknown-for-each main.tf:1']);
  });

  test('an old warning is new again once a change makes it an error', async () => {
    const base = against(KEYS + DISKS(2) + BACKEND, 'main.tf');
    const unchanged = await analyse(`\n${KEYS}${DISKS(2)}${BACKEND}`, base);
    expect([unchanged.findings.length, unchanged.existing.length]).toEqual([0, 1]);
    expect(await outline(KEYS + DISKS(3) + BACKEND, base)).toEqual(['error unknown-for-each main.tf:1']);
  });

  test('re-keying a block that may exist is never one click', async () => {
    expect((await analyse(KEYS + DISKS(2))).findings[0].fix.diffOnly).toBeUndefined();
    expect((await analyse(KEYS + DISKS(2) + BACKEND)).findings[0].fix).toMatchObject({ safe: false, diffOnly: true });
  });
});

describe('release', () => {
  const MARKED = `resource "terraform_data" "a" { for_each = local.secret != "" ? { a = 1 } : {} }\nlocals { secret = sensitive("x") }\n`;
  const requiring = (constraint: string) => `terraform { required_version = "${constraint}" }\n`;
  const assumed = { release: undefined };

  test('a fault of newer releases alone is a warning that names them, unless the release is given', async () => {
    const [finding] = (await analyse(MARKED + requiring('>= 1.5'), assumed)).findings;
    expect(finding.severity).toBe('warning');
    expect(finding.message).toContain('from Terraform 1.10 on');
    expect(await outline(MARKED + requiring('>= 1.10'), assumed)).toEqual(['error sensitive-for-each main.tf:1']);
    expect(await outline(MARKED, terraform('1.15.5'))).toEqual(['error sensitive-for-each main.tf:1']);
  });

  test('the newest release that required_version admits is assumed', async () => {
    expect((await analyse(requiring('~> 1.5.0'), assumed)).coverage.configurations[0].release).toBe('Terraform 1.5.7');
  });

  test('a version file counts only if required_version admits it', async () => {
    const release = async (constraint: string) =>
      (await analyse({ 'main.tf': requiring(constraint), '.terraform-version': '1.1.7\n' }, assumed)).coverage
        .configurations[0];
    expect(await release('>= 1.0')).toMatchObject({ release: 'Terraform 1.1.7', releaseAssumed: false });
    expect(await release('~> 1.10')).toMatchObject({ release: 'Terraform 1.15.5', releaseAssumed: true });
  });

  test('a function that we have never heard of is an error only on a given release', async () => {
    const call = 'output "a" { value = brandnewfunction(1) }\n';
    expect(await outline(call, assumed)).toEqual([]);
    expect(await outline(call)).toEqual(['error invalid-configuration main.tf:1']);
  });

  test('the classic untyped map is a warning before 0.12.6 and a note after', async () => {
    const files =
      'output "a" { value = true ? ["x"] : var.m["gone"] }\nvariable "m" {\n  type = map(any)\n  default = { k = ["y"] }\n}\n';
    expect(await outline(files, terraform('0.12.5'))).toEqual(['warning untyped-conditional main.tf:1']);
    expect(await outline(files)).toEqual(['note untyped-conditional main.tf:1']);
  });
});

describe('opaque values', () => {
  const root = (body: string) =>
    `${body}\nvariable "on" { type = bool }\nvariable "names" { type = list(string) }\nvariable "none" { default = [] }\n${PROVIDER}`;

  test.each([
    'resource "terraform_data" "a" { for_each = toset(var.names) }',
    'output "a" { value = [var.names[5], { a = 1 }[var.names[0]]] }',
    'output "a" { value = unheard_of.b.anything[0].at.all }\nresource "unheard_of" "b" {}',
    'output "a" { value = terraform_data.b[3].id }\nresource "terraform_data" "b" { count = var.on ? 1 : 0 }',
    'output "a" { value = jsondecode(file("built.json")).key[terraform.workspace] }',
    'output "a" { value = var.on ? var.none[0] : "x" }',
    'output "a" { value = module.m.anything[0] }\nmodule "m" { source = "someone/thing/aws" }',
    'resource "terraform_data" "a" {\n  for_each = length(var.none) > 0 ? toset([for name in var.names : name]) : []\n  input = var.none[0]\n}',
    'resource "terraform_data" "a" {\n  for_each = toset([for name in var.names : name if contains(var.none, name)])\n  input = var.none[0]\n}',
  ])('cause no finding: %s', async (body) => {
    expect(await outline(root(body))).toEqual([]);
  });

  test('still have a type', async () => {
    expect(await outline(root('resource "terraform_data" "a" { for_each = var.names }'))).toEqual([
      'error for-each-type main.tf:1',
    ]);
  });

  test('make a fault that needs an instance a warning', async () => {
    const block = (input: string) =>
      root(`resource "terraform_data" "a" {\n  count = var.on ? 1 : 0\n  input = ${input}\n}`);
    expect(await outline(block('var.none[0]'))).toEqual(['warning invalid-index main.tf:3']);
    expect(await outline(block('toset(["a"])[0]'))).toEqual(['error set-index main.tf:3']);
  });

  test('may come with overrides of the defaults', async () => {
    expect(await outline(root('output "a" { value = var.none[0] }'))).toEqual(['warning invalid-index main.tf:1']);
    expect(
      await outline({ 'main.tf': root('output "a" { value = var.none[0] }'), 'terraform.tfvars': 'none = []\n' }),
    ).toEqual(['error invalid-index main.tf:1']);
  });

  test('are counted in the coverage, with the setting that would reveal most', async () => {
    const { coverage } = await analyse(root('output "a" { value = terraform.workspace }'));
    expect(coverage.opaque.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
      'variable names',
      'variable on',
      'workspace terraform.workspace',
    ]);
    expect(coverage.hint).toContain('--workspace');
  });
});
