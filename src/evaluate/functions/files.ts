/** File and template functions. A file that we can't see gives an opaque value, since a build may write it. */
import { posix } from 'node:path';
import { entryFor, perObject } from '../../common/collections.js';
import { isName } from '../../syntax/characters.js';
import { makeBool, makeOpaque, makeString } from '../../values/make.js';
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
  unseenString,
} from './declaration.js';
import { fromUtf8, toBase64 } from './encoding.js';
import { fileset } from './fileset.js';
import { DIGESTS } from './hashes.js';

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

const hasUsableNames = perObject((variables: ReadonlyMap<string, Value>) => [...variables.keys()].every(isName));

function render(name: string, template: Value, variables: Value | undefined, context: CallContext): Value {
  if (!hasUsableNames(entriesOf(variables))) {
    refuse('a variable has a name that no template can use', 1);
  }
  const result = context.render(name, textOf(template), entriesOf(variables));
  if ('reason' in result) throw new Refusal(result);
  return result.kind === 'null' && context.release.rejectsNullTemplate
    ? refuse('the template gives null', undefined, 'null')
    : result;
}

const withoutLastSlash = (path: string): string => path.replace(/(?<=.)\/$/s, '');

/** These depend on the machine that runs Terraform. */
const MACHINE_PATH = unseenString([A_STRING]);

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
