/** How many questions share one run of an engine, and how its output is traced back to each. */
import type { Sequence, Value } from '../../src/values/value.js';
import { describe } from './answer.js';
import type { Configuration } from './configurations.js';
import type { EngineError, Files } from './engine.js';
import { DATA_FILES, declareLeaves } from './leaves.js';

export interface Layout {
  /** An engine's time grows faster than the size of a run. */
  readonly batch: number;
  files(questions: readonly string[]): Files;
  /** The position of the question that is at fault. */
  owner(error: EngineError): number | undefined;
  answer(inputs: ReadonlyMap<string, Value>, position: number): string;
}

const HEAD = 'resource "terraform_data" "all" {\n  input = [\n';

const resultOf = (inputs: ReadonlyMap<string, Value>, position: number): Value =>
  (inputs.get('terraform_data.all') as Sequence).data[position]!;

const listing = (items: readonly string[]): string => `${HEAD}${items.map((item) => `${item},\n`).join('')}]\n}\n`;

/** Each expression is one line of a resource's `input`. */
export const EXPRESSIONS: Layout = {
  batch: 150,
  files: (expressions) => ({
    ...DATA_FILES,
    'main.tf': listing(expressions),
    'leaves.tf': declareLeaves(expressions.join('\n')),
  }),
  owner: ({ file, line }) => (file === 'main.tf' ? line! - HEAD.split('\n').length : undefined),
  answer: (inputs, position) => describe(resultOf(inputs, position)),
};

/** The instances under one configuration's module, and its result. */
export function configurationAnswer(addresses: Iterable<string>, position: number, result: string): string {
  const prefix = `module.c${position}.`;
  const own = [...addresses].filter((address) => address.startsWith(prefix) && !address.endsWith('.seed'));
  const short = own.map((address) => address.slice(prefix.length).replace(/module\.|terraform_data\./g, ''));
  return [result, ...short.sort()].join(' ');
}

function filesOf(question: string, folder: string): [string, string][] {
  const { caller, inner } = JSON.parse(question) as Configuration;
  return [
    [`${folder}/main.tf`, `${caller}output "result" {\nvalue = local.result\n}\n${declareLeaves(caller)}`],
    [`${folder}/inner/main.tf`, inner + declareLeaves(inner)],
  ];
}

/** Each configuration is a module of one root. */
export const CONFIGURATIONS: Layout = {
  batch: 40,
  files(questions) {
    const folders = questions.map((_, position) => `c${position}`);
    const calls = folders.map((folder) => `module "${folder}" { source = "./${folder}" }\n`);
    return {
      ...DATA_FILES,
      'main.tf': listing(folders.map((folder) => `module.${folder}.result`)) + calls.join(''),
      ...Object.fromEntries(questions.flatMap((question, position) => filesOf(question, folders[position]!))),
    };
  },
  owner({ file }) {
    const position = /^c(\d+)/.exec(file ?? '')?.[1];
    return position === undefined ? undefined : Number(position);
  },
  answer: (inputs, position) => configurationAnswer(inputs.keys(), position, describe(resultOf(inputs, position))),
};

export const layoutOf = (question: string): Layout => (question.startsWith('{"caller"') ? CONFIGURATIONS : EXPRESSIONS);
