/** Where a workspace's configuration files are, from its listings alone. */
import { append } from '../../common/collections.js';
import { isSampleVarFile, isToolFolder, isVarFile } from '../conventions.js';
import { isConfigFile } from '../loading/module-files.js';
import { childPath, folderOf, upwardsFrom } from '../paths.js';
import type { FileSource } from '../sources/file-source.js';

export class Layout {
  /** Each folder that has configuration files, with their paths. */
  readonly folders = new Map<string, string[]>();
  /** Samples included. */
  readonly varFiles: string[] = [];
  /** Every `.hcl` file that Terragrunt may read; none unless the workspace uses it. */
  readonly terragruntFiles: string[] = [];
  /** Each symlink, with the real path that it leads to. */
  readonly links = new Map<string, string>();
  /** Atmos gives every root its inputs from YAML stacks. */
  usesAtmos = false;
  private linkedFiles: Set<string> | undefined;

  constructor(private readonly files: FileSource) {
    const pending = ['.'];
    for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
      const below: string[] = [];
      for (const { name, kind, symlink } of files.list(folder) ?? []) {
        const path = childPath(folder, name);
        if (symlink) this.links.set(path, files.realPath(path)!);
        if (kind === 'file') this.addFile(folder, name, path);
        else if (!symlink && !isToolFolder(name)) below.push(path);
      }
      pending.push(...below.reverse());
    }
    if (!this.terragruntFiles.some((path) => /(^|\/)terragrunt(\.stack)?\.hcl(\.json)?$/.test(path))) {
      this.terragruntFiles.length = 0;
    }
  }

  /** All its Terraform files are symlinked into other folders. A var file of its own shows that it is planned too. */
  isLinkedIntoOthers(folder: string): boolean {
    const linked = (this.linkedFiles ??= new Set(
      [...this.links].filter(([link, real]) => folderOf(link) !== folderOf(real)).map(([, real]) => real),
    ));
    if (folder === '.' || !this.folders.get(folder)?.every((path) => linked.has(path))) return false;
    return this.varFiles.every((path) => folderOf(path) !== folder || linked.has(path));
  }

  /** The nearest configuration at or above the file's folder. */
  ownerOf(path: string): string | undefined {
    return upwardsFrom(folderOf(path)).find((folder) => this.folders.has(folder) && !this.isLinkedIntoOthers(folder));
  }

  configFilesIn(folder: string): readonly string[] {
    const known = this.folders.get(folder);
    if (known) return known;
    const entries = this.files.list(folder) ?? [];
    return entries
      .filter(({ name, kind }) => kind === 'file' && isConfigFile(name))
      .map(({ name }) => childPath(folder, name));
  }

  private addFile(folder: string, name: string, path: string): void {
    if (isConfigFile(name)) {
      append(this.folders, folder, path);
    } else if (isVarFile(name) || isSampleVarFile(name)) this.varFiles.push(path);
    else if (/(?<!\.lock|\.tftest|\.tflint|\.pkr)\.hcl(\.json)?$/.test(name)) this.terragruntFiles.push(path);
    else if (/^\.?atmos\.ya?ml$/.test(name)) this.usesAtmos = true;
  }
}
