import fs from 'node:fs';
import path from 'node:path';
import type { AnalysisRequest } from '../../src/analysis/request.js';
import { analyse, memorySource, type Files } from '../support/analysis.js';
import { folderWith } from '../support/cli.js';
import { PROJECT } from '../support/dist.js';

export const ENGINES = ['terraform-1.15.5', 'terraform-1.5.7', 'tofu-1.11.5'];

const FIXTURES = path.join(PROJECT, 'fixtures/plans');

/** A recorded fixture: its code, and what an engine wrote of it. */
export function recorded(name: string, engine = ENGINES[0]) {
  const read = (file: string) => fs.readFileSync(path.join(FIXTURES, name, file), 'utf8');
  const tree = (part: string): Record<string, string> =>
    Object.fromEntries(
      fs
        .readdirSync(path.join(FIXTURES, name, part), { recursive: true, encoding: 'utf8' })
        .filter((file) => /\.tf(vars)?$/.test(file))
        .map((file) => [file.replaceAll('\\', '/'), read(path.join(part, file))]),
    );
  return {
    applied: tree('applied'),
    code: tree('planned'),
    plan: read(`${engine}.json`),
    stream: read(`${engine}.ndjson`),
  };
}

export const under = (folder: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));

export type Content = string | Buffer;

/** Options for an analysis with these plans, and with no release given. */
export function withPlans(
  contents: Content | Content[],
  tie: { root?: string; folder?: string } = {},
): Partial<AnalysisRequest> {
  const files = Object.fromEntries([contents].flat().map((content, index) => [`plan${index || ''}.json`, content]));
  const folder = folderWith(files);
  const plans = Object.keys(files).map((name) => ({ name, absolutePath: path.join(folder, name), ...tie }));
  return { plans, release: undefined };
}

export const since = (files: Files): Partial<AnalysisRequest> => ({
  base: { files: memorySource(files), changes: [{ path: 'main.tf', status: 'modified' }] },
});

/** Findings as `severity rule line`, without those of probes. */
export async function found(files: Files, options: Partial<AnalysisRequest>) {
  const { findings, coverage } = await analyse(files, options);
  return [
    ...findings
      .filter(({ witness }) => !witness)
      .map(({ severity, rule, location }) => `${severity} ${rule} ${location.line}`),
    ...coverage.refused.map(({ reason }) => `refused: ${reason}`),
  ];
}

interface Parts {
  variables?: Record<string, unknown>;
  /** The values of data sources, by address. */
  data?: Record<string, object>;
  /** The `change` of managed instances, by address. */
  changes?: Record<string, object>;
  errored?: boolean;
  version?: string;
}

/** A plan of a one-file root, for shapes that no offline provider has. */
export function planOf(
  code: string,
  { variables = {}, data = {}, changes = {}, errored = true, version = '1.15.5' }: Parts,
) {
  const named = (type: string) =>
    Object.fromEntries([...code.matchAll(new RegExp(`^${type} "(\\w+)"`, 'gm'))].map(([, name]) => [name, {}]));
  const resources = [...code.matchAll(/^(resource|data) "(\w+)" "(\w+)"/gm)].map(([, mode, type, name]) => ({
    address: `${mode === 'data' ? 'data.' : ''}${type}.${name}`,
  }));
  const read = Object.entries(data).map(([address, values]) => ({ address, mode: 'data', values }));
  return JSON.stringify({
    format_version: '1.2',
    terraform_version: version,
    variables: Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, { value }])),
    planned_values: {},
    resource_changes: Object.entries(changes).map(([address, change]) => ({ address, change })),
    prior_state: { values: { root_module: { resources: read } } },
    configuration: {
      root_module: { resources, variables: named('variable'), outputs: named('output'), module_calls: named('module') },
    },
    complete: !errored,
    errored,
  });
}

export const streamOf = (...diagnostics: object[]) =>
  [
    { type: 'version', terraform: '1.15.5' },
    ...diagnostics.map((diagnostic) => ({ type: 'diagnostic', diagnostic: { severity: 'error', ...diagnostic } })),
  ]
    .map((message) => JSON.stringify({ '@level': 'info', ...message }))
    .join('\n');
