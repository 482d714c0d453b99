/** `fileset`, and its globs. */

import { posix } from 'node:path';
import { entryFor, perObject } from '../../common/collections.js';
import { makeOpaque, makeString } from '../../values/make.js';
import { makeSet } from '../../values/set.js';
import { setOf, STRING } from '../../values/types.js';
import type { Value } from '../../values/value.js';
import type { CallContext } from './context.js';
import { textOf } from './declaration.js';
import { compilePattern, matchesOf, type Pattern } from './matcher.js';

const GLOB_TOKEN = /(?<=^|\/)\*\*(?:\/|$)|\*+|\[\^?[^\]]+\]|\\?[^]/gu;

/** As a regular expression, since ours run in linear time and a glob library's don't. */
function globSource(glob: string): string {
  let braces = 0;
  const source = glob.replace(GLOB_TOKEN, (token, at: number) => {
    if (token === '**/') return '(?:[^/]+/)*';
    if (token.startsWith('*'))
      return token === '**' && at + 2 === glob.length && /(^|\/)..$/.test(glob) ? '.*' : '[^/]*';
    if (token === '?') return '[^/]';
    if (token.startsWith('[')) return token;
    if (token === '{' || (token === '}' && braces > 0)) {
      braces += token === '{' ? 1 : -1;
      return token === '{' ? '(?:' : ')';
    }
    return token === ',' && braces > 0 ? '|' : token.replace(/^\\/, '').replace(/[!-/:-@[-`{-~]/, '\\$&');
  });
  return `^${source}$`;
}

const setsFrom = perObject<readonly string[], Map<string, Value>>(() => new Map());

/** Roots that call one module hold its globs against the same paths. */
const verdictsOf = perObject<Pattern, Map<string, boolean>>(() => new Map());

export function fileset([folder, pattern]: readonly Value[], context: CallContext): Value {
  const segments = posix.join('.', textOf(pattern)).split('/');
  const firstGlob = segments.findIndex((segment) => /[*?[{\\]/.test(segment));
  const fixed = segments.slice(0, firstGlob).join('/');
  const glob = segments.slice(firstGlob).join('/');
  const depth = glob.includes('**') ? Infinity : glob.split('/').length;
  const paths = context.files.walk(posix.join(textOf(folder), fixed), depth);
  if (!paths) return makeOpaque(setOf(STRING));
  return entryFor(setsFrom(paths), textOf(pattern), () => {
    const compiled = compilePattern(globSource(glob), 1, context);
    context.spend(paths.length);
    const found = paths.filter((path) =>
      entryFor(verdictsOf(compiled), path, () => !matchesOf(compiled, path, context).next().done),
    );
    return makeSet(
      found.map((path) => makeString(posix.join(fixed, path))),
      STRING,
    );
  });
}
