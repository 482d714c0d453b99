/** Native syntax as `terraform fmt` sees it: lines, each with its brackets, its `=` and its trailing comment. */
import { contentStart } from './location.js';

type Comment = readonly [start: number, end: number];

export interface Line {
  /** Offsets of the line, of what follows its indentation, and of the next line. A heredoc is part of one line. */
  readonly start: number;
  readonly content: number;
  readonly end: number;
  readonly isBlank: boolean;
  /** Brackets opened, less those closed. */
  readonly opens: number;
  /** The `=` of a value that ends on this line. */
  readonly equals: number | undefined;
  /** A comment that follows code and ends the line. */
  readonly remark: number | undefined;
  readonly comments: readonly Comment[];
}

/** Code, a quoted string, or the heredoc that this marker ends. A number counts the braces open in code. */
type Mode = number | '"' | { readonly marker: string };

const IN_CODE = /#|\/\/|\/\*|<<-?([^\s<"]+)\r?\n|[=!<>]=|=>|["=()[\]{}\n]/g;
const IN_STRING = /\\.|\$\$\{|%%\{|[$%]\{|["\n]/g;
const IN_HEREDOC = /\$\$\{|%%\{|[$%]\{|\n/g;

function find(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

const endOf = (text: string, closer: string, from: number): number =>
  text.includes(closer, from) ? text.indexOf(closer, from) : text.length;

/** Reads the line at `start`, and leaves `modes` as they are at its end. */
function readLine(text: string, start: number, modes: Mode[]): Line {
  const content = start + find(/[ \t]*/y, text, start)![0].length;
  const comments: Comment[] = [];
  let [at, opens, opensAtEquals] = [content, 0, 0];
  let equals: number | undefined;
  for (;;) {
    const mode = modes.at(-1)!;
    if (
      typeof mode === 'object' &&
      text[at - 1] === '\n' &&
      text.slice(at, endOf(text, '\n', at)).trim() === mode.marker
    ) {
      at = endOf(text, '\n', at);
      modes.pop();
      continue;
    }
    const token = find(typeof mode === 'number' ? IN_CODE : mode === '"' ? IN_STRING : IN_HEREDOC, text, at);
    at = token ? token.index + token[0].length : text.length;
    if (!token || (token[0] === '\n' && typeof mode !== 'object')) break;
    const [symbol, marker] = token;
    if (typeof mode !== 'number') {
      if (symbol === '"') modes.pop();
      else if (symbol === '${' || symbol === '%{') {
        modes.push(0);
        opens++;
      }
    } else if (symbol === '#' || symbol === '//' || symbol === '/*') {
      at = symbol === '/*' ? endOf(text, '*/', at) + 2 : endOf(text, '\n', at);
      comments.push([token.index, at]);
    } else if (marker || symbol === '"') modes.push(marker ? { marker } : '"');
    else if (symbol === '=' && equals === undefined) [equals, opensAtEquals] = [token.index, opens];
    else if ('([{'.includes(symbol) || ')]}'.includes(symbol)) {
      opens += '([{'.includes(symbol) ? 1 : -1;
      if (symbol === '}' && mode === 0 && modes.length > 1) modes.pop();
      else if (symbol === '{' || symbol === '}') modes[modes.length - 1] = mode + (symbol === '{' ? 1 : -1);
    }
  }
  const comment = comments.at(-1);
  const endsInComment = comment && comment[0] > content && text.slice(comment[1], at).trim() === '';
  return {
    start,
    content,
    end: at,
    isBlank: text.slice(content, at).trim() === '',
    opens,
    equals: opens === opensAtEquals ? equals : undefined,
    remark: endsInComment ? comment[0] : undefined,
    comments,
  };
}

/** The text must start outside any string. It need not be valid. */
export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  const modes: Mode[] = [0];
  for (let at = contentStart(text); at < text.length; at = lines.at(-1)!.end) lines.push(readLine(text, at, modes));
  return lines;
}

/** How deep each line is indented. However many brackets a line opens, they make one level. */
export function levelsOf(lines: readonly Line[]): number[] {
  const levels: number[] = [];
  return lines.map(({ opens }) => {
    if (opens > 0) return levels.push(opens) - 1;
    for (let closes = -opens; closes > 0 && levels.length > 0; closes--) {
      if (--levels[levels.length - 1]! === 0) levels.pop();
    }
    return levels.length;
  });
}
