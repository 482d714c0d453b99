/** A real engine's answers to many questions at once. Those that fail are taken out, and the rest are run again. */
import { FAILS, NO_ANSWER } from './answer.js';
import { runEngine, type Engine } from './engine.js';
import { CONFIGURATIONS, EXPRESSIONS, layoutOf, type Layout } from './layouts.js';

function answerBatch(engine: Engine, layout: Layout, batch: readonly string[], answers: Map<string, string>): void {
  let step: 'validate' | 'plan' = 'validate';
  for (let left = batch; left.length > 0; left = left.filter((question) => !answers.has(question))) {
    const { errors, inputs } = runEngine(engine, step, layout.files(left));
    const failed = errors.flatMap((error) => left[layout.owner(error) ?? -1] ?? []);
    for (const question of failed) answers.set(question, FAILS[step]);
    if (errors.length > 0 && failed.length === 0) {
      // Nothing says which is at fault, so halve until one is left.
      if (left.length === 1) return void answers.set(left[0]!, NO_ANSWER);
      answerBatch(engine, layout, left.slice(0, left.length >> 1), answers);
      return answerBatch(engine, layout, left.slice(left.length >> 1), answers);
    }
    if (inputs.size > 0) left.forEach((question, position) => answers.set(question, layout.answer(inputs, position)));
    // One error can hide others, so validation is repeated until it passes.
    if (errors.length === 0) step = 'plan';
  }
}

export function askEngine(engine: Engine, questions: readonly string[]): Map<string, string> {
  const answers = new Map<string, string>();
  for (const layout of [EXPRESSIONS, CONFIGURATIONS]) {
    const own = [...new Set(questions)].filter((question) => layoutOf(question) === layout);
    for (let start = 0; start < own.length; start += layout.batch) {
      answerBatch(engine, layout, own.slice(start, start + layout.batch), answers);
    }
  }
  return answers;
}
