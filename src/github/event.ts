/** What the event that started the workflow asks of us. */
import * as z from 'zod';
import { UsageError } from '../common/errors.js';

export interface Repository {
  readonly owner: string;
  readonly repo: string;
  /** Its page, which is also where git fetches from. */
  readonly url: string;
}

export interface PullRequest {
  readonly number: number;
  readonly fromFork: boolean;
}

export interface Change {
  readonly kind: 'review';
  readonly head: string;
  /** Commits or branches. The first that shares history with the head gives the merge base. */
  readonly bases: readonly string[];
  readonly pullRequest?: PullRequest;
  /** Under `pull_request_target` the job holds secrets and the head is a stranger's, so settings come from here. */
  readonly trustedCommit?: string;
}

export type Task = Change | { readonly kind: 'audit'; readonly onDefaultBranch: boolean } | { readonly kind: 'none' };

export type Mode = 'auto' | 'review' | 'audit';

// These reach git's command line.
const commit = z.string().regex(/^[0-9a-f]{40,64}$/);
const side = z.object({ sha: commit, repo: z.object({ full_name: z.string() }).nullish() });

const PAYLOAD = z.object({
  pull_request: z.object({ number: z.number(), head: side, base: side }).optional(),
  merge_group: z.object({ head_sha: commit, base_sha: commit }).optional(),
  before: commit.optional(),
  after: commit.optional(),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
});

type Payload = z.infer<typeof PAYLOAD>;

export interface WorkflowEvent {
  readonly name: string;
  readonly ref: string;
  readonly payload: unknown;
}

/** A push gives this for the end at which its branch does not exist. */
const NO_COMMIT = /^0+$/;

export function taskFor(event: WorkflowEvent, mode: Mode): Task {
  const parsed = PAYLOAD.safeParse(event.payload);
  if (!parsed.success) throw new UsageError(`The ${event.name} event is malformed. ${z.prettifyError(parsed.error)}`);
  const payload = parsed.data;
  if (event.name === 'push' && NO_COMMIT.test(payload.after ?? '')) return { kind: 'none' };

  const onDefaultBranch =
    event.name === 'schedule' ||
    (!payload.pull_request && event.ref === `refs/heads/${payload.repository?.default_branch}`);
  const change = mode === 'audit' ? undefined : changeOf(event, payload, onDefaultBranch);
  if (!change && mode === 'review' && event.name !== 'push') {
    throw new UsageError(`A ${event.name} event has no change to review. Set \`mode\` to \`auto\` or \`audit\`.`);
  }
  return change ?? { kind: 'audit', onDefaultBranch };
}

function changeOf(event: WorkflowEvent, payload: Payload, onDefaultBranch: boolean): Change | undefined {
  if (payload.pull_request) {
    const { number, head, base } = payload.pull_request;
    return {
      kind: 'review',
      head: head.sha,
      bases: [base.sha],
      pullRequest: { number, fromFork: head.repo?.full_name !== base.repo?.full_name },
      trustedCommit: event.name === 'pull_request_target' ? base.sha : undefined,
    };
  }
  if (payload.merge_group) {
    return { kind: 'review', head: payload.merge_group.head_sha, bases: [payload.merge_group.base_sha] };
  }
  if (event.name !== 'push' || !payload.after || !event.ref.startsWith('refs/heads/')) return undefined;
  const bases = [
    NO_COMMIT.test(payload.before ?? '') ? undefined : payload.before,
    onDefaultBranch ? undefined : payload.repository?.default_branch,
  ].filter((base) => base !== undefined);
  return bases.length > 0 ? { kind: 'review', head: payload.after, bases } : undefined;
}
