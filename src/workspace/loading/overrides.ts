/** Lays a block of an override file over the block that it overrides. */
import type { Block, Body } from '../../syntax/tree.js';
import { generatedType } from '../block-parts.js';

/** Arguments replace arguments, and nested blocks replace all those of their type. Only `lifecycle` is merged. */
function mergeBodies(base: Body, override: Body): Body {
  const types = new Set(override.blocks.map(generatedType));
  // In JSON a nested block looks like an argument, so each can replace the other.
  const kept = base.blocks.filter(
    (block) => !types.has(generatedType(block)) && !override.attributes.has(generatedType(block)),
  );
  const attributes = new Map([...base.attributes].filter(([name]) => !types.has(name)));
  for (const [name, attribute] of override.attributes) attributes.set(name, attribute);
  const lifecycle = base.blocks.find((block) => block.type === 'lifecycle');
  const added = override.blocks.map((block) =>
    lifecycle && block.type === 'lifecycle' ? mergeBlocks(lifecycle, block) : block,
  );
  return { ...base, attributes, blocks: [...kept, ...added] };
}

/** The result keeps the base's range, while each argument keeps its own file. */
export function mergeBlocks(base: Block, override: Block): Block {
  return { ...base, body: mergeBodies(base.body, override.body) };
}
