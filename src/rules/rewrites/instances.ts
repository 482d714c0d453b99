/** All that depends on the keys of a block's instances, inside it and outside. */
import { append, perObject } from '../../common/collections.js';
import { type Definition, definitionsOf } from '../../simulate/definitions.js';
import { textOf } from '../../syntax/location.js';
import type { Attribute, Block, Expression } from '../../syntax/tree.js';
import { visit } from '../../syntax/walk.js';
import type { Module } from '../../workspace/model.js';
import { attributesIn, attributesOf, contains } from '../support/surroundings.js';

/** Each use of `each.key`, `count.index` or the like in a definition. */
export function usesOf(definition: Definition, reference: string): Expression[] {
  const uses: Expression[] = [];
  for (const attribute of attributesOf(definition)) {
    visit(attribute.value, (node) => {
      if (node.kind === 'attribute' && node.source.kind === 'name' && `${node.source.name}.${node.name}` === reference)
        uses.push(node);
    });
  }
  return uses;
}

/** These places may name the instance's own key, and nothing that could stand in for it. */
export function allowsOnlyKey(definition: Definition, use: Expression): boolean {
  if (definition.kind !== 'resource') return false;
  const { provisioners } = definition.source;
  const isOnDestroy = ({ body }: Block): boolean =>
    /destroy/.test(textOf(body.attributes.get('when') ?? { ...body, end: body.start }));
  return (
    attributesOf(definition).some(
      (attribute) => attribute.name === 'replace_triggered_by' && contains(attribute, use),
    ) ||
    provisioners.some(
      (block) =>
        contains(block, use) && (block.type === 'connection' ? provisioners.some(isOnDestroy) : isOnDestroy(block)),
    )
  );
}

export interface Mention {
  /** As in `aws_subnet.app` or `local.names`. */
  readonly node: Expression;
  readonly parent: Expression | undefined;
  readonly attribute: Attribute;
  /** Undefined in a `provider` block that nothing is seen to use. */
  readonly user: Definition | undefined;
}

const mentionsIn = perObject((module: Module) => {
  const found = new Map<string, Mention[]>();
  const { byKey, ordered } = definitionsOf(module);
  const users = new Map<Attribute, Definition | undefined>([
    ...module.providerBlocks.flatMap(({ body }) =>
      attributesIn(body).map((attribute) => [attribute, undefined] as const),
    ),
    ...ordered.flatMap((user) => attributesOf(user).map((attribute) => [attribute, user] as const)),
  ]);
  for (const [attribute, user] of users) {
    visit(attribute.value, (node, parent) => {
      const isShort = node.kind === 'attribute' && (node.source.kind === 'name' || textOf(node).startsWith('data.'));
      const name = isShort ? textOf(node) : '';
      if (byKey.has(name)) append(found, name, { node, parent, attribute, user });
    });
  }
  return found;
});

/** Every place that names a definition, `depends_on` and `import` included. */
export const mentionsOf = (module: Module, key: string): readonly Mention[] => mentionsIn(module).get(key) ?? [];

/** Whether other code picks or names the instances of a `for_each` by key, and so would break with new keys. */
export function areKeysRead(module: Module, key: string): boolean {
  return mentionsOf(module, key).some(({ node, parent, attribute, user }) => {
    if (parent?.kind === 'for')
      return parent.collection === node && parent.keyName !== undefined && parent.keyName !== '_';
    if (parent?.kind === 'call') return parent.name !== 'values' && parent.name !== 'length';
    if (parent) return parent.kind === 'index' || parent.kind === 'attribute';
    if (user?.kind === 'local') return areKeysRead(module, user.key);
    return attribute.name === 'for_each' && !!user && usesOf(user, 'each.key').length > 0;
  });
}
