/** A real engine's answers for many expressions at once: each is one line of a resource's `input`. */
import { SENSITIVE } from '../../src/values/marks.js';
import type { Sequence } from '../../src/values/value.js';
import { describe, FAILS, NO_ANSWER } from './answer.js';
import { runEngine, type Engine } from './engine.js';
import { LEAF_FILES } from './leaves.js';

const HEAD = 'resource "terraform_data" "all" {\n  input = [\n';
const FIRST_LINE = HEAD.split('\n').length;
/** The engine's time grows faster than the number of errors in one run. */
const BATCH = 150;

function answerBatch(engine: Engine, batch: readonly string[], answers: Map<string, string>): void {
  let step: 'validate' | 'plan' = 'validate';
  for (let left = batch; left.length > 0; left = left.filter((expression) => !answers.has(expression))) {
    const text = `${HEAD}${left.map((expression) => `${expression},\n`).join('')}]\n}\n`;
    const { errors, inputs } = runEngine(engine, step, { ...LEAF_FILES, 'main.tf': text });
    const failed = errors.flatMap(({ file, line }) => (file === 'main.tf' && left[line! - FIRST_LINE]) || []);
    for (const expression of failed) answers.set(expression, FAILS[step]);
    if (errors.length > 0 && failed.length === 0) {
      // Nothing says which line is at fault, so halve until one is left.
      if (left.length === 1) return void answers.set(left[0]!, NO_ANSWER);
      answerBatch(engine, left.slice(0, left.length >> 1), answers);
      return answerBatch(engine, left.slice(left.length >> 1), answers);
    }
    const all = inputs.get('terraform_data.all') as Sequence | undefined;
    if (all && all.marks & SENSITIVE) throw new Error('The engine marked the whole input.');
    all?.data.forEach((value, index) => answers.set(left[index]!, describe(value)));
    step = 'plan';
  }
}

export function askEngine(engine: Engine, expressions: readonly string[]): Map<string, string> {
  const answers = new Map<string, string>();
  const distinct = [...new Set(expressions)];
  for (let start = 0; start < distinct.length; start += BATCH) {
    answerBatch(engine, distinct.slice(start, start + BATCH), answers);
  }
  return answers;
}
