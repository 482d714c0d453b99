/** Whether a value's type is the same whatever the inputs are, so that what fails on it always does. */
import type { Run } from '../../simulate/run.js';
import { declarationOf } from '../../simulate/variables.js';
import { isAccess, keyOf, unwrap } from '../../syntax/walk.js';
import { isSurelyEmpty } from '../../values/emptiness.js';
import { typeOf } from '../../values/make.js';
import type { Origin, Value } from '../../values/value.js';
import { variableOf } from './surroundings.js';

const DEEPEST = 40;

/** A `for` that only picks among elements, or an `each` that only holds one. */
function passesMembersOn({ origin }: Value): boolean {
  if (origin?.kind === 'local') return passesMembersOn(origin.inputs[0]);
  if (origin?.kind !== 'expression' || origin.at.kind !== 'for') return !origin;
  const value = unwrap(origin.at.value);
  return value.kind === 'name' && value.name === origin.at.valueName && !origin.at.groups;
}

/** The attributes of an object differ in type, so one that a loop or a computed key picks may be any of them. */
function hasOneType({ at, inputs: [member, container] }: Origin & { kind: 'part' }): boolean {
  if (container.kind !== 'object') return container.kind !== 'tuple';
  return container.data.get((isAccess(at) && keyOf(at)) || '') === member;
}

export function hasFixedType(plan: Run, value: Value, depth = 0): boolean {
  const { origin } = value;
  if (!origin || depth > DEEPEST) return false;
  const fixed = (input: Value | undefined): boolean => !!input && hasFixedType(plan, input, depth + 1);
  switch (origin.kind) {
    case 'placeholder':
    case 'resource':
    case 'deferred':
      return true;
    case 'variable': {
      const variable = variableOf(plan.tree, origin.at);
      return !!variable && !declarationOf(plan, variable).type.hasAny;
    }
    case 'local':
    case 'output':
      return fixed(origin.inputs[0]);
    case 'part':
      return (
        (hasOneType(origin) && fixed(origin.inputs[1])) ||
        (passesMembersOn(origin.inputs[1]) && origin.inputs[1].origin !== origin && fixed(origin.inputs[0]))
      );
    case 'call':
      return typeOf(value).kind === 'set' && /^(toset|fileset|set[a-z]+)$/.test(origin.at.name);
    case 'conditional': {
      const arms = origin.inputs.slice(1).filter((arm) => arm.kind !== 'null' && !isSurelyEmpty(arm));
      return arms.length === 1 && fixed(arms[0]);
    }
    case 'expression':
      return (
        (value.kind === 'opaque' || value.kind === 'unknown') && origin.at.kind !== 'for' && fixed(origin.inputs[0])
      );
    default:
      return false;
  }
}
