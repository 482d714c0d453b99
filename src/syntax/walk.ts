import type { Body, Call, Expression, GetAttribute, Index } from './tree.js';

/** Returning false skips the node's children. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most visitors return nothing
export type Visitor = (node: Expression, parent: Expression | undefined) => void | false;

const NONE: readonly Expression[] = [];

/** In source order. */
export function children(node: Expression): readonly Expression[] {
  switch (node.kind) {
    case 'constant':
    case 'number':
    case 'string':
    case 'name':
    case 'item':
      return NONE;
    case 'template':
      return node.parts;
    case 'repeat':
      return [node.loop];
    case 'wrapped':
      return [node.inner];
    case 'attribute':
      return [node.source];
    case 'index':
      return [node.source, node.key];
    case 'splat':
      return [node.source, node.each];
    case 'call':
      return node.args;
    case 'tuple':
      return node.items;
    case 'object': {
      const found: Expression[] = [];
      for (const { key, value } of node.items) found.push(key, value);
      return found;
    }
    case 'for':
      return [node.collection, node.key, node.value, node.condition].filter((child) => child !== undefined);
    case 'conditional':
      return [node.condition, node.whenTrue, node.whenFalse];
    case 'binary':
      return [node.left, node.right];
    case 'unary':
      return [node.operand];
  }
}

function descend(node: Expression, parent: Expression | undefined, visitor: Visitor): void {
  if (visitor(node, parent) === false) return;
  for (const child of children(node)) descend(child, node, visitor);
}

/** Parents come before their children. */
export function visit(expression: Expression, visitor: Visitor): void {
  descend(expression, undefined, visitor);
}

/** Visits the body's attributes, then its blocks at any depth. */
export function visitBody(body: Body, visitor: Visitor): void {
  for (const attribute of body.attributes.values()) visit(attribute.value, visitor);
  for (const block of body.blocks) visitBody(block.body, visitor);
}

export function unwrap(expression: Expression): Expression {
  let node = expression;
  while (node.kind === 'wrapped') node = node.inner;
  return node;
}

/** `a.b["c"][0]` gives `['a', 'b', 'c', 0]`. Anything but a name, attributes and literal keys gives undefined. */
export function staticPath(expression: Expression): (string | number)[] | undefined {
  const path: (string | number)[] = [];
  let node = expression;
  while (node.kind !== 'name') {
    if (node.kind === 'attribute') path.push(node.name);
    else if (node.kind !== 'index') return undefined;
    else if (node.key.kind === 'string') path.push(node.key.value);
    else if (node.key.kind === 'number') path.push(Number(node.key.digits));
    else return undefined;
    node = node.source;
  }
  path.push(node.name);
  return path.reverse();
}

/** Its text starts at the `[*]` or `.*` of a splat, so it can't stand alone. */
export function startsInSplat(expression: Expression): boolean {
  const first = 'source' in expression ? expression.source : undefined;
  return first ? startsInSplat(first) : expression.kind === 'item';
}

/** A `try` with one fallback, or a `lookup` with its default. */
export const hasOneDefault = ({ name, args }: Call): boolean =>
  name === 'try' ? args.length === 2 : name === 'lookup' && args.length === 3;

export type Access = GetAttribute | Index;

export const isAccess = (node: Expression): node is Access => node.kind === 'attribute' || node.kind === 'index';
export const keyOf = (step: Access): string | undefined =>
  step.kind === 'attribute' ? step.name : step.key.kind === 'string' ? step.key.value : undefined;
