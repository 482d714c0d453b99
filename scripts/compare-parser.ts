// Holds our parser against HashiCorp's: the same verdict, blocks, attributes and literal values.
// Usage: tsx scripts/compare-parser.ts [FOLDER...] [--mutations COUNT] [--seed NUMBER]
// It reads every .tf and .tfvars file under the folders, and mutations of the samples in test/syntax.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseBody } from '../src/syntax/parse.js';
import { compareWithHcl, mutations, readSamples } from '../test/syntax/comparison.js';

type Input = { readonly path: string; readonly text: string };

function readFolder(folder: string): Input[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.(tf|tfvars)$/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
}

/** By processor time, over three passes, of which only the first is cold. */
function reportSpeed(inputs: readonly Input[]): void {
  const megabytes = inputs.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) / 1e6;
  const speeds = Array.from({ length: 3 }, () => {
    const before = process.cpuUsage();
    for (const input of inputs) parseBody(input);
    const { user, system } = process.cpuUsage(before);
    return (megabytes / ((user + system) / 1e6)).toFixed(0);
  });
  console.log(`${megabytes.toFixed(1)} MB parsed at ${speeds.join(', ')} MB/s`);
}

async function compare(title: string, inputs: readonly Input[]): Promise<void> {
  let valid = 0;
  let differing = 0;
  for (const { path, text } of inputs) {
    const { accepted, difference } = await compareWithHcl(text);
    if (accepted) valid++;
    if (!difference) continue;
    differing++;
    process.exitCode = 1;
    console.log(`${path}: ${difference}`);
  }
  console.log(`${inputs.length} ${title}, ${valid} valid, ${differing} differing`);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { mutations: { type: 'string', default: '2000' }, seed: { type: 'string', default: '1' } },
});

if (positionals.length > 0) {
  const files = positionals.flatMap(readFolder);
  reportSpeed(files);
  await compare('files', files);
}
const texts = [...mutations(readSamples(), Number(values.seed), Number(values.mutations))];
await compare(
  'mutations',
  texts.map((text) => ({ path: JSON.stringify(text), text })),
);
