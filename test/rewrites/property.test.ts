import { expect, test } from 'vitest';
import { Random } from '../../scripts/differential/random.js';
import { checkProperty, ownPlanner } from '../../scripts/rewrites/property.js';
import { releaseOf } from '../../src/releases/release.js';

function check(version, count, unsafe) {
  const release = releaseOf('terraform', version);
  return checkProperty(new Random(1), { release, planner: ownPlanner(release), count, outcomes: 4, unsafe });
}

test.each(['1.5.7', '1.15.5'])(
  'on %s, a safe rewrite changes no value or address, however the inputs turn out',
  async (version) => {
    const { compared, breaches } = await check(version, 30, false);
    expect(breaches).toEqual([]);
    expect(compared).toBeGreaterThan(15);
  },
  60_000,
);

test('the same check catches unsafe rewrites', async () => {
  expect((await check('1.15.5', 60, true)).breaches).not.toEqual([]);
}, 60_000);
