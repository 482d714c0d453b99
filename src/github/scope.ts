/** A finding that a run does not report is fixed only if that run would have seen it. */
import type { Finding, Report } from '../analysis/result.js';
import { folderOf, isWithin } from '../workspace/paths.js';
import { digest, shortId } from './marker.js';

const MAX_FOLDERS = 20;
const MAX_UNREAD_MODULES = 1000;

/** What one run looked at. */
export interface Scope {
  /** A digest of the inputs that can change a verdict. Jobs that differ in it leave each other's posts alone. */
  readonly settings: string;
  readonly paths: readonly string[];
}

/** The findings' roots or, if they are too many for a marker, folders that hold them. */
export function foldersOf(findings: readonly Finding[]): string[] {
  let folders = new Set(findings.flatMap(({ roots }) => roots));
  while (folders.size > MAX_FOLDERS) folders = new Set([...folders].map(folderOf));
  return [...folders];
}

/** Digests of the modules that the run could not read. */
export function unreadModules({ coverage }: Report): string[] {
  const names = coverage.opaque.filter(({ kind }) => kind === 'module').map(({ name }) => name);
  return names
    .sort()
    .slice(0, MAX_UNREAD_MODULES)
    .map((name) => digest(name).slice(0, 6));
}

/** Every name by which an earlier run may know the finding. */
export function idsOf({ fingerprint, previousFingerprint }: Finding): string[] {
  return [fingerprint, ...(previousFingerprint ? [previousFingerprint] : [])].map(shortId);
}

/**
 * Whether the run can vouch for these folders. One that it did not analyse counts, if it is in scope and was not
 * left out: it is deleted, or the change no longer reaches it.
 */
export function vouchesFor(report: Report, scope: Scope, folders: readonly string[]): boolean {
  const { refused, skipped, configurations } = report.coverage;
  // A syntax error hides everything else in its module.
  const broken = [...report.findings, ...report.existing]
    .filter(({ rule }) => rule === 'invalid-configuration')
    .flatMap(({ roots }) => roots);
  const unseen = [...refused.map(({ path }) => path), ...broken];
  return folders.every(
    (folder) =>
      !unseen.some((path) => isWithin(path, folder)) &&
      (configurations.some((checked) => checked.folder === folder) ||
        (scope.paths.some((path) => isWithin(folder, path)) &&
          !refused.some(({ path }) => isWithin(folder, path)) &&
          !skipped.some(({ path }) => isWithin(folder, path)))),
  );
}

/** A failed download hides findings as well as a fix does. */
export function lostSight(report: Report, unreadBefore: readonly string[]): boolean {
  return unreadModules(report).some((module) => !unreadBefore.includes(module));
}
