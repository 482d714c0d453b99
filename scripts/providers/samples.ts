/** Made-up configurations of a resource type. */
import type { AttributeJson, BlockJson, NestingJson, TypeJson } from '../../src/providers/document.js';
import { CHART_FOLDER } from './offline.js';
import { UNKNOWN, type Wire, type WireObject } from './plugin.js';

/** Strings that a provider would tidy: by case, by spaces, by what they end in, or as JSON. */
export const UNTIDY = ['/Ab Cd/Ef.', ' { "b": 1, "A": ["x"] }\n', 'https://Ab.invalid/Cd/'];

export interface Sample {
  /** Sets the made-up strings and numbers, so that a value derived from them shows by varying. */
  readonly seed: number;
  /** The top-level names that it exercises. Of the others, the required get a plain value. */
  readonly names: readonly string[];
  /** Optional names that the provider will not plan without, treated as required. */
  readonly needed?: readonly string[];
  /** The share of nested optional arguments that it sets. */
  readonly density: number;
  /** The share of exercised values that are unknown. */
  readonly unknowns?: number;
  /** The text of every exercised string. */
  readonly text?: string;
  /** The share of exercised values that take an odd shape: empty, zero, two members, or blocks of unknown number. */
  readonly oddities?: number;
}

/** By attribute name, the values that validation allows. */
export type Choices = ReadonlyMap<string, readonly string[]>;

/** Some types nest thousands of blocks. Those past these bounds stay unmeasured. */
const MAX_DEPTH = 5;
const MAX_BLOCKS = 60;

/** A timeout that is not a duration fails the whole plan. */
const TIMEOUT = /^(create|read|update|delete)$/;

function plausibleString(name: string, seed: number): string {
  if (/(^|_)(arns?|role)$/.test(name)) return `arn:aws:iam::12345678901${seed % 10}:role/sample${seed}`;
  if (/ipv6/.test(name)) return `2001:DB8:0:${seed}00::/56`;
  if (/cidr|address_(prefix|space)/.test(name)) return `10.${seed}.0.0/16`;
  if (/(policy|json|document|definitions?)$/.test(name)) return `{"sample":${seed}}`;
  if (/rfc3339|(_time|_date|timestamp)$/.test(name))
    return `20${30 + seed}-0${1 + (seed % 9)}-1${seed % 9}T0${seed % 9}:1${seed % 9}:2${seed % 9}Z`;
  if (/duration$/.test(name)) return `${seed + 1}m`;
  if (name === 'chart') return `./${CHART_FOLDER}`;
  if (/version$/.test(name)) return `${seed + 1}.0`;
  return `${name.replaceAll('_', '').slice(0, 12)}${seed}`;
}

const wrap = (nesting: NestingJson, object: Wire): Wire =>
  nesting === 'list' || nesting === 'set' ? [object] : nesting === 'map' ? { key: object } : object;

const noBlocks = (nesting: NestingJson): Wire =>
  nesting === 'list' || nesting === 'set' ? [] : nesting === 'map' ? {} : null;

const fromEntries = <Entry>(record: Record<string, Entry> | undefined, make: (entry: Entry, name: string) => Wire) =>
  Object.fromEntries(Object.entries(record ?? {}).map(([name, entry]) => [name, make(entry, name)]));

/** Fills in what `given` omits, as Terraform does when it decodes a block. */
export function completed(block: BlockJson, given: WireObject): WireObject {
  return {
    ...fromEntries(block.attributes, (_attribute, name) => given[name] ?? null),
    ...fromEntries(
      block.block_types,
      (nested, name) =>
        (given[name] as WireObject[] | undefined)?.map((body) => completed(nested.block as BlockJson, body)) ??
        noBlocks(nested.nesting_mode),
    ),
  };
}

/** `id` is optional in the schema of every SDK resource, but nobody may set it. */
export function settableNames({ attributes = {}, block_types = {} }: BlockJson): string[] {
  const settable = ([name, { required, optional }]: [string, AttributeJson]) => required || (optional && name !== 'id');
  return [...Object.entries(attributes).filter(settable), ...Object.entries(block_types)].map(([name]) => name);
}

/** A seeded stream of numbers in [0, 1). */
export function randomStream(seed: number): () => number {
  let state = seed * 7919 + 1;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export function configOf(root: BlockJson, sample: Sample, choices: Choices): WireObject {
  const { seed, names, density, unknowns = 0, oddities = 0, text } = sample;
  const random = randomStream(seed);
  const isOdd = (exercised: boolean): boolean => exercised && oddities > 0 && random() < oddities;
  let blocksLeft = 0;
  let variant = seed;

  function valueOf(type: TypeJson, name: string, exercised: boolean): Wire {
    if (type === 'string' && TIMEOUT.test(name)) return `${seed + 1}m`;
    if (exercised && random() < unknowns) return UNKNOWN;
    if (type === 'bool') return variant % 2 === 1;
    if (type === 'number') return isOdd(exercised) ? 0 : variant + 1;
    if (type === 'dynamic') return [Buffer.from('"string"'), valueOf('string', name, false)];
    if (type === 'string') {
      if (isOdd(exercised)) return '';
      const allowed = choices.get(name);
      return (exercised ? text : undefined) ?? allowed?.[variant % allowed.length] ?? plausibleString(name, variant);
    }
    if (type[0] === 'tuple') return type[1].map((member) => valueOf(member, name, exercised));
    if (type[0] === 'object') return fromEntries(type[1], (member, key) => valueOf(member, key, exercised));
    const members = isOdd(exercised) ? [] : several(exercised, () => valueOf(type[1], name, exercised));
    const keyOf = (place: number): string => (exercised && text ? 'Some Key' : `key${seed + place}`);
    return type[0] === 'map' ? Object.fromEntries(members.map((member, place) => [keyOf(place), member])) : members;
  }

  /** One member, or as an oddity two that differ. */
  function several(exercised: boolean, make: () => Wire): Wire[] {
    const members = [make()];
    if (!isOdd(exercised)) return members;
    variant += 100;
    members.push(make());
    variant -= 100;
    return members;
  }

  function bodyOf(block: BlockJson, depth: number, inherited: boolean): WireObject {
    const isExercised = (name: string) => (depth === 0 ? names.includes(name) : inherited);
    const isNeeded = (name: string) => depth === 0 && sample.needed?.includes(name);
    const attributes = fromEntries(block.attributes, ({ type, nested_type, required, optional, write_only }, name) => {
      const chosen = optional && !write_only && isExercised(name) && (depth === 0 || random() < density);
      if (!required && !chosen && !isNeeded(name)) return null;
      if (type) return valueOf(type, name, isExercised(name));
      return wrap(nested_type!.nesting_mode, bodyOf(nested_type!, depth + 1, isExercised(name)));
    });
    const blocks = fromEntries(block.block_types, (nested, name) => {
      if (depth === 0) blocksLeft = MAX_BLOCKS;
      // With no density we still want every block, to see its defaults.
      const wanted = isExercised(name) && (depth === 0 || density === 0 || random() < density);
      const chosen = wanted && depth < MAX_DEPTH && blocksLeft-- > 0;
      if (!chosen && !nested.min_items && !isNeeded(name)) return noBlocks(nested.nesting_mode);
      const body = () => bodyOf(nested.block as BlockJson, depth + 1, isExercised(name));
      if (nested.nesting_mode !== 'list' && nested.nesting_mode !== 'set') return wrap(nested.nesting_mode, body());
      if (unknowns > 0 && isOdd(chosen)) return UNKNOWN;
      return several(chosen && nested.max_items !== 1, body);
    });
    return { ...attributes, ...blocks };
  }

  return bodyOf(root, 0, false);
}
