import { expect } from 'vitest';
import { textOf } from '../../src/syntax/location.js';
import { parseExpression } from '../../src/syntax/parse.js';
import type { Body, Expression, Parsed } from '../../src/syntax/tree.js';
import { children } from '../../src/syntax/walk.js';

export function treeOf<Tree>(parsed: Parsed<Tree>): Tree {
  expect(parsed.problem?.message).toBeUndefined();
  return parsed.tree!;
}

export const expression = (text: string) => treeOf(parseExpression({ path: 'main.tf', text }));

/** A tree in prefix form, as in `(+ a (* b c))`. */
export function show(node: Expression): string {
  const list = (head: string, tail = '') => `(${[head, ...children(node).map(show)].join(' ')}${tail})`;
  switch (node.kind) {
    case 'constant':
    case 'string':
      return JSON.stringify(node.value);
    case 'number':
      return node.digits;
    case 'name':
      return node.name;
    case 'item':
      return '@';
    case 'attribute':
      return `${show(node.source)}.${node.name}`;
    case 'index':
      return `${show(node.source)}[${show(node.key)}]`;
    case 'binary':
    case 'unary':
      return list(node.operator);
    case 'call':
      return list(`${node.name}()`, node.expands ? '...' : '');
    case 'for':
      return list(`for ${node.keyName ?? '_'},${node.valueName}`, node.groups ? '...' : '');
    default:
      return list(node.kind);
  }
}

/** One line for each attribute, under the path of its blocks. */
export function outline(body: Body, prefix = ''): string[] {
  return [
    ...[...body.attributes.values()].map(({ name, value }) => `${prefix}${name} = ${show(value)}`),
    ...body.blocks.flatMap(({ type, labels, body: inner }) => {
      const path = `${prefix}${[type, ...labels].join(' ')}`;
      const lines = outline(inner, `${path} > `);
      return lines.length > 0 ? lines : [path];
    }),
  ];
}

export function sourceTexts(node: Expression): string[] {
  return [textOf(node), ...children(node).flatMap(sourceTexts)];
}
