/** The one API client. It follows `GITHUB_API_URL` and the proxy variables. */
import type { Octokit } from '@octokit/rest';
import { clip } from '../report/text.js';
import type { Repository } from './event.js';

/** Waiting longer for a rate limit would hold a runner for a result that the job summary gives at once. */
const LONGEST_WAIT_SECONDS = 120;
const RATE_LIMIT_RETRIES = 2;

/** How long GitHub gets to show what a request that timed out did create. */
export const SETTLE_MILLISECONDS = 2000;

/** For a request that creates something: sending it again blindly could create it twice. */
export const ONCE = { request: { retries: 0 } } as const;

export interface Api {
  readonly octokit: Octokit;
  readonly repository: Pick<Repository, 'owner' | 'repo'>;
}

export async function createApi(token: string, { owner, repo }: Repository): Promise<Api> {
  const [{ Octokit }, { retry }, { throttling }, { defaults }] = await Promise.all([
    import('@octokit/rest'),
    import('@octokit/plugin-retry'),
    import('@octokit/plugin-throttling'),
    import('@actions/github/lib/utils'),
  ]);
  const shouldWait = (seconds: number, _options: unknown, _octokit: unknown, retries: number): boolean =>
    seconds <= LONGEST_WAIT_SECONDS && retries < RATE_LIMIT_RETRIES;
  const silent = (): void => {};
  const octokit = new (Octokit.plugin(retry, throttling))({
    ...defaults,
    auth: token,
    userAgent: 'preplan',
    log: { debug: silent, info: silent, warn: silent, error: silent },
    throttle: { onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait },
    retry: { retries: 2, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
  });
  return { octokit, repository: { owner, repo } };
}

export interface Failure {
  /** `uncertain`: GitHub may have done what was asked all the same. */
  readonly kind: 'forbidden' | 'rejected' | 'uncertain' | 'other';
  /** Undefined for an error in a GraphQL answer. */
  readonly status: number | undefined;
  readonly message: string;
}

/** Rethrows anything that is not a failed request. */
export function failureOf(error: unknown): Failure {
  if (!(error instanceof Error) || !('request' in error || 'response' in error)) throw error;
  const { status, errors } = error as { status?: number; errors?: readonly { message: string }[] };
  const message = errors?.[0]?.message ?? error.message.split(' - https://')[0]!;
  return { kind: kindOf(status, message), status, message: clip(status ? `${status} ${message}` : message, 200) };
}

function kindOf(status: number | undefined, message: string): Failure['kind'] {
  if (/rate limit/i.test(message)) return 'other';
  if (status === 403 || status === 404 || /not accessible/.test(message)) return 'forbidden';
  if (status === 422) return 'rejected';
  return status !== undefined && status >= 500 ? 'uncertain' : 'other';
}
