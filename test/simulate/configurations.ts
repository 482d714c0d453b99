/** Configurations with what real engines say of them: the lines of the errors on each, or none. */
const UNKNOWN = 'resource "random_id" "u" { byte_length = 4 }\n';
const SUBJECT = (forEach: string, name: string) => `variable "names" { default = ${forEach} }
resource "tls_cert_request" "a" {
  private_key_pem = "x"
  dynamic "subject" {
    for_each = var.names
    content { common_name = ${name} }
  }
}
`;

interface Configuration {
  readonly files: string | Record<string, string>;
  /** By engine; `all` for each that is not named. */
  readonly errors: Record<string, string[]>;
}

export const ENGINES = ['terraform-1.5.7', 'terraform-1.15.5', 'tofu-1.11.5'];

export const CONFIGURATIONS: Record<string, Configuration> = {
  'an undeclared name in a dynamic block that gives no block': {
    files: SUBJECT('[]', 'var.nope'),
    errors: { all: [] },
  },
  'an undeclared name in a dynamic block that gives one': {
    files: SUBJECT('["a"]', 'var.nope'),
    errors: { all: ['main.tf:6'] },
  },
  'an iterator read without `value`': { files: SUBJECT('[{ n = "a" }]', 'subject.n'), errors: { all: ['main.tf:6'] } },
  'a dynamic block over null': { files: SUBJECT('null', '"a"'), errors: { all: ['main.tf:5'] } },
  'an undeclared name inside try': {
    files: 'output "a" { value = try(var.nope, 1) }\n',
    errors: { all: ['main.tf:1'] },
  },
  'each outside for_each': {
    files: 'resource "terraform_data" "a" { input = each.key }\n',
    errors: { all: ['main.tf:1'] },
  },
  'modules that feed each other without a cycle': {
    files: {
      'main.tf':
        'module "a" {\n  source = "./m"\n  in = module.b.fixed\n}\nmodule "b" {\n  source = "./m"\n  in = module.a.echo\n}\n',
      'm/main.tf': 'variable "in" {}\noutput "fixed" { value = 1 }\noutput "echo" { value = var.in }\n',
    },
    errors: { all: [] },
  },
  'counted modules that feed each other without a cycle': {
    files: {
      'main.tf':
        'module "a" {\n  source = "./m"\n  count = 1\n  in = module.b[0].fixed\n}\nmodule "b" {\n  source = "./m"\n  count = 1\n  in = module.a[0].echo\n}\n',
      'm/main.tf': 'variable "in" {}\noutput "fixed" { value = 1 }\noutput "echo" { value = var.in }\n',
    },
    errors: { all: [] },
  },
  'an instance of a module read as an attribute': {
    files: {
      'main.tf':
        'module "m" {\n  source = "./m"\n  for_each = toset(["name", "b"])\n}\noutput "a" { value = [module.m.b.name, module.m.name.other, module.m["b"].other] }\n',
      'm/main.tf': 'output "name" { value = 1 }\noutput "other" { value = 2 }\n',
    },
    errors: { all: [] },
  },
  'a missing output': {
    files: {
      'main.tf': 'module "m" { source = "./m" }\noutput "a" { value = module.m.nope }\n',
      'm/main.tf': 'output "name" { value = 1 }\n',
    },
    errors: { all: ['main.tf:2'] },
  },
  'a module with no instance evaluates no for_each': {
    files: {
      'main.tf': 'module "m" {\n  source = "./m"\n  count = 0\n}\n',
      'm/main.tf': `${UNKNOWN}resource "terraform_data" "a" { for_each = toset([random_id.u.hex]) }\n`,
    },
    errors: { all: [] },
  },
  'null for a required variable that is not nullable': {
    files: {
      'main.tf': 'module "m" {\n  source = "./m"\n  in = null\n}\n',
      'm/main.tf': 'variable "in" { nullable = false }\n',
    },
    errors: { all: ['main.tf:3'] },
  },
  'defaults of optional attributes, at depth': {
    files: `variable "a" {
  type    = map(object({ b = optional(object({ c = optional(list(string), ["x"]) }), {}) }))
  default = { k = { b = null } }
}
output "a" { value = var.a.k.b.c[0] }
`,
    errors: { all: [] },
  },
  'a resource that depends on itself': {
    files: 'resource "terraform_data" "a" { depends_on = [terraform_data.a] }\n',
    errors: { all: [] },
  },
  'a resource with no instance that reads itself': {
    files: 'resource "terraform_data" "a" {\n  count = 0\n  input = terraform_data.a[0].id\n}\n',
    errors: { all: [] },
  },
  'a negative count': { files: 'resource "terraform_data" "a" { count = -1 }\n', errors: { all: ['main.tf:1'] } },
  'a count that is a numeric string': { files: 'resource "terraform_data" "a" { count = "2" }\n', errors: { all: [] } },
  'a fault in a precondition': {
    files:
      'variable "a" { default = {} }\nresource "terraform_data" "a" {\n  lifecycle {\n    precondition {\n      condition = var.a.b\n      error_message = "No."\n    }\n  }\n}\n',
    errors: { all: ['main.tf:5'] },
  },
  'self in a postcondition and a provisioner': {
    files: `resource "terraform_data" "a" {
  input = "x"
  provisioner "local-exec" {
    when    = destroy
    command = "echo \${self.input}"
  }
  lifecycle {
    postcondition {
      condition     = self.input == "x"
      error_message = "No."
    }
  }
}
`,
    errors: { all: [] },
  },
  'an import id that is unknown': {
    files: `${UNKNOWN}resource "random_id" "b" { byte_length = 4 }\nimport {\n  to = random_id.b\n  id = random_id.u.hex\n}\n`,
    errors: { 'terraform-1.15.5': ['main.tf:5'], 'tofu-1.11.5': ['main.tf:5'] },
  },
  'an imported resource is known': {
    files:
      'resource "random_id" "b" { byte_length = 4 }\nimport {\n  to = random_id.b\n  id = "p-9hUg"\n}\nresource "terraform_data" "a" { for_each = toset([random_id.b.hex]) }\n',
    errors: { all: [] },
  },
  'an ephemeral value as keys': {
    files:
      'variable "a" {\n  default = { k = 1 }\n  ephemeral = true\n}\nresource "terraform_data" "a" { for_each = var.a }\n',
    errors: { 'terraform-1.15.5': ['main.tf:5'], 'tofu-1.11.5': ['main.tf:5'] },
  },
  'an output typed as a set': {
    files: {
      'main.tf': 'module "m" { source = "./m" }\noutput "a" { value = module.m.a[0] }\n',
      'm/main.tf': 'output "a" {\n  type = set(string)\n  value = ["x"]\n}\n',
    },
    errors: { 'terraform-1.15.5': ['main.tf:2'] },
  },
  'a disabled resource is null': {
    files:
      'resource "terraform_data" "a" {\n  lifecycle { enabled = false }\n}\noutput "a" { value = terraform_data.a.id }\n',
    errors: { 'tofu-1.11.5': ['main.tf:4'] },
  },
  'an unknown enabled': {
    files: `${UNKNOWN}resource "terraform_data" "a" {\n  lifecycle { enabled = random_id.u.hex != "" }\n}\n`,
    errors: { 'tofu-1.11.5': ['main.tf:3'] },
  },
  'a .tofu file replaces its twin': {
    files: { 'main.tf': 'output "a" { value = [][0] }\n', 'main.tofu': 'output "a" { value = 1 }\n' },
    errors: { all: ['main.tf:1'], 'tofu-1.11.5': [] },
  },
  'a type fault in a check': {
    files:
      'variable "a" {\n  type = set(string)\n  default = ["x"]\n}\ncheck "a" {\n  assert {\n    condition = var.a[0] == "x"\n    error_message = "No."\n  }\n}\n',
    errors: { all: ['main.tf:7'] },
  },
  'a function of a later release': {
    files: 'output "a" { value = issensitive("x") }\n',
    errors: { all: [], 'terraform-1.5.7': ['main.tf:1'] },
  },
  'two independent faults': {
    files: 'locals {\n  a = [][0]\n  b = local.a.x\n  c = {}.y\n}\n',
    errors: { all: ['main.tf:2', 'main.tf:4'] },
  },
};
