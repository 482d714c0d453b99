/** A `.tar.gz` as a file source in memory. Nothing is written to disk, so no entry can land outside. */
import { Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Parser, type ReadEntry } from 'tar';
import { LIMITS } from '../../common/limits.js';
import { joinPath } from '../../workspace/paths.js';
import type { FileSource } from '../../workspace/sources/file-source.js';
import { isLikelyInput, Listings } from '../../workspace/sources/listings.js';
import { treeSource } from '../../workspace/sources/tree-source.js';
import { DownloadError } from './http.js';

const MAX_UNPACKED_BYTES = 256 * 2 ** 20;
const MAX_ENTRIES = 50_000;
const MAX_PATH_LENGTH = 1024;

/** `keep` is told the size of each file before it is held, and throws to refuse it. */
export async function unpack(archive: Buffer, keep: (bytes: number) => void): Promise<FileSource> {
  const listings = new Listings();
  const contents = new Map<string, Buffer[]>();
  const links = new Map<string, string>();
  let entries = 0;
  let kept = 0;

  const parser = new Parser({ strict: true });
  let failure: unknown;
  let hasEnded = false;
  parser.on('eof', () => (hasEnded = true));
  parser.on('error', (error) => (failure ??= error));
  parser.on('entry', (entry: ReadEntry) => {
    entries++;
    const path = joinPath('.', entry.path);
    const isInside =
      !/^(\/|\.\.?(\/|$))/.test(entry.path.startsWith('/') ? '/' : path) && path.length <= MAX_PATH_LENGTH;
    if (isInside && entry.type === 'SymbolicLink') {
      listings.add(path, 'link');
      links.set(path, entry.linkpath ?? '');
    } else if (isInside && entry.type === 'File') {
      listings.add(path, 'file');
      // The rest is listed, and reads as a file that we can't see.
      if (isLikelyInput(path) && entry.size <= LIMITS.fileBytes) {
        const chunks: Buffer[] = [];
        contents.set(path, chunks);
        kept += entry.size;
        entry.on('data', (chunk: Buffer) => chunks.push(Buffer.from(chunk)));
      }
    }
    entry.resume();
  });

  let unpacked = 0;
  try {
    const stream = Readable.from([archive]).pipe(createGunzip({ chunkSize: 2 ** 18 }));
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      // The parser would unpack a second layer of compression by itself, out of sight of our limit.
      if (unpacked === 0 && chunk.toString('latin1', 257, 262) !== 'ustar') throw new Error('no tar header');
      if (unpacked === 0 && (chunk[0] === 0x1f || chunk[1] === 0xb5)) throw new Error('compressed twice');
      if ((unpacked += chunk.length) > MAX_UNPACKED_BYTES) {
        throw new DownloadError(`it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / 2 ** 20} MiB`);
      }
      parser.write(chunk);
      if (entries > MAX_ENTRIES) throw new DownloadError(`it holds more than the limit of ${MAX_ENTRIES} files`);
      keep(kept);
      kept = 0;
      // The parser would hoard whatever follows the archive's end.
      if (hasEnded) break;
    }
    parser.end();
    if (failure) throw failure;
  } catch (error) {
    throw error instanceof DownloadError ? error : new DownloadError('it is not a readable .tar.gz archive');
  }

  const files = new Map([...contents].map(([path, chunks]) => [path, Buffer.concat(chunks)]));
  contents.clear();
  return treeSource({
    entries: (folder) => listings.get(folder),
    linkTarget: (path) => links.get(path),
    content: (path) => files.get(path),
  });
}
