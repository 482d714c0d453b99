/** The faults of a probe that could be the module's own. Most others are the made-up caller's, and are dropped here. */
import type { Fault } from '../../evaluate/faults.js';
import { defaultForNull, workingGuards } from '../../rules/rewrites/guards.js';
import type { Scene } from '../../rules/rule.js';
import { ownPassage } from '../../rules/support/history.js';
import type { Probe } from '../../simulate/probes/probes.js';
import type { Incident, Run } from '../../simulate/run.js';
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
}

export const ownDefinition = ({ path, definition }: { readonly path: string; readonly definition: string }): string =>
  path ? `module.${path.split('.')[0]}` : definition;

/** `try(x.a, d)` or `lookup(x, "a", d)` gave this null, where the author expected the default. */
function missedItsDefault(value: Value): boolean {
  return ownPassage(value).some(({ origin }) => origin.kind === 'call' && defaultForNull(origin.at).length > 0);
}

function natureOfNull(scene: Scene, value: Value): Nature | undefined {
  if (workingGuards(scene).length > 0 || missedItsDefault(value)) return 'sure';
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
  if (workingGuards(scene).length > 0) return 'sure';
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
  return plan.faults.flatMap((incident: Incident<Fault>): Suspect[] => {
    const [sighting] = incident.standIn ? [] : explainAll(scenario, plan, [incident]);
    const nature = sighting && !sighting.explanation.severity && natureOf({ ...incident, plan }, sighting, probe);
    return nature
      ? [{ scenario, probe, fault: incident.event, sighting, definition: ownDefinition(sighting), nature }]
      : [];
  });
}
