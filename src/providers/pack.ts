/**
 * One provider's snapshot. The first line lists the chunks that follow it. A chunk is a Brotli stream of
 * `key<tab>JSON` lines, sorted by key, so that reading one resource type unpacks a few kilobytes.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';
import { entryFor } from '../common/collections.js';
import type { Mode, ResourceJson } from './document.js';

export type PackIndex = [firstKey: string, start: number, end: number][];

export const packKey = (mode: Mode, type: string): string => `${mode}.${type}`;

/** This file is two folders deep in the package, in the source as in the bundle. */
export const packFolder = (): string => fileURLToPath(new URL('../../schemas/providers', import.meta.url));

export class Pack {
  private readonly index: PackIndex;
  private readonly body: Buffer;
  private readonly chunks = new Map<number, Buffer>();

  constructor(bytes: Buffer) {
    const lineEnd = bytes.indexOf('\n');
    this.index = JSON.parse(bytes.toString('utf8', 0, lineEnd)) as PackIndex;
    this.body = bytes.subarray(lineEnd + 1);
  }

  read(mode: Mode, type: string): ResourceJson | undefined {
    const key = packKey(mode, type);
    const place = this.index.findLast(([firstKey]) => firstKey <= key);
    if (!place) return undefined;
    const chunk = entryFor(this.chunks, place[1], () => brotliDecompressSync(this.body.subarray(place[1], place[2])));
    const start = place[0] === key ? 0 : chunk.indexOf(`\n${key}\t`);
    if (start < 0) return undefined;
    const end = chunk.indexOf('\n', start + 1);
    return JSON.parse(
      chunk.toString('utf8', chunk.indexOf('\t', start) + 1, end < 0 ? undefined : end),
    ) as ResourceJson;
  }
}

const packs = new Map<string, Pack>();

export function openPack(name: string): Pack {
  return entryFor(packs, name, () => new Pack(readFileSync(join(packFolder(), name))));
}
