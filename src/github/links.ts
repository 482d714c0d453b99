import type { Link } from '../report/markdown.js';
import type { FileSource } from '../workspace/sources/file-source.js';

/** Links that keep pointing at the same lines after later pushes. */
export function permalinks(repositoryUrl: string, commit: string, files: FileSource): Link {
  return ({ file, line, endLine }) => {
    const path = files.realPath(file);
    if (path === undefined || /(^|\/)\.terraform\//.test(path)) return undefined;
    const lines = endLine > line ? `L${line}-L${endLine}` : `L${line}`;
    return `${repositoryUrl}/blob/${commit}/${path.split('/').map(encodeURIComponent).join('/')}#${lines}`;
  };
}
