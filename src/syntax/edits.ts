import { compareRanges } from './location.js';
import type { Edit } from './tree.js';

/** Applies edits of one file, given in any order. Insertions at one place keep their order. Throws if two overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.range.start - b.range.start || a.range.end - b.range.end)) {
    const { file, start, end } = edit.range;
    if (start < copied) throw new Error(`Two edits of ${file.path} overlap.`);
    if (end < start || end > text.length) throw new Error(`An edit lies outside ${file.path}.`);
    result += text.slice(copied, start) + edit.text;
    copied = end;
  }
  return result + text.slice(copied);
}

export function overlaps(edits: readonly Edit[]): boolean {
  const sorted = edits.map(({ range }) => range).sort(compareRanges);
  return sorted.some(
    (range, index) => index > 0 && range.file === sorted[index - 1]!.file && range.start < sorted[index - 1]!.end,
  );
}
