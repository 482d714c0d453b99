/** Libraries that most runs never need, each loaded on first use. The build bundles every package named here apart. */
import { createRequire } from 'node:module';

const load = createRequire(import.meta.url);

function once<Library>(get: () => Library): () => Library {
  let library: Library | undefined;
  return () => (library ??= get());
}

export const nodeCrypto = once<typeof import('node:crypto')>(() => load('node:crypto'));
export const csv = once<typeof import('csv-parse/sync')>(() => load('csv-parse/sync'));
export const diffLibrary = once<typeof import('diff')>(() => load('diff'));
export const ipaddr = once<typeof import('ipaddr.js')>(() => load('ipaddr.js'));
export const re2 = once<typeof import('re2js')>(() => load('re2js'));
export const uuid = once<typeof import('uuid')>(() => load('uuid'));
export const yaml = once<typeof import('yaml')>(() => load('yaml'));

/** With as many digits as Terraform's 512 bits hold. */
export const decimals = once(() => {
  const { Decimal } = load('decimal.js') as typeof import('decimal.js');
  return Decimal.clone({ precision: 154, modulo: Decimal.ROUND_DOWN });
});

export const hcl2json = (): typeof import('@cdktf/hcl2json') => load('@cdktf/hcl2json');

/** A crash leaves it unusable, so the next caller gets a new copy. */
export function discardHcl2json(): void {
  for (const file of Object.keys(load.cache))
    if (/[\\/]hcl2json[\\/]/.test(file)) Reflect.deleteProperty(load.cache, file);
}
