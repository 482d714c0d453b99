/** The indentation and alignment of `terraform fmt`. Spaces between other tokens stay as they are. */
import { levelsOf, readLines, type Line } from './lines.js';

export interface Style {
  /** One level of indentation. Without it, lines stay where they are. */
  readonly indent: string | undefined;
  /** The `=` signs of neighbouring lines stand in one column. */
  readonly alignsValues: boolean;
  readonly alignsComments: boolean;
}

function widthOf(text: string): number {
  return /[\u0300-\uffff]/.test(text) ? [...new Intl.Segmenter('en').segment(text)].length : text.length;
}

/** Pads the heads in each run of rows that have a tail, and joins the two. */
function aligned(rows: readonly (readonly [head: string, tail?: string])[]): string[] {
  const joined: string[] = [];
  while (joined.length < rows.length) {
    let end = joined.length;
    while (rows[end]?.[1] !== undefined) end++;
    const run = rows.slice(joined.length, end);
    const widest = run.reduce((most, [head]) => Math.max(most, widthOf(head)), 0);
    for (const [head, tail] of run) joined.push(head + ' '.repeat(widest - widthOf(head) + 1) + tail!);
    if (end < rows.length) joined.push(rows[end]![0]);
  }
  return joined;
}

/** `text` is whole blocks or attributes, at the top of a file. */
export function format(text: string, { indent, alignsValues, alignsComments }: Style): string {
  const lines = readLines(text);
  const levels = levelsOf(lines);
  const codeEnd = ({ remark, end }: Line): number => (alignsComments ? remark : undefined) ?? end;
  const code = aligned(
    lines.map((line, index) => {
      const { start, content, equals, isBlank } = line;
      const lead = indent === undefined || isBlank ? text.slice(start, content) : indent.repeat(levels[index]!);
      if (alignsValues && equals !== undefined)
        return [lead + text.slice(content, equals).trimEnd(), text.slice(equals, codeEnd(line))];
      const rest = text.slice(content, codeEnd(line));
      // A value that has come to span lines leaves its column.
      return [lead + (alignsValues ? rest.replace(/^([\w-]+|"[^"\\]*") +=(?= )/, '$1 =') : rest)];
    }),
  );
  return (
    text.slice(0, lines[0]?.start) +
    aligned(
      lines.map((line, index) =>
        codeEnd(line) < line.end ? [code[index]!.trimEnd(), text.slice(line.remark, line.end)] : [code[index]!],
      ),
    ).join('')
  );
}

const AS_WRITTEN: Style = { indent: undefined, alignsValues: false, alignsComments: false };

/** As much of a style as the text keeps to without exception. `usualIndent` decides for text that has none. */
export function styleOf(text: string, usualIndent = '  '): Style {
  const keepsTo = (style: Partial<Style>): boolean => format(text, { ...AS_WRITTEN, ...style }) === text;
  return {
    indent: [usualIndent, '  ', '\t', '    '].find((indent) => keepsTo({ indent })),
    alignsValues: keepsTo({ alignsValues: true }),
    alignsComments: keepsTo({ alignsComments: true }),
  };
}
