/** What the rules make of a run's incidents. */

import { LimitError } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { rulesFor } from '../rules/index.js';
import { invalidConfiguration } from '../rules/invalid-configuration.js';
import { type Event, type Explanation, type Rule, type Scene, sceneOf } from '../rules/rule.js';
import { code } from '../rules/support/prose.js';
import { COSTS } from '../simulate/budget.js';
import type { Incident, Run } from '../simulate/run.js';
import type { Attribute, Range } from '../syntax/tree.js';
import type { Module, ModuleProblem } from '../workspace/model.js';
import type { Scenario } from './scenario.js';

/** An incident that a rule has explained. */
export interface Sighting {
  readonly rule: Rule;
  readonly explanation: Explanation;
  readonly module: Module;
  /** The key of the definition that it happened in. */
  readonly definition: string;
  readonly pass: 'validate' | 'plan';
  readonly path: string;
  readonly standIn: Attribute | undefined;
  /** Our parser rejects the file, which a second opinion has yet to confirm. */
  readonly isSyntaxError?: boolean;
}

/** What is refused before anything is evaluated. */
export function problemsOf({ tree, inputs }: Run): Sighting[] {
  const sighting = (module: Module, { kind, message, range }: ModuleProblem): Sighting => ({
    rule: invalidConfiguration,
    explanation: {
      at: range,
      problem: kind === 'syntax' ? 'This file has a syntax error' : 'Terraform refuses this as it is written',
      cause: message,
      advice: '',
      culprits: [],
      trace: () => [],
    },
    module,
    definition: '',
    pass: 'validate',
    path: '',
    standIn: undefined,
    isSyntaxError: kind === 'syntax',
  });
  const { module: root } = tree.root;
  const own = [...tree.nodes.keys()].filter((module) => !module.remote);
  // The files of a fragment may be alternatives, of which only some are used together.
  const holds = (module: Module, { kind }: ModuleProblem): boolean =>
    kind === 'syntax' || (tree.release.modelledWhole && !(module === root && tree.target.hasGeneratedFiles));
  return [
    ...own.flatMap((module) =>
      module.problems.filter((problem) => holds(module, problem)).map((problem) => sighting(module, problem)),
    ),
    ...inputs.environment.problems.map((problem) => sighting(root, problem)),
  ];
}

/** What is the same on every release since 0.12, or is modelled for those before 1.0. */
const TRUE_OF_OLD_RELEASES = new Set<Event['kind']>([
  'expansion',
  'untyped-arm',
  'set-index',
  'undeclared',
  'mixed-comparison',
  'quoted-type',
]);

export function explainAll(scenario: Scenario, plan: Run, incidents: readonly Incident<Event>[]): Sighting[] {
  const sightings: Sighting[] = [];
  const places = new Set<Range>();
  plan.tree.budget.spend(incidents.length * COSTS.incident);
  for (const incident of incidents) {
    const { event, module, pass, path, standIn } = incident;
    const isUnknownKeys = event.kind === 'repetition' && event.problem === 'unknown';
    if (!scenario.release.modelledWhole && !isUnknownKeys && !TRUE_OF_OLD_RELEASES.has(event.kind)) continue;
    const scene = sceneOf(incident, plan);
    for (const rule of rulesFor(event.kind)) {
      const found = rule.explain(scene);
      if (!found) continue;
      plan.tree.budget.spend(COSTS.finding);
      if (found.severity !== 'note' && places.add(found.at).size > LIMITS.findings)
        throw new LimitError(`it has more than ${LIMITS.findings} findings`);
      const explanation = found.at.file.remote ? atOwnArgument(rule, found, scene) : found;
      if (explanation && !(explanation.needsKnownRelease && scenario.isReleaseAssumed)) {
        sightings.push({ rule, explanation, module, definition: incident.definition.key, pass, path, standIn });
      }
      break;
    }
  }
  return sightings;
}

/** A fault inside a remote module is the user's only if it comes from what they passed. None of its text is quoted. */
function atOwnArgument(rule: Rule, inside: Explanation, { event, standIn }: Scene): Explanation | undefined {
  if (inside.severity || standIn?.file.remote) return undefined;
  const trace = inside.trace().filter(({ at }) => !at.file.remote);
  const argument = trace.findLast((step) => step.argument)?.argument;
  if (!argument) return undefined;
  const isUnknown = event.kind === 'repetition' && event.problem === 'unknown';
  return {
    ...inside,
    at: argument,
    anchor: inside.anchor?.file.remote ? undefined : inside.anchor,
    problem: isUnknown
      ? `The module needs ${code(argument.name)} during the plan, and it is known only after apply`
      : `The module fails on this ${code(argument.name)}`,
    cause: isUnknown
      ? `It decides a \`${event.attribute.name}\` inside the module. ${inside.cause}`
      : `Inside it: ${rule.summary.replace(/^[A-Z]/, (first) => first.toLowerCase())}.`,
    advice: isUnknown
      ? 'Pass a value whose keys, length and presence are known, or set the flag that the module offers for this, if it has one.'
      : "Compare the value with the module's documentation.",
    trace: () => trace,
  };
}

export const isFault = ({ explanation }: Sighting): boolean => !explanation.severity;
