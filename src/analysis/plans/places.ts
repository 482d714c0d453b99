/** Where a failed plan's diagnostics belong in the code as it stands. */
import { posix } from 'node:path';
import { stepsOf } from '../../plans/addresses.js';
import type { Diagnostic } from '../../plans/plan.js';
import { type Definition, definitionsOf } from '../../simulate/definitions.js';
import type { ModuleNode, ModuleTree } from '../../simulate/module-tree.js';
import { offsetOf } from '../../syntax/location.js';
import type { Block, Range } from '../../syntax/tree.js';

const INSTALLED = /(?:^|\/)\.terraform\/modules\/([^/]+)\//;

export const isInRemoteModule = (file: string): boolean => INSTALLED.test(file);

/** The line that the snippet starts on: where it was, or else the one place that it has moved to. */
export function lineOfSnippet(text: string, { code, line }: NonNullable<Diagnostic['snippet']>): number | undefined {
  const linesOf = (source: string): string[] => source.split('\n').map((one) => one.trim());
  const [lines, wanted] = [linesOf(text), linesOf(code.trimEnd())];
  const isAt = (start: number): boolean => wanted.every((one, index) => lines[start + index] === one);
  if (isAt(line - 1)) return line;
  const starts = [...lines.keys()].filter(isAt);
  return starts.length === 1 ? starts[0]! + 1 : undefined;
}

/** The last definition on the way to a block that is in the user's own code. */
function ownDefinition(tree: ModuleTree, keys: readonly string[]): Definition | undefined {
  let node: ModuleNode | undefined = tree.root;
  let found: Definition | undefined;
  for (const key of keys) {
    if (!node || node.module.remote) break;
    found = definitionsOf(node.module).byKey.get(key);
    node = found?.kind === 'call' ? node.children.get(found.source.name) : undefined;
  }
  return found;
}

export interface Place {
  readonly at: Range;
  /** What the error is somewhere inside of, where its own range is missing or not ours to show. */
  readonly within?: Range;
}

function placeOfBlock(definition: Definition | undefined): Place | undefined {
  const range = definition?.range;
  return range && { at: 'header' in range ? (range as Block).header : range, within: range };
}

/** Undefined if the code that failed is no longer there. */
export function placeOfError(tree: ModuleTree, { range, snippet, block }: Diagnostic): Place | undefined {
  const keys = block === undefined || /(^|\.)provider$/.test(block) ? [] : stepsOf(block);
  const variable = range && /^<value for (var\..+)>$/.exec(range.file)?.[1];
  const installed = range && INSTALLED.exec(range.file)?.[1];
  if (variable) return placeOfBlock(ownDefinition(tree, [variable]));
  if (installed)
    return placeOfBlock(
      ownDefinition(
        tree,
        installed.split('.').map((name) => `module.${name}`),
      ),
    );

  const path = range && posix.join(tree.target.folder, range.file);
  const realPath = path && tree.workspace.files.realPath(path);
  const files = [...tree.nodes.keys()].flatMap((module) => (module.remote ? [] : module.files));
  const file = realPath && files.find((one) => tree.workspace.files.realPath(one.path) === realPath);
  if (range && file) {
    const line = snippet ? lineOfSnippet(file.text, snippet) : range.start.line;
    if (line === undefined) return undefined;
    const shift = snippet ? line - snippet.line : 0;
    const [start, end] = [range.start, range.end].map((at) => offsetOf(file, at.line + shift, at.column));
    return { at: { file, start: start!, end: Math.max(start!, end!) } };
  }
  if (keys.length > 0) return placeOfBlock(ownDefinition(tree, keys));
  const assigned = range && tree.target.environments.flatMap(({ values }) => [...values.values()]);
  const assignment = assigned?.find(({ file: { path: own }, start, end }, index) => {
    const offset = offsetOf(assigned[index]!.file, range!.start.line, range!.start.column);
    return own === path && start <= offset && offset <= end;
  });
  if (assignment) return { at: assignment };
  // It is about the root as a whole, or about a file that is generated or kept elsewhere.
  const { module } = tree.root;
  const first = module.files.find((one) => /(^|\/)main\.[^/]+$/.test(one.path)) ?? module.files[0];
  return (
    first && {
      at: { file: first, start: 0, end: offsetOf(first, 1, Infinity) },
      within: { file: first, start: 0, end: 0 },
    }
  );
}
