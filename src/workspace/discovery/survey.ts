/**
 * What discovery needs to know about the whole workspace. It searches text, which is many times faster than parsing,
 * and parses only the folders whose answer it comes to rely on.
 */
import { entryFor } from '../../common/collections.js';
import { unlessRefused } from '../../common/errors.js';
import { type Engine, releaseOrNewest } from '../../releases/release.js';
import { writtenString } from '../block-parts.js';
import { isShowcase } from '../conventions.js';
import type { Module } from '../model.js';
import { isLocalSource, localFolder } from '../module-source.js';
import { folderOf, isWithin } from '../paths.js';
import { resolvedPath } from '../sources/file-source.js';
import type { Workspace } from '../workspace.js';
import { Layout } from './layout.js';
import { type Pinned, pinnedRelease } from './pinned.js';
import { foldersRunBy } from './terragrunt.js';

const LOCAL_SOURCE = /source"?\s*[=:][\s(]*"(\.\.?(?:[/\\][^"\n]*)?)"/g;
const RELATIVE_PATH = Buffer.from('".');
const BACKEND = /backend\s+"?\w+"?\s*\{|cloud\s*\{|"(backend|cloud)"\s*:/;

export class Survey {
  readonly layout: Layout;

  private readonly callees = new Map<string, readonly string[]>();
  private readonly releases = new Map<string, Pinned>();
  private callers: Map<string, string[]> | undefined;
  private terragruntRoots: Set<string> | undefined;
  private live: boolean | undefined;

  constructor(
    readonly workspace: Workspace,
    private readonly engine?: Engine,
  ) {
    this.layout = new Layout(workspace.files);
  }

  /** For searching. A file past the size limit is absent here, and refused when its own folder is loaded. */
  private bytes(path: string): Buffer | undefined {
    return unlessRefused(() => this.workspace.files.read(path));
  }

  text(path: string): string {
    return this.bytes(path)?.toString() ?? '';
  }

  /** The text of each of the folder's configuration files. */
  textsIn(folder: string): readonly string[] {
    return this.layout.configFilesIn(folder).map((path) => this.text(path));
  }

  releaseOf(folder: string): Pinned {
    return entryFor(this.releases, folder, () => pinnedRelease(this.workspace, folder, this.engine));
  }

  module(folder: string): Module {
    const { engine, version } = this.releaseOf(folder);
    return this.workspace.module(folder, releaseOrNewest(engine, version));
  }

  /** Undefined for a module past a limit, which must not take other folders down with it. */
  readableModule(folder: string): Module | undefined {
    return unlessRefused(() => this.module(folder));
  }

  /** Something outside examples and tests is really deployed from this workspace. */
  isLive(): boolean {
    const hasBackend = (folder: string): boolean =>
      this.textsIn(folder).some((text) => BACKEND.test(text)) && this.readableModule(folder)?.hasBackend === true;
    this.live ??=
      this.usesTerragrunt() || [...this.layout.folders.keys()].some((one) => !isShowcase(one) && hasBackend(one));
    return this.live;
  }

  usesTerragrunt(): boolean {
    return this.layout.terragruntFiles.some((path) => !isShowcase(folderOf(path)));
  }

  /** An example of calling a module through Terragrunt does not make that module a root. */
  isRunByTerragrunt(folder: string): boolean {
    this.terragruntRoots ??= new Set(
      this.layout.terragruntFiles.flatMap((file) =>
        foldersRunBy(file, this.text(file), this.layout).filter(
          (run) => isShowcase(run) || !isShowcase(folderOf(file)),
        ),
      ),
    );
    return this.terragruntRoots.has(folder);
  }

  /** Folders that its text seems to call. A comment can add one, but none is missing. */
  likelyCallees(folder: string): readonly string[] {
    return entryFor(this.callees, folder, () => {
      const callees = new Set<string>();
      for (const path of this.layout.configFilesIn(folder)) {
        const bytes = this.bytes(path);
        // Most files hold no relative path, and need not be decoded.
        if (!bytes?.includes(RELATIVE_PATH)) continue;
        for (const [, source] of bytes.toString().matchAll(LOCAL_SOURCE)) callees.add(this.calleeOf(folder, source!));
      }
      return [...callees];
    });
  }

  likelyCallers(folder: string): readonly string[] {
    return this.callerIndex().get(folder) ?? [];
  }

  calleesWithin(top: string): string[] {
    return [...this.callerIndex().keys()].filter((callee) => isWithin(callee, top));
  }

  /** Every file of it was read, so it has no calls but those that we see. */
  isWhole(folder: string): boolean {
    return this.readableModule(folder)?.unreadFiles.length === 0;
  }

  private callerIndex(): ReadonlyMap<string, readonly string[]> {
    if (!this.callers) {
      this.callers = new Map();
      for (const caller of this.layout.folders.keys()) {
        for (const callee of this.likelyCallees(caller)) {
          const callers = entryFor(this.callers, callee, () => []);
          if (callee !== caller) callers.push(caller);
        }
      }
    }
    return this.callers;
  }

  /** Whether a likely caller really is one. */
  calls(caller: string, callee: string): boolean {
    return [...(this.readableModule(caller)?.calls.values() ?? [])].some((call) => {
      const source = writtenString(call.source);
      return source !== undefined && isLocalSource(source) && this.calleeOf(caller, source) === callee;
    });
  }

  isCalled(folder: string): boolean {
    return this.likelyCallers(folder).some((caller) => this.calls(caller, folder));
  }

  /** A folder that is missing keeps its path, so that removing a module reaches its callers. */
  private calleeOf(caller: string, source: string): string {
    const path = localFolder(caller, source);
    return resolvedPath(this.workspace.files, path);
  }
}
