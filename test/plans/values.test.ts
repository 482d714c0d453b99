import { describe, expect, test } from 'vitest';
import { inspect } from '../../src/analysis/inspect.js';
import { LIMITS } from '../../src/common/limits.js';
import { analyse, requestFor } from '../support/analysis.js';
import { found, planOf, withPlans } from './support.js';

const each = (value: string) => `resource "terraform_data" "use" {\n  for_each = ${value}\n}\n`;
const output = (value: string) => `output "use" {\n  value = ${value}\n}\n`;
const check = (code: string, parts: Parameters<typeof planOf>[1]) => found(code, withPlans(planOf(code, parts)));

describe('with a schema', () => {
  const zones = 'data "aws_availability_zones" "all" {}\n';
  const data = { 'data.aws_availability_zones.all': { names: ['a', 'b'], group_names: ['g'], newer: { x: 1 } } };
  test.each([
    [each('data.aws_availability_zones.all.group_names'), []],
    [output('data.aws_availability_zones.all.group_names[0]'), ['error set-index 3']],
    [output('data.aws_availability_zones.all.names[1]'), []],
    [output('data.aws_availability_zones.all.names[2]'), ['error invalid-index 3']],
    [output('[data.aws_availability_zones.all.newer.x, data.aws_availability_zones.all.zone_ids[7]]'), []],
  ])('%s', async (use, expected) => {
    expect(await check(zones + use, { data })).toEqual(expected);
  });

  test('a value of another type than ours is opaque', async () => {
    const other = { 'data.aws_availability_zones.all': { names: [{ a: 1 }] } };
    expect(await check(zones + output('data.aws_availability_zones.all.names[3]'), { data: other })).toEqual([]);
  });

  test('a read with other arguments is not used', async () => {
    const code = (name: string) =>
      `data "local_file" "f" {\n  filename = "${name}"\n}\n${output('tonumber(data.local_file.f.content)')}`;
    const read = { 'data.local_file.f': { filename: 'old', content: 'text' } };
    expect(await check(code('old'), { data: read })).toEqual(['error function-argument 5']);
    expect(await check(code('new'), { data: read })).toEqual([]);
  });
});

describe('with no schema', () => {
  const data = { 'data.acme_team.t': { ids: ['a'], tags: { a: 'b' }, none: {}, nothing: null, big: 2 ** 70 } };
  test.each([
    each('data.acme_team.t.ids'),
    each('data.acme_team.t.tags'),
    output('data.acme_team.t.ids[0]'),
    output('data.acme_team.t.tags == tomap({ a = "b" }) ? 1 : {}.fails'),
    output('data.acme_team.t.none == tomap({}) ? 1 : {}.fails'),
    output('true ? data.acme_team.t.tags : tomap({ z = "y" })'),
    output('false ? data.acme_team.t.nothing : ["a"]'),
    output('[lookup(data.acme_team.t.tags, "z", null), merge(data.acme_team.t.nothing, {}), data.acme_team.t.big % 2]'),
  ])('no false error in %s', async (use) => {
    expect(await check(`data "acme_team" "t" {}\n${use}`, { data })).toEqual([]);
  });

  const code = (attribute: string) => `resource "acme_team" "t" {}\n${each(`toset([acme_team.t.${attribute}])`)}`;
  const change = {
    actions: ['create'],
    after: { name: 'n', key: 'k' },
    after_unknown: { id: true },
    after_sensitive: { key: true },
  };
  test.each([
    ['name', []],
    ['id', ['error unknown-for-each 3']],
    ['key', ['error sensitive-for-each 3']],
  ])('the masks decide `%s`', async (attribute, expected) => {
    expect(await check(code(attribute), { changes: { 'acme_team.t': change } })).toEqual(expected);
  });
});

describe('an update', () => {
  const code = (attribute: string) =>
    `resource "terraform_data" "a" {\n  input = "new"\n}\n${each(`toset([terraform_data.a.${attribute}])`)}`;
  const changes = {
    'terraform_data.a': {
      actions: ['update'],
      before: { id: 'i', input: 'old', output: 'old' },
      after: { id: 'i', input: 'new' },
      after_unknown: { output: true },
    },
  };
  test('leaves known what it shows, and the rest unknown', async () => {
    expect(await check(code('id'), { changes })).toEqual(['warning unknown-for-each 5']);
    expect(await check(code('output'), { changes })).toEqual(['error unknown-for-each 5']);
  });
});

describe('variables', () => {
  const use = output('{ a = 1 }[var.key]');
  test('from outside take the place of a default', async () => {
    expect(
      await check(`variable "key" {\n  default = "z"\n}\n${use}`, { variables: { key: 'a' }, errored: false }),
    ).toEqual([]);
  });

  test('that no longer fit their type are opaque', async () => {
    expect(await check(`variable "key" {\n  type = string\n}\n${use}`, { variables: { key: ['z'] } })).toEqual([]);
  });

  test('are typed, and never shown', async () => {
    const code = `variable "key" {\n  type = set(string)\n}\n${each('var.key')}`;
    const options = withPlans(planOf(code, { variables: { key: ['PLANTED'] } }));
    expect(await found(code, options)).toEqual([]);
    expect(await inspect(requestFor(code, options), 'keys(terraform_data.use)')).toMatchObject([
      { text: '(value from the plan)' },
    ]);
  });

  test('leave a given release as it is', async () => {
    const options = { ...withPlans(planOf(use, {})), release: { engine: 'tofu', version: '1.9.4' } as const };
    expect((await analyse(use, options)).coverage.configurations[0].release).toBe('OpenTofu 1.9.4');
  });
});

describe('a plan takes nothing from what we know', () => {
  test('an unknown keeps its type', async () => {
    const code = `resource "terraform_data" "a" {\n  input = { x = 1 }\n}\n${output('terraform_data.a.output.y')}`;
    const change = { actions: ['create'], after: { input: { x: 1 } }, after_unknown: { id: true, output: true } };
    expect(await check(code, { changes: { 'terraform_data.a': change } })).toEqual(['error invalid-index 5']);
  });

  test('a safe rewrite stays safe', async () => {
    const code = `variable "on" {\n  default = true\n}\n${output('merge(var.on ? { a = "x", b = ["y"] } : {})')}`;
    const [bare, planned] = [{}, withPlans(planOf(code, {}))].map(
      async (options) => (await analyse(code, options)).findings[0].fix,
    );
    expect(await planned).toEqual({ ...(await bare), safe: true });
  });
});

test('what the plan shows as known on a new resource raises nothing', async () => {
  const code = `resource "random_pet" "a" {}\n${each('toset([random_pet.a.id])')}`;
  const changes = { 'random_pet.a': { actions: ['create'], after: { id: 'early' }, after_unknown: {} } };
  expect(await check(code, { changes, errored: false })).toEqual([]);
});

test('a read that a new depends_on delays is unknown again', async () => {
  const code = (extra: string) =>
    `resource "random_pet" "a" {}\ndata "local_file" "f" {\n  filename = "f"\n  ${extra}\n}\n${each('toset([data.local_file.f.content])')}`;
  const plan = planOf(code(''), { data: { 'data.local_file.f': { filename: 'f', content: 'a' } }, errored: false });
  expect(await found(code(''), withPlans(plan))).toEqual([]);
  expect(await found(code('depends_on = [random_pet.a]'), withPlans(plan))).toEqual(['error deferred-data-source 7']);
});

test('the values of a very large block stay opaque, and its instances still exist', async () => {
  const code = `resource "random_pet" "a" {}\n${output('tonumber(random_pet.a.id)')}${each('toset([random_pet.a.id])')}`;
  const sized = (length: number) => ({ 'random_pet.a': { actions: ['no-op'], after: { id: 'a'.repeat(length) } } });
  expect(await check(code, { changes: sized(1) })).toEqual(['error function-argument 3', 'warning unknown-for-each 6']);
  expect(await check(code, { changes: sized(LIMITS.planBlockBytes) })).toEqual(['warning unknown-for-each 6']);
});
