/** One run of the action, from its inputs to its verdict. */
import * as core from '@actions/core';
import { runAnalysis } from '../analysis/analyze.js';
import { LimitError, UsageError } from '../common/errors.js';
import { type Api, createApi } from '../github/client.js';
import { type Task, taskFor } from '../github/event.js';
import { permalinks } from '../github/links.js';
import { markdownProse } from '../report/markdown-text.js';
import { renderSummary } from '../report/summary.js';
import { logLine } from '../report/text.js';
import { totalsOf } from '../report/wording.js';
import { type Inputs, parseInputs } from './inputs.js';
import { type Job, readJob } from './job.js';
import { type Analysed, publishAudit, publishReview } from './publish.js';
import { annotate, logFindings, setOutputs, SUMMARY_BYTES, writeSarif, writeSummary } from './results.js';
import { auditSubject, changeSubject, scopeOf, type Subject } from './subject.js';
import { atOrAbove, fails } from './verdict.js';

async function analyse(job: Job, inputs: Inputs, { request, commit }: Subject): Promise<Analysed> {
  const { files } = request;
  return {
    report: await runAnalysis({ ...request, postsRewrites: true }),
    scope: scopeOf(request, inputs),
    commit,
    runUrl: job.runUrl,
    link: permalinks(job.repository.url, commit, files),
    read: (path) => files.read(path)?.toString(),
    realPath: (path) => files.realPath(path),
  };
}

async function publish(
  task: Task,
  inputs: Inputs,
  analysed: Analysed,
  api: () => Promise<Api>,
): Promise<string | undefined> {
  const findings = atOrAbove(analysed.report.findings, inputs['comment-on']);
  if (task.kind === 'review' && task.pullRequest && inputs['comment-on'] !== 'never') {
    return publishReview(await api(), task.pullRequest, findings, analysed, inputs['max-comments']);
  }
  annotate(findings);
  const title = inputs['audit-issue'];
  if (task.kind !== 'audit' || title === undefined) return undefined;
  if (!task.onDefaultBranch) return 'The tracking issue was left alone, since it follows the default branch.';
  return publishAudit(await api(), title, analysed);
}

async function run(): Promise<void> {
  const inputs = parseInputs(core.getInput);
  const job = readJob();
  const task = taskFor(job.event, inputs.mode);
  if (task.kind === 'none') return core.info('The branch was deleted, so there is nothing to check.');

  let client: Promise<Api> | undefined;
  const api = (): Promise<Api> => (client ??= createApi(inputs['github-token'], job.repository));
  const subject = await (task.kind === 'audit'
    ? auditSubject(job, inputs)
    : changeSubject(job, inputs, task, await api()));
  const analysed = await analyse(job, inputs, subject);
  const { report, link, read } = analysed;
  const isReview = subject.request.base !== undefined;

  setOutputs(job, report);
  logFindings(report);
  const notice = await publish(task, inputs, analysed, api);
  if (notice) core.warning(logLine(notice));
  const notices = notice ? [markdownProse(notice)] : [];
  writeSummary(
    renderSummary(report, { mode: isReview ? 'review' : 'audit', link, read, notices, maxBytes: SUMMARY_BYTES }),
  );
  if (inputs['sarif-file']) await writeSarif(job, inputs['sarif-file'], report);

  const totals = totalsOf(report, isReview);
  if (fails(report, isReview, inputs['fail-on'])) core.setFailed(totals);
  else if (report.coverage.refused.length > 0) core.error(totals);
  else core.info(totals);
}

export async function main(): Promise<void> {
  try {
    await run();
  } catch (error) {
    const expected = error instanceof UsageError || error instanceof LimitError;
    const message = expected ? error.message : `This is a fault in preplan: ${String(error)}`;
    if (!expected) for (const line of (error as Error).stack?.split('\n') ?? []) core.info(logLine(line));
    core.setFailed(logLine(message.replaceAll('\n', ' ')));
    writeSummary(`## preplan could not run\n\n${message.split('\n').map(markdownProse).join('\n\n')}\n`);
  }
}
