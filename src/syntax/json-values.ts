/** Reads JSON as literal expressions, keeping what `JSON.parse` loses: ranges, digits and repeated keys. */
import { Char } from './characters.js';
import { NODES_PER_BLOCK, Scanner } from './scanner.js';
import type { Expression, ObjectItem, SourceFile, StringLiteral } from './tree.js';

const NUMBER = /(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?/y;

class JsonReader extends Scanner {
  /** JSON has no comments. */
  override peek(): number {
    let code = this.codeAt(this.at);
    while (code === Char.Space || code === Char.Newline || code === Char.Tab || code === Char.Return) {
      code = this.codeAt(++this.at);
    }
    return code;
  }

  value(): Expression {
    const code = this.peek();
    // Any object may turn out to be a block.
    this.countNodes(code === Char.OpenBrace ? NODES_PER_BLOCK : 1);
    const { file, at: start } = this;
    if (code === Char.Quote) return this.string();
    if (code === Char.OpenBrace) {
      const items = this.list(Char.CloseBrace, () => this.property());
      return { kind: 'object', file, start, end: this.at, items };
    }
    if (code === Char.OpenBracket) {
      const items = this.list(Char.CloseBracket, () => this.value());
      return { kind: 'tuple', file, start, end: this.at, items };
    }
    for (const value of [true, false, null]) {
      if (this.takeKeyword(String(value))) return { kind: 'constant', file, start, end: this.at, value };
    }
    if (!this.take(Char.Minus)) return this.digits();
    const operand = this.digits();
    return { kind: 'unary', file, start, end: this.at, operator: '-', operand };
  }

  private digits(): Expression {
    const start = (NUMBER.lastIndex = this.at);
    if (!NUMBER.test(this.text)) this.expected('a JSON value');
    const end = (this.at = NUMBER.lastIndex);
    return { kind: 'number', file: this.file, start, end, digits: this.text.slice(start, end) };
  }

  private list<Item>(closer: Char, readItem: () => Item): Item[] {
    const start = this.at;
    const items: Item[] = [];
    this.open(true);
    if (this.peek() !== closer) {
      do items.push(readItem());
      while (this.take(Char.Comma));
    }
    this.close(closer, true, start, `\`,\` or \`${String.fromCharCode(closer)}\``);
    return items;
  }

  private property(): ObjectItem {
    if (this.peek() !== Char.Quote) this.expected('a property name in quotes');
    const key = this.string();
    if (!this.take(Char.Colon)) this.expected('`:`');
    return { key, value: this.value() };
  }

  private string(): StringLiteral {
    const { text, at: start } = this;
    let plain = true;
    let at = start + 1;
    for (let code = this.codeAt(at); code !== Char.Quote; code = this.codeAt(++at)) {
      if (code < Char.Space)
        this.fail(
          'This string is not closed before a line break or control character.',
          start,
          Math.min(at, text.length),
        );
      if (code === Char.Backslash) at++;
      if (code === Char.Backslash || code > Char.LastAscii) plain = false;
    }
    const end = (this.at = at + 1);
    const value = plain ? text.slice(start + 1, at) : this.unescape(start, end);
    return { kind: 'string', file: this.file, start, end, value };
  }

  private unescape(start: number, end: number): string {
    try {
      return (JSON.parse(this.text.slice(start, end)) as string).normalize();
    } catch {
      return this.fail('This string has an escape that JSON does not allow.', start, end);
    }
  }
}

export function readJson(file: SourceFile): Expression {
  const reader = new JsonReader(file);
  if (reader.at > 0)
    reader.fail('Terraform refuses a JSON file that starts with a byte order mark. Save it without one.', 1);
  const value = reader.value();
  if (reader.peek() !== Char.End) reader.expected('the end of the file');
  return value;
}
