/** A failed plan's own diagnostics, as claims. */
import type { Diagnostic, Plan } from '../../plans/plan.js';
import { printableSummary } from '../../plans/summaries.js';
import { explainPlanError, planError } from '../../rules/plan-error.js';
import { definitionAt, moduleAt } from '../../rules/support/surroundings.js';
import type { Range } from '../../syntax/tree.js';
import type { Claim } from '../claims.js';
import type { Examination } from '../examine.js';
import type { Sighting } from '../sighting.js';
import type { Survey } from '../survey.js';
import { type Place, placeOfError } from './places.js';

const CONFIRMED = 'The supplied plan failed here.';
const UNEXPLAINED =
  "With the repository's inputs these instances are known, so the plan had other inputs, or is older than the code.";

const overlap = (a: Range, b: Range): boolean => a.file.path === b.file.path && a.start <= b.end && b.start <= a.end;

/** Whether we found a fault at the very place. */
function isAt({ places, definition }: Claim, { at, within }: Place): boolean {
  // Two parsers seldom stop at the same character.
  return (
    !within &&
    [...places.values()].some((own) => (definition === '' ? own.file.path === at.file.path : overlap(own, at)))
  );
}

/** Whether we found one of that kind in the block that holds it, or, with no `holder`, anywhere. */
function isNear({ statement, places }: Claim, summary: string | undefined, holder: Range | undefined): boolean {
  if (summary === undefined || statement.diagnostic !== summary) return false;
  // OpenTofu points at a module's variable, where we point at its argument.
  const declared = summary === 'Invalid value for input variable' ? statement.trace.map(({ at }) => at) : [];
  return !holder || [...places.values(), ...declared].some((own) => overlap(own, holder));
}

/** `explained` has the diagnostics that we have ever had a cause for: once a rewrite mends that, they are gone. */
export function addErrors(survey: Survey, examination: Examination, plan: Plan, explained: Set<Diagnostic>): void {
  const { claims, coverage, outcomes } = survey;
  const { tree } = examination.root.run;
  const { folder } = tree.target;
  const ours = claims.all.filter(
    ({ rule, scenarios, statement }) =>
      rule !== planError.id &&
      statement.isFault &&
      [...scenarios.keys()].some(({ target }) => target.folder === folder),
  );
  const placed = plan.errors.map((error) => ({ error, place: placeOfError(tree, error) }));
  const unmatched = ours.filter((claim) => !placed.some(({ place }) => place && isAt(claim, place)));
  let outdated = 0;
  for (const { error, place } of placed) {
    if (!place) {
      if (!explained.has(error)) outdated++;
      continue;
    }
    const summary = printableSummary(error.summary);
    const module = moduleAt(tree, place.at) ?? tree.root.module;
    const definition = place.within?.end === 0 ? undefined : definitionAt(module, place.at);
    const holder = definition?.range ?? (place.within ? undefined : place.at);
    const exact = ours.filter((claim) => isAt(claim, place));
    const same = exact.length > 0 ? exact : unmatched.filter((claim) => isNear(claim, summary, holder));
    for (const claim of same) {
      const byPlan = [...new Set([...(claim.statement.byPlan ?? []), CONFIRMED])];
      claim.statement = {
        ...claim.statement,
        severity: 'error',
        conditions: [],
        witness: undefined,
        lacksCaller: false,
        byPlan,
      };
      explained.add(error);
    }
    if (explained.has(error)) continue;

    const isDisputed =
      /^Invalid (count|for_each) argument$/.test(summary ?? '') &&
      !place.within &&
      !outcomes.some(({ standIns }) => standIns.has(`${place.at.file.path} ${definition?.key}`));
    const sighting: Sighting = {
      rule: planError,
      explanation: explainPlanError(place.at, summary, place.within ? (definition ? 'block' : 'root') : 'range'),
      module,
      definition: definition?.key ?? '',
      pass: 'plan',
      path: '',
      standIn: undefined,
    };
    if (!claims.isWanted(sighting)) continue;
    claims.add(examination, sighting, {
      severity: isDisputed ? 'warning' : 'error',
      conditions: isDisputed ? [UNEXPLAINED] : [],
      assumesEmptyState: false,
    });
  }
  if (outdated > 0) {
    const errors = outdated === 1 ? 'an error' : `${outdated} errors`;
    coverage.skipped.push({ folder: plan.name, reason: `it has ${errors} in code that has changed since; plan again` });
  }
}
