/** What was read, and what we could not see. */
import { addCount } from '../common/collections.js';
import { code } from '../rules/support/prose.js';
import type { OpaqueKind } from '../simulate/run.js';
import type { SkippedFolder } from '../workspace/model.js';
import type { Examination } from './examine.js';
import type { CheckedConfiguration, Coverage } from './result.js';

type OpaqueEntry = Coverage['opaque'][number];

/** How much a setting reveals for each thing that it makes visible. A module hides far more than one value does. */
const WEIGHTS: Record<OpaqueKind, number> = {
  workspace: 40,
  module: 10,
  variable: 3,
  provider: 1,
  data: 0.2,
  file: 0,
  function: 0,
};

function hintFor({ kind, name, reason }: OpaqueEntry): string {
  switch (kind) {
    case 'workspace':
      return 'Name the workspaces, with `--workspace` or `environments` in `.preplan.yml`.';
    case 'module':
      return reason?.includes('neither installed nor downloaded')
        ? 'Turn on `download-modules`, or run `terraform init` first, to see inside remote modules.'
        : 'Run `terraform init` first, or give a `modules-token`, to see inside the modules that could not be read.';
    case 'variable':
      return 'Name the var files, with `--var-file` or `environments` in `.preplan.yml`.';
    case 'provider':
      return `Supply the schema of ${code(name)}, from \`terraform providers schema -json\`.`;
    default:
      return 'Supply a plan with `plan-json`, to see what data sources and existing resources hold.';
  }
}

export class CoverageLog {
  private readonly files = new Set<string>();
  private readonly configurations = new Map<string, CheckedConfiguration>();
  private readonly opaque = new Map<string, OpaqueEntry>();
  readonly skipped: SkippedFolder[] = [];
  readonly refused: SkippedFolder[] = [];

  add({ scenario, root: { run } }: Examination): void {
    const { target, release, isReleaseAssumed, inputs } = scenario;
    const earlier = this.configurations.get(target.folder)?.environments;
    const environments = [
      ...(earlier ?? []),
      ...(inputs.environment.name === undefined ? [] : [inputs.environment.name]),
    ];
    this.configurations.set(target.folder, {
      folder: target.folder,
      kind: target.kind,
      release: release.name,
      releaseAssumed: isReleaseAssumed,
      environments,
    });
    for (const module of run.tree.nodes.keys())
      if (!module.remote) for (const { path } of module.files) this.files.add(path);
    if (!earlier) for (const { source, reason } of run.tree.unresolved) this.count('module', source, 1, reason);
    for (const [kind, counts] of run.opaque) {
      // A module's inputs are for its callers to give.
      if (kind !== 'variable' || target.kind === 'root')
        for (const [name, count] of counts) this.count(kind, name, count);
    }
  }

  private count(kind: OpaqueKind, name: string, count: number, reason?: string): void {
    const key = `${kind} ${name}`;
    this.opaque.set(key, { kind, name, count: count + (this.opaque.get(key)?.count ?? 0), ...(reason && { reason }) });
  }

  toCoverage(): Coverage {
    const opaque = [...this.opaque.values()].sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
    const gains = new Map<OpaqueKind, number>();
    for (const { kind, count } of opaque) addCount(gains, kind, count * WEIGHTS[kind]);
    const [best] = [...gains].filter(([, gain]) => gain > 0).sort((a, b) => b[1] - a[1]);
    const byPath = (folders: SkippedFolder[]): Coverage['skipped'] =>
      folders.map(({ folder, reason }) => ({ path: folder, reason }));
    return {
      files: this.files.size,
      configurations: [...this.configurations.values()],
      opaque,
      skipped: byPath(this.skipped),
      refused: byPath(this.refused),
      ...(best && { hint: hintFor(opaque.find(({ kind }) => kind === best[0])!) }),
    };
  }
}
