/** A made-up input. It is kept apart from `Value`, since it has to be written as HCL and taken to pieces. */
import type { Release } from '../../releases/release.js';
import type { Block } from '../../syntax/tree.js';
import {
  makeBool,
  makeNumber,
  makeObject,
  makeOpaque,
  makeString,
  makeTuple,
  makeUnknown,
  withMarks,
  withOrigin,
} from '../../values/make.js';
import { MADE_UP, SENSITIVE } from '../../values/marks.js';
import { printKey, quote } from '../../values/print.js';
import { STRING } from '../../values/types.js';
import type { Value } from '../../values/value.js';

/** The resource that a witness takes its apply-time values from. */
export const APPLY_TIME = 'terraform_data.apply_time';

export type Disguise = 'unknown' | 'sensitive';

/** Where the type is `any`: the module's use of the value shows its shape, or nothing does. */
export type Basis = 'use' | 'guess';

export interface Leaf {
  readonly kind: 'leaf';
  readonly content: string | number | boolean;
  /** That of the variable or attribute which holds it. */
  readonly name: string;
  /** The module names this content, so it chooses a path as a flag does. */
  readonly isChoice?: boolean;
  readonly disguise?: Disguise;
  readonly basis?: Basis;
}

export interface Entry {
  readonly key: string;
  readonly sample: Sample;
  readonly isRequired: boolean;
}

export interface Group {
  readonly kind: 'list' | 'map' | 'object';
  readonly entries: readonly Entry[];
  readonly basis?: Basis;
}

export type Sample = Leaf | Group;

/** By variable. */
export type Samples = ReadonlyMap<string, Sample>;

/** The sample itself, and all inside it. */
export function partsOf(sample: Sample): Sample[] {
  return sample.kind === 'leaf' ? [sample] : [sample, ...sample.entries.flatMap((entry) => partsOf(entry.sample))];
}

/** The same sample if no leaf changes. */
export function mapLeaves(sample: Sample, change: (leaf: Leaf, parent?: Group) => Leaf, parent?: Group): Sample {
  if (sample.kind === 'leaf') return change(sample, parent);
  const entries = sample.entries.map((entry) => ({ ...entry, sample: mapLeaves(entry.sample, change, sample) }));
  return entries.every((entry, index) => entry.sample === sample.entries[index]!.sample)
    ? sample
    : { ...sample, entries };
}

/** Leaves out some of the optional attributes, at any depth. */
export function without(sample: Sample, isUnwanted: (name: string) => boolean): Sample {
  if (sample.kind === 'leaf') return sample;
  const kept = sample.entries.filter(
    ({ key, isRequired }) => isRequired || sample.kind !== 'object' || !isUnwanted(key),
  );
  return { ...sample, entries: kept.map((entry) => ({ ...entry, sample: without(entry.sample, isUnwanted) })) };
}

/** Parts with a `hidden` basis are opaque, which shows whether a fault owes anything to them. */
export function valueOf(sample: Sample, at: Block, release: Release, hidden: readonly Basis[] = []): Value {
  if (sample.basis && hidden.includes(sample.basis)) return makeOpaque();
  if (sample.kind !== 'leaf') {
    const entries = sample.entries.map((entry) => [entry.key, valueOf(entry.sample, at, release, hidden)] as const);
    return sample.kind === 'list' ? makeTuple(entries.map(([, value]) => value)) : makeObject(new Map(entries));
  }
  const { content, disguise } = sample;
  if (typeof content === 'boolean') return makeBool(content);
  const origin = { kind: 'probe', at, inputs: [] } as const;
  if (disguise === 'unknown') return makeUnknown(STRING, origin, release.refinements ? { notNull: true } : undefined);
  const value = withMarks<Value>(typeof content === 'number' ? makeNumber(content) : makeString(content), MADE_UP);
  return disguise ? withOrigin(value, origin, SENSITIVE) : value;
}

export function printSample(sample: Sample): string {
  if (sample.kind === 'leaf') {
    if (sample.disguise === 'unknown') return `${APPLY_TIME}.id`;
    const text = typeof sample.content === 'string' ? quote(sample.content) : String(sample.content);
    return sample.disguise ? `sensitive(${text})` : text;
  }
  if (sample.kind === 'list') return `[${sample.entries.map((entry) => printSample(entry.sample)).join(', ')}]`;
  const items = sample.entries.map((entry) => `${printKey(entry.key)} = ${printSample(entry.sample)}`);
  return items.length > 0 ? `{ ${items.join(', ')} }` : '{}';
}
