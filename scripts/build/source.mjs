// Our own code, as ES modules in one flat folder. What is imported with `import()` is a chunk of its own.
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';
import { inputsOf, sharedOptions } from './options.mjs';
import { vendorFile } from './vendor.mjs';

const ENTRIES = ['src/cli.ts', 'src/action.ts', 'src/index.ts'];

/** CommonJS libraries inside an ES module need a `require` for Node's own modules. */
const BANNER = `import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);`;

/** Sends both `import` and `createRequire` of these packages to their one copy under vendor/. */
function vendorPlugin(names) {
  const files = Object.fromEntries(names.map((name) => [name, `./${vendorFile(name)}`]));
  const requireShim = `
    export * from 'node:module';
    import { createRequire as create } from 'node:module';
    const VENDORED = ${JSON.stringify(files)};
    export function createRequire(url) {
      const load = create(url);
      return Object.assign((name) => load(VENDORED[name] ?? name), load);
    }`;
  const moduleShim = (name) => {
    const exported = Object.keys(createRequire(import.meta.url)(name)).filter((key) => key !== 'default');
    return `const library = require('${files[name]}');
      export default library;
      export const { ${exported.join(', ')} } = library;`;
  };
  return {
    name: 'vendor',
    setup(plugin) {
      plugin.onResolve({ filter: /^[^.]/ }, ({ path: name, namespace, importer }) => {
        const shimmed = name in files || (name === 'node:module' && !importer.includes('node_modules'));
        return namespace === 'file' && shimmed ? { path: name, namespace: 'vendor' } : undefined;
      });
      plugin.onResolve({ filter: /./, namespace: 'vendor' }, ({ path: name }) => ({ path: name, external: true }));
      plugin.onLoad({ filter: /./, namespace: 'vendor' }, ({ path: name }) => ({
        contents: name in files ? moduleShim(name) : requireShim,
      }));
    },
  };
}

/** An `import` of one of Node's own modules runs all its lazy getters, which load far more than we use. */
const builtinPlugin = {
  name: 'builtin',
  setup(plugin) {
    plugin.onResolve({ filter: /^node:/ }, ({ path: name, kind }) =>
      kind === 'import-statement' && name !== 'node:module'
        ? { path: name, namespace: 'builtin' }
        : { path: name, external: true },
    );
    plugin.onLoad({ filter: /./, namespace: 'builtin' }, ({ path: name }) => ({
      contents: `module.exports = require('${name}');`,
    }));
  },
};

/** `src/report/text.ts` is `report-text`, and anything in `node_modules/@a/b` is `a-b`. */
function labelOf(input) {
  const name = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1] ?? input.replace(/^src\/|\.ts$/g, '');
  return name.replace(/^@/, '').replace(/\W+/g, '-');
}

/** Names each chunk after its topmost module. A content hash would rename most files at every change. */
function stableNames(outputs) {
  const names = new Map();
  const taken = new Set();
  const order = ([, { entryPoint, inputs }]) => `${entryPoint ? 0 : 1} ${entryPoint ?? Object.keys(inputs).at(-1)}`;
  for (const [file, output] of Object.entries(outputs).sort((a, b) => (order(a) < order(b) ? -1 : 1))) {
    const top = output.entryPoint ?? Object.keys(output.inputs).at(-1) ?? 'runtime';
    const label = ENTRIES.includes(top) ? labelOf(top) : `chunk-${labelOf(top)}`;
    let name = `${label}.js`;
    for (let copy = 2; taken.has(name); copy++) name = `${label}-${copy}.js`;
    taken.add(name);
    names.set(path.basename(file), name);
  }
  return names;
}

export async function bundleSource(vendorNames) {
  const { outputFiles, metafile } = await build({
    ...sharedOptions(),
    entryPoints: ENTRIES,
    format: 'esm',
    splitting: true,
    outdir: 'dist',
    chunkNames: 'chunk-[hash]',
    banner: { js: BANNER },
    plugins: [vendorPlugin(vendorNames), builtinPlugin],
  });
  for (const { entryPoint, exports } of Object.values(metafile.outputs)) {
    if (entryPoint && metafile.inputs[entryPoint].format === 'cjs' && exports.join() === 'default') {
      throw new Error(`${entryPoint} is CommonJS, so import() gives no named exports of it in the bundle.`);
    }
  }
  const names = stableNames(metafile.outputs);
  const renamed = (text) => text.replace(/chunk-[A-Z0-9]{8}\.js/g, (name) => names.get(name) ?? name);
  return {
    files: new Map(outputFiles.map((file) => [names.get(path.basename(file.path)), renamed(file.text)])),
    inputs: inputsOf(metafile),
  };
}
