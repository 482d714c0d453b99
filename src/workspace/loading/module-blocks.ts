/** Reads each kind of named block into the model. */
import { unquote } from '../../syntax/embedded.js';
import type { Attribute, Block, Body, Expression, Range } from '../../syntax/tree.js';
import { staticPath, unwrap } from '../../syntax/walk.js';
import { blocksOf, literalArgument } from '../block-parts.js';
import type { ModuleCall, Output, Repeatable, Resource, Variable } from '../model.js';

export interface Complaints {
  malformed(message: string, range: Range): void;
}

const RESOURCE_META = ['count', 'for_each', 'provider', 'depends_on'];
const CALL_META = ['source', 'version', 'count', 'for_each', 'providers', 'depends_on'];
const RESERVED_VARIABLES = [...CALL_META, 'lifecycle', 'locals'];
/** Holds arguments whose names would otherwise be meta-arguments. */
const ESCAPE_BLOCK = '_';

function flag(body: Body, name: string, fallback: boolean): boolean {
  const text = literalArgument(body, name);
  return text === undefined ? fallback : text === 'true' || text === '1';
}

/** Terraform still accepts the quoted references of 0.11. */
function reference(expression: Expression): Expression {
  return expression.kind === 'string' ? unquote(expression) : expression;
}

function readDependsOn(body: Body, complaints: Complaints): Expression[] {
  const attribute = body.attributes.get('depends_on');
  if (!attribute) return [];
  const list = unwrap(attribute.value);
  if (list.kind === 'tuple') return list.items.map(reference);
  complaints.malformed('`depends_on` must be a list of references, written out in brackets.', attribute.value);
  return [];
}

function requiredArgument(block: Block, name: string, complaints: Complaints): Attribute | undefined {
  const attribute = block.body.attributes.get(name);
  if (!attribute) complaints.malformed(`The ${block.type} \`${block.labels[0]}\` has no \`${name}\`.`, block.header);
  return attribute;
}

function withoutMeta(body: Body, metaArguments: readonly string[], metaBlocks: readonly string[]): Body {
  const isMeta = ({ type }: Block): boolean => type === ESCAPE_BLOCK || metaBlocks.includes(type);
  if (!metaArguments.some((name) => body.attributes.has(name)) && !body.blocks.some(isMeta)) return body;
  const attributes = new Map(body.attributes);
  for (const name of metaArguments) attributes.delete(name);
  let blocks = body.blocks.filter((block) => !isMeta(block));
  for (const escaped of blocksOf(body, ESCAPE_BLOCK)) {
    for (const [name, attribute] of escaped.body.attributes) attributes.set(name, attribute);
    blocks = blocks.concat(escaped.body.blocks);
  }
  return { file: body.file, start: body.start, end: body.end, attributes, blocks };
}

function readRepeatable(block: Block, address: string, complaints: Complaints): Repeatable {
  const { body } = block;
  const count = body.attributes.get('count');
  const forEach = body.attributes.get('for_each');
  // Terraform checks each file's block before it lays one over another.
  if (count && count.file === forEach?.file) {
    complaints.malformed(`\`${address}\` sets both \`count\` and \`for_each\`. Keep one.`, forEach);
  }
  const enabled = blocksOf(body, 'lifecycle')[0]?.body.attributes.get('enabled');
  const dependsOn = readDependsOn(body, complaints);
  return { address, name: block.labels.at(-1)!, block, count, forEach, enabled, dependsOn };
}

/** The first name in `aws`, `aws.west` or `aws.regional[each.key]`. */
function providerName(attribute: Attribute | undefined): string | undefined {
  if (!attribute) return undefined;
  const node = unwrap(reference(attribute.value));
  return staticPath(node.kind === 'index' ? node.source : node)?.[0] as string | undefined;
}

export function readResource(block: Block, check: Block | undefined, complaints: Complaints): Resource {
  const { body, labels } = block;
  const type = labels[0]!;
  const mode = block.type === 'resource' ? 'managed' : (block.type as 'data' | 'ephemeral');
  const address = `${mode === 'managed' ? '' : `${mode}.`}${type}.${labels[1]}`;
  const provisioning = mode === 'managed' ? ['provisioner', 'connection'] : [];
  return {
    kind: 'resource',
    ...readRepeatable(block, address, complaints),
    mode,
    type,
    provider: providerName(body.attributes.get('provider')) ?? type.split('_', 1)[0]!,
    config: withoutMeta(body, RESOURCE_META, ['lifecycle', ...provisioning]),
    conditions: blocksOf(body, 'lifecycle').flatMap((inner) => blocksOf(inner.body, 'precondition', 'postcondition')),
    provisioners: blocksOf(body, ...provisioning),
    check,
  };
}

export function readCall(block: Block, complaints: Complaints): ModuleCall {
  return {
    kind: 'call',
    ...readRepeatable(block, `module.${block.labels[0]}`, complaints),
    source: requiredArgument(block, 'source', complaints),
    version: block.body.attributes.get('version'),
    arguments: withoutMeta(block.body, CALL_META, []).attributes,
  };
}

export function readVariable(block: Block, complaints: Complaints): Variable {
  const { body } = block;
  const name = block.labels[0]!;
  if (RESERVED_VARIABLES.includes(name)) {
    complaints.malformed(`A variable can't be named \`${name}\`, which \`module\` blocks reserve.`, block.header);
  }
  return {
    name,
    block,
    type: body.attributes.get('type'),
    default: body.attributes.get('default'),
    sensitive: flag(body, 'sensitive', false),
    ephemeral: flag(body, 'ephemeral', false),
    nullable: flag(body, 'nullable', true),
    validations: blocksOf(body, 'validation'),
  };
}

export function readOutput(block: Block, complaints: Complaints): Output {
  const { body } = block;
  return {
    name: block.labels[0]!,
    block,
    value: requiredArgument(block, 'value', complaints),
    type: body.attributes.get('type'),
    sensitive: flag(body, 'sensitive', false),
    ephemeral: flag(body, 'ephemeral', false),
    dependsOn: readDependsOn(body, complaints),
    conditions: blocksOf(body, 'precondition'),
  };
}
