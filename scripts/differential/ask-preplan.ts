/** Our answer to a question of either sort. */
import { ProviderCatalog } from '../../src/providers/catalog.js';
import type { Release } from '../../src/releases/release.js';
import { ModuleTree } from '../../src/simulate/module-tree.js';
import { startPlan, validate } from '../../src/simulate/simulate.js';
import type { Mapping } from '../../src/values/value.js';
import { DEFAULT_CONFIG } from '../../src/workspace/config.js';
import type { Environment, Target } from '../../src/workspace/model.js';
import { Workspace } from '../../src/workspace/workspace.js';
import { answerOf, FAILS, UNSURE } from './answer.js';
import { askEvaluator } from './ask-evaluator.js';
import { sourceOf } from './files.js';
import { configurationAnswer, CONFIGURATIONS, layoutOf } from './layouts.js';

const CATALOG = new ProviderCatalog([]);
const ENVIRONMENT: Environment = {
  name: undefined,
  workspace: 'default',
  values: new Map(),
  varFiles: [],
  problems: [],
  opaqueInputs: false,
};

function askSimulator(release: Release, question: string): string {
  const workspace = new Workspace(sourceOf(CONFIGURATIONS.files([question])), { config: DEFAULT_CONFIG });
  const target: Target = {
    folder: '.',
    kind: 'root',
    environments: [ENVIRONMENT],
    hasGeneratedFiles: false,
    hasState: false,
    engine: release.engine,
    version: release.version,
    lockedProviders: new Map(),
  };
  const tree = new ModuleTree(workspace, target, release, CATALOG);
  if (validate(tree).some(({ faults }) => faults.length > 0)) return FAILS.validate;
  const root = startPlan(tree, { environment: ENVIRONMENT, state: { exists: () => false, mayHave: () => false } });
  root.finish();
  const { faults, instances, doubtful, standIns } = root.run;
  if (faults.some(({ standIn }) => !standIn)) return FAILS.plan;
  const result = answerOf((root.resolveCall('c0', 'result') as Mapping).data.get('result')!, release);
  return result === UNSURE || doubtful.size + standIns.size > 0 ? UNSURE : configurationAnswer(instances, 0, result);
}

export function askPreplan(release: Release, question: string): string {
  return (layoutOf(question) === CONFIGURATIONS ? askSimulator : askEvaluator)(release, question);
}
