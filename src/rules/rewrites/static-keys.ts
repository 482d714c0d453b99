/** A `for_each` whose keys are known before apply. */
import { collectTraversals } from '../../evaluate/traversals.js';
import { textWith } from '../../syntax/edits.js';
import { textOf } from '../../syntax/location.js';
import type { Call, Edit, Expression, For, TupleLiteral } from '../../syntax/tree.js';
import { staticPath, unwrap } from '../../syntax/walk.js';
import { printKey } from '../../values/print.js';
import type { EventOf, Rewrite, Scene } from '../rule.js';
import type { Link } from '../support/history.js';
import { isCallOf, isEmptyLiteral } from '../support/shapes.js';
import { before, keepOnly, operand, rename, replace, span } from './edit.js';
import { allowsOnlyKey, areKeysRead, mentionsOf, usesOf } from './instances.js';
import { freshName, singular } from './keys.js';

/** A way to write the collection. */
interface Rekeying {
  readonly description: string;
  readonly edits: readonly Edit[];
  /** What `each.key` used to be; undefined if it can no longer be had. */
  readonly oldKey: string | undefined;
  readonly caution?: string;
}

const OWN_KEYS = "Key it by the collection's own keys, which are known";
const BY_POSITION = 'Reordering the list will then change the instances, and a repeated value gives two.';

/** Gives the loop a key variable, if it has none. */
function withKeyVariable(loop: For): { key: string; edits: Edit[] } {
  if (loop.keyName && loop.keyName !== '_') return { key: loop.keyName, edits: [] };
  const key = freshName('key', loop);
  const head = /(?<=\bfor\s+)[\w-]+(\s*,\s*[\w-]+)?(?=\s+in\b[\s(]*$)/.exec(
    textOf(span(loop, loop.start, loop.collection.start)),
  );
  const start = loop.start + (head?.index ?? 0);
  return { key, edits: head ? [replace(span(loop, start, start + head[0].length), `${key}, ${loop.valueName}`)] : [] };
}

/** `{ for x in all : x.id => ... }` */
function byOwnKeys(loop: For): Rekeying[] {
  if (!loop.key || loop.groups) return [];
  const { key, edits } = withKeyVariable(loop);
  const isWhole = textOf(unwrap(loop.value)) === loop.valueName;
  const element = isWhole ? 'each.value' : `${textOf(loop.collection)}[each.key]`;
  const substitutions = collectTraversals(loop.key, [], []).flatMap(({ root }) =>
    root.name === loop.valueName
      ? [replace(root, element)]
      : root.name === loop.keyName
        ? [replace(root, 'each.key')]
        : [],
  );
  const rebuilt = textWith(loop.key, substitutions);
  const oldKey =
    textOf(loop.key) === textOf(loop.value)
      ? 'each.value'
      : isWhole || staticPath(loop.collection)
        ? operand(loop.key) === textOf(loop.key)
          ? rebuilt
          : `(${rebuilt})`
        : undefined;
  const caution = 'If it is a list, they are positions, and reordering it will change the instances.';
  return [{ description: OWN_KEYS, edits: [...edits, replace(loop.key, key)], oldKey, caution }];
}

/** Turns `toset([...])` into `{...}`, and leaves what is between the brackets in place. */
function withBraces(toset: Call, list: Expression): Edit[] {
  const pad = (offset: number): string => (/\s/.test(list.file.text[offset]!) ? '' : ' ');
  const inside = span(list, list.start + 1, list.end - 1);
  return keepOnly(toset, inside, `{${pad(inside.start)}`, `${pad(inside.end - 1)}}`);
}

/** `aws_subnet.public.id` is named `public`. A literal stays its own key, and so keeps its address. */
function namesFor({ items }: TupleLiteral): string[] | undefined {
  const paths = items.map((item) =>
    item.kind === 'string' ? ['', item.value] : staticPath(unwrap(item))?.filter((step) => step !== 'data'),
  );
  if (paths.includes(undefined)) return undefined;
  const slices: readonly (readonly [number, number | undefined])[] = [
    [1, 2],
    [1, -1],
    [0, 2],
    [1, undefined],
    [0, undefined],
  ];
  return slices
    .map(([from, to]) =>
      paths.map((path) =>
        path!
          .slice(from, to)
          .filter((step) => step !== '')
          .join('_'),
      ),
    )
    .find((names) => !names.includes('') && new Set(names).size === names.length);
}

function byPosition(outer: Expression, list: Expression): Rekeying {
  const [index, item] = [freshName('index', list), singular(list)];
  const edits = keepOnly(outer, list, `{ for ${index}, ${item} in `, ` : ${index} => ${item} }`);
  return { description: 'Key it by position, which is known', edits, oldKey: 'each.value', caution: BY_POSITION };
}

function withoutToset(toset: Call): Rekeying[] {
  const members = unwrap(toset.args[0]!);
  const found: Rekeying[] = [];
  const add = (description: string, edits: Edit[]): void =>
    void found.push({ description, edits, oldKey: 'each.value' });
  const names = members.kind === 'tuple' && namesFor(members);
  if (names) {
    const keys = members.items.map((item, index) => before(item, `${printKey(names[index]!)} = `));
    add('Give each member a fixed name', [...withBraces(toset, members), ...keys]);
  } else if (isCallOf(members, 'values')) {
    add('Use the map itself, whose keys are known', keepOnly(toset, members.args[0]!));
  } else if (members.kind === 'splat' && isCallOf(members.source, 'values')) {
    const map = members.source.args[0]!;
    const [key, item] = [freshName('key', map), singular(map)];
    const part = textOf(members.each).replace(/^(\[\*\]|\.\*)/, '');
    add(OWN_KEYS, keepOnly(toset, map, `{ for ${key}, ${item} in `, ` : ${key} => ${item}${part} }`));
  } else if (members.kind === 'for' && !members.key) {
    const { key, edits } = withKeyVariable(members);
    add(OWN_KEYS, [...withBraces(toset, members), ...edits, before(members.value, `${key} => `)]);
  }
  return [...found, byPosition(toset, members)];
}

function rekeyings(scene: Scene, given: Expression): Rekeying[] {
  const { module } = scene;
  const expression = unwrap(given);
  if (expression.kind === 'for') return byOwnKeys(expression);
  if (isCallOf(expression, 'toset')) return withoutToset(expression);
  if (expression.kind === 'conditional') {
    const arms = [expression.whenTrue, expression.whenFalse];
    const [empty, full] = [arms.find(isEmptyLiteral), arms.find((arm) => !isEmptyLiteral(arm))];
    if (!empty || !full) return [];
    return rekeyings(scene, full).map((found) => ({ ...found, edits: [...found.edits, replace(empty, '{}')] }));
  }
  const [root, name, ...rest] = staticPath(expression) ?? [];
  if (rest.length > 0) return [];
  const local = root === 'local' ? module.locals.get(String(name)) : undefined;
  if (local) return mentionsOf(module, `local.${name}`).length === 1 ? rekeyings(scene, local.value) : [];
  const type = root === 'var' ? module.variables.get(String(name))?.type?.value : undefined;
  if (!type || !isCallOf(type, 'set')) return [];
  const { edits, ...positional } = byPosition(expression, expression);
  const description = 'Take a list, and key it by position, which is known';
  return [{ ...positional, description, edits: [...edits, ...rename(type, 'set', 'list')] }];
}

/** `terraform_data` gives its `input` back as `output`, but only after apply. */
export function inputForOutput(links: readonly Link[]): Rewrite[] {
  return links.flatMap(({ origin: { at } }) =>
    'kind' in at && at.kind === 'attribute' && /^terraform_data\.[\w-]+(\[[^\]]*\])?\.output$/.test(textOf(at))
      ? [
          {
            description: '`input` holds the same value, and is known during the plan',
            edits: rename(at, 'output', 'input', true),
            isEquivalent: true,
          },
        ]
      : [],
  );
}

export function staticKeys(scene: Scene, { attribute, block }: EventOf<'repetition'>): Rewrite[] {
  const { definition, module } = scene;
  if (block !== definition.range || attribute.name !== 'for_each' || areKeysRead(module, definition.key)) return [];
  const uses = usesOf(definition, 'each.key');
  if (uses.some((use) => allowsOnlyKey(definition, use))) return [];
  return rekeyings(scene, attribute.value)
    .filter(({ oldKey }) => oldKey !== undefined || uses.length === 0)
    .map(({ description, edits, oldKey, caution }) => ({
      description,
      // Where the block read the old key, it must still get the same value.
      edits: [...edits, ...uses.map((use) => replace(use, oldKey!))],
      caution: ['The instances get new keys.', caution].filter(Boolean).join(' '),
      rekeys: [definition.key],
    }));
}
