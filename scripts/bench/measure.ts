/** Times whole processes. Peak memory comes from GNU time, where it is installed. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from '../../test/support/dist.js';

export interface Job {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env?: Record<string, string>;
  /** Exit codes that mean the work was done. */
  readonly done?: readonly number[];
  /** Runs before each timed run. */
  readonly reset?: () => void;
}

export interface Figure {
  /** The median. */
  readonly seconds: number;
  /** The highest of any run, for the largest process. */
  readonly megabytes: number | undefined;
  /** The last run's output. */
  readonly stdout: string;
}

export const isInstalled = (program: string): boolean => spawnSync(program, ['--version']).status === 0;

const GNU_TIME = ['time', 'gtime'].find(isInstalled);
const PEAK = /peak-kilobytes (\d+)\s*$/;

export const preplan = (cwd: string, ...args: string[]): Job => ({
  command: [process.execPath, CLI, ...args],
  cwd,
  done: [0, 1],
});

async function runOnce({ command, cwd, env, done = [0], reset }: Job): Promise<Figure> {
  reset?.();
  const [program, ...args] = GNU_TIME ? [GNU_TIME, '--format', 'peak-kilobytes %M', ...command] : command;
  const start = performance.now();
  // Node reads extra certificates as it starts, which is the machine's cost and not the program's.
  const child = spawn(program!, args, {
    cwd,
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const [status] = await once(child, 'close');
  const seconds = (performance.now() - start) / 1000;
  if (!done.includes(status)) {
    throw new Error(
      `${command.join(' ')} exited with ${status} in ${cwd}:\n${output.stdout.slice(-500)}${output.stderr.slice(0, 1000)}`,
    );
  }
  const peak = PEAK.exec(output.stderr);
  return { seconds, megabytes: peak ? Number(peak[1]) / 1024 : undefined, stdout: output.stdout };
}

/** The jobs take turns, so that a busy moment slows them all. An absent job has no figure. */
export async function measure<const Jobs extends readonly (Job | undefined)[]>(
  jobs: Jobs,
  runs: number,
): Promise<{ [Index in keyof Jobs]: undefined extends Jobs[Index] ? Figure | undefined : Figure }> {
  const samples = jobs.map((): Figure[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, job] of jobs.entries()) if (job) samples[index]!.push(await runOnce(job));
  }
  return samples.map((all) => {
    if (all.length === 0) return undefined;
    const seconds = all.map((one) => one.seconds).sort((a, b) => a - b)[all.length >> 1]!;
    return {
      seconds,
      megabytes: Math.max(...all.map((one) => one.megabytes ?? 0)) || undefined,
      stdout: all.at(-1)!.stdout,
    };
  }) as never;
}

export const time = (figure: Figure | undefined): string => (figure ? `${figure.seconds.toFixed(3)} s` : '-');

export const memory = (figure: Figure | undefined): string =>
  figure?.megabytes ? `${figure.megabytes.toFixed(0)} MB` : '-';

export const ratio = (a: number | undefined, b: number | undefined): string =>
  a && b ? `${(a / b).toFixed(2)}x` : '-';
