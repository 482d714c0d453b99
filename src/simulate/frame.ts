/** One instance of a module, as the code that evaluates its definitions sees it. */
import type { Bindings, Evaluation, Scope } from '../evaluate/evaluation.js';
import type { Attribute } from '../syntax/tree.js';
import type { Value } from '../values/value.js';
import type { Definition, DefinitionOf, Definitions } from './definitions.js';
import type { Focus } from './focus.js';
import type { ModuleNode } from './module-tree.js';
import type { Run } from './run.js';

/** The call instance that made a frame. */
export interface Caller {
  readonly frame: Frame;
  readonly definition: DefinitionOf<'call'>;
  /** Its `each` or `count`. */
  readonly bindings: Bindings | undefined;
  /** As in `module.network["a"].` */
  readonly address: string;
  readonly standIn: Attribute | undefined;
}

/** A resource instance that the plan will change. */
export interface Pending {
  readonly address: string;
  readonly exists: boolean;
}

/** A definition once it is evaluated. */
export interface Evaluated {
  /** For a module call, `output` names the only output that is wanted. */
  value(output?: string): Value;
  /** A change that the plan surely makes here, one to a new instance if there is any. For a call, `output` narrows it. */
  pending?(output?: string): Pending | undefined;
  /** Evaluates what no reference waits for: conditions, and all the rest of a called module. */
  finish?(focus?: Focus): void;
}

export interface Frame extends Scope {
  readonly run: Run;
  readonly node: ModuleNode;
  readonly definitions: Definitions;
  readonly caller: Caller | undefined;
  /** What the addresses inside it start with. */
  readonly address: string;
  readonly standIn: Attribute | undefined;
  evaluated(definition: Definition): Evaluated;
  /** Does some evaluation on behalf of a definition, and records the faults. */
  within<Result>(
    definition: Definition,
    standIn: Attribute | undefined,
    work: (evaluation: Evaluation) => Result,
  ): Result;
  enter(node: ModuleNode, caller: Caller): Frame;
  /** Evaluates all its definitions, or those in focus. */
  finish(focus?: Focus): void;
}
