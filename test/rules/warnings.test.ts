import { expect, test } from 'vitest';
import { analyse } from '../support/analysis.js';
import { sectionsOf } from '../support/sections.js';

test.each(sectionsOf(new URL('warnings.txt', import.meta.url)))('%s', async (title, files) => {
  const { findings, coverage } = await analyse(files);
  const reported = findings.filter(({ severity, witness }) => severity !== 'note' && !witness);
  const [rule] = title.split(':');
  expect(reported.map((finding) => `${finding.severity} ${finding.rule}`)).toEqual(
    rule === 'none' ? [] : [`warning ${rule}`],
  );
  expect(coverage.refused).toEqual([]);
});
