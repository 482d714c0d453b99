import type { Rule } from './rule.js';
import { addressOf, code, placeOf } from './support/prose.js';
import { contains } from './support/surroundings.js';
import { needlessWait, unknownKeys } from './support/unknown-keys.js';

export const deferredDataSource: Rule<'repetition'> = {
  id: 'deferred-data-source',
  kinds: ['repetition'],
  summary: '`depends_on` or a pending resource delays a data source that `for_each` or `count` needs',
  manual: {
    why: 'Terraform reads a data source during the plan, unless it depends on a resource that the plan changes. `depends_on` makes such a dependency, and on a module call it does so for every data source inside. So does a direct reference to a resource, even to an argument that is known. The result is then unknown until apply.',
    bad: `resource "terraform_data" "bootstrap" {}

data "local_file" "teams" {
  filename   = "teams.json"
  depends_on = [terraform_data.bootstrap]
}

resource "terraform_data" "team" {
  for_each = jsondecode(data.local_file.teams.content)
}`,
    good: `resource "terraform_data" "bootstrap" {}

data "local_file" "teams" {
  filename = "teams.json"
}

resource "terraform_data" "team" {
  for_each   = jsondecode(data.local_file.teams.content)
  depends_on = [terraform_data.bootstrap]
}`,
  },
  explain(scene) {
    const keys = unknownKeys(scene);
    const deferral = keys && needlessWait(keys.links);
    if (!keys || !deferral) return undefined;
    const { link, wait } = deferral;
    const data = link.origin.at.file.remote ? 'a data source in a remote module' : code(addressOf(link.origin.at));
    const isExplicit = wait.through === 'depends_on';
    const isIndirect = !contains(link.origin.at, wait.at);
    const tie = isExplicit
      ? `A \`depends_on\` ${placeOf(wait.at)} ties ${data} to`
      : isIndirect
        ? `With a \`precondition\` or \`postcondition\`, a data source waits even for what it reaches through locals ${placeOf(wait.at)}, such as`
        : `The data source refers directly ${placeOf(wait.at)} to`;
    return {
      ...keys.shared,
      anchor: wait.at,
      // Many callers that each have the `depends_on` are one problem with the module.
      sharedCause: `${keys.fault.at.file.path}:${keys.fault.at.start}`,
      problem: `${isExplicit ? '`depends_on`' : 'A pending resource'} delays the data source that gives ${keys.subject}`,
      cause: `${tie} ${code(wait.address)}, which the plan ${wait.exists && scene.plan.inputs.usesState ? 'changes' : 'creates'}. Terraform therefore does not read ${data} until apply.`,
      advice: isExplicit
        ? 'Put the `depends_on` on the resources that need it, or read the data source outside the module and pass the result in.'
        : isIndirect
          ? 'Move the condition to a `check` block or an output, or pass the value in as a variable.'
          : 'If the argument is known, pass it through a local or a variable, which delays nothing.',
      trace: () => [
        { message: `This makes the read wait for ${code(wait.address)}`, at: wait.at },
        ...keys.shared.trace(),
      ],
    };
  },
};
