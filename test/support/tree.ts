import fs from 'node:fs';
import path from 'node:path';
import { git } from './github/repository.js';

export function writeTree(folder: string, files: Record<string, string | Buffer>): string {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** Commits all that the folder holds, and makes it a repository first if it is none. */
export function commitTree(folder: string): string {
  if (!fs.existsSync(path.join(folder, '.git')))
    git(folder, ['init', '--quiet', '--template=', '--initial-branch=main']);
  git(folder, ['add', '--all', '--force']);
  git(folder, ['-c', 'gc.auto=0', 'commit', '--quiet', '--message', 'Change']);
  return folder;
}
