/** The parsed flags, and the run that they ask for. */

import { progressLine } from './output.js';
import { prepareRun, type Run } from './request.js';

export const FORMATS = ['pretty', 'json', 'sarif', 'markdown'] as const;
export const FAIL_ON = ['error', 'warning', 'never'] as const;

export interface InputFlags {
  readonly terraformVersion?: string;
  readonly tofuVersion?: string;
  readonly varFile?: string[];
  readonly workspace?: string;
  readonly planJson?: string[];
  readonly providerSchema?: string[];
  readonly downloadModules?: boolean;
  readonly config?: string;
  readonly base?: string;
  readonly format: (typeof FORMATS)[number];
}

export interface CheckFlags extends InputFlags {
  readonly fix?: boolean;
  readonly diff?: boolean;
  readonly unsafeFixes?: boolean;
  readonly failOn: (typeof FAIL_ON)[number];
  readonly color?: boolean;
}

/** Runs `work` with progress shown, which is gone before anything else is printed. */
export async function withRun<Result>(
  paths: string[],
  flags: InputFlags,
  work: (run: Run) => Promise<Result>,
): Promise<[Run, Result]> {
  const progress = progressLine(process.stderr);
  try {
    const run = await prepareRun({
      ...flags,
      paths,
      varFiles: flags.varFile,
      providerSchemas: flags.providerSchema,
      modulesToken: process.env.PREPLAN_MODULES_TOKEN || undefined,
      onProgress: progress.update,
    });
    return [run, await work(run)];
  } finally {
    progress.clear();
  }
}
