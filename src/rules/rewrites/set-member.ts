/** One member of a set, which the author tried to pick with an index. */
import { textOf } from '../../syntax/location.js';
import type { Expression, Index } from '../../syntax/tree.js';
import { startsInSplat } from '../../syntax/walk.js';
import { typeOf } from '../../values/make.js';
import { STRING } from '../../values/types.js';
import { membersOf, type Value } from '../../values/value.js';
import type { Rewrite, Scene } from '../rule.js';
import { ownPassage } from '../support/history.js';
import { before, callOn, replace, span, surround } from './edit.js';
import { keyAttribute, singular } from './keys.js';

export function asList(source: Expression, set: Value): Rewrite[] {
  if (startsInSplat(source)) return [];
  const type = typeOf(set);
  const name = type.kind === 'set' && type.element === STRING && set.kind !== 'set' ? 'sort' : 'tolist';
  const caution =
    "A set has no order of its own: the position is Terraform's sorted one, and shifts when a member is added.";
  return [{ description: `Make a list of it with \`${name}()\``, edits: callOn(name, source), caution }];
}

/** The key of the nested block that is written at this position, which is the one that the author means. */
function writtenKey({ module }: Scene, { source, key }: Index, attribute: string): Expression | undefined {
  if (source.kind !== 'attribute' || key.kind !== 'number') return undefined;
  const blocks = module.resources.get(textOf(source.source))?.config.blocks ?? [];
  if (blocks.some(({ type, labels }) => type === 'dynamic' && labels[0] === source.name)) return undefined;
  const written = blocks.filter(({ type }) => type === source.name)[Number(key.digits)];
  return written?.body.attributes.get(attribute)?.value;
}

export function setMember(scene: Scene, index: Index, set: Value, key: Value): Rewrite[] {
  const { source } = index;
  if (startsInSplat(source)) return [];
  const members = membersOf(set);
  const brackets = span(index, source.end, index.end);
  const isInput = ownPassage(set).some(({ origin }) => origin.kind === 'variable');
  const found: Rewrite[] = [];
  if (members.length === 1 && textOf(index.key) === '0' && !isInput) {
    const edits = [before(index, 'one('), replace(brackets, ')')];
    found.push({
      description: '`one()` takes the only member',
      edits,
      caution: 'It fails once the set has a second member.',
    });
  }
  const attribute = keyAttribute(members);
  const written = attribute === undefined ? undefined : writtenKey(scene, index, attribute);
  if (attribute !== undefined && (written || typeOf(key) === STRING)) {
    const item = singular(source, index);
    const map = surround(source, `{ for ${item} in `, ` : ${item}.${attribute} => ${item} }`);
    found.push({
      description: `Pick it by its \`${attribute}\`, as a set has no order`,
      edits: written ? [...map, replace(brackets, `[${textOf(written)}]`)] : map,
      caution: 'Check that this is the member that you meant.',
    });
  }
  return [...found, ...asList(source, set)];
}
