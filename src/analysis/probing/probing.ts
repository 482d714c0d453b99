/** Tries published modules with made-up callers, and adds what no real caller has shown. */
import type { Rewrite, Rule } from '../../rules/rule.js';
import { sensitiveForEach } from '../../rules/sensitive-for-each.js';
import { tryHidesKeys } from '../../rules/try-hides-keys.js';
import type { Claim } from '../claims.js';
import { outcomeOf } from '../outcome.js';
import { refusalFor } from '../refusal.js';
import type { Scenario } from '../scenario.js';
import type { Base, Survey } from '../survey.js';
import { Earlier } from './earlier.js';
import { MOST_NOTES } from './settle.js';
import { Subject, withinLimits } from './subject.js';
import { isMinor, type Suspect } from './suspects.js';
import { argumentsOf, conditionsOf, witnessOf } from './verdict.js';
import { allParts, Inquiry } from './witness.js';

const MOST_INQUIRIES = 24;
/** The rewrites of other rules re-key instances, which would break the callers that work today. */
const CURABLE = new Set<Rule>([tryHidesKeys, sensitiveForEach]);

const curesOf = ({ sighting: { rule, explanation } }: Pick<Suspect, 'sighting'>): Rewrite[] =>
  (CURABLE.has(rule) && explanation.rewrites?.()) || [];

function published({ outcomes }: Survey): Map<string, Scenario> {
  return new Map(
    outcomes.flatMap(({ scenario }) =>
      scenario.target.kind === 'published' ? [[scenario.target.folder, scenario.withoutPlan ?? scenario]] : [],
    ),
  );
}

class Prober {
  readonly old = new Set<Claim>();
  private readonly reported = new Set<string>();
  private notes = 0;

  constructor(private readonly head: Survey) {}

  module(subject: Subject, earlierOf: () => Earlier | undefined, isReview: boolean): void {
    const { claims } = this.head;
    const isCovered = (suspect: Suspect): boolean =>
      claims.covers(suspect.sighting, isMinor(suspect) ? 'note' : 'warning');
    const suspects = subject
      .suspects(isReview || this.notes < MOST_NOTES)
      .filter((suspect) => claims.isWanted(suspect.sighting) && !isCovered(suspect));
    if (suspects.length === 0) return;
    const earlier = earlierOf();
    const isFresh = (suspect: Suspect): boolean => !!earlier && !earlier.suspected(suspect);
    const { reported } = this;
    let inquiries = 0;
    for (const suspect of suspects.toSorted((a, b) => Number(isFresh(b)) - Number(isFresh(a)))) {
      const isNote = isMinor(suspect) && !isFresh(suspect) && curesOf(suspect).length === 0;
      // A module gets one note of each sort.
      const cause = isNote ? `${subject.scenario.target.folder}\n${suspect.probe.hazard}` : suspect.cause;
      if ((cause && reported.has(cause)) || isCovered(suspect) || (isNote && (earlier || this.notes >= MOST_NOTES)))
        continue;
      if (++inquiries > MOST_INQUIRIES) return;
      const claim = withinLimits(() => this.inquire(subject, suspect, earlier));
      if (cause && (claim || isNote)) reported.add(cause);
      if (claim && isNote) this.notes++;
    }
  }

  private inquire(subject: Subject, suspect: Suspect, earlier: Earlier | undefined): Claim | undefined {
    const evidence = new Inquiry(subject, suspect).evidence();
    if (!evidence) return undefined;
    const { call, examination, isUnseenAnyway } = evidence;
    const isOnOldest = examination.scenario.release !== subject.scenario.release;
    const failedBefore = earlier?.fails(suspect, call, argumentsOf(subject, evidence), isOnOldest);
    const isRegression = failedBefore === false;
    const isHazard = call.dependsOn || allParts(call.samples).some((part) => part.kind === 'leaf' && part.disguise);
    const isNote = (isHazard || suspect.nature === 'needed') && !isRegression;
    const { explanation } = evidence.sighting;
    const sighting =
      isHazard || isNote
        ? { ...evidence.sighting, explanation: { ...explanation, rewrites: () => curesOf(evidence) } }
        : evidence.sighting;
    const { fault } = suspect;
    const verdict = {
      severity: isNote ? 'note' : 'warning',
      conditions: conditionsOf(subject, evidence, isRegression),
      assumesEmptyState: fault.kind === 'repetition' && fault.problem === 'unknown',
    } as const;
    const { claims, outcomes } = this.head;
    const claim = claims.add(examination, sighting, verdict, witnessOf(subject, evidence));
    if (failedBefore ?? earlier?.suspected(suspect)) this.old.add(claim);
    else this.old.delete(claim);
    if (this.old.has(claim) || claim.statement.rewrites.length === 0) return claim;
    // A rewrite must mend the witness, and spare the caller who sets nothing.
    outcomes.push({ ...outcomeOf(examination), isUnseenAnyway });
    if (call.samples.size > 0) {
      const plain = subject.plainOutcome(examination.scenario);
      if (!outcomes.includes(plain)) outcomes.push(plain);
      claim.scenarios.set(plain.scenario, new Set());
    }
    return claim;
  }
}

/** Returns those of the new claims that the base of the change has too. */
export function probe(head: Survey, base?: Base): ReadonlySet<Claim> {
  const prober = new Prober(head);
  const before = base && published(base.survey);
  const subjectOf = ({ workspace }: Survey, scenario: Scenario | undefined): Subject | undefined =>
    scenario && withinLimits(() => Subject.of(workspace, scenario));
  // Deeper folders are commonly the called ones, whose own witnesses are the smallest.
  const depth = ({ target }: Scenario): number => (target.folder === '.' ? 0 : target.folder.split('/').length);
  for (const scenario of [...published(head).values()].sort((a, b) => depth(b) - depth(a))) {
    const { folder } = scenario.target;
    try {
      const subject = subjectOf(head, scenario);
      if (!subject) continue;
      prober.module(
        subject,
        () => {
          const earlier = base && subjectOf(base.survey, before!.get(base.earlierFolder(folder)));
          return earlier && new Earlier(earlier);
        },
        base !== undefined,
      );
    } catch (error) {
      head.coverage.refused.push({ folder, reason: refusalFor(error) });
    }
  }
  return prober.old;
}
