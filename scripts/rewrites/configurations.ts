/** Small configurations that are likely to have a fault with a rewrite, and the ways in which their inputs can turn out. */
import type { Files } from '../differential/engine.js';
import type { Random } from '../differential/random.js';

const UNKNOWN = 'terraform_data.seed.id';

const TYPES = [
  'any',
  'any',
  'any',
  'map(any)',
  'object({ a = optional(map(string)), b = optional(any) })',
  'object({ a = optional(object({ b = optional(map(string)) })) })',
  'map(map(string))',
];
const REFERENCES = [
  'var.config',
  'var.config.a',
  'var.config.a',
  'var.config["a"]',
  'var.config.a.b',
  'local.held.a',
  'terraform_data.maybe[0].input',
  'terraform_data.maybe[0].input.a',
];
const FALLBACKS = ['{}', '{}', '{}', '[]', 'null', '{ z = 1 }', 'var.config.b', 'var.config.b, {}'];

function valueOf(random: Random, depth: number, leaf: string): string {
  if (depth === 0) return random.pick([leaf, leaf, '"text"', '1', 'true', 'null']);
  const member = (): string => valueOf(random, random.chance(80) ? depth - 1 : 0, leaf);
  if (random.chance(12)) return `[${member()}, ${member()}]`;
  const entries = ['a', 'b'].filter(() => random.chance(80)).map((name) => `${name} = ${member()}`);
  return `{ ${entries.join(', ')} }`;
}

function expressionOf(random: Random): string {
  const [reference, fallback] = [random.pick(REFERENCES), random.pick(FALLBACKS)];
  return random.pick([
    `try(${reference}, ${fallback})`,
    `try(${reference}, ${fallback})`,
    `try(${reference}, ${fallback})`,
    `merge({ x = 1 }, try(${reference}, ${fallback}))`,
    `can(${reference}) ? { x = 1 } : {}`,
    `range(try(length(${reference}), 0))`,
    `merge({ x = 1 }, var.on ? ${reference} : {})`,
    `var.on ? ${reference} : ${random.pick(['{}', '[]'])}`,
    `${reference} != null && ${reference}.b != null ? { x = 1 } : {}`,
    `concat(["x"], toset(keys(${reference})))`,
    `keys(${reference})`,
  ]);
}

export function generateConfiguration(random: Random): Files {
  const expression = expressionOf(random);
  const forEach = random.chance(60) ? `{ for key, value in (${expression}) : key => value }` : expression;
  const values = [valueOf(random, 2 + random.below(2), UNKNOWN)];
  if (random.chance(50)) values.push(random.chance(70) ? 'var.outside' : valueOf(random, 2, UNKNOWN));
  const calls = values.map(
    (value, index) => `module "call${index}" {\n  source = "./child"\n  on     = var.on\n  config = ${value}\n}\n`,
  );
  return {
    'main.tf': `terraform {
  backend "local" {}
}
variable "outside" {}
variable "on" {
  type = bool${random.chance(50) ? '\n  default = true' : ''}
}
resource "terraform_data" "seed" {}
${calls.join('')}resource "terraform_data" "result" {
  input = [${values.map((_, index) => `module.call${index}.result`).join(', ')}]
}
`,
    'child/main.tf': `variable "on" {
  type = bool
}
variable "config" {
  type = ${random.pick(TYPES)}
}
locals {
  held = { a = var.config }
}
resource "terraform_data" "maybe" {
  count = var.on ? 1 : 0
  input = var.config
}
resource "terraform_data" "it" {
  for_each = ${forEach}
  input    = each.value
}
output "result" {
  value = { for key, it in terraform_data.it : key => it.input }
}
`,
  };
}

/** Gives values to what was opaque and, most often, to what was unknown. */
export function generateOutcome(random: Random): (files: Files) => Files {
  const known = random.chance(80) ? random.pick(['"applied"', '"1"']) : UNKNOWN;
  const outside = `outside = ${valueOf(random, random.below(4), '"given"')}\n`;
  const on = `on = ${random.chance(50)}\n`;
  return (files) => {
    const main = files['main.tf']!.replace('backend "local" {}', '').replaceAll(UNKNOWN, known);
    return { ...files, 'main.tf': main, 'terraform.tfvars': main.includes('default = true') ? outside : outside + on };
  };
}
