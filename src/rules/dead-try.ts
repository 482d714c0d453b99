import { capitalised } from '../common/text.js';
import type { Fault } from '../evaluate/faults.js';
import { textOf } from '../syntax/location.js';
import { typeOf } from '../values/make.js';
import { SNAPSHOT } from '../values/marks.js';
import type { Value } from '../values/value.js';
import { callOn, respelling } from './rewrites/edit.js';
import { lookupForTry } from './rewrites/guards.js';
import type { EventOf, Explanation, Rewrite, Rule, Scene } from './rule.js';
import { typeSource } from './support/causes.js';
import { hasFixedType } from './support/fixed-type.js';
import { nearMiss } from './support/near-miss.js';
import { code, describe, nameOf } from './support/prose.js';
import { stepsTo } from './support/steps.js';

const CAUTION = 'The first choice can now succeed, which may change the plan.';

interface Death {
  readonly collection: Value;
  readonly cause: string;
  readonly rewrites: Rewrite[];
}

/** Why a choice fails for every value of its declared type; undefined if the fault is of another sort. */
function whyDead({ plan }: Scene, fault: Fault): Death | undefined {
  const isElement = fault.kind === 'call' && fault.expression.name === 'element';
  const isRead = fault.kind === 'set-index' || fault.kind === 'missing-key' || fault.kind === 'not-indexable';
  const [collection, source] = isElement
    ? [fault.args[0], fault.expression.args[0]]
    : isRead
      ? [fault.collection, fault.expression.source]
      : [];
  if (!collection || !source || !hasFixedType(plan, collection)) return undefined;
  const subject = capitalised(nameOf(source));
  const type = typeOf(collection);
  if (type.kind === 'set' && fault.kind !== 'not-indexable') {
    const rewrites = [{ description: 'Make a list of it', edits: callOn('tolist', source), caution: CAUTION }];
    return { collection, cause: `${subject} is a set, which can't be indexed.${typeSource(collection)}`, rewrites };
  }
  if (!isRead || collection.marks & SNAPSHOT) return undefined;
  const { expression } = fault;
  if (fault.kind === 'not-indexable')
    return {
      collection,
      cause: `${subject} is ${describe(collection)}, which has no such part.${typeSource(collection)}`,
      rewrites: [],
    };
  const isWritten = expression.kind === 'attribute' || expression.key.kind === 'string';
  if (type.kind !== 'object' || fault.key.kind !== 'string' || !isWritten) return undefined;
  const name = fault.key.data;
  const meant = nearMiss(name, type.attributes.keys());
  const rewrites = meant ? [respelling(expression, name, meant, CAUTION, true)] : [];
  return {
    collection,
    cause: `${subject} has no attribute ${code(name)}${meant ? `, but it has ${code(meant)}` : ''}.${typeSource(collection)}`,
    rewrites,
  };
}

function explainAttempt(scene: Scene, { at, call, cause: fault }: EventOf<'failed-attempt'>): Explanation | undefined {
  const dead = whyDead(scene, fault);
  if (!dead) return undefined;
  // With a second real choice, the author has allowed for more than one type.
  const hasOtherChoice = call.args.length > 2;
  return {
    at,
    // The attributes that one object lacks are all mended in its type.
    sharedCause:
      dead.rewrites.length > 0 || !('expression' in fault) || !('source' in fault.expression)
        ? textOf(fault.at)
        : `${scene.definition.key} ${textOf(fault.expression.source)}`,
    severity: hasOtherChoice ? 'note' : 'warning',
    problem:
      call.name === 'can' ? 'This `can()` is always false' : 'The first choice of this `try()` can never succeed',
    cause: `${dead.cause} ${call.name === 'can' ? '`can()` hides the error.' : '`try()` hides the error, and always gives the fallback.'}`,
    advice: 'Correct the expression or the type, or use the fallback alone.',
    culprits: [dead.collection],
    trace: () => stepsTo(dead.collection),
    rewrites: () => dead.rewrites,
  };
}

/** `lookup` hides a misspelt attribute as `try` does. */
function explainLookup({ plan }: Scene, { at, args: [source, key] }: EventOf<'watched-call'>): Explanation | undefined {
  const written = at.args[1];
  if (
    source?.type?.kind !== 'object' ||
    key?.kind !== 'string' ||
    written?.kind !== 'string' ||
    source.marks & SNAPSHOT
  )
    return undefined;
  const meant = hasFixedType(plan, source) && nearMiss(key.data, source.type.attributes.keys());
  if (!meant) return undefined;
  return {
    at,
    severity: 'warning',
    problem: 'This `lookup()` always gives its default',
    cause: `${capitalised(nameOf(at.args[0]!))} has no attribute ${code(key.data)}, but it has ${code(meant)}.${typeSource(source)}`,
    advice: 'Correct the name.',
    culprits: [source],
    trace: () => stepsTo(source),
    rewrites: () => [
      respelling(written, key.data, meant, 'It now gives the attribute, null included, which may change the plan.'),
    ],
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
    cause: `\`try()\` gives the first of its arguments that works. The first does, so the result is all of ${nameOf(at.args[0]!, 'the first')}, never one entry.`,
    advice: 'Write `lookup()`.',
    culprits: [],
    trace: () => [],
    rewrites: () => rewrites,
  };
}

export const deadTry: Rule<'failed-attempt' | 'watched-call' | 'try-exhausted'> = {
  id: 'dead-try',
  kinds: ['failed-attempt', 'watched-call', 'try-exhausted'],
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
  explain(scene) {
    const { event } = scene;
    if (event.kind === 'failed-attempt') return explainAttempt(scene, event);
    if (event.kind === 'watched-call' && event.at.name === 'lookup') return explainLookup(scene, event);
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
