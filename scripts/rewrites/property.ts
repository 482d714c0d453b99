/** Wherever the old code gives a plan, the rewritten code gives one with the same values and addresses. */
import { examine } from '../../src/analysis/examine.js';
import { fixAll } from '../../src/analysis/fix-all.js';
import { keeps } from '../../src/analysis/proving/same-values.js';
import { openSession } from '../../src/analysis/session.js';
import { assumedState } from '../../src/analysis/state.js';
import type { Release } from '../../src/releases/release.js';
import type { Mapping, Value } from '../../src/values/value.js';
import { DEFAULT_CONFIG } from '../../src/workspace/config.js';
import { discover } from '../../src/workspace/discovery/discover.js';
import type { Files } from '../differential/engine.js';
import { sourceOf } from '../differential/files.js';
import type { Random } from '../differential/random.js';
import { generateConfiguration, generateOutcome } from './configurations.js';

export interface Planned {
  readonly addresses: readonly string[];
  readonly result: Value;
}

/** Undefined if the plan fails. */
export type Planner = (files: Files) => Planned | undefined;

const requestFor = (files: Files, release: Release): Parameters<typeof fixAll>[0] => ({
  files: sourceOf(files),
  paths: ['.'],
  config: DEFAULT_CONFIG,
  release,
});

export async function rewritten(files: Files, release: Release, unsafe: boolean): Promise<Files | undefined> {
  const { files: changed } = await fixAll(requestFor(files, release), { unsafe });
  return changed.size > 0
    ? { ...files, ...Object.fromEntries([...changed].map(([path, { after }]) => [path, after])) }
    : undefined;
}

export function ownPlanner(release: Release): Planner {
  return (files) => {
    const { workspace, catalog, discovery } = openSession(requestFor(files, release));
    const target = discover(workspace, discovery).targets.find(({ folder }) => folder === '.')!;
    const inputs = { environment: target.environments[0]!, state: assumedState(target) };
    const { root, sightings } = examine(workspace, { target, release, isReleaseAssumed: false, inputs, catalog });
    if (sightings.some(({ explanation }) => !explanation.severity)) return undefined;
    return {
      addresses: root.run.instances,
      result: (root.resolve('terraform_data', 'result') as Mapping).data.get('input')!,
    };
  };
}

const DRAWN_OUTCOMES = 8;

export interface Trial {
  readonly release: Release;
  readonly planner: Planner;
  /** How many rewritten configurations to try. */
  readonly count: number;
  /** The most outcomes to compare for each. */
  readonly outcomes: number;
  readonly unsafe?: boolean;
}

export async function checkProperty(
  random: Random,
  { release, planner, count, outcomes, unsafe = false }: Trial,
): Promise<{ compared: number; breaches: string[] }> {
  const breaches: string[] = [];
  let compared = 0;
  for (let done = 0; done < count;) {
    const before = generateConfiguration(random);
    const after = await rewritten(before, release, unsafe);
    if (!after) continue;
    done++;
    // Most outcomes fail the old code too, and so show nothing.
    const drawn = Array.from({ length: DRAWN_OUTCOMES }, () => generateOutcome(random));
    for (const outcome of drawn.filter((one) => ownPlanner(release)(one(before))).slice(0, outcomes)) {
      const old = planner(outcome(before));
      if (!old) continue;
      compared++;
      const now = planner(outcome(after));
      if (now && keeps(old.result, now.result) && old.addresses.toSorted().join() === now.addresses.toSorted().join())
        continue;
      const changed = Object.keys(after).filter((path) => after[path] !== before[path]);
      breaches.push(
        [
          ...Object.values(outcome(before)),
          now ? '# changes with:' : '# fails with:',
          ...changed.map((path) => after[path]),
        ].join('\n'),
      );
    }
  }
  return { compared, breaches };
}
