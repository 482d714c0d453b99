/**
 * Rewrites schemas/providers from real providers: `npm run schemas`, or `npm run schemas -- aws-6 random` for some.
 * With `--check PATTERN`, it tests the snapshots on the resource types that match instead.
 */
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { SECTIONS, type Mode, type ResourceJson } from '../../src/providers/document.js';
import { packFolder, packKey } from '../../src/providers/pack.js';
import { packName, SHIPPED } from '../../src/providers/shipped.js';
import { EARLIEST, markChanges } from './changes.js';
import { check } from './check.js';
import { providerSchema } from './install.js';
import { measure } from './measure.js';
import { installProvider } from './provider.js';
import { encodePack } from './write-pack.js';

async function writeSnapshot(name: string, version: string, label: string): Promise<void> {
  const provider = installProvider(name, version);
  const { schema } = provider;
  const managed: Record<string, ResourceJson> = schema.resource_schemas ?? {};
  await measure(provider, managed);

  const earliest = EARLIEST[label] ? providerSchema(name, EARLIEST[label]) : undefined;
  const resources = new Map<string, ResourceJson>();
  for (const [mode, section] of Object.entries(SECTIONS)) {
    for (const [type, resource] of Object.entries(schema[section] ?? {})) {
      const before = earliest?.[section]?.[type];
      if (before) markChanges(resource.block, before.block);
      resources.set(packKey(mode as Mode, type), resource);
    }
  }
  const bytes = encodePack(resources);
  fs.writeFileSync(path.join(packFolder(), packName(name, version)), bytes);
  const measured = Object.values(managed).filter((resource) => resource.toolkit).length;
  const size = `${Math.ceil(bytes.length / 1000)} kB`;
  console.log(`${name} ${version}: ${measured} of ${Object.keys(managed).length} resource types measured, ${size}`);
}

const snapshots = [...SHIPPED].flatMap(([name, versions]) =>
  versions.map((version) => ({ name, version, label: path.parse(packName(name, version)).name })),
);
const { values, positionals } = parseArgs({ options: { check: { type: 'string' } }, allowPositionals: true });
const wanted = positionals.flatMap((word) => {
  const matches = snapshots.filter(({ name, label }) => word === name || word === label);
  if (matches.length === 0) throw new Error(`${word} is not in src/providers/shipped.ts`);
  return matches;
});
for (const { name, version, label } of wanted.length > 0 ? wanted : snapshots) {
  if (values.check) await check(name, version, new RegExp(values.check));
  else await writeSnapshot(name, version, label);
}
