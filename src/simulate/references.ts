/** What an expression or a block refers to. */

import { collectTraversals, type Traversal } from '../evaluate/traversals.js';
import type { Attribute, Block, Body, Expression } from '../syntax/tree.js';

export interface Reference extends Traversal {
  /** The key of the definition that it names, or else as much of it as is there: `each.key`, `path.module`, `foo`. */
  readonly key: string;
  /** How many steps the key takes up. */
  readonly length: number;
  /** It does not delay the value, as in a condition or a provisioner. */
  readonly isAside: boolean;
  /** The `dynamic` block whose content holds it. Terraform looks at it only once that gives a block. */
  readonly dynamic: Block | undefined;
}

function toReference(traversal: Traversal, isAside = false, dynamic?: Block): Reference {
  const { root, steps } = traversal;
  const wanted = root.name === 'data' || root.name === 'ephemeral' || root.name === 'resource' ? 2 : 1;
  let key = root.name;
  let length = 0;
  for (let step = steps[0]; length < wanted && step?.kind === 'attribute'; step = steps[++length]) {
    key = length === 0 && key === 'resource' ? step.name : `${key}.${step.name}`;
  }
  return { root, steps, key, length, isAside, dynamic };
}

export const referencesIn = (expression: Expression): Reference[] =>
  collectTraversals(expression, [], []).map((traversal) => toReference(traversal));

export function iteratorOf(dynamic: Block): string {
  const iterator = dynamic.body.attributes.get('iterator')?.value;
  return iterator?.kind === 'name' ? iterator.name : (dynamic.labels[0] ?? '');
}

type Part = Expression | Attribute | Body | Block | undefined;

export function referencesOf(needed: readonly Part[], aside: readonly Part[] = []): Reference[] {
  const references: Reference[] = [];
  const found: Traversal[] = [];
  function collect(part: Part, bound: string[], isAside: boolean, dynamic: Block | undefined): void {
    if (!part) return;
    if ('kind' in part || 'value' in part) {
      collectTraversals('kind' in part ? part : part.value, bound, found);
      for (const traversal of found) references.push(toReference(traversal, isAside, dynamic));
      while (found.length > 0) found.pop();
    } else if ('attributes' in part) {
      for (const attribute of part.attributes.values()) collect(attribute.value, bound, isAside, dynamic);
      for (const block of part.blocks) collect(block, bound, isAside, dynamic);
    } else if (part.type === 'dynamic') {
      collect(part.body.attributes.get('for_each'), bound, isAside, dynamic);
      for (const content of part.body.blocks) collect(content.body, [...bound, iteratorOf(part)], isAside, part);
    } else collect(part.body, bound, isAside, dynamic);
  }
  for (const part of needed) collect(part, [], false, undefined);
  for (const part of aside) collect(part, [], true, undefined);
  // A copy has no spare room, and there is one for each definition.
  return references.slice();
}
