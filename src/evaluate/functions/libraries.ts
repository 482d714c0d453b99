/** Libraries that most runs never need, each loaded on first use. The build bundles every one named here apart. */
import { createRequire } from 'node:module';

const load = createRequire(import.meta.url);

function once<Library>(get: () => Library): () => Library {
  let library: Library | undefined;
  return () => (library ??= get());
}

export const crypto = once<typeof import('node:crypto')>(() => load('node:crypto'));
export const zlib = once<typeof import('node:zlib')>(() => load('node:zlib'));
export const csv = once<typeof import('csv-parse/sync')>(() => load('csv-parse/sync'));
export const ipaddr = once<typeof import('ipaddr.js')>(() => load('ipaddr.js'));
export const re2 = once<typeof import('re2js')>(() => load('re2js'));
export const yaml = once<typeof import('yaml')>(() => load('yaml'));
