/** Runs git so that it only reads: no hook, monitor, filter or pager of the repository starts. */
import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { UsageError } from '../../common/errors.js';

export type Setting = readonly [key: string, value: string];

const READ_ONLY: readonly Setting[] = [
  ['core.fsmonitor', 'false'],
  ['core.hooksPath', '/dev/null'],
  ['diff.autoRefreshIndex', 'true'],
];

interface GitOptions {
  readonly input?: string;
  readonly settings?: readonly Setting[];
}

/** Settings go through the environment: `-c` can't carry a key that holds `=`, and would show a token in a process list. */
export function gitEnvironment(settings: readonly Setting[] = []): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0' };
  let count = Number(env.GIT_CONFIG_COUNT) || 0;
  for (const [key, value] of [...READ_ONLY, ...settings]) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  env.GIT_CONFIG_COUNT = String(count);
  return env;
}

function run(root: string, args: readonly string[], { input, settings }: GitOptions): SpawnSyncReturns<Buffer> {
  const result = spawnSync('git', args, { cwd: root, env: gitEnvironment(settings), input, maxBuffer: 2 ** 30 });
  if (result.error) throw new UsageError(`Could not run git in ${root}: ${result.error.message}`);
  return result;
}

/** Undefined where git answers "there is none", which it does with exit code 1. */
export function askGit(root: string, args: readonly string[], options: GitOptions = {}): Buffer | undefined {
  const { status, stdout, stderr } = run(root, args, options);
  if (status === 0) return stdout;
  if (status === 1) return undefined;
  throw new UsageError(`git ${args[0]} failed: ${stderr.toString().trim().split('\n')[0]}`);
}

export function git(root: string, args: readonly string[], options?: GitOptions): Buffer {
  const output = askGit(root, args, options);
  if (!output) throw new UsageError(`git ${args[0]} failed in ${root}.`);
  return output;
}

/** The records of output that was asked for with `-z`. */
export const records = (output: Buffer | undefined): string[] => output?.toString().split('\0').slice(0, -1) ?? [];

/** The commit's id, which is safe to pass as an argument whatever the ref was. */
export function commitOf(root: string, ref: string): string {
  const id = /^-|\0/.test(ref) ? undefined : askGit(root, ['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]);
  if (!id) throw new UsageError(`This checkout has no commit named \`${ref}\`. Check the name, or fetch it first.`);
  return id.toString().trim();
}

/** Settings that turn off every content filter, which git would run to compare a file of the working tree. */
export function withoutFilters(root: string): Setting[] {
  const keys = records(askGit(root, ['config', '-z', '--name-only', '--get-regexp', '^filter\\.']));
  return keys.map((key) => [key, key.endsWith('.required') ? 'false' : '']);
}
