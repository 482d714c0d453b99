import { groupBy } from '../common/collections.js';
import { isPrintable } from '../rules/support/prose.js';
import type { Block } from '../syntax/tree.js';
import { typeOf } from '../values/make.js';
import type { Type } from '../values/types.js';
import { resolvedPath } from '../workspace/sources/file-source.js';
import { entryOf, sightingKey } from './claims.js';
import type { Examination } from './examine.js';
import type { Scenario } from './scenario.js';

/** What is kept of an examination, to hold a rewritten tree against. */
export interface Outcome {
  readonly scenario: Scenario;
  /** The paths that it read as code or as inputs, by real path. */
  readonly files: ReadonlyMap<string, readonly string[]>;
  /** The keys of its sightings, notes aside. */
  readonly sightings: ReadonlySet<string>;
  /** The blocks whose instances could not be seen, by folder and key. */
  readonly standIns: ReadonlySet<string>;
  /** Each sighting's entry, with the path of the calls and the key of the block that it shows in. */
  readonly paths: readonly (readonly [entry: string, path: string])[];
  readonly instances: readonly string[];
  /** The resources that have an instance, by their address inside their module. */
  readonly instantiated: ReadonlySet<string>;
  /** A witness's block has instances that we can't see, whatever the witness passes. */
  readonly isUnseenAnyway?: boolean;
  /** The types that it gives to each variable whose own holds `any`, by the variable's block. */
  readonly received: ReadonlyMap<Block, readonly Type[]>;
}

export function outcomeOf({ scenario, root: { run }, sightings }: Examination): Outcome {
  const { tree } = run;
  const paths = [
    ...[...tree.nodes.keys()].flatMap((module) => (module.remote ? [] : module.files.map(({ path }) => path))),
    ...scenario.inputs.environment.varFiles,
  ];
  return {
    scenario,
    files: groupBy(paths, (path) => resolvedPath(tree.workspace.files, path)),
    sightings: new Set(sightings.filter(({ explanation }) => explanation.severity !== 'note').map(sightingKey)),
    standIns: new Set([...run.standIns].map(({ key, range }) => `${range.file.path} ${key}`)),
    paths: sightings.map((sighting) => [entryOf(sighting), `${sighting.path} ${sighting.definition}`]),
    instances: run.instances,
    instantiated: run.instantiated,
    received: new Map([...run.received].map(([{ block }, values]) => [block, values.filter(isPrintable).map(typeOf)])),
  };
}
