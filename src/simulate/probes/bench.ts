/** Runs one module on one release with call after call, and evaluates no more of it than each question needs. */
import type { Definition } from '../definitions.js';
import { upstreamOf } from '../dependencies.js';
import type { Frame } from '../frame.js';
import type { ModuleNode, ModuleTree } from '../module-tree.js';
import { expand } from '../repetition.js';
import type { Run, RunInputs } from '../run.js';
import { startPlan, startVariation } from '../simulate.js';
import { type Call, inputsFor } from './caller.js';
import type { Probe } from './probes.js';
import type { Basis, Samples } from './sample.js';

/** A module that calls more is an assembly of others, which have probes of their own. */
const MOST_CALLS_FOLLOWED = 4;

const callsUnder = ({ children }: ModuleNode): number =>
  [...children.values()].reduce((sum, child) => sum + 1 + callsUnder(child), 0);

const keysOf = (samples: Samples): string[] => [...samples.keys()].map((name) => `var.${name}`);

export class Bench {
  private readonly defaults: Frame;
  private readonly isShallow: boolean;

  constructor(
    readonly tree: ModuleTree,
    readonly required: Samples,
  ) {
    this.isShallow = callsUnder(tree.root) > MOST_CALLS_FOLLOWED;
    this.defaults = startPlan(tree, { ...this.inputs({ samples: new Map() }), isShallow: this.isShallow });
  }

  inputs({ samples, dependsOn }: Call, hidden?: readonly Basis[]): RunInputs {
    return inputsFor(this.tree, { samples: new Map([...this.required, ...samples]), dependsOn }, hidden);
  }

  /** The faults that it shares with the defaults may be left out. */
  probe(probe: Probe): Run {
    const isDefaults = probe.samples.size === 0 && !probe.dependsOn;
    const frame = isDefaults ? this.defaults : this.start(probe, []);
    if (!probe.hazard) frame.finish();
    else for (const definition of frame.definitions.ordered) evaluateKeys(frame, definition);
    return frame.run;
  }

  whole(call: Call): Run {
    const frame = startPlan(this.tree, this.inputs(call));
    frame.finish();
    return frame.run;
  }

  /** One definition, what it needs, and the validations of the variables that the call sets. */
  only(key: string, call: Call, { keysOnly, hidden }: { keysOnly?: boolean; hidden?: readonly Basis[] } = {}): Run {
    const frame = this.start(call, [key, ...(hidden ? keysOf(this.required) : [])], hidden);
    const { byKey } = frame.definitions;
    const definition = byKey.get(key);
    if (definition && keysOnly) evaluateKeys(frame, definition);
    else if (definition) frame.evaluated(definition).finish?.();
    for (const given of keysOf(call.samples)) if (given !== key) frame.evaluated(byKey.get(given)!).finish?.();
    return frame.run;
  }

  /** Those of the samples that a definition can owe anything to. */
  reaching(key: string, samples: Samples): Samples {
    const needs = this.needsOf(key);
    return new Map([...samples].filter(([name]) => needs.has(`var.${name}`)));
  }

  needsOf(key: string): Set<string> {
    return upstreamOf(this.tree.root.module, [key]);
  }

  private start(call: Call, alsoChanged: readonly string[], hidden?: readonly Basis[]): Frame {
    const inputs = { ...this.inputs(call, hidden), isShallow: this.isShallow };
    return call.dependsOn
      ? startPlan(this.tree, inputs)
      : startVariation(this.defaults, inputs, [...keysOf(call.samples), ...alsoChanged]);
  }
}

function evaluateKeys(frame: Frame, definition: Definition): void {
  if (definition.kind === 'resource' || definition.kind === 'call') expand(frame, definition, definition.source);
}
