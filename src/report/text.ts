/** Keeps what a repository wrote as text, in a terminal and in a runner's log. */

import { unicodeEscape } from '../common/text.js';

/** Control characters but the tab, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[^\P{Cc}\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** One line that can't move the cursor, colour a terminal or reorder what follows. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, unicodeEscape);
}

/** `printable` for each line, with the line ends left as they are. */
export function printableLines(text: string): string {
  return text.replace(UNPRINTABLE, (found, at) =>
    found === '\n' || text.startsWith('\r\n', at) ? found : unicodeEscape(found),
  );
}

/** A runner obeys `::command` at the start of a line, and `##[command]` anywhere in one. */
export function withoutCommands(text: string): string {
  return text.replace(/^([^\S\n]*):(?=:)/gm, '$1\\u003a').replaceAll('##[', '##\\u005b');
}

/** One line that is safe to log. */
export function logLine(text: string): string {
  return withoutCommands(printable(text));
}

/** JSON that is safe to log, and parses to the same value. */
export function jsonText(value: unknown): string {
  return `${withoutCommands(printableLines(JSON.stringify(value, undefined, 2)))}\n`;
}

export function plural(count: number, noun: string): string {
  // `toLocaleString` would add a fifth to a small run, to load its tables.
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;
}

/** At most `length` characters, the last of them an ellipsis if any were cut. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** `printable`, then `clip`. */
export const clipLine = (text: string, length: number): string => clip(printable(text), length);

/** The first few items, and a count of the rest. */
export function listOf(items: readonly string[], limit: number, render: (item: string) => string): string {
  const shown = items.slice(0, limit).map(render).join(', ');
  return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}

/** Splits prose at its pairs of backticks, and renders the words and the code in it. */
export function mapProse(text: string, words: (part: string) => string, code: (part: string) => string): string {
  return text
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 === 1 ? code(part) : words(part)))
    .join('');
}
