import { type Bindings, usable } from '../evaluate/evaluation.js';
import type { Attribute, Block } from '../syntax/tree.js';
import { BOOL } from '../values/types.js';
import type { Value } from '../values/value.js';
import type { Definition } from './definitions.js';
import type { Evaluated, Frame } from './frame.js';
import { evaluateMuted } from './settings.js';

/** `validation`, `precondition` and `postcondition` blocks. */
export function checkConditions(
  frame: Frame,
  definition: Definition,
  blocks: readonly Block[],
  bindings: Bindings | undefined,
  standIn: Attribute | undefined,
): void {
  if (blocks.length === 0) return;
  frame.within(definition, standIn, (evaluation) => {
    for (const { body } of blocks) {
      const condition = body.attributes.get('condition')?.value;
      if (!condition) continue;
      const value = evaluateMuted(evaluation, condition, bindings);
      // The message is worked out even where the condition holds.
      const message = body.attributes.get('error_message')?.value;
      if (message && message.kind !== 'string' && evaluation.release.evaluatesErrorMessages)
        evaluation.evaluate(message, bindings);
      const verdict =
        value.kind === 'unknown' ? value : usable(evaluation, value, BOOL, 'condition', condition, condition);
      if (verdict?.data !== false) continue;
      frame.run.isRejected = true;
      frame.run.rejections.set(condition, frame.node.module);
    }
  });
}

/** A definition that has one value, and perhaps conditions on it. */
export class Settled implements Evaluated {
  constructor(
    private readonly result: Value,
    private readonly frame: Frame,
    private readonly definition: Definition,
    private readonly conditions: readonly Block[],
  ) {}

  value(): Value {
    return this.result;
  }

  finish(): void {
    checkConditions(this.frame, this.definition, this.conditions, undefined, undefined);
  }
}
