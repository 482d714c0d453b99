import type { Range } from '../syntax/tree.js';
import { typeOf } from '../values/make.js';
import { membersOf, type Value } from '../values/value.js';
import { convertedBack } from './rewrites/comparison.js';
import { explicitTypes } from './rewrites/explicit-type.js';
import type { Explanation, Rewrite, Rule, Scene } from './rule.js';
import type { Link } from './support/history.js';
import { describeType, placeOf } from './support/prose.js';
import { stepsTo } from './support/steps.js';
import { stringified } from './support/stringified.js';
import { definitionAt, moduleAt } from './support/surroundings.js';

function explain(at: Range, value: Value, { origin }: Link<'converted'>, problem: string): Explanation {
  const isConditional = 'kind' in origin.at;
  const was = describeType(typeOf(origin.inputs[0]));
  return {
    at,
    severity: 'warning',
    problem: `${problem}, as ${was} became a string on the way`,
    cause: isConditional
      ? `A conditional ${placeOf(origin.at)} gives both arms one type, and beside a string that is a string.`
      : `An element type of \`any\` ${placeOf(origin.at)} gives all the elements one type, and beside a string that is a string.`,
    advice: isConditional
      ? 'Give both arms the same types, or use `null` for the empty arm.'
      : 'Declare an `object()` type, which keeps each attribute as it is.',
    culprits: [value],
    trace: () => stepsTo(value),
  };
}

function firstStringified(value: Value): Value | undefined {
  if (value.kind === 'string') return stringified(value) && value;
  for (const member of membersOf(value)) {
    const found = firstStringified(member);
    if (found) return found;
  }
  return undefined;
}

/** Where a variable's type made the conversion, a fuller one avoids it. */
function typeRewrites(scene: Scene, { origin: { at } }: Link<'converted'>): Rewrite[] {
  const module = moduleAt(scene.plan.tree, at);
  const definition = module && definitionAt(module, at);
  return definition?.kind === 'variable' ? explicitTypes(scene, definition.source) : [];
}

export const silentConversion: Rule<'watched-call' | 'mixed-comparison'> = {
  id: 'silent-conversion',
  kinds: ['watched-call', 'mixed-comparison'],
  summary: 'A number or bool silently becomes a string, which changes a comparison or encoded JSON',
  manual: {
    why: 'A conditional, `map(any)` and `list(any)` give their values one type. Beside a string, `443` becomes `"443"` and `true` becomes `"true"`. Arithmetic and conditions convert them back, but `==` does not, and `jsonencode()` writes the quotes.',
    bad: `variable "options" {
  type    = map(any)
  default = { engine = "postgres", multi_az = true }
}

output "standby" {
  value = var.options["multi_az"] == true
}`,
    good: `variable "options" {
  type    = object({ engine = string, multi_az = bool })
  default = { engine = "postgres", multi_az = true }
}

output "standby" {
  value = var.options["multi_az"] == true
}`,
  },
  explain(scene) {
    const { event } = scene;
    if (event.kind === 'watched-call' && /^(json|yaml)encode$/.test(event.at.name)) {
      const value = event.args[0] && firstStringified(event.args[0]);
      const link = value && stringified(value);
      return (
        link && {
          ...explain(event.at, value, link, `This ${event.at.name.slice(0, 4).toUpperCase()} has a value in quotes`),
          anchor: link.origin.at,
          rewrites: () => typeRewrites(scene, link),
        }
      );
    }
    if (event.kind !== 'mixed-comparison') return undefined;
    for (const [value, other] of [
      [event.left, event.right],
      [event.right, event.left],
    ] as const) {
      const link = stringified(value);
      if (link && typeOf(link.origin.inputs[0]) === typeOf(other)) {
        const problem = `This comparison is always ${event.at.operator === '==' ? 'false' : 'true'}`;
        return {
          ...explain(event.at, value, link, problem),
          rewrites: () => [convertedBack(value === event.left ? event.at.left : event.at.right, typeOf(other))],
        };
      }
    }
    return undefined;
  },
};
