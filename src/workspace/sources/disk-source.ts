import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
} from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { entryFor } from '../../common/collections.js';
import { UsageError } from '../../common/errors.js';
import type { FileSource } from './file-source.js';
import { checkFileSize, type EntryKind, treeSource } from './tree-source.js';

/** In bytes. Many roots read the same files, and what is made from one is remembered by its buffer. */
const LARGEST_KEPT = 2 ** 20;
const MOST_KEPT = 128 * 2 ** 20;

/** What can't be read is absent, like a file that was removed since its folder was listed. */
function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (/^E(NOENT|NOTDIR|ACCES|PERM|NAMETOOLONG)$/.test((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

function readEntries(folder: string): Map<string, EntryKind> {
  const entries = new Map<string, EntryKind>();
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isFile()) entries.set(entry.name, 'file');
    else if (entry.isDirectory()) entries.set(entry.name, 'folder');
    else if (entry.isSymbolicLink()) entries.set(entry.name, 'link');
  }
  return entries;
}

function readWithinLimit(absolutePath: string, path: string, mostBytes: number | undefined): Buffer {
  const descriptor = openSync(absolutePath, 'r');
  try {
    checkFileSize(path, fstatSync(descriptor).size, mostBytes);
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** The regular files under a folder. What is read is kept, so make a new source after changing any. */
export function diskSource(absoluteRoot: string): FileSource {
  const root = unlessUnreadable(() => realpathSync(absoluteRoot));
  if (root === undefined) throw new UsageError(`The folder ${absoluteRoot} does not exist.`);
  const listings = new Map<string, Map<string, EntryKind> | undefined>();

  const contents = new Map<string, Buffer>();
  let kept = 0;
  return treeSource({
    entries(folder) {
      return entryFor(listings, folder, () => unlessUnreadable(() => readEntries(join(root, folder))));
    },
    linkTarget(path) {
      const link = join(root, path);
      const target = unlessUnreadable(() => readlinkSync(link));
      if (target === undefined) return undefined;
      return (isAbsolute(target) ? relative(dirname(link), target) || '.' : target).replaceAll(sep, '/');
    },
    content(path, mostBytes) {
      const known = contents.get(path);
      const bytes = known ?? unlessUnreadable(() => readWithinLimit(`${root}/${path}`, path, mostBytes));
      if (!known && bytes && bytes.length <= LARGEST_KEPT && (kept += bytes.length) <= MOST_KEPT)
        contents.set(path, bytes);
      return bytes;
    },
  });
}

/** The enclosing git checkout, else the folder itself. */
export function findWorkspaceRoot(cwd: string): string {
  for (let folder = resolve(cwd); ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
    if (dirname(folder) === folder) return resolve(cwd);
  }
}
