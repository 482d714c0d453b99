/** A block that walks a set by `count.index`, as one with `for_each`. */
import { definitionsOf } from '../../simulate/definitions.js';
import { textOf } from '../../syntax/location.js';
import type { Attribute, Edit, Expression, Index } from '../../syntax/tree.js';
import { unwrap, visit } from '../../syntax/walk.js';
import { isWhollyKnown, typeOf } from '../../values/make.js';
import { UNPRINTABLE } from '../../values/marks.js';
import { quote } from '../../values/print.js';
import { STRING } from '../../values/types.js';
import { membersOf, type Value } from '../../values/value.js';
import type { Rewrite, Scene } from '../rule.js';
import { attributesOf } from '../support/surroundings.js';
import { after, callOn, replace } from './edit.js';
import { singular, usesOf } from './static-keys.js';

const isCountIndex = (key: Expression): boolean => textOf(unwrap(key)) === 'count.index';

/** The `count` of a block that indexes this set by `count.index`. */
export function countWalking({ definition }: Scene, index: Index): Attribute | undefined {
  const isRepeatable = definition.kind === 'resource' || definition.kind === 'call';
  return isRepeatable && isCountIndex(index.key) ? definition.source.count : undefined;
}

/** An attribute that tells a set's objects apart before apply. */
export function keyAttribute(members: readonly Value[]): string | undefined {
  const [first] = members;
  if (first?.kind !== 'object') return undefined;
  const isKey = (name: string): boolean => {
    const keys = members.map((member) => (member.kind === 'object' ? member.data.get(name) : undefined));
    return (
      keys.every((key) => key?.kind === 'string' && !(key.marks & UNPRINTABLE)) &&
      new Set(keys.map((key) => key!.data)).size === keys.length
    );
  };
  const rank = (name: string): number => (/^(name|key)$/.test(name) ? 0 : /(name|key|id)$/.test(name) ? 1 : 2);
  return [...first.data.keys()].filter(isKey).sort((a, b) => rank(a) - rank(b))[0];
}

/** `set` is the value as the plan pass sees it, where it gets that far. */
export function countToForEach(scene: Scene, index: Index, count: Attribute, set: Value): Rewrite[] {
  const { definition, module } = scene;
  const setText = textOf(index.source);
  const members = membersOf(set);
  const type = typeOf(set);
  const holdsStrings = type.kind === 'set' && type.element === STRING;
  const key = setText.endsWith('.domain_validation_options') ? 'domain_name' : keyAttribute(members);
  const item = singular(index.source);
  const whole = holdsStrings ? setText : key && `{ for ${item} in ${setText} : ${item}.${key} => ${item} }`;
  const forEach = whole && forEachLike(unwrap(count.value), setText, members.length, whole, holdsStrings);
  if (!forEach) return [];

  const edits: Edit[] = [replace(count, `for_each = ${forEach}`)];
  const replaced = new Set<Expression>();
  for (const attribute of attributesOf(definition)) {
    visit(attribute.value, (node) => {
      const [source, position] =
        node.kind === 'index'
          ? [node.source, node.key]
          : node.kind === 'call' && node.name === 'element'
            ? node.args
            : [];
      if (!source || !position || textOf(source) !== setText || !isCountIndex(position)) return;
      edits.push(replace(node, 'each.value'));
      replaced.add(unwrap(position));
    });
  }
  const keys = holdsStrings ? `sort(${setText})` : `sort([for ${item} in ${setText} : ${item}.${key}])`;
  for (const use of usesOf(scene, 'count.index'))
    if (!replaced.has(use)) edits.push(replace(use, `index(${keys}, each.key)`));

  // Those that read it as a list still get one.
  for (const user of definitionsOf(module).ordered) {
    for (const reference of user.references) {
      const named = reference.steps[reference.length - 1];
      const isDependsOn =
        'dependsOn' in user.source && user.source.dependsOn.some((entry) => entry.start === reference.root.start);
      if (reference.key === definition.key && named && !isDependsOn) edits.push(...callOn('values', named));
    }
  }
  const description = 'Walk the set with `for_each`';
  const caution = 'The instances are keyed by name, no longer by number.';
  const names = members.map((member) => (member.kind === 'object' ? member.data.get(key!) : member));
  const isMovable =
    holdsStrings && names.length > 0 && names.every((name) => name && isWhollyKnown(name)) && !(set.deep & UNPRINTABLE);
  if (
    !isMovable ||
    scene.path !== '' ||
    !scene.plan.inputs.state.exists(`${definition.key}[0]`) ||
    (definition.kind === 'resource' && definition.source.mode !== 'managed')
  ) {
    return [{ description, edits, caution, rekeys: [definition.key] }];
  }
  const moves = names.map(
    (name, position) =>
      `\n\nmoved {\n  from = ${definition.key}[${position}]\n  to   = ${definition.key}[${quote(name!.data as string)}]\n}`,
  );
  const order = 'The `moved` blocks assume that existing instances are in sorted order: check them against the state.';
  return [
    {
      description,
      edits: [...edits, after(definition.range, moves.join(''))],
      caution: `${caution} ${order}`,
      rekeys: [definition.key],
    },
  ];
}

/** The `for_each` that gives as many instances as the count did; undefined if we can't tell. */
function forEachLike(
  count: Expression,
  setText: string,
  size: number,
  whole: string,
  holdsStrings: boolean,
): string | undefined {
  if (count.kind === 'conditional') {
    const arms = [count.whenTrue, count.whenFalse].map((arm) =>
      textOf(arm) === '0'
        ? holdsStrings
          ? 'toset([])'
          : '{}'
        : forEachLike(unwrap(arm), setText, size, whole, holdsStrings),
    );
    return arms[0] && arms[1] && `${textOf(count.condition)} ? ${arms[0]} : ${arms[1]}`;
  }
  const isLength = textOf(count) === `length(${setText})` || (count.kind === 'number' && Number(count.digits) === size);
  // A certificate has one option for each name, which is what any count of it was meant to be.
  return isLength || (setText.endsWith('.domain_validation_options') && !(count.kind === 'number' && size > 0))
    ? whole
    : undefined;
}
