import { structuredPatch } from 'diff';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hunksOf } from '../../src/github/diff.js';
import { place } from '../../src/github/placement.js';
import { suggestionsFor } from '../../src/github/suggestion.js';
import { locate } from '../../src/syntax/location.js';
import { at, finding, MAIN, reader, rewriteOf } from '../report/samples.js';
import { padding } from '../support/github/terraform.js';

const TRY = 'try(local.settings, {})';

function diffOf(before: string, after: string, file = 'main.tf') {
  const hunks = structuredPatch(file, file, before, after, '', '', { context: 3 }).hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]);
  return new Map([[file, hunksOf(file, hunks.join('\n'))]]);
}

const filesOf = (text: string) => ({ read: reader({ 'main.tf': text }), realPath: (path: string) => path });
const lines = (line: number, endLine = line, file = 'main.tf') => ({ file, line, endLine });

describe('suggestions', () => {
  const suggest = (text: string, fix) => suggestionsFor(fix, reader({ 'main.tf': text }));

  test('take the fewest whole lines, with LF and no BOM', () => {
    const text = '\uFEFFlocals { a = "é😀" }\r\nlocals { b = 1 }\r\n';
    const fix = rewriteOf(at(text, '"é😀" }\r\nlocals { b'), '[\r\n] }\r\nlocals { b');
    expect(suggest(text, fix)[0]).toEqual({ ...lines(1), text: 'locals { a = [\n] }' });
  });

  test('are never made for a rewrite that must be read, or that spans files', () => {
    const fix = rewriteOf(at(MAIN, TRY), 'local.settings');
    expect(suggest(MAIN, fix)).not.toEqual([]);
    expect(suggest(MAIN, { ...fix, diffOnly: true })).toEqual([]);
    expect(suggest(MAIN, { ...fix, edits: [...fix.edits, { location: at(MAIN, TRY, 'b.tf'), text: '' }] })).toEqual([]);
  });

  test('never quote a secret that lies between two edits', () => {
    const text =
      'variable "a" {\n  type = map\n  default = { a = "hunter2" }\n  sensitive = true\n  nullable = false\n}\n';
    const edits = [
      { location: at(text, 'map'), text: 'map(string)' },
      { location: at(text, 'false'), text: 'true' },
    ];
    expect(suggest(text, { description: '', safe: true, edits })).toEqual([]);
  });

  test('give, once committed, what the edit gives', () => {
    const comments = fc.array(fc.constantFrom('#a\n', '#b\n', '\n'), { maxLength: 5 }).map((parts) => parts.join(''));
    let offered = 0;
    const property = fc.property(comments, comments, comments, comments, (before, old, inserted, after) => {
      const text = before + old + after;
      const location = locate({ file: { path: 'main.tf', text }, start: before.length, end: (before + old).length });
      for (const suggestion of suggest(text, rewriteOf(location, inserted))) {
        const rows = text.split('\n');
        const replacement = suggestion.text === '' ? [] : suggestion.text.split('\n');
        rows.splice(suggestion.line - 1, suggestion.endLine - suggestion.line + 1, ...replacement);
        expect(rows.join('\n')).toBe(before + inserted + after);
        offered++;
      }
    });
    fc.assert(property, { seed: 6, numRuns: 500 });
    expect(offered).toBeGreaterThan(500);
  });
});

describe('a comment', () => {
  test('carries the suggestion when its line is new', () => {
    expect(place(finding(), diffOf(MAIN.replace(TRY, '{}'), MAIN), filesOf(MAIN))).toEqual({
      lines: lines(6),
      suggestion: '  for_each = local.settings',
    });
  });

  test('goes to the changed cause, though another change shows the failing line', () => {
    const text = MAIN.replace('\n\n', `\n${padding(20)}`);
    const before = text.replace('random_id.signing.hex', '"fixed"').replace('"publish"', '"old"');
    const location = at(text, TRY);
    const found = finding({ location, fix: rewriteOf(location, 'local.settings'), trace: finding().trace.slice(0, 1) });
    expect(place(found, diffOf(before, text), filesOf(text))).toEqual({ lines: lines(2) });
  });

  test('goes to the changed argument of a block that the trace names', () => {
    const text = `variable "zones" {\n${padding(9)}  type = set(string)\n}\n`;
    const trace = [{ message: '', location: at(text, 'variable "zones"') }];
    const found = finding({ location: at(MAIN, TRY, 'other.tf'), fix: undefined, trace });
    expect(place(found, diffOf(text.replace('set', 'list'), text), filesOf(text))).toEqual({ lines: lines(11) });
  });

  test('goes to the culprit, among other changed steps', () => {
    const trace = [...finding().trace, { message: 'It is held here.', location: at(MAIN, 'locals') }];
    const found = finding({ location: at(MAIN, TRY, 'other.tf'), culprit: at(MAIN, TRY), fix: undefined, trace });
    expect(place(found, diffOf('', MAIN), filesOf(MAIN))).toEqual({ lines: lines(6) });
  });

  test('has no suggestion across a removed row or two hunks', () => {
    for (const gap of [0, 20]) {
      const text = `# first\n${padding(gap)}# second\n`;
      const edits = ['first', 'second'].map((word) => ({ location: at(text, word), text: 'new' }));
      const found = finding({ location: at(text, 'second'), trace: [], fix: { description: '', safe: true, edits } });
      const before = text.replace('second', 'old').replace('first', gap ? 'old' : 'first');
      expect(place(found, diffOf(before, text), filesOf(text))).toEqual({ lines: lines(gap + 2) });
    }
  });

  test('sits beside a removal from inside the place', () => {
    const found = finding({ location: at(MAIN, MAIN.slice(0, MAIN.indexOf('\n\n'))), fix: undefined, trace: [] });
    const before = MAIN.replace('hex }\n', 'hex }\n  gone = 1\n');
    expect(place(found, diffOf(before, MAIN), filesOf(MAIN))).toEqual({ lines: lines(2) });
  });

  test('follows a symlink to the file that the diff shows', () => {
    const files = { ...filesOf(MAIN), realPath: () => 'shared/real.tf' };
    expect(place(finding(), diffOf('', MAIN, 'shared/real.tf'), files)?.lines).toEqual(lines(6, 6, 'shared/real.tf'));
  });

  test('has no place in a diff of other lines', () => {
    const text = MAIN + padding(9);
    expect(place(finding(), diffOf(`${text}# gone\n`, text), filesOf(text))).toBeUndefined();
  });
});
