/** Holds the run of a rewritten tree against the one before it. */

import { addCount, append } from '../../common/collections.js';
import { folderOf } from '../../workspace/paths.js';
import { sightingKey } from '../claims.js';
import { type Examination, examine } from '../examine.js';
import type { Outcome } from '../outcome.js';
import { type Candidate, definitionOfEntry } from './candidate.js';

/** What the trials of one batch have shown. */
export interface Doubts {
  readonly failed: Set<Candidate>;
  /** Some value that reaches it was not seen. */
  readonly unseen: Set<Candidate>;
  /** A known value or an address is no longer the same. */
  readonly changing: Set<Candidate>;
}

function countEntries(keys: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of new Set(keys)) addCount(counts, key.slice(0, key.lastIndexOf('\n')));
  return counts;
}

/** Adds to `failed` and `unseen`. False if something new can't be laid at one candidate's door. */
export function compare(
  before: Outcome,
  after: Examination,
  batch: readonly Candidate[],
  { failed, unseen }: Doubts,
): boolean {
  const { run } = after.root;
  const earlier = countEntries(before.sightings);
  const now = countEntries(
    after.sightings.filter(({ explanation }) => explanation.severity !== 'note').map(sightingKey),
  );
  const notes = countEntries(
    after.sightings.filter(({ explanation }) => explanation.severity === 'note').map(sightingKey),
  );
  const suspects = new Map<string, Candidate[]>();
  for (const candidate of batch) for (const key of candidate.reach) append(suspects, key, candidate);
  const blame = (definition: string): boolean => {
    const found = batch.length === 1 ? batch : (suspects.get(definition) ?? []);
    if (found.length === 1) failed.add(found[0]!);
    return found.length === 1;
  };
  for (const [entry, count] of now)
    if (count > (earlier.get(entry) ?? 0) && !blame(definitionOfEntry(entry))) return false;

  const nameOf = (key: string, path: string): string => `${folderOf(path)} ${key}`;
  const stillUnseen = new Set(before.paths.filter(([, path]) => run.standInPaths.has(path)).map(([entry]) => entry));
  // A plan shows the values of one day, so what would be opaque without it is still not all seen.
  const { withoutPlan } = after.scenario;
  const mayHangOnIt = withoutPlan && batch.some(({ rewrite }) => rewrite.isSafeForSeenValues);
  const { doubtful } = mayHangOnIt ? examine(run.tree.workspace, withoutPlan).root.run : run;
  const unsure = new Set([...doubtful].map(({ key, range }) => nameOf(key, range.file.path)));
  for (const { key, range } of run.standIns) {
    if (!before.standIns.has(`${range.file.path} ${key}`) && !blame(nameOf(key, range.file.path))) return false;
  }
  for (const candidate of batch) {
    const { claim, edited } = candidate;
    const own = countEntries(claim.scenarios.get(before.scenario) ?? []);
    for (const [entry, count] of own) {
      const isNote = claim.statement.severity === 'note' && !claim.statement.isFault;
      const remains = isNote
        ? notes.has(entry)
        : (now.get(entry) ?? 0) > Math.max(0, (earlier.get(entry) ?? 0) - count);
      // Keys that were unknown must now be known, not merely out of our sight.
      const isOnlyOpaque = claim.statement.assumesEmptyState && !before.isUnseenAnyway && stillUnseen.has(entry);
      if (remains || isOnlyOpaque || (run.inputs.arguments && run.isRejected)) failed.add(candidate);
    }
    const { target, inputs } = withoutPlan ?? before.scenario;
    const isOpen =
      (inputs.environment.opaqueInputs || inputs.arguments) &&
      [...edited].some((key) => key.startsWith(`${target.folder} `));
    if (isOpen || [...edited].some((key) => unsure.has(key))) unseen.add(candidate);
  }
  return true;
}
