/** The small edits that rewrites are made of. They leave as much of the author's text in place as they can. */
import { textOf } from '../../syntax/location.js';
import type { Call, Edit, Expression, Range } from '../../syntax/tree.js';
import type { Rewrite } from '../rule.js';
import { code } from '../support/prose.js';

export const replace = (range: Range, text: string): Edit => ({ range, text });
export const span = ({ file }: Range, start: number, end: number): Range => ({ file, start, end });
export const before = (range: Range, text: string): Edit => replace(span(range, range.start, range.start), text);
export const after = (range: Range, text: string): Edit => replace(span(range, range.end, range.end), text);
export const surround = (range: Range, open: string, close: string): Edit[] => [
  before(range, open),
  after(range, close),
];
export const callOn = (name: string, range: Range): Edit[] => surround(range, `${name}(`, ')');

/** Takes away all of `outer` that is not `inner`, and puts this text there. */
export function keepOnly(outer: Range, inner: Range, open = '', close = ''): Edit[] {
  return [replace(span(outer, outer.start, inner.start), open), replace(span(outer, inner.end, outer.end), close)];
}

const bindsLoosely = ({ kind }: Expression): boolean => kind === 'conditional' || kind === 'binary' || kind === 'unary';

/** The text of an expression, fit to stand beside an operator or before an index. */
export const operand = (expression: Expression): string =>
  bindsLoosely(expression) ? `(${textOf(expression)})` : textOf(expression);

/** Text with operators, fit to take the place of a child of `parent`. */
export function fitted(text: string, parent: Expression | undefined): string {
  const isDelimited = !parent || ['call', 'tuple', 'object', 'wrapped', 'template'].includes(parent.kind);
  return isDelimited ? text : `(${text})`;
}

/** Puts `inner` in the place of the call around it. */
export function inPlaceOf(outer: Call, inner: Expression, parent: Expression | undefined): Edit[] {
  const needsParentheses = bindsLoosely(inner) && (textOf(inner).includes('\n') || fitted('', parent) !== '');
  return needsParentheses ? keepOnly(outer, inner, '(', ')') : keepOnly(outer, inner);
}

/** Changes a name at the start of a range, or, with `atEnd`, at its end. */
export function rename(range: Range, name: string, meant: string, atEnd = false): Edit[] {
  const offset = atEnd ? textOf(range).lastIndexOf(name) : textOf(range).indexOf(name);
  return offset < 0 ? [] : [replace(span(range, range.start + offset, range.start + offset + name.length), meant)];
}

/** The rewrite for a near miss. */
export function respelling(range: Range, name: string, meant: string, caution: string, atEnd = false): Rewrite {
  return { description: `Write ${code(meant)}`, edits: rename(range, name, meant, atEnd), caution };
}
