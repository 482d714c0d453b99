/** One tree of files as modules, each loaded once. */
import { entryFor } from '../common/collections.js';
import type { Release } from '../releases/release.js';
import { writtenString } from './block-parts.js';
import type { Config } from './config.js';
import { InstalledModules } from './installed-modules.js';
import { loadModule } from './loading/load-module.js';
import { isConfigFile } from './loading/module-files.js';
import { ParseCache } from './loading/parse-cache.js';
import type { Module, ModuleCall, ResolvedCall } from './model.js';
import { describeSource, isLocalSource, localFolder, parseRemoteSource, type RemoteSource } from './module-source.js';
import { childPath, isWithin } from './paths.js';
import { type CallSite, packageOf, RemoteModules } from './remote-modules.js';
import type { FileSource } from './sources/file-source.js';
import { overlaySource } from './sources/overlay-source.js';

export interface WorkspaceOptions {
  readonly config: Config;
  readonly cache?: ParseCache;
  readonly remote?: RemoteModules;
}

/** Modules by release, then by folder. */
class ModuleCache {
  private readonly byRelease = new Map<Release, Map<string, Module>>();

  get(folder: string, release: Release, load: () => Module): Module {
    return entryFor(
      entryFor(this.byRelease, release, () => new Map()),
      folder,
      load,
    );
  }
}

/** Each run of a root resolves all its calls again. */
const localPaths = new WeakMap<ModuleCall, string>();
const remoteSources = new WeakMap<ModuleCall, RemoteSource>();

export class Workspace {
  readonly config: Config;
  readonly cache: ParseCache;
  private readonly remote: RemoteModules;
  private readonly withDownloads: FileSource;
  private readonly modules = new ModuleCache();
  /** Remote modules come from the first tree: `.terraform` is in no commit, yet the base must see it too. */
  private shared: { readonly files: FileSource; readonly installed: InstalledModules; readonly modules: ModuleCache };
  private edited: { readonly original: Workspace; readonly realPaths: ReadonlySet<string | undefined> } | undefined;

  constructor(
    readonly files: FileSource,
    { config, cache = new ParseCache(), remote = new RemoteModules() }: WorkspaceOptions,
  ) {
    this.config = config;
    this.cache = cache;
    this.remote = remote;
    this.withDownloads = remote.mountedIn(files);
    this.shared = { files: this.withDownloads, installed: new InstalledModules(files), modules: new ModuleCache() };
  }

  module(folder: string, release: Release): Module {
    return this.modules.get(folder, release, () =>
      this.edited && !this.isEdited(folder)
        ? this.edited.original.module(folder, release)
        : loadModule(folder, this.files, { release, remote: false, cache: this.cache }),
    );
  }

  resolveCall(caller: Module, call: ModuleCall, site: CallSite): ResolvedCall {
    const text = writtenString(call.source);
    if (text === undefined) {
      return { source: call.address, reason: call.source ? 'its source is computed' : 'it has no source' };
    }
    if (isLocalSource(text))
      return this.resolveLocal(
        caller,
        entryFor(localPaths, call, () => localFolder(caller.folder, text)),
        site.release,
      );

    const source = entryFor(remoteSources, call, () => parseRemoteSource(text));
    const unresolved = (reason: string): ResolvedCall => ({ source: describeSource(source), reason });
    const constraint = call.version ? writtenString(call.version) : '';
    if (constraint === undefined) return unresolved('its version is computed');
    const installed = this.shared.installed.find(site.root, site.key, source, constraint);
    const located =
      installed !== undefined && holdsModule(this.shared.files, installed, site.release)
        ? { folder: installed }
        : this.remote.locate(source, constraint);
    if (located.folder === undefined) return unresolved(located.reason);
    const module = this.remoteModule(located.folder, site.release);
    return module ? { module } : unresolved('its package has no module in that folder');
  }

  /** Where the module's `file()` calls read. A remote module's own files are under its `folder` there. */
  filesOf(module: Module): FileSource {
    if (!module.remote || this.shared.files === this.withDownloads) return this.withDownloads;
    const pick = (path: string): FileSource => (path.includes('.terraform/') ? this.shared.files : this.files);
    return {
      read: (path, mostBytes) => pick(path).read(path, mostBytes),
      list: (folder) => pick(folder).list(folder),
      realPath: (path) => pick(path).realPath(path),
    };
  }

  /** This tree with new text in some files. Modules that hold none of them stay the identical objects. */
  withFiles(changed: ReadonlyMap<string, string>): Workspace {
    const workspace = this.fork(overlaySource(this.files, changed));
    const realPaths = new Set([...changed.keys()].map((path) => this.files.realPath(path)));
    workspace.edited = { original: this, realPaths };
    return workspace;
  }

  /** Another tree that shares this one's config, parsed files and remote modules. */
  fork(files: FileSource): Workspace {
    const workspace = new Workspace(files, { config: this.config, cache: this.cache, remote: this.remote });
    workspace.shared = this.shared;
    return workspace;
  }

  private isEdited(folder: string): boolean {
    const entries = this.files.list(folder) ?? [];
    return entries.some(({ name }) => this.edited?.realPaths.has(this.files.realPath(childPath(folder, name))));
  }

  private resolveLocal(caller: Module, path: string, release: Release): ResolvedCall {
    if (caller.remote) {
      const module = isWithin(path, packageOf(caller.folder)) ? this.remoteModule(path, release) : undefined;
      return module ? { module } : { source: 'a part of a remote module', reason: 'its package lacks it' };
    }
    const folder = this.files.realPath(path);
    if (folder === undefined) return { source: path, reason: 'the workspace has no such folder' };
    if (!holdsModule(this.files, folder, release)) return { source: path, reason: 'it holds no configuration files' };
    return { module: this.module(folder, release) };
  }

  private remoteModule(path: string, release: Release): Module | undefined {
    const { files, modules } = this.shared;
    const folder = files.realPath(path);
    if (folder === undefined || !holdsModule(files, folder, release)) return undefined;
    return modules.get(folder, release, () => loadModule(folder, files, { release, remote: true, cache: this.cache }));
  }
}

function holdsModule(files: FileSource, folder: string, release: Release): boolean {
  return files.list(folder)?.some(({ name, kind }) => kind === 'file' && isConfigFile(name, release)) ?? false;
}
