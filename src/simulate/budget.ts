/** The work that one configuration may cause, over all its runs. */
import { perObject } from '../common/collections.js';
import { LimitError } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import type { Target } from '../workspace/model.js';

/** In steps, by the time and memory that each takes beside the values that it evaluates. */
export const COSTS = {
  instance: 50,
  attribute: 4,
  moduleCall: 20,
  definition: 12,
  block: 20,
  incident: 100,
  finding: 600,
  editedCharacter: 3,
} as const;

export class Budget {
  private steps = 0;

  constructor(private readonly allowed: number) {}

  get isSpent(): boolean {
    return this.steps > this.allowed;
  }

  /** Refuses early what the rest of the work would use up at this rate. */
  foresee(shareDone: number): void {
    if (this.steps / shareDone > 2 * this.allowed) this.spend(this.allowed);
  }

  spend(steps: number): void {
    if ((this.steps += steps) > this.allowed)
      throw new LimitError(`its runs take more than ${this.allowed} evaluation steps in all`);
  }
}

export const budgetOf = perObject(({ environments }: Target): Budget => {
  const further = Math.min(environments.length, LIMITS.budgetedEnvironments) - 1;
  return new Budget(LIMITS.stepsInAll + further * LIMITS.steps);
});
