/** What to analyse. Paths are relative to `cwd`. */
export interface AnalyzeOptions {
	/** Default: the current folder. */
	readonly cwd?: string;
	/** Configurations at or under these are analysed; a file stands for its folder. Default: `cwd`. */
	readonly paths?: readonly string[];
	/** Such as `1.9.8`, or `1.9` for that line's last patch. */
	readonly terraformVersion?: string;
	readonly tofuVersion?: string;
	readonly varFiles?: readonly string[];
	/** The value of `terraform.workspace`. */
	readonly workspace?: string;
	/** Plan JSON files, each as `FILE` or `ROOT=FILE`. */
	readonly planJson?: readonly string[];
	/** Files that `terraform providers schema -json` wrote. */
	readonly providerSchemas?: readonly string[];
	/** Report only what is new since the merge base of this git ref and `HEAD`. */
	readonly base?: string;
	/** Default: `.preplan.yml` at the top of the workspace. */
	readonly config?: string;
	/** Get remote modules from the public registry and GitHub. */
	readonly downloadModules?: boolean;
	/** Sent to GitHub for private modules, and nowhere else. */
	readonly modulesToken?: string;
	readonly onProgress?: (done: number, total: number, folder: string) => void;
}
type OpaqueKind = "variable" | "workspace" | "module" | "provider" | "data" | "file" | "function";
/** Counts start at 1 and the end is exclusive. Columns count Unicode code points, and not a BOM. */
export interface Location {
	readonly file: string;
	readonly line: number;
	readonly column: number;
	readonly endLine: number;
	readonly endColumn: number;
}
export type Severity = "error" | "warning" | "note";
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
	readonly edits: readonly {
		readonly location: Location;
		readonly text: string;
	}[];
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
interface CheckedConfiguration {
	readonly folder: string;
	readonly kind: "root" | "published" | "uncalled";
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
	readonly skipped: readonly {
		readonly path: string;
		readonly reason: string;
	}[];
	/** Configurations past a limit or hit by an internal error. With any, the run is never clean. */
	readonly refused: readonly {
		readonly path: string;
		readonly reason: string;
	}[];
	/** The one setting that would reveal most. */
	readonly hint?: string;
}
export interface JsonReport {
	readonly version: 1;
	/** Errors first, then by place. With a base, only those that the change brings. */
	readonly findings: readonly Finding[];
	/** With a base, the findings that it has too. */
	readonly existing: readonly Finding[];
	readonly coverage: Coverage;
}
/** The user's set-up is wrong, and the message says how to mend it. */
export declare class UsageError extends Error {
}
/**
 * Gives the report that `preplan --format json` prints. It writes no file of the workspace.
 * Rejects with a `UsageError` where the options or the configuration file are wrong.
 */
export declare function analyze(options?: AnalyzeOptions): Promise<JsonReport>;

export {};
