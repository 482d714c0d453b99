/** Fills in the config's `environments` for one root. */
import type { EnvironmentPattern } from '../config.js';
import { folderOf, joinPath, nameOf } from '../paths.js';
import type { FileSource } from '../sources/file-source.js';
import type { Workspace } from '../workspace.js';
import type { Inputs } from './var-files.js';

function fill(pattern: string, root: string, env: string): string {
  const values: Record<string, string> = { env, root: nameOf(root), parent: nameOf(folderOf(root)), path: root };
  return pattern.replace(/\{(env|root|parent|path)\}/g, (_, name: string) => values[name]!);
}

const fillPath = (pattern: string, root: string, env: string): string => joinPath('.', fill(pattern, root, env));

const isPerRoot = (pattern: string): boolean => /\{(root|parent|path)\}/.test(pattern);

/** The values of `{env}` for which the file exists. */
function namesFound(files: FileSource, pattern: string, root: string): string[] {
  const [before = '', after] = fill(pattern, root, '\0').split('\0');
  if (after === undefined) return [];
  const [prefix, suffix] = [nameOf(before), after.split('/')[0]!];
  return (files.list(joinPath('.', before.slice(0, before.length - prefix.length))) ?? [])
    .filter(({ name }) => name.startsWith(prefix) && name.endsWith(suffix))
    .map(({ name }) => name.slice(prefix.length, name.length - suffix.length))
    .filter((env) => env !== '' && files.realPath(fillPath(pattern, root, env)) !== undefined);
}

/** A root whose own var file exists for some environments is not deployed to the others. */
function namesFor(files: FileSource, entry: EnvironmentPattern, root: string): readonly string[] {
  const found = (patterns: readonly string[]): Set<string> =>
    new Set(patterns.flatMap((pattern) => namesFound(files, pattern, root)));
  const own = found(entry.varFiles.filter(isPerRoot));
  if (entry.names.length > 0) {
    const deployed = entry.names.filter((name) => own.has(name));
    return deployed.length > 0 ? deployed : entry.names;
  }
  const names = own.size > 0 ? own : found(entry.varFiles.filter((pattern) => !isPerRoot(pattern)));
  // In `{env}.tfvars` beside `common.tfvars`, `common` is no environment.
  const fixed = entry.varFiles.filter((pattern) => !pattern.includes('{env}')).map((file) => fillPath(file, root, ''));
  const isFixed = (name: string): boolean =>
    entry.varFiles.some((pattern) => pattern.includes('{env}') && fixed.includes(fillPath(pattern, root, name)));
  return [...names].filter((name) => !isFixed(name));
}

/** Where two entries give a root the same name, the later one wins. */
export function configuredInputs({ config, files }: Workspace, root: string): Inputs[] {
  const byName = new Map<string, Inputs>();
  for (const entry of config.environments.filter((pattern) => pattern.appliesTo(root))) {
    for (const name of namesFor(files, entry, root)) {
      byName.set(name, {
        name,
        workspace: entry.workspace && fill(entry.workspace, root, name),
        varFiles: entry.varFiles.map((pattern) => fillPath(pattern, root, name)),
      });
    }
  }
  return [...byName.values()];
}
