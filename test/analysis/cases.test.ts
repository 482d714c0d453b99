import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { runAnalysis } from '../../src/analysis/analyze.js';
import { DEFAULT_CONFIG } from '../../src/workspace/config.js';
import { diskSource } from '../../src/workspace/sources/disk-source.js';
import { PROJECT } from '../support/dist.js';

const CASES = path.join(PROJECT, 'fixtures/cases');
const verdicts = JSON.parse(readFileSync(path.join(CASES, 'verdicts.json'), 'utf8'));

function touches(finding, place) {
  const [, file, line, endLine] = /^(.*):(\d+)-(\d+)$/.exec(place);
  return [finding, ...finding.trace].some(
    ({ location }) => location.file === file && location.line <= endLine && location.endLine >= line,
  );
}

test.each(Object.entries(verdicts))('%s', async (name, { verdict, at, fixable, recorded }) => {
  const files = diskSource(path.join(CASES, name));
  // Engines place some errors differently, so any engine's place will do.
  const places = Object.values(recorded).flat().filter(Boolean);
  for (const [label, engineErrors] of Object.entries(recorded)) {
    const [engine, version] = label.split('-');
    const { findings, coverage } = await runAnalysis({
      files,
      paths: ['.'],
      config: DEFAULT_CONFIG,
      release: { engine, version },
    });
    const errors = findings.filter(({ severity }) => severity === 'error');
    const warnings = findings.filter(({ severity, witness }) => severity === 'warning' && !witness);
    expect(coverage.refused, label).toEqual([]);
    expect(errors.length > 0, label).toBe(engineErrors.length > 0);
    expect(
      errors.filter((error) => !places.some((place) => touches(error, place))),
      label,
    ).toEqual([]);
    if (verdict === 'clean') expect(warnings, label).toEqual([]);
    if (verdict === 'warns')
      expect(
        warnings.some((warning) => at.some((place) => touches(warning, place))),
        label,
      ).toBe(true);
    const isReported = verdict === 'warns' || errors.length > 0;
    if (fixable && isReported)
      expect(
        [...errors, ...warnings].some(({ fix }) => fix),
        label,
      ).toBe(true);
  }
});
