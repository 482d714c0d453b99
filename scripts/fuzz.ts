// Fuzzes the parser, the evaluator and the whole analysis. See docs/security.md.
// Usage: npm run fuzz -- [--seed N] [--parser N] [--evaluator N] [--analysis N]
import { parseArgs } from 'node:util';
import { Random } from './differential/random.js';
import { fuzz } from './fuzzing/fuzzer.js';

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    parser: { type: 'string', default: '600000' },
    evaluator: { type: 'string', default: '380000' },
    analysis: { type: 'string', default: '20000' },
  },
});

for (const layer of ['parser', 'evaluator', 'analysis'] as const) {
  const count = Number(options[layer]);
  if (count === 0) continue;
  const { parsed, slowestMs, failures } = await fuzz(layer, count, new Random(Number(options.seed)));
  // Failures in one place most likely have one cause.
  const distinct = new Map(
    failures.map((failure) => [
      failure.problem
        .replace(/^.*?: /, '')
        .split('\n', 2)
        .join(),
      failure,
    ]),
  );
  for (const { problem, files } of distinct.values()) console.log(`${problem}\n${JSON.stringify(files)}\n`);
  console.log(
    `${layer}: ${count} inputs, ${parsed} of which parse; ${failures.length} failures; the slowest took ${Math.round(slowestMs)} ms`,
  );
  if (failures.length > 0) process.exitCode = 1;
}
