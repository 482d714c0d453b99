import { capitalised } from '../common/text.js';
import { asConditional, isLogic } from './rewrites/guards.js';
import { inputForOutput } from './rewrites/static-keys.js';
import type { Rule } from './rule.js';
import { howItSpreads, sourceOf } from './support/causes.js';
import { findLink } from './support/history.js';
import { unknownKeys } from './support/unknown-keys.js';

export const unknownCount: Rule<'repetition'> = {
  id: 'unknown-count',
  kinds: ['repetition'],
  summary: '`count` or `enabled` is known only at apply',
  manual: {
    why: 'Terraform must know during the plan how many instances there are. A test such as `id != null` or `id != ""` is unknown when the id is, although it looks certain. Decide from a value that is known: a bool of its own, or an object or list around the id.',
    bad: `resource "random_id" "zone" {
  byte_length = 4
}

resource "terraform_data" "record" {
  count = random_id.zone.hex != "" ? 1 : 0
}`,
    good: `variable "create_record" {
  type    = bool
  default = true
}

resource "terraform_data" "record" {
  count = var.create_record ? 1 : 0
}`,
  },
  explain(scene) {
    const keys = unknownKeys(scene);
    if (!keys) return undefined;
    // Several counts that one module argument decides are mended where it is passed.
    const argument = findLink(keys.links, 'argument')?.origin.at;
    const unsettled = scene.plan.release.shortCircuits ? [] : keys.links.map(({ origin }) => origin.at).filter(isLogic);
    return {
      ...keys.shared,
      sharedCause: argument && `${argument.file.path}:${argument.start}`,
      problem: `${capitalised(keys.subject)} is known only after apply`,
      cause: `It depends on ${sourceOf(keys.links)}.${howItSpreads(keys.links)}`,
      advice:
        'Decide it from something that is known during the plan, such as a bool variable or the length of a list.',
      rewrites: () => [...unsettled.map((logic) => asConditional(scene, logic)), ...inputForOutput(keys.links)],
    };
  },
};
