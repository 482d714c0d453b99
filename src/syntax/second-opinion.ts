/** HashiCorp's own parser. It is slow to load, so it only checks the files that we refuse or rewrite. */
import { LimitError } from '../common/errors.js';
import { discardHcl2json, hcl2json } from '../common/libraries.js';
import { LIMITS } from '../common/limits.js';
import { contentStart } from './location.js';
import { isJson, isJsonPath } from './parse.js';

/**
 * hcl2json goes on to evaluate and convert what it parses, which can fail or take minutes for sound syntax.
 * This harmless error stops it after parsing, and the text is sound if it adds no error of its own.
 */
const STOPPER = 'stop {\na = 0\na = 0\n}\n';

/** Far deeper than this, its stack overflows. */
const SAFE_DEPTH = 2 * LIMITS.nesting;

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
  if (text.length > LIMITS.secondOpinionBytes)
    throw new LimitError(
      `a file with a syntax error is larger than the limit of ${LIMITS.secondOpinionBytes / 2 ** 20} MiB for a second opinion`,
    );
  if (roughDepth(text) <= SAFE_DEPTH) {
    const complaints = await hcl2json()
      .parse('main.tf', STOPPER + text)
      .then(String, String);
    if (complaints.startsWith('Error: parse config')) return complaints;
    discardHcl2json();
  }
  throw new LimitError("a file is nested too deeply for HashiCorp's parser to check it");
}

/** The templates in a JSON file's strings, as native syntax. */
function templatesIn(json: string): string {
  const strings = [...json.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"/g)].map(([quoted]) => JSON.parse(quoted) as string);
  const templates = strings.filter((text) => /[$%]\{/.test(text));
  return templates.map((text, index) => `a${index} = <<END_OF_STRING\n${text}\nEND_OF_STRING\n`).join('');
}

/**
 * Judges syntax alone. Text with U+FFFD is refused: it stands for bytes that were not UTF-8, and that are now lost.
 * Throws `LimitError` for text that it cannot judge.
 */
export async function isAcceptedByHcl(path: string, text: string): Promise<boolean> {
  if (text.includes('\uFFFD')) return false;
  if (isJsonPath(path) && !isJson(text)) return false;
  const native = isJsonPath(path) ? templatesIn(text) : text.slice(contentStart(text));
  if (native === '') return true;
  return (await complaintsAbout(native)) === (await complaintsAbout(''));
}
