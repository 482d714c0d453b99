/** The references in an expression, as Terraform sees them before it evaluates anything. */
import type { Expression, GetAttribute, Index, Name } from '../syntax/tree.js';
import { children } from '../syntax/walk.js';

/** A name that no `for` inside the expression binds, with the attributes and literal keys that follow it. */
export interface Traversal {
  readonly root: Name;
  readonly steps: readonly (GetAttribute | Index)[];
}

const isStaticStep = (node: Expression): node is GetAttribute | Index =>
  node.kind === 'attribute' || (node.kind === 'index' && (node.key.kind === 'number' || node.key.kind === 'string'));

/** Adds to `found`. `bound` holds the names to leave out, and is as it was on return. */
export function collectTraversals(expression: Expression, bound: string[], found: Traversal[]): Traversal[] {
  switch (expression.kind) {
    case 'string':
    case 'number':
    case 'constant':
    case 'item':
      break;
    case 'for': {
      collectTraversals(expression.collection, bound, found);
      const depth = bound.length;
      bound.push(expression.valueName, expression.keyName ?? expression.valueName);
      for (const part of [expression.key, expression.value, expression.condition]) {
        if (part) collectTraversals(part, bound, found);
      }
      bound.length = depth;
      break;
    }
    case 'name':
    case 'attribute':
    case 'index': {
      const steps: (GetAttribute | Index)[] = [];
      let root: Expression = expression;
      for (; isStaticStep(root); root = root.source) steps.push(root);
      if (root.kind === 'name') {
        if (!bound.includes(root.name)) found.push({ root, steps: steps.toReversed() });
      } else if (steps.length > 0) collectTraversals(root, bound, found);
      else for (const child of children(root)) collectTraversals(child, bound, found);
      break;
    }
    case 'call': {
      // The second argument of `convert` is a type, whose keywords are no references.
      const isConvert = expression.name === 'convert' || expression.name === 'core::convert';
      for (const argument of isConvert ? expression.args.slice(0, 1) : expression.args)
        collectTraversals(argument, bound, found);
      break;
    }
    default:
      for (const child of children(expression)) collectTraversals(child, bound, found);
  }
  return found;
}
