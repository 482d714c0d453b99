import { expect, it } from 'vitest';
import { markChanges } from '../../scripts/providers/changes.js';
import { Observations } from '../../scripts/providers/observe.js';
import { UNKNOWN } from '../../scripts/providers/plugin.js';

/** The facts about one optional string, from plans given as account, configured value and planned value. */
function factsFrom(...plans) {
  const block = { attributes: { a: { type: 'string', optional: true } } };
  const observations = new Observations();
  for (const [account, given, planned] of plans) observations.add(block, { a: given }, { a: planned }, account);
  observations.writeInto(block, true);
  return block.attributes.a;
}

it('records an outcome only when both accounts always gave it', () => {
  expect(factsFrom([0, null, UNKNOWN], [1, null, UNKNOWN]).unset).toBe('unknown');
  expect(factsFrom([0, null, 'x'], [1, null, 'x']).unset).toEqual(['x']);
  expect(factsFrom([0, null, 'x'], [1, null, 'y']).unset).toBe('varies');
  expect(factsFrom([0, null, 'x'], [0, null, 'x']).unset).toBeUndefined();
});

it('trusts a configured value only when it was seen to come back, and never to change', () => {
  expect(factsFrom([0, 'A', 'A']).rewritten).toBeUndefined();
  expect(factsFrom([0, 'a', 'a'], [0, 'A', 'a']).rewritten).toBe(true);
  expect(factsFrom([0, null, null]).rewritten).toBe(true);
});

it('counts a new kind or flag as a change, but not an object that gained an attribute', () => {
  const list = (attributes) => ({ type: ['list', ['object', attributes]] });
  const then = { kind: { type: ['list', 'string'] }, flag: { type: 'string' }, grown: list({ a: 'string' }) };
  const now = {
    kind: { type: ['set', 'string'] },
    flag: { type: 'string', computed: true },
    grown: list({ a: 'string', b: 'bool' }),
  };
  markChanges({ attributes: now }, { attributes: then });
  expect(Object.keys(now).filter((name) => now[name].changed)).toEqual(['kind', 'flag']);
});
