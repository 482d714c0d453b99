import { readFileSync } from 'node:fs';

function pairs(parts: string[]): [string, string][] {
  return parts.flatMap((name, index) => (index % 2 === 0 ? [[name, parts[index + 1]]] : []));
}

/** `## TITLE` starts a configuration with its `main.tf`, and `--- PATH` another of its files. */
export function sectionsOf(url: URL): [title: string, files: Record<string, string>][] {
  const [, ...sections] = readFileSync(url, 'utf8').split(/^## (.*)\n/m);
  return pairs(sections).map(([title, text]) => [
    title,
    Object.fromEntries(pairs(['main.tf', ...text.split(/^--- (.*)\n/m)])),
  ]);
}
