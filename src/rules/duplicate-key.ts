import { after } from './rewrites/edit.js';
import { fullerKey } from './rewrites/keys.js';
import type { Rule } from './rule.js';
import { isPrintable, nameOf, show } from './support/prose.js';
import { stepsTo } from './support/steps.js';
import { attributesOf, contains } from './support/surroundings.js';

export const duplicateKey: Rule<'duplicate-key'> = {
  id: 'duplicate-key',
  kinds: ['duplicate-key'],
  summary: 'A `for` expression gives the same key twice',
  manual: {
    why: 'Each key of an object that `for` builds must be unique; `1` and `"1"` are the same key. Put all that tells the elements apart into the key, or group the values with `...`.',
    bad: `locals {
  rules   = [{ port = 53, protocol = "udp" }, { port = 53, protocol = "tcp" }]
  by_port = { for rule in local.rules : rule.port => rule }
}`,
    good: `locals {
  rules   = [{ port = 53, protocol = "udp" }, { port = 53, protocol = "tcp" }]
  by_port = { for rule in local.rules : "\${rule.protocol}-\${rule.port}" => rule }
}`,
  },
  explain(scene) {
    const { event, definition } = scene;

    const { at, expression, key, collection } = event;
    // Grouping for a `for_each` would make one instance where the author wanted two.
    const makesInstances = attributesOf(definition).some(
      (attribute) => attribute.name === 'for_each' && contains(attribute, at),
    );
    const grouping = {
      description: 'Group the values of each key with `...`',
      edits: [after(expression.value, '...')],
      caution: 'Every value becomes a list.',
    };
    return {
      at,
      problem: `This \`for\` gives ${isPrintable(collection) ? `the key ${show(key, 'of one element')}` : 'one key'} twice`,
      diagnostic: 'Duplicate object key',
      cause: `Two elements of ${nameOf(expression.collection, 'the collection')} lead to the same key.`,
      advice: 'Put all that tells the elements apart into the key, or group the values with `...`.',
      culprits: [collection, key],
      dependsOnContent: true,
      trace: () => stepsTo(collection),
      rewrites: () => (makesInstances ? fullerKey(scene, expression, collection) : [grouping]),
    };
  },
};
