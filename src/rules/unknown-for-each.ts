import { inputForOutput, staticKeys } from './rewrites/static-keys.js';
import type { Rule } from './rule.js';
import { howItSpreads, sourceOf } from './support/causes.js';
import { unknownKeys } from './support/unknown-keys.js';

export const unknownForEach: Rule<'repetition'> = {
  id: 'unknown-for-each',
  kinds: ['repetition'],
  summary: 'The keys of `for_each`, or the members of its set, are known only at apply',
  manual: {
    why: "The keys of `for_each` become the instances' addresses, so Terraform needs them all during the plan. In a set, each member is a key. Use a map with keys that you write or configure, and keep ids and other apply-time results in its values.",
    bad: `resource "random_id" "disk" {
  count       = 2
  byte_length = 4
}

resource "terraform_data" "snapshot" {
  for_each = toset(random_id.disk[*].hex)
  input    = each.value
}`,
    good: `resource "random_id" "disk" {
  count       = 2
  byte_length = 4
}

resource "terraform_data" "snapshot" {
  for_each = { for index, hex in random_id.disk[*].hex : index => hex }
  input    = each.value
}`,
  },
  explain(scene) {
    const keys = unknownKeys(scene);
    if (!keys || !['for_each', 'id'].includes(keys.fault.attribute.name)) return undefined;
    const isSet = keys.fault.value.kind === 'set';
    const isKeys = keys.fault.attribute.name === 'for_each';
    return {
      ...keys.shared,
      problem: isKeys ? 'These keys are known only after apply' : 'This id is known only after apply',
      cause: isSet
        ? `Each member of a set is also its key, and one here comes from ${sourceOf(keys.links)}.`
        : `${isKeys ? 'They depend' : 'It depends'} on ${sourceOf(keys.links)}.${howItSpreads(keys.links)}`,
      advice: isKeys
        ? 'Use a map whose keys are fixed names, and keep apply-time values out of its keys and filters.'
        : 'Write the id out, or build it from variables.',
      rewrites: () => [...inputForOutput(keys.links), ...staticKeys(scene, keys.fault)],
    };
  },
};
