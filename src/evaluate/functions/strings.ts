import { checkStringLength, checkValueSize, makeBool, makeOpaque, makeString, makeUnknown } from '../../values/make.js';
import { isPartlyOpaque } from '../../values/refinement.js';
import { BOOL, STRING } from '../../values/types.js';
import type { Value } from '../../values/value.js';
import { charactersOf, countCharacters, sliceCharacters } from './characters.js';
import type { CallContext } from './context.js';
import {
  A_NUMBER,
  A_STRING,
  integerAt,
  itemsOf,
  makeStrings,
  ofStrings,
  refuse,
  STRINGS,
  textOf,
  type Declaration,
  type Declarations,
} from './declaration.js';
import { replaceMatches } from './patterns.js';

const BY_CODE_POINT = [0, 3] as const;
const SPACES = '\t\n\v\f\r \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000';
const isSpace = (point: string): boolean => SPACES.includes(point) || (point >= '\u2000' && point <= '\u200a');

/** Terraform changes each code point into one code point, so `ß` stays as it is. */
function changeCase(change: (text: string) => string): (text: string) => string {
  const changeOne = (point: string): string => {
    const changed = change(point);
    return changed.length === point.length ? changed : point === 'İ' ? 'i' : point;
  };
  return (text) => {
    const changed = change(text);
    return changed.length === text.length && !text.includes('Σ') ? changed : text.replace(/./gsu, changeOne);
  };
}

const upper = changeCase((text) => text.toUpperCase());

/** A few letters that stand for two have a form with only the first in upper case. */
const TITLE_FORMS = new Map(Array.from('ǅǈǋǲ', (form) => [upper(form), form]));
const titleCase = (letter: string): string => TITLE_FORMS.get(upper(letter)) ?? upper(letter);

/** A word starts after a space, or after any ASCII character that is no letter, digit or underscore. */
const title = (text: string): string => text.replace(/(?<=^|[^\w\x80-\u{10ffff}]|\p{White_Space})\p{L}/gu, titleCase);

function trimEnd(text: string, cuts: (point: string) => boolean): string {
  let end = text.length;
  while (end > 0) {
    const width = end > 1 && text.codePointAt(end - 2)! > 0xffff ? 2 : 1;
    if (!cuts(text.slice(end - width, end))) break;
    end -= width;
  }
  return text.slice(0, end);
}

function trim(text: string, cuts: (point: string) => boolean): string {
  let start = 0;
  for (const point of text) {
    if (!cuts(point)) break;
    start += point.length;
  }
  return trimEnd(text.slice(start), cuts);
}

function occurrences(text: string, part: string): number {
  if (part === '') return text.length + 1;
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) count++;
  return count;
}

function replaceAll(text: string, part: string, replacement: string, context: CallContext): string {
  const count = occurrences(text, part);
  if (count === 0) return text;
  checkStringLength(text.length + count * (replacement.length - part.length));
  context.spend(count >> 2);
  return (part === '' ? ['', ...text, ''] : text.split(part)).join(replacement);
}

function replace(args: readonly Value[], context: CallContext): Value {
  const [text, part, replacement] = args.map(textOf) as [string, string, string];
  const isPattern = part.length > 1 && part.startsWith('/') && part.endsWith('/');
  return makeString(
    isPattern
      ? replaceMatches(text, part.slice(1, -1), replacement, context)
      : replaceAll(text, part, replacement, context),
  );
}

function substr(args: readonly Value[], context: CallContext): Value {
  const text = textOf(args[0]);
  const [offset, length] = [integerAt(args, 1), integerAt(args, 2)];
  const start = offset < 0 ? Math.max(0, offset + countCharacters(text, context)) : offset;
  // From a negative offset, Terraform reads a length of 0 as "all the rest".
  const toEnd = length < 0 || (length === 0 && offset < 0);
  return makeString(sliceCharacters(text, start, toEnd ? Infinity : start + length, context));
}

function join([separator, ...lists]: readonly Value[]): Value {
  if (lists.length === 0) refuse('it takes at least 2 arguments, not 1', undefined, 'arity');
  const parts: string[] = [];
  let length = -textOf(separator).length;
  for (const [position, list] of lists.entries()) {
    for (const item of itemsOf(list)) {
      if (item.kind === 'null') refuse('an element is null', position + 1, 'null');
      parts.push(textOf(item));
      length += textOf(item).length + textOf(separator).length;
    }
  }
  checkStringLength(length);
  return makeString(parts.join(textOf(separator)));
}

function split(args: readonly Value[], context: CallContext): Value {
  const [separator, text] = args.map(textOf) as [string, string];
  const count = occurrences(text, separator);
  checkValueSize(count);
  context.spend(count >> 1);
  return makeStrings(separator === '' ? [...text] : text.split(separator));
}

function indent(args: readonly Value[], context: CallContext): Value {
  const spaces = integerAt(args, 0);
  if (spaces < 0) refuse('the number of spaces is negative', 0);
  checkStringLength(spaces);
  return makeString(replaceAll(textOf(args[1]), '\n', `\n${' '.repeat(spaces)}`, context));
}

function startswith([subject, start]: readonly Value[]): Value {
  const wanted = textOf(start);
  const known = subject!.kind === 'unknown' ? (subject!.data?.prefix ?? '') : textOf(subject);
  if (subject!.kind === 'unknown' && known.length < wanted.length)
    return isPartlyOpaque(subject!) ? makeOpaque(BOOL) : makeUnknown(BOOL);
  return makeBool(known.startsWith(wanted));
}

function test(holds: (text: string, part: string) => boolean): Declaration {
  return {
    parameters: [A_STRING, A_STRING],
    returns: BOOL,
    run: ([text, part]) => makeBool(holds(textOf(text), textOf(part))),
  };
}

export const STRING_FUNCTIONS: Declarations = {
  upper: ofStrings(upper, BY_CODE_POINT),
  lower: ofStrings(
    changeCase((text) => text.toLowerCase()),
    BY_CODE_POINT,
  ),
  title: ofStrings(title, [0, 60]),
  chomp: ofStrings((text) => trimEnd(text, (point) => point === '\n' || point === '\r'), BY_CODE_POINT),
  trimspace: ofStrings((text) => trim(text, isSpace), BY_CODE_POINT),
  trim: ofStrings((text, cutset) => {
    const points = new Set(cutset);
    return trim(text, (point) => points.has(point));
  }, BY_CODE_POINT),
  trimprefix: ofStrings((text, prefix) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
  trimsuffix: ofStrings((text, suffix) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text)),
  strrev: {
    parameters: [A_STRING],
    returns: STRING,
    run: ([text], context) => makeString(charactersOf(textOf(text), context).reverse().join('')),
  },
  substr: { parameters: [A_STRING, A_NUMBER, A_NUMBER], returns: STRING, run: substr },
  replace: { parameters: [A_STRING, A_STRING, A_STRING], returns: STRING, run: replace },
  join: { parameters: [A_STRING], rest: { type: STRINGS, whole: true }, returns: STRING, run: join },
  split: { parameters: [A_STRING, A_STRING], returns: STRINGS, run: split },
  indent: { parameters: [A_NUMBER, A_STRING], returns: STRING, run: indent },
  startswith: {
    parameters: [{ type: STRING, unknown: (release) => release.refinements }, A_STRING],
    returns: BOOL,
    run: startswith,
  },
  endswith: test((text, suffix) => text.endsWith(suffix)),
  strcontains: { ...test((text, part) => text.includes(part)), nullable: true },
};
