/** What a rule is: it explains one fault or observation from where the values came from, and proposes rewrites. */
import type { Fault, Observation } from '../evaluate/faults.js';
import type { Incident, Run } from '../simulate/run.js';
import type { Attribute, Edit, Range } from '../syntax/tree.js';
import type { Type } from '../values/types.js';
import type { Value } from '../values/value.js';
import type { Variable } from '../workspace/model.js';

export type Event = Fault | Observation;
export type EventOf<Kind extends Event['kind']> = Event & { readonly kind: Kind };

/** An incident, with the plan pass of its configuration. */
export interface Scene<Seen extends Event = Event> extends Incident<Seen> {
  readonly plan: Run;
}

export function sceneOf<Seen extends Event>(incident: Incident<Seen>, plan: Run): Scene<Seen> {
  const { module, definition, pass, path, standIn, event } = incident;
  return { module, definition, pass, path, standIn, event, plan };
}

export interface Step {
  readonly message: string;
  readonly at: Range;
  /** The module argument that the value crosses here. */
  readonly argument?: Attribute;
}

/** A candidate. The analysis offers it only once it is proven. */
export interface Rewrite {
  readonly description: string;
  readonly edits: readonly Edit[];
  /** What it changes. Without one, it gives the same values and addresses wherever the old code gave any. */
  readonly caution?: string;
  /** The caution applies only to values that we have not seen: a published module's inputs, or opaque ones. */
  readonly isSafeForSeenValues?: boolean;
  /** It means the same for inputs of any type. Others with no caution rest on the old code failing for the types seen. */
  readonly isEquivalent?: boolean;
  /** It gives these blocks' instances new keys. */
  readonly rekeys?: readonly string[];
  /** What takes its place once the types that all configurations give to a variable are known. */
  readonly withAllCallers?: (typesGiven: (variable: Variable) => readonly Type[]) => Rewrite[];
}

/** Prose is plain text, with users' text inside single backticks. */
export interface Explanation {
  /** Where Terraform would point. */
  readonly at: Range;
  /** The place that one edit would mend, if it is not `at`. Explanations that share it are one finding. */
  readonly anchor?: Range;
  /** Names a cause that has no one place. Within a module, explanations that share it are one finding too. */
  readonly sharedCause?: string;
  /** A clause. For a fault, ", so `terraform plan` will fail" follows it. */
  readonly problem: string;
  /** For a fault, the summary of Terraform's own error. */
  readonly diagnostic?: string;
  readonly cause: string;
  /** The cure in words, for when no rewrite is proven. */
  readonly advice: string;
  /** Set for an observation. A fault's severity is the analysis's to decide. */
  readonly severity?: 'warning' | 'note';
  /** The values at fault. */
  readonly culprits: readonly Value[];
  /** It hangs on what a string or number is, so a made-up one proves nothing. */
  readonly dependsOnContent?: boolean;
  /** Another engine or a newer release may accept it, so it holds only where we were told which is in use. */
  readonly needsKnownRelease?: boolean;
  /** From cause to effect, without the last step, which is `at`. */
  trace(): Step[];
  /** The best first. */
  rewrites?(): Rewrite[];
}

export interface Rule<Kind extends Event['kind'] = Event['kind']> {
  readonly id: string;
  /** The sorts of incident that it is shown. */
  readonly kinds: readonly Kind[];
  readonly summary: string;
  readonly manual: {
    readonly why: string;
    /** It reports its example only with a plan of it. */
    readonly needsPlan?: boolean;
    /** A configuration that this rule reports. */
    readonly bad: string;
    /** The same, with no finding. */
    readonly good: string;
  };
  /** Undefined if the incident is not this rule's. */
  explain(scene: Scene<EventOf<Kind>>): Explanation | undefined;
}
