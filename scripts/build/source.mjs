// Our own code: an entry for each shell, and under lib/ what they share or load with `import()`.
import path from 'node:path';
import { bundle } from './bundle.mjs';
import { vendorPlugin } from './vendor.mjs';

/** One chunk, so that the evaluator's calls stay direct ones and a run opens few files. */
const CORE = /^src.(common|syntax|releases|values|evaluate|providers|workspace|simulate|rules|analysis)\b/;
const isCore = (id) => CORE.test(path.relative('.', id));

/** A chunk of libraries goes by its topmost package, as their files' own names say little. */
function labelOf({ name, moduleIds }) {
  const library = /.*node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/.exec(moduleIds.at(-1) ?? '')?.[1];
  return library?.replace(/^@/, '').replace(/\W+/g, '-') ?? name;
}

export function bundleSource() {
  return bundle({
    input: ['src/cli.ts', 'src/action.ts', 'src/index.ts'],
    plugins: [vendorPlugin],
    output: {
      // A content hash would rename most files at every change.
      chunkFileNames: (chunk) => `lib/${labelOf(chunk)}.js`,
      codeSplitting: { groups: [{ name: 'core', test: isCore, tags: ['$initial'], minShareCount: 3 }] },
    },
  });
}
