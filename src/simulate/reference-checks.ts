/** What Terraform checks before it evaluates, so that neither `try` nor a conditional hides it. */
import { entryFor, perObject } from '../common/collections.js';
import type { Fault } from '../evaluate/faults.js';
import type { BlockSchema, NestedBlockSchema } from '../providers/schema.js';
import type { Block, GetAttribute, Index } from '../syntax/tree.js';
import { makeOpaque, withOrigin } from '../values/make.js';
import { setOf } from '../values/types.js';
import type { Module, Resource } from '../workspace/model.js';
import { type Definition, definitionsOf } from './definitions.js';
import { type Focus, isInFocus } from './focus.js';
import { ModuleTree } from './module-tree.js';
import type { Reference } from './references.js';
import type { Run } from './run.js';

const BUILT_IN = new Set(['path', 'terraform', 'tofu', 'self', 'action', 'list', 'caller']);

export function checkReferences(run: Run, module: Module, focus: Focus | undefined): void {
  const { ordered, cycles } = definitionsOf(module);
  const record = (definition: Definition, fault: Fault): void =>
    run.record({ module, definition, pass: 'validate', path: '', standIn: undefined }, [fault]);
  for (const definition of ordered) {
    if (!isInFocus(definition, focus)) continue;
    for (const reference of definition.references) {
      const fault = reference.dynamic ? undefined : faultOf(run, module, definition, reference);
      if (fault) record(definition, fault);
    }
  }
  for (const cycle of cycles) {
    const members = cycle.map(({ key, range }) => ({ name: key, at: range }));
    record(cycle[0]!, { kind: 'cycle', at: cycle[0]!.range, members });
  }
}

const contentFaultsIn = perObject<ModuleTree, Map<Block, Fault[]>>(() => new Map());

/** The faults among the references in a `dynamic` block's content. */
export function faultsInContent(run: Run, module: Module, definition: Definition, dynamic: Block): Fault[] {
  if (module.remote) return [];
  return entryFor(contentFaultsIn(run.tree), dynamic, () =>
    definition.references
      .filter((reference) => reference.dynamic === dynamic)
      .flatMap((reference) => faultOf(run, module, definition, reference) ?? []),
  );
}

function faultOf(run: Run, module: Module, user: Definition, reference: Reference): Fault | undefined {
  const { byKey } = definitionsOf(module);
  const { key, root, steps, length } = reference;
  const target = byKey.get(key);
  if (target)
    return target.kind === 'resource' ? faultInResource(run, module, target.source, steps.slice(length)) : undefined;
  if (BUILT_IN.has(root.name)) return undefined;
  const at = steps[length - 1] ?? root;
  if (root.name === 'each' || root.name === 'count') {
    const isEach = root.name === 'each';
    const isGiven =
      user.kind === 'resource' || user.kind === 'call'
        ? user.source[isEach ? 'forEach' : 'count']
        : user.kind === 'import' || user.kind === 'provider';
    const argument = isEach ? 'for_each' : 'count';
    return isGiven
      ? undefined
      : { kind: 'malformed', at, message: `\`${key}\` exists only inside a block that has \`${argument}\`.` };
  }
  // A provisioner has keywords, and JSON has iterators that we can't tell from resource types.
  const mayBeOtherName =
    (length === 0 && reference.isAside) ||
    (root.file.path.endsWith('.json') && !/^(var|local|module|data)$/.test(root.name));
  if (mayBeOtherName || !run.tree.isComplete(module)) return undefined;
  run.spend(byKey.size * 4);
  const prefix = key.slice(0, key.lastIndexOf('.') + 1);
  const candidates = [...byKey.keys()].filter((other) =>
    /^(var|local|module)\./.test(key) ? other.startsWith(prefix) : !other.startsWith('output.'),
  );
  return { kind: 'undeclared', at, name: key, candidates };
}

function faultInResource(
  run: Run,
  module: Module,
  resource: Resource,
  steps: readonly (GetAttribute | Index)[],
): Fault | undefined {
  const first = steps[0];
  if (!first) return undefined;
  if (resource.count && first.kind === 'attribute') {
    return { kind: 'missing-instance-key', at: first, expression: first, repetition: resource.count };
  }
  if (!resource.count && !resource.forEach && first.kind === 'index' && first.key.kind === 'number') {
    const message = `\`${resource.address}\` has neither \`count\` nor \`for_each\`, so it takes no index.`;
    return { kind: 'malformed', at: first, message };
  }
  const rest = resource.count || resource.forEach ? steps.slice(1) : steps;
  if (rest.length < 2) return undefined;
  let schema: BlockSchema | undefined = run.tree.schemaOf(module, resource);
  for (let position = 0; schema; position++) {
    const step = rest[position];
    const next = rest[position + 1];
    const nested: NestedBlockSchema | undefined = step?.kind === 'attribute' ? schema.blocks.get(step.name) : undefined;
    if (nested?.nesting === 'set' && next?.kind === 'index') {
      const origin = { kind: 'placeholder', at: resource.block, inputs: [] } as const;
      const collection = withOrigin(makeOpaque(setOf(nested.schema.type)), origin);
      return { kind: 'set-index', at: next, expression: next, collection, key: makeOpaque() };
    }
    if (nested && nested.nesting !== 'single') position++;
    schema = nested?.schema;
  }
  return undefined;
}
