/** The sets of inputs that a root is planned with: from flags, else the config, else the var files near it. */
import type { Survey } from '../discovery/survey.js';
import type { Environment, Module } from '../model.js';
import { isWithin } from '../paths.js';
import { configuredInputs } from './configured-inputs.js';
import { NearbyInputs } from './nearby-inputs.js';
import { autoLoadedFiles, environmentOf, type Inputs } from './var-files.js';

export interface InputOptions {
  /** Configurations at or under these are analysed. */
  readonly paths: readonly string[];
  readonly varFiles?: readonly string[] | undefined;
  readonly terraformWorkspace?: string | undefined;
}

export class Environments {
  private nearby: NearbyInputs | undefined;

  constructor(
    private readonly survey: Survey,
    private readonly options: InputOptions,
  ) {}

  /** `isWrapped`: another tool supplies inputs as well, which override defaults but not var files. */
  ofRoot(module: Module, isWrapped: boolean): Environment[] {
    const { workspace } = this.survey;
    const autoLoaded = autoLoadedFiles(workspace.files, module.folder);
    const build = (inputs: Inputs): Environment => environmentOf(workspace, autoLoaded, inputs);
    const stated = this.stated(module.folder);
    if (stated.some(({ varFiles }) => varFiles.length > 0))
      return stated.map((inputs) => build({ ...inputs, opaqueInputs: isWrapped }));

    const nearby = (this.nearby ??= new NearbyInputs(this.survey)).of(module, autoLoaded);
    const opaqueInputs = isWrapped || nearby.concealed;
    const unnamed: Inputs = { varFiles: [], doubtful: nearby.doubtful };
    const { terraformWorkspace } = this.options;
    const given = stated.length > 0 || terraformWorkspace === undefined ? stated : [{ workspace: terraformWorkspace }];
    // Beside a workspace or a name, only the var files of that name are known to belong.
    const paired = given.map(({ name, workspace: selected }: Partial<Inputs>): Inputs => {
      const found = nearby.inputs.find((inputs) => inputs.name === undefined || [name, selected].includes(inputs.name));
      return { ...(found ?? unnamed), name: name ?? found?.name, workspace: selected };
    });
    const chosen = [paired, nearby.inputs].find((list) => list.length > 0) ?? [unnamed];
    return chosen.map((inputs) => {
      const environment = build({ ...inputs, opaqueInputs });
      const sampled = nearby.sampled.filter((name) => !environment.values.has(name));
      return { ...environment, opaqueVariables: new Set([...(environment.opaqueVariables ?? []), ...sampled]) };
    });
  }

  /** Terraform reads no var file of a module that is called. */
  ofModule(): Environment[] {
    const inputs = { workspace: this.options.terraformWorkspace, varFiles: [], opaqueInputs: true };
    return [environmentOf(this.survey.workspace, [], inputs)];
  }

  /** Only a root is given var files, so whoever names some has said what the folder is. */
  areStatedFor(folder: string): boolean {
    return this.stated(folder).some(({ varFiles }) =>
      varFiles.some((path) => this.survey.workspace.files.realPath(path)),
    );
  }

  /** A flag or the config can name a var file that has any extension. */
  mayBeVarFile(path: string): boolean {
    const patterns = this.survey.workspace.config.environments.flatMap(({ varFiles }) => varFiles);
    return [...(this.options.varFiles ?? []), ...patterns].some((named) => path.endsWith(named.replace(/^.*\}/, '')));
  }

  /** The var files named by flag that are meant for this root: one kept inside another root is that root's alone. */
  varFilesFor(root: string): string[] {
    return (this.options.varFiles ?? []).filter((path) => {
      const owner = this.survey.layout.ownerOf(path);
      return (
        owner === undefined || isWithin(root, owner) || !this.options.paths.some((given) => isWithin(owner, given))
      );
    });
  }

  private stated(root: string): Inputs[] {
    const { terraformWorkspace: workspace } = this.options;
    const varFiles = this.varFilesFor(root);
    if (varFiles.length > 0) return [{ workspace, varFiles }];
    const configured = configuredInputs(this.survey.workspace, root);
    if (workspace === undefined) return configured;
    const selected = configured.filter((inputs) => (inputs.workspace ?? inputs.name) === workspace);
    return selected.map((inputs) => ({ ...inputs, workspace }));
  }
}
