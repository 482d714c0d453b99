/** Keeps what a repository wrote as text, in a terminal, in a runner's log and in Markdown. */

/** Control characters but the tab, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[^\P{Cc}\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Has no width, but ends whatever GitHub would read as a mention, a link or a marker. */
const BREAK = '\u200b';

/** The start of the HTML comments by which the action knows its own posts. */
const MARKER = /<!(?=--\s*preplan)/gi;

const unicodeEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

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
