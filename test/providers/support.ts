import semver from 'semver';
import { ProviderCatalog } from '../../src/providers/catalog.js';
import { plannedValue } from '../../src/providers/planned-value.js';
import { convert } from '../../src/values/convert.js';
import {
  makeBool,
  makeNull,
  makeNumber,
  makeObject,
  makeOpaque,
  makeString,
  makeTuple,
  makeUnknown,
} from '../../src/values/make.js';
import { STRING } from '../../src/values/types.js';

export const ORIGIN = { kind: 'resource', inputs: [], address: 'planned.this', exists: false };
export const ELSEWHERE = { kind: 'resource', inputs: [], address: 'other.this', exists: false };
export const LATER = makeUnknown(STRING, ELSEWHERE);
export const HIDDEN = makeOpaque(STRING);

export const choice = (source, { locked = undefined, range = '*' } = {}) => ({
  source,
  locked,
  admits: (version) => semver.satisfies(version, range),
});

const shipped = new ProviderCatalog([]);

export const schemaOf = (type, { mode = 'managed', ...version } = {}) =>
  shipped.schemaOf(mode, type, choice(`hashicorp/${type.split('_')[0]}`, version));

/** Nested blocks, where a plain array is a tuple. */
export const blocks = (...bodies) => ({ bodies });

export function valueOf(plain) {
  if (plain === null) return makeNull();
  if (typeof plain === 'string') return makeString(plain);
  if (typeof plain === 'number') return makeNumber(plain);
  if (typeof plain === 'boolean') return makeBool(plain);
  if (Array.isArray(plain)) return makeTuple(plain.map(valueOf));
  if ('deep' in plain) return plain;
  return makeObject(new Map(Object.entries(plain).map(([key, member]) => [key, valueOf(member)])));
}

function configuredOf(schema, body) {
  const entries = Object.entries(body).map(([name, given]) => {
    const attribute = schema.attributes.get(name);
    if (!given?.bodies) return [name, attribute ? convert(valueOf(given), attribute.type) : given];
    const inner = (schema.blocks.get(name) ?? attribute.asBlocks).schema;
    return [name, makeTuple(given.bodies.map((nested) => makeObject(configuredOf(inner, nested))))];
  });
  return new Map(entries);
}

export const planWith = (schema, body = {}, action = 'create') =>
  plannedValue(schema, configuredOf(schema, body), { action, origin: ORIGIN });

export const plan = (type, body = {}, action = 'create') =>
  planWith(schemaOf(type, { mode: action === 'create' ? 'managed' : 'data' }), body, action);

/** As plain data, with `?` for an unknown value and `~` for an opaque one. */
export function shown(value) {
  if (value.kind === 'unknown') return '?';
  if (value.kind === 'opaque') return '~';
  if (Array.isArray(value.data)) return value.data.map(shown);
  if (!(value.data instanceof Map)) return value.data ?? null;
  return Object.fromEntries([...value.data].map(([key, member]) => [key, shown(member)]));
}

export const at = (value, ...path) =>
  path.reduce((part, step) => (typeof step === 'number' ? part.data[step] : part.data.get(step)), value);
