/** Builds a template's tree from its pieces. */
import { normalized } from '../common/text.js';
import type { Scanner } from './scanner.js';
import type { Piece } from './template-pieces.js';
import type { Expression, For, StringLiteral, Template } from './tree.js';

class TemplateBuilder {
  private next = 0;

  constructor(
    private readonly scanner: Scanner,
    private readonly pieces: readonly Piece[],
  ) {}

  whole(): Expression[] {
    const parts = this.parts();
    const stray = this.pieces[this.next];
    if (stray) this.scanner.fail(`This \`${stray.kind}\` has no directive to belong to.`, stray.start, stray.end);
    return parts;
  }

  /** Stops at an `else`, `endif` or `endfor`. */
  private parts(): Expression[] {
    const { file } = this.scanner;
    const parts: Expression[] = [];
    for (let piece = this.pieces[this.next]; piece; piece = this.pieces[this.next]) {
      const { start } = piece;
      if (piece.kind === 'text') {
        parts.push(this.text(start));
      } else if (piece.kind === 'interpolation') {
        parts.push(piece.value);
        this.next++;
      } else if (piece.kind === 'if') {
        const whenTrue = this.section();
        const whenFalse = this.pieces[this.next]?.kind === 'else' ? this.section() : this.template(whenTrue.end, []);
        const end = this.finish(piece, 'endif');
        parts.push({ kind: 'conditional', file, start, end, condition: piece.value, whenTrue, whenFalse });
      } else if (piece.kind === 'for') {
        const { keyName, valueName, collection } = piece.value;
        const value = this.section();
        const end = this.finish(piece, 'endfor');
        const loop: For = {
          kind: 'for',
          file,
          start,
          end,
          keyName,
          valueName,
          collection,
          key: undefined,
          value,
          condition: undefined,
          groups: false,
        };
        parts.push({ kind: 'repeat', file, start, end, loop });
      } else break;
    }
    return parts;
  }

  private text(start: number): StringLiteral {
    let value = '';
    let end = start;
    for (let piece = this.pieces[this.next]; piece?.kind === 'text'; piece = this.pieces[++this.next]) {
      value += piece.value;
      end = piece.end;
    }
    return { kind: 'string', file: this.scanner.file, start, end, value: normalized(value) };
  }

  /** Steps over a directive, and takes what it governs. */
  private section(): Template {
    const start = this.pieces[this.next++]!.end;
    return this.template(start, this.parts());
  }

  private template(start: number, parts: readonly Expression[]): Template {
    return { kind: 'template', file: this.scanner.file, start, end: this.pieces[this.next]?.start ?? start, parts };
  }

  private finish(opener: Piece, kind: 'endif' | 'endfor'): number {
    const closer = this.pieces[this.next++];
    if (closer?.kind === kind) return closer.end;
    const { start, end } = closer ?? opener;
    const message = closer ? `Expected \`${kind}\` here.` : `This \`${opener.kind}\` has no \`${kind}\`.`;
    return this.scanner.fail(message, start, end);
  }
}

/** The template that began at `start`, and that the scanner has just read. */
export function buildTemplate(scanner: Scanner, start: number, pieces: readonly Piece[]): Expression {
  const { file, at: end } = scanner;
  const first = pieces[0];
  if (pieces.length === 1 && first?.kind === 'interpolation') {
    return { kind: 'wrapped', file, start, end, inner: first.value };
  }
  const parts = new TemplateBuilder(scanner, pieces).whole();
  if (pieces.some((piece) => piece.kind !== 'text')) return { kind: 'template', file, start, end, parts };
  return { kind: 'string', file, start, end, value: (parts[0] as StringLiteral | undefined)?.value ?? '' };
}
