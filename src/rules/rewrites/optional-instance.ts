/** References to a block or list that may have no instance, or more than one. */
import { textOf } from '../../syntax/location.js';
import type { Expression, GetAttribute, Index } from '../../syntax/tree.js';
import { isAccess, startsInSplat } from '../../syntax/walk.js';
import type { Rewrite, Scene } from '../rule.js';
import { ancestorsOf } from '../support/surroundings.js';
import { after, before, fitted, replace, span } from './edit.js';
import { blockNamed, hasAtMostOne } from './references.js';

/** The reference that `step` is a part of, and the expression around that. */
function wholeReference({ plan }: Scene, step: Expression): { whole: Expression; parent: Expression | undefined } {
  let whole = step;
  for (const ancestor of ancestorsOf(plan.tree, step)) {
    if (!isAccess(ancestor) || ancestor.source !== whole) return { whole, parent: ancestor };
    whole = ancestor;
  }
  return { whole, parent: undefined };
}

/** `x[0].id` or `x.id` as `one(x[*].id)`. */
function onlyInstance(scene: Scene, step: GetAttribute | Index): Rewrite {
  const { source } = step;
  const brackets = span(source, source.end, step.kind === 'index' ? step.end : source.end);
  return {
    description: '`one()` gives the only instance, or null if there is none',
    edits: [before(source, 'one('), replace(brackets, '[*]'), after(wholeReference(scene, step).whole, ')')],
    caution: 'It gives null where there is no instance.',
  };
}

/** For `x[0]` on an empty list. */
export function firstOrNull(scene: Scene, index: Index): Rewrite[] {
  if (textOf(index.key) !== '0' || startsInSplat(index)) return [];
  if (hasAtMostOne(blockNamed(scene.module, index.source))) return [onlyInstance(scene, index)];
  const { whole, parent } = wholeReference(scene, index);
  const edits = [replace(whole, fitted(`length(${textOf(index.source)}) > 0 ? ${textOf(whole)} : null`, parent))];
  return [{ description: 'Guard it with a conditional', edits, caution: 'It gives null where the list is empty.' }];
}

/** For an attribute that is read from a list, or from a block with `count`. */
export function withInstanceKey(scene: Scene, expression: GetAttribute): Rewrite[] {
  const { source } = expression;
  const { definition, module, plan } = scene;
  const block = blockNamed(module, source);
  const count = block?.count?.value;
  const own = definition.kind === 'resource' || definition.kind === 'call' ? definition.source.count?.value : undefined;
  if (own && count && [textOf(count), `length(${textOf(source)})`].includes(textOf(own)))
    return [{ description: 'Read the instance with the same index', edits: [after(source, '[count.index]')] }];
  const first = {
    description: 'Read the first instance',
    edits: [after(source, '[0]')],
    caution: 'It fails when there is no instance.',
  };
  if (!hasAtMostOne(block))
    return [{ description: 'Read it from every element', edits: [after(source, '[*]')], caution: 'It gives a list.' }];
  const isGuarded =
    count?.kind === 'number' || !!own || ancestorsOf(plan.tree, expression).some(({ kind }) => kind === 'conditional');
  return isGuarded ? [first, onlyInstance(scene, expression)] : [onlyInstance(scene, expression)];
}
