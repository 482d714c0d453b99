import { LIMITS } from '../../common/limits.js';
import { folderOf } from '../paths.js';
import type { FileSource } from './file-source.js';
import { commitOf, git, records } from './git.js';
import { isLikelyInput, Listings } from './listings.js';
import { checkFileSize, treeSource } from './tree-source.js';

const FIRST_BATCH = 128;
const BATCH_BYTES = 64 * 2 ** 20;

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
    // The mode has six digits, and a tab ends the id.
    if (!record.startsWith(' blob ', 6)) continue;
    const tab = record.indexOf('\t');
    const path = record.slice(tab + 1);
    const isLink = record.startsWith('120000');
    listings.add(path, isLink ? 'link' : 'file');
    ids.set(path, record.slice('100644 blob '.length, tab));
    if (isLink || isLikelyInput(path)) likely.push(path);
  }
  const blobs = new Blobs(root, ids, likely);
  return treeSource({
    entries: (folder) => listings.get(folder),
    linkTarget: (path) => blobs.read(path)?.toString(),
    content: (path, mostBytes) => blobs.read(path, mostBytes),
  });
}
