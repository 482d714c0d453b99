/** Runs GraphQL requests against GitHub's published schema. */
import { readFileSync } from 'node:fs';
import { buildClientSchema, execute, parse, validate } from 'graphql';
import { type Account, Refusal, requireFits, requireWrite, type State } from './state.js';

const introspection = readFileSync(
  new URL('../../../node_modules/@octokit/graphql-schema/schema.json', import.meta.url),
  'utf8',
);
const schema = buildClientSchema(JSON.parse(introspection), { assumeValid: true });

function connection(items: unknown[]) {
  return ({ first, after }) => {
    if (!(first >= 1 && first <= 100)) throw new Refusal(422, 'A `first` value from 1 to 100 is required');
    const end = Number(after ?? 0) + first;
    const nodes = items.slice(Number(after ?? 0), end);
    const endCursor = nodes.length > 0 ? String(Math.min(end, items.length)) : null;
    return { nodes, pageInfo: { hasNextPage: end < items.length, endCursor } };
  };
}

function resolvers(state: State, account: Account) {
  const authored = ({ author, body }) => ({ body, viewerDidAuthor: author === account.login });
  const byId = <Item extends { id: string }>(items: Item[], id: string) => {
    const item = items.find((candidate) => candidate.id === id);
    if (!item) throw new Refusal(404, `Could not resolve to a node with the global id of '${id}'`);
    return item;
  };
  // Write access lets a token edit anyone's comment, so nothing here protects other authors.
  const edit = (item: { body: string }, body: string) => {
    requireWrite(account, 'pull-requests');
    requireFits(body);
    item.body = body;
    return {};
  };
  return {
    viewer: { login: account.login },
    repository: {
      pullRequest: () => ({
        headRefOid: state.head,
        reviews: connection(state.reviews.map((review) => ({ id: review.id, ...authored(review) }))),
        reviewThreads: connection(
          state.threads.map((thread) => ({
            id: thread.id,
            isResolved: thread.resolved,
            comments: connection([{ id: thread.id.replace('thread', 'comment'), ...authored(thread) }]),
          })),
        ),
      }),
    },
    resolveReviewThread: ({ input }) => {
      requireWrite(account, 'pull-requests', 'contents');
      byId(state.threads, input.threadId).resolved = true;
      return {};
    },
    updatePullRequestReviewComment: ({ input }) => {
      const comments = state.threads.map((thread) => ({ id: thread.id.replace('thread', 'comment'), thread }));
      return edit(byId(comments, input.pullRequestReviewCommentId).thread, input.body);
    },
    updatePullRequestReview: ({ input }) => edit(byId(state.reviews, input.pullRequestReviewId), input.body),
  };
}

export function queryProblem(query: string): string | undefined {
  return validate(schema, parse(query))[0]?.message;
}

export async function runQuery(state: State, account: Account, { query, variables }) {
  const rootValue = resolvers(state, account);
  const { data, errors } = await execute({ schema, document: parse(query), variableValues: variables, rootValue });
  return {
    data,
    errors: errors?.map(({ message, path, originalError }) => ({
      message,
      path,
      type: (originalError as Refusal | undefined)?.status === 403 ? 'FORBIDDEN' : 'UNPROCESSABLE',
    })),
  };
}
