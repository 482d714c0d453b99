import { capitalised } from '../common/text.js';
import { textOf } from '../syntax/location.js';
import type { Expression } from '../syntax/tree.js';
import { staticPath } from '../syntax/walk.js';
import { typeOf } from '../values/make.js';
import { isMapLike } from '../values/types.js';
import type { Value } from '../values/value.js';
import { fitted, replace } from './rewrites/edit.js';
import { defaultForNull, idleGuards, workingGuards } from './rewrites/guards.js';
import type { Event, Rewrite, Rule, Scene } from './rule.js';
import { passage } from './support/history.js';
import { addressOf, code, nameOf, placeOf } from './support/prose.js';
import { stepsTo } from './support/steps.js';
import { ancestorsOf } from './support/surroundings.js';
import { USES } from './support/uses.js';

interface NullUse {
  readonly source: Expression;
  readonly value: Value;
  /** A clause on why null won't do. */
  readonly effect: string;
  readonly diagnostic: string;
  /** What a null could stand for here. */
  readonly neutral?: string;
}

function nullUse(event: Event): NullUse | undefined {
  if (event.kind === 'null-source') {
    const { expression, value } = event;
    if (expression.kind === 'for') {
      const neutral = isMapLike(typeOf(value)) ? '{}' : '[]';
      return {
        source: expression.collection,
        value,
        effect: "`for` can't walk a null",
        diagnostic: 'Iteration over null value',
        neutral,
      };
    }
    const { source } = expression;
    if (expression.kind === 'splat')
      return {
        source,
        value,
        effect: "a null list can't be splatted",
        diagnostic: 'Splat of null value',
        neutral: '[]',
      };
    if (expression.kind === 'index')
      return { source, value, effect: 'a null has no elements', diagnostic: 'Attempt to index null value' };
    return {
      source,
      value,
      effect: `a null has no ${code(expression.name)}`,
      diagnostic: 'Attempt to get attribute from null value',
    };
  }
  if (event.kind === 'unusable' && event.value.kind === 'null') {
    const { role, diagnostic } = USES[event.use];
    const neutral = event.wanted.kind === 'bool' ? 'false' : undefined;
    return {
      source: event.at,
      value: event.value,
      effect: `a null can't be ${role}`,
      diagnostic: event.use === 'condition' ? 'Null condition' : diagnostic,
      neutral,
    };
  }
  if (event.kind !== 'call') return undefined;
  const position = event.failure.argument ?? -1;
  const [source, value] = [event.expression.args[position], event.args[position]];
  if (!source || value?.kind !== 'null') return undefined;
  return {
    source,
    value,
    effect: `${code(`${event.expression.name}()`)} refuses a null`,
    diagnostic: 'Invalid function argument',
  };
}

function whyNull(value: Value): string {
  const links = passage(value);
  const declared = links.findLast(({ origin }) => origin.kind === 'variable')?.origin;
  if (declared?.kind !== 'variable' || declared.at.file.remote) return '';
  const variable = `${code(addressOf(declared.at))} ${placeOf(declared.at)}`;
  if (links.some(({ origin, value: held }) => origin.kind === 'default' && held.kind === 'null'))
    return ` ${variable} is not set, and its default is null.`;
  const isOmitted = links.some(
    ({ origin }) => origin.kind === 'part' && origin.inputs[0].kind === 'null' && !origin.inputs[0].origin,
  );
  return isOmitted
    ? ` An \`optional()\` attribute of ${variable} that is left out is there all the same, as null.`
    : '';
}

function rewrites(scene: Scene, { source, value, neutral }: NullUse): Rewrite[] {
  const calls = passage(value).flatMap(({ origin }) =>
    origin.kind === 'part' || origin.kind === 'call' ? [origin.at] : [],
  );
  const found = [
    ...workingGuards(scene),
    ...[...new Set([source, ...calls])].flatMap((call) => defaultForNull(scene, call)),
  ];
  if (!staticPath(source)) return found;
  const text = textOf(source);
  if (neutral) {
    const edits = [replace(source, `coalesce(${text}, ${neutral})`)];
    found.push({
      description: `Treat null as \`${neutral}\``,
      edits,
      caution: `Check that \`${neutral}\` is what a null should mean here.`,
    });
  }
  // The whole reference, as in `var.proxy.host`, becomes null with its parent.
  const ancestors = ancestorsOf(scene.plan.tree, source);
  const steps = ancestors.findIndex((node) => !staticPath(node));
  const whole = (steps < 0 ? ancestors : ancestors.slice(0, steps)).at(-1);
  if (whole) {
    const edits = [
      replace(whole, fitted(`${text} != null ? ${textOf(whole)} : null`, steps < 0 ? undefined : ancestors[steps])),
    ];
    found.push({
      description: 'Guard it with a conditional',
      edits,
      caution: 'It gives null where the value is null.',
    });
  }
  return found;
}

export const nullValue: Rule<'null-source' | 'unusable' | 'call'> = {
  id: 'null-value',
  kinds: ['null-source', 'unusable', 'call'],
  summary: 'A null is indexed, walked, tested, put in a string or passed where it is refused',
  manual: {
    why: 'An `optional()` attribute that is left out exists, as null, so the defaults of `try()` and `lookup()` do not apply to it; `coalesce()` does. A local is evaluated even where nothing uses it. Before Terraform 1.12 and OpenTofu 1.10, `&&` and `||` evaluate both sides, so only a conditional guards against null.',
    bad: `variable "topic" {
  type    = object({ subscribers = optional(list(string)) })
  default = {}
}

output "subscribers" {
  value = [for name in try(var.topic.subscribers, []) : lower(name)]
}`,
    good: `variable "topic" {
  type    = object({ subscribers = optional(list(string)) })
  default = {}
}

output "subscribers" {
  value = [for name in coalesce(var.topic.subscribers, []) : lower(name)]
}`,
  },
  explain(scene) {
    const use = nullUse(scene.event);
    if (!use) return undefined;
    const isMisguarded = idleGuards(scene).length > 0;
    return {
      at: scene.event.at,
      problem: `${capitalised(nameOf(use.source))} is null`,
      diagnostic: use.diagnostic,
      sharedCause: `${scene.definition.key} ${textOf(use.source)}`,
      cause: `${capitalised(use.effect)}.${whyNull(use.value)}${isMisguarded ? ` In ${scene.plan.release.name}, \`&&\` and \`||\` evaluate both sides, so they guard nothing.` : ''}`,
      advice: 'Guard it with a conditional, or give it a default with `coalesce()`.',
      culprits: [use.value],
      trace: () => stepsTo(use.value),
      rewrites: () => rewrites(scene, use),
    };
  },
};
