/** A root with its calls resolved, and the provider schemas that hold throughout it. */
import { entryFor } from '../common/collections.js';
import { LimitError } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import type { ProviderCatalog, ProviderChoice } from '../providers/catalog.js';
import type { ResourceSchema } from '../providers/schema.js';
import type { Release } from '../releases/release.js';
import { isAmongTemplates } from '../workspace/conventions.js';
import { isFragment } from '../workspace/discovery/unplannable.js';
import type { Module, Resource, Target } from '../workspace/model.js';
import { satisfies } from '../workspace/version-constraint.js';
import type { Workspace } from '../workspace/workspace.js';
import { type Budget, budgetOf, COSTS } from './budget.js';

export interface ModuleNode {
  readonly module: Module;
  /** The calls that lead to it, as in `network.subnets`; empty for the root. */
  readonly path: string;
  /** By call name. A call that is not here could not be resolved. */
  readonly children: ReadonlyMap<string, ModuleNode>;
}

const choices = new Map<string, ProviderChoice>();

/** Trees that agree on a provider get the identical object. */
function choiceOf(source: string, locked: string | undefined, constraint: string): ProviderChoice {
  return entryFor(choices, `${source} ${locked ?? constraint}`, () => ({
    source,
    locked,
    admits: (version) => !constraint || satisfies(version, constraint),
  }));
}

export class ModuleTree {
  readonly root: ModuleNode;
  /** Each module once, with the first place where it is called. */
  readonly nodes = new Map<Module, ModuleNode>();
  readonly unresolved: { readonly source: string; readonly reason: string }[] = [];
  private readonly choices = new Map<string, ProviderChoice>();
  private readonly schemas = new Map<Resource, ResourceSchema | undefined>();
  readonly budget: Budget;
  private size = 0;

  constructor(
    readonly workspace: Workspace,
    readonly target: Target,
    readonly release: Release,
    readonly catalog: ProviderCatalog,
  ) {
    this.budget = budgetOf(target);
    this.root = this.expand(workspace.module(target.folder, release), '', 0);
  }

  private expand(module: Module, path: string, depth: number): ModuleNode {
    if (depth > LIMITS.moduleDepth)
      throw new LimitError(`modules call each other more than ${LIMITS.moduleDepth} deep`);
    if (++this.size > LIMITS.instances) throw new LimitError(`it has more than ${LIMITS.instances} module calls`);
    this.budget.spend(COSTS.moduleCall);
    const children = new Map<string, ModuleNode>();
    const node = { module, path, children };
    if (!this.nodes.has(module)) this.nodes.set(module, node);
    for (const call of module.calls.values()) {
      const key = path ? `${path}.${call.name}` : call.name;
      const resolved = this.workspace.resolveCall(module, call, {
        root: this.target.folder,
        key,
        release: this.release,
      });
      if (resolved.module) children.set(call.name, this.expand(resolved.module, key, depth + 1));
      else this.unresolved.push(resolved);
    }
    return node;
  }

  /** One release of a provider serves the whole tree, so every module's constraints count. */
  providerOf(module: Module, localName: string): ProviderChoice {
    const source = module.requiredProviders.get(localName)?.source ?? `hashicorp/${localName}`;
    return entryFor(this.choices, source, () => {
      const constraints = new Set<string>();
      for (const { requiredProviders } of this.nodes.keys())
        for (const required of requiredProviders.values())
          if (required.source === source) for (const constraint of required.constraints) constraints.add(constraint);
      return choiceOf(source, this.target.lockedProviders.get(source), [...constraints].sort().join(','));
    });
  }

  schemaOf(module: Module, resource: Resource): ResourceSchema | undefined {
    return entryFor(this.schemas, resource, () =>
      this.catalog.schemaOf(resource.mode, resource.type, this.providerOf(module, resource.provider)),
    );
  }

  /** Whether a name that the module lacks is really undeclared. */
  isComplete(module: Module): boolean {
    if (module.unreadFiles.length > 0) return false;
    if (module === this.root.module) return !this.target.hasGeneratedFiles;
    return !(isAmongTemplates(module.folder) && isFragment(module));
  }
}
