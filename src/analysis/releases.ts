/** Which release a configuration is planned with, and which older ones it could be. */
import { entryFor, perObject } from '../common/collections.js';
import {
  compareVersions,
  type Engine,
  KNOWN_VERSIONS,
  OLD_VERSIONS,
  type Release,
  releaseOf,
  releaseOrNewest,
} from '../releases/release.js';
import type { ModuleTree } from '../simulate/module-tree.js';
import type { Module, Target } from '../workspace/model.js';
import { satisfies } from '../workspace/version-constraint.js';
import type { Workspace } from '../workspace/workspace.js';
import type { AnalysisRequest } from './request.js';

/** The newest version of each minor release that all the constraints admit, oldest first. */
function admitted(engine: Engine, constraints: readonly string[]): string[] {
  const named = constraints.flatMap((constraint) => constraint.match(/\d+(\.\d+){1,2}/g) ?? []);
  const all = [...KNOWN_VERSIONS[engine], ...(engine === 'terraform' ? OLD_VERSIONS : []), ...named];
  const versions = all
    .filter((version) => constraints.every((constraint) => satisfies(version, constraint)))
    .sort(compareVersions);
  return [...new Map(versions.map((version) => [version.split('.', 2).join(), version])).values()];
}

export function chooseRelease(
  workspace: Workspace,
  target: Target,
  given: AnalysisRequest['release'],
): { release: Release; isReleaseAssumed: boolean } {
  const { engine, version } = given ?? target;

  const newest = releaseOrNewest(engine);
  const { requiredVersions } = workspace.module(target.folder, newest);
  // A version file that the configuration refuses is not the one in use.
  if (version && (given || requiredVersions.every((constraint) => satisfies(version, constraint)))) {
    return { release: releaseOf(engine, version), isReleaseAssumed: false };
  }
  const assumed = admitted(engine, requiredVersions).at(-1);
  return { release: assumed ? releaseOf(engine, assumed) : newest, isReleaseAssumed: true };
}

const mentioned = perObject<Module, Map<string, boolean>>(() => new Map());

const mentions = (module: Module, text: string): boolean =>
  entryFor(mentioned(module), text, () => module.files.some((file) => file.text.includes(text)));

/** The older 1.x releases that could run this tree, oldest first: admitted, and with all that its files use. */
export function olderReleases({ nodes, release }: ModuleTree): Release[] {
  const modules = [...nodes.keys()];
  const isUsed = (text: string): boolean => modules.some((module) => mentions(module, text));
  const canRun = (older: Release): boolean =>
    older.modelledWhole &&
    (older.optionalAttributes || !isUsed('optional(')) &&
    (older.hasTerraformData || !isUsed('"terraform_data"')) &&
    (older.providerFunctions || !isUsed('provider::')) &&
    [...older.missingFunctions].every((name) => release.missingFunctions.has(name) || !isUsed(`${name}(`));
  return admitted(release.engine, [...new Set(modules.flatMap((module) => module.requiredVersions))])
    .filter((version) => compareVersions(version, release.version) < 0)
    .map((version) => releaseOf(release.engine, version))
    .filter(canRun);
}
