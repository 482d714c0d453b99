/** Starts the built action as a runner would, after a default actions/checkout. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ACTION, PROJECT } from '../dist.js';
import { gitAuthorization } from './git-http.js';
import { type Files, git, GIT_ENVIRONMENT } from './repository.js';
import { PULL_NUMBER, REPOSITORY, TestGitHub } from './server.js';
import type { ACCOUNTS } from './state.js';

export const METADATA = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8'));

export interface RunOptions {
  /** Default: `pull_request`. */
  event?: string;
  /** Replaces parts of the event's payload. */
  payload?: object;
  ref?: string;
  token?: keyof typeof ACCOUNTS;
  inputs?: Record<string, string>;
  fromFork?: boolean;
  /** `full` is `fetch-depth: 0`; `no-credentials` is `persist-credentials: false`. */
  checkout?: 'default' | 'full' | 'sparse' | 'no-credentials' | 'none';
  /** What earlier steps wrote into the workspace. */
  untracked?: Record<string, string>;
  viaProxy?: boolean;
}

export interface Command {
  name: string;
  properties: Record<string, string>;
  message: string;
}

export function eventOf(github: TestGitHub, { event = 'pull_request', fromFork }: RunOptions) {
  const { base, head } = github;
  const repository = { full_name: REPOSITORY, default_branch: 'main' };
  const pull_request = {
    number: PULL_NUMBER,
    base: { sha: base, ref: 'main', repo: repository },
    head: { sha: head, ref: 'topic', repo: fromFork ? { full_name: 'stranger/infra' } : repository },
  };
  const onMain = { ref: 'refs/heads/main', commit: base, payload: { repository } };
  switch (event) {
    case 'pull_request':
      return {
        ref: `refs/pull/${PULL_NUMBER}/merge`,
        commit: github.repository.merge(base, head),
        payload: { repository, pull_request },
      };
    case 'pull_request_target':
      return { ...onMain, payload: { repository, pull_request } };
    case 'merge_group': {
      const commit = github.repository.merge(base, head);
      const merge_group = { base_sha: base, head_sha: commit };
      return { ref: 'refs/heads/gh-readonly-queue/main/pr-7', commit, payload: { repository, merge_group } };
    }
    case 'push':
      return { ref: 'refs/heads/topic', commit: head, payload: { repository, before: base, after: head } };
    default:
      return onMain;
  }
}

function checkOut(github: TestGitHub, workspace: string, commit: string, server: string, options: RunOptions) {
  const { checkout = 'default', token = 'least-token' } = options;
  if (checkout === 'none') return;
  const depth = checkout === 'full' ? [] : ['--depth=1'];
  const filter = checkout === 'sparse' ? ['--filter=blob:none'] : [];
  git(workspace, ['init', '--quiet', '--template=']);
  git(workspace, ['remote', 'add', 'origin', pathToFileURL(github.repository.folder).href]);
  git(workspace, ['fetch', '--quiet', ...depth, ...filter, 'origin', commit]);
  if (checkout === 'sparse') git(workspace, ['sparse-checkout', 'set', '.github']);
  git(workspace, ['checkout', '--quiet', commit]);
  git(workspace, ['remote', 'set-url', 'origin', `${server}/${REPOSITORY}`]);
  if (checkout === 'no-credentials') return;
  git(workspace, ['config', `http.${server}/.extraheader`, `AUTHORIZATION: ${gitAuthorization(token)}`]);
}

/** The runner obeys `::name` after leading whitespace, and `##[name]` anywhere in a line. */
function commandsIn(log: string): Command[] {
  const unescaped = (value: string) => value.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, name, properties = '', message = ''] =
      /^\s*::([\w-]+) ?(.*?)::(.*)/.exec(line) ?? /##\[([\w-]+) ?(.*?)\](.*)/.exec(line) ?? [];
    const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => [key, unescaped(value)]);
    return name ? [{ name, properties: Object.fromEntries(pairs), message: unescaped(message) }] : [];
  });
}

export async function runAction(github: TestGitHub, options: RunOptions = {}) {
  const folder = mkdtempSync(join(github.folder, 'job-'));
  const [workspace, temp] = ['workspace', 'temp'].map((name) => mkdirSync(join(folder, name), { recursive: true })!);
  // The client bypasses a proxy for 127.0.0.1 and for plain `localhost`.
  const server = `http://${options.viaProxy ? 'github.localhost' : '127.0.0.1'}:${github.port}`;
  const event = eventOf(github, options);
  checkOut(github, workspace, event.commit, server, options);
  const write = (path: string, content: string) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  };
  for (const [path, content] of Object.entries(options.untracked ?? {})) write(join(workspace, path), content);

  const inputs = {
    ...Object.fromEntries(Object.keys(METADATA.inputs).map((name) => [name, METADATA.inputs[name].default ?? ''])),
    'github-token': options.token ?? 'least-token',
    ...options.inputs,
  };
  const env = {
    ...GIT_ENVIRONMENT,
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    ...(options.viaProxy && { http_proxy: github.proxyUrl }),
    // Module downloads stay on loopback too.
    PREPLAN_REGISTRY_URL: `${server}/registry`,
    PREPLAN_GITHUB_URL: server,
    HOME: folder,
    RUNNER_TEMP: temp,
    GITHUB_ACTIONS: 'true',
    GITHUB_SERVER_URL: server,
    GITHUB_API_URL: github.enterprise ? `${server}/api/v3` : server,
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_RUN_ID: '42',
    GITHUB_WORKSPACE: workspace,
    GITHUB_SHA: event.commit,
    GITHUB_REF: options.ref ?? event.ref,
    GITHUB_EVENT_NAME: options.event ?? 'pull_request',
    GITHUB_EVENT_PATH: write(join(folder, 'event.json'), JSON.stringify({ ...event.payload, ...options.payload })),
    GITHUB_OUTPUT: write(join(folder, 'outputs'), ''),
    GITHUB_STEP_SUMMARY: write(join(folder, 'summary.md'), ''),
  };

  github.requests = [];
  const child = spawn(process.execPath, [ACTION], { cwd: workspace, env });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  expect(github.violations).toEqual([]);
  const log = stdout + stderr;
  const commands = commandsIn(log);
  const written = readFileSync(env.GITHUB_OUTPUT, 'utf8').matchAll(/^(.+)<<(.+)\r?\n(.*)\r?\n\2$/gm);
  return {
    code: code as number,
    log,
    commands,
    annotations: commands.filter(({ properties }) => properties.file !== undefined),
    summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
    outputs: Object.fromEntries([...written].map(([, name, , value]) => [name, value])),
    workspace,
  };
}

/** A test with a GitHub of its own. They run side by side, since the action spends its time pacing its writes. */
export function scenario(name: string, main: Files, body: (github: TestGitHub) => Promise<void>) {
  test.concurrent(name, async () => {
    const github = await TestGitHub.start(main);
    try {
      await body(github);
    } finally {
      github.stop();
    }
  });
}
