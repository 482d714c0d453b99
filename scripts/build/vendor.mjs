// Libraries that are bundled alone, as CommonJS, so that `require` can load one in the middle of an evaluation.
import fs from 'node:fs';
import { build } from 'esbuild';
import { inputsOf, sharedOptions } from './options.mjs';

const HCL2JSON = '@cdktf/hcl2json';

export const vendorFile = (name) =>
  // hcl2json looks for its WebAssembly in the folder above its own.
  name === HCL2JSON ? 'vendor/hcl2json/lib/index.cjs' : `vendor/${name.replace(/\W+/g, '-')}.cjs`;

/** hcl2json, and each dependency that the source loads with a `require` from `createRequire`. */
export function vendorPackages() {
  const { devDependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  const quoted = fs
    .readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => fs.readFileSync(`src/${file}`, 'utf8'))
    .filter((text) => text.includes('createRequire'))
    .flatMap((text) => [...text.matchAll(/(?<!import)\('([^']+)'\)/g)].map(([, name]) => name));
  const isDependency = (name) => /^(@[^/]+\/)?[^/]*/.exec(name)[0] in devDependencies;
  return [...new Set([HCL2JSON, ...quoted.filter(isDependency)])].sort();
}

export async function bundleVendor(names) {
  const files = new Map();
  const inputs = [];
  for (const name of names) {
    const { outputFiles, metafile } = await build({
      ...sharedOptions(),
      entryPoints: [name],
      format: 'cjs',
      // All that we use of hcl2json needs one function of fs-extra, `readFile`.
      alias: { 'fs-extra': 'node:fs/promises' },
      // A polyfill that hcl2json asks for only where Node has no `performance`.
      external: ['performance'],
    });
    files.set(vendorFile(name), outputFiles[0].text);
    inputs.push(...inputsOf(metafile));
  }
  files.set('vendor/hcl2json/main.wasm.gz', fs.readFileSync(`node_modules/${HCL2JSON}/main.wasm.gz`));
  return { files, inputs };
}
