import { childPath } from '../workspace/paths.js';
import type { FileSource, FolderEntry } from '../workspace/sources/file-source.js';

/**
 * A commit, plus what earlier steps added to the checkout: `.terraform/modules`, generated variable files,
 * submodules. Base and head get the same additions, so these make nothing look new.
 */
export function withUntracked(commit: FileSource, checkedOut: FileSource, disk: FileSource): FileSource {
  const isUntracked = (path: string): boolean => checkedOut.realPath(path) === undefined;
  const sourceOf = (path: string): FileSource =>
    commit.realPath(path) === undefined && isUntracked(path) ? disk : commit;
  return {
    ...commit,
    read: (path, mostBytes) => sourceOf(path).read(path, mostBytes),
    realPath: (path) => sourceOf(path).realPath(path),
    list(folder): readonly FolderEntry[] | undefined {
      const committed = commit.list(folder);
      if (!committed) return isUntracked(folder) ? disk.list(folder) : undefined;
      const names = new Set(committed.map(({ name }) => name));
      const added = (disk.list(folder) ?? []).filter(
        ({ name }) => !names.has(name) && isUntracked(childPath(folder, name)),
      );
      return added.length === 0 ? committed : [...committed, ...added].sort((a, b) => (a.name < b.name ? -1 : 1));
    },
  };
}
