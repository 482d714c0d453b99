/** An error whose rewrite is safe. */
export const HIDDEN_KEYS = `resource "terraform_data" "source" {}

locals {
  settings = { id = terraform_data.source.id }
}

resource "terraform_data" "use" {
  for_each = try(local.settings, {})
  input    = each.value
}
`;

export const MENDED = HIDDEN_KEYS.replace('try(local.settings, {})', 'local.settings');

/** A warning whose rewrite changes the result. */
export const NEVER_EQUAL = `variable "names" {
  type    = list(string)
  default = []
}

output "empty" {
  value = var.names == []
}
`;

/** It fails where `size` is not `small`. */
export const SIZES = `variable "size" {
  type = string
}

locals {
  sizes = { small = 1 }
}

output "count" {
  value = local.sizes[var.size]
}
`;

export const TOO_MANY = 'resource "terraform_data" "many" {\n  count = 1000000000\n}\n';
