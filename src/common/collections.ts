/** What maps and sorted arrays lack. */

interface Table<Key, Entry> {
  get(key: Key): Entry | undefined;
  has(key: Key): boolean;
  set(key: Key, entry: Entry): unknown;
}

/** The key's entry in a map or weak map, made on first use. */
export function entryFor<Key, Entry>(table: Table<Key, Entry>, key: Key, make: (key: Key) => NoInfer<Entry>): Entry {
  let entry = table.get(key);
  if (entry === undefined && !table.has(key)) table.set(key, (entry = make(key)));
  return entry as Entry;
}

/** A function that works out its result once for each object, and keeps it no longer than that object. */
export function perObject<Key extends object, Result>(make: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => entryFor(results, key, make);
}

export function append<Key, Item>(lists: Table<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

export function addCount<Key>(counts: Map<Key, number>, key: Key, count = 1): number {
  const total = (counts.get(key) ?? 0) + count;
  counts.set(key, total);
  return total;
}

/** How many of the items, which are in order, start at or before the offset. */
export function countUpTo<Item>(items: readonly Item[], offset: number, startOf: (item: Item) => number): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >> 1;
    if (startOf(items[middle]!) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function mapEntries<From, To>(
  entries: ReadonlyMap<string, From>,
  change: (value: From, key: string) => To,
): Map<string, To> {
  const changed = new Map<string, To>();
  entries.forEach((value, key) => changed.set(key, change(value, key)));
  return changed;
}
