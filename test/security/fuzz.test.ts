import { expect, test } from 'vitest';
import { Random } from '../../scripts/differential/random.js';
import { fuzz } from '../../scripts/fuzzing/fuzzer.js';

test.each([
  ['parser', 5000],
  ['evaluator', 5000],
  ['analysis', 150],
])(
  'the %s survives %i changed inputs',
  async (layer, count) => {
    const { parsed, failures } = await fuzz(layer, count, new Random(7));
    expect(failures).toEqual([]);
    expect(parsed).toBeGreaterThan(count / 10);
  },
  120_000,
);
