/** Which of the probes' notes are reported, and as what. */

import type { Claim } from '../claims.js';

/** In a report. Nearly every module has a `count` that some apply-time input would break. */
export const MOST_NOTES = 5;

/** A module that a proven rewrite would let cope with an input should do so. Of the other notes, a few are enough. */
export function settle(
  claims: readonly Claim[],
  proven: ReadonlyMap<Claim, unknown>,
  old: ReadonlySet<Claim>,
): Claim[] {
  let notes = 0;
  return claims.filter((claim) => {
    const { statement } = claim;
    if (!statement.witness || statement.severity !== 'note' || old.has(claim)) return true;
    if (proven.has(claim)) claim.statement = { ...statement, severity: 'warning' };
    return proven.has(claim) || ++notes <= MOST_NOTES;
  });
}
