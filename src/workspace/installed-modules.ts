/** What `terraform init` left in a root's `.terraform/modules`. */
import { entryFor } from '../common/collections.js';
import { parseRemoteSource, type RemoteSource } from './module-source.js';
import { childPath, isWithin, joinPath } from './paths.js';
import type { FileSource } from './sources/file-source.js';
import { satisfies } from './version-constraint.js';

interface Installed {
  readonly key: unknown;
  readonly source: RemoteSource;
  readonly version: string | undefined;
  readonly folder: string;
}

function readManifest(files: FileSource, root: string): Installed[] {
  const home = childPath(root, '.terraform/modules');
  const bytes = files.read(`${home}/modules.json`);
  if (!bytes) return [];
  let entries: unknown;
  try {
    entries = JSON.parse(new TextDecoder().decode(bytes)).Modules;
  } catch {
    // An interrupted `init` installed nothing that we can rely on.
    return [];
  }
  return (Array.isArray(entries) ? entries : []).flatMap((entry: Record<string, unknown> | null) => {
    const { Key: key, Source: source, Version: version, Dir: directory } = entry ?? {};
    if (typeof source !== 'string' || typeof directory !== 'string') return [];
    const folder = files.realPath(joinPath(root, directory.replaceAll('\\', '/')));
    if (folder === undefined || !isWithin(folder, home)) return [];
    return { key, source: parseRemoteSource(source), version: version ? String(version) : undefined, folder };
  });
}

export class InstalledModules {
  private readonly byRoot = new Map<string, Installed[]>();

  constructor(private readonly files: FileSource) {}

  /** The folder of a copy that still matches the call: its own if it has one, else that of an equal call. */
  find(root: string, key: string, source: RemoteSource, constraint: string): string | undefined {
    const matching = entryFor(this.byRoot, root, () => readManifest(this.files, root))
      .filter((entry) => entry.source.id === source.id && entry.source.subfolder === source.subfolder)
      .filter(({ version }) => version === undefined || satisfies(version, constraint));
    return (matching.find((entry) => entry.key === key) ?? matching[0])?.folder;
  }
}
