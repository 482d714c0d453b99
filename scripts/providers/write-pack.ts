import { brotliCompressSync } from 'node:zlib';
import type { AttributeJson, BlockJson, NestedBlockJson, ResourceJson } from '../../src/providers/document.js';
import type { PackIndex } from '../../src/providers/pack.js';

/** Larger chunks compress better, and take longer to unpack. */
const CHUNK_BYTES = 64_000;

function mapRecord<From, To>(record: Record<string, From> | undefined, change: (entry: From) => To) {
  return record && Object.fromEntries(Object.entries(record).map(([name, entry]) => [name, change(entry)]));
}

function compactAttribute(attribute: AttributeJson): AttributeJson {
  const { type, nested_type, required, optional, computed, sensitive, write_only, unset, rewritten, changed } =
    attribute;
  const nested = nested_type && {
    nesting_mode: nested_type.nesting_mode,
    attributes: mapRecord(nested_type.attributes, compactAttribute),
  };
  return { type, nested_type: nested, required, optional, computed, sensitive, write_only, unset, rewritten, changed };
}

/** Drops descriptions, and writes each distinct nested block once: some types repeat theirs thousands of times. */
function compact({ block, toolkit }: ResourceJson): ResourceJson {
  const shared: BlockJson[] = [];
  const places = new Map<string, number>();
  const compactBlock = ({ attributes, block_types }: BlockJson): BlockJson => ({
    attributes: mapRecord(attributes, compactAttribute),
    block_types: mapRecord(block_types, ({ nesting_mode, block, unset, rewritten, changed }): NestedBlockJson => {
      const body = compactBlock(block as BlockJson);
      const text = JSON.stringify(body);
      if (!places.has(text)) places.set(text, shared.push(body) - 1);
      return { nesting_mode, block: places.get(text)!, unset, rewritten, changed };
    }),
  });
  return { toolkit, block: compactBlock(block), shared: shared.length > 0 ? shared : undefined };
}

/** The bytes that `Pack` reads, from resource types by their `packKey`. */
export function encodePack(resources: ReadonlyMap<string, ResourceJson>): Buffer {
  const groups: { firstKey: string; lines: string[]; bytes: number }[] = [];
  for (const key of [...resources.keys()].sort()) {
    const line = `${key}\t${JSON.stringify(compact(resources.get(key)!))}`;
    if ((groups.at(-1)?.bytes ?? Infinity) + line.length > CHUNK_BYTES)
      groups.push({ firstKey: key, lines: [], bytes: 0 });
    groups.at(-1)!.lines.push(line);
    groups.at(-1)!.bytes += line.length;
  }
  const chunks = groups.map(({ lines }) => brotliCompressSync(lines.join('\n')));
  let end = 0;
  const index: PackIndex = groups.map(({ firstKey }, place) => [firstKey, end, (end += chunks[place]!.length)]);
  return Buffer.concat([Buffer.from(`${JSON.stringify(index)}\n`), ...chunks]);
}
