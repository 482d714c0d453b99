import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../src/rules/index.js';
import { rulesPage } from '../../scripts/rules-page.js';
import { analyse, outline } from '../support/analysis.js';
import { PROJECT } from '../support/dist.js';

describe.each(RULES.filter(({ manual }) => !manual.needsPlan).map((rule) => [rule.id, rule]))(
  '%s',
  (id, { manual }) => {
    test('reports its bad example, and nothing else does', async () => {
      const { findings } = await analyse(`${manual.bad}\n`);
      expect(findings.filter(({ witness }) => !witness).map(({ rule }) => rule)).toEqual([id]);
    });

    test('accepts its good example', async () => {
      expect(await outline(`${manual.good}\n`)).toEqual([]);
    });
  },
);

test('docs/rules.md is current; `npm run docs` writes it', () => {
  expect(readFileSync(path.join(PROJECT, 'docs/rules.md'), 'utf8')).toBe(rulesPage());
});
