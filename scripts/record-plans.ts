/** Records fixtures/plans again: `npm run plans -- [--plugin-dir FOLDER] ENGINE...`. Nothing is made in any cloud. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { engineOf, type Engine } from './differential/engine.js';

const FIXTURES = fileURLToPath(new URL('../fixtures/plans', import.meta.url));

const { values, positionals } = parseArgs({ options: { 'plugin-dir': { type: 'string' } }, allowPositionals: true });
const plugins = values['plugin-dir'] ? [`-plugin-dir=${path.resolve(values['plugin-dir'])}`] : [];

function record({ command, release }: Engine, fixture: string, work: string): void {
  const root = path.join(work, 'root');
  const run = (args: readonly string[], mayFail = false): string => {
    const env = { ...process.env, CHECKPOINT_DISABLE: '1', TF_INPUT: '0' };
    const { status, stdout, stderr } = spawnSync(command, args, { cwd: root, env, encoding: 'utf8' });
    if (status !== 0 && !mayFail) throw new Error(`${release.name} ${args[0]} failed in ${fixture}:\n${stderr}`);
    return stdout;
  };
  fs.cpSync(fixture, work, { recursive: true });
  const inputs = fs.existsSync(path.join(work, 'inputs.json')) ? ['-var-file=../inputs.json'] : [];
  const prepare = (code: string): void => {
    fs.cpSync(path.join(work, code), root, { recursive: true });
    run(['init', ...plugins]);
  };
  prepare('applied');
  run(['apply', '-auto-approve', ...inputs]);
  prepare('planned');
  const name = path.join(fixture, `${release.engine}-${release.version}`);
  fs.writeFileSync(`${name}.ndjson`, run(['plan', '-json', '-out=tfplan', ...inputs], true));
  fs.writeFileSync(`${name}.json`, run(['show', '-json', 'tfplan']));
}

if (positionals.length === 0) throw new Error('Name the engines to run, such as `terraform tofu`.');
for (const engine of positionals.map(engineOf)) {
  for (const entry of fs.readdirSync(FIXTURES, { withFileTypes: true }).filter((one) => one.isDirectory())) {
    const work = fs.mkdtempSync(path.join(os.tmpdir(), 'preplan-plans-'));
    try {
      record(engine, path.join(FIXTURES, entry.name), work);
      console.log(`${entry.name}: ${engine.release.name}`);
    } finally {
      fs.rmSync(work, { recursive: true, force: true });
    }
  }
}
