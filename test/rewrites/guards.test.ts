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

test('a rewrite is safe although it no longer reads a resource, which a proof then leaves out', async () => {
  const withKeys = (keys) => `terraform {
  backend "s3" {}
}

variable "names" {
  type = object({ all = map(string) })
}

resource "terraform_data" "spare" {}

resource "terraform_data" "source" {}

locals {
  settings = { id = terraform_data.source.id, names = var.names.all }
}

resource "terraform_data" "use" {
  for_each = ${keys}
}
`;
  const before = withKeys('try(local.settings, terraform_data.spare.input, {})');
  expect(await fixed(before, false)).toEqual({ 'main.tf': withKeys('local.settings') });
});
