import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { analyse } from '../support/analysis.js';

const sections = readFileSync(new URL('warnings.txt', import.meta.url), 'utf8')
  .split(/^## (.*)\n/m)
  .slice(1);
const samples = sections.flatMap((title, index) => (index % 2 === 0 ? [[title, sections[index + 1]]] : []));

test.each(samples)('%s', async (title, text) => {
  const [main, ...others] = text.split(/^--- (.*)\n/m);
  const files = { 'main.tf': main };
  for (let index = 0; index < others.length; index += 2) files[others[index]] = others[index + 1];
  const { findings, coverage } = await analyse(files);
  const reported = findings.filter(({ severity, witness }) => severity !== 'note' && !witness);
  const [rule] = title.split(':');
  expect(reported.map((finding) => `${finding.severity} ${finding.rule}`)).toEqual(
    rule === 'none' ? [] : [`warning ${rule}`],
  );
  expect(coverage.refused).toEqual([]);
});
