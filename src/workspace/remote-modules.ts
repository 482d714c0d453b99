/** The modules downloaded in one run. The base and the head share them, failures included. */
import { entryFor } from '../common/collections.js';
import { unlessRefused } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { type Release, releaseOrNewest } from '../releases/release.js';
import { writtenString } from './block-parts.js';
import type { Module, ModuleCall, ResolvedCall, Target } from './model.js';
import {
  type GitHubPackage,
  isLocalSource,
  parseRemoteSource,
  type RegistryPackage,
  type RemoteSource,
} from './module-source.js';
import { joinPath } from './paths.js';
import type { FileSource } from './sources/file-source.js';

export interface FetchedPackage {
  readonly files: FileSource;
  /** Where in `files` the package's top module is. */
  readonly folder: string;
}

/** Rejects with an error whose message is fit to print, as the reason why the module is opaque. */
export type ModuleFetcher = (wanted: RegistryPackage | GitHubPackage, constraint: string) => Promise<FetchedPackage>;

export interface CallSite {
  readonly root: string;
  /** The dotted path of call names from the root, as in `modules.json`. */
  readonly key: string;
  readonly release: Release;
}

interface ModuleResolver {
  module(folder: string, release: Release): Module;
  resolveCall(caller: Module, call: ModuleCall, site: CallSite): ResolvedCall;
}

export type Located = { readonly folder: string } | { readonly folder?: undefined; readonly reason: string };

/** Downloads appear here in the workspace's tree, so that `path.module` is a path like any other. */
const MOUNT = '.terraform/downloads';
const MOUNTED = /^(\.terraform\/downloads\/\d+)(?:\/(.*))?$/s;
const MAX_PACKAGES = 2000;

const keyOf = (source: RemoteSource, constraint: string): string => `${source.id} ${constraint}`;

/** The folder of the package that holds a downloaded or installed module. */
export const packageOf = (folder: string): string =>
  /^(?:.*?\/)??\.terraform\/(?:modules|downloads)\/[^/]+/s.exec(folder)?.[0] ?? folder;

export class RemoteModules {
  private readonly started = new Map<string, Promise<void>>();
  private readonly results = new Map<string, Located>();
  private readonly mounts = new Map<FileSource, string>();
  private readonly packages = new Map<string, FileSource>();

  constructor(private readonly fetcher?: ModuleFetcher) {}

  /** Downloads all that the targets call, at any depth, so that resolving a call never has to wait. */
  async prepare(workspace: ModuleResolver, targets: readonly Target[]): Promise<void> {
    if (!this.fetcher) return;
    await Promise.all(
      targets.map(async ({ folder: root, engine, version }) => {
        const release = releaseOrNewest(engine, version);
        const seen = new Set<Module>();
        // A module past a limit is refused when its configuration is analysed, and must not stop other downloads.
        const visit = async (module: Module | undefined, path: readonly string[]): Promise<void> => {
          if (!module || seen.has(module) || path.length > LIMITS.moduleDepth) return;
          seen.add(module);
          await Promise.all(
            [...module.calls.values()].map(async (call) => {
              const site = { root, key: [...path, call.name].join('.'), release };
              const resolve = (): Module | undefined =>
                unlessRefused(() => workspace.resolveCall(module, call, site).module);
              if (!resolve()) await this.download(call);
              await visit(resolve(), [...path, call.name]);
            }),
          );
        };
        await visit(
          unlessRefused(() => workspace.module(root, release)),
          [],
        );
      }),
    );
  }

  locate(source: RemoteSource, constraint: string): Located {
    if (!source.package) {
      return { reason: 'only the public registry and GitHub are downloaded from; run `terraform init` first' };
    }
    const result = this.results.get(keyOf(source, constraint));
    if (!result) return { reason: 'it is neither installed nor downloaded' };
    if (result.folder === undefined) return result;
    const folder = joinPath(result.folder, source.subfolder);
    return packageOf(folder) === packageOf(result.folder) ? { folder } : { reason: 'its subfolder leaves its package' };
  }

  /** The tree with every download mounted in it. */
  mountedIn(files: FileSource): FileSource {
    const route = (path: string): { source: FileSource; inner: string; mount: string } => {
      const [, mount = '', inner = '.'] = MOUNTED.exec(joinPath('.', path)) ?? [];
      const source = this.packages.get(mount);
      return source ? { source, inner, mount } : { source: files, inner: path, mount: '.' };
    };
    return {
      read(path, mostBytes) {
        const { source, inner } = route(path);
        return source.read(inner, mostBytes);
      },
      list(folder) {
        const { source, inner } = route(folder);
        return source.list(inner);
      },
      realPath(path) {
        const { source, inner, mount } = route(path);
        const real = source.realPath(inner);
        return real === undefined ? undefined : joinPath(mount, real);
      },
    };
  }

  private async download(call: ModuleCall): Promise<void> {
    const text = writtenString(call.source);
    const constraint = call.version ? writtenString(call.version) : '';
    if (text === undefined || constraint === undefined || isLocalSource(text)) return;
    const source = parseRemoteSource(text);
    if (!source.package) return;
    const [key, wanted] = [keyOf(source, constraint), source.package];
    await entryFor(this.started, key, async () => void this.results.set(key, await this.fetch(wanted, constraint)));
  }

  private async fetch(wanted: RegistryPackage | GitHubPackage, constraint: string): Promise<Located> {
    if (this.started.size >= MAX_PACKAGES) return { reason: `the limit is ${MAX_PACKAGES} downloads in one run` };
    try {
      const { files, folder } = await this.fetcher!(wanted, constraint);
      const mount = this.mounts.get(files) ?? `${MOUNT}/${this.mounts.size}`;
      this.mounts.set(files, mount);
      this.packages.set(mount, files);
      return { folder: joinPath(mount, folder) };
    } catch (error) {
      return { reason: `the download failed: ${(error as Error).message}` };
    }
  }
}
