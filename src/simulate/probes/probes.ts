/** The few calls that a published module is tried with. */
import { membersOf, type Value } from '../../values/value.js';
import type { Module, Variable } from '../../workspace/model.js';
import type { Call } from './caller.js';
import { leadsToObject, SECRET_NAMES, type Style } from './invent.js';
import type { Inventor } from './inventor.js';
import { type Disguise, type Group, type Leaf, mapLeaves, type Sample, type Samples } from './sample.js';

export interface Probe extends Call {
  /** What it passes that a module need not cope with. Only `count` and `for_each` can suffer from it. */
  readonly hazard?: Disguise | 'depends_on';
  /** It only turns features off. */
  readonly isOff?: boolean;
}

export interface Probes {
  /** Besides the defaults. */
  readonly all: readonly Probe[];
  /** A value for each input whose default is null or empty. */
  readonly companions: Samples;
  /** The same, and for each other input that is made of objects. */
  readonly full: Samples;
}

/** What callers take from other resources. A plain `name` is theirs to choose. */
const APPLY_TIME_NAMES =
  /(^|_)(id|arn|self_link|email|member|principal|identifier|resource|endpoint|ip|address|record|value|target|bucket|security_group|service_account)s?$|(bucket|role|key|group|table|queue|topic|function|zone|domain|cluster)_name$/;

/** Flags that turn a feature off by being true. */
const NEGATIVE_NAMES = /(^|_)(disabled?|skip|existing|no|ignore|exclude)(_|$)/;
const MASTER_NAMES = /^(create|enabled?|module_enabled)$/;

const isBlank = (value: Value): boolean =>
  value.kind === 'null' || value.data === '' || (typeof value.data === 'object' && membersOf(value).every(isBlank));

function disguised(samples: Samples, disguise: Disguise, suits: (leaf: Leaf, parent?: Group) => boolean): Samples {
  const change = (leaf: Leaf, parent?: Group): Leaf =>
    typeof leaf.content === 'string' && !leaf.isChoice && suits(leaf, parent) ? { ...leaf, disguise } : leaf;
  return new Map([...samples].map(([name, sample]) => [name, mapLeaves(sample, change)]));
}

export function probesOf(module: Module, inventor: Inventor): Probes {
  const [on, off, sparse, full, companions] = Array.from({ length: 5 }, () => new Map<string, Sample>());
  const put = (samples: Map<string, Sample>, variable: Variable, style: Style): Sample | undefined => {
    const sample = inventor.sample(variable, style);
    if (sample) samples.set(variable.name, sample);
    return sample;
  };
  for (const variable of module.variables.values()) {
    const { name } = variable;
    const { type, fallback } = inventor.declared(variable);
    if (type.kind === 'bool' || fallback?.kind === 'bool') {
      const content = fallback ? fallback.data !== true : false;
      const flag: Leaf = { kind: 'leaf', name, content };
      if (inventor.accepts(variable, flag)) (content === NEGATIVE_NAMES.test(name) ? off : on)!.set(name, flag);
      continue;
    }
    const isOpen = !fallback || isBlank(fallback);
    // A default that is plain data, such as a table to look things up in, is as good as any that we could make up.
    if (!isOpen && (typeof fallback.data !== 'object' || !(type.hasAny || leadsToObject(type)))) continue;
    const sample = put(full!, variable, { fullness: 'most', second: type.hasAny ? 'least' : undefined });
    if (sample && isOpen) companions!.set(name, sample);
    if (!sample || sample.kind === 'leaf') continue;
    if (sample.kind === 'object') put(sparse!, variable, { fullness: 'objects' });
    else put(sparse!, variable, { fullness: 'least', second: 'objects' });
  }
  // With the whole module off, its other flags decide nothing.
  const lesser = new Map([...off!].filter(([name]) => !MASTER_NAMES.test(name)));
  const everything = new Map([...full!, ...on!]);
  const mayBeUnknown = (leaf: Leaf, parent?: Group): boolean =>
    parent?.kind === 'map' || APPLY_TIME_NAMES.test(leaf.name);
  const hazardous = (hazard: Disguise, suits: typeof mayBeUnknown): Probe[] => {
    const samples = disguised(everything, hazard, suits);
    return [...samples].some(([name, sample]) => sample !== everything.get(name)) ? [{ samples, hazard }] : [];
  };
  const readsData = [...module.resources.values()].some(({ mode }) => mode === 'data');
  return {
    companions: companions!,
    full: full!,
    all: [
      ...[lesser, ...(lesser.size < off!.size ? [off!] : [])]
        .filter(({ size }) => size > 0)
        .map((samples) => ({ samples, isOff: true })),
      ...[sparse!, everything].filter(({ size }) => size > 0).map((samples) => ({ samples })),
      ...hazardous('unknown', mayBeUnknown),
      ...hazardous('sensitive', ({ name }) => SECRET_NAMES.test(name)),
      ...(readsData ? [{ samples: new Map(), dependsOn: true, hazard: 'depends_on' } as const] : []),
    ],
  };
}
