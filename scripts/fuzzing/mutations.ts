import { FUNCTION_NAMES } from '../../src/evaluate/functions/index.js';
import { textOf } from '../../src/syntax/location.js';
import { parseConfigFile } from '../../src/syntax/parse.js';
import type { Expression } from '../../src/syntax/tree.js';
import { visitBody } from '../../src/syntax/walk.js';
import type { Random } from '../differential/random.js';

const TOKENS = [
  ...'{ } [ ] ( ) " ${ %{ ~} $${ <<A <<-A A ... => = == ? : , . .* [*] # /* */ \\ \\u for in if else endif endfor 1e999 .0 ::'.split(
    ' ',
  ),
  ...['\n', '\r', '\r\n', '\t', '\0', '\uFEFF', '\uD800', 'é', 'e\u0301', '😀'],
];

/** Any damage: most results don't parse. */
export function mutateText(random: Random, text: string, donor: string): string {
  const start = random.below(text.length + 1);
  const end = Math.min(text.length, start + random.pick([0, 0, 1, 2, 8, 60]));
  const from = random.below(donor.length + 1);
  const middle = [
    () => '',
    () => random.pick(TOKENS),
    () => random.pick(TOKENS),
    () => random.pick(TOKENS).repeat(random.pick([2, 3, 300])),
    () => donor.slice(from, from + random.below(80)),
    () => text.slice(start, end).repeat(2),
  ][random.below(6)]!();
  return random.chance(2) ? text.slice(0, start) : text.slice(0, start) + middle + text.slice(end);
}

export function expressionsIn(path: string, text: string): Expression[] {
  const found: Expression[] = [];
  const { tree } = parseConfigFile({ path, text });
  if (tree) visitBody(tree, (node) => void found.push(node));
  return found;
}

const LEAVES =
  'null|true|0|-1|0.5|1e400|""|"1"|"%s %d"|"(a*)+"|"10.0.0.0/8"|"a: [1]"|[]|{}|[null]|[[], 1]|{ a = null }|{ "__proto__" = 1 }|toset(["a", "b"])|tomap({})|timestamp()|[uuid()]|sensitive("s")|sensitive({ a = [1] })|terraform.workspace|each.value|count.index|any|list(any)|set(string)'.split(
    '|',
  );
const SHAPES =
  'try(@, &)|try(@)|can(@)|@[0]|@[&]|@.id|@[*]|@[*].id|[@, &]|{ a = @ }|{ (@) = & }|(& ? @ : &)|(true ? @ : &)|(@ == &)|(@ && &)|(@ + &)|-@|"x${@}"|[for v in @ : &]|{ for k, v in @ : k => v... }|{ for v in @ : v => & if & }|toset(@)|sensitive(@)|ƒ(@)|ƒ(@)|ƒ(@, &)|ƒ(&, @)|ƒ(@, &, &)|ƒ(@...)|&|&|&'.split(
    '|',
  );
const FUNCTIONS = [...FUNCTION_NAMES];

/** An expression made from `own`, from `others` and from awkward values. */
export function mutateExpression(random: Random, own: string, others: readonly string[]): string {
  return random.pick(SHAPES).replace(/&&|[@&ƒ]/g, (hole) => {
    if (hole === '&') return random.pick(random.chance(50) ? LEAVES : others);
    return hole === '@' ? own : hole === 'ƒ' ? random.pick(FUNCTIONS) : hole;
  });
}

/** Changes one expression of a file, so that most results parse and reach the analysis. */
export function mutateTree(random: Random, path: string, text: string): string {
  const expressions = expressionsIn(path, text);
  if (expressions.length === 0) return mutateText(random, text, text);
  const node = random.pick(expressions);
  return (
    text.slice(0, node.start) + mutateExpression(random, textOf(node), expressions.map(textOf)) + text.slice(node.end)
  );
}
