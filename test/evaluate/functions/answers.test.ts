import { expect, test } from 'vitest';
import { readRecording } from '../../../scripts/differential/record.js';
import { FUNCTION_NAMES } from '../../../src/evaluate/functions/index.js';
import { testRecording } from '../../differential/recordings.js';

const TABLE = new URL('answers.txt', import.meta.url);

testRecording(TABLE);

test('every function has a recorded call that succeeds', () => {
  const working = [...readRecording(TABLE).answers]
    .filter(([, answers]) => answers.some((answer) => !answer.startsWith('fails')))
    .flatMap(([question]) => question.match(/\w+(?=\()/g) ?? []);
  expect(FUNCTION_NAMES.filter((name) => !working.includes(name))).toEqual([]);
});
