import { expect, test } from 'vitest';
import { generateConfigurations } from '../../scripts/differential/configurations.js';
import { generateExpressions } from '../../scripts/differential/expressions.js';
import { Random } from '../../scripts/differential/random.js';
import { unsoundness } from '../../scripts/differential/soundness.js';
import { FUNCTION_NAMES } from '../../src/evaluate/functions/index.js';
import { releaseOf } from '../../src/releases/release.js';
import { testRecording } from './recordings.js';

testRecording(new URL('generated.txt', import.meta.url));
testRecording(new URL('edges.txt', import.meta.url));

test('a seed gives the same questions again', () => {
  const questions = (seed: number) =>
    [generateExpressions, generateConfigurations].map((make) => make(new Random(seed), 20));
  expect(questions(1)).toEqual(questions(1));
  expect(questions(1)).not.toEqual(questions(2));
});

test('hiding a variable brings no fault and changes no known result', () => {
  const random = new Random(1);
  const expressions = generateExpressions(random, 3000);
  const called = new Set(expressions.flatMap((expression) => expression.match(/\w+(?=\()/g) ?? []));
  expect(FUNCTION_NAMES.filter((name) => !called.has(name))).toEqual([]);
  const release = releaseOf('terraform', '1.15.5');
  expect(expressions.flatMap((expression) => unsoundness(release, expression, random) ?? [])).toEqual([]);
});
