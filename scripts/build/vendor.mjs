// Libraries that are bundled alone, so that `require` can load one in the middle of an evaluation.
import fs from 'node:fs';
import path from 'node:path';
import { bundle } from './bundle.mjs';

const LOADER = 'src/common/libraries.ts';
const LOAD = /\bload\('(?!node:)([^']+)'\)/g;
const HCL2JSON = '@cdktf/hcl2json';

const vendorFile = (name) =>
  // hcl2json looks for its WebAssembly in the folder above its own.
  name === HCL2JSON ? 'vendor/hcl2json/lib/index.js' : `vendor/${name.replace(/\W+/g, '-')}.js`;

/** Points the loader, which ends up in lib/, at the bundled copies. */
export const vendorPlugin = {
  name: 'vendor',
  transform: (code, id) =>
    id === path.resolve(LOADER) ? code.replace(LOAD, (_, name) => `load('../${vendorFile(name)}')`) : undefined,
};

export async function bundleVendor() {
  const files = [['vendor/hcl2json/main.wasm.gz', fs.readFileSync(`node_modules/${HCL2JSON}/main.wasm.gz`)]];
  const inputs = [];
  for (const [, name] of fs.readFileSync(LOADER, 'utf8').matchAll(LOAD)) {
    const library = await bundle({
      input: name,
      // All that we use of hcl2json needs one function of fs-extra, `readFile`.
      plugins: [
        { name: 'fs', resolveId: (id) => (id === 'fs-extra' ? { id: 'node:fs/promises', external: true } : null) },
      ],
      // A polyfill that hcl2json asks for only where Node has no `performance`.
      external: ['performance'],
      output: { entryFileNames: vendorFile(name), exports: 'named', codeSplitting: false },
    });
    files.push(...library.files);
    inputs.push(...library.inputs);
  }
  return { files, inputs };
}
