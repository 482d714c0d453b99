import { posix } from 'node:path';
import type { FileSource, FolderEntry } from '../../src/workspace/sources/file-source.js';
import type { Files } from './engine.js';

/** The same files that an engine gets, in memory. */
export function sourceOf(files: Files): FileSource {
  const list = (folder: string): FolderEntry[] | undefined => {
    const paths = Object.keys(files).map((path) => posix.relative(folder, path).split('/'));
    const inside = paths.filter(([name]) => name && name !== '..');
    const kinds = new Map(inside.map(([name, ...rest]) => [name!, rest.length > 0 ? 'folder' : 'file'] as const));
    const names = [...kinds.keys()].sort();
    return names.length > 0 ? names.map((name) => ({ name, kind: kinds.get(name)!, symlink: false })) : undefined;
  };
  return {
    read: (path) => (path in files ? Buffer.from(files[path]!) : undefined),
    list,
    realPath: (path) => (path in files || list(path) ? path : undefined),
  };
}
