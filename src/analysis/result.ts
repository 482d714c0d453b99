/** What an analysis returns. Paths are relative to the workspace. */
import type { OpaqueKind } from '../simulate/run.js';
import type { Location } from '../syntax/location.js';

export type { OpaqueKind };
export type Severity = 'error' | 'warning' | 'note';

export interface TraceStep {
  readonly message: string;
  readonly location: Location;
}

export interface Fix {
  readonly description: string;
  /** Wherever the old code gave a result, the new one gives the same values and addresses. */
  readonly safe: boolean;
  /** What an unsafe rewrite changes. */
  readonly caution?: string;
  /** It could destroy resources if committed unread, so it is never a one-click suggestion. */
  readonly diffOnly?: boolean;
  /** They don't overlap, and their text has the line ends of the file. */
  readonly edits: readonly { readonly location: Location; readonly text: string }[];
}

export interface Witness {
  readonly module: string;
  /** Arguments of a module block, as HCL. */
  readonly arguments: Readonly<Record<string, string>>;
}

/** All prose is plain text, in which users' text stands inside single backticks, with no backtick or line end. */
export interface Finding {
  readonly rule: string;
  readonly severity: Severity;
  /** The consequence, in one sentence. `message` starts with it. */
  readonly title: string;
  /** The consequence, the cause and, where there is no `fix`, the cure. */
  readonly message: string;
  /** Hex digits that survive moved lines and reformatting. Unique in a report. */
  readonly fingerprint: string;
  /** The fingerprint that it had before this change renamed its folder. */
  readonly previousFingerprint?: string;
  /** Where Terraform would point. */
  readonly location: Location;
  /** The place that one edit would mend, such as the `try()` that hides the keys, if that is elsewhere. */
  readonly culprit?: Location;
  /** From cause to effect. */
  readonly trace: readonly TraceStep[];
  readonly fix?: Fix;
  readonly witness?: Witness;
  /** The analysed folders that it holds in. */
  readonly roots: readonly string[];
  /** The named environments that it holds in. */
  readonly environments: readonly string[];
  /** It is about a value known only after apply, so it assumes a plan from empty state. */
  readonly assumesEmptyState: boolean;
}

export interface CheckedConfiguration {
  readonly folder: string;
  readonly kind: 'root' | 'published' | 'uncalled';
  /** As in "Terraform 1.15.5". */
  readonly release: string;
  readonly releaseAssumed: boolean;
  readonly environments: readonly string[];
}

export interface Coverage {
  readonly files: number;
  readonly configurations: readonly CheckedConfiguration[];
  /** What we could not see, the most often met first. */
  readonly opaque: readonly {
    readonly kind: OpaqueKind;
    readonly name: string;
    readonly count: number;
    readonly reason?: string;
  }[];
  /** Left out by design: fragments, pre-0.12 folders, a changed var file that reaches no root. */
  readonly skipped: readonly { readonly path: string; readonly reason: string }[];
  /** Configurations past a limit or hit by an internal error. With any, the run is never clean. */
  readonly refused: readonly { readonly path: string; readonly reason: string }[];
  /** The one setting that would reveal most. */
  readonly hint?: string;
}

export interface Report {
  /** Errors first, then by place. With a base, only those that the change brings. */
  readonly findings: readonly Finding[];
  /** With a base, the findings that it has too. They carry no `fix`. */
  readonly existing: readonly Finding[];
  readonly coverage: Coverage;
}
