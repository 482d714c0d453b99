// Bundles the CLI, the action and the library into a folder that runs with no node_modules.
// Usage: node scripts/build.mjs [OUT] [--types]
// OUT is `dist` by default, which also gets the type declarations.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { bundleSource } from './build/source.mjs';
import { declarations } from './build/declarations.mjs';
import { notices } from './build/notices.mjs';
import { bundleVendor } from './build/vendor.mjs';

const NOTICES = 'NOTICES.txt';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { types: { type: 'boolean' } } });
const project = fileURLToPath(new URL('..', import.meta.url));
const out = positionals[0] ? path.resolve(positionals[0]) : path.join(project, 'dist');
if (fs.existsSync(out) && fs.readdirSync(out).length > 0 && !fs.existsSync(path.join(out, NOTICES))) {
  console.error(`${out} holds something other than a build, so it was left alone.`);
  process.exit(1);
}
process.chdir(project);

const source = await bundleSource();
const vendor = await bundleVendor();
const files = new Map([
  [NOTICES, notices([...source.inputs, ...vendor.inputs])],
  ['package.json', '{ "type": "commonjs" }\n'],
  ...source.files,
  ...vendor.files,
]);

function write(name, content) {
  fs.mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
  fs.writeFileSync(path.join(out, name), content, { mode: name === 'cli.js' ? 0o755 : 0o644 });
}

fs.rmSync(out, { recursive: true, force: true });
for (const [name, content] of files) write(name, content);
// Last, so that a type error fails the build but leaves a bundle that runs.
if (values.types || !positionals[0]) write('types/index.d.ts', await declarations('src/index.ts'));
