/** Finds samples that a variable's validations accept. */

import type { Type } from '../../values/types.js';
import { isMapping, isSequence, type Value } from '../../values/value.js';
import type { Variable } from '../../workspace/model.js';
import type { ModuleTree } from '../module-tree.js';
import { Run } from '../run.js';
import { startPlan } from '../simulate.js';
import { declarationOf } from '../variables.js';
import { DEFAULTS, inputsFor, STATE } from './caller.js';
import { invent, type Style } from './invent.js';
import type { Sample, Samples } from './sample.js';
import { usageOf } from './usage.js';
import type { Use } from './use.js';

const MOST_CONTENTS = 7;
const MOST_ATTRIBUTES_TRIED = 16;

export class Inventor {
  private readonly run: Run;
  private readonly usage: Use;

  constructor(private readonly tree: ModuleTree) {
    this.run = new Run('plan', tree, { environment: DEFAULTS, state: STATE });
    this.usage = usageOf(this.run, tree.root);
  }

  declared(variable: Variable): { readonly type: Type; readonly fallback: Value | undefined } {
    return declarationOf(this.run, variable);
  }

  /** Undefined if a required variable accepts nothing that we can think of, so that no witness could be written. */
  required(): Samples | undefined {
    const samples = new Map<string, Sample>();
    for (const variable of this.tree.root.module.variables.values()) {
      if (variable.default) continue;
      const sample = this.sample(variable, { fullness: 'least' }) ?? this.sample(variable, { fullness: 'most' });
      if (!sample) return undefined;
      samples.set(variable.name, sample);
    }
    return samples;
  }

  /** As near to the style as the variable's validations allow. */
  sample(variable: Variable, style: Style): Sample | undefined {
    const { name } = variable;
    const { type, fallback } = this.declared(variable);
    const use = this.usage.attribute(name);
    const outline = fallback && (isMapping(fallback) ? 'map' : isSequence(fallback) ? 'list' : fallback.kind);
    if (type.kind === 'any' && outline && outline !== 'null' && outline !== 'unknown' && outline !== 'opaque') {
      // The default is the author's own word on the shape.
      use.outlines.clear();
      use.outlines.add(outline);
    }
    const make = (change: Partial<Style>): Sample =>
      invent(type, name, use, { ...style, ...change, isSecret: variable.sensitive });
    const accepted = (change: Partial<Style>): Sample | undefined => {
      const sample = make(change);
      return this.accepts(variable, sample) ? sample : undefined;
    };
    let best = accepted({});
    if (best) return best;
    const only = new Set<string>();
    let attempt = 0;
    while (attempt < MOST_CONTENTS && !(best = accepted({ only, attempt, second: undefined }))) attempt++;
    for (const key of optionalKeys(make({})).slice(0, MOST_ATTRIBUTES_TRIED)) {
      const fuller = accepted({ only: only.add(key), attempt: attempt % MOST_CONTENTS, second: undefined });
      if (fuller) best = fuller;
      else only.delete(key);
    }
    return best;
  }

  accepts(variable: Variable, sample: Sample): boolean {
    if (variable.validations.length === 0 && !this.declared(variable).type.hasAny) return true;
    const frame = startPlan(this.tree, inputsFor(this.tree, { samples: new Map([[variable.name, sample]]) }));
    frame.evaluated(frame.definitions.byKey.get(`var.${variable.name}`)!).finish?.();
    return !frame.run.isRejected && frame.run.faults.length === 0;
  }
}

/** Those of the outermost object. */
function optionalKeys(sample: Sample | undefined): string[] {
  if (!sample || sample.kind === 'leaf') return [];
  if (sample.kind !== 'object') return optionalKeys(sample.entries[0]?.sample);
  return sample.entries.flatMap(({ key, isRequired }) => (isRequired ? [] : [key]));
}
