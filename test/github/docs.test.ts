import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseInputs } from '../../src/action/inputs.js';
import { toPost } from '../../src/github/posts.js';
import { PROJECT } from '../support/dist.js';

const read = (path: string) => readFileSync(join(PROJECT, path), 'utf8');
const { inputs, outputs } = parse(read('action.yml'));
const manual = read('docs/action.md');
const defaultOf = (name: string): string => inputs[name].default ?? '';

function tableUnder(heading: string): string[][] {
  const section = manual.split('\n## ').find((part) => part.startsWith(heading))!;
  const rows = section.split('\n').filter((line) => line.startsWith('| `'));
  return rows.map((row) =>
    row
      .split('|')
      .slice(1)
      .map((cell) => cell.trim().replaceAll('`', '')),
  );
}

test('the manual has the inputs, defaults and outputs of action.yml', () => {
  expect(tableUnder('Inputs').map((cells) => cells.slice(0, 2))).toEqual(
    Object.keys(inputs).map((name) => [name, defaultOf(name)]),
  );
  expect(tableUnder('Outputs').map(([name]) => name)).toEqual(Object.keys(outputs));
});

test('the action reads the inputs of action.yml, and takes an empty one for its default', () => {
  const asked: string[] = [];
  const empty = parseInputs((name) => (asked.push(name), name === 'github-token' ? defaultOf(name) : ''));
  expect(asked).toEqual(Object.keys(inputs));
  expect({ ...empty, paths: ['.'] }).toEqual(parseInputs(defaultOf));
});

test('the documented workflows pass only inputs that the action takes', () => {
  const workflows = [...(manual + read('docs/recipes.md')).matchAll(/^```yaml\n([^]*?)^```/gm)];
  const steps = workflows.flatMap(([, text]) => Object.values<{ steps }>(parse(text).jobs).flatMap((job) => job.steps));
  const ours = steps.filter(({ uses }) => uses === 'OWNER/preplan@v0');
  expect(ours).toHaveLength(workflows.length);
  for (const step of ours) expect(Object.keys(inputs)).toEqual(expect.arrayContaining(Object.keys(step.with ?? {})));
});

test('the documented marker is one that the action reads', () => {
  const body = /^<!-- preplan:v1 comment.*/m.exec(manual)![0];
  expect(toPost({ id: 'a', body, viewerDidAuthor: true })?.marker.folders).toEqual(['live/prod']);
});
