/** Downloads that can never change, kept between runs. A cache that can't be read or written is only slower. */
import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

async function store(folder: string, path: string, bytes: Buffer): Promise<void> {
  // Private modules are kept here too.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFileAtomic(path, bytes, { mode: 0o600, fsync: false });
}

/** Only bytes that `read` accepts are kept, and kept bytes that it rejects are downloaded again. */
export async function throughCache<Result>(
  folder: string | undefined,
  key: string,
  download: () => Promise<Buffer>,
  read: (bytes: Buffer) => Promise<Result>,
): Promise<Result> {
  if (folder === undefined) return read(await download());
  const path = join(folder, createHash('sha256').update(key).digest('hex'));
  try {
    return await read(await readFile(path));
  } catch {
    const bytes = await download();
    const result = await read(bytes);
    await store(folder, path, bytes).catch(() => undefined);
    return result;
  }
}
