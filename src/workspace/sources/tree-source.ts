/** The rules that every file source keeps, whatever stores its files. */
import { entryFor } from '../../common/collections.js';
import { LimitError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { childPath, folderOf, joinPath } from '../paths.js';
import type { FileSource, FolderEntry } from './file-source.js';

export type EntryKind = 'file' | 'folder' | 'link';

/** A store is only ever asked about paths that its own listings gave, with no symlink along them. */
export interface FileStore {
  entries(folder: string): ReadonlyMap<string, EntryKind> | undefined;
  /** Relative to the link's folder, with forward slashes. */
  linkTarget(path: string): string | undefined;
  content(path: string, mostBytes?: number): Buffer | undefined;
}

interface Found {
  readonly path: string;
  readonly kind: 'file' | 'folder';
}

const TOP: Found = { path: '.', kind: 'folder' };
const MAX_LINKS = 40;
/** With the spellings that Windows takes for the same folder. */
const GIT_FOLDER = /^(\.git|git~1)[. ]*$/i;

export function checkFileSize(path: string, bytes: number, mostBytes: number = LIMITS.fileBytes): void {
  if (bytes > mostBytes) {
    throw new LimitError(`${path} is larger than the limit of ${mostBytes / 2 ** 20} MiB for one file`);
  }
}

/**
 * Follows each path one name at a time through the store's listings. The operating system never interprets a path
 * from the repository, so `..`, symlinks, drive letters, backslashes and other spellings can't lead outside.
 */
export function treeSource(store: FileStore): FileSource {
  const found = new Map<string, Found | undefined>();
  const listings = new Map<string, readonly FolderEntry[]>();

  function follow(start: Found, path: string): Found | undefined {
    const names = path.split('/').reverse();
    let at = start;
    let links = 0;
    for (let name = names.pop(); name !== undefined; name = names.pop()) {
      if (at.kind !== 'folder' || GIT_FOLDER.test(name)) return undefined;
      if (name === '' || name === '.') continue;
      if (name === '..') {
        if (at.path === '.') return undefined;
        at = { path: folderOf(at.path), kind: 'folder' };
        continue;
      }
      const kind = store.entries(at.path)?.get(name);
      if (kind === undefined) return undefined;
      if (kind === 'link') {
        const target = store.linkTarget(childPath(at.path, name));
        if (!target || target.startsWith('/') || ++links > MAX_LINKS) return undefined;
        names.push(...target.split('/').reverse());
      } else at = { path: childPath(at.path, name), kind };
    }
    return at;
  }

  const fromTop = (path: string): Found | undefined =>
    path.startsWith('/') ? undefined : follow(TOP, joinPath('.', path));

  function find(path: string): Found | undefined {
    return entryFor(found, path, fromTop);
  }

  function list(folder: string): readonly FolderEntry[] | undefined {
    const at = find(folder);
    if (at?.kind !== 'folder') return undefined;
    const known = listings.get(at.path);
    if (known) return known;
    const listing: FolderEntry[] = [];
    store.entries(at.path)?.forEach((stored, name) => {
      if (GIT_FOLDER.test(name)) return;
      const path = childPath(at.path, name);
      const entry = stored === 'link' ? follow(at, name) : { path, kind: stored };
      found.set(path, entry);
      if (entry) listing.push({ name, kind: entry.kind, symlink: stored === 'link' });
    });
    listings.set(
      at.path,
      listing.sort((a, b) => (a.name < b.name ? -1 : 1)),
    );
    return listing;
  }

  return {
    list,
    read(path, mostBytes) {
      const at = find(path);
      return at?.kind === 'file' ? store.content(at.path, mostBytes) : undefined;
    },
    realPath: (path) => find(path)?.path,
    brokenLinks(folder) {
      const at = find(folder);
      if (at?.kind !== 'folder') return [];
      const broken: string[] = [];
      store.entries(at.path)?.forEach((kind, name) => {
        if (kind === 'link' && !follow(at, name)) broken.push(name);
      });
      return broken;
    },
  };
}
