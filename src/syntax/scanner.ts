import { LIMITS } from '../common/limits.js';
import { Char, isDigit, nameEnd } from './characters.js';
import { contentStart } from './location.js';
import type { NumberLiteral, Parsed, SourceFile, SyntaxProblem } from './tree.js';

/** Unwinds a parser at the first problem. Not an `Error`, which would pay for a stack trace. */
export class Refusal {
  constructor(readonly problem: SyntaxProblem) {}
}

export function attempt<Tree>(parse: () => Tree): Parsed<Tree> {
  try {
    return { tree: parse() };
  } catch (thrown) {
    if (thrown instanceof Refusal) return { problem: thrown.problem };
    throw thrown;
  }
}

export const NOT_UTF8 = 'This file is not valid UTF-8, the only encoding that Terraform reads. Save it as UTF-8.';
export const LONE_RETURN =
  'A carriage return stands here with no line feed. Save the file with LF or CRLF line endings.';

/** Itself, its header, its body and the body's two collections. */
export const NODES_PER_BLOCK = 5;

const NUMBER = /^\d+(\.\d*)?(e[+-]?0*\d{1,9})?$/i;

/** Characters that are wrong wherever a token is due, and whose cause is hard to see or often misread. */
const STRAY_CHARACTERS: readonly (readonly [RegExp, string])[] = [
  [/['`‘’“”]/, 'Strings take straight double quotes.'],
  [/;/, 'A semicolon separates nothing here: use a new line between arguments, and a comma between items.'],
  [/\r/, LONE_RETURN],
  [/\uFEFF/, 'A byte order mark may only stand at the very start of a file.'],
  [/\$/, 'An interpolation belongs inside a quoted string. Outside one, write the expression alone.'],
  [/[^\P{C}\n\t]|[^\P{Z} ]/u, 'An invisible character, such as a no-break space, stands here. Remove it.'],
];

const readers = new WeakMap<SourceFile, { readonly nodes: number }>();

/** The size of the tree of a file that has been parsed. */
export const nodesIn = (file: SourceFile): number => readers.get(file)?.nodes ?? 0;

/** A position in text. It makes no tokens: the parsers look at characters and read what they expect. */
export class Scanner {
  at: number;
  /** Inside brackets, where a line break is only white space. */
  multiline = false;
  private depth = 0;
  nodes = 0;

  /** `text` differs from the file's when it is the content of a string in that file. */
  constructor(
    readonly file: SourceFile,
    readonly text: string = file.text,
  ) {
    this.at = contentStart(text);
    if (!readers.has(file)) readers.set(file, this);
  }

  /** Bad bytes are no fault inside a JSON string, which Terraform decodes leniently. */
  get isLossy(): boolean {
    return this.file.lossy === true && this.text === this.file.text;
  }

  codeAt(offset: number): number {
    return offset < this.text.length ? this.text.charCodeAt(offset) : Char.End;
  }

  /** Moves past white space and comments, and gives the character there. CRLF reads as a newline. */
  peek(): number {
    const { text } = this;
    for (let at = this.at; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === Char.Space) continue;
      if (code <= Char.Slash) {
        if (code === Char.Tab || (code === Char.Newline && this.multiline)) continue;
        if (code === Char.Return && this.codeAt(at + 1) === Char.Newline) continue;
        if (code === Char.Hash || code === Char.Slash) {
          const end = this.commentEnd(at);
          if (end > at) {
            at = end - 1;
            continue;
          }
        }
      }
      this.at = at;
      return code;
    }
    this.at = text.length;
    return Char.End;
  }

  /** Like `peek`, and past line breaks too. */
  peekPastLines(): number {
    let code = this.peek();
    for (; code === Char.Newline; code = this.peek()) this.at++;
    return code;
  }

  private commentEnd(start: number): number {
    const { text } = this;
    const second = this.codeAt(start + 1);
    if (text.charCodeAt(start) === Char.Hash || second === Char.Slash) {
      const end = text.indexOf('\n', start);
      return end < 0 ? text.length : end;
    }
    if (second !== Char.Star) return start;
    const close = text.indexOf('*/', start + 2);
    if (close < 0) this.fail('This comment is never closed with `*/`.', start, start + 2);
    return close + 2;
  }

  take(code: Char): boolean {
    if (this.peek() !== code) return false;
    this.at++;
    return true;
  }

  takeSymbol(symbol: string): boolean {
    if (this.peek() !== symbol.charCodeAt(0) || !this.text.startsWith(symbol, this.at)) return false;
    this.at += symbol.length;
    return true;
  }

  takeKeyword(keyword: string): boolean {
    if (this.peek() !== keyword.charCodeAt(0) || !this.text.startsWith(keyword, this.at)) return false;
    const end = this.at + keyword.length;
    if (nameEnd(this.text, this.at) !== end) return false;
    this.at = end;
    return true;
  }

  /** Reads the name that `peek` stopped at. */
  name(expected: string): string {
    const start = this.at;
    const end = nameEnd(this.text, start);
    if (end === start) this.expected(expected);
    this.at = end;
    return this.text.slice(start, end);
  }

  /** Reads the number that `peek` stopped at. Like HCL, it takes `1.2.3` as one bad number. */
  number(): NumberLiteral {
    const start = this.at;
    let end = start;
    let whole = true;
    for (let at = start; ; at++) {
      const code = this.codeAt(at);
      if (isDigit(code)) {
        whole &&= at === end;
        end = at + 1;
      } else if (code === Char.LowerE || code === Char.UpperE) {
        const sign = this.codeAt(at + 1);
        if (sign === Char.Plus || sign === Char.Minus) at++;
        if (!isDigit(this.codeAt(at + 1))) break;
      } else if (code !== Char.Dot) break;
    }
    const digits = this.text.slice(start, end);
    if (!whole && !NUMBER.test(digits)) this.fail('This is not a number. If it is text, put it in quotes.', start, end);
    this.at = end;
    return { kind: 'number', file: this.file, start, end, digits };
  }

  countNodes(count: number): void {
    this.nodes += count;
    if (this.nodes > LIMITS.syntaxNodes)
      this.pastLimit(`The file has more than ${LIMITS.syntaxNodes} syntax nodes.`, this.at);
  }

  enter(): void {
    if (++this.depth > LIMITS.nesting)
      this.pastLimit(`Code is nested more than ${LIMITS.nesting} levels deep.`, this.at);
  }

  leave(): void {
    this.depth--;
  }

  /** Steps over an opening bracket. Gives the outer line mode, for `close`. */
  open(multiline: boolean): boolean {
    const outer = this.multiline;
    this.enter();
    this.multiline = multiline;
    this.at++;
    return outer;
  }

  close(bracket: Char, outer: boolean, opened: number, expected: string): void {
    const code = this.peek();
    if (code === Char.End) this.fail(`This \`${this.text[opened]}\` is never closed.`, opened);
    if (code !== bracket) this.expected(expected);
    this.at++;
    this.multiline = outer;
    this.depth--;
  }

  expected(what: string): never {
    const { text, at } = this;
    if (at >= text.length) this.fail(`Expected ${what}, but the text ends here.`, at);
    if (text[at] === '\n') this.fail(`Expected ${what}, but the line ends here.`, text[at - 1] === '\r' ? at - 1 : at);
    const found = String.fromCodePoint(text.codePointAt(at)!);
    if (found === '\uFFFD' && this.isLossy) this.fail(NOT_UTF8, at);
    const cause = STRAY_CHARACTERS.find(([pattern]) => pattern.test(found))?.[1];
    this.fail(cause ?? `Expected ${what} here.`, at, Math.max(nameEnd(text, at), at + found.length));
  }

  fail(message: string, start: number, end = Math.min(start + 1, this.text.length)): never {
    throw new Refusal({ message, range: { file: this.file, start, end } });
  }

  pastLimit(message: string, start: number): never {
    throw new Refusal({ message, range: { file: this.file, start, end: start }, pastLimit: true });
  }
}
