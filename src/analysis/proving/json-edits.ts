/** Rewrites are written in native syntax. In a JSON file, they go inside strings. */
import { groupBy } from '../../common/collections.js';
import { span } from '../../rules/rewrites/edit.js';
import { contains } from '../../rules/support/surroundings.js';
import { textWith } from '../../syntax/edits.js';
import { textOf } from '../../syntax/location.js';
import { isJson, isJsonPath } from '../../syntax/parse.js';
import type { Edit, Expression, Range, Wrapped } from '../../syntax/tree.js';
import { visit } from '../../syntax/walk.js';

/** Text that is copied from the file has its escapes already. */
const escaped = (text: string): string => text.replace(/\\.|"/g, (found) => (found === '"' ? '\\"' : found));
const isString = ({ file, start }: Range): boolean => file.text[start] === '"';

/** Edits of `"${inner}"`, or of a part of it, as edits of `inner`. */
function inInterpolation(whole: Wrapped, edits: readonly Edit[]): Edit[] {
  const { inner } = whole;
  const inside = (offset: number): number => Math.min(Math.max(offset, inner.start), inner.end);
  return edits.map(({ range, text }) => ({
    range: span(range, inside(range.start), inside(range.end)),
    text: escaped(text.replaceAll(textOf(whole), () => textOf(inner))),
  }));
}

/** The edits of one argument's value. */
function inValue(value: Expression, edits: readonly Edit[]): Edit[] {
  if (value.kind === 'wrapped' && isString(value)) return inInterpolation(value, edits);
  const strings: Expression[] = [];
  visit(value, (node) => {
    if (isString(node)) strings.push(node);
  });
  // A type is a bare expression, which ranges over the inside of its string.
  const isBare = value.file.text[value.start - 1] === '"';
  const isInString = ({ range }: Edit): boolean =>
    isBare || strings.some(({ start, end }) => start < range.start && range.end < end);
  const plain = edits.map((edit) => (isInString(edit) ? { ...edit, text: escaped(edit.text) } : edit));
  const text = textWith(value, plain);
  // JSON is native syntax too, so what is no longer JSON can stand in an interpolation.
  return edits.every(isInString) || isJson(text)
    ? plain
    : [{ range: value, text: JSON.stringify(`\${${text.replace(/\s*\n\s*/g, ' ')}}`) }];
}

/** `valueAround` gives the value of the argument that holds a range. */
export function fitToJson(edits: readonly Edit[], valueAround: (range: Range) => Expression | undefined): Edit[] {
  const groups = groupBy(edits, ({ range }) => {
    const around = isJsonPath(range.file.path) ? valueAround(range) : undefined;
    return around && contains(around, range) ? around : undefined;
  });
  return [...groups].flatMap(([value, own]) => (value ? inValue(value, own) : own));
}
