/** Module calls. A called module's variables and outputs are evaluated one by one, as they are asked for. */
import { entryFor, mapEntries } from '../common/collections.js';
import { readConstraint } from '../evaluate/constraint.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import { Evaluator } from '../evaluate/evaluator.js';
import { makeObject, makeOpaque, makeUnknown, withOrigin } from '../values/make.js';
import { ANY, listOf, mapOf, objectOf, type Type, withoutOptional } from '../values/types.js';
import type { Value } from '../values/value.js';
import type { Module, ModuleCall } from '../workspace/model.js';
import { firstPending, pendingUpstream } from './deferral.js';
import type { DefinitionOf } from './definitions.js';
import type { Evaluated, Frame, Pending } from './frame.js';
import { expand, type Repetition } from './repetition.js';
import { evaluateMuted } from './settings.js';
import { receive } from './variables.js';

export function evaluateCall(frame: Frame, definition: DefinitionOf<'call'>): Evaluated {
  const call = definition.source;
  const node = frame.node.children.get(call.name);
  const repetition = expand(frame, definition, call);
  const { instances, standIn, assemble } = repetition;
  if (!node || frame.run.name === 'validate') return fromOutside(frame, definition, node?.module, repetition);

  const children = instances.map(({ suffix, bindings }) => {
    const address = `${frame.address}${call.address}${suffix}.`;
    return frame.enter(node, { frame, definition, bindings, address, standIn: standIn ?? frame.standIn });
  });
  const { outputs } = node.module;
  const isComplete = frame.run.tree.isComplete(node.module);
  const outputOf = (child: Frame, name: string): Value =>
    child.evaluated(child.definitions.byKey.get(`output.${name}`)!).value();
  function instanceValue(child: Frame, wanted: string | undefined): Value {
    if (wanted !== undefined && outputs.has(wanted)) return makeObject(new Map([[wanted, outputOf(child, wanted)]]));
    if (!isComplete) return makeOpaque();
    return makeObject(mapEntries(outputs, (_, name) => (wanted === undefined ? outputOf(child, name) : makeOpaque())));
  }

  const values = new Map<string | undefined, Value>();
  let pending: [Pending | undefined] | undefined;
  return {
    value(output) {
      // With `for_each`, the name after the call is an instance's key, unless an index came between.
      const wanted = output !== undefined && instances.some(({ key }) => key === output) ? undefined : output;
      return entryFor(values, wanted, () => assemble(children.map((child) => instanceValue(child, wanted))));
    },
    pending(output) {
      if (standIn) return undefined;
      if (output !== undefined) {
        return firstPending(children, (child) => {
          const named = child.definitions.byKey.get(`output.${output}`);
          return named && pendingUpstream(child, named);
        });
      }
      // To wait for a module is to wait for all that it waits for.
      pending ??= [
        firstPending([firstPending(children, pendingIn), pendingUpstream(frame, definition)], (found) => found),
      ];
      return pending[0];
    },
    finish: (focus) => children.forEach((child) => child.finish(focus)),
  };
}

function pendingIn(frame: Frame): Pending | undefined {
  return firstPending(frame.definitions.ordered, (definition) =>
    definition.kind === 'resource' || definition.kind === 'call' ? frame.evaluated(definition).pending?.() : undefined,
  );
}

/** A call whose module is not entered: we don't have it, or this is the validate pass. */
function fromOutside(
  frame: Frame,
  definition: DefinitionOf<'call'>,
  module: Module | undefined,
  repetition: Repetition,
): Evaluated {
  const call = definition.source;
  const { instances, standIn, assemble } = repetition;
  const isComplete = !!module && frame.run.tree.isComplete(module);
  let value: Value;
  if (isComplete)
    value = makeUnknown(typeBeforePlan(frame, call, module), { kind: 'placeholder', at: call.block, inputs: [] });
  else value = frame.run.name === 'plan' ? assemble(instances.map(() => makeOpaque())) : makeOpaque();
  return {
    value: () => value,
    finish() {
      for (const { bindings } of instances) {
        frame.within(definition, standIn, (evaluation) => {
          for (const at of call.arguments.values()) {
            const given = evaluateMuted(evaluation, at.value, bindings);
            const variable = module?.variables.get(at.name);
            if (variable)
              receive(evaluation, variable, at, withOrigin(given, { kind: 'argument', at, inputs: [given] }));
          }
          if (isComplete) checkArgumentNames(evaluation, call, module);
        });
      }
    },
  };
}

function typeBeforePlan(frame: Frame, call: ModuleCall, module: Module): Type {
  const outputs = objectOf(
    mapEntries(module.outputs, ({ type }) =>
      type && frame.run.release.typedOutputs
        ? withoutOptional(readConstraint(new Evaluator(frame.run, frame), type.value).type)
        : ANY,
    ),
  );
  return call.count ? listOf(outputs) : call.forEach ? mapOf(outputs) : outputs;
}

function checkArgumentNames(
  { faults }: Evaluation,
  { block: call, arguments: given }: ModuleCall,
  { variables }: Module,
): void {
  for (const at of given.values()) {
    if (variables.has(at.name)) continue;
    const candidates = [...variables.keys()].filter((name) => !given.has(name));
    faults.push({ kind: 'module-argument', at, problem: 'undeclared', name: at.name, call, candidates });
  }
  for (const { name, default: fallback } of variables.values()) {
    if (fallback || given.has(name)) continue;
    const candidates = [...given.keys()].filter((other) => !variables.has(other));
    faults.push({ kind: 'module-argument', at: call.header, problem: 'missing', name, call, candidates });
  }
}
