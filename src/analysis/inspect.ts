/** What we infer for an expression in each configuration. */
import { LimitError, UsageError } from '../common/errors.js';
import { Evaluator } from '../evaluate/evaluator.js';
import { ModuleTree } from '../simulate/module-tree.js';
import { referencesIn } from '../simulate/references.js';
import { startPlan } from '../simulate/simulate.js';
import { parseExpression } from '../syntax/parse.js';
import type { Expression } from '../syntax/tree.js';
import { printValue } from '../values/print.js';
import { discover } from '../workspace/discovery/discover.js';
import type { AnalysisRequest } from './request.js';
import type { Scenario } from './scenario.js';
import { openSession, plansOf } from './session.js';
import { explainAll } from './sighting.js';
import { assumedState } from './state.js';
import { trialsOf } from './survey.js';

export interface Inspection {
  readonly folder: string;
  readonly environment?: string;
  readonly text: string;
}

/** Undefined where the configuration lacks a name that the expression uses. */
function describeIn(tree: ModuleTree, scenario: Scenario, expression: Expression): string | undefined {
  const root = startPlan(tree, scenario.inputs);
  const { byKey, ordered } = root.definitions;
  if (referencesIn(expression).some(({ key }) => !byKey.has(key) && !/^(path|terraform)\./.test(key))) return undefined;
  root.finish();
  const evaluation = new Evaluator(root.run, root);
  const value = evaluation.evaluate(expression, undefined);
  const [event] = evaluation.faults;
  if (!event) return printValue(value, '');
  const site = {
    module: tree.root.module,
    definition: ordered[0]!,
    pass: 'plan',
    path: '',
    standIn: undefined,
  } as const;
  const explanation = site.definition && explainAll(scenario, root.run, [{ ...site, event }])[0]?.explanation;
  return explanation ? `(fails) ${explanation.problem}. ${explanation.cause}` : '(fails)';
}

export async function inspect(request: AnalysisRequest, text: string): Promise<Inspection[]> {
  const { tree: expression, problem } = parseExpression({ path: 'expression', text });
  if (!expression) throw new UsageError(`The expression has a syntax error. ${problem.message}`);
  const session = openSession(request);
  const { workspace, remote, catalog, discovery } = session;
  const terms = { release: request.release, catalog, planned: await plansOf(session), stateOf: assumedState };
  const { targets } = discover(workspace, discovery);
  const named = targets.filter(({ folder }) => request.paths.includes(folder));
  const chosen = named.length > 0 ? named : targets;
  await remote.prepare(workspace, chosen);
  const found = chosen.flatMap((target) =>
    trialsOf(workspace, target, terms).flatMap(({ scenario, isRepeat }): Inspection[] => {
      if (isRepeat) return [];
      const { environment } = scenario.inputs;
      try {
        const result = describeIn(new ModuleTree(workspace, target, scenario.release, catalog), scenario, expression);
        return result === undefined ? [] : [{ folder: target.folder, environment: environment.name, text: result }];
      } catch (error) {
        throw error instanceof LimitError ? new UsageError(`${target.folder} was refused: ${error.message}.`) : error;
      }
    }),
  );
  if (found.length === 0) throw new UsageError('No configuration here declares all that the expression names.');
  return found;
}
