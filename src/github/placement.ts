/** Chooses the lines of the diff that a finding's comment sits on. */
import type { Finding } from '../analysis/result.js';
import type { ReadFile } from '../report/excerpts.js';
import type { Location } from '../syntax/location.js';
import { addedPart, type Diff, hunkForSuggestion, type Lines, overlap, removalPart, shownPart } from './diff.js';
import { suggestionsFor } from './suggestion.js';

export interface Placement {
  readonly lines: Lines;
  /** The new text of those lines, if that makes the whole rewrite. */
  readonly suggestion?: string;
}

export interface HeadFiles {
  readonly read: ReadFile;
  /** A diff knows a file by its own path, not by a symlink's. */
  readonly realPath: (path: string) => string | undefined;
}

/** GitHub shows a comment under its last line, which should be near where the trouble starts. */
const LONGEST_RANGE = 8;

/** The finding's own place, its rewrite's, then its trace from effect back to cause. */
export function placesOf({ location, fix, trace }: Finding, { realPath }: HeadFiles): Lines[] {
  const locations: Location[] = [location, ...[...(fix?.edits ?? []), ...trace.toReversed()].map((at) => at.location)];
  return locations.map(({ file, line, endLine, endColumn }) => ({
    file: realPath(file) ?? file,
    line,
    endLine: endColumn === 1 && endLine > line ? endLine - 1 : endLine,
  }));
}

/** Undefined if the diff has no line that bears on the finding. */
export function place(finding: Finding, diff: Diff, files: HeadFiles): Placement | undefined {
  const places = placesOf(finding, files);
  const parts = (partOf: typeof addedPart): Lines[] => places.flatMap((lines) => partOf(diff, lines) ?? []);
  const changed = [...parts(addedPart), ...parts(removalPart)];

  for (const { text, file, ...range } of finding.fix ? suggestionsFor(finding.fix, files.read) : []) {
    const lines = { ...range, file: files.realPath(file) ?? file };
    const hunk = hunkForSuggestion(diff, lines);
    // A suggestion beside some other change would take the comment away from the line to blame.
    if (hunk && (changed.length === 0 || changed.some((part) => overlap(part, hunk))))
      return { lines, suggestion: text };
  }
  const [lines] = [...changed, ...parts(shownPart)];
  return lines && { lines: lines.endLine - lines.line < LONGEST_RANGE ? lines : { ...lines, endLine: lines.line } };
}
