/** What a plan shows of a resource instance, in place of what we would work out or could not see. */
import { isDeepStrictEqual } from 'node:util';
import type { Observation } from '../evaluate/faults.js';
import type { Planning } from '../providers/planned-value.js';
import type { ResourceSchema } from '../providers/schema.js';
import type { Range } from '../syntax/tree.js';
import { holdsOpaque, holdsUnknown, isWhollyKnown, makeObject, withMarks } from '../values/make.js';
import { SENSITIVE, SNAPSHOT } from '../values/marks.js';
import { OPAQUE } from '../values/types.js';
import type { Origin, Value } from '../values/value.js';
import { generatedType } from '../workspace/block-parts.js';
import type { Resource } from '../workspace/model.js';
import { canonical } from './addresses.js';
import { agrees } from './agreement.js';
import { type Change, isMasked, partOf, type Plan, type PlannedInstance, type Shown } from './plan.js';
import { attributeValue, namesIn } from './typed-values.js';

interface Instance {
  readonly resource: Resource;
  readonly address: string;
  readonly schema: ResourceSchema | undefined;
  readonly configured: ReadonlyMap<string, Value>;
  /** What we would do with no plan. */
  readonly planning: Planning;
}

export interface Revision {
  readonly planning: Planning;
  /** Set if the plan changes it. */
  readonly pending: { readonly address: string; readonly exists: boolean } | undefined;
  /** Puts the plan's values into ours. Undefined where it has none that hold for this code. */
  readonly fill?: (ours: Value) => Value | undefined;
  /** The arguments and blocks that change an existing instance by being unknown. */
  readonly unknownChanges?: readonly Omit<Observation & { kind: 'unknown-change' }, 'kind'>[];
}

const contradicts = ({ configured }: Instance, shown: Shown): boolean =>
  [...configured].some(([name, value]) => agrees(value, partOf(shown, name)) === false);

/** Whether our value of an attribute is better than the plan's: it has a history, and it may be printed. */
function prefersOurs(instance: Instance, name: string, ours: Value, shown: Shown, isNew: boolean): boolean {
  if (ours.kind === 'opaque') return false;
  if (ours.kind === 'unknown') return shown.unknown === true;
  if (!instance.configured.has(name)) {
    const isAlike = holdsUnknown(ours) === isMasked(shown.unknown) && agrees(ours, shown) !== false;
    return isNew && isAlike && !holdsOpaque(ours) && (ours.kind !== 'null' || shown.json === null);
  }
  if (isWhollyKnown(ours)) return isNew || agrees(ours, shown) === false;
  // We fill in the blocks of an instance as if it were new.
  const isBlock = !instance.resource.config.attributes.has(name);
  return isMasked(shown.unknown) && (isNew || !isBlock);
}

function filled(
  instance: Instance,
  ours: Value,
  shown: Shown,
  origin: Origin,
  action: PlannedInstance['action'],
): Value {
  const { schema, configured } = instance;
  const entries = new Map(ours.kind === 'object' ? ours.data : []);
  const names = new Set(namesIn(shown));
  for (const name of new Set([...names, ...entries.keys()])) {
    const [own, part, given] = [entries.get(name), partOf(shown, name), configured.get(name)];
    const isNew = action === 'create' || action === 'replace';
    if (own && ((isNew && !names.has(name)) || (action !== 'keep' && prefersOurs(instance, name, own, part, isNew))))
      continue;
    // With no schema, an argument that is known here was unknown only in the code that was planned.
    const isMended = part.unknown === true && given && given.kind !== 'null' && isWhollyKnown(given);
    const from = part.unknown === true && given?.kind === 'unknown' ? (given.origin ?? origin) : origin;
    const value = attributeValue(
      isMended ? { json: undefined } : part,
      schema?.type.attributes.get(name) ?? OPAQUE,
      from,
    );
    entries.set(name, withMarks(value, (own?.marks ?? 0) & SENSITIVE));
  }
  return withMarks(makeObject(entries), schema?.exact ? 0 : SNAPSHOT);
}

/** Whether this code leaves the instance as it is, so that the change was planned for other code. */
function isUncalledFor({ configured }: Instance, { before, after, forcing }: Change): boolean {
  const names = forcing.length > 0 ? forcing : [...new Set([...namesIn(before), ...namesIn(after)])];
  const verdicts = names.flatMap((name) => {
    const [earlier, later, given] = [partOf(before, name), partOf(after, name), configured.get(name)];
    if (!isMasked(later.unknown) && isDeepStrictEqual(earlier.json, later.json)) return [];
    if (given && given.kind !== 'null') return [agrees(given, earlier) === true && agrees(given, later) !== true];
    return later.unknown === true && forcing.length === 0 ? [] : [(earlier.json ?? null) === null];
  });
  return verdicts.length > 0 && verdicts.every(Boolean);
}

export class PlannedInstances {
  /** `code` is the planned code as far as we can see, code that has `changed` since, or the `base` of the change. */
  constructor(
    private readonly plan: Plan,
    private readonly code: 'planned' | 'changed' | 'base',
  ) {}

  /** Undefined where the plan adds nothing. Without `usesState`, it gives only what data sources read. */
  revise(instance: Instance, usesState: boolean): Revision | undefined {
    const entry = this.plan.instances.get(canonical(instance.address));
    const { resource, planning } = instance;
    if (!entry || resource.mode === 'ephemeral') return undefined;
    if (resource.mode === 'data') {
      // A read is put off only for a cause that we find in the code, since that cause may be mended by now.
      const isRead = entry.action === 'keep' && (planning.action === 'read' || (usesState && this.code === 'planned'));
      return isRead ? this.kept(instance, entry.change && (() => entry.change!().after)) : undefined;
    }
    if (!usesState) return undefined;
    if (entry.action === 'keep') return this.kept(instance, entry.change && (() => entry.change!().after));
    return this.changed(instance, entry);
  }

  private kept(instance: Instance, values: (() => Shown) | undefined): Revision {
    const origin = originOf(instance, true);
    return {
      planning: { action: 'read', origin },
      pending: undefined,
      fill(ours) {
        const shown = values?.();
        return shown && !contradicts(instance, shown) ? filled(instance, ours, shown, origin, 'keep') : undefined;
      },
    };
  }

  private changed(instance: Instance, { action, change: read }: PlannedInstance): Revision | undefined {
    const { resource, configured } = instance;
    const origin = originOf(instance, false);
    const planning: Planning = { action: 'create', origin };
    const pending = { address: resource.address, exists: action !== 'create' };
    if (action === 'create') {
      // The code imports it by now.
      if (instance.planning.action === 'read') return undefined;
      const fill = (ours: Value): Value | undefined => {
        const after = read?.().after;
        return after && !contradicts(instance, after) ? filled(instance, ours, after, origin, action) : undefined;
      };
      return { planning, pending, fill };
    }
    const change = read?.();
    if (!change) {
      if (this.code === 'base') return this.kept(instance, undefined);
      return { planning: action === 'update' ? { action: 'read', origin } : planning, pending };
    }
    const { before, after, forcing, isTainted } = change;
    const isUnexplained = action === 'replace' && forcing.length === 0;
    if (isUnexplained ? this.code === 'base' && !isTainted : isUncalledFor(instance, change))
      return this.kept(instance, () => before);
    const unknownChanges = [...configured]
      .filter(([name, value]) => holdsUnknown(value) && isMasked(partOf(after, name).unknown))
      .filter(([name]) => action === 'update' || forcing.includes(name))
      .map(([name, value]) => ({ at: placeOf(resource, name), name, value, replaces: action === 'replace' }));
    return { planning, pending, unknownChanges, fill: (ours) => filled(instance, ours, after, origin, action) };
  }
}

function placeOf({ config }: Resource, name: string): Range {
  const block = config.blocks.find((nested) => generatedType(nested) === name);
  return config.attributes.get(name) ?? block!.header;
}

const originOf = ({ resource, address }: Instance, exists: boolean): Origin => ({
  kind: 'resource',
  at: resource.block,
  inputs: [],
  address,
  exists,
});
