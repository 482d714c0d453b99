import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { progressLine } from '../../src/cli/output.js';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubEnv('TERM', 'xterm');
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function drawnOn(isTTY: boolean, milliseconds: number) {
  const written: string[] = [];
  const progress = progressLine({ isTTY, columns: 30, write: (text) => written.push(String(text)) > 0 });
  progress.update(0, 9, 'first');
  vi.advanceTimersByTime(milliseconds);
  progress.update(1, 9, 'a\u001b/very/long/folder/name');
  progress.update(2, 9, 'too soon after');
  progress.clear();
  return written;
}

test('a long run on a terminal draws one line that fits, and clears it', () => {
  expect(drawnOn(true, 1000)).toEqual(['\r\u001b[KChecking 1/9 a\\u001b/very/lo…', '\r\u001b[K']);
});

test('a short run draws nothing, and nor does a run into a log', () => {
  expect([drawnOn(true, 100), drawnOn(false, 1000)]).toEqual([[], []]);
});
