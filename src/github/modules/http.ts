/** GET requests that stay on the hosts they are allowed, and within a size and a time. */
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { HttpClient } from '@actions/http-client';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import pLimit from 'p-limit';

const CONCURRENCY = 16;
const MAX_REDIRECTS = 5;
const ATTEMPTS = 3;
const RETRY_MS = 250;

export interface HttpOptions {
  readonly allows: (url: URL) => boolean;
  /** The `Authorization` header for this very address; it never follows a redirect by itself. */
  readonly authorization: (url: URL) => string | undefined;
  readonly timeoutMs: number;
}

export interface Reply {
  readonly url: URL;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

/** Its message names a host at most, since a path or query may hold a signature. */
export class DownloadError extends Error {}

async function readBody(message: IncomingMessage, maxBytes: number, timeoutMs: number): Promise<Buffer> {
  const tooLarge = new DownloadError(`it is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
  const timer = setTimeout(() => message.destroy(new DownloadError('it took too long')), timeoutMs);
  try {
    if (Number(message.headers['content-length']) > maxBytes) throw tooLarge;
    return await getStreamAsBuffer(message, { maxBuffer: maxBytes });
  } catch (error) {
    message.destroy();
    throw error instanceof MaxBufferError ? tooLarge : error;
  } finally {
    clearTimeout(timer);
  }
}

export class Http {
  private readonly client: HttpClient;
  private readonly inTurn = pLimit(CONCURRENCY);
  /** Offline, hundreds of modules must not each wait for their own timeout. */
  private readonly unreachable = new Map<string, DownloadError>();

  constructor(private readonly options: HttpOptions) {
    this.client = new HttpClient('preplan', [], {
      allowRedirects: false,
      keepAlive: true,
      maxSockets: CONCURRENCY,
      socketTimeout: options.timeoutMs,
    });
  }

  get(url: URL, maxBytes: number): Promise<Reply> {
    return this.inTurn(() => this.follow(url, maxBytes));
  }

  private async follow(first: URL, maxBytes: number): Promise<Reply> {
    let url = first;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const { status, headers, body } = await this.request(url, maxBytes);
      if (status < 300) return { url, headers, body };
      const next = status < 400 && headers.location !== undefined && URL.canParse(headers.location, url.href);
      if (!next) throw new DownloadError(`${url.host} answered ${status}`);
      url = new URL(headers.location!, url);
    }
    throw new DownloadError(`${first.host} redirected too often`);
  }

  private async request(url: URL, maxBytes: number): Promise<Omit<Reply, 'url'> & { status: number }> {
    if (!this.options.allows(url)) throw new DownloadError(`it is served from ${url.host}, which we don't contact`);
    const authorization = this.options.authorization(url);
    for (let attempt = 1; ; attempt++) {
      const known = this.unreachable.get(url.origin);
      if (known) throw known;
      try {
        const { message } = await this.client.get(url.href, authorization ? { authorization } : {});
        const status = message.statusCode ?? 500;
        const body = await readBody(message, maxBytes, this.options.timeoutMs);
        if ((status < 500 && status !== 429) || attempt === ATTEMPTS) return { status, headers: message.headers, body };
      } catch (error) {
        if (error instanceof DownloadError) throw error;
        const { code = 'timeout' } = error as NodeJS.ErrnoException;
        if (code !== 'ECONNRESET' || attempt === ATTEMPTS) {
          const failure = new DownloadError(`${url.host} could not be reached (${code})`);
          if (code !== 'ECONNRESET') this.unreachable.set(url.origin, failure);
          throw failure;
        }
      }
      await sleep(RETRY_MS * attempt);
    }
  }
}
