/** The two passes of a plan. */
import type { Module } from '../workspace/model.js';
import { downstreamOf } from './definitions.js';
import type { Frame } from './frame.js';
import { ModuleFrame } from './module-frame.js';
import type { ModuleNode, ModuleTree } from './module-tree.js';
import { checkReferences } from './reference-checks.js';
import { Run, type RunInputs } from './run.js';

export type Validation = Pick<Run, 'faults' | 'observations'>;

/** No input reaches the validate pass. */
const NO_INPUTS: RunInputs = {
  environment: {
    name: undefined,
    workspace: undefined,
    values: new Map(),
    varFiles: [],
    problems: [],
    opaqueInputs: true,
  },
  state: { exists: () => false, mayHave: () => false },
};

const validations = new WeakMap<Module, { readonly context: readonly unknown[]; readonly validation: Validation }[]>();
const MOST_KEPT = 6;

/** Validates each module of the tree. A module's result is shared by all that call it. */
export function validate(tree: ModuleTree): Validation[] {
  return [...tree.nodes.values()].map((node) => validateModule(tree, node));
}

function validateModule(tree: ModuleTree, node: ModuleNode): Validation {
  const { module } = node;
  const providers = new Set([...module.resources.values()].map((resource) => resource.provider));
  const context = [
    tree.release,
    tree.catalog,
    tree.isComplete(module),
    ...[...providers].map((provider) => tree.providerOf(module, provider)),
    ...[...module.calls.keys()].map((name) => node.children.get(name)?.module),
  ];
  const earlier = validations.get(module) ?? [];
  const same = earlier.find((entry) => entry.context.every((part, index) => part === context[index]));
  if (same) return same.validation;
  const run = new Run('validate', tree, NO_INPUTS);
  // A published module's own faults are for its authors.
  if (!module.remote) {
    checkReferences(run, module);
    new ModuleFrame(run, node, undefined).finish();
  }
  const validation = { faults: run.faults, observations: run.observations };
  validations.set(module, [{ context, validation }, ...earlier.slice(0, MOST_KEPT)]);
  return validation;
}

/** The root of a plan pass, with nothing evaluated yet. `finish` evaluates it all. */
export function startPlan(tree: ModuleTree, inputs: RunInputs): Frame {
  return new ModuleFrame(new Run('plan', tree, inputs), tree.root, undefined);
}

/** The same, for inputs that differ from a finished plan's only at these definitions. It evaluates only what they reach. */
export function startVariation(baseline: Frame, inputs: RunInputs, keys: Iterable<string>): Frame {
  const { tree } = baseline.run;
  const changed = downstreamOf(tree.root.module, keys);
  return new ModuleFrame(new Run('plan', tree, inputs), tree.root, undefined, { frame: baseline, changed });
}
