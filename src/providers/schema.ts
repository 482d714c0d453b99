import { mapEntries } from '../common/collections.js';
import {
  ANY,
  BOOL,
  collectionOf,
  NUMBER,
  objectOf,
  type ObjectType,
  STRING,
  tupleOf,
  type Type,
  withoutOptional,
} from '../values/types.js';
import {
  type AttributeJson,
  type BlockJson,
  type Mode,
  type NestedBlockJson,
  type NestingJson,
  own,
  type ResourceJson,
  type Toolkit,
  type TypeJson,
  type UnsetJson,
} from './document.js';

export interface BlockSchema {
  readonly attributes: ReadonlyMap<string, AttributeSchema>;
  readonly blocks: ReadonlyMap<string, NestedBlockSchema>;
  /** The type of the block's value: every attribute and nested block, none optional. */
  readonly type: ObjectType;
}

/** What measurement found of a plan to create the resource. */
export interface PlanFacts {
  /** Undefined where it was not measured. */
  readonly unset: UnsetJson | undefined;
  /** The planned value may not be the configured one. */
  readonly rewritten: boolean;
}

export interface Nested {
  readonly nesting: 'single' | 'list' | 'set' | 'map';
  readonly schema: BlockSchema;
}

export interface NestedBlockSchema extends Nested, PlanFacts {}

export interface AttributeSchema extends PlanFacts {
  /** The constraint that a configured value converts to. */
  readonly type: Type;
  readonly required: boolean;
  readonly optional: boolean;
  readonly computed: boolean;
  readonly sensitive: boolean;
  /** It takes ephemeral values, and reads as null. */
  readonly writeOnly: boolean;
  /** The attributes of its objects, where each has flags of its own. */
  readonly nested: Nested | undefined;
  /** An argument that takes a list or set of objects may be written as blocks too, like a security group's `ingress`. */
  readonly asBlocks: Nested | undefined;
}

export interface ResourceSchema extends BlockSchema {
  readonly mode: Mode;
  readonly name: string;
  /** It is the schema of the provider in use. A snapshot's may lack attributes that the user's provider has. */
  readonly exact: boolean;
  /** Undefined where the type was not measured. */
  readonly toolkit: Toolkit | undefined;
}

const PRIMITIVES = { string: STRING, number: NUMBER, bool: BOOL, dynamic: ANY };

const entriesOf = <Entry>(record: Record<string, Entry> | undefined): Map<string, Entry> =>
  new Map(Object.entries(record ?? {}));

function decodeType(json: TypeJson | undefined): Type {
  if (Array.isArray(json)) {
    switch (json[0]) {
      case 'list':
      case 'set':
      case 'map':
        return collectionOf(json[0], decodeType(json[1]));
      case 'tuple':
        return tupleOf(json[1].map(decodeType));
      case 'object':
        return objectOf(mapEntries(entriesOf(json[1]), decodeType), json[2] && new Set(json[2]));
    }
  }
  const primitive = typeof json === 'string' && own<Type>(PRIMITIVES, json);
  if (!primitive) throw new TypeError(`${JSON.stringify(json)} is not a type`);
  return primitive;
}

function decodeNesting(json: NestingJson): Nested['nesting'] {
  if (json === 'single' || json === 'list' || json === 'set' || json === 'map') return json;
  if (json === 'group') return 'single';
  throw new TypeError(`${JSON.stringify(json)} is not a nesting mode`);
}

const around = (nesting: Nested['nesting'], object: Type): Type =>
  nesting === 'single' ? object : collectionOf(nesting, object);

/** Blocks that hold a value of any type may differ in type, so Terraform leaves their whole undecided. */
function blockType({ nesting, schema }: Nested): Type {
  return schema.type.hasAny && (nesting === 'list' || nesting === 'map') ? ANY : around(nesting, schema.type);
}

function constraintOf({ nesting, schema }: Nested): Type {
  const optional = [...schema.attributes].filter(([, attribute]) => !attribute.required).map(([name]) => name);
  const types = mapEntries(schema.attributes, (attribute) => attribute.type);
  return around(nesting, objectOf(types, new Set(optional)));
}

function blockFormOf(type: TypeJson | undefined): AttributeJson['nested_type'] {
  if (!Array.isArray(type) || (type[0] !== 'list' && type[0] !== 'set') || type[1][0] !== 'object') return undefined;
  const members = Object.entries(type[1][1] as Record<string, TypeJson>);
  const attributes = Object.fromEntries(members.map(([name, member]) => [name, { type: member, optional: true }]));
  return { nesting_mode: type[0], attributes };
}

/** A measurement holds for another release of the provider only while the attribute is declared alike. */
function declaredAlike(a: AttributeJson, b: AttributeJson): boolean {
  return (
    !a.computed === !b.computed && !a.optional === !b.optional && JSON.stringify(a.type) === JSON.stringify(b.type)
  );
}

/** `measured` is the snapshot that has the plan-time facts: the resource itself, or ours beside a supplied schema. */
export function decodeResource(
  resource: ResourceJson,
  measured: ResourceJson | undefined,
  { mode, name, exact }: Pick<ResourceSchema, 'mode' | 'name' | 'exact'>,
): ResourceSchema {
  const decoded = new Map<BlockJson, BlockSchema>();
  const bodyOf = (nested: NestedBlockJson, within: ResourceJson): BlockJson =>
    typeof nested.block === 'number' ? within.shared![nested.block]! : nested.block;

  function decodeNested(json: AttributeJson['nested_type'], facts?: BlockJson): Nested | undefined {
    return json && { nesting: decodeNesting(json.nesting_mode), schema: decodeBlock(json, facts) };
  }

  function decodeAttribute(json: AttributeJson, counterpart: AttributeJson | undefined): AttributeSchema {
    const facts = counterpart && (counterpart === json || declaredAlike(json, counterpart)) ? counterpart : undefined;
    const nested = decodeNested(json.nested_type, facts?.nested_type);
    return {
      type: nested ? constraintOf(nested) : decodeType(json.type),
      required: !!json.required,
      optional: !!json.optional,
      computed: !!json.computed,
      sensitive: !!json.sensitive,
      writeOnly: !!json.write_only,
      nested,
      asBlocks: json.required || json.optional ? decodeNested(blockFormOf(json.type)) : undefined,
      unset: facts?.unset,
      rewritten: !!facts?.rewritten,
    };
  }

  function decodeBlock(json: BlockJson, facts: BlockJson | undefined): BlockSchema {
    const earlier = decoded.get(json);
    if (earlier) return earlier;
    const attributes = mapEntries(entriesOf(json.attributes), (attribute, name) =>
      decodeAttribute(attribute, own(facts?.attributes, name)),
    );
    const blocks = mapEntries(entriesOf(json.block_types), (nested, name): NestedBlockSchema => {
      const counterpart = own(facts?.block_types, name);
      const alike = counterpart?.nesting_mode === nested.nesting_mode ? counterpart : undefined;
      const schema = decodeBlock(bodyOf(nested, resource), alike && bodyOf(alike, measured!));
      return {
        nesting: decodeNesting(nested.nesting_mode),
        schema,
        unset: alike?.unset,
        rewritten: !!alike?.rewritten,
      };
    });
    const types = mapEntries(attributes, (attribute) => withoutOptional(attribute.type));
    for (const [name, nested] of blocks) types.set(name, blockType(nested));
    const schema = { attributes, blocks, type: objectOf(types) };
    decoded.set(json, schema);
    return schema;
  }

  const { attributes, blocks, type } = decodeBlock(resource.block, measured?.block);
  return { attributes, blocks, type, mode, name, exact, toolkit: measured?.toolkit };
}

/** The schema of the nested blocks of this type. */
export const nestedSchema = (schema: BlockSchema | undefined, type: string): BlockSchema | undefined =>
  (schema?.blocks.get(type) ?? schema?.attributes.get(type)?.asBlocks)?.schema;
