/** One configuration with one release and one set of inputs. */
import type { ProviderCatalog } from '../providers/catalog.js';
import type { Release } from '../releases/release.js';
import type { RunInputs } from '../simulate/run.js';
import type { Target } from '../workspace/model.js';

export interface Scenario {
  readonly target: Target;
  readonly release: Release;
  readonly isReleaseAssumed: boolean;
  readonly inputs: RunInputs;
  readonly catalog: ProviderCatalog;
  /** Where a supplied plan gives inputs: the same scenario without them. */
  readonly withoutPlan?: Scenario;
}

export const focused = (scenario: Scenario, focus: ReadonlySet<string>): Scenario => ({
  ...scenario,
  inputs: { ...scenario.inputs, focus },
});
