import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  ANY,
  BOOL,
  CONCEALED,
  ENGINE_MARKS,
  EPHEMERAL,
  Evaluator,
  NUMBER,
  OPAQUE,
  RULES,
  SENSITIVE,
  SNAPSHOT,
  STRING,
  addressOf,
  anyMemberType,
  checkConditions,
  code,
  convert,
  deepMarks,
  deferredDataSource,
  definitionsOf,
  derived,
  downstreamOf,
  entriesOf,
  evaluateMuted,
  evaluateVariable,
  filesFor,
  holdsOpaque,
  holdsUnknown,
  identityOf,
  invalidConfiguration,
  isCollection,
  isMapping,
  isMismatch,
  isName,
  isPrimitive,
  isSequence,
  isSurelyEmpty,
  isUndecided,
  isUnseen,
  isWhollyKnown,
  iteratorOf,
  lineAt,
  listOf,
  listed,
  locate,
  makeBool,
  makeList,
  makeMap,
  makeNull,
  makeNumber,
  makeObject,
  makeOpaque,
  makeSet,
  makeString,
  makeTuple,
  makeUnknown,
  mapEntries,
  mapMembers,
  mapOf,
  membersOf,
  modulePath,
  nodesIn,
  objectOf,
  ourMarks,
  parseConfigFile,
  parseVariablesFile,
  placeOf,
  planNames,
  quote,
  readConstraint,
  receive,
  referencesIn,
  require_node_buffer,
  setOf,
  standInOf,
  toFloat,
  trial,
  tryHidesKeys,
  typeOf,
  unknownCauses,
  unknownCount,
  unknownForEach,
  unquote,
  withDefaults,
  withMarks,
  withOrigin,
  withoutOptional
} from "./chunk-rules-index.js";
import {
  KNOWN_VERSIONS,
  OLD_VERSIONS,
  compareVersions,
  isLocalSource,
  literalText,
  localFolder,
  releaseOf,
  satisfies
} from "./chunk-workspace-version-constraint.js";
import {
  staticPath,
  unwrap,
  visit,
  visitBody
} from "./chunk-syntax-walk.js";
import {
  childPath,
  folderOf,
  isWithin,
  joinPath,
  nameOf,
  pathBelow,
  require_node_path,
  upwardsFrom
} from "./chunk-workspace-paths.js";
import {
  LIMITS,
  LimitError
} from "./chunk-syntax-limits.js";
import {
  __toESM
} from "./chunk-runtime.js";

// src/workspace/conventions.ts
var TOOL_FOLDER = /^(\.terra(form|grunt|space|mate)([.-].*)?|\.external_modules|\.infracost|\.cache|\.direnv|\.tox|\.venv|node_modules|cdktf\.out|__pycache__)$/;
var SHOWCASE_FOLDER = /^[_.]?((examples?|samples?|demos?)([-_].*)?|(.*[-_])?fixtures?|test[-_]?data|e2e)$/i;
var TEST_FOLDER = /^(tests?|testing|terratest)$/i;
var CONTAINER_FOLDER = /^[_.]?(envs?|environments?|(tf|env)?[-_]?vars?([-_]?files)?|variables|values|configs?|configurations?|conf|settings|inputs|param(eter)?s|workspaces?|stages?|accounts?|regions?|deploy(ments?)?|live)$/i;
var ENVIRONMENT_NAME = /(^|[^a-z])(dev(elop(ment)?)?|(pre|non)?prod(uction)?|prd|stag(e|ing)|stg|test(ing)?|qa|uat|sandbox|int(egration)?|demo|live)([^a-z]|$)/i;
var isToolFolder = (name) => TOOL_FOLDER.test(name);
var isContainerFolder = (name) => CONTAINER_FOLDER.test(name);
var isEnvironmentName = (name) => ENVIRONMENT_NAME.test(name);
function isShowcase(folder) {
  const names = folder.split("/");
  return names.some(
    (name, index) => (SHOWCASE_FOLDER.test(name) || TEST_FOLDER.test(name)) && !isContainerFolder(names[index - 1] ?? "")
  );
}
var isWrapper = (folder) => /(^|\/)wrappers(\/|$)/.test(folder);
var isAmongModules = (folder) => /(^|[/_-])modules?\/|(^|\/)modules$/i.test(folder);
var isAmongTemplates = (folder) => /(^|\/)[_.]?(templates?|skeletons?|mixins?|exports|docs|snippets?|fragments?|partials?|fixtures?|testdata|autogen)(\/|$)|\{\{/i.test(
  folder
);
var isVarFile = (path) => /\.tfvars(\.json)?$/.test(path);
var isAutoLoaded = (path) => /(^terraform|\.auto)\.tfvars(\.json)?$/.test(nameOf(path));
function isSampleVarFile(path) {
  const name = nameOf(path);
  return name.includes(".tfvars") && !isAutoLoaded(name) && /(^|[._-])(example|sample|template|tmpl|tpl|dist|enc|gpg)([._-]|$)/i.test(name);
}
var isBackendSettings = (path) => /(^|[/._-])backends?([._-]|\/[^/]*$)/i.test(path);
var isForLinter = (path) => /(^|[/._-])((tf)?lint|checkov|tfsec|trivy)[/._-]/i.test(path);
var isSharedVarFile = (path) => /^[_.]?(common|globals?|shared|base|secrets?)\.tfvars/i.test(nameOf(path));

// src/workspace/visit-module.ts
function visitModule(module, visitor) {
  for (const { value } of module.locals.values()) visit(value, visitor);
  for (const declared of [module.variables, module.resources, module.calls, module.outputs]) {
    for (const { block } of declared.values()) visitBody(block.body, visitor);
  }
  for (const { body } of [...module.providerBlocks, ...module.checks, ...module.imports]) visitBody(body, visitor);
}

// src/workspace/unplannable.ts
var SINCE_0_12 = /^[ \t]*[\w"-]+[ \t]*=[ \t[(!]*((var|local|module|data|each|count|path)\.|[a-z]\w*\(|for\s|(string|number|bool|any|list|map|null)\s*$|[a-z][a-z\d]*_\w+\.\w)|^[ \t]*(dynamic "|for_each\s*=)/m;
var BEFORE_0_12 = /^[ \t]*type[ \t]*=[ \t]*"(string|list|map)"|\$\{[^}\n]{0,200}\b(list|map)\(|=\s*\[?"\$\{[^}\n]{0,200}\.\*\.[^}\n]{0,200}\}"\]/m;
var UNWRAPPED_0_11 = /\b(list|map)\("|\["\$\{[^}\n]{1,200}\}"\]|terraform_remote_state\.[\w-]+\.(?!outputs)/;
var LONE_INTERPOLATION = /=[ \t[]*"\$\{[^}\n]{1,400}\}"/;
var VERSIONS_0_11 = ["0.9.11", "0.10.8", "0.11.0", "0.11.7", "0.11.14", "0.11.15"];
var LATER_VERSIONS = ["0.12.0", "0.12.31", "0.13.7", "0.14.11", "0.15.5", ...KNOWN_VERSIONS.terraform];
var FRAGMENT_NAMES = 3;
function isBefore012(module, version) {
  if (version !== void 0) return satisfies(version, "< 0.12");
  const constraint = module.requiredVersions.join(",");
  const admitsAny = (versions) => versions.some((one) => satisfies(one, constraint));
  if (!admitsAny(LATER_VERSIONS) && /(^|[^\d.])0\.(\d|1[01])\b/.test(constraint) && !/0\.1[2-5]|(^|[^\d.])1\./.test(constraint))
    return true;
  if (!admitsAny(VERSIONS_0_11)) return false;
  const texts = module.files.filter(({ path }) => path.endsWith(".tf")).map(({ text }) => text);
  const has = (pattern) => texts.some((text) => pattern.test(text));
  if (/\b0\.(\d|1[01])\b/.test(constraint) && (has(BEFORE_0_12) || has(UNWRAPPED_0_11))) return true;
  if (!has(LONE_INTERPOLATION) || has(SINCE_0_12)) return false;
  return constraint !== "" || module.problems.length > 0 || has(BEFORE_0_12);
}
function isTemplate(module) {
  return module.problems.some(({ kind, range }) => {
    if (kind !== "syntax") return false;
    const { text } = range.file;
    const [line = ""] = text.slice(text.lastIndexOf("\n", range.start - 1) + 1).split("\n", 1);
    return isAmongTemplates(module.folder) || /\{\{.*\}\}|\{%|<%/.test(line.slice(0, 300).replace(/"[^"]*"/g, ""));
  });
}
function lacks(module, providers, scope, name) {
  if (scope === "var") return !module.variables.has(name);
  if (scope === "local") return !module.locals.has(name);
  if (scope === "module") return !module.calls.has(name);
  const isResource = scope.startsWith("data.") || scope.includes("_") && providers.has(scope.split("_")[0]);
  return isResource && name !== "key" && name !== "value" && !module.resources.has(`${scope}.${name}`);
}
function undeclaredNames(module) {
  const names = /* @__PURE__ */ new Set();
  const providers = new Set([...module.resources.values()].map(({ type }) => type.split("_")[0]));
  visitModule(module, (node) => {
    const path = node.kind === "attribute" ? staticPath(node) : void 0;
    if (path?.length !== (path?.[0] === "data" ? 3 : 2)) return;
    if (lacks(module, providers, path.slice(0, -1).join("."), String(path.at(-1)))) names.add(path.join("."));
  });
  return names;
}
function isFragment(module) {
  if (module.problems.some(({ kind }) => kind === "syntax") || module.unreadFiles.length > 0) return false;
  const amongTemplates = isAmongTemplates(module.folder);
  if (amongTemplates && module.problems.some(({ kind }) => kind === "duplicate")) return true;
  if (amongTemplates) return undeclaredNames(module).size > 0;
  return module.variables.size < FRAGMENT_NAMES && undeclaredNames(module).size >= FRAGMENT_NAMES;
}

// src/simulate/budget.ts
var COSTS = {
  instance: 50,
  attribute: 4,
  moduleCall: 20,
  definition: 12,
  block: 20,
  incident: 100,
  finding: 600,
  editedCharacter: 3
};
var Budget = class {
  constructor(allowed) {
    this.allowed = allowed;
    this.steps = 0;
  }
  get isSpent() {
    return this.steps > this.allowed;
  }
  /** Refuses early what the rest of the work would use up at this rate. */
  foresee(shareDone) {
    if (this.steps / shareDone > 2 * this.allowed) this.spend(this.allowed);
  }
  spend(steps) {
    if ((this.steps += steps) > this.allowed)
      throw new LimitError(`its runs take more than ${this.allowed} evaluation steps in all`);
  }
};
var budgets = /* @__PURE__ */ new WeakMap();
function budgetOf(target) {
  let budget = budgets.get(target);
  if (!budget) {
    const environments = target.environments.length;
    const further = Math.min(environments, LIMITS.budgetedEnvironments) - 1;
    budgets.set(target, budget = new Budget(LIMITS.stepsInAll + further * LIMITS.steps));
  }
  return budget;
}

// src/simulate/module-tree.ts
var admitters = /* @__PURE__ */ new Map();
var ModuleTree = class {
  constructor(workspace, target, release, catalog) {
    this.workspace = workspace;
    this.target = target;
    this.release = release;
    this.catalog = catalog;
    /** Each module once, with the first place where it is called. */
    this.nodes = /* @__PURE__ */ new Map();
    this.unresolved = [];
    this.choices = /* @__PURE__ */ new Map();
    this.schemas = /* @__PURE__ */ new Map();
    this.size = 0;
    this.budget = budgetOf(target);
    this.root = this.expand(workspace.module(target.folder, release), "", 0);
  }
  expand(module, path, depth) {
    if (depth > LIMITS.moduleDepth)
      throw new LimitError(`modules call each other more than ${LIMITS.moduleDepth} deep`);
    if (++this.size > LIMITS.instances) throw new LimitError(`it has more than ${LIMITS.instances} module calls`);
    this.budget.spend(COSTS.moduleCall);
    const children = /* @__PURE__ */ new Map();
    const node = { module, path, children };
    if (!this.nodes.has(module)) this.nodes.set(module, node);
    for (const call of module.calls.values()) {
      const key = path ? `${path}.${call.name}` : call.name;
      const resolved = this.workspace.resolveCall(module, call, {
        root: this.target.folder,
        key,
        release: this.release
      });
      if (resolved.module) children.set(call.name, this.expand(resolved.module, key, depth + 1));
      else this.unresolved.push(resolved);
    }
    return node;
  }
  /** One release of a provider serves the whole tree, so every module's constraints count. */
  providerOf(module, localName) {
    const source = module.requiredProviders.get(localName)?.source ?? `hashicorp/${localName}`;
    let choice = this.choices.get(source);
    if (!choice) {
      const requirements = [...this.nodes.keys()].flatMap((member) => [...member.requiredProviders.values()]);
      const constraints = new Set(
        requirements.flatMap((required) => required.source === source ? required.constraints : [])
      );
      const constraint = [...constraints].sort().join(",");
      let admits = admitters.get(constraint);
      if (!admits) admitters.set(constraint, admits = (version) => !constraint || satisfies(version, constraint));
      const locked = this.target.lockedProviders.get(source);
      this.choices.set(source, choice = { source, locked, admits, key: `${source} ${locked ?? constraint}` });
    }
    return choice;
  }
  schemaOf(module, resource) {
    let schema = this.schemas.get(resource);
    if (!schema && !this.schemas.has(resource)) {
      schema = this.catalog.schemaOf(resource.mode, resource.type, this.providerOf(module, resource.provider));
      this.schemas.set(resource, schema);
    }
    return schema;
  }
  /** Whether a name that the module lacks is really undeclared. */
  isComplete(module) {
    if (module.unreadFiles.length > 0) return false;
    if (module === this.root.module) return !this.target.hasGeneratedFiles;
    return !(isAmongTemplates(module.folder) && isFragment(module));
  }
};

// src/simulate/run.ts
var MOST_ALIKE = 2;
var Run = class {
  constructor(name, tree, inputs) {
    this.name = name;
    this.tree = tree;
    this.inputs = inputs;
    this.faults = [];
    this.observations = [];
    /** The addresses of the managed instances. */
    this.instances = [];
    /** The resources of any mode that have an instance, by their address inside their module. */
    this.instantiated = /* @__PURE__ */ new Set();
    /** How often we met each thing that we can't see. */
    this.opaque = /* @__PURE__ */ new Map();
    /** Definitions in which something could have failed on an opaque value. */
    this.doubtful = /* @__PURE__ */ new Set();
    /** Blocks whose instances we could not see. */
    this.standIns = /* @__PURE__ */ new Set();
    /** The same for each call of their modules, as the path of the calls and the block's key. */
    this.standInPaths = /* @__PURE__ */ new Set();
    /** What the variables whose type holds `any` were given, before conversion. */
    this.received = /* @__PURE__ */ new Map();
    /** A `validation` or a precondition is false, so the author has ruled these inputs out. */
    this.isRejected = false;
    /** The conditions that are false. */
    this.rejections = /* @__PURE__ */ new Map();
    /** The definitions under evaluation, each waiting on the next. */
    this.underway = [];
    this.steps = 0;
    this.instanceCount = 0;
    this.recorded = /* @__PURE__ */ new Map();
    this.release = tree.release;
  }
  spend(steps) {
    this.tree.budget.spend(steps);
    if ((this.steps += steps) > LIMITS.steps)
      throw new LimitError(`it takes more than ${LIMITS.steps} evaluation steps`);
  }
  addInstances(count) {
    if ((this.instanceCount += count) > LIMITS.instances)
      throw new LimitError(`it has more than ${LIMITS.instances} instances`);
  }
  missFunction(name) {
    this.miss("function", name);
  }
  miss(kind, name) {
    let counts = this.opaque.get(kind);
    if (!counts) this.opaque.set(kind, counts = /* @__PURE__ */ new Map());
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  record(site, faults, observations = []) {
    for (const event of faults) if (this.isFresh(site, event)) this.faults.push({ ...site, event });
    for (const event of observations) if (this.isFresh(site, event)) this.observations.push({ ...site, event });
  }
  isFresh(site, event) {
    let counts = this.recorded.get(event.at);
    if (!counts) this.recorded.set(event.at, counts = /* @__PURE__ */ new Map());
    const key = `${event.kind} ${site.path} ${site.standIn ? "?" : ""}${"name" in event ? event.name : ""}`;
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return count < MOST_ALIKE;
  }
};

// src/workspace/configured-inputs.ts
function fill(pattern, root, env) {
  const values = { env, root: nameOf(root), parent: nameOf(folderOf(root)), path: root };
  return pattern.replace(/\{(env|root|parent|path)\}/g, (_, name) => values[name]);
}
var fillPath = (pattern, root, env) => joinPath(".", fill(pattern, root, env));
var isPerRoot = (pattern) => /\{(root|parent|path)\}/.test(pattern);
function namesFound(files, pattern, root) {
  const [before = "", after] = fill(pattern, root, "\0").split("\0");
  if (after === void 0) return [];
  const [prefix, suffix] = [nameOf(before), after.split("/")[0]];
  return (files.list(joinPath(".", before.slice(0, before.length - prefix.length))) ?? []).filter(({ name }) => name.startsWith(prefix) && name.endsWith(suffix)).map(({ name }) => name.slice(prefix.length, name.length - suffix.length)).filter((env) => env !== "" && files.realPath(fillPath(pattern, root, env)) !== void 0);
}
function namesFor(files, entry, root) {
  const found = (patterns) => new Set(patterns.flatMap((pattern) => namesFound(files, pattern, root)));
  const own = found(entry.varFiles.filter(isPerRoot));
  if (entry.names.length > 0) {
    const deployed = entry.names.filter((name) => own.has(name));
    return deployed.length > 0 ? deployed : entry.names;
  }
  const names = own.size > 0 ? own : found(entry.varFiles.filter((pattern) => !isPerRoot(pattern)));
  const fixed = entry.varFiles.filter((pattern) => !pattern.includes("{env}")).map((file) => fillPath(file, root, ""));
  const isFixed = (name) => entry.varFiles.some((pattern) => pattern.includes("{env}") && fixed.includes(fillPath(pattern, root, name)));
  return [...names].filter((name) => !isFixed(name));
}
function configuredInputs({ config, files }, root) {
  const byName = /* @__PURE__ */ new Map();
  for (const entry of config.environments.filter((pattern) => pattern.appliesTo(root))) {
    for (const name of namesFor(files, entry, root)) {
      byName.set(name, {
        name,
        workspace: entry.workspace && fill(entry.workspace, root, name),
        varFiles: entry.varFiles.map((pattern) => fillPath(pattern, root, name))
      });
    }
  }
  return [...byName.values()];
}

// src/workspace/var-files.ts
var CONCEALED2 = /^\0GITCRYPT|^\$ANSIBLE_VAULT|^U2FsdGVk|^version https:\/\/git-lfs|"ENC\[AES256_GCM,/;
function readVarFile({ files, cache }, path) {
  const bytes = files.read(path);
  if (!bytes || CONCEALED2.test(bytes.toString("latin1"))) return {};
  const { tree, problem } = cache.parse(path, bytes, false).parsed;
  if (problem?.pastLimit) throw new LimitError(`${path}: ${problem.message}`);
  if (problem) return { problem: { kind: "syntax", message: problem.message, range: problem.range } };
  const [block] = tree.blocks;
  if (!block) return { values: tree.attributes };
  const message = `A var file holds only assignments, so \`${block.type}\` needs an \`=\` and no label.`;
  return { problem: { kind: "malformed", message, range: block.header } };
}
function autoLoadedFiles(files, folder) {
  const present = (files.list(folder) ?? []).filter(({ kind }) => kind === "file").map(({ name }) => name);
  const names = [...present, ...files.brokenLinks?.(folder) ?? []].filter(isAutoLoaded).sort();
  const isFirst = (name) => name.startsWith("terraform.tfvars") && !name.includes(".auto.");
  return [...names.filter(isFirst), ...names.filter((name) => !isFirst(name))].map((name) => childPath(folder, name));
}
function environmentOf(workspace, autoLoaded, inputs) {
  const values = /* @__PURE__ */ new Map();
  const problems = [];
  let opaqueInputs = inputs.opaqueInputs ?? false;
  const layOver = (path) => {
    const file = readVarFile(workspace, path);
    if (file.problem) problems.push(file.problem);
    if (!file.values) {
      values.clear();
      opaqueInputs = true;
    }
    for (const [name, attribute] of file.values ?? []) values.set(name, attribute);
  };
  autoLoaded.forEach(layOver);
  const doubtful = [...inputs.doubtful ?? []];
  for (const name of doubtful) values.delete(name);
  inputs.varFiles.forEach(layOver);
  return {
    name: inputs.name,
    workspace: inputs.workspace,
    values,
    varFiles: [...autoLoaded, ...inputs.varFiles],
    problems,
    opaqueInputs,
    opaqueVariables: new Set(doubtful.filter((name) => !values.has(name)))
  };
}

// src/workspace/nearby-inputs.ts
var ASSIGNMENT = /^[ \t]{0,4}"?([\w-]+)"?[ \t]*[=:]/gm;
var stemOf = (path) => path.replace(/(\.auto)?\.tfvars(\.json)?$/, "");
var serves = (shared, choice) => isWithin(choice.paths[0], folderOf(shared));
var overlap = (a, b) => [...a].some((name) => b.has(name));
var NearbyInputs = class {
  constructor(survey) {
    this.survey = survey;
    this.byOwner = /* @__PURE__ */ new Map();
    this.assigned = /* @__PURE__ */ new Map();
    const { layout, workspace } = survey;
    this.folderNames = new Set([...layout.folders.keys()].map(nameOf));
    for (const path of layout.varFiles) {
      const owner = layout.ownerOf(path);
      const below = pathBelow(path, owner ?? ".");
      if (owner === folderOf(path) && isAutoLoaded(path)) continue;
      if (isShowcase(folderOf(below)) || isForLinter(below) || workspace.config.isIgnored(path)) continue;
      if (!this.byOwner.has(owner)) this.byOwner.set(owner, []);
      this.byOwner.get(owner).push(path);
    }
  }
  of(module, autoLoaded) {
    const { workspace } = this.survey;
    const root = module.folder;
    const loaded = new Set(autoLoaded.map((path) => workspace.files.realPath(path)));
    const isExtra = (path) => !loaded.has(workspace.files.realPath(path));
    const own = (this.byOwner.get(root) ?? []).filter(
      (path) => isExtra(path) && !(isBackendSettings(pathBelow(path, root)) && !this.fits(path, module))
    );
    const real = own.filter((path) => !isSampleVarFile(path));
    if (real.length > LIMITS.varFiles) {
      throw new LimitError(`it has more than the limit of ${LIMITS.varFiles} var files`);
    }
    const tied = real.filter((path) => this.isTied(path, module));
    const untied = real.filter((path) => !tied.includes(path));
    const declaredIn = (paths) => [...this.variablesIn(paths)].filter((name) => module.variables.has(name));
    const shared = tied.filter(isSharedVarFile).sort((a, b) => a.split("/").length - b.split("/").length);
    const choices = this.choicesAmong(
      tied.filter((path) => !isSharedVarFile(path)),
      root
    );
    const doubtful = declaredIn([...untied, ...this.strays(root).filter(isExtra)]);
    const elsewhere = shared.filter((path) => !choices.some((choice) => serves(path, choice)));
    const inputs = choices.map((choice) => {
      const layers = choices.filter(
        (other) => !overlap(other.variables, choice.variables) && !(isEnvironmentName(other.name) && isEnvironmentName(choice.name))
      );
      const above = shared.filter((path) => serves(path, choice));
      return {
        name: choice.name,
        varFiles: [...above, ...choice.paths],
        doubtful: [...doubtful, ...declaredIn([...layers.flatMap(({ paths }) => paths), ...elsewhere])]
      };
    });
    return {
      inputs: inputs.length === 0 && shared.length > 0 ? this.sharedAlone(shared, doubtful, root) : inputs,
      doubtful: [...doubtful, ...declaredIn(tied)],
      sampled: declaredIn(own.filter(isSampleVarFile)),
      concealed: untied.some((path) => !readVarFile(workspace, path).values)
    };
  }
  /** With no environment to share them, such files are environments themselves, one for each folder. */
  sharedAlone(shared, doubtful, root) {
    const folders = [...new Set(shared.map(folderOf))];
    const deepest = folders.filter((folder) => !folders.some((other) => other !== folder && isWithin(other, folder)));
    return deepest.map((folder) => ({
      name: folder === root ? void 0 : nameOf(folder),
      varFiles: shared.filter((path) => isWithin(path, folder) || isWithin(folder, folderOf(path))),
      doubtful
    }));
  }
  /** Files away from the root that are not named for another one. */
  strays(root) {
    if (isShowcase(root)) return [];
    const owners = [...this.byOwner.keys()].filter((owner) => owner !== root && isWithin(root, owner ?? "."));
    return owners.flatMap((owner) => this.byOwner.get(owner)).filter((path) => {
      if (isSampleVarFile(path)) return false;
      if (!isWithin(root, folderOf(path)) && isBackendSettings(path) && !path.includes(nameOf(root))) return false;
      const names = stemOf(path).split("/").slice(-2);
      const rootNames = root.split("/");
      const forAnother = (name) => this.folderNames.has(name) && !rootNames.includes(name) && !isContainerFolder(name) && !isEnvironmentName(name);
      return names.includes(nameOf(root)) || isSharedVarFile(path) || !names.some(forAnother);
    });
  }
  fits(path, module) {
    const variables = [...this.variablesIn([path])];
    return variables.length > 0 && variables.every((name) => module.variables.has(name));
  }
  /** Most of what it sets is the root's own. An environment's file counts even if it is empty or malformed. */
  isTied(path, module) {
    const { values, problem } = readVarFile(this.survey.workspace, path);
    const isEnvironment = isEnvironmentName(pathBelow(path, module.folder));
    if (problem) return isEnvironment && !/\$\{?[A-Z_]|\{\{|<%|#\{/.test(problem.range.file.text);
    if (!values?.size) return values !== void 0 && isEnvironment;
    return [...values.keys()].filter((name) => module.variables.has(name)).length * 2 >= values.size;
  }
  choicesAmong(paths, root) {
    const choice = (label, members) => {
      const names = pathBelow(label, root).split("/");
      const telling = names.filter((name, index) => index === names.length - 1 || !isContainerFolder(name));
      return { name: telling.join("/"), paths: members, variables: this.variablesIn(members) };
    };
    const choices = [...new Set(paths.map(folderOf))].flatMap((folder) => {
      const members = paths.filter((path) => folderOf(path) === folder);
      const assignments = members.reduce((sum, path) => sum + this.variablesIn([path]).size, 0);
      const isOneEnvironment = folder !== root && !isContainerFolder(nameOf(folder)) && !members.some((path) => isEnvironmentName(nameOf(path)) && !isEnvironmentName(nameOf(folder))) && assignments === this.variablesIn(members).size;
      return isOneEnvironment ? [choice(folder, members)] : members.map((path) => choice(stemOf(path), [path]));
    });
    return choices.map(
      (one) => choices.some((other) => other !== one && other.name === one.name) ? { ...one, name: pathBelow(one.paths[0], root) } : one
    );
  }
  /** A file that does not parse, as samples often don't, is searched for what looks like an assignment. */
  variablesIn(paths) {
    const { survey, assigned } = this;
    for (const path of paths.filter((other) => !assigned.has(other))) {
      const text = survey.text(path);
      const names = text && readVarFile(survey.workspace, path).values?.keys() || void 0;
      assigned.set(path, new Set(names ?? [...text.matchAll(ASSIGNMENT)].map((match) => match[1])));
    }
    return new Set(paths.flatMap((path) => [...assigned.get(path)]));
  }
};

// src/workspace/environments.ts
var Environments = class {
  constructor(survey, options) {
    this.survey = survey;
    this.options = options;
  }
  /** `isWrapped`: another tool supplies inputs as well, which override defaults but not var files. */
  ofRoot(module, isWrapped) {
    const { workspace } = this.survey;
    const autoLoaded = autoLoadedFiles(workspace.files, module.folder);
    const build = (inputs) => environmentOf(workspace, autoLoaded, inputs);
    const stated = this.stated(module.folder);
    if (stated.some(({ varFiles }) => varFiles.length > 0))
      return stated.map((inputs) => build({ ...inputs, opaqueInputs: isWrapped }));
    const nearby = (this.nearby ??= new NearbyInputs(this.survey)).of(module, autoLoaded);
    const opaqueInputs = isWrapped || nearby.concealed;
    const unnamed = { varFiles: [], doubtful: nearby.doubtful };
    const { terraformWorkspace } = this.options;
    const given = stated.length > 0 || terraformWorkspace === void 0 ? stated : [{ workspace: terraformWorkspace }];
    const paired = given.map(({ name, workspace: selected }) => {
      const found = nearby.inputs.find((inputs) => inputs.name === void 0 || [name, selected].includes(inputs.name));
      return { ...found ?? unnamed, name: name ?? found?.name, workspace: selected };
    });
    const chosen = [paired, nearby.inputs].find((list) => list.length > 0) ?? [unnamed];
    return chosen.map((inputs) => {
      const environment = build({ ...inputs, opaqueInputs });
      const sampled = nearby.sampled.filter((name) => !environment.values.has(name));
      return { ...environment, opaqueVariables: /* @__PURE__ */ new Set([...environment.opaqueVariables ?? [], ...sampled]) };
    });
  }
  /** Terraform reads no var file of a module that is called. */
  ofModule() {
    const inputs = { workspace: this.options.terraformWorkspace, varFiles: [], opaqueInputs: true };
    return [environmentOf(this.survey.workspace, [], inputs)];
  }
  /** Only a root is given var files, so whoever names some has said what the folder is. */
  areStatedFor(folder) {
    return this.stated(folder).some(
      ({ varFiles }) => varFiles.some((path) => this.survey.workspace.files.realPath(path))
    );
  }
  /** A flag or the config can name a var file that has any extension. */
  mayBeVarFile(path) {
    const patterns = this.survey.workspace.config.environments.flatMap(({ varFiles }) => varFiles);
    return [...this.options.varFiles ?? [], ...patterns].some((named) => path.endsWith(named.replace(/^.*\}/, "")));
  }
  /** The var files named by flag that are meant for this root: one kept inside another root is that root's alone. */
  varFilesFor(root) {
    return (this.options.varFiles ?? []).filter((path) => {
      const owner = this.survey.layout.ownerOf(path);
      return owner === void 0 || isWithin(root, owner) || !this.options.paths.some((given) => isWithin(owner, given));
    });
  }
  stated(root) {
    const { terraformWorkspace: workspace } = this.options;
    const varFiles = this.varFilesFor(root);
    if (varFiles.length > 0) return [{ workspace, varFiles }];
    const configured = configuredInputs(this.survey.workspace, root);
    if (workspace === void 0) return configured;
    const selected = configured.filter((inputs) => (inputs.workspace ?? inputs.name) === workspace);
    return selected.map((inputs) => ({ ...inputs, workspace }));
  }
};

// src/workspace/load-module.ts
var import_node_path2 = __toESM(require_node_path(), 1);

// src/workspace/module-files.ts
var EXTENSION = /\.(tf|tofu)(\.json)?$/;
function hasConfigExtension(path) {
  return EXTENSION.test(path);
}
function isConfigFile(name, release) {
  const family = EXTENSION.exec(name)?.[1];
  return family !== void 0 && !name.startsWith(".") && (family === "tf" || (release?.tofuFiles ?? true));
}
function isOverrideFile(path) {
  return /(^|[/_])override$/.test(path.replace(EXTENSION, ""));
}
function selectConfigFiles(names, release) {
  const candidates = new Set(names.filter((name) => isConfigFile(name, release)));
  return [...candidates].filter((name) => {
    const twin = name.replace(EXTENSION, ".tofu$2");
    return twin === name || !candidates.has(twin);
  });
}

// src/workspace/declarations.ts
var import_node_path = __toESM(require_node_path(), 1);

// src/workspace/block-parts.ts
function blocksOf(body, ...types) {
  return body.blocks.filter((block) => types.includes(block.type));
}
function literalText2(expression) {
  const node = expression && unwrap(expression);
  if (node?.kind === "string") return node.value;
  if (node?.kind === "number") return node.digits;
  return node?.kind === "constant" && node.value !== null ? String(node.value) : void 0;
}
function literalArgument(body, name) {
  return literalText2(body.attributes.get(name)?.value);
}

// src/workspace/overrides.ts
function generatedType(block) {
  return block.type === "dynamic" ? block.labels[0] ?? block.type : block.type;
}
function mergeBodies(base, override) {
  const types = new Set(override.blocks.map(generatedType));
  const kept = base.blocks.filter(
    (block) => !types.has(generatedType(block)) && !override.attributes.has(generatedType(block))
  );
  const attributes = new Map([...base.attributes].filter(([name]) => !types.has(name)));
  for (const [name, attribute] of override.attributes) attributes.set(name, attribute);
  const lifecycle = base.blocks.find((block) => block.type === "lifecycle");
  const added = override.blocks.map(
    (block) => lifecycle && block.type === "lifecycle" ? mergeBlocks(lifecycle, block) : block
  );
  return { ...base, attributes, blocks: [...kept, ...added] };
}
function mergeBlocks(base, override) {
  return { ...base, body: mergeBodies(base.body, override.body) };
}

// src/workspace/declarations.ts
var LABELS = /* @__PURE__ */ new Map([
  ["resource", ["type", "name"]],
  ["data", ["type", "name"]],
  ["ephemeral", ["type", "name"]],
  ["variable", ["name"]],
  ["output", ["name"]],
  ["module", ["name"]],
  ["provider", ["name"]],
  ["check", ["name"]],
  ["locals", []],
  ["terraform", []],
  ["import", []],
  ["moved", []]
]);
var NAME_RULE = "start with a letter or underscore, and hold only letters, digits, underscores and dashes";
function titleOf({ type, labels, body }) {
  const title = `${type} \`${labels.join(".")}`;
  if (type !== "provider" || !body.attributes.has("alias")) return `${title}\``;
  const alias = literalArgument(body, "alias");
  return alias !== void 0 && isName(alias) ? `${title}.${alias}\`` : void 0;
}
var Declarations = class {
  /** With a file unread, what seems to be missing may be in it. */
  constructor(isComplete) {
    this.isComplete = isComplete;
    this.named = /* @__PURE__ */ new Map();
    this.locals = /* @__PURE__ */ new Map();
    /** `terraform`, `import` and `moved` blocks. */
    this.unnamed = [];
    this.problems = [];
  }
  /** Override files come after all the others. */
  addFile(body, overrides) {
    for (const block of body.blocks) {
      if (!this.isWellLabelled(block)) continue;
      if (block.type === "locals") this.addLocals(block, overrides);
      else if (block.labels.length === 0) this.unnamed.push(block);
      else if (overrides) this.override(block);
      else this.declare(block, void 0);
    }
  }
  malformed(message, range) {
    this.problems.push({ kind: "malformed", message, range });
  }
  /** False too for a type that we don't know, which a newer release may. */
  isWellLabelled({ type, labels, header }) {
    const expected = LABELS.get(type);
    if (!expected) return false;
    if (labels.length !== expected.length) {
      const wanted = ["no labels", "one label, its name", "two labels, its type and its name"][expected.length];
      this.malformed(`This \`${type}\` block must have ${wanted}.`, header);
      return false;
    }
    const invalid = labels.findIndex((label) => !isName(label));
    if (invalid < 0) return true;
    if (type !== "provider") {
      this.malformed(`The ${expected[invalid]} of this \`${type}\` block must ${NAME_RULE}.`, header);
    }
    return false;
  }
  declare(block, check) {
    const title = titleOf(block);
    const first = title === void 0 ? void 0 : this.named.get(title);
    if (first) return this.duplicate(title, block.header, first.block.header);
    this.named.set(title ?? block, { block, check });
    if (block.type !== "check") return;
    for (const data of blocksOf(block.body, "data")) if (this.isWellLabelled(data)) this.declare(data, block);
  }
  override(block) {
    const title = titleOf(block);
    if (title === void 0) return;
    const base = this.named.get(title);
    if (base) this.named.set(title, { block: mergeBlocks(base.block, block), check: base.check });
    else if (block.type === "provider" && !block.body.attributes.has("alias")) this.declare(block, void 0);
    else if (block.type !== "ephemeral") this.nothingToOverride(title, block.header);
  }
  addLocals({ body }, overrides) {
    for (const { header } of body.blocks) this.malformed("`locals` holds no blocks. Is an `=` missing?", header);
    for (const local of body.attributes.values()) {
      const first = this.locals.get(local.name);
      if (!isName(local.name)) this.malformed(`The name of this local value must ${NAME_RULE}.`, local);
      else if (first && !overrides) this.duplicate(`local value \`${local.name}\``, local, first);
      else if (!first && overrides) this.nothingToOverride(`local value \`${local.name}\``, local);
      else this.locals.set(local.name, local);
    }
  }
  duplicate(title, range, first) {
    const line = lineAt(first.file, first.start);
    const fileName = import_node_path.posix.basename(first.file.path).replace(/[`\p{C}]/gu, "?");
    const message = `The ${title} is already declared, on line ${line} of \`${fileName}\`.`;
    this.problems.push({ kind: "duplicate", message, range });
  }
  nothingToOverride(title, range) {
    if (this.isComplete) this.malformed(`This overrides the ${title}, which no other file declares.`, range);
  }
};

// src/workspace/module-blocks.ts
var RESOURCE_META = ["count", "for_each", "provider", "depends_on"];
var CALL_META = ["source", "version", "count", "for_each", "providers", "depends_on"];
var RESERVED_VARIABLES = [...CALL_META, "lifecycle", "locals"];
var ESCAPE_BLOCK = "_";
function flag(body, name, fallback) {
  const text = literalArgument(body, name);
  return text === void 0 ? fallback : text === "true" || text === "1";
}
function reference(expression) {
  return expression.kind === "string" ? unquote(expression) : expression;
}
function readDependsOn(body, complaints) {
  const attribute = body.attributes.get("depends_on");
  if (!attribute) return [];
  const list = unwrap(attribute.value);
  if (list.kind === "tuple") return list.items.map(reference);
  complaints.malformed("`depends_on` must be a list of references, written out in brackets.", attribute.value);
  return [];
}
function requiredArgument(block, name, complaints) {
  const attribute = block.body.attributes.get(name);
  if (!attribute) complaints.malformed(`The ${block.type} \`${block.labels[0]}\` has no \`${name}\`.`, block.header);
  return attribute;
}
function withoutMeta(body, metaArguments, metaBlocks) {
  const isMeta = ({ type }) => type === ESCAPE_BLOCK || metaBlocks.includes(type);
  if (!metaArguments.some((name) => body.attributes.has(name)) && !body.blocks.some(isMeta)) return body;
  const attributes = new Map(body.attributes);
  for (const name of metaArguments) attributes.delete(name);
  let blocks = body.blocks.filter((block) => !isMeta(block));
  for (const escaped of blocksOf(body, ESCAPE_BLOCK)) {
    for (const [name, attribute] of escaped.body.attributes) attributes.set(name, attribute);
    blocks = blocks.concat(escaped.body.blocks);
  }
  return { file: body.file, start: body.start, end: body.end, attributes, blocks };
}
function readRepeatable(block, address, complaints) {
  const { body } = block;
  const count = body.attributes.get("count");
  const forEach = body.attributes.get("for_each");
  if (count && count.file === forEach?.file) {
    complaints.malformed(`\`${address}\` sets both \`count\` and \`for_each\`. Keep one.`, forEach);
  }
  const enabled = blocksOf(body, "lifecycle")[0]?.body.attributes.get("enabled");
  const dependsOn = readDependsOn(body, complaints);
  return { address, name: block.labels.at(-1), block, count, forEach, enabled, dependsOn };
}
function providerName(attribute) {
  if (!attribute) return void 0;
  const node = unwrap(reference(attribute.value));
  return staticPath(node.kind === "index" ? node.source : node)?.[0];
}
function readResource(block, check, complaints) {
  const { body, labels } = block;
  const type = labels[0];
  const mode = block.type === "resource" ? "managed" : block.type;
  const address = `${mode === "managed" ? "" : `${mode}.`}${type}.${labels[1]}`;
  const provisioning = mode === "managed" ? ["provisioner", "connection"] : [];
  return {
    kind: "resource",
    ...readRepeatable(block, address, complaints),
    mode,
    type,
    provider: providerName(body.attributes.get("provider")) ?? type.split("_", 1)[0],
    config: withoutMeta(body, RESOURCE_META, ["lifecycle", ...provisioning]),
    conditions: blocksOf(body, "lifecycle").flatMap((inner) => blocksOf(inner.body, "precondition", "postcondition")),
    provisioners: blocksOf(body, ...provisioning),
    check
  };
}
function readCall(block, complaints) {
  return {
    kind: "call",
    ...readRepeatable(block, `module.${block.labels[0]}`, complaints),
    source: requiredArgument(block, "source", complaints),
    version: block.body.attributes.get("version"),
    arguments: withoutMeta(block.body, CALL_META, []).attributes
  };
}
function readVariable(block, complaints) {
  const { body } = block;
  const name = block.labels[0];
  if (RESERVED_VARIABLES.includes(name)) {
    complaints.malformed(`A variable can't be named \`${name}\`, which \`module\` blocks reserve.`, block.header);
  }
  return {
    name,
    block,
    type: body.attributes.get("type"),
    default: body.attributes.get("default"),
    sensitive: flag(body, "sensitive", false),
    ephemeral: flag(body, "ephemeral", false),
    nullable: flag(body, "nullable", true),
    validations: blocksOf(body, "validation")
  };
}
function readOutput(block, complaints) {
  const { body } = block;
  return {
    name: block.labels[0],
    block,
    value: requiredArgument(block, "value", complaints),
    type: body.attributes.get("type"),
    sensitive: flag(body, "sensitive", false),
    ephemeral: flag(body, "ephemeral", false),
    dependsOn: readDependsOn(body, complaints),
    conditions: blocksOf(body, "precondition")
  };
}

// src/workspace/module-settings.ts
function requirement(source, constraint) {
  const [type, namespace] = source.toLowerCase().split("/").reverse();
  return {
    source: `${namespace ?? (type === "terraform" ? "builtin" : "hashicorp")}/${type}`,
    constraints: constraint === void 0 ? [] : [constraint]
  };
}
function readRequirement({ name, value }) {
  const entry = unwrap(value);
  if (entry.kind !== "object") return requirement(name, literalText2(entry));
  const field = (wanted) => entry.items.findLast(({ key }) => literalText2(key) === wanted)?.value;
  return requirement(literalText2(field("source")) ?? name, literalText2(field("version")));
}
function readProviders(settings, providerBlocks) {
  const providers = /* @__PURE__ */ new Map();
  for (const { body } of settings.flatMap((block) => blocksOf(block.body, "required_providers"))) {
    for (const entry of body.attributes.values()) providers.set(entry.name, readRequirement(entry));
  }
  for (const { labels, body } of providerBlocks) {
    const name = labels[0];
    const version = literalArgument(body, "version");
    if (version === void 0) continue;
    const { source, constraints } = providers.get(name) ?? requirement(name, void 0);
    providers.set(name, { source, constraints: [...constraints, version] });
  }
  return providers;
}
function readVersions(settings) {
  const all = settings.flatMap(({ body }) => body.attributes.get("required_version") ?? []);
  const override = all.findLast(({ file }) => isOverrideFile(file.path))?.file;
  return all.filter(({ file }) => !override || file === override).flatMap(({ value }) => literalText2(value) ?? []);
}
function readSettings(settings, providerBlocks) {
  return {
    requiredVersions: readVersions(settings),
    requiredProviders: readProviders(settings, providerBlocks),
    hasBackend: settings.some(({ body }) => blocksOf(body, "backend", "cloud", "state_store").length > 0)
  };
}

// src/workspace/parse-cache.ts
var import_node_buffer = __toESM(require_node_buffer(), 1);
function isUtf16(bytes) {
  return bytes.length >= 2 && ([65534, 65279].includes(bytes.readUInt16BE()) || bytes[0] === 0 !== (bytes[1] === 0));
}
function parseBytes(path, bytes, remote) {
  const file = { path, text: bytes.toString(), remote, lossy: !(0, import_node_buffer.isUtf8)(bytes) };
  if (isUtf16(bytes)) {
    const message = "This file is saved as UTF-16, but Terraform reads only UTF-8. Save it as UTF-8.";
    return { file, parsed: { problem: { message, range: { file, start: 0, end: 0 } } } };
  }
  return { file, parsed: hasConfigExtension(path) ? parseConfigFile(file) : parseVariablesFile(file) };
}
function versionsOf(table, path, remote) {
  const key = `${remote ? "remote" : "local"}:${path}`;
  let versions = table.get(key);
  if (!versions) table.set(key, versions = []);
  return versions;
}
var ParseCache = class {
  constructor() {
    this.files = /* @__PURE__ */ new Map();
    this.modules = /* @__PURE__ */ new Map();
  }
  /** The same path and bytes give the identical objects. A path with no configuration extension is a var file. */
  parse(path, bytes, remote) {
    const versions = versionsOf(this.files, path, remote);
    const known2 = versions.find((version) => version.bytes === bytes || version.bytes.equals(bytes));
    if (known2) return known2.result;
    const result = parseBytes(path, bytes, remote);
    versions.push({ bytes, result });
    return result;
  }
  /** Builds a folder's module once for each list of identical `parts`. */
  module(folder, remote, parts, build) {
    const versions = versionsOf(this.modules, folder, remote);
    const known2 = versions.find(
      (version) => version.parts.length === parts.length && version.parts.every((part, index) => part === parts[index])
    );
    if (known2) return known2.module;
    const module = build();
    versions.push({ parts, module });
    return module;
  }
};

// src/workspace/load-module.ts
function readContents(declarations) {
  const variables = /* @__PURE__ */ new Map();
  const outputs = /* @__PURE__ */ new Map();
  const resources = /* @__PURE__ */ new Map();
  const calls = /* @__PURE__ */ new Map();
  const providerBlocks = [];
  const checks = [];
  for (const { block, check } of declarations.named.values()) {
    const name = block.labels[0];
    if (block.type === "variable") variables.set(name, readVariable(block, declarations));
    else if (block.type === "output") outputs.set(name, readOutput(block, declarations));
    else if (block.type === "module") calls.set(name, readCall(block, declarations));
    else if (block.type === "provider") providerBlocks.push(block);
    else if (block.type === "check") checks.push(block);
    else {
      const resource = readResource(block, check, declarations);
      resources.set(resource.address, resource);
    }
  }
  const unnamed = (type) => declarations.unnamed.filter((block) => block.type === type);
  return {
    variables,
    locals: declarations.locals,
    outputs,
    resources,
    calls,
    providerBlocks,
    checks,
    imports: unnamed("import"),
    moved: unnamed("moved"),
    ...readSettings(unnamed("terraform"), providerBlocks)
  };
}
function buildModule(folder, remote, parts) {
  const read = parts.filter((part) => typeof part !== "string");
  const syntaxProblems = read.flatMap(({ parsed }) => parsed.problem ?? []);
  const pastLimit = syntaxProblems.find((problem) => problem.pastLimit);
  if (pastLimit) {
    const { file, line } = locate(pastLimit.range);
    throw new LimitError(`${file}:${line}: ${pastLimit.message}`);
  }
  const unreadFiles = [
    ...parts.filter((part) => typeof part === "string").map((path) => ({ path, reason: "It could not be read." })),
    ...syntaxProblems.map(({ range, message }) => ({ path: range.file.path, reason: message }))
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
      ...syntaxProblems.map(({ message, range }) => ({ kind: "syntax", message, range })),
      ...declarations.problems
    ],
    unreadFiles
  };
}
function loadModule(folder, files, { release, remote, cache }) {
  const names = (files.list(folder) ?? []).filter(({ kind }) => kind === "file").map(({ name }) => name);
  let nodes = 0;
  const parts = selectConfigFiles(names, release).map((name) => {
    const path = import_node_path2.posix.join(folder, name);
    const bytes = files.read(path);
    const part = bytes && cache.parse(path, bytes, remote);
    if (part && (nodes += nodesIn(part.file)) > LIMITS.syntaxNodes)
      throw new LimitError(`the files in ${folder} have more than ${LIMITS.syntaxNodes} syntax nodes`);
    return part ?? path;
  });
  return cache.module(folder, remote, parts, () => buildModule(folder, remote, parts));
}

// src/workspace/pinned.ts
var LOCK_FILE = ".terraform.lock.hcl";
var VERSION_FILES = [
  { name: ".opentofu-version", engine: "tofu", pattern: /^[ \t]*([^#\s]+)/m },
  { name: ".terraform-version", engine: "terraform", pattern: /^[ \t]*([^#\s]+)/m },
  { name: ".tool-versions", engine: "tofu", pattern: /^[ \t]*opentofu[ \t]+([^#\s]+)/m },
  { name: ".tool-versions", engine: "terraform", pattern: /^[ \t]*terraform[ \t]+([^#\s]+)/m }
];
var textOf = (files, folder, name) => new TextDecoder().decode(files.read(childPath(folder, name)));
function versionsAsked(files, folder) {
  return upwardsFrom(folder).flatMap(
    (above) => VERSION_FILES.flatMap(({ name, engine, pattern }) => {
      const asked = pattern.exec(textOf(files, above, name))?.[1];
      return asked === void 0 ? [] : { engine, version: /^v?(\d+\.\d+\.\d+)(-[\w.]+)?$/.exec(asked)?.[1] };
    })
  );
}
function needsTofu(files, folder) {
  const names = new Set(files.list(folder)?.map(({ name }) => name));
  return [...names].some((name) => /\.tofu(\.json)?$/.test(name) && !names.has(name.replace(/\.tofu\b/, ".tf")));
}
function pinnedRelease({ files, config }, folder, chosen) {
  const asked = config.release ? [config.release] : versionsAsked(files, folder);
  const lockedBy = /^provider "registry\.(opentofu|terraform)\./m.exec(textOf(files, folder, LOCK_FILE))?.[1];
  const engine = chosen ?? config.release?.engine ?? (needsTofu(files, folder) || lockedBy === "opentofu" ? "tofu" : void 0) ?? asked.find((pin) => lockedBy === pin.engine)?.engine ?? asked[0]?.engine ?? "terraform";
  return { engine, version: asked.find((pin) => pin.engine === engine)?.version };
}
function lockedProviders(files, folder) {
  const entries = textOf(files, folder, LOCK_FILE).matchAll(
    /^\s?provider "[^"/\n]+\/([^"\n]+)"\s*\{[^}]{0,200}?\bversion\s*=\s*"([^"\n]+)"/gm
  );
  return new Map([...entries].map(([, source, version]) => [source.toLowerCase(), version]));
}

// src/workspace/layout.ts
var Layout = class {
  constructor(files) {
    this.files = files;
    /** Each folder that has configuration files, with their paths. */
    this.folders = /* @__PURE__ */ new Map();
    /** Samples included. */
    this.varFiles = [];
    /** Every `.hcl` file that Terragrunt may read; none unless the workspace uses it. */
    this.terragruntFiles = [];
    /** Each symlink, with the real path that it leads to. */
    this.links = /* @__PURE__ */ new Map();
    /** Atmos gives every root its inputs from YAML stacks. */
    this.usesAtmos = false;
    const pending = ["."];
    for (let folder = pending.pop(); folder !== void 0; folder = pending.pop()) {
      const below = [];
      for (const { name, kind, symlink } of files.list(folder) ?? []) {
        const path = childPath(folder, name);
        if (symlink) this.links.set(path, files.realPath(path));
        if (kind === "file") this.addFile(folder, name, path);
        else if (!symlink && !isToolFolder(name)) below.push(path);
      }
      pending.push(...below.reverse());
    }
    if (!this.terragruntFiles.some((path) => /(^|\/)terragrunt(\.stack)?\.hcl(\.json)?$/.test(path))) {
      this.terragruntFiles.length = 0;
    }
  }
  /** All its Terraform files are symlinked into other folders. A var file of its own shows that it is planned too. */
  isLinkedIntoOthers(folder) {
    const linked = this.linkedFiles ??= new Set(
      [...this.links].filter(([link, real]) => folderOf(link) !== folderOf(real)).map(([, real]) => real)
    );
    if (folder === "." || !this.folders.get(folder)?.every((path) => linked.has(path))) return false;
    return this.varFiles.every((path) => folderOf(path) !== folder || linked.has(path));
  }
  /** The nearest configuration at or above the file's folder. */
  ownerOf(path) {
    return upwardsFrom(folderOf(path)).find((folder) => this.folders.has(folder) && !this.isLinkedIntoOthers(folder));
  }
  configFilesIn(folder) {
    const known2 = this.folders.get(folder);
    if (known2) return known2;
    const entries = this.files.list(folder) ?? [];
    return entries.filter(({ name, kind }) => kind === "file" && isConfigFile(name)).map(({ name }) => childPath(folder, name));
  }
  addFile(folder, name, path) {
    if (isConfigFile(name)) {
      if (!this.folders.has(folder)) this.folders.set(folder, []);
      this.folders.get(folder).push(path);
    } else if (isVarFile(name) || isSampleVarFile(name)) this.varFiles.push(path);
    else if (/(?<!\.lock|\.tftest|\.tflint|\.pkr)\.hcl(\.json)?$/.test(name)) this.terragruntFiles.push(path);
    else if (/^\.?atmos\.ya?ml$/.test(name)) this.usesAtmos = true;
  }
};

// src/workspace/terragrunt.ts
var SOURCE_LINE = /^[ \t]*(?:terraform[ \t]*\{[ \t]*)?"?\w{0,40}source\w{0,40}"?[ \t]*[=:](.{0,2000})/gm;
var PATH = /(\}?)([\w./-]+)/g;
function foldersNamed(file, line, layout) {
  const text = line.replace(/\$\{(get_terragrunt_dir|get_original_terragrunt_dir)\(\)\}/g, ".");
  return [...text.matchAll(PATH)].flatMap(([, continues, path = ""]) => {
    if (!path.includes("/")) return [];
    const relative = joinPath(folderOf(file), path);
    if (!continues && path.startsWith(".") && layout.folders.has(relative)) return [relative];
    const isAddress = !continues && !path.startsWith(".");
    const end = isAddress ? /[^/]\/\/(.+)/.exec(path)?.[1] : path.replace(/^[./]*\//, "");
    if (!end) return [];
    const tail = joinPath(".", end);
    if (layout.folders.has(tail)) return [tail];
    return [...layout.folders.keys()].filter((folder) => folder.endsWith(`/${tail}`));
  });
}
function foldersRunBy(file, text, layout) {
  const sourced = [...text.matchAll(SOURCE_LINE)].flatMap(([, line = ""]) => foldersNamed(file, line, layout));
  const isUnit = nameOf(file).startsWith("terragrunt.hcl") && layout.folders.has(folderOf(file));
  return isUnit ? [folderOf(file), ...sourced] : sourced;
}

// src/workspace/survey.ts
var LOCAL_SOURCE = /source"?\s*[=:][\s(]*"(\.\.?(?:[/\\][^"\n]*)?)"/g;
var BACKEND = /backend\s+"?\w+"?\s*\{|cloud\s*\{|"(backend|cloud)"\s*:/;
var Survey = class {
  constructor(workspace, engine) {
    this.workspace = workspace;
    this.engine = engine;
    this.texts = /* @__PURE__ */ new Map();
    this.callees = /* @__PURE__ */ new Map();
    this.releases = /* @__PURE__ */ new Map();
    this.layout = new Layout(workspace.files);
  }
  /** For searching. A file past the size limit is empty here, and refused when its own folder is loaded. */
  text(path) {
    try {
      return this.workspace.files.read(path)?.toString() ?? "";
    } catch (error) {
      if (error instanceof LimitError) return "";
      throw error;
    }
  }
  /** The text of each of the folder's configuration files. */
  textsIn(folder) {
    const texts = this.texts.get(folder) ?? this.layout.configFilesIn(folder).map((path) => this.text(path));
    this.texts.set(folder, texts);
    return texts;
  }
  releaseOf(folder) {
    if (!this.releases.has(folder)) this.releases.set(folder, pinnedRelease(this.workspace, folder, this.engine));
    return this.releases.get(folder);
  }
  module(folder) {
    const { engine, version } = this.releaseOf(folder);
    return this.workspace.module(folder, releaseOf(engine, version ?? KNOWN_VERSIONS[engine].at(-1)));
  }
  /** Undefined for a module past a limit, which must not take other folders down with it. */
  readableModule(folder) {
    try {
      return this.module(folder);
    } catch (error) {
      if (error instanceof LimitError) return void 0;
      throw error;
    }
  }
  /** Something outside examples and tests is really deployed from this workspace. */
  isLive() {
    const hasBackend = (folder) => this.textsIn(folder).some((text) => BACKEND.test(text)) && this.readableModule(folder)?.hasBackend === true;
    this.live ??= this.usesTerragrunt() || [...this.layout.folders.keys()].some((one) => !isShowcase(one) && hasBackend(one));
    return this.live;
  }
  usesTerragrunt() {
    return this.layout.terragruntFiles.some((path) => !isShowcase(folderOf(path)));
  }
  /** An example of calling a module through Terragrunt does not make that module a root. */
  isRunByTerragrunt(folder) {
    this.terragruntRoots ??= new Set(
      this.layout.terragruntFiles.flatMap(
        (file) => foldersRunBy(file, this.text(file), this.layout).filter(
          (run) => isShowcase(run) || !isShowcase(folderOf(file))
        )
      )
    );
    return this.terragruntRoots.has(folder);
  }
  /** Folders that its text seems to call. A comment can add one, but none is missing. */
  likelyCallees(folder) {
    if (!this.callees.has(folder)) {
      const sources = this.textsIn(folder).flatMap(
        (text) => [...text.matchAll(LOCAL_SOURCE)].map((match) => match[1])
      );
      this.callees.set(folder, [...new Set(sources.map((source) => this.calleeOf(folder, source)))]);
    }
    return this.callees.get(folder);
  }
  likelyCallers(folder) {
    return this.callerIndex().get(folder) ?? [];
  }
  calleesWithin(top) {
    return [...this.callerIndex().keys()].filter((callee) => isWithin(callee, top));
  }
  /** Every file of it was read, so it has no calls but those that we see. */
  isWhole(folder) {
    return this.readableModule(folder)?.unreadFiles.length === 0;
  }
  callerIndex() {
    if (!this.callers) {
      this.callers = /* @__PURE__ */ new Map();
      for (const caller of this.layout.folders.keys()) {
        for (const callee of this.likelyCallees(caller)) {
          if (!this.callers.has(callee)) this.callers.set(callee, []);
          if (callee !== caller) this.callers.get(callee).push(caller);
        }
      }
    }
    return this.callers;
  }
  /** Whether a likely caller really is one. */
  calls(caller, callee) {
    return [...this.readableModule(caller)?.calls.values() ?? []].some((call) => {
      const source = literalText(call.source);
      return source !== void 0 && isLocalSource(source) && this.calleeOf(caller, source) === callee;
    });
  }
  isCalled(folder) {
    return this.likelyCallers(folder).some((caller) => this.calls(caller, folder));
  }
  /** A folder that is missing keeps its path, so that removing a module reaches its callers. */
  calleeOf(caller, source) {
    const path = localFolder(caller, source);
    return this.workspace.files.realPath(path) ?? path;
  }
};

// src/workspace/discover.ts
var Discovery = class {
  constructor(workspace, options) {
    this.workspace = workspace;
    this.verdicts = /* @__PURE__ */ new Map();
    const { files } = workspace;
    this.survey = new Survey(workspace, options.engine);
    this.paths = options.paths.flatMap((path) => {
      if (files.realPath(path) === void 0) return [];
      if (files.list(path)) return files.realPath(path);
      const owner = isVarFile(path) ? this.survey.layout.ownerOf(path) : void 0;
      return owner ?? files.realPath(folderOf(path));
    });
    this.environments = new Environments(this.survey, { ...options, paths: this.paths });
  }
  /** Every folder of configuration files at or under the paths. */
  candidates() {
    const { layout } = this.survey;
    const named = this.paths.filter((path) => layout.configFilesIn(path).length > 0);
    return [.../* @__PURE__ */ new Set([...layout.folders.keys(), ...named])].filter((folder) => this.isInScope(folder));
  }
  isInScope(folder) {
    if (this.paths.includes(folder)) return true;
    return this.paths.some((path) => isWithin(folder, path)) && !this.workspace.config.isIgnored(folder);
  }
  judge(folders) {
    const found = { targets: [], skipped: [], refused: [] };
    for (const folder of [...folders].sort()) {
      const { target, skipped, refused } = this.verdictOn(folder);
      if (target) found.targets.push(target);
      if (skipped) found.skipped.push({ folder, reason: skipped });
      if (refused) found.refused.push({ folder, reason: refused });
    }
    return found;
  }
  verdictOn(folder) {
    if (!this.verdicts.has(folder)) {
      this.verdicts.set(folder, {});
      try {
        const isCandidate = this.isInScope(folder) && this.survey.layout.configFilesIn(folder).length > 0;
        if (isCandidate) this.verdicts.set(folder, this.decide(folder));
      } catch (error) {
        if (!(error instanceof LimitError)) throw error;
        this.verdicts.set(folder, { refused: error.message });
      }
    }
    return this.verdicts.get(folder);
  }
  decide(folder) {
    const { survey } = this;
    const { files, config } = this.workspace;
    const module = survey.module(folder);
    const stated = config.kindOf(folder);
    const isWanted = this.paths.includes(folder) || stated !== void 0 && stated !== "private";
    const byTerragrunt = survey.isRunByTerragrunt(folder);
    const kind = stated === "private" ? "uncalled" : stated ?? (byTerragrunt ? "root" : this.kindOf(module));
    if (kind === "uncalled" && !isWanted && this.isCheckedThroughCallers(folder)) return {};
    const { engine, version } = survey.releaseOf(folder);
    const inTerragrunt = byTerragrunt || this.mayBeRunByTerragrunt(module);
    const isGenerated = inTerragrunt || (files.brokenLinks?.(folder) ?? []).some((name) => isConfigFile(name));
    const fragment = isGenerated || stated === "root" ? void 0 : this.whyFragment(module);
    if (!isWanted) {
      if (isBefore012(module, version)) return { skipped: "written for Terraform 0.11 or older" };
      if (isTemplate(module)) return { skipped: "a template that another tool fills in" };
      if (fragment) return { skipped: fragment };
    }
    const isWrapped = inTerragrunt || fragment !== void 0 || survey.layout.usesAtmos && !isShowcase(folder);
    const environments = this.isFedByCallers(folder, kind) ? this.environments.ofModule() : this.environments.ofRoot(module, isWrapped);
    return {
      target: {
        folder,
        kind,
        environments,
        hasGeneratedFiles: isGenerated || fragment !== void 0,
        hasState: module.hasBackend || byTerragrunt,
        engine,
        version,
        lockedProviders: lockedProviders(files, folder)
      }
    };
  }
  /** Terragrunt can compute its sources, so it may be running any folder that nothing else accounts for. */
  mayBeRunByTerragrunt({ folder, hasBackend }) {
    return !hasBackend && !isShowcase(folder) && this.survey.usesTerragrunt() && !this.survey.isCalled(folder);
  }
  /** No one plans such a module on its bare defaults, so a fault in them is no error. */
  isFedByCallers(folder, kind) {
    if (kind !== "published") return kind === "uncalled";
    if (this.paths.includes(folder) && this.environments.areStatedFor(folder)) return false;
    const hasExamples = this.workspace.files.list(childPath(folder, "examples")) !== void 0;
    return hasExamples || isAmongModules(folder) || this.survey.isCalled(folder);
  }
  /** Ordered so that the common roots are settled without a look at the rest of the workspace. */
  kindOf(module) {
    const { survey } = this;
    const { folder } = module;
    if (module.hasBackend) return "root";
    const configuresItself = module.providerBlocks.length > 0 || autoLoadedFiles(this.workspace.files, folder).length > 0;
    if (isShowcase(folder)) {
      const isPart = /(^|\/)(examples?|tests?)\/(.*\/)?modules\//.test(folder);
      return !isPart && (configuresItself || !survey.isCalled(folder)) ? "root" : "uncalled";
    }
    if (isWrapper(folder)) return "uncalled";
    const isTop = () => !isAmongModules(folder) && !survey.isCalled(folder);
    if ((configuresItself || this.environments.areStatedFor(folder)) && isTop()) return "root";
    if (!survey.isLive()) return "published";
    return module.variables.size === 0 && isTop() ? "root" : "uncalled";
  }
  isCheckedThroughCallers(folder) {
    const { survey } = this;
    const seen = /* @__PURE__ */ new Set([folder]);
    for (const callee of seen) {
      for (const caller of survey.likelyCallers(callee)) {
        if (seen.has(caller) || !survey.calls(caller, callee)) continue;
        if (this.verdictOn(caller).target) return true;
        seen.add(caller);
      }
    }
    return false;
  }
  whyFragment(module) {
    const { survey } = this;
    const { folder } = module;
    if (folder === "." || survey.layout.folders.size < 2) return void 0;
    const isLinked = survey.layout.isLinkedIntoOthers(folder);
    const standsAlone = isLinked ? module.hasBackend && module.resources.size + module.calls.size > 0 : module.hasBackend || !isFragment(module);
    if (standsAlone || !isAmongTemplates(folder) && survey.isCalled(folder)) return void 0;
    return isLinked ? "a fragment: its files are symlinked into other folders, and checked there" : "a fragment: it uses names that it does not declare";
  }
};
function discover(workspace, options) {
  const discovery = new Discovery(workspace, options);
  return discovery.judge(discovery.candidates());
}

// src/simulate/focus.ts
function focusOn(node, edited) {
  const { module } = node;
  const { ordered, byKey } = definitionsOf(module);
  const own = ordered.map(({ key }) => key).filter((key) => edited.has(`${module.folder} ${key}`));
  const calls = /* @__PURE__ */ new Map();
  for (const [name, child] of node.children) {
    const inner = focusOn(child, edited);
    if (inner) calls.set(`module.${name}`, inner);
  }
  if (own.length + calls.size === 0) return void 0;
  const withNewOutputs = [...calls].filter(([, inner]) => [...inner.changed].some((key) => key.startsWith("output.")));
  const changed = downstreamOf(module, [...own, ...withNewOutputs.map(([key]) => key)]);
  for (const key of [...calls.keys()]) {
    if (own.includes(key) || byKey.get(key).references.some((reference2) => changed.has(reference2.key)))
      calls.delete(key);
  }
  return { changed, calls };
}

// src/simulate/deferral.ts
function firstPending(members, pendingOf) {
  let found;
  for (const member of members) {
    const pending = pendingOf(member);
    if (pending && !pending.exists) return pending;
    found ??= pending;
  }
  return found;
}
function pendingUpstream(frame, start) {
  const reached = /* @__PURE__ */ new Set([start]);
  for (const user of reached) {
    for (const { key, isAside } of user.references) {
      const needed = isAside ? void 0 : frame.definitions.byKey.get(key);
      if (needed?.kind === "local" || needed?.kind === "resource") reached.add(needed);
    }
  }
  return firstPending(
    reached,
    (member) => member.kind === "resource" ? frame.evaluated(member).pending?.() : void 0
  );
}
function waitFor(frame, { key, steps, length, root }, through) {
  const definition = frame.definitions.byKey.get(key);
  const isManaged = definition?.kind === "resource" && definition.source.mode === "managed";
  if (!isManaged && !(definition?.kind === "call" && through === "depends_on")) return [];
  const output = isManaged ? void 0 : steps.slice(1).find((step) => step.kind === "attribute")?.name;
  const pending = frame.evaluated(definition).pending?.(output);
  return pending ? [{ at: steps[length - 1] ?? root, through, ...pending }] : [];
}
var waitsOfDependsOn = (frame, entries) => entries.flatMap(referencesIn).flatMap((reference2) => waitFor(frame, reference2, "depends_on"));
var inherited = /* @__PURE__ */ new WeakMap();
function waitsOfCallers(frame) {
  const { caller } = frame;
  if (!caller) return frame.run.inputs.waits ?? [];
  let waits = inherited.get(frame);
  if (!waits) {
    waits = [...waitsOfDependsOn(caller.frame, caller.definition.source.dependsOn), ...waitsOfCallers(caller.frame)];
    inherited.set(frame, waits);
  }
  return waits;
}
function waitsOf(frame, definition) {
  const { dependsOn, conditions } = definition.source;
  const waits = [...waitsOfDependsOn(frame, dependsOn), ...waitsOfCallers(frame)];
  const users = /* @__PURE__ */ new Set([definition]);
  for (const user of users) {
    for (const reference2 of user.references) {
      if (reference2.isAside || dependsOn.includes(reference2.steps.at(-1))) continue;
      const needed = frame.definitions.byKey.get(reference2.key);
      if (needed?.kind === "local" && conditions.length > 0) users.add(needed);
      else waits.push(...waitFor(frame, reference2, "reference"));
    }
  }
  return waits;
}

// src/simulate/repetition.ts
function bindEach(name, key, value, outer) {
  return { name, value: makeObject((/* @__PURE__ */ new Map()).set("key", key).set("value", value)), outer };
}
function bindAnyEntry(name, collection, at, outer) {
  const type = typeOf(collection);
  const element = anyMemberType(type);
  const keyType = type.kind === "set" ? element : type.kind === "map" || type.kind === "object" ? STRING : OPAQUE;
  const some = (someType) => derived(makeOpaque(someType), at, [collection], ourMarks(collection.marks));
  return bindEach(name, some(keyType), standInOf(collection) ?? some(element), outer);
}
var bindCount = (index) => ({
  name: "count",
  value: makeObject(/* @__PURE__ */ new Map([["index", index]])),
  outer: void 0
});
var SINGLE = { instances: [{ suffix: "", bindings: void 0 }], assemble: ([only]) => only };
var DISABLED = { instances: [], assemble: () => makeNull() };
function once(evaluation, attribute, bindings) {
  return {
    instances: [{ suffix: "[*]", bindings }],
    standIn: evaluation.pass === "plan" ? attribute : void 0,
    assemble: ([only]) => makeOpaque(OPAQUE, only)
  };
}
function defersErrors(evaluation, forEach) {
  if (evaluation.pass === "plan" || !evaluation.release.defersForEachErrors) return false;
  const { value, faults } = trial(evaluation, forEach.value, void 0);
  return faults.length > 0 && value.kind === "unknown";
}
function expand(frame, definition, { block, count, forEach, enabled }) {
  const attribute = count ?? forEach ?? (frame.run.release.enabledArgument ? enabled : void 0);
  const repetition = !attribute ? SINGLE : frame.within(definition, void 0, (evaluation) => {
    const mayDefer = attribute === forEach && definition.kind === "resource" && defersErrors(evaluation, attribute);
    const value = mayDefer ? makeUnknown() : evaluateMuted(evaluation, attribute.value, void 0);
    if (attribute === forEach) return expandForEach(evaluation, block, attribute, value);
    return expandCount(frame, evaluation, block, attribute, value, attribute === count ? NUMBER : BOOL);
  });
  if (repetition.standIn) {
    frame.run.standIns.add(definition);
    frame.run.standInPaths.add(`${frame.node.path} ${definition.key}`);
  }
  frame.run.addInstances(repetition.instances.length);
  frame.run.spend(repetition.instances.length * COSTS.instance);
  return repetition;
}
function expandCount(frame, evaluation, block, attribute, value, type) {
  const isPlan = evaluation.pass === "plan";
  const converted = convert(value, type);
  let problem;
  if (value.marks & EPHEMERAL && evaluation.release.rejectsEphemeralCount) problem = "ephemeral";
  else if (value.kind === "null") problem = "null";
  else if (isMismatch(converted)) problem = "type";
  else if (value.kind === "unknown") problem = isPlan ? "unknown" : void 0;
  else if (converted.kind === "bool" && isPlan) return converted.data ? SINGLE : DISABLED;
  else if (converted.kind === "number") {
    const count = toFloat(converted.data);
    if (count < 0 || !Number.isInteger(count)) problem = "type";
    else if (isPlan) {
      frame.run.addInstances(count);
      frame.run.addInstances(-count);
      const origin = { kind: "expression", at: attribute.value, inputs: [value] };
      const instances = Array.from({ length: count }, (_, index) => ({
        suffix: `[${index}]`,
        bindings: bindCount(withOrigin(makeNumber(index), origin, ourMarks(value.marks)))
      }));
      return { instances, assemble: (values) => withOrigin(makeTuple(values), origin, ourMarks(value.marks)) };
    }
  }
  if (problem) evaluation.faults.push({ kind: "repetition", at: attribute.value, problem, attribute, block, value });
  if (type === BOOL) return { ...once(evaluation, attribute, void 0), assemble: () => makeOpaque() };
  return once(evaluation, attribute, bindCount(isPlan ? makeOpaque(NUMBER) : makeUnknown(NUMBER)));
}
function forEachProblem({ release, pass }, value) {
  if (value.marks & SENSITIVE) return "sensitive";
  if (value.marks & EPHEMERAL) return "ephemeral";
  if (value.kind === "null") return "null";
  if (isMapping(value)) return void 0;
  const type = typeOf(value);
  const isRightKind = type.kind === "opaque" ? !type.item : ["any", "map", "object", "set"].includes(type.kind);
  if (!isRightKind && (value.kind !== "unknown" || pass === "plan" || release.validatesForEachType)) return "type";
  if (holdsUnknown(value)) return pass === "plan" ? "unknown" : void 0;
  if (value.kind !== "set" || type.kind !== "set") return void 0;
  if (type.element !== STRING && !isUndecided(type.element) && (value.data.length > 0 || release.rejectsEmptySetOfNonStrings)) {
    return "member-type";
  }
  return value.data.some((member) => member.kind === "null") ? "null-member" : void 0;
}
function expandForEach(evaluation, block, attribute, value) {
  const at = attribute.value;
  const problem = forEachProblem(evaluation, value);
  if (problem) evaluation.faults.push({ kind: "repetition", at, problem, attribute, block, value });
  if (evaluation.pass === "validate")
    return once(evaluation, attribute, bindEach("each", makeUnknown(STRING), makeUnknown(ANY), void 0));
  if (problem) return once(evaluation, attribute, bindEach("each", makeOpaque(STRING), makeOpaque(), void 0));
  if (!isSurelyEmpty(value) && !isMapping(value) && (!isSequence(value) || holdsOpaque(value))) {
    return once(evaluation, attribute, bindAnyEntry("each", value, at, void 0));
  }
  const instances = (isMapping(value) || isSequence(value) ? entriesOf(value, at) : []).map(([key, element]) => ({
    suffix: `[${quote(key.data)}]`,
    key: key.data,
    bindings: bindEach("each", key, element, void 0)
  }));
  const assemble = (values) => derived(
    makeObject(new Map(instances.map(({ key }, index) => [key, values[index]]))),
    at,
    [value],
    ourMarks(value.marks)
  );
  return { instances, assemble };
}

// src/simulate/calls.ts
function evaluateCall(frame, definition) {
  const call = definition.source;
  const node = frame.node.children.get(call.name);
  const repetition = expand(frame, definition, call);
  const { instances, standIn, assemble } = repetition;
  if (!node || frame.run.name === "validate") return fromOutside(frame, definition, node?.module, repetition);
  const children = instances.map(({ suffix, bindings }) => {
    const address = `${frame.address}${call.address}${suffix}.`;
    return frame.enter(node, { frame, definition, bindings, address, standIn: standIn ?? frame.standIn });
  });
  const { outputs } = node.module;
  const isComplete = frame.run.tree.isComplete(node.module);
  const outputOf = (child, name) => child.evaluated(child.definitions.byKey.get(`output.${name}`)).value();
  function instanceValue(child, wanted) {
    if (wanted !== void 0 && outputs.has(wanted)) return makeObject(/* @__PURE__ */ new Map([[wanted, outputOf(child, wanted)]]));
    if (!isComplete) return makeOpaque();
    return makeObject(mapEntries(outputs, (_, name) => wanted === void 0 ? outputOf(child, name) : makeOpaque()));
  }
  const values = /* @__PURE__ */ new Map();
  let pending;
  return {
    value(output) {
      const wanted = output !== void 0 && instances.some(({ key }) => key === output) ? void 0 : output;
      let value = values.get(wanted);
      if (!value) values.set(wanted, value = assemble(children.map((child) => instanceValue(child, wanted))));
      return value;
    },
    pending(output) {
      if (standIn) return void 0;
      if (output !== void 0) {
        return firstPending(children, (child) => {
          const named = child.definitions.byKey.get(`output.${output}`);
          return named && pendingUpstream(child, named);
        });
      }
      pending ??= [
        firstPending([firstPending(children, pendingIn), pendingUpstream(frame, definition)], (found) => found)
      ];
      return pending[0];
    },
    finish: (focus) => children.forEach((child) => child.finish(focus))
  };
}
function pendingIn(frame) {
  return firstPending(
    frame.definitions.ordered,
    (definition) => definition.kind === "resource" || definition.kind === "call" ? frame.evaluated(definition).pending?.() : void 0
  );
}
function fromOutside(frame, definition, module, repetition) {
  const call = definition.source;
  const { instances, standIn, assemble } = repetition;
  const isComplete = !!module && frame.run.tree.isComplete(module);
  let value;
  if (isComplete)
    value = makeUnknown(typeBeforePlan(frame, call, module), { kind: "placeholder", at: call.block, inputs: [] });
  else value = frame.run.name === "plan" ? assemble(instances.map(() => makeOpaque())) : makeOpaque();
  return {
    value: () => value,
    finish() {
      for (const { bindings } of instances) {
        frame.within(definition, standIn, (evaluation) => {
          for (const at of call.arguments.values()) {
            const given = evaluateMuted(evaluation, at.value, bindings);
            const variable = module?.variables.get(at.name);
            if (variable)
              receive(evaluation, variable, at, withOrigin(given, { kind: "argument", at, inputs: [given] }));
          }
          if (isComplete) checkArgumentNames(evaluation, call, module);
        });
      }
    }
  };
}
function typeBeforePlan(frame, call, module) {
  const outputs = objectOf(
    mapEntries(
      module.outputs,
      ({ type }) => type && frame.run.release.typedOutputs ? withoutOptional(readConstraint(new Evaluator(frame.run, frame), type.value).type) : ANY
    )
  );
  return call.count ? listOf(outputs) : call.forEach ? mapOf(outputs) : outputs;
}
function checkArgumentNames({ faults }, { block: call, arguments: given }, { variables }) {
  for (const at of given.values()) {
    if (variables.has(at.name)) continue;
    const candidates = [...variables.keys()].filter((name) => !given.has(name));
    faults.push({ kind: "module-argument", at, problem: "undeclared", name: at.name, call, candidates });
  }
  for (const { name, default: fallback } of variables.values()) {
    if (fallback || given.has(name)) continue;
    const candidates = [...given.keys()].filter((other) => !variables.has(other));
    faults.push({ kind: "module-argument", at: call.header, problem: "missing", name, call, candidates });
  }
}

// src/providers/derived.ts
function originOfUnknown(value) {
  const member = membersOf(value).find(holdsUnknown);
  return member ? originOfUnknown(member) : value.origin;
}
function argument({ configured }, name) {
  const value = configured.get(name);
  return value?.kind === "null" ? void 0 : value;
}
function varying(instance, names) {
  const { attributes } = instance.schema;
  return [...names].filter((name) => attributes.get(name)?.unset === "varies" && !argument(instance, name));
}
function setUnknown(instance, names, cause) {
  const origin = (cause && originOfUnknown(cause)) ?? instance.origin;
  for (const name of varying(instance, names)) {
    const before = instance.entries.get(name);
    instance.entries.set(name, withMarks(makeUnknown(typeOf(before), origin), before.marks));
  }
}
var MERGED_WITH_DEFAULTS = [
  ["aws_", "tags", ["tags_all"]],
  ["google_", "labels", ["terraform_labels", "effective_labels"]]
];
function terraformData(instance) {
  const input = argument(instance, "input");
  if (!input) return;
  const output = input.kind === "opaque" ? makeOpaque(typeOf(input)) : makeUnknown(typeOf(input), instance.origin);
  instance.entries.set("output", withMarks(output, input.deep & SNAPSHOT | planNames(output, [input])));
}
function certificate(instance) {
  const name = "domain_validation_options";
  const type = instance.schema.attributes.get(name)?.type;
  const method = argument(instance, "validation_method");
  if (type?.kind !== "set" || type.element.kind !== "object") return;
  const { element } = type;
  const { entries, origin } = instance;
  if (method?.kind !== "opaque" && method?.data !== "DNS") return void entries.set(name, makeUnknown(type, origin));
  const domain = argument(instance, "domain_name");
  const alternatives = argument(instance, "subject_alternative_names");
  const others = alternatives && !holdsUnknown(alternatives) ? membersOf(alternatives) : [];
  const isUnclear = !domain || method.kind === "opaque" || alternatives && holdsOpaque(alternatives) || domain.kind === "opaque" && others.length > 0 || others.some((other) => other.kind === "null") || (domain.deep | (alternatives?.deep ?? 0)) & ENGINE_MARKS;
  if (isUnclear) return void entries.set(name, withOrigin(makeOpaque(type), origin));
  if (domain.kind === "unknown" && others.length === 0) return void entries.set(name, makeUnknown(type, origin));
  const options = [domain, ...others.filter((other) => other.data !== domain.data)].map((domainName) => {
    const fields = mapEntries(element.attributes, (field) => makeUnknown(field, origin));
    const planned = domainName.kind === "unknown" ? makeUnknown(typeOf(domainName), domainName.origin) : domainName;
    return withOrigin(makeObject(fields.set("domain_name", planned), element), origin);
  });
  const marks = (instance.schema.exact ? 0 : SNAPSHOT) | (alternatives?.marks ?? 0);
  entries.set(name, withOrigin(makeSet(options, element), origin, marks));
}
function serviceAccount(instance) {
  const [account, project] = [argument(instance, "account_id"), argument(instance, "project")];
  const pending = [account, project].find((value) => value?.kind === "unknown");
  if (pending) return setUnknown(instance, ["email", "member"], pending);
  if (account?.kind !== "string" || project?.kind !== "string" || !project.data) return;
  const marks = deepMarks(account) | deepMarks(project);
  if (marks & ENGINE_MARKS) return;
  const email = `${account.data}@${project.data}.iam.gserviceaccount.com`;
  for (const name of varying(instance, ["email", "member"])) {
    const text = name === "email" ? email : `serviceAccount:${email}`;
    instance.entries.set(name, withOrigin(makeString(text), instance.origin, marks));
  }
}
function timeFrom(base) {
  return (instance) => {
    const start = argument(instance, base);
    if (!start || start.kind === "unknown") setUnknown(instance, instance.entries.keys(), start);
  };
}
var RULES2 = /* @__PURE__ */ new Map([
  ["terraform_data", terraformData],
  ["aws_acm_certificate", certificate],
  ["google_service_account", serviceAccount],
  ["time_static", timeFrom("rfc3339")]
]);
function deriveAttributes(instance) {
  const { name } = instance.schema;
  for (const [prefix, source, merged] of MERGED_WITH_DEFAULTS) {
    const value = instance.configured.get(source);
    if (value && holdsUnknown(value) && name.startsWith(prefix)) setUnknown(instance, merged, value);
  }
  RULES2.get(name)?.(instance);
}

// src/providers/slots.ts
var ASSIGNED = /* @__PURE__ */ new Set(["id", "arn", "self_link"]);
function emptyOf(type) {
  if (!isCollection(type)) return makeOpaque(type);
  if (type.kind === "map") return makeMap(/* @__PURE__ */ new Map(), type.element);
  return type.kind === "set" ? makeSet([], type.element) : makeList([], type.element);
}
function valueOf(unset, type) {
  if (unset === "unknown") return makeUnknown(type);
  if (unset === "null") return makeNull(type);
  if (unset === "empty") return emptyOf(type);
  const fixed = Array.isArray(unset) ? unset[0] : void 0;
  if (typeof fixed === "string") return makeString(fixed);
  if (typeof fixed === "number") return makeNumber(fixed);
  return typeof fixed === "boolean" ? makeBool(fixed) : makeOpaque(type);
}
function slotOf(block, name, type, toolkit, isRoot) {
  const attribute = block.attributes.get(name);
  const nestedBlock = block.blocks.get(name);
  const facts = attribute ?? nestedBlock;
  const marks = attribute?.sensitive ? SENSITIVE : 0;
  const decoded = nestedBlock && nestedBlock.nesting !== "single" ? "empty" : "null";
  let created = facts.unset;
  if (!attribute?.computed) created ??= toolkit === "framework" ? decoded : void 0;
  else if (isRoot && ASSIGNED.has(name) && (name === "id" || !attribute.optional)) created ??= "unknown";
  const mayDrop = toolkit === "sdk" && !attribute?.computed && (facts.rewritten || created === "varies");
  if (mayDrop && Array.isArray(created)) created = "varies";
  const mayExtend = toolkit === "sdk" && created === "varies" && isCollection(type);
  const held = (unset) => withMarks(valueOf(attribute?.required ? void 0 : unset, type), marks);
  return {
    name,
    type,
    marks,
    attribute,
    nested: nestedBlock ?? attribute.nested ?? attribute.asBlocks,
    rewritten: facts.rewritten || mayDrop || mayExtend,
    unset: { create: held(created), read: held(void 0), deferred: held(attribute?.computed ? "unknown" : decoded) }
  };
}
var known = /* @__PURE__ */ new WeakMap();
function slotsOf(block, toolkit, isRoot) {
  let slots = known.get(block);
  if (!slots) {
    slots = [...block.type.attributes].map(([name, type]) => slotOf(block, name, type, toolkit, isRoot));
    known.set(block, slots);
  }
  return slots;
}

// src/providers/planned-value.ts
function plannedValue(schema, configured, planning) {
  const context = { action: planning.action, origin: planning.origin, resource: schema };
  const entries = plannedEntries(schema, configured, false, context);
  if (planning.action === "create") deriveAttributes({ schema, configured, entries, origin: planning.origin });
  return objectValue(schema, entries, context);
}
function unknownInstance(schema, origin) {
  if (schema.mode === "ephemeral") return makeUnknown(ANY, origin);
  const entries = mapEntries(schema.type.attributes, (type) => makeUnknown(type, origin));
  return withOrigin(makeObject(entries, schema.type), origin, schema.exact ? 0 : SNAPSHOT);
}
function objectValue(block, entries, { origin, resource }) {
  const object = makeObject(entries, block.type.hasAny ? void 0 : block.type);
  return withOrigin(object, origin, resource.exact ? 0 : SNAPSHOT);
}
function plannedEntries(block, configured, inSet, context) {
  const entries = /* @__PURE__ */ new Map();
  for (const slot of slotsOf(block, context.resource.toolkit, block === context.resource)) {
    const given = configured.get(slot.name);
    const value = given ? plannedMember(slot, given, inSet, context) : unsetValue(slot, inSet, context);
    entries.set(slot.name, withMarks(value, slot.marks));
  }
  return entries;
}
function unsetValue(slot, inSet, { action, origin }) {
  const value = slot.unset[inSet && action === "deferred" && slot.attribute?.computed ? "read" : action];
  const mayNeedExplaining = value.kind === "unknown" || value.marks || !isPrimitive(slot.type);
  return mayNeedExplaining ? withOrigin(value, origin) : value;
}
var marksInPlaceOf = (given) => given.marks | deepMarks(given) & ~ENGINE_MARKS;
function unseen(slot, given, { origin }) {
  return withOrigin(makeOpaque(slot.type), given.origin ?? origin, marksInPlaceOf(given));
}
function plannedMember(slot, given, inSet, context) {
  const { attribute, nested } = slot;
  const { action, resource } = context;
  if (attribute?.writeOnly) return unsetValue(slot, inSet, context);
  const isBlockForm = !!nested && given.kind === "tuple";
  if (given.kind === "null" || isBlockForm && given.data.length === 0 && !attribute) {
    return withMarks(unsetValue(slot, inSet, context), given.marks);
  }
  if (action === "read" || given.kind === "opaque" && !slot.type.hasAny) return unseen(slot, given, context);
  if (given.kind === "unknown") {
    const mayFillIn = attribute?.computed && (slot.rewritten || slot.name === "region");
    if (action === "create" && mayFillIn) return unseen(slot, given, context);
    const refinement = action === "deferred" || resource.name === "terraform_data" ? given.data : void 0;
    const type = attribute && slot.type.hasAny ? typeOf(given) : slot.type;
    return withOrigin(makeUnknown(type, void 0, refinement), given.origin ?? context.origin, given.marks);
  }
  if (action === "create" && slot.rewritten) return unseen(slot, given, context);
  if (nested && (isBlockForm || !attribute?.asBlocks)) return plannedNested(slot, nested, given, inSet, context);
  if (action === "deferred" || resource.toolkit === "framework") return given;
  return resource.toolkit === "sdk" ? afterSdk(slot, given, context) : unseen(slot, given, context);
}
function afterSdk(slot, given, context) {
  if (slot.nested) return unseen(slot, given, context);
  if (isSequence(given) || isMapping(given)) {
    const members = membersOf(given);
    if (members.some((member) => member.kind === "unknown")) {
      return withOrigin(makeUnknown(slot.type), originOfUnknown(given) ?? context.origin, marksInPlaceOf(given));
    }
    const isFlat = members.every((member) => member.kind !== "null" && isPrimitive(typeOf(member)));
    return isFlat && members.length > 0 ? given : unseen(slot, given, context);
  }
  return given.data === "" ? unseen(slot, given, context) : given;
}
function plannedNested(slot, { nesting, schema }, given, inSet, context) {
  const plannedBody = (body) => {
    if (body.kind !== "object") return body;
    const entries = plannedEntries(schema, body.data, inSet || nesting === "set", context);
    return withMarks(objectValue(schema, entries, context), body.marks);
  };
  const isBlockForm = given.kind === "tuple";
  const bodies = membersOf(given);
  let value;
  if (isBlockForm && (nesting === "map" || bodies.length === 0 || bodies.some(isUnseen))) value = makeOpaque(slot.type);
  else if (nesting === "single") value = plannedBody(isBlockForm ? bodies[0] : given);
  else if (schema.type.hasAny) {
    value = isBlockForm && nesting === "list" ? makeTuple(bodies.map(plannedBody)) : makeOpaque(slot.type);
  } else if (isMapping(given)) value = makeMap(mapEntries(given.data, plannedBody), schema.type);
  else if (nesting === "list") value = makeList(bodies.map(plannedBody), schema.type);
  else value = plannedSet(bodies, plannedBody, schema);
  return withOrigin(value, context.origin, given.marks);
}
function plannedSet(bodies, plannedBody, schema) {
  const distinct = bodies.length > 1 ? withoutRepeats(bodies) : bodies;
  const set = makeSet(distinct.map(plannedBody), schema.type);
  const mayRepeat = distinct.length > 1 && distinct.some(holdsOpaque) && !distinct.some(holdsUnknown);
  return mayRepeat ? withMarks(makeOpaque(typeOf(set)), set.marks) : set;
}
function withoutRepeats(bodies) {
  const seen = /* @__PURE__ */ new Set();
  return bodies.filter((body) => {
    if (!isMapping(body) || !isWhollyKnown(body)) return true;
    const set = [...body.data].filter(([, value]) => value.kind !== "null");
    const identity = String(set.map(([name, value]) => `${name}=${identityOf(value)}`).sort());
    return !seen.has(identity) && seen.add(identity);
  });
}

// src/simulate/body.ts
function evaluateBody(evaluation, body, schema, bindings, owner) {
  const configured = /* @__PURE__ */ new Map();
  for (const attribute of body.attributes.values()) {
    configured.set(attribute.name, evaluateArgument(evaluation, attribute, schema, bindings, owner));
  }
  if (body.blocks.length === 0) return configured;
  evaluation.spend(body.blocks.length * COSTS.block);
  const nested = /* @__PURE__ */ new Map();
  for (const block of body.blocks) {
    const name = block.type === "dynamic" ? block.labels[0] ?? "" : block.type;
    const inner = (schema?.blocks.get(name) ?? schema?.attributes.get(name)?.asBlocks)?.schema;
    const items = nested.get(name) ?? [];
    nested.set(name, items);
    if (block.type !== "dynamic") items.push(makeObject(evaluateBody(evaluation, block.body, inner, bindings, owner)));
    else {
      const unseen2 = evaluateDynamic(evaluation, block, inner, bindings, owner, items);
      if (unseen2 && configured.get(name)?.kind !== "unknown") configured.set(name, unseen2);
    }
  }
  for (const [name, items] of nested) if (!configured.has(name)) configured.set(name, makeTuple(items));
  return configured;
}
function evaluateArgument(evaluation, attribute, schema, bindings, { block, address }) {
  const wanted = schema?.attributes.get(attribute.name)?.type;
  const value = evaluateMuted(evaluation, attribute.value, bindings);
  if (value.kind === "unknown" && address)
    evaluation.observations.push({ kind: "unknown-setting", at: attribute, address, value });
  if (!wanted) return schema?.blocks.has(attribute.name) ? makeOpaque() : value;
  if (value.type === wanted) return value;
  const converted = convert(value, wanted, { at: attribute });
  if (!isMismatch(converted)) return converted;
  if (converted.reason !== "missing-attribute") {
    evaluation.faults.push({
      kind: "argument",
      at: attribute.value,
      attribute,
      block,
      value,
      wanted,
      mismatch: converted
    });
  }
  return makeOpaque(wanted);
}
function evaluateDynamic(evaluation, block, schema, outer, owner, items) {
  const attribute = block.body.attributes.get("for_each");
  const content = block.body.blocks.find(({ type }) => type === "content")?.body;
  if (!attribute || !content) return makeOpaque();
  const at = attribute.value;
  const value = evaluateMuted(evaluation, at, outer);
  const isRefusedMark = value.marks & SENSITIVE && !evaluation.release.sensitiveDynamicBlocks && value.type?.kind !== "any";
  const isWrongType = !isSequence(value) && !isMapping(value) && isPrimitive(typeOf(value));
  const problem = isRefusedMark ? "sensitive" : value.kind === "null" ? "null" : isWrongType ? "type" : void 0;
  if (problem) {
    evaluation.faults.push({ kind: "repetition", at, problem, attribute, block, value });
    return makeOpaque();
  }
  if (isSurelyEmpty(value)) return void 0;
  const iterator = iteratorOf(block);
  if (value.kind === "unknown") return makeUnknown(OPAQUE, { kind: "expression", at, inputs: [value] });
  if (!isSequence(value) && !isMapping(value)) {
    owner.asStandIn?.(attribute, (inner) => {
      inner.faults.push(...owner.checkContent?.(block) ?? []);
      evaluateBody(inner, content, schema, bindAnyEntry(iterator, value, at, outer), owner);
    });
    return makeOpaque();
  }
  const entries = entriesOf(value, at);
  evaluation.spend(entries.length * COSTS.block);
  if (entries.length > 0) evaluation.faults.push(...owner.checkContent?.(block) ?? []);
  for (const [key, element] of entries) {
    const made = evaluateBody(evaluation, content, schema, bindEach(iterator, key, element, outer), owner);
    items.push(withMarks(makeObject(made), value.marks & SENSITIVE));
  }
  return void 0;
}

// src/simulate/reference-checks.ts
var BUILT_IN = /* @__PURE__ */ new Set(["path", "terraform", "tofu", "self", "action", "list", "caller"]);
function checkReferences(run, module) {
  const { ordered, cycles } = definitionsOf(module);
  const record = (definition, fault) => run.record({ module, definition, pass: "validate", path: "", standIn: void 0 }, [fault]);
  for (const definition of ordered) {
    for (const reference2 of definition.references) {
      const fault = reference2.dynamic ? void 0 : faultOf(run, module, definition, reference2);
      if (fault) record(definition, fault);
    }
  }
  for (const cycle of cycles) {
    const members = cycle.map(({ key, range }) => ({ name: key, at: range }));
    record(cycle[0], { kind: "cycle", at: cycle[0].range, members });
  }
}
function faultsInContent(run, module, definition, dynamic) {
  if (module.remote) return [];
  return definition.references.flatMap(
    (reference2) => reference2.dynamic === dynamic && faultOf(run, module, definition, reference2) || []
  );
}
function faultOf(run, module, user, reference2) {
  const { byKey } = definitionsOf(module);
  const { key, root, steps, length } = reference2;
  const target = byKey.get(key);
  if (target)
    return target.kind === "resource" ? faultInResource(run, module, target.source, steps.slice(length)) : void 0;
  if (BUILT_IN.has(root.name)) return void 0;
  const at = steps[length - 1] ?? root;
  if (root.name === "each" || root.name === "count") {
    const isEach = root.name === "each";
    const isGiven = user.kind === "resource" || user.kind === "call" ? user.source[isEach ? "forEach" : "count"] : user.kind === "import" || user.kind === "provider";
    const argument2 = isEach ? "for_each" : "count";
    return isGiven ? void 0 : { kind: "malformed", at, message: `\`${key}\` exists only inside a block that has \`${argument2}\`.` };
  }
  const mayBeOtherName = length === 0 && reference2.isAside || root.file.path.endsWith(".json") && !/^(var|local|module|data)$/.test(root.name);
  if (mayBeOtherName || !run.tree.isComplete(module)) return void 0;
  run.spend(byKey.size * 4);
  const prefix = key.slice(0, key.lastIndexOf(".") + 1);
  const candidates = [...byKey.keys()].filter(
    (other) => /^(var|local|module)\./.test(key) ? other.startsWith(prefix) : !other.startsWith("output.")
  );
  return { kind: "undeclared", at, name: key, candidates };
}
function faultInResource(run, module, resource, steps) {
  const first = steps[0];
  if (!first) return void 0;
  if (resource.count && first.kind === "attribute") {
    return { kind: "missing-instance-key", at: first, expression: first, repetition: resource.count };
  }
  if (!resource.count && !resource.forEach && first.kind === "index" && first.key.kind === "number") {
    const message = `\`${resource.address}\` has neither \`count\` nor \`for_each\`, so it takes no index.`;
    return { kind: "malformed", at: first, message };
  }
  const rest = resource.count || resource.forEach ? steps.slice(1) : steps;
  if (rest.length < 2) return void 0;
  let schema = run.tree.schemaOf(module, resource);
  for (let position = 0; schema; position++) {
    const step = rest[position];
    const next = rest[position + 1];
    const nested = step?.kind === "attribute" ? schema.blocks.get(step.name) : void 0;
    if (nested?.nesting === "set" && next?.kind === "index") {
      const origin = { kind: "placeholder", at: resource.block, inputs: [] };
      const collection = withOrigin(makeOpaque(setOf(nested.schema.type)), origin);
      return { kind: "set-index", at: next, expression: next, collection, key: makeOpaque() };
    }
    if (nested && nested.nesting !== "single") position++;
    schema = nested?.schema;
  }
  return void 0;
}

// src/simulate/resources.ts
function evaluateResource(frame, definition) {
  const { run, node } = frame;
  const resource = definition.source;
  const { block } = resource;
  const schema = run.tree.schemaOf(node.module, resource);
  const { instances, standIn, assemble } = expand(frame, definition, resource);
  const isPlan = run.name === "plan";
  if (instances.length > 0) run.instantiated.add(resource.address);
  if (isPlan && resource.check) return { value: () => makeOpaque() };
  const asStandIn = isPlan ? (forEach, work) => frame.within(definition, forEach, work) : void 0;
  const checkContent = (dynamic) => faultsInContent(run, node.module, definition, dynamic);
  const waits = isPlan && resource.mode === "data" && instances.length > 0 ? waitsOf(frame, definition) : [];
  const members = instances.map(({ suffix, bindings }) => {
    const address = frame.address + resource.address + suffix;
    const owner = {
      block,
      asStandIn,
      checkContent,
      address: isPlan && resource.mode === "managed" ? address : void 0
    };
    const configured = frame.within(
      definition,
      standIn,
      (evaluation) => evaluateBody(evaluation, resource.config, schema, bindings, owner)
    );
    if (!isPlan) return { bindings, pending: void 0, value: () => placeholder(frame, resource, schema, true) };
    const own = planInstance(frame, resource, address, configured, waits);
    const { plan, usesState = false } = run.inputs;
    const outcome = plan?.instances.revise({ resource, address, schema, configured, planning: own.planning }, usesState) ?? own;
    for (const change of outcome.unknownChanges ?? [])
      frame.within(definition, standIn, ({ observations }) => observations.push({ kind: "unknown-change", ...change }));
    let value2;
    return {
      bindings,
      pending: outcome.pending,
      value: () => value2 ??= valueOf2(frame, resource, schema, configured, outcome)
    };
  });
  let value;
  return {
    value: () => value ??= isPlan ? assemble(members.map((member) => member.value())) : placeholder(frame, resource, schema, false),
    pending: () => standIn ? void 0 : firstPending(members, (member) => member.pending),
    finish() {
      if (resource.conditions.length + resource.provisioners.length === 0) return;
      for (const member of members) {
        const bindings = { name: "self", value: member.value(), outer: member.bindings };
        checkConditions(frame, definition, resource.conditions, bindings, standIn);
        if (isPlan) continue;
        frame.within(definition, void 0, (evaluation) => {
          for (const { body } of resource.provisioners) evaluateBody(evaluation, body, void 0, bindings, { block });
        });
      }
    }
  };
}
function placeholder(frame, resource, schema, isSelf) {
  const origin = { kind: "placeholder", at: resource.block, inputs: [] };
  const isTyped = frame.run.release.validatesTypedResources && !isSelf && !resource.count && !resource.forEach;
  if (!isTyped) return makeUnknown(void 0, origin);
  return schema ? unknownInstance(schema, origin) : makeOpaque();
}
function planInstance(frame, resource, address, configured, waitsOn) {
  const { run } = frame;
  const at = resource.block;
  if (resource.mode === "managed") {
    run.instances.push(address);
    const exists = run.inputs.state.exists(address);
    const origin = { kind: "resource", at, inputs: [], address, exists };
    const imported = importedBy(run.tree.root.module);
    if (exists && run.inputs.usesState || imported.size > 0 && imported.has(address.replace(/\[("(\\.|[^"\\])*"|[^\]]*)\]/g, ""))) {
      return { planning: { action: "read", origin }, pending: void 0 };
    }
    return { planning: { action: "create", origin }, pending: { address: resource.address, exists } };
  }
  const inputs = [...configured.values()].filter(holdsUnknown);
  if (inputs.length + waitsOn.length === 0) {
    return {
      planning: { action: "read", origin: { kind: "resource", at, inputs, address, exists: true } },
      pending: void 0
    };
  }
  return {
    planning: { action: "deferred", origin: { kind: "deferred", at, inputs, address, waitsOn } },
    pending: void 0
  };
}
function valueOf2({ run, node }, resource, schema, configured, { planning, fill: fill2 }) {
  let value = schema ? plannedValue(schema, configured, planning) : makeOpaque();
  const filled = fill2?.(value);
  if (!schema) run.miss("provider", run.tree.providerOf(node.module, resource.provider).source);
  else if (!filled && planning.action === "read" && resource.mode === "data") run.miss("data", resource.type);
  value = filled ?? value;
  run.spend((value.kind === "object" ? value.data.size : 0) * COSTS.attribute);
  if (resource.type === "terraform_data" && run.release.refinements) value = withNonNullId(value);
  return withOrigin(value, planning.origin, resource.mode === "ephemeral" ? EPHEMERAL : 0);
}
function withNonNullId(instance) {
  const id = instance.kind === "object" ? instance.data.get("id") : void 0;
  if (id?.kind !== "unknown") return instance;
  return mapMembers(
    instance,
    (member) => member === id ? makeUnknown(id.type, id.origin, { notNull: true }) : member
  );
}
var imports = /* @__PURE__ */ new WeakMap();
function importedBy(root) {
  let addresses = imports.get(root);
  if (!addresses) {
    const targets = root.imports.map((block) => {
      const names = [];
      let step = block.body.attributes.get("to")?.value;
      for (; step?.kind === "attribute" || step?.kind === "index"; step = step.source) {
        if (step.kind === "attribute") names.unshift(step.name);
      }
      return [...(step && staticPath(step)) ?? [], ...names].join(".");
    });
    imports.set(root, addresses = new Set(targets));
  }
  return addresses;
}

// src/simulate/simple-definitions.ts
function evaluateLocal(frame, definition) {
  const at = definition.source;
  const given = frame.within(definition, void 0, (evaluation) => evaluateMuted(evaluation, at.value, void 0));
  const value = withOrigin(given, { kind: "local", at, inputs: [given] });
  return { value: () => value };
}
function evaluateOutput(frame, definition) {
  const { value: attribute, type, block, sensitive, ephemeral, conditions } = definition.source;
  const given = frame.within(definition, void 0, (evaluation) => {
    if (!attribute) return makeOpaque();
    const value2 = evaluateMuted(evaluation, attribute.value, void 0);
    if (value2.kind === "unknown" && !frame.caller && evaluation.pass === "plan") {
      evaluation.observations.push({ kind: "unknown-setting", at: attribute, address: definition.key, value: value2 });
    }
    if (!type || !evaluation.release.typedOutputs) return value2;
    const { type: wanted, defaults } = readConstraint(evaluation, type.value);
    const converted = convert(withDefaults(value2, defaults), wanted, { at: type });
    if (!isMismatch(converted)) return converted;
    evaluation.faults.push({
      kind: "input",
      at: attribute.value,
      attribute,
      declaration: block,
      value: value2,
      wanted,
      mismatch: converted
    });
    return makeOpaque(wanted);
  });
  const { lostOutputMarks, restoredOutputMarks } = frame.run.release;
  const secrecy = lostOutputMarks && !restoredOutputMarks ? CONCEALED : SENSITIVE;
  const marks = (sensitive ? secrecy : 0) | (ephemeral ? EPHEMERAL : 0);
  const value = withOrigin(given, { kind: "output", at: block, inputs: [given] }, marks);
  return { value: () => value, finish: () => checkConditions(frame, definition, conditions, void 0, void 0) };
}
function evaluateBlock(frame, definition) {
  const block = definition.source;
  frame.within(definition, void 0, (evaluation) => {
    if (definition.kind === "provider") evaluateBody(evaluation, block.body, void 0, void 0, { block });
    else if (definition.kind === "import") evaluateImport(evaluation, block);
    else if (evaluation.pass === "validate") {
      for (const assertion of block.body.blocks) {
        if (assertion.type === "assert") evaluateBody(evaluation, assertion.body, void 0, void 0, { block });
      }
    }
  });
  return { value: () => makeOpaque() };
}
function evaluateImport(evaluation, block) {
  if (evaluation.pass === "validate") return;
  const [attribute, id] = [block.body.attributes.get("for_each"), block.body.attributes.get("id")];
  let rounds = [void 0];
  if (attribute) {
    const value = evaluateMuted(evaluation, attribute.value, void 0);
    if (value.kind === "unknown") {
      evaluation.faults.push({ kind: "repetition", at: attribute.value, problem: "unknown", attribute, block, value });
    }
    const entries = isSequence(value) || isMapping(value) ? entriesOf(value, attribute.value) : [];
    rounds = entries.map(([key, element]) => bindEach("each", key, element, void 0));
  }
  for (const bindings of rounds) {
    const value = id && evaluateMuted(evaluation, id.value, bindings);
    if (id && value?.kind === "unknown") {
      evaluation.faults.push({ kind: "repetition", at: id.value, problem: "unknown", attribute: id, block, value });
    }
  }
}

// src/simulate/module-frame.ts
var IN_CYCLE = { value: () => makeOpaque() };
var ModuleFrame = class _ModuleFrame {
  constructor(run, node, caller, baseline) {
    this.run = run;
    this.node = node;
    this.caller = caller;
    this.baseline = baseline;
    /** `undefined` while the definition is under evaluation. */
    this.results = /* @__PURE__ */ new Map();
    this.resolved = /* @__PURE__ */ new Map();
    this.definitions = definitionsOf(node.module);
    this.address = caller?.address ?? "";
    this.standIn = caller?.standIn;
    this.files = filesFor(run, node);
    for (const cycle of this.definitions.cycles) for (const member of cycle) this.results.set(member, IN_CYCLE);
  }
  enter(node, caller) {
    return new _ModuleFrame(this.run, node, caller);
  }
  finish(focus) {
    if (this.caller) this.run.spend(this.definitions.ordered.length >> 2);
    const isShallow = this.caller && this.run.inputs.isShallow;
    for (const definition of this.definitions.ordered) {
      if (isShallow && definition.kind !== "variable" || this.isIdleDefault(definition)) continue;
      const inner = focus?.calls.get(definition.key);
      if (focus && !inner && !focus.changed.has(definition.key)) continue;
      if (!this.baseline || this.baseline.changed.has(definition.key)) this.evaluated(definition).finish?.(inner);
    }
  }
  /** A variable that its caller leaves alone has nothing to check, so it is worked out only if it is read. */
  isIdleDefault({ kind, source }) {
    return kind === "variable" && source.validations.length === 0 && this.caller?.definition.source.arguments.has(source.name) === false;
  }
  resolve(prefix, name) {
    let values = this.resolved.get(prefix);
    let value = values?.get(name);
    if (value) return value;
    if (prefix === "path" || prefix === "terraform") value = this.builtIn(prefix, name);
    else if (prefix === "tofu") value = this.builtIn("terraform", name);
    else {
      const definition = this.definitions.byKey.get(`${prefix}.${name}`);
      if (!definition || definition.kind === "output") return void 0;
      const evaluated = this.evaluated(definition);
      value = evaluated.value();
      if (evaluated === IN_CYCLE) return value;
    }
    if (!values) this.resolved.set(prefix, values = /* @__PURE__ */ new Map());
    values.set(name, value);
    return value;
  }
  resolveCall(name, output) {
    const definition = this.definitions.byKey.get(`module.${name}`);
    return definition && this.evaluated(definition).value(output);
  }
  builtIn(prefix, name) {
    const { run } = this;
    if (name === "applying") return makeOpaque();
    if (run.name === "validate") return makeOpaque(STRING);
    let text;
    if (prefix === "terraform") {
      text = run.inputs.environment.workspace;
      if (text === void 0) run.miss("workspace", "terraform.workspace");
    } else if (name === "module") text = modulePath(run, this.node);
    else if (name === "root") text = ".";
    return text === void 0 ? makeOpaque(STRING) : makeString(text);
  }
  within(definition, standIn, work) {
    const { run, node } = this;
    const evaluation = new Evaluator(run, this);
    const { onValue } = run.inputs;
    if (onValue)
      evaluation.onSetting = (value) => onValue(`${node.module.folder} ${definition.key}
${this.address}`, value);
    const result = work(evaluation);
    const { faults, observations, doubts } = evaluation;
    if (doubts > 0) run.doubtful.add(definition);
    if (faults.length + observations.length > 0) {
      const path = run.name === "plan" ? node.path : "";
      run.record(
        { module: node.module, definition, pass: run.name, path, standIn: standIn ?? this.standIn },
        faults,
        observations
      );
    }
    return result;
  }
  evaluated(definition) {
    let result = this.results.get(definition);
    if (result) return result;
    if (this.baseline && !this.baseline.changed.has(definition.key)) return this.baseline.frame.evaluated(definition);
    if (this.results.has(definition)) return this.closeCycle(definition);
    this.run.spend(COSTS.definition);
    this.results.set(definition, void 0);
    this.run.underway.push({ owner: this, definition });
    result = this.evaluate(definition);
    this.run.underway.pop();
    this.results.set(definition, result);
    return result;
  }
  evaluate(definition) {
    switch (definition.kind) {
      case "variable":
        return evaluateVariable(this, definition);
      case "local":
        return evaluateLocal(this, definition);
      case "resource":
        return evaluateResource(this, definition);
      case "call":
        return evaluateCall(this, definition);
      case "output":
        return evaluateOutput(this, definition);
      case "check":
      case "import":
      case "provider":
        return evaluateBlock(this, definition);
    }
  }
  /** A cycle through a module's inputs and outputs shows only once values are asked for. */
  closeCycle(definition) {
    const { underway } = this.run;
    const loop = underway.slice(underway.findIndex((entry) => entry.owner === this && entry.definition === definition));
    const members = loop.map((entry) => ({ name: entry.definition.key, at: entry.definition.range }));
    for (const { owner, definition: input } of loop) {
      const { caller } = owner;
      const at = input.kind === "variable" && caller?.definition.source.arguments.get(input.source.name);
      if (!caller || !at) continue;
      caller.frame.within(caller.definition, void 0, ({ faults }) => faults.push({ kind: "cycle", at, members }));
      break;
    }
    return IN_CYCLE;
  }
};

// src/simulate/simulate.ts
var NO_INPUTS = {
  environment: {
    name: void 0,
    workspace: void 0,
    values: /* @__PURE__ */ new Map(),
    varFiles: [],
    problems: [],
    opaqueInputs: true
  },
  state: { exists: () => false, mayHave: () => false }
};
var validations = /* @__PURE__ */ new WeakMap();
var MOST_KEPT = 6;
function validate(tree) {
  return [...tree.nodes.values()].map((node) => validateModule(tree, node));
}
function validateModule(tree, node) {
  const { module } = node;
  const providers = new Set([...module.resources.values()].map((resource) => resource.provider));
  const context = [
    tree.release,
    tree.catalog,
    tree.isComplete(module),
    ...[...providers].map((provider) => tree.providerOf(module, provider).key),
    ...[...module.calls.keys()].map((name) => node.children.get(name)?.module)
  ];
  const earlier = validations.get(module) ?? [];
  const same = earlier.find((entry) => entry.context.every((part, index) => part === context[index]));
  if (same) return same.validation;
  const run = new Run("validate", tree, NO_INPUTS);
  if (!module.remote) {
    checkReferences(run, module);
    new ModuleFrame(run, node, void 0).finish();
  }
  const validation = { faults: run.faults, observations: run.observations };
  validations.set(module, [{ context, validation }, ...earlier.slice(0, MOST_KEPT)]);
  return validation;
}
function startPlan(tree, inputs) {
  return new ModuleFrame(new Run("plan", tree, inputs), tree.root, void 0);
}
function startVariation(baseline, inputs, keys) {
  const { tree } = baseline.run;
  const changed = downstreamOf(tree.root.module, keys);
  return new ModuleFrame(new Run("plan", tree, inputs), tree.root, void 0, { frame: baseline, changed });
}

// src/analysis/scenario.ts
function examine(workspace, scenario) {
  const tree = new ModuleTree(workspace, scenario.target, scenario.release, scenario.catalog);
  const validations2 = validate(tree);
  const root = startPlan(tree, scenario.inputs);
  root.finish(scenario.inputs.edited && focusOn(tree.root, scenario.inputs.edited));
  const plan = root.run;
  const incidents = [...validations2, plan].flatMap(({ faults, observations }) => [
    ...faults,
    ...observations
  ]);
  return { scenario, root, sightings: [...problemsOf(plan), ...explainAll(scenario, plan, incidents)] };
}
function problemsOf({ tree, inputs }) {
  const sighting = (module, { kind, message, range }) => ({
    rule: invalidConfiguration,
    explanation: {
      at: range,
      problem: kind === "syntax" ? "This file has a syntax error" : "Terraform refuses this as it is written",
      cause: message,
      advice: "",
      culprits: [],
      trace: () => []
    },
    module,
    definition: "",
    pass: "validate",
    path: "",
    standIn: void 0,
    isSyntaxError: kind === "syntax"
  });
  const { module: root } = tree.root;
  const own = [...tree.nodes.keys()].filter((module) => !module.remote);
  const holds = (module, { kind }) => kind === "syntax" || tree.release.modelledWhole && !(module === root && tree.target.hasGeneratedFiles);
  return [
    ...own.flatMap(
      (module) => module.problems.filter((problem) => holds(module, problem)).map((problem) => sighting(module, problem))
    ),
    ...inputs.environment.problems.map((problem) => sighting(root, problem))
  ];
}
var TRUE_OF_OLD_RELEASES = /* @__PURE__ */ new Set([
  "expansion",
  "untyped-arm",
  "set-index",
  "undeclared",
  "mixed-comparison",
  "quoted-type"
]);
function explainAll(scenario, plan, incidents) {
  const sightings = [];
  const places = /* @__PURE__ */ new Set();
  plan.tree.budget.spend(incidents.length * COSTS.incident);
  for (const incident of incidents) {
    const { event, module, pass, path, standIn } = incident;
    const isUnknownKeys = event.kind === "repetition" && event.problem === "unknown";
    if (!scenario.release.modelledWhole && !isUnknownKeys && !TRUE_OF_OLD_RELEASES.has(event.kind)) continue;
    const scene = { ...incident, plan };
    for (const rule of RULES) {
      const found = rule.explain(scene);
      if (!found) continue;
      plan.tree.budget.spend(COSTS.finding);
      if (found.severity !== "note" && places.add(found.at).size > LIMITS.findings)
        throw new LimitError(`it has more than ${LIMITS.findings} findings`);
      const explanation = found.at.file.remote ? atOwnArgument(rule, found, scene) : found;
      if (explanation && !(explanation.needsKnownRelease && scenario.isReleaseAssumed)) {
        sightings.push({ rule, explanation, module, definition: incident.definition.key, pass, path, standIn });
      }
      break;
    }
  }
  return sightings;
}
function atOwnArgument(rule, inside, { event, standIn }) {
  if (inside.severity || standIn?.file.remote) return void 0;
  const trace = inside.trace().filter(({ at }) => !at.file.remote);
  const argument2 = trace.findLast((step) => step.argument)?.argument;
  if (!argument2) return void 0;
  const isUnknown = event.kind === "repetition" && event.problem === "unknown";
  return {
    ...inside,
    at: argument2,
    anchor: inside.anchor?.file.remote ? void 0 : inside.anchor,
    problem: isUnknown ? `The module needs ${code(argument2.name)} during the plan, and it is known only after apply` : `The module fails on this ${code(argument2.name)}`,
    cause: isUnknown ? `It decides a \`${event.attribute.name}\` inside the module. ${inside.cause}` : `Inside it: ${rule.summary.replace(/^[A-Z]/, (first) => first.toLowerCase())}.`,
    advice: isUnknown ? "Pass a value whose keys, length and presence are known, or set the flag that the module offers for this, if it has one." : "Compare the value with the module's documentation.",
    trace: () => trace
  };
}

// src/analysis/state.ts
var EVERYTHING = { exists: () => true, mayHave: () => true };
function assumedState({ hasState, kind, environments }) {
  if (hasState || kind === "uncalled") return EVERYTHING;
  return { exists: () => false, mayHave: () => environments[0].opaqueInputs };
}
function stateOfBase(instances) {
  const addresses = new Set(instances);
  return {
    exists: (address) => addresses.has(address),
    mayHave: (key) => instances.some((address) => address.includes(key))
  };
}

// src/analysis/releases.ts
function admitted(engine, constraints) {
  const named = constraints.flatMap((constraint) => constraint.match(/\d+(\.\d+){1,2}/g) ?? []);
  const all = [...KNOWN_VERSIONS[engine], ...engine === "terraform" ? OLD_VERSIONS : [], ...named];
  const versions = all.filter((version) => constraints.every((constraint) => satisfies(version, constraint))).sort(compareVersions);
  return [...new Map(versions.map((version) => [version.split(".", 2).join(), version])).values()];
}
function chooseRelease(workspace, target, given) {
  const { engine, version } = given ?? target;
  const newest = releaseOf(engine, KNOWN_VERSIONS[engine].at(-1));
  const { requiredVersions } = workspace.module(target.folder, newest);
  if (version && (given || requiredVersions.every((constraint) => satisfies(version, constraint)))) {
    return { release: releaseOf(engine, version), isReleaseAssumed: false };
  }
  const assumed = admitted(engine, requiredVersions).at(-1);
  return { release: assumed ? releaseOf(engine, assumed) : newest, isReleaseAssumed: true };
}
function olderReleases({ nodes, release }) {
  const modules = [...nodes.keys()];
  const uses = /* @__PURE__ */ new Map();
  const isUsed = (text) => {
    if (!uses.has(text))
      uses.set(
        text,
        modules.some(({ files }) => files.some((file) => file.text.includes(text)))
      );
    return uses.get(text);
  };
  const canRun = (older) => older.modelledWhole && (older.optionalAttributes || !isUsed("optional(")) && (older.hasTerraformData || !isUsed('"terraform_data"')) && (older.providerFunctions || !isUsed("provider::")) && [...older.missingFunctions].every((name) => release.missingFunctions.has(name) || !isUsed(`${name}(`));
  return admitted(release.engine, [...new Set(modules.flatMap((module) => module.requiredVersions))]).filter((version) => compareVersions(version, release.version) < 0).map((version) => releaseOf(release.engine, version)).filter(canRun);
}

// src/analysis/severity.ts
var placeKey = ({ explanation: { at } }) => `${at.file.path}:${at.start}`;
function sourcesOf({ explanation }) {
  const named = (origin) => {
    if (origin.kind === "deferred")
      return origin.waitsOn.map(({ address, exists }) => ({ name: code(address), exists }));
    if (origin.kind !== "resource") return [];
    return [
      {
        name: origin.at.file.remote ? "a remote module's resources" : code(addressOf(origin.at)),
        exists: origin.exists
      }
    ];
  };
  return unknownCauses(explanation.culprits).flatMap(({ origin }) => named(origin));
}
function isOnlyForWantOfState({ inputs }, { rule, explanation }) {
  const isAboutUnknownKeys = [unknownForEach, unknownCount, tryHidesKeys, deferredDataSource].includes(rule);
  if (!isAboutUnknownKeys || inputs.state !== EVERYTHING || inputs.plan) return false;
  return unknownCauses(explanation.culprits).every(
    ({ origin }) => origin.kind !== "call" || origin.inputs.some(holdsUnknown)
  );
}
var Judge = class {
  constructor(examination) {
    this.examination = examination;
    this.failures = /* @__PURE__ */ new Map();
  }
  verdictOn(sighting) {
    const { explanation, standIn, pass } = sighting;
    if (explanation.severity) return { severity: explanation.severity, conditions: [], assumesEmptyState: false };
    const { scenario } = this.examination;
    const conditions = [];
    if (standIn) {
      const argument2 = standIn.file.remote ? "a remote module" : `the \`${standIn.name}\` ${placeOf(standIn)}`;
      conditions.push(
        `It fails whenever ${argument2} gives an instance, which depends on values that preplan can't see.`
      );
    }
    const lacksCaller = pass === "plan" && scenario.target.kind !== "root" && scenario.inputs.environment.opaqueInputs;
    if (lacksCaller && !standIn) conditions.push("It fails for any caller that makes an instance of this module.");
    const sources = pass === "plan" ? sourcesOf(sighting) : [];
    const existing = [...new Set(sources.filter(({ exists }) => exists).map(({ name }) => name))];
    if (existing.length > 0 && (isOnlyForWantOfState(scenario, sighting) || !this.failsWith("with state", { inputs: { ...scenario.inputs, usesState: true } }, sighting))) {
      const [exist, one] = existing.length === 1 && existing[0].startsWith("`") ? ["exists", "it"] : ["exist", "one"];
      conditions.push(
        `It works once ${listed(existing)} ${exist}, and fails in a new environment or when ${one} is replaced.`
      );
    }
    if (conditions.length === 0 && this.restsOnDefaults(sighting)) {
      conditions.push(
        "It fails with the variables' defaults. Whatever sets this root's required variables may override those too."
      );
    }
    const since = conditions.length === 0 && scenario.isReleaseAssumed && sighting.definition ? this.firstFailing(sighting) : void 0;
    if (since) {
      conditions.push(
        `It fails from ${since.name.replace(/\.\d+$/, "")} on, and not on the older releases that \`required_version\` admits.`
      );
    }
    return {
      severity: conditions.length > 0 ? "warning" : "error",
      conditions,
      assumesEmptyState: sources.length > 0,
      lacksCaller
    };
  }
  /** A root whose required variables are unset gets inputs from out of sight, so an empty default proves little. */
  restsOnDefaults(sighting) {
    const { scenario, root } = this.examination;
    const { explanation, pass } = sighting;
    const isAboutContent = explanation.dependsOnContent || explanation.culprits.some(({ kind }) => kind === "null");
    if (pass !== "plan" || !isAboutContent || !root.run.opaque.has("variable")) return false;
    const environment = { ...scenario.inputs.environment, opaqueInputs: true };
    return !this.failsWith("without defaults", { inputs: { ...scenario.inputs, environment } }, sighting, true);
  }
  /** Undefined if even the oldest release fails here. */
  firstFailing(sighting) {
    const { scenario, root } = this.examination;
    const older = this.older ??= olderReleases(root.run.tree);
    const fails = (release) => this.failsWith(release, { release }, sighting);
    if (older.length === 0 || fails(older[0])) return void 0;
    let [passing, failing] = [0, older.length];
    while (failing - passing > 1) {
      const middle = passing + failing >> 1;
      if (fails(older[middle])) failing = middle;
      else passing = middle;
    }
    return older[failing] ?? scenario.release;
  }
  failsWith(terms, change, sighting, mayBeStandIn = !!sighting.standIn) {
    let places = this.failures.get(terms);
    if (!places) {
      const { scenario, root } = this.examination;
      const { sightings } = examine(root.run.tree.workspace, { ...scenario, ...change });
      const faults = sightings.filter(({ explanation }) => !explanation.severity);
      places = new Set(
        faults.flatMap((fault) => [`${placeKey(fault)} may`, ...fault.standIn ? [] : [placeKey(fault)]])
      );
      this.failures.set(terms, places);
    }
    return places.has(mayBeStandIn ? `${placeKey(sighting)} may` : placeKey(sighting));
  }
};

export {
  isToolFolder,
  isVarFile,
  isSampleVarFile,
  configuredInputs,
  hasConfigExtension,
  isConfigFile,
  isOverrideFile,
  literalArgument,
  ParseCache,
  loadModule,
  LOCK_FILE,
  VERSION_FILES,
  pinnedRelease,
  foldersRunBy,
  visitModule,
  Discovery,
  discover,
  COSTS,
  budgetOf,
  chooseRelease,
  olderReleases,
  ModuleTree,
  expand,
  Run,
  startPlan,
  startVariation,
  examine,
  explainAll,
  EVERYTHING,
  assumedState,
  stateOfBase,
  placeKey,
  Judge
};
