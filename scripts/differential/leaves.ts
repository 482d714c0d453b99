/** The variables, apply-time values and files that generated expressions refer to. */
import type { Files } from './engine.js';

export interface Leaf {
  readonly name: string;
  /** What the generator may use it as. */
  readonly shape: string;
  readonly type: string;
  readonly value: string;
  readonly sensitive?: boolean;
}

const RECORD = 'object({ name = string, port = number })';
const RECORDS = '[{ name = "api", port = 8080 }, { name = "ui", port = 80 }]';

const leaf = (name: string, shape: string, type: string, value: string, sensitive?: boolean): Leaf => ({
  name,
  shape,
  type,
  value,
  sensitive,
});

/** Each is a variable's default, and is also there, unknown but typed, as `local.later.NAME`. */
export const TYPED: readonly Leaf[] = [
  leaf('name', 'string', 'string', '"web"'),
  leaf('size', 'number', 'number', '2'),
  leaf('on', 'bool', 'bool', 'true'),
  leaf('zones', 'list string', 'list(string)', '["a", "b", "c"]'),
  leaf('ports', 'list number', 'list(number)', '[80, 443]'),
  leaf('pair', 'list string', 'tuple([string, number])', '["a", 1]'),
  leaf('teams', 'set string', 'set(string)', '["ops", "dev"]'),
  leaf('tags', 'map string', 'map(string)', '{ a = "1", b = "2" }'),
  leaf('groups', 'map list string', 'map(list(string))', '{ a = ["p", "q"], b = [] }'),
  leaf('service', 'record', RECORD, '{ name = "api", port = 443 }'),
  leaf('services', 'list record', `list(${RECORD})`, RECORDS),
  leaf('rules', 'set record', `set(${RECORD})`, RECORDS),
];

export const VARIABLES: readonly Leaf[] = [
  ...TYPED,
  leaf('off', 'bool', 'bool', 'false'),
  leaf('none', 'list string', 'list(string)', '[]'),
  leaf('no_name', 'string', 'string', 'null'),
  leaf('no_zones', 'list string', 'list(string)', 'null'),
  leaf('no_tags', 'map string', 'map(string)', 'null'),
  leaf('no_service', 'record', RECORD, 'null'),
  leaf('loose', 'map string', 'any', '{ a = "x", b = "y" }'),
  leaf('loose_name', 'string', 'any', '"a"'),
  leaf('loose_zones', 'list string', 'any', '["b", "a"]'),
  leaf('loose_groups', 'map list string', 'map(any)', '{ a = ["p", "q"], b = ["r"] }'),
  leaf('loose_services', 'list record', 'list(any)', RECORDS),
  leaf('optional', 'record', 'object({ name = optional(string), port = optional(number, 80) })', '{}'),
  leaf('secret', 'string', 'string', '"a"', true),
  leaf('secret_on', 'bool', 'bool', 'true', true),
  leaf('secret_tags', 'map string', 'map(string)', '{ a = "hush" }', true),
  leaf('secret_zones', 'list string', 'list(string)', '["a", "b"]', true),
  leaf('template', 'string', 'string', '"$${a}-$${b}"'),
];

export const DATA_FILES: Files = {
  'files/a.txt': 'héllo\n',
  'files/list.json': '["a", "b"]',
  'files/deep/b.txt': '',
  'files/greeting.tftpl': 'Hi ${a}%{ for item in b } ${item}%{ endfor }',
  'files/value.tftpl': '${a}',
};

function declare({ name, type, value, sensitive }: Leaf): string {
  return `variable "${name}" {\n  type = ${type}\n  default = ${value}\n  sensitive = ${!!sensitive}\n}\n`;
}

/** Declares the leaves that this text uses. The `output` of a new `terraform_data` is an unknown of its input's type. */
export function declareLeaves(user: string): string {
  const isUsed =
    (prefix: string) =>
    ({ name }: Leaf): boolean =>
      new RegExp(`(${prefix})\\.${name}\\b`).test(user);
  const later = TYPED.filter(isUsed('later')).map(({ name }) => `${name} = var.${name}`);
  return `${VARIABLES.filter(isUsed('var|later')).map(declare).join('')}
resource "terraform_data" "seed" {
  input = { ${later.join(', ')} }
}
locals {
  later = terraform_data.seed.output
}
`;
}
