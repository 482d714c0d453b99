import { capitalised } from '../common/text.js';
import { withoutTry } from './rewrites/without-try.js';
import type { Rule } from './rule.js';
import { sourceOf } from './support/causes.js';
import { nameOf, placeOf } from './support/prose.js';
import { hidingTry, unknownKeys } from './support/unknown-keys.js';

export const tryHidesKeys: Rule<'repetition'> = {
  id: 'try-hides-keys',
  kinds: ['repetition'],
  summary: '`try()` or `can()` makes a partly known value unknown, and it reaches `for_each` or `count`',
  manual: {
    why: "`for_each` needs only its keys during the plan, so a map with fixed keys and apply-time values is fine. But `try()` can't tell yet whether a value with an unknown part will fail, so it gives a wholly unknown result, keys and length included. Use the reference itself where it can't fail, and `lookup()` where a key may be missing.",
    bad: `resource "random_id" "signing" {
  byte_length = 8
}

locals {
  settings = { SIGNING_KEY = random_id.signing.hex }
}

resource "terraform_data" "setting" {
  for_each = try(local.settings, {})
  input    = each.value
}`,
    good: `resource "random_id" "signing" {
  byte_length = 8
}

locals {
  settings = { SIGNING_KEY = random_id.signing.hex }
}

resource "terraform_data" "setting" {
  for_each = local.settings
  input    = each.value
}`,
  },
  explain(scene) {
    const keys = unknownKeys(scene);
    const link = keys && hidingTry(keys.links);
    if (!keys || !link) return undefined;
    const { at: call, argument } = link.origin;
    const name = `\`${call.name}()\``;
    const where =
      call.file === keys.fault.at.file && call.start >= keys.fault.at.start && call.end <= keys.fault.at.end
        ? ''
        : ` ${placeOf(call)}`;
    return {
      ...keys.shared,
      anchor: call,
      problem: `${name} hides ${keys.subject}`,
      cause:
        `${capitalised(nameOf(argument, `the value given to ${name}`))} depends on ${sourceOf(keys.links)}, which is known only after apply. ` +
        `${name}${where} turns anything partly unknown wholly unknown.`,
      advice: `Refer to the value without ${name}. For a key that may be missing, use \`lookup()\` or an \`optional()\` attribute.`,
      rewrites: () => withoutTry(scene.plan, link, keys.links),
    };
  },
};
