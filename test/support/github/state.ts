/** What the test GitHub remembers. */
import type { ChangedFile, Repository } from './repository.js';

export const MAX_BODY = 65_536;

export interface Account {
  login: string;
  writes: readonly ('pull-requests' | 'contents' | 'issues')[];
}

/** By token. */
export const ACCOUNTS = {
  'least-token': { login: 'github-actions[bot]', writes: ['pull-requests', 'issues'] },
  'full-token': { login: 'github-actions[bot]', writes: ['pull-requests', 'issues', 'contents'] },
  'read-token': { login: 'github-actions[bot]', writes: [] },
  'app-token': { login: 'review-app[bot]', writes: ['pull-requests', 'issues', 'contents'] },
} satisfies Record<string, Account>;

export interface Review {
  id: string;
  author: string;
  body: string;
  commit: string;
  event: string | undefined;
}

/** A thread, with its first comment. */
export interface Thread {
  id: string;
  author: string;
  body: string;
  commit: string;
  path: string;
  line: number;
  startLine: number;
  resolved: boolean;
  /** Its range has a removed row inside, so GitHub would not apply a suggestion. */
  spansRemovedRow: boolean;
}

export interface Issue {
  number: number;
  user: { login: string };
  title: string;
  body: string;
  state: 'open' | 'closed';
  pull_request?: object;
}

export class State {
  base = '';
  head = '';
  readonly reviews: Review[] = [];
  readonly threads: Thread[] = [];
  readonly issues: Issue[] = [];
  /** Files whose diff is too large to show. */
  readonly withoutPatch = new Set<string>();
  private readonly diffs = new Map<string, ChangedFile[]>();

  constructor(readonly repository: Repository) {}

  files(head = this.head): ChangedFile[] {
    const key = this.base + head;
    if (!this.diffs.has(key)) this.diffs.set(key, this.repository.changedFiles(this.base, head));
    return this.diffs
      .get(key)!
      .map((file) => (this.withoutPatch.has(file.filename) ? { ...file, patch: undefined } : file));
  }
}

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

export function requireWrite(account: Account, ...scopes: Account['writes']) {
  if (!scopes.every((scope) => account.writes.includes(scope))) {
    throw new Refusal(403, 'Resource not accessible by integration');
  }
}

export function requireFits(body: string) {
  if (body.length > MAX_BODY) throw new Refusal(422, `Body is too long (maximum is ${MAX_BODY} characters)`);
}
