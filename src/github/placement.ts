/** Chooses the lines of the diff that a finding's comment sits on. */
import type { Finding } from '../analysis/result.js';
import type { ReadFile } from '../report/excerpts.js';
import { locate } from '../syntax/location.js';
import { parseConfigFile } from '../syntax/parse.js';
import { hasConfigExtension } from '../workspace/loading/module-files.js';
import { resolvedPath } from '../workspace/sources/file-source.js';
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

/** The finding's own place, its rewrite's, its culprit's, then its trace from effect back to cause. */
export function placesOf(finding: Finding, files: HeadFiles): Lines[] {
  const parts = [
    finding,
    ...(finding.fix?.edits ?? []),
    ...(finding.culprit ? [{ location: finding.culprit }] : []),
    ...finding.trace.toReversed(),
  ];
  return parts.map(({ location: { file, line, endLine, endColumn } }) => ({
    file: resolvedPath(files, file),
    line,
    endLine: endColumn === 1 && endLine > line ? endLine - 1 : endLine,
  }));
}

/** The declaration around each place: a trace names a variable or a resource, where the change is to one argument. */
function declarationsAround(places: readonly Lines[], read: ReadFile): Lines[] {
  const files = [...new Set(places.map(({ file }) => file))].filter(hasConfigExtension);
  const declarations = files
    .flatMap((path) => parseConfigFile({ path, text: read(path) ?? '' }).tree?.blocks ?? [])
    .flatMap((block) => (block.type === 'locals' ? [...block.body.attributes.values()] : [block]).map(locate));
  return places.flatMap((lines) => declarations.filter((declaration) => overlap(declaration, lines)));
}

/** Undefined if the diff has no line that bears on the finding. */
export function place(finding: Finding, diff: Diff, files: HeadFiles): Placement | undefined {
  const places = placesOf(finding, files).filter(({ file }) => diff.has(file));
  const changesIn = (candidates: readonly Lines[]): Lines[] =>
    [addedPart, removalPart].flatMap((partOf) => candidates.flatMap((lines) => partOf(diff, lines) ?? []));
  const exact = changesIn(places);
  const changed = exact.length > 0 ? exact : changesIn(declarationsAround(places, files.read));

  for (const { text, file, ...range } of finding.fix ? suggestionsFor(finding.fix, files.read) : []) {
    const lines = { ...range, file: resolvedPath(files, file) };
    const hunk = hunkForSuggestion(diff, lines);
    // A suggestion beside some other change would take the comment away from the line to blame.
    if (hunk && (changed.length === 0 || changed.some((part) => overlap(part, hunk))))
      return { lines, suggestion: text };
  }
  const [lines] = [...changed, ...places.flatMap((lines) => shownPart(diff, lines) ?? [])];
  return lines && { lines: lines.endLine - lines.line < LONGEST_RANGE ? lines : { ...lines, endLine: lines.line } };
}
