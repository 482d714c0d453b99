/** What a module's `terraform` blocks require. */
import type { Attribute, Block, Expression } from '../../syntax/tree.js';
import { unwrap } from '../../syntax/walk.js';
import { blocksOf, literalArgument, literalText } from '../block-parts.js';
import type { Module, ProviderRequirement } from '../model.js';
import { isOverrideFile } from './module-files.js';

type Settings = Pick<Module, 'requiredVersions' | 'requiredProviders' | 'hasBackend'>;

function requirement(source: string, constraint: string | undefined): ProviderRequirement {
  const [type, namespace] = source.toLowerCase().split('/').reverse();
  return {
    source: `${namespace ?? (type === 'terraform' ? 'builtin' : 'hashicorp')}/${type}`,
    constraints: constraint === undefined ? [] : [constraint],
  };
}

/** An entry is an object, or in the older form only a version constraint. */
function readRequirement({ name, value }: Attribute): ProviderRequirement {
  const entry = unwrap(value);
  if (entry.kind !== 'object') return requirement(name, literalText(entry));
  const field = (wanted: string): Expression | undefined =>
    entry.items.findLast(({ key }) => literalText(key) === wanted)?.value;
  return requirement(literalText(field('source')) ?? name, literalText(field('version')));
}

function readProviders(settings: readonly Block[], providerBlocks: readonly Block[]): Map<string, ProviderRequirement> {
  const providers = new Map<string, ProviderRequirement>();
  for (const { body } of settings.flatMap((block) => blocksOf(block.body, 'required_providers'))) {
    for (const entry of body.attributes.values()) providers.set(entry.name, readRequirement(entry));
  }
  for (const { labels, body } of providerBlocks) {
    const name = labels[0]!;
    const version = literalArgument(body, 'version');
    if (version === undefined) continue;
    const { source, constraints } = providers.get(name) ?? requirement(name, undefined);
    providers.set(name, { source, constraints: [...constraints, version] });
  }
  return providers;
}

/** The last override file that sets `required_version` replaces all that came before it. */
function readVersions(settings: readonly Block[]): string[] {
  const all = settings.flatMap(({ body }) => body.attributes.get('required_version') ?? []);
  const override = all.findLast(({ file }) => isOverrideFile(file.path))?.file;
  return all.filter(({ file }) => !override || file === override).flatMap(({ value }) => literalText(value) ?? []);
}

/** `settings` has the blocks of override files last. */
export function readSettings(settings: readonly Block[], providerBlocks: readonly Block[]): Settings {
  return {
    requiredVersions: readVersions(settings),
    requiredProviders: readProviders(settings, providerBlocks),
    hasBackend: settings.some(({ body }) => blocksOf(body, 'backend', 'cloud', 'state_store').length > 0),
  };
}
