import { expect, test } from 'vitest';
import { LimitError } from '../../../src/common/errors.js';
import { makeString } from '../../../src/values/make.js';
import { evaluate } from './support.js';

const withText = (expression: string, text = '') => evaluate(expression, { text: makeString(text) });

const ALIAS_BOMB = Array.from(
  { length: 30 },
  (_, level) => `a${level}: &a${level} [${Array(9).fill(level ? `*a${level - 1}` : 'x')}]`,
).join('\n');
const ALIAS_CHAIN = Array.from({ length: 300 }, (_, level) => `- &a${level} [${level ? `*a${level - 1}` : ''}]`).join(
  '\n',
);

test.each([
  ['a product', 'setproduct(range(1000), range(1000), range(1000))', ''],
  ['a width', 'format("%999999999s", "a")', ''],
  ['a precision', 'format("%.999999999f", 1)', ''],
  ['an indent', 'indent(1000000, var.text)', '\n'.repeat(1000)],
  ['a replacement', 'replace(var.text, "", var.text)', 'a'.repeat(10_000)],
  ['a replacement by pattern', 'replace(var.text, "/./", var.text)', 'a'.repeat(10_000)],
  ['a separator', 'join(var.text, range(1000))', 'a'.repeat(10_000)],
  ['an alias bomb', 'yamldecode(var.text)', ALIAS_BOMB],
  ['a chain of aliases', 'yamldecode(var.text)', ALIAS_CHAIN],
  ['deep YAML', 'yamldecode(var.text)', '['.repeat(300) + ']'.repeat(300)],
  ['deep JSON', 'jsondecode(var.text)', '['.repeat(50_000) + ']'.repeat(50_000)],
  ['an exponent', 'jsondecode("1e999999999")', ''],
  ['a long number', 'parseint(var.text, 10)', '1'.repeat(20_000)],
  ['work in a loop', '[for i in range(1000) : format("%7999999s", "a") == ""]', ''],
])('%s past the limits is refused', (_, expression, text) => {
  expect(() => withText(expression, text)).toThrow(LimitError);
});

test.each(['^(a+)+$', 'a*a*a*a*a*a*a*a*c', '^(a|a)*$'])('the pattern %s does not backtrack', (pattern) => {
  expect(withText(`length(regexall("${pattern}", var.text))`, `${'a'.repeat(900)}b`).value.data).toBe(0);
});

test('a glob does not backtrack', () => {
  const files = { read: () => undefined, exists: () => true, walk: () => ['a'.repeat(250)] };
  expect(evaluate(`length(fileset(".", "${'*a'.repeat(30)}b"))`, {}, files).value.data).toBe(0);
});

test('more arguments than the stack holds can be expanded', () => {
  expect(withText('max(split("", var.text)...)', `${'1'.repeat(150_000)}2`).value.data).toBe(2);
});

test('characters are counted across the windows of a long text', () => {
  expect(withText('length(var.text)', 'a👨‍👩‍👧🇫🇷'.repeat(500)).value.data).toBe(1500);
});
