/** Makes a set of arguments as small as it can be while something still holds of it. */
import type { Entry, Sample, Samples } from './sample.js';

/** Takes out halves, then quarters and so on, so that a few among many are found in few tries. */
function fewest<Item>(items: readonly Item[], holds: (kept: readonly Item[]) => boolean): readonly Item[] {
  let kept = items;
  const drop = (chunk: readonly Item[], isNeeded: boolean): boolean => {
    if (chunk.length === 0) return true;
    const rest = kept.filter((item) => !chunk.includes(item));
    if (!isNeeded && holds(rest)) {
      kept = rest;
      return true;
    }
    const middle = chunk.length >> 1;
    // If the later half can go, the earlier one can't.
    if (middle > 0) drop(chunk.slice(0, middle), drop(chunk.slice(middle), false));
    return false;
  };
  drop(items, false);
  return kept;
}

function smallest(sample: Sample, holds: (smaller: Sample) => boolean): Sample {
  if (sample.kind === 'leaf') {
    const plain = { ...sample, disguise: undefined };
    return sample.disguise && holds(plain) ? plain : sample;
  }
  const keeping = (kept: readonly Entry[]): Entry[] =>
    sample.entries.filter((entry) => entry.isRequired || kept.includes(entry));
  const optional = sample.entries.filter((entry) => !entry.isRequired);
  let entries = keeping(fewest(optional, (kept) => holds({ ...sample, entries: keeping(kept) })));
  for (const [index, entry] of entries.entries()) {
    const around = (inner: Sample): Entry[] => entries.with(index, { ...entry, sample: inner });
    entries = around(smallest(entry.sample, (inner) => holds({ ...sample, entries: around(inner) })));
  }
  return { ...sample, entries };
}

export function shrink(samples: Samples, holds: (smaller: Samples) => boolean): Samples {
  const kept = new Map(fewest([...samples], (entries) => holds(new Map(entries))));
  for (const [name, sample] of kept) {
    kept.set(
      name,
      smallest(sample, (smaller) => holds(new Map(kept).set(name, smaller))),
    );
  }
  return kept;
}
