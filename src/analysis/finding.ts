/** A claim as users see it. */
import { locate, type Location } from '../syntax/location.js';
import type { Range } from '../syntax/tree.js';
import { resolvedPath } from '../workspace/sources/file-source.js';
import type { Workspace } from '../workspace/workspace.js';
import { type Claim, RANKS, type Statement } from './claims.js';
import type { Proof } from './proving/proof.js';
import type { Finding, Fix, TraceStep } from './result.js';

const DESTROYS = 'Instances that exist would be destroyed and created again, unless each has a `moved` block.';

function locateIn({ files }: Workspace, range: Range): Location {
  return { ...locate(range), file: resolvedPath(files, range.file.path) };
}

function isSafe({ rewrite, hasSeenAllValues }: Proof): boolean {
  return rewrite.caution === undefined || (rewrite.isSafeForSeenValues === true && hasSeenAllValues);
}

function fixOf(workspace: Workspace, proof: Proof): Fix {
  const { claim, rewrite, edits } = proof;
  const mayExist = rewrite.rekeys?.some((key) =>
    [...claim.scenarios.keys()].some(({ inputs }) => inputs.state.mayHave(key)),
  );
  const safe = isSafe(proof);
  return {
    description: `${rewrite.description}.`,
    safe,
    ...(!safe && { caution: mayExist ? `${rewrite.caution} ${DESTROYS}` : rewrite.caution }),
    ...(mayExist && { diffOnly: true }),
    edits: edits.map(({ range, text }) => ({ location: locateIn(workspace, range), text })),
  };
}

function titleOf({ problem, isFault, severity }: Statement): string {
  if (!isFault) return `${problem}.`;
  return `${problem}, so \`terraform plan\` ${severity === 'error' ? 'will' : 'can'} fail.`;
}

function traceOf(workspace: Workspace, { statement, places }: Claim): TraceStep[] {
  const isAt = ({ file, start, end }: Range): boolean =>
    file.path === statement.at.file.path && start === statement.at.start && end === statement.at.end;
  const effect = statement.isFault ? 'The plan fails here' : 'It shows here';
  const others = [...places.values()].filter((place) => !isAt(place)).map((at) => ({ message: `${effect} too`, at }));
  const steps = statement.trace.filter((step, index, all) => all.findIndex((other) => other.at === step.at) === index);
  if (steps.length + others.length === 0) return [];
  return [...steps, { message: effect, at: statement.at }, ...others].map(({ message, at }) => ({
    message,
    location: locateIn(workspace, at),
  }));
}

export function findingOf(workspace: Workspace, claim: Claim, fingerprint: string, proof: Proof | undefined): Finding {
  const { statement } = claim;
  const { diagnostic, cause, conditions, advice, witness } = statement;
  const setting = workspace.config.rules.get(claim.rule);
  const title = titleOf(statement);
  const scenarios = [...claim.scenarios.keys()];
  return {
    rule: claim.rule,
    severity: setting && setting !== 'off' ? setting : statement.severity,
    title,
    message: [
      title,
      cause,
      diagnostic && `The error is "${diagnostic}".`,
      ...(statement.byPlan ?? []),
      ...conditions,
      !proof && advice,
    ]
      .filter(Boolean)
      .join(' '),
    fingerprint,
    location: locateIn(workspace, statement.at),
    ...(claim.anchor !== statement.at && { culprit: locateIn(workspace, claim.anchor) }),
    trace: traceOf(workspace, claim),
    ...(proof && { fix: fixOf(workspace, proof) }),
    ...(witness && { witness }),
    roots: [...new Set(scenarios.map(({ target }) => target.folder))],
    environments: [...new Set(scenarios.flatMap(({ inputs }) => inputs.environment.name ?? []))],
    assumesEmptyState: statement.assumesEmptyState && !statement.byPlan,
  };
}

export function byImportance(a: Finding, b: Finding): number {
  const [left, right] = [a.location, b.location];
  return (
    RANKS[a.severity] - RANKS[b.severity] ||
    (left.file < right.file ? -1 : Number(left.file > right.file)) ||
    left.line - right.line ||
    left.column - right.column
  );
}
