/** What a module defines, in an order that meets each definition's needs first. */
import { entryFor, perObject } from '../common/collections.js';
import type { Attribute, Block, Range } from '../syntax/tree.js';
import type { Module, ModuleCall, Output, Resource, Variable } from '../workspace/model.js';
import { type Reference, referencesOf } from './references.js';

type Subject =
  | { readonly kind: 'variable'; readonly source: Variable }
  | { readonly kind: 'local'; readonly source: Attribute }
  | { readonly kind: 'resource'; readonly source: Resource }
  | { readonly kind: 'call'; readonly source: ModuleCall }
  | { readonly kind: 'output'; readonly source: Output }
  | { readonly kind: 'check' | 'import' | 'provider'; readonly source: Block };

export type Definition = Subject & {
  /** As a reference would name it: `var.region`, `data.aws_ami.base`, `module.network`, `output.id`. */
  readonly key: string;
  /** Its number in its module. */
  readonly index: number;
  readonly range: Range;
  readonly references: readonly Reference[];
};

export type DefinitionOf<Kind extends Definition['kind']> = Definition & { readonly kind: Kind };

export interface Definitions {
  readonly byKey: ReadonlyMap<string, Definition>;
  /** The same by the two parts of a reference, such as `var` and `region`, which spares joining them. */
  readonly byPrefix: ReadonlyMap<string, ReadonlyMap<string, Definition>>;
  /** One more than the highest index. */
  readonly count: number;
  /** Each after those that it needs, so that evaluation never recurses far. */
  readonly ordered: readonly Definition[];
  readonly cycles: readonly (readonly Definition[])[];
}

/** Terraform never looks inside the block of a provider that nothing uses. */
function isSurelyUsed(provider: Block, module: Module): boolean {
  if (provider.body.attributes.has('alias')) return false;
  return [...module.resources.values()].some(
    (resource) => resource.provider === provider.labels[0] && !resource.block.body.attributes.has('provider'),
  );
}

function list(module: Module): Definition[] {
  const found: Definition[] = [];
  const add = (subject: Subject, key: string, range: Range, references: Reference[]): void => {
    found.push({
      kind: subject.kind,
      source: subject.source,
      key,
      index: found.length,
      range,
      references,
    } as Definition);
  };
  for (const source of module.variables.values()) {
    add({ kind: 'variable', source }, `var.${source.name}`, source.block, referencesOf([], source.validations));
  }
  for (const source of module.locals.values())
    add({ kind: 'local', source }, `local.${source.name}`, source, referencesOf([source]));
  for (const source of module.resources.values()) {
    const needed = [source.count, source.forEach, source.enabled, source.config, ...source.dependsOn];
    add(
      { kind: 'resource', source },
      source.address,
      source.block,
      referencesOf(needed, [...source.conditions, ...source.provisioners]),
    );
  }
  for (const source of module.calls.values()) {
    const needed = [source.count, source.forEach, source.enabled, ...source.arguments.values(), ...source.dependsOn];
    add({ kind: 'call', source }, source.address, source.block, referencesOf(needed));
  }
  for (const source of module.outputs.values()) {
    add(
      { kind: 'output', source },
      `output.${source.name}`,
      source.block,
      referencesOf([source.value], source.conditions),
    );
  }
  for (const source of module.checks) {
    const assertions = source.body.blocks.filter((block) => block.type === 'assert');
    add({ kind: 'check', source }, `check.${source.labels[0]}`, source, referencesOf(assertions));
  }
  for (const [index, source] of module.imports.entries()) {
    const { attributes } = source.body;
    add(
      { kind: 'import', source },
      `import.${index}`,
      source,
      referencesOf([attributes.get('for_each'), attributes.get('id')]),
    );
  }
  for (const source of module.providerBlocks) {
    if (isSurelyUsed(source, module))
      add({ kind: 'provider', source }, `provider.${source.labels[0]}`, source, referencesOf([source]));
  }
  return found;
}

/** A depth-first walk on a stack of its own, as a chain of locals may be thousands long. */
function sort(byKey: ReadonlyMap<string, Definition>): Pick<Definitions, 'ordered' | 'cycles'> {
  const ordered: Definition[] = [];
  const cycles: Definition[][] = [];
  const DONE = -1;
  const depths = new Map<Definition, number>();
  const inCycles = new Set<Definition>();
  for (const start of byKey.values()) {
    if (depths.has(start)) continue;
    const path = [start];
    const nextReference = [0];
    depths.set(start, 0);
    while (path.length > 0) {
      const top = path.length - 1;
      const reference = path[top]!.references[nextReference[top]!++];
      if (!reference) {
        depths.set(path[top]!, DONE);
        ordered.push(path.pop()!);
        nextReference.pop();
        continue;
      }
      // Terraform's graph has no edge from a resource to itself.
      const isOwn = reference.key === path[top]!.key && path[top]!.kind === 'resource';
      const needed = reference.isAside || isOwn ? undefined : byKey.get(reference.key);
      const depth = needed && depths.get(needed);
      if (needed && depth === undefined) {
        depths.set(needed, path.push(needed) - 1);
        nextReference.push(0);
      } else if (needed && depth !== DONE && !inCycles.has(needed) && !inCycles.has(path[top]!)) {
        const cycle = path.slice(depth);
        // A module's outputs and inputs are separate, so a loop through a call may be no cycle.
        if (cycle.some((member) => member.kind === 'call')) continue;
        cycles.push(cycle);
        for (const member of cycle) inCycles.add(member);
      }
    }
  }
  return { ordered, cycles };
}

export const definitionsOf = perObject((module: Module): Definitions => {
  const all = list(module);
  const byKey = new Map<string, Definition>();
  const byPrefix = new Map<string, Map<string, Definition>>();
  for (const definition of all) {
    const { key, kind, source } = definition;
    byKey.set(key, definition);
    if (kind === 'output') continue;
    const name = 'name' in source ? source.name : key.slice(key.lastIndexOf('.') + 1);
    entryFor(byPrefix, key.slice(0, -name.length - 1), () => new Map()).set(name, definition);
  }
  const { ordered, cycles } = sort(byKey);
  return { byKey, byPrefix, count: all.length, ordered, cycles };
});
