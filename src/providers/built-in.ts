import { makeUnknown, mapMembers } from '../values/make.js';
import type { Value } from '../values/value.js';
import type { Mode, ResourceJson } from './document.js';
import { packKey } from './pack.js';

const BUILT_IN = new Map<string, ResourceJson>([
  [
    'managed.terraform_data',
    {
      toolkit: 'framework',
      block: {
        attributes: {
          id: { type: 'string', computed: true, unset: 'unknown' },
          input: { type: 'dynamic', optional: true, unset: 'null' },
          output: { type: 'dynamic', computed: true, unset: 'null' },
          triggers_replace: { type: 'dynamic', optional: true, unset: 'null' },
        },
      },
    },
  ],
  [
    'data.terraform_remote_state',
    {
      block: {
        attributes: {
          backend: { type: 'string', required: true },
          config: { type: 'dynamic', optional: true },
          defaults: { type: 'dynamic', optional: true },
          outputs: { type: 'dynamic', computed: true },
          workspace: { type: 'string', optional: true },
        },
      },
    },
  ],
]);

/** The types of the provider that is part of the engine. */
export const builtIn = (mode: Mode, type: string): ResourceJson | undefined => BUILT_IN.get(packKey(mode, type));

/** The engine's own resource type promises an `id`, which no plugin can. */
export function withPromisedId(type: string, instance: Value): Value {
  const id = type === 'terraform_data' && instance.kind === 'object' ? instance.data.get('id') : undefined;
  if (id?.kind !== 'unknown') return instance;
  return mapMembers(instance, (member) =>
    member === id ? makeUnknown(id.type, id.origin, { notNull: true }) : member,
  );
}
