import { entryFor, perObject } from '../common/collections.js';
import { UsageError } from '../common/errors.js';
import { compareVersions } from '../releases/release.js';
import { builtIn } from './built-in.js';
import { type BlockJson, type Mode, own, type ProviderJson, type ResourceJson, SECTIONS } from './document.js';
import { openPack } from './pack.js';
import { decodeResource, type ResourceSchema } from './schema.js';
import { majorOf, packName, SHIPPED } from './shipped.js';

/** What a catalog works out from one is kept for as long as the same object is passed. */
export interface ProviderChoice {
  /** `namespace/type` in lower case. */
  readonly source: string;
  /** The version in the lock file. */
  readonly locked: string | undefined;
  /** Whether every constraint admits a version. */
  readonly admits: (version: string) => boolean;
}

interface SuppliedProvider {
  readonly file: string;
  readonly source: string;
  readonly json: ProviderJson;
}

const HOW_TO_SUPPLY = 'Write it with `terraform providers schema -json`.';

/** The output of `terraform providers schema -json`. */
export interface SchemaFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

function parseSupplied({ name: file, bytes }: SchemaFile): SuppliedProvider[] {
  let document: { format_version?: unknown; provider_schemas?: Record<string, ProviderJson> } | null;
  try {
    document = JSON.parse(new TextDecoder().decode(bytes)) as typeof document;
  } catch {
    throw new UsageError(`${file} is not UTF-8 JSON. ${HOW_TO_SUPPLY}`);
  }
  // Of a configuration with no providers, Terraform writes the format's version alone.
  const isSchema = document?.format_version && (document.provider_schemas || Object.keys(document).length === 1);
  if (!isSchema) throw new UsageError(`${file} holds no provider schemas. ${HOW_TO_SUPPLY}`);
  return Object.entries(document!.provider_schemas ?? {}).map(([address, json]) => ({
    file,
    source: ownSource(address.toLowerCase().split('/').slice(-2).join('/')),
    json,
  }));
}

/** OpenTofu publishes its builds of HashiCorp's providers under both namespaces. */
const ownSource = (source: string): string => source.replace(/^opentofu\//, 'hashicorp/');

interface Snapshot {
  readonly pack: string;
  /** The provider in use may be an earlier release of the same major. */
  readonly mayBeOlder: boolean;
}

/** A constraint such as `~> 5.40.0` admits few releases of its major, and we can only ask about one at a time. */
const MINORS_TRIED = 150;
const PATCHES_TRIED = 5;

function newestAdmitted(admits: ProviderChoice['admits'], versions: readonly string[]): string | undefined {
  for (const shipped of versions) {
    if (admits(shipped)) return shipped;
    for (let minor = MINORS_TRIED; minor >= 0; minor--) {
      for (let patch = 0; patch < PATCHES_TRIED; patch++) {
        const version = `${majorOf(shipped)}.${minor}.${patch}`;
        if (admits(version)) return version;
      }
    }
  }
  return undefined;
}

function snapshotFor({ source, locked, admits }: ProviderChoice): Snapshot | undefined {
  const provider = /^hashicorp\/(.*)/.exec(ownSource(source))?.[1]?.replace(/^google-beta$/, 'google');
  const versions = provider && SHIPPED.get(provider);
  if (!versions) return undefined;
  const inUse = locked ?? newestAdmitted(admits, versions);
  const shipped = inUse && versions.find((version) => majorOf(version) === majorOf(inUse));
  if (!shipped) return undefined;
  return { pack: packName(provider, shipped), mayBeOlder: compareVersions(inUse, shipped) < 0 };
}

type Shelf = Record<Mode, Map<string, ResourceSchema | undefined>> & { readonly snapshot: Snapshot | undefined };

export class ProviderCatalog {
  private readonly supplied: readonly SuppliedProvider[];
  /** By source and snapshot. */
  private readonly shelves = new Map<string, Shelf>();
  private readonly shelfFor = perObject((provider: ProviderChoice): Shelf => {
    const snapshot = snapshotFor(provider);
    return entryFor(this.shelves, `${provider.source} ${snapshot?.pack} ${snapshot?.mayBeOlder}`, () => ({
      snapshot,
      managed: new Map(),
      data: new Map(),
      ephemeral: new Map(),
    }));
  });

  /** The first file that has a type wins. */
  constructor(supplied: readonly SchemaFile[]) {
    this.supplied = supplied.flatMap(parseSupplied);
  }

  schemaOf(mode: Mode, type: string, provider: ProviderChoice): ResourceSchema | undefined {
    const shelf = this.shelfFor(provider);
    return entryFor(shelf[mode], type, () => this.load(mode, type, ownSource(provider.source), shelf.snapshot));
  }

  private load(mode: Mode, name: string, source: string, snapshot: Snapshot | undefined): ResourceSchema | undefined {
    const ofEngine = builtIn(mode, name);
    const ours = ofEngine ?? (snapshot && openPack(snapshot.pack).read(mode, name));
    if (ours && snapshot?.mayBeOlder) [ours.block, ...(ours.shared ?? [])].forEach(dropChanged);
    for (const provider of this.supplied) {
      const json = provider.source === source ? own(provider.json?.[SECTIONS[mode]], name) : undefined;
      if (json) return decodeSupplied(provider.file, json, ours, { mode, name, exact: true });
    }
    return ours && decodeResource(ours, ours, { mode, name, exact: ours === ofEngine });
  }
}

/** What a snapshot lacks is opaque, which is the truth about whatever changed within the major. */
function dropChanged(block: BlockJson): void {
  const unchanged = <Member extends { changed?: boolean }>(
    members: Record<string, Member> = {},
  ): Record<string, Member> => Object.fromEntries(Object.entries(members).filter(([, member]) => !member.changed));
  block.attributes = unchanged(block.attributes);
  block.block_types = unchanged(block.block_types);
  for (const { nested_type } of Object.values(block.attributes)) if (nested_type) dropChanged(nested_type);
}

function decodeSupplied(
  file: string,
  json: ResourceJson,
  measured: ResourceJson | undefined,
  identity: Pick<ResourceSchema, 'mode' | 'name' | 'exact'>,
): ResourceSchema {
  try {
    return decodeResource(json, measured, identity);
  } catch (cause) {
    throw new UsageError(`The schema of ${identity.name} in ${file} is malformed. ${HOW_TO_SUPPLY}`, { cause });
  }
}
