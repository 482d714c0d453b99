/** `format` and `formatlist`. */
import { perText } from '../../common/text-cache.js';
import type { Release } from '../../releases/release.js';
import {
  checkStringLength,
  checkValueSize,
  holdsOpaque,
  holdsUnknown,
  makeList,
  makeOpaque,
  makeString,
  makeUnknown,
  typeOf,
} from '../../values/make.js';
import { safePrefix } from '../../values/refinement.js';
import { isSetOfUnknownLength } from '../../values/set.js';
import { ANY, BOOL, NUMBER, STRING, type Type } from '../../values/types.js';
import { isSequence, isUnseen, type Value } from '../../values/value.js';
import { countCharacters, sliceCharacters } from './characters.js';
import type { CallContext } from './context.js';
import {
  A_STRING,
  convertOrRefuse,
  type Declarations,
  numberOf,
  type Parameter,
  refuse,
  STRINGS,
  textOf,
  unknownOf,
} from './declaration.js';
import { formatFloat, formatInteger, formatShortest, type Verb } from './format-number.js';
import { encodeJson, quoteJson } from './json.js';

const PIECE = /[^%]+|%%|%([0#+ -]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([vtbdoxXeEfgGsq])/gy;

const specifications = perText(parse, 100_000);

function parse(specification: string): (string | Verb)[] | null {
  const pieces: (string | Verb)[] = [];
  let [consumed, argument] = [0, 0];
  for (const [text, flags = '', width, precision, position, letter] of specification.matchAll(PIECE)) {
    consumed += text.length;
    if (!letter) pieces.push(text === '%%' ? '%' : text);
    else {
      argument = position ? Number(position) : argument + 1;
      const digits = precision === undefined ? undefined : Number(precision);
      pieces.push({ letter, flags, width: Number(width ?? 0), precision: digits, argument });
    }
  }
  return consumed === specification.length ? pieces : null;
}

function padded(text: string, { width, flags }: Verb, context: CallContext): string {
  if (width === 0) return text;
  const padding = (flags.includes('0') ? '0' : ' ').repeat(Math.max(0, width - countCharacters(text, context)));
  return flags.includes('-') ? text + padding : padding + text;
}

const typeFor = (letter: string): Type => ('sq'.includes(letter) ? STRING : letter === 't' ? BOOL : NUMBER);

/** Undefined for an opaque value, once its type is checked. */
function formatOne(verb: Verb, given: Value, context: CallContext): string | undefined {
  const { letter, argument, precision } = verb;
  checkStringLength(verb.width);
  if (letter === 'v') {
    if (holdsOpaque(given)) return undefined;
    const plain = !verb.flags.includes('#');
    if (plain && given.kind === 'number') return padded(formatShortest(given.data), verb, context);
    return padded(plain && given.kind === 'string' ? given.data : encodeJson(given), verb, context);
  }
  if (given.kind === 'null') refuse('only %v can format a null', argument, 'null');
  const type = typeFor(letter);
  const value = convertOrRefuse(given, type, `its verb needs a ${type.kind}`, argument);
  if (value.kind === 'opaque') return undefined;
  if (type === BOOL) return String(value.data);
  if (type === NUMBER) context.spend((precision ?? 0) + (typeof value.data === 'number' && letter === 'd' ? 0 : 30));
  if (type === NUMBER) return ('eEfgG'.includes(letter) ? formatFloat : formatInteger)(numberOf(value), verb);
  const text = precision ? sliceCharacters(textOf(value), 0, precision, context) : textOf(value);
  return padded(letter === 'q' ? quoteJson(text) : text, verb, context);
}

/** The arguments start with the specification, and hold no unknown. */
function render(args: readonly Value[], context: CallContext): Value {
  const specification = textOf(args[0]);
  const pieces = specifications(specification) ?? refuse('the format is not valid', 0);
  context.spend(pieces.length);
  let text = '';
  let opaque = false;
  let highest = 0;
  for (const piece of pieces) {
    if (typeof piece === 'string') text += piece;
    else {
      const value = args[piece.argument] ?? refuse('the format has more verbs than there are arguments', 0);
      const part = formatOne(piece, value, context);
      opaque ||= part === undefined;
      checkStringLength((text += part ?? '').length);
      highest = Math.max(highest, piece.argument);
    }
  }
  if (highest < args.length - 1) refuse('there are more arguments than the format uses', highest + 1);
  return opaque ? makeOpaque(STRING) : makeString(text);
}

function format(args: readonly Value[], context: CallContext): Value {
  if (!args.some(holdsUnknown)) return render(args, context);
  const specification = textOf(args[0]);
  const prefix = safePrefix(specification.slice(0, Math.max(0, specification.indexOf('%'))));
  return prefix ? unknownOf(STRING, { prefix }, context) : makeUnknown(STRING);
}

function formatlist(args: readonly Value[], context: CallContext): Value {
  let count: number | undefined;
  let unknown = false;
  let opaque = false;
  for (const [position, value] of args.entries()) {
    const type = isUnseen(value) ? typeOf(value) : undefined;
    let length = isSequence(value) && !isSetOfUnknownLength(value) ? value.data.length : undefined;
    if (type?.kind === 'tuple') length = type.elements.length;
    if (length !== undefined && (count ??= length) !== length) refuse('the lists differ in length', position);
    const hidesLength = type !== undefined && ['list', 'set', 'tuple', 'any', 'opaque'].includes(type.kind);
    if (hidesLength && (value.kind === 'opaque' || type.kind === 'opaque')) opaque = true;
    else unknown ||= hidesLength || isSetOfUnknownLength(value);
  }
  if (unknown || opaque) return unknown ? makeUnknown(STRINGS) : makeOpaque(STRINGS);
  let size = 0;
  const cursors = args.map(() => 0);
  const rows = Array.from({ length: count ?? 1 }, () => {
    const values: Value[] = [];
    // Terraform leaves a row at its first unknown, so the lists after that one fall behind.
    const isPending = args.some((value, position) => {
      values.push(isSequence(value) ? value.data[cursors[position]!++]! : value);
      return holdsUnknown(values[position]!);
    });
    const pending = isPending ? values.at(-1) : undefined;
    const result = pending ? unknownOf(STRING, { notNull: true }, context, pending.origin) : render(values, context);
    context.spend(args.length + result.size);
    checkValueSize((size += result.size));
    return result;
  });
  return makeList(rows, STRING);
}

const A_FORMATTED_VALUE: Parameter = {
  type: ANY,
  null: true,
  opaque: true,
  unknown: (release: Release) => release.refinements,
  untyped: (release: Release, value: Value) =>
    release.formatsUntypedNull || (!release.refinements && value.kind === 'null'),
};

export const FORMAT_FUNCTIONS: Declarations = {
  format: { parameters: [A_STRING], rest: A_FORMATTED_VALUE, returns: STRING, refines: true, run: format },
  formatlist: {
    parameters: [A_STRING],
    rest: { ...A_FORMATTED_VALUE, unknown: true },
    returns: STRINGS,
    run: formatlist,
  },
};
