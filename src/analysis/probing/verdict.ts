/** The words and the witness of a probe's finding. */
import { code, listed } from '../../rules/support/prose.js';
import type { Call } from '../../simulate/probes/caller.js';
import { APPLY_TIME, partsOf, printSample, type Sample, type Samples } from '../../simulate/probes/sample.js';
import type { Examination } from '../examine.js';
import type { Witness } from '../result.js';
import type { Sighting } from '../sighting.js';
import type { Subject } from './subject.js';

export interface Evidence {
  readonly call: Call;
  /** The part of the call that brings the fault about. The rest lets the plan get that far. */
  readonly trigger: Samples;
  /** The whole plan of the call, on the newest release if that fails too. */
  readonly examination: Examination;
  readonly sighting: Sighting;
  /** We can't see the block's instances even where nothing is disguised. */
  readonly isUnseenAnyway?: boolean;
}

/** The made-up `depends_on` stands in no file, so nothing may point at it. */
export function underDependsOn(sighting: Sighting): Sighting {
  const { explanation } = sighting;
  const { anchor } = explanation;
  if (!anchor || anchor.end > 0) return sighting;
  return {
    ...sighting,
    explanation: {
      ...explanation,
      anchor: undefined,
      cause: 'A `depends_on` on a module call delays every data source inside the module until apply.',
      advice: 'Keep the results of data sources out of keys, filters and counts.',
      trace: () => explanation.trace().filter(({ at }) => at !== anchor),
    },
  };
}

/** With the required ones, in the order of their declarations. */
export function argumentsOf({ newest }: Subject, { call }: Evidence): Samples {
  return new Map(
    [...newest.tree.root.module.variables.keys()].flatMap((name) => {
      const sample = call.samples.get(name) ?? newest.required.get(name);
      return sample ? [[name, sample] as const] : [];
    }),
  );
}

export function witnessOf(subject: Subject, evidence: Evidence): Witness {
  const written = [...argumentsOf(subject, evidence)].map(([name, sample]) => [name, printSample(sample)]);
  if (evidence.call.dependsOn) written.push(['depends_on', `[${APPLY_TIME}]`]);
  return { module: subject.scenario.target.folder, arguments: Object.fromEntries(written) };
}

function settingOf(name: string, sample: Sample): string {
  const [disguise] = partsOf(sample).flatMap((part) => (part.kind === 'leaf' && part.disguise) || []);
  if (disguise) return `${code(name)} with ${disguise === 'unknown' ? 'an apply-time' : 'a sensitive'} value`;
  const isTelling = sample.kind !== 'leaf' || sample.isChoice || typeof sample.content === 'boolean';
  const text = `${name} = ${printSample(sample)}`;
  return code(isTelling && text.length <= 60 ? text : name);
}

/** Sentences that say when it fails. */
export function conditionsOf(
  { scenario }: Subject,
  { call, trigger, examination }: Evidence,
  isRegression: boolean,
): string[] {
  const settings = [...(trigger.size > 0 || call.dependsOn ? trigger : call.samples)].map(([name, sample]) =>
    settingOf(name, sample),
  );
  if (call.dependsOn) settings.push('a `depends_on` on a resource with changes');
  const { release } = examination.scenario;
  const minor = (name: string): string => name.replace(/\.\d+$/, '');
  return [
    settings.length > 0
      ? `It fails when a caller sets ${listed(settings)}.`
      : 'It fails when a caller sets only what is required.',
    ...(release === scenario.release
      ? []
      : [
          `That is so on ${minor(release.name)}, which \`required_version\` admits, and not on ${minor(scenario.release.version)}.`,
        ]),
    ...(isRegression ? ['The same call works before this change.'] : []),
  ];
}
