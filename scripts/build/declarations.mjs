import path from 'node:path';

/** The type declarations of `entry`, and of only those files that they refer to. */
export async function declarations(entry) {
  const { default: ts } = await import('typescript');
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
    ts.sys,
    '.',
  );
  const program = ts.createProgram([entry], {
    ...options,
    declaration: true,
    emitDeclarationOnly: true,
    newLine: ts.NewLineKind.LineFeed,
  });
  const files = new Map();
  const sources = new Set([entry]);
  for (const source of sources) {
    program.emit(program.getSourceFile(source), (_, text) => {
      files.set(source.replace(/^src/, 'types').replace(/\.ts$/, '.d.ts'), text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (!fileName.startsWith('.')) throw new Error(`The types of ${source} need ${fileName}, which users lack.`);
        sources.add(path.posix.join(path.posix.dirname(source), fileName.replace(/\.js$/, '.ts')));
      }
    });
  }
  return files;
}
