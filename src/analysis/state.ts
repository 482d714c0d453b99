/** Which resources count as existing, when no plan says. */
import type { PriorState } from '../simulate/run.js';
import type { Target } from '../workspace/model.js';

export const EVERYTHING: PriorState = { exists: () => true, mayHave: () => true };

/** A root with a backend has been applied. A module's callers are out of sight, and may have been too. */
export function assumedState({ hasState, kind, environments }: Target): PriorState {
  if (hasState || kind === 'uncalled') return EVERYTHING;
  return { exists: () => false, mayHave: () => environments[0]!.opaqueInputs };
}

/** The instances that the base of a change has. */
export function stateOfBase(instances: readonly string[]): PriorState {
  const addresses = new Set(instances);
  return {
    exists: (address) => addresses.has(address),
    mayHave: (key) => instances.some((address) => address.includes(key)),
  };
}
