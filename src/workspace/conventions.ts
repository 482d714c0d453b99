/** What the names of files and folders customarily mean. */
import { nameOf } from './paths.js';

/** Caches and copies of other people's code. */
const TOOL_FOLDER =
  /^(\.terra(form|grunt|space|mate)([.-].*)?|\.external_modules|\.infracost|\.cache|\.direnv|\.tox|\.venv|node_modules|cdktf\.out|__pycache__)$/;
const SHOWCASE_FOLDER = /^[_.]?((examples?|samples?|demos?)([-_].*)?|(.*[-_])?fixtures?|test[-_]?data|e2e)$/i;
const TEST_FOLDER = /^(tests?|testing|terratest)$/i;
/** Holds environments or their var files, and is not itself one. */
const CONTAINER_FOLDER =
  /^[_.]?(envs?|environments?|(tf|env)?[-_]?vars?([-_]?files)?|variables|values|configs?|configurations?|conf|settings|inputs|param(eter)?s|workspaces?|stages?|accounts?|regions?|deploy(ments?)?|live)$/i;
const ENVIRONMENT_NAME =
  /(^|[^a-z])(dev(elop(ment)?)?|(pre|non)?prod(uction)?|prd|stag(e|ing)|stg|test(ing)?|qa|uat|sandbox|int(egration)?|demo|live)([^a-z]|$)/i;

export const isToolFolder = (name: string): boolean => TOOL_FOLDER.test(name);

export const isContainerFolder = (name: string): boolean => CONTAINER_FOLDER.test(name);

export const isEnvironmentName = (name: string): boolean => ENVIRONMENT_NAME.test(name);

/** In examples or tests. `envs/test` is an environment, not a test. */
export function isShowcase(folder: string): boolean {
  const names = folder.split('/');
  return names.some(
    (name, index) =>
      (SHOWCASE_FOLDER.test(name) || TEST_FOLDER.test(name)) && !isContainerFolder(names[index - 1] ?? ''),
  );
}

export const isWrapper = (folder: string): boolean => /(^|\/)wrappers(\/|$)/.test(folder);

/** Under a folder such as `modules` or `shared-modules`. */
export const isAmongModules = (folder: string): boolean => /(^|[/_-])modules?\/|(^|\/)modules$/i.test(folder);

/** Holds pieces that are copied elsewhere before they are planned. */
export const isAmongTemplates = (folder: string): boolean =>
  /(^|\/)[_.]?(templates?|skeletons?|mixins?|exports|docs|snippets?|fragments?|partials?|fixtures?|testdata|autogen)(\/|$)|\{\{/i.test(
    folder,
  );

export const isVarFile = (path: string): boolean => /\.tfvars(\.json)?$/.test(path);

export const isAutoLoaded = (path: string): boolean => /(^terraform|\.auto)\.tfvars(\.json)?$/.test(nameOf(path));

/** A model for a var file that is not committed, as in `terraform.tfvars.example`. */
export function isSampleVarFile(path: string): boolean {
  const name = nameOf(path);
  return (
    name.includes('.tfvars') &&
    !isAutoLoaded(name) &&
    /(^|[._-])(example|sample|template|tmpl|tpl|dist|enc|gpg)([._-]|$)/i.test(name)
  );
}

/** Settings for `-backend-config`, which are often saved as var files. */
export const isBackendSettings = (path: string): boolean => /(^|[/._-])backends?([._-]|\/[^/]*$)/i.test(path);

/** Dummy values that only keep a linter or scanner quiet. */
export const isForLinter = (path: string): boolean => /(^|[/._-])((tf)?lint|checkov|tfsec|trivy)[/._-]/i.test(path);

/** A var file that the environments beside and below it share. */
export const isSharedVarFile = (path: string): boolean =>
  /^[_.]?(common|globals?|shared|base|secrets?)\.tfvars/i.test(nameOf(path));
