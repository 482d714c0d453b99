import { deepMarks, makeObject, makeOpaque, makeUnknown, withMarks } from '../values/make.js';
import { SENSITIVE, SNAPSHOT } from '../values/marks.js';
import type { Origin, Value } from '../values/value.js';
import type { ResourceSchema } from './schema.js';

export interface Planning {
  readonly action: 'create' | 'read' | 'deferred';
  readonly origin: Origin;
}

export function plannedValue(
  schema: ResourceSchema,
  configured: ReadonlyMap<string, Value>,
  { action, origin }: Planning,
): Value {
  const entries = new Map<string, Value>();
  for (const [name, type] of schema.type.attributes) {
    const attribute = schema.attributes.get(name);
    const given = configured.get(name);
    let value: Value = withMarks(makeOpaque(type), given ? deepMarks(given) : 0);
    if (attribute && given && given.kind !== 'null' && !attribute.asBlocks) value = given;
    else if (action !== 'read' && attribute?.computed && (name === 'id' || !attribute.optional))
      value = makeUnknown(type, origin);
    entries.set(name, withMarks(value, attribute?.sensitive ? SENSITIVE : 0));
  }
  return withMarks(makeObject(entries), schema.exact ? 0 : SNAPSHOT);
}

export function unknownInstance(schema: ResourceSchema, origin: Origin): Value {
  return withMarks(makeUnknown(schema.type, origin), schema.exact ? 0 : SNAPSHOT);
}
