import { expect, it } from 'vitest';
import { isSilenced } from '../../src/workspace/ignore-comments.js';

function silenced(text: string, rule = 'set-index') {
  const start = text.indexOf('HERE');
  return isSilenced({ file: { path: 'main.tf', text }, start, end: start + 4 }, rule);
}

it.each([
  'a = HERE # preplan-ignore: set-index one element only',
  'a = HERE // preplan-ignore:set-index',
  'a = /* preplan-ignore: set-index */ HERE',
  '# preplan-ignore: set-index\na = HERE\n',
  '\uFEFF# preplan-ignore: set-index\r\n# More of the reason.\r\na = HERE\r\n',
  '# preplan-ignore: set-order, set-index both are fine\na = HERE',
  'locals {\n  # preplan-ignore: set-index\n  a = [\n    1,\n    HERE,\n  ]\n}',
  'a = [ # preplan-ignore: set-index\n  HERE,\n]',
  'a = [\n  # preplan-ignore: set-index\n  HERE,\n]',
  '# preplan-ignore: set-index\na = <<E\n${HERE}\nE\n',
  'a = "${HERE}-x" # preplan-ignore: set-index',
  '# preplan-ignore: set-index\nmodule "HERE" {}',
])('silences %j', (text) => {
  expect(silenced(text)).toBe(true);
  expect(silenced(text, 'null-value')).toBe(false);
});

it.each([
  'a = HERE',
  'a = HERE # preplan-ignore: set-index-two',
  'a = HERE # preplan-ignore: set-order not set-index',
  '# preplan-ignore: set-index\n\na = HERE',
  'b = 1 # preplan-ignore: set-index\na = HERE',
  'a = HERE\n# preplan-ignore: set-index\nb = 1',
  '# preplan-ignore: set-index\nlocals {\n  a = HERE\n}',
  'a = [HERE, "# preplan-ignore: set-index"]',
  'a = "${HERE} # preplan-ignore: set-index"',
  'a = <<-E\n  # preplan-ignore: set-index\n  ${HERE}\n  E\n',
  'a = [\n  # preplan-ignore: set-index\n  1,\n  HERE,\n]',
])('does not silence %j', (text) => {
  expect(silenced(text)).toBe(false);
});
