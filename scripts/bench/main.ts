/** Times the built CLI side by side with the peers on PATH, and prints Markdown tables. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { spawnSync } from 'node:child_process';
import { InvalidArgumentError, Option, program } from 'commander';
import { SECTIONS } from './sections.js';

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

program
  .name('npm run bench --')
  .argument('[FOLDER...]', 'repositories to audit (default: a generated one)')
  .addOption(new Option('--only <SECTION...>', 'run these sections').choices(Object.keys(SECTIONS)))
  .option('--root <FOLDER>', 'the root for the `single` section, inside one of the repositories')
  .option('--runs <N>', 'runs of each command; the median counts', count, 5)
  .option('--plan-megabytes <N>', 'the size of the generated plan', count, 200)
  .option('--no-peers', 'time preplan alone')
  .parse();

const flags = program.opts<{ only?: string[]; root?: string; runs: number; planMegabytes: number; peers: boolean }>();
// npm runs scripts from the project's top, and says where it was started.
const resolve = (folder: string): string => fs.realpathSync(path.resolve(process.env.INIT_CWD ?? '.', folder));
const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'preplan-bench-')));
const bench = { ...flags, scratch, folders: program.args.map(resolve), root: flags.root && resolve(flags.root) };

const versions = (flags.peers ? ['tflint', 'terraform'] : []).map(
  (peer) =>
    spawnSync(peer, ['--version'], {
      encoding: 'utf8',
      env: { ...process.env, CHECKPOINT_DISABLE: '1' },
    }).stdout?.split('\n')[0] ?? `no ${peer}`,
);
const machine = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, load ${os.loadavg()[0]!.toFixed(1)}`;
console.log(`${[machine, `Node ${process.versions.node}`, ...versions].join('; ')}. Median of ${flags.runs}.`);

try {
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (flags.only?.includes(name) ?? true) console.log(`\n## ${name}\n\n${await section(bench)}`);
  }
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
