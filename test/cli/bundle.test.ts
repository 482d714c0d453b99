import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { DIST, PROJECT } from '../support/dist.js';

const read = (file: string) => fs.readFileSync(path.join(DIST, file), 'utf8');

/** The packages in the files that Node parses before it runs the entry. esbuild names each in a comment. */
function packagesAtStart(entry: string) {
  const files = new Set([entry]);
  for (const file of files)
    for (const [, name] of read(file).matchAll(/(?:from|^import) "\.\/(.+)";$/gm)) files.add(name);
  const comments = [...files].flatMap((file) => [
    ...read(file).matchAll(/^\/\/ (?:node_modules\/|vendor:(?!node:))((?:@[^/]+\/)?[^/\n]+)/gm),
  ]);
  return [...new Set(comments.map(([, name]) => name))];
}

test.each(['cli.js', 'index.js'])('%s starts with no heavy library', (entry) => {
  const packages = packagesAtStart(entry);
  expect(packages).toContain('decimal.js');
  expect(
    packages.filter((name) => /^(yaml|zod|re2js|tar|undici|picomatch|@octokit|@actions|@cdktf)/.test(name)),
  ).toEqual([]);
});

test('no file names the folder that it was built in', () => {
  const files = fs.readdirSync(DIST, { recursive: true }).filter((file) => /\.(c?js|ts|txt)$/.test(String(file)));
  expect(files).toContain('cli.js');
  expect(files.filter((file) => read(String(file)).includes(path.join(PROJECT, 'node_modules')))).toEqual([]);
});
