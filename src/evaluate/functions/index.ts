/** The built-in functions, but for `try`, `can` and `convert`, whose arguments are not plain values. */
import { entryFor } from '../../common/collections.js';
import type { Value } from '../../values/value.js';
import type { CallFailure } from '../faults.js';
import { call } from './call.js';
import type { CallContext } from './context.js';
import { CONVERSION_FUNCTIONS } from './conversion.js';
import { csvdecode } from './csv.js';
import { type Declaration, uniform } from './declaration.js';
import { ENCODING_FUNCTIONS } from './encoding.js';
import { FILE_FUNCTIONS } from './files.js';
import { FORMAT_FUNCTIONS } from './format.js';
import { HASH_FUNCTIONS } from './hashes.js';
import { JSON_FUNCTIONS } from './json.js';
import { MAPPING_FUNCTIONS } from './mappings.js';
import { NETWORK_FUNCTIONS } from './network.js';
import { NUMBER_FUNCTIONS } from './numbers.js';
import { PATTERN_FUNCTIONS } from './patterns.js';
import { SELECTION_FUNCTIONS } from './selection.js';
import { SEQUENCE_FUNCTIONS } from './sequences.js';
import { SET_FUNCTIONS } from './sets.js';
import { STRING_FUNCTIONS } from './strings.js';
import { TIME_FUNCTIONS } from './time.js';
import { yamldecode } from './yaml-decode.js';
import { yamlencode } from './yaml-encode.js';

const FUNCTIONS = new Map<string, Declaration>(
  [
    CONVERSION_FUNCTIONS,
    ENCODING_FUNCTIONS,
    FILE_FUNCTIONS,
    FORMAT_FUNCTIONS,
    HASH_FUNCTIONS,
    JSON_FUNCTIONS,
    MAPPING_FUNCTIONS,
    NETWORK_FUNCTIONS,
    NUMBER_FUNCTIONS,
    PATTERN_FUNCTIONS,
    SELECTION_FUNCTIONS,
    SEQUENCE_FUNCTIONS,
    SET_FUNCTIONS,
    STRING_FUNCTIONS,
    TIME_FUNCTIONS,
    { csvdecode, yamldecode, yamlencode },
  ].flatMap((group) => Object.entries(group)),
);

export const FUNCTION_NAMES: readonly string[] = [...FUNCTIONS.keys()].sort();

const called = new Map<string, Declaration | undefined>();

function uniformDeclaration(name: string): Declaration | undefined {
  const declaration = FUNCTIONS.get(name);
  return declaration && uniform(declaration);
}

/** Undefined if no release has a function of this name. */
export function callFunction(
  name: string,
  args: readonly Value[],
  context: CallContext,
): Value | CallFailure | undefined {
  const declaration = entryFor(called, name, uniformDeclaration);
  return declaration && call(declaration, args, context);
}

export function isFailure(result: Value | CallFailure): result is CallFailure {
  return (result as CallFailure).reason !== undefined;
}
