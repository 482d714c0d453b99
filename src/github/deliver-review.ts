/** Gets each finding onto the pull request once, whatever GitHub answers. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Finding } from '../analysis/result.js';
import { type Api, type Failure, failureOf, SETTLE_MILLISECONDS } from './client.js';
import { fixedPosts, unsaid } from './posts.js';
import { createReview, markFixed, readConversation } from './pull-request.js';
import { type ReviewContext, writeReview } from './review.js';

export interface ReviewTarget {
  readonly number: number;
  readonly head: string;
  readonly maxComments: number;
}

export type Delivery =
  /** Every finding is on the pull request. `unmarked` is why fixed ones could not be marked so. */
  | { readonly outcome: 'delivered'; readonly unmarked?: Failure }
  | { readonly outcome: 'moved' }
  | { readonly outcome: 'failed'; readonly failure: Failure };

const MOST_ATTEMPTS = 3;

export async function deliverReview(
  api: Api,
  { number, head, maxComments }: ReviewTarget,
  findings: readonly Finding[],
  context: ReviewContext,
): Promise<Delivery> {
  const failures: Failure[] = [];
  try {
    for (;;) {
      // Read before every write: the head may have moved, and a request that failed may have worked.
      const conversation = await readConversation(api, number);
      if (conversation.head !== head) return { outcome: 'moved' };
      const fresh = findings.filter(unsaid(conversation.posts));
      if (fresh.length > 0) {
        if (failures.length === MOST_ATTEMPTS) return { outcome: 'failed', failure: failures.at(-1)! };
        // A 422 does not say which comment is at fault, and a large review can time out again and again.
        const bodyOnly = failures.some(({ kind }) => kind === 'rejected') || failures.length === MOST_ATTEMPTS - 1;
        const review = writeReview(fresh, context, bodyOnly ? 0 : maxComments);
        const failure = await createReview(api, number, head, review).then(() => undefined, failureOf);
        if (failure?.kind === 'uncertain') await sleep(SETTLE_MILLISECONDS);
        else if (failure && (failure.kind !== 'rejected' || review.comments.length === 0)) {
          return { outcome: 'failed', failure };
        }
        if (failure) {
          failures.push(failure);
          continue;
        }
      }
      const fixed = fixedPosts(conversation.posts, context.report, context.scope);
      return { outcome: 'delivered', unmarked: await markFixed(api, fixed, head).then(() => undefined, failureOf) };
    }
  } catch (error) {
    return { outcome: 'failed', failure: failureOf(error) };
  }
}
