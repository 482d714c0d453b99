/** Reads from and writes to one pull request. */
import { capitalised } from '../common/text.js';
import { type Api, ONCE } from './client.js';
import { type Diff, type Hunk, hunksOf } from './diff.js';
import { type Comment, fixedBody, type Post, toPost } from './posts.js';
import type { Review } from './review.js';

/** Stops paging once it has met all the wanted files. GitHub lists 3,000 at most. */
export async function readDiff(api: Api, number: number, wanted: ReadonlySet<string>): Promise<Diff> {
  const diff = new Map<string, readonly Hunk[]>();
  if (wanted.size === 0) return diff;
  const parameters = { ...api.repository, pull_number: number, per_page: 100 };
  for await (const { data } of api.octokit.paginate.iterator(api.octokit.pulls.listFiles, parameters)) {
    for (const { filename, patch } of data) {
      if (wanted.has(filename)) diff.set(filename, patch ? hunksOf(filename, patch) : []);
    }
    if (diff.size === wanted.size) break;
  }
  return diff;
}

const CONVERSATION = `
  query ($owner: String!, $repo: String!, $number: Int!, $reviews: String, $threads: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        headRefOid
        reviews(first: 100, after: $reviews) {
          pageInfo { hasNextPage endCursor }
          nodes { id body viewerDidAuthor }
        }
        reviewThreads(first: 100, after: $threads) {
          pageInfo { hasNextPage endCursor }
          nodes { id isResolved comments(first: 1) { nodes { id body viewerDidAuthor } } }
        }
      }
    }
  }`;

interface Page<Node> {
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  readonly nodes: readonly Node[];
}

interface ConversationPage {
  readonly repository: {
    readonly pullRequest: {
      readonly headRefOid: string;
      readonly reviews: Page<Comment>;
      readonly reviewThreads: Page<{ id: string; isResolved: boolean; comments: { nodes: readonly Comment[] } }>;
    };
  };
}

export interface Conversation {
  readonly head: string;
  readonly posts: readonly Post[];
}

export async function readConversation(api: Api, number: number): Promise<Conversation> {
  const posts: (Post | undefined)[] = [];
  const cursors: { reviews?: string; threads?: string } = {};
  for (;;) {
    const page = await api.octokit.graphql<ConversationPage>(CONVERSATION, { ...api.repository, number, ...cursors });
    const { headRefOid, reviews, reviewThreads } = page.repository.pullRequest;
    posts.push(
      ...reviews.nodes.map((review) => toPost(review)),
      ...reviewThreads.nodes.flatMap(({ id, isResolved, comments }) =>
        comments.nodes.map((comment) => toPost(comment, { id, resolved: isResolved })),
      ),
    );
    if (!reviews.pageInfo.hasNextPage && !reviewThreads.pageInfo.hasNextPage) {
      return { head: headRefOid, posts: posts.filter((post) => post !== undefined) };
    }
    cursors.reviews = reviews.pageInfo.endCursor ?? cursors.reviews;
    cursors.threads = reviewThreads.pageInfo.endCursor ?? cursors.threads;
  }
}

export async function createReview(api: Api, number: number, commit: string, review: Review): Promise<void> {
  await api.octokit.pulls.createReview({
    ...api.repository,
    ...ONCE,
    pull_number: number,
    commit_id: commit,
    event: 'COMMENT',
    body: review.body,
    comments: review.comments.map(({ lines: { file, line, endLine }, body }) => ({
      path: file,
      body,
      line: endLine,
      side: 'RIGHT',
      ...(line < endLine && { start_line: line, start_side: 'RIGHT' }),
    })),
  });
}

const POSTS_PER_MUTATION = 20;
const RESOLVE = 'resolve';

/** Edits each post, and resolves its thread where the token may: that takes `contents: write`. */
export async function markFixed(api: Api, posts: readonly Post[], commit: string): Promise<void> {
  for (let start = 0; start < posts.length; start += POSTS_PER_MUTATION) {
    const steps = posts.slice(start, start + POSTS_PER_MUTATION).flatMap((post) => stepsToFix(post, commit));
    const names = steps.map(({ name }, index) => `${name}${index}`);
    const declared = steps.map(({ field }, index) => `$${names[index]}: ${inputTypeOf(field)}!`);
    const calls = steps.map(
      ({ field }, index) => `${names[index]}: ${field}(input: $${names[index]}) { clientMutationId }`,
    );
    const variables = Object.fromEntries(steps.map(({ input }, index) => [names[index], input]));
    await api.octokit.graphql(`mutation (${declared.join(', ')}) { ${calls.join(' ')} }`, variables).catch((error) => {
      const { errors } = error as { errors?: readonly { path?: readonly string[] }[] };
      if (!errors?.every(({ path }) => path?.[0]?.startsWith(RESOLVE))) throw error;
    });
  }
}

const inputTypeOf = (field: string): string => `${capitalised(field)}Input`;

interface Step {
  readonly name: string;
  readonly field: string;
  readonly input: object;
}

function stepsToFix(post: Post, commit: string): Step[] {
  const body = fixedBody(post, commit);
  if (!post.thread) {
    return [{ name: 'edit', field: 'updatePullRequestReview', input: { pullRequestReviewId: post.id, body } }];
  }
  return [
    { name: 'edit', field: 'updatePullRequestReviewComment', input: { pullRequestReviewCommentId: post.id, body } },
    { name: RESOLVE, field: 'resolveReviewThread', input: { threadId: post.thread.id } },
  ];
}
