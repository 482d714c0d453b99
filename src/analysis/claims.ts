/** One claim for each place that one edit would mend, however many roots, callers and instances meet it. */
import { entryFor } from '../common/collections.js';
import type { Rewrite, Step } from '../rules/rule.js';
import { contains, definitionAt, moduleAt } from '../rules/support/surroundings.js';
import type { Range } from '../syntax/tree.js';
import { isSilenced } from '../workspace/ignore-comments.js';
import { resolvedPath } from '../workspace/sources/file-source.js';
import type { Workspace } from '../workspace/workspace.js';
import type { Examination } from './examine.js';
import type { Severity, Witness } from './result.js';
import type { Verdict } from './severity.js';
import type { Sighting } from './sighting.js';

/** A claim's words. It holds no value, so that a run's memory is freed once it is examined. */
export interface Statement extends Verdict {
  readonly at: Range;
  readonly problem: string;
  readonly diagnostic: string | undefined;
  readonly isFault: boolean;
  readonly cause: string;
  readonly advice: string;
  readonly trace: readonly Step[];
  readonly rewrites: readonly Rewrite[];
  readonly witness?: Witness;
}

export interface Claim {
  readonly rule: string;
  readonly anchor: Range;
  /** The folder and the definition that hold the anchor. */
  readonly folder: string;
  readonly definition: string;
  statement: Statement;
  /** Where it shows, by file and offset. */
  readonly places: Map<string, Range>;
  /** The scenarios that it holds in, each with the keys of its sightings there. */
  readonly scenarios: Map<Examination['scenario'], Set<string>>;
}

const COVERED_BY = new Map([
  ['never-equal', ['silent-conversion']],
  ['needless-unknown', ['try-hides-keys', 'deferred-data-source']],
]);

export const RANKS: Record<Severity, number> = { error: 0, warning: 1, note: 2 };

/** The same before and after a rewrite, which moves offsets and changes text. */
export const entryOf = ({ rule, module, definition }: Sighting): string => `${rule.id} ${module.folder} ${definition}`;
export const sightingKey = (sighting: Sighting): string => `${entryOf(sighting)}\n${sighting.explanation.at.start}`;

/** The rewrites that mend two places in the same way. */
function joined(first: readonly Rewrite[], second: readonly Rewrite[]): Rewrite[] {
  return first.flatMap((rewrite) => {
    const alike = second.find(
      ({ description, caution }) => description === rewrite.description && caution === rewrite.caution,
    );
    if (!alike) return [];
    // One rewrite may mend both places already.
    const isIncluded = alike.edits.every(({ range, text }) =>
      rewrite.edits.some((edit) => edit.text === text && contains(edit.range, range) && contains(range, edit.range)),
    );
    return isIncluded ? [rewrite] : [{ ...rewrite, edits: [...rewrite.edits, ...alike.edits] }];
  });
}

/** A real caller is better evidence than a made-up one, and that is better than none. */
const evidenceOf = ({ witness, lacksCaller }: Pick<Statement, 'witness' | 'lacksCaller'>): number =>
  witness ? 1 : lacksCaller ? 0 : 2;

export class Claims {
  private readonly byAnchor = new Map<string, Claim>();
  private readonly byPlace = new Map<string, Claim>();

  constructor(private readonly workspace: Workspace) {}

  get all(): Claim[] {
    const claims = [...new Set(this.byAnchor.values())];
    // Where two rules blame one place, the one that says more stands for both.
    const blamed = (rules: readonly string[]): Set<Range> =>
      new Set(claims.filter(({ rule }) => rules.includes(rule)).map(({ anchor }) => anchor));
    const covered = new Map([...COVERED_BY].map(([rule, others]) => [rule, blamed(others)]));
    return claims.filter(({ rule, anchor }) => !covered.get(rule)?.has(anchor));
  }

  /** Whether the user wants to hear of it. */
  isWanted({ rule, explanation: { at, anchor } }: Sighting): boolean {
    const { config } = this.workspace;
    if (config.rules.get(rule.id) === 'off' || config.isIgnored(at.file.path)) return false;
    return !isSilenced(at, rule.id) && !(anchor && isSilenced(anchor, rule.id));
  }

  /** The worst verdict gives the claim its words. */
  add(
    { scenario, root }: Pick<Examination, 'scenario' | 'root'>,
    sighting: Sighting,
    verdict: Verdict,
    witness?: Witness,
  ): Claim {
    const { rule, explanation } = sighting;
    const { at } = explanation;
    const anchor = explanation.anchor ?? at;
    const key = `${rule.id} ${this.placeKey(anchor)}`;
    const causeKey = explanation.sharedCause && `${rule.id} ${sighting.module.folder}\n${explanation.sharedCause}`;
    let claim = this.byAnchor.get(key);
    const kin = claim || !causeKey ? undefined : this.byAnchor.get(causeKey);
    // One that is worse gets words, and so rewrites, of its own.
    if (kin && RANKS[verdict.severity] >= RANKS[kin.statement.severity]) {
      kin.statement = { ...kin.statement, rewrites: joined(kin.statement.rewrites, explanation.rewrites?.() ?? []) };
      this.byAnchor.set(key, (claim = kin));
    }
    const isWorse =
      claim &&
      (RANKS[verdict.severity] < RANKS[claim.statement.severity] ||
        (verdict.severity === claim.statement.severity &&
          evidenceOf({ ...verdict, witness }) > evidenceOf(claim.statement)));
    if (!claim || isWorse) {
      const { problem, diagnostic, cause, advice } = explanation;
      const trace = explanation.trace().filter((step) => !step.at.file.remote);
      const statement = {
        ...verdict,
        at,
        problem,
        diagnostic,
        cause,
        advice,
        trace,
        witness,
        isFault: !explanation.severity,
        rewrites: explanation.rewrites?.() ?? [],
      };
      if (claim) claim.statement = statement;
      else {
        const module = moduleAt(root.run.tree, anchor) ?? root.run.tree.root.module;
        const definition = definitionAt(module, anchor)?.key ?? sighting.definition;
        claim = {
          rule: rule.id,
          anchor,
          folder: module.folder,
          definition,
          statement,
          places: new Map(),
          scenarios: new Map(),
        };
        this.byAnchor.set(key, claim);
      }
    }
    if (causeKey) this.byAnchor.set(causeKey, claim);
    claim.places.set(this.placeKey(at), at);
    entryFor(claim.scenarios, scenario, () => new Set()).add(sightingKey(sighting));
    if (claim.statement.isFault) this.byPlace.set(this.placeKey(at), claim);
    return claim;
  }

  /** Whether a claim that is at least this grave already names its cause or its place. */
  covers({ rule, module, explanation: { at, anchor = at, sharedCause } }: Sighting, severity: Severity): boolean {
    return [
      this.byAnchor.get(`${rule.id} ${this.placeKey(anchor)}`),
      this.byAnchor.get(`${rule.id} ${module.folder}\n${sharedCause}`),
      this.byPlace.get(this.placeKey(at)),
    ].some(
      (claim) => claim && RANKS[claim.statement.severity] + Number(!!claim.statement.lacksCaller) <= RANKS[severity],
    );
  }

  /** A file that is symlinked into many roots is one place. */
  private placeKey({ file, start, end }: Range): string {
    return `${resolvedPath(this.workspace.files, file.path)}:${start}:${end}`;
  }
}
