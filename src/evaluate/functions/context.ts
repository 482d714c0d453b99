import type { Release } from '../../releases/release.js';
import type { Value } from '../../values/value.js';
import type { CallFailure } from '../faults.js';

/** Files as a configuration names them: relative to its root's folder. Undefined means that we can't see it. */
export interface ConfigurationFiles {
  read(path: string): Buffer | undefined;
  /** Whether a file is there. Undefined outside the workspace. */
  exists(path: string): boolean | undefined;
  /** Every file under a folder, relative to it, to the given depth. */
  walk(folder: string, depth: number): readonly string[] | undefined;
}

/** What a function may use beside its arguments. */
export interface CallContext {
  readonly release: Release;
  readonly pass: 'validate' | 'plan';
  readonly files: ConfigurationFiles;
  /** Evaluates a template that sees only these variables. `name` identifies it, for its cache and for recursion. */
  render(name: string, template: string, variables: ReadonlyMap<string, Value>): Value | CallFailure;
  /** Counts work against the step limit, and throws past it. */
  spend(steps: number): void;
}
