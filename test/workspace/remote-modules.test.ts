import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createModuleFetcher, type ModuleFetcherOptions } from '../../src/github/modules/fetcher.js';
import { discover } from '../../src/workspace/discovery/discover.js';
import type { Module } from '../../src/workspace/model.js';
import { RemoteModules } from '../../src/workspace/remote-modules.js';
import { diskSource } from '../../src/workspace/sources/disk-source.js';
import type { Workspace } from '../../src/workspace/workspace.js';
import { type RegistryOptions, startRegistry, tarball, type TestRegistry } from '../support/registry.js';
import { BACKEND, call, folderWith, RELEASE, type Tree, variables, workspaceWith } from './trees.js';

const declaring = (name: string) => ({ 'main.tf': variables(name) });
const COMMIT = 'a'.repeat(40);
const CONTENT: RegistryOptions = {
  modules: {
    'acme/vpc/aws': {
      '1.9.0': declaring('v1_9'),
      '1.10.0': {
        ...declaring('v1_10'),
        'modules/a/main.tf': call('../b'),
        'modules/b/main.tf': call('github.com/acme/m'),
      },
      '2.0.0': declaring('v2'),
      '3.0.0-rc1': declaring('v3'),
    },
  },
  repositories: {
    'acme/m': {
      HEAD: declaring('head'),
      'tags/v1': { 'sub/main.tf': variables('sub') },
      [COMMIT]: declaring('commit'),
    },
  },
};

async function serve(options: RegistryOptions = {}) {
  const registry = await startRegistry({ ...CONTENT, ...options });
  onTestFinished(() => registry.close());
  return registry;
}

async function prepared({ registryUrl, githubUrl }: TestRegistry, tree: Tree, options: ModuleFetcherOptions = {}) {
  const remote = new RemoteModules(createModuleFetcher({ registryUrl, githubUrl, ...options }));
  const workspace = await workspaceWith(tree, remote);
  await remote.prepare(workspace, discover(workspace, { paths: ['.'] }).targets);
  return { workspace, remote };
}

const child = (workspace: Workspace, caller: Module = workspace.module('.', RELEASE)) =>
  workspace.resolveCall(caller, caller.calls.get('child')!, { root: '.', key: 'child', release: RELEASE });

/** The variable that the module at the end of the calls declares, or why there is none. */
async function outcome(registry: TestRegistry, source: string, version?: string, options?: ModuleFetcherOptions) {
  const { workspace } = await prepared(registry, { 'main.tf': call(source, 'child', version) }, options);
  let resolved = child(workspace);
  while (resolved.module?.calls.size) resolved = child(workspace, resolved.module);
  return resolved.module ? [...resolved.module.variables.keys()].join() : resolved.reason;
}

/** Answers the requests whose path holds `part`. */
const answering = (part: string, status: number, headers = {}, body?: string | Buffer): RegistryOptions => ({
  intercept: (request, response) => request.url!.includes(part) && !!response.writeHead(status, headers).end(body),
});

it.each([
  ['acme/vpc/aws', undefined, 'v2'],
  ['acme/vpc/aws', '~> 1.0', 'v1_10'],
  ['registry.terraform.io/acme/vpc/aws', '1.9.0', 'v1_9'],
  ['acme/vpc/aws', '3.0.0-rc1', 'v3'],
  ['acme/vpc/aws//modules/a', '1.10', 'head'],
  ['git@github.com:acme/m.git//sub?ref=tags/v1', undefined, 'sub'],
  ['acme/vpc/aws', '> 4', 'no version that meets its constraint'],
  ['acme/gone/aws', undefined, 'answered 404'],
  ['acme/vpc/aws//nowhere', undefined, 'no module in that folder'],
  ['acme/vpc/aws//../../../..', undefined, 'leaves its package'],
  ['github.com/acme/m?ref=../../../user', undefined, 'its ref is not the name'],
])('%s %s gives %s', async (source, version, expected) => {
  expect(await outcome(await serve(), source, version)).toContain(expected);
});

it.each([
  [204, { 'x-terraform-get': 'https://api.github.com/repos/acme/m/tarball/tags/v1//*/sub?archive=tar.gz' }, ''],
  [200, {}, '{"location": "git::https://github.com/acme/m//sub?ref=tags/v1"}'],
])('follows each way that a registry gives a location', async (status, headers, body) => {
  expect(await outcome(await serve(answering('/download', status, headers, body)), 'acme/vpc/aws')).toBe('sub');
});

it('takes an archive that the registry serves itself, and the mirror from the environment', async () => {
  const steps = [
    answering('/download', 204, { 'x-terraform-get': '/files/m.tgz//sub?archive=tar.gz' }),
    answering('/files/m.tgz', 200, {}, tarball({ 'sub/main.tf': variables('own') }, './')),
  ];
  const registry = await serve({ intercept: (...args) => steps.some((step) => step.intercept!(...args)) });
  for (const [name, value] of Object.entries(registry.env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await outcome(registry, 'acme/vpc/aws', '2.0.0', { registryUrl: undefined, githubUrl: undefined })).toBe(
    'own',
  );
});

it('asks for each thing once, for all roots and the base, failures included', async () => {
  const registry = await serve();
  const calls = (version: string) => BACKEND + call('acme/vpc/aws', 'child', version) + call('acme/gone/aws', 'gone');
  const tree = { 'a/main.tf': calls('~> 2.0'), 'b/main.tf': calls('>= 1.0'), 'c/main.tf': calls('2.0.0') };
  const { workspace, remote } = await prepared(registry, tree);
  const base = workspace.fork(diskSource(folderWith(tree)));
  await remote.prepare(base, discover(base, { paths: ['.'] }).targets);
  const paths = registry.requests.map(({ path }) => path);
  expect(paths).toHaveLength(6);
  expect(new Set(paths).size).toBe(6);
  expect(child(base, base.module('a', RELEASE)).module).toBe(child(workspace, workspace.module('c', RELEASE)).module);
});

it('keeps releases and commits between runs, never a branch, and replaces a damaged copy', async () => {
  const [registry, cacheFolder] = [await serve(), folderWith({})];
  const requestsFor = async (source: string, version: string | undefined, expected: string) => {
    registry.requests.length = 0;
    expect(await outcome(registry, source, version, { cacheFolder })).toBe(expected);
    return registry.requests.length;
  };
  const all = async () => [
    await requestsFor('acme/vpc/aws', '2.0.0', 'v2'),
    await requestsFor(`github.com/acme/m?ref=${COMMIT}`, undefined, 'commit'),
    await requestsFor('github.com/acme/m', undefined, 'head'),
  ];
  expect(await all()).toEqual([4, 2, 2]);
  expect(await all()).toEqual([0, 0, 2]);
  for (const name of readdirSync(cacheFolder)) writeFileSync(join(cacheFolder, name), 'damaged');
  expect(await all()).toEqual([4, 2, 2]);
});

it('tries again after a passing fault, and gives up on a server that is down or silent', async () => {
  let faults = 2;
  const flaky = await serve({ intercept: (_, response) => faults-- > 0 && !!response.writeHead(502).end() });
  expect(await outcome(flaky, 'acme/vpc/aws')).toBe('v2');
  const silent = await serve({ intercept: () => true });
  expect(await outcome(silent, 'acme/vpc/aws', undefined, { timeoutMs: 50 })).toContain(
    'could not be reached (timeout)',
  );
  await silent.close();
  expect(await outcome(silent, 'acme/vpc/aws')).toContain('could not be reached (ECONNREFUSED)');
});

it('goes through a proxy', async () => {
  const registry = await serve();
  const port = Number(new URL(registry.githubUrl).port);
  const tunnels: string[] = [];
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.push(request.url!);
    const upstream = connect(port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    pipeline(socket, upstream, socket, () => undefined);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  vi.stubEnv('http_proxy', `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`);
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
  onTestFinished(() => void vi.unstubAllEnvs());
  // The same server, spelled so that the client does not bypass the proxy as it does for 127.0.0.1.
  const githubUrl = `http://[::ffff:127.0.0.1]:${port}`;
  expect(await outcome(registry, 'github.com/acme/m', undefined, { githubUrl })).toBe('head');
  expect(tunnels.length).toBeGreaterThan(0);
});

describe('safety', () => {
  it("sends the token to GitHub's API alone, and never one from a source", async () => {
    const registry = await serve({ token: 'TOKEN' });
    expect(await outcome(registry, 'git::https://x:TOKEN@github.com/acme/m.git')).toContain('answered 404');
    expect(await outcome(registry, 'acme/vpc/aws//modules/a', '1.10.0', { token: 'TOKEN' })).toBe('head');
    expect(registry.requests.filter(({ authorization }) => authorization)).toEqual([
      { server: 'github', path: '/api/v3/repos/acme/m/tarball/HEAD', authorization: 'Bearer TOKEN' },
    ]);
  });

  it('contacts no other host, whether a source, a registry or a redirect names it', async () => {
    const other = await serve();
    const url = `${other.githubUrl}/acme/m/archive/HEAD.tar.gz`;
    expect(await outcome(await serve(), url)).toContain('only the public registry and GitHub');
    for (const answer of [
      answering('/download', 204, { 'x-terraform-get': url }),
      answering('/archive/', 302, { location: url }),
      answering('terraform.json', 200, {}, JSON.stringify({ 'modules.v1': `${other.registryUrl}/v1/modules/` })),
    ]) {
      expect(await outcome(await serve(answer), 'acme/vpc/aws')).toContain("which we don't contact");
    }
    expect(other.requests).toEqual([]);
  });

  it("keeps an archive's paths and symlinks inside it", async () => {
    const archive = tarball({
      'm/main.tf': call('../../../../secret'),
      'm/data.json': 'own',
      'm/same.json': { link: 'data.json' },
      'm/out.json': { link: '../../../../secret/main.tf' },
      '../up.tf': '',
      '/absolute.tf': '',
    });
    const registry = await serve(answering('/codeload/', 200, {}, archive));
    const { workspace } = await prepared(registry, { 'main.tf': call('github.com/acme/m'), 'secret/main.tf': '' });
    const module = child(workspace).module!;
    const files = workspace.filesOf(module);
    expect(files.list(`${module.folder}/..`)?.map(({ name }) => name)).toEqual(['m']);
    expect(files.read(`${module.folder}/same.json`)?.toString()).toBe('own');
    expect(files.read(`${module.folder}/out.json`)).toBeUndefined();
    expect(child(workspace, module).module).toBeUndefined();
  });

  const zeros: Buffer[] = Array(257).fill(gzipSync(Buffer.alloc(2 ** 20)));
  const hugeEntry = Buffer.alloc(512);
  new Header({ path: 'm/huge.tf', type: 'File', size: 2 ** 30 }).encode(hugeEntry);

  it("reads no further than an archive's end", async () => {
    const padded = Buffer.concat([tarball(declaring('padded')), ...zeros]);
    expect(await outcome(await serve(answering('/codeload/', 200, {}, padded)), 'github.com/acme/m')).toBe('padded');
  });

  it.each([
    ['not a readable .tar.gz', {}, Buffer.from('<html>')],
    ['not a readable .tar.gz', {}, tarball(declaring('cut')).subarray(0, 60)],
    ['not a readable .tar.gz', {}, gzipSync(tarball(declaring('twice')))],
    ['larger than the limit of 64 MiB', { 'content-length': 2 ** 27 }, Buffer.alloc(1)],
    ['more than the limit of 256 MiB', {}, Buffer.concat([gzipSync(hugeEntry), ...zeros])],
  ])('refuses an archive: %s', async (reason, headers, body) => {
    expect(await outcome(await serve(answering('/codeload/', 200, headers, body)), 'github.com/acme/m')).toContain(
      reason,
    );
  });
});
