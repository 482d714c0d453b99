/** `yamldecode`. The library reads the structure; what a scalar means is by Terraform's rules. */
import type { ParsedNode, Scalar, YAMLMap } from 'yaml';
import { yaml } from '../../common/libraries.js';
import { DOCUMENT_CACHE_CHARACTERS, textCache } from '../../common/text-cache.js';
import {
  checkNesting,
  makeBool,
  makeNull,
  makeNumber,
  makeObject,
  makeOpaque,
  makeString,
  makeTuple,
} from '../../values/make.js';
import { bigNumber, type Num, parseNum } from '../../values/number.js';
import { ANY, STRING } from '../../values/types.js';
import type { Value } from '../../values/value.js';
import { countOf } from './characters.js';
import type { CallContext } from './context.js';
import { A_STRING, convertOrRefuse, type Declaration, refuse, textOf } from './declaration.js';
import { momentOf, printMoment } from './time.js';

const STANDARD_TAG = 'tag:yaml.org,2002:';
const TAGS = new Set(['str', 'map', 'seq', 'int', 'float', 'bool', 'null', 'timestamp', 'binary', 'merge']);
const TRUTH = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSEHOOD = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const TIMESTAMP =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt](?=.*(?:Z|[+-]\d\d:\d\d)$)| +(?=[\d:.]+$))(\d\d?):(\d\d?):(\d\d?)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)?)?$/;

/** Thrown where releases, or the library and Terraform, may read a document differently. */
const UNSURE = Symbol('unsure');

function numberIn(text: string, { release }: CallContext): Num | undefined {
  if (/^[+-]?\.(inf|Inf|INF)$/.test(text)) return bigNumber(text.startsWith('-') ? -Infinity : Infinity);
  if (/^\.(nan|NaN|NAN)$/.test(text)) refuse('the document holds a NaN', 0);
  if (/^(0o[0-7]{1,21}|0x[\da-fA-F]{1,16})$/.test(text)) return bigNumber(text);
  if (!release.strictYamlIntegers && /^[+-]?\d[\d_]*$|^[+-]?0[xo]/.test(text) && /_|^[+-]0[xo]/.test(text))
    throw UNSURE;
  return /^[+-]?[.\d]/.test(text) ? parseNum(text) : undefined;
}

function scalarOf(node: Scalar.Parsed, text: string, context: CallContext): Value {
  const tag = node.tag?.slice(STANDARD_TAG.length);
  if (tag === 'str' || tag === 'binary') return makeString(text);
  if (node.type === 'QUOTE_DOUBLE' || node.type === 'QUOTE_SINGLE') {
    if (tag) throw UNSURE;
    return makeString(text);
  }
  if (tag === 'null' || /^(|~|null|Null|NULL)$/.test(text)) return makeNull();
  if (TRUTH.test(text) || FALSEHOOD.test(text)) return makeBool(TRUTH.test(text));
  const fields = TIMESTAMP.exec(text);
  const moment = fields && momentOf(fields.slice(1));
  if (moment) return makeString(printMoment(moment));
  const number = numberIn(text, context);
  if (number === undefined && tag) throw UNSURE;
  return number === undefined ? makeString(text) : makeNumber(number);
}

/** A block is read as any scalar is, and then made a string again. */
function blockOf(node: Scalar.Parsed, document: string, context: CallContext): Value {
  // The library ends a block's last line even where the document does not.
  const endsOpen = node.range[1] === document.length && /\S/.test(document.slice(document.lastIndexOf('\n') + 1));
  const text = endsOpen ? node.source.replace(/\n$/, '') : node.source;
  return convertOrRefuse(scalarOf(node, text, context), STRING, 'a block is not a string', 0);
}

function valueOfDocument(root: ParsedNode | null, document: string, context: CallContext): Value {
  const { isAlias, isMap, isScalar } = yaml();
  // An alias shares its anchor's value, whose size counts at every use, so a bomb meets the size limit unexpanded.
  const anchors = new Map<string, { value: Value; height: number }>();
  let deepest = 0;

  const mappingOf = (node: YAMLMap.Parsed, depth: number): Value => {
    const entries = new Map<string, Value>();
    for (const pair of node.items) {
      if (!isScalar(pair.key)) return refuse('a key is not a string', 0);
      const key = valueOf(pair.key, depth);
      if (key.kind === 'null') refuse('a key is null', 0);
      const name = textOf(convertOrRefuse(key, STRING, 'a key is not a string', 0));
      const value = valueOf(pair.value, depth);
      if (name !== '<<') entries.set(name, value);
      else if (value.kind !== 'object') throw UNSURE;
      else {
        context.spend(value.data.size);
        for (const [merged, entry] of value.data) entries.set(merged, entry);
      }
    }
    return makeObject(entries);
  };

  const valueOf = (node: ParsedNode | null, depth: number): Value => {
    if (!node) return makeNull();
    if (isAlias(node)) {
      const anchor = anchors.get(node.source) ?? refuse('an alias has no anchor before it', 0);
      checkNesting((deepest = Math.max(deepest, depth + anchor.height)));
      return anchor.value;
    }
    if (node.tag === '!') throw UNSURE;
    if (node.tag && !TAGS.has(node.tag.replace(STANDARD_TAG, ''))) refuse('the document has an unsupported tag', 0);
    const outer = deepest;
    checkNesting((deepest = depth));
    let value: Value;
    if (isScalar(node))
      value = node.type?.startsWith('BLOCK') ? blockOf(node, document, context) : scalarOf(node, node.source, context);
    else if (isMap(node)) value = mappingOf(node, depth + 1);
    else value = makeTuple(node.items.map((item) => valueOf(item, depth + 1)));
    if (node.anchor) anchors.set(node.anchor, { value, height: deepest - depth });
    deepest = Math.max(deepest, outer);
    return value;
  };

  return valueOf(root, 0);
}

function decode(text: string, context: CallContext): Value {
  // The library's time and memory go by the token.
  context.spend(600 + text.length * 2 + countOf(text, /[\n,:[\]{}?"'&*!|>-]/g) * 30);
  const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, resolveKnownTags: false } as const;
  const [document, second] = yaml().parseAllDocuments(text, options);
  if (!document) return refuse('the text holds no document', 0);
  // Terraform's reader lets some errors pass that this one reports.
  if (document.errors.length > 0) return makeOpaque();
  if (second) refuse('the text holds more than one document', 0);
  try {
    return valueOfDocument(document.contents, text, context);
  } catch (thrown) {
    if (thrown === UNSURE) return makeOpaque();
    throw thrown;
  }
}

const decodedStrictly = textCache<Value>(DOCUMENT_CACHE_CHARACTERS);
const decodedLoosely = textCache<Value>(DOCUMENT_CACHE_CHARACTERS);

export const yamldecode: Declaration = {
  parameters: [A_STRING],
  returns: ANY,
  nullable: true,
  cheap: true,
  run([text], context) {
    const decoded = context.release.strictYamlIntegers ? decodedStrictly : decodedLoosely;
    return decoded(textOf(text), () => decode(textOf(text), context));
  },
};
