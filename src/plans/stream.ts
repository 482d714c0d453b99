/** The output of `terraform plan -json`: one message a line. */
import { canonical, withoutKeys } from './addresses.js';
import { type Json, memberOf, textOf } from './json.js';
import { type Diagnostic, type Plan, type PlannedInstance, type Position, versionOf } from './plan.js';

const ACTIONS = new Map<Json | undefined, PlannedInstance['action']>([
  ['create', 'create'],
  ['update', 'update'],
  ['replace', 'replace'],
  ['read', 'defer'],
  ['move', 'keep'],
  ['import', 'keep'],
  ['noop', 'keep'],
]);

function positionOf(json: Json | undefined): Position | undefined {
  const [line, column] = [memberOf(json, 'line'), memberOf(json, 'column')];
  return Number.isInteger(line) && Number.isInteger(column) ? ({ line, column } as Position) : undefined;
}

/** The `detail`, and the snippet's `values`, quote values, so they are never read. */
function diagnosticOf(json: Json | undefined): Diagnostic {
  const [range, snippet] = [memberOf(json, 'range'), memberOf(json, 'snippet')];
  const file = textOf(memberOf(range, 'filename'))?.replaceAll('\\', '/');
  const [start, end] = [positionOf(memberOf(range, 'start')), positionOf(memberOf(range, 'end'))];
  const [code, line] = [textOf(memberOf(snippet, 'code')), memberOf(snippet, 'start_line')];
  const address = textOf(memberOf(json, 'address'));
  return {
    summary: textOf(memberOf(json, 'summary')) ?? '',
    block: address && withoutKeys(address),
    range: file && start && end ? { file, start, end } : undefined,
    snippet:
      code && typeof line === 'number' ? { code, line, context: textOf(memberOf(snippet, 'context')) } : undefined,
  };
}

/** Undefined if it stops before the plan has failed or succeeded. */
export function readStream(name: string, messages: readonly Json[]): Plan | undefined {
  const instances = new Map<string, PlannedInstance>();
  const errors: Diagnostic[] = [];
  const ofType = (type: string): Json[] => messages.filter((message) => memberOf(message, 'type') === type);
  const add = (subject: Json | undefined, action: PlannedInstance['action'] | undefined): void => {
    const address = textOf(memberOf(memberOf(subject, 'resource'), 'addr'));
    if (address && action) instances.set(canonical(address), { action });
    // What is destroyed or forgotten need not be in the code.
    else if (address) instances.delete(canonical(address));
  };
  for (const message of ofType('refresh_complete')) add(memberOf(message, 'hook'), 'keep');
  for (const change of ofType('planned_change').map((message) => memberOf(message, 'change')))
    add(change, ACTIONS.get(memberOf(change, 'action')));
  for (const diagnostic of ofType('diagnostic').map((message) => memberOf(message, 'diagnostic')))
    if (memberOf(diagnostic, 'severity') === 'error') errors.push(diagnosticOf(diagnostic));
  const hasFailed = errors.length > 0;
  if (!hasFailed && ofType('change_summary').length === 0) return undefined;

  const [header] = ofType('version');
  const engine = (['tofu', 'terraform'] as const).find((key) => memberOf(header, key));
  return {
    name,
    engine,
    version: engine && versionOf(memberOf(header, engine)),
    hasFailed,
    mayHaveFailed: hasFailed,
    instances,
    variables: new Map(),
    outline: undefined,
    errors,
  };
}
