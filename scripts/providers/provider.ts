import type { BlockJson } from '../../src/providers/document.js';
import { providerBinary, providerSchema, type FullProviderJson } from './install.js';
import { inSandbox, providerArguments, type Account } from './offline.js';
import { Plugin } from './plugin.js';
import { completed, configOf, settableNames, type Choices } from './samples.js';

export interface Provider {
  readonly name: string;
  readonly binary: string;
  readonly schema: FullProviderJson;
}

export function installProvider(name: string, version: string): Provider {
  return { name, binary: providerBinary(name, version), schema: providerSchema(name, version) };
}

export function withPlugin(
  { name, binary, schema }: Provider,
  account: Account,
  work: (plugin: Plugin) => Promise<void>,
): Promise<void> {
  return inSandbox(account, async ({ folder, env }) => {
    const config = completed(schema.provider.block, providerArguments(name, account));
    const plugin = new Plugin({ binary, cwd: folder, env, config });
    try {
      await work(plugin);
    } finally {
      plugin.stop();
    }
  });
}

/** Sets every argument to nonsense, and reads the values of each enumeration from the complaints. */
export async function allowedValues(plugin: Plugin, type: string, block: BlockJson): Promise<Choices> {
  const choices = new Map<string, string[]>();
  const names = settableNames(block);
  const trials = [names];
  for (const trial of trials) {
    const config = configOf(block, { seed: 0, names: trial, density: 1 }, new Map());
    const conflicting = new Set<string>();
    for (const { summary, detail, path } of await plugin.validate(type, config)) {
      const name = path?.steps.findLast((step) => step.name)?.name ?? '';
      const list = /(?:one of|valid values(?: are)?):? \[([^\]]+)\]/i.exec(`${summary} ${detail}`)?.[1];
      const values = list?.match(/"[^"]*"|[^\s,]+/g)?.map((value) => value.replace(/["\\]/g, ''));
      if (name && values?.some(Boolean)) choices.set(name, values.filter(Boolean));
      else if (/conflicts with|only one of/.test(detail)) conflicting.add(name);
    }
    // The SDK does not look at the value of an argument that conflicts with another.
    const hidden = trial === names ? names.filter((name) => conflicting.has(name)) : [];
    trials.push(...hidden.map((name) => [name]));
  }
  return choices;
}
