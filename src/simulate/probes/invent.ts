/** A sample of a type. Where that is `any`, the module's use of the value gives the shape. */
import { ANY, BOOL, isUndecided, listOf, mapOf, NUMBER, objectOf, STRING, type Type } from '../../values/types.js';
import type { Basis, Entry, Leaf, Sample } from './sample.js';
import type { Outline, Use } from './use.js';

export interface Style {
  /** The optional attributes that are set: none, those that lead to more objects, or all. */
  readonly fullness: 'least' | 'objects' | 'most';
  /** The fullness of a second entry in the outermost collection. */
  readonly second?: Style['fullness'];
  /** Of the outermost objects' optional attributes, only these are set. */
  readonly only?: ReadonlySet<string>;
  /** Picks other contents, for when a validation refuses the first. */
  readonly attempt?: number;
  /** The variable is declared sensitive. */
  readonly isSecret?: boolean;
}

const DEEPEST = 8;
const OUTLINES: Record<Outline, Type> = {
  string: STRING,
  number: NUMBER,
  bool: BOOL,
  list: listOf(ANY),
  map: mapOf(ANY),
};

/** Contents that get past the functions which such a name suggests. */
const FORMATS: readonly (readonly [name: RegExp, first: string, second: string])[] = [
  [/ipv6.*(cidr|range)/, '2001:db8::/56', '2001:db8:1::/56'],
  [/cidr|ip_range|(^|_)subnets$|address_(prefix|space)/, '10.0.0.0/16', '10.1.0.0/16'],
  [/arns?$/, 'arn:aws:iam::123456789012:role/a', 'arn:aws:iam::123456789012:role/b'],
  [/(json|policy|documents?)$/, '{}', '{}'],
  [/email/, 'a@example.com', 'b@example.com'],
  [/version$/, '1.0', '2.0'],
];
export const SECRET_NAMES = /(passwords?|secret|token|private_key|api_key|credentials?|connection_string)$/;
const OTHER_TEXTS = ['example', 'ab', '123456789012', '10.0.0.0/16', '00000000-0000-0000-0000-000000000000'];
const OTHER_NUMBERS = [10, 100, 0];

function leafOf(
  type: Type,
  name: string,
  use: Use | undefined,
  { attempt = 0, isSecret }: Style,
  position: number,
): Leaf {
  if (type.kind === 'bool') return { kind: 'leaf', name, content: attempt % 2 === 0 };
  // A witness is printed, and a literal that a secret is compared with may be that secret.
  const known = isSecret || SECRET_NAMES.test(name) ? [] : (use?.choices ?? []);
  const choices = [...known].filter((choice) => typeof choice === type.kind);
  // As in a `map(string)` of settings.
  const converted = { bool: 'true', number: '1' }[use?.type?.kind as 'bool' | 'number'] as string | undefined;
  const usual = converted ?? (FORMATS.find(([pattern]) => pattern.test(name))?.[position + 1] as string | undefined);
  const contents =
    type.kind === 'number'
      ? [...choices, position + 1, ...OTHER_NUMBERS]
      : [...choices, usual ?? 'ab'.charAt(position), ...OTHER_TEXTS];
  const index = attempt % contents.length;
  return { kind: 'leaf', name, content: contents[index]!, isChoice: index < choices.length };
}

/** The outermost layer of a type that is not declared. */
function inferred(name: string, use: Use | undefined): { type: Type; basis: Basis } {
  if (use?.type && !isUndecided(use.type)) return { type: use.type, basis: 'use' };
  const [outline, rival] = use?.outlines ?? [];
  if (use && use.attributes.size > 0 && !(use.element && outline === 'list')) {
    const optional = new Set([...use.attributes].flatMap(([key, { isRequired }]) => (isRequired ? [] : [key])));
    const type = objectOf(new Map([...use.attributes.keys()].map((key) => [key, ANY])), optional);
    return { type, basis: use.element || rival || (outline ?? 'map') !== 'map' ? 'guess' : 'use' };
  }
  if (outline) return { type: OUTLINES[outline], basis: rival ? 'guess' : 'use' };
  if (use?.element) return { type: OUTLINES.map, basis: 'guess' };
  return { type: /(ids|arns|blocks)$/.test(name) ? listOf(STRING) : STRING, basis: 'guess' };
}

export const leadsToObject = (type: Type): boolean =>
  type.kind === 'object' || ('element' in type && leadsToObject(type.element));

export function invent(type: Type, name: string, use: Use | undefined, style: Style, position = 0, depth = 0): Sample {
  const part = (
    partType: Type,
    partName: string,
    partUse: Use | undefined,
    change: Partial<Style>,
    at = position,
  ): Sample =>
    invent(
      partType,
      partName,
      depth < DEEPEST ? partUse : undefined,
      { ...style, second: undefined, ...change },
      at,
      depth + 1,
    );
  switch (type.kind) {
    case 'any':
    case 'opaque': {
      const { type: shape, basis } = inferred(name, use);
      return { ...invent(shape, name, use, style, position, depth), basis };
    }
    case 'object': {
      const entries = [...type.attributes].flatMap(([key, declared]): Entry[] => {
        const inner = use?.attributes.get(key);
        const isRequired = !type.optional?.has(key);
        const isWanted =
          style.fullness === 'most' ||
          (style.fullness === 'objects' && leadsToObject(isUndecided(declared) ? inferred(key, inner).type : declared));
        if (!isRequired && !(isWanted && (style.only?.has(key) ?? true))) return [];
        return [{ key, isRequired, sample: part(declared, key, inner, { only: undefined }) }];
      });
      return { kind: 'object', entries };
    }
    case 'tuple': {
      const entries = type.elements.map((element) => ({
        key: '',
        isRequired: true,
        sample: part(element, name, undefined, {}),
      }));
      return { kind: 'list', entries };
    }
    case 'list':
    case 'set':
    case 'map': {
      // A map that is read by fixed keys is an object in all but name.
      if (type.kind === 'map' && use && use.attributes.size > 0) {
        const entries = [...use.attributes].map(([key, inner]) => ({
          key,
          isRequired: inner.isRequired,
          sample: part(type.element, key, inner, {}),
        }));
        return { kind: 'object', entries };
      }
      const first = part(type.element, name, use?.element, {});
      const entries = [{ key: position ? 'b' : 'a', sample: first, isRequired: false }];
      if (style.second && first.kind !== 'leaf')
        entries.push({
          key: 'b',
          sample: part(type.element, name, use?.element, { fullness: style.second }, 1),
          isRequired: false,
        });
      return { kind: type.kind === 'map' ? 'map' : 'list', entries };
    }
    default:
      return leafOf(type, name, use, style, position);
  }
}
