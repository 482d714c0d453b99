import { LimitError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { holdsOpaque, holdsUnknown, makeNumber, makeOpaque, makeUnknown } from '../../values/make.js';
import { bigNumber, calculate, compareNums, type Num, toFloat, toNum } from '../../values/number.js';
import { ANY, NUMBER } from '../../values/types.js';
import type { Value } from '../../values/value.js';
import {
  A_NUMBER,
  convertOrRefuse,
  type Declaration,
  type Declarations,
  integerAt,
  itemsOf,
  numberOf,
  refuse,
  SEQUENCES,
  textOf,
} from './declaration.js';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const NOT_A_NUMBER = 'the result is not a number';

function unary(method: 'abs' | 'ceil' | 'floor'): Declaration {
  return {
    parameters: [A_NUMBER],
    returns: NUMBER,
    run([value]) {
      const number = numberOf(value);
      return makeNumber(typeof number === 'number' ? Math[method](number) : number[method]());
    },
  };
}

/** Terraform works these out in 64-bit floating point. */
function inexact(compute: (a: number, b: number) => number): Declaration {
  return {
    parameters: [A_NUMBER, A_NUMBER],
    returns: NUMBER,
    run([a, b]) {
      const result = compute(toFloat(numberOf(a)), toFloat(numberOf(b)));
      return Number.isNaN(result) ? refuse(NOT_A_NUMBER) : makeNumber(toNum(result));
    },
  };
}

function extreme(direction: 1 | -1): Declaration {
  return {
    parameters: [],
    rest: A_NUMBER,
    arity: [1, Infinity],
    returns: NUMBER,
    run: (args) =>
      args.reduce((best, next) => (compareNums(numberOf(next), numberOf(best)) === direction ? next : best)),
  };
}

function parseint(args: readonly Value[]): Value {
  const base = integerAt(args, 1);
  if (base < 2 || base > DIGITS.length) refuse(`the base must be from 2 to ${DIGITS.length}`, 1);
  const text = textOf(args[0]);
  if (text.length > LIMITS.numberDigits) throw new LimitError(`a number grows past ${LIMITS.numberDigits} digits`);
  const unsigned = text.replace(/^[+-]/, '');
  const digits = Array.from(base <= 36 ? unsigned.toLowerCase() : unsigned, (digit) => DIGITS.indexOf(digit));
  if (digits.length === 0 || digits.some((digit) => digit < 0 || digit >= base)) {
    refuse('the text is no whole number in that base', 0);
  }
  const number = digits.reduce((total, digit) => total * BigInt(base) + BigInt(digit), 0n);
  return makeNumber(bigNumber(`${text.startsWith('-') ? -number : number}`));
}

function sum([list]: readonly Value[]): Value {
  if (itemsOf(list).length === 0) refuse('the list is empty', 0);
  if (holdsUnknown(list!)) return makeUnknown(NUMBER);
  const terms = itemsOf(list).map((item) =>
    item.kind === 'null'
      ? refuse('an element is null', 0, 'null')
      : convertOrRefuse(item, NUMBER, 'an element is not a number', 0),
  );
  if (holdsOpaque(list!)) return makeOpaque(NUMBER);
  return makeNumber(
    terms.reduce<Num>((total, term) => calculate('+', total, numberOf(term)) ?? refuse(NOT_A_NUMBER), 0),
  );
}

export const NUMBER_FUNCTIONS: Declarations = {
  abs: { ...unary('abs'), parameters: [{ ...A_NUMBER, marks: 'top' }] },
  ceil: unary('ceil'),
  floor: unary('floor'),
  log: inexact((number, base) => Math.log(number) / Math.log(base)),
  pow: inexact((number, power) => (number === 1 ? 1 : number ** power)),
  max: extreme(1),
  min: extreme(-1),
  signum: { parameters: [A_NUMBER], returns: NUMBER, run: (args) => makeNumber(Math.sign(integerAt(args, 0))) },
  parseint: {
    parameters: [{ type: ANY, kinds: ['string'] }, A_NUMBER],
    returns: NUMBER,
    cost: [10, 600],
    run: parseint,
  },
  sum: { parameters: [{ type: ANY, kinds: SEQUENCES, checkedLate: true }], returns: NUMBER, cost: [0, 10], run: sum },
};
