import { capitalised } from '../common/text.js';
import { typeOf } from '../values/make.js';
import { isPrimitive } from '../values/types.js';
import { workingGuards } from './rewrites/guards.js';
import type { Rule } from './rule.js';
import { typeSource } from './support/causes.js';
import { describe, describeType, nameOf } from './support/prose.js';
import { stepsTo } from './support/steps.js';
import { USES } from './support/uses.js';

export const operandType: Rule<'unusable' | 'not-iterable'> = {
  id: 'operand-type',
  kinds: ['unusable', 'not-iterable'],
  summary: 'An operator, condition, key, template or `for` is given a value of the wrong type',
  manual: {
    why: 'Terraform has no truthiness: a condition needs a bool, or the string `"true"` or `"false"`. Arithmetic needs numbers, a template or key needs something that converts to a string, and `for` needs a collection.',
    bad: `locals {
  zones = ["a", "b"]
}

output "summary" {
  value = "zones: \${local.zones}"
}`,
    good: `locals {
  zones = ["a", "b"]
}

output "summary" {
  value = "zones: \${join(", ", local.zones)}"
}`,
  },
  explain(scene) {
    const fault = scene.event;

    const { at, value } = fault;
    const isLoop = fault.kind === 'not-iterable';
    const subject = capitalised(nameOf(isLoop ? fault.expression.collection : fault.at));
    const isText = !isLoop && typeOf(value).kind === 'string';
    const wanted = isLoop ? 'a collection' : describeType(fault.wanted);
    const isStructureInText = !isLoop && fault.use === 'interpolation' && !isPrimitive(typeOf(value));
    return {
      at,
      problem: `${subject} can't be ${isLoop ? 'walked by `for`' : USES[fault.use].role}`,
      diagnostic: isLoop ? 'Iteration over non-iterable value' : USES[fault.use].diagnostic,
      cause: isText
        ? `It is a string that does not read as ${wanted}.`
        : `It is ${describe(value)}, where ${wanted} is needed.${typeSource(value)}`,
      advice: isStructureInText ? 'Use `join()` or `jsonencode()`, or pick one part of it.' : `Give it ${wanted}.`,
      culprits: [value],
      dependsOnContent: isText,
      trace: () => stepsTo(value),
      rewrites: () => workingGuards(scene),
    };
  },
};
