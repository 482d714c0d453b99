/** A block that walks a set by `count.index`, as one with `for_each`. */
import { textOf } from '../../syntax/location.js';
import { isJsonPath } from '../../syntax/parse.js';
import type { Attribute, Edit, Expression, Index } from '../../syntax/tree.js';
import { unwrap, visit } from '../../syntax/walk.js';
import { typeOf } from '../../values/make.js';
import { UNPRINTABLE } from '../../values/marks.js';
import { quote } from '../../values/print.js';
import { STRING } from '../../values/types.js';
import { membersOf, type Value } from '../../values/value.js';
import type { Rewrite, Scene } from '../rule.js';
import { isCallOf } from '../support/shapes.js';
import { attributesOf } from '../support/surroundings.js';
import { after, callOn, rename, replace, span } from './edit.js';
import { allowsOnlyKey, type Mention, mentionsOf, usesOf } from './instances.js';
import { keyAttribute, singular } from './keys.js';
import { blockNamed } from './references.js';

/** How the set becomes a `for_each`. */
interface Walk {
  readonly set: string;
  readonly size: number;
  readonly collection: string;
  readonly empty: string;
  /** What `count.index` used to be. */
  readonly position: string;
  /** The new keys in order, where they are the same in every plan. */
  readonly keys: readonly string[] | undefined;
}

const isCountIndex = (key: Expression): boolean => textOf(unwrap(key)) === 'count.index';
const isCertificate = (set: string): boolean => set.endsWith('.domain_validation_options');

/** The `count` of a block that indexes this set by `count.index`. */
export function countWalking({ definition }: Scene, index: Index): Attribute | undefined {
  const isRepeatable = definition.kind === 'resource' || definition.kind === 'call';
  return isRepeatable && isCountIndex(index.key) ? definition.source.count : undefined;
}

function walkOf({ plan, module }: Scene, source: Expression, value: Value): Walk | undefined {
  const [set, members, type] = [textOf(source), membersOf(value), typeOf(value)];
  const item = singular(source);
  const isPlain = type.kind === 'set' && type.element === STRING;
  const isNumbers = type.kind === 'set' && type.element.kind === 'number';
  const attribute = isCertificate(set) ? 'domain_name' : keyAttribute(members);
  if (!isPlain && !isNumbers && !attribute) return undefined;
  const key = isNumbers ? `tostring(${item})` : `${item}.${attribute}`;
  const names = members.map((member) => (member.kind === 'object' ? member.data.get(attribute!) : member));
  const { root, target } = plan.tree;
  const isFixed =
    module === root.module &&
    target.kind === 'root' &&
    target.environments.length === 1 &&
    !(value.deep & UNPRINTABLE) &&
    names.length > 0 &&
    names.every((name) => name?.kind === 'string');
  return {
    set,
    size: members.length,
    collection: isPlain ? set : `{ for ${item} in ${set} : ${key} => ${item} }`,
    empty: isPlain ? 'toset([])' : '{}',
    position:
      isPlain || isNumbers
        ? `index(tolist(${set}), each.value)`
        : `index(sort([for ${item} in ${set} : ${key}]), each.key)`,
    keys: isFixed ? names.map((name) => name!.data as string).sort() : undefined,
  };
}

/** The `for_each` that gives as many instances as the count did; undefined if we can't tell. */
function forEachLike(given: Expression, walk: Walk): string | undefined {
  const count = unwrap(given);
  if (count.kind === 'conditional') {
    const [whenTrue, whenFalse] = [count.whenTrue, count.whenFalse].map((arm) =>
      textOf(arm) === '0' ? walk.empty : forEachLike(arm, walk),
    );
    return whenTrue && whenFalse && `${textOf(count.condition)} ? ${whenTrue} : ${whenFalse}`;
  }
  const isLength = isCallOf(count, 'length') && isListOf(count.args[0]!, walk.set);
  if (isLength || (count.kind === 'number' && Number(count.digits) === walk.size)) return walk.collection;
  // A certificate has one option for each name, which is what any count of them was meant to be.
  return isCertificate(walk.set) && !(count.kind === 'number' && walk.size > 0) ? walk.collection : undefined;
}

const isListOf = (list: Expression, set: string): boolean =>
  [set, `tolist(${set})`, `sort(${set})`].includes(textOf(list));

/** What stands for each `count.index`. */
function insideEdits({ definition, module }: Scene, walk: Walk, forEach: string): Edit[] | undefined {
  const edits: Edit[] = [];
  const uses = new Set(usesOf(definition, 'count.index'));
  if ([...uses].some((use) => allowsOnlyKey(definition, use))) return undefined;
  for (const attribute of attributesOf(definition)) {
    visit(attribute.value, (node) => {
      const [list, position] =
        node.kind === 'index'
          ? [node.source, node.key]
          : node.kind === 'call' && node.name === 'element'
            ? node.args
            : [];
      if (!list || !position || !isCountIndex(position)) return;
      const twin = isCallOf(list, 'values') ? blockNamed(module, list.args[0]!) : undefined;
      const isTwin = twin?.forEach && textOf(unwrap(twin.forEach.value)) === forEach;
      if (!isTwin && !isListOf(list, walk.set)) return;
      edits.push(replace(node, isTwin ? `${twin.address}[each.key]` : 'each.value'));
      uses.delete(unwrap(position));
    });
  }
  return [...edits, ...[...uses].map((use) => replace(use, walk.position))];
}

/** Code that read the block as a list still gets one. Undefined where only a fixed key will do, and we have none. */
function outsideEdits({ node, parent, attribute, user }: Mention, walk: Walk): Edit[] | undefined {
  const index = parent?.kind === 'index' && parent.source === node ? parent : undefined;
  const brackets = index && span(node, node.end, index.end);
  if (attribute.name === 'depends_on') return brackets ? [replace(brackets, '')] : [];
  if (attribute.name === 'replace_triggered_by' || (user?.kind === 'import' && attribute.name === 'to')) {
    const key = index?.key.kind === 'number' ? walk.keys?.[Number(index.key.digits)] : undefined;
    return !brackets ? [] : key === undefined ? undefined : [replace(brackets, `[${quote(key)}]`)];
  }
  if (index && textOf(index.key) === walk.position) return [replace(index.key, 'each.key')];
  return parent && isCallOf(parent, 'length') ? [] : callOn('values', node);
}

function movedBlocks({ definition, plan }: Scene, { keys }: Walk): Edit[] {
  const { key, range } = definition;
  const isStored = definition.kind !== 'resource' || definition.source.mode === 'managed';
  if (!keys || !isStored || !plan.release.movedBlocks || isJsonPath(range.file.path) || !plan.inputs.state.mayHave(key))
    return [];
  const lineEnd = range.end + range.file.text.slice(range.end).search(/\r?\n|$/);
  const moves = keys.map(
    (name, position) => `\n\nmoved {\n  from = ${key}[${position}]\n  to   = ${key}[${quote(name)}]\n}`,
  );
  return [after(span(range, lineEnd, lineEnd), moves.join(''))];
}

/** `set` is the value as the plan pass sees it, where it gets that far. */
export function countToForEach(scene: Scene, index: Index, count: Attribute, set: Value): Rewrite[] {
  const { definition, module } = scene;
  const walk = walkOf(scene, index.source, set);
  const forEach = walk && forEachLike(count.value, walk);
  if (!forEach) return [];
  const parts = [
    insideEdits(scene, walk, forEach),
    ...mentionsOf(module, definition.key).map((mention) => outsideEdits(mention, walk)),
  ];
  if (!parts.every((part) => part !== undefined)) return [];
  const moves = movedBlocks(scene, walk);
  const order =
    moves.length > 0
      ? ' The `moved` blocks assume that existing instances are in sorted order: check them against the state.'
      : '';
  return [
    {
      description: 'Walk the set with `for_each`',
      edits: [...rename(count, 'count', 'for_each'), replace(count.value, forEach), ...parts.flat(), ...moves],
      caution: `The instances are keyed by name, no longer by number.${order}`,
      rekeys: [definition.key],
    },
  ];
}
