/** Which parts of a file a report must not quote. */
import { isJsonPath, parseConfigFile } from '../syntax/parse.js';
import type { Block, Body, Expression, Range, SourceFile } from '../syntax/tree.js';
import { children, visitBody } from '../syntax/walk.js';
import { literalArgument } from '../workspace/block-parts.js';
import { hasConfigExtension, isOverrideFile } from '../workspace/loading/module-files.js';

/** Names that providers and modules commonly mark as sensitive, which the file that sets them does not say. */
const SECRET_WORDS = 'password|passphrase|secret|secret_string|token|credential|(?:private|api|access|secret)_?key';
const SECRET_NAME = new RegExp(`(?:${SECRET_WORDS})s?(?:_wo|_pem)?$`, 'i');
const MAY_HOLD_SECRET = new RegExp(`sensitive|ephemeral|${SECRET_WORDS}`, 'i');

/** The literals that an expression gives out as data. A call's arguments count only if asked for. */
function literalsOf(node: Expression, inCalls: boolean): Range[] {
  const inside = (parts: readonly Expression[]): Range[] => parts.flatMap((part) => literalsOf(part, inCalls));
  switch (node.kind) {
    case 'string':
      return node.value === '' ? [] : [node];
    case 'number':
      return [node];
    case 'object':
      return inside(node.items.map((item) => item.value));
    case 'conditional':
      return inside([node.whenTrue, node.whenFalse]);
    case 'call':
      return inCalls || /^(to[a-z]+|[a-z0-9]+encode)$/.test(node.name) ? inside(node.args) : [];
    case 'index':
      return inCalls ? inside([node.source]) : [];
    case 'tuple':
    case 'template':
    case 'wrapped':
      return inside(children(node));
    default:
      return inCalls ? inside(children(node)) : [];
  }
}

function isMarked({ body }: Block): boolean {
  return ['sensitive', 'ephemeral'].some(
    (name) => body.attributes.has(name) && literalArgument(body, name) !== 'false',
  );
}

function namedSecrets({ attributes, blocks }: Body): Range[] {
  return [
    ...[...attributes.values()].flatMap(({ name, value }) => (SECRET_NAME.test(name) ? literalsOf(value, false) : [])),
    ...blocks.flatMap((block) => namedSecrets(block.body)),
  ];
}

function blockSecrets(block: Block): Range[] {
  const { attributes } = block.body;
  if (block.type === 'variable') {
    const value = attributes.get('default')?.value;
    if (!value || value.kind === 'constant') return [];
    // An override takes its `sensitive` from another file.
    if (isMarked(block) || isOverrideFile(block.file.path)) return [value];
    return SECRET_NAME.test(block.labels[0] ?? '') ? literalsOf(value, false) : [];
  }
  const value = block.type === 'output' && isMarked(block) ? attributes.get('value')?.value : undefined;
  return value ? literalsOf(value, false) : [];
}

/** The literals that could be on their way to a variable of another module. */
function passedLiterals({ type, body }: Block): Range[] {
  return [...body.attributes.values()].flatMap(({ name, value }) => {
    const isArgument = type === 'module' && !/^(source|version|count|for_each)$/.test(name);
    return isArgument || type === 'locals' || (type === 'variable' && name === 'default')
      ? literalsOf(value, true)
      : [];
  });
}

export function markedVariables(file: SourceFile): Block[] {
  const blocks =
    /sensitive|ephemeral/.test(file.text) && hasConfigExtension(file.path) ? parseConfigFile(file).tree?.blocks : [];
  return blocks?.filter((block) => block.type === 'variable' && isMarked(block)) ?? [];
}

/**
 * Undefined where nothing may be quoted: var files, data files, JSON, and a broken file that may hold a secret.
 * With `feedsSecret`, some literal here may become a sensitive variable's value.
 */
export function secretsOf(file: SourceFile, feedsSecret = false): Range[] | undefined {
  if (!hasConfigExtension(file.path) || isJsonPath(file.path) || file.path.split('/').includes('.terraform')) {
    return undefined;
  }
  if (!feedsSecret && !MAY_HOLD_SECRET.test(file.text) && !isOverrideFile(file.path)) return [];
  const { tree } = parseConfigFile(file);
  if (!tree) return undefined;
  const passed = feedsSecret ? tree.blocks.flatMap(passedLiterals) : [];
  const secrets = [...tree.blocks.flatMap(blockSecrets), ...namedSecrets(tree), ...passed];
  visitBody(tree, (node) => {
    if (node.kind === 'call' && /^(core::)?sensitive$/.test(node.name)) secrets.push(...literalsOf(node, true));
    if (node.kind !== 'object') return;
    for (const { key, value } of node.items) {
      if (key.kind === 'string' && SECRET_NAME.test(key.value)) secrets.push(...literalsOf(value, false));
    }
  });
  return secrets;
}

/** The text with stars for its secrets. Every offset and line stays where it was. */
export function masked(text: string, secrets: readonly Range[]): string {
  let result = '';
  for (const { start, end } of secrets.toSorted((a, b) => a.start - b.start)) {
    if (end <= result.length) continue;
    result += text.slice(result.length, start);
    result += text.slice(result.length, end).replace(/[^\s"]/g, '*');
  }
  return result + text.slice(result.length);
}
