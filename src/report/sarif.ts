/** SARIF 2.1.0, as GitHub's code scanning takes it. Paths are relative to the workspace. */
import { version } from '../../package.json';
import type { Coverage, Finding, Report } from '../analysis/result.js';
import { RULES } from '../rules/index.js';
import { renderManual } from '../rules/manual.js';
import type { Location } from '../syntax/location.js';
import { markdownProse } from './markdown-text.js';
import { clip, jsonText, plural, printable } from './text.js';
import { cautionOf, scopeOf, shortTrace } from './wording.js';

const SCHEMA = 'https://json.schemastore.org/sarif-2.1.0.json';

/** GitHub's limits. */
const MOST_RESULTS = 25_000;
const LONGEST_DESCRIPTION = 1024;
const TRACE_STEPS = 100;

/** SARIF reads `[text](target)` as a link, even in plain text. */
function messageOf(prose: string): { text: string; markdown: string } {
  const text = printable(prose).replace(/\[([^[\]]*)\](?=\()/g, '\\[$1\\]');
  return { text, markdown: markdownProse(prose) };
}

const artifactOf = (path: string): object => ({
  uri: path.split('/').map(encodeURIComponent).join('/'),
  uriBaseId: '%SRCROOT%',
});

function locationOf({ file, line, column, endLine, endColumn }: Location): object {
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return { physicalLocation: { artifactLocation: artifactOf(file), region } };
}

function ruleOf(rule: (typeof RULES)[number]): object {
  const manual = renderManual(rule);
  return {
    id: rule.id,
    shortDescription: { text: clip(rule.summary, LONGEST_DESCRIPTION) },
    fullDescription: { text: clip(rule.manual.why, LONGEST_DESCRIPTION) },
    help: { text: manual, markdown: manual },
    properties: { tags: ['correctness', 'terraform'] },
  };
}

function resultOf(finding: Finding): object {
  const { rule, severity, message, location, fingerprint, trace, fix } = finding;
  const scope = scopeOf(finding);
  const sentences = [message, scope && `It holds ${scope}.`, fix?.description, fix && !fix.safe && cautionOf(fix)];
  const steps = shortTrace(trace, TRACE_STEPS)
    .filter((step) => typeof step !== 'number')
    .map((step) => ({ location: { ...locationOf(step.location), message: messageOf(step.message) } }));
  return {
    ruleId: rule,
    level: severity,
    message: messageOf(sentences.filter(Boolean).join(' ')),
    locations: [locationOf(location)],
    // GitHub matches alerts between runs by this key alone.
    partialFingerprints: { primaryLocationLineHash: fingerprint },
    ...(steps.length > 0 && { codeFlows: [{ threadFlows: [{ locations: steps }] }] }),
  };
}

function notificationsOf(level: string, verdict: string, entries: Coverage['refused']): object[] {
  return entries.map(({ path, reason }) => ({
    level,
    message: messageOf(`${verdict}: ${reason}`),
    locations: [{ physicalLocation: { artifactLocation: artifactOf(path) } }],
  }));
}

export function renderSarif({ findings, coverage }: Report): string {
  const dropped = findings.length - MOST_RESULTS;
  const notifications = [
    ...notificationsOf('error', 'Not checked', coverage.refused),
    ...notificationsOf('note', 'Skipped', coverage.skipped),
    ...(dropped > 0 ? [{ level: 'warning', message: messageOf(`Left out: ${plural(dropped, 'finding')}.`) }] : []),
  ];
  const run = {
    tool: { driver: { name: 'preplan', semanticVersion: version, rules: RULES.map(ruleOf) } },
    columnKind: 'unicodeCodePoints',
    invocations: [{ executionSuccessful: coverage.refused.length === 0, toolExecutionNotifications: notifications }],
    results: findings.slice(0, MOST_RESULTS).map(resultOf),
  };
  return jsonText({ $schema: SCHEMA, version: '2.1.0', runs: [run] });
}
