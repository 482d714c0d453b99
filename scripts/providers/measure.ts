/** Finds what a provider fills in at plan time, by planning each resource type with many made-up configurations. */
import type { BlockJson, ResourceJson } from '../../src/providers/document.js';
import { inSandbox, providerArguments, type Account } from './offline.js';
import { Observations } from './observe.js';
import { Plugin, type Diagnostic } from './plugin.js';
import { completed, configOf, randomStream, settableNames, UNTIDY, type Choices, type Sample } from './samples.js';

/** For each type and account: how many plans may fail, and how many may crash or hang, before we move on. */
const MAX_REFUSALS = 40;
const MAX_STALLS = 2;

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

function choicesIn(errors: readonly Diagnostic[]): Choices {
  const choices = new Map<string, string[]>();
  for (const { summary, detail, path } of errors) {
    const name = path?.steps.findLast((step) => step.name)?.name;
    const list = /(?:one of|valid values(?: are)?):? \[([^\]]+)\]/i.exec(`${summary} ${detail}`)?.[1];
    const values = list?.match(/"[^"]*"|[^\s,]+/g)?.map((value) => value.replace(/["\\]/g, ''));
    if (name && values?.some(Boolean)) choices.set(name, values.filter(Boolean));
  }
  return choices;
}

class Subject {
  private readonly observations = new Observations();
  private choices: Choices | undefined;
  private readonly plannedIn = new Set<Account>();
  private legacy: boolean | undefined;

  constructor(
    private readonly type: string,
    private readonly resource: ResourceJson,
  ) {}

  async plan(plugin: Plugin, account: Account): Promise<void> {
    if (this.plannedIn.size < account) return;
    const { block } = this.resource;
    const everything = { seed: 0, names: settableNames(block), density: 1 };
    this.choices ??= choicesIn(await plugin.validate(this.type, configOf(block, everything, new Map())));
    const queue = samplesOf(block, account);
    let [refusals, stalls] = [0, 0];
    // The queue grows as we go: a refused sample is tried again in halves.
    for (const sample of queue) {
      // Only the SDK can rewrite a string, and the framework would refuse an untidy one.
      const config = configOf(block, this.legacy === false ? { ...sample, text: undefined } : sample, this.choices);
      const result = await plugin.plan(this.type, config);
      if (typeof result === 'object') {
        this.observations.add(block, config, result.planned, account);
        this.plannedIn.add(account);
        this.legacy = result.legacy;
      } else if (result === 'stalled' ? ++stalls >= MAX_STALLS : ++refusals >= MAX_REFUSALS) return;
      else if (result === 'refused' && sample.names.length > 1) {
        const middle = sample.names.length >> 1;
        queue.push(
          { ...sample, names: sample.names.slice(0, middle) },
          { ...sample, names: sample.names.slice(middle) },
        );
      }
    }
  }

  conclude(): void {
    if (this.plannedIn.size < 2) return;
    this.resource.toolkit = this.legacy ? 'sdk' : 'framework';
    this.observations.writeInto(this.resource.block, this.legacy!);
  }
}

/** Writes the facts into `resources`. */
export async function measure(
  provider: { name: string; binary: string; block: BlockJson },
  resources: Record<string, ResourceJson>,
): Promise<void> {
  const subjects = Object.entries(resources).map(([type, resource]) => new Subject(type, resource));
  for (const account of [0, 1] as const) {
    await inSandbox(account, async ({ folder, env }) => {
      const config = completed(provider.block, providerArguments(provider.name, account));
      const plugin = new Plugin({ binary: provider.binary, cwd: folder, env, config });
      try {
        for (const subject of subjects) await subject.plan(plugin, account);
      } finally {
        plugin.stop();
      }
    });
  }
  for (const subject of subjects) subject.conclude();
}
