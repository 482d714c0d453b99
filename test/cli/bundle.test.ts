import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, preplan } from '../support/cli.js';
import { DIST, PROJECT } from '../support/dist.js';
import { HIDDEN_KEYS, MENDED } from './samples.js';

const read = (file: string) => fs.readFileSync(path.join(DIST, file), 'utf8');

/** The modules in the files that one run loads. The bundler names each in a comment. */
function loadedFor(configuration: string) {
  const hook = 'process.on("exit", () => console.error(JSON.stringify(Object.keys(require.cache))));';
  const cwd = folderWith({
    'main.tf': configuration,
    'backend.tf': 'terraform {\n  backend "s3" {}\n}\n',
    'hook.cjs': hook,
  });
  const files = JSON.parse(preplan(cwd, [], { NODE_OPTIONS: '--require ./hook.cjs' }).stderr);
  return files.flatMap((file) => fs.readFileSync(file, 'utf8').match(/(?<=^\/\/ )(src|node_modules)\/.*/gm) ?? []);
}

const LATE =
  /^node_modules\/(yaml|zod|re2js|tar|undici|picomatch|decimal|@octokit|@actions|@cdktf)|\/(probing\/subject|proving|plans\/read-plan)/;

test('a clean root loads no heavy library, and no stage that has no work', () => {
  const modules = loadedFor(MENDED);
  expect(modules).toContain('src/evaluate/evaluator.ts');
  expect(modules.filter((name) => LATE.test(name))).toEqual([]);
});

test('a library or a stage is loaded where it has work', () => {
  const modules = loadedFor(`${HIDDEN_KEYS}output "third" {\n  value = 1 / 3\n}\n`);
  expect(modules).toEqual(
    expect.arrayContaining(['node_modules/decimal.js/decimal.mjs', 'src/analysis/proving/proof.ts']),
  );
});

test('no file names the folder that it was built in', () => {
  const files = fs.readdirSync(DIST, { recursive: true }).filter((file) => /\.(c?js|ts|txt)$/.test(String(file)));
  expect(files).toContain('cli.js');
  expect(files.filter((file) => read(String(file)).includes(path.join(PROJECT, 'node_modules')))).toEqual([]);
});
