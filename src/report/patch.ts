import { diffLibrary } from '../common/libraries.js';
import { masked, secretsOf } from './secrets.js';
import { printable, printableLines } from './text.js';
import { WITHHELD_REWRITE } from './wording.js';

function shownText(path: string, text: string): string | undefined {
  const secrets = secretsOf({ path, text });
  return secrets && printableLines(masked(text, secrets));
}

/** A unified diff of one file. `git apply` takes it, unless a secret or a control character in it had to be hidden. */
export function renderPatch(path: string, before: string, after: string): string {
  const [old, rewritten] = [shownText(path, before), shownText(path, after)];
  if (old === undefined || rewritten === undefined) return `# ${printable(path)}: ${WITHHELD_REWRITE}\n`;
  const name = printable(path);
  const { createTwoFilesPatch, FILE_HEADERS_ONLY } = diffLibrary();
  return createTwoFilesPatch(`a/${name}`, `b/${name}`, old, rewritten, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
}
