import { capitalised } from '../common/text.js';
import { typeOf } from '../values/make.js';
import { armRewrites } from './rewrites/arms.js';
import type { EventOf, Rule } from './rule.js';
import { clashBetween, type Part } from './support/clash.js';
import { code, describeType, explainMismatch, isPrintable, printPath } from './support/prose.js';
import { stepsTo } from './support/steps.js';

function causeOf({ whenTrue, whenFalse, mismatch }: EventOf<'arm-types'>): string {
  const clash = clashBetween([typeOf(whenTrue), typeOf(whenFalse)]);
  if (!clash) {
    return mismatch && isPrintable(whenTrue) && isPrintable(whenFalse)
      ? explainMismatch('the chosen arm', whenTrue, mismatch)
      : 'Terraform converts both arms to one type, and finds none.';
  }
  const canName = isPrintable(whenTrue) && isPrintable(whenFalse);
  const place = ({ side, path }: Part): string =>
    `${path.length === 0 ? '' : canName ? `${code(printPath(path))} in ` : 'a part of '}the ${side === 0 ? 'true' : 'false'} arm`;
  const [first, second] = clash.parts;
  const contrast = `${place(first)} is ${describeType(first.type)}, and ${place(second)} is ${describeType(second.type)}.`;
  if (clash.uneven === undefined) return capitalised(contrast);
  const attribute = canName ? code(clash.uneven) : 'the same attributes';
  return `Not all of the objects have ${attribute}, so Terraform tries to make maps of them, whose values share one type. But ${contrast}`;
}

export const conditionalTypes: Rule<'arm-types'> = {
  id: 'conditional-types',
  kinds: ['arm-types'],
  summary: 'The arms of a conditional have no common type',
  manual: {
    why: 'Terraform converts both arms to one type, whichever is chosen. Objects with different attributes can only become maps, and then all their values must share a type: a string beside a list does not. Use `null` for the empty arm, filter with `for ... if`, or give both arms the same attributes.',
    bad: `variable "backups" {
  type    = bool
  default = true
}

output "settings" {
  value = merge({ engine = "postgres" }, var.backups ? { window = "02:00", copy_to = ["eu"] } : {})
}`,
    good: `variable "backups" {
  type    = bool
  default = true
}

output "settings" {
  value = merge({ engine = "postgres" }, var.backups ? { window = "02:00", copy_to = ["eu"] } : null)
}`,
  },
  explain(scene) {
    const fault = scene.event;

    return {
      at: fault.at,
      problem: 'The arms of this conditional have no common type',
      diagnostic: 'Inconsistent conditional result types',
      cause: causeOf(fault),
      advice: 'Give both arms the same shape, or build the value with `merge()`, `concat()` or `for ... if`.',
      culprits: [fault.whenTrue, fault.whenFalse],
      trace: () => stepsTo(fault.whenTrue, fault.whenFalse),
      rewrites: () => armRewrites(scene, fault),
    };
  },
};
