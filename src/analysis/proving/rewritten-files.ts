/** The files as some rewrites leave them. */

import { append } from '../../common/collections.js';
import { applyEdits, overlaps } from '../../syntax/edits.js';
import { isAcceptedByHcl } from '../../syntax/second-opinion.js';
import type { Edit } from '../../syntax/tree.js';
import { resolvedPath } from '../../workspace/sources/file-source.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Candidate } from './candidate.js';
import { formatted } from './layout.js';

/** The new text of each file, by real path. Undefined if the edits collide. */
export function rewrittenFiles(
  workspace: Workspace,
  candidates: readonly Candidate[],
  finish: (edits: Edit[]) => Edit[] = formatted,
): Map<string, string> | undefined {
  const byFile = new Map<string, Edit[]>();
  for (const { range, text } of candidates.flatMap(({ draft }) => draft)) {
    const path = resolvedPath(workspace.files, range.file.path);
    // Symlinked twins are separate files to the parser, with one text.
    const file = byFile.get(path)?.[0]?.range.file ?? range.file;
    append(byFile, path, { range: { ...range, file }, text });
  }
  if ([...byFile.values()].some(overlaps)) return undefined;
  return new Map([...byFile].map(([path, edits]) => [path, applyEdits(edits[0]!.range.file.text, finish(edits))]));
}

/** HashiCorp's parser has the last word on a rewritten file. */
export async function isValidHcl(files: ReadonlyMap<string, string>): Promise<boolean> {
  for (const [path, text] of files) if (!(await isAcceptedByHcl(path, text).catch(() => false))) return false;
  return true;
}
