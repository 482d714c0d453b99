/** Numbers that don't round where Terraform's 512 bits don't. Whole numbers, the common case, stay native. */
import type { Decimal } from 'decimal.js';
import { decimals } from '../common/libraries.js';

export const bigNumber = (value: number | string): Decimal => new (decimals())(value);

/** A `number` is always a safe integer, and a `Decimal` never is. */
export type Num = number | Decimal;

export function toNum(value: number | Decimal): Num {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? value + 0 : bigNumber(value);
  return value.isInteger() && value.abs().lte(Number.MAX_SAFE_INTEGER) ? value.toNumber() + 0 : value;
}

export const toBig = (value: Num): Decimal => (typeof value === 'number' ? bigNumber(value) : value);
export const toFloat = (value: Num): number => (typeof value === 'number' ? value : value.toNumber());

export function parseNum(text: string): Num | undefined {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  if (/^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/.test(text)) return toNum(bigNumber(text));
  const [, digits, twos] = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))[pP]([+-]?\d{1,4})$/.exec(text) ?? [];
  if (digits) return toNum(bigNumber(2).pow(twos!).times(digits));
  if (/^[+-]?[Ii]nf$/.test(text)) return bigNumber(text.startsWith('-') ? -Infinity : Infinity);
  return undefined;
}

/** The count of characters that `formatNum` would pad with zeros, to be checked against a limit first. */
export const magnitude = (value: Num): number =>
  typeof value === 'number' || !value.isFinite() ? 0 : Math.abs(value.e);

export function formatNum(value: Num): string {
  if (typeof value === 'number') return String(value);
  if (!value.isFinite()) return value.isNegative() ? '-Inf' : '+Inf';
  return value.toFixed();
}

export function compareNums(a: Num, b: Num): number {
  return typeof a === 'number' && typeof b === 'number' ? Math.sign(a - b) : toBig(a).comparedTo(b);
}

const GUARD_DIGITS = 10;
const isInexact = (...operands: Num[]): boolean => operands.some((operand) => !toBig(operand).isInteger());

export type Arithmetic = '+' | '-' | '*' | '/' | '%';

/** Undefined where the result is not a number, as for `0 / 0`. */
export function calculate(operator: Arithmetic, a: Num, b: Num): Num | undefined {
  if (operator === '%' && b === 0) return a;
  if (typeof a === 'number' && typeof b === 'number' && (operator !== '/' || a % b === 0)) {
    const exact =
      operator === '+' ? a + b : operator === '-' ? a - b : operator === '*' ? a * b : operator === '/' ? a / b : a % b;
    if (Number.isSafeInteger(exact)) return exact + 0;
  }
  const method = ({ '+': 'plus', '-': 'minus', '*': 'times', '/': 'dividedBy', '%': 'modulo' } as const)[operator];
  const result = toBig(a)[method](b);
  if (result.isNaN()) return undefined;
  // A third times three is one in Terraform, so drop an error that is only in the last digits.
  const { precision } = decimals();
  const rounded = result.toSignificantDigits(precision - GUARD_DIGITS);
  return toNum(rounded.sd() < precision - 3 * GUARD_DIGITS && isInexact(a, b) ? rounded : result);
}
