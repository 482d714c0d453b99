/** Reads var files, and lays them over each other as Terraform does. */
import { LimitError } from '../../common/errors.js';
import type { Attribute } from '../../syntax/tree.js';
import { isAutoLoaded } from '../conventions.js';
import type { Environment, ModuleProblem } from '../model.js';
import { childPath } from '../paths.js';
import type { FileSource } from '../sources/file-source.js';
import type { Workspace } from '../workspace.js';

export interface VarFile {
  /** Undefined if the file is missing, encrypted or malformed. */
  readonly values?: ReadonlyMap<string, Attribute>;
  readonly problem?: ModuleProblem;
}

/** As git-crypt, SOPS, Ansible Vault, transcrypt or Git LFS leave a file. */
const CONCEALED = /^\0GITCRYPT|^\$ANSIBLE_VAULT|^U2FsdGVk|^version https:\/\/git-lfs|"ENC\[AES256_GCM,/;

export function readVarFile({ files, cache }: Workspace, path: string): VarFile {
  const bytes = files.read(path);
  if (!bytes || CONCEALED.test(bytes.toString('latin1'))) return {};
  const { tree, problem } = cache.parse(path, bytes, false).parsed;
  if (problem?.pastLimit) throw new LimitError(`${path}: ${problem.message}`);
  if (problem) return { problem: { kind: 'syntax', message: problem.message, range: problem.range } };
  const [block] = tree.blocks;
  if (!block) return { values: tree.attributes };
  const message = `A var file holds only assignments, so \`${block.type}\` needs an \`=\` and no label.`;
  return { problem: { kind: 'malformed', message, range: block.header } };
}

/** In the order that Terraform reads them. A symlink that leads nowhere counts: someone means to fill it. */
export function autoLoadedFiles(files: FileSource, folder: string): string[] {
  const present = (files.list(folder) ?? []).filter(({ kind }) => kind === 'file').map(({ name }) => name);
  const names = [...present, ...(files.brokenLinks?.(folder) ?? [])].filter(isAutoLoaded).sort();
  const isFirst = (name: string): boolean => name.startsWith('terraform.tfvars') && !name.includes('.auto.');
  return [...names.filter(isFirst), ...names.filter((name) => !isFirst(name))].map((name) => childPath(folder, name));
}

export interface Inputs {
  readonly name?: string | undefined;
  readonly workspace?: string | undefined;
  /** The last one wins. */
  readonly varFiles: readonly string[];
  /** Set by files that may or may not be passed too. Such a file would beat the auto-loaded ones. */
  readonly doubtful?: Iterable<string>;
  readonly opaqueInputs?: boolean;
}

export function environmentOf(workspace: Workspace, autoLoaded: readonly string[], inputs: Inputs): Environment {
  const values = new Map<string, Attribute>();
  const problems: ModuleProblem[] = [];
  let opaqueInputs = inputs.opaqueInputs ?? false;
  const layOver = (path: string): void => {
    const file = readVarFile(workspace, path);
    if (file.problem) problems.push(file.problem);
    if (!file.values) {
      // It may override anything that came before it.
      values.clear();
      opaqueInputs = true;
    }
    for (const [name, attribute] of file.values ?? []) values.set(name, attribute);
  };
  autoLoaded.forEach(layOver);
  const doubtful = [...(inputs.doubtful ?? [])];
  for (const name of doubtful) values.delete(name);
  inputs.varFiles.forEach(layOver);
  return {
    name: inputs.name,
    workspace: inputs.workspace,
    values,
    varFiles: [...autoLoaded, ...inputs.varFiles],
    problems,
    opaqueInputs,
    opaqueVariables: new Set(doubtful.filter((name) => !values.has(name))),
  };
}
