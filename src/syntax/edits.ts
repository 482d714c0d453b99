import { compareRanges } from './location.js';
import type { Edit, Range } from './tree.js';

/** Insertions at one place keep their order. */
export const inOrder = (edits: readonly Edit[]): Edit[] => edits.toSorted((a, b) => compareRanges(a.range, b.range));

/** The text from `from` to `to`, with edits of it applied. They come in any order. Throws if two overlap. */
export function applyEdits(text: string, edits: readonly Edit[], from = 0, to = text.length): string {
  let result = '';
  let copied = from;
  for (const edit of inOrder(edits)) {
    const { file, start, end } = edit.range;
    if (start < copied) throw new Error(`Two edits of ${file.path} overlap.`);
    if (end < start || end > to) throw new Error(`An edit lies outside ${file.path}.`);
    result += text.slice(copied, start) + edit.text;
    copied = end;
  }
  return result + text.slice(copied, to);
}

export const textWith = ({ file, start, end }: Range, edits: readonly Edit[]): string =>
  applyEdits(file.text, edits, start, end);

export function overlaps(edits: readonly Edit[]): boolean {
  const sorted = inOrder(edits).map(({ range }) => range);
  return sorted.some(
    (range, index) => index > 0 && range.file === sorted[index - 1]!.file && range.start < sorted[index - 1]!.end,
  );
}
