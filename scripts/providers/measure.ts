/** Finds what a provider fills in at plan time, by planning each resource type with many made-up configurations. */
import type { BlockJson, ResourceJson } from '../../src/providers/document.js';
import type { Account } from './offline.js';
import { Observations } from './observe.js';
import type { Plugin } from './plugin.js';
import { allowedValues, withPlugin, type Provider } from './provider.js';
import { configOf, randomStream, settableNames, UNTIDY, type Choices, type Sample } from './samples.js';

/** For each type and account: how many plans may fail, and how many may crash or hang, before we move on. */
const MAX_REFUSALS = 40;
const MAX_STALLS = 2;
const MAX_NEEDED = 5;
const MAX_CHOICES = 6;

function samplesOf(block: BlockJson, account: Account): Sample[] {
  const names = settableNames(block);
  const blocks = Object.keys(block.block_types ?? {});
  const share = (seed: number, part: number): string[] => {
    const random = randomStream(seed + names.length);
    return names.filter(() => random() < part);
  };
  const half = share(account, 0.5);
  const bare: Sample[] = [{ seed: account, names: [], density: 0 }];
  if (blocks.length > 0) bare.push({ seed: 2 + account, names: blocks, density: 0 });
  if (account === 1)
    return [
      ...bare,
      { seed: 4, names: half, density: 0.5 },
      { seed: 5, names, density: 1 },
      { seed: 8, names: share(2, 0.7), density: 0.5, unknowns: 0.5 },
    ];
  return [
    ...bare,
    { seed: 7, names: half, density: 0.5 },
    { seed: 9, names: names.filter((name) => !half.includes(name)), density: 0.5, text: UNTIDY[2] },
    { seed: 6, names, density: 1, text: UNTIDY[0] },
    { seed: 11, names, density: 1, text: UNTIDY[1] },
  ];
}

/** Consecutive seeds walk through the values of each enumeration, since one of them may switch a default on. */
function enumerationSamples(block: BlockJson, choices: Choices): Sample[] {
  const names = settableNames(block).filter((name) => choices.has(name));
  const count = Math.min(MAX_CHOICES, Math.max(0, ...names.map((name) => choices.get(name)!.length)));
  return Array.from({ length: count }, (_, place) => ({ seed: 12 + place, names, density: 0 }));
}

class Subject {
  private readonly observations = new Observations();
  private choices: Choices | undefined;
  private needed: string[] | undefined;
  private readonly plannedIn = new Set<Account>();
  private legacy: boolean | undefined;

  constructor(
    private readonly type: string,
    private readonly resource: ResourceJson,
  ) {}

  async plan(plugin: Plugin, account: Account): Promise<void> {
    if (this.plannedIn.size < account) return;
    const { block } = this.resource;
    this.choices ??= await allowedValues(plugin, this.type, block);
    this.needed ??= await this.findNeeded(plugin, this.choices);
    const queue = [...samplesOf(block, account), ...(account === 0 ? enumerationSamples(block, this.choices) : [])];
    let [refusals, stalls] = [0, 0];
    // The queue grows as we go: a refused sample is tried again in halves.
    for (const sample of queue) {
      // Only the SDK can rewrite a string, and the framework would refuse an untidy one.
      const text = this.legacy === false ? undefined : sample.text;
      const config = configOf(block, { ...sample, text, needed: this.needed }, this.choices);
      const result = await plugin.plan(this.type, config);
      if (result === 'stalled') stalls++;
      else if ('refusal' in result) {
        refusals++;
        const halves = [sample.names.slice(0, sample.names.length >> 1), sample.names.slice(sample.names.length >> 1)];
        if (sample.names.length > 1) queue.push(...halves.map((names) => ({ ...sample, names })));
      } else {
        this.observations.add(block, config, result.planned, account);
        this.plannedIn.add(account);
        this.legacy = result.legacy;
      }
      if (stalls >= MAX_STALLS || refusals >= MAX_REFUSALS) return;
    }
  }

  /** While the barest configuration is refused, adds the first argument that the refusal names. */
  private async findNeeded(plugin: Plugin, choices: Choices): Promise<string[]> {
    const { block } = this.resource;
    const optional = settableNames(block).filter((name) => !block.attributes?.[name]?.required);
    const needed: string[] = [];
    while (needed.length <= MAX_NEEDED) {
      const result = await plugin.plan(this.type, configOf(block, { seed: 0, names: [], density: 0, needed }, choices));
      if (result === 'stalled') break;
      if ('planned' in result) return needed;
      const named = result.refusal.match(/\w+/g)?.find((word) => optional.includes(word) && !needed.includes(word));
      if (!named) break;
      needed.push(named);
    }
    return [];
  }

  conclude(): void {
    if (this.plannedIn.size < 2) return;
    this.resource.toolkit = this.legacy ? 'sdk' : 'framework';
    this.observations.writeInto(this.resource.block, this.legacy!);
  }
}

/** Writes the facts into `resources`. */
export async function measure(provider: Provider, resources: Record<string, ResourceJson>): Promise<void> {
  const subjects = Object.entries(resources).map(([type, resource]) => new Subject(type, resource));
  for (const account of [0, 1] as const) {
    await withPlugin(provider, account, async (plugin) => {
      for (const subject of subjects) await subject.plan(plugin, account);
    });
  }
  for (const subject of subjects) subject.conclude();
}
