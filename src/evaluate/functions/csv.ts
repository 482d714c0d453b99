import { csv } from '../../common/libraries.js';
import { DOCUMENT_CACHE_CHARACTERS, textCache } from '../../common/text-cache.js';
import { makeList, makeObject, makeString } from '../../values/make.js';
import { ANY, objectOf, STRING } from '../../values/types.js';
import type { Value } from '../../values/value.js';
import { countOf } from './characters.js';
import type { CallContext } from './context.js';
import { A_STRING, type Declaration, refuse, textOf } from './declaration.js';

const tables = textCache<Value>(DOCUMENT_CACHE_CHARACTERS);

function decodeTable(text: string, context: CallContext): Value {
  context.spend(300 + text.length + countOf(text, /[\n,]/g) * 25);
  let records: string[][];
  try {
    records = csv().parse(text.replaceAll('\r\n', '\n'), { skip_empty_lines: true, record_delimiter: '\n' });
  } catch {
    return refuse('the text is not valid CSV', 0);
  }
  const names = records[0] ?? refuse('the header line is missing', 0);
  const type = objectOf(new Map(names.map((name) => [name, STRING])));
  if (type.attributes.size < names.length) refuse('two columns have one name', 0);
  const row = (fields: string[]): Value =>
    makeObject(new Map(names.map((name, column) => [name, makeString(fields[column]!)])), type);
  return makeList(records.slice(1).map(row), type);
}

export const csvdecode: Declaration = {
  parameters: [A_STRING],
  returns: ANY,
  run: ([text], context) => tables(textOf(text), () => decodeTable(textOf(text), context)),
};
