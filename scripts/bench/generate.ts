/** Generated repositories. They use only `terraform_data`, so the peers need no provider. */
export type Tree = Record<string, string>;

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
const blocks = (count: number, make: (index: number) => string): string => times(count, make).join('\n');

const BACKEND = 'terraform {\n  backend "local" {}\n}\n';

const service = (index: number): string => `variable "ports_${index}" {
  type    = map(object({ port = number, public = optional(bool, false) }))
  default = { http = { port = 80, public = true }, admin = { port = ${1024 + index} } }
}

locals {
  public_${index} = { for name, rule in var.ports_${index} : name => rule if rule.public }
}

resource "terraform_data" "rule_${index}" {
  for_each = local.public_${index}
  input    = merge(each.value, { name = format("%s-%d", each.key, ${index}) })
}

output "ids_${index}" {
  value = [for rule in terraform_data.rule_${index} : rule.id]
}
`;

const pitfall = (index: number): string => `resource "terraform_data" "source_${index}" {}

locals {
  settings_${index} = { id = terraform_data.source_${index}.id }
}

resource "terraform_data" "use_${index}" {
  for_each = try(local.settings_${index}, {})
  input    = each.value
}
`;

const files = (count: number): Tree => ({
  'main.tf': BACKEND,
  ...Object.fromEntries(times(count, (index) => [`service_${index}.tf`, service(index)])),
});

/** `call` is the rest of a module block that every root has. */
export const roots = (count: number, call: (index: number) => string = () => ''): Tree => ({
  'modules/shared/main.tf': blocks(10, service),
  ...Object.fromEntries(
    times(count, (index) => [
      `roots/root_${index}/main.tf`,
      `${BACKEND}\nmodule "shared" {\n  source  = "../../modules/shared"\n  ports_0 = { own = { port = ${index}, public = true } }\n}\n\n${blocks(5, (offset) => service(index * 5 + offset))}${call(index)}`,
    ]),
  ),
});

const instances = (count: number): Tree => ({
  'main.tf': `${BACKEND}
module "each" {
  source   = "./each"
  for_each = toset([for pair in setproduct(range(${count / 10}), range(10)) : join("-", pair)])
  name     = each.key
}
`,
  'each/main.tf':
    'variable "name" {\n  type = string\n}\n\nresource "terraform_data" "this" {\n  input = upper(var.name)\n}\n',
});

/** Each local reads an earlier one. */
const locals = (count: number): Tree => ({
  'main.tf': `${BACKEND}\nlocals {\n  value_0 = { depth = 0 }\n${blocks(count, (index) => `  value_${index + 1} = { depth = local.value_${index >> 1}.depth + 1 }`)}\n}\n`,
});

const depth = (count: number): Tree =>
  Object.fromEntries(
    times(count + 1, (level) => [
      `level_${level}/main.tf`,
      [
        level === 0 ? BACKEND : '',
        blocks(10, service),
        level < count ? `module "next" {\n  source = "../level_${level + 1}"\n}\n` : '',
      ].join('\n'),
    ]),
  );

/** Each has a safe rewrite. */
export const findings = (count: number): Tree => ({ 'main.tf': `${BACKEND}\n${blocks(count, pitfall)}` });

/** Each way that a repository grows, with the smaller of the two sizes that are compared. */
export const DIMENSIONS: Record<string, readonly [make: (count: number) => Tree, count: number]> = {
  files: [files, 200],
  roots: [roots, 50],
  instances: [instances, 1000],
  locals: [locals, 3000],
  'module depth': [depth, 9],
  findings: [findings, 50],
};

/** One root, and a plan of about this size that leaves its instances in place. */
export function plannedRoot(megabytes: number): Tree {
  const count = megabytes * 50;
  const values = (index: number): object => ({
    id: `id-${index}`,
    input: times(100, (row) => ({ row, text: 'x'.repeat(30) })),
  });
  const instance = (index: number): object => ({
    address: `terraform_data.item[${index}]`,
    mode: 'managed',
    type: 'terraform_data',
    name: 'item',
    index,
    provider_name: 'terraform.io/builtin/terraform',
  });
  const state = {
    root_module: {
      resources: times(count, (index) => ({ ...instance(index), values: values(index), sensitive_values: {} })),
    },
  };
  const plan = {
    format_version: '1.2',
    terraform_version: '1.15.5',
    planned_values: state,
    resource_changes: times(count, (index) => ({
      ...instance(index),
      change: { actions: ['no-op'], before: values(index), after: values(index), after_unknown: {} },
    })),
    prior_state: { format_version: '1.0', values: state },
    configuration: {
      root_module: {
        resources: [{ address: 'terraform_data.item', mode: 'managed', type: 'terraform_data', name: 'item' }],
      },
    },
  };
  return {
    'main.tf': `${BACKEND}\nresource "terraform_data" "item" {\n  count = ${count}\n}\n`,
    'plan.json': JSON.stringify(plan),
  };
}
