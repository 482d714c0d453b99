import { expect, test } from 'vitest';
import { isDisagreement, judge } from '../../scripts/differential/answer.js';
import { askPreplan } from '../../scripts/differential/ask-preplan.js';
import { readRecording } from '../../scripts/differential/record.js';

export function testRecording(file: URL) {
  const { releases, answers } = readRecording(file);
  test.each(releases.map((release, index) => [release.name, release, index] as const))(
    `${file.pathname.split('/').at(-1)} agrees with %s`,
    (_, release, index) => {
      const results = [...answers].map(([question, recorded]) => {
        const [ours, theirs] = [askPreplan(release, question), recorded[index]!];
        return { question, ours, theirs, verdict: judge(ours, theirs) };
      });
      expect(results.filter(({ verdict }) => isDisagreement(verdict))).toEqual([]);
      // An opaque answer disagrees with nothing, so it must stay rare.
      expect(results.filter(({ verdict }) => verdict === 'agreed').length / results.length).toBeGreaterThan(0.96);
    },
  );
}
