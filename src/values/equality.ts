import { holdsOpaque, holdsUnknown, typeOf } from './make.js';
import { compareNums } from './number.js';
import { boundsOf, isNeverNull, isPartlyOpaque } from './refinement.js';
import { identityOf } from './set.js';
import { conforms, isCollection, sameType } from './types.js';
import { isMapping, isSequence, membersOf, type Mapping, type Sequence, type Unknown, type Value } from './value.js';

export type Verdict = boolean | 'unknown' | 'opaque';

/** Terraform's `==`, which converts nothing. Marks are the caller's to carry. */
export function equals(a: Value, b: Value): Verdict {
  if (a.kind === 'opaque' || b.kind === 'opaque') return 'opaque';
  if (a.kind === 'unknown') return b.kind === 'unknown' ? 'unknown' : equalsUnknown(b, a);
  if (b.kind === 'unknown') return equalsUnknown(a, b);
  if (a.kind === 'null' || b.kind === 'null') return a.kind === b.kind;
  if (a.kind !== b.kind) return false;
  if (a.kind === 'number') return compareNums(a.data, b.data as typeof a.data) === 0;
  if (!isSequence(a) && !isMapping(a)) return a.data === b.data;

  const left = typeOf(a);
  const right = typeOf(b);
  if (left.hasOpaque || right.hasOpaque) return 'opaque';
  if (holdsUntyped(a) || holdsUntyped(b)) return conforms(left, right) || conforms(right, left) ? 'unknown' : false;
  if (!sameType(left, right)) return false;
  return isSequence(a) ? sequencesEqual(a, b as Sequence) : mappingsEqual(a, b as Mapping);
}

/** For the members of two containers of one type, whose own types need no second look. */
function membersEqual(a: Value, b: Value): Verdict {
  if (a.kind !== b.kind) return equals(a, b);
  if (isSequence(a)) return sequencesEqual(a, b as Sequence);
  return isMapping(a) ? mappingsEqual(a, b as Mapping) : equals(a, b);
}

/** Releases without refinements tell an unknown from a known value only by a type that is wholly decided. */
export function equalsUnrefined(a: Value, b: Value): Verdict {
  const verdict = equals(a, b);
  const unknown = [a, b].find((value) => value.kind === 'unknown');
  if (verdict !== false || !unknown) return verdict;
  return typeOf(unknown).hasAny || sameType(typeOf(a), typeOf(b)) ? 'unknown' : false;
}

function holdsUntyped(value: Value): boolean {
  if (!holdsUnknown(value) || !typeOf(value).hasAny) return false;
  return value.kind === 'unknown' || membersOf(value).some(holdsUntyped);
}

function equalsUnknown(known: Value, unknown: Unknown): Verdict {
  const undecided = isPartlyOpaque(unknown) ? 'opaque' : 'unknown';
  if (known.kind === 'null') return isNeverNull(unknown) ? false : undecided;
  const knownType = typeOf(known);
  const type = typeOf(unknown);
  if (type.hasOpaque || knownType.hasOpaque) return 'opaque';
  if (!conforms(knownType, type)) return false;
  const prefix = unknown.data?.prefix;
  if (known.kind === 'string' && prefix && !known.data.startsWith(prefix)) return false;

  if (type.kind === 'number' || isCollection(type)) {
    const actual = boundsOf(known);
    const allowed = boundsOf(unknown);
    if (actual.max < allowed.min || actual.min > allowed.max) return false;
  }
  return undecided;
}

function sequencesEqual(a: Sequence, b: Sequence): Verdict {
  if (a.kind === 'set') {
    if ([...a.data, ...b.data].some((member) => member.kind === 'unknown')) return 'unknown';
    if (holdsOpaque(a) || holdsOpaque(b)) return 'opaque';
    // Releases differ on members that are only partly unknown.
    return holdsUnknown(a) || holdsUnknown(b) ? 'opaque' : identityOf(a) === identityOf(b);
  }
  if (a.data.length !== b.data.length) return false;
  for (const [index, item] of a.data.entries()) {
    const verdict = membersEqual(item, b.data[index]!);
    if (verdict !== true) return verdict;
  }
  return true;
}

function mappingsEqual(a: Mapping, b: Mapping): Verdict {
  if (a.data.size !== b.data.size) return false;
  const verdicts = new Set<Verdict>();
  for (const [key, entry] of a.data) {
    const other = b.data.get(key);
    verdicts.add(other ? membersEqual(entry, other) : false);
  }
  verdicts.delete(true);
  // Terraform stops at the first entry that differs or is unknown, in an order that varies from run to run.
  return verdicts.size > 1 ? 'opaque' : ([...verdicts][0] ?? true);
}
