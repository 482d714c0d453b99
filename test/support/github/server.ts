/** A GitHub on loopback, holding one repository and at most one pull request. */
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { serveGit } from './git-http.js';
import { queryProblem, runQuery } from './graphql.js';
import { requestProblem } from './openapi.js';
import { type Files, Repository } from './repository.js';
import { type Answer, ROUTES } from './rest.js';
import { ACCOUNTS, Refusal, State, type Thread } from './state.js';

export const REPOSITORY = 'acme/infra';
export const PULL_NUMBER = 7;

/** Stands in for the next requests to a route. `proceed` does what GitHub would have done. */
type Interceptor = (proceed: () => Promise<Answer>) => Promise<Answer> | Answer;

export class TestGitHub extends State {
  /** The API requests of the latest run, as routes: `POST /repos/{owner}/{repo}/issues`, `query`, `mutation`. */
  requests: string[] = [];
  /** Requests that GitHub's description or schema does not allow. */
  readonly violations: string[] = [];
  /** GitHub Enterprise Server has its API under `/api`. */
  enterprise = false;
  private readonly interceptors: { route: RegExp; times: number; run: Interceptor }[] = [];
  private readonly server = createServer((request, response) => void this.serve(request, response));
  private readonly proxy = createServer((request, response) => void this.serve(request, response));
  /** Connections that did not come through the proxy. */
  direct = 0;

  private constructor(readonly folder: string) {
    super(new Repository(join(folder, 'origin.git')));
    this.server.on('connection', () => this.direct++);
    // Whatever host the client names, the tunnel ends here.
    this.proxy.on('connect', (_request, client) => {
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      this.proxy.emit('connection', client);
    });
  }

  static async start(main: Files): Promise<TestGitHub> {
    const github = new TestGitHub(mkdtempSync(join(tmpdir(), 'preplan-github-')));
    github.pushToMain(main);
    await Promise.all([github.server, github.proxy].map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
    return github;
  }

  stop() {
    for (const server of [this.server, this.proxy]) server.close().closeAllConnections();
    rmSync(this.folder, { recursive: true, force: true });
  }

  get port() {
    return (this.server.address() as AddressInfo).port;
  }

  get proxyUrl() {
    return `http://127.0.0.1:${(this.proxy.address() as AddressInfo).port}`;
  }

  pushToMain(files: Files) {
    return (this.base = this.repository.commit('main', this.base || undefined, files));
  }

  /** Adds a commit to the pull request, opening it if need be. */
  push(files: Files) {
    return (this.head = this.repository.commit('topic', this.head || this.base, files));
  }

  /** Replaces the pull request's commits with one on top of main. */
  forcePush(files: Files) {
    return (this.head = this.repository.commit('topic', this.base, files));
  }

  /** What the "Commit suggestion" button does, on top of the commit that was commented on. */
  commitSuggestion(thread: Thread) {
    const suggestion = /^(`{3,})suggestion\n([^]*?)^\1$/m.exec(thread.body)?.[2];
    if (suggestion === undefined) throw new Error('The comment holds no suggestion');
    if (thread.spansRemovedRow) throw new Error('Applying suggestions on deleted lines is not supported');
    const before = this.repository.read(thread.commit, thread.path);
    const lines = before.split('\n');
    lines.splice(thread.startLine - 1, thread.line - thread.startLine + 1, ...suggestion.split('\n').slice(0, -1));
    if (lines.join('\n') === before) throw new Error('Suggestions that change nothing cannot be applied');
    return (this.head = this.repository.commit('topic', thread.commit, { [thread.path]: lines.join('\n') }));
  }

  intercept(route: RegExp, run: Interceptor, times = 1) {
    this.interceptors.push({ route, times, run });
  }

  refuse(route: RegExp, refusal: Refusal, times = 1) {
    this.intercept(route, () => Promise.reject(refusal), times);
  }

  private async serve(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url!, `http://${request.headers.host}`);
    if (url.pathname.startsWith(`/${REPOSITORY}`)) return serveGit(this.repository.folder, request, response);
    const {
      status = 200,
      headers,
      data,
    } = await this.answer(request, url).catch((error): Answer => {
      if (error instanceof Refusal) return { ...error, data: { message: error.message } };
      this.violations.push(`${request.method} ${url.pathname}: ${error.message}`);
      return { status: 400, data: { message: error.message } };
    });
    return response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(data));
  }

  private async answer(request: IncomingMessage, url: URL): Promise<Answer> {
    const sent = await text(request);
    const body = sent ? JSON.parse(sent) : undefined;
    if (url.pathname.startsWith('/registry/')) throw new Refusal(404, 'Not Found');
    const account = ACCOUNTS[request.headers.authorization?.replace(/^(token|bearer) /i, '') as keyof typeof ACCOUNTS];
    if (!account) throw new Refusal(401, 'Bad credentials');

    if (url.pathname === (this.enterprise ? '/api/graphql' : '/graphql')) {
      const route = body.query.trimStart().startsWith('mutation') ? 'mutation' : 'query';
      return this.dispatch(route, queryProblem(body.query), async () => ({
        data: await runQuery(this, account, body),
      }));
    }
    for (const [route, handler] of Object.entries(ROUTES)) {
      const pattern = route
        .replace(' ', this.enterprise ? ' /api/v3' : ' ')
        .replace('{owner}/{repo}', REPOSITORY)
        .replace('{pull_number}', String(PULL_NUMBER))
        .replace(/\{(\w+)\}/g, '(?<$1>.+)');
      const match = new RegExp(`^${pattern}$`).exec(`${request.method} ${decodeURIComponent(url.pathname)}`);
      if (!match) continue;
      const problem = requestProblem(route, Object.fromEntries(url.searchParams), body);
      const parameters = { ...match.groups };
      return this.dispatch(route, problem, async () => handler({ state: this, account, url, parameters, body }));
    }
    throw new Error('no such route');
  }

  private async dispatch(route: string, problem: string | undefined, proceed: () => Promise<Answer>) {
    this.requests.push(route);
    if (problem) throw new Error(problem);
    const interceptor = this.interceptors.find((candidate) => candidate.times > 0 && candidate.route.test(route));
    if (!interceptor) return proceed();
    interceptor.times--;
    return interceptor.run(proceed);
  }
}
