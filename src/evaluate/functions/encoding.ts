/** Base64, URL and CSV encodings, and hashes. */
import { isUtf8 } from 'node:buffer';
import { LimitError } from '../../common/errors.js';
import { csv, nodeCrypto, zlib } from '../../common/libraries.js';
import { LIMITS } from '../../common/limits.js';
import { DOCUMENT_CACHE_CHARACTERS, textCache } from '../../common/text-cache.js';
import { checkStringLength, makeList, makeObject, makeOpaque, makeString, makeUnknown } from '../../values/make.js';
import { ANY, objectOf, STRING } from '../../values/types.js';
import type { Value } from '../../values/value.js';
import { countOf } from './characters.js';
import type { CallContext } from './context.js';
import { A_NUMBER, A_STRING, type Declaration, type Declarations, ofStrings, refuse, textOf } from './declaration.js';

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

export function toBase64(bytes: Buffer): string {
  checkStringLength((bytes.length * 4) / 3);
  return bytes.toString('base64');
}

function fromBase64(text: string): Buffer {
  const joined = text.replace(/[\r\n]/g, '');
  const valid = joined.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(joined.replace(/==?$/, ''));
  return valid ? Buffer.from(joined, 'base64') : refuse('the text is not valid base64', 0);
}

export function fromUtf8(bytes: Buffer): string {
  return isUtf8(bytes) ? bytes.toString() : refuse('the bytes are not valid UTF-8', 0);
}

/** Encodings beyond these few give an opaque string. */
function textCodec(convert: (text: string, encoding: 'utf8' | 'utf16le', bigEndian: boolean) => string): Declaration {
  return {
    parameters: [A_STRING, A_STRING],
    returns: STRING,
    run([text, name]) {
      const encoding = /^utf-(8|16le|16be)$/.exec(textOf(name).toLowerCase())?.[1];
      if (!encoding) return makeOpaque(STRING);
      return makeString(convert(textOf(text), encoding === '8' ? 'utf8' : 'utf16le', encoding === '16be'));
    },
  };
}

function decodeText(base64: string, encoding: 'utf8' | 'utf16le', bigEndian: boolean): string {
  const bytes = fromBase64(base64);
  const whole = encoding === 'utf8' || bytes.length % 2 === 0;
  const text = whole ? (bigEndian ? bytes.swap16() : bytes).toString(encoding) : undefined;
  return text === undefined || /[\ufffd\p{Cs}]/u.test(text) ? refuse('the bytes are not in that encoding', 0) : text;
}

function gunzip(text: string): string {
  const bytes = fromBase64(text);
  try {
    return zlib().gunzipSync(bytes, { maxOutputLength: LIMITS.stringLength }).toString();
  } catch (error) {
    if (error instanceof RangeError) throw new LimitError(`a string grows past ${LIMITS.stringLength} characters`);
    return refuse('the bytes are not in gzip format', 0);
  }
}

function urlencode(text: string): string {
  return encodeURIComponent(Buffer.from(text).toString()).replace(/[!'()*]|%20/g, (found) =>
    found === '%20' ? '+' : `%${found.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

function urldecode(text: string): string {
  if (/%(?![\da-f]{2})/i.test(text)) refuse('a percent sign starts no escape', 0);
  return text.replaceAll('+', ' ').replace(/%[%\da-f]+/gi, (run) =>
    Buffer.from(
      run.replace(/%(..)/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16))),
      'latin1',
    ).toString(),
  );
}

const NAMESPACE_DIGITS = new Map(Object.entries({ dns: 0, url: 1, oid: 2, x500: 4 }));

function uuidv5(namespace: string, name: string): string {
  const digit = NAMESPACE_DIGITS.get(namespace);
  const id = digit === undefined ? namespace : `6ba7b81${digit}-9dad-11d1-80b4-00c04fd430c8`;
  const hex = id.replace(/^urn:uuid:|^\{|\}$|-/gi, '');
  if (!/^[\da-f]{32}$/i.test(hex)) refuse('the namespace is neither a known one nor a UUID', 0);
  const bytes = nodeCrypto().createHash('sha1').update(hex, 'hex').update(name).digest();
  bytes[6] = (bytes[6]! & 0x0f) | 0x50;
  bytes[8] = (bytes[8]! & 0x3f) | 0x80;
  return bytes.toString('hex', 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

const tables = textCache<Value>(DOCUMENT_CACHE_CHARACTERS);

function decodeTable(text: string, context: CallContext): Value {
  context.spend(300 + text.length + countOf(text, /[\n,]/g) * 25);
  let records: string[][];
  try {
    records = csv().parse(text.replaceAll('\r\n', '\n'), { skip_empty_lines: true, record_delimiter: '\n' });
  } catch {
    return refuse('the text is not valid CSV', 0);
  }
  const names = records[0] ?? refuse('the header line is missing', 0);
  const type = objectOf(new Map(names.map((name) => [name, STRING])));
  if (type.attributes.size < names.length) refuse('two columns have one name', 0);
  const row = (fields: string[]): Value =>
    makeObject(new Map(names.map((name, column) => [name, makeString(fields[column]!)])), type);
  return makeList(records.slice(1).map(row), type);
}

const HASH_COST = [20, 1 / 2] as const;
const UNSEEN_STRING = { returns: STRING, run: () => makeOpaque(STRING) };
const UNKNOWN_STRING = { returns: STRING, run: () => makeUnknown(STRING) };

export const ENCODING_FUNCTIONS: Declarations = {
  ...Object.fromEntries(Object.entries(DIGESTS).map(([name, hash]) => [name, ofStrings(hash, HASH_COST)])),
  base64encode: ofStrings((text) => toBase64(Buffer.from(text))),
  base64decode: ofStrings((text) => fromUtf8(fromBase64(text))),
  base64gzip: { parameters: [A_STRING], ...UNSEEN_STRING },
  base64gunzip: ofStrings(gunzip, [100, 1]),
  textencodebase64: textCodec((text, encoding, bigEndian) => {
    const bytes = Buffer.from(text, encoding);
    return toBase64(bigEndian ? bytes.swap16() : bytes);
  }),
  textdecodebase64: textCodec(decodeText),
  urlencode: ofStrings(urlencode, [0, 30]),
  urldecode: ofStrings(urldecode, [0, 30]),
  csvdecode: {
    parameters: [A_STRING],
    returns: ANY,
    run: ([text], context) => tables(textOf(text), () => decodeTable(textOf(text), context)),
  },
  rsadecrypt: { parameters: [A_STRING, A_STRING], ...UNSEEN_STRING },
  bcrypt: { parameters: [A_STRING], rest: A_NUMBER, ...UNKNOWN_STRING },
  uuid: { parameters: [], ...UNKNOWN_STRING },
  uuidv5: ofStrings(uuidv5, HASH_COST),
};
