/** The JSON of `terraform providers schema -json`, with the fields that our snapshots add to it. */

export type Mode = 'managed' | 'data' | 'ephemeral';

export const SECTIONS = {
  managed: 'resource_schemas',
  data: 'data_source_schemas',
  ephemeral: 'ephemeral_resource_schemas',
} as const satisfies Record<Mode, string>;

export type ProviderJson = Partial<Record<(typeof SECTIONS)[Mode], Record<string, { block: BlockJson }>>>;

export type TypeJson =
  | 'string'
  | 'number'
  | 'bool'
  | 'dynamic'
  | ['list' | 'set' | 'map', TypeJson]
  | ['tuple', TypeJson[]]
  | ['object', Record<string, TypeJson>, string[]?];

export type NestingJson = 'single' | 'group' | 'list' | 'set' | 'map';

/** What a plan to create the resource holds where the configuration sets nothing. A default is in brackets. */
export type UnsetJson = 'unknown' | 'null' | 'empty' | 'varies' | [string | number | boolean];

export interface AttributeJson {
  type?: TypeJson;
  nested_type?: { nesting_mode: NestingJson; attributes?: Record<string, AttributeJson> };
  required?: boolean;
  optional?: boolean;
  computed?: boolean;
  sensitive?: boolean;
  write_only?: boolean;
  /** Ours; absent where it was not measured. */
  unset?: UnsetJson;
  /** Ours: the provider plans another value than the configured one, or we could not see that it doesn't. */
  rewritten?: boolean;
  /** Ours: an earlier release of the same major declares it otherwise. */
  changed?: boolean;
}

export interface NestedBlockJson {
  nesting_mode: NestingJson;
  /** In a snapshot, a number stands for that entry of `shared`. */
  block: BlockJson | number;
  min_items?: number;
  max_items?: number;
  unset?: UnsetJson;
  rewritten?: boolean;
  changed?: boolean;
}

export interface BlockJson {
  attributes?: Record<string, AttributeJson>;
  block_types?: Record<string, NestedBlockJson>;
}

/** The library that a resource type is written with. The older one, `sdk`, bends configured values. */
export type Toolkit = 'sdk' | 'framework';

export interface ResourceJson {
  block: BlockJson;
  /** Ours: blocks that recur in this resource type. */
  shared?: BlockJson[];
  /** Ours; absent where the type was not measured. */
  toolkit?: Toolkit;
}

/** Names come from users' files, so `constructor` must find nothing. */
export function own<Entry>(record: Record<string, Entry> | undefined, name: string): Entry | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}
