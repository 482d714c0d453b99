/** Tries published modules with made-up callers, and adds what no real caller has shown. */
import type { Rewrite } from '../../rules/rule.js';
import type { Claim } from '../claims.js';
import type { Scenario } from '../scenario.js';
import { outcomeOf, refusalFor, type Survey } from '../survey.js';
import { Earlier } from './earlier.js';
import { Subject, withinLimits } from './subject.js';
import type { Suspect } from './suspects.js';
import { argumentsOf, conditionsOf, witnessOf } from './verdict.js';
import { allParts, Inquiry } from './witness.js';

export interface Base {
  readonly survey: Survey;
  earlierFolder(folder: string): string;
}

const MOST_INQUIRIES = 24;
/** In a report. Nearly every module has a `count` that some apply-time input would break. */
const MOST_NOTES = 8;

/** A rewrite that re-keys instances is no cure: it would break the callers that work today. */
const curesOf = ({ sighting }: Pick<Suspect, 'sighting'>): Rewrite[] =>
  (sighting.explanation.rewrites?.() ?? []).filter(({ rekeys }) => !rekeys?.length);

function published({ outcomes }: Survey): Map<string, Scenario> {
  return new Map(
    outcomes.flatMap(({ scenario }) =>
      scenario.target.kind === 'published' ? [[scenario.target.folder, scenario.withoutPlan ?? scenario]] : [],
    ),
  );
}

class Prober {
  readonly old = new Set<Claim>();
  private notes = 0;

  constructor(private readonly head: Survey) {}

  module(subject: Subject, earlierOf: () => Earlier | undefined): void {
    const { claims } = this.head;
    const isCovered = ({ sighting, nature }: Suspect): boolean =>
      claims.covers(sighting, nature === 'hazard' ? 'note' : 'warning');
    const suspects = subject.suspects().filter((suspect) => claims.isWanted(suspect.sighting) && !isCovered(suspect));
    if (suspects.length === 0) return;
    const earlier = earlierOf();
    const isFresh = (suspect: Suspect): boolean => !!earlier && !earlier.suspected(suspect);
    const tried = new Map<unknown, Set<unknown>>();
    /** Each hazard gets one note in a module. */
    const noted = new Set<unknown>();
    let inquiries = 0;
    for (const suspect of suspects.toSorted((a, b) => Number(isFresh(b)) - Number(isFresh(a)))) {
      const { probe, nature, fault } = suspect;
      const probes = tried.get(fault.at) ?? new Set();
      if (probes.has(probe) || isCovered(suspect)) continue;
      tried.set(fault.at, probes.add(probe));
      const isNote = nature === 'hazard' && !isFresh(suspect) && curesOf(suspect).length === 0;
      if (isNote && (noted.has(probe) || this.notes >= MOST_NOTES)) continue;
      if (++inquiries > MOST_INQUIRIES) return;
      if (isNote) noted.add(probe);
      if (withinLimits(() => this.inquire(subject, suspect, earlier)) && isNote) this.notes++;
    }
  }

  /** Whether it led to a claim. */
  private inquire(subject: Subject, suspect: Suspect, earlier: Earlier | undefined): boolean {
    const evidence = new Inquiry(subject, suspect).evidence();
    if (!evidence) return false;
    const { call, examination } = evidence;
    const isOnOldest = examination.scenario.release !== subject.scenario.release;
    const failedBefore = earlier?.fails(suspect, call, argumentsOf(subject, evidence), isOnOldest);
    const isRegression = failedBefore === false;
    const isHazard = call.dependsOn || allParts(call.samples).some((part) => part.kind === 'leaf' && part.disguise);
    const severity = isHazard && !isRegression ? 'note' : 'warning';
    const { explanation } = evidence.sighting;
    const sighting = isHazard
      ? { ...evidence.sighting, explanation: { ...explanation, rewrites: () => curesOf(evidence) } }
      : evidence.sighting;
    const { fault } = suspect;
    const verdict = {
      severity,
      conditions: conditionsOf(subject, evidence, isRegression),
      assumesEmptyState: fault.kind === 'repetition' && fault.problem === 'unknown',
    } as const;
    const claim = this.head.claims.add(examination, sighting, verdict, witnessOf(subject, evidence));
    this.head.outcomes.push(outcomeOf(examination));
    if (failedBefore ?? earlier?.suspected(suspect)) this.old.add(claim);
    else this.old.delete(claim);
    return true;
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
      prober.module(subject, () => {
        const earlier = base && subjectOf(base.survey, before!.get(base.earlierFolder(folder)));
        return earlier && new Earlier(earlier);
      });
    } catch (error) {
      head.coverage.refused.push({ folder, reason: refusalFor(error) });
    }
  }
  return prober.old;
}

/** A module that could cope with an input, by a rewrite that is proven, should. */
export function promoteCured(proven: Iterable<Claim>): void {
  for (const claim of proven)
    if (claim.statement.witness) claim.statement = { ...claim.statement, severity: 'warning' };
}
