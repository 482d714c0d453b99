/** A rewrite that is ready to be tried, and the part of the configuration that it can change. */
import { perObject } from '../../common/collections.js';
import type { Rewrite } from '../../rules/rule.js';
import { attributesIn, attributesOf, contains, definitionAt } from '../../rules/support/surroundings.js';
import { downstreamOf } from '../../simulate/dependencies.js';
import { referencesIn } from '../../simulate/references.js';
import { overlaps } from '../../syntax/edits.js';
import { textOf } from '../../syntax/location.js';
import type { Edit, Expression, Range } from '../../syntax/tree.js';
import type { Module } from '../../workspace/model.js';
import { folderOf } from '../../workspace/paths.js';
import { resolvedPath } from '../../workspace/sources/file-source.js';
import type { Claim } from '../claims.js';
import type { Survey } from '../survey.js';
import { fitToJson } from './json-edits.js';
import { fitToFiles } from './layout.js';

export interface Candidate {
  readonly claim: Claim;
  readonly rewrite: Rewrite;
  /** Before the lines around them are aligned again, which depends on what else is applied. */
  readonly draft: readonly Edit[];
  /** The definitions that it edits, by folder and key. */
  readonly edited: ReadonlySet<string>;
  /** Those, and the ones that the claim shows in. */
  readonly touched: ReadonlySet<string>;
  /** The touched ones, and all that refer to an edited one inside its module. */
  readonly reach: ReadonlySet<string>;
  /** Where it edits only the arguments of resources, in files that no other folder shares, their addresses. */
  readonly editedResources: readonly string[] | undefined;
}

/** `rule folder key`, as `folder key`. */
export const definitionOfEntry = (entry: string): string => entry.slice(entry.indexOf(' ') + 1).split('\n')[0]!;

const untypedReach = perObject((module: Module) => {
  const untyped = [...module.variables.values()].filter(
    ({ type }) => !type || /\bany\b|^"?(list|map)"?$/.test(textOf(type.value)),
  );
  return downstreamOf(
    module,
    untyped.map(({ name }) => `var.${name}`),
  );
});

/** Whether an expression can hold what a variable of no full type is given. */
function readsUntypedInput(module: Module, expression: Expression): boolean {
  const reach = untypedReach(module);
  return referencesIn(expression).some(({ key }) => reach.has(key) || (key === 'each.value' && reach.size > 0));
}

/** The old code failed for the types that we saw. For an input of another type, it may have given a result. */
const FOR_SEEN_TYPES = {
  caution: 'It reads an input that has no full type, and may change or fail for a value of another shape.',
  isSafeForSeenValues: true,
};

function resourcesAround(edits: readonly Edit[], moduleOf: (range: Range) => Module): string[] | undefined {
  const addresses = edits.map(({ range }) => {
    const definition = definitionAt(moduleOf(range), range);
    const isInArgument =
      definition?.kind === 'resource' &&
      attributesIn(definition.source.config).some(({ value }) => contains(value, range));
    return isInArgument ? definition.key : undefined;
  });
  return addresses.every((address) => address !== undefined) ? addresses : undefined;
}

/** A file that is symlinked into several folders is edited in all of them. */
function foldersHolding({ workspace, outcomes }: Survey, path: string): string[] {
  const real = resolvedPath(workspace.files, path);
  return [...new Set([path, ...outcomes.flatMap(({ files }) => files.get(real) ?? [])].map(folderOf))];
}

export function prepare(survey: Survey, claim: Claim, rewrite: Rewrite): Candidate | undefined {
  const isWritable = rewrite.edits.every(({ range: { file } }) => !file.remote && !file.lossy);
  if (!isWritable || rewrite.edits.length === 0 || overlaps(rewrite.edits)) return undefined;
  const { release } = [...claim.scenarios.keys()][0]!;
  const moduleOf = ({ file }: Range): Module => survey.workspace.module(folderOf(file.path), release);
  const modulesOf = ({ file }: Range): Module[] =>
    foldersHolding(survey, file.path).map((folder) => survey.workspace.module(folder, release));
  const valueAround = (range: Range): Expression | undefined => {
    const definition = definitionAt(moduleOf(range), range);
    return definition && attributesOf(definition).find(({ value }) => contains(value, range))?.value;
  };
  const draft = fitToFiles(fitToJson(rewrite.edits, valueAround));
  const hangsOnInput = ({ range }: Edit): boolean => {
    const value = valueAround(range);
    return !!value && modulesOf(range).some((module) => readsUntypedInput(module, value));
  };
  const isReserved = rewrite.caution === undefined && !rewrite.isEquivalent && rewrite.edits.some(hangsOnInput);
  const edited = new Set<string>();
  const reach = new Set<string>();
  for (const { range } of rewrite.edits) {
    const key = definitionAt(moduleOf(range), range)?.key ?? range.file.path;
    for (const module of modulesOf(range)) {
      const { folder } = module;
      if (edited.has(`${folder} ${key}`)) continue;
      edited.add(`${folder} ${key}`);
      for (const user of downstreamOf(module, [key])) reach.add(`${folder} ${user}`);
    }
  }
  const isShared = rewrite.edits.some(({ range }) => modulesOf(range).length > 1);
  const sites = [...claim.scenarios.values()].flatMap((keys) => [...keys].map(definitionOfEntry));
  return {
    claim,
    rewrite: isReserved ? { ...rewrite, ...FOR_SEEN_TYPES } : rewrite,
    draft,
    edited,
    editedResources: isShared ? undefined : resourcesAround(draft, moduleOf),
    touched: new Set([...edited, ...sites]),
    reach: new Set([...reach, ...sites]),
  };
}

/** Picks candidates that can be tried in one run: none changes what another edits or mends. */
export class Batch {
  readonly members: Candidate[] = [];
  private readonly touched = new Set<string>();
  private readonly reach = new Set<string>();

  tryToAdd(candidate: Candidate): boolean {
    if (
      [...candidate.touched].some((key) => this.reach.has(key)) ||
      [...candidate.reach].some((key) => this.touched.has(key))
    )
      return false;
    for (const key of candidate.touched) this.touched.add(key);
    for (const key of candidate.reach) this.reach.add(key);
    this.members.push(candidate);
    return true;
  }
}
