import { DOCUMENT_CACHE_CHARACTERS, textCache } from '../../common/text-cache.js';
import { normalized, unicodeEscape } from '../../common/text.js';
import {
  checkNesting,
  checkStringLength,
  holdsOpaque,
  holdsUnknown,
  makeBool,
  makeNull,
  makeNumber,
  makeObject,
  makeOpaque,
  makeString,
  makeTuple,
  makeUnknown,
  typeOf,
} from '../../values/make.js';
import { formatNum, parseNum, toNum } from '../../values/number.js';
import { isNeverNull } from '../../values/refinement.js';
import { ANY, BOOL, NUMBER, STRING, type Type } from '../../values/types.js';
import { isMapping, isSequence, sortedKeys, type Value } from '../../values/value.js';
import { countOf } from './characters.js';
import type { CallContext } from './context.js';
import { A_STRING, ANYTHING, type Declarations, refuse, textOf, unknownOf } from './declaration.js';

/** `JSON.parse` rounds long numbers, so each is first wrapped as text under this key, which no valid text can hold. */
const EXACT_NUMBER = '\ud800';
const MAY_ROUND = /[\d.]{16}|\d[eE][+-]?\d{3}/;

function fromJson(data: unknown, depth: number): Value {
  if (typeof data === 'string') return makeString(data);
  if (typeof data === 'number') return makeNumber(toNum(data));
  if (typeof data === 'boolean') return makeBool(data);
  if (data === null || data === undefined) return makeNull();
  checkNesting(depth);
  if (Array.isArray(data)) return makeTuple(data.map((item) => fromJson(item, depth + 1)));
  const fields = data as Record<string, unknown>;
  const entries = new Map<string, Value>();
  for (const key of Object.keys(fields)) entries.set(normalized(key), fromJson(fields[key], depth + 1));
  const exact = entries.get(EXACT_NUMBER);
  const number = exact?.kind === 'string' ? parseNum(exact.data) : undefined;
  return number === undefined ? makeObject(entries) : makeNumber(number);
}

function wrapLongNumbers(json: string): string {
  let quoted = false;
  return json.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
    if (token === '"') quoted = !quoted;
    return quoted || !MAY_ROUND.test(token) ? token : `{"${EXACT_NUMBER}":"${token}"}`;
  });
}

const decoded = textCache<Value | null>(DOCUMENT_CACHE_CHARACTERS);

function decode(text: string, context: CallContext): Value | null {
  context.spend((text.length >> 2) + countOf(text, /[,[{.]/g) * 10);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return null;
  }
  return fromJson(MAY_ROUND.test(text) ? JSON.parse(wrapLongNumbers(text)) : data, 0);
}

/** The first character of an unknown document may already tell its type. */
function decodedType([document]: readonly Value[]): Type {
  const first = document!.kind === 'unknown' ? document!.data?.prefix?.trim()[0] : undefined;
  if (!first || '{[n'.includes(first)) return ANY;
  if (first === '"') return STRING;
  if ('tf'.includes(first)) return BOOL;
  return /[-.\d]/.test(first) ? NUMBER : refuse('the text does not start as JSON does', 0);
}

const NEEDS_ESCAPE = /[^ !#-%'-;=?-[\]-~]/;

/** Terraform also escapes what would be unsafe inside HTML. */
const HTML_ESCAPES = Array.from('<>&\u2028\u2029', (character) => {
  return [character, unicodeEscape(character)] as const;
});

export function quoteJson(text: string): string {
  if (!NEEDS_ESCAPE.test(text)) return `"${text}"`;
  return HTML_ESCAPES.reduce((json, [character, escape]) => json.replaceAll(character, escape), JSON.stringify(text));
}

/** The value must be wholly known. */
export function encodeJson(value: Value): string {
  if (value.kind === 'string') return quoteJson(value.data);
  if (value.kind === 'number') {
    return typeof value.data === 'number' || value.data.isFinite()
      ? formatNum(value.data)
      : refuse('JSON has no infinity');
  }
  let text = '';
  if (isSequence(value)) {
    for (const item of value.data) checkStringLength((text += `${text && ','}${encodeJson(item)}`).length);
    return `[${text}]`;
  }
  if (!isMapping(value)) return String(value.data ?? null);
  for (const key of sortedKeys(value)) {
    checkStringLength((text += `${text && ','}${quoteJson(key)}:${encodeJson(value.data.get(key)!)}`).length);
  }
  return `{${text}}`;
}

const OPENERS: Partial<Record<string, string>> = {
  string: '"',
  object: '{',
  map: '{',
  tuple: '[',
  list: '[',
  set: '[',
};

function jsonencode([source]: readonly Value[], context: CallContext): Value {
  const value = source!;
  if (holdsUnknown(value)) {
    const prefix = isNeverNull(value) ? OPENERS[value.kind === 'unknown' ? typeOf(value).kind : value.kind] : undefined;
    return prefix ? unknownOf(STRING, { prefix }, context) : makeUnknown(STRING);
  }
  if (holdsOpaque(value)) return makeOpaque(STRING);
  const json = makeString(encodeJson(value));
  // What it has grown by is mostly escapes, which are slow.
  context.spend((value.size >> 1) + Math.max(0, json.size - value.size) * 16);
  return json;
}

export const JSON_FUNCTIONS: Declarations = {
  jsonencode: { parameters: [ANYTHING], returns: STRING, refines: true, run: jsonencode },
  jsondecode: {
    parameters: [A_STRING],
    returns: decodedType,
    nullable: true,
    cheap: true,
    run: ([text], context) =>
      decoded(textOf(text), () => decode(textOf(text), context)) ?? refuse('the text is not valid JSON', 0),
  },
};
