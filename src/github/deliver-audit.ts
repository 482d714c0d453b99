/** Keeps exactly one tracking issue up to date. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type AuditContext, isTrackingIssue, writeAuditIssue } from './audit-issue.js';
import { type Api, type Failure, failureOf, ONCE, SETTLE_MILLISECONDS } from './client.js';

interface Issue {
  readonly number: number;
  readonly body?: string | null;
  readonly state: string;
}

/** The oldest, open or closed, that this token's account wrote. */
async function findIssue({ octokit, repository }: Api, creator: string, title: string): Promise<Issue | undefined> {
  const query = { ...repository, creator, state: 'all', direction: 'asc', per_page: 100 } as const;
  for await (const { data } of octokit.paginate.iterator(octokit.issues.listForRepo, query)) {
    const issue = data.find(({ pull_request, body }) => !pull_request && isTrackingIssue(body ?? '', title));
    if (issue) return issue;
  }
  return undefined;
}

async function update({ octokit, repository }: Api, issue: Issue, context: AuditContext): Promise<void> {
  const { body, clean } = writeAuditIssue(context, issue.body ?? '');
  if (clean && issue.state === 'closed') return;
  const state = clean ? ({ state: 'closed', state_reason: 'completed' } as const) : ({ state: 'open' } as const);
  await octokit.issues.update({ ...repository, issue_number: issue.number, body, ...state });
}

/** Gives the reason if the issue could not be written. */
export async function deliverAudit(api: Api, context: AuditContext): Promise<Failure | undefined> {
  const { octokit, repository } = api;
  const { title } = context;
  try {
    // `GET /user` refuses the tokens of workflows and apps.
    const { viewer } = await octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }');
    const issue = await findIssue(api, viewer.login, title);
    if (issue) {
      await update(api, issue, context);
      return undefined;
    }

    const { body, clean } = writeAuditIssue(context);
    if (clean) return undefined;
    const create = (): Promise<Failure | undefined> =>
      octokit.issues.create({ ...repository, ...ONCE, title, body }).then(() => undefined, failureOf);
    const failure = await create();
    if (failure?.kind !== 'uncertain') return failure;
    await sleep(SETTLE_MILLISECONDS);
    return (await findIssue(api, viewer.login, title)) ? undefined : await create();
  } catch (error) {
    return failureOf(error);
  }
}
