/** A rewrite is offered only once the rewritten files have been analysed: the finding is gone, and none has come. */
import { addCount, mapEntries } from '../../common/collections.js';
import { budgetOf, COSTS } from '../../simulate/budget.js';
import type { Edit } from '../../syntax/tree.js';
import type { Type } from '../../values/types.js';
import { isVarFile } from '../../workspace/conventions.js';
import { isOverrideFile } from '../../workspace/loading/module-files.js';
import type { Variable } from '../../workspace/model.js';
import { resolvedPath } from '../../workspace/sources/file-source.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Claim } from '../claims.js';
import type { Outcome } from '../outcome.js';
import { refusalFor } from '../refusal.js';
import { focused, type Scenario } from '../scenario.js';
import type { Survey } from '../survey.js';
import { Batch, type Candidate, prepare } from './candidate.js';
import { compare, type Doubts } from './doubts.js';
import { formatted } from './layout.js';
import { rewrittenFiles } from './rewritten-files.js';
import { changesValues, examineWithValues, losesAddresses } from './same-values.js';

export interface Proof extends Candidate {
  /** Every value that reaches the edited code was seen: none is opaque, or a published module's input. */
  readonly hasSeenAllValues: boolean;
  /** What is offered. */
  readonly edits: readonly Edit[];
}

interface Terms {
  /** Every configuration that may call an edited module is in the survey. */
  readonly hasAllCallers: boolean;
}

/** Each round tries one rewrite for every claim that it can. A claim that is never reached keeps its advice in words. */
const MOST_ROUNDS = 40;
/** In one folder. `--fix` comes to the others once these are mended. */
const MOST_CLAIMS = 200;
/** A claim in a large file counts as several, since laying out its rewrite takes longer. */
const CHARACTERS_PER_CLAIM = 50_000;

export function prove(survey: Survey, claims: readonly Claim[], terms: Terms): Map<Claim, Proof> {
  const proofs = new Map<Claim, Proof>();
  const typesGiven = ({ block }: Variable): Type[] =>
    survey.outcomes.flatMap(({ received }) => received.get(block) ?? []);
  const counts = new Map<string, number>();
  const isInTurn = ({ folder, anchor, statement }: Claim): boolean => {
    if (statement.rewrites.length === 0 || (counts.get(folder) ?? 0) >= MOST_CLAIMS) return false;
    addCount(counts, folder, Math.ceil(anchor.file.text.length / CHARACTERS_PER_CLAIM));
    return true;
  };
  const queues = new Map(
    claims
      .filter(isInTurn)
      .map((claim) => [
        claim,
        claim.statement.rewrites
          .flatMap((rewrite) => rewrite.withAllCallers?.(typesGiven) ?? rewrite)
          .flatMap((rewrite) => prepare(survey, claim, rewrite) ?? []),
      ]),
  );
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const batch = new Batch();
    for (const [claim, queue] of queues) if (!proofs.has(claim) && queue[0] && batch.tryToAdd(queue[0])) queue.shift();
    if (batch.members.length === 0) break;
    // Apart from those that are meant to change values, the others can be shown to change none.
    const isChange = ({ rewrite }: Candidate): boolean => rewrite.caution !== undefined && !rewrite.isSafeForSeenValues;
    for (const group of [batch.members.filter(isChange), batch.members.filter((member) => !isChange(member))])
      if (group.length > 0) for (const proof of tryOut(survey, group, terms)) proofs.set(proof.claim, proof);
  }
  return proofs;
}

function tryOut(survey: Survey, wanted: readonly Candidate[], terms: Terms): Proof[] {
  // Nothing more can be proven for a configuration that has used up its steps.
  const closed = new Set(
    survey.outcomes.flatMap(({ scenario, files }) => (budgetOf(scenario.target).isSpent ? [...files.keys()] : [])),
  );
  const pathOf = ({ range: { file } }: Edit): string => resolvedPath(survey.workspace.files, file.path);
  const batch = wanted.filter(({ draft }) => !draft.some((edit) => closed.has(pathOf(edit))));
  if (batch.length === 0) return [];
  const halves = (): Proof[] =>
    batch.length < 2
      ? []
      : [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)].flatMap((half) =>
          tryOut(survey, half, terms),
        );
  const files = rewrittenFiles(survey.workspace, batch, (edits) => edits);
  if (!files) return halves();
  const workspace = survey.workspace.withFiles(files);
  const doubts: Doubts = { failed: new Set(), unseen: new Set(), changing: new Set() };
  const focus = new Set(batch.flatMap(({ touched }) => [...touched]));
  const own = new Set(batch.flatMap(({ claim }) => [...claim.scenarios.keys()]));
  // Most candidates that fail do so where their claim is, which spares the other callers.
  for (const before of survey.outcomes.toSorted((a, b) => Number(own.has(b.scenario)) - Number(own.has(a.scenario)))) {
    if (doubts.failed.size === batch.length) break;
    const edited = [...files].filter(([path]) => before.files.has(path));
    if (edited.length === 0) continue;
    // A witness speaks only for its own claim.
    const mayChange = (candidate: Candidate): boolean =>
      !doubts.failed.has(candidate) && mayMatterTo(before, candidate);
    if (!own.has(before.scenario) && (before.scenario.inputs.arguments || !batch.some(mayChange))) continue;
    try {
      for (const [, text] of edited) budgetOf(before.scenario.target).spend(text.length * COSTS.editedCharacter);
      // No definition refers to a var file or to what an override replaces, so an edit there may reach anything.
      const isNarrow = !edited.some(([real]) =>
        before.files.get(real)!.some((path) => isVarFile(path) || isOverrideFile(path)),
      );
      const scenario = isNarrow ? focused(before.scenario, focus) : before.scenario;
      const after = examineWithValues(workspace, withVarFilesOf(workspace, scenario, files));
      if (!compare(before, after, batch, doubts)) return halves();
      if (!batch.some((candidate) => mayBeSafe(candidate, doubts))) continue;
      const old = examineWithValues(survey.workspace, scenario);
      if (!changesValues(old, after) && !losesAddresses(old, after)) continue;
      if (batch.length > 1) return halves();
      doubts.changing.add(batch[0]!);
    } catch (error) {
      refusalFor(error);
      return budgetOf(before.scenario.target).isSpent ? tryOut(survey, batch, terms) : halves();
    }
  }
  return batch
    .filter((candidate) => !doubts.failed.has(candidate))
    .map((candidate) => {
      const { rewrite, draft } = candidate;
      const changes = { caution: rewrite.caution ?? CHANGES, isSafeForSeenValues: false };
      return {
        ...candidate,
        rewrite: doubts.changing.has(candidate) ? { ...rewrite, ...changes } : rewrite,
        hasSeenAllValues: !doubts.unseen.has(candidate) && (terms.hasAllCallers || editsOnlyRoots(candidate)),
        edits: formatted(draft),
      };
    });
}

/** An edit inside a resource that has no instance here shows only in the validate pass, which is the same for all. */
function mayMatterTo({ instantiated }: Outcome, { editedResources }: Candidate): boolean {
  return editedResources?.some((address) => instantiated.has(address)) ?? true;
}

const CHANGES = 'With the inputs that the repository holds, it changes a value or an address.';

function editsOnlyRoots({ claim, edited }: Candidate): boolean {
  const folders = [...claim.scenarios.keys()].map(({ target }) => `${target.folder} `);
  return [...edited].every((key) => folders.some((folder) => key.startsWith(folder)));
}

function mayBeSafe(candidate: Candidate, { failed, unseen, changing }: Doubts): boolean {
  const { caution, isSafeForSeenValues } = candidate.rewrite;
  if (failed.has(candidate) || changing.has(candidate)) return false;
  return caution === undefined || (!!isSafeForSeenValues && !unseen.has(candidate));
}

/** An environment holds its var files' parsed lines, so those of an edited one are read again. */
function withVarFilesOf(workspace: Workspace, scenario: Scenario, edited: ReadonlyMap<string, string>): Scenario {
  const { environment } = scenario.inputs;
  const values = mapEntries(environment.values, (attribute, name) => {
    const { path } = attribute.file;
    const text = edited.get(resolvedPath(workspace.files, path));
    const reread =
      text === undefined
        ? attribute
        : workspace.cache.parse(path, Buffer.from(text), false).parsed.tree?.attributes.get(name);
    if (!reread) throw new SyntaxError('The rewrite breaks a var file.');
    return reread;
  });
  return { ...scenario, inputs: { ...scenario.inputs, environment: { ...environment, values } } };
}
