/** The work that one configuration may cause, over all its runs. */
import { LimitError, LIMITS } from '../syntax/limits.js';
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

  get isSpent(): boolean {
    return this.steps > LIMITS.stepsInAll;
  }

  spend(steps: number): void {
    if ((this.steps += steps) > LIMITS.stepsInAll)
      throw new LimitError(`its runs take more than ${LIMITS.stepsInAll} evaluation steps in all`);
  }
}

const budgets = new WeakMap<Target, Budget>();

export function budgetOf(target: Target): Budget {
  let budget = budgets.get(target);
  if (!budget) budgets.set(target, (budget = new Budget()));
  return budget;
}
