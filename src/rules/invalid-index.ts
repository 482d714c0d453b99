import { capitalised } from '../common/text.js';
import { textOf } from '../syntax/location.js';
import type { GetAttribute, Index } from '../syntax/tree.js';
import { typeOf } from '../values/make.js';
import { UNPRINTABLE } from '../values/marks.js';
import { isListLike } from '../values/types.js';
import type { Value } from '../values/value.js';
import { callOn, respelling } from './rewrites/edit.js';
import { workingGuards } from './rewrites/guards.js';
import { firstOrNull, withInstanceKey } from './rewrites/optional-instance.js';
import type { EventOf, Explanation, Rule, Scene } from './rule.js';
import { typeSource } from './support/causes.js';
import { nearMiss } from './support/near-miss.js';
import { code, describe, listed, nameOf, show } from './support/prose.js';
import { stepsTo } from './support/steps.js';
import { ancestorsOf } from './support/surroundings.js';

function namesIn(collection: Value): string[] {
  const type = typeOf(collection);
  if (collection.marks & UNPRINTABLE) return [];
  return collection.kind === 'map'
    ? [...collection.data.keys()]
    : type.kind === 'object'
      ? [...type.attributes.keys()]
      : [];
}

/** Attributes that one object lacks point to one mistake, in its type or in which object is read. */
function sharedCauseOf({ definition }: Scene, expression: GetAttribute | Index, collection: Value): string {
  const part = expression.kind === 'attribute' && collection.kind !== 'map' ? expression.source : expression;
  return `${definition.key} ${textOf(part)}`;
}

function explainMissing(scene: Scene, { at, expression, collection, key }: EventOf<'missing-key'>): Explanation {
  const { source } = expression;
  const isPosition = ['list', 'tuple'].includes(typeOf(collection).kind);
  const names = namesIn(collection);
  const meant = key.kind === 'string' && !(key.marks & UNPRINTABLE) ? nearMiss(key.data, names) : undefined;
  const splat = ancestorsOf(scene.plan.tree, at).find((node) => node.kind === 'splat');
  const isSplatOfMap =
    source.kind === 'item' &&
    splat?.kind === 'splat' &&
    collection.origin?.kind === 'part' &&
    collection.origin.inputs[0] === collection.origin.inputs[1];
  const subject = nameOf(isSplatOfMap ? splat.source : source, isPosition ? 'this list' : 'this value');
  const length =
    Array.isArray(collection.data) && !(collection.marks & UNPRINTABLE) ? collection.data.length : undefined;
  let cause =
    names.length > 0 && !collection.origin?.at.file.remote
      ? `It has ${listed((meant ? [meant, ...names.filter((name) => name !== meant)] : names).map(code), 6)}.`
      : 'It has no such key.';
  if (isPosition)
    cause = length === 0 ? 'It is empty.' : length ? `Its last index is ${length - 1}.` : 'It is too short.';
  if (isSplatOfMap)
    cause = '`[*]` walks a list. It takes a map, such as a block with `for_each`, for a single element.';
  return {
    at,
    problem: `${capitalised(subject)} has no ${isPosition ? 'element' : expression.kind === 'index' ? 'key' : 'attribute'} ${show(key, 'of that name').replace(/^`"(.*)"`$/, '`$1`')}`,
    diagnostic:
      expression.kind === 'index'
        ? 'Invalid index'
        : collection.kind === 'map'
          ? 'Missing map element'
          : 'Unsupported attribute',
    cause: cause + (isPosition || isSplatOfMap ? '' : typeSource(collection)),
    advice: isPosition
      ? 'Guard it with a conditional, or use `one()`.'
      : 'Add it, or read it with `lookup()` and a default.',
    sharedCause: sharedCauseOf(scene, expression, collection),
    culprits: [collection, key],
    dependsOnContent: true,
    trace: () => stepsTo(collection, key),
    rewrites() {
      const found = workingGuards(scene);
      if (isSplatOfMap) found.push({ description: "Splat the map's values", edits: callOn('values', splat.source) });
      const isWritten = expression.kind === 'attribute' || expression.key.kind === 'string';
      if (meant && isWritten) {
        found.push(
          respelling(expression, key.data as string, meant, 'Check that this is the name that you meant.', true),
        );
      }
      if (length === 0 && expression.kind === 'index') found.push(...firstOrNull(scene, expression));
      return found;
    },
  };
}

function explainNotIndexable(scene: Scene, { at, expression, collection }: EventOf<'not-indexable'>): Explanation {
  const isList = isListLike(typeOf(collection));
  const isCall = /^module\.[\w-]+$/.test(textOf(expression.source));
  return {
    at,
    problem: `${capitalised(nameOf(expression.source))} is ${describe(collection)}, which has no ${expression.kind === 'index' ? 'elements' : `attribute ${code(expression.name)}`}`,
    diagnostic: expression.kind === 'index' ? 'Invalid index' : 'Unsupported attribute',
    cause: isCall
      ? 'The module call has `count`, so it is a list of instances.'
      : `Only ${isList ? 'its elements can have attributes' : 'a collection or an object has parts'}.${typeSource(collection)}`,
    advice: isList ? 'Pick one element, or read them all with `[*]`.' : 'Use the value as it is, or pass an object.',
    sharedCause: sharedCauseOf(scene, expression, collection),
    culprits: [collection],
    trace: () => stepsTo(collection),
    rewrites: () =>
      isList && expression.kind === 'attribute' && expression.source.kind !== 'item'
        ? withInstanceKey(scene, expression)
        : [],
  };
}

export const invalidIndex: Rule<'missing-key' | 'not-indexable' | 'missing-instance-key'> = {
  id: 'invalid-index',
  kinds: ['missing-key', 'not-indexable', 'missing-instance-key'],
  summary: 'A key, attribute or position that the value lacks',
  manual: {
    why: 'A key that one environment defines may be missing in another. A block with `count` is a list, which is empty when the count is 0, and one with `for_each` is a map, on which `[*]` does not work. An object has only the attributes that its declared type names.',
    bad: `resource "random_pet" "replica" {
  count = 0
}

output "replica" {
  value = random_pet.replica[0].id
}`,
    good: `resource "random_pet" "replica" {
  count = 0
}

output "replica" {
  value = one(random_pet.replica[*].id)
}`,
  },
  explain(scene) {
    const { event } = scene;
    if (event.kind === 'missing-key') return explainMissing(scene, event);
    if (event.kind === 'not-indexable') return explainNotIndexable(scene, event);

    const { at, expression, repetition } = event;
    return {
      at,
      problem: `${capitalised(nameOf(expression.source, 'this resource'))} needs an index`,
      diagnostic: 'Missing resource instance key',
      cause: 'It has `count`, so it is a list of instances.',
      advice: 'Write `[0]` or `[count.index]` before the attribute.',
      sharedCause: `${scene.definition.key} ${textOf(expression.source)}`,
      culprits: [],
      trace: () => [{ message: '`count` makes it a list', at: repetition }],
      rewrites: () => withInstanceKey(scene, expression),
    };
  },
};
