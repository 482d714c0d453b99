/** RE2 patterns, matched in time linear in the text. */
import type { RE2JS } from 're2js';
import { re2 } from '../../common/libraries.js';
import { textCache } from '../../common/text-cache.js';
import type { CallContext } from './context.js';
import { refuse } from './declaration.js';

export interface Match {
  readonly start: number;
  readonly end: number;
  /** The whole match, then each group; undefined for one that took no part. */
  readonly groups: readonly (string | undefined)[];
}

export interface Pattern {
  readonly source: string;
  /** Each group's name, or undefined for one with none. */
  readonly names: readonly (string | undefined)[];
  readonly simple: SimplePattern | undefined;
}

/** One that means the same to `RegExp` on printable ASCII, and repeats no group, so its backtracking can be counted. */
interface SimplePattern {
  readonly expression: RegExp;
  /** From one start, it tries at most `branches * (length + 1) ** repeats` paths. */
  readonly branches: number;
  readonly repeats: number;
  readonly anchored: boolean;
}

const ESCAPE = String.raw`\\[dDwWsS!-/:-@[-\x60{-~]`;
const CLASS = String.raw`\[(?!\^\])\^?(?:(?!-\\[a-zA-Z])[ -Z^-~]|${ESCAPE})+\]`;
const ATOM = String.raw`[ !-#%-',->@-Z_-z~.]|${ESCAPE}|${CLASS}`;
const COUNT = String.raw`(?:0|[1-9]\d{0,2})`;
const REPEAT = String.raw`(?:[*+?]|\{${COUNT}(?:,${COUNT}?)?\})\??`;
const TOKEN = new RegExp(String.raw`(?:${ATOM})(${REPEAT})?|\((?:\?:|\?P<([A-Za-z_]\w*)>)?|[|)^$]`, 'gy');

const LONGEST_SIMPLE_PATTERN = 500;
/** About a millisecond of backtracking. */
const MOST_PATHS = 1 << 20;
const STEPS_PER_MILLISECOND = 4000;

function simplify(source: string): Pattern | undefined {
  if (source.length > LONGEST_SIMPLE_PATTERN) return undefined;
  const names: (string | undefined)[] = [];
  let [translated, consumed, branches, repeats] = ['', 0, 1, 0];
  for (const [token, repeat, name] of source.matchAll(TOKEN)) {
    consumed += token.length;
    translated += name ? `(?<${name}>` : token;
    if (token === '(' || name) names.push(name);
    if (token === '|' || repeat?.startsWith('?')) branches *= 2;
    else if (repeat && /[*+,]/.test(repeat)) repeats++;
    else if (repeat) branches *= parseInt(repeat.slice(1)) || 1;
  }
  if (consumed < source.length) return undefined;
  try {
    const anchored = source.startsWith('^') && !source.includes('|');
    return { source, names, simple: { expression: new RegExp(translated, 'g'), branches, repeats, anchored } };
  } catch {
    return undefined;
  }
}

const programs = textCache<RE2JS | null>(20_000);

function programOf(source: string, argument: number, context: CallContext): RE2JS {
  const program = programs(source, () => {
    context.spend(100 + source.length * 50);
    const { RE2JS, RE2JSException } = re2();
    try {
      const compiled = RE2JS.compile(source);
      context.spend(compiled.programSize() * 20);
      return compiled;
    } catch (error) {
      if (error instanceof RE2JSException) return null;
      throw error;
    }
  });
  return program ?? refuse('the pattern is no valid regular expression', argument);
}

const patterns = textCache<Pattern>(100_000);

/** Refuses the argument at this position if it is no pattern. */
export function compilePattern(source: string, argument: number, context: CallContext): Pattern {
  return patterns(source, () => {
    const simple = simplify(source);
    if (simple) return simple;
    const program = programOf(source, argument, context);
    const names = new Array<string | undefined>(program.groupCount()).fill(undefined);
    for (const [name, group] of Object.entries(program.namedGroups())) names[group - 1] = name;
    return { source, names, simple: undefined };
  });
}

type Search = (from: number) => Match | undefined;

function nativeSearch({ simple }: Pattern, text: string, context: CallContext): Search | undefined {
  if (!simple) return undefined;
  const paths = simple.branches * (text.length + 1) ** (simple.repeats + (simple.anchored ? 0 : 1));
  if (paths > MOST_PATHS || /[^ -~]/.test(text)) return undefined;
  context.spend(paths >> 8);
  return (from) => {
    simple.expression.lastIndex = from;
    const groups = simple.expression.exec(text);
    return groups ? { start: groups.index, end: groups.index + groups[0].length, groups } : undefined;
  };
}

function linearSearch({ source, names }: Pattern, text: string, context: CallContext): Search {
  const program = programOf(source, 0, context);
  context.spend(Math.floor((text.length * program.programSize()) / 16));
  const matcher = program.matcher(text);
  return (from) => {
    const began = performance.now();
    const found = matcher.find(from);
    // Each search is linear, but may read the whole text again, and only the clock tells.
    if (text.length > 1000) context.spend(Math.floor((performance.now() - began) * STEPS_PER_MILLISECOND));
    if (!found) return undefined;
    const groups = Array.from({ length: names.length + 1 }, (_, group) => matcher.group(group) ?? undefined);
    return { start: matcher.start(), end: matcher.end(), groups };
  };
}

/** Matches that don't overlap. An empty one that touches the one before does not count. */
export function* matchesOf(pattern: Pattern, text: string, context: CallContext): Generator<Match, undefined> {
  const search = nativeSearch(pattern, text, context) ?? linearSearch(pattern, text, context);
  for (let from = 0, lastEnd = -1; from <= text.length;) {
    const match = search(from);
    if (!match) return;
    context.spend(match.groups.length);
    if (match.end > lastEnd) yield match;
    lastEnd = match.end;
    from = match.end > match.start ? match.end : match.end + ((text.codePointAt(match.end) ?? 0) > 0xffff ? 2 : 1);
  }
}
