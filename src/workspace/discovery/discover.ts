/** Decides which folders are analysed in their own right, and as what. */
import { LimitError } from '../../common/errors.js';
import type { Engine } from '../../releases/release.js';
import { isAmongModules, isAmongTemplates, isShowcase, isVarFile, isWrapper } from '../conventions.js';
import { Environments, type InputOptions } from '../inputs/environments.js';
import { autoLoadedFiles } from '../inputs/var-files.js';
import { isConfigFile } from '../loading/module-files.js';
import type { Module, SkippedFolder, Target } from '../model.js';
import { childPath, folderOf, isWithin } from '../paths.js';
import type { Workspace } from '../workspace.js';
import { lockedProviders } from './pinned.js';
import { Survey } from './survey.js';
import { isBefore012, isFragment, isTemplate } from './unplannable.js';

export interface DiscoverOptions extends InputOptions {
  readonly engine?: Engine | undefined;
}

export interface Discovered {
  readonly targets: Target[];
  readonly skipped: SkippedFolder[];
  readonly refused: SkippedFolder[];
}

/** With no field set, the folder is out of scope or is checked through its callers. */
interface Verdict {
  readonly target?: Target;
  readonly skipped?: string;
  readonly refused?: string;
}

export class Discovery {
  readonly survey: Survey;
  readonly environments: Environments;
  private readonly paths: readonly string[];
  private readonly verdicts = new Map<string, Verdict>();

  constructor(
    private readonly workspace: Workspace,
    options: DiscoverOptions,
  ) {
    const { files } = workspace;
    this.survey = new Survey(workspace, options.engine);
    this.paths = options.paths.flatMap((path) => {
      if (files.realPath(path) === undefined) return [];
      if (files.list(path)) return files.realPath(path)!;
      const owner = isVarFile(path) ? this.survey.layout.ownerOf(path) : undefined;
      return owner ?? files.realPath(folderOf(path))!;
    });
    this.environments = new Environments(this.survey, { ...options, paths: this.paths });
  }

  /** Every folder of configuration files at or under the paths. */
  candidates(): string[] {
    const { layout } = this.survey;
    const named = this.paths.filter((path) => layout.configFilesIn(path).length > 0);
    return [...new Set([...layout.folders.keys(), ...named])].filter((folder) => this.isInScope(folder));
  }

  isInScope(folder: string): boolean {
    if (this.paths.includes(folder)) return true;
    return this.paths.some((path) => isWithin(folder, path)) && !this.workspace.config.isIgnored(folder);
  }

  judge(folders: Iterable<string>): Discovered {
    const found: Discovered = { targets: [], skipped: [], refused: [] };
    for (const folder of [...folders].sort()) {
      const { target, skipped, refused } = this.verdictOn(folder);
      if (target) found.targets.push(target);
      if (skipped) found.skipped.push({ folder, reason: skipped });
      if (refused) found.refused.push({ folder, reason: refused });
    }
    return found;
  }

  private verdictOn(folder: string): Verdict {
    if (!this.verdicts.has(folder)) {
      // Set first, so that modules which call each other end the search.
      this.verdicts.set(folder, {});
      try {
        const isCandidate = this.isInScope(folder) && this.survey.layout.configFilesIn(folder).length > 0;
        if (isCandidate) this.verdicts.set(folder, this.decide(folder));
      } catch (error) {
        if (!(error instanceof LimitError)) throw error;
        this.verdicts.set(folder, { refused: error.message });
      }
    }
    return this.verdicts.get(folder)!;
  }

  private decide(folder: string): Verdict {
    const { survey } = this;
    const { files, config } = this.workspace;
    const module = survey.module(folder);
    const stated = config.kindOf(folder);
    const isWanted = this.paths.includes(folder) || (stated !== undefined && stated !== 'private');
    const byTerragrunt = survey.isRunByTerragrunt(folder);
    const kind = stated === 'private' ? 'uncalled' : (stated ?? (byTerragrunt ? 'root' : this.kindOf(module)));
    if (kind === 'uncalled' && !isWanted && this.isCheckedThroughCallers(folder)) return {};

    const { engine, version } = survey.releaseOf(folder);
    const inTerragrunt = byTerragrunt || this.mayBeRunByTerragrunt(module);
    const isGenerated = inTerragrunt || (files.brokenLinks?.(folder) ?? []).some((name) => isConfigFile(name));
    const fragment = isGenerated || stated === 'root' ? undefined : this.whyFragment(module);
    if (!isWanted) {
      if (isBefore012(module, version)) return { skipped: 'written for Terraform 0.11 or older' };
      if (isTemplate(module)) return { skipped: 'a template that another tool fills in' };
      if (fragment) return { skipped: fragment };
    }

    const isWrapped = inTerragrunt || fragment !== undefined || (survey.layout.usesAtmos && !isShowcase(folder));
    const environments = this.isFedByCallers(folder, kind)
      ? this.environments.ofModule()
      : this.environments.ofRoot(module, isWrapped);
    return {
      target: {
        folder,
        kind,
        environments,
        hasGeneratedFiles: isGenerated || fragment !== undefined,
        hasState: module.hasBackend || byTerragrunt,
        engine,
        version,
        lockedProviders: lockedProviders(files, folder),
      },
    };
  }

  /** Terragrunt can compute its sources, so it may be running any folder that nothing else accounts for. */
  private mayBeRunByTerragrunt({ folder, hasBackend }: Module): boolean {
    return !hasBackend && !isShowcase(folder) && this.survey.usesTerragrunt() && !this.survey.isCalled(folder);
  }

  /** No one plans such a module on its bare defaults, so a fault in them is no error. */
  private isFedByCallers(folder: string, kind: Target['kind']): boolean {
    if (kind !== 'published') return kind === 'uncalled';
    if (this.paths.includes(folder) && this.environments.areStatedFor(folder)) return false;
    const hasExamples = this.workspace.files.list(childPath(folder, 'examples')) !== undefined;
    return hasExamples || isAmongModules(folder) || this.survey.isCalled(folder);
  }

  /** Ordered so that the common roots are settled without a look at the rest of the workspace. */
  private kindOf(module: Module): Target['kind'] {
    const { survey } = this;
    const { folder } = module;
    if (module.hasBackend) return 'root';
    const configuresItself =
      module.providerBlocks.length > 0 || autoLoadedFiles(this.workspace.files, folder).length > 0;
    if (isShowcase(folder)) {
      const isPart = /(^|\/)(examples?|tests?)\/(.*\/)?modules\//.test(folder);
      return !isPart && (configuresItself || !survey.isCalled(folder)) ? 'root' : 'uncalled';
    }
    if (isWrapper(folder)) return 'uncalled';
    const isTop = (): boolean => !isAmongModules(folder) && !survey.isCalled(folder);
    if ((configuresItself || this.environments.areStatedFor(folder)) && isTop()) return 'root';
    if (!survey.isLive()) return 'published';
    // With no variable, there is nothing that a caller could add.
    return module.variables.size === 0 && isTop() ? 'root' : 'uncalled';
  }

  private isCheckedThroughCallers(folder: string): boolean {
    const { survey } = this;
    const seen = new Set([folder]);
    for (const callee of seen) {
      for (const caller of survey.likelyCallers(callee)) {
        if (seen.has(caller) || !survey.calls(caller, callee)) continue;
        if (this.verdictOn(caller).target) return true;
        seen.add(caller);
      }
    }
    return false;
  }

  private whyFragment(module: Module): string | undefined {
    const { survey } = this;
    const { folder } = module;
    if (folder === '.' || survey.layout.folders.size < 2) return undefined;
    const isLinked = survey.layout.isLinkedIntoOthers(folder);
    const standsAlone = isLinked
      ? module.hasBackend && module.resources.size + module.calls.size > 0
      : module.hasBackend || !isFragment(module);
    if (standsAlone || (!isAmongTemplates(folder) && survey.isCalled(folder))) return undefined;
    return isLinked
      ? 'a fragment: its files are symlinked into other folders, and checked there'
      : 'a fragment: it uses names that it does not declare';
  }
}

export function discover(workspace: Workspace, options: DiscoverOptions): Discovered {
  const discovery = new Discovery(workspace, options);
  return discovery.judge(discovery.candidates());
}
