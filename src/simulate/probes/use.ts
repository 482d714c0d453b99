/** What a module's code shows of an input, and the little algebra that follows an input through expressions. */
import { entryFor } from '../../common/collections.js';
import type { Pass } from '../../evaluate/evaluation.js';
import type { Type } from '../../values/types.js';

export type Outline = 'string' | 'number' | 'bool' | 'list' | 'map';

/** Copies can double with each level of modules, so they count against the step limit. */
const STEPS_PER_COPY = 100;

/** How a variable, or a part of one, is used. */
export class Use {
  readonly attributes = new Map<string, Use>();
  /** The attributes that the module has defaults for, as in `merge(defaults, given)`. */
  readonly defaulted = new Set<string>();
  element: Use | undefined;
  /** It is read with no `try` or default around it. */
  isRequired = false;
  /** What the places that take it need. More than one is no evidence. */
  readonly outlines = new Set<Outline>();
  /** A type that it is converted to. */
  type: Type | undefined;
  /** Contents that it is tested for. */
  readonly choices = new Set<string | number>();

  attribute(name: string): Use {
    return entryFor(this.attributes, name, () => new Use());
  }

  /** Takes on what a called module does with it. */
  absorb(other: Use, pass: Pass): void {
    pass.spend(STEPS_PER_COPY);
    for (const [name, inner] of other.attributes) {
      const own = this.attribute(name);
      own.isRequired ||= inner.isRequired;
      own.absorb(inner, pass);
    }
    if (other.element) (this.element ??= new Use()).absorb(other.element, pass);
    for (const outline of other.outlines) this.outlines.add(outline);
    for (const choice of other.choices) this.choices.add(choice);
    this.type ??= other.type;
  }
}

/** A collection or object that the module builds around inputs. */
export interface Built {
  readonly fields?: ReadonlyMap<string, Flow>;
  readonly members?: Flow;
}

/** What an expression may stand for. */
export type Flow = readonly (Use | Built)[];

export const NOTHING: Flow = [];
const WIDEST = 12;

export function union(flows: readonly Flow[]): Flow {
  const all = flows.flat();
  return all.length < 2 ? all : [...new Set(all)].slice(0, WIDEST);
}

export const usesIn = (flow: Flow): Use[] => flow.filter((source) => source instanceof Use);
export const around = (members: Flow): Flow => (members.length > 0 ? [{ members }] : NOTHING);

export function attributeOf(flow: Flow, name: string, isRequired: boolean): Flow {
  return union(
    flow.map((source) => {
      if (!(source instanceof Use)) return source.fields?.get(name) ?? source.members ?? NOTHING;
      const attribute = source.attribute(name);
      attribute.isRequired ||= isRequired && !source.defaulted.has(name);
      return [attribute];
    }),
  );
}

export function membersOf(flow: Flow): Flow {
  return union(
    flow.map((source) =>
      source instanceof Use
        ? [(source.element ??= new Use())]
        : (source.members ?? union([...source.fields!.values()])),
    ),
  );
}

export function merged(flow: Flow): Flow {
  const names = flow.flatMap((source) => (source instanceof Use ? [] : [...(source.fields?.keys() ?? [])]));
  for (const use of usesIn(flow)) for (const name of names) use.defaulted.add(name);
  return need(flow, 'map');
}

export function need(flow: Flow, outline: Outline | undefined): Flow {
  if (outline) for (const use of usesIn(flow)) use.outlines.add(outline);
  return flow;
}
