/** What an opaque value must never change: whatever we claim with a value hidden also holds with it in view. */
import type { Release } from '../../src/releases/release.js';
import { makeOpaque, mapMembers, typeOf, withMarks } from '../../src/values/make.js';
import { ENGINE_MARKS } from '../../src/values/marks.js';
import { memberTypes, type Type } from '../../src/values/types.js';
import { isMapping, isSequence, type Value } from '../../src/values/value.js';
import { describe } from './answer.js';
import { evaluatorOf, NAMES, parse } from './ask-evaluator.js';
import type { Random } from './random.js';

const GUESSES: Readonly<Record<string, string>> = { list: 'tuple', map: 'object' };

/** An `any` in the real type is a null or an empty collection that Terraform never had to type. */
function admits(claimed: Type, real: Type): boolean {
  if (real.kind === 'any' || real.kind === 'opaque') return true;
  if (claimed.kind === 'opaque') return !claimed.item || real.kind === 'tuple' || real.kind === 'list';
  if (claimed.kind !== real.kind) return false;
  if (claimed.kind === 'object' && real.kind === 'object') {
    const fits = ([name, type]: [string, Type]): boolean =>
      real.attributes.has(name) && admits(type, real.attributes.get(name)!);
    return claimed.attributes.size === real.attributes.size && [...claimed.attributes].every(fits);
  }
  const [ours, theirs] = [memberTypes(claimed), memberTypes(real)];
  return ours.length === theirs.length && ours.every((type, index) => admits(type, theirs[index]!));
}

function holds(claimed: Value, real: Value): boolean {
  if (real.kind === 'opaque') return true;
  // Marks on what is unknown decide nothing: it is no use as keys either way.
  if (claimed.marks & ENGINE_MARKS & ~real.marks && real.kind !== 'unknown') return false;
  if (claimed.kind === 'opaque') return admits(typeOf(claimed), typeOf(real));
  // Where we see a value and Terraform must wait for it, the cost is a miss.
  if (real.kind === 'unknown') return claimed.kind !== 'unknown' || admits(typeOf(claimed), typeOf(real));
  // A list or map of a type that we can't see is our guess at what may be a tuple or an object.
  const isGuess = typeOf(claimed).hasOpaque && GUESSES[claimed.kind] === real.kind;
  if (claimed.kind !== real.kind && !isGuess) return false;
  if (isMapping(claimed) && isMapping(real)) {
    const fits = ([key, entry]: [string, Value]): boolean => real.data.has(key) && holds(entry, real.data.get(key)!);
    return claimed.data.size === real.data.size && [...claimed.data].every(fits);
  }
  if (isSequence(claimed) && isSequence(real)) {
    if (claimed.kind === 'set' && claimed.size > 2) return admits(typeOf(claimed), typeOf(real));
    return (
      claimed.data.length === real.data.length && claimed.data.every((item, index) => holds(item, real.data[index]!))
    );
  }
  return claimed.kind === 'null' || describe(claimed, false) === describe(real, false);
}

/** Hides the whole value, with or without its type, or some of its members. */
function hide(value: Value, random: Random, mayLoseType = true): Value {
  if (value.size > 1 && value.kind !== 'set' && random.chance(35)) {
    return mapMembers(value, (member) => (random.chance(50) ? hide(member, random, false) : member));
  }
  return withMarks(mayLoseType && random.chance(40) ? makeOpaque() : makeOpaque(typeOf(value)), value.marks);
}

/** Hides some of the variables that an expression uses. Returns what went wrong, if anything did. */
export function unsoundness(release: Release, text: string, random: Random): string | undefined {
  const tree = parse(text);
  const plain = evaluatorOf(release, 'plan', NAMES.plan);
  const real = plain.evaluate(tree, undefined);
  if (plain.faults.length > 0 || plain.doubts > 0) return undefined;
  const used = [...new Set(text.match(/var\.\w+/g))].filter(() => random.chance(70));
  const hidden = used.map((name) => [name, hide(NAMES.plan.get(name)!, random)] as const);
  const blind = evaluatorOf(release, 'plan', new Map([...NAMES.plan, ...hidden]));
  const claimed = blind.evaluate(tree, undefined);
  if (blind.faults.length === 0 && holds(claimed, real)) return undefined;
  const given = hidden.map(([name, value]) => `${name} = ${describe(value)}`).join(', ');
  return `${text}\n  with ${given}\n  gives ${blind.faults[0]?.kind ?? describe(claimed)}\n  not ${describe(real)}`;
}
