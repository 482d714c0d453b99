/** Users' names and values in sentences. Nothing here quotes a secret, a var file or a remote module. */
import { capitalised } from '../../common/text.js';
import { isName } from '../../syntax/characters.js';
import { lineAt, textOf } from '../../syntax/location.js';
import type { Block, Expression, Range } from '../../syntax/tree.js';
import { startsInSplat, unwrap, visit } from '../../syntax/walk.js';
import type { Mismatch, Path } from '../../values/compatibility.js';
import { typeOf } from '../../values/make.js';
import { FROM_PLAN, UNPRINTABLE } from '../../values/marks.js';
import { printType, printValue, quote } from '../../values/print.js';
import { isCollection, isUndecided, sameType, type Type } from '../../values/types.js';
import type { Value } from '../../values/value.js';

const LONGEST_QUOTE = 70;

export function code(text: string): string {
  const flat = [...text.replace(/[\s\p{Cc}]+/gu, ' ').replaceAll('`', "'")];
  return `\`${flat.length > LONGEST_QUOTE ? `${flat.slice(0, LONGEST_QUOTE - 1).join('')}…` : flat.join('')}\``;
}

export function listed(items: readonly string[], most = 4): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : (shown[0] ?? '');
}

/** A literal string could be anything, a password included, unless it is a key. */
function isQuotable(expression: Expression): boolean {
  let quotable = !expression.file.remote && expression.end - expression.start <= LONGEST_QUOTE;
  if (quotable) {
    visit(expression, (node, parent) => {
      if (node.kind === 'string' && node.value && parent?.kind !== 'index') quotable = false;
    });
  }
  return quotable;
}

/** An expression as the author wrote it, or else `fallback`. */
export function nameOf(given: Expression, fallback = 'this value'): string {
  const expression = unwrap(given);
  if (expression.kind === 'item' || expression.kind === 'number') return fallback;
  if (isQuotable(expression) && !startsInSplat(expression)) return code(textOf(expression));
  return expression.kind === 'call' && !expression.file.remote
    ? `the result of ${code(`${expression.name}()`)}`
    : fallback;
}

/** As a reference would name it: `var.region`, `data.aws_ami.base`. */
export function addressOf({ type, labels }: Block): string {
  const prefix = type === 'resource' ? [] : [type === 'variable' ? 'var' : type];
  return [...prefix, ...labels].join('.');
}

/** As in "(main.tf:7)". */
export function placeOf({ file, start }: Range): string {
  return file.remote
    ? '(in a remote module)'
    : `(${code(`${file.path.split('/').slice(-2).join('/')}:${lineAt(file, start)}`)})`;
}

const PLURALS: Partial<Record<Type['kind'], string>> = { bool: 'bools', tuple: 'lists' };

/** As in "a list of strings". A tuple is a list to most authors; `describeExactly` tells them apart. */
export function describeType(type: Type): string {
  if (type.kind === 'opaque') return type.item ? 'a list' : 'a value';
  if (type.kind === 'any') return 'a value of undecided type';
  if (type.kind === 'object') return 'an object';
  if (type.kind === 'tuple') return 'a list';
  if (!isCollection(type) || isUndecided(type.element)) return `a ${type.kind}`;
  return `a ${type.kind} of ${PLURALS[type.element.kind] ?? `${type.element.kind}s`}`;
}

export const describeExactly = (type: Type): string => (type.kind === 'tuple' ? 'a tuple' : describeType(type));
export const describe = (value: Value): string => (value.kind === 'null' ? 'null' : describeType(typeOf(value)));
export const isPrintable = (value: Value): boolean => (value.deep & UNPRINTABLE) === 0;

/** A key or other small value, or else `fallback`. */
export function show(value: Value, fallback: string): string {
  return isPrintable(value) && value.size < 4 && value.kind !== 'unknown' && value.kind !== 'opaque'
    ? code(printValue(value))
    : fallback;
}

export function printPath(path: Path): string {
  const steps = path.map((step) =>
    typeof step === 'number' ? `[${step}]` : isName(step) ? `.${step}` : `[${quote(step)}]`,
  );
  return steps.join('').replace(/^\./, '');
}

/** Why a value does not convert, as a sentence about `subject`. */
export function explainMismatch(subject: string, value: Value, { reason, path, from, to }: Mismatch): string {
  const part = (steps: Path): string => {
    if (steps.length === 0) return subject;
    return value.marks & UNPRINTABLE || value.deep & FROM_PLAN
      ? `a part of ${subject}`
      : `${code(printPath(steps))} in ${subject}`;
  };
  if (reason === 'missing-attribute') {
    return capitalised(`${part(path.slice(0, -1))} lacks the required attribute ${code(String(path.at(-1)))}.`);
  }
  if (reason === 'text') return capitalised(`${part(path)} is a string that does not read as ${describeType(to)}.`);
  if (reason === 'mixed-elements') {
    return `The elements of ${part(path)} have no one type in common, which ${code(printType(to))} needs.`;
  }
  const isElement = path.length === 0 && !sameType(typeOf(value), from);
  return capitalised(
    `${isElement ? `an element of ${subject}` : part(path)} is ${describeType(from)}, where ${describeType(to)} is needed.`,
  );
}
