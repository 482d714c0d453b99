/** Folders of `.tf` files that no current engine is meant to plan as they stand. */
import { KNOWN_VERSIONS, OLD_VERSIONS } from '../../releases/release.js';
import { staticPath } from '../../syntax/walk.js';
import { isAmongTemplates } from '../conventions.js';
import type { Module } from '../model.js';
import { satisfies } from '../version-constraint.js';
import { visitModule } from '../visit-module.js';

/** What Terraform 0.11 could not read: a bare reference, call, type or `for`, or a block that came later. */
const SINCE_0_12 =
  /^[ \t]*[\w"-]+[ \t]*=[ \t[(!]*((var|local|module|data|each|count|path)\.|[a-z]\w*\(|for\s|(string|number|bool|any|list|map|null)\s*$|[a-z][a-z\d]*_\w+\.\w)|^[ \t]*(dynamic "|for_each\s*=)/m;
/** What later releases reject. */
const BEFORE_0_12 =
  /^[ \t]*type[ \t]*=[ \t]*"(string|list|map)"|\$\{[^}\n]{0,200}\b(list|map)\(|=\s*\[?"\$\{[^}\n]{0,200}\.\*\.[^}\n]{0,200}\}"\]/m;
const UNWRAPPED_0_11 = /\b(list|map)\("|\["\$\{[^}\n]{1,200}\}"\]|terraform_remote_state\.[\w-]+\.(?!outputs)/;
const LONE_INTERPOLATION = /=[ \t[]*"\$\{[^}\n]{1,400}\}"/;
const VERSIONS_0_11 = ['0.9.11', '0.10.8', '0.11.0', '0.11.7', '0.11.14', '0.11.15'];
const LATER_VERSIONS = ['0.12.0', ...OLD_VERSIONS, ...KNOWN_VERSIONS.terraform];
/** With fewer undeclared names, or this many variables of its own, a folder has a slip, which we report. */
const FRAGMENT_NAMES = 3;

export function isBefore012(module: Module, version: string | undefined): boolean {
  if (version !== undefined) return satisfies(version, '< 0.12');
  const constraint = module.requiredVersions.join(',');
  const admitsAny = (versions: readonly string[]): boolean => versions.some((one) => satisfies(one, constraint));
  if (
    !admitsAny(LATER_VERSIONS) &&
    /(^|[^\d.])0\.(\d|1[01])\b/.test(constraint) &&
    !/0\.1[2-5]|(^|[^\d.])1\./.test(constraint)
  )
    return true;
  if (!admitsAny(VERSIONS_0_11)) return false;
  const texts = module.files.filter(({ path }) => path.endsWith('.tf')).map(({ text }) => text);
  const has = (pattern: RegExp): boolean => texts.some((text) => pattern.test(text));
  // A later `terraform fmt` makes old code look new, but leaves its constraint and what later releases reject.
  if (/\b0\.(\d|1[01])\b/.test(constraint) && (has(BEFORE_0_12) || has(UNWRAPPED_0_11))) return true;
  if (!has(LONE_INTERPOLATION) || has(SINCE_0_12)) return false;
  return constraint !== '' || module.problems.length > 0 || has(BEFORE_0_12);
}

/** It does not parse because another tool is meant to fill it in first. */
export function isTemplate(module: Module): boolean {
  return module.problems.some(({ kind, range }) => {
    if (kind !== 'syntax') return false;
    const { text } = range.file;
    const [line = ''] = text.slice(text.lastIndexOf('\n', range.start - 1) + 1).split('\n', 1);
    return isAmongTemplates(module.folder) || /\{\{.*\}\}|\{%|<%/.test(line.slice(0, 300).replace(/"[^"]*"/g, ''));
  });
}

/** Only a type of a provider that the module uses counts as a resource, since a loop's name can look like one. */
function lacks(module: Module, providers: ReadonlySet<string>, scope: string, name: string): boolean {
  if (scope === 'var') return !module.variables.has(name);
  if (scope === 'local') return !module.locals.has(name);
  if (scope === 'module') return !module.calls.has(name);
  const isResource = scope.startsWith('data.') || (scope.includes('_') && providers.has(scope.split('_')[0]!));
  return isResource && name !== 'key' && name !== 'value' && !module.resources.has(`${scope}.${name}`);
}

function undeclaredNames(module: Module): Set<string> {
  const names = new Set<string>();
  const providers = new Set([...module.resources.values()].map(({ type }) => type.split('_')[0]!));
  visitModule(module, (node) => {
    const path = node.kind === 'attribute' ? staticPath(node) : undefined;
    if (path?.length !== (path?.[0] === 'data' ? 3 : 2)) return;
    if (lacks(module, providers, path.slice(0, -1).join('.'), String(path.at(-1)))) names.add(path.join('.'));
  });
  return names;
}

/** It leans on declarations that only the folders it is copied into have. */
export function isFragment(module: Module): boolean {
  if (module.problems.some(({ kind }) => kind === 'syntax') || module.unreadFiles.length > 0) return false;
  const amongTemplates = isAmongTemplates(module.folder);
  if (amongTemplates && module.problems.some(({ kind }) => kind === 'duplicate')) return true;
  if (amongTemplates) return undeclaredNames(module).size > 0;
  return module.variables.size < FRAGMENT_NAMES && undeclaredNames(module).size >= FRAGMENT_NAMES;
}
