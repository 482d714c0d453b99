/** Edits in the form of the file that they go into. */
import type { Edit } from '../syntax/tree.js';

export function fitToFiles(edits: readonly Edit[]): Edit[] {
  return edits
    .filter(({ range, text }) => range.end > range.start || text !== '')
    .map(({ range, text }) => ({
      range,
      text: range.file.text.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text,
    }));
}
