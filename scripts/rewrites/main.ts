// Has a real engine plan the rewritten examples, and confirm that safe rewrites change no plan. See docs/rewrites.md.
// Usage: npm run rewrites -- [--engine COMMAND] [--seed N] [--configurations N]
import { parseArgs } from 'node:util';
import { EXAMPLES } from '../../test/rewrites/examples.js';
import { engineOf, runEngine, type Files } from '../differential/engine.js';
import { Random } from '../differential/random.js';
import { checkProperty, rewritten, type Planner } from './property.js';

const { values: options } = parseArgs({
  options: {
    engine: { type: 'string', default: 'terraform' },
    seed: { type: 'string', default: String(Date.now() % 1e9) },
    configurations: { type: 'string', default: '100' },
  },
});
const engine = engineOf(options.engine);
const { release } = engine;

/** Each example as it is, and with its flag off if it has one. */
function variationsOf(files: Files): Files[] {
  const own = { ...files, 'main.tf': files['main.tf']!.replace('backend "local" {}', '') };
  return own['main.tf'].includes('variable "on"') ? [own, { ...own, 'terraform.tfvars': 'on = false' }] : [own];
}

const breaches: string[] = [];
let planned = 0;
for (const [name, files] of Object.entries(EXAMPLES)) {
  const fixed = 'main.tf' in files ? await rewritten(files, release, true) : undefined;
  for (const variation of fixed ? variationsOf(fixed) : []) {
    planned++;
    const [error] = runEngine(engine, 'plan', variation).errors;
    if (error) breaches.push(`${name}: ${error.summary} at ${error.file}:${error.line}`);
  }
}

const planner: Planner = (files) => {
  const { errors, inputs } = runEngine(engine, 'plan', files);
  return errors.length > 0
    ? undefined
    : { addresses: [...inputs.keys()], result: inputs.get('terraform_data.result')! };
};
const count = Number(options.configurations);
const property = await checkProperty(new Random(Number(options.seed)), { release, planner, count, outcomes: 2 });
console.log([...breaches, ...property.breaches].join('\n\n'));
console.log(`${release.name}, seed ${options.seed}`);
console.log(`${planned} plans of rewritten examples, of which ${breaches.length} fail`);
console.log(
  `${count} safely rewritten configurations, ${property.compared} pairs of plans, of which ${property.breaches.length} differ`,
);
if (breaches.length + property.breaches.length > 0) process.exitCode = 1;
