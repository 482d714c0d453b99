/** Holds `plannedValue` against a real provider, on valid-looking configurations that measurement never used. */
import { ProviderCatalog } from '../../src/providers/catalog.js';
import { plannedValue } from '../../src/providers/planned-value.js';
import type { BlockSchema } from '../../src/providers/schema.js';
import { convert } from '../../src/values/convert.js';
import {
  makeBool,
  makeNull,
  makeNumber,
  makeObject,
  makeString,
  makeTuple,
  makeUnknown,
} from '../../src/values/make.js';
import { toFloat } from '../../src/values/number.js';
import { isMapping, isSequence, type Origin, type Value } from '../../src/values/value.js';
import { isUnknown, type Wire, type WireObject } from './plugin.js';
import { allowedValues, installProvider, withPlugin } from './provider.js';
import { configOf, randomStream, settableNames, type Sample } from './samples.js';

/** Nothing here reads an origin. */
const ORIGIN = { kind: 'placeholder', inputs: [] } as unknown as Origin;

const SHAPES: Omit<Sample, 'seed' | 'names'>[] = [
  { density: 0.3 },
  { density: 0.3, oddities: 0.3 },
  { density: 0.3, unknowns: 0.2 },
  { density: 0.6, unknowns: 0.2, oddities: 0.3 },
];

function valueOf(wire: Wire): Value {
  if (isUnknown(wire)) return makeUnknown();
  if (wire === null) return makeNull();
  if (typeof wire === 'string') return makeString(wire);
  if (typeof wire === 'number') return makeNumber(wire);
  if (typeof wire === 'boolean') return makeBool(wire);
  if (Array.isArray(wire)) return wire[0] instanceof Buffer ? valueOf(wire[1]) : makeTuple(wire.map(valueOf));
  return makeObject(new Map(Object.entries(wire as WireObject).map(([key, member]) => [key, valueOf(member)])));
}

function configuredOf(block: BlockSchema, config: WireObject): Map<string, Value> {
  const configured = new Map<string, Value>();
  for (const [name, { type }] of block.attributes) configured.set(name, convert(valueOf(config[name]), type) as Value);
  for (const [name, { schema }] of block.blocks) {
    const bodies = [config[name] ?? []].flat() as WireObject[];
    const objects = () => bodies.map((body) => makeObject(configuredOf(schema, body)));
    configured.set(name, isUnknown(config[name]) ? makeUnknown() : makeTuple(objects()));
  }
  return configured;
}

/** `missed`: the plan has an unknown where we have a value. `wrong` could make a false error. */
interface Verdict {
  readonly kind: 'right' | 'opaque' | 'missed' | 'wrong';
  readonly path: string;
}

const faultsIn = (verdicts: Verdict[]): number => verdicts.filter(({ kind }) => kind === 'wrong').length;

function compare(ours: Value, real: Wire, path: string): Verdict[] {
  const judge = (isRight: boolean): Verdict[] =>
    isRight
      ? [{ kind: 'right', path }]
      : [{ kind: 'wrong', path: `${path}: ${ours.kind}, not ${JSON.stringify(real)?.slice(0, 60)}` }];
  if (ours.kind === 'opaque') return [{ kind: 'opaque', path }];
  if (isUnknown(real)) return [{ kind: ours.kind === 'unknown' ? 'right' : 'missed', path }];
  if (ours.kind === 'unknown') return judge(false);
  if (Array.isArray(real) && real[0] instanceof Uint8Array) return compare(ours, real[1], path);
  if (!isSequence(ours) && !isMapping(ours)) {
    return judge((ours.kind === 'number' ? toFloat(ours.data) : (ours.data ?? null)) === real);
  }
  const members = [...ours.data.entries()];
  if (!real || Object.keys(real).length !== members.length) return judge(false);
  if (members.length === 0) return judge(true);
  return members.flatMap(([key, member]) => {
    const candidates = ours.kind === 'set' ? (real as Wire[]) : [(real as WireObject)[key]];
    const place = ours.kind === 'object' ? `${path}.${key}` : `${path}[]`;
    return candidates.map((other) => compare(member, other, place)).sort((a, b) => faultsIn(a) - faultsIn(b))[0]!;
  });
}

export async function check(name: string, version: string, pattern: RegExp): Promise<void> {
  const provider = installProvider(name, version);
  const catalog = new ProviderCatalog([]);
  const counts = { plans: 0, right: 0, opaque: 0, missed: 0, wrong: 0 };
  await withPlugin(provider, 0, async (plugin) => {
    for (const [type, { block }] of Object.entries(provider.schema.resource_schemas ?? {})) {
      if (!pattern.test(type)) continue;
      const schema = catalog.schemaOf('managed', type, {
        source: `hashicorp/${name}`,
        locked: version,
        admits: () => true,
      })!;
      const choices = await allowedValues(plugin, type, block);
      for (const [place, shape] of SHAPES.entries()) {
        const seed = 20 + place + 4 * type.length;
        const random = randomStream(seed);
        const names = settableNames(block).filter(() => random() < 0.4);
        const config = configOf(block, { ...shape, seed, names }, choices);
        const result = await plugin.plan(type, config);
        if (result === 'stalled') break;
        if ('refusal' in result) continue;
        counts.plans++;
        const ours = plannedValue(schema, configuredOf(schema, config), { action: 'create', origin: ORIGIN });
        for (const { kind, path } of compare(ours, result.planned, type)) {
          counts[kind]++;
          if (kind === 'wrong') console.log(`  ${path}`);
        }
      }
    }
  });
  console.log(`${name} ${version}:`, JSON.stringify(counts));
}
