/** The library entry. */
import { runAnalysis } from './analysis/analyze.js';
import type { AnalyzeOptions } from './cli/options.js';
import { prepareRun } from './cli/request.js';
import { type JsonReport, toJsonReport } from './report/json.js';

export type { Coverage, Finding, Fix, Severity, TraceStep, Witness } from './analysis/result.js';
export type { Location } from './syntax/location.js';
export { UsageError } from './common/errors.js';
export type { AnalyzeOptions, JsonReport };

/**
 * Gives the report that `preplan --format json` prints. It writes no file of the workspace.
 * Rejects with a `UsageError` where the options or the configuration file are wrong.
 */
export async function analyze(options: AnalyzeOptions = {}): Promise<JsonReport> {
  const { request, shownPath } = await prepareRun(options);
  return toJsonReport(await runAnalysis(request), shownPath);
}
