// Compares preplan with real engines on generated expressions and configurations. See docs/differential.md.
// Usage: npm run differential -- [--engine COMMAND]... [--seed N] [--expressions N] [--configurations N]
//        npm run differential -- [--engine COMMAND]... --questions FILE
// Either takes `--record FILE`. With `--soundness`, no engine runs, and opaque values are checked instead.
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { KNOWN_VERSIONS, releaseOf } from '../../src/releases/release.js';
import { isDisagreement, judge, type Verdict } from './answer.js';
import { askEngine } from './ask-engine.js';
import { askPreplan } from './ask-preplan.js';
import { generateConfigurations } from './configurations.js';
import { engineOf, type Engine } from './engine.js';
import { generateExpressions } from './expressions.js';
import { Random } from './random.js';
import { readRecording, writeRecording } from './record.js';
import { unsoundness } from './soundness.js';

const { values: options } = parseArgs({
  options: {
    engine: { type: 'string', multiple: true },
    seed: { type: 'string', default: String(Date.now() % 1e9) },
    expressions: { type: 'string', default: '2000' },
    configurations: { type: 'string', default: '200' },
    questions: { type: 'string' },
    record: { type: 'string' },
    soundness: { type: 'boolean' },
  },
});
const random = new Random(Number(options.seed));

function compare(engine: Engine, questions: readonly string[]): Map<string, string> {
  const answers = askEngine(engine, questions);
  const counts = new Map<Verdict, number>();
  for (const [question, theirs] of answers) {
    const ours = askPreplan(engine.release, question);
    const verdict = judge(ours, theirs);
    counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
    if (!isDisagreement(verdict)) continue;
    console.log(`${verdict}: ${question}\n  preplan: ${ours}\n  engine:  ${theirs}`);
    process.exitCode = 1;
  }
  const failing = [...answers.values()].filter((answer) => answer.startsWith('fails')).length;
  const tally = [...counts].sort(([, a], [, b]) => b - a).map(([verdict, count]) => `${count} ${verdict}`);
  console.log(`${engine.release.name}: ${answers.size} questions, ${failing} of which fail; ${tally.join(', ')}`);
  return answers;
}

function compareWithEngines(): void {
  const commands = options.engine ?? ['terraform', 'tofu'].filter((name) => !spawnSync(name, ['-help']).error);
  if (commands.length === 0) throw new Error('Neither terraform nor tofu is on PATH. Name one with --engine.');
  const engines = commands.map(engineOf);
  const questions = options.questions
    ? [...readRecording(options.questions).answers.keys()]
    : [
        ...generateExpressions(random, Number(options.expressions)),
        ...generateConfigurations(random, Number(options.configurations)),
      ];
  const given = engines.map((engine) => compare(engine, questions));
  if (!options.record) return;
  writeRecording(options.record, {
    releases: engines.map(({ release }) => release),
    answers: new Map(questions.map((question) => [question, given.map((answers) => answers.get(question)!)])),
  });
}

function checkSoundness(): void {
  const release = releaseOf('terraform', KNOWN_VERSIONS.terraform.at(-1)!);
  const expressions = generateExpressions(random, Number(options.expressions));
  const breaches = expressions.flatMap((expression) => unsoundness(release, expression, random) ?? []);
  console.log([...breaches, `${breaches.length} of ${expressions.length} expressions are unsound`].join('\n'));
  if (breaches.length > 0) process.exitCode = 1;
}

try {
  if (!options.questions) console.log(`Seed ${options.seed}`);
  if (options.soundness) checkSoundness();
  else compareWithEngines();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
