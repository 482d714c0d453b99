import { expect, test } from 'vitest';
import { fixed, terraform } from '../support/analysis.js';

const configuration = (value) =>
  `variable "a" {\n  type    = object({ b = object({ c = bool }) })\n  default = null\n}\n\noutput "result" {\n  value = ${value}\n}\n`;

test.each([
  ['var.a == null || var.a.b == null || var.a.b.c', 'var.a == null ? true : var.a.b == null ? true : var.a.b.c'],
  ['var.a != null && var.a.b != null && var.a.b.c', 'var.a != null ? (var.a.b != null ? var.a.b.c : false) : false'],
  ['var.a != null && var.a.b.c ? 1 : 0', '(var.a != null ? var.a.b.c : false) ? 1 : 0'],
  ['(\n    var.a == null || # unset\n    var.a.b.c\n  )', '(\n    var.a == null ? true : # unset\n    var.a.b.c\n  )'],
])('before operators short-circuit, %j becomes one conditional', async (before, after) => {
  expect(await fixed(configuration(before), false, terraform('1.9.8'))).toEqual({ 'main.tf': configuration(after) });
});
