/** Which lines of the head GitHub lets a review comment on. */
import { diffLibrary } from '../common/libraries.js';

/** Whole lines, both ends included. */
export interface Lines {
  readonly file: string;
  readonly line: number;
  readonly endLine: number;
}

export interface Hunk extends Lines {
  readonly added: ReadonlySet<number>;
  /** The lines that come straight after removed ones. */
  readonly afterRemoval: ReadonlySet<number>;
}

/** By file. One that has no patch, or that GitHub did not list, is absent. */
export type Diff = ReadonlyMap<string, readonly Hunk[]>;

export function hunksOf(file: string, patch: string): Hunk[] {
  return diffLibrary()
    .parsePatch(patch)
    .flatMap(({ hunks }) => hunks)
    .filter(({ newLines }) => newLines > 0)
    .map(({ newStart, lines }) => {
      const added = new Set<number>();
      const afterRemoval = new Set<number>();
      let next = newStart;
      for (const [sign] of lines) {
        if (sign === '-') afterRemoval.add(next);
        if (sign === '+') added.add(next);
        if (sign === '+' || sign === ' ') next++;
      }
      return { file, line: newStart, endLine: next - 1, added, afterRemoval };
    });
}

export const overlap = (a: Lines, b: Lines): boolean => a.file === b.file && a.line <= b.endLine && b.line <= a.endLine;

function hunksOver(diff: Diff, lines: Lines): Hunk[] {
  return (diff.get(lines.file) ?? []).filter((hunk) => overlap(hunk, lines));
}

/** The hunk in which GitHub would apply a suggestion for these lines: it holds them all, with no removed row between. */
export function hunkForSuggestion(diff: Diff, lines: Lines): Hunk | undefined {
  const inside = (line: number): boolean => line > lines.line && line <= lines.endLine;
  return hunksOver(diff, lines).find(
    (hunk) => hunk.line <= lines.line && lines.endLine <= hunk.endLine && ![...hunk.afterRemoval].some(inside),
  );
}

/** The first run of added lines among these. */
export function addedPart(diff: Diff, lines: Lines): Lines | undefined {
  for (const { added } of hunksOver(diff, lines)) {
    const line = [...added].find((candidate) => candidate >= lines.line && candidate <= lines.endLine);
    if (line === undefined) continue;
    let endLine = line;
    while (endLine < lines.endLine && added.has(endLine + 1)) endLine++;
    return { file: lines.file, line, endLine };
  }
  return undefined;
}

/** The line before the first removal from among these. */
export function removalPart(diff: Diff, lines: Lines): Lines | undefined {
  const next = hunksOver(diff, lines)
    .flatMap((hunk) => [...hunk.afterRemoval].filter((line) => line > hunk.line))
    .find((line) => line > lines.line && line <= lines.endLine);
  return next === undefined ? undefined : { file: lines.file, line: next - 1, endLine: next - 1 };
}

/** The first stretch of these lines that the diff shows, changed or not. */
export function shownPart(diff: Diff, lines: Lines): Lines | undefined {
  const [hunk] = hunksOver(diff, lines);
  return (
    hunk && { file: lines.file, line: Math.max(hunk.line, lines.line), endLine: Math.min(hunk.endLine, lines.endLine) }
  );
}
