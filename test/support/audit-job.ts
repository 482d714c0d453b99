import path from 'node:path';
import { git } from './github/repository.js';
import type { TestRegistry } from './registry.js';
import { writeTree } from './tree.js';

/** What a runner gives the action for a scheduled audit of a checkout. Every address in it is the test registry's. */
export function auditEnvironment(workspace: string, temp: string, registry: TestRegistry) {
  const repository = { full_name: 'acme/infra', default_branch: 'main' };
  writeTree(temp, { 'event.json': JSON.stringify({ repository }), outputs: '', 'summary.md': '' });
  return {
    ...registry.env,
    PATH: process.env.PATH!,
    'INPUT_GITHUB-TOKEN': 'unused',
    RUNNER_TEMP: temp,
    GITHUB_SERVER_URL: registry.githubUrl,
    GITHUB_API_URL: registry.githubUrl,
    GITHUB_REPOSITORY: repository.full_name,
    GITHUB_RUN_ID: '1',
    GITHUB_WORKSPACE: workspace,
    GITHUB_SHA: git(workspace, ['rev-parse', 'HEAD']).trim(),
    GITHUB_REF: 'refs/heads/main',
    GITHUB_EVENT_NAME: 'schedule',
    GITHUB_EVENT_PATH: path.join(temp, 'event.json'),
    GITHUB_OUTPUT: path.join(temp, 'outputs'),
    GITHUB_STEP_SUMMARY: path.join(temp, 'summary.md'),
  };
}
