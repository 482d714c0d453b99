/** Feeds changed configurations to one layer. Anything but a result or a refusal by a stated limit is a failure. */
import { runAnalysis } from '../../src/analysis/analyze.js';
import { LimitError } from '../../src/common/errors.js';
import { LIMITS } from '../../src/common/limits.js';
import { Evaluator } from '../../src/evaluate/evaluator.js';
import { KNOWN_VERSIONS, type Release, releaseOf } from '../../src/releases/release.js';
import { NO_FILES } from '../../src/simulate/files.js';
import { format, styleOf } from '../../src/syntax/format.js';
import { locate, textOf } from '../../src/syntax/location.js';
import { parseConfigFile, parseExpression, parseTemplate } from '../../src/syntax/parse.js';
import { makeOpaque, makeUnknown } from '../../src/values/make.js';
import { printValue } from '../../src/values/print.js';
import { STRING } from '../../src/values/types.js';
import { DEFAULT_CONFIG } from '../../src/workspace/config.js';
import type { Files } from '../differential/engine.js';
import { sourceOf } from '../differential/files.js';
import type { Random } from '../differential/random.js';
import { expressionsIn, mutateExpression, mutateText, mutateTree } from './mutations.js';
import { readSeeds } from './seeds.js';

export type Layer = 'parser' | 'evaluator' | 'analysis';

export interface Tally {
  /** Inputs that got past the parser. */
  parsed: number;
  slowestMs: number;
  readonly failures: { readonly problem: string; readonly files: Files }[];
}

const LONGEST_MS = 5000;
const RELEASES = (['terraform', 'tofu'] as const).flatMap((engine) =>
  KNOWN_VERSIONS[engine].map((version) => releaseOf(engine, version)),
);

function parse(files: Files): boolean {
  const [path, text] = Object.entries(files)[0]!;
  const { tree, problem } = (/\.(tf|json)$/.test(path) ? parseConfigFile : parseTemplate)({ path, text });
  if (problem && (problem.range.end > text.length || locate(problem.range).line < 1))
    throw new Error('A problem lies outside its file.');
  const isSameText = (other: string): boolean => other.replace(/[ \t]/g, '') === text.replace(/[ \t]/g, '');
  if (tree && path.endsWith('.tf') && !isSameText(format(text, { ...styleOf(''), indent: '  ' })))
    throw new Error('The formatter changed more than spaces.');
  return tree !== undefined;
}

function evaluate({ expression: text = '' }: Files, release: Release): boolean {
  const { tree } = parseExpression({ path: 'main.tf', text });
  if (!tree) return false;
  let steps = 0;
  const spend = (more: number): void => {
    if ((steps += more) > LIMITS.steps) throw new LimitError('too many steps');
  };
  const unseen = [makeUnknown(), makeUnknown(STRING), makeOpaque()];
  const scope = {
    files: NO_FILES,
    resolve: (_: string, name: string) => unseen[name.length % unseen.length],
    resolveCall: () => undefined,
  };
  printValue(
    new Evaluator({ release, name: 'plan', steps: 0, spend, missFunction() {} }, scope).evaluate(tree, undefined),
  );
  return true;
}

async function analyse(files: Files, release: Release | undefined): Promise<boolean> {
  const { findings, coverage } = await runAnalysis({
    files: sourceOf(files),
    paths: ['.'],
    config: DEFAULT_CONFIG,
    release,
  });
  const fault = coverage.refused.find(({ reason }) => reason.includes('please report it'));
  if (fault) throw new Error(fault.reason);
  return !findings.some(({ title }) => title.includes('syntax error'));
}

export async function fuzz(layer: Layer, count: number, random: Random): Promise<Tally> {
  const seeds = readSeeds();
  const texts = seeds.flatMap((files) => Object.entries(files));
  const expressions = [
    ...new Set(texts.flatMap(([path, text]) => (path.endsWith('.tf') ? expressionsIn(path, text).map(textOf) : []))),
  ];
  const times = (text: string, change: (text: string) => string): string =>
    random.chance(45) ? times(change(text), change) : change(text);
  const inputs: Record<Layer, () => Files> = {
    parser() {
      const [path, text] = random.pick(texts);
      return { [path]: times(text, (old) => mutateText(random, old, random.pick(texts)[1])) };
    },
    evaluator: () => ({
      expression: times(random.pick(expressions), (old) => mutateExpression(random, old, expressions)),
    }),
    analysis() {
      const files = random.pick(seeds);
      const [path, text] = random.pick(Object.entries(files));
      const isCode = path.endsWith('.tf') && random.chance(92);
      return {
        ...files,
        [path]: times(text, (old) => (isCode ? mutateTree(random, path, old) : mutateText(random, old, text))),
      };
    },
  };
  const tally: Tally = { parsed: 0, slowestMs: 0, failures: [] };
  for (let done = 0; done < count; done++) {
    const [files, release, isReleaseGiven] = [inputs[layer](), random.pick(RELEASES), random.chance(60)];
    const start = process.cpuUsage();
    try {
      const isParsed =
        layer === 'parser'
          ? parse(files)
          : layer === 'evaluator'
            ? evaluate(files, release)
            : await analyse(files, isReleaseGiven ? release : undefined);
      if (isParsed) tally.parsed++;
    } catch (error) {
      if (!(error instanceof LimitError))
        tally.failures.push({ problem: `${release.name}: ${(error as Error).stack}`, files });
    }
    const { user, system } = process.cpuUsage(start);
    const spent = (user + system) / 1000;
    tally.slowestMs = Math.max(tally.slowestMs, spent);
    if (spent > LONGEST_MS) tally.failures.push({ problem: `It took ${Math.round(spent)} ms.`, files });
  }
  return tally;
}
