/** Finds what changed within a major version, since the user's provider may be older than our snapshot. */
import type { AttributeJson, BlockJson, TypeJson } from '../../src/providers/document.js';

/** The earliest release of each major that conda-forge has. */
export const EARLIEST: Record<string, string | undefined> = {
  'aws-4': '4.0.0',
  'aws-5': '5.16.0',
  'aws-6': '6.0.0',
  'azuread-2': '2.3.0',
  'azuread-3': '3.0.0',
  'azurerm-3': '3.0.1',
  'azurerm-4': '4.59.0',
  'google-5': '5.0.0',
  'google-6': '6.0.1',
  'google-7': '7.0.0',
  'helm-2': '2.0.1',
  'helm-3': '3.0.0',
  'kubernetes-2': '2.0.1',
  'kubernetes-3': '3.0.0',
};

/** Objects gain attributes all the time, which changes nothing for code that does not read them. */
function typeChanged(now: TypeJson | undefined, then: TypeJson | undefined): boolean {
  if (!Array.isArray(now) || !Array.isArray(then)) return now !== then;
  if (now[0] !== then[0]) return true;
  if (now[0] !== 'object' && now[0] !== 'tuple') return typeChanged(now[1], then[1] as TypeJson);
  const before = then[1] as Record<string, TypeJson>;
  return Object.entries(now[1]).some(([name, type]) => name in before && typeChanged(type, before[name]));
}

function attributeChanged(now: AttributeJson, then: AttributeJson): boolean {
  return (
    typeChanged(now.type, then.type) ||
    now.nested_type?.nesting_mode !== then.nested_type?.nesting_mode ||
    !now.computed !== !then.computed ||
    !now.sensitive !== !then.sensitive
  );
}

export function markChanges(now: BlockJson, then: BlockJson): void {
  for (const [name, attribute] of Object.entries(now.attributes ?? {})) {
    const before = then.attributes?.[name];
    if (before ? attributeChanged(attribute, before) : then.block_types?.[name]) attribute.changed = true;
    else if (attribute.nested_type && before?.nested_type) markChanges(attribute.nested_type, before.nested_type);
  }
  for (const [name, nested] of Object.entries(now.block_types ?? {})) {
    const before = then.block_types?.[name];
    if (before ? before.nesting_mode !== nested.nesting_mode : then.attributes?.[name]) nested.changed = true;
    else if (before) markChanges(nested.block as BlockJson, before.block as BlockJson);
  }
}
