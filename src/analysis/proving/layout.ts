/** Edits in the form of the file that they go into: its comments, line ends, indentation and alignment. */
import { countUpTo, groupBy, perObject } from '../../common/collections.js';
import { inOrder, textWith } from '../../syntax/edits.js';
import { format, type Style, styleOf } from '../../syntax/format.js';
import { levelsOf, type Line, readLines } from '../../syntax/lines.js';
import { isJsonPath } from '../../syntax/parse.js';
import type { Edit, Range, SourceFile } from '../../syntax/tree.js';

/** Top-level blocks or attributes with no blank line between them. Nothing outside one bears on its layout. */
interface Section extends Range {
  readonly lines: Line[];
  style?: Style;
}

const sectionsOf = perObject((file: SourceFile): Section[] => {
  const lines = readLines(file.text);
  const levels = levelsOf(lines);
  const groups: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    if (index === 0 || (line.isBlank && levels[index] === 0)) groups.push([]);
    groups.at(-1)!.push(line);
  }
  return groups.map((own) => ({ file, start: own[0]!.content, end: own.at(-1)!.end, lines: own }));
});

/** The last of these that starts at or before the offset. */
function holding<Part extends { readonly start: number }>(parts: readonly Part[], offset: number): Part {
  return parts[countUpTo(parts, offset, ({ start }) => start) - 1] ?? parts[0]!;
}

/** Gives each section's edits, in order, to `change`. JSON has no comments, and no layout that Terraform checks. */
function bySection(edits: readonly Edit[], change: (section: Section, edits: Edit[]) => Edit[]): Edit[] {
  const inJson = edits.filter(({ range }) => isJsonPath(range.file.path));
  const native = inOrder(edits.filter(({ range }) => !isJsonPath(range.file.path)));
  const groups = groupBy(native, ({ range }) => holding(sectionsOf(range.file), range.start));
  return [...inJson, ...[...groups].flatMap(([section, own]) => change(section, own))];
}

/** A comment in the text that is taken away moves to a line of its own, above the first edit. */
function keepingComments({ file, lines }: Section, edits: Edit[]): Edit[] {
  const lost = edits.flatMap(({ range }) =>
    lines
      .slice(lines.indexOf(holding(lines, range.start)), lines.indexOf(holding(lines, range.end)) + 1)
      .flatMap(({ comments }) => comments)
      .filter(([start]) => start >= range.start && start < range.end)
      .map((comment) => file.text.slice(...comment).trimEnd())
      .filter((comment) => !edits.some(({ text }) => text.includes(comment))),
  );
  const { start, content } = holding(lines, edits[0]!.range.start);
  const indent = file.text.slice(start, content);
  const text = lost.map((comment) => `${comment}\n${indent}`).join('');
  return [{ range: { file, start: content, end: content }, text }, ...edits];
}

export function fitToFiles(edits: readonly Edit[]): Edit[] {
  return bySection(edits, keepingComments)
    .filter(({ range, text }) => range.end > range.start || text !== '')
    .map(({ range, text }) => ({
      range,
      text: range.file.text.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text,
    }));
}

/** The edits, and those that indent and align their surroundings again, where these were in order before. */
export const formatted = (edits: readonly Edit[]): Edit[] => bySection(edits, formatSection);

function formatSection(section: Section, edits: Edit[]): Edit[] {
  const { file, start, end } = section;
  const old = file.text.slice(start, end);
  section.style ??= styleOf(old, /^[ \t]+(?=\S)/m.exec(file.text)?.[0]);
  if (edits.some(({ range }) => range.start < start || range.end > end)) return edits;
  const draft = textWith(section, edits);
  const final = format(draft, section.style);
  if (final === draft) return edits;

  // The two differ only in spaces and tabs, so they can be read side by side.
  let [read, written] = [0, 0];
  const counterpart = (length: number): string => {
    const from = written;
    for (const stop = read + length; read < stop;) {
      if (draft[read] === final[written]) [read, written] = [read + 1, written + 1];
      else if (draft[read] === ' ' || draft[read] === '\t' || written >= final.length) read++;
      else written++;
    }
    return final.slice(from, written);
  };
  const result: Edit[] = [];
  const add = (from: number, to: number, text: string): void => {
    const last = result.at(-1);
    if (text === file.text.slice(from, to)) return;
    if (last?.range.end !== from) result.push({ range: { file, start: from, end: to }, text });
    else result[result.length - 1] = { range: { ...last.range, end: to }, text: last.text + text };
  };
  let copied = start;
  const keepUpTo = (stop: number): void => {
    for (const [piece] of file.text.slice(copied, stop).matchAll(/[ \t]*[^ \t]+|[ \t]+/g)) {
      const word = piece.replace(/^[ \t]+/, '');
      const now = counterpart(piece.length);
      const kept = now.endsWith(word) ? word.length : 0;
      add(copied, copied + piece.length - kept, now.slice(0, now.length - kept));
      copied += piece.length;
    }
  };
  for (const { range, text } of edits) {
    keepUpTo(range.start);
    add(range.start, range.end, counterpart(text.length));
    copied = range.end;
  }
  keepUpTo(end);
  return result;
}
