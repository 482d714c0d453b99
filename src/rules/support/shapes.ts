/** Forms of expression that several rules look for. */

import type { Call, Expression } from '../../syntax/tree.js';
import { unwrap } from '../../syntax/walk.js';

/** A call of this function with one plain argument. */
export const isCallOf = <Name extends string>(node: Expression, name: Name): node is Call & { readonly name: Name } =>
  node.kind === 'call' && node.name === name && node.args.length === 1 && !node.expands;

export function isEmptyLiteral(expression: Expression): boolean {
  const inner = unwrap(expression);
  if (inner.kind === 'call' && /^to(list|set|map)$/.test(inner.name) && inner.args.length === 1)
    return isEmptyLiteral(inner.args[0]!);
  return (inner.kind === 'tuple' || inner.kind === 'object') && inner.items.length === 0;
}
