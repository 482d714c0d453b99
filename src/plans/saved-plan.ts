/** The output of `terraform show -json PLANFILE`. */
import { isDeepStrictEqual } from 'node:util';
import { addCount } from '../common/collections.js';
import { LIMITS } from '../common/limits.js';
import { type Engine, releaseOf } from '../releases/release.js';
import { canonical, withoutKeys } from './addresses.js';
import { entriesOf, itemsOf, type Json, memberOf, textOf } from './json.js';
import { type Change, type Outline, type OutlinedBlock, type Plan, type PlannedInstance, versionOf } from './plan.js';
import type { Span } from './spans.js';

type Members = ReadonlyMap<string, Span>;

class Instances {
  private readonly entries = new Map<string, PlannedInstance>();
  private readonly bytes = new Map<string, number>();

  add(address: string, action: PlannedInstance['action'], span: Span, read?: (entry: Json) => Change): void {
    this.entries.set(canonical(address), { action, change: read && (() => read(span.parse())) });
    const block = withoutKeys(address);
    if (read) addCount(this.bytes, block, span.length);
  }

  /** A block's instances make one value. Where that could pass our limits, only their actions are kept. */
  all(): Map<string, PlannedInstance> {
    for (const [address, { action }] of this.entries)
      if ((this.bytes.get(withoutKeys(address)) ?? 0) > LIMITS.planBlockBytes) this.entries.set(address, { action });
    return this.entries;
  }
}

function changeOf(entry: Json): Change {
  const part = (name: string): Json | undefined => memberOf(memberOf(entry, 'change'), name);
  return {
    before: { json: part('before'), sensitive: part('before_sensitive') },
    after: { json: part('after'), unknown: part('after_unknown'), sensitive: part('after_sensitive') },
    forcing: itemsOf(part('replace_paths')).flatMap((path) => textOf(memberOf(path, 0)) ?? []),
    isTainted: memberOf(entry, 'action_reason') === 'replace_because_tainted',
  };
}

function unchanged(entry: Json): Change {
  const shown = { json: memberOf(entry, 'values'), sensitive: memberOf(entry, 'sensitive_values') };
  return { before: shown, after: shown, forcing: [], isTainted: false };
}

function addPriorState(module: Span | undefined, instances: Instances): void {
  const members = module?.members();
  for (const span of members?.get('resources')?.items() ?? []) {
    const entry = span.parse();
    const address = textOf(memberOf(entry, 'address'));
    if (!address || memberOf(entry, 'deposed_key')) continue;
    // A failed or targeted plan says nothing of how the resources that it did not reach will change.
    instances.add(address, 'keep', span, memberOf(entry, 'mode') === 'data' ? unchanged : undefined);
  }
  for (const child of members?.get('child_modules')?.items() ?? []) addPriorState(child, instances);
}

const ACTIONS = new Map<string, PlannedInstance['action']>([
  ['no-op', 'keep'],
  ['create', 'create'],
  ['update', 'update'],
  ['read', 'defer'],
]);

/** Returns the blocks that have an entry. */
function addChanges(changes: Span | undefined, instances: Instances): Set<string> {
  const blocks = new Set<string>();
  for (const span of changes?.items() ?? []) {
    const entry = span.parse();
    const address = textOf(memberOf(entry, 'address'));
    if (!address || memberOf(entry, 'deposed')) continue;
    const actions = itemsOf(memberOf(memberOf(entry, 'change'), 'actions'));
    const action = actions.length > 1 && actions.includes('create') ? 'replace' : ACTIONS.get(String(actions[0]));
    blocks.add(withoutKeys(address));
    // Code that still has an instance which the plan removes would keep it.
    instances.add(address, action ?? 'keep', span, action && changeOf);
  }
  return blocks;
}

function referencesIn(json: Json | undefined): string[] {
  if (Array.isArray(json)) return json.flatMap(referencesIn);
  return entriesOf(json).flatMap(([name, member]) => {
    if (name === 'constant_value') return [];
    return name === 'references' ? itemsOf(member).flatMap((item) => textOf(item) ?? []) : referencesIn(member);
  });
}

const EXPRESSIONS = ['expression', 'expressions', 'count_expression', 'for_each_expression'];

function outlineOf(module: Span): Outline {
  const outline = new Map<string, OutlinedBlock>();
  const members = module.members();
  const add = (key: string, block: Members): void => {
    const references = EXPRESSIONS.flatMap((name) => referencesIn(block.get(name)?.parse()));
    outline.set(key, {
      references,
      waits: block.get('depends_on')?.items().length ?? 0,
      ...(block.has('module') && { module: outlineOf(block.get('module')!) }),
    });
  };
  for (const span of members.get('resources')?.items() ?? []) {
    const block = span.members();
    add(String(block.get('address')?.parse()), block);
  }
  for (const [member, prefix] of Object.entries({ module_calls: 'module', variables: 'var', outputs: 'output' })) {
    for (const [name, span] of members.get(member)?.members() ?? []) add(`${prefix}.${name}`, span.members());
  }
  return outline;
}

function managedBlocks(outline: Outline, prefix = ''): string[] {
  return [...outline].flatMap(([key, { module }]) => {
    if (module) return managedBlocks(module, `${prefix}${key}.`);
    return /^(var|output|data|ephemeral|module)\./.test(key) ? [] : [prefix + key];
  });
}

/** Both engines call their version `terraform_version`. */
function engineOf(plan: Members, providers: Json | undefined, version: string): Engine | undefined {
  const hosts = entriesOf(providers).map(([, provider]) => textOf(memberOf(provider, 'full_name'))?.split('/')[0]);
  if (plan.has('complete') || !releaseOf('terraform', version).planSaysErrored) return 'terraform';
  if (hosts.includes('registry.opentofu.org')) return 'tofu';
  if (hosts.includes('registry.terraform.io')) return 'terraform';
  return plan.has('errored') && releaseOf('terraform', version).planSaysComplete ? 'tofu' : undefined;
}

export function readSavedPlan(name: string, plan: Members): Plan {
  const instances = new Instances();
  addPriorState(plan.get('prior_state')?.members().get('values')?.members().get('root_module'), instances);
  const changed = addChanges(plan.get('resource_changes'), instances);

  const configuration = plan.get('configuration')?.members();
  const root = configuration?.get('root_module');
  const outline = root && outlineOf(root);
  const declared = root?.members().get('variables')?.parse();
  const variables = entriesOf(plan.get('variables')?.parse()).map(([variable, given]) => {
    const value = memberOf(given, 'value') ?? null;
    const isDefault = isDeepStrictEqual(value, memberOf(memberOf(declared, variable), 'default') ?? null);
    return [variable, { value, isDefault }] as const;
  });
  const version = versionOf(plan.get('terraform_version')?.parse());
  const errored = plan.get('errored')?.parse();
  return {
    name,
    version,
    engine: version === undefined ? undefined : engineOf(plan, configuration?.get('provider_config')?.parse(), version),
    hasFailed: errored === true,
    // Older releases don't say, but leave out the resource that failed.
    mayHaveFailed:
      errored === undefined
        ? !!outline && managedBlocks(outline).some((block) => !changed.has(block))
        : errored === true,
    instances: instances.all(),
    variables: new Map(variables),
    outline,
    errors: [],
  };
}
