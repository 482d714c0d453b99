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

test('a comparison with an untyped input stays unreported in a run that is too long to keep its history', async () => {
  const { findings, coverage } = await analyse(`
terraform {
  backend "s3" {}
}
variable "settings" {
  type    = map(any)
  default = {}
}
locals {
  work = length([for a in range(700) : [for b in range(700) : b]])
}
output "empty" {
  value = [for count in [local.work] : [var.settings][0] == {}]
}
`);
  expect(coverage.refused).toEqual([]);
  expect(findings.map(({ rule }) => rule)).toEqual([]);
});
