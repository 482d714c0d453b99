import { Char } from './characters.js';
import type { ExpressionParser } from './expression-parser.js';
import { NODES_PER_BLOCK } from './scanner.js';
import type { Attribute, Block, Body } from './tree.js';

interface Contents {
  readonly attributes: Map<string, Attribute>;
  readonly blocks: Block[];
}

const NO_LABELS: readonly string[] = [];

function readAttribute(parser: ExpressionParser, start: number, name: string, { attributes }: Contents): void {
  const value = parser.outermost();
  const before = attributes.size;
  attributes.set(name, { file: parser.file, start, end: value.end, name, value });
  if (attributes.size === before) parser.fail(`The argument \`${name}\` is set twice.`, start, start + name.length);
}

function readLabel(parser: ExpressionParser, isFirst: boolean): string {
  if (parser.peek() !== Char.Quote) return parser.name(isFirst ? '`=` or a block' : 'the `{` of the block');
  const label = parser.quoted();
  if (label.kind !== 'string') parser.fail('A block label cannot hold a template sequence.', label.start, label.end);
  return label.value;
}

function readBlock(parser: ExpressionParser, start: number, type: string): Block {
  const { file } = parser;
  parser.countNodes(NODES_PER_BLOCK);
  let labels = NO_LABELS;
  let headerEnd = start + type.length;
  if (parser.peek() !== Char.OpenBrace) {
    const found: string[] = [];
    do {
      found.push(readLabel(parser, found.length === 0));
      headerEnd = parser.at;
    } while (parser.peek() !== Char.OpenBrace);
    labels = found;
  }
  const body = readBraces(parser);
  return { file, start, end: body.end, type, labels, header: { file, start, end: headerEnd }, body };
}

function readBraces(parser: ExpressionParser): Body {
  const start = parser.at;
  const contents: Contents = { attributes: new Map(), blocks: [] };
  parser.open(false);
  const code = parser.peek();
  if (code === Char.Newline || code === Char.CloseBrace || code === Char.End) {
    readItems(parser, contents);
  } else {
    const nameStart = parser.at;
    const name = parser.name('an argument');
    if (!parser.take(Char.Equals)) parser.expected('`=`, since a block on one line can only hold an argument,');
    readAttribute(parser, nameStart, name, contents);
  }
  parser.close(Char.CloseBrace, false, start, '`}`, since a block that opens with an argument holds only that one,');
  return { file: parser.file, start, end: parser.at, attributes: contents.attributes, blocks: contents.blocks };
}

/** Stops at a `}` or the end of the file. */
function readItems(parser: ExpressionParser, contents: Contents): void {
  for (
    let code = parser.peekPastLines();
    code !== Char.CloseBrace && code !== Char.End;
    code = parser.peekPastLines()
  ) {
    const start = parser.at;
    const name = parser.name('the unquoted name of an argument or block');
    if (parser.take(Char.Equals)) readAttribute(parser, start, name, contents);
    else contents.blocks.push(readBlock(parser, start, name));
    const next = parser.peek();
    if (next !== Char.Newline && next !== Char.End) parser.expected('a new line');
  }
}

export function readFileBody(parser: ExpressionParser): Body {
  const contents: Contents = { attributes: new Map(), blocks: [] };
  readItems(parser, contents);
  if (parser.peek() !== Char.End) parser.fail('This `}` closes nothing.', parser.at);
  return { file: parser.file, start: 0, end: parser.at, attributes: contents.attributes, blocks: contents.blocks };
}
