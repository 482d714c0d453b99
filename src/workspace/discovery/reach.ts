/** The targets whose findings a change can alter. */
import { append } from '../../common/collections.js';
import { CONFIG_NAMES } from '../config.js';
import { isSampleVarFile, isToolFolder, isVarFile } from '../conventions.js';
import { configuredInputs } from '../inputs/configured-inputs.js';
import { isConfigFile } from '../loading/module-files.js';
import type { SkippedFolder } from '../model.js';
import { childPath, folderOf, isWithin, nameOf, pathBelow, upwardsFrom } from '../paths.js';
import { type FileChange, resolvedPath } from '../sources/file-source.js';
import type { Workspace } from '../workspace.js';
import { DataFiles } from './data-files.js';
import { type Discovered, type DiscoverOptions, Discovery } from './discover.js';
import { LOCK_FILE, pinnedRelease, VERSION_FILES } from './pinned.js';
import type { Survey } from './survey.js';
import { foldersRunBy } from './terragrunt.js';

const UNTIED = 'not checked: no root is known to use this var file; name it under `environments` in .preplan.yml';
const MAX_ALIASES = 100_000;

/** Every path under which a changed file is seen, through symlinks to it or to a folder above it. */
function aliasesOf(path: string, linksTo: ReadonlyMap<string, readonly string[]>): string[] {
  const aliases = new Set([path]);
  for (const alias of aliases) {
    for (const real of upwardsFrom(alias)) {
      for (const link of linksTo.get(real) ?? []) {
        // A link to a folder above itself would give paths without end.
        if (aliases.size > MAX_ALIASES || isWithin(link, real) || isWithin(alias, link) || alias.length > 1024)
          continue;
        aliases.add(alias === real ? link : `${link}/${pathBelow(alias, real)}`);
      }
    }
  }
  return [...aliases];
}

class Reach {
  readonly folders = new Set<string>();
  private readonly survey: Survey;
  private readonly candidates: readonly string[];

  constructor(
    private readonly discovery: Discovery,
    private readonly base: Workspace,
    private readonly options: DiscoverOptions,
  ) {
    this.survey = discovery.survey;
    this.candidates = discovery.candidates();
  }

  /** For each changed path, the paths that show the change. Links that now lead elsewhere are changes too. */
  spellings(changed: readonly string[]): Map<string, string[]> {
    const { layout, workspace } = this.survey;
    const broken = [...layout.folders.keys()].flatMap((folder) =>
      (workspace.files.brokenLinks?.(folder) ?? []).map((name) => childPath(folder, name)),
    );
    const linksTo = new Map<string, string[]>();
    const moved: string[] = [];
    for (const link of [...layout.links.keys(), ...broken]) {
      const [now, before] = [layout.links.get(link), this.base.files.realPath(link)];
      const real = now ?? before;
      if (real !== undefined) append(linksTo, real, link);
      if (now !== undefined && before !== undefined && now !== before) moved.push(link);
    }
    return new Map([...changed, ...moved].map((path) => [path, aliasesOf(path, linksTo)]));
  }

  addConfiguration(paths: readonly string[]): void {
    const { survey } = this;
    const { files } = survey.workspace;
    const modules = new Set<string>();
    for (const path of paths) {
      const name = nameOf(path);
      if (isConfigFile(name)) modules.add(resolvedPath(files, folderOf(path)));
      else if (name === LOCK_FILE) this.folders.add(folderOf(path));
      else if (VERSION_FILES.some((file) => file.name === name)) this.addRepinned(folderOf(path));
      else if (survey.layout.terragruntFiles.includes(path) || name === 'terragrunt.hcl') this.addRunBy(path);
      else if (files.list(path) ?? this.base.files.list(path)) {
        // A symlink to a folder, or a submodule: its callers now get other modules, or none.
        for (const callee of survey.calleesWithin(resolvedPath(files, path))) modules.add(callee);
      }
    }
    for (const folder of modules) {
      this.folders.add(folder);
      for (const caller of survey.likelyCallers(folder)) {
        if (!modules.has(caller) && (survey.calls(caller, folder) || !survey.isWhole(caller))) modules.add(caller);
      }
    }
  }

  /** Returns whether any root takes the file. */
  addVarFile(paths: readonly string[]): boolean {
    const { discovery, survey, base } = this;
    const { workspace, layout } = survey;
    const isNamedFor = (root: string): boolean =>
      [
        ...discovery.environments.varFilesFor(root),
        ...[workspace, base].flatMap((tree) => configuredInputs(tree, root).flatMap(({ varFiles }) => varFiles)),
      ].some((path) => paths.includes(path));
    const owners = paths.flatMap((path) => [folderOf(path), layout.ownerOf(path) ?? folderOf(path)]);
    const { targets, refused } = discovery.judge(new Set([...owners, ...this.candidates.filter(isNamedFor)]));
    const isRemoved = paths.every((path) => workspace.files.realPath(path) === undefined);
    const takers = targets.filter(
      ({ environments }) =>
        isRemoved || environments.some(({ varFiles }) => varFiles.some((one) => paths.includes(one))),
    );
    for (const { folder } of [...takers, ...refused]) this.folders.add(folder);
    return takers.length + refused.length > 0;
  }

  /** Returns the paths that some root may read. */
  addDataFiles(paths: readonly string[]): Set<string> {
    const read = new Set<string>();
    if (paths.length === 0) return read;
    const dataFiles = new DataFiles(this.survey);
    for (const folder of this.candidates) {
      for (const path of dataFiles.readBy(folder, paths)) {
        this.folders.add(folder);
        read.add(path);
      }
    }
    return read;
  }

  private addRepinned(top: string): void {
    for (const folder of this.candidates.filter((candidate) => isWithin(candidate, top))) {
      const [now, before] = [this.survey.workspace, this.base].map((tree) =>
        pinnedRelease(tree, folder, this.options.engine),
      );
      if (now!.engine !== before!.engine || now!.version !== before!.version) this.folders.add(folder);
    }
  }

  /** Terragrunt's inputs are opaque, so its file matters only where it starts or stops running a folder. */
  private addRunBy(path: string): void {
    const [now, before] = [this.survey.workspace, this.base].map(({ files }) => {
      const text = files.read(path)?.toString();
      return text === undefined ? [] : foldersRunBy(path, text, this.survey.layout);
    });
    for (const folder of [...now!, ...before!]) {
      if (now!.includes(folder) !== before!.includes(folder)) this.folders.add(folder);
    }
  }
}

export function reachedTargets(
  head: Workspace,
  base: Workspace,
  changes: readonly FileChange[],
  options: DiscoverOptions,
): Discovered {
  const { config } = head;
  const discovery = new Discovery(head, options);
  const changed = changes
    .flatMap(({ path, previousPath }) => (previousPath === undefined ? [path] : [path, previousPath]))
    .filter((path) => !folderOf(path).split('/').some(isToolFolder));
  const reach = new Reach(discovery, base, options);
  const spellings = reach.spellings(changed);
  const paths = [...new Set([...spellings.values()].flat())];

  const settings = [...(config.path === undefined ? CONFIG_NAMES : [config.path]), ...config.providerSchemas];
  if (paths.some((path) => settings.includes(path))) return discovery.judge(discovery.candidates());

  reach.addConfiguration(paths);
  const isInput = (path: string): boolean => isVarFile(path) || discovery.environments.mayBeVarFile(path);
  const untied = [...spellings].filter(([, aliases]) => !(aliases.some(isInput) && reach.addVarFile(aliases)));
  const isData = (path: string): boolean => !isConfigFile(nameOf(path)) && nameOf(path) !== LOCK_FILE;
  const read = reach.addDataFiles(untied.flatMap(([, aliases]) => aliases).filter(isData));

  const unchecked: SkippedFolder[] = untied
    .filter(([path, aliases]) => {
      const owner = discovery.survey.layout.ownerOf(path);
      const isOurs = owner === undefined || discovery.isInScope(owner);
      const isUsable = isVarFile(path) && !isSampleVarFile(path) && head.files.realPath(path) !== undefined;
      return isOurs && isUsable && !config.isIgnored(path) && !aliases.some((alias) => read.has(alias));
    })
    .map(([path]) => ({ folder: path, reason: UNTIED }));
  const found = discovery.judge(reach.folders);
  return { ...found, skipped: [...found.skipped, ...unchecked] };
}
