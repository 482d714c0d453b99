import { expect, test } from 'vitest';
import { analyse } from '../support/analysis.js';
import { sectionsOf } from '../support/sections.js';
import { CONFIGURATIONS, ENGINES } from './configurations.js';

test.each(Object.entries(CONFIGURATIONS))('%s', async (_, { files, errors }) => {
  for (const label of ENGINES) {
    const expected = errors[label] ?? errors.all;
    if (!expected) continue;
    const [engine, version] = label.split('-');
    const { findings, coverage } = await analyse(files, { release: { engine, version } });
    const places = findings
      .filter(({ severity }) => severity === 'error')
      .map(({ location }) => `${location.file}:${location.line}`);
    expect(places, label).toEqual(expected);
    expect(coverage.refused).toEqual([]);
  }
});

test.each(sectionsOf(new URL('verdicts.txt', import.meta.url)))('%s', async (title, files) => {
  const { findings, coverage } = await analyse(files);
  expect(findings.some(({ severity }) => severity === 'error')).toBe(title.startsWith('fails'));
  expect(coverage.refused).toEqual([]);
});
