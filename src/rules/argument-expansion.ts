import { capitalised } from '../common/text.js';
import type { Call } from '../syntax/tree.js';
import { typeOf } from '../values/make.js';
import { isListLike } from '../values/types.js';
import { after, callOn, replace, span, surround } from './rewrites/edit.js';
import type { EventOf, Explanation, Rewrite, Rule, Scene } from './rule.js';
import { code, describe, nameOf } from './support/prose.js';
import { stepsTo } from './support/steps.js';

/** Functions that take many arguments, none of them a list. */
const TAKES_EACH = new Set(['merge', 'min', 'max', 'cidrsubnets']);

function withoutDots(call: Call): Rewrite {
  const last = call.args.at(-1)!;
  const dots = call.file.text.indexOf('...', last.end);
  return { description: 'Pass it as one argument', edits: [replace(span(call, dots, dots + '...'.length), '')] };
}

function explainRefused({ plan }: Scene, { at, expression, value }: EventOf<'expansion'>): Explanation {
  const last = expression.args.at(-1)!;
  const { kind } = typeOf(value);
  const shared = { at, diagnostic: 'Invalid expanding argument value', culprits: [value], trace: () => stepsTo(value) };
  if (kind === 'any' && value.kind !== 'null') {
    return {
      ...shared,
      problem: `${plan.release.name} can't expand a value whose type is not yet decided`,
      cause: `It first checks the call without the variables' values, and ${nameOf(last)} then has no type. Terraform 0.13 and later accept it.`,
      advice: 'Upgrade, or pass the arguments one by one.',
      rewrites: () => [
        {
          description: 'Give it a type with `flatten()`',
          edits: surround(last, 'flatten([', '])'),
          caution: 'Lists among its elements are flattened too.',
        },
      ],
    };
  }
  const values = {
    description: "Expand the map's values",
    edits: callOn('values', last),
    caution: 'They are passed in the order of their keys.',
  };
  return {
    ...shared,
    problem: `\`...\` can't expand ${describe(value)}`,
    cause: `${capitalised(nameOf(last))} is ${describe(value)}, and \`...\` needs a list, tuple or set.`,
    advice: 'Expand `values()` of a map, or drop the `...`.',
    rewrites: () =>
      value.kind === 'null'
        ? []
        : kind === 'map' || kind === 'object'
          ? [values, withoutDots(expression)]
          : [withoutDots(expression)],
  };
}

function explainCall({ at, expression: call, args, failure }: EventOf<'call'>): Explanation | undefined {
  const [last, value] = [call.args.at(-1), args.at(-1)];
  if (!last || !value || failure.reason === 'null') return undefined;
  const name = code(`${call.name}()`);
  const shared = { at, diagnostic: 'Invalid function argument', culprits: [value], trace: () => stepsTo(value) };
  if (call.expands) {
    if (
      failure.reason !== 'arity' &&
      !(failure.reason === 'type' && ['join', 'flatten', 'concat', 'toset', 'tolist'].includes(call.name))
    )
      return undefined;
    return {
      ...shared,
      problem: `\`...\` gives ${name} arguments that it can't take`,
      cause: `It passes each element of ${nameOf(last)} on its own, and ${name} fails: ${failure.detail}.`,
      advice: 'Drop the `...`, or expand a list that has the right elements.',
      dependsOnContent: failure.reason === 'arity',
      rewrites: () => [withoutDots(call)],
    };
  }
  const isList = value.kind !== 'null' && isListLike(typeOf(value));
  if (
    !isList ||
    !TAKES_EACH.has(call.name) ||
    (call.name === 'cidrsubnets' && args.length < 2) ||
    (failure.argument ?? args.length - 1) !== args.length - 1
  )
    return undefined;
  return {
    ...shared,
    problem: `${name} is given a list where it takes the elements one by one`,
    cause: `${capitalised(nameOf(last, 'the last argument'))} is a list, and without \`...\` it is a single argument.`,
    advice: 'Add `...` after it.',
    rewrites: () => [{ description: 'Expand it with `...`', edits: [after(last, '...')] }],
  };
}

export const argumentExpansion: Rule<'expansion' | 'call'> = {
  id: 'argument-expansion',
  kinds: ['expansion', 'call'],
  summary: '`...` is missing, misplaced, or used before Terraform 0.13 on a value of undecided type',
  manual: {
    why: '`merge()`, `min()`, `max()` and `cidrsubnets()` take each item as an argument of its own. `...` after the last argument spreads a list, tuple or set into such arguments; it does not work on a map.',
    bad: `output "tags" {
  value = merge([{ team = "web" }, { tier = "gold" }])
}`,
    good: `output "tags" {
  value = merge([{ team = "web" }, { tier = "gold" }]...)
}`,
  },
  explain(scene) {
    const { event } = scene;
    return event.kind === 'expansion' ? explainRefused(scene, event) : explainCall(event);
  },
};
