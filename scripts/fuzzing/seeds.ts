/** Our own configurations, which the fuzzer changes at random. */
import fs from 'node:fs';
import path from 'node:path';
import { RULES } from '../../src/rules/index.js';
import { EXAMPLES } from '../../test/rewrites/examples.js';
import type { Files } from '../differential/engine.js';

function filesIn(folder: string): Files {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name.replaceAll(path.sep, '/'), fs.readFileSync(path.join(folder, name), 'utf8')]),
  );
}

/** From the top of the project. */
export function readSeeds(): Files[] {
  const cases = fs.readdirSync('fixtures/cases', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [
    ...cases.map(({ name }) => filesIn(`fixtures/cases/${name}`)),
    filesIn('test/syntax/samples'),
    ...RULES.flatMap(({ manual }) => [{ 'main.tf': manual.bad }, { 'main.tf': manual.good }]),
    ...Object.values(EXAMPLES),
  ];
}
