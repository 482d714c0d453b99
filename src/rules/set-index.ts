import { capitalised } from '../common/text.js';
import type { Expression } from '../syntax/tree.js';
import { typeOf } from '../values/make.js';
import type { Value } from '../values/value.js';
import { countToForEach, countWalking } from './rewrites/count-to-for-each.js';
import { asList, setMember } from './rewrites/set-member.js';
import type { EventOf, Explanation, Rewrite, Rule, Scene } from './rule.js';
import { typeSource } from './support/causes.js';
import { asPlanned } from './support/planned.js';
import { code, nameOf } from './support/prose.js';
import { stepsTo } from './support/steps.js';

function rewrites(scene: Scene<EventOf<'set-index'>>): Rewrite[] {
  const { expression: index, collection, key } = asPlanned(scene);
  const count = countWalking(scene, index);
  return [
    ...(count ? countToForEach(scene, index, count, collection) : []),
    ...setMember(scene, index, collection, key),
  ];
}

function explain(at: Expression, source: Expression, set: Value, how: string): Explanation {
  return {
    at,
    problem: `${capitalised(nameOf(source))} is a set, which has no positions`,
    diagnostic: 'Invalid index',
    cause: `${how}${typeSource(set)}`,
    advice:
      'Walk it with `for` or `for_each`, take its only member with `one()`, or make a list of it with `tolist()`.',
    culprits: [set],
    trace: () => stepsTo(set),
    rewrites: () => asList(source, set),
  };
}

export const setIndex: Rule<'set-index' | 'call'> = {
  id: 'set-index',
  kinds: ['set-index', 'call'],
  summary: "An index on a set, a provider's sets included",
  manual: {
    why: "A set has members but no positions, so `[0]`, `[count.index]` and `element()` fail on it. Many provider attributes that print like lists are sets, such as a certificate's `domain_validation_options`. Walk a set with `for_each`, keyed by something that is known during the plan, or take its only member with `one()`.",
    bad: `variable "admins" {
  type    = set(string)
  default = ["platform", "security"]
}

resource "terraform_data" "grant" {
  count = length(var.admins)
  input = var.admins[count.index]
}`,
    good: `variable "admins" {
  type    = set(string)
  default = ["platform", "security"]
}

resource "terraform_data" "grant" {
  for_each = var.admins
  input    = each.value
}`,
  },
  explain(scene) {
    const fault = scene.event;
    if (fault.kind === 'set-index') {
      const { expression, collection } = fault;
      const how = `It can't be indexed by ${nameOf(expression.key, expression.key.kind === 'number' ? code(expression.key.digits) : 'a key')}.`;
      return {
        ...explain(expression, expression.source, collection, how),
        anchor: countWalking(scene, expression),
        rewrites: () => rewrites({ ...scene, event: fault }),
      };
    }

    const { cause } = fault.failure;
    if (cause?.kind === 'set-index') {
      const found = explain(fault.expression, cause.expression.source, cause.collection, 'The template indexes it.');
      return { ...found, diagnostic: 'Error in function call', rewrites: undefined };
    }
    const [source, set] = [fault.expression.args[0], fault.args[0]];
    if (fault.expression.name !== 'element' || !source || !set || set.kind === 'null' || typeOf(set).kind !== 'set')
      return undefined;
    return {
      ...explain(fault.expression, source, set, '`element()` reads by position.'),
      diagnostic: 'Error in function call',
    };
  },
};
