/** What the runner tells a step about its job. */
import { mkdtempSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../common/errors.js';
import type { Repository, WorkflowEvent } from '../github/event.js';

export interface Job {
  readonly event: WorkflowEvent;
  readonly repository: Repository;
  readonly commit: string;
  readonly runUrl: string;
  readonly workspace: string;
  /** A folder of this step's own, which the runner removes after the job. */
  readonly scratch: string;
}

function variable(name: string): string {
  const value = process.env[name];
  if (value) return value;
  throw new UsageError(`${name} is not set. This is the GitHub Action; elsewhere, run the \`preplan\` command.`);
}

export function readJob(): Job {
  const [owner = '', repo = ''] = variable('GITHUB_REPOSITORY').split('/');
  const url = `${variable('GITHUB_SERVER_URL')}/${owner}/${repo}`;
  return {
    event: {
      name: variable('GITHUB_EVENT_NAME'),
      ref: process.env.GITHUB_REF ?? '',
      payload: JSON.parse(readFileSync(variable('GITHUB_EVENT_PATH'), 'utf8')),
    },
    repository: { owner, repo, url },
    commit: variable('GITHUB_SHA'),
    runUrl: `${url}/actions/runs/${process.env.GITHUB_RUN_ID}`,
    workspace: realpathSync(variable('GITHUB_WORKSPACE')),
    scratch: mkdtempSync(join(variable('RUNNER_TEMP'), 'preplan-')),
  };
}
