/** A `for_each` whose keys are known before apply. */
import { collectTraversals } from '../../evaluate/traversals.js';
import { textOf } from '../../syntax/location.js';
import type { Edit, Expression, For, Range } from '../../syntax/tree.js';
import { staticPath, unwrap, visit } from '../../syntax/walk.js';
import type { EventOf, Rewrite, Scene } from '../rule.js';
import { attributesOf } from '../support/surroundings.js';
import { freshName, keepOnly, replace, span, textWith } from './edit.js';

/** Each use of `each.key`, `count.index` or the like in the block. */
export function usesOf({ definition }: Scene, reference: string): Expression[] {
  const uses: Expression[] = [];
  for (const attribute of attributesOf(definition)) {
    visit(attribute.value, (node) => {
      if (node.kind === 'attribute' && node.source.kind === 'name' && `${node.source.name}.${node.name}` === reference)
        uses.push(node);
    });
  }
  return uses;
}

export function singular(collection: Expression, ...around: Range[]): string {
  const last = /([a-z]+?)(ies|s)?[^a-z]*$/.exec(
    collection.kind === 'splat' ? textOf(collection.each) : textOf(collection),
  );
  const word = last?.[2] === 'ies' ? `${last[1]}y` : last?.[1];
  const isUsable =
    word &&
    word.length > 1 &&
    !/^(for|in|if|var|local|each|count|data|module|path|self|null|true|false|index|key)$/.test(word);
  return freshName(isUsable ? word : 'item', collection, ...around);
}

const REKEYED = 'The instances get new keys.';

/** `{ for x in all : x.id => ... }`, keyed by the collection's own keys. */
function byOwnKeys(scene: Scene, loop: For): Rewrite[] {
  if (!loop.key || loop.groups) return [];
  const key = loop.keyName && loop.keyName !== '_' ? loop.keyName : freshName('key', loop);
  const names = /^(\{\s*for\s+)([\w-]+(?:\s*,\s*[\w-]+)?)/.exec(textOf(loop));
  if (!names) return [];
  const start = loop.start + names[1]!.length;
  const edits: Edit[] = [
    replace(span(loop, start, start + names[2]!.length), `${key}, ${loop.valueName}`),
    replace(loop.key, key),
  ];

  // Where the block read the old key, it must still get the same value.
  const uses = usesOf(scene, 'each.key');
  const value = unwrap(loop.value);
  const isWhole = value.kind === 'name' && value.name === loop.valueName;
  if (uses.length > 0 && !isWhole && !staticPath(loop.collection)) return [];
  const element = isWhole ? 'each.value' : `${textOf(loop.collection)}[each.key]`;
  const substitutions = collectTraversals(loop.key, [], []).flatMap(({ root }) =>
    root.name === loop.valueName
      ? [replace(root, element)]
      : root.name === loop.keyName
        ? [replace(root, 'each.key')]
        : [],
  );
  const oldKey = textWith(loop.key, substitutions);
  const needsParentheses = ['conditional', 'binary'].includes(loop.key.kind);
  edits.push(...uses.map((use) => replace(use, needsParentheses ? `(${oldKey})` : oldKey)));
  return [
    {
      description: "Key it by the collection's own keys, which are known",
      edits,
      caution: REKEYED,
      rekeys: [scene.definition.key],
    },
  ];
}

export function staticKeys(scene: Scene, { attribute, value }: EventOf<'repetition'>): Rewrite[] {
  const expression = unwrap(attribute.value);
  if (expression.kind === 'for') return byOwnKeys(scene, expression);
  if (
    expression.kind === 'attribute' &&
    expression.name === 'output' &&
    textOf(expression).startsWith('terraform_data.')
  ) {
    const edits = [replace(span(expression, expression.end - 'output'.length, expression.end), 'input')];
    return [{ description: '`input` holds the same value, and is known during the plan', edits }];
  }
  const isToset = expression.kind === 'call' && expression.name === 'toset' && expression.args.length === 1;
  if (!isToset || value.kind !== 'set') return [];
  const members = unwrap(expression.args[0]!);
  const keyUses = usesOf(scene, 'each.key').map((use) => replace(use, 'each.value'));
  const rekeyed = (description: string, edits: Edit[], caution = REKEYED): Rewrite => ({
    description,
    edits: [...edits, ...keyUses],
    caution,
    rekeys: [scene.definition.key],
  });
  if (members.kind === 'call' && members.name === 'values' && members.args.length === 1) {
    return [rekeyed('Use the map itself, whose keys are known', keepOnly(expression, members.args[0]!))];
  }
  const item = singular(members);
  const index = freshName('index', members);
  const edits = keepOnly(expression, members, `{ for ${index}, ${item} in `, ` : ${index} => ${item} }`);
  return [
    rekeyed(
      'Key it by position, which is known',
      edits,
      `${REKEYED} Reordering the list will then change the instances, and a repeated value gives two.`,
    ),
  ];
}
