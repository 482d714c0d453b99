/** HashiCorp's own parser. It is slow to load, so it only checks the files that we refuse or rewrite. */
import { isJsonPath } from './parse.js';

async function isNativeSyntax(text: string): Promise<boolean> {
  const { parse } = await import('@cdktf/hcl2json');
  try {
    await parse('main.tf', text);
    return true;
  } catch (error) {
    // It goes on to convert the tree to JSON, which can fail for a file whose syntax is sound.
    return !(error as Error).message.startsWith('parse config');
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Judges syntax alone. Text with U+FFFD is refused: it stands for bytes that were not UTF-8, and that are now lost. */
export async function isAcceptedByHcl(path: string, text: string): Promise<boolean> {
  if (text.includes('\uFFFD')) return false;
  return isJsonPath(path) ? isJson(text) : isNativeSyntax(text);
}
