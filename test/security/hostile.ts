/** Configurations that would take without end. Each is refused with these words, or, with none, is reviewed in time. */

export interface Hostile {
  readonly refusal?: RegExp;
  files(): Record<string, string>;
}

const times = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');
const BACKEND = 'terraform {\n  backend "local" {}\n}\n';
const root = (text: string, others = {}) => ({ 'main.tf': `${BACKEND}${text}\n`, ...others });
const value = (expression: string, others = {}) => root(`locals {\n  a = ${expression}\n}`, others);
const chain = (count: number, first: string, next: (earlier: string) => string) =>
  `locals {\n  v0 = ${first}\n${times(count, (index) => `  v${index + 1} = ${next(`local.v${index}`)}`)}\n}\n`;
const calls = (count: number, source: string, more = '') =>
  times(count, (index) => `module "m${index}" {\n  source = "${source}"\n${more}}`);
const levels = (count: number, text: (next: string) => string) =>
  Object.fromEntries(
    Array.from({ length: count + 1 }, (_, index) => [
      `modules/l${index}/main.tf`,
      index < count ? text(`../l${index + 1}`) : 'locals {\n  a = 1\n}\n',
    ]),
  );
const environments = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`env${index}.tfvars`, `name = "${index}"\n`]));
const SEED = 'resource "terraform_data" "seed" {}\n';
const NAME = 'variable "name" {}\n';
const NAMES = 'variable "names" {\n  type    = set(string)\n  default = ["a"]\n}\n';
const HIDDEN = (index: number) =>
  `resource "terraform_data" "r${index}" {\n  for_each = try({ a = terraform_data.seed.id }, {})\n}`;
/** Within the limit of one run. */
const COSTLY = 'locals {\n  costly = length([for a in range(1000) : length([for b in range(100) : a + b + 1])])\n}\n';
const STEPS = /evaluation steps/;

export const HOSTILE: Record<string, Hostile> = {
  'range inside setproduct': {
    refusal: /a value grows|evaluation steps/,
    files: () => value('setproduct(range(1000), range(1000), range(1000))'),
  },
  'a string that doubles': {
    refusal: /a string grows/,
    files: () => root(chain(60, '"x"', (earlier) => `"\${${earlier}}\${${earlier}}"`)),
  },
  'a tuple that doubles': {
    refusal: /a value grows/,
    files: () => root(chain(60, '1', (earlier) => `[${earlier}, ${earlier}]`)),
  },
  'a list that doubles': {
    refusal: /a value grows|evaluation steps/,
    files: () => root(chain(60, '[1]', (earlier) => `concat(${earlier}, ${earlier})`)),
  },
  'a number that squares': {
    refusal: /a number grows/,
    files: () => root(chain(60, '99', (earlier) => `${earlier} * ${earlier}`)),
  },
  'many large strings': {
    refusal: STEPS,
    files: () =>
      root(
        `${chain(22, '"x"', (earlier) => `"\${${earlier}}\${${earlier}}"`)}output "a" {\n  value = [for i in range(1000) : upper("\${i}\${local.v22}")]\n}`,
      ),
  },
  'a large value, compared often': {
    refusal: STEPS,
    files: () =>
      root(
        `${chain(19, '[1]', (earlier) => `[${earlier}, ${earlier}]`)}output "a" {\n  value = [for i in range(1000) : [local.v18, i] == [local.v18, 0]]\n}`,
      ),
  },
  'a large value, converted often': {
    refusal: STEPS,
    files: () =>
      root(
        `${chain(17, '[1]', (earlier) => `[${earlier}, ${earlier}]`)}output "a" {\n  value = [for i in range(1000) : length(i > 0 ? [local.v17] : [])]\n}`,
      ),
  },
  'a template that includes itself': {
    refusal: /templates include each other/,
    files: () => value('templatefile("a.tpl", {})', { 'a.tpl': '${templatefile("a.tpl", {})}' }),
  },
  'a module that calls itself': {
    refusal: /modules call each other/,
    files: () => root(calls(1, './self'), { 'self/main.tf': calls(2, './') }),
  },
  'a tree of modules that doubles': {
    refusal: /module calls|instances/,
    files: () =>
      root(
        calls(1, './modules/l0'),
        levels(40, (next) => calls(2, next)),
      ),
  },
  'module counts that multiply': {
    refusal: /instances/,
    files: () =>
      root(
        calls(1, './modules/l0'),
        levels(6, (next) => calls(1, next, '  count = 100\n')),
      ),
  },
  'a YAML alias bomb': {
    refusal: /a value grows|evaluation steps/,
    files: () =>
      value('yamldecode(file("a.yaml"))', {
        'a.yaml': `v0: &v0 [1]\n${times(40, (index) => `v${index + 1}: &v${index + 1} [*v${index}, *v${index}, *v${index}]`)}\n`,
      }),
  },
  'a large YAML file': {
    refusal: STEPS,
    files: () => value('yamldecode(file("a.yaml"))', { 'a.yaml': '- [a, 1]\n'.repeat(800_000) }),
  },
  'many instances of many locals': {
    refusal: STEPS,
    files: () =>
      root(calls(1, './child', '  count = 50000\n'), {
        'child/main.tf': `locals {\n${times(2000, (index) => `  v${index} = 1`)}\n}\n`,
      }),
  },
  'many instances of many variables': {
    refusal: STEPS,
    files: () =>
      root(calls(1, './child', '  count = 50000\n'), {
        'child/main.tf': times(2000, (index) => `variable "v${index}" {\n  default = 1\n}`),
      }),
  },
  'many instances of many empty blocks': {
    refusal: STEPS,
    files: () => root(`resource "other_thing" "a" {\n  count = 50000\n${'  b {}\n'.repeat(5000)}}`),
  },
  'a published module with thousands of inputs': {
    files: () => ({
      'main.tf': times(
        3000,
        (index) =>
          `variable "v${index}" {\n  default = {}\n}\nresource "terraform_data" "r${index}" {\n  for_each = try(var.v${index}.a, {})\n}`,
      ),
    }),
  },
  'a fault in every round of a loop': {
    refusal: STEPS,
    files: () => value('[for a in range(1000) : [for b in range(1000) : [for c in range(10) : {}[c]]]]'),
  },
  'data sources that wait on each other': {
    files: () =>
      root(
        `${SEED}${times(3000, (index) => `data "other_thing" "d${index}" {\n  depends_on = [${index ? `data.other_thing.d${index - 1}` : 'terraform_data.seed'}]\n}`)}`,
      ),
  },
  'large sets, made often': {
    refusal: STEPS,
    files: () =>
      root(
        `locals {\n  a = setproduct(range(300), range(300))\n  b = [for i in range(1000) : length(toset(concat(local.a, [[i, i]])))]\n}`,
      ),
  },
  'a large splat, made often': {
    refusal: STEPS,
    files: () =>
      root(`locals {\n  a = setproduct(range(300), range(300))\n  b = [for i in range(1000) : length(local.a[*])]\n}`),
  },
  'a huge count': { refusal: /instances/, files: () => root('resource "terraform_data" "a" {\n  count = 1e12\n}') },
  'many large instances': {
    refusal: /evaluation steps|instances/,
    files: () =>
      root(
        'resource "aws_instance" "a" {\n  count = 99000\n  ami = "a"\n}\noutput "a" {\n  value = aws_instance.a[*].id\n}',
      ),
  },
  'nested fors': {
    refusal: /a value grows|evaluation steps/,
    files: () =>
      value('[for a in range(1000) : [for b in range(1000) : [for c in range(1000) : { a = "${a}-${c}" }]]]'),
  },
  'nested fors that keep little': {
    refusal: STEPS,
    files: () =>
      value('[for a in range(1000) : length([for b in range(1000) : length([for c in range(1000) : { a = [c] }])])]'),
  },
  'nested dynamic blocks': {
    refusal: STEPS,
    files: () =>
      root(
        `resource "other_thing" "a" {\n${'dynamic "b" {\nfor_each = range(1000)\ncontent {\n'.repeat(4)}${'}\n}\n'.repeat(4)}}`,
      ),
  },
  'deep brackets': { refusal: /nested more than/, files: () => value(`${'['.repeat(100_000)}${']'.repeat(100_000)}`) },
  'a long chain of operators': { refusal: /operators|chain/, files: () => value(`1${' + 1'.repeat(100_000)}`) },
  'a value nested through locals': {
    refusal: /nest/,
    files: () =>
      root(`${chain(30_000, '1', (earlier) => `[${earlier}]`)}output "a" {\n  value = jsonencode(local.v30000)\n}`),
  },
  "text that crashes HashiCorp's parser": {
    refusal: /nested too deeply/,
    files: () => root(`a = ;\nb = ${'!'.repeat(200_000)}c`),
  },
  'a large file with a syntax error': {
    refusal: /second opinion/,
    files: () => root(`locals {\n${'  a = [1, 2]\n'.repeat(500_000)}`),
  },
  'a large data file': { files: () => value('filesha256("a.zip")', { 'a.zip': 'x'.repeat(9_000_000) }) },
  'a file past the size limit': { refusal: /larger than the limit/, files: () => root(`# ${'x'.repeat(9_000_000)}`) },
  'many large files': {
    refusal: /syntax nodes/,
    files: () =>
      root(
        '',
        Object.fromEntries(
          Array.from({ length: 8 }, (_, index) => [
            `f${index}.tf`,
            `locals {\n  a${index} = [${'1,'.repeat(1_900_000)}]\n}\n`,
          ]),
        ),
      ),
  },
  'too many environments': { refusal: /var files/, files: () => root(NAME, environments(1100)) },
  'many costly environments': { refusal: STEPS, files: () => root(NAME + COSTLY, environments(900)) },
  'a long chain of locals': {
    refusal: /nest/,
    files: () =>
      root(
        `${SEED}${chain(30_000, 'try({ a = terraform_data.seed.id }, {})', (earlier) => earlier)}resource "terraform_data" "a" {\n  for_each = local.v30000\n}`,
      ),
  },
  'a costly run with many findings': { files: () => root(SEED + COSTLY + times(50, HIDDEN)) },
  'thousands of findings': { refusal: /findings|evaluation steps/, files: () => root(SEED + times(12_000, HIDDEN)) },
  'thousands of findings in one block': {
    refusal: /findings|evaluation steps/,
    files: () => root(`${NAMES}locals {\n${times(12_000, (index) => `  v${index} = var.names[0]`)}\n}`),
  },
  'thousands of findings in one value': {
    refusal: /findings|evaluation steps/,
    files: () => root(`${NAMES}locals {\n  a = [${'var.names[0], '.repeat(12_000)}]\n}`),
  },
  'thousands of unknown names': {
    refusal: /findings|evaluation steps/,
    files: () =>
      root(`locals {\n${times(8000, (index) => `  value_number_${index} = local.missing_name_${index}`)}\n}`),
  },
  'thousands of rewrites that fail': {
    files: () =>
      root(
        `${SEED}${times(2000, (index) => `module "m${index}" {\n  source = "./child"\n  ids    = terraform_data.seed.id\n}`)}`,
        { 'child/main.tf': 'variable "ids" {\n  type = list(string)\n}\nlocals {\n  a = var.ids[1]\n}\n' },
      ),
  },
  'hundreds of findings': { files: () => root(SEED + times(990, HIDDEN)) },
  'hundreds of findings in one large block': {
    files: () =>
      root(`${NAMES}locals {\n${times(20_000, (index) => `  v${index} = ${index < 990 ? 'var.names[0]' : 1}`)}\n}`),
  },
  'many costly modules': {
    refusal: STEPS,
    files: () =>
      root(
        times(50, (index) => `module "m${index}" {\n  source = "./modules/l${index}"\n  count = 0\n}`),
        levels(50, () => COSTLY),
      ),
  },
  'long sums': {
    refusal: STEPS,
    files: () => value(`[for a in range(1000) : length([for b in range(1000) : ${'a + '.repeat(20)}b])]`),
  },
  'long paths': {
    refusal: STEPS,
    files: () =>
      root(
        `${chain(20, '1', (earlier) => `{ a = ${earlier} }`)}output "a" {\n  value = [for a in range(1000) : length([for b in range(1000) : local.v20${'.a'.repeat(20)}])]\n}`,
      ),
  },
  'many environments with findings': {
    files: () => root(SEED + NAME + times(40, HIDDEN), environments(300)),
  },
};

/** Beside each, in another folder. */
export const BYSTANDER = { 'other/main.tf': `${BACKEND}${NAMES}output "a" {\n  value = var.names[0]\n}\n` };

export const filesOf = ({ files }: Hostile) => ({
  ...Object.fromEntries(Object.entries(files()).map(([path, text]) => [`hostile/${path}`, text])),
  ...BYSTANDER,
});
