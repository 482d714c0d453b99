/** A rewrite is safe only if every value that was known before it is the same afterwards. */
import { append } from '../../common/collections.js';
import { equals } from '../../values/equality.js';
import { ENGINE_MARKS } from '../../values/marks.js';
import { isMapping, isSequence, isUnseen, type Value } from '../../values/value.js';
import type { Workspace } from '../../workspace/workspace.js';
import { type Examination, examine } from '../examine.js';
import type { Scenario } from '../scenario.js';

export interface Watched extends Examination {
  /** The values of each definition's arguments in the order of their evaluation, by definition and module instance. */
  readonly values: ReadonlyMap<string, readonly Value[]>;
}

export function examineWithValues(workspace: Workspace, scenario: Scenario): Watched {
  const values = new Map<string, Value[]>();
  const onValue = (place: string, value: Value): void => append(values, place, value);
  return { ...examine(workspace, { ...scenario, inputs: { ...scenario.inputs, onValue } }), values };
}

/** `alike` holds the pairs that are settled, as one value is often a part of many. */
export function keeps(old: Value, now: Value, alike = new Map<Value, Value>()): boolean {
  if (isUnseen(old) || alike.get(old) === now) return true;
  if (old.marks & ENGINE_MARKS & ~now.marks) return false;
  let isSame: boolean;
  if (isSequence(old)) {
    // A list and a tuple show alike in a plan. Where the difference matters, some other value changes.
    isSame =
      isSequence(now) &&
      (old.kind === 'set') === (now.kind === 'set') &&
      old.data.length === now.data.length &&
      old.data.every((item, index) => keeps(item, now.data[index]!, alike));
  } else if (isMapping(old)) {
    isSame =
      isMapping(now) &&
      old.data.size === now.data.size &&
      [...old.data].every(([key, item]) => now.data.has(key) && keeps(item, now.data.get(key)!, alike));
  } else isSame = old.kind === now.kind && equals(old, now) === true;
  if (isSame) alike.set(old, now);
  return isSame;
}

/** Whether a known value has changed. A definition that failed before gave no result to keep. */
export function changesValues({ values: before, root }: Watched, { values: after }: Watched): boolean {
  const failing = new Set(root.run.faults.map(({ module, definition }) => `${module.folder} ${definition.key}`));
  const alike = new Map<Value, Value>();
  return [...before].some(([place, old]) => {
    const now = after.get(place);
    // With another number of instances, there are no pairs to compare. The addresses tell whether any is lost.
    if (now?.length !== old.length || failing.has(place.slice(0, place.indexOf('\n')))) return false;
    return !old.every((value, index) => keeps(value, now[index]!, alike));
  });
}

export function losesAddresses(before: Watched, after: Watched): boolean {
  const addresses = new Set(after.root.run.instances);
  return before.root.run.instances.some((address) => !address.includes('[*]') && !addresses.has(address));
}
