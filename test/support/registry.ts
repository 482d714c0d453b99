/** A module registry and GitHub's archive endpoints, on two loopback ports. */
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar';

/** Path to content, or to the target of a symlink. */
export type PackageFiles = Record<string, string | Buffer | { link: string }>;

export interface RegistryOptions {
  /** By `namespace/name/provider`, then by version. */
  modules?: Record<string, Record<string, PackageFiles>>;
  /** By `owner/name`, then by ref; `HEAD` is the default branch. */
  repositories?: Record<string, Record<string, PackageFiles>>;
  /** With it, `repositories` are private and need this token. */
  token?: string;
  /** Before every answer. */
  delayMs?: number;
  /** Answers a request in the server's place by returning true. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => boolean | undefined;
}

export interface TestRegistry {
  registryUrl: string;
  githubUrl: string;
  /** Points the built CLI or action at this registry. */
  env: { PREPLAN_REGISTRY_URL: string; PREPLAN_GITHUB_URL: string };
  requests: { server: 'registry' | 'github'; path: string; authorization: string | undefined }[];
  close(): Promise<void>;
}

const BLOCK = 512;

export function tarball(files: PackageFiles, prefix = ''): Buffer {
  const blocks = Object.entries(files).flatMap(([path, entry]) => {
    const link = typeof entry === 'object' && 'link' in entry ? entry.link : undefined;
    const content = link === undefined ? Buffer.from(entry as string | Buffer) : Buffer.alloc(0);
    const header = Buffer.alloc(BLOCK);
    const type = link === undefined ? 'File' : 'SymbolicLink';
    new Header({ path: prefix + path, type, linkpath: link, size: content.length, mode: 0o644 }).encode(header);
    return [header, content, Buffer.alloc(-content.length & (BLOCK - 1))];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK)]), { level: 1 });
}

type Answer = [status: number, headers?: Record<string, string>, body?: string | Buffer];

/** As in the public registry, each release is a tag of a GitHub repository. */
function repositoryOf(address: string): string {
  const [namespace, name, provider] = address.split('/');
  return `${namespace}/terraform-${provider}-${name}`;
}

function answerAsRegistry({ modules = {} }: RegistryOptions, path: string): Answer {
  if (path === '/.well-known/terraform.json') return [200, {}, '{"modules.v1":"/v1/modules/"}'];
  const [, address = '', version] =
    /^\/v1\/modules\/([^/]+\/[^/]+\/[^/]+)\/(?:versions|(.+)\/download)$/.exec(path) ?? [];
  const releases = modules[address];
  if (!releases) return [404];
  if (version === undefined) {
    const versions = Object.keys(releases).map((one) => ({ version: one }));
    return [200, {}, JSON.stringify({ modules: [{ versions }] })];
  }
  if (!releases[version]) return [404];
  return [204, { 'x-terraform-get': `git::https://github.com/${repositoryOf(address)}?ref=v${version}` }];
}

function answerAsGitHub(options: RegistryOptions, path: string, authorization: string | undefined): Answer {
  const [, name = '', ref = ''] =
    /^\/api\/v3\/repos\/([^/]+\/[^/]+)\/tarball\/(.+)$/.exec(path) ??
    /^\/([^/]+\/[^/]+)\/archive\/(.+)\.tar\.gz$/.exec(path) ??
    /^\/codeload\/([^/]+\/[^/]+)\/(.+)\?signed$/.exec(path) ??
    [];
  const released = Object.entries(options.modules ?? {}).find(([address]) => repositoryOf(address) === name);
  const files = released?.[1][ref.slice(1)] ?? options.repositories?.[name]?.[ref];
  if (!files) return [404];
  if (path.startsWith('/codeload/')) return [200, {}, tarball(files, `${name.split('/')[1]}-0000000/`)];
  if (options.token && !released && authorization !== `Bearer ${options.token}`) return [404];
  return [302, { location: `/codeload/${name}/${ref}?signed` }];
}

export async function startRegistry(options: RegistryOptions = {}): Promise<TestRegistry> {
  const requests: TestRegistry['requests'] = [];
  const servers: Server[] = [];
  const listen = async (name: 'registry' | 'github'): Promise<string> => {
    const server = createServer(async (request, response) => {
      const [path, { authorization }] = [request.url!, request.headers];
      requests.push({ server: name, path, authorization });
      if (options.delayMs) await sleep(options.delayMs);
      if (options.intercept?.(request, response)) return;
      const [status, headers, body] =
        name === 'registry' ? answerAsRegistry(options, path) : answerAsGitHub(options, path, authorization);
      response.writeHead(status, headers).end(body);
    });
    servers.push(server);
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  };
  const [registryUrl, githubUrl] = [await listen('registry'), await listen('github')];
  return {
    registryUrl,
    githubUrl,
    env: { PREPLAN_REGISTRY_URL: registryUrl, PREPLAN_GITHUB_URL: githubUrl },
    requests,
    async close() {
      for (const server of servers) server.closeAllConnections();
      await Promise.all(servers.map((server) => new Promise((resolve) => server.close(resolve))));
    },
  };
}
