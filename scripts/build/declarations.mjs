/** One file with the types that `entry` exports, and only those that they refer to. */
export async function declarations(entry) {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const output = { noBanner: true, exportReferencedTypes: false };
  const [text] = generateDtsBundle([{ filePath: entry, output }], { preferredConfigPath: 'tsconfig.json' });
  if (/^import /m.test(text)) throw new Error(`The types of ${entry} import a package that users lack.`);
  return text;
}
