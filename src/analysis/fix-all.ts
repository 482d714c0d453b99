/** Applies proven rewrites in memory until none is left. */
import { analyzeTree } from './analyze.js';
import { Batch } from './proving/candidate.js';
import { isValidHcl, rewrittenFiles } from './proving/rewritten-files.js';
import type { AnalysisRequest } from './request.js';
import type { Finding, Report } from './result.js';
import { openSession } from './session.js';

export interface Fixed {
  readonly files: ReadonlyMap<string, { readonly before: string; readonly after: string }>;
  readonly applied: readonly Finding[];
  /** What is left. */
  readonly report: Report;
}

/** Every round mends a finding and brings none, so this is reached only by a very long chain of them. */
const MOST_ROUNDS = 200;

export async function fixAll(request: AnalysisRequest, { unsafe }: { readonly unsafe: boolean }): Promise<Fixed> {
  const session = openSession(request);
  const texts = new Map<string, string>();
  const applied: Finding[] = [];
  let { workspace } = session;
  let analysis = await analyzeTree(session, workspace);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    // A note is advice, so only a rewrite that changes nothing is applied for one.
    const wanted = [...analysis.proofs].filter(([{ fix, severity }]) => fix!.safe || (unsafe && severity !== 'note'));
    const batch = new Batch();
    let chosen = wanted.filter(([, proof]) => batch.tryToAdd(proof));
    let files = rewrittenFiles(workspace, batch.members);
    if (!files || !(await isValidHcl(files))) {
      [chosen, files] = [[], undefined];
      for (const entry of wanted) {
        const own = rewrittenFiles(workspace, [entry[1]])!;
        if (!files && (await isValidHcl(own))) [chosen, files] = [[entry], own];
      }
    }
    if (!files || chosen.length === 0) break;
    for (const [path, text] of files) texts.set(path, text);
    for (const [finding] of chosen) applied.push(finding);
    workspace = session.workspace.withFiles(new Map(texts));
    analysis = await analyzeTree(session, workspace);
  }
  const files = new Map(
    [...texts].map(([path, after]) => [path, { before: request.files.read(path)!.toString(), after }]),
  );
  return { files, applied, report: analysis.report };
}
