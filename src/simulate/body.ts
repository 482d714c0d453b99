/** The arguments and nested blocks of a resource, held against its provider's schema. */
import { entryFor } from '../common/collections.js';
import type { Bindings, Evaluation } from '../evaluate/evaluation.js';
import type { Fault } from '../evaluate/faults.js';
import { entriesOf } from '../evaluate/loop.js';
import { type BlockSchema, nestedSchema } from '../providers/schema.js';
import type { Attribute, Block, Body } from '../syntax/tree.js';
import { convert, isMismatch } from '../values/convert.js';
import { isSurelyEmpty } from '../values/emptiness.js';
import { makeObject, makeOpaque, makeTuple, makeUnknown, typeOf, withMarks } from '../values/make.js';
import { SENSITIVE } from '../values/marks.js';
import { isPrimitive, OPAQUE } from '../values/types.js';
import { isMapping, isSequence, type Value } from '../values/value.js';
import { generatedType } from '../workspace/block-parts.js';
import { COSTS } from './budget.js';
import { iteratorOf } from './references.js';
import { bindAnyEntry, bindEach } from './repetition.js';
import { evaluateMuted } from './settings.js';

/** The block that a body belongs to. */
export interface Owner {
  readonly block: Block;
  /** Set for a managed instance in the plan, whose unknown settings are worth a look. */
  readonly address?: string;
  /** Checks the references in a `dynamic` block's content, once it is known to give a block. */
  readonly checkContent?: (dynamic: Block) => readonly Fault[];
  /** Evaluates what happens only if a `for_each` that we can't see has an entry. */
  readonly asStandIn?: (forEach: Attribute, work: (evaluation: Evaluation) => void) => void;
}

/** What was set: each argument, and each type of nested block as a tuple of the same. */
export function evaluateBody(
  evaluation: Evaluation,
  body: Body,
  schema: BlockSchema | undefined,
  bindings: Bindings | undefined,
  owner: Owner,
): Map<string, Value> {
  const configured = new Map<string, Value>();
  for (const attribute of body.attributes.values()) {
    configured.set(attribute.name, evaluateArgument(evaluation, attribute, schema, bindings, owner));
  }
  if (body.blocks.length === 0) return configured;

  evaluation.spend(body.blocks.length * COSTS.block);
  const nested = new Map<string, Value[]>();
  for (const block of body.blocks) {
    const name = generatedType(block);
    const inner = nestedSchema(schema, name);
    const items = entryFor(nested, name, () => []);
    if (block.type !== 'dynamic') items.push(makeObject(evaluateBody(evaluation, block.body, inner, bindings, owner)));
    else {
      const unseen = evaluateDynamic(evaluation, block, inner, bindings, owner, items);
      if (unseen && configured.get(name)?.kind !== 'unknown') configured.set(name, unseen);
    }
  }
  for (const [name, items] of nested) if (!configured.has(name)) configured.set(name, makeTuple(items));
  return configured;
}

function evaluateArgument(
  evaluation: Evaluation,
  attribute: Attribute,
  schema: BlockSchema | undefined,
  bindings: Bindings | undefined,
  { block, address }: Owner,
): Value {
  const wanted = schema?.attributes.get(attribute.name)?.type;

  const value = evaluateMuted(evaluation, attribute.value, bindings);
  if (value.kind === 'unknown' && address)
    evaluation.observations.push({ kind: 'unknown-setting', at: attribute, address, value });
  // JSON syntax writes blocks as it does arguments.
  if (!wanted) return schema?.blocks.has(attribute.name) ? makeOpaque() : value;
  if (value.type === wanted) return value;
  const converted = convert(value, wanted, { at: attribute });
  if (!isMismatch(converted)) return converted;
  // Which attributes an object needs changes from one release of a provider to the next.
  if (converted.reason !== 'missing-attribute') {
    evaluation.faults.push({
      kind: 'argument',
      at: attribute.value,
      attribute,
      block,
      value,
      wanted,
      mismatch: converted,
    });
  }
  return makeOpaque(wanted);
}

/** Adds the blocks to `items`, or returns an unknown or opaque value for all of their type. */
function evaluateDynamic(
  evaluation: Evaluation,
  block: Block,
  schema: BlockSchema | undefined,
  outer: Bindings | undefined,
  owner: Owner,
  items: Value[],
): Value | undefined {
  const attribute = block.body.attributes.get('for_each');
  const content = block.body.blocks.find(({ type }) => type === 'content')?.body;
  if (!attribute || !content) return makeOpaque();
  const at = attribute.value;
  const value = evaluateMuted(evaluation, at, outer);
  const isRefusedMark =
    value.marks & SENSITIVE && !evaluation.release.sensitiveDynamicBlocks && value.type?.kind !== 'any';
  const isWrongType = !isSequence(value) && !isMapping(value) && isPrimitive(typeOf(value));
  const problem = isRefusedMark ? 'sensitive' : value.kind === 'null' ? 'null' : isWrongType ? 'type' : undefined;
  if (problem) {
    evaluation.faults.push({ kind: 'repetition', at, problem, attribute, block, value });
    return makeOpaque();
  }
  if (isSurelyEmpty(value)) return undefined;
  const iterator = iteratorOf(block);
  if (value.kind === 'unknown') return makeUnknown(OPAQUE, { kind: 'expression', at, inputs: [value] });
  if (!isSequence(value) && !isMapping(value)) {
    owner.asStandIn?.(attribute, (inner) => {
      inner.faults.push(...(owner.checkContent?.(block) ?? []));
      evaluateBody(inner, content, schema, bindAnyEntry(iterator, value, at, outer), owner);
    });
    return makeOpaque();
  }
  const entries = entriesOf(value, at);
  evaluation.spend(entries.length * COSTS.block);
  if (entries.length > 0) evaluation.faults.push(...(owner.checkContent?.(block) ?? []));
  for (const [key, element] of entries) {
    const made = evaluateBody(evaluation, content, schema, bindEach(iterator, key, element, outer), owner);
    items.push(withMarks(makeObject(made), value.marks & SENSITIVE));
  }
  return undefined;
}
