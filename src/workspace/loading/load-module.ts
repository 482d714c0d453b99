/** A folder's files to a module. */
import { LimitError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import type { Release } from '../../releases/release.js';
import { locate } from '../../syntax/location.js';
import { nodesIn } from '../../syntax/scanner.js';
import type { Block } from '../../syntax/tree.js';
import type { Module, ModuleCall, Output, Resource, Variable } from '../model.js';
import { childPath } from '../paths.js';
import type { FileSource } from '../sources/file-source.js';
import { Declarations } from './declarations.js';
import { readCall, readOutput, readResource, readVariable } from './module-blocks.js';
import { isOverrideFile, selectConfigFiles } from './module-files.js';
import { readSettings } from './module-settings.js';
import type { ParseCache, ParsedFile } from './parse-cache.js';

export interface LoadOptions {
  readonly release: Release;
  readonly remote: boolean;
  readonly cache: ParseCache;
}

type Contents = Omit<Module, 'folder' | 'remote' | 'files' | 'problems' | 'unreadFiles'>;

function readContents(declarations: Declarations): Contents {
  const variables = new Map<string, Variable>();
  const outputs = new Map<string, Output>();
  const resources = new Map<string, Resource>();
  const calls = new Map<string, ModuleCall>();
  const providerBlocks: Block[] = [];
  const checks: Block[] = [];
  for (const { block, check } of declarations.named.values()) {
    const name = block.labels[0]!;
    if (block.type === 'variable') variables.set(name, readVariable(block, declarations));
    else if (block.type === 'output') outputs.set(name, readOutput(block, declarations));
    else if (block.type === 'module') calls.set(name, readCall(block, declarations));
    else if (block.type === 'provider') providerBlocks.push(block);
    else if (block.type === 'check') checks.push(block);
    else {
      const resource = readResource(block, check, declarations);
      resources.set(resource.address, resource);
    }
  }
  const unnamed = (type: string): Block[] => declarations.unnamed.filter((block) => block.type === type);
  return {
    variables,
    locals: declarations.locals,
    outputs,
    resources,
    calls,
    providerBlocks,
    checks,
    imports: unnamed('import'),
    moved: unnamed('moved'),
    ...readSettings(unnamed('terraform'), providerBlocks),
  };
}

/** Each part is a parsed file, or the path of one that could not be read. */
function buildModule(folder: string, remote: boolean, parts: readonly (ParsedFile | string)[]): Module {
  const read = parts.filter((part) => typeof part !== 'string');
  const syntaxProblems = read.flatMap(({ parsed }) => parsed.problem ?? []);
  const pastLimit = syntaxProblems.find((problem) => problem.pastLimit);
  if (pastLimit) {
    const { file, line } = locate(pastLimit.range);
    throw new LimitError(`${file}:${line}: ${pastLimit.message}`);
  }
  const unreadFiles = [
    ...parts.filter((part) => typeof part === 'string').map((path) => ({ path, reason: 'It could not be read.' })),
    ...syntaxProblems.map(({ range, message }) => ({ path: range.file.path, reason: message })),
  ];
  const declarations = new Declarations(unreadFiles.length === 0);
  for (const overrides of [false, true]) {
    for (const { file, parsed } of read) {
      if (parsed.tree && isOverrideFile(file.path) === overrides) declarations.addFile(parsed.tree, overrides);
    }
  }
  const contents = readContents(declarations);
  return {
    folder,
    remote,
    files: read.map(({ file }) => file),
    ...contents,
    problems: [
      ...syntaxProblems.map(({ message, range }) => ({ kind: 'syntax' as const, message, range })),
      ...declarations.problems,
    ],
    unreadFiles,
  };
}

/** The same files give the identical module. Throws `LimitError` for a file past a limit. */
export function loadModule(folder: string, files: FileSource, { release, remote, cache }: LoadOptions): Module {
  const names = (files.list(folder) ?? []).filter(({ kind }) => kind === 'file').map(({ name }) => name);
  let nodes = 0;
  const parts = selectConfigFiles(names, release).map((name) => {
    const path = childPath(folder, name);
    const bytes = files.read(path);
    const part = bytes && cache.parse(path, bytes, remote);
    if (part && (nodes += nodesIn(part.file)) > LIMITS.syntaxNodes)
      throw new LimitError(`the files in ${folder} have more than ${LIMITS.syntaxNodes} syntax nodes`);
    return part ?? path;
  });
  return cache.module(folder, remote, parts, () => buildModule(folder, remote, parts));
}
