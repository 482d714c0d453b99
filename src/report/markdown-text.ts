/** Keeps what a repository wrote as text in Markdown. */

import { mapProse, printable, printableLines } from './text.js';

/** Has no width, but ends whatever GitHub would read as a mention, a link or a marker. */
const BREAK = '\u200b';

/** The start of the HTML comments by which the action knows its own posts. */
const MARKER = /<!(?=--\s*preplan)/gi;

/** Backslashes alone don't stop GitHub's mentions and links. */
function escapeWords(text: string): string {
  return printable(text)
    .replace(/@|\S(?=@)|#(?=\d)|:(?=\/\/|[\w+-]+:)|\/(?=\/)|www(?=\.)|GH(?=-\d)|<(?=!)/gi, `$&${BREAK}`)
    .replace(/[\\`*_[\]<>&~$]/g, '\\$&');
}

/** What would start a heading, a list or a code block. */
const escapeStart = (markdown: string): string =>
  markdown
    .trimStart()
    .replace(/^(?:[-+=#]|(\d+)(?=[.)]( |\t|$)))/, (found, digits) => (digits ? `${digits}\\` : `\\${found}`));

function backticksFor(text: string, fewest: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), fewest));
}

export function markdownCode(text: string): string {
  const line = printable(text).replace(MARKER, `$&${BREAK}`) || ' ';
  const ticks = backticksFor(line, 1);
  return /^[` ].|.[` ]$|^`$/.test(line) ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}

/** A finding's prose, in which users' text stands inside single backticks. */
export function markdownProse(text: string): string {
  // With nothing between them, the backticks of two spans would read as one run.
  const spaced = text.replaceAll(/`(?=`)/g, `\`${BREAK}`);
  return escapeStart(mapProse(spaced, escapeWords, markdownCode));
}

/** Whether `markdownBlock` shows these lines unchanged, as a suggestion needs. */
export function survivesBlock(text: string): boolean {
  return blockText(text) === text;
}

const blockText = (text: string): string => printableLines(text).replace(MARKER, `$&${BREAK}`);

/** A fenced block that no line of `text` can close. */
export function markdownBlock(text: string, language: string): string {
  const fence = backticksFor(text, 3);
  return `${fence}${language}\n${text === '' ? '' : `${blockText(text)}\n`}${fence}`;
}

/** `label` is Markdown already. */
export function markdownLink(label: string, url: string | undefined): string {
  if (url === undefined) return label;
  const encoded = (character: string): string => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return `[${label}](${printable(url).replace(/[ \t()<>|\\`]/g, encoded)})`;
}

/** The cells are Markdown already. A column whose heading ends in `:` is set to the right. */
export function markdownTable(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  return [
    headings.map((heading) => heading.replace(/:$/, '')),
    headings.map((heading) => (heading.endsWith(':') ? '--:' : '---')),
    ...rows,
  ]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}
