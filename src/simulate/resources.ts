/** Managed resources, data sources and ephemeral resources. */
import type { Bindings } from '../evaluate/evaluation.js';
import type { Revision } from '../plans/planned-instances.js';
import { withPromisedId } from '../providers/built-in.js';
import { plannedValue, type Planning, unknownInstance } from '../providers/planned-value.js';
import type { ResourceSchema } from '../providers/schema.js';
import { holdsUnknown, makeOpaque, makeUnknown, withOrigin } from '../values/make.js';
import { EPHEMERAL } from '../values/marks.js';
import type { Origin, Value, Wait } from '../values/value.js';
import type { Resource } from '../workspace/model.js';
import { evaluateBody, type Owner } from './body.js';
import { COSTS } from './budget.js';
import { checkConditions } from './conditions.js';
import { firstPending, waitsOf } from './deferral.js';
import type { DefinitionOf } from './definitions.js';
import type { Evaluated, Frame, Pending } from './frame.js';
import { isImported } from './imports.js';
import { faultsInContent } from './reference-checks.js';
import { expand } from './repetition.js';

interface ResourceInstance {
  readonly address: string;
  readonly bindings: Bindings | undefined;
  readonly pending: Pending | undefined;
  value(): Value;
}

export function evaluateResource(frame: Frame, definition: DefinitionOf<'resource'>): Evaluated {
  const { run, node } = frame;
  const resource = definition.source;
  const { block } = resource;
  const schema = run.tree.schemaOf(node.module, resource);
  const { instances, standIn, assemble } = expand(frame, definition, resource);
  const isPlan = run.name === 'plan';
  if (instances.length > 0) run.instantiated.add(resource.address);
  // What goes wrong in a check during the plan is only a warning.
  if (isPlan && resource.check) return { value: () => makeOpaque() };
  const asStandIn: Owner['asStandIn'] = isPlan ? (forEach, work) => frame.within(definition, forEach, work) : undefined;
  const checkContent: Owner['checkContent'] = (dynamic) => faultsInContent(run, node.module, definition, dynamic);
  const waits = isPlan && resource.mode === 'data' && instances.length > 0 ? waitsOf(frame, definition) : [];

  const members = instances.map(({ suffix, bindings }): ResourceInstance => {
    const address = frame.address + resource.address + suffix;
    const owner = {
      block,
      asStandIn,
      checkContent,
      address: isPlan && resource.mode === 'managed' ? address : undefined,
    };
    const configured = frame.within(definition, standIn, (evaluation) =>
      evaluateBody(evaluation, resource.config, schema, bindings, owner),
    );
    if (!isPlan)
      return { address, bindings, pending: undefined, value: () => placeholder(frame, resource, schema, true) };
    const own = planInstance(frame, resource, address, configured, waits);
    const { plan, usesState = false } = run.inputs;
    const outcome: Revision =
      plan?.instances.revise({ resource, address, schema, configured, planning: own.planning }, usesState) ?? own;
    for (const change of outcome.unknownChanges ?? [])
      frame.within(definition, standIn, ({ observations }) => observations.push({ kind: 'unknown-change', ...change }));
    let value: Value | undefined;
    return {
      address,
      bindings,
      pending: outcome.pending,
      value: () => (value ??= valueOf(frame, resource, schema, configured, outcome)),
    };
  });

  let value: Value | undefined;
  return {
    value: () =>
      (value ??= isPlan
        ? assemble(members.map((member) => member.value()))
        : placeholder(frame, resource, schema, false)),
    pending: () => (standIn ? undefined : firstPending(members, (member) => member.pending)),
    finish() {
      if (isPlan && resource.mode === 'managed') for (const { address } of members) run.instances.push(address);
      if (resource.conditions.length + resource.provisioners.length === 0) return;
      for (const member of members) {
        const bindings = { name: 'self', value: member.value(), outer: member.bindings };
        checkConditions(frame, definition, resource.conditions, bindings, standIn);
        // A provisioner runs only at apply.
        if (isPlan) continue;
        frame.within(definition, undefined, (evaluation) => {
          for (const { body } of resource.provisioners) evaluateBody(evaluation, body, undefined, bindings, { block });
        });
      }
    },
  };
}

/** As the validate pass sees it. */
function placeholder(frame: Frame, resource: Resource, schema: ResourceSchema | undefined, isSelf: boolean): Value {
  const origin: Origin = { kind: 'placeholder', at: resource.block, inputs: [] };
  const isTyped = frame.run.release.validatesTypedResources && !isSelf && !resource.count && !resource.forEach;
  if (!isTyped) return makeUnknown(undefined, origin);
  return schema ? unknownInstance(schema, origin) : makeOpaque();
}

function planInstance(
  frame: Frame,
  resource: Resource,
  address: string,
  configured: ReadonlyMap<string, Value>,
  waitsOn: readonly Wait[],
): { planning: Planning; pending: Pending | undefined } {
  const { run } = frame;
  const at = resource.block;
  if (resource.mode === 'managed') {
    const exists = run.inputs.state.exists(address);
    const origin: Origin = { kind: 'resource', at, inputs: [], address, exists };
    if ((exists && run.inputs.usesState) || isImported(run.tree.root.module, address)) {
      return { planning: { action: 'read', origin }, pending: undefined };
    }
    return { planning: { action: 'create', origin }, pending: { address: resource.address, exists } };
  }
  const inputs = [...configured.values()].filter(holdsUnknown);
  if (inputs.length + waitsOn.length === 0) {
    return {
      planning: { action: 'read', origin: { kind: 'resource', at, inputs, address, exists: true } },
      pending: undefined,
    };
  }
  // A read that is put off delays no other.
  return {
    planning: { action: 'deferred', origin: { kind: 'deferred', at, inputs, address, waitsOn } },
    pending: undefined,
  };
}

function valueOf(
  { run, node }: Frame,
  resource: Resource,
  schema: ResourceSchema | undefined,
  configured: ReadonlyMap<string, Value>,
  { planning, fill }: Revision,
): Value {
  let value = schema ? plannedValue(schema, configured, planning) : makeOpaque();
  const filled = fill?.(value);
  if (!schema) run.miss('provider', run.tree.providerOf(node.module, resource.provider).source);
  else if (!filled && planning.action === 'read' && resource.mode === 'data') run.miss('data', resource.type);
  value = filled ?? value;
  run.spend((value.kind === 'object' ? value.data.size : 0) * COSTS.attribute);
  if (run.release.refinements) value = withPromisedId(resource.type, value);
  return withOrigin(value, planning.origin, resource.mode === 'ephemeral' ? EPHEMERAL : 0);
}
