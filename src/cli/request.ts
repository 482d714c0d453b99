/** Options to the request that an analysis takes. The CLI and the library share it. */
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { AnalysisRequest, SuppliedPlan } from '../analysis/request.js';
import { UsageError } from '../common/errors.js';
import { type Engine, KNOWN_VERSIONS, OLD_VERSIONS } from '../releases/release.js';
import type { ShownPath } from '../report/json.js';
import { RULES } from '../rules/index.js';
import type { Config } from '../workspace/config.js';
import { loadConfig } from '../workspace/load-config.js';
import { diskSource, findWorkspaceRoot } from '../workspace/sources/disk-source.js';
import type { FileSource } from '../workspace/sources/file-source.js';
import type { AnalyzeOptions } from './options.js';
import { existingFile, existingFolder, pathInside, relativePath, workspacePath } from './paths.js';

export interface Run {
  /** The workspace's absolute path. */
  readonly root: string;
  readonly request: AnalysisRequest;
  /** Relative to the current folder. */
  readonly shownPath: ShownPath;
}

interface Workspace {
  readonly cwd: string;
  readonly root: string;
  readonly files: FileSource;
}

/** The current folder's, unless the user points somewhere else. */
function openWorkspace(cwd: string, firstPath: string): Workspace {
  const first = existingFolder(cwd, firstPath, 'path');
  let root = findWorkspaceRoot(cwd);
  if (workspacePath(root, first) === undefined) root = findWorkspaceRoot(realpathSync(first));
  return { cwd, root, files: diskSource(root) };
}

function inWorkspace({ cwd, root, files }: Workspace, typed: string, what: string, find: typeof existingFile): string {
  const inside = workspacePath(root, find(cwd, typed, what));
  if (inside !== undefined && files.realPath(inside) !== undefined) return inside;
  throw new UsageError(`The ${what} \`${typed}\` leads outside the workspace, \`${root}\`, or into \`.git\`.`);
}

function releaseOf(engine: Engine, typed: string): AnalysisRequest['release'] {
  const [, line, patch] = /^v?(\d+\.\d+)(\.\d+)?(?:-[\w.]+)?$/.exec(typed.trim()) ?? [];
  const example = KNOWN_VERSIONS[engine].at(-1);
  if (line === undefined) throw new UsageError(`\`${typed}\` is not a version. Give one such as ${example}.`);
  const [major, minor] = line.split('.').map(Number) as [number, number];
  if (engine === 'tofu' ? major < 1 || (major === 1 && minor < 6) : major < 1 && minor < 12) {
    const oldest =
      engine === 'tofu' ? 'OpenTofu starts at 1.6' : 'preplan reads the language of Terraform 0.12 and later';
    throw new UsageError(`Version ${typed} is too old: ${oldest}.`);
  }
  const lastPatch =
    [...KNOWN_VERSIONS[engine], ...OLD_VERSIONS].find((known) => known.startsWith(`${line}.`)) ?? `${line}.0`;
  return { engine, version: patch ? line + patch : lastPatch };
}

function chosenRelease({ terraformVersion, tofuVersion }: AnalyzeOptions): AnalysisRequest['release'] {
  if (tofuVersion === undefined)
    return terraformVersion === undefined ? undefined : releaseOf('terraform', terraformVersion);
  if (terraformVersion !== undefined)
    throw new UsageError('Give a Terraform version or an OpenTofu version, not both.');
  return releaseOf('tofu', tofuVersion);
}

/** `FILE` or `ROOT=FILE`. A file whose own name holds `=` needs no root. */
function planOf(workspace: Workspace, typed: string): SuppliedPlan {
  const { cwd, root } = workspace;
  const split = existsSync(path.resolve(cwd, typed)) ? -1 : typed.indexOf('=');
  const name = typed.slice(split + 1);
  const absolutePath = existingFile(cwd, name, 'plan');
  return {
    name,
    absolutePath,
    folder: workspacePath(root, path.dirname(absolutePath)),
    root: split < 0 ? undefined : inWorkspace(workspace, typed.slice(0, split), "plan's root", existingFolder),
  };
}

function configOf({ cwd, root, files }: Workspace, typed: string | undefined): Promise<Config> {
  const rules = RULES.map((rule) => rule.id);
  if (typed === undefined) return loadConfig(files, undefined, rules);
  const absolute = existingFile(cwd, typed, 'config file');
  const inside = pathInside(root, absolute);
  if (inside !== undefined) return loadConfig(files, inside, rules);
  const real = realpathSync(absolute);
  return loadConfig(diskSource(path.dirname(real)), path.basename(real), rules);
}

async function baseOf(root: string, ref: string): Promise<AnalysisRequest['base']> {
  if (!existsSync(path.join(root, '.git')))
    throw new UsageError(`A base needs a git checkout, and \`${root}\` is in none.`);
  const [{ gitSource }, { gitChanges, mergeBase }] = await Promise.all([
    import('../workspace/sources/git-source.js'),
    import('../workspace/sources/git-changes.js'),
  ]);
  const commit = mergeBase(root, ref);
  return { files: gitSource(root, commit), changes: gitChanges(root, commit) };
}

async function fetcherOf(token: string | undefined): Promise<AnalysisRequest['fetchModule']> {
  const [{ createModuleFetcher }, { homedir }] = await Promise.all([
    import('../github/modules/fetcher.js'),
    import('node:os'),
  ]);
  const cacheFolder = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'preplan', 'modules');
  return createModuleFetcher({ token, cacheFolder });
}

export async function prepareRun(options: AnalyzeOptions): Promise<Run> {
  const { varFiles = [], planJson = [], providerSchemas = [] } = options;
  const paths = options.paths?.length ? options.paths : ['.'];
  const cwd = realpathSync(existingFolder('.', options.cwd ?? '.', 'folder'));
  const workspace = openWorkspace(cwd, paths[0]!);
  const { root, files } = workspace;
  const request: AnalysisRequest = {
    files,
    paths: [...new Set(paths.map((typed) => inWorkspace(workspace, typed, 'path', existingFolder)))],
    release: chosenRelease(options),
    varFiles: varFiles.map((typed) => inWorkspace(workspace, typed, 'var file', existingFile)),
    terraformWorkspace: options.workspace,
    plans: planJson.map((typed) => planOf(workspace, typed)),
    providerSchemas: providerSchemas.map((name) => ({
      name,
      absolutePath: existingFile(cwd, name, 'provider schema'),
    })),
    config: await configOf(workspace, options.config),
    base: options.base === undefined ? undefined : await baseOf(root, options.base),
    fetchModule: options.downloadModules ? await fetcherOf(options.modulesToken) : undefined,
    onProgress: options.onProgress,
  };
  return { root, request, shownPath: (file) => (cwd === root ? file : relativePath(cwd, path.join(root, file))) };
}
