/** What one request shares between its trees and runs: parsed files, downloads and schemas. */
import { readFileSync } from 'node:fs';
import { UsageError } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { ProviderCatalog, type SchemaFile } from '../providers/catalog.js';
import type { DiscoverOptions } from '../workspace/discovery/discover.js';
import { RemoteModules } from '../workspace/remote-modules.js';
import { Workspace } from '../workspace/workspace.js';
import type { AnalysisRequest } from './request.js';
import type { PlanUse } from './survey.js';

export interface Session {
  readonly request: AnalysisRequest;
  readonly workspace: Workspace;
  readonly remote: RemoteModules;
  readonly catalog: ProviderCatalog;
  readonly discovery: DiscoverOptions;
  /** Set by `plansOf`. */
  plans?: PlanUse;
}

function suppliedSchemas({ providerSchemas = [], config, files }: AnalysisRequest): SchemaFile[] {
  const configured = config.providerSchemas.map((name) => {
    const bytes = files.read(name, LIMITS.schemaBytes);
    if (!bytes) throw new UsageError(`The provider schema ${name} is not a file inside the workspace.`);
    return { name, bytes };
  });
  return [
    ...providerSchemas.map(({ name, absolutePath }) => ({
      name,
      bytes: readFileSync(absolutePath),
    })),
    ...configured,
  ];
}

export function openSession(request: AnalysisRequest): Session {
  const { files, config, paths, varFiles, terraformWorkspace, release } = request;
  const remote = new RemoteModules(request.fetchModule);
  return {
    request,
    remote,
    workspace: new Workspace(files, { config, remote }),
    catalog: new ProviderCatalog(suppliedSchemas(request)),
    discovery: { paths, varFiles, terraformWorkspace, engine: release?.engine },
  };
}

export async function plansOf(session: Session): Promise<PlanUse | undefined> {
  const { plans } = session.request;
  if (plans?.length) session.plans ??= new (await import('./plans/plans.js')).Plans(plans, session);
  return session.plans;
}
