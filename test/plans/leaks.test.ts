import { expect, test } from 'vitest';
import { inspect } from '../../src/analysis/inspect.js';
import { analyse, requestFor } from '../support/analysis.js';
import { planOf, withPlans } from './support.js';

const variables = {
  text: 'PLANTED1',
  template: '${PLANTED2} ${PLANTED3()}',
  list: ['PLANTED4', 'PLANTED4', 'PLANTED5'],
  map: { PLANTED6: 'PLANTED7' },
  mixed: { PLANTED8: { PLANTED9: ['PLANTEDa'] }, PLANTEDb: { name: 'PLANTEDc' } },
  rows: [{ PLANTEDd: 'PLANTEDe' }, { PLANTEDd: 'PLANTEDf' }],
  number: 7654321,
};
const SECRET = /PLANTED|7654321/i;

/** Ways in which a plan's keys and values travel. */
const SOURCES = [
  ...Object.keys(variables).map((name) => `var.${name}`),
  '{ a = var.mixed }',
  '[var.map, var.mixed]',
  '{ (var.text) = ["a"] }',
  '{ for item in var.list : item => [1]... }',
  'merge({ a = 1 }, var.mixed)',
  'merge([var.map, var.mixed]...)',
  'zipmap([var.text], [[1]])',
  'transpose({ a = var.list })',
  'jsondecode(jsonencode(var.mixed))',
  'tomap({ a = var.map }).a',
  'tolist([var.map, { a = 1 }])[1]',
  'tolist([var.map, null])[1]',
  'coalesce({ a = null }, { a = var.map }).a',
  'concat(tolist([null]), tolist([var.map]))[0]',
  'lookup(tomap({ a = var.map }), "b", null)',
  'tolist([{ a = var.map }, { a = null }])[*].a',
  'setproduct(var.rows, [1])',
  'toset(var.rows)',
  'toset(var.list)',
  'terraform_data.keyed',
  'terraform_data.copy.input',
  'terraform_data.copy.output',
  'module.keyed',
  '(false ? var.map : null)',
  '(false ? [var.map] : [])',
  '(true ? { a = null } : { a = var.mixed }).a',
  '(random_id.late.hex == "" ? var.map : var.map)',
  '(random_id.late.hex == "" ? { a = var.map } : { a = var.map }).a',
  '(data.acme_x.unseen.on ? { a = var.map } : { a = var.map }).a',
  '[var.map, var.map][random_id.late.dec]',
  '[var.map, var.map][data.acme_x.unseen.n]',
  'try(data.acme_x.unseen.on ? var.map : var.map, var.map)',
];

const OUTPUTS = [
  '$.planted6',
  '$[9]',
  '$[0].planted6',
  '{ a = 1 }[$]',
  '[1][$]',
  'true ? $ : { z = [[true]], y = 1 }',
  'true ? { z = { x = [[true]] }, y = 1 } : { z = $ }',
  '{ for key, item in $ : "same" => item }',
  '{ for item in $ : item => 1 }',
  'tomap({ a = $, b = [[[1]]] })',
  'tonumber($)',
  'sum(values($))',
  'lookup({ a = 1 }, $)',
  'regex($, "a")',
  'cidrsubnet($, 1, 1)',
  'format("%d", $)',
  'templatestring($, {})',
  'file($)',
  '$ == []',
  '"a${$}"',
  'try($.planted6, $.planted8)',
];

function configuration(source: string): Record<string, string> {
  const using = (text: string) => text.replace(/\$(?!\{)/g, () => source);
  const main = [
    ...Object.keys(variables).map((name) => `variable "${name}" {}`),
    'terraform {\n  backend "local" {}\n}',
    'data "acme_x" "unseen" {}',
    'resource "random_id" "late" {\n  byte_length = 1\n}',
    'resource "terraform_data" "keyed" {\n  for_each = var.map\n}',
    'resource "terraform_data" "copy" {\n  input = var.mixed\n}',
    'module "keyed" {\n  source = "./modules/m"\n  for_each = var.map\n}',
    ...OUTPUTS.map((value, index) => `output "o${index}" {\n  value = ${using(value)}\n}`),
    ...['numbers', 'narrow', 'alike'].map((name) =>
      using(`module "${name}" {\n  source = "./modules/m"\n  ${name} = $\n}`),
    ),
    using('resource "random_pet" "typed" {\n  keepers = $\n}'),
    using('resource "terraform_data" "each" {\n  for_each = $\n}'),
    using('resource "terraform_data" "hidden" {\n  for_each = try(merge($, { a = random_id.late.hex }), {})\n}'),
    using('resource "terraform_data" "late" {\n  for_each = toset(concat($, [random_id.late.hex]))\n}'),
    using('resource "terraform_data" "walk" {\n  count = length($)\n  input = $[count.index]\n}'),
  ];
  const types = { numbers: 'map(map(number))', narrow: 'object({ planted6 = optional(string) })', alike: 'map(any)' };
  const module = Object.entries(types).map(
    ([name, type]) => `variable "${name}" {\n  type = ${type}\n  default = null\n}\n`,
  );
  return { 'main.tf': `${main.join('\n')}\n`, 'modules/m/main.tf': module.join('') };
}

// The code's own near misses are in lower case, and the plan's names in upper case.
const leaksIn = (result: unknown) =>
  JSON.stringify(result)
    .replaceAll('planted', '')
    .match(new RegExp(`.{0,90}(${SECRET.source})`, 'gi'));

test.each(SOURCES)('nothing of %s reaches a report', async (source) => {
  const files = configuration(source);
  const options = withPlans(planOf(files['main.tf'], { variables }));
  const report = await analyse(files, options);
  expect(report.coverage.refused).toEqual([]);
  expect(report.findings.length).toBeGreaterThan(0);
  expect(leaksIn([report, await inspect(requestFor(files, options), source)])).toBeNull();
});
