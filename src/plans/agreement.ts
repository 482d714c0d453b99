/** Whether a value in the code is the one that a plan shows. */
import { normalized } from '../common/text.js';
import { formatNum, parseNum, toFloat } from '../values/number.js';
import { isMapping, isSequence, isUnseen, type Sequence, type Value } from '../values/value.js';
import { entriesOf, isObject } from './json.js';
import { partOf, type Shown } from './plan.js';

/** Undefined where we can't tell. */
type Agreement = boolean | undefined;

const every = (parts: readonly Agreement[]): Agreement =>
  parts.includes(false) ? false : parts.includes(undefined) ? undefined : true;

/** Sets are compared member against member, so only small ones are. */
const LARGEST_COMPARED_SET = 50;

function itemsAgree(value: Sequence, shown: Shown, isWhole: boolean): Agreement {
  const { json } = shown;
  if (!Array.isArray(json) || json.length !== value.data.length) return false;
  const inOrder = every(value.data.map((item, index) => agrees(item, partOf(shown, index), isWhole)));
  if (inOrder !== false || isWhole || value.kind === 'list') return inOrder;
  if (json.length > LARGEST_COMPARED_SET) return undefined;
  // A tuple of blocks may be a set to the provider.
  const isThere = (item: Value): boolean => json.some((_, index) => agrees(item, partOf(shown, index)) !== false);
  return value.data.every(isThere) ? undefined : false;
}

/**
 * With `isWhole`, both are as they were written. Without it, the plan's is a provider's, which may have filled in
 * nulls and added attributes.
 */
export function agrees(value: Value, shown: Shown, isWhole = false): Agreement {
  const { json } = shown;
  if (isUnseen(value)) return undefined;
  if (value.kind === 'null') return json === null || (isWhole ? false : undefined);
  if (shown.unknown === true) return false;
  if (json === undefined || json === null) return isWhole || json === null ? false : undefined;
  if (isSequence(value)) return itemsAgree(value, shown, isWhole);
  if (isMapping(value)) {
    if (!isObject(json)) return isWhole ? false : undefined;
    if ((isWhole || value.kind === 'map') && entriesOf(json).some(([key]) => !value.data.has(normalized(key))))
      return false;
    return every([...value.data].map(([key, member]) => agrees(member, partOf(shown, key), isWhole)));
  }
  if (typeof json === 'object') return false;
  // A value from `-var` stays a string, whatever the variable's type.
  const text = normalized(String(json));
  if (value.kind !== 'number') return String(value.data) === text;
  const number = parseNum(text);
  return formatNum(value.data) === text || (number !== undefined && toFloat(number) === toFloat(value.data));
}
