/** Writes a root and a plan of it of about 200 MB, to measure with: `npx tsx scripts/write-large-plan.ts FOLDER`. */
import fs from 'node:fs';
import path from 'node:path';

const [BLOCKS, INSTANCES, KEYS] = [200, 100, 119];

const folder = process.argv[2];
if (!folder) throw new Error('Name the folder to write.');
const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

const names = times(BLOCKS, (block) => `b${block}`);
const instances = names.flatMap((name) =>
  times(INSTANCES, (index) => ({
    address: `terraform_data.${name}[${index}]`,
    mode: 'managed',
    values: {
      id: `é-${name}-${index}`,
      output: Object.fromEntries(times(KEYS, (key) => [`key${key}`, `${name}-${index}-${key}`])),
    },
  })),
);
const plan = {
  format_version: '1.2',
  terraform_version: '1.15.5',
  planned_values: { root_module: { resources: instances } },
  resource_changes: instances.map(({ values, ...instance }) => ({
    ...instance,
    change: { actions: ['no-op'], before: values, after: values, after_unknown: {} },
  })),
  prior_state: { values: { root_module: { resources: instances } } },
  configuration: {
    root_module: {
      resources: names.map((name) => ({ address: `terraform_data.${name}` })),
      outputs: Object.fromEntries(names.map((name) => [name, {}])),
    },
  },
  complete: true,
  errored: false,
};
// Every instance is referred to, so all of their values are built.
const blocks = names.map(
  (name) =>
    `resource "terraform_data" "${name}" {\n  count = ${INSTANCES}\n}\n\noutput "${name}" {\n  value = terraform_data.${name}[*].id\n}\n`,
);
fs.mkdirSync(folder, { recursive: true });
fs.writeFileSync(path.join(folder, 'main.tf'), ['terraform {\n  backend "local" {}\n}\n', ...blocks].join('\n'));
fs.writeFileSync(path.join(folder, 'plan.json'), JSON.stringify(plan));
