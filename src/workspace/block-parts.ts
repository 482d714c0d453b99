/** Reads what a block states outright, with no evaluation. */
import type { Attribute, Block, Body, Expression } from '../syntax/tree.js';
import { unwrap } from '../syntax/walk.js';

export function blocksOf(body: Body, ...types: string[]): Block[] {
  return body.blocks.filter((block) => types.includes(block.type));
}

/** A literal string, number or bool, as the text that Terraform would convert it to. */
export function literalText(expression: Expression | undefined): string | undefined {
  const node = expression && unwrap(expression);
  if (node?.kind === 'string') return node.value;
  if (node?.kind === 'number') return node.digits;
  return node?.kind === 'constant' && node.value !== null ? String(node.value) : undefined;
}

export function literalArgument(body: Body, name: string): string | undefined {
  return literalText(body.attributes.get(name)?.value);
}

/** The type of the nested blocks that a block stands for, which for a `dynamic` one is its label. */
export const generatedType = ({ type, labels }: Block): string => (type === 'dynamic' ? (labels[0] ?? '') : type);

/** The attribute's text, if it is written out. */
export function writtenString(attribute: Attribute | undefined): string | undefined {
  const value = attribute && unwrap(attribute.value);
  return value?.kind === 'string' ? value.value : undefined;
}
