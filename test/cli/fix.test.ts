import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeFixes } from '../../src/cli/write-fixes.js';
import { folderWith, preplan } from '../support/cli.js';
import { git } from '../support/github/repository.js';
import { HIDDEN_KEYS, MENDED, NEVER_EQUAL } from './samples.js';

const read = (...parts: string[]) => fs.readFileSync(path.join(...parts), 'utf8');

test('--fix applies the safe rewrites, reports the rest, and changes nothing the second time', () => {
  const folder = folderWith({ 'a.tf': HIDDEN_KEYS, 'b.tf': NEVER_EQUAL });
  const first = preplan(folder, ['--fix', '--format', 'json']);
  expect(first).toMatchObject({ status: 0, stderr: expect.stringContaining('Applied 1 rewrite in 1 file.') });
  expect(JSON.parse(first.stdout).findings).toMatchObject([{ rule: 'never-equal' }]);
  expect([read(folder, 'a.tf'), read(folder, 'b.tf')]).toEqual([MENDED, NEVER_EQUAL]);

  const { ino } = fs.statSync(path.join(folder, 'a.tf'));
  expect(preplan(folder, ['--fix']).stderr).toContain('Applied 0 rewrites');
  expect(fs.statSync(path.join(folder, 'a.tf')).ino).toBe(ino);
  expect(fs.readdirSync(folder)).toEqual(['a.tf', 'b.tf']);
});

test('--unsafe-fixes adds the rest, and says so', () => {
  const folder = folderWith({ 'b.tf': NEVER_EQUAL });
  expect(preplan(folder, ['--fix', '--unsafe-fixes']).stderr).toContain('Fixed b.tf:7 [never-equal] Unsafe:');
  expect(read(folder, 'b.tf')).toContain('length(var.names) == 0');
});

test('what is left is quoted from the rewritten file', () => {
  const spread = HIDDEN_KEYS.replace('try(local.settings, {})', 'try(\n    local.settings,\n    {}\n  )');
  expect(preplan(folderWith({ 'a.tf': spread + NEVER_EQUAL }), ['--fix']).stdout).toMatch(
    /\d+ │ {3}value = var.names == \[\]/,
  );
});

test.each([['--diff'], ['--diff', '--fix']])('%j changes nothing, and prints a patch that git applies', (...args) => {
  const folder = folderWith({ 'my dir/a.tf': HIDDEN_KEYS });
  const { status, stdout } = preplan(folder, args);
  expect([status, read(folder, 'my dir/a.tf')]).toEqual([1, HIDDEN_KEYS]);
  git(folder, ['apply'], Buffer.from(stdout));
  expect(read(folder, 'my dir/a.tf')).toBe(MENDED);
});

test('--fix rewrites a file that two roots share by a symlink once', () => {
  const folder = folderWith({ 'a/main.tf': HIDDEN_KEYS, 'b/own.tf': '' });
  fs.symlinkSync('../a/main.tf', path.join(folder, 'b/main.tf'));
  expect(preplan(folder, ['--fix']).status).toBe(0);
  expect([read(folder, 'a/main.tf'), fs.readlinkSync(path.join(folder, 'b/main.tf'))]).toEqual([
    MENDED,
    '../a/main.tf',
  ]);
});

describe('writing', () => {
  const rewrite = (...names: string[]) => new Map(names.map((name) => [name, { before: 'old', after: 'new' }]));

  test('keeps the mode and the symlink', () => {
    const root = folderWith({ 'real.tf': 'old' });
    fs.chmodSync(path.join(root, 'real.tf'), 0o754);
    fs.symlinkSync('real.tf', path.join(root, 'link.tf'));
    writeFixes(root, rewrite('link.tf'));
    expect(read(root, 'real.tf')).toBe('new');
    expect(fs.statSync(path.join(root, 'real.tf')).mode & 0o777).toBe(0o754);
    expect(fs.readlinkSync(path.join(root, 'link.tf'))).toBe('real.tf');
  });

  test.each([
    ['changed.tf', 'changed while it was being analysed'],
    ['removed.tf', "can't be written"],
    ['outside.tf', 'leads outside the workspace'],
    ['.git/config', 'leads outside the workspace'],
  ])('touches no file if one is %s', (name, problem) => {
    const outside = folderWith({ 'a.tf': 'old' });
    const root = folderWith({ 'first.tf': 'old', 'changed.tf': 'edited', '.git/config': 'old' });
    fs.symlinkSync(path.join(outside, 'a.tf'), path.join(root, 'outside.tf'));
    const listing = fs.readdirSync(root);
    expect(() => writeFixes(root, rewrite('first.tf', name))).toThrow(problem);
    expect([read(root, 'first.tf'), read(outside, 'a.tf'), read(root, '.git/config')]).toEqual(['old', 'old', 'old']);
    expect(fs.readdirSync(root)).toEqual(listing);
  });

  test('loses no byte that is not UTF-8', () => {
    const bytes = Buffer.from('# café', 'latin1');
    const files = new Map([['a.tf', { before: bytes.toString(), after: 'new' }]]);
    expect(() => writeFixes(folderWith({ 'a.tf': bytes }), files)).toThrow('is not UTF-8');
  });
});

describe('a rewrite of a symlinked file also works in the other folder', () => {
  const names = (value) => `locals {\n  names = ${value}\n}\n`;
  const ROOT = 'terraform {\n  backend "s3" {}\n}\n';

  test.each([
    [
      'a module of the same root',
      'locals {\n  first = local.names[0]\n}\n',
      'module "b" {\n  source = "../b"\n  names = ["x", "y"]\n}\n',
      `variable "names" {}\n${names('var.names')}`,
    ],
    [
      'a root where the resource has no instance',
      'resource "terraform_data" "x" {\n  count = local.n\n  input = local.names[0]\n}\n',
      'locals {\n  n = 1\n}\n',
      `${ROOT}locals {\n  n = 0\n}\n${names('["x", "y"]')}`,
    ],
  ])('%s', (_, shared, inA, inB) => {
    const folder = folderWith({
      'a/first.tf': shared,
      'a/main.tf': ROOT + names('toset(["a"])') + inA,
      'b/main.tf': inB,
    });
    fs.symlinkSync('../a/first.tf', path.join(folder, 'b/first.tf'));
    expect(preplan(folder, ['--fix', '--unsafe-fixes']).status).toBe(0);
    // `one()` mends `a`, and fails on the two names of `b`.
    expect(read(folder, 'a/first.tf')).toContain('tolist(local.names)[0]');
  });
});
