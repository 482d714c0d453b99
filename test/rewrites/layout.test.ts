import { expect, test } from 'vitest';
import { format, styleOf } from '../../src/syntax/format.js';
import { fixed } from '../support/analysis.js';

const TERRAFORM = { indent: '  ', alignsValues: true, alignsComments: true };

// `terraform fmt` leaves this as it is.
const FORMATTED = `locals {
  a       = 1         # one
  "é = b" = "#\${"}"}" /* two */
  # A comment ends the group.
  text = <<-END
      raw = { \${var.x} # stays
    END
  next = a == b
  long = merge({
    x = 1
    }, {
    yy = [for v in z : {
      k = v
    }]
  })
}
`;

test('the formatter restores what terraform fmt gives', () => {
  const [head, tail] = FORMATTED.split(/(?<=END\n)(?=  next)/);
  const crushed = head.replace(/^ {2}(?=\S)/gm, '').replace(/ {2,}(?=[=#])/g, ' ') + tail.replace(/^ +/gm, '');
  expect(crushed).not.toBe(FORMATTED);
  expect(format(crushed, TERRAFORM)).toBe(FORMATTED);
  expect(styleOf(FORMATTED)).toEqual(TERRAFORM);
});

const NAMES = 'variable "names" {\n  type = set(string)\n}\n\n';
const resource = (...lines) => `${NAMES}resource "terraform_data" "user" {\n${lines.join('\n')}\n}\n`;

test.each([
  [
    'aligned values and comments',
    ['  count = length(var.names)      # each', '  input = var.names[count.index] # one'],
    ['  for_each = var.names  # each', '  input    = each.value # one'],
  ],
  [
    'values that were never aligned',
    ['  count = length(var.names)', '  triggers_replace = var.names[count.index]'],
    ['  for_each = var.names', '  triggers_replace = each.value'],
  ],
  [
    'uneven indentation',
    ['   count = length(var.names)', ' input = var.names[count.index]'],
    ['   for_each = var.names', ' input = each.value'],
  ],
])('a rewrite keeps %s', async (_, before, after) => {
  expect(await fixed(resource(...before), true)).toEqual({ 'main.tf': resource(...after) });
});

test('two rewrites in one group leave it aligned', async () => {
  const locals = (...lines) => `${NAMES}locals {\n${lines.join('\n')}\n}\n`;
  const before = locals(
    '  a = var.names[0]                # first',
    '  b = concat(["x"], var.names)    # second',
    '  c = "a long enough string here" # third',
  );
  const after = locals(
    '  a = sort(var.names)[0]               # first',
    '  b = concat(["x"], tolist(var.names)) # second',
    '  c = "a long enough string here"      # third',
  );
  expect(await fixed(before, true)).toEqual({ 'main.tf': after });
});
