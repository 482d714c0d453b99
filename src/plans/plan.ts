/** What we keep of a supplied plan. Every `Json`, and every address with a key, may hold a secret. */
import type { Engine } from '../releases/release.js';
import { type Json, memberOf, textOf } from './json.js';

/** A value, with masks of the same shape that are `true` where it is unknown or sensitive. */
export interface Shown {
  readonly json: Json | undefined;
  readonly unknown?: Json | undefined;
  readonly sensitive?: Json | undefined;
}

export const partOf = ({ json, unknown, sensitive }: Shown, key: string | number): Shown => ({
  json: memberOf(json, key),
  unknown: memberOf(unknown, key),
  sensitive: memberOf(sensitive, key),
});

export const isMasked = (mask: Json | undefined): boolean =>
  mask === true || (typeof mask === 'object' && mask !== null && Object.values(mask).some(isMasked));

export interface Change {
  readonly before: Shown;
  readonly after: Shown;
  /** The attributes that force a replacement. */
  readonly forcing: readonly string[];
  readonly isTainted: boolean;
}

export interface PlannedInstance {
  /** `keep`: it exists and does not change, or it is a data source that was read. `defer`: one that is read at apply. */
  readonly action: 'keep' | 'create' | 'update' | 'replace' | 'defer';
  /** Parses its values, where the plan has them. Most are never asked for. */
  readonly change?: () => Change;
}

export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface Diagnostic {
  /** A provider's or a cycle's may hold a value. */
  readonly summary: string;
  /** The block that it is about, as an absolute address with no keys. */
  readonly block: string | undefined;
  /** `file` is relative to the root. */
  readonly range: { readonly file: string; readonly start: Position; readonly end: Position } | undefined;
  /** The lines around the range as they were planned, and the header of the block that holds them. */
  readonly snippet: { readonly code: string; readonly line: number; readonly context: string | undefined } | undefined;
}

/** One module of the planned configuration: its blocks by the keys of their definitions. */
export type Outline = ReadonlyMap<string, OutlinedBlock>;

export interface OutlinedBlock {
  readonly references: readonly string[];
  /** How many entries its `depends_on` has. */
  readonly waits: number;
  readonly module?: Outline;
}

export interface Plan {
  /** As the user wrote it. */
  readonly name: string;
  readonly version: string | undefined;
  /** Undefined where either engine could have written it. */
  readonly engine: Engine | undefined;
  /** False only if it surely succeeded. */
  readonly mayHaveFailed: boolean;
  readonly hasFailed: boolean;
  /** By `canonical` address. */
  readonly instances: ReadonlyMap<string, PlannedInstance>;
  /** The root's variables as they were given, before conversion. */
  readonly variables: ReadonlyMap<string, { readonly value: Json; readonly isDefault: boolean }>;
  /** Undefined for a stream, which need not name all that exists, and where the configuration was cut out. */
  readonly outline: Outline | undefined;
  /** Only a stream has them. */
  readonly errors: readonly Diagnostic[];
}

export const versionOf = (json: Json | undefined): string | undefined =>
  /^\d{1,3}\.\d{1,3}\.\d{1,3}/.exec(textOf(json) ?? '')?.[0];
