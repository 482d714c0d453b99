/** Reads a quoted string, a heredoc or a template file as a flat list of text, interpolations and directives. */
import { Char, nameEnd, skipSpace, trimEnd } from './characters.js';
import { LONE_RETURN, NOT_UTF8, type Scanner } from './scanner.js';
import type { Expression } from './tree.js';

export interface LoopHead {
  readonly keyName: string | undefined;
  readonly valueName: string;
  readonly collection: Expression;
}

/** What a template needs of the expression parser, which in turn calls on templates. */
export interface TemplateHost extends Scanner {
  expression(): Expression;
  loopHead(): LoopHead;
}

/** At most one line, since `~` and `<<-` each work a line at a time. */
export interface TextPiece {
  readonly kind: 'text';
  readonly start: number;
  readonly end: number;
  value: string;
}

type Sequence =
  | { readonly kind: 'interpolation' | 'if'; readonly value: Expression }
  | { readonly kind: 'for'; readonly value: LoopHead }
  | { readonly kind: 'else' | 'endif' | 'endfor'; readonly value: undefined };

export type Piece = TextPiece | (Sequence & { readonly start: number; readonly end: number });

type Form = 'quoted' | 'heredoc' | 'bare';

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', '"': '"', '\\': '\\' };
const UNICODE_ESCAPE = /u[\da-fA-F]{4}|U[\da-fA-F]{8}/y;

function readEscape(host: TemplateHost, start: number): string {
  const simple = ESCAPES[host.text.charAt(start + 1)];
  host.at = start + 2;
  if (simple !== undefined) return simple;
  UNICODE_ESCAPE.lastIndex = start + 1;
  if (!UNICODE_ESCAPE.test(host.text)) {
    host.fail('This is not an escape that a string allows. For a backslash itself, write two.', start);
  }
  host.at = UNICODE_ESCAPE.lastIndex;
  const code = parseInt(host.text.slice(start + 2, host.at), 16);
  if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
    host.fail('This escape names no Unicode character.', start, host.at);
  }
  return String.fromCodePoint(code);
}

/** Reads up to a `${` or `%{`, a closing quote, or the end of the line. */
function readText(host: TemplateHost, form: Form): TextPiece {
  const { text, at: start } = host;
  const quoted = form === 'quoted';
  // Terraform takes all that follows a lone carriage return in a bare template as text.
  let takesRest = false;
  let value = '';
  let copied = start;
  let at = start;
  while (at < text.length) {
    const code = text.charCodeAt(at);
    if (code > Char.Percent) {
      if (code === Char.Backslash && quoted) {
        value += text.slice(copied, at) + readEscape(host, at);
        copied = at = host.at;
        continue;
      }
      if (code === Char.Replacement && host.isLossy) host.fail(NOT_UTF8, at);
    } else if (code >= Char.Dollar) {
      const next = host.codeAt(at + 1);
      if (next === Char.OpenBrace && !takesRest) break;
      if (next === code && host.codeAt(at + 2) === Char.OpenBrace) {
        value += text.slice(copied, at);
        copied = ++at;
      } else if (next === Char.Space && host.codeAt(at + 2) === Char.Newline && !quoted && !takesRest) {
        // Terraform splits the line here, so a `~` on the next line spares this space.
        at += 2;
        break;
      }
    } else if (quoted) {
      if (code === Char.Quote || code === Char.Newline || code === Char.Return) break;
    } else if (code === Char.Newline && !takesRest) {
      at++;
      break;
    } else if (code === Char.Return && host.codeAt(at + 1) !== Char.Newline) {
      if (form === 'heredoc') host.fail(LONE_RETURN, at);
      takesRest = true;
    }
    at++;
  }
  host.at = at;
  return { kind: 'text', start, end: at, value: value + text.slice(copied, at) };
}

function readDirective(host: TemplateHost): Sequence {
  if (host.takeKeyword('if')) return { kind: 'if', value: host.expression() };
  if (host.takeKeyword('for')) return { kind: 'for', value: host.loopHead() };
  for (const kind of ['else', 'endif', 'endfor'] as const) {
    if (host.takeKeyword(kind)) return { kind, value: undefined };
  }
  return host.expected('`if`, `else`, `endif`, `for` or `endfor` (a literal `%{` is written `%%{`)');
}

/** Reads `${ }` or `%{ }`, and says whether it ends in `~}`. */
function readSequence(host: TemplateHost, pieces: Piece[]): boolean {
  const start = host.at++;
  const outer = host.open(true);
  if (host.codeAt(host.at) === Char.Tilde) {
    host.at++;
    const previous = pieces.at(-1);
    if (previous?.kind === 'text') previous.value = trimEnd(previous.value);
  }
  const { kind, value }: Sequence =
    host.codeAt(start) === Char.Dollar ? { kind: 'interpolation', value: host.expression() } : readDirective(host);
  const trimsNext = host.peek() === Char.Tilde && host.codeAt(host.at + 1) === Char.CloseBrace;
  if (trimsNext) host.at++;
  host.close(Char.CloseBrace, outer, start + 1, 'the `}` that ends the template sequence');
  if (kind === 'if' || kind === 'for') host.enter();
  else if (kind === 'endif' || kind === 'endfor') host.leave();
  pieces.push({ kind, start, end: host.at, value } as Piece);
  return trimsNext;
}

/** Reads pieces until `isOver`, which is asked before each. */
function readPieces(host: TemplateHost, form: Form, isOver: () => boolean): Piece[] {
  const pieces: Piece[] = [];
  let trims = false;
  while (!isOver()) {
    host.countNodes(1);
    const code = host.codeAt(host.at);
    if ((code === Char.Dollar || code === Char.Percent) && host.codeAt(host.at + 1) === Char.OpenBrace) {
      trims = readSequence(host, pieces);
    } else {
      const piece = readText(host, form);
      if (trims) piece.value = piece.value.slice(skipSpace(piece.value, 0, piece.value.length));
      trims = false;
      pieces.push(piece);
    }
  }
  return pieces;
}

export function readQuoted(host: TemplateHost): Piece[] {
  const start = host.at++;
  const pieces = readPieces(host, 'quoted', () => {
    const code = host.codeAt(host.at);
    if (code === Char.Newline || code === Char.Return || code === Char.End) {
      host.fail('This string is not closed on its line. For text of several lines, use a heredoc.', start, host.at);
    }
    return code === Char.Quote;
  });
  host.at++;
  return pieces;
}

export function readToEnd(host: TemplateHost): Piece[] {
  return readPieces(host, 'bare', () => host.at >= host.text.length);
}

/** Stops just before the line break that follows the closing marker. */
export function readHeredoc(host: TemplateHost): Piece[] {
  const { text, at: start } = host;
  const indented = host.codeAt(start + 2) === Char.Minus;
  host.at += indented ? 3 : 2;
  const marker = host.name('the marker of the heredoc, such as `EOT`');
  const openerEnd = host.at;
  if (host.codeAt(host.at) === Char.Return) host.at++;
  if (host.codeAt(host.at++) !== Char.Newline) {
    host.fail('Nothing may follow the opening marker of a heredoc on its line, not even a space.', start, openerEnd);
  }
  const pieces = readPieces(host, 'heredoc', () => {
    if (host.at >= text.length) {
      host.fail(
        'This heredoc never ends: its marker must stand alone on a line, with a line break after it.',
        start,
        openerEnd,
      );
    }
    if (text.charCodeAt(host.at - 1) !== Char.Newline) return false;
    const lineEnd = text.indexOf('\n', host.at);
    const first = skipSpace(text, host.at, lineEnd);
    if (!text.startsWith(marker, first)) return false;
    const last = nameEnd(text, first);
    if (last !== first + marker.length || skipSpace(text, last, lineEnd) !== lineEnd) return false;
    host.at = text.charCodeAt(lineEnd - 1) === Char.Return ? lineEnd - 1 : lineEnd;
    return true;
  });
  if (indented) removeIndent(pieces);
  return pieces;
}

/** Blank lines are left as they are. A line that opens with a sequence has no indent, so then no line loses any. */
function removeIndent(pieces: readonly Piece[]): void {
  const lines: TextPiece[] = [];
  let indent = Infinity;
  let opensLine = true;
  for (const piece of pieces) {
    if (piece.kind !== 'text') {
      if (opensLine) return;
      continue;
    }
    const endsLine = piece.value.endsWith('\n');
    if (opensLine) {
      const width = skipSpace(piece.value, 0, piece.value.length);
      if (width < piece.value.length || !endsLine) {
        indent = Math.min(indent, width);
        lines.push(piece);
      }
    }
    opensLine = endsLine;
  }
  for (const line of lines) line.value = line.value.slice(indent);
}
