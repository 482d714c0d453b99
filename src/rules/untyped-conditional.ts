import { declarationOf } from '../simulate/variables.js';
import { holdsUnknown, typeOf } from '../values/make.js';
import { membersOf, type Value } from '../values/value.js';
import type { Variable } from '../workspace/model.js';
import { armRewrites } from './rewrites/arms.js';
import { explicitTypes } from './rewrites/explicit-type.js';
import type { EventOf, Explanation, Rule, Scene } from './rule.js';
import { clashBetween } from './support/clash.js';
import { passage, unknownTrail } from './support/history.js';
import { code, placeOf } from './support/prose.js';
import { stepsOf, stepsTo } from './support/steps.js';
import { variableOf } from './support/surroundings.js';

/** The parts of a value that are unknown, with a type that is not decided either. */
function untypedParts(value: Value): Value[] {
  if (!holdsUnknown(value) || !typeOf(value).hasAny) return [];
  return value.kind === 'unknown' ? [value] : membersOf(value).flatMap(untypedParts);
}

function untypedVariable({ plan }: Scene, values: readonly Value[]): Variable | undefined {
  for (const { origin } of values.flatMap((value) => passage(value))) {
    const variable =
      origin.kind === 'variable' || origin.kind === 'placeholder' ? variableOf(plan.tree, origin.at) : undefined;
    if (variable && !origin.at.file.remote && declarationOf(plan, variable).type.hasAny) return variable;
  }
  return undefined;
}

const named = (variable: Variable): string => `${code(`var.${variable.name}`)} ${placeOf(variable.block)}`;

function whyUntyped(scene: Scene, variable: Variable | undefined): string {
  if (scene.pass === 'validate' && variable) {
    return `Terraform first checks it without the variables' values, and the type of ${named(variable)} does not say what it holds.`;
  }
  return 'A part of the value is known only after apply and has no type yet, as after `try()`, `jsondecode()` or a `for` over an unknown list.';
}

function explainArms(scene: Scene, fault: EventOf<'arm-types'>): Explanation | undefined {
  const arms = [fault.whenTrue, fault.whenFalse];
  const parts = arms.flatMap(untypedParts);
  if (parts.length === 0 || clashBetween(arms.map(typeOf))) return undefined;
  const variable = untypedVariable(scene, [...parts, ...arms]);
  return {
    at: fault.at,
    problem: 'An untyped value spoils this conditional',
    diagnostic: 'Inconsistent conditional result types',
    cause: `${whyUntyped(scene, variable)} Terraform then finds no type that fits both arms.`,
    advice: 'Give the variable a full type, or filter with `for ... if` instead.',
    culprits: arms,
    trace: () => [...stepsOf(unknownTrail(parts[0]!)), ...stepsTo(...arms)],
    rewrites() {
      const types = variable ? explicitTypes(scene, variable) : [];
      const others = armRewrites(scene, fault);
      return scene.pass === 'validate' ? [...types, ...others] : [...others, ...types];
    },
  };
}

function explainInput(scene: Scene, fault: EventOf<'input'>): Explanation | undefined {
  const variable = variableOf(scene.plan.tree, fault.declaration);
  const parts = untypedParts(fault.value);
  if (!variable || !fault.wanted.hasAny || parts.length === 0 || clashBetween(membersOf(fault.value).map(typeOf)))
    return undefined;
  if (fault.mismatch?.reason !== 'mixed-elements') return undefined;
  const source = untypedVariable(scene, parts);
  return {
    at: fault.at,
    problem: `${code(`var.${variable.name}`)} can't work out the type of its elements`,
    diagnostic: 'Invalid value for input variable',
    cause: `${whyUntyped(scene, source)} With \`any\` for an element type, every element must already have one.`,
    advice: 'Give the variable a full type, or plain `any`.',
    culprits: [fault.value],
    trace: () => [
      ...stepsOf(unknownTrail(parts[0]!)),
      { message: 'The type is declared here', at: variable.type ?? variable.block.header },
    ],
    rewrites: () => [variable, ...(source ? [source] : [])].flatMap((untyped) => explicitTypes(scene, untyped)),
  };
}

/** The classic form: the other arm indexes an untyped map with a key that it lacks. */
function explainOldForm(scene: Scene, { at, cause }: EventOf<'untyped-arm'>): Explanation | undefined {
  if (cause.kind !== 'missing-key' || cause.collection.kind !== 'map' || scene.pass !== 'plan') return undefined;
  const declared =
    cause.collection.origin?.kind === 'variable' ? untypedVariable(scene, [cause.collection]) : undefined;
  if (
    !declared?.type ||
    declared.block !== cause.collection.origin?.at ||
    declarationOf(scene.plan, declared).type.kind !== 'map'
  )
    return undefined;
  const isAffected = !scene.plan.release.untypedArmPasses;
  return {
    at,
    severity: isAffected ? 'warning' : 'note',
    problem: `This conditional ${isAffected ? 'is' : 'would be'} unknown until apply before Terraform 0.12.6`,
    cause: `The arm that is not chosen asks ${named(declared)} for a key that it lacks, and the map's type does not say what it holds.`,
    advice: 'Give the map an element type, such as `map(list(string))`.',
    culprits: [],
    trace: () => stepsTo(cause.collection),
    rewrites: () => explicitTypes(scene, declared),
  };
}

export const untypedConditional: Rule<'arm-types' | 'input' | 'untyped-arm'> = {
  id: 'untyped-conditional',
  kinds: ['arm-types', 'input', 'untyped-arm'],
  summary: 'A conditional or an input fails because a variable, or a value known only at apply, has no type',
  manual: {
    why: 'Terraform checks a module once with every variable unknown. One that is declared `any` or `map(any)`, or not at all, then has no type to compare, and a conditional can fail although the real values match. An explicit type cures it. Before Terraform 0.12.6, an arm that indexed such a map with a missing key also made the whole result unknown; that is a warning on those releases and a note on later ones.',
    bad: `variable "ranges" {
  type    = map(any)
  default = { office = ["192.0.2.0/24"] }
}

output "groups" {
  value = length(var.ranges) > 0 ? [var.ranges["office"], ["10.0.0.0/8"]] : []
}`,
    good: `variable "ranges" {
  type    = map(list(string))
  default = { office = ["192.0.2.0/24"] }
}

output "groups" {
  value = length(var.ranges) > 0 ? [var.ranges["office"], ["10.0.0.0/8"]] : []
}`,
  },
  explain(scene) {
    const { event } = scene;
    if (event.kind === 'arm-types') return explainArms(scene, event);
    return event.kind === 'input' ? explainInput(scene, event) : explainOldForm(scene, event);
  },
};
