/** `yamlencode`. It is written here since no library lays text out as Terraform does, and hashes depend on that. */
import { checkStringLength, makeOpaque, makeString } from '../../values/make.js';
import { formatNum } from '../../values/number.js';
import { STRING } from '../../values/types.js';
import { isMapping, isSequence, sortedKeys, type Value } from '../../values/value.js';
import { ANYTHING, type Declaration } from './declaration.js';

const LINE_WIDTH = 80;
const LONGEST_PLAIN_KEY = 128;
const UNPRINTABLE = /[^\n -~\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const ESCAPED = new RegExp(`["\\\\\\n]|${UNPRINTABLE.source}`, 'gu');
const SHORT_ESCAPES = new Map(
  Array.from('\0\x07\b\t\n\v\f\r\x1b"\\\x85\u2028\u2029', (from, at) => [from, '0abtnvfre"\\NLP'[at]!]),
);

function escape(character: string): string {
  const code = character.codePointAt(0)!;
  const [letter, width] = code <= 0xff ? ['x', 2] : code <= 0xffff ? ['u', 4] : ['U', 8];
  return `\\${SHORT_ESCAPES.get(character) ?? letter + code.toString(16).toUpperCase().padStart(width, '0')}`;
}

const quoted = (text: string): string => `"${text.replace(ESCAPED, escape)}"`;

/** Breaks at the first space past the line's width, except one at either end of the text. */
function folded(text: string, column: number, indent: number): string {
  let result = '';
  let lineStart = -column;
  const words = quoted(text).split(/(?<! )(?<!^") (?!"$)/);
  for (const [index, word] of words.entries()) {
    if (index > 0 && result.length - lineStart > LINE_WIDTH) {
      lineStart = result.length + 1;
      result += `\n${' '.repeat(indent)}${word.startsWith(' ') ? '\\' : ''}`;
    } else if (index > 0) result += ' ';
    checkStringLength((result += word).length);
  }
  return `${result}\n`;
}

function literal(text: string, indent: number): string {
  const chomping = !text.endsWith('\n') ? '-' : text === '\n' || text.endsWith('\n\n') ? '+' : '';
  const lines = text.replace(/\n$/, '').split('\n');
  checkStringLength(text.length + lines.length * indent);
  const body = lines.map((line) => `${line && ' '.repeat(indent)}${line}\n`).join('');
  return `|${/^[ \n]/.test(text) ? 2 : ''}${chomping}\n${body}`;
}

const isBlock = (value: Value): boolean => (isSequence(value) || isMapping(value)) && value.size > 1;

/** The value from `column` on, with its last line ended. Its later lines start at `indent`. */
function encode(value: Value, column: number, indent: number): string {
  if (value.kind === 'string') {
    const asLiteral = value.data.includes('\n') && !UNPRINTABLE.test(value.data) && !/ (\n|$)/.test(value.data);
    return asLiteral ? literal(value.data, indent || 2) : folded(value.data, column, indent || 2);
  }
  if (!isSequence(value) && !isMapping(value)) {
    return `${value.kind === 'number' ? formatNum(value.data) : String(value.data ?? null)}\n`;
  }
  if (!isBlock(value)) return isSequence(value) ? '[]\n' : '{}\n';
  let text = '';
  const add = (line: string): void => checkStringLength((text += (text && ' '.repeat(indent)) + line).length);
  if (isSequence(value)) for (const item of value.data) add(`- ${encode(item, indent + 2, indent + 2)}`);
  else {
    for (const key of sortedKeys(value)) {
      const entry = value.data.get(key)!;
      const head = `${quoted(key)}:`;
      const inner = isSequence(entry) ? indent : indent + 2;
      const gap = isBlock(entry) ? `\n${' '.repeat(inner)}` : ' ';
      add(head + gap + encode(entry, indent + head.length + 1, inner));
    }
  }
  return text;
}

/** Terraform gives a long or multi-line key a layout of its own. */
function hasUnusualKey(value: Value): boolean {
  if (isSequence(value)) return value.data.some(hasUnusualKey);
  if (!isMapping(value)) return false;
  return [...value.data].some(
    ([key, entry]) => Buffer.byteLength(key) > LONGEST_PLAIN_KEY || /[\n\r]/.test(key) || hasUnusualKey(entry),
  );
}

export const yamlencode: Declaration = {
  parameters: [{ ...ANYTHING, whole: true, unknown: undefined, opaque: undefined }],
  returns: STRING,
  nullable: true,
  cost: [0, 25],
  run([source]) {
    const value = source!;

    if (hasUnusualKey(value)) return makeOpaque(STRING);
    const plain = value.kind === 'number' || value.kind === 'bool' || value.kind === 'null';
    return makeString(encode(value, 0, 0) + (plain ? '...\n' : ''));
  },
};
