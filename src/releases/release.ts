/** The one table of how releases differ. Nothing else compares versions. */

import { entryFor } from '../common/collections.js';
import { perText } from '../common/text-cache.js';

export type Engine = 'terraform' | 'tofu';

const ALWAYS = '0.0.0';
const NEVER = undefined;

/** The first release of Terraform, then of OpenTofu, that behaves so. */
const BEHAVIOURS = {
  /** A conditional passes the chosen arm on when the other arm's type is undecided. */
  untypedArmPasses: ['0.12.6', ALWAYS],
  expandsUndecidedType: ['0.13.0', ALWAYS],
  rejectsQuotedTypes: ['0.15.0', ALWAYS],
  /** A 1.x release. Of older ones we model only the two behaviours above, and claim nothing else. */
  modelledWhole: ['1.0.0', ALWAYS],
  flattenWaitsForUntyped: ['1.0.1', ALWAYS],
  splatOfUnknownIsUnknown: ['1.1.0', ALWAYS],
  movedBlocks: ['1.1.0', ALWAYS],
  evaluatesErrorMessages: ['1.2.0', ALWAYS],
  hasTerraformData: ['1.4.0', ALWAYS],
  optionalAttributes: ['1.3.0', ALWAYS],
  /** `try` and `can` judge the result, not every reference in the argument. */
  tryJudgesResult: ['1.6.0', ALWAYS],
  refinements: ['1.6.0', ALWAYS],
  validatesForEachType: ['1.7.0', '1.10.0'],
  nonsensitiveAcceptsUnmarked: ['1.7.0', '1.7.0'],
  providerFunctions: ['1.8.0', '1.7.0'],
  /** An unknown conditional keeps its operands' marks, so the validate pass sees them. */
  unknownConditionalKeepsMarks: ['1.9.0', '1.9.0'],
  /** A function, `for` or traversal that gives up on an unknown value keeps its marks. */
  unknownsKeepMarks: ['1.10.0', '1.10.0'],
  /** `yamldecode` reads `1_000` and `-0x1` as strings. */
  strictYamlIntegers: ['1.10.0', '1.9.0'],
  negativeElementIndex: ['1.10.0', '1.10.0'],
  negativeElementIndexOnTuples: ['1.12.0', '1.10.0'],
  conditionalJoinsMarks: ['1.10.0', '1.10.0'],
  sensitiveDynamicBlocks: ['1.10.0', '1.9.0'],
  isSensitiveWaitsForUnknown: ['1.10.0', '1.11.0'],
  /** `issensitive` of an unknown is unknown even if that is marked. */
  isSensitiveAlwaysWaits: [NEVER, '1.11.0'],
  ephemeralValues: ['1.10.0', '1.11.0'],
  ephemeralAsNullDropsRefinements: [NEVER, '1.11.0'],
  rejectsEphemeralCount: ['1.10.0', '1.12.0'],
  formatsUntypedNull: ['1.12.0', '1.10.0'],
  shortCircuits: ['1.12.0', '1.10.0'],
  checksKeyOfUnknownObject: ['1.13.0', NEVER],
  validatesTypedResources: ['1.15.0', NEVER],
  typedOutputs: ['1.15.0', NEVER],
  containsAcceptsNull: ['1.16.0', '1.13.0'],
  mergeAcceptsTypedNull: ['1.16.0', '1.13.0'],
  rejectsEmptySetOfNonStrings: [NEVER, ALWAYS],
  rejectsNullTemplate: ['1.12.0', NEVER],
  /** `lookup`, `toset` and their like keep the marks of an unknown. */
  lookupAndToKeepUnknownMarks: ['1.10.0', NEVER],
  templateStringGivesAnyType: [NEVER, ALWAYS],
  /** Validation drops the errors in a resource's `for_each` whose value is unknown; the plan raises them. */
  defersForEachErrors: [NEVER, '1.10.0'],
  /** Between these two, `sensitive = true` on an output leaves no mark on its value. */
  lostOutputMarks: ['1.8.0', NEVER],
  restoredOutputMarks: ['1.13.0', NEVER],
  /** A plan's JSON has these members, which helps to tell the engines apart. */
  planSaysErrored: ['1.6.0', ALWAYS],
  planSaysComplete: ['1.8.0', NEVER],
  tofuFiles: [NEVER, '1.8.0'],
  enabledArgument: [NEVER, '1.11.0'],
} as const satisfies Record<string, Since>;

/** Functions that some 1.x release lacks. */
const FUNCTIONS: Record<string, Since> = {
  startswith: ['1.3.0', ALWAYS],
  endswith: ['1.3.0', ALWAYS],
  timecmp: ['1.3.0', ALWAYS],
  strcontains: ['1.5.0', ALWAYS],
  plantimestamp: ['1.5.0', ALWAYS],
  issensitive: ['1.8.0', '1.7.0'],
  templatestring: ['1.9.0', '1.7.0'],
  ephemeralasnull: ['1.10.0', '1.11.0'],
  convert: ['1.15.0', '1.13.0'],
  base64gunzip: [NEVER, '1.7.0'],
  cidrcontains: [NEVER, '1.7.0'],
  urldecode: [NEVER, '1.7.0'],
};

/** The last patch of each stable minor release, oldest first. */
export const KNOWN_VERSIONS: Record<Engine, readonly string[]> = {
  terraform:
    '1.0.11 1.1.9 1.2.9 1.3.10 1.4.7 1.5.7 1.6.6 1.7.5 1.8.5 1.9.8 1.10.5 1.11.4 1.12.2 1.13.5 1.14.9 1.15.5'.split(
      ' ',
    ),
  tofu: '1.6.3 1.7.10 1.8.11 1.9.4 1.10.9 1.11.5'.split(' '),
};

/** The same before 1.0, as far back as today's syntax goes. */
export const OLD_VERSIONS: readonly string[] = ['0.12.31', '0.13.7', '0.14.11', '0.15.5'];

type Since = readonly [terraform: string | undefined, tofu: string | undefined];
export type Behaviour = keyof typeof BEHAVIOURS;

export interface Release extends Readonly<Record<Behaviour, boolean>> {
  readonly engine: Engine;
  readonly version: string;
  /** As in "Terraform 1.9.8". */
  readonly name: string;
  /** Built-in functions of other releases that this one lacks. */
  readonly missingFunctions: ReadonlySet<string>;
}

const numbersOf = perText((version) => `${version}.0.0`.split('.', 3).map((part) => parseInt(part)), 100_000);

/** Orders dotted versions; a missing part is 0, and a pre-release suffix is ignored. */
export function compareVersions(a: string, b: string): number {
  const left = numbersOf(a);
  const right = numbersOf(b);
  return left[0]! - right[0]! || left[1]! - right[1]! || left[2]! - right[2]! || 0;
}

const releases = new Map<string, Release>();

export function releaseOf(engine: Engine, version: string): Release {
  const name = `${engine === 'tofu' ? 'OpenTofu' : 'Terraform'} ${version}`;
  return entryFor(releases, name, () => {
    const reached = (since: Since): boolean => {
      const first = since[engine === 'tofu' ? 1 : 0];
      return first !== undefined && compareVersions(version, first) >= 0;
    };
    const behaviours = Object.entries(BEHAVIOURS).map(([behaviour, since]) => [behaviour, reached(since)]);
    const missing = Object.entries(FUNCTIONS).filter(([, since]) => !reached(since));
    return {
      ...(Object.fromEntries(behaviours) as Record<Behaviour, boolean>),
      engine,
      version,
      name,
      missingFunctions: new Set(missing.map(([functionName]) => functionName)),
    };
  });
}

/** That version, or else the engine's newest. */
export const releaseOrNewest = (engine: Engine, version?: string): Release =>
  releaseOf(engine, version ?? KNOWN_VERSIONS[engine].at(-1)!);
