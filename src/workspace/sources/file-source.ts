export interface FolderEntry {
  readonly name: string;
  /** What the entry is once any symlink is followed. */
  readonly kind: 'file' | 'folder';
  readonly symlink: boolean;
}

/**
 * A read-only tree of files. Paths are relative to the workspace, with forward slashes; the top is `.`.
 * Whatever leads outside the workspace or into `.git`, by `..` or by a symlink, does not exist.
 */
export interface FileSource {
  /** Undefined for a missing file. Throws `LimitError` for one past `mostBytes`, by default the limit for one file. */
  read(path: string, mostBytes?: number): Buffer | undefined;
  /** Sorted by name; undefined for a missing folder. */
  list(folder: string): readonly FolderEntry[] | undefined;
  /** The path with symlinks resolved; undefined if nothing is there. */
  realPath(path: string): string | undefined;
  /** The names of a folder's symlinks that lead nowhere, which `list` leaves out. */
  brokenLinks?(folder: string): readonly string[];
}

export interface FileChange {
  readonly path: string;
  readonly status: 'added' | 'removed' | 'modified' | 'renamed';
  readonly previousPath?: string;
}

/** The path with symlinks resolved, or as it is if nothing is there. */
export const resolvedPath = (files: Pick<FileSource, 'realPath'>, path: string): string => files.realPath(path) ?? path;
