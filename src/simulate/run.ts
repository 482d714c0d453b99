/** One pass over a configuration: its inputs, its budget, and all that it finds. */
import { addCount, entryFor } from '../common/collections.js';
import { LimitError } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import type { Pass } from '../evaluate/evaluation.js';
import type { Fault, Observation } from '../evaluate/faults.js';
import type { PlannedInstances } from '../plans/planned-instances.js';
import type { Release } from '../releases/release.js';
import type { Attribute, Expression, Range } from '../syntax/tree.js';
import type { Value, Wait } from '../values/value.js';
import type { Environment, Module, Variable } from '../workspace/model.js';
import type { Definition } from './definitions.js';
import type { ModuleTree } from './module-tree.js';

export type OpaqueKind = 'variable' | 'workspace' | 'module' | 'provider' | 'data' | 'file' | 'function';

/** What we know of the infrastructure that is already there. */
export interface PriorState {
  /** Whether a managed instance exists and stays. Its address is absolute, with `[*]` for a key that we can't see. */
  exists(address: string): boolean;
  /** Whether a block, named as inside its module, may have instances already. */
  mayHave(key: string): boolean;
}

export interface RunInputs {
  readonly environment: Environment;
  readonly state: PriorState;
  /** Instances that exist are read, not created. Without it, the plan starts from empty state. */
  readonly usesState?: boolean;
  /** Only these definitions, named by folder and key, and what they can change are evaluated. */
  readonly focus?: ReadonlySet<string>;
  /** Values for the root's variables, in place of the environment's. */
  readonly arguments?: ReadonlyMap<string, Value>;
  /** What a supplied plan gave the root's variables from outside the repository, and what it shows of instances. */
  readonly plan?: { readonly variables: ReadonlyMap<string, Value>; readonly instances: PlannedInstances };
  /** Told of the value of each argument. `place` is the folder and key of its definition, then a line with the frame's address. */
  readonly onValue?: (place: string, value: Value) => void;
  /** A `depends_on` of a caller that is made up. */
  readonly waits?: readonly Wait[];
  /** Of a called module, only the variables are evaluated, and what the caller reads. */
  readonly isShallow?: boolean;
}

/** Where in a run something happened. */
export interface Site {
  readonly module: Module;
  readonly definition: Definition;
  readonly pass: Pass['name'];
  /** The calls that lead to the module; empty for the root, and in the validate pass. */
  readonly path: string;
  /** A `count` or `for_each` that we can't see. If it gives no instance, nothing happens here. */
  readonly standIn: Attribute | undefined;
}

export interface Incident<Event> extends Site {
  readonly event: Event;
}

function incidentAt<Event>({ module, definition, pass, path, standIn }: Site, event: Event): Incident<Event> {
  return { module, definition, pass, path, standIn, event };
}

/** A third instance seldom shows a cause that the first two did not. */
const MOST_ALIKE = 2;

export class Run implements Pass {
  readonly release: Release;
  readonly faults: Incident<Fault>[] = [];
  readonly observations: Incident<Observation>[] = [];
  /** The addresses of the managed instances, those out of focus aside. */
  readonly instances: string[] = [];
  /** The resources of any mode that have an instance, by their address inside their module. */
  readonly instantiated = new Set<string>();
  /** How often we met each thing that we can't see. */
  readonly opaque = new Map<OpaqueKind, Map<string, number>>();
  /** Definitions in which something could have failed on an opaque value. */
  readonly doubtful = new Set<Definition>();
  /** Blocks whose instances we could not see. */
  readonly standIns = new Set<Definition>();
  /** The same for each call of their modules, as the path of the calls and the block's key. */
  readonly standInPaths = new Set<string>();
  /** What the variables whose type holds `any` were given, before conversion. */
  readonly received = new Map<Variable, Value[]>();
  /** A `validation` or a precondition is false, so the author has ruled these inputs out. */
  isRejected = false;
  /** The conditions that are false. */
  readonly rejections = new Map<Expression, Module>();
  /** The definitions under evaluation, each waiting on the next. */
  readonly underway: { readonly owner: object; readonly definition: Definition }[] = [];
  steps = 0;
  private instanceCount = 0;
  /** By the path of calls, the sort of event and its place. */
  private readonly recorded = new Map<string, Map<string, Map<Range, number>>>();

  constructor(
    readonly name: Pass['name'],
    readonly tree: ModuleTree,
    readonly inputs: RunInputs,
  ) {
    this.release = tree.release;
  }

  spend(steps: number): void {
    this.tree.budget.spend(steps);
    if ((this.steps += steps) > LIMITS.steps)
      throw new LimitError(`it takes more than ${LIMITS.steps} evaluation steps`);
  }

  addInstances(count: number): void {
    if ((this.instanceCount += count) > LIMITS.instances)
      throw new LimitError(`it has more than ${LIMITS.instances} instances`);
  }

  missFunction(name: string): void {
    this.miss('function', name);
  }

  miss(kind: OpaqueKind, name: string): void {
    addCount(
      entryFor(this.opaque, kind, () => new Map()),
      name,
    );
  }

  record(site: Site, faults: readonly Fault[], observations: readonly Observation[] = []): void {
    for (const event of faults) if (this.isFresh(site, event)) this.faults.push(incidentAt(site, event));
    for (const event of observations) if (this.isFresh(site, event)) this.observations.push(incidentAt(site, event));
  }

  private isFresh(site: Site, event: Fault | Observation): boolean {
    const byCall = entryFor(this.recorded, site.path, () => new Map());
    const name = (event as { name?: string }).name;
    const key =
      name === undefined && !site.standIn ? event.kind : `${event.kind} ${site.standIn ? '?' : ''}${name ?? ''}`;
    return (
      addCount(
        entryFor(byCall, key, () => new Map()),
        event.at,
      ) <= MOST_ALIKE
    );
  }
}
