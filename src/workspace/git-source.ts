import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { LIMITS, UsageError } from '../syntax/limits.js';
import { diskSource } from './disk-source.js';
import type { FileChange, FileSource } from './file-source.js';
import { askGit, commitOf, git, records, withoutFilters } from './git.js';
import { folderOf, nameOf } from './paths.js';
import { checkFileSize, isLikelyInput, Listings, treeSource } from './tree-source.js';

const FIRST_BATCH = 128;
const BATCH_BYTES = 64 * 2 ** 20;

/** The enclosing git checkout, else the folder itself. */
export function findWorkspaceRoot(cwd: string): string {
  for (let folder = resolve(cwd); ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
    if (dirname(folder) === folder) return resolve(cwd);
  }
}

/** Reads blobs in growing batches, so that a few files cost little and a whole tree costs few processes. */
class Blobs {
  private readonly sizes = new Map<string, number>();
  private readonly contents = new Map<string, Buffer>();
  private batchSize = FIRST_BATCH;

  constructor(
    private readonly root: string,
    private readonly ids: ReadonlyMap<string, string>,
    /** In tree order: the files worth reading before they are asked for. */
    private unread: readonly string[],
  ) {}

  read(path: string, mostBytes?: number): Buffer | undefined {
    const id = this.ids.get(path)!;
    if (!this.sizes.has(id)) this.load([id, ...this.takeNeighbours(path)]);
    checkFileSize(path, this.sizes.get(id) ?? 0, mostBytes);
    // No batch holds a file past the usual limit.
    return this.contents.get(id) ?? (this.sizes.get(id) ? git(this.root, ['cat-file', 'blob', id]) : undefined);
  }

  private takeNeighbours(path: string): string[] {
    const folder = folderOf(path);
    const first = this.unread.findIndex((other) => folder === '.' || other.startsWith(`${folder}/`));
    const start = Math.max(0, Math.min(first, this.unread.length - this.batchSize));
    const taken = this.unread.slice(start, start + this.batchSize);
    this.unread = this.unread.toSpliced(start, this.batchSize);
    this.batchSize *= 3;
    return taken.map((other) => this.ids.get(other)!).filter((id) => !this.sizes.has(id));
  }

  private load(ids: readonly string[]): void {
    const batch = (option: string, wanted: Iterable<string>): Buffer =>
      git(this.root, ['cat-file', option], { input: `${[...wanted].join('\n')}\n` });
    const wanted: string[] = [];
    let total = 0;
    for (const line of batch('--batch-check', new Set(ids)).toString().trimEnd().split('\n')) {
      const [id = '', , digits] = line.split(' ');
      const size = Number(digits ?? 0);
      const readable = digits !== undefined && size <= LIMITS.fileBytes;
      if (readable && total + size > BATCH_BYTES) continue;
      this.sizes.set(id, size);
      if (!readable) continue;
      total += size;
      wanted.push(id);
    }
    if (wanted.length === 0) return;
    const output = batch('--batch', wanted);
    let offset = 0;
    for (const id of wanted) {
      const start = output.indexOf('\n', offset) + 1;
      const end = start + this.sizes.get(id)!;
      this.contents.set(id, output.subarray(start, end));
      offset = end + 1;
    }
  }
}

/** The files of a commit, as stored. */
export function gitSource(root: string, commit: string): FileSource {
  const listings = new Listings();
  const ids = new Map<string, string>();
  const likely: string[] = [];
  for (const record of records(git(root, ['ls-tree', '-r', '-z', commitOf(root, commit)]))) {
    const tab = record.indexOf('\t');
    const [mode, type, id] = record.slice(0, tab).split(' ');
    if (type !== 'blob') continue;
    const path = record.slice(tab + 1);
    const isLink = mode === '120000';
    listings.add(path, isLink ? 'link' : 'file');
    ids.set(path, id!);
    if (isLink || isLikelyInput(path)) likely.push(path);
  }
  const blobs = new Blobs(root, ids, likely);
  return treeSource({
    entries: (folder) => listings.get(folder),
    linkTarget: (path) => blobs.read(path)?.toString(),
    content: (path, mostBytes) => blobs.read(path, mostBytes),
  });
}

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
    if (nameOf(from) !== nameOf(to) || !/\.(tf|tofu|tfvars)(\.json)?$/.test(to)) return false;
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
