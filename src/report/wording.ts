/** Sentences that more than one format says. They are prose, with users' text in backticks. */
import type { Coverage, Finding, Fix, OpaqueKind, Report, Severity, TraceStep } from '../analysis/result.js';
import { addCount } from '../common/collections.js';
import type { Location } from '../syntax/location.js';
import { folderOf } from '../workspace/paths.js';
import { listOf, plural } from './text.js';

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];

export const EMPTY_STATE =
  'Findings about values known only after apply are about planning from empty state: a new environment, or a ' +
  'resource that is added or replaced. Where those resources exist already, the plan can succeed.';

export const NOTHING_FOUND = 'No Terraform or OpenTofu configuration was found to check.';

export const WITHHELD_REWRITE = 'The rewrite is not shown, since it could show a sensitive value.';

/** Users' text, made fit to stand in prose. */
const quoted = (text: string): string => `\`${text.replaceAll('`', "'")}\``;

export const placeOf = ({ file, line }: Location): string => `${file}:${line}`;

export const countOf = (findings: readonly Finding[], severity: Severity): number =>
  findings.filter((finding) => finding.severity === severity).length;

/** The message without its first sentence. */
export function detailOf({ title, message }: Finding): string {
  return (message.startsWith(title) ? message.slice(title.length) : message).trim();
}

export function cautionOf({ caution }: Fix): string {
  return caution ?? 'It can change values or addresses, so read the plan before you apply it.';
}

/** Where the finding holds, unless its place says so already. */
export function scopeOf(
  { location, roots, environments }: Finding,
  shown = (path: string) => path,
): string | undefined {
  const folder = folderOf(location.file);
  const parts = [];
  if (roots.some((root) => root !== folder)) parts.push(`in ${listOf(roots, 3, (root) => quoted(shown(root)))}`);
  if (environments.length > 0) parts.push(`for ${listOf(environments, 5, quoted)}`);
  return parts.length > 0 ? parts.join(' ') : undefined;
}

/** A long trace keeps its two ends, which hold the cause and the effect. A number stands for the steps between. */
export function shortTrace(trace: readonly TraceStep[], limit: number): (TraceStep | number)[] {
  if (trace.length <= limit + 1) return [...trace];
  return [...trace.slice(0, limit / 2), trace.length - limit, ...trace.slice(-limit / 2)];
}

export function totalsOf({ findings, coverage }: Report, isReview: boolean): string {
  const noun = (severity: string): string => (isReview ? `new ${severity}` : severity);
  const checked = `${plural(coverage.configurations.length, 'configuration')} (${plural(coverage.files, 'file')})`;
  const counts = SEVERITIES.flatMap((severity) => {
    const count = countOf(findings, severity);
    return count > 0 ? plural(count, noun(severity)) : [];
  });
  const refused = coverage.refused.length;
  if (refused > 0) {
    const found = counts.length > 0 ? ` ${counts.join(', ')} in the rest.` : '';
    return `Incomplete: ${plural(refused, 'configuration')} could not be checked.${found}`;
  }
  if (counts.length > 0) return `${counts.join(', ')} in ${checked}.`;
  if (coverage.configurations.length > 0) return `No ${noun('finding')}s in ${checked}.`;
  return isReview ? 'The change reaches no configuration.' : NOTHING_FOUND;
}

export function existingOf({ existing }: Report): string | undefined {
  return existing.length > 0 ? `Not shown: ${plural(existing.length, 'finding')} that the base has too.` : undefined;
}

/** The releases that were modelled, the most used first. */
export function releasesOf({ configurations }: Coverage): string | undefined {
  const counts = new Map<string, number>();
  for (const { release, releaseAssumed } of configurations)
    addCount(counts, releaseAssumed ? `${release} (assumed)` : release);
  const names = [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  return names.length > 0 ? `Checked as ${listOf(names, 3, String)}.` : undefined;
}

export const OPAQUE_NOUNS: Record<OpaqueKind, string> = {
  variable: 'unset variable',
  workspace: 'unset workspace',
  module: 'unread module',
  provider: 'missing schema',
  data: 'data source',
  file: 'missing file',
  function: 'function result',
};

export function opaqueOf({ opaque }: Coverage): string | undefined {
  const counts = Object.entries(OPAQUE_NOUNS).flatMap(([kind, noun]) => {
    const count = opaque.filter((entry) => entry.kind === kind).length;
    return count > 0 ? plural(count, noun) : [];
  });
  return counts.length > 0 ? `Not visible: ${counts.join(', ')}.` : undefined;
}

/** The module block that a witness stands for. */
export function witnessBlock(module: string, inputs: Readonly<Record<string, string>>): string {
  const source = module === '.' ? './' : /^\.\.(\/|$)/.test(module) ? module : `./${module}`;
  const entries = Object.entries(inputs);
  const width = Math.max(0, ...entries.map(([name]) => name.length));
  const lines = entries.map(([name, value]) => `  ${name.padEnd(width)} = ${value.replaceAll('\n', '\n  ')}`);
  return [
    'module "example" {',
    `  source = ${JSON.stringify(source)}`,
    ...(lines.length > 0 ? ['', ...lines] : []),
    '}',
  ].join('\n');
}
