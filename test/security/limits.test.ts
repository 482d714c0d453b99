import fs from 'node:fs';
import { expect, test } from 'vitest';
import { runAnalysis } from '../../src/analysis/analyze.js';
import { LIMITS } from '../../src/common/limits.js';
import { memorySource, outline, requestFor } from '../support/analysis.js';
import { folderWith, preplan, reportOf } from '../support/cli.js';
import { PROJECT } from '../support/dist.js';
import { BYSTANDER, filesOf, HOSTILE } from './hostile.js';

// `npm run limits` runs all of them, and measures each.
const QUICK =
  /range inside|doubles|squares|itself|alias bomb|huge count|deep brackets|size limit|too many env|many large files|thousands of findings$|second opinion|crashes|syntax error/;

test('each hostile configuration is refused by name, and the others are still reviewed', () => {
  const cases = Object.entries(HOSTILE).filter(([name]) => QUICK.test(name));
  const files = cases.flatMap(([, hostile], index) =>
    Object.entries(filesOf(hostile)).map(([path, text]) => [path.replace(/^hostile/, `case${index}`), text]),
  );
  // HashiCorp's parser is asked about this one after the text that crashes it.
  const { findings, coverage } = reportOf(
    folderWith({ ...Object.fromEntries(files), 'zz/main.tf': 'locals {\n  a = \n}\n' }),
  );
  for (const [index, [name, { refusal }]] of cases.entries())
    expect(coverage.refused.find(({ path }) => path === `case${index}`)?.reason, name).toMatch(refusal!);
  expect(findings.map(({ rule, location }) => `${rule} ${location.file}`)).toEqual([
    'set-index other/main.tf',
    'invalid-configuration zz/main.tf',
  ]);
}, 240_000);

test('the runs of all environments share one limit', async () => {
  const costly =
    'variable "name" {}\nlocals {\n  text = format("%4000000s", "")\n  all  = [for i in range(8) : length(upper("${i}${local.text}"))]\n}\n';
  const environments = (count) => ({
    'main.tf': costly,
    ...Object.fromEntries(Array.from({ length: count }, (_, index) => [`env${index}.tfvars`, 'name = "a"'])),
  });
  expect(await outline(environments(2))).toEqual([]);
  expect(await outline(environments(200))).toEqual([expect.stringMatching(/^refused \.: .* steps in all/)]);
}, 120_000);

test.each(['pretty', 'markdown', 'sarif', 'json'])(
  'a refused configuration does not read as clean in %s',
  (format) => {
    const { status, stdout } = preplan(folderWith(HOSTILE['a huge count'].files()), ['--format', format]);
    expect(stdout).toContain(`${LIMITS.instances} instances`);
    expect(stdout).not.toMatch(/no (findings|problems)/i);
    expect(status).not.toBe(0);
  },
  60_000,
);

test('an internal error refuses one configuration, and its message is not repeated', async () => {
  const files = memorySource({
    ...BYSTANDER,
    'broken/main.tf': 'locals {\n  a = file("data.txt")\n}\n',
    'broken/data.txt': '',
  });
  const read = (path) => {
    if (path.endsWith('data.txt')) throw new TypeError('a private detail');
    return files.read(path);
  };
  const { findings, coverage } = await runAnalysis(requestFor({}, { files: { ...files, read } }));
  expect(coverage.refused).toEqual([
    { path: 'broken', reason: expect.stringContaining('an internal error (TypeError') },
  ]);
  expect(JSON.stringify(coverage)).not.toContain('private');
  expect(findings.map(({ rule }) => rule)).toEqual(['set-index']);
});

test('a data file past the size limit is only opaque', () => {
  const { findings, coverage } = reportOf(
    folderWith({
      'main.tf': 'locals {\n  a = file("big.txt")\n  b = [][0]\n}\n',
      'big.txt': 'x'.repeat(LIMITS.fileBytes + 1),
    }),
  );
  expect(findings.map(({ rule }) => rule)).toEqual(['invalid-index']);
  expect(coverage.refused).toEqual([]);
  expect(coverage.opaque.map(({ kind }) => kind)).toEqual(['file']);
}, 60_000);

test('a provider schema may be larger than other files', () => {
  const thing = { block: { attributes: { names: { type: ['set', 'string'], computed: true } } } };
  const schema = {
    format_version: '1.0',
    provider_schemas: { 'registry.terraform.io/hashicorp/acme': { resource_schemas: { acme_thing: thing } } },
  };
  const { findings } = reportOf(
    folderWith({
      '.preplan.yml': 'provider-schemas: schema.json\n',
      'schema.json': JSON.stringify(schema) + ' '.repeat(LIMITS.fileBytes),
      'main.tf': 'resource "acme_thing" "a" {}\noutput "a" {\n  value = acme_thing.a.names[0]\n}\n',
    }),
  );
  expect(findings.map(({ rule }) => rule)).toEqual(['set-index']);
}, 60_000);

test('the manual gives every limit', () => {
  const rows = fs.readFileSync(`${PROJECT}/docs/security.md`, 'utf8').matchAll(/^\| `(\w+)` +\| ([\d,]+)( MiB)? +\|/gm);
  const given = [...rows].map(([, name, digits, unit]) => [
    name,
    Number(digits.replaceAll(',', '')) * (unit ? 2 ** 20 : 1),
  ]);
  expect(Object.fromEntries(given)).toEqual(LIMITS);
});
