/** What an engine, or our evaluator, says of an expression, as one line of text that is equal when they agree. */
import type { Release } from '../../src/releases/release.js';
import { holdsOpaque, makeUnknown, mapMembers, typeOf, withMarks } from '../../src/values/make.js';
import { SENSITIVE } from '../../src/values/marks.js';
import { formatNum, toBig } from '../../src/values/number.js';
import { printKey } from '../../src/values/print.js';
import { isCollection, type Type } from '../../src/values/types.js';
import { isSequence, sortedKeys, type Unknown, type Value } from '../../src/values/value.js';

export const FAILS = { validate: 'fails validate', plan: 'fails plan' } as const;
/** The engine crashed, or could not save the value in a plan. */
export const NO_ANSWER = 'no answer';
/** Our answer holds an opaque value, so it claims only that nothing surely fails. */
export const UNSURE = 'opaque';

/** Terraform's fractions are binary and ours are decimal, so they part near the 154th digit. */
const DIGITS_COMPARED = 100;
/** Terraform's bound on a length that has none. */
const LONGEST_LENGTH = 2 ** 63;

function describeType(type: Type): string {
  if (isCollection(type)) return `${type.kind}(${describeType(type.element)})`;
  if (type.kind === 'tuple') return `[${type.elements.map(describeType).join(', ')}]`;
  if (type.kind !== 'object') return type.kind;
  const names = [...type.attributes.keys()].sort();
  return `{${names.map((name) => `${printKey(name)}: ${describeType(type.attributes.get(name)!)}`).join(', ')}}`;
}

function describeUnknown(value: Unknown): string {
  const { notNull, prefix, min, max } = value.data ?? {};
  const type = typeOf(value);
  const facts = [
    describeType(type),
    notNull && 'not null',
    prefix && `from ${JSON.stringify(prefix)}`,
    min !== undefined && Number.isFinite(min) && (min > 0 || !isCollection(type)) && `>= ${min}`,
    max !== undefined && max < LONGEST_LENGTH && `<= ${max}`,
  ];
  return `unknown(${facts.filter(Boolean).join(', ')})`;
}

/** A plan keeps no mark beneath another, so neither does this. */
export function describe(value: Value, showsMarks = true): string {
  if (showsMarks && value.marks & SENSITIVE) return `sensitive(${describe(value, false)})`;
  switch (value.kind) {
    case 'string':
    case 'bool':
      return JSON.stringify(value.data);
    case 'number':
      return formatNum(toBig(value.data).toSignificantDigits(DIGITS_COMPARED));
    case 'null':
    case 'opaque':
      return `${value.kind}(${describeType(typeOf(value))})`;
    case 'unknown':
      return describeUnknown(value);
    default: {
      const type = typeOf(value);
      const members = isSequence(value)
        ? `[${value.data.map((item) => describe(item, showsMarks)).join(', ')}]`
        : `{${sortedKeys(value)
            .map((key) => `${printKey(key)} = ${describe(value.data.get(key)!, showsMarks)}`)
            .join(', ')}}`;
      if (!isCollection(type)) return members;
      return `${value.size === 1 ? describeType(type) : type.kind}${members}`;
    }
  }
}

/** A conversion notes the length of an unknown on every release, but only those with refinements can use it. */
function withoutRefinements(value: Value): Value {
  if (value.kind === 'unknown') return withMarks(makeUnknown(typeOf(value)), value.marks);
  return mapMembers(value, withoutRefinements);
}

export function answerOf(value: Value, release: Release): string {
  return holdsOpaque(value) ? UNSURE : describe(release.refinements ? value : withoutRefinements(value));
}

export type Verdict = 'agreed' | 'opaque' | 'unanswered' | 'later pass' | 'false error' | 'missed error' | 'different';

export const isDisagreement = (verdict: Verdict): boolean =>
  !['agreed', 'opaque', 'unanswered', 'later pass'].includes(verdict);

export function judge(ours: string, theirs: string): Verdict {
  if (ours === theirs) return 'agreed';
  if (theirs === NO_ANSWER) return 'unanswered';
  if (ours === UNSURE) return 'opaque';
  // We read no files while we validate.
  if (ours === FAILS.plan && theirs === FAILS.validate) return 'later pass';
  const [weFail, theyFail] = [ours.startsWith('fails'), theirs.startsWith('fails')];
  return weFail === theyFail ? 'different' : weFail ? 'false error' : 'missed error';
}
