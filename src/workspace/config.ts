/** What `.preplan.yml` says. */
import type { Engine } from '../releases/release.js';

export type RuleSetting = 'error' | 'warning' | 'note' | 'off';

/** One entry of `environments`. Its texts still hold their `{placeholders}`. */
export interface EnvironmentPattern {
  appliesTo(root: string): boolean;
  /** Empty where the names are to be found from the var files that exist. */
  readonly names: readonly string[];
  readonly workspace: string | undefined;
  readonly varFiles: readonly string[];
}

export interface Config {
  /** The file that it came from. */
  readonly path: string | undefined;
  readonly rules: ReadonlyMap<string, RuleSetting>;
  /** Relative to the workspace. */
  readonly providerSchemas: readonly string[];
  readonly environments: readonly EnvironmentPattern[];
  readonly release: { readonly engine: Engine; readonly version: string } | undefined;
  /** The path, or a folder above it, is listed under `ignore`. */
  isIgnored(path: string): boolean;
  /** What the config says that a folder is. */
  kindOf(folder: string): 'root' | 'published' | 'private' | undefined;
}

export const CONFIG_NAMES: readonly string[] = ['.preplan.yml', '.preplan.yaml'];

export const DEFAULT_CONFIG: Config = {
  path: undefined,
  rules: new Map(),
  providerSchemas: [],
  environments: [],
  release: undefined,
  isIgnored: () => false,
  kindOf: () => undefined,
};
