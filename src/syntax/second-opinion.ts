/** HashiCorp's own parser. It is slow to load, so it only checks the files that we refuse or rewrite. */
import { LimitError, LIMITS } from './limits.js';
import { contentStart } from './location.js';
import { isJson, isJsonPath } from './parse.js';

/**
 * hcl2json goes on to evaluate and convert what it parses, which can fail or take minutes for sound syntax.
 * This harmless error stops it after parsing, and the text is sound if it adds no error of its own.
 */
const STOPPER = 'stop {\na = 0\na = 0\n}\n';

/** Far deeper than this, its stack overflows and it can't be called again. */
const SAFE_DEPTH = 2 * LIMITS.nesting;

let hasCrashed = false;

/** Counts brackets in strings and comments too, since the text may not parse. */
function roughDepth(text: string): number {
  let depth = 0;
  let deepest = 0;
  for (const [bracket] of text.matchAll(/[()[\]{}]/g)) {
    depth = '([{'.includes(bracket) ? depth + 1 : Math.max(depth - 1, 0);
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

async function complaintsAbout(text: string): Promise<string> {
  const { parse } = await import('@cdktf/hcl2json');
  if (!hasCrashed && roughDepth(text) <= SAFE_DEPTH) {
    const complaints = await parse('main.tf', STOPPER + text).then(String, String);
    if (complaints.startsWith('Error: parse config')) return complaints;
    hasCrashed = true;
  }
  throw new LimitError("A file is nested too deeply for HashiCorp's parser to check it.");
}

/**
 * Judges syntax alone. Text with U+FFFD is refused: it stands for bytes that were not UTF-8, and that are now lost.
 * Throws `LimitError` for text that it cannot judge.
 */
export async function isAcceptedByHcl(path: string, text: string): Promise<boolean> {
  if (text.includes('\uFFFD')) return false;
  if (isJsonPath(path)) return isJson(text);
  return (await complaintsAbout(text.slice(contentStart(text)))) === (await complaintsAbout(''));
}
