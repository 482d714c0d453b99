/** Reads the `input` of each `terraform_data` from a saved plan, which alone keeps the types and refinements of unknowns. */
import { decode, ExtData } from '@msgpack/msgpack';
import { unzipSync } from 'fflate';
import protobuf from 'protobufjs';
import { mapEntries } from '../../src/common/collections.js';
import * as make from '../../src/values/make.js';
import { SENSITIVE } from '../../src/values/marks.js';
import { type Num, parseNum, toNum } from '../../src/values/number.js';
import type { Type } from '../../src/values/types.js';
import * as types from '../../src/values/types.js';
import type { Refinement, Value } from '../../src/values/value.js';

const PLAN = protobuf
  .parse(
    `syntax = "proto3";
    message Plan { repeated Resource resources = 3; }
    message Resource { string address = 13; Change change = 9; }
    message Change { repeated Packed values = 2; repeated Path sensitive = 4; }
    message Path { repeated Step steps = 1; }
    message Step { string name = 1; Packed key = 2; }
    message Packed { bytes msgpack = 1; }`,
  )
  .root.lookupType('Plan');

interface Packed {
  readonly msgpack: Uint8Array;
}

interface Resource {
  readonly address: string;
  readonly change: { values: Packed[]; sensitive: { steps: { name: string; key?: Packed }[] }[] };
}

type TypeJson = string | [string, unknown];

function typeFrom(json: TypeJson): Type {
  if (typeof json === 'string')
    return { string: types.STRING, number: types.NUMBER, bool: types.BOOL }[json] ?? types.ANY;
  const [kind, inner] = json;
  if (kind === 'tuple') return types.tupleOf((inner as TypeJson[]).map(typeFrom));
  if (kind !== 'object') return types.collectionOf(kind as 'list', typeFrom(inner as TypeJson));
  return types.objectOf(mapEntries(new Map(Object.entries(inner as Record<string, TypeJson>)), typeFrom));
}

const unpack = (bytes: Uint8Array): unknown => decode(bytes, { useBigInt64: true });
const numberFrom = (data: unknown): Num => (typeof data === 'number' ? toNum(data) : parseNum(String(data))!);

function refinementFrom({ type, data }: ExtData): Refinement | undefined {
  if (type === 0) return undefined;
  const fields = unpack(data as Uint8Array) as Record<number, unknown>;
  const bound = (number: unknown, length: unknown): number | undefined =>
    number ? Number((number as unknown[])[0]) : length === undefined ? undefined : Number(length);
  return {
    notNull: fields[1] === false,
    prefix: fields[2] as string | undefined,
    min: bound(fields[3], fields[5]),
    max: bound(fields[4], fields[6]),
  };
}

function valueFrom(data: unknown, type: Type, path: string, sensitive: ReadonlySet<string>): Value {
  const member = (inner: unknown, innerType: Type, step: string | number): Value =>
    valueFrom(inner, innerType, `${path}/${step}`, sensitive);
  const bare = (): Value => {
    if (data instanceof ExtData) return make.makeUnknown(type, undefined, refinementFrom(data));
    if (data === null) return make.makeNull(type);
    const items = data as unknown[];
    const entries = (): Map<string, unknown> => new Map(Object.entries(data as object));
    switch (type.kind) {
      case 'string':
        return make.makeString(data as string);
      case 'number':
        return make.makeNumber(numberFrom(data));
      case 'bool':
        return make.makeBool(data as boolean);
      case 'tuple':
        return make.makeTuple(items.map((item, index) => member(item, type.elements[index]!, index)));
      case 'list':
      case 'set': {
        const members = items.map((item, index) => member(item, type.element, index));
        return type.kind === 'set' ? make.makeOrderedSet(members, type) : make.makeList(members, type.element);
      }
      case 'map':
        return make.makeMap(
          mapEntries(entries(), (entry, key) => member(entry, type.element, key)),
          type.element,
        );
      case 'object':
        return make.makeObject(mapEntries(entries(), (entry, key) => member(entry, type.attributes.get(key)!, key)));
      default:
        return valueFrom(
          items[1],
          typeFrom(JSON.parse(Buffer.from(items[0] as Uint8Array).toString())),
          path,
          sensitive,
        );
    }
  };
  return make.withMarks(bare(), sensitive.has(path) ? SENSITIVE : 0);
}

/** By the address of each instance. */
export function plannedInputs(file: Uint8Array): Map<string, Value> {
  const { tfplan } = unzipSync(file, { filter: ({ name }) => name === 'tfplan' });
  const { resources } = PLAN.decode(tfplan!) as unknown as { resources: Resource[] };
  return new Map(
    resources.map(({ address, change }) => {
      const paths = change.sensitive.map(({ steps }) =>
        steps.map(({ name, key }) => (key ? unpack(key.msgpack) : name)).join('/'),
      );
      const { input } = unpack(change.values[0]!.msgpack) as { input: unknown };
      return [address, valueFrom(input, types.ANY, 'input', new Set(paths))];
    }),
  );
}
