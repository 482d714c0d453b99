/** The REST routes of the test GitHub, with the refusals that the real one is known to give. */
import { parsePatch } from 'diff';
import { type Account, Refusal, requireFits, requireWrite, type State, type Thread } from './state.js';

const MAX_LISTED_FILES = 3000;

export interface Call {
  state: State;
  account: Account;
  url: URL;
  parameters: Record<string, string>;
  // The OpenAPI description has checked its shape.
  body: ReturnType<typeof JSON.parse>;
}

export interface Answer {
  status?: number;
  headers?: Record<string, string>;
  data: unknown;
}

function page(items: unknown[], url: URL): Answer {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const number = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(number + 1));
  return {
    data: items.slice((number - 1) * size, number * size),
    headers: number * size < items.length ? { link: `<${next}>; rel="next"` } : {},
  };
}

function toThread({ state, account }: Call, commit: string, comment, index: number): Thread {
  const { path, body, line, side, start_line: startLine = line, start_side: startSide } = comment;
  requireFits(body);
  if (side !== 'RIGHT' || (comment.start_line !== undefined && (startSide !== 'RIGHT' || startLine >= line))) {
    throw new Refusal(422, 'Start line must precede the end line');
  }
  const patch = state.files(commit).find((file) => file.filename === path)?.patch;
  if (patch === undefined) throw new Refusal(422, 'Path could not be resolved');
  const hunk = parsePatch(patch)[0].hunks.find(
    ({ newStart, newLines }) => newStart <= startLine && line < newStart + newLines,
  );
  if (!hunk) throw new Refusal(422, 'Line could not be resolved');
  const rows = hunk.lines.flatMap((row, at) => (/^[+ ]/.test(row) ? [at] : []));
  const covered = hunk.lines.slice(rows[startLine - hunk.newStart], rows[line - hunk.newStart]);
  const id = `thread-${state.threads.length + index}`;
  const spansRemovedRow = covered.some((row) => row.startsWith('-'));
  return { id, author: account.login, body, commit, path, line, startLine, resolved: false, spansRemovedRow };
}

function createReview(call: Call): Answer {
  const { state, account } = call;
  const { body = '', event, commit_id: commit = state.head, comments = [] } = call.body;
  requireWrite(account, 'pull-requests');
  requireFits(body);
  if (event === 'COMMENT' && body === '') throw new Refusal(422, 'Body is required');
  if (state.reviews.some((review) => review.author === account.login && review.event === undefined)) {
    throw new Refusal(422, 'User can only have one pending review per pull request');
  }
  state.threads.push(...comments.map((comment, index) => toThread(call, commit, comment, index)));
  state.reviews.push({ id: `review-${state.reviews.length}`, author: account.login, body, commit, event });
  return { data: { id: state.reviews.length } };
}

export const ROUTES: Record<string, (call: Call) => Answer> = {
  'GET /repos/{owner}/{repo}/compare/{basehead}': ({ state, parameters }) => {
    const [base, head] = parameters.basehead.split('...');
    const sha = state.repository.mergeBase(base, head);
    if (!sha) throw new Refusal(404, 'Not Found');
    return { data: { merge_base_commit: { sha } } };
  },
  'GET /repos/{owner}/{repo}/pulls/{pull_number}/files': ({ state, url }) =>
    page(state.files().slice(0, MAX_LISTED_FILES), url),
  'POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews': createReview,
  'GET /repos/{owner}/{repo}/issues': ({ state, url }) => {
    const { creator, state: wanted = 'open', direction = 'desc' } = Object.fromEntries(url.searchParams);
    const issues = state.issues.filter(
      (issue) => [issue.state, 'all'].includes(wanted) && [issue.user.login, undefined].includes(creator),
    );
    return page(direction === 'desc' ? issues.reverse() : issues, url);
  },
  'POST /repos/{owner}/{repo}/issues': ({ state, account, body }) => {
    requireWrite(account, 'issues');
    requireFits(body.body);
    state.issues.push({ ...body, number: state.issues.length + 1, user: { login: account.login }, state: 'open' });
    return { status: 201, data: state.issues.at(-1) };
  },
  'PATCH /repos/{owner}/{repo}/issues/{issue_number}': ({ state, account, parameters, body }) => {
    requireWrite(account, 'issues');
    requireFits(body.body ?? '');
    return { data: Object.assign(state.issues[Number(parameters.issue_number) - 1], body) };
  },
};
