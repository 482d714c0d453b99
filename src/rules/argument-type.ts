import { typeOf } from '../values/make.js';
import { SNAPSHOT } from '../values/marks.js';
import { conversions, identifierOf } from './rewrites/conversions.js';
import { lookupForTry } from './rewrites/guards.js';
import type { Rule } from './rule.js';
import { code, describeType, explainMismatch, nameOf } from './support/prose.js';
import { stepsTo } from './support/steps.js';

export const argumentType: Rule<'argument'> = {
  id: 'argument-type',
  kinds: ['argument'],
  summary: "A value does not convert to the type of a resource's argument",
  manual: {
    why: "Each argument has a type in the provider's schema. Numbers, bools and strings convert to each other, and a set fills a list, but a string is never a list, a list inside a list is not flattened, and a whole resource is not its id.",
    bad: `resource "random_shuffle" "zones" {
  input = "eu-west-1a"
}`,
    good: `resource "random_shuffle" "zones" {
  input = ["eu-west-1a"]
}`,
  },
  explain({ event }) {
    const { at, attribute, value, wanted, mismatch } = event;
    const isResource = value.marks & SNAPSHOT && typeOf(value).kind === 'object';
    return {
      at,
      problem: `${code(attribute.name)} needs ${describeType(wanted)}`,
      diagnostic: 'Incorrect attribute value type',
      cause: explainMismatch(nameOf(attribute.value, 'the value'), value, mismatch),
      advice: isResource ? 'Pass one of its attributes, such as `id`.' : `Give it ${describeType(wanted)}.`,
      culprits: [value],
      dependsOnContent: mismatch.reason === 'text',
      trace: () => stepsTo(value),
      rewrites: () => [
        ...lookupForTry(attribute.value),
        ...identifierOf(attribute, value, wanted),
        ...conversions(attribute.value, value, wanted, mismatch),
      ],
    };
  },
};
