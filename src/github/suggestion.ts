/** A rewrite as GitHub's suggestions need it: one run of whole lines, and their new text. */
import type { Fix } from '../analysis/result.js';
import { Excerpts, type ReadFile } from '../report/excerpts.js';
import { applyEdits } from '../syntax/edits.js';
import { contentStart, rangeOf } from '../syntax/location.js';
import type { Lines } from './diff.js';

export interface Suggestion extends Lines {
  /** With LF line ends and none at the end. Empty to delete the lines. */
  readonly text: string;
}

function linesOf(text: string): string[] {
  const lines = text.slice(contentStart(text)).split(/\r?\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

/** The ways to make the whole rewrite with one suggestion, the smallest first. */
export function suggestionsFor(fix: Fix, read: ReadFile): Suggestion[] {
  const [path, ...otherPaths] = new Set(fix.edits.map(({ location }) => location.file));
  const text = fix.diffOnly || path === undefined || otherPaths.length > 0 ? undefined : read(path);
  if (path === undefined || text === undefined) return [];

  const file = { path, text };
  const edits = fix.edits.map((edit) => ({ range: rangeOf(file, edit.location), text: edit.text }));
  const [before, after] = [linesOf(text), linesOf(applyEdits(text, edits))];
  const shortest = Math.min(before.length, after.length);
  let leading = 0;
  while (leading < shortest && before[leading] === after[leading]) leading++;
  if (leading === before.length && leading === after.length) return [];
  let trailing = 0;
  while (trailing < shortest - leading && before.at(-1 - trailing) === after.at(-1 - trailing)) trailing++;

  const excerpts = new Excerpts(read);
  // An insertion replaces nothing, so it needs a neighbour to stand on.
  const margins = [
    [leading, trailing],
    [leading - 1, trailing],
    [leading, trailing - 1],
  ] as const;
  return margins.flatMap(([above, below]) => {
    const lines = { file: path, line: above + 1, endLine: before.length - below };
    const replacement = after.slice(above, after.length - below);
    const suggestion = { ...lines, text: replacement.join('\n') };
    const usable =
      Math.min(above, below) >= 0 &&
      lines.line <= lines.endLine &&
      // A lone blank line would read as a deletion.
      (suggestion.text !== '' || replacement.length === 0) &&
      // Bytes that are not UTF-8 would be lost.
      !suggestion.text.includes('\uFFFD') &&
      excerpts.isPublic({ ...fix, edits: [{ location: { ...lines, column: 1, endColumn: 1 }, text: '' }] });
    return usable ? [suggestion] : [];
  });
}
