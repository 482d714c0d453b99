/** Names for claims that survive moved lines, reformatting and renamed files. */

import { addCount } from '../common/collections.js';
import { nodeCrypto } from '../common/libraries.js';
import { compareRanges, textOf } from '../syntax/location.js';
import type { Range } from '../syntax/tree.js';
import { isVarFile } from '../workspace/conventions.js';
import type { Claim } from './claims.js';

export function essenceOf(anchor: Range): string {
  if ('labels' in anchor) return '';
  // The value of an attribute may be a secret, and changing it does not make the finding a new one.
  if ('name' in anchor && 'value' in anchor) return String(anchor.name);
  if (isVarFile(anchor.file.path)) return '';
  return textOf(anchor)
    .replace(/("(?:\\.|[^"\\\n])*")|#.*|\/\/.*|\/\*[^]*?\*\//g, '$1')
    .replace(/[\s,]+/g, '');
}

/** `folderOf` gives the name that a folder goes by. Alike claims are told apart by their order. */
export function fingerprints(
  claims: readonly Claim[],
  folderOf = (folder: string): string => folder,
): Map<Claim, string> {
  const counts = new Map<string, number>();
  const inOrder = claims.toSorted((a, b) => compareRanges(a.anchor, b.anchor));
  return new Map(
    inOrder.map((claim) => {
      const identity = JSON.stringify([claim.rule, folderOf(claim.folder), claim.definition, essenceOf(claim.anchor)]);
      const ordinal = addCount(counts, identity) - 1;
      return [claim, nodeCrypto().createHash('sha256').update(`${identity}${ordinal}`).digest('hex').slice(0, 20)];
    }),
  );
}
