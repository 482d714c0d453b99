import { describe, expect, it } from 'vitest';
import { LimitError } from '../../src/common/errors.js';
import { isAcceptedByHcl } from '../../src/syntax/second-opinion.js';
import { compareWithHcl, mutations, readSamples } from './comparison.js';

describe('the second opinion', () => {
  it.each([
    ['a.tf', '\uFEFFa = 1\r\n', true],
    ['a.tf', 'a {}\na "b" {}\n', true],
    ['a.tf', 'a = 1e99999999\n', true],
    ['a.tf', 'a = 1 b = 2', false],
    ['a.tf', 'a = 1\na = 2', false],
    ['a.tf', 'a = "caf\uFFFD"', false],
    ['a.tf.json', '{"locals": {}}', true],
    ['a.tf.json', 'locals {}', false],
    ['a.tf.json', '{"locals": {"a": "${f(\\"b\\")}"}}', true],
    ['a.tf.json', '{"locals": {"a": "${b,c}"}}', false],
  ])('judges %s with %j', async (path, text, verdict) => expect(await isAcceptedByHcl(path, text)).toBe(verdict));

  it('declines what would overflow its stack, and works afterwards', async () => {
    await expect(isAcceptedByHcl('a.tf', `a = ;\nb = ${'['.repeat(100_000)}`)).rejects.toThrow(LimitError);
    expect(await isAcceptedByHcl('a.tf', 'a = 1')).toBe(true);
  });
});

describe("our parser and HashiCorp's", () => {
  it('agree on the samples', async () => {
    for (const text of readSamples()) expect(await compareWithHcl(text)).toEqual({ accepted: true });
  });

  it('agree on mutations of them', async () => {
    const verdicts = new Set<boolean>();
    for (const text of mutations(readSamples(), 1, 150)) {
      const { accepted, difference } = await compareWithHcl(text);
      expect(difference, text).toBeUndefined();
      verdicts.add(accepted);
    }
    expect(verdicts.size).toBe(2);
  });
});
