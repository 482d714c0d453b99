/** `# preplan-ignore: RULE reason`, which silences one place. */
import { perObject } from '../common/collections.js';
import { isJsonPath, parseBody } from '../syntax/parse.js';
import type { Body, Range, SourceFile } from '../syntax/tree.js';
import { visit } from '../syntax/walk.js';

const MARKER = 'preplan-ignore';
const COMMENT = /(?:#|\/\/|\/\*)[ \t]*preplan-ignore:?[ \t]*([a-z][a-z-]*(?:[ \t]*,[ \t]*[a-z][a-z-]*)*)/g;
const COMMENT_LINE = /^\s*(#|\/\/|\/\*.*\*\/\s*$)/;

type Span = Pick<Range, 'start' | 'end'>;

interface Outline {
  readonly attributes: Span[];
  /** Strings, heredocs and labels, where `#` starts no comment. */
  readonly quoted: Span[];
}

const holds = ({ start, end }: Span, offset: number): boolean => start <= offset && offset < end;

function addBody(outline: Outline, body: Body): Outline {
  for (const attribute of body.attributes.values()) {
    outline.attributes.push(attribute);
    visit(attribute.value, (node) => {
      if (node.kind === 'string') outline.quoted.push(node);
    });
  }
  for (const block of body.blocks) {
    outline.quoted.push(block.header);
    addBody(outline, block.body);
  }
  return outline;
}

/** Undefined for a file with no such comment, which is nearly every file. */
const outlineOf = perObject((file: SourceFile): Outline | undefined => {
  if (!file.text.includes(MARKER) || isJsonPath(file.path)) return undefined;
  const empty: Outline = { attributes: [], quoted: [] };
  const { tree } = parseBody(file);
  return tree ? addBody(empty, tree) : empty;
});

/** The offset's line, and the lines of nothing but comments directly above it. */
function linesFor(text: string, offset: number): Span {
  const lineStart = (at: number): number => (at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1);
  let start = lineStart(offset);
  while (start > 0 && COMMENT_LINE.test(text.slice(lineStart(start - 1), start))) start = lineStart(start - 1);
  const end = text.indexOf('\n', offset);
  return { start, end: end < 0 ? text.length : end };
}

/** Whether a comment names the rule on or directly above the range's first line, or that of its attribute. */
export function isSilenced(range: Range, rule: string): boolean {
  const outline = outlineOf(range.file);
  if (!outline) return false;
  const { text } = range.file;
  const attribute = outline.attributes.find((span) => holds(span, range.start));
  return [range.start, attribute?.start ?? range.start].some((offset) => {
    const { start, end } = linesFor(text, offset);
    return [...text.slice(start, end).matchAll(COMMENT)].some(
      (match) =>
        match[1]!.split(',').some((named) => named.trim() === rule) &&
        !outline.quoted.some((span) => holds(span, start + match.index)),
    );
  });
}
