import type { Range } from '../syntax/tree.js';
import type { Explanation, Rule } from './rule.js';

const PROBLEMS = {
  range: 'The supplied plan reports an error here',
  block: 'The supplied plan reports an error inside this block',
  root: 'The supplied plan reports an error in this root',
};

/** `summary` must be fixed text. `precision` says how closely `at` marks the error. */
export function explainPlanError(
  at: Range,
  summary: string | undefined,
  precision: keyof typeof PROBLEMS,
): Explanation {
  return {
    at,
    problem: PROBLEMS[precision],
    diagnostic: summary,
    cause: '',
    advice: `Its ${summary ? 'details are' : 'text is'} left out, since a plan's errors can quote secrets: see the plan's own output.`,
    culprits: [],
    trace: () => [],
  };
}

export const planError: Rule<never> = {
  id: 'plan-error',
  kinds: [],
  summary: 'An error of a supplied plan that no other rule explains',
  manual: {
    why: "Given the output of a failed `terraform plan -json`, preplan puts each of its errors at its place in the code. One that another rule explains is reported under that rule, with its cause and rewrite. The rest come here: failed conditions, a provider's errors, and faults in values that only the plan has. Only Terraform's fixed summaries are shown, since an error's text can quote a secret. The example is reported once its failed plan is supplied.",
    needsPlan: true,
    bad: `variable "replicas" {
  type    = number
  default = 0

  validation {
    condition     = var.replicas > 0
    error_message = "There must be a replica."
  }
}`,
    good: `variable "replicas" {
  type    = number
  default = 1

  validation {
    condition     = var.replicas > 0
    error_message = "There must be a replica."
  }
}`,
  },
  // The analysis makes these from the plan, not from an incident.
  explain: () => undefined,
};
