/** Turns a job into the analysis that it asks for: of the checkout, or of a change against its merge base. */
import { join, resolve } from 'node:path';
import type { AnalysisRequest } from '../analysis/request.js';
import { pathInside } from '../cli/paths.js';
import { prepareRun } from '../cli/request.js';
import { UsageError } from '../common/errors.js';
import type { Api } from '../github/client.js';
import { checkedOutCommit, fetchCommits, findMergeBase, openClone } from '../github/commits.js';
import type { Change } from '../github/event.js';
import { digest } from '../github/marker.js';
import type { Scope } from '../github/scope.js';
import { withUntracked } from '../github/untracked.js';
import { RULES } from '../rules/index.js';
import { loadConfig } from '../workspace/load-config.js';
import { folderOf } from '../workspace/paths.js';
import type { FileSource } from '../workspace/sources/file-source.js';
import { gitChanges } from '../workspace/sources/git-changes.js';
import { gitSource } from '../workspace/sources/git-source.js';
import type { Inputs } from './inputs.js';
import type { Job } from './job.js';

export interface Subject {
  readonly request: AnalysisRequest;
  /** The commit that the findings' lines refer to. */
  readonly commit: string;
}

async function fetcherFor(job: Job, inputs: Inputs, change?: Change): Promise<AnalysisRequest['fetchModule']> {
  if (!inputs['download-modules']) return undefined;
  const { createModuleFetcher } = await import('../github/modules/fetcher.js');
  // A stranger who chooses the module sources must not read with the token for private ones.
  const modulesToken = change?.pullRequest?.fromFork ? undefined : inputs['modules-token'];
  // The job's token goes only to the server that issued it.
  const githubUrl = process.env.PREPLAN_GITHUB_URL || 'https://github.com';
  const sameServer = job.repository.url.startsWith(githubUrl.replace(/\/?$/, '/'));
  const token = modulesToken ?? (sameServer ? inputs['github-token'] : undefined);
  return createModuleFetcher({ token, githubUrl, cacheFolder: join(job.scratch, 'modules') });
}

/** The options that mean the same as on the command line, whatever is analysed. */
const commonOptions = (job: Job, inputs: Inputs): Parameters<typeof prepareRun>[0] => ({
  cwd: job.workspace,
  terraformVersion: inputs['terraform-version'],
  tofuVersion: inputs['tofu-version'],
  planJson: inputs['plan-json'],
});

export async function auditSubject(job: Job, inputs: Inputs): Promise<Subject> {
  const { paths, config, 'var-files': varFiles } = inputs;
  const { request } = await prepareRun({ ...commonOptions(job, inputs), paths, config, varFiles });
  if (!request.files.list('.')?.length) {
    throw new UsageError('The workspace is empty. An audit needs actions/checkout in an earlier step.');
  }
  return {
    request: { ...request, fetchModule: await fetcherFor(job, inputs) },
    commit: (await checkedOutCommit(job.workspace)) ?? job.commit,
  };
}

interface Trees {
  readonly head: FileSource;
  /** Undefined after a push that replaced the whole history. */
  readonly base: AnalysisRequest['base'];
  /** Holds the config file. */
  readonly settings: FileSource;
}

async function treesOf(job: Job, token: string, change: Change, api: Api, disk: FileSource): Promise<Trees> {
  const { trustedCommit } = change;
  const clone = await openClone(job.workspace, job.scratch, job.repository.url, token);
  const mergeBase = await findMergeBase(api, clone, change);
  if (!mergeBase && change.pullRequest) {
    throw new UsageError('The merge base of the pull request could not be found. The job needs `contents: read`.');
  }
  await fetchCommits(
    clone,
    [change.head, mergeBase, trustedCommit].filter((commit) => commit !== undefined),
  );

  // In a privileged job, what earlier steps left in the workspace may be secret.
  const onDisk = trustedCommit ? undefined : await checkedOutCommit(job.workspace);
  const checkedOut = onDisk === undefined ? undefined : gitSource(job.workspace, onDisk);
  const filesAt = (commit: string): FileSource => {
    const committed = gitSource(clone.folder, commit);
    return checkedOut ? withUntracked(committed, checkedOut, disk) : committed;
  };
  const head = filesAt(change.head);
  return {
    head,
    base: mergeBase
      ? { files: filesAt(mergeBase), changes: gitChanges(clone.folder, mergeBase, change.head) }
      : undefined,
    // The checkout is the merge commit, so a branch that is older than a setting follows it too.
    settings: trustedCommit ? filesAt(trustedCommit) : checkedOut ? disk : head,
  };
}

export async function changeSubject(job: Job, inputs: Inputs, change: Change, api: Api): Promise<Subject> {
  const { request: onDisk } = await prepareRun(commonOptions(job, inputs));
  const { head, base, settings } = await treesOf(job, inputs['github-token'], change, api, onDisk.files);

  // A path may be one that the change deletes, or one that the target branch has gained since.
  const trees = [head, base?.files, settings, onDisk.files];
  const existing = (typed: string, what: string): string => {
    const path = pathInside(job.workspace, resolve(job.workspace, typed));
    if (path !== undefined && trees.some((tree) => tree?.realPath(path) !== undefined)) return path;
    throw new UsageError(`The ${what} \`${typed}\` does not exist in the repository.`);
  };
  const folder = (typed: string): string => {
    const path = existing(typed, 'path');
    return trees.some((tree) => tree?.list(path)) ? path : folderOf(path);
  };
  const rules = RULES.map(({ id }) => id);
  const request: AnalysisRequest = {
    ...onDisk,
    files: head,
    base,
    paths: inputs.paths.length > 0 ? inputs.paths.map(folder) : ['.'],
    varFiles: inputs['var-files'].map((typed) => existing(typed, 'var file')),
    config: await loadConfig(settings, inputs.config && existing(inputs.config, 'config file'), rules),
    fetchModule: await fetcherFor(job, inputs, change),
  };
  return { request, commit: change.head };
}

export function scopeOf({ release, varFiles, plans = [], paths }: AnalysisRequest, inputs: Inputs): Scope {
  return {
    paths,
    settings: digest([release, varFiles, inputs.config, plans.map(({ root, folder }) => root ?? folder)]),
  };
}
