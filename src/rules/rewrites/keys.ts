/** Names and keys for the elements of a collection. */
import { isName } from '../../syntax/characters.js';
import { textOf } from '../../syntax/location.js';
import type { Expression, For, Range } from '../../syntax/tree.js';
import { UNPRINTABLE } from '../../values/marks.js';
import { printValue } from '../../values/print.js';
import { membersOf, type Value } from '../../values/value.js';
import type { Rewrite, Scene } from '../rule.js';
import { before, span, surround } from './edit.js';
import { areKeysRead, usesOf } from './instances.js';

/** A loop variable for one element. */
export function singular(collection: Expression, ...around: Range[]): string {
  const last = /([a-z]+?)(ies|(?<=ss)es|(?<!s)s)?[^a-z]*$/.exec(
    textOf(collection.kind === 'splat' ? collection.each : collection).slice(-100),
  );
  const word = last?.[2] === 'ies' ? `${last[1]}y` : last?.[1];
  const isUsable =
    word &&
    word.length > 1 &&
    !/^(for|in|if|var|local|each|count|data|module|path|self|terraform|null|true|false|index|key)$/.test(word);
  return freshName(isUsable ? word : 'item', collection, ...around);
}

/** A key shows in every plan and address, and secrets often go unmarked. */
const SOUNDS_SECRET = /secret|passw|pwd|token|private|credential|(api|access|license)_?key|^value$|^content$/i;

/** The attributes that are known, printable and no secret in all of these objects, the likeliest key first. */
function keyableAttributes(members: readonly Value[]): string[] {
  const [first] = members;
  if (first?.kind !== 'object') return [];
  const isKeyable = (name: string): boolean =>
    members.every((member) => {
      const part = member.kind === 'object' ? member.data.get(name) : undefined;
      return (part?.kind === 'string' || part?.kind === 'number') && !((part.marks | member.marks) & UNPRINTABLE);
    });
  const rank = (name: string): number => (/^(name|key)$/.test(name) ? 0 : /(name|key|id)$/.test(name) ? 1 : 2);
  return [...first.data.keys()]
    .filter((name) => isName(name) && !SOUNDS_SECRET.test(name) && isKeyable(name))
    .sort((a, b) => rank(a) - rank(b));
}

const partsOf = (member: Value, names: readonly string[]): Value[] =>
  names.map((name) => (member.data as ReadonlyMap<string, Value>).get(name)!);

const tellApart = (members: readonly Value[], names: readonly string[]): boolean =>
  new Set(
    members.map((member) =>
      partsOf(member, names)
        .map((part) => printValue(part))
        .join(),
    ),
  ).size === members.length;

/** An attribute whose text tells the objects apart before apply. */
export function keyAttribute(members: readonly Value[]): string | undefined {
  return keyableAttributes(members).find(
    (name) => partsOf(members[0]!, [name])[0]!.kind === 'string' && tellApart(members, [name]),
  );
}

const MOST_KEY_PARTS = 3;

/** A key for `item`, from the fewest leading attributes that tell the objects apart. */
export function keyExpression(members: readonly Value[], item: string): string | undefined {
  const single = keyAttribute(members);
  if (single) return `${item}.${single}`;
  const names = keyableAttributes(members);
  const parts = names
    .slice(0, MOST_KEY_PARTS)
    .map((_, last) => names.slice(0, last + 1))
    .find((some) => tellApart(members, some));
  if (parts?.length === 1) return `${item}.${parts[0]}`;
  return parts && `"${parts.map((name) => `\${${item}.${name}}`).join('/')}"`;
}

/** For a `for_each` whose key leaves out the attribute in which two elements differ. */
export function fullerKey({ module, definition }: Scene, { key, valueName }: For, collection: Value): Rewrite[] {
  if (!key || usesOf(definition, 'each.key').length > 0 || areKeysRead(module, definition.key)) return [];
  const isText = textOf(key).startsWith('"');
  const members = membersOf(collection);
  const names = keyableAttributes(members);
  const used = names.filter((name) => textOf(key).includes(`${valueName}.${name}`));
  const lacking = names.find((name) => !used.includes(name) && tellApart(members, [...used, name]));
  if (!lacking) return [];
  const part = `-\${${valueName}.${lacking}}`;
  return [
    {
      description: `Put \`${lacking}\` into the key, which tells the elements apart`,
      edits: isText ? [before(span(key, key.end - 1, key.end), part)] : surround(key, '"${', `}${part}"`),
      caution: 'The instances get new keys.',
      rekeys: [definition.key],
    },
  ];
}

/** A name for a loop variable that hides none in this text. */
export function freshName(wanted: string, ...ranges: Range[]): string {
  const words = new Set(ranges.flatMap((range) => textOf(range).match(/(?<![.\w-])[\w-]+/g) ?? []));
  let name = wanted;
  for (let suffix = 2; words.has(name); suffix++) name = `${wanted}${suffix}`;
  return name;
}
