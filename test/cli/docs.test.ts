import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, preplan, reportOf } from '../support/cli.js';
import { PROJECT } from '../support/dist.js';
import { HIDDEN_KEYS } from './samples.js';

const read = (file: string) => fs.readFileSync(path.join(PROJECT, file), 'utf8');
const page = read('docs/cli.md');
const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found);
const section = (heading: string) => page.split(`\n## ${heading}\n`)[1].split('\n## ')[0];

test('the page has the flags and commands of --help, and no others', () => {
  const [flags, commands] = preplan(PROJECT, ['--help']).stdout.split('\nCommands:\n');
  expect(matches(section('Flags'), /^\| `(-[^`]+)` \|/gm)).toEqual(matches(flags, /^ {2}(-.+?) {2}/gm));
  expect(matches(section('Commands'), /^\| `([^`]+)` \|/gm)).toEqual(matches(commands, /^ {2}(\w.+?) {2}/gm));
});

test('the JSON example has the fields of a real report', () => {
  const example = JSON.parse(/```json\n(.*?)```/s.exec(page)![1]);
  const fieldsOf = (report) =>
    [report, report.findings[0], report.findings[0].location, report.findings[0].fix, report.coverage].map((part) =>
      Object.keys(part).sort(),
    );
  expect(fieldsOf(example)).toEqual(fieldsOf(reportOf(folderWith({ 'main.tf': HIDDEN_KEYS }))));
});

test("the page names each of the library's options", () => {
  const documented = matches(section('Library'), /^\| (`.+?) \|/gm).flatMap((cell) => matches(cell, /`(\w+)`/g));
  expect(documented.sort()).toEqual(matches(read('src/cli/options.ts'), /readonly (\w+)\?/g).sort());
});
