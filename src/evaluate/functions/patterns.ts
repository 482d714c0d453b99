/** Functions over regular expressions. */
import {
  checkStringLength,
  checkValueSize,
  makeList,
  makeNull,
  makeObject,
  makeString,
  makeTuple,
} from '../../values/make.js';
import { ANY, listOf, objectOf, STRING, tupleOf, type Type } from '../../values/types.js';
import type { Value } from '../../values/value.js';
import type { CallContext } from './context.js';
import { A_STRING, refuse, textOf, type Declarations } from './declaration.js';
import { compilePattern, matchesOf, type Match, type Pattern } from './matcher.js';

function patternOf([source]: readonly Value[], context: CallContext): Pattern {
  const pattern = compilePattern(textOf(source), 0, context);
  if (pattern.names.includes(undefined) && pattern.names.some(Boolean)) {
    refuse('the pattern has both named and unnamed groups', 0);
  }
  return pattern;
}

function matchType(args: readonly Value[], context: CallContext): Type {
  if (args[0]!.kind !== 'string') return ANY;
  const { names } = patternOf(args, context);
  if (names.length === 0) return STRING;
  return names[0] ? objectOf(new Map(names.map((name) => [name!, STRING]))) : tupleOf(names.map(() => STRING));
}

function matchValue({ names }: Pattern, { groups }: Match): Value {
  const values = groups.map((group) => (group === undefined ? makeNull(STRING) : makeString(group)));
  if (names.length === 0) return values[0]!;
  return names[0]
    ? makeObject(new Map(names.map((name, index) => [name!, values[index + 1]!])))
    : makeTuple(values.slice(1));
}

/** In `replacement`, `$1`, `${1}` and `$name` stand for groups, and `$$` for a dollar sign. */
export function replaceMatches(text: string, source: string, replacement: string, context: CallContext): string {
  const pattern = compilePattern(source, 1, context);
  // Even parts are literal, and odd ones are references.
  const parts = replacement.split(/\$(\$|\{[\p{L}\p{Nd}_]+\}|[\p{L}\p{Nd}_]+)/u);
  const groupOf = (reference: string, { groups }: Match): string | undefined => {
    if (reference === '$') return reference;
    const name = reference.replace(/[{}]/g, '');
    if (/^(0|[1-9]\d*)$/.test(name)) return groups[Number(name)];
    return pattern.names.includes(name) ? groups[pattern.names.indexOf(name) + 1] : undefined;
  };
  let result = '';
  let copied = 0;
  for (const match of matchesOf(pattern, text, context)) {
    context.spend(parts.length);
    result += text.slice(copied, match.start);
    for (const [index, part] of parts.entries()) {
      result += index % 2 === 0 ? part : (groupOf(part, match) ?? '');
      checkStringLength(result.length);
    }
    copied = match.end;
  }
  return result + text.slice(copied);
}

export const PATTERN_FUNCTIONS: Declarations = {
  regex: {
    parameters: [A_STRING, A_STRING],
    returns: matchType,
    run(args, context) {
      const pattern = patternOf(args, context);
      const match = matchesOf(pattern, textOf(args[1]), context).next().value;
      return match ? matchValue(pattern, match) : refuse('the pattern matches no part of the string');
    },
  },
  regexall: {
    parameters: [A_STRING, A_STRING],
    returns: (args, context) => listOf(matchType(args, context)),
    run(args, context) {
      const pattern = patternOf(args, context);
      const items: Value[] = [];
      for (const match of matchesOf(pattern, textOf(args[1]), context)) {
        checkValueSize(items.push(matchValue(pattern, match)) * match.groups.length);
      }
      return makeList(items, matchType(args, context));
    },
  },
};
