import { expect, it } from 'vitest';
import { parseConfigFile, parseTemplate } from '../../src/syntax/parse.js';
import type { Parsed, Range } from '../../src/syntax/tree.js';
import { visit, visitBody, type Visitor } from '../../src/syntax/walk.js';
import { mutations, readSamples } from './comparison.js';

const COUNT = Number(process.env.PREPLAN_MUTATIONS ?? 3000);
const JSON_SAMPLE = JSON.stringify({
  variable: { a: { type: 'map(any)', default: { b: [-1.5e30, true, null] } } },
  resource: { a: { b: { c: 'é\n${f("d", e[*].g)}%{if h}i%{endif}', dynamic: { j: { for_each: [], content: {} } } } } },
});

function misplaced<Tree>(parsed: Parsed<Tree>, walk: (tree: Tree, visitor: Visitor) => void): Range[] {
  const found: Range[] = [];
  const check = (range: Range, parent?: Range) => {
    const { start, end } = parent ?? { start: 0, end: range.file.text.length };
    if (!(start <= range.start && range.start <= range.end && range.end <= end)) found.push(range);
  };
  if (parsed.problem) check(parsed.problem.range);
  else walk(parsed.tree, check);
  return found;
}

it.each([
  ['a.tf', readSamples()],
  ['a.tf.json', [JSON_SAMPLE]],
])('gives a mutated %s a tree or a problem, with each range inside its parent', (path, samples) => {
  for (const text of mutations(samples, 2, COUNT)) {
    const file = { path, text };
    expect([...misplaced(parseConfigFile(file), visitBody), ...misplaced(parseTemplate(file), visit)]).toEqual([]);
  }
});
