/**
 * One provider's snapshot. The first line lists the chunks that follow it. A chunk is a Brotli stream of
 * `key<tab>JSON` lines, sorted by key, so that reading one resource type unpacks a few kilobytes.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';
import type { Mode, ResourceJson } from './document.js';

export type PackIndex = [firstKey: string, start: number, end: number][];

export const packKey = (mode: Mode, type: string): string => `${mode}.${type}`;

/** This file is two folders deep in the package, in the source as in the bundle. */
export const packFolder = (): string => fileURLToPath(new URL('../../schemas/providers', import.meta.url));

export class Pack {
  private readonly index: PackIndex;
  private readonly body: Buffer;
  private readonly chunks = new Map<number, ReadonlyMap<string, string>>();

  constructor(bytes: Buffer) {
    const lineEnd = bytes.indexOf('\n');
    this.index = JSON.parse(bytes.toString('utf8', 0, lineEnd)) as PackIndex;
    this.body = bytes.subarray(lineEnd + 1);
  }

  read(mode: Mode, type: string): ResourceJson | undefined {
    const key = packKey(mode, type);
    const place = this.index.findLast(([firstKey]) => firstKey <= key);
    const text = place && this.chunk(place[1], place[2]).get(key);
    return text === undefined ? undefined : (JSON.parse(text) as ResourceJson);
  }

  private chunk(start: number, end: number): ReadonlyMap<string, string> {
    let chunk = this.chunks.get(start);
    if (!chunk) {
      const lines = brotliDecompressSync(this.body.subarray(start, end)).toString().split('\n');
      chunk = new Map(lines.map((line) => line.split('\t') as [string, string]));
      this.chunks.set(start, chunk);
    }
    return chunk;
  }
}

const packs = new Map<string, Pack>();

export function openPack(name: string): Pack {
  let pack = packs.get(name);
  if (!pack) packs.set(name, (pack = new Pack(readFileSync(join(packFolder(), name)))));
  return pack;
}
