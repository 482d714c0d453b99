/** What a change touches, as git tells it. */

import { UsageError } from '../../common/errors.js';
import { isVarFile } from '../conventions.js';
import { hasConfigExtension } from '../loading/module-files.js';
import { nameOf } from '../paths.js';
import { diskSource } from './disk-source.js';
import type { FileChange, FileSource } from './file-source.js';
import { gitSource } from './git-source.js';
import { askGit, commitOf, git, records, withoutFilters } from './git.js';

/** The commit where the checkout's history left that of `ref`. */
export function mergeBase(root: string, ref: string): string {
  const id = askGit(root, ['merge-base', commitOf(root, ref), 'HEAD']);
  if (!id) {
    throw new UsageError(
      `\`${ref}\` and HEAD share no history in this checkout. If it is shallow, run \`git fetch --unshallow\`.`,
    );
  }
  return id.toString().trim();
}

function readChanges(fields: readonly string[]): FileChange[] {
  const changes: FileChange[] = [];
  for (let at = 0; at < fields.length;) {
    const letter = fields[at++]![0];
    const path = fields[at++]!;
    if (letter === 'R') changes.push({ path: fields[at++]!, status: 'renamed', previousPath: path });
    else changes.push({ path, status: letter === 'A' ? 'added' : letter === 'D' ? 'removed' : 'modified' });
  }
  return changes;
}

/** Git pairs only tracked files, so a file that was moved and not yet added is paired here, by name and content. */
function withUntracked(root: string, base: string, tracked: readonly FileChange[]): FileChange[] {
  const changes = new Map(tracked.map((change) => [change.path, change]));
  const removed = new Set(tracked.filter(({ status }) => status === 'removed').map(({ path }) => path));
  let trees: readonly [FileSource, FileSource] | undefined;
  const isMove = (from: string, to: string): boolean => {
    if (nameOf(from) !== nameOf(to) || !(hasConfigExtension(to) || isVarFile(to))) return false;
    const [before, after] = (trees ??= [gitSource(root, base), diskSource(root)]);
    const content = after.read(to);
    return content !== undefined && before.read(from)?.equals(content) === true;
  };
  for (const path of records(git(root, ['ls-files', '-z', '--others', '--exclude-standard']))) {
    if (removed.delete(path)) {
      changes.set(path, { path, status: 'modified' });
      continue;
    }
    const previousPath = [...removed].find((from) => isMove(from, path));
    if (previousPath === undefined) {
      changes.set(path, { path, status: 'added' });
      continue;
    }
    removed.delete(previousPath);
    changes.delete(previousPath);
    changes.set(path, { path, status: 'renamed', previousPath });
  }
  return [...changes.values()];
}

/** What differs between two commits or, with no `head`, between a commit and the working tree. */
export function gitChanges(root: string, base: string, head?: string): FileChange[] {
  const from = commitOf(root, base);
  const diff = 'diff -z --name-status --find-renames --relative --no-ext-diff --no-textconv --ignore-submodules=dirty';
  if (head !== undefined)
    return readChanges(records(git(root, [...diff.split(' '), from, commitOf(root, head), '--'])));
  const output = git(root, [...diff.split(' '), from, '--'], { settings: withoutFilters(root) });
  return withUntracked(root, from, readChanges(records(output)));
}
