import { type FileSource, resolvedPath } from './file-source.js';

/** The same tree with new text in some of its files. Every symlink to a changed file shows the change. */
export function overlaySource(files: FileSource, changed: ReadonlyMap<string, string>): FileSource {
  const byRealPath = new Map([...changed].map(([path, text]) => [resolvedPath(files, path), Buffer.from(text)]));
  return {
    read: (path, mostBytes) => byRealPath.get(resolvedPath(files, path)) ?? files.read(path, mostBytes),
    list: (folder) => files.list(folder),
    realPath: (path) => files.realPath(path),
    brokenLinks: (folder) => files.brokenLinks?.(folder) ?? [],
  };
}
