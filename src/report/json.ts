import type { Coverage, Finding, Report } from '../analysis/result.js';
import type { Location } from '../syntax/location.js';

export interface JsonReport {
  readonly version: 1;
  /** Errors first, then by place. With a base, only those that the change brings. */
  readonly findings: readonly Finding[];
  /** With a base, the findings that it has too. */
  readonly existing: readonly Finding[];
  readonly coverage: Coverage;
}

/** Turns a path in the workspace into the one that the reader is shown. */
export type ShownPath = (path: string) => string;

function findingIn(finding: Finding, shown: ShownPath): Finding {
  const moved = (location: Location): Location => ({ ...location, file: shown(location.file) });
  const located = <Part extends { readonly location: Location }>(part: Part): Part => ({
    ...part,
    location: moved(part.location),
  });
  const { culprit, fix, witness } = finding;
  return {
    ...located(finding),
    ...(culprit && { culprit: moved(culprit) }),
    trace: finding.trace.map(located),
    ...(fix && { fix: { ...fix, edits: fix.edits.map(located) } }),
    ...(witness && { witness: { ...witness, module: shown(witness.module) } }),
    roots: finding.roots.map((root) => shown(root)),
  };
}

export function toJsonReport({ findings, existing, coverage }: Report, shown: ShownPath = (path) => path): JsonReport {
  return {
    version: 1,
    findings: findings.map((finding) => findingIn(finding, shown)),
    existing: existing.map((finding) => findingIn(finding, shown)),
    coverage: {
      ...coverage,
      configurations: coverage.configurations.map((entry) => ({ ...entry, folder: shown(entry.folder) })),
      skipped: coverage.skipped.map((entry) => ({ ...entry, path: shown(entry.path) })),
      refused: coverage.refused.map((entry) => ({ ...entry, path: shown(entry.path) })),
    },
  };
}
