/** The faults of a probe that could be the module's own. Most others are the made-up caller's, and are dropped here. */
import type { Fault } from '../../evaluate/faults.js';
import { nullValue } from '../../rules/null-value.js';
import { idleGuards } from '../../rules/rewrites/guards.js';
import { type Scene, sceneOf } from '../../rules/rule.js';
import { type Link, ownPassage, passage } from '../../rules/support/history.js';
import { ancestorsOf, contains, variableOf } from '../../rules/support/surroundings.js';
import type { Probe } from '../../simulate/probes/probes.js';
import type { Run } from '../../simulate/run.js';
import { declarationOf } from '../../simulate/variables.js';
import { textOf } from '../../syntax/location.js';
import type { Block, Range } from '../../syntax/tree.js';
import { hasOneDefault, isAccess, keyOf } from '../../syntax/walk.js';
import { MADE_UP } from '../../values/marks.js';
import { BOOL, isCollection } from '../../values/types.js';
import type { Origin, Value } from '../../values/value.js';
import type { Scenario } from '../scenario.js';
import { explainAll, isFault, type Sighting } from '../sighting.js';

/**
 * `sure`: no other input would mend it, or the code shows that the author meant to handle this one.
 * `absent`: something is null or has no instance, which may only be for want of a companion input.
 * `needed`: an input that defaults to null is required in all but name.
 * `hazard`: it needs an apply-time or sensitive input, or `depends_on`.
 */
export type Nature = 'sure' | 'absent' | 'needed' | 'hazard';

/** Its finding is a note, unless a rewrite cures it or the change under review brought it. */
export const isMinor = ({ nature }: Suspect): boolean => nature === 'needed' || nature === 'hazard';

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
function missedItsDefault({ plan }: Scene, value: Value): boolean {
  return ownPassage(value).some(({ origin }) => {
    const call = origin.kind === 'part' ? ancestorsOf(plan.tree, origin.at)[0] : origin.kind === 'call' && origin.at;
    if (!call || call.kind !== 'call' || !hasOneDefault(call)) return false;
    const fallback = call.args.at(-1)!;
    return fallback !== origin.at && textOf(fallback) !== 'null' && (call === origin.at || call.name === 'try');
  });
}

/** It is on the right of an `&&` or `||` whose left side was written to rule it out. */
const isMisguarded = (scene: Scene): boolean =>
  idleGuards(scene).some(({ left }) => /\b(null|length|can)\b/.test(textOf(left)));

/** The variable or attribute that a step reads, if any. */
export function nameRead({ kind, at }: Origin): readonly string[] {
  if (kind === 'variable' || kind === 'probe') return at.labels;
  if (kind !== 'part' && kind !== 'expression') return [];
  const key = isAccess(at) ? keyOf(at) : undefined;
  return key === undefined ? [] : [key];
}

const namesOfNull = (value: Value | undefined): string[] =>
  value?.kind === 'null' ? ownPassage(value).flatMap(({ origin }) => nameRead(origin)) : [];

/** Whether some input decides that this null is used here. */
function isConditional({ definition, path, plan, event }: Scene, value: Value): boolean {
  const isRepeated =
    (definition.kind === 'resource' || definition.kind === 'call') &&
    (definition.source.count ?? definition.source.forEach);
  return (
    Boolean(isRepeated || path) ||
    ancestorsOf(plan.tree, event.at).some(
      (node) => node.kind === 'conditional' && !contains(node.condition, event.at),
    ) ||
    ownPassage(value).some(({ origin }) => origin.kind === 'conditional')
  );
}

function natureOfNull(scene: Scene, value: Value, probe: Probe): Nature | undefined {
  if (isMisguarded(scene) || missedItsDefault(scene, value)) return 'sure';
  if (probe.samples.size > 0) {
    // Only an attribute that is declared optional is the module's to cope with. Another variable is a companion.
    const isOwn = ({ origin, value: held }: Link): boolean =>
      origin.kind === 'variable' && held.kind !== 'null' && probe.samples.has(origin.at.labels[0]!);
    return passage(value).some(isOwn) ? 'absent' : undefined;
  }
  // A null collection can only mean an empty one. A name or an object is commonly what some feature needs.
  const isEmptiable = value.type && (isCollection(value.type) || value.type === BOOL);
  return isEmptiable || !isConditional(scene, value) ? 'absent' : 'needed';
}

function isUntyped({ plan }: Scene, block: Block): boolean {
  const variable = variableOf(plan.tree, block);
  return !variable || declarationOf(plan, variable).type.hasAny;
}

function natureOfMissing(
  scene: Scene,
  { expression, collection, key }: Fault & { kind: 'missing-key' },
  probe: Probe,
): Nature | undefined {
  const isWritten = expression.kind === 'attribute' || ['string', 'number'].includes(expression.key.kind);
  if (!isWritten || (collection.marks | key.marks) & MADE_UP) return undefined;
  const links = ownPassage(collection);
  if (collection.kind === 'object') {
    // A `for` or a `for_each` has whatever keys the caller gives it.
    const maker = links.at(-1)?.origin;
    const hasFixedKeys = maker?.kind === 'expression' ? maker.at.kind === 'object' : maker?.kind !== 'call';
    const isMadeUp = links.some(
      ({ origin }) => origin.kind === 'variable' && !scene.path && isUntyped(scene, origin.at),
    );
    return hasFixedKeys && !isMadeUp ? 'absent' : undefined;
  }
  if (!Array.isArray(collection.data) || collection.data.length > 0) return undefined;
  if (isMisguarded(scene)) return 'sure';
  const isInstances = collection.kind === 'tuple' && !links.some(({ origin }) => origin.kind === 'variable');
  // Turning something off must not break what is left. Asking for more without the means may.
  return isInstances && (probe.isOff || probe.samples.size === 0) ? 'absent' : undefined;
}

/** What the fault alone decides, since an explanation is costly. Null leaves the question open. */
function natureOfFault(scene: Scene<Fault>, probe: Probe): Nature | undefined | null {
  const { event } = scene;
  if (probe.hazard) {
    const isOfKeys = event.kind === 'repetition' && (event.problem === 'unknown' || event.problem === 'sensitive');
    return isOfKeys && !scene.path ? 'hazard' : undefined;
  }
  if (event.kind === 'missing-key') return natureOfMissing(scene, event, probe);
  if (event.kind === 'try-exhausted' || event.kind === 'duplicate-key') return undefined;
  return event.kind === 'repetition' && event.problem === 'null-member' ? undefined : null;
}

function natureOfExplained(scene: Scene<Fault>, { explanation, rule }: Sighting, probe: Probe): Nature | undefined {
  const { event } = scene;
  const [culprit] = explanation.culprits;
  if (event.kind !== 'arm-types' && culprit?.kind === 'null' && (rule === nullValue || !explanation.dependsOnContent))
    return natureOfNull(scene, culprit, probe);
  const isOfNull = event.kind === 'call' && event.failure.reason === 'null';
  return explanation.dependsOnContent || isOfNull ? undefined : 'sure';
}

/** A fault in a stand-in instance is left out, since no witness is sure to reach it. */
export function suspectsIn(scenario: Scenario, probe: Probe, plan: Run): Suspect[] {
  const places = new Set<Range>();
  return plan.faults.flatMap((incident): Suspect[] => {
    const { event: fault, standIn } = incident;
    const scene = sceneOf(incident, plan);
    const plain = standIn || places.has(fault.at) ? undefined : natureOfFault(scene, probe);
    const [sighting] = plain === undefined ? [] : explainAll(scenario, plan, [incident]);
    const nature = sighting && isFault(sighting) && (plain ?? natureOfExplained(scene, sighting, probe));
    if (!nature) return [];
    places.add(fault.at);
    const nulls = fault.kind === 'arm-types' ? [] : namesOfNull(sighting.explanation.culprits[0]);
    // Raising `required_version` mends every guard of this kind at once.
    const cause = nature === 'sure' && isMisguarded(scene) ? '&&' : nulls.at(-1);
    return [
      {
        scenario,
        probe,
        fault,
        sighting,
        definition: ownDefinition(sighting),
        nature,
        nulls,
        cause: cause && `${sighting.module.folder} ${cause}`,
      },
    ];
  });
}
