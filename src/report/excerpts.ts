/** The one way by which a file's text gets into a report. */
import type { Finding, Fix } from '../analysis/result.js';
import { entryFor } from '../common/collections.js';
import { diffLibrary } from '../common/libraries.js';
import { applyEdits } from '../syntax/edits.js';
import { locate, type Location, offsetOf, rangeOf } from '../syntax/location.js';
import type { Range, SourceFile } from '../syntax/tree.js';
import { markedVariables, masked, secretsOf } from './secrets.js';

/** The text of a workspace file, as saved. */
export type ReadFile = (path: string) => string | undefined;

export interface Excerpt {
  readonly line: number;
  /** The whole lines that the place touches, and no neighbour. */
  readonly lines: readonly string[];
  /** What stands before the place on its first line. */
  readonly before: string;
  readonly marked: string;
}

export interface Hunk {
  readonly file: string;
  readonly line: number;
  /** Each starts with `-`, `+` or a space. */
  readonly lines: readonly string[];
}

interface Quotable {
  readonly source: SourceFile;
  readonly secrets: readonly Range[];
  readonly shown: string;
}

type FixEdit = Fix['edits'][number];

const linesOf = (text: string): string[] => text.split(/\r?\n/);

/** Edits in order, with those on the same or the next line together. */
function groupsOf(edits: readonly FixEdit[]): FixEdit[][] {
  const byPlace = ({ location: a }: FixEdit, { location: b }: FixEdit): number =>
    a.file === b.file ? a.line - b.line || a.column - b.column || a.endLine - b.endLine : a.file < b.file ? -1 : 1;
  const groups: FixEdit[][] = [];
  for (const edit of edits.toSorted(byPlace)) {
    const last = groups.at(-1)?.at(-1)?.location;
    if (last?.file === edit.location.file && edit.location.line <= last.endLine + 1) groups.at(-1)!.push(edit);
    else groups.push([edit]);
  }
  return groups;
}

export class Excerpts {
  private readonly files = new Map<string, Quotable | undefined>();
  private readonly marked = new Map<string, Location[]>();
  private stricter: Excerpts | undefined;

  constructor(
    private readonly read: ReadFile,
    private readonly feedsSecret = false,
  ) {}

  /** Hides more where the finding's value passes through a sensitive variable, which another file may declare. */
  about({ trace }: Finding): Excerpts {
    const feedsSecret = trace.some(({ location: { file, line } }) =>
      this.markedIn(file).some((variable) => variable.line <= line && line <= variable.endLine),
    );
    return feedsSecret ? (this.stricter ??= new Excerpts(this.read, true)) : this;
  }

  at(location: Location): Excerpt | undefined {
    const file = this.quotable(location.file);
    if (!file) return undefined;
    const { source, shown } = file;
    const { line, endLine, endColumn } = location;
    const { start, end } = rangeOf(source, location);
    const from = offsetOf(source, line, 1);
    const to = offsetOf(source, endColumn === 1 && endLine > line ? endLine - 1 : endLine, Infinity);
    const lines = linesOf(shown.slice(from, to));
    return { line, lines, before: shown.slice(from, start), marked: shown.slice(start, Math.min(end, to)) };
  }

  /** Whether the lines that the rewrite touches can be shown with nothing hidden. */
  isPublic({ edits }: Fix): boolean {
    return edits.every(({ location }) => !this.touchesSecret({ ...location, column: 1, endColumn: Infinity }));
  }

  /** Undefined if an edit replaces a secret, since its new text may then hold it too. */
  hunks({ edits }: Fix): Hunk[] | undefined {
    if (edits.some(({ location }) => this.touchesSecret(location))) return undefined;
    return groupsOf(edits).map((group) => this.hunk(group));
  }

  private hunk(edits: readonly FixEdit[]): Hunk {
    const { file, line } = edits[0]!.location;
    const { source, shown } = this.quotable(file)!;
    const from = offsetOf(source, line, 1);
    const to = offsetOf(source, edits.at(-1)!.location.endLine, Infinity);
    const placed = edits.map(({ location, text }) => ({ range: rangeOf(source, location), text }));
    const lines = diffLibrary()
      .diffArrays(linesOf(shown.slice(from, to)), linesOf(applyEdits(shown, placed, from, to)))
      .flatMap(({ added, removed, value }) => value.map((text) => (added ? '+' : removed ? '-' : ' ') + text));
    if (/^[ +]$/.test(lines.at(-1)!) && lines.length > 1) lines.pop();
    return { file, line, lines };
  }

  private touchesSecret(location: Location): boolean {
    const file = this.quotable(location.file);
    if (!file) return true;
    const { start, end } = rangeOf(file.source, location);
    return file.secrets.some((secret) => secret.start < end && start < secret.end);
  }

  private markedIn(path: string): Location[] {
    return entryFor(this.marked, path, () => markedVariables({ path, text: this.read(path) ?? '' }).map(locate));
  }

  private quotable(path: string): Quotable | undefined {
    return entryFor(this.files, path, () => {
      const text = this.read(path);
      const source = text === undefined ? undefined : { path, text };
      const secrets = source && secretsOf(source, this.feedsSecret);
      return secrets && { source, secrets, shown: masked(source.text, secrets) };
    });
  }
}
