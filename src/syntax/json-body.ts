/** Turns JSON values into the blocks and attributes that native syntax would give. */
import { isName } from './characters.js';
import { parseJsonTemplate, unquote } from './embedded.js';
import { PROVIDER_BODY, type Layout, type Reading } from './json-layout.js';
import { readJson } from './json-values.js';
import { Refusal } from './scanner.js';
import type { Attribute, Block, Body, Expression, Range, SourceFile, StringLiteral } from './tree.js';

interface Property {
  readonly key: StringLiteral;
  readonly value: Expression;
}

const COMMENT = '//';

function refuse(message: string, { file, start, end }: Range): never {
  throw new Refusal({ message, range: { file, start, end } });
}

function isNull(value: Expression): boolean {
  return value.kind === 'constant' && value.value === null;
}

function elementsOf(value: Expression): readonly Expression[] {
  return value.kind === 'tuple' ? value.items : [value];
}

/** The properties of an object, or of an array of objects. Anything else has none. */
function propertiesOf(value: Expression): readonly Property[] {
  return elementsOf(value).flatMap((element) => (element.kind === 'object' ? (element.items as Property[]) : []));
}

function isObjects(value: Expression): boolean {
  return elementsOf(value).every((element) => element.kind === 'object');
}

function requireProperties(value: Expression): readonly Property[] {
  if (!isNull(value) && !isObjects(value)) refuse('Expected a JSON object, or an array of objects, here.', value);
  return propertiesOf(value);
}

function read(value: Expression, reading: Reading): Expression {
  if (reading === 'literal') return value;
  if (value.kind === 'tuple') return { ...value, items: value.items.map((item) => read(item, reading)) };
  if (value.kind === 'object') {
    const items = propertiesOf(value).map((item) =>
      // The object may be a nested block, where this is a comment and need not be a valid template.
      item.key.value === COMMENT ? item : { key: read(item.key, 'template'), value: read(item.value, reading) },
    );
    return { ...value, items };
  }
  if (value.kind !== 'string') return value;
  if (reading === 'expression') return unquote(value);
  const parsed = parseJsonTemplate(value);
  if (parsed.problem) throw new Refusal(parsed.problem);
  return parsed.tree;
}

function holdsDynamicBlock(value: Expression): boolean {
  const hasContent = (label: Property): boolean => {
    const names = propertiesOf(label.value).map(({ key }) => key.value);
    return names.includes('for_each') && names.includes('content');
  };
  return propertiesOf(value).some(
    (inner) =>
      (inner.key.value === 'dynamic' && propertiesOf(inner.value).some(hasContent)) || holdsDynamicBlock(inner.value),
  );
}

/** With no schema, a property shows itself to be a block only by being repeated, or by a `dynamic` inside it. */
function evidentBlocks(properties: readonly Property[]): Set<string> {
  const seen = new Set<string>();
  const blocks = new Set<string>();
  for (const { key, value } of properties) {
    if (!isObjects(value)) continue;
    if (seen.has(key.value) || holdsDynamicBlock(value)) blocks.add(key.value);
    seen.add(key.value);
  }
  return blocks;
}

function addBlocks(
  blocks: Block[],
  type: string,
  labels: readonly string[],
  { key, value }: Property,
  layout: Layout,
): void {
  if (labels.length < layout.labels) {
    for (const inner of requireProperties(value)) addBlocks(blocks, type, [...labels, inner.key.value], inner, layout);
  } else if (!isNull(value)) {
    const { file } = key;
    const header = { file, start: key.start, end: key.end };
    for (const element of elementsOf(value)) {
      const start = element === value ? key.start : element.start;
      blocks.push({ file, start, end: element.end, type, labels, header, body: bodyOf(element, layout) });
    }
  }
}

function bodyOf(source: Expression, layout: Layout): Body {
  const { file } = source;
  const attributes = new Map<string, Attribute>();
  const blocks: Block[] = [];
  const properties = requireProperties(source);
  const evident = layout.properties.has('dynamic') ? evidentBlocks(properties) : undefined;
  for (const property of properties) {
    const { key, value } = property;
    const name = key.value;
    const role = layout.properties.get(name) ?? (evident?.has(name) ? PROVIDER_BODY : layout.others);
    if (name === COMMENT || role === 'skip') continue;
    if (typeof role !== 'string') addBlocks(blocks, name, [], property, role);
    else if (attributes.has(name))
      refuse(`${isName(name) ? `The argument \`${name}\`` : 'This argument'} is set twice.`, key);
    else attributes.set(name, { file, start: key.start, end: value.end, name, value: read(value, role) });
  }
  return { file, start: source.start, end: source.end, attributes, blocks };
}

export function readJsonBody(file: SourceFile, layout: Layout): Body {
  const root = readJson(file);
  if (!isObjects(root)) refuse('The file must hold a JSON object.', root);
  return { ...bodyOf(root, layout), start: 0, end: file.text.length };
}
