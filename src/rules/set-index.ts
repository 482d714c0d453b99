import { textOf } from '../syntax/location.js';
import type { Expression } from '../syntax/tree.js';
import { typeOf } from '../values/make.js';
import { STRING } from '../values/types.js';
import type { Value } from '../values/value.js';
import { countToForEach, countWalking } from './rewrites/count-to-for-each.js';
import { before, callOn, replace, span } from './rewrites/edit.js';
import type { EventOf, Explanation, Rewrite, Rule, Scene } from './rule.js';
import { asPlanned } from './support/planned.js';
import { capitalised, code, nameOf } from './support/prose.js';
import { stepsTo, typeSource } from './support/steps.js';

const ORDER =
  "A set has no order of its own: the position is Terraform's sorted one, and shifts when a member is added.";

function asList(source: Expression, set: Value): Rewrite[] {
  if (/^(\[\*\]|\.\*)/.test(textOf(source))) return [];
  const type = typeOf(set);
  const name = type.kind === 'set' && type.element === STRING && set.kind !== 'set' ? 'sort' : 'tolist';
  return [{ description: `Make a list of it with \`${name}()\``, edits: callOn(name, source), caution: ORDER }];
}

function rewrites(scene: Scene<EventOf<'set-index'>>): Rewrite[] {
  const { expression: index, collection } = asPlanned(scene);
  const count = countWalking(scene, index);
  const found = count ? countToForEach(scene, index, count, collection) : [];
  const isOnly = collection.kind === 'set' && collection.data.length === 1 && textOf(index.key) === '0';
  if (isOnly && !/^(\[\*\]|\.\*)/.test(textOf(index))) {
    const edits = [before(index, 'one('), replace(span(index, index.source.end, index.end), ')')];
    found.push({
      description: '`one()` takes the only member',
      edits,
      caution: 'It fails once the set has a second member.',
    });
  }
  return [...found, ...asList(index.source, collection)];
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

export const setIndex: Rule = {
  id: 'set-index',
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
    if (fault.kind !== 'call') return undefined;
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
