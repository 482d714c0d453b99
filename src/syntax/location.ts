import { countUpTo, perObject } from '../common/collections.js';
import type { Range, SourceFile } from './tree.js';

/** Counts start at 1 and the end is exclusive. Columns count Unicode code points, and not a BOM. */
export interface Location {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** The offset past any BOM. */
export function contentStart(text: string): number {
  return text.startsWith('\uFEFF') ? 1 : 0;
}

const lineStarts = perObject(({ text }: SourceFile): readonly number[] => {
  const starts = [contentStart(text)];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
});

function nextCodePoint(text: string, offset: number): number {
  return offset + ((text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1);
}

export const lineAt = (file: SourceFile, offset: number): number => countUpTo(lineStarts(file), offset, Number) || 1;

function positionOf(file: SourceFile, offset: number): [line: number, column: number] {
  const line = lineAt(file, offset);
  const before = file.text.slice(lineStarts(file)[line - 1], offset);
  // A character outside the basic plane takes two offsets and one column.
  return [line, 1 + before.length - (before.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0)];
}

export function locate({ file, start, end }: Range): Location {
  const [line, column] = positionOf(file, start);
  const [endLine, endColumn] = positionOf(file, end);
  return { file: file.path, line, column, endLine, endColumn };
}

/** The inverse of `locate`. A column past the line's end gives that end, and a line past the file's end gives that. */
export function offsetOf(file: SourceFile, line: number, column: number): number {
  const { text } = file;
  const starts = lineStarts(file);
  let offset = starts[Math.max(line, 1) - 1];
  if (offset === undefined) return text.length;
  for (let passed = 1; passed < column && offset < text.length; passed++) {
    if (text[offset] === '\n' || text.startsWith('\r\n', offset)) break;
    offset = nextCodePoint(text, offset);
  }
  return offset;
}

export function textOf({ file, start, end }: Range): string {
  return file.text.slice(start, end);
}

export function compareRanges(a: Range, b: Range): number {
  if (a.file.path !== b.file.path) return a.file.path < b.file.path ? -1 : 1;
  return a.start - b.start || a.end - b.end;
}

export function rangeOf(file: SourceFile, { line, column, endLine, endColumn }: Location): Range {
  return { file, start: offsetOf(file, line, column), end: offsetOf(file, endLine, endColumn) };
}
