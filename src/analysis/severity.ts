/** Severity is a promise: an error fails the plan, and a warning names the condition under which it does. */
import { entryFor } from '../common/collections.js';
import type { Release } from '../releases/release.js';
import { deferredDataSource } from '../rules/deferred-data-source.js';
import type { Rule } from '../rules/rule.js';
import { unknownCauses } from '../rules/support/history.js';
import { addressOf, code, listed, placeOf } from '../rules/support/prose.js';
import { tryHidesKeys } from '../rules/try-hides-keys.js';
import { unknownCount } from '../rules/unknown-count.js';
import { unknownForEach } from '../rules/unknown-for-each.js';
import { holdsUnknown } from '../values/make.js';
import type { Origin } from '../values/value.js';
import { type Examination, examine } from './examine.js';
import { olderReleases } from './releases.js';
import type { Severity } from './result.js';
import { focused, type Scenario } from './scenario.js';
import { isFault, type Sighting } from './sighting.js';
import { EVERYTHING } from './state.js';

export interface Verdict {
  readonly severity: Severity;
  /** Sentences that say when a fault which is only a warning happens. */
  readonly conditions: readonly string[];
  readonly assumesEmptyState: boolean;
  /** It was seen in a module that was run with no caller, so a probe's witness would say more. */
  readonly lacksCaller?: boolean;
  /** Set if it holds with the state of a supplied plan: sentences on what that plan shows. */
  readonly byPlan?: readonly string[];
}

type Terms = Release | 'with state' | 'without defaults';

export const placeKey = ({ explanation: { at } }: Sighting): string => `${at.file.path}:${at.start}`;

/** The blocks whose pending changes make a value unknown. */
function sourcesOf({ explanation }: Sighting): { readonly name: string; readonly exists: boolean }[] {
  const named = (origin: Origin): { name: string; exists: boolean }[] => {
    if (origin.kind === 'deferred')
      return origin.waitsOn.map(({ address, exists }) => ({ name: code(address), exists }));
    if (origin.kind !== 'resource') return [];
    return [
      {
        name: origin.at.file.remote ? "a remote module's resources" : code(addressOf(origin.at)),
        exists: origin.exists,
      },
    ];
  };
  return unknownCauses(explanation.culprits).flatMap(({ origin }) => named(origin));
}

const ABOUT_UNKNOWN_KEYS = new Set<Rule>([unknownForEach, unknownCount, tryHidesKeys, deferredDataSource]);

/** Every resource exists, and nothing else, such as `timestamp()`, makes these keys unknown: no second plan is needed. */
function isOnlyForWantOfState({ inputs }: Scenario, { rule, explanation }: Sighting): boolean {
  if (!ABOUT_UNKNOWN_KEYS.has(rule) || inputs.state !== EVERYTHING || inputs.plan) return false;
  return unknownCauses(explanation.culprits).every(
    ({ origin }) => origin.kind !== 'call' || origin.inputs.some(holdsUnknown),
  );
}

/** Judges the sightings of one examination. It plans again, on other terms, only where a verdict hangs on it. */
export class Judge {
  private readonly failures = new Map<Terms, ReadonlySet<string>>();
  private older: Release[] | undefined;

  constructor(private readonly examination: Examination) {}

  verdictOn(sighting: Sighting): Verdict {
    const { explanation, standIn, pass } = sighting;
    if (explanation.severity) return { severity: explanation.severity, conditions: [], assumesEmptyState: false };
    const { scenario } = this.examination;
    const conditions: string[] = [];
    if (standIn) {
      const argument = standIn.file.remote ? 'a remote module' : `the \`${standIn.name}\` ${placeOf(standIn)}`;
      conditions.push(
        `It fails whenever ${argument} gives an instance, which depends on values that preplan can't see.`,
      );
    }
    const lacksCaller = pass === 'plan' && scenario.target.kind !== 'root' && scenario.inputs.environment.opaqueInputs;
    if (lacksCaller && !standIn) conditions.push('It fails for any caller that makes an instance of this module.');
    const sources = pass === 'plan' ? sourcesOf(sighting) : [];
    const existing = [...new Set(sources.filter(({ exists }) => exists).map(({ name }) => name))];
    if (
      existing.length > 0 &&
      (isOnlyForWantOfState(scenario, sighting) ||
        !this.failsWith('with state', { inputs: { ...scenario.inputs, usesState: true } }, sighting))
    ) {
      const [exist, one] = existing.length === 1 && existing[0]!.startsWith('`') ? ['exists', 'it'] : ['exist', 'one'];
      conditions.push(
        `It works once ${listed(existing)} ${exist}, and fails in a new environment or when ${one} is replaced.`,
      );
    }
    if (conditions.length === 0 && this.restsOnDefaults(sighting)) {
      conditions.push(
        "It fails with the variables' defaults. Whatever sets this root's required variables may override those too.",
      );
    }
    const since =
      conditions.length === 0 && scenario.isReleaseAssumed && sighting.definition
        ? this.firstFailing(sighting)
        : undefined;
    if (since) {
      conditions.push(
        `It fails from ${since.name.replace(/\.\d+$/, '')} on, and not on the older releases that \`required_version\` admits.`,
      );
    }
    return {
      severity: conditions.length > 0 ? 'warning' : 'error',
      conditions,
      assumesEmptyState: sources.length > 0,
      lacksCaller,
    };
  }

  /** A root whose required variables are unset gets inputs from out of sight, so an empty default proves little. */
  private restsOnDefaults(sighting: Sighting): boolean {
    const { scenario, root } = this.examination;
    const { explanation, pass } = sighting;
    const isAboutContent = explanation.dependsOnContent || explanation.culprits.some(({ kind }) => kind === 'null');
    if (pass !== 'plan' || !isAboutContent || !root.run.opaque.has('variable')) return false;
    const environment = { ...scenario.inputs.environment, opaqueInputs: true };
    return !this.failsWith('without defaults', { inputs: { ...scenario.inputs, environment } }, sighting, true);
  }

  /** Undefined if even the oldest release fails here. */
  private firstFailing(sighting: Sighting): Release | undefined {
    const { scenario, root } = this.examination;
    const older = (this.older ??= olderReleases(root.run.tree));
    const fails = (release: Release): boolean => this.failsWith(release, { release }, sighting);
    if (older.length === 0 || fails(older[0]!)) return undefined;
    let [passing, failing] = [0, older.length];
    while (failing - passing > 1) {
      const middle = (passing + failing) >> 1;
      if (fails(older[middle]!)) failing = middle;
      else passing = middle;
    }
    return older[failing] ?? scenario.release;
  }

  private failsWith(
    terms: Terms,
    change: Partial<Scenario>,
    sighting: Sighting,
    mayBeStandIn = !!sighting.standIn,
  ): boolean {
    const places = entryFor(this.failures, terms, () => {
      const { scenario, root, sightings: all } = this.examination;
      const failing = all.filter(isFault).map(({ module, definition }) => `${module.folder} ${definition}`);
      const { sightings } = examine(root.run.tree.workspace, focused({ ...scenario, ...change }, new Set(failing)));
      const faults = sightings.filter(isFault);
      return new Set(
        faults.flatMap((fault) => [`${placeKey(fault)} may`, ...(fault.standIn ? [] : [placeKey(fault)])]),
      );
    });
    return places.has(mayBeStandIn ? `${placeKey(sighting)} may` : placeKey(sighting));
  }
}
