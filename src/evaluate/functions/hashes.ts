/** Hashes, and the other cryptographic functions. */

import { nodeCrypto, uuid } from '../../common/libraries.js';
import { makeUnknown } from '../../values/make.js';
import { STRING } from '../../values/types.js';
import { A_NUMBER, A_STRING, type Declarations, ofStrings, refuse, unseenString } from './declaration.js';

/** Each is also a function of a file, with `file` before its name. */
export const DIGESTS: Readonly<Record<string, (data: Buffer | string) => string>> = {
  md5: digest('md5', 'hex'),
  sha1: digest('sha1', 'hex'),
  sha256: digest('sha256', 'hex'),
  sha512: digest('sha512', 'hex'),
  base64sha256: digest('sha256', 'base64'),
  base64sha512: digest('sha512', 'base64'),
};

function digest(algorithm: string, encoding: 'hex' | 'base64'): (data: Buffer | string) => string {
  return (data) => nodeCrypto().createHash(algorithm).update(data).digest(encoding);
}

const NAMESPACE_DIGITS = new Map(Object.entries({ dns: 0, url: 1, oid: 2, x500: 4 }));

function uuidv5(namespace: string, name: string): string {
  const digit = NAMESPACE_DIGITS.get(namespace);
  const id = digit === undefined ? namespace : `6ba7b81${digit}-9dad-11d1-80b4-00c04fd430c8`;
  const hex = id.replace(/^urn:uuid:|^\{|\}$|-/gi, '');
  if (!/^[\da-f]{32}$/i.test(hex)) refuse('the namespace is neither a known one nor a UUID', 0);
  return uuid().v5(Buffer.from(name), Buffer.from(hex, 'hex'));
}

const HASH_COST = [20, 1 / 2] as const;

const UNKNOWN_STRING = { returns: STRING, run: () => makeUnknown(STRING) };

export const HASH_FUNCTIONS: Declarations = {
  ...Object.fromEntries(Object.entries(DIGESTS).map(([name, hash]) => [name, ofStrings(hash, HASH_COST)])),
  rsadecrypt: unseenString([A_STRING, A_STRING]),
  bcrypt: { parameters: [A_STRING], rest: A_NUMBER, ...UNKNOWN_STRING },
  uuid: { parameters: [], ...UNKNOWN_STRING },
  uuidv5: ofStrings(uuidv5, HASH_COST),
};
