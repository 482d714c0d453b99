/** Which root a plan was made for, and whether it was made from the code as it stands. */
import { posix } from 'node:path';
import { stepsOf, withoutKeys } from '../../plans/addresses.js';
import type { Outline, Plan } from '../../plans/plan.js';
import { HOW_TO_PLAN, refusal } from '../../plans/read-plan.js';
import { code, listed } from '../../rules/support/prose.js';
import { definitionsOf } from '../../simulate/definitions.js';
import type { ModuleNode } from '../../simulate/module-tree.js';
import { discover, type DiscoverOptions, Discovery } from '../../workspace/discovery/discover.js';
import { hasConfigExtension } from '../../workspace/loading/module-files.js';
import type { Module } from '../../workspace/model.js';
import { folderOf } from '../../workspace/paths.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { SuppliedPlan } from '../request.js';
import { isInRemoteModule, lineOfSnippet } from './places.js';

export interface Setting {
  readonly workspace: Workspace;
  readonly discovery: DiscoverOptions;
}

const PLAN_AGAIN = `run ${HOW_TO_PLAN}, in the root that you mean.`;

/** Below this share of blocks in common, a plan is not an older one of the same root. */
const LEAST_FIT = 0.5;

/** The kinds of definition that a plan's configuration lists. */
const keysOf = (module: Module): string[] =>
  [...definitionsOf(module).byKey.keys()].filter((key) => !/^(local|check|import|provider)\./.test(key));

const isBlock = (key: string): boolean => !/^(var|output|ephemeral)\./.test(key);

/** `share` is how much of the smaller of the two the other has too, and `likeness` how much of both. */
interface Fit {
  readonly share: number;
  readonly likeness: number;
}

function fitOfOutline(outline: Outline, module: Module): Fit {
  const [planned, own] = [[...outline.keys()], keysOf(module)];
  const shared = planned.filter((key) => definitionsOf(module).byKey.has(key));
  // Roots that have nothing else in common still share `var.region`.
  const counts = [shared, planned, own].map((keys) => keys.filter(isBlock).length);
  const [common, ...sizes] = counts[1]! > 0 && counts[2]! > 0 ? counts : [shared.length, planned.length, own.length];
  const all = planned.length + own.length - shared.length;
  return { share: all === 0 ? 1 : common! / (Math.min(...sizes) || 1), likeness: all === 0 ? 1 : shared.length / all };
}

function fitOfStream({ workspace }: Setting, { instances, errors }: Plan, module: Module): Fit {
  const { byKey } = definitionsOf(module);
  const named = [...instances.keys()].map(withoutKeys);
  const blocks = [...named, ...errors.flatMap(({ block }) => (block?.startsWith('provider') ? [] : (block ?? [])))];
  const marks = [...new Set(blocks.flatMap((block) => stepsOf(block)[0] ?? []))].map((key) => Number(byKey.has(key)));
  for (const { range, snippet } of errors) {
    if (!range || !snippet || isInRemoteModule(range.file) || !hasConfigExtension(range.file)) continue;
    const text = workspace.files.read(posix.join(module.folder, range.file))?.toString() ?? '';
    const isEdited = snippet.context !== undefined && text.includes(snippet.context);
    marks.push(lineOfSnippet(text, snippet) ? 1 : isEdited ? LEAST_FIT : 0);
  }
  const share = marks.length === 0 ? 1 : marks.reduce((sum, mark) => sum + mark) / marks.length;
  return { share, likeness: share };
}

export function rootOf(setting: Setting, supplied: SuppliedPlan, plan: Plan): string {
  const { workspace, discovery: options } = setting;
  const discovery = new Discovery(workspace, options);
  const { layout } = discovery.survey;
  const fit = (folder: string): Fit => {
    const module = discovery.survey.module(folder);
    const found = plan.outline ? fitOfOutline(plan.outline, module) : fitOfStream(setting, plan, module);
    // A syntax error hides blocks, and is the finding that the author needs.
    return module.unreadFiles.length > 0 && folder === claimed ? { ...found, share: 1 } : found;
  };
  let holder = supplied.folder;
  while (holder !== undefined && holder !== '.' && layout.configFilesIn(holder).length === 0) holder = folderOf(holder);
  const claimed =
    supplied.root ?? (holder !== undefined && layout.configFilesIn(holder).length > 0 ? holder : undefined);

  const choose = (): string => {
    const own = claimed === undefined ? undefined : fit(claimed);
    if (own?.likeness === 1 || (supplied.root !== undefined && own!.share >= LEAST_FIT)) return claimed!;
    const others = discover(workspace, { ...options, paths: ['.', ...options.paths] }).targets;
    const fits = [...new Set([...(claimed === undefined ? [] : [claimed]), ...others.map(({ folder }) => folder)])]
      .map((folder) => ({ folder, ...fit(folder) }))
      .filter(({ share }) => share >= LEAST_FIT);
    const most = Math.max(...fits.map(({ likeness }) => likeness));
    const best = fits.filter(({ likeness }) => likeness === most).map(({ folder }) => folder);
    if (supplied.root !== undefined || best.length === 0) {
      const here = supplied.root === undefined ? 'any root here' : code(supplied.root);
      const likely = best.length > 0 ? ` It looks like a plan of ${listed(best.map(code))}.` : '';
      throw refusal(
        plan.name,
        `is of another root, or of much older code: its blocks are not those of ${here}`,
        `${likely} Name its root with \`ROOT=FILE\`, or ${PLAN_AGAIN}`.trim(),
      );
    }
    if (claimed !== undefined && best.includes(claimed)) return claimed;
    const wanted = best.filter((folder) => discovery.isInScope(folder));
    if (best.length > 1 && wanted.length !== 1)
      throw refusal(plan.name, `fits ${listed(best.map(code))} alike`, 'Name its root with `ROOT=FILE`.');
    return wanted[0] ?? best[0]!;
  };
  const root = choose();
  if (!discovery.isInScope(root)) {
    throw refusal(
      plan.name,
      `is of another root, ${code(root)}, which is not among the paths to analyse`,
      `Add that path, or ${PLAN_AGAIN}`,
    );
  }
  const { targets, refused } = discovery.judge([root]);
  if (targets.length + refused.length === 0) {
    const problem = `is of ${code(root)}, which is not analysed as a root`;
    throw refusal(plan.name, problem, 'Give that folder as a path, or list it under `roots` in `.preplan.yml`.');
  }
  return root;
}

/** A plan has no locals and no code, so it can be stale without our seeing it. */
export function isStale(outline: Outline, { module, children }: ModuleNode): boolean {
  const { byKey } = definitionsOf(module);
  if (keysOf(module).some((key) => !outline.has(key) && !key.startsWith('ephemeral.'))) return true;
  return [...outline].some(([key, { references, waits, module: inner }]) => {
    const definition = byKey.get(key);
    // Terragrunt and the like add files.
    if (!definition) return false;
    if ('dependsOn' in definition.source && definition.source.dependsOn.length !== waits) return true;
    const named = new Set(definition.references.map((reference) => reference.key));
    const used = references.flatMap((reference) => stepsOf(withoutKeys(reference))[0] ?? []);
    if (used.some((name) => byKey.has(name) && !named.has(name))) return true;
    const child = definition.kind === 'call' ? children.get(definition.source.name) : undefined;
    return !!inner && !!child && isStale(inner, child);
  });
}
