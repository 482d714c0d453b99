import { RULES } from '../src/rules/index.js';
import { renderManual } from '../src/rules/manual.js';

const INTRODUCTION = `# Rules

\`preplan explain RULE\` prints an entry of this page. [Configuration](configuration.md) shows how to change a rule's severity, or silence one place.

| severity | promise |
| --- | --- |
| error | the plan fails, with the inputs that the repository holds |
| warning | the plan succeeds with a result that the author did not mean, or fails under a condition that the message names |
| note | advice; never inline by default, and never fails a run |

A fault is a warning, not an error, in these cases:

- **It works once its sources exist.** \`toset(aws_subnet.a[*].id)\` fails only while the subnets are new. A resource exists if a supplied plan leaves it in place; with no plan, if the base of the pull request has it; with neither, if its root has a backend.
- **It needs an instance that may not be there**, as the block's \`count\` or \`for_each\` is opaque.
- **It rests on an empty or null default**, in a root whose required variables are set out of preplan's sight.
- **The release is only assumed**, and an older 1.x release that \`required_version\` admits does not fail.
- **It needs a caller's inputs**, which a [probe](probes.md) made up, or it is in a module that nothing here calls with an instance.

A rewrite is offered only after preplan has applied it in memory and analysed again: the finding is gone, and no other has come. It is *safe* if it gives the same values and addresses wherever the old code gave any. Otherwise it is *unsafe*, and says what changes.
`;

export function rulesPage(): string {
  const rows = RULES.map(({ id, summary }) => `| [\`${id}\`](#${id}) | ${summary} |`);
  return [INTRODUCTION, `| rule | finds |\n| --- | --- |\n${rows.join('\n')}\n`, ...RULES.map(renderManual)].join('\n');
}
