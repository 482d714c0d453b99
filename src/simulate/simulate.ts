/** The two passes of a plan. */
import { perObject } from '../common/collections.js';
import { emptyEnvironment, type Module } from '../workspace/model.js';
import { downstreamOf } from './dependencies.js';
import { focusOn } from './focus.js';
import type { Frame } from './frame.js';
import { ModuleFrame } from './module-frame.js';
import type { ModuleNode, ModuleTree } from './module-tree.js';
import { checkReferences } from './reference-checks.js';
import { Run, type RunInputs } from './run.js';

export type Validation = Pick<Run, 'faults' | 'observations'>;

/** No input reaches the validate pass. */
const NO_INPUTS: RunInputs = {
  environment: emptyEnvironment(true),
  state: { exists: () => false, mayHave: () => false },
};

interface Kept {
  readonly context: readonly unknown[];
  /** Undefined if all of the module was validated. */
  readonly focus: RunInputs['focus'];
  readonly validation: Validation;
}

const validations = new WeakMap<Module, Kept[]>();
const MOST_KEPT = 6;

/** Validates each module of the tree, or at least what is in focus. A module's result is shared by all that call it. */
export function validate(tree: ModuleTree, focus?: RunInputs['focus']): Validation[] {
  return [...tree.nodes.values()].map((node) => validateModule(tree, node, focus));
}

const providersOf = perObject((module: Module) => [
  ...new Set([...module.resources.values()].map(({ provider }) => provider)),
]);

function validateModule(tree: ModuleTree, node: ModuleNode, focus: RunInputs['focus']): Validation {
  const { module } = node;
  const context = [
    tree.release,
    tree.catalog,
    tree.isComplete(module),
    ...providersOf(module).map((provider) => tree.providerOf(module, provider)),
    ...[...module.calls.keys()].map((name) => node.children.get(name)?.module),
  ];
  const earlier = validations.get(module) ?? [];
  const same = earlier.find(
    (entry) => (!entry.focus || entry.focus === focus) && entry.context.every((part, index) => part === context[index]),
  );
  if (same) return same.validation;
  const run = new Run('validate', tree, NO_INPUTS);
  const part = focus && focusOn(node, focus);
  // A published module's own faults are for its authors.
  if (!module.remote && (part || !focus)) {
    checkReferences(run, module, part);
    new ModuleFrame(run, node, undefined).finish(part);
  }
  const validation = { faults: run.faults, observations: run.observations };
  // Only the latest focus is asked for again.
  validations.set(module, [
    { context, focus, validation },
    ...earlier.filter((entry) => !entry.focus || entry.focus === focus).slice(0, MOST_KEPT),
  ]);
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
