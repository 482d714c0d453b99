import { UsageError } from '../../common/errors.js';
import type { ModuleFetcher } from '../../workspace/remote-modules.js';
import type { Downloads } from './downloads.js';

export interface ModuleFetcherOptions {
  /** Sent only to GitHub's API, for the archives of private repositories. */
  readonly token?: string | undefined;
  /** Without it, nothing is kept between runs. */
  readonly cacheFolder?: string | undefined;
  /** Stands in for the public registry. By default, `PREPLAN_REGISTRY_URL`. */
  readonly registryUrl?: string | undefined;
  /** Stands in for github.com, with its API under `/api/v3`. By default, `PREPLAN_GITHUB_URL`. */
  readonly githubUrl?: string | undefined;
  readonly timeoutMs?: number;
}

function baseUrl(given: string | undefined, variable: string, fallback: string): URL {
  const text = (given || process.env[variable] || fallback).replace(/\/?$/, '/');
  if (!/^https?:\/\//.test(text) || !URL.canParse(text)) throw new UsageError(`${variable} is not an http(s) address.`);
  return new URL(text);
}

/** The HTTP and archive libraries load with the first download. */
export function createModuleFetcher(options: ModuleFetcherOptions = {}): ModuleFetcher {
  const settings = {
    token: options.token,
    cacheFolder: options.cacheFolder,
    registry: baseUrl(options.registryUrl, 'PREPLAN_REGISTRY_URL', 'https://registry.terraform.io'),
    github: baseUrl(options.githubUrl, 'PREPLAN_GITHUB_URL', 'https://github.com'),
    timeoutMs: options.timeoutMs ?? 30_000,
  };
  let loading: Promise<Downloads> | undefined;
  return async (wanted, constraint) => {
    const downloads = await (loading ??= import('./downloads.js').then((module) => new module.Downloads(settings)));
    return wanted.kind === 'registry'
      ? downloads.fromRegistry(wanted.address, constraint)
      : downloads.fromGitHub(wanted);
  };
}
