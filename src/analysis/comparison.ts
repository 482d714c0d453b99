/** The head of a change against its base. */
import { hasConfigExtension } from '../workspace/loading/module-files.js';
import { folderOf } from '../workspace/paths.js';
import type { FileChange, FileSource } from '../workspace/sources/file-source.js';
import { type Claim, RANKS } from './claims.js';
import { fingerprints } from './fingerprint.js';
import type { AnalysisRequest } from './request.js';

/** Gives the name that a folder had in the base. */
export function earlierFolders(changes: readonly FileChange[], base: FileSource): (folder: string) => string {
  const renamed = new Map<string, string>();
  for (const { path, previousPath } of changes) {
    const folder = folderOf(path);
    if (previousPath && hasConfigExtension(path) && !base.list(folder)) renamed.set(folder, folderOf(previousPath));
  }
  return (folder) => renamed.get(folder) ?? folder;
}

/** The base's files. Those that the change leaves alone are read from the head, which is at hand. */
export function readingUnchangedFrom(
  head: FileSource,
  { files, changes }: NonNullable<AnalysisRequest['base']>,
): FileSource {
  const changed = new Set(changes.flatMap(({ path, previousPath }) => [path, previousPath]));
  return {
    ...files,
    read(path, mostBytes) {
      const real = files.realPath(path);
      const isSame = real !== undefined && !changed.has(real) && head.realPath(real) === real;
      return isSame ? head.read(real, mostBytes) : files.read(path, mostBytes);
    },
  };
}

/** The claims of the head that the base has too, no milder and in no fewer places. */
export function alreadyThere(
  head: readonly Claim[],
  base: readonly Claim[],
  earlierFolder: (folder: string) => string,
): Set<Claim> {
  const known = new Map([...fingerprints(base)].map(([claim, fingerprint]) => [fingerprint, claim]));
  const scopesOf = ({ scenarios }: Claim, rename: (folder: string) => string): string[] =>
    [...scenarios.keys()].map(({ target, inputs }) => `${rename(target.folder)} ${inputs.environment.name}`);
  const old = new Set<Claim>();
  for (const [claim, fingerprint] of fingerprints(head, earlierFolder)) {
    const earlier = known.get(fingerprint);
    if (!earlier || RANKS[claim.statement.severity] < RANKS[earlier.statement.severity]) continue;
    const scopes = new Set(scopesOf(earlier, (folder) => folder));
    const breaksMore =
      claim.places.size > earlier.places.size ||
      (claim.statement.severity === 'error' && scopesOf(claim, earlierFolder).some((scope) => !scopes.has(scope)));
    if (!breaksMore) old.add(claim);
  }
  return old;
}
