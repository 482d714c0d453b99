import { respelling } from './rewrites/edit.js';
import type { Rule } from './rule.js';
import { nearMiss } from './support/near-miss.js';
import { code } from './support/prose.js';

const KINDS: Record<string, string> = { var: 'input variable', local: 'local value', module: 'module' };

export const undeclaredReference: Rule<'undeclared'> = {
  id: 'undeclared-reference',
  kinds: ['undeclared'],
  summary: 'A name that the module does not declare',
  manual: {
    why: "Terraform checks names before it evaluates anything, so neither `try()` nor a conditional hides a wrong one. preplan says nothing where a name could be declared out of its sight: in a folder that Terragrunt adds files to, in a fragment, or beside a file that it can't read.",
    bad: `variable "region" {
  default = "eu-west-1"
}

output "region" {
  value = var.regoin
}`,
    good: `variable "region" {
  default = "eu-west-1"
}

output "region" {
  value = var.region
}`,
  },
  explain({ event }) {
    const { at, name, candidates } = event;
    const meant = nearMiss(name, candidates);
    const isBare = !name.includes('.');
    return {
      at,
      sharedCause: name,
      problem: `${code(name)} is not declared`,
      diagnostic: isBare ? 'Invalid reference' : `Reference to undeclared ${KINDS[name.split('.')[0]!] ?? 'resource'}`,
      cause: meant ? `The module has ${code(meant)}.` : 'No file of this module has it.',
      advice: isBare ? 'If it is meant as text, put it in quotes.' : 'Declare it, or correct the name.',
      culprits: [],
      trace: () => [],
      rewrites: () => (meant ? [respelling(at, name, meant, 'Check that this is the name that you meant.')] : []),
    };
  },
};
