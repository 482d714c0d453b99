import path from 'node:path';
import { build } from 'rolldown';

/**
 * Bundles to CommonJS, which Node loads sooner than ES modules. The output is the same
 * wherever the project and its node_modules stand.
 */
export async function bundle({ output, resolve, ...options }) {
  const built = await build({
    platform: 'node',
    resolve: { mainFields: ['module', 'main'], symlinks: false, ...resolve },
    write: false,
    onLog: (level, log, handle) => handle(level === 'warn' ? 'error' : level, log),
    ...options,
    output: { format: 'cjs', strict: true, comments: false, dynamicImportInCjs: false, ...output },
  });
  return {
    files: built.output.map(({ fileName, code }) => [fileName, code]),
    inputs: built.output.flatMap(({ modules }) =>
      Object.keys(modules).flatMap((id) => (modules[id].renderedLength > 0 ? path.relative('.', id) : [])),
    ),
  };
}
