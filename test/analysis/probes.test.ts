import { describe, expect, test } from 'vitest';
import { textMatching } from '../../src/simulate/probes/pattern.js';
import { analyse, fixed, memorySource, outline } from '../support/analysis.js';

const MAIN = 'modules/m/main.tf';
const published = (text) => ({ [MAIN]: text });
const variable = (name, ...lines) => `variable "${name}" {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
const resource = (name, ...lines) =>
  `resource "terraform_data" "${name}" {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
const output = (value) => `output "result" {\n  value = ${value}\n}\n`;
const validation = (condition) => `validation {\n    condition = ${condition}\n    error_message = "No."\n  }`;
const against = (text) => ({
  base: { files: memorySource(published(text)), changes: [{ path: MAIN, status: 'modified' }] },
});

/** Each finding as `severity rule`, with its witness's arguments. */
async function probed(text, options?) {
  const { findings, coverage } = await analyse(published(text), options);
  expect(coverage.refused).toEqual([]);
  return findings.map(({ severity, rule, witness }) => [`${severity} ${rule}`, witness?.arguments]);
}

const NULL_LIST = variable('zones', 'type = list(string)', 'default = null') + output('[for z in var.zones : z]');
const HIDDEN =
  variable('settings', 'type = object({ records = optional(map(string), {}) })', 'default = {}') +
  resource('record', 'for_each = try(var.settings.records, {})');
const BY_ID =
  variable('zone_id', 'type = string', 'default = ""') + resource('record', 'count = var.zone_id != "" ? 1 : 0');
const APPLY_TIME = 'terraform_data.apply_time.id';

describe('what a probe finds', () => {
  test('a default that fails, with the required arguments alone', async () => {
    const text = variable('name', 'type = string') + variable('size', 'default = 1') + NULL_LIST;
    const [finding] = (await analyse(published(text))).findings;
    expect(finding.witness).toEqual({ module: 'modules/m', arguments: { name: '"a"' } });
    expect(finding.severity).toBe('warning');
    expect(finding.message).toContain('when a caller sets only what is required');
  });

  test('an optional attribute that is used as if it were required', async () => {
    const type = 'type = map(object({ port = number, note = optional(string), hosts = optional(list(string)) }))';
    const text =
      variable('rules', type, 'default = {}') +
      variable('tags', 'type = map(string)', 'default = {}') +
      resource('rule', 'for_each = var.rules', 'input = [var.tags, length(each.value.hosts)]');
    expect(await probed(text)).toEqual([['warning null-value', { rules: '{ a = { port = 1 } }' }]]);
  });

  test('a feature that breaks when it is off', async () => {
    const text =
      variable('create', 'default = true') +
      variable('create_role', 'default = true') +
      resource('role', 'count = var.create && var.create_role ? 1 : 0') +
      resource('job', 'count = var.create ? 1 : 0', 'input = terraform_data.role[0].id');
    expect(await probed(text)).toEqual([['warning invalid-index', { create_role: 'false' }]]);
  });

  test('a feature that breaks when it is on', async () => {
    const text =
      variable('logs', 'default = false') +
      resource('bucket') +
      resource('policy', 'for_each = toset(var.logs ? [terraform_data.bucket.id] : [])');
    expect(await probed(text)).toEqual([['warning unknown-for-each', { logs: 'true' }]]);
  });

  test('entries of an `any` that differ in shape, by the attributes that are read', async () => {
    const text =
      variable('create', 'default = true') +
      variable('rules', 'type = any', 'default = {}') +
      'locals {\n  rules = merge({ own = { port = 1 } }, var.rules)\n}\n' +
      resource(
        'rule',
        'for_each = var.create ? local.rules : {}',
        'input = [each.value.port + 1, lookup(each.value, "cidrs", []), try(each.value.self, false)]',
      );
    expect(await probed(text)).toEqual([['warning conditional-types', { rules: '{ a = { port = 1, cidrs = [] } }' }]]);
  });

  test('a guard that fails on the oldest release, unless a version is given', async () => {
    const text =
      'terraform {\n  required_version = ">= 1.5"\n}\n' +
      variable('tier', 'type = string', 'default = null', validation('var.tier == null || contains(["x"], var.tier)'));
    const { findings } = await analyse(published(text), { release: undefined });
    expect(findings).toMatchObject([{ severity: 'warning', fix: { safe: true }, witness: { arguments: {} } }]);
    expect(findings[0].message).toContain('on Terraform 1.5, which `required_version` admits');
    expect(await probed(text)).toEqual([]);
  });
});

describe('what is left alone', () => {
  test.each(
    Object.entries({
      'a flag without its companion':
        variable('create_key', 'default = false') +
        variable('key', 'type = object({ name = string })', 'default = null') +
        resource('key', 'count = var.create_key ? 1 : 0', 'input = var.key.name'),
      'lists of different lengths':
        variable('subnets', 'type = list(string)', 'default = []') +
        variable('zones', 'type = list(string)', 'default = []') +
        resource('subnet', 'count = length(var.subnets)', 'input = var.zones[count.index]'),
      'a made-up string':
        variable('name', 'type = string') + output('[regex("^prod-", var.name), split("/", var.name)[3]]'),
      'a made-up key':
        variable('sizes', 'type = map(number)') + variable('tier', 'type = string') + output('var.sizes[var.tier]'),
      'one of two attributes':
        variable('pool', 'type = object({ create = optional(object({ name = string })), id = optional(string) })') +
        resource('pool', 'count = var.pool.id == null ? 1 : 0', 'input = var.pool.create.name'),
      'a guessed shape':
        variable('items', 'type = any', 'default = null') +
        output('var.items == null ? [] : setproduct(var.items, [1])'),
      'what a validation rules out':
        variable('ports', 'type = set(number)', 'default = []', validation('length(var.ports) == 0')) +
        resource('port', 'for_each = var.ports'),
      'a list of ids with no other use':
        variable('subnet_ids', 'type = any', 'default = null') + output('var.subnet_ids'),
      'a probe past a limit': variable('big', 'default = false') + resource('many', 'count = var.big ? 1000000 : 0'),
    }),
  )('%s', async (_, text) => expect(await probed(text)).toEqual([]));

  test('a module of a live repository', async () => {
    const root = 'terraform {\n  backend "s3" {}\n}\nmodule "m" {\n  source = "./modules/m"\n  zones = []\n}\n';
    expect(await outline({ ...published(NULL_LIST), 'main.tf': root })).toEqual([]);
  });

  test('what a real caller shows already', async () => {
    const example = 'module "m" {\n  source = "../../modules/m"\n}\n';
    const { findings } = await analyse({ ...published(NULL_LIST), 'examples/basic/main.tf': example });
    expect(findings.map(({ severity, witness }) => [severity, witness])).toEqual([['error', undefined]]);
  });
});

describe('validations', () => {
  test.each([
    ['string', 'contains(["gold", "silver"], var.tier)', '"gold"'],
    ['string', 'can(regex("^vpc-[0-9a-f]{4}$", var.tier))', '"vpc-aaaa"'],
    ['number', 'var.tier >= 30', '30'],
    [
      'object({ x = optional(bool), y = optional(bool) })',
      '(var.tier.x == null) != (var.tier.y == null)',
      '{ x = true }',
    ],
  ])('a required %s passes %s', async (type, condition, value) => {
    const text = variable('tier', `type = ${type}`, validation(condition)) + NULL_LIST;
    expect(await probed(text)).toEqual([['warning null-value', { tier: value }]]);
  });

  test('one that nothing passes costs only its own variable', async () => {
    const text = variable('key', 'default = ""', validation('var.key == "" || md5(var.key) == "0"')) + HIDDEN;
    expect(await probed(text)).toHaveLength(1);
  });

  test('a literal that a secret is compared with stays out of the witness', async () => {
    const text = variable(
      'key',
      'type = string',
      'sensitive = true',
      validation('var.key == "hunter2" || length(var.key) < 3'),
    );
    expect(await probed(text + NULL_LIST)).toEqual([['warning null-value', { key: '"a"' }]]);
  });

  test('a witness gives what a precondition asks for', async () => {
    const check =
      'lifecycle {\n    precondition {\n      condition = var.cidr != ""\n      error_message = "No."\n    }\n  }';
    const text = variable('cidr', 'default = ""') + resource('check', check) + NULL_LIST;
    expect(await probed(text)).toEqual([['warning null-value', { cidr: '"10.0.0.0/16"' }]]);
  });

  test.each(['^(a|b)-\\d{3}$', '^[A-Z][a-z0-9-]{2,20}$', '(?i)^arn:aws[\\w-]*:iam::\\d{12}:role/.+', '^$|^[^/]+/x$'])(
    'a text is made to match %s',
    (pattern) => expect(textMatching(pattern)).toMatch(new RegExp(pattern.replace('(?i)', ''))),
  );
});

describe('apply-time and sensitive inputs, and depends_on', () => {
  test('a warning where a proven rewrite cures it', async () => {
    expect(await probed(HIDDEN)).toEqual([
      ['warning try-hides-keys', { settings: `{ records = { a = ${APPLY_TIME} } }` }],
    ]);
    const files = await fixed(published(HIDDEN), true);
    expect(files[MAIN]).not.toContain('try(');
    expect(await outline(files)).toEqual([]);
  });

  test('a rewrite spares the caller who sets nothing', async () => {
    const files = await fixed(published(HIDDEN.replace('default = {}', 'default = null')), true);
    const example = 'module "m" {\n  source = "../../modules/m"\n}\n';
    expect((await outline({ ...files, 'examples/basic/main.tf': example })).join()).not.toContain('error');
  });

  test('a note where none does', async () => {
    expect(await probed(BY_ID)).toEqual([['note unknown-count', { zone_id: APPLY_TIME }]]);
  });

  test('a sensitive string', async () => {
    const text = variable('password', 'default = ""') + resource('user', 'for_each = toset(compact([var.password]))');
    expect(await probed(text)).toEqual([['note sensitive-for-each', { password: 'sensitive("a")' }]]);
  });

  test('depends_on', async () => {
    const text =
      'data "local_file" "teams" {\n  filename = "teams"\n}\n' +
      resource('team', 'for_each = jsondecode(data.local_file.teams.content)');
    const { findings } = await analyse(published(text));
    expect(findings).toMatchObject([
      { severity: 'note', witness: { arguments: { depends_on: '[terraform_data.apply_time]' } } },
    ]);
    expect(findings[0].message).not.toContain('main.tf:1');
  });

  test('a report holds few notes', async () => {
    const files = Object.fromEntries([...'abcdefgh'].map((name) => [`modules/${name}/main.tf`, BY_ID]));
    expect(await outline(files)).toHaveLength(5);
  });
});

describe('against a base', () => {
  test('what the base has too is not new', async () => {
    const { findings, existing } = await analyse(published(`\n${NULL_LIST}${HIDDEN}`), against(NULL_LIST + HIDDEN));
    expect(findings).toEqual([]);
    expect(existing).toHaveLength(2);
  });

  test('nor is it when the required inputs change', async () => {
    const [one, other] = [variable('name', 'type = string'), variable('name', 'type = list(string)')];
    expect(await probed(one + NULL_LIST, against(other + NULL_LIST))).toEqual([]);
    expect(await probed(NULL_LIST, against(one + NULL_LIST))).toEqual([]);
  });

  test('a witness that the base passes is a warning', async () => {
    const base = against(BY_ID.replace('var.zone_id != "" ? 1 : 0', '1'));
    const { findings } = await analyse(published(BY_ID), base);
    expect(findings).toMatchObject([{ severity: 'warning', witness: { arguments: { zone_id: APPLY_TIME } } }]);
    expect(findings[0].message).toContain('works before this change');
  });

  test('one that needs a new variable stays a note', async () => {
    expect(await probed(BY_ID, against(resource('record')))).toEqual([['note unknown-count', { zone_id: APPLY_TIME }]]);
  });
});
