/**
 * Questions with real engines' answers, as text: a line that names the engines, then each question with its answers
 * indented below. The first answer is the first engine's, and holds for every engine that has none of its own.
 */
import fs from 'node:fs';
import { releaseOf, type Engine, type Release } from '../../src/releases/release.js';

export interface Recording {
  readonly releases: readonly Release[];
  /** Each question's answers, in the order of the releases. */
  readonly answers: ReadonlyMap<string, readonly string[]>;
}

const labelOf = ({ engine, version }: Release): string => `${engine}-${version}`;

export function readRecording(path: string | URL): Recording {
  const [head, ...entries] = fs
    .readFileSync(path, 'utf8')
    .trimEnd()
    .split(/\r?\n(?! )/);
  const labels = head!.split(' ');
  const answers = entries.map((entry) => {
    const [question, first, ...others] = entry.split(/\r?\n {2}/);
    const own = (label: string): string | undefined =>
      others.find((line) => line.startsWith(`${label}: `))?.slice(label.length + 2);
    return [question!, labels.map((label) => own(label) ?? first!)] as const;
  });
  const releases = labels.map((label) => releaseOf(...(label.split('-') as [Engine, string])));
  return { releases, answers: new Map(answers) };
}

export function writeRecording(path: string, { releases, answers }: Recording): void {
  const labels = releases.map(labelOf);
  const entries = [...answers].map(([question, given]) => {
    const others = given.flatMap((answer, index) => (answer === given[0] ? [] : `${labels[index]}: ${answer}`));
    return [question, given[0], ...others].join('\n  ');
  });
  fs.writeFileSync(path, `${[labels.join(' '), ...entries].join('\n')}\n`);
}
