/** Paths inside the workspace: relative, with forward slashes; the top is `.`. */
import { posix } from 'node:path';

/** No file system has a longer one, and resolving one takes quadratic time. */
const MAX_PATH_LENGTH = 4096;

export const folderOf = (path: string): string => posix.dirname(path);

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const childPath = (folder: string, name: string): string => (folder === '.' ? name : `${folder}/${name}`);

/** Resolves `.` and `..` as text. The result starts with `..` if it leaves the workspace. */
export function joinPath(folder: string, relative: string): string {
  if (relative.length > MAX_PATH_LENGTH) return '..';
  const joined = posix.join(folder, relative);
  return joined.endsWith('/') ? joined.slice(0, -1) : joined;
}

export function isWithin(path: string, folder: string): boolean {
  return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}

/** A path that `isWithin` the folder, relative to it. */
export const pathBelow = (path: string, folder: string): string =>
  folder === '.' ? path : path.slice(folder.length + 1);

/** The path itself, then each folder above it, up to the top. */
export function upwardsFrom(path: string): string[] {
  const paths = [path];
  for (let above = folderOf(path); above !== paths.at(-1); above = folderOf(above)) paths.push(above);
  return paths;
}
