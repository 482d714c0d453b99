/** Which folders a Terragrunt file runs. We don't evaluate Terragrunt, so this goes by the paths written in it. */
import { folderOf, joinPath, nameOf } from '../paths.js';
import type { Layout } from './layout.js';

const SOURCE_LINE = /^[ \t]*(?:terraform[ \t]*\{[ \t]*)?"?\w{0,40}source\w{0,40}"?[ \t]*[=:](.{0,2000})/gm;
/** A path, with whatever shows that it continues an interpolation. */
const PATH = /(\}?)([\w./-]+)/g;

function foldersNamed(file: string, line: string, layout: Layout): string[] {
  const text = line.replace(/\$\{(get_terragrunt_dir|get_original_terragrunt_dir)\(\)\}/g, '.');
  return [...text.matchAll(PATH)].flatMap(([, continues, path = '']) => {
    if (!path.includes('/')) return [];
    const relative = joinPath(folderOf(file), path);
    if (!continues && path.startsWith('.') && layout.folders.has(relative)) return [relative];
    // The start is computed, or is this repository's own address, so only the end tells.
    const isAddress = !continues && !path.startsWith('.');
    const end = isAddress ? /[^/]\/\/(.+)/.exec(path)?.[1] : path.replace(/^[./]*\//, '');
    if (!end) return [];
    const tail = joinPath('.', end);
    if (layout.folders.has(tail)) return [tail];
    return [...layout.folders.keys()].filter((folder) => folder.endsWith(`/${tail}`));
  });
}

export function foldersRunBy(file: string, text: string, layout: Layout): string[] {
  const sourced = [...text.matchAll(SOURCE_LINE)].flatMap(([, line = '']) => foldersNamed(file, line, layout));
  const isUnit = nameOf(file).startsWith('terragrunt.hcl') && layout.folders.has(folderOf(file));
  return isUnit ? [folderOf(file), ...sourced] : sourced;
}
