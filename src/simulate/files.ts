/** The files that a module's functions read. Terraform takes their paths from the root's folder. */
import { posix } from 'node:path';
import { entryFor, perObject } from '../common/collections.js';
import { unlessRefused } from '../common/errors.js';
import type { ConfigurationFiles } from '../evaluate/functions/context.js';
import type { FileSource } from '../workspace/sources/file-source.js';
import type { ModuleNode, ModuleTree } from './module-tree.js';
import type { Run } from './run.js';

export const NO_FILES: ConfigurationFiles = { read: () => undefined, exists: () => undefined, walk: () => undefined };

/** `path.module` */
export function modulePath(run: Run, { module }: ModuleNode): string {
  return posix.relative(`/${run.tree.target.folder}`, `/${module.folder}`) || '.';
}

/** A root reads the same files for each of its instances. The functions remember their results by what is kept here. */
const remembered = perObject<ModuleTree, Map<string, unknown>>(() => new Map());

const once = <Result>({ tree }: Run, key: string, work: () => Result): Result =>
  entryFor(remembered(tree), key, work) as Result;

export function filesFor(run: Run, node: ModuleNode): ConfigurationFiles {
  if (run.name === 'validate') return NO_FILES;
  const { module } = node;
  const source = (): FileSource => run.tree.workspace.filesOf(module);
  /** Undefined for a path that leaves the workspace. */
  const locate = (path: string): string | undefined => {
    if (/^([/\\~]|[a-z]:)/i.test(path)) return undefined;
    const found = posix.join(run.tree.target.folder, path);
    return found === '..' || found.startsWith('../') ? undefined : found.replace(/(.)\/$/, '$1');
  };
  // The path may be built from a secret, so the coverage names the module instead.
  const missed = (): undefined => void (module.remote || run.miss('file', module.folder));

  /** A file past the size limit, such as an archive to hash, is only opaque: the rest is still worth checking. */
  function read(path: string): Buffer | undefined {
    return unlessRefused(() => {
      const bytes = source().read(path);
      run.spend((bytes?.length ?? 0) >> 4);
      return bytes;
    });
  }

  function walk(folder: string, depth: number): string[] | undefined {
    const entries = source().list(folder);
    run.spend(entries?.length ?? 0);
    return entries?.flatMap(({ name, kind, symlink }) => {
      if (kind === 'file') return [name];
      const inner = depth > 1 && !symlink ? walk(posix.join(folder, name), depth - 1) : undefined;
      return inner?.map((file) => `${name}/${file}`) ?? [];
    });
  }

  return {
    read(path) {
      const found = locate(path);
      return (found === undefined ? undefined : once(run, `read ${found}`, () => read(found))) ?? missed();
    },
    exists(path) {
      const found = locate(path);
      return found === undefined ? undefined : source().realPath(found) !== undefined && !source().list(found);
    },
    walk(folder, depth) {
      const found = locate(folder);
      return (found === undefined ? undefined : once(run, `${depth} ${found}`, () => walk(found, depth))) ?? missed();
    },
  };
}
