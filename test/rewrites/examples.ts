/** Configurations with a fault. `expected.diff` holds the rewrite of each, which a real engine has planned. */

type Example = Record<string, string>;

const SEED = 'resource "terraform_data" "seed" {}\n';
const BACKEND = 'terraform {\n  backend "local" {}\n}\n';
const ID = 'terraform_data.seed.id';
const ITEMS = `{ a = ${ID}, b = "known" }`;

/** `#{` stands for an interpolation. */
const hcl = (text: string) => text.replaceAll('#{', '${');
const block = (name: string, ...lines: string[]) =>
  `resource "terraform_data" "${name}" {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
const each = (expression: string) =>
  block('it', `for_each = ${expression}`, `input${expression.includes('\n') ? '' : '   '} = each.value`);
const locals = (line: string) => `locals {\n  ${line}\n}\n`;
const variable = (name: string, type?: string, fallback?: string) =>
  `variable "${name}" {\n${[type && `  type${fallback ? '   ' : ''} = ${type}\n`, fallback && `  default = ${fallback}\n`].filter(Boolean).join('')}}\n`;
const output = (value: string) => `output "result" {\n  value = ${value}\n}\n`;
const root = (...parts: string[]): Example => ({ 'main.tf': hcl([BACKEND, SEED, ...parts].join('\n')) });
const call = (name: string, value: string) => `module "${name}" {\n  source = "./child"\n  config = ${value}\n}\n`;
const called = (values: string[], ...parts: string[]): Example => ({
  ...root(...values.map((value, index) => call(`call${index}`, value))),
  'child/main.tf': hcl(parts.join('\n')),
});
const json = (document: object, ...parts: string[]): Example => ({
  ...root(...parts),
  'more.tf.json': `${JSON.stringify(document, null, 2).replaceAll('#{', '${')}\n`,
});
const jsonBlock = (body: object) => ({ resource: { terraform_data: { it: body } } });
const NAMES = variable('names', 'set(string)', '["b", "a"]');
const BY_INDEX = block('user', 'count = length(var.names)', 'input = var.names[count.index]');
const FLAG = variable('on', 'bool', 'true');
const MIXED = locals('mixed = { name = "a", ports = [1] }');
const TWO = block('two', 'for_each = toset(["x", "y"])');

export const EXAMPLES: Record<string, Example> = {
  'try: comments inside it': root(
    locals(`items = ${ITEMS}`),
    each('try( # first\n    local.items,  # why\n    {} /* none */\n  )'),
  ),
  'try: a value over several lines': root(
    each(`try({\n    a   = ${ID} # unknown\n    bcd = "x"                    # known\n  }, {})`),
  ),
  'try: inside a template': called(
    [`{ ids = [${ID}] }`],
    variable('config', 'any'),
    block('it', 'count = "0#{length(try(var.config.ids, []))}"'),
  ),
  'try: a nested key, which one caller lacks': called(
    [`{ a = { b = ${ITEMS} } }`, '{}'],
    variable('config', 'any'),
    each('try(var.config.a.b, {})'),
  ),
  'try: a parent that is null for one caller': called(
    [`{ a = { b = ${ITEMS} } }`, '{ a = null }'],
    variable('config', 'any'),
    each('try(var.config.a.b, {})'),
  ),
  'try: an attribute that the type declares': called(
    [`{ a = ${ITEMS} }`],
    variable('config', 'object({ a = map(string) })'),
    each('try(var.config.a, {})'),
  ),
  'try: an optional attribute': called(
    [`{ a = ${ITEMS} }`],
    variable('config', 'object({ a = optional(map(string)) })'),
    each('try(var.config.a, {})'),
  ),
  'try: an optional parent': called(
    [`{ a = { b = ${ITEMS} } }`],
    variable('config', 'object({ a = optional(object({ b = map(string) })) })'),
    each('try(var.config.a.b, {})'),
  ),
  'try: a variable that defaults to null': called(
    [`{ a = ${ITEMS} }`],
    variable('config', 'any', 'null'),
    each('try(var.config.a, {})'),
  ),
  'try: a key of a map of objects': called(
    [`{ x = { b = ${ITEMS} } }`, '{}'],
    variable('config', 'map(object({ b = map(string) }))'),
    each('try(var.config["x"].b, {})'),
  ),
  'try: a counted block, or null': root(
    FLAG,
    block('maybe', 'count = var.on ? 1 : 0', `input = ${ITEMS}`),
    each('coalesce(try(terraform_data.maybe[0].input, null), {})'),
  ),
  'try: a counted block with mixed values': root(
    FLAG,
    block('maybe', 'count = var.on ? 1 : 0', `input = { a = ${ID}, b = [1] }`),
    each('try(terraform_data.maybe[0].input, {})'),
  ),
  'try: around a function of a counted block': root(
    FLAG,
    block('maybe', 'count = var.on ? 1 : 0', `input = ${ITEMS}`),
    block('it', 'count = length(try(values(terraform_data.maybe[0].input), []))'),
  ),
  'try: around a merge': root(locals(`items = ${ITEMS}`), each('try(merge(local.items, { c = "x" }), {})')),
  'try: once in the caller and again in the module': {
    ...root(locals(`all = { one = { a = ${ITEMS} } }`), call('child', 'try(local.all.one, {})')),
    'child/main.tf': [variable('config', 'any'), each('try(var.config.a, {})')].join('\n'),
  },
  'try: a fallback that a map would convert': called(
    [`tomap({ a = ${ID} })`],
    variable('config', 'any'),
    each('{ x = try(var.config.b, 1) }'),
    block('more', 'count = length(try(var.config, {}))'),
  ),
  'try: beside a caller whose value is opaque': called(
    [`{ a = ${ITEMS} }`, 'terraform.workspace == "a" ? null : {}'],
    variable('config', 'any'),
    each('try(var.config.a, {})'),
  ),
  'can: a position': called(
    [`[${ID}]`],
    variable('config', 'list(string)'),
    block('it', 'count = can(var.config[0]) ? 1 : 0'),
  ),
  'can: a nested key': called(
    [`{ a = { b = ${ID} } }`, '{}'],
    variable('config', 'any'),
    block('it', 'count = can(var.config.a.b) ? 1 : 0'),
  ),

  'keys: a literal list': root(block('other'), each(`toset([${ID}, terraform_data.other.id, "fixed"])`)),
  'keys: a literal list with comments': root(
    block('other'),
    block(
      'it',
      `for_each = toset([\n    ${ID},  # first\n    terraform_data.other.id, # second\n  ])`,
      'input = "id-#{each.key}"',
    ),
  ),
  'keys: a for': root(TWO, each('toset([for one in terraform_data.two : one.id])')),
  'keys: a splat of values': root(TWO, each('toset(values(terraform_data.two)[*].id)')),
  'keys: through a local and a conditional': root(
    FLAG,
    locals(`ids = toset([${ID}])`),
    each('var.on ? local.ids : []'),
  ),
  'keys: a set variable': called([`[${ID}]`], variable('config', 'set(string)'), each('var.config')),
  'keys: the old key is read': root(
    TWO,
    block('it', 'for_each = { for one in terraform_data.two : "id-#{one.id}" => one }', 'input    = each.key'),
  ),
  'keys: none, as other code picks by key': root(each(`toset([${ID}])`), output(`terraform_data.it[${ID}].id`)),
  'keys: never a password': root(
    locals('users = [{ password = "a", role = "x" }, { password = "b", role = "x" }]'),
    each('local.users'),
  ),
  'keys: the output of terraform_data, through a local': root(
    block('held', 'input = { a = 1 }'),
    locals('held = terraform_data.held.output'),
    each('local.held'),
  ),

  'count: outside references of every form': root(
    NAMES,
    block(
      'user',
      'count = length(var.names) # one each',
      'input = "#{count.index}-#{var.names[count.index]}-#{element(tolist(var.names), count.index)}"',
    ),
    block(
      'after',
      'input      = terraform_data.user[0].id',
      'depends_on = [terraform_data.user[1]]',
      'lifecycle {',
      '  replace_triggered_by = [terraform_data.user[1].id]',
      '}',
    ),
    output(
      '[terraform_data.user[*].id, terraform_data.user.*.id, length(terraform_data.user), [for i, u in terraform_data.user : i], element(terraform_data.user, 0).id]',
    ),
  ),
  'count: two blocks that walk one set': root(
    NAMES,
    BY_INDEX,
    block('key', 'count = length(var.names)', 'input = [var.names[count.index], terraform_data.user[count.index].id]'),
  ),
  'count: behind a flag, over objects': root(
    FLAG,
    variable(
      'users',
      'set(object({ name = string, age = number }))',
      '[{ name = "b", age = 1 }, { name = "a", age = 2 }]',
    ),
    block('user', 'count = var.on ? length(var.users) : 0', 'input = var.users[count.index].age'),
  ),
  'count: numbers': root(
    variable('ports', 'set(number)', '[443, 80]'),
    block('port', 'count = length(var.ports)', 'input = var.ports[count.index] + count.index'),
  ),
  'count: a module call': {
    ...root(
      NAMES,
      'module "child" {\n  source = "./child"\n  count  = length(var.names)\n  config = var.names[count.index]\n}\n',
      output('module.child[*].result'),
    ),
    'child/main.tf': [variable('config', 'string'), output('var.config')].join('\n'),
  },
  'count: inside a module, where no move is known': called(
    ['["a"]', '["b"]'],
    variable('config', 'set(string)'),
    BY_INDEX.replaceAll('var.names', 'var.config'),
  ),
  'count: read when it is destroyed': root(
    NAMES,
    block(
      'user',
      'count = length(var.names)',
      'input = var.names[count.index]',
      'provisioner "local-exec" {',
      '  when    = destroy',
      '  command = "echo #{count.index}"',
      '}',
    ),
  ),
  'set: by name': root(
    variable('users', 'set(object({ name = string }))', '[{ name = "a" }, { name = "b" }]'),
    output('var.users["a"]'),
  ),
  'set: in a heredoc': root(NAMES, output('<<-TEXT\n    first: #{var.names[0]} # not a comment\n  TEXT')),

  'arms: a map or nothing': root(FLAG, MIXED, output('!var.on ? {} : local.mixed')),
  'arms: over several lines': root(
    FLAG,
    output('var.on ? { # only then\n    name  = "a"\n    ports = [1]\n  } : {} # else nothing'),
  ),
  'arms: one object, or an empty list': called(
    ['{ name = "a", zone = "b" }'],
    variable('config', 'object({ name = string, zone = string })', 'null'),
    output('[for one in var.config != null ? var.config : [] : one]'),
  ),
  'arms: a counted block': root(
    FLAG,
    block('maybe', 'count = var.on ? 1 : 0', 'input = { name = "a", ports = [1] }'),
    output('var.on ? terraform_data.maybe[0].input : {}'),
  ),
  'arms: a list that may be null': called(
    ['["a", [1]]', 'null'],
    variable('config', 'any'),
    output('var.config != null ? var.config : []'),
  ),
  'arms: objects with different attributes': root(
    FLAG,
    output('var.on ? {\n    name  = "a"\n    ports = [1] # open\n    } : {\n    name = "b" # plain\n  }'),
  ),
  'type: from the callers in two roots': {
    ...Object.fromEntries(
      [
        '{ description = "a", listener_port = 1, zones = [] }',
        '{ description = "b", listener_port = 2, zones = ["z"] }',
      ].map((value, index) => [
        `root${index}/main.tf`,
        [BACKEND, call('child', value).replace('./', '../')].join('\n'),
      ]),
    ),
    'child/main.tf': [
      'variable "config" {}\n',
      FLAG,
      output('var.on ? [var.config, { description = "x", listener_port = 1, zones = [] }] : []'),
    ].join('\n'),
  },
  'type: quoted, under a comment': root(
    'variable "tags" {\n  # What it is\n  type    = "map"\n  default = { a = "b" }\n}\n',
  ),
  'type: an object in place of a map that makes text': called(
    ['{ name = "a", size = 1 }'],
    variable('config', 'map(any)'),
    output('jsonencode(var.config)'),
  ),
  'null: an empty string as the default': called(
    ['{}'],
    variable('config', 'object({ name = optional(string) })'),
    output('"x-#{try(var.config.name, "")}"'),
  ),
  'null: under an optional parent': called(
    ['{ a = {} }', '{}'],
    variable('config', 'object({ a = optional(object({ b = optional(string) })) })'),
    output('"x-#{try(var.config.a.b, "none")}"'),
  ),
  'sensitive: a test that only one caller marks': called(
    ['sensitive("a")', '"b"'],
    variable('config', 'string'),
    each('var.config != "" ? { a = 1 } : {}'),
  ),
  'sensitive: never the keys of what a function marked': called(
    ['sensitive({ a = "b" })', '{}'],
    variable('config', 'map(string)'),
    each('var.config'),
  ),
  'index: a block that may be off': root(
    FLAG,
    block('maybe', 'count = var.on ? 1 : 0'),
    output('terraform_data.maybe.id'),
  ),
  'index: a block with several instances': root(block('many', 'count = 3'), output('terraform_data.many.id')),

  'json: try': json(
    jsonBlock({ for_each: '#{try(local.all["x"].items, {})}' }),
    locals(`all = merge({ x = { items = ${ITEMS} } })`),
  ),
  'json: a list for for_each': json(jsonBlock({ for_each: '#{var.list}' }), variable('list', 'list(string)', '["a"]')),
  'json: an array for for_each': json(jsonBlock({ for_each: ['a', 'b'] })),
  'json: count': json(jsonBlock({ count: '#{length(var.names)}', input: 'n-#{var.names[count.index]}' }), NAMES),
  'json: a literal count': json(jsonBlock({ count: 2, input: '#{var.names[count.index]}' }), NAMES),
  'json: inside an object': json({ locals: { all: { first: '#{var.names[0]}', other: 1 } } }, NAMES),
};
