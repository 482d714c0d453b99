/** Between the paths that users type, and those of the workspace. */
import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from '../common/errors.js';

/** With forward slashes, and `.` for the folder itself. */
export function relativePath(folder: string, absolute: string): string {
  return path.relative(folder, absolute).replaceAll(path.sep, '/') || '.';
}

/** The path inside `root`, or undefined if it lies outside. Follows no symlink. */
export function pathInside(root: string, absolute: string): string | undefined {
  const relative = relativePath(root, absolute);
  return /^\.\.(\/|$)/.test(relative) || path.isAbsolute(relative) ? undefined : relative;
}

/** The path inside `root`, also where the user reached it through a symlink that stands outside. */
export function workspacePath(root: string, absolute: string): string | undefined {
  return pathInside(root, absolute) ?? pathInside(root, realpathSync(absolute));
}

function existingPath(cwd: string, typed: string, what: string): { absolute: string; isFolder: boolean } {
  const absolute = path.resolve(cwd, typed);
  try {
    return { absolute, isFolder: statSync(absolute).isDirectory() };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const problem = code === 'ENOENT' || code === 'ENOTDIR' ? 'does not exist' : `can't be read (${code})`;
    throw new UsageError(`The ${what} \`${typed}\` ${problem}.`);
  }
}

export function existingFile(cwd: string, typed: string, what: string): string {
  const { absolute, isFolder } = existingPath(cwd, typed, what);
  if (isFolder) throw new UsageError(`The ${what} \`${typed}\` is a folder.`);
  return absolute;
}

/** A file stands for the folder that holds it. */
export function existingFolder(cwd: string, typed: string, what: string): string {
  const { absolute, isFolder } = existingPath(cwd, typed, what);
  return isFolder ? absolute : path.dirname(absolute);
}
