/**
 * Var files that Terraform would not load by itself. Someone passes them to the real plan, so a run on bare defaults
 * could fail where no real plan does. Those clearly tied to a root become its environments; of the others we keep
 * only which variables they set, and trust no default for those.
 */
import { append } from '../../common/collections.js';
import { LimitError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import {
  isAutoLoaded,
  isBackendSettings,
  isContainerFolder,
  isEnvironmentName,
  isForLinter,
  isSampleVarFile,
  isSharedVarFile,
  isShowcase,
} from '../conventions.js';
import type { Survey } from '../discovery/survey.js';
import type { Module } from '../model.js';
import { folderOf, isWithin, nameOf, pathBelow } from '../paths.js';
import { type Inputs, readVarFile } from './var-files.js';

const ASSIGNMENT = /^[ \t]{0,4}"?([\w-]+)"?[ \t]*[=:]/gm;

/** A var file, or a folder of them, that makes one environment. */
interface Choice {
  readonly name: string;
  readonly paths: readonly string[];
  readonly variables: ReadonlySet<string>;
}

export interface Nearby {
  readonly inputs: readonly Inputs[];
  /** Variables that some other file may set. */
  readonly doubtful: readonly string[];
  /** Variables that a sample shows, which an uncommitted file sets. */
  readonly sampled: readonly string[];
  /** One of the root's own files can't be read. */
  readonly concealed: boolean;
}

const stemOf = (path: string): string => path.replace(/(\.auto)?\.tfvars(\.json)?$/, '');

/** A shared file serves the environments in and below its own folder. */
const serves = (shared: string, choice: Choice): boolean => isWithin(choice.paths[0]!, folderOf(shared));

const overlap = (a: Iterable<string>, b: ReadonlySet<string>): boolean => [...a].some((name) => b.has(name));

export class NearbyInputs {
  private readonly byOwner = new Map<string | undefined, string[]>();
  private readonly assigned = new Map<string, ReadonlySet<string>>();
  private readonly folderNames: ReadonlySet<string>;

  constructor(private readonly survey: Survey) {
    const { layout, workspace } = survey;
    this.folderNames = new Set([...layout.folders.keys()].map(nameOf));
    for (const path of layout.varFiles) {
      const owner = layout.ownerOf(path);
      const below = pathBelow(path, owner ?? '.');
      if (owner === folderOf(path) && isAutoLoaded(path)) continue;
      if (isShowcase(folderOf(below)) || isForLinter(below) || workspace.config.isIgnored(path)) continue;
      append(this.byOwner, owner, path);
    }
  }

  of(module: Module, autoLoaded: readonly string[]): Nearby {
    const { workspace } = this.survey;
    const root = module.folder;
    const loaded = new Set(autoLoaded.map((path) => workspace.files.realPath(path)));
    const isExtra = (path: string): boolean => !loaded.has(workspace.files.realPath(path));
    const own = (this.byOwner.get(root) ?? []).filter(
      (path) => isExtra(path) && !(isBackendSettings(pathBelow(path, root)) && !this.fits(path, module)),
    );
    const real = own.filter((path) => !isSampleVarFile(path));
    if (real.length > LIMITS.varFiles) {
      throw new LimitError(`it has more than the limit of ${LIMITS.varFiles} var files`);
    }
    const tied = real.filter((path) => this.isTied(path, module));
    const untied = real.filter((path) => !tied.includes(path));
    const declaredIn = (paths: readonly string[]): string[] =>
      [...this.variablesIn(paths)].filter((name) => module.variables.has(name));

    const shared = tied.filter(isSharedVarFile).sort((a, b) => a.split('/').length - b.split('/').length);
    const choices = this.choicesAmong(
      tied.filter((path) => !isSharedVarFile(path)),
      root,
    );
    const doubtful = declaredIn([...untied, ...this.strays(root).filter(isExtra)]);
    const elsewhere = shared.filter((path) => !choices.some((choice) => serves(path, choice)));
    const inputs = choices.map((choice): Inputs => {
      // Files with no variable in common may be layers, such as a stage and a region, rather than alternatives.
      const layers = choices.filter(
        (other) =>
          !overlap(other.variables, choice.variables) &&
          !(isEnvironmentName(other.name) && isEnvironmentName(choice.name)),
      );
      const above = shared.filter((path) => serves(path, choice));
      return {
        name: choice.name,
        varFiles: [...above, ...choice.paths],
        doubtful: [...doubtful, ...declaredIn([...layers.flatMap(({ paths }) => paths), ...elsewhere])],
      };
    });
    return {
      inputs: inputs.length === 0 && shared.length > 0 ? this.sharedAlone(shared, doubtful, root) : inputs,
      doubtful: [...doubtful, ...declaredIn(tied)],
      sampled: declaredIn(own.filter(isSampleVarFile)),
      concealed: untied.some((path) => !readVarFile(workspace, path).values),
    };
  }

  /** With no environment to share them, such files are environments themselves, one for each folder. */
  private sharedAlone(shared: readonly string[], doubtful: readonly string[], root: string): Inputs[] {
    const folders = [...new Set(shared.map(folderOf))];
    const deepest = folders.filter((folder) => !folders.some((other) => other !== folder && isWithin(other, folder)));
    return deepest.map((folder) => ({
      name: folder === root ? undefined : nameOf(folder),
      varFiles: shared.filter((path) => isWithin(path, folder) || isWithin(folder, folderOf(path))),
      doubtful,
    }));
  }

  /** Files away from the root that are not named for another one. */
  private strays(root: string): string[] {
    if (isShowcase(root)) return [];
    const owners = [...this.byOwner.keys()].filter((owner) => owner !== root && isWithin(root, owner ?? '.'));
    return owners
      .flatMap((owner) => this.byOwner.get(owner)!)
      .filter((path) => {
        if (isSampleVarFile(path)) return false;
        if (!isWithin(root, folderOf(path)) && isBackendSettings(path) && !path.includes(nameOf(root))) return false;
        const names = stemOf(path).split('/').slice(-2);
        const rootNames = root.split('/');
        const forAnother = (name: string): boolean =>
          this.folderNames.has(name) &&
          !rootNames.includes(name) &&
          !isContainerFolder(name) &&
          !isEnvironmentName(name);
        return names.includes(nameOf(root)) || isSharedVarFile(path) || !names.some(forAnother);
      });
  }

  private fits(path: string, module: Module): boolean {
    const variables = [...this.variablesIn([path])];
    return variables.length > 0 && variables.every((name) => module.variables.has(name));
  }

  /** Most of what it sets is the root's own. An environment's file counts even if it is empty or malformed. */
  private isTied(path: string, module: Module): boolean {
    const { values, problem } = readVarFile(this.survey.workspace, path);
    const isEnvironment = isEnvironmentName(pathBelow(path, module.folder));
    if (problem) return isEnvironment && !/\$\{?[A-Z_]|\{\{|<%|#\{/.test(problem.range.file.text);
    if (!values?.size) return values !== undefined && isEnvironment;
    return [...values.keys()].filter((name) => module.variables.has(name)).length * 2 >= values.size;
  }

  private choicesAmong(paths: readonly string[], root: string): Choice[] {
    const choice = (label: string, members: readonly string[]): Choice => {
      const names = pathBelow(label, root).split('/');
      const telling = names.filter((name, index) => index === names.length - 1 || !isContainerFolder(name));
      return { name: telling.join('/'), paths: members, variables: this.variablesIn(members) };
    };
    const choices = [...new Set(paths.map(folderOf))].flatMap((folder) => {
      const members = paths.filter((path) => folderOf(path) === folder);
      const assignments = members.reduce((sum, path) => sum + this.variablesIn([path]).size, 0);
      const isOneEnvironment =
        folder !== root &&
        !isContainerFolder(nameOf(folder)) &&
        !members.some((path) => isEnvironmentName(nameOf(path)) && !isEnvironmentName(nameOf(folder))) &&
        assignments === this.variablesIn(members).size;
      return isOneEnvironment ? [choice(folder, members)] : members.map((path) => choice(stemOf(path), [path]));
    });
    return choices.map((one) =>
      choices.some((other) => other !== one && other.name === one.name)
        ? { ...one, name: pathBelow(one.paths[0]!, root) }
        : one,
    );
  }

  /** A file that does not parse, as samples often don't, is searched for what looks like an assignment. */
  private variablesIn(paths: readonly string[]): Set<string> {
    const { survey, assigned } = this;
    for (const path of paths.filter((other) => !assigned.has(other))) {
      const text = survey.text(path);
      const names = (text && readVarFile(survey.workspace, path).values?.keys()) || undefined;
      assigned.set(path, new Set(names ?? [...text.matchAll(ASSIGNMENT)].map((match) => match[1]!)));
    }
    return new Set(paths.flatMap((path) => [...assigned.get(path)!]));
  }
}
