/** The faults of a probe that could be the module's own. Most others are the made-up caller's, and are dropped here. */
import type { Fault } from '../../evaluate/faults.js';
import { defaultForNull, isLogic } from '../../rules/rewrites/guards.js';
import type { Scene } from '../../rules/rule.js';
import { ownPassage } from '../../rules/support/history.js';
import { ancestorsOf, contains } from '../../rules/support/surroundings.js';
import type { Probe } from '../../simulate/probes/probes.js';
import type { Run } from '../../simulate/run.js';
import { textOf } from '../../syntax/location.js';
import type { Range } from '../../syntax/tree.js';
import { isPrimitive } from '../../values/types.js';
import { MADE_UP } from '../../values/marks.js';
import type { Value } from '../../values/value.js';
import { explainAll, type Scenario, type Sighting } from '../scenario.js';

/**
 * `sure`: no other input would mend it, or the code shows that the author meant to handle this one.
 * `absent`: something is null or has no instance, which may only be for want of a companion input.
 * `hazard`: it needs an apply-time or sensitive input, or `depends_on`.
 */
export type Nature = 'sure' | 'absent' | 'hazard';

export interface Suspect {
  readonly scenario: Scenario;
  readonly probe: Probe;
  readonly fault: Fault;
  readonly sighting: Sighting;
  /** The key of the definition in the probed module that leads to it. */
  readonly definition: string;
  readonly nature: Nature;
  /** The names that a null at fault has gone by, as a variable or an attribute. */
  readonly nulls: readonly string[];
  /** Suspects that share one are mended by one edit, so the first speaks for all. */
  readonly cause: string | undefined;
}

export const ownDefinition = ({ path, definition }: { readonly path: string; readonly definition: string }): string =>
  path ? `module.${path.split('.')[0]}` : definition;

/** `try(x.a, d)` or `lookup(x, "a", d)` gave this null, where the author expected the default. */
function missedItsDefault(value: Value): boolean {
  return ownPassage(value).some(({ origin }) => origin.kind === 'call' && defaultForNull(origin.at).length > 0);
}

/** It is on the right of an `&&` or `||` whose left side was written to rule it out. */
function isMisguarded({ event: { at }, plan }: Scene): boolean {
  if (plan.release.shortCircuits) return false;
  return ancestorsOf(plan.tree, at)
    .filter(isLogic)
    .some(({ left, right }) => contains(right, at) && /\b(null|length|can)\b/.test(textOf(left)));
}

function namesOfNull(value: Value | undefined): string[] {
  if (value?.kind !== 'null') return [];
  return ownPassage(value).flatMap(({ origin }) => {
    if (origin.kind === 'variable') return origin.at.labels;
    if (origin.kind !== 'part') return [];
    const { at } = origin;
    return at.kind === 'attribute' ? at.name : at.kind === 'index' && at.key.kind === 'string' ? at.key.value : [];
  });
}

function natureOfNull(scene: Scene, value: Value): Nature | undefined {
  if (isMisguarded(scene) || missedItsDefault(value)) return 'sure';
  if (process.env.PRIM) return 'absent';
  // A name or an id that defaults to null is commonly one that some feature needs.
  return value.type && isPrimitive(value.type) && value.type.kind !== 'bool' ? undefined : 'absent';
}

function natureOfMissing(
  scene: Scene,
  { expression, collection, key }: Fault & { kind: 'missing-key' },
): Nature | undefined {
  const isWritten = expression.kind === 'attribute' || ['string', 'number'].includes(expression.key.kind);
  if (!isWritten || (collection.marks | key.marks) & MADE_UP) return undefined;
  const links = ownPassage(collection);
  if (collection.kind === 'object') {
    // A `for` or a `for_each` has whatever keys the caller gives it.
    const maker = links.at(-1)?.origin;
    const hasFixedKeys = maker?.kind === 'expression' ? maker.at.kind === 'object' : maker?.kind !== 'call';
    return hasFixedKeys ? 'absent' : undefined;
  }
  if (!Array.isArray(collection.data) || collection.data.length > 0) return undefined;
  if (isMisguarded(scene)) return 'sure';
  const isInstances = collection.kind === 'tuple' && !links.some(({ origin }) => origin.kind === 'variable');
  return isInstances ? 'absent' : undefined;
}

function natureOf(scene: Scene<Fault>, { explanation, rule }: Sighting, probe: Probe): Nature | undefined {
  const { event } = scene;
  if (probe.hazard) {
    const isOfKeys = event.kind === 'repetition' && (event.problem === 'unknown' || event.problem === 'sensitive');
    return isOfKeys && !scene.path ? 'hazard' : undefined;
  }
  if (event.kind === 'missing-key') return natureOfMissing(scene, event);
  if (explanation.dependsOnContent || event.kind === 'try-exhausted') return undefined;
  const [culprit] = explanation.culprits;
  if (event.kind === 'repetition' && event.problem === 'null-member') return undefined;
  if (event.kind !== 'arm-types' && culprit?.kind === 'null') return natureOfNull(scene, culprit);
  return rule.id === 'null-value' || (event.kind === 'call' && event.failure.reason === 'null') ? undefined : 'sure';
}

/** A fault in a stand-in instance is left out, since no witness is sure to reach it. */
export function suspectsIn(scenario: Scenario, probe: Probe, plan: Run): Suspect[] {
  const places = new Set<Range>();
  return plan.faults.flatMap((incident): Suspect[] => {
    const { event: fault, standIn } = incident;
    const [sighting] = standIn || places.has(fault.at) ? [] : explainAll(scenario, plan, [incident]);
    const scene = { ...incident, plan };
    const nature = sighting && !sighting.explanation.severity && natureOf(scene, sighting, probe);
    if (!nature) return [];
    places.add(fault.at);
    const nulls = fault.kind === 'arm-types' ? [] : namesOfNull(sighting.explanation.culprits[0]);
    // Raising `required_version` mends every guard of this kind at once.
    const cause = nature === 'sure' && isMisguarded(scene) ? '&&' : nulls.at(-1);
    return [{ scenario, probe, fault, sighting, definition: ownDefinition(sighting), nature, nulls, cause }];
  });
}
