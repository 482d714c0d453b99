import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../src/syntax/edits.js';
import { locate, offsetOf } from '../../src/syntax/location.js';

describe('locations', () => {
  const file = { path: 'a.tf', text: '\uFEFFa😀b\r\n\tc\n' };

  it('count code points, and not the BOM', () => {
    expect(locate({ file, start: 4, end: 9 })).toEqual({ file: 'a.tf', line: 1, column: 3, endLine: 2, endColumn: 3 });
  });

  it.each([1, 2, 4, 5, 7, 9, 10])('lead back to offset %i', (offset) => {
    const { line, column } = locate({ file, start: offset, end: offset });
    expect(offsetOf(file, line, column)).toBe(offset);
  });

  it('stop at the end of the line or file', () => {
    expect([offsetOf(file, 1, 99), offsetOf(file, 99, 1)]).toEqual([5, 10]);
  });
});

describe('edits', () => {
  const file = { path: 'a.tf', text: 'abcdef' };
  const edit = (start: number, end: number, text: string) => ({ range: { file, start, end }, text });

  it('apply in any order, with insertions first and as given', () => {
    const edits = [edit(4, 6, ''), edit(1, 4, 'X'), edit(1, 1, '1'), edit(1, 1, '2')];
    expect(applyEdits(file.text, edits)).toBe('a12X');
  });

  it('may not overlap or leave the text', () => {
    expect(() => applyEdits(file.text, [edit(0, 3, ''), edit(2, 2, '')])).toThrow('overlap');
    expect(() => applyEdits(file.text, [edit(5, 7, '')])).toThrow('outside');
  });
});
