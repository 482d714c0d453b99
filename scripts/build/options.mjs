/** What every esbuild run shares. The output is the same wherever the project and its node_modules stand. */
export const sharedOptions = () => ({
  absWorkingDir: process.cwd(),
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  mainFields: ['module', 'main'],
  preserveSymlinks: true,
  legalComments: 'none',
  metafile: true,
  write: false,
  logLevel: 'warning',
});

/** The files that left code in the output. */
export function inputsOf(metafile) {
  return Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((input) => inputs[input].bytesInOutput > 0),
  );
}
