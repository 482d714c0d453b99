/** Takes a report to the pull request or the tracking issue. Neither fails the step: the job summary holds it all. */
import type { Finding } from '../analysis/result.js';
import { type Api, type Failure, failureOf } from '../github/client.js';
import { deliverAudit } from '../github/deliver-audit.js';
import { deliverReview } from '../github/deliver-review.js';
import type { PullRequest } from '../github/event.js';
import { type HeadFiles, place, placesOf } from '../github/placement.js';
import { readDiff } from '../github/pull-request.js';
import type { ReviewContext } from '../github/review.js';
import { annotate } from './results.js';

export type Analysed = Omit<ReviewContext, 'placements'> & HeadFiles & { readonly commit: string };

function whyUnposted(failure: Failure, { fromFork }: PullRequest): string {
  if (failure.kind !== 'forbidden') return `GitHub answered \`${failure.message}\``;
  return fromFork
    ? 'a pull request from a fork gets a token without `pull-requests: write`'
    : 'the token lacks `pull-requests: write`';
}

/** Gives a line for the reader if something was not posted. */
export async function publishReview(
  api: Api,
  pullRequest: PullRequest,
  findings: readonly Finding[],
  analysed: Analysed,
  maxComments: number,
): Promise<string | undefined> {
  const { number } = pullRequest;
  const wanted = new Set(findings.flatMap((finding) => placesOf(finding, analysed).map(({ file }) => file)));
  const diff = await readDiff(api, number, wanted).catch((error) => {
    // With no diff, the review's body still takes every finding.
    failureOf(error);
    return new Map();
  });
  const placements = new Map(findings.map((finding) => [finding, place(finding, diff, analysed)]));
  const target = { number, head: analysed.commit, maxComments };
  const delivery = await deliverReview(api, target, findings, { ...analysed, placements });

  if (delivery.outcome === 'delivered') {
    return delivery.unmarked && `Fixed findings were not marked so: ${whyUnposted(delivery.unmarked, pullRequest)}.`;
  }
  annotate(findings, placements);
  if (delivery.outcome === 'moved') return 'Nothing was posted, since the pull request has a newer commit.';
  return `No review was posted: ${whyUnposted(delivery.failure, pullRequest)}.`;
}

export async function publishAudit(api: Api, title: string, analysed: Analysed): Promise<string | undefined> {
  const failure = await deliverAudit(api, { ...analysed, title });
  if (!failure) return undefined;
  const reason =
    failure.kind === 'forbidden' ? 'the token lacks `issues: write`' : `GitHub answered \`${failure.message}\``;
  return `The tracking issue was not written: ${reason}.`;
}
