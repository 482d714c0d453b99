/** The process's two streams. Reports go to the first; errors, progress and news of `--fix` to the second. */
import { clip, logLine, printableLines, withoutCommands } from '../report/text.js';

const QUIET_START_MS = 400;
const REDRAW_MS = 80;
const CLEAR_LINE = '\r\u001b[K';

/** A reader that stops early, as `head` does, is no failure of ours. Output that was lost any other way is. */
export function watchStreams(): void {
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    tell(`preplan: the output could not be written (${error.code}).`);
    process.exit(2);
  });
}

export function print(text: string): void {
  process.stdout.write(withoutCommands(text));
}

export function tell(message: string): void {
  process.stderr.write(`${withoutCommands(printableLines(message))}\n`);
}

export function wantsColor(flag: boolean | undefined): boolean {
  const forced = process.env.FORCE_COLOR;
  return (
    flag ??
    (forced ? forced !== '0' && forced !== 'false' : Boolean(process.stdout.isTTY) && process.stdout.hasColors())
  );
}

export interface Progress {
  update(done: number, total: number, folder: string): void;
  clear(): void;
}

/** One line, redrawn in place, once a run on a terminal has taken long enough to need it. */
export function progressLine(stream: Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'write'>): Progress {
  let nextDraw = Date.now() + QUIET_START_MS;
  let drawn = false;
  return {
    update(done, total, folder) {
      if (!stream.isTTY || process.env.TERM === 'dumb' || Date.now() < nextDraw) return;
      nextDraw = Date.now() + REDRAW_MS;
      drawn = true;
      stream.write(CLEAR_LINE + clip(logLine(`Checking ${done}/${total} ${folder}`), (stream.columns || 80) - 1));
    },
    clear() {
      if (drawn) stream.write(CLEAR_LINE);
      drawn = false;
    },
  };
}
