import { parse } from '../../../scripts/differential/ask-evaluator.js';
import { LimitError } from '../../../src/common/errors.js';
import { LIMITS } from '../../../src/common/limits.js';
import { Evaluator } from '../../../src/evaluate/evaluator.js';
import type { ConfigurationFiles } from '../../../src/evaluate/functions/context.js';
import { releaseOf } from '../../../src/releases/release.js';
import type { Value } from '../../../src/values/value.js';

const NO_FILES: ConfigurationFiles = { read: () => undefined, exists: () => false, walk: () => undefined };

/** Evaluates under the real step limit, with these values as `var.NAME`. */
export function evaluate(text: string, variables: Record<string, Value> = {}, files = NO_FILES) {
  let steps = 0;
  const spend = (more: number) => {
    if ((steps += more) > LIMITS.steps) throw new LimitError('too many steps');
  };
  const evaluator = new Evaluator(
    { release: releaseOf('terraform', '1.15.5'), name: 'plan', steps: 0, spend, missFunction() {} },
    { files, resolve: (_, name) => variables[name], resolveCall: () => undefined },
  );
  return { value: evaluator.evaluate(parse(text), undefined), faults: evaluator.faults };
}
