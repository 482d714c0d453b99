/** The instances that `import` blocks bring in. */

import { perObject } from '../common/collections.js';
import { withoutKeys } from '../plans/addresses.js';
import { staticPath } from '../syntax/walk.js';
import type { Module } from '../workspace/model.js';

/** The addresses, without keys, that `import` blocks name. Terraform reads these, so their attributes are known to it. */
const importedBy = perObject((root: Module): ReadonlySet<string> => {
  const targets = root.imports.map((block) => {
    const names: string[] = [];
    let step = block.body.attributes.get('to')?.value;
    for (; step?.kind === 'attribute' || step?.kind === 'index'; step = step.source) {
      if (step.kind === 'attribute') names.unshift(step.name);
    }
    return [...((step && staticPath(step)) ?? []), ...names].join('.');
  });
  return new Set(targets);
});

export function isImported(root: Module, address: string): boolean {
  const imported = importedBy(root);
  return imported.size > 0 && imported.has(withoutKeys(address));
}
