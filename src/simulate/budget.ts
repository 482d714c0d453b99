/** The work that one configuration may cause, over all its runs. */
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

const budgets = new WeakMap<Target, Budget>();

export function budgetOf(target: Target): Budget {
  let budget = budgets.get(target);
  if (!budget) {
    const environments = target.environments.length;
    const further = Math.min(environments, LIMITS.budgetedEnvironments) - 1;
    budgets.set(target, (budget = new Budget(LIMITS.stepsInAll + further * LIMITS.steps)));
  }
  return budget;
}
