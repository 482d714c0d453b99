/** Small configurations for pull requests to bring. */

export const CLEAN = 'resource "terraform_data" "seed" {}\n';

/** Eight lines. The `try()` on the sixth hides the keys, and has a safe rewrite on that line. */
export const hiddenKeys = (name: string) => `resource "terraform_data" "${name}_seed" {}
locals {
  ${name} = { key = terraform_data.${name}_seed.id }
}
resource "terraform_data" "${name}" {
  for_each = try(local.${name}, {})
  input    = each.value
}
`;

export const mended = (name: string) => hiddenKeys(name).replace(`try(local.${name}, {})`, `local.${name}`);

/** Three lines, with an error on the second. */
export const listAsKeys = (name: string) => `resource "terraform_data" "${name}" {
  for_each = ["a", "b"]
}
`;

/** A warning on the second line. */
export const neverEqual = (name: string) => `output "${name}" {
  value = var.${name} == [] ? "none" : "some"
}
variable "${name}" {
  type = list(string)
}
`;

export const zonesVariable = (type: string) => `variable "zones" {
  type    = ${type}(string)
  default = ["a", "b"]
}
`;

export const FIRST_ZONE = 'resource "terraform_data" "zone" {\n  input = var.zones[0]\n}\n';

export const padding = (lines: number, word = 'line') =>
  Array.from({ length: lines }, (_, index) => `# ${word} ${index}\n`).join('');

/** Past the limit on nesting, so its configuration is refused. */
export const TOO_DEEP = `locals {\n  deep = ${'['.repeat(500)}${']'.repeat(500)}\n}\n`;
