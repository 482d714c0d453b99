import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { toJSONSchema } from 'zod';
import { UsageError } from '../../src/common/errors.js';
import { configSchema } from '../../src/workspace/config-schema.js';
import { DEFAULT_CONFIG } from '../../src/workspace/config.js';
import { loadConfig } from '../../src/workspace/load-config.js';
import { diskSource } from '../../src/workspace/sources/disk-source.js';
import { folderWith } from './trees.js';

const load = (text: string) => loadConfig(diskSource(folderWith({ '.preplan.yml': text })), undefined, ['set-order']);
const published = JSON.parse(readFileSync('schemas/preplan.schema.json', 'utf8'));

it('needs no file, but one that is named must exist', async () => {
  const files = diskSource(folderWith({}));
  expect(await loadConfig(files)).toBe(DEFAULT_CONFIG);
  await expect(loadConfig(files, '../x.yml')).rejects.toThrow('not a file inside the workspace');
});

it.each([
  ['as typed', (text: string) => text],
  ['with a BOM and CRLF', (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('reads every setting %s', async (_, save) => {
  const config = await load(
    save(`version: 1
tofu-version: 1.9.1
rules:
  set-order: off
ignore: [./légacy/, "**/generated.tf", "!légacy/kept"]
roots: stacks/*
published: [modules/*, .]
provider-schemas: ci/schemas.json
`),
  );
  expect(config.release).toEqual({ engine: 'tofu', version: '1.9.1' });
  expect([...config.rules]).toEqual([['set-order', 'off']]);
  expect(config.providerSchemas).toEqual(['ci/schemas.json']);
  const paths = ['légacy', 'légacy/a/main.tf', 'generated.tf', 'a/generated.tf', 'légacy2', 'légacy/kept/main.tf', '.'];
  expect(paths.filter(config.isIgnored)).toEqual(paths.slice(0, 4));
  const kinds = ['stacks/a', 'stacks/a/b', 'modules/x', '.'].map(config.kindOf);
  expect(kinds).toEqual(['root', undefined, 'published', 'published']);
});

it('accepts an empty file', async () => {
  expect((await load('# nothing yet\n')).rules.size).toBe(0);
});

it.each([
  ['version: 1\nignored: [a]', '.preplan.yml:2: `ignored`: no such setting'],
  ['rules:\n  set-ordr: off', '.preplan.yml:2: `rules.set-ordr`: no such rule. The rules are set-order.'],
  ['rules:\n  set-order: loud', /:2: `rules.set-order`.*"error"/],
  ['version: 2', /:1: `version`/],
  ['terraform-version: 1.10', 'expected a full version'],
  ['terraform-version: 1.9.8\ntofu-version: 1.9.1', 'not both'],
  ['ignore: [a\nrules: {}', /:2: not valid YAML/],
  ['- a', 'expected object'],
  ['ignore: 3', 'a string or a list of strings'],
  ['ignore: "*a*a*a*a*a*a*a*b"', 'at most 6 wildcards'],
  ['provider-schemas: ../x.json', 'inside the workspace'],
  ['provider-schemas: [/x.json]', 'inside the workspace'],
  ['environments:\n  - name: a\n    workspace: "{rot}"', /:3: `environments.0.workspace`.*placeholder/],
  ['environments:\n  - workspace: a', 'expected a `name`'],
])('names the fault in %j', async (text, message) => {
  await expect(load(text)).rejects.toThrow(UsageError);
  await expect(load(text)).rejects.toThrow(message);
});

it('refuses aliases that multiply', async () => {
  const levels = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n},`.repeat(9)}]`);
  await expect(load(['l0: &l0 [x]', ...levels].join('\n'))).rejects.toThrow(/not valid YAML.*alias/);
});

describe('the JSON schema', () => {
  it('is current (run `npx tsx scripts/write-config-schema.ts`)', () => {
    expect(published).toEqual(JSON.parse(JSON.stringify(toJSONSchema(configSchema, { target: 'draft-7' }))));
  });

  it("accepts the manual's examples, as the loader does, and rejects an unknown setting", async () => {
    const validate = new Ajv().compile(published);
    const examples = [...readFileSync('docs/configuration.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs)];
    expect(examples.length).toBeGreaterThan(1);
    for (const [, text] of examples) {
      expect(validate(parse(text!))).toBe(true);
      expect((await loadConfig(diskSource(folderWith({ '.preplan.yml': text! })))).path).toBe('.preplan.yml');
    }
    expect(validate({ ignored: [] })).toBe(false);
  });
});
