/** A made-up caller of a published module: samples as the inputs of a run. */
import { mapEntries } from '../../common/collections.js';
import { emptyEnvironment } from '../../workspace/model.js';
import type { ModuleTree } from '../module-tree.js';
import type { PriorState, RunInputs } from '../run.js';
import { APPLY_TIME, type Basis, type Samples, valueOf } from './sample.js';

/** What a module block sets, beside the plainest value for each required variable. */
export interface Call {
  readonly samples: Samples;
  readonly dependsOn?: boolean;
}

export const DEFAULTS = emptyEnvironment(false);
/** This caller is new, and others that we can't see are not. */
export const STATE: PriorState = { exists: () => false, mayHave: () => true };

export function inputsFor(tree: ModuleTree, { samples, dependsOn }: Call, hidden?: readonly Basis[]): RunInputs {
  const { variables, files } = tree.root.module;
  const at = { file: files[0]!, start: 0, end: 0 };
  return {
    environment: DEFAULTS,
    state: STATE,
    arguments: mapEntries(samples, (sample, name) => valueOf(sample, variables.get(name)!.block, tree.release, hidden)),
    waits: dependsOn ? [{ at, through: 'depends_on', address: APPLY_TIME, exists: false }] : undefined,
  };
}
