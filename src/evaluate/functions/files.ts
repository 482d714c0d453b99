/** File and template functions. A file that we can't see gives an opaque value, since a build may write it. */
import { posix } from 'node:path';
import { entryFor, perObject } from '../../common/collections.js';
import { isName } from '../../syntax/characters.js';
import { makeBool, makeOpaque, makeString } from '../../values/make.js';
import { makeSet } from '../../values/set.js';
import { ANY, BOOL, setOf, STRING } from '../../values/types.js';
import type { Value } from '../../values/value.js';
import type { CallContext } from './context.js';
import {
  A_STRING,
  convertOrRefuse,
  type Declaration,
  type Declarations,
  entriesOf,
  MAPPINGS,
  ofStrings,
  type Parameter,
  Refusal,
  refuse,
  textOf,
} from './declaration.js';
import { DIGESTS, fromUtf8, toBase64 } from './encoding.js';
import { compilePattern, matchesOf, type Pattern } from './matcher.js';

const VARIABLES: Parameter = { type: ANY, kinds: MAPPINGS, checkedLate: true };

/** Works on each file's bytes once, however many instances read it. */
function reader(change: (bytes: Buffer) => string): (path: Value | undefined, context: CallContext) => Value {
  const results = new WeakMap<Buffer, Value>();
  return (path, context) => {
    const bytes = context.files.read(textOf(path));
    if (!bytes) return makeOpaque(STRING);
    return entryFor(results, bytes, () => {
      context.spend(bytes.length >> 6);
      return makeString(change(bytes));
    });
  };
}

const readText = reader(fromUtf8);

function ofFile(read: typeof readText): Declaration {
  return { parameters: [A_STRING], returns: STRING, cheap: true, run: ([path], context) => read(path, context) };
}

function render(name: string, template: Value, variables: Value | undefined, context: CallContext): Value {
  if (![...entriesOf(variables).keys()].every(isName)) {
    refuse('a variable has a name that no template can use', 1);
  }
  const result = context.render(name, textOf(template), entriesOf(variables));
  if ('reason' in result) throw new Refusal(result);
  return result.kind === 'null' && context.release.rejectsNullTemplate
    ? refuse('the template gives null', undefined, 'null')
    : result;
}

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

const matched = new WeakMap<readonly string[], Map<string, Value>>();

/** Roots that call one module hold its globs against the same paths. */
const verdictsOf = perObject<Pattern, Map<string, boolean>>(() => new Map());

function fileset([folder, pattern]: readonly Value[], context: CallContext): Value {
  const segments = posix.join('.', textOf(pattern)).split('/');
  const firstGlob = segments.findIndex((segment) => /[*?[{\\]/.test(segment));
  const fixed = segments.slice(0, firstGlob).join('/');
  const glob = segments.slice(firstGlob).join('/');
  const depth = glob.includes('**') ? Infinity : glob.split('/').length;
  const paths = context.files.walk(posix.join(textOf(folder), fixed), depth);
  if (!paths) return makeOpaque(setOf(STRING));
  const earlier = matched.get(paths)?.get(textOf(pattern));
  if (earlier) return earlier;
  const compiled = compilePattern(globSource(glob), 1, context);
  context.spend(paths.length);
  const found = paths.filter((path) =>
    entryFor(verdictsOf(compiled), path, () => !matchesOf(compiled, path, context).next().done),
  );
  const set = makeSet(
    found.map((path) => makeString(posix.join(fixed, path))),
    STRING,
  );
  matched.set(paths, (matched.get(paths) ?? new Map<string, Value>()).set(textOf(pattern), set));
  return set;
}

const withoutLastSlash = (path: string): string => path.replace(/(?<=.)\/$/s, '');

/** These depend on the machine that runs Terraform. */
const MACHINE_PATH: Declaration = { parameters: [A_STRING], returns: STRING, run: () => makeOpaque(STRING) };

export const FILE_FUNCTIONS: Declarations = {
  ...Object.fromEntries(Object.entries(DIGESTS).map(([name, hash]) => [`file${name}`, ofFile(reader(hash))])),
  file: ofFile(readText),
  filebase64: ofFile(reader(toBase64)),
  fileexists: {
    parameters: [A_STRING],
    returns: BOOL,
    run: ([path], { files }) => (files.exists(textOf(path)) ? makeBool(true) : makeOpaque(BOOL)),
  },
  fileset: { parameters: [A_STRING, A_STRING], returns: setOf(STRING), run: fileset },
  templatefile: {
    parameters: [A_STRING, VARIABLES],
    returns: ANY,
    nullable: true,
    run([path, variables], context) {
      const template = readText(path, context);
      // A template that is one interpolation gives that value, of whatever type.
      return template.kind === 'opaque' ? makeOpaque() : render(textOf(path), template, variables, context);
    },
  },
  templatestring: {
    parameters: [A_STRING, VARIABLES],
    returns: (_, { release }) => (release.templateStringGivesAnyType ? ANY : STRING),
    run([template, variables], context) {
      const result = render(textOf(template), template!, variables, context);
      if (context.release.templateStringGivesAnyType) return result;
      return convertOrRefuse(result, STRING, 'the template does not give a string', 0);
    },
  },
  abspath: MACHINE_PATH,
  pathexpand: { ...MACHINE_PATH, run: ([path]) => (textOf(path).startsWith('~') ? makeOpaque(STRING) : path!) },
  basename: ofStrings((path) => posix.basename(path) || (path ? '/' : '.')),
  dirname: ofStrings((path) => withoutLastSlash(posix.normalize(path.slice(0, path.lastIndexOf('/') + 1)))),
};
