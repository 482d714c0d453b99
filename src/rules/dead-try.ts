import type { Fault } from '../evaluate/faults.js';
import { textOf } from '../syntax/location.js';
import { typeOf } from '../values/make.js';
import { SNAPSHOT } from '../values/marks.js';
import { isUnseen } from '../values/value.js';
import { callOn, rename } from './rewrites/edit.js';
import { lookupForTry } from './rewrites/guards.js';
import type { EventOf, Explanation, Rewrite, Rule } from './rule.js';
import { nearMiss } from './support/near-miss.js';
import { capitalised, code, describe, nameOf } from './support/prose.js';
import { stepsTo, typeSource } from './support/steps.js';

const CAUTION = 'The first choice can now succeed, which may change the plan.';

/** Why a choice fails for every value of its declared type; undefined if the fault is of another sort. */
function whyDead(fault: Fault): { readonly cause: string; readonly rewrites: Rewrite[] } | undefined {
  if (
    !('collection' in fault) ||
    fault.kind === 'duplicate-key' ||
    !isUnseen(fault.collection) ||
    fault.collection.marks & SNAPSHOT
  )
    return undefined;
  const { collection, expression } = fault;
  const subject = capitalised(nameOf(expression.source));
  const type = typeOf(collection);
  if (fault.kind === 'set-index') {
    const rewrites = [
      { description: 'Make a list of it', edits: callOn('tolist', expression.source), caution: CAUTION },
    ];
    return { cause: `${subject} is a set, which can't be indexed.${typeSource(collection)}`, rewrites };
  }
  if (fault.kind === 'not-indexable')
    return {
      cause: `${subject} is ${describe(collection)}, which has no such part.${typeSource(collection)}`,
      rewrites: [],
    };
  if (type.kind !== 'object' || fault.key.kind !== 'string') return undefined;
  const name = fault.key.data;
  const meant = nearMiss(name, type.attributes.keys());
  const rewrites = meant
    ? [{ description: `Write ${code(meant)}`, edits: rename(expression, name, meant, true), caution: CAUTION }]
    : [];
  return {
    cause: `${subject} has no attribute ${code(name)}${meant ? `, but it has ${code(meant)}` : ''}.${typeSource(collection)}`,
    rewrites,
  };
}

function explainAttempt({ at, call, cause: fault }: EventOf<'failed-attempt'>): Explanation | undefined {
  const dead = at === call.args[0] ? whyDead(fault) : undefined;
  if (!dead || !('expression' in fault) || !('collection' in fault)) return undefined;
  // With a second real choice, the author has allowed for more than one type.
  const hasOtherChoice = call.args.length > 2;
  return {
    at,
    sharedCause: textOf(fault.expression),
    severity: hasOtherChoice ? 'note' : 'warning',
    problem:
      call.name === 'can' ? 'This `can()` is always false' : 'The first choice of this `try()` can never succeed',
    cause: `${dead.cause} ${call.name === 'can' ? '`can()` hides the error.' : '`try()` hides the error, and always gives the fallback.'}`,
    advice: 'Correct the expression or the type, or use the fallback alone.',
    culprits: [fault.collection],
    trace: () => stepsTo(fault.collection),
    rewrites: () => dead.rewrites,
  };
}

function explainLookalike({ at, args: [first] }: EventOf<'watched-call'>): Explanation | undefined {
  const rewrites = lookupForTry(at);
  if (!first || rewrites.length === 0 || !['object', 'map', 'any', 'opaque'].includes(typeOf(first).kind))
    return undefined;
  return {
    at,
    severity: 'warning',
    problem: 'This `try()` is written like `lookup()`',
    cause: `\`try()\` gives the first of its arguments that works. The second is a plain string, which always does, so the result is all of ${nameOf(at.args[0]!, 'the first')}, never one entry, and the third is never used.`,
    advice: 'Write `lookup()`.',
    culprits: [],
    trace: () => [],
    rewrites: () => rewrites,
  };
}

export const deadTry: Rule = {
  id: 'dead-try',
  summary: 'A `try()` whose first choice can never succeed, or that was written for `lookup()`',
  manual: {
    why: '`try()` hides every error, including those that a declared type makes certain: an index on a set, or an attribute that the type does not have. The fallback then always wins. `try(map, "key", default)` is a slip for `lookup()`, and gives the whole map.',
    bad: `variable "keys" {
  type    = set(string)
  default = ["key-payments"]
}

output "key" {
  value = try(var.keys[0], "provider-managed")
}`,
    good: `variable "keys" {
  type    = set(string)
  default = ["key-payments"]
}

output "key" {
  value = try(tolist(var.keys)[0], "provider-managed")
}`,
  },
  explain({ event }) {
    if (event.kind === 'failed-attempt') return explainAttempt(event);
    if (event.kind === 'watched-call' && event.at.name === 'try') return explainLookalike(event);
    if (event.kind !== 'try-exhausted') return undefined;
    const values = event.causes.flatMap((cause) =>
      'collection' in cause
        ? [cause.collection, ...('key' in cause ? [cause.key] : [])]
        : 'value' in cause
          ? [cause.value]
          : 'args' in cause
            ? cause.args
            : [],
    );
    return {
      at: event.at,
      problem: 'No choice of this `try()` succeeds',
      diagnostic: 'Error in function call',
      cause: 'Each of its arguments fails, the last included.',
      advice: "End it with a value that can't fail.",
      culprits: values,
      dependsOnContent: true,
      trace: () => [...stepsTo(...values), ...event.causes.map(({ at }) => ({ message: 'This choice fails', at }))],
    };
  },
};
