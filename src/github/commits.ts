/** Brings the commits of a change within git's reach, without touching the working tree. */
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { UsageError } from '../common/errors.js';
import { gitEnvironment, type Setting } from '../workspace/sources/git.js';
import { type Api, failureOf } from './client.js';
import type { Change } from './event.js';

/** A git repository that we may fetch into. */
export interface Clone {
  readonly folder: string;
  /** It is the workflow's checkout, which later steps use, and not one of our own. */
  readonly shared: boolean;
  readonly url: string;
  readonly token: string;
}

async function git(folder: string, args: readonly string[], settings?: readonly Setting[]): Promise<string> {
  const { stdout } = await promisify(execFile)('git', args, { cwd: folder, env: gitEnvironment(settings) });
  return stdout.trim();
}

const attempt = (folder: string, ...args: string[]): Promise<string | undefined> =>
  git(folder, args).catch(() => undefined);

export async function checkedOutCommit(workspace: string): Promise<string | undefined> {
  return existsSync(join(workspace, '.git')) ? attempt(workspace, 'rev-parse', '--verify', 'HEAD') : undefined;
}

export async function openClone(workspace: string, scratch: string, url: string, token: string): Promise<Clone> {
  // A sparse checkout would fetch each file that we read with a request of its own.
  if ((await checkedOutCommit(workspace)) && !(await attempt(workspace, 'config', 'remote.origin.promisor'))) {
    return { folder: workspace, shared: true, url, token };
  }
  const folder = join(scratch, 'clone');
  mkdirSync(folder);
  if ((await attempt(folder, 'init', '--quiet')) === undefined) {
    throw new UsageError('A review needs git 2.31 or later on the runner.');
  }
  return { folder, shared: false, url, token };
}

/** They hold for one command, so the token is never saved. */
function credentials({ url, token }: Clone): Setting[] {
  const key = `http.${new URL(url).origin}/.extraheader`;
  // An empty value drops the header that actions/checkout left: GitHub refuses a request with two.
  return [
    [key, ''],
    [key, `Authorization: basic ${btoa(`x-access-token:${token}`)}`],
  ];
}

async function fetch(clone: Clone, flags: readonly string[], revisions: readonly string[]): Promise<void> {
  const remote = (await attempt(clone.folder, 'remote', 'get-url', 'origin')) ? 'origin' : clone.url;
  const quietly = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc'];
  await git(clone.folder, ['fetch', ...quietly, ...flags, remote, ...revisions], credentials(clone)).catch(
    (error: Error & { stderr?: string }) => {
      const reason = error.stderr?.trim() || error.message;
      throw new UsageError(`Could not fetch the commits to compare. The job needs \`contents: read\`. ${reason}`);
    },
  );
}

const isShallow = async (clone: Clone): Promise<boolean> =>
  (await attempt(clone.folder, 'rev-parse', '--is-shallow-repository')) === 'true';

export async function fetchCommits(clone: Clone, commits: readonly string[]): Promise<void> {
  const missing: string[] = [];
  for (const commit of new Set(commits)) {
    if ((await attempt(clone.folder, 'cat-file', '-e', `${commit}^{tree}`)) === undefined) missing.push(commit);
  }
  if (missing.length === 0) return;
  // A depth would cut the history of a full checkout short for later steps.
  await fetch(clone, !clone.shared || (await isShallow(clone)) ? ['--depth=1'] : [], missing);
}

/** Undefined if the head shares no history with any base. */
export async function findMergeBase(api: Api, clone: Clone, { bases, head }: Change): Promise<string | undefined> {
  for (const base of bases) {
    try {
      const basehead = `${base}...${head}`;
      const { data } = await api.octokit.repos.compareCommitsWithBasehead({ ...api.repository, basehead, per_page: 1 });
      return data.merge_base_commit.sha;
    } catch (error) {
      if (failureOf(error).status === 404) continue;
      return mergeBaseFromHistory(clone, base, head);
    }
  }
  return undefined;
}

/** Slower than asking the API, but works when that is down or rate-limited. */
async function mergeBaseFromHistory(clone: Clone, base: string, head: string): Promise<string | undefined> {
  const ref = 'refs/preplan/base';
  await fetch(clone, (await isShallow(clone)) ? ['--unshallow'] : [], [`+${base}:${ref}`, head]);
  const mergeBase = await attempt(clone.folder, 'merge-base', ref, head);
  await attempt(clone.folder, 'update-ref', '-d', ref);
  return mergeBase;
}
