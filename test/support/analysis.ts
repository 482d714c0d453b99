import { runAnalysis } from '../../src/analysis/analyze.js';
import { fixAll } from '../../src/analysis/fix-all.js';
import type { AnalysisRequest } from '../../src/analysis/request.js';
import { DEFAULT_CONFIG } from '../../src/workspace/config.js';
import { Listings } from '../../src/workspace/sources/listings.js';
import { treeSource } from '../../src/workspace/sources/tree-source.js';

/** The text of `main.tf`, or files by path. */
export type Files = string | Record<string, string>;

const byPath = (files: Files) => (typeof files === 'string' ? { 'main.tf': files } : files);

export function memorySource(files: Files) {
  const texts = byPath(files);
  const listings = new Listings();
  for (const path of Object.keys(texts)) listings.add(path, 'file');
  return treeSource({
    entries: (folder) => listings.get(folder),
    linkTarget: () => undefined,
    content: (path) => Buffer.from(texts[path]),
  });
}

export const terraform = (version: string) => ({ release: { engine: 'terraform', version } as const });

export function requestFor(files: Files, options: Partial<AnalysisRequest> = {}): AnalysisRequest {
  return { files: memorySource(files), paths: ['.'], config: DEFAULT_CONFIG, ...terraform('1.15.5'), ...options };
}

export const analyse = (files: Files, options?: Partial<AnalysisRequest>) => runAnalysis(requestFor(files, options));

/** Each finding as `severity rule file:line`. A refusal is listed too, so that it can't pass for clean. */
export async function outline(files: Files, options?: Partial<AnalysisRequest>) {
  const { findings, coverage } = await analyse(files, options);
  return [
    ...findings.map(({ severity, rule, location }) => `${severity} ${rule} ${location.file}:${location.line}`),
    ...coverage.refused.map(({ path, reason }) => `refused ${path}: ${reason}`),
  ];
}

/** All the files once the rewrites are applied. */
export async function fixed(files: Files, unsafe: boolean, options?: Partial<AnalysisRequest>) {
  const result = await fixAll(requestFor(files, options), { unsafe });
  return { ...byPath(files), ...Object.fromEntries([...result.files].map(([path, { after }]) => [path, after])) };
}
