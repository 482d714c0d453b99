import { expect, test } from 'vitest';
import { parse } from '../../scripts/differential/ask-evaluator.js';
import { collectTraversals } from '../../src/evaluate/traversals.js';

const roots = (text: string) => collectTraversals(parse(text), [], []).map(({ root }) => root.name);

test('the keywords of a type given to convert are no references', () => {
  expect(roots('convert(var.a, map(object({ b = optional(string) })))')).toEqual(['var']);
  expect(roots('concat(var.a, string)')).toEqual(['var', 'string']);
});

test('a name that a for binds is no reference, except in its collection', () => {
  expect(roots('[for k, v in v : k[local.a] if v]')).toEqual(['v', 'local']);
});
