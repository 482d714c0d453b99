/** Our evaluator's answer for an expression over the leaves, in the same two passes. */
import { posix } from 'node:path';
import { readConstraint } from '../../src/evaluate/constraint.js';
import { withDefaults } from '../../src/evaluate/defaults.js';
import type { Scope } from '../../src/evaluate/evaluation.js';
import { Evaluator } from '../../src/evaluate/evaluator.js';
import type { ConfigurationFiles } from '../../src/evaluate/functions/context.js';
import { type Release, releaseOf } from '../../src/releases/release.js';
import { parseExpression } from '../../src/syntax/parse.js';
import type { Expression } from '../../src/syntax/tree.js';
import { convert } from '../../src/values/convert.js';
import { makeObject, makeUnknown, typeOf, withMarks } from '../../src/values/make.js';
import { SENSITIVE } from '../../src/values/marks.js';
import { withoutOptional } from '../../src/values/types.js';
import type { Value } from '../../src/values/value.js';
import { answerOf, FAILS, UNSURE } from './answer.js';
import { DATA_FILES, TYPED, VARIABLES } from './leaves.js';

type PassName = 'validate' | 'plan';
type Names = ReadonlyMap<string, Value>;

const BYTES = new Map(Object.entries(DATA_FILES).map(([path, text]) => [path, Buffer.from(text)]));

const FILES: ConfigurationFiles = {
  read: (path) => BYTES.get(posix.normalize(path)),
  exists: (path) => BYTES.has(posix.normalize(path)),
  walk(folder) {
    const inside = [...BYTES.keys()]
      .map((path) => posix.relative(folder, path))
      .filter((path) => !path.startsWith('..'));
    return inside.length > 0 ? inside : undefined;
  },
};

export function parse(text: string): Expression {
  const { tree, problem } = parseExpression({ path: 'main.tf', text });
  if (!tree) throw new Error(`${problem.message}: ${text}`);
  return tree;
}

export function evaluatorOf(release: Release, name: PassName, names: Names): Evaluator {
  const scope: Scope = {
    files: FILES,
    resolve: (prefix, member) => names.get(`${prefix}.${member}`),
    resolveCall: () => undefined,
  };
  return new Evaluator({ release, name, steps: 0, spend() {}, missFunction() {} }, scope);
}

function namesIn(pass: PassName): Names {
  const evaluator = evaluatorOf(releaseOf('terraform', '1.15.5'), pass, new Map());
  const names = new Map<string, Value>();
  for (const leaf of VARIABLES) {
    const { type, defaults } = readConstraint(evaluator, parse(leaf.type));
    const given = withDefaults(evaluator.evaluate(parse(leaf.value), undefined), defaults);
    const value = pass === 'plan' ? (convert(given, type) as Value) : makeUnknown(withoutOptional(type));
    names.set(`var.${leaf.name}`, withMarks(value, leaf.sensitive ? SENSITIVE : 0));
  }
  const seed = makeObject(new Map(TYPED.map(({ name }) => [name, names.get(`var.${name}`)!])));
  return names.set('local.later', pass === 'plan' ? makeUnknown(typeOf(seed)) : makeUnknown());
}

export const NAMES: Readonly<Record<PassName, Names>> = { validate: namesIn('validate'), plan: namesIn('plan') };

export function askEvaluator(release: Release, text: string): string {
  const tree = parse(text);
  const [validate, plan] = (['validate', 'plan'] as const).map((pass) => {
    const evaluator = evaluatorOf(release, pass, NAMES[pass]);
    return { value: evaluator.evaluate(tree, undefined), fails: evaluator.faults.length > 0, doubts: evaluator.doubts };
  });
  if (validate!.fails || plan!.fails) return validate!.fails ? FAILS.validate : FAILS.plan;
  return plan!.doubts > 0 ? UNSURE : answerOf(plan!.value, release);
}
