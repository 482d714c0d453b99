/** The number verbs of `format`. */
import type { Decimal } from 'decimal.js';
import { decimals } from '../../common/libraries.js';
import { checkStringLength } from '../../values/make.js';
import { type Num, toBig } from '../../values/number.js';
import { refuse } from './declaration.js';

export interface Verb {
  readonly letter: string;
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  /** The position in the call of the value that it formats. */
  readonly argument: number;
}

const BASES: Record<string, readonly [radix: number, prefix: string]> = {
  b: [2, '0b'],
  o: [8, '0'],
  d: [10, ''],
  x: [16, '0x'],
  X: [16, '0X'],
};

function signOf(negative: boolean, { flags }: Verb): string {
  return negative ? '-' : flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';
}

function aligned(head: string, digits: string, { flags, width }: Verb, zeros: boolean): string {
  if (zeros) return head + digits.padStart(width - head.length, '0');
  return flags.includes('-') ? (head + digits).padEnd(width) : (head + digits).padStart(width);
}

export function formatInteger(number: Num, verb: Verb): string {
  const { letter, flags, precision } = verb;
  if (typeof number !== 'number' && !number.isInteger()) refuse('its verb needs a whole number', verb.argument);
  checkStringLength(precision ?? 0);
  if (number === 0 && precision === 0) return '';
  const [radix, prefix] = BASES[letter]!;
  const signed = (typeof number === 'number' ? number : BigInt(number.toFixed())).toString(radix);
  const digits = signed.replace('-', '').padStart(precision ?? 0, '0');
  const head = signOf(signed.startsWith('-'), verb) + (flags.includes('#') ? prefix : '');
  const zeros = flags.includes('0') && !flags.includes('-') && precision === undefined;
  return aligned(head, letter === 'X' ? digits.toUpperCase() : digits, verb, zeros);
}

const twoDigitExponent = (text: string): string => text.replace(/e([+-])(\d)$/, 'e$10$2');

/** With an exponent only for large and small numbers. */
function general(number: Decimal, precision: number | undefined): string {
  const digits = precision === undefined ? undefined : Math.max(1, precision);
  const rounded = digits === undefined ? number : number.toSignificantDigits(digits, decimals().ROUND_HALF_EVEN);
  const plain = rounded.e >= -4 && rounded.e < (digits ?? 6);
  return plain ? rounded.toFixed() : twoDigitExponent(rounded.toExponential());
}

export function formatShortest(number: Num): string {
  if (typeof number === 'number' && Math.abs(number) < 1e6) return String(number);
  const big = toBig(number);
  return big.isFinite() ? general(big, undefined) : big.isNegative() ? '-Inf' : '+Inf';
}

export function formatFloat(number: Num, verb: Verb): string {
  const { letter, flags, precision } = verb;
  checkStringLength(precision ?? 0);
  const big = toBig(number);
  if (!big.isFinite()) return aligned(signOf(big.isNegative(), verb) || '+', 'Inf', verb, false);
  const digits =
    letter === 'f'
      ? big.abs().toFixed(precision ?? 6, decimals().ROUND_HALF_EVEN)
      : 'eE'.includes(letter)
        ? twoDigitExponent(big.abs().toExponential(precision ?? 6, decimals().ROUND_HALF_EVEN))
        : general(big.abs(), precision);
  const cased = 'EG'.includes(letter) ? digits.toUpperCase() : digits;
  return aligned(signOf(big.isNegative(), verb), cased, verb, flags.includes('0'));
}
