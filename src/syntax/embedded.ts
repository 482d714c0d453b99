/** Native syntax inside a quoted string, parsed so that its ranges point into the file. */
import { ExpressionParser } from './expression-parser.js';
import { textOf } from './location.js';
import { attempt } from './scanner.js';
import type { Expression, Parsed, Range, StringLiteral } from './tree.js';
import { visit } from './walk.js';

/** For each offset in a string's content, the offset in the file. */
function fileOffsets({ file: { text }, start, end }: StringLiteral): number[] {
  const offsets: number[] = [];
  for (let at = start + 1; at < end; at += text[at] !== '\\' ? 1 : text[at + 1] === 'u' ? 6 : 2) offsets.push(at);
  return offsets;
}

function parseContent(
  literal: StringLiteral,
  content: string,
  read: (parser: ExpressionParser) => Expression,
): Parsed<Expression> {
  const offsets = content.length === literal.end - literal.start - 2 ? undefined : fileOffsets(literal);
  const inFile = (offset: number): number =>
    offsets ? (offsets[offset] ?? literal.end - 1) : literal.start + 1 + offset;
  const move = (range: Range): void => {
    Object.assign(range, { start: inFile(range.start), end: inFile(range.end) });
  };
  const parsed = attempt(() => read(new ExpressionParser(literal.file, content)));
  if (parsed.problem) move(parsed.problem.range);
  else visit(parsed.tree, move);
  return parsed;
}

/** The expression that a string spells, as in `"list(string)"` or `"aws.west"`. Else the string itself. */
export function unquote(literal: StringLiteral): Expression {
  return parseContent(literal, literal.value, (parser) => parser.wholeExpression()).tree ?? literal;
}

/** Like a native template, the result ranges over the quotes too. */
export function parseJsonTemplate(literal: StringLiteral): Parsed<Expression> {
  if (!/[$%]\{/.test(literal.value)) return { tree: literal };
  // The literal's own value is in NFC, which would shift offsets.
  const parsed = parseContent(literal, JSON.parse(textOf(literal)) as string, (parser) => parser.wholeTemplate());
  return parsed.problem ? parsed : { tree: { ...parsed.tree, start: literal.start, end: literal.end } };
}
