/** Base64, URL and text encodings. */
import { isUtf8 } from 'node:buffer';
import { gunzipSync } from 'node:zlib';
import { LimitError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { checkStringLength, makeOpaque, makeString } from '../../values/make.js';
import { STRING } from '../../values/types.js';
import {
  A_STRING,
  type Declaration,
  type Declarations,
  ofStrings,
  refuse,
  textOf,
  unseenString,
} from './declaration.js';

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
    return gunzipSync(bytes, { maxOutputLength: LIMITS.stringLength }).toString();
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

export const ENCODING_FUNCTIONS: Declarations = {
  base64encode: ofStrings((text) => toBase64(Buffer.from(text))),
  base64decode: ofStrings((text) => fromUtf8(fromBase64(text))),
  base64gzip: unseenString([A_STRING]),
  base64gunzip: ofStrings(gunzip, [100, 1]),
  textencodebase64: textCodec((text, encoding, bigEndian) => {
    const bytes = Buffer.from(text, encoding);
    return toBase64(bigEndian ? bytes.swap16() : bytes);
  }),
  textdecodebase64: textCodec(decodeText),
  urlencode: ofStrings(urlencode, [0, 30]),
  urldecode: ofStrings(urldecode, [0, 30]),
};
