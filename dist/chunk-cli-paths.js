import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  COSTS,
  Discovery,
  EVERYTHING,
  Judge,
  LOCK_FILE,
  ModuleTree,
  ParseCache,
  Run,
  VERSION_FILES,
  assumedState,
  budgetOf,
  chooseRelease,
  configuredInputs,
  discover,
  examine,
  expand,
  explainAll,
  foldersRunBy,
  isConfigFile,
  isSampleVarFile,
  isToolFolder,
  isVarFile,
  loadModule,
  olderReleases,
  pinnedRelease,
  startPlan,
  startVariation,
  stateOfBase,
  visitModule
} from "./chunk-analysis-severity.js";
import {
  ANY,
  BOOL,
  ENGINE_MARKS,
  MADE_UP,
  NUMBER,
  RULES,
  SENSITIVE,
  STRING,
  ancestorsOf,
  attributesIn,
  attributesOf,
  code,
  collectionOf,
  compareRanges,
  contains,
  contentStart,
  createRequire,
  declarationOf,
  definitionAt,
  definitionsOf,
  downstreamOf,
  equals,
  isCollection,
  isJson,
  isJsonPath,
  isLogic,
  isMapping,
  isPrintable,
  isSequence,
  isUndecided,
  isUnseen,
  iteratorOf,
  lineAt,
  listOf,
  listed,
  locate,
  makeBool,
  makeNumber,
  makeObject,
  makeOpaque,
  makeString,
  makeTuple,
  makeUnknown,
  mapEntries,
  mapOf,
  membersOf,
  moduleAt,
  node_module_exports,
  nullValue,
  objectOf,
  ownPassage,
  parseBody,
  passage,
  printKey,
  quote,
  referencesIn,
  sensitiveForEach,
  span,
  textOf,
  textWith,
  tryHidesKeys,
  tupleOf,
  typeOf,
  variableOf,
  withMarks,
  withOrigin,
  withoutOptional
} from "./chunk-rules-index.js";
import {
  Listings,
  checkFileSize,
  isLikelyInput,
  require_node_zlib,
  treeSource
} from "./chunk-workspace-tree-source.js";
import {
  KNOWN_VERSIONS,
  compareVersions,
  describeSource,
  isLocalSource,
  literalText,
  localFolder,
  parseRemoteSource,
  releaseOf,
  require_node_fs,
  satisfies
} from "./chunk-workspace-version-constraint.js";
import {
  children,
  unwrap,
  visit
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
  LimitError,
  UsageError
} from "./chunk-syntax-limits.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-runtime.js";

// builtin:node:child_process
var require_node_child_process = __commonJS({
  "builtin:node:child_process"(exports, module) {
    module.exports = __require("node:child_process");
  }
});

// src/syntax/second-opinion.ts
var STOPPER = "stop {\na = 0\na = 0\n}\n";
var SAFE_DEPTH = 2 * LIMITS.nesting;
var load = createRequire(import.meta.url);
function roughDepth(text) {
  let depth = 0;
  let deepest = 0;
  for (const [bracket] of text.matchAll(/[()[\]{}]/g)) {
    depth = "([{".includes(bracket) ? depth + 1 : Math.max(depth - 1, 0);
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}
async function complaintsAbout(text) {
  if (text.length > LIMITS.secondOpinionBytes)
    throw new LimitError(
      `a file with a syntax error is larger than the limit of ${LIMITS.secondOpinionBytes / 2 ** 20} MiB for a second opinion`
    );
  if (roughDepth(text) <= SAFE_DEPTH) {
    const { parse } = load("@cdktf/hcl2json");
    const complaints = await parse("main.tf", STOPPER + text).then(String, String);
    if (complaints.startsWith("Error: parse config")) return complaints;
    for (const file of Object.keys(load.cache))
      if (/[\\/]hcl2json[\\/]/.test(file)) Reflect.deleteProperty(load.cache, file);
  }
  throw new LimitError("a file is nested too deeply for HashiCorp's parser to check it");
}
function templatesIn(json) {
  const strings = [...json.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"/g)].map(([quoted]) => JSON.parse(quoted));
  const templates = strings.filter((text) => /[$%]\{/.test(text));
  return templates.map((text, index) => `a${index} = <<END_OF_STRING
${text}
END_OF_STRING
`).join("");
}
async function isAcceptedByHcl(path3, text) {
  if (text.includes("\uFFFD")) return false;
  if (isJsonPath(path3) && !isJson(text)) return false;
  const native = isJsonPath(path3) ? templatesIn(text) : text.slice(contentStart(text));
  if (native === "") return true;
  return await complaintsAbout(native) === await complaintsAbout("");
}

// src/workspace/config.ts
var CONFIG_NAMES = [".preplan.yml", ".preplan.yaml"];
var DEFAULT_CONFIG = {
  path: void 0,
  rules: /* @__PURE__ */ new Map(),
  providerSchemas: [],
  environments: [],
  release: void 0,
  isIgnored: () => false,
  kindOf: () => void 0
};
async function loadConfig(files, path3, knownRules) {
  const chosen = path3 ?? CONFIG_NAMES.find((name) => files.realPath(name) !== void 0);
  if (chosen === void 0) return DEFAULT_CONFIG;
  const bytes = files.read(chosen);
  if (!bytes) throw new UsageError(`The config file ${chosen} is not a file inside the workspace.`);
  const { parseConfig } = await import("./chunk-workspace-config-file.js");
  return { ...parseConfig(chosen, new TextDecoder().decode(bytes), knownRules), path: chosen };
}

// src/workspace/data-files.ts
var ANY2 = "\0";
var TOP = "";
var MAX_STEPS = 200;
var READER = /^(core::)?(templatefile|file(set|exists|md5|base64)?|file(base64)?sha\d+)$/;
var MAY_READ = /file\w{0,20}\s*\(|source"?\s*[=:]\s*"[^.]/;
var CLIMB = /(?:\.\.[/\\]|[/\\]\.\.(?=")|"\.\.(?="))[\w ./\\-]*/g;
function patternsOf(expression, place, budget = { steps: MAX_STEPS }) {
  if (--budget.steps < 0) return [ANY2];
  const of = (inner) => patternsOf(inner, place, budget);
  const joined2 = (parts) => parts.reduce(
    (starts, ends) => {
      const few = starts.length * ends.length > 16 ? [ANY2] : ends;
      return starts.flatMap((start) => few.map((end) => start + end));
    },
    [""]
  );
  const node = unwrap(expression);
  switch (node.kind) {
    case "string":
      return [node.value.replaceAll("\\", "/")];
    case "template":
      return joined2(node.parts.map(of));
    case "conditional":
      return [...of(node.whenTrue), ...of(node.whenFalse)];
    case "attribute": {
      const scope = node.source.kind === "name" ? node.source.name : void 0;
      if (scope === "path") return [`${TOP}${node.name === "module" ? place.module.folder : place.root}`];
      const local = scope === "local" ? place.module.locals.get(node.name) : void 0;
      return local ? of(local.value) : [ANY2];
    }
    case "call": {
      const [first, ...rest] = node.args;
      if (!first || node.expands) return [ANY2];
      if (/^(abspath|pathexpand)$/.test(node.name)) return of(first);
      if (node.name === "dirname") return of(first).map((path3) => path3.includes(ANY2) ? ANY2 : `${path3}/..`);
      if (node.name !== "format" || first.kind !== "string") return [ANY2];
      const pieces = first.value.split(/%[-\d.]*[svd]/);
      if (pieces.length !== rest.length + 1) return [ANY2];
      return joined2(pieces.flatMap((piece, index) => [[piece], rest[index] ? of(rest[index]) : [""]]));
    }
    default:
      return [ANY2];
  }
}
function fits(path3, pattern) {
  const [start = "", ...pieces] = pattern.split(ANY2);
  const end = pieces.pop();
  if (end === void 0) return path3 === start;
  if (!path3.startsWith(start)) return false;
  let at = start.length;
  for (const piece of pieces) {
    const found = path3.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return path3.length - end.length >= at && path3.endsWith(end);
}
function anchored(pattern, root) {
  const computed = pattern.indexOf(ANY2);
  const lastClimb = pattern.lastIndexOf("../");
  if (computed >= 0 && lastClimb > computed) return ANY2 + pattern.slice(lastClimb + 3);
  if (computed === 0)
    return ANY2 + pattern.slice(1).replace(/^\.?\//, "").replaceAll("/./", "/");
  return pattern.startsWith(TOP) ? joinPath(".", pattern.slice(1)) : joinPath(root, pattern);
}
var DataFiles = class {
  constructor(survey2) {
    this.survey = survey2;
    this.climbs = /* @__PURE__ */ new Map();
  }
  /** Those of the paths that a plan of this folder may read. Only a folder that gets near one is parsed. */
  readBy(root, paths) {
    const tree = /* @__PURE__ */ new Set([root]);
    for (const folder of tree) for (const callee of this.survey.likelyCallees(folder)) tree.add(callee);
    const reachable = this.withinReach(root, [...tree], paths);
    if (reachable.length === 0) return [];
    const modules = [...tree].filter((folder) => this.mayRead(folder)).map((one) => this.survey.readableModule(one));
    if (modules.includes(void 0)) return reachable;
    const patterns = modules.flatMap((module) => this.patternsIn({ root, module }));
    return reachable.filter((path3) => patterns.some((pattern) => fits(path3, pattern)));
  }
  /** A path is in one of the modules' folders, or some text that they or their var files hold climbs to it. */
  withinReach(root, tree, paths) {
    const fromVarFiles = this.climbsInVarFiles();
    const inputs = [void 0, ...upwardsFrom(root)].flatMap((owner) => fromVarFiles.get(owner) ?? []);
    const starts = tree.flatMap(
      (folder) => [...this.climbsIn(folder), ...inputs].flatMap((climb) => [joinPath(folder, climb), joinPath(root, climb)])
    );
    return paths.filter(
      (path3) => tree.some((folder) => isWithin(path3, folder)) || starts.some((start) => start === "." || path3.startsWith(start))
    );
  }
  patternsIn(place) {
    const patterns = [];
    const add = (found) => patterns.push(...found.map((one) => anchored(one, place.root)));
    visitModule(place.module, (node) => {
      if (node.kind !== "call" || !READER.test(node.name) || !node.args[0]) return;
      const paths = patternsOf(node.args[0], place);
      if (node.name.endsWith("fileset")) {
        const globs = node.args[1] ? patternsOf(node.args[1], place) : [ANY2];
        const loosened = globs.map((glob) => glob.replace(/\*\*\/?|[*?]|[[{].*/g, ANY2));
        add(paths.flatMap((folder) => loosened.map((glob) => `${folder}/${glob}`)));
        return;
      }
      add(paths);
      const reads = (path3) => /file\w{0,20}\(/.test(this.survey.text(anchored(path3, place.root)));
      if (node.name.endsWith("templatefile") && paths.some(reads)) add([ANY2]);
    });
    for (const call of place.module.calls.values()) {
      if (isLocalSource(literalText(call.source) ?? "./")) continue;
      for (const { value } of call.arguments.values()) {
        visit(value, (node) => {
          if (node.kind !== "string" && node.kind !== "template" && node.kind !== "attribute") return;
          const paths = patternsOf(node, place).filter((path3) => /\/[^/]/.test(path3.split(ANY2)[0]));
          add(paths.flatMap((path3) => [path3, `${path3}/${ANY2}`]));
          return false;
        });
      }
    }
    return patterns;
  }
  mayRead(folder) {
    return this.survey.textsIn(folder).some((text) => MAY_READ.test(text));
  }
  climbsIn(folder) {
    const climbs = this.climbs.get(folder) ?? [...new Set(this.survey.textsIn(folder).flatMap(climbsInText))];
    this.climbs.set(folder, climbs);
    return climbs;
  }
  climbsInVarFiles() {
    if (!this.varFileClimbs) {
      this.varFileClimbs = /* @__PURE__ */ new Map();
      for (const path3 of this.survey.layout.varFiles) {
        const owner = this.survey.layout.ownerOf(path3);
        const climbs = [...this.varFileClimbs.get(owner) ?? [], ...climbsInText(this.survey.text(path3))];
        this.varFileClimbs.set(owner, [...new Set(climbs)]);
      }
    }
    return this.varFileClimbs;
  }
};
function climbsInText(text) {
  const climbs = [...text.matchAll(CLIMB)].map(([climb]) => climb.replaceAll("\\", "/").replace(/^["/]/, ""));
  return /dirname\(\s*(abspath\(\s*)?path\./.test(text) ? [...climbs, ".."] : climbs;
}

// src/workspace/reach.ts
var UNTIED = "not checked: no root is known to use this var file; name it under `environments` in .preplan.yml";
var MAX_ALIASES = 1e5;
function aliasesOf(path3, linksTo) {
  const aliases = /* @__PURE__ */ new Set([path3]);
  for (const alias of aliases) {
    for (const real of upwardsFrom(alias)) {
      for (const link of linksTo.get(real) ?? []) {
        if (aliases.size > MAX_ALIASES || isWithin(link, real) || isWithin(alias, link) || alias.length > 1024)
          continue;
        aliases.add(alias === real ? link : `${link}/${pathBelow(alias, real)}`);
      }
    }
  }
  return [...aliases];
}
var Reach = class {
  constructor(discovery, base, options) {
    this.discovery = discovery;
    this.base = base;
    this.options = options;
    this.folders = /* @__PURE__ */ new Set();
    this.survey = discovery.survey;
    this.candidates = discovery.candidates();
  }
  /** For each changed path, the paths that show the change. Links that now lead elsewhere are changes too. */
  spellings(changed) {
    const { layout, workspace } = this.survey;
    const broken = [...layout.folders.keys()].flatMap(
      (folder) => (workspace.files.brokenLinks?.(folder) ?? []).map((name) => childPath(folder, name))
    );
    const linksTo = /* @__PURE__ */ new Map();
    const moved = [];
    for (const link of [...layout.links.keys(), ...broken]) {
      const [now, before] = [layout.links.get(link), this.base.files.realPath(link)];
      const real = now ?? before;
      if (real !== void 0) linksTo.set(real, [...linksTo.get(real) ?? [], link]);
      if (now !== void 0 && before !== void 0 && now !== before) moved.push(link);
    }
    return new Map([...changed, ...moved].map((path3) => [path3, aliasesOf(path3, linksTo)]));
  }
  addConfiguration(paths) {
    const { survey: survey2 } = this;
    const { files } = survey2.workspace;
    const modules = /* @__PURE__ */ new Set();
    for (const path3 of paths) {
      const name = nameOf(path3);
      if (isConfigFile(name)) modules.add(files.realPath(folderOf(path3)) ?? folderOf(path3));
      else if (name === LOCK_FILE) this.folders.add(folderOf(path3));
      else if (VERSION_FILES.some((file) => file.name === name)) this.addRepinned(folderOf(path3));
      else if (survey2.layout.terragruntFiles.includes(path3) || name === "terragrunt.hcl") this.addRunBy(path3);
      else if (files.list(path3) ?? this.base.files.list(path3)) {
        for (const callee of survey2.calleesWithin(files.realPath(path3) ?? path3)) modules.add(callee);
      }
    }
    for (const folder of modules) {
      this.folders.add(folder);
      for (const caller of survey2.likelyCallers(folder)) {
        if (!modules.has(caller) && (survey2.calls(caller, folder) || !survey2.isWhole(caller))) modules.add(caller);
      }
    }
  }
  /** Returns whether any root takes the file. */
  addVarFile(paths) {
    const { discovery, survey: survey2, base } = this;
    const { workspace, layout } = survey2;
    const isNamedFor = (root) => [
      ...discovery.environments.varFilesFor(root),
      ...[workspace, base].flatMap((tree) => configuredInputs(tree, root).flatMap(({ varFiles }) => varFiles))
    ].some((path3) => paths.includes(path3));
    const owners = paths.flatMap((path3) => [folderOf(path3), layout.ownerOf(path3) ?? folderOf(path3)]);
    const { targets, refused } = discovery.judge(/* @__PURE__ */ new Set([...owners, ...this.candidates.filter(isNamedFor)]));
    const isRemoved = paths.every((path3) => workspace.files.realPath(path3) === void 0);
    const takers = targets.filter(
      ({ environments }) => isRemoved || environments.some(({ varFiles }) => varFiles.some((one) => paths.includes(one)))
    );
    for (const { folder } of [...takers, ...refused]) this.folders.add(folder);
    return takers.length + refused.length > 0;
  }
  /** Returns the paths that some root may read. */
  addDataFiles(paths) {
    const read = /* @__PURE__ */ new Set();
    if (paths.length === 0) return read;
    const dataFiles = new DataFiles(this.survey);
    for (const folder of this.candidates) {
      for (const path3 of dataFiles.readBy(folder, paths)) {
        this.folders.add(folder);
        read.add(path3);
      }
    }
    return read;
  }
  addRepinned(top) {
    for (const folder of this.candidates.filter((candidate) => isWithin(candidate, top))) {
      const [now, before] = [this.survey.workspace, this.base].map(
        (tree) => pinnedRelease(tree, folder, this.options.engine)
      );
      if (now.engine !== before.engine || now.version !== before.version) this.folders.add(folder);
    }
  }
  /** Terragrunt's inputs are opaque, so its file matters only where it starts or stops running a folder. */
  addRunBy(path3) {
    const [now, before] = [this.survey.workspace, this.base].map(({ files }) => {
      const text = files.read(path3)?.toString();
      return text === void 0 ? [] : foldersRunBy(path3, text, this.survey.layout);
    });
    for (const folder of [...now, ...before]) {
      if (now.includes(folder) !== before.includes(folder)) this.folders.add(folder);
    }
  }
};
function reachedTargets(head, base, changes, options) {
  const { config } = head;
  const discovery = new Discovery(head, options);
  const changed = changes.flatMap(({ path: path3, previousPath }) => previousPath === void 0 ? [path3] : [path3, previousPath]).filter((path3) => !folderOf(path3).split("/").some(isToolFolder));
  const reach = new Reach(discovery, base, options);
  const spellings = reach.spellings(changed);
  const paths = [...new Set([...spellings.values()].flat())];
  const settings = [...config.path === void 0 ? CONFIG_NAMES : [config.path], ...config.providerSchemas];
  if (paths.some((path3) => settings.includes(path3))) return discovery.judge(discovery.candidates());
  reach.addConfiguration(paths);
  const isInput = (path3) => isVarFile(path3) || discovery.environments.mayBeVarFile(path3);
  const untied = [...spellings].filter(([, aliases]) => !(aliases.some(isInput) && reach.addVarFile(aliases)));
  const isData = (path3) => !isConfigFile(nameOf(path3)) && nameOf(path3) !== LOCK_FILE;
  const read = reach.addDataFiles(untied.flatMap(([, aliases]) => aliases).filter(isData));
  const unchecked = untied.filter(([path3, aliases]) => {
    const owner = discovery.survey.layout.ownerOf(path3);
    const isOurs = owner === void 0 || discovery.isInScope(owner);
    const isUsable = isVarFile(path3) && !isSampleVarFile(path3) && head.files.realPath(path3) !== void 0;
    return isOurs && isUsable && !config.isIgnored(path3) && !aliases.some((alias) => read.has(alias));
  }).map(([path3]) => ({ folder: path3, reason: UNTIED }));
  const found = discovery.judge(reach.folders);
  return { ...found, skipped: [...found.skipped, ...unchecked] };
}

// src/analysis/candidate.ts
var import_node_path = __toESM(require_node_path(), 1);

// src/syntax/edits.ts
function applyEdits(text, edits) {
  let result = "";
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.range.start - b.range.start || a.range.end - b.range.end)) {
    const { file, start, end } = edit.range;
    if (start < copied) throw new Error(`Two edits of ${file.path} overlap.`);
    if (end < start || end > text.length) throw new Error(`An edit lies outside ${file.path}.`);
    result += text.slice(copied, start) + edit.text;
    copied = end;
  }
  return result + text.slice(copied);
}

// src/analysis/json-edits.ts
var escaped = (text) => text.replace(/\\.|"/g, (found) => found === '"' ? '\\"' : found);
var isString = ({ file, start }) => file.text[start] === '"';
function inInterpolation(whole, edits) {
  const { inner } = whole;
  const inside = (offset) => Math.min(Math.max(offset, inner.start), inner.end);
  return edits.map(({ range, text }) => ({
    range: span(range, inside(range.start), inside(range.end)),
    text: escaped(text.replaceAll(textOf(whole), () => textOf(inner)))
  }));
}
function inValue(value, edits) {
  if (value.kind === "wrapped" && isString(value)) return inInterpolation(value, edits);
  const strings = [];
  visit(value, (node) => {
    if (isString(node)) strings.push(node);
  });
  const isBare = value.file.text[value.start - 1] === '"';
  const isInString = ({ range }) => isBare || strings.some(({ start, end }) => start < range.start && range.end < end);
  const plain = edits.map((edit) => isInString(edit) ? { ...edit, text: escaped(edit.text) } : edit);
  const text = textWith(value, plain);
  return edits.every(isInString) || isJson(text) ? plain : [{ range: value, text: JSON.stringify(`\${${text.replace(/\s*\n\s*/g, " ")}}`) }];
}
function fitToJson(edits, valueAround) {
  const groups = /* @__PURE__ */ new Map();
  for (const edit of edits) {
    const around3 = isJsonPath(edit.range.file.path) ? valueAround(edit.range) : void 0;
    const value = around3 && contains(around3, edit.range) ? around3 : void 0;
    if (!groups.get(value)?.push(edit)) groups.set(value, [edit]);
  }
  return [...groups].flatMap(([value, own2]) => value ? inValue(value, own2) : own2);
}

// src/syntax/lines.ts
var IN_CODE = /#|\/\/|\/\*|<<-?([^\s<"]+)\r?\n|[=!<>]=|=>|["=()[\]{}\n]/g;
var IN_STRING = /\\.|\$\$\{|%%\{|[$%]\{|["\n]/g;
var IN_HEREDOC = /\$\$\{|%%\{|[$%]\{|\n/g;
function find(pattern, text, from) {
  pattern.lastIndex = from;
  return pattern.exec(text);
}
var endOf = (text, closer, from) => text.includes(closer, from) ? text.indexOf(closer, from) : text.length;
function readLine(text, start, modes) {
  const content = start + find(/[ \t]*/y, text, start)[0].length;
  const comments = [];
  let [at, opens, opensAtEquals] = [content, 0, 0];
  let equals2;
  for (; ; ) {
    const mode = modes.at(-1);
    if (typeof mode === "object" && text[at - 1] === "\n" && text.slice(at, endOf(text, "\n", at)).trim() === mode.marker) {
      at = endOf(text, "\n", at);
      modes.pop();
      continue;
    }
    const token = find(typeof mode === "number" ? IN_CODE : mode === '"' ? IN_STRING : IN_HEREDOC, text, at);
    at = token ? token.index + token[0].length : text.length;
    if (!token || token[0] === "\n" && typeof mode !== "object") break;
    const [symbol, marker] = token;
    if (typeof mode !== "number") {
      if (symbol === '"') modes.pop();
      else if (symbol === "${" || symbol === "%{") {
        modes.push(0);
        opens++;
      }
    } else if (symbol === "#" || symbol === "//" || symbol === "/*") {
      at = symbol === "/*" ? endOf(text, "*/", at) + 2 : endOf(text, "\n", at);
      comments.push([token.index, at]);
    } else if (marker || symbol === '"') modes.push(marker ? { marker } : '"');
    else if (symbol === "=" && equals2 === void 0) [equals2, opensAtEquals] = [token.index, opens];
    else if ("([{".includes(symbol) || ")]}".includes(symbol)) {
      opens += "([{".includes(symbol) ? 1 : -1;
      if (symbol === "}" && mode === 0 && modes.length > 1) modes.pop();
      else if (symbol === "{" || symbol === "}") modes[modes.length - 1] = mode + (symbol === "{" ? 1 : -1);
    }
  }
  const comment = comments.at(-1);
  const endsInComment = comment && comment[0] > content && text.slice(comment[1], at).trim() === "";
  return {
    start,
    content,
    end: at,
    isBlank: text.slice(content, at).trim() === "",
    opens,
    equals: opens === opensAtEquals ? equals2 : void 0,
    remark: endsInComment ? comment[0] : void 0,
    comments
  };
}
function readLines(text) {
  const lines = [];
  const modes = [0];
  for (let at = contentStart(text); at < text.length; at = lines.at(-1).end) lines.push(readLine(text, at, modes));
  return lines;
}
function levelsOf(lines) {
  const levels = [];
  return lines.map(({ opens }) => {
    if (opens > 0) return levels.push(opens) - 1;
    for (let closes = -opens; closes > 0 && levels.length > 0; closes--) {
      if (--levels[levels.length - 1] === 0) levels.pop();
    }
    return levels.length;
  });
}

// src/syntax/format.ts
function widthOf(text) {
  return /[\u0300-\uffff]/.test(text) ? [...new Intl.Segmenter("en").segment(text)].length : text.length;
}
function aligned(rows) {
  const joined2 = [];
  while (joined2.length < rows.length) {
    let end = joined2.length;
    while (rows[end]?.[1] !== void 0) end++;
    const run2 = rows.slice(joined2.length, end);
    const widest = run2.reduce((most, [head]) => Math.max(most, widthOf(head)), 0);
    for (const [head, tail] of run2) joined2.push(head + " ".repeat(widest - widthOf(head) + 1) + tail);
    if (end < rows.length) joined2.push(rows[end][0]);
  }
  return joined2;
}
function format(text, { indent, alignsValues, alignsComments }) {
  const lines = readLines(text);
  const levels = levelsOf(lines);
  const codeEnd = ({ remark, end }) => (alignsComments ? remark : void 0) ?? end;
  const code2 = aligned(
    lines.map((line, index) => {
      const { start, content, equals: equals2, isBlank: isBlank2 } = line;
      const lead = indent === void 0 || isBlank2 ? text.slice(start, content) : indent.repeat(levels[index]);
      if (alignsValues && equals2 !== void 0)
        return [lead + text.slice(content, equals2).trimEnd(), text.slice(equals2, codeEnd(line))];
      const rest = text.slice(content, codeEnd(line));
      return [lead + (alignsValues ? rest.replace(/^([\w-]+|"[^"\\]*") +=(?= )/, "$1 =") : rest)];
    })
  );
  return text.slice(0, lines[0]?.start) + aligned(
    lines.map(
      (line, index) => codeEnd(line) < line.end ? [code2[index].trimEnd(), text.slice(line.remark, line.end)] : [code2[index]]
    )
  ).join("");
}
var AS_WRITTEN = { indent: void 0, alignsValues: false, alignsComments: false };
function styleOf(text, usualIndent = "  ") {
  const keepsTo = (style) => format(text, { ...AS_WRITTEN, ...style }) === text;
  return {
    indent: [usualIndent, "  ", "	", "    "].find((indent) => keepsTo({ indent })),
    alignsValues: keepsTo({ alignsValues: true }),
    alignsComments: keepsTo({ alignsComments: true })
  };
}

// src/analysis/layout.ts
var knownSections = /* @__PURE__ */ new WeakMap();
function sectionsOf(file) {
  let sections = knownSections.get(file);
  if (!sections) {
    const lines = readLines(file.text);
    const levels = levelsOf(lines);
    const groups = [];
    for (const [index, line] of lines.entries()) {
      if (index === 0 || line.isBlank && levels[index] === 0) groups.push([]);
      groups.at(-1).push(line);
    }
    sections = groups.map((own2) => ({ file, start: own2[0].content, end: own2.at(-1).end, lines: own2 }));
    knownSections.set(file, sections);
  }
  return sections;
}
function holding(parts, offset) {
  let [low, high] = [0, parts.length - 1];
  while (low < high) {
    const middle = low + high + 1 >> 1;
    if (parts[middle].start <= offset) low = middle;
    else high = middle - 1;
  }
  return parts[low];
}
function bySection(edits, change) {
  const groups = /* @__PURE__ */ new Map();
  const inJson = edits.filter(({ range }) => isJsonPath(range.file.path));
  for (const edit of edits.toSorted((a, b) => a.range.start - b.range.start || a.range.end - b.range.end)) {
    if (isJsonPath(edit.range.file.path)) continue;
    const section = holding(sectionsOf(edit.range.file), edit.range.start);
    if (!groups.get(section)?.push(edit)) groups.set(section, [edit]);
  }
  return [...inJson, ...[...groups].flatMap(([section, own2]) => change(section, own2))];
}
function keepingComments({ file, lines }, edits) {
  const lost = edits.flatMap(
    ({ range }) => lines.slice(lines.indexOf(holding(lines, range.start)), lines.indexOf(holding(lines, range.end)) + 1).flatMap(({ comments }) => comments).filter(([start2]) => start2 >= range.start && start2 < range.end).map((comment) => file.text.slice(...comment).trimEnd()).filter((comment) => !edits.some(({ text: text2 }) => text2.includes(comment)))
  );
  const { start, content } = holding(lines, edits[0].range.start);
  const indent = file.text.slice(start, content);
  const text = lost.map((comment) => `${comment}
${indent}`).join("");
  return [{ range: { file, start: content, end: content }, text }, ...edits];
}
function fitToFiles(edits) {
  return bySection(edits, keepingComments).filter(({ range, text }) => range.end > range.start || text !== "").map(({ range, text }) => ({
    range,
    text: range.file.text.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text
  }));
}
var formatted = (edits) => bySection(edits, formatSection);
function formatSection(section, edits) {
  const { file, start, end } = section;
  const old = file.text.slice(start, end);
  section.style ??= styleOf(old, /^[ \t]+(?=\S)/m.exec(file.text)?.[0]);
  const shifted = edits.map(({ range, text }) => ({
    range: { file, start: range.start - start, end: range.end - start },
    text
  }));
  if (shifted.some(({ range }) => range.start < 0 || range.end > old.length)) return edits;
  const draft = applyEdits(old, shifted);
  const final = format(draft, section.style);
  if (final === draft) return edits;
  let [read, written] = [0, 0];
  const counterpart = (length) => {
    const from = written;
    for (const stop = read + length; read < stop; ) {
      if (draft[read] === final[written]) [read, written] = [read + 1, written + 1];
      else if (draft[read] === " " || draft[read] === "	" || written >= final.length) read++;
      else written++;
    }
    return final.slice(from, written);
  };
  const result = [];
  const add = (from, to, text) => {
    const last = result.at(-1);
    if (text === file.text.slice(from, to)) return;
    if (last?.range.end !== from) result.push({ range: { file, start: from, end: to }, text });
    else result[result.length - 1] = { range: { ...last.range, end: to }, text: last.text + text };
  };
  let copied = start;
  const keepUpTo = (stop) => {
    for (const [piece] of file.text.slice(copied, stop).matchAll(/[ \t]*[^ \t]+|[ \t]+/g)) {
      const word = piece.replace(/^[ \t]+/, "");
      const now = counterpart(piece.length);
      const kept = now.endsWith(word) ? word.length : 0;
      add(copied, copied + piece.length - kept, now.slice(0, now.length - kept));
      copied += piece.length;
    }
  };
  for (const { range, text } of edits) {
    keepUpTo(range.start);
    add(range.start, range.end, counterpart(text.length));
    copied = range.end;
  }
  keepUpTo(end);
  return result;
}

// src/analysis/candidate.ts
var definitionOfEntry = (entry) => entry.slice(entry.indexOf(" ") + 1).split("\n")[0];
function overlaps(edits) {
  const sorted = edits.map(({ range }) => range).sort(compareRanges);
  return sorted.some(
    (range, index) => index > 0 && range.file === sorted[index - 1].file && range.start < sorted[index - 1].end
  );
}
var untypedReach = /* @__PURE__ */ new WeakMap();
function readsUntypedInput(module, expression) {
  let reach = untypedReach.get(module);
  if (!reach) {
    const untyped = [...module.variables.values()].filter(
      ({ type }) => !type || /\bany\b|^"?(list|map)"?$/.test(textOf(type.value))
    );
    untypedReach.set(
      module,
      reach = downstreamOf(
        module,
        untyped.map(({ name }) => `var.${name}`)
      )
    );
  }
  return referencesIn(expression).some(({ key }) => reach.has(key) || key === "each.value" && reach.size > 0);
}
var FOR_SEEN_TYPES = {
  caution: "It reads an input that has no full type, and may change or fail for a value of another shape.",
  isSafeForSeenValues: true
};
function resourcesAround(edits, moduleOf) {
  const addresses = edits.map(({ range }) => {
    const definition = definitionAt(moduleOf(range), range);
    const isInArgument = definition?.kind === "resource" && attributesIn(definition.source.config).some(({ value }) => contains(value, range));
    return isInArgument ? definition.key : void 0;
  });
  return addresses.every((address) => address !== void 0) ? addresses : void 0;
}
function prepare(workspace, claim, rewrite) {
  const isWritable = rewrite.edits.every(({ range: { file } }) => !file.remote && !file.lossy);
  if (!isWritable || rewrite.edits.length === 0 || overlaps(rewrite.edits)) return void 0;
  const { release } = [...claim.scenarios.keys()][0];
  const moduleOf = ({ file }) => workspace.module(import_node_path.posix.dirname(file.path), release);
  const valueAround = (range) => {
    const definition = definitionAt(moduleOf(range), range);
    return definition && attributesOf(definition).find(({ value }) => contains(value, range))?.value;
  };
  const draft = fitToFiles(fitToJson(rewrite.edits, valueAround));
  const hangsOnInput = ({ range }) => {
    const value = valueAround(range);
    return !!value && readsUntypedInput(moduleOf(range), value);
  };
  const isReserved = rewrite.caution === void 0 && !rewrite.isEquivalent && rewrite.edits.some(hangsOnInput);
  const edited = /* @__PURE__ */ new Set();
  const reach = /* @__PURE__ */ new Set();
  for (const { range } of rewrite.edits) {
    const folder = import_node_path.posix.dirname(range.file.path);
    const module = moduleOf(range);
    const key = definitionAt(module, range)?.key ?? range.file.path;
    if (edited.has(`${folder} ${key}`)) continue;
    edited.add(`${folder} ${key}`);
    for (const user of downstreamOf(module, [key])) reach.add(`${folder} ${user}`);
  }
  const sites = [...claim.scenarios.values()].flatMap((keys) => [...keys].map(definitionOfEntry));
  return {
    claim,
    rewrite: isReserved ? { ...rewrite, ...FOR_SEEN_TYPES } : rewrite,
    draft,
    edited,
    editedResources: resourcesAround(draft, moduleOf),
    touched: /* @__PURE__ */ new Set([...edited, ...sites]),
    reach: /* @__PURE__ */ new Set([...reach, ...sites])
  };
}
var Batch = class {
  constructor() {
    this.members = [];
    this.touched = /* @__PURE__ */ new Set();
    this.reach = /* @__PURE__ */ new Set();
  }
  tryToAdd(candidate) {
    if ([...candidate.touched].some((key) => this.reach.has(key)) || [...candidate.reach].some((key) => this.touched.has(key)))
      return false;
    for (const key of candidate.touched) this.touched.add(key);
    for (const key of candidate.reach) this.reach.add(key);
    this.members.push(candidate);
    return true;
  }
};
function rewrittenFiles(workspace, candidates, finish = formatted) {
  const byFile = /* @__PURE__ */ new Map();
  for (const { range, text } of candidates.flatMap(({ draft }) => draft)) {
    const path3 = workspace.files.realPath(range.file.path) ?? range.file.path;
    const edits = byFile.get(path3) ?? [];
    byFile.set(path3, edits).get(path3).push({ range: { ...range, file: edits[0]?.range.file ?? range.file }, text });
  }
  if ([...byFile.values()].some(overlaps)) return void 0;
  return new Map([...byFile].map(([path3, edits]) => [path3, applyEdits(edits[0].range.file.text, finish(edits))]));
}

// src/analysis/comparison.ts
var import_node_path2 = __toESM(require_node_path(), 1);

// src/workspace/ignore-comments.ts
var MARKER = "preplan-ignore";
var COMMENT = /(?:#|\/\/|\/\*)[ \t]*preplan-ignore:?[ \t]*([a-z][a-z-]*(?:[ \t]*,[ \t]*[a-z][a-z-]*)*)/g;
var COMMENT_LINE = /^\s*(#|\/\/|\/\*.*\*\/\s*$)/;
var outlines = /* @__PURE__ */ new WeakMap();
var holds = ({ start, end }, offset) => start <= offset && offset < end;
function addBody(outline, body) {
  for (const attribute of body.attributes.values()) {
    outline.attributes.push(attribute);
    visit(attribute.value, (node) => {
      if (node.kind === "string") outline.quoted.push(node);
    });
  }
  for (const block of body.blocks) {
    outline.quoted.push(block.header);
    addBody(outline, block.body);
  }
  return outline;
}
function outlineOf(file) {
  if (!outlines.has(file)) {
    const empty = { attributes: [], quoted: [] };
    const mayHaveComment = file.text.includes(MARKER) && !isJsonPath(file.path);
    const tree = mayHaveComment ? parseBody(file).tree : void 0;
    outlines.set(file, mayHaveComment ? tree ? addBody(empty, tree) : empty : void 0);
  }
  return outlines.get(file);
}
function linesFor(text, offset) {
  const lineStart = (at) => at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
  let start = lineStart(offset);
  while (start > 0 && COMMENT_LINE.test(text.slice(lineStart(start - 1), start))) start = lineStart(start - 1);
  const end = text.indexOf("\n", offset);
  return { start, end: end < 0 ? text.length : end };
}
function isSilenced(range, rule) {
  const outline = outlineOf(range.file);
  if (!outline) return false;
  const { text } = range.file;
  const attribute = outline.attributes.find((span2) => holds(span2, range.start));
  return [range.start, attribute?.start ?? range.start].some((offset) => {
    const { start, end } = linesFor(text, offset);
    return [...text.slice(start, end).matchAll(COMMENT)].some(
      (match) => match[1].split(",").some((named2) => named2.trim() === rule) && !outline.quoted.some((span2) => holds(span2, start + match.index))
    );
  });
}

// src/analysis/claims.ts
var COVERED_BY = /* @__PURE__ */ new Map([
  ["never-equal", ["silent-conversion"]],
  ["needless-unknown", ["try-hides-keys", "deferred-data-source"]]
]);
var RANKS = { error: 0, warning: 1, note: 2 };
var entryOf = ({ rule, module, definition }) => `${rule.id} ${module.folder} ${definition}`;
var sightingKey = (sighting) => `${entryOf(sighting)}
${sighting.explanation.at.start}`;
function joined(first, second) {
  return first.flatMap((rewrite) => {
    const alike = second.find(
      ({ description, caution }) => description === rewrite.description && caution === rewrite.caution
    );
    if (!alike) return [];
    const isIncluded = alike.edits.every(
      ({ range, text }) => rewrite.edits.some((edit) => edit.text === text && contains(edit.range, range) && contains(range, edit.range))
    );
    return isIncluded ? [rewrite] : [{ ...rewrite, edits: [...rewrite.edits, ...alike.edits] }];
  });
}
var evidenceOf = ({ witness, lacksCaller }) => witness ? 1 : lacksCaller ? 0 : 2;
var Claims = class {
  constructor(workspace) {
    this.workspace = workspace;
    this.byAnchor = /* @__PURE__ */ new Map();
    this.byPlace = /* @__PURE__ */ new Map();
  }
  get all() {
    const claims = [...new Set(this.byAnchor.values())];
    const blamed = (rules) => new Set(claims.filter(({ rule }) => rules.includes(rule)).map(({ anchor }) => anchor));
    const covered = new Map([...COVERED_BY].map(([rule, others]) => [rule, blamed(others)]));
    return claims.filter(({ rule, anchor }) => !covered.get(rule)?.has(anchor));
  }
  /** Whether the user wants to hear of it. */
  isWanted({ rule, explanation: { at, anchor } }) {
    const { config } = this.workspace;
    if (config.rules.get(rule.id) === "off" || config.isIgnored(at.file.path)) return false;
    return !isSilenced(at, rule.id) && !(anchor && isSilenced(anchor, rule.id));
  }
  /** The worst verdict gives the claim its words. */
  add({ scenario, root }, sighting, verdict, witness) {
    const { rule, explanation } = sighting;
    const { at } = explanation;
    const anchor = explanation.anchor ?? at;
    const key = `${rule.id} ${this.placeKey(anchor)}`;
    const causeKey = explanation.sharedCause && `${rule.id} ${sighting.module.folder}
${explanation.sharedCause}`;
    let claim = this.byAnchor.get(key);
    const kin = claim || !causeKey ? void 0 : this.byAnchor.get(causeKey);
    if (kin && RANKS[verdict.severity] >= RANKS[kin.statement.severity]) {
      kin.statement = { ...kin.statement, rewrites: joined(kin.statement.rewrites, explanation.rewrites?.() ?? []) };
      this.byAnchor.set(key, claim = kin);
    }
    const isWorse = claim && (RANKS[verdict.severity] < RANKS[claim.statement.severity] || verdict.severity === claim.statement.severity && evidenceOf({ ...verdict, witness }) > evidenceOf(claim.statement));
    if (!claim || isWorse) {
      const { problem, diagnostic, cause, advice } = explanation;
      const trace = explanation.trace().filter((step) => !step.at.file.remote);
      const statement = {
        ...verdict,
        at,
        problem,
        diagnostic,
        cause,
        advice,
        trace,
        witness,
        isFault: !explanation.severity,
        rewrites: explanation.rewrites?.() ?? []
      };
      if (claim) claim.statement = statement;
      else {
        const module = moduleAt(root.run.tree, anchor) ?? root.run.tree.root.module;
        const definition = definitionAt(module, anchor)?.key ?? sighting.definition;
        claim = {
          rule: rule.id,
          anchor,
          folder: module.folder,
          definition,
          statement,
          places: /* @__PURE__ */ new Map(),
          scenarios: /* @__PURE__ */ new Map()
        };
        this.byAnchor.set(key, claim);
      }
    }
    if (causeKey) this.byAnchor.set(causeKey, claim);
    claim.places.set(this.placeKey(at), at);
    claim.scenarios.set(scenario, (claim.scenarios.get(scenario) ?? /* @__PURE__ */ new Set()).add(sightingKey(sighting)));
    if (claim.statement.isFault) this.byPlace.set(this.placeKey(at), claim);
    return claim;
  }
  /** Whether a claim that is at least this grave already names its cause or its place. */
  covers({ rule, module, explanation: { at, anchor = at, sharedCause } }, severity) {
    return [
      this.byAnchor.get(`${rule.id} ${this.placeKey(anchor)}`),
      this.byAnchor.get(`${rule.id} ${module.folder}
${sharedCause}`),
      this.byPlace.get(this.placeKey(at))
    ].some(
      (claim) => claim && RANKS[claim.statement.severity] + Number(!!claim.statement.lacksCaller) <= RANKS[severity]
    );
  }
  /** A file that is symlinked into many roots is one place. */
  placeKey({ file, start, end }) {
    return `${this.workspace.files.realPath(file.path) ?? file.path}:${start}:${end}`;
  }
};

// src/analysis/fingerprint.ts
function essenceOf(anchor) {
  if ("labels" in anchor) return "";
  if ("name" in anchor && "value" in anchor) return String(anchor.name);
  if (/\.tfvars(\.json)?$/.test(anchor.file.path)) return "";
  return textOf(anchor).replace(/("(?:\\.|[^"\\\n])*")|#.*|\/\/.*|\/\*[^]*?\*\//g, "$1").replace(/[\s,]+/g, "");
}
function fingerprints(claims, folderOf2 = (folder) => folder) {
  const counts = /* @__PURE__ */ new Map();
  const inOrder = claims.toSorted((a, b) => compareRanges(a.anchor, b.anchor));
  return new Map(
    inOrder.map((claim) => {
      const identity = JSON.stringify([claim.rule, folderOf2(claim.folder), claim.definition, essenceOf(claim.anchor)]);
      const ordinal = counts.get(identity) ?? 0;
      counts.set(identity, ordinal + 1);
      const { createHash } = process.getBuiltinModule("node:crypto");
      return [claim, createHash("sha256").update(`${identity}${ordinal}`).digest("hex").slice(0, 20)];
    })
  );
}

// src/analysis/comparison.ts
function earlierFolders(changes, base) {
  const renamed = /* @__PURE__ */ new Map();
  for (const { path: path3, previousPath } of changes) {
    const folder = import_node_path2.posix.dirname(path3);
    if (previousPath && /\.(tf|tofu)(\.json)?$/.test(path3) && !base.list(folder))
      renamed.set(folder, import_node_path2.posix.dirname(previousPath));
  }
  return (folder) => renamed.get(folder) ?? folder;
}
function readingUnchangedFrom(head, { files, changes }) {
  const changed = new Set(changes.flatMap(({ path: path3, previousPath }) => [path3, previousPath]));
  return {
    ...files,
    read(path3, mostBytes) {
      const real = files.realPath(path3);
      const isSame2 = real !== void 0 && !changed.has(real) && head.realPath(real) === real;
      return isSame2 ? head.read(real, mostBytes) : files.read(path3, mostBytes);
    }
  };
}
function alreadyThere(head, base, earlierFolder) {
  const known = new Map([...fingerprints(base)].map(([claim, fingerprint]) => [fingerprint, claim]));
  const scopesOf = ({ scenarios }, rename) => [...scenarios.keys()].map(({ target, inputs }) => `${rename(target.folder)} ${inputs.environment.name}`);
  const old = /* @__PURE__ */ new Set();
  for (const [claim, fingerprint] of fingerprints(head, earlierFolder)) {
    const earlier = known.get(fingerprint);
    if (!earlier || RANKS[claim.statement.severity] < RANKS[earlier.statement.severity]) continue;
    const scopes = new Set(scopesOf(earlier, (folder) => folder));
    const breaksMore = claim.places.size > earlier.places.size || claim.statement.severity === "error" && scopesOf(claim, earlierFolder).some((scope) => !scopes.has(scope));
    if (!breaksMore) old.add(claim);
  }
  return old;
}

// src/analysis/finding.ts
var DESTROYS = "Instances that exist would be destroyed and created again, unless each has a `moved` block.";
function locateIn({ files }, range) {
  return { ...locate(range), file: files.realPath(range.file.path) ?? range.file.path };
}
function isSafe({ rewrite, hasSeenAllValues }) {
  return rewrite.caution === void 0 || rewrite.isSafeForSeenValues === true && hasSeenAllValues;
}
function fixOf(workspace, proof) {
  const { claim, rewrite, edits } = proof;
  const mayExist = rewrite.rekeys?.some(
    (key) => [...claim.scenarios.keys()].some(({ inputs }) => inputs.state.mayHave(key))
  );
  const safe = isSafe(proof);
  return {
    description: `${rewrite.description}.`,
    safe,
    ...!safe && { caution: mayExist ? `${rewrite.caution} ${DESTROYS}` : rewrite.caution },
    ...mayExist && { diffOnly: true },
    edits: edits.map(({ range, text }) => ({ location: locateIn(workspace, range), text }))
  };
}
function titleOf({ problem, isFault, severity }) {
  if (!isFault) return `${problem}.`;
  return `${problem}, so \`terraform plan\` ${severity === "error" ? "will" : "can"} fail.`;
}
function traceOf(workspace, { statement, places }) {
  const isAt = ({ file, start, end }) => file.path === statement.at.file.path && start === statement.at.start && end === statement.at.end;
  const effect = statement.isFault ? "The plan fails here" : "It shows here";
  const others = [...places.values()].filter((place) => !isAt(place)).map((at) => ({ message: `${effect} too`, at }));
  const steps = statement.trace.filter((step, index, all) => all.findIndex((other) => other.at === step.at) === index);
  if (steps.length + others.length === 0) return [];
  return [...steps, { message: effect, at: statement.at }, ...others].map(({ message, at }) => ({
    message,
    location: locateIn(workspace, at)
  }));
}
function findingOf(workspace, claim, fingerprint, proof) {
  const { statement } = claim;
  const { diagnostic, cause, conditions, advice, witness } = statement;
  const setting = workspace.config.rules.get(claim.rule);
  const title = titleOf(statement);
  const scenarios = [...claim.scenarios.keys()];
  return {
    rule: claim.rule,
    severity: setting && setting !== "off" ? setting : statement.severity,
    title,
    message: [
      title,
      cause,
      diagnostic && `The error is "${diagnostic}".`,
      ...statement.byPlan ?? [],
      ...conditions,
      !proof && advice
    ].filter(Boolean).join(" "),
    fingerprint,
    location: locateIn(workspace, statement.at),
    ...claim.anchor !== statement.at && { culprit: locateIn(workspace, claim.anchor) },
    trace: traceOf(workspace, claim),
    ...proof && { fix: fixOf(workspace, proof) },
    ...witness && { witness },
    roots: [...new Set(scenarios.map(({ target }) => target.folder))],
    environments: [...new Set(scenarios.flatMap(({ inputs }) => inputs.environment.name ?? []))],
    assumesEmptyState: statement.assumesEmptyState && !statement.byPlan
  };
}
function byImportance(a, b) {
  const [left, right] = [a.location, b.location];
  return RANKS[a.severity] - RANKS[b.severity] || (left.file < right.file ? -1 : Number(left.file > right.file)) || left.line - right.line || left.column - right.column;
}

// src/analysis/coverage.ts
var WEIGHTS = {
  workspace: 40,
  module: 10,
  variable: 3,
  provider: 1,
  data: 0.2,
  file: 0,
  function: 0
};
function hintFor({ kind, name, reason }) {
  switch (kind) {
    case "workspace":
      return "Name the workspaces, with `--workspace` or `environments` in `.preplan.yml`.";
    case "module":
      return reason?.includes("neither installed nor downloaded") ? "Turn on `download-modules`, or run `terraform init` first, to see inside remote modules." : "Run `terraform init` first, or give a `modules-token`, to see inside the modules that could not be read.";
    case "variable":
      return "Name the var files, with `--var-file` or `environments` in `.preplan.yml`.";
    case "provider":
      return `Supply the schema of ${code(name)}, from \`terraform providers schema -json\`.`;
    default:
      return "Supply a plan with `plan-json`, to see what data sources and existing resources hold.";
  }
}
var CoverageLog = class {
  constructor() {
    this.files = /* @__PURE__ */ new Set();
    this.configurations = /* @__PURE__ */ new Map();
    this.opaque = /* @__PURE__ */ new Map();
    this.skipped = [];
    this.refused = [];
  }
  add({ scenario, root: { run: run2 } }) {
    const { target, release, isReleaseAssumed, inputs } = scenario;
    const earlier = this.configurations.get(target.folder)?.environments;
    const environments = [
      ...earlier ?? [],
      ...inputs.environment.name === void 0 ? [] : [inputs.environment.name]
    ];
    this.configurations.set(target.folder, {
      folder: target.folder,
      kind: target.kind,
      release: release.name,
      releaseAssumed: isReleaseAssumed,
      environments
    });
    for (const module of run2.tree.nodes.keys())
      if (!module.remote) for (const { path: path3 } of module.files) this.files.add(path3);
    if (!earlier) for (const { source, reason } of run2.tree.unresolved) this.count("module", source, 1, reason);
    for (const [kind, counts] of run2.opaque) {
      if (kind !== "variable" || target.kind === "root")
        for (const [name, count] of counts) this.count(kind, name, count);
    }
  }
  count(kind, name, count, reason) {
    const key = `${kind} ${name}`;
    this.opaque.set(key, { kind, name, count: count + (this.opaque.get(key)?.count ?? 0), ...reason && { reason } });
  }
  toCoverage() {
    const opaque = [...this.opaque.values()].sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
    const gains = /* @__PURE__ */ new Map();
    for (const { kind, count } of opaque) gains.set(kind, (gains.get(kind) ?? 0) + count * WEIGHTS[kind]);
    const [best] = [...gains].filter(([, gain]) => gain > 0).sort((a, b) => b[1] - a[1]);
    const byPath = (folders) => folders.map(({ folder, reason }) => ({ path: folder, reason }));
    return {
      files: this.files.size,
      configurations: [...this.configurations.values()],
      opaque,
      skipped: byPath(this.skipped),
      refused: byPath(this.refused),
      ...best && { hint: hintFor(opaque.find(({ kind }) => kind === best[0])) }
    };
  }
};

// src/analysis/survey.ts
function outcomeOf({ scenario, root: { run: run2 }, sightings }) {
  const { tree } = run2;
  const paths = [
    ...[...tree.nodes.keys()].flatMap((module) => module.remote ? [] : module.files.map(({ path: path3 }) => path3)),
    ...scenario.inputs.environment.varFiles
  ];
  return {
    scenario,
    files: new Set(paths.map((path3) => tree.workspace.files.realPath(path3) ?? path3)),
    sightings: new Set(sightings.filter(({ explanation }) => explanation.severity !== "note").map(sightingKey)),
    standIns: new Set([...run2.standIns].map(({ key, range }) => `${range.file.path} ${key}`)),
    paths: sightings.map((sighting) => [entryOf(sighting), `${sighting.path} ${sighting.definition}`]),
    instances: run2.instances,
    instantiated: run2.instantiated,
    received: new Map([...run2.received].map(([{ block }, values]) => [block, values.filter(isPrintable).map(typeOf)]))
  };
}
function refusalFor(error) {
  if (error instanceof UsageError) throw error;
  if (error instanceof LimitError) return error.message;
  if (error instanceof RangeError && /call stack/.test(error.message))
    return "its values or references nest too deeply";
  const place = error instanceof Error ? /\n\s+at ([\w.$<>]+)/.exec(error.stack ?? "")?.[1] : void 0;
  if (process.env.PREPLAN_DEBUG) console.error(error);
  return `an internal error (${error instanceof Error ? error.name : "unknown"}${place ? ` in ${place}` : ""}); please report it`;
}
function trialsOf(workspace, target, options) {
  const { planned, catalog } = options;
  const headFolder = options.headFolder?.(target.folder);
  const given = options.release ?? planned?.releaseOf(headFolder ?? target.folder, target.engine);
  const release = chooseRelease(workspace, target, given);
  const scenarios = target.environments.map((environment) => ({
    target,
    ...release,
    inputs: { environment, state: options.stateOf(target, environment) },
    catalog
  }));
  if (headFolder === void 0) planned?.bind(workspace, scenarios[0]);
  return planned?.trialsOf(workspace, scenarios, headFolder) ?? scenarios.map((scenario) => ({ scenario }));
}
function bindPlans(workspace, targets, options) {
  for (const target of targets) {
    try {
      trialsOf(workspace, target, options);
    } catch (error) {
      refusalFor(error);
    }
  }
}
async function survey(workspace, targets, options) {
  const found = { workspace, claims: new Claims(workspace), outcomes: [], coverage: new CoverageLog() };
  for (const [done, target] of targets.entries()) {
    options.onProgress?.(done, targets.length, target.folder);
    try {
      let last;
      const trials = trialsOf(workspace, target, options);
      for (const [index, trial] of trials.entries()) {
        await gather(found, last = examine(workspace, trial.scenario), trial);
        budgetOf(target).foresee((index + 1) / trials.length);
      }
      if (!options.headFolder) options.planned?.conclude(found, last);
    } catch (error) {
      found.coverage.refused.push({ folder: target.folder, reason: refusalFor(error) });
    }
  }
  return found;
}
async function gather({ claims, outcomes, coverage }, examination, { verdictsOn, isRepeat }) {
  const sightings = examination.sightings.filter((sighting) => claims.isWanted(sighting));
  for (const { isSyntaxError, explanation } of sightings) {
    const { path: path3, text } = explanation.at.file;
    if (isSyntaxError && await isAcceptedByHcl(path3, text))
      throw new LimitError(
        `preplan can't parse ${path3}:${lineAt(explanation.at.file, explanation.at.start)}, although its syntax is valid (${explanation.cause}); if Terraform accepts it, please report it`
      );
  }
  const judge = new Judge(examination);
  const verdictOn = verdictsOn?.(examination) ?? judge.verdictOn.bind(judge);
  for (const sighting of sightings) {
    const verdict = verdictOn(sighting);
    if (verdict) claims.add(examination, sighting, verdict);
  }
  outcomes.push(outcomeOf(examination));
  if (!isRepeat) coverage.add(examination);
}

// src/analysis/probing/earlier.ts
var nameOf2 = ({ sighting: { rule, explanation }, definition, nature }) => `${rule.id} ${definition} ${nature} ${essenceOf(explanation.anchor ?? explanation.at)}`;
var Earlier = class {
  constructor(subject) {
    this.subject = subject;
    this.suspects = new Set(subject.suspects().map(nameOf2));
  }
  /** Whether its own probes meet the same. */
  suspected(suspect) {
    return this.suspects.has(nameOf2(suspect));
  }
  /** `given` holds the required arguments too. Undefined if the base does not take them, or fails on them elsewhere. */
  fails(suspect, call, given, isOnOldest) {
    const bench = isOnOldest ? this.subject.oldest : this.subject.newest;
    const { variables } = bench.tree.root.module;
    const samples = new Map([...given].filter(([name]) => variables.has(name)));
    const run2 = bench.whole({ ...call, samples });
    const sightings = explainAll(this.subject.scenario, run2, run2.faults);
    const { rule, definition, path: path3 } = suspect.sighting;
    if (sightings.some((found) => found.rule === rule && found.definition === definition && found.path === path3))
      return true;
    const isHidden = bench.needsOf(suspect.definition);
    const isUnsure = run2.isRejected || [...call.samples.keys()].some((name) => !variables.has(name)) || sightings.some((found) => isHidden.has(found.definition));
    return isUnsure ? void 0 : false;
  }
};

// src/simulate/probes/invent.ts
var DEEPEST = 8;
var OUTLINES = {
  string: STRING,
  number: NUMBER,
  bool: BOOL,
  list: listOf(ANY),
  map: mapOf(ANY)
};
var FORMATS = [
  [/ipv6.*(cidr|range)/, "2001:db8::/56", "2001:db8:1::/56"],
  [/cidr|ip_range|(^|_)subnets$|address_(prefix|space)/, "10.0.0.0/16", "10.1.0.0/16"],
  [/arns?$/, "arn:aws:iam::123456789012:role/a", "arn:aws:iam::123456789012:role/b"],
  [/(json|policy|documents?)$/, "{}", "{}"],
  [/email/, "a@example.com", "b@example.com"],
  [/version$/, "1.0", "2.0"]
];
var SECRET_NAMES = /(passwords?|secret|token|private_key|api_key|credentials?|connection_string)$/;
var OTHER_TEXTS = ["example", "ab", "123456789012", "10.0.0.0/16", "00000000-0000-0000-0000-000000000000"];
var OTHER_NUMBERS = [10, 100, 0];
function leafOf(type, name, use, { attempt = 0, isSecret }, position) {
  if (type.kind === "bool") return { kind: "leaf", name, content: attempt % 2 === 0 };
  const known = isSecret || SECRET_NAMES.test(name) ? [] : use?.choices ?? [];
  const choices = [...known].filter((choice) => typeof choice === type.kind);
  const converted = { bool: "true", number: "1" }[use?.type?.kind];
  const usual = converted ?? FORMATS.find(([pattern]) => pattern.test(name))?.[position + 1];
  const contents = type.kind === "number" ? [...choices, position + 1, ...OTHER_NUMBERS] : [...choices, usual ?? "ab".charAt(position), ...OTHER_TEXTS];
  const index = attempt % contents.length;
  return { kind: "leaf", name, content: contents[index], isChoice: index < choices.length };
}
function inferred(name, use) {
  if (use?.type && !isUndecided(use.type)) return { type: use.type, basis: "use" };
  const [outline, rival] = use?.outlines ?? [];
  if (use && use.attributes.size > 0 && !(use.element && outline === "list")) {
    const optional = new Set([...use.attributes].flatMap(([key, { isRequired }]) => isRequired ? [] : [key]));
    const type = objectOf(new Map([...use.attributes.keys()].map((key) => [key, ANY])), optional);
    return { type, basis: use.element || rival || (outline ?? "map") !== "map" ? "guess" : "use" };
  }
  if (outline) return { type: OUTLINES[outline], basis: rival ? "guess" : "use" };
  if (use?.element) return { type: OUTLINES.map, basis: "guess" };
  return { type: /(ids|arns|blocks)$/.test(name) ? listOf(STRING) : STRING, basis: "guess" };
}
var leadsToObject = (type) => type.kind === "object" || "element" in type && leadsToObject(type.element);
function invent(type, name, use, style, position = 0, depth = 0) {
  const part = (partType, partName, partUse, change, at = position) => invent(
    partType,
    partName,
    depth < DEEPEST ? partUse : void 0,
    { ...style, second: void 0, ...change },
    at,
    depth + 1
  );
  switch (type.kind) {
    case "any":
    case "opaque": {
      const { type: shape, basis } = inferred(name, use);
      return { ...invent(shape, name, use, style, position, depth), basis };
    }
    case "object": {
      const entries = [...type.attributes].flatMap(([key, declared]) => {
        const inner = use?.attributes.get(key);
        const isRequired = !type.optional?.has(key);
        const isWanted = style.fullness === "most" || style.fullness === "objects" && leadsToObject(isUndecided(declared) ? inferred(key, inner).type : declared);
        if (!isRequired && !(isWanted && (style.only?.has(key) ?? true))) return [];
        return [{ key, isRequired, sample: part(declared, key, inner, { only: void 0 }) }];
      });
      return { kind: "object", entries };
    }
    case "tuple": {
      const entries = type.elements.map((element) => ({
        key: "",
        isRequired: true,
        sample: part(element, name, void 0, {})
      }));
      return { kind: "list", entries };
    }
    case "list":
    case "set":
    case "map": {
      if (type.kind === "map" && use && use.attributes.size > 0) {
        const entries2 = [...use.attributes].map(([key, inner]) => ({
          key,
          isRequired: inner.isRequired,
          sample: part(type.element, key, inner, {})
        }));
        return { kind: "object", entries: entries2 };
      }
      const first = part(type.element, name, use?.element, {});
      const entries = [{ key: position ? "b" : "a", sample: first, isRequired: false }];
      if (style.second && first.kind !== "leaf")
        entries.push({
          key: "b",
          sample: part(type.element, name, use?.element, { fullness: style.second }, 1),
          isRequired: false
        });
      return { kind: type.kind === "map" ? "map" : "list", entries };
    }
    default:
      return leafOf(type, name, use, style, position);
  }
}

// src/simulate/probes/sample.ts
var APPLY_TIME = "terraform_data.apply_time";
function partsOf(sample) {
  return sample.kind === "leaf" ? [sample] : [sample, ...sample.entries.flatMap((entry) => partsOf(entry.sample))];
}
function mapLeaves(sample, change, parent) {
  if (sample.kind === "leaf") return change(sample, parent);
  const entries = sample.entries.map((entry) => ({ ...entry, sample: mapLeaves(entry.sample, change, sample) }));
  return entries.every((entry, index) => entry.sample === sample.entries[index].sample) ? sample : { ...sample, entries };
}
function without(sample, isUnwanted) {
  if (sample.kind === "leaf") return sample;
  const kept = sample.entries.filter(
    ({ key, isRequired }) => isRequired || sample.kind !== "object" || !isUnwanted(key)
  );
  return { ...sample, entries: kept.map((entry) => ({ ...entry, sample: without(entry.sample, isUnwanted) })) };
}
function valueOf(sample, at, release, hidden = []) {
  if (sample.basis && hidden.includes(sample.basis)) return makeOpaque();
  if (sample.kind !== "leaf") {
    const entries = sample.entries.map((entry) => [entry.key, valueOf(entry.sample, at, release, hidden)]);
    return sample.kind === "list" ? makeTuple(entries.map(([, value2]) => value2)) : makeObject(new Map(entries));
  }
  const { content, disguise } = sample;
  if (typeof content === "boolean") return makeBool(content);
  const origin = { kind: "probe", at, inputs: [] };
  if (disguise === "unknown") return makeUnknown(STRING, origin, release.refinements ? { notNull: true } : void 0);
  const value = withMarks(typeof content === "number" ? makeNumber(content) : makeString(content), MADE_UP);
  return disguise ? withOrigin(value, origin, SENSITIVE) : value;
}
function printSample(sample) {
  if (sample.kind === "leaf") {
    if (sample.disguise === "unknown") return `${APPLY_TIME}.id`;
    const text = typeof sample.content === "string" ? quote(sample.content) : String(sample.content);
    return sample.disguise ? `sensitive(${text})` : text;
  }
  if (sample.kind === "list") return `[${sample.entries.map((entry) => printSample(entry.sample)).join(", ")}]`;
  const items = sample.entries.map((entry) => `${printKey(entry.key)} = ${printSample(entry.sample)}`);
  return items.length > 0 ? `{ ${items.join(", ")} }` : "{}";
}

// src/simulate/probes/pattern.ts
var TOKENS = /\[\^?(?:\[:\w+:\]|\\.|[^\]\\])+\]|\\.|\(\?P?<\w+>|\(\?\w*[:)]|\{\d+,?\d*\}|[^]/g;
var LONGEST = 200;
var CLASSES = { "\\d": "1", "\\w": "a", "\\S": "a", "\\s": " ", ".": "a" };
function characterFor(token) {
  if (token.startsWith("[^") || /^\[.*(a-|:al|:lower|\\w)/.test(token)) return "a";
  if (token.startsWith("[")) return /0-9|\\d|:digit/.test(token) ? "1" : token.replace(/^\[\\?/, "").charAt(0);
  return CLASSES[token] ?? (/^([$^]|\\[bAz]|\(\?.*)$/.test(token) ? "" : token.slice(-1));
}
function textMatching(pattern) {
  const groups = [{ pieces: [], isDone: false }];
  for (const token of pattern.slice(0, 2 * LONGEST).match(TOKENS) ?? []) {
    const group = groups.at(-1);
    if (token.startsWith("(") && !token.endsWith(")")) groups.push({ pieces: [], isDone: false });
    else if (token === ")" && groups.length > 1) {
      groups.pop();
      if (!groups.at(-1).isDone) groups.at(-1).pieces.push(group.pieces.join(""));
    } else if (token === "|") group.isDone = group.pieces.some(Boolean);
    else if (group.isDone || "*+?".includes(token)) continue;
    else if (/^\{\d/.test(token)) {
      const times = Math.min(parseInt(token.slice(1)) || 1, LONGEST);
      group.pieces.push((group.pieces.pop() ?? "").slice(0, LONGEST).repeat(times));
    } else group.pieces.push(characterFor(token));
  }
  const text = groups[0].pieces.join("");
  return text && text.length <= LONGEST ? text : void 0;
}

// src/simulate/probes/use.ts
var STEPS_PER_COPY = 100;
var Use = class _Use {
  constructor() {
    this.attributes = /* @__PURE__ */ new Map();
    /** The attributes that the module has defaults for, as in `merge(defaults, given)`. */
    this.defaulted = /* @__PURE__ */ new Set();
    /** It is read with no `try` or default around it. */
    this.isRequired = false;
    /** What the places that take it need. More than one is no evidence. */
    this.outlines = /* @__PURE__ */ new Set();
    /** Contents that it is tested for. */
    this.choices = /* @__PURE__ */ new Set();
  }
  attribute(name) {
    if (!this.attributes.has(name)) this.attributes.set(name, new _Use());
    return this.attributes.get(name);
  }
  /** Takes on what a called module does with it. */
  absorb(other, pass) {
    pass.spend(STEPS_PER_COPY);
    for (const [name, inner] of other.attributes) {
      const own2 = this.attribute(name);
      own2.isRequired ||= inner.isRequired;
      own2.absorb(inner, pass);
    }
    if (other.element) (this.element ??= new _Use()).absorb(other.element, pass);
    for (const outline of other.outlines) this.outlines.add(outline);
    for (const choice of other.choices) this.choices.add(choice);
    this.type ??= other.type;
  }
};
var NOTHING = [];
var WIDEST = 12;
function union(flows) {
  const all = flows.flat();
  return all.length < 2 ? all : [...new Set(all)].slice(0, WIDEST);
}
var usesIn = (flow) => flow.filter((source) => source instanceof Use);
var around = (members) => members.length > 0 ? [{ members }] : NOTHING;
function attributeOf(flow, name, isRequired) {
  return union(
    flow.map((source) => {
      if (!(source instanceof Use)) return source.fields?.get(name) ?? source.members ?? NOTHING;
      const attribute = source.attribute(name);
      attribute.isRequired ||= isRequired && !source.defaulted.has(name);
      return [attribute];
    })
  );
}
function membersOf2(flow) {
  return union(
    flow.map(
      (source) => source instanceof Use ? [source.element ??= new Use()] : source.members ?? union([...source.fields.values()])
    )
  );
}
function merged(flow) {
  const names = flow.flatMap((source) => source instanceof Use ? [] : [...source.fields?.keys() ?? []]);
  for (const use of usesIn(flow)) for (const name of names) use.defaulted.add(name);
  return need(flow, "map");
}
function need(flow, outline) {
  if (outline) for (const use of usesIn(flow)) use.outlines.add(outline);
  return flow;
}

// src/simulate/probes/usage.ts
var named = (names, outline) => names.split(" ").map((name) => [name, outline]);
var PASSING = new Map([
  ...named("tomap", "map"),
  ...named("concat coalescelist distinct reverse slice", "list"),
  ...named("coalesce sensitive nonsensitive toset tolist")
]);
var FIRST_ARGUMENTS = new Map([
  ...named("lower upper title trimspace trimprefix trimsuffix replace substr jsondecode base64encode", "string"),
  ...named("compact sort contains element index", "list"),
  ...named("keys values", "map")
]);
var LITERALS = {
  string: "string",
  template: "string",
  number: "number",
  tuple: "list",
  object: "map"
};
function outlineOf2(given) {
  const expression = unwrap(given);
  return expression.kind === "constant" && expression.value !== null ? "bool" : LITERALS[expression.kind];
}
var bindEntry = (names, name, collection) => new Map(names).set(name, [{ fields: /* @__PURE__ */ new Map([["value", membersOf2(collection)]]) }]);
var Tracer = class {
  constructor(run2, node) {
    this.run = run2;
    this.node = node;
    this.variables = new Use();
    this.locals = /* @__PURE__ */ new Map();
    /** How many `try` and `can` calls are around the expression. */
    this.attempts = 0;
  }
  definition({ kind, source }) {
    const none = /* @__PURE__ */ new Map();
    if (kind === "local") this.locals.set(source.name, this.flow(source.value, none));
    else if (kind === "output" && source.value) this.flow(source.value.value, none);
    else if (kind === "variable") for (const { body } of source.validations) this.body(body, void 0, none);
    else if (kind === "resource")
      this.body(source.config, this.run.tree.schemaOf(this.node.module, source), this.repetition(source));
    else if (kind === "call") {
      const names = this.repetition(source);
      const child = this.node.children.get(source.name);
      for (const { name, value } of source.arguments.values()) {
        const variable = child?.module.variables.get(name);
        for (const use of usesIn(this.flow(value, names))) {
          if (!child || !variable) continue;
          const { type, fallback } = declarationOf(this.run, variable);
          if (type.kind !== "any") use.type ??= type;
          else if (fallback?.kind === "object" || fallback?.kind === "tuple")
            use.outlines.add(fallback.kind === "object" ? "map" : "list");
          use.absorb(usageOf(this.run, child).attribute(name), this.run);
        }
      }
    }
  }
  repetition({ count, forEach }) {
    const none = /* @__PURE__ */ new Map();
    if (count) this.flow(count.value, none);
    return forEach ? bindEntry(none, "each", this.flow(forEach.value, none)) : none;
  }
  body(body, schema, names) {
    for (const { name, value } of body.attributes.values())
      this.convert(this.flow(value, names), schema?.attributes.get(name)?.type);
    for (const block of body.blocks) {
      const isDynamic = block.type === "dynamic";
      const name = isDynamic ? block.labels[0] ?? "" : block.type;
      const inner = (schema?.blocks.get(name) ?? schema?.attributes.get(name)?.asBlocks)?.schema;
      const forEach = isDynamic && block.body.attributes.get("for_each");
      if (!forEach) this.body(block.body, inner, names);
      else {
        const bound = bindEntry(names, iteratorOf(block), this.flow(forEach.value, names));
        for (const content of block.body.blocks) this.body(content.body, inner, bound);
      }
    }
  }
  convert(flow, type) {
    if (type && !type.hasAny && !type.hasOpaque) for (const use of usesIn(flow)) use.type ??= type;
  }
  offer(flow, choice) {
    if (choice === void 0 || this.node.module.remote) return;
    if (typeof choice !== "string" && choice.kind === "tuple")
      for (const item of choice.items) this.offer(flow, unwrap(item));
    for (const use of usesIn(flow)) {
      if (typeof choice === "string") use.choices.add(choice);
      else if (choice.kind === "number") use.choices.add(Number(choice.digits));
      else if (choice.kind === "string" && choice.value) use.choices.add(choice.value);
    }
  }
  flow(expression, names) {
    const of = (part) => this.flow(part, names);
    switch (expression.kind) {
      case "name":
        return names.get(expression.name) ?? NOTHING;
      case "item":
        return names.get("*") ?? NOTHING;
      case "wrapped":
        return of(expression.inner);
      case "attribute": {
        const { source, name } = expression;
        if (source.kind === "name" && source.name === "var") return [this.variables.attribute(name)];
        if (source.kind === "name" && source.name === "local") return this.locals.get(name) ?? NOTHING;
        return attributeOf(of(source), name, this.attempts === 0);
      }
      case "index": {
        const { source, key } = expression;
        if (key.kind === "string") return attributeOf(of(source), key.value, this.attempts === 0);
        of(key);
        return membersOf2(need(of(source), key.kind === "number" ? "list" : void 0));
      }
      case "splat":
        return around(this.flow(expression.each, new Map(names).set("*", membersOf2(of(expression.source)))));
      case "tuple":
        return around(union(expression.items.map(of)));
      case "object": {
        const fields = expression.items.map(({ key, value }) => [key.kind === "string" ? key.value : "", of(value)]);
        return [{ fields: new Map(fields) }];
      }
      case "for": {
        const { collection, keyName, valueName, key, value, condition, groups } = expression;
        const inner = new Map(names).set(valueName, membersOf2(of(collection)));
        if (keyName) inner.set(keyName, NOTHING);
        if (key) need(this.flow(key, inner), "string");
        if (condition) need(this.flow(condition, inner), "bool");
        const result = around(this.flow(value, inner));
        return groups ? around(result) : result;
      }
      case "conditional": {
        const { condition, whenTrue, whenFalse } = expression;
        need(of(condition), "bool");
        return union([need(of(whenTrue), outlineOf2(whenFalse)), need(of(whenFalse), outlineOf2(whenTrue))]);
      }
      case "binary": {
        const { operator, left, right } = expression;
        for (const [side, other] of [[left, right], [right, left]]) {
          const isEquality = operator === "==" || operator === "!=";
          const outline = operator === "&&" || operator === "||" ? "bool" : isEquality ? outlineOf2(other) : "number";
          const flow = need(of(side), outline);
          if (operator !== "!=" && other.kind !== "tuple") this.offer(flow, other);
        }
        return NOTHING;
      }
      case "unary":
        need(of(expression.operand), expression.operator === "!" ? "bool" : "number");
        return NOTHING;
      case "call":
        return this.call(expression, names);
      default:
        for (const part of children(expression)) need(of(part), "string");
        return NOTHING;
    }
  }
  call({ name, args, expands }, names) {
    const isAttempt = name === "try" || name === "can";
    this.attempts += Number(isAttempt);
    const flows = args.map((argument) => this.flow(argument, names));
    this.attempts -= Number(isAttempt);
    if (expands) flows.push(membersOf2(flows.pop()));
    const [first = NOTHING, second = NOTHING, third = NOTHING] = flows;
    const [firstArgument, secondArgument] = args.map(unwrap);
    const fallback = args.length > 1 ? outlineOf2(args.at(-1)) : void 0;
    need(first, FIRST_ARGUMENTS.get(name));
    if (name === "try" || name === "coalesce") return need(union(flows), fallback);
    if (PASSING.has(name)) return need(union(flows), PASSING.get(name));
    switch (name) {
      case "lookup": {
        const found = secondArgument?.kind === "string" ? attributeOf(first, secondArgument.value, args.length < 3) : membersOf2(first);
        return union([need(found, args.length > 2 ? fallback : void 0), third]);
      }
      case "merge":
        return merged(union(flows));
      case "element":
      case "one":
        return membersOf2(first);
      case "values":
        return around(membersOf2(first));
      case "flatten":
        return around(flattened(first));
      case "contains":
      case "index":
        this.offer(second, firstArgument);
        return NOTHING;
      case "regex":
      case "regexall":
        if (firstArgument?.kind === "string") this.offer(second, textMatching(firstArgument.value));
        return NOTHING;
      case "startswith":
      case "endswith":
        if (secondArgument?.kind === "string")
          this.offer(first, name === "endswith" ? `a${secondArgument.value}` : `${secondArgument.value}a`);
        return NOTHING;
      case "join":
        need(second, "list");
        return NOTHING;
      case "lower":
      case "upper":
        return first;
      default:
        return NOTHING;
    }
  }
};
function flattened(flow) {
  return union(
    flow.map((source) => {
      const isList = source instanceof Use ? source.outlines.has("list") : source.members;
      return isList ? flattened(membersOf2([source])) : [source];
    })
  );
}
var usages = /* @__PURE__ */ new WeakMap();
function usageOf(run2, node) {
  const { module } = node;
  let usage = usages.get(module);
  if (!usage) {
    const tracer = new Tracer(run2, node);
    const { ordered } = definitionsOf(module);
    const withParts = new Set(
      ordered.flatMap(({ references }) => references.filter(({ steps }) => steps.length > 1).map(({ key }) => key))
    );
    const unclear = [...module.variables.values()].flatMap((variable) => {
      const { type } = declarationOf(run2, variable);
      const key = `var.${variable.name}`;
      return type.hasAny || type.kind === "map" && withParts.has(key) ? [key] : [];
    });
    const reached = downstreamOf(module, unclear);
    for (const definition of ordered)
      if (definition.kind === "variable" || reached.has(definition.key)) tracer.definition(definition);
    usages.set(module, usage = tracer.variables);
  }
  return usage;
}

// src/simulate/probes/caller.ts
var DEFAULTS = {
  name: void 0,
  workspace: void 0,
  values: /* @__PURE__ */ new Map(),
  varFiles: [],
  problems: [],
  opaqueInputs: false
};
var STATE = { exists: () => false, mayHave: () => true };
var MOST_CONTENTS = 7;
var MOST_ATTRIBUTES_TRIED = 16;
function inputsFor(tree, { samples, dependsOn }, hidden) {
  const { variables, files } = tree.root.module;
  const at = { file: files[0], start: 0, end: 0 };
  return {
    environment: DEFAULTS,
    state: STATE,
    arguments: mapEntries(samples, (sample, name) => valueOf(sample, variables.get(name).block, tree.release, hidden)),
    waits: dependsOn ? [{ at, through: "depends_on", address: APPLY_TIME, exists: false }] : void 0
  };
}
var Inventor = class {
  constructor(tree) {
    this.tree = tree;
    this.run = new Run("plan", tree, { environment: DEFAULTS, state: STATE });
    this.usage = usageOf(this.run, tree.root);
  }
  declared(variable) {
    return declarationOf(this.run, variable);
  }
  /** Undefined if a required variable accepts nothing that we can think of, so that no witness could be written. */
  required() {
    const samples = /* @__PURE__ */ new Map();
    for (const variable of this.tree.root.module.variables.values()) {
      if (variable.default) continue;
      const sample = this.sample(variable, { fullness: "least" }) ?? this.sample(variable, { fullness: "most" });
      if (!sample) return void 0;
      samples.set(variable.name, sample);
    }
    return samples;
  }
  /** As near to the style as the variable's validations allow. */
  sample(variable, style) {
    const { name } = variable;
    const { type, fallback } = this.declared(variable);
    const use = this.usage.attribute(name);
    const outline = fallback && (isMapping(fallback) ? "map" : isSequence(fallback) ? "list" : fallback.kind);
    if (type.kind === "any" && outline && outline !== "null" && outline !== "unknown" && outline !== "opaque") {
      use.outlines.clear();
      use.outlines.add(outline);
    }
    const make = (change) => invent(type, name, use, { ...style, ...change, isSecret: variable.sensitive });
    const accepted = (change) => {
      const sample = make(change);
      return this.accepts(variable, sample) ? sample : void 0;
    };
    let best = accepted({});
    if (best) return best;
    const only = /* @__PURE__ */ new Set();
    let attempt = 0;
    while (attempt < MOST_CONTENTS && !(best = accepted({ only, attempt, second: void 0 }))) attempt++;
    for (const key of optionalKeys(make({})).slice(0, MOST_ATTRIBUTES_TRIED)) {
      const fuller = accepted({ only: only.add(key), attempt: attempt % MOST_CONTENTS, second: void 0 });
      if (fuller) best = fuller;
      else only.delete(key);
    }
    return best;
  }
  accepts(variable, sample) {
    if (variable.validations.length === 0 && !this.declared(variable).type.hasAny) return true;
    const frame = startPlan(this.tree, inputsFor(this.tree, { samples: /* @__PURE__ */ new Map([[variable.name, sample]]) }));
    frame.evaluated(frame.definitions.byKey.get(`var.${variable.name}`)).finish?.();
    return !frame.run.isRejected && frame.run.faults.length === 0;
  }
};
function optionalKeys(sample) {
  if (!sample || sample.kind === "leaf") return [];
  if (sample.kind !== "object") return optionalKeys(sample.entries[0]?.sample);
  return sample.entries.flatMap(({ key, isRequired }) => isRequired ? [] : [key]);
}

// src/simulate/probes/bench.ts
var MOST_CALLS_FOLLOWED = 4;
var callsUnder = ({ children: children2 }) => [...children2.values()].reduce((sum, child) => sum + 1 + callsUnder(child), 0);
var keysOf = (samples) => [...samples.keys()].map((name) => `var.${name}`);
function upstreamOf(module, keys) {
  const { byKey } = definitionsOf(module);
  const needs = new Set(keys);
  for (const needed of needs) for (const reference of byKey.get(needed)?.references ?? []) needs.add(reference.key);
  return needs;
}
var Bench = class {
  constructor(tree, required) {
    this.tree = tree;
    this.required = required;
    this.isShallow = callsUnder(tree.root) > MOST_CALLS_FOLLOWED;
    this.defaults = startPlan(tree, { ...this.inputs({ samples: /* @__PURE__ */ new Map() }), isShallow: this.isShallow });
  }
  inputs({ samples, dependsOn }, hidden) {
    return inputsFor(this.tree, { samples: new Map([...this.required, ...samples]), dependsOn }, hidden);
  }
  /** The faults that it shares with the defaults may be left out. */
  probe(probe2) {
    const isDefaults = probe2.samples.size === 0 && !probe2.dependsOn;
    const frame = isDefaults ? this.defaults : this.start(probe2, []);
    if (!probe2.hazard) frame.finish();
    else for (const definition of frame.definitions.ordered) evaluateKeys(frame, definition);
    return frame.run;
  }
  whole(call) {
    const frame = startPlan(this.tree, this.inputs(call));
    frame.finish();
    return frame.run;
  }
  /** One definition, what it needs, and the validations of the variables that the call sets. */
  only(key, call, { keysOnly, hidden } = {}) {
    const frame = this.start(call, [key, ...hidden ? keysOf(this.required) : []], hidden);
    const { byKey } = frame.definitions;
    const definition = byKey.get(key);
    if (definition && keysOnly) evaluateKeys(frame, definition);
    else if (definition) frame.evaluated(definition).finish?.();
    for (const given of keysOf(call.samples)) if (given !== key) frame.evaluated(byKey.get(given)).finish?.();
    return frame.run;
  }
  /** Those of the samples that a definition can owe anything to. */
  reaching(key, samples) {
    const needs = this.needsOf(key);
    return new Map([...samples].filter(([name]) => needs.has(`var.${name}`)));
  }
  needsOf(key) {
    return upstreamOf(this.tree.root.module, [key]);
  }
  start(call, alsoChanged, hidden) {
    const inputs = { ...this.inputs(call, hidden), isShallow: this.isShallow };
    return call.dependsOn ? startPlan(this.tree, inputs) : startVariation(this.defaults, inputs, [...keysOf(call.samples), ...alsoChanged]);
  }
};
function evaluateKeys(frame, definition) {
  if (definition.kind === "resource" || definition.kind === "call") expand(frame, definition, definition.source);
}

// src/simulate/probes/probes.ts
var APPLY_TIME_NAMES = /(^|_)(id|arn|self_link|email|member|principal|identifier|resource|endpoint|ip|address|record|value|target|bucket|security_group|service_account)s?$|(bucket|role|key|group|table|queue|topic|function|zone|domain|cluster)_name$/;
var NEGATIVE_NAMES = /(^|_)(disabled?|skip|existing|no|ignore|exclude)(_|$)/;
var MASTER_NAMES = /^(create|enabled?|module_enabled)$/;
var isBlank = (value) => value.kind === "null" || value.data === "" || typeof value.data === "object" && membersOf(value).every(isBlank);
function disguised(samples, disguise, suits) {
  const change = (leaf, parent) => typeof leaf.content === "string" && !leaf.isChoice && suits(leaf, parent) ? { ...leaf, disguise } : leaf;
  return new Map([...samples].map(([name, sample]) => [name, mapLeaves(sample, change)]));
}
function probesOf(module, inventor) {
  const [on, off, sparse, full, companions] = Array.from({ length: 5 }, () => /* @__PURE__ */ new Map());
  const put = (samples, variable, style) => {
    const sample = inventor.sample(variable, style);
    if (sample) samples.set(variable.name, sample);
    return sample;
  };
  for (const variable of module.variables.values()) {
    const { name } = variable;
    const { type, fallback } = inventor.declared(variable);
    if (type.kind === "bool" || fallback?.kind === "bool") {
      const content = fallback ? fallback.data !== true : false;
      const flag = { kind: "leaf", name, content };
      if (inventor.accepts(variable, flag)) (content === NEGATIVE_NAMES.test(name) ? off : on).set(name, flag);
      continue;
    }
    const isOpen = !fallback || isBlank(fallback);
    if (!isOpen && (typeof fallback.data !== "object" || !(type.hasAny || leadsToObject(type)))) continue;
    const sample = put(full, variable, { fullness: "most", second: type.hasAny ? "least" : void 0 });
    if (sample && isOpen) companions.set(name, sample);
    if (!sample || sample.kind === "leaf") continue;
    if (sample.kind === "object") put(sparse, variable, { fullness: "objects" });
    else put(sparse, variable, { fullness: "least", second: "objects" });
  }
  const lesser = new Map([...off].filter(([name]) => !MASTER_NAMES.test(name)));
  const everything = new Map([...full, ...on]);
  const mayBeUnknown = (leaf, parent) => parent?.kind === "map" || APPLY_TIME_NAMES.test(leaf.name);
  const hazardous = (hazard, suits) => {
    const samples = disguised(everything, hazard, suits);
    return [...samples].some(([name, sample]) => sample !== everything.get(name)) ? [{ samples, hazard }] : [];
  };
  const readsData = [...module.resources.values()].some(({ mode }) => mode === "data");
  return {
    companions,
    full,
    all: [
      ...[lesser, ...lesser.size < off.size ? [off] : []].filter(({ size }) => size > 0).map((samples) => ({ samples, isOff: true })),
      ...[sparse, everything].filter(({ size }) => size > 0).map((samples) => ({ samples })),
      ...hazardous("unknown", mayBeUnknown),
      ...hazardous("sensitive", ({ name }) => SECRET_NAMES.test(name)),
      ...readsData ? [{ samples: /* @__PURE__ */ new Map(), dependsOn: true, hazard: "depends_on" }] : []
    ]
  };
}

// src/analysis/probing/suspects.ts
var isMinor = ({ nature }) => nature === "needed" || nature === "hazard";
var ownDefinition = ({ path: path3, definition }) => path3 ? `module.${path3.split(".")[0]}` : definition;
function missedItsDefault({ plan }, value) {
  return ownPassage(value).some(({ origin }) => {
    const call = origin.kind === "part" ? ancestorsOf(plan.tree, origin.at)[0] : origin.kind === "call" && origin.at;
    if (!call || call.kind !== "call" || call.args.length !== { try: 2, lookup: 3 }[call.name]) return false;
    const fallback = call.args.at(-1);
    return fallback !== origin.at && textOf(fallback) !== "null" && (call === origin.at || call.name === "try");
  });
}
function isMisguarded({ event: { at }, plan }) {
  if (plan.release.shortCircuits) return false;
  return ancestorsOf(plan.tree, at).filter(isLogic).some(({ left, right }) => contains(right, at) && /\b(null|length|can)\b/.test(textOf(left)));
}
function nameRead({ kind, at }) {
  if (kind === "variable" || kind === "probe") return at.labels;
  if (kind !== "part" && kind !== "expression") return [];
  return at.kind === "attribute" ? [at.name] : at.kind === "index" && at.key.kind === "string" ? [at.key.value] : [];
}
var namesOfNull = (value) => value?.kind === "null" ? ownPassage(value).flatMap(({ origin }) => nameRead(origin)) : [];
function isConditional({ definition, path: path3, plan, event }, value) {
  const isRepeated = (definition.kind === "resource" || definition.kind === "call") && (definition.source.count ?? definition.source.forEach);
  return Boolean(isRepeated || path3) || ancestorsOf(plan.tree, event.at).some(
    (node) => node.kind === "conditional" && !contains(node.condition, event.at)
  ) || ownPassage(value).some(({ origin }) => origin.kind === "conditional");
}
function natureOfNull(scene, value, probe2) {
  if (isMisguarded(scene) || missedItsDefault(scene, value)) return "sure";
  if (probe2.samples.size > 0) {
    const isOwn = ({ origin, value: held }) => origin.kind === "variable" && held.kind !== "null" && probe2.samples.has(origin.at.labels[0]);
    return passage(value).some(isOwn) ? "absent" : void 0;
  }
  const isEmptiable = value.type && (isCollection(value.type) || value.type === BOOL);
  return isEmptiable || !isConditional(scene, value) ? "absent" : "needed";
}
function isUntyped({ plan }, block) {
  const variable = variableOf(plan.tree, block);
  return !variable || declarationOf(plan, variable).type.hasAny;
}
function natureOfMissing(scene, { expression, collection, key }, probe2) {
  const isWritten = expression.kind === "attribute" || ["string", "number"].includes(expression.key.kind);
  if (!isWritten || (collection.marks | key.marks) & MADE_UP) return void 0;
  const links = ownPassage(collection);
  if (collection.kind === "object") {
    const maker = links.at(-1)?.origin;
    const hasFixedKeys = maker?.kind === "expression" ? maker.at.kind === "object" : maker?.kind !== "call";
    const isMadeUp = links.some(
      ({ origin }) => origin.kind === "variable" && !scene.path && isUntyped(scene, origin.at)
    );
    return hasFixedKeys && !isMadeUp ? "absent" : void 0;
  }
  if (!Array.isArray(collection.data) || collection.data.length > 0) return void 0;
  if (isMisguarded(scene)) return "sure";
  const isInstances = collection.kind === "tuple" && !links.some(({ origin }) => origin.kind === "variable");
  return isInstances && (probe2.isOff || probe2.samples.size === 0) ? "absent" : void 0;
}
function natureOfFault(scene, probe2) {
  const { event } = scene;
  if (probe2.hazard) {
    const isOfKeys = event.kind === "repetition" && (event.problem === "unknown" || event.problem === "sensitive");
    return isOfKeys && !scene.path ? "hazard" : void 0;
  }
  if (event.kind === "missing-key") return natureOfMissing(scene, event, probe2);
  if (event.kind === "try-exhausted" || event.kind === "duplicate-key") return void 0;
  return event.kind === "repetition" && event.problem === "null-member" ? void 0 : null;
}
function natureOfExplained(scene, { explanation, rule }, probe2) {
  const { event } = scene;
  const [culprit] = explanation.culprits;
  if (event.kind !== "arm-types" && culprit?.kind === "null" && (rule === nullValue || !explanation.dependsOnContent))
    return natureOfNull(scene, culprit, probe2);
  const isOfNull = event.kind === "call" && event.failure.reason === "null";
  return explanation.dependsOnContent || isOfNull ? void 0 : "sure";
}
function suspectsIn(scenario, probe2, plan) {
  const places = /* @__PURE__ */ new Set();
  return plan.faults.flatMap((incident) => {
    const { event: fault, standIn } = incident;
    const scene = { ...incident, plan };
    const plain = standIn || places.has(fault.at) ? void 0 : natureOfFault(scene, probe2);
    const [sighting] = plain === void 0 ? [] : explainAll(scenario, plan, [incident]);
    const nature = sighting && !sighting.explanation.severity && (plain ?? natureOfExplained(scene, sighting, probe2));
    if (!nature) return [];
    places.add(fault.at);
    const nulls = fault.kind === "arm-types" ? [] : namesOfNull(sighting.explanation.culprits[0]);
    const cause = nature === "sure" && isMisguarded(scene) ? "&&" : nulls.at(-1);
    return [
      {
        scenario,
        probe: probe2,
        fault,
        sighting,
        definition: ownDefinition(sighting),
        nature,
        nulls,
        cause: cause && `${sighting.module.folder} ${cause}`
      }
    ];
  });
}

// src/analysis/probing/subject.ts
var DEFAULTS2 = { samples: /* @__PURE__ */ new Map() };
function withinLimits(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof LimitError || error instanceof RangeError && /call stack/.test(error.message))
      return void 0;
    throw error;
  }
}
var Subject = class _Subject {
  constructor(scenario, newest, oldest, probes) {
    this.scenario = scenario;
    this.newest = newest;
    this.oldest = oldest;
    this.probes = probes;
    this.plain = /* @__PURE__ */ new Map();
  }
  /** Undefined if no call of it can be made up. */
  static of(workspace, real) {
    const scenario = { ...real, target: { ...real.target } };
    const { target, release, catalog, isReleaseAssumed } = scenario;
    const tree = new ModuleTree(workspace, target, release, catalog);
    const { module } = tree.root;
    if (!release.modelledWhole || !tree.isComplete(module) || module.problems.length > 0) return void 0;
    const [older] = isReleaseAssumed ? olderReleases(tree) : [];
    const inventor = new Inventor(tree);
    const required = inventor.required();
    if (!required) return void 0;
    const probes = probesOf(module, inventor);
    const newest = new Bench(tree, required);
    const oldest = older ? new Bench(new ModuleTree(workspace, target, older, catalog), required) : newest;
    return new _Subject(scenario, newest, oldest, probes);
  }
  benchFor({ release }) {
    return release === this.scenario.release ? this.newest : this.oldest;
  }
  /** That of a call which sets only what is required. */
  plainOutcome({ release }) {
    if (!this.plain.has(release)) {
      const bench = this.benchFor({ release });
      const scenario = { ...this.scenario, release, inputs: bench.inputs(DEFAULTS2) };
      this.plain.set(release, outcomeOf(examine(bench.tree.workspace, scenario)));
    }
    return this.plain.get(release);
  }
  /** Those of the plainest probes come first. No rewrite cures a `depends_on`, so it is tried only if notes are wanted. */
  suspects(wantsNotes = true) {
    const isCalled = this.scenario.inputs.environment.opaqueInputs || this.newest.tree.root.module.variables.size > 0;
    return [DEFAULTS2, ...this.probes.all].flatMap((probe2) => {
      if (probe2.dependsOn && !(wantsNotes && isCalled)) return [];
      const bench = probe2.hazard === "sensitive" ? this.newest : this.oldest;
      const run2 = withinLimits(() => bench.probe(probe2));
      return run2 ? suspectsIn({ ...this.scenario, release: run2.release, inputs: run2.inputs }, probe2, run2) : [];
    });
  }
};

// src/analysis/probing/verdict.ts
function underDependsOn(sighting) {
  const { explanation } = sighting;
  const { anchor } = explanation;
  if (!anchor || anchor.end > 0) return sighting;
  return {
    ...sighting,
    explanation: {
      ...explanation,
      anchor: void 0,
      cause: "A `depends_on` on a module call delays every data source inside the module until apply.",
      advice: "Keep the results of data sources out of keys, filters and counts.",
      trace: () => explanation.trace().filter(({ at }) => at !== anchor)
    }
  };
}
function argumentsOf({ newest }, { call }) {
  return new Map(
    [...newest.tree.root.module.variables.keys()].flatMap((name) => {
      const sample = call.samples.get(name) ?? newest.required.get(name);
      return sample ? [[name, sample]] : [];
    })
  );
}
function witnessOf(subject, evidence) {
  const written = [...argumentsOf(subject, evidence)].map(([name, sample]) => [name, printSample(sample)]);
  if (evidence.call.dependsOn) written.push(["depends_on", `[${APPLY_TIME}]`]);
  return { module: subject.scenario.target.folder, arguments: Object.fromEntries(written) };
}
function settingOf(name, sample) {
  const [disguise] = partsOf(sample).flatMap((part) => part.kind === "leaf" && part.disguise || []);
  if (disguise) return `${code(name)} with ${disguise === "unknown" ? "an apply-time" : "a sensitive"} value`;
  const isTelling = sample.kind !== "leaf" || sample.isChoice || typeof sample.content === "boolean";
  const text = `${name} = ${printSample(sample)}`;
  return code(isTelling && text.length <= 60 ? text : name);
}
function conditionsOf({ scenario }, { call, trigger, examination }, isRegression) {
  const settings = [...trigger.size > 0 || call.dependsOn ? trigger : call.samples].map(
    ([name, sample]) => settingOf(name, sample)
  );
  if (call.dependsOn) settings.push("a `depends_on` on a resource with changes");
  const { release } = examination.scenario;
  const minor = (name) => name.replace(/\.\d+$/, "");
  return [
    settings.length > 0 ? `It fails when a caller sets ${listed(settings)}.` : "It fails when a caller sets only what is required.",
    ...release === scenario.release ? [] : [
      `That is so on ${minor(release.name)}, which \`required_version\` admits, and not on ${minor(scenario.release.version)}.`
    ],
    ...isRegression ? ["The same call works before this change."] : []
  ];
}

// src/simulate/probes/shrink.ts
function fewest(items, holds2) {
  let kept = items;
  const drop = (chunk, isNeeded) => {
    if (chunk.length === 0) return true;
    const rest = kept.filter((item) => !chunk.includes(item));
    if (!isNeeded && holds2(rest)) {
      kept = rest;
      return true;
    }
    const middle = chunk.length >> 1;
    if (middle > 0) drop(chunk.slice(0, middle), drop(chunk.slice(middle), false));
    return false;
  };
  drop(items, false);
  return kept;
}
function smallest(sample, holds2) {
  if (sample.kind === "leaf") {
    const plain = { ...sample, disguise: void 0 };
    return sample.disguise && holds2(plain) ? plain : sample;
  }
  const keeping = (kept) => sample.entries.filter((entry) => entry.isRequired || kept.includes(entry));
  const optional = sample.entries.filter((entry) => !entry.isRequired);
  let entries = keeping(fewest(optional, (kept) => holds2({ ...sample, entries: keeping(kept) })));
  for (const [index, entry] of entries.entries()) {
    const around3 = (inner) => entries.with(index, { ...entry, sample: inner });
    entries = around3(smallest(entry.sample, (inner) => holds2({ ...sample, entries: around3(inner) })));
  }
  return { ...sample, entries };
}
function shrink(samples, holds2) {
  const kept = new Map(fewest([...samples], (entries) => holds2(new Map(entries))));
  for (const [name, sample] of kept) {
    kept.set(
      name,
      smallest(sample, (smaller) => holds2(new Map(kept).set(name, smaller)))
    );
  }
  return kept;
}

// src/analysis/probing/witness.ts
var allParts = (samples) => [...samples.values()].flatMap(partsOf);
function isSame(found, { rule, explanation }) {
  const [a, b] = [found.explanation.anchor ?? found.explanation.at, explanation.anchor ?? explanation.at];
  return found.rule === rule && !found.standIn && a.file === b.file && a.start === b.start && a.end === b.end;
}
var MOST_STEPS_BACK = 500;
var MOST_REPAIRS_TRIED = 8;
function namesBehind(culprits) {
  const names = /* @__PURE__ */ new Set();
  const values = new Set(culprits);
  for (const { origin } of values) {
    if (!origin || values.size > MOST_STEPS_BACK) continue;
    for (const name of nameRead(origin)) names.add(name);
    for (const input of origin.inputs) values.add(input);
  }
  return names;
}
function focusedOn(samples, names) {
  const named2 = [...samples].filter(([name]) => names.has(name));
  return new Map(named2.map(([name, sample]) => [name, without(sample, (key) => !names.has(key))]));
}
var Inquiry = class {
  constructor(subject, suspect) {
    this.subject = subject;
    this.suspect = suspect;
    this.bench = subject.benchFor(suspect.scenario);
    this.needs = this.bench.needsOf(suspect.definition);
  }
  /** Undefined if the made-up caller is to blame, or if Terraform would stop before the fault. */
  evidence() {
    const { definition, probe: probe2, nature } = this.suspect;
    const given = this.bench.reaching(definition, probe2.samples);
    if (!this.isWellFounded(given)) return void 0;
    let isClean = false;
    const holds2 = (samples2) => {
      const run2 = this.run(samples2);
      if (!this.shows(run2) || isClean && this.isBlocked(run2)) return false;
      isClean = !this.isBlocked(run2);
      return true;
    };
    const start = [focusedOn(given, namesBehind(this.suspect.sighting.explanation.culprits)), given].find(holds2);
    if (!start) return void 0;
    const samples = shrink(start, holds2);
    if ((nature === "absent" || nature === "needed") && this.lacksCompanion(samples)) return void 0;
    const evidence = this.confirmed(samples) ?? this.repaired(samples);
    const isUnseenAnyway = nature === "hazard" && !probe2.dependsOn && this.isUnseenAnyway(samples);
    return evidence && { ...evidence, trigger: samples, isUnseenAnyway };
  }
  run(samples, hidden) {
    const { definition, probe: probe2, nature } = this.suspect;
    const call = { samples, dependsOn: probe2.dependsOn };
    return this.bench.only(definition, call, { keysOnly: nature === "hazard", hidden });
  }
  shows(run2) {
    const { fault, scenario, sighting } = this.suspect;
    const alike = run2.faults.filter(({ event }) => event.at === fault.at && event.kind === fault.kind);
    return explainAll(scenario, run2, alike).some((found) => isSame(found, sighting));
  }
  /** Terraform never evaluates a definition if one that it needs has failed. */
  faultsBefore({ faults }) {
    return faults.filter(({ path: path3, definition: { key } }) => {
      const own2 = ownDefinition({ path: path3, definition: key });
      return own2 !== this.suspect.definition && this.needs.has(own2);
    });
  }
  isBlocked(run2) {
    return run2.isRejected || this.faultsBefore(run2).length > 0;
  }
  /**
   * The shape of an `any` is only our reading of the code, so a fault that needs it may be a misreading. One that comes
   * from Terraform's search for a common type is not, unless it needs a part that is a mere guess.
   */
  isWellFounded(samples) {
    const { fault, nature, definition } = this.suspect;
    if (nature === "hazard") return true;
    const isOfUnification = fault.kind === "arm-types" || fault.kind === "input" && fault.mismatch?.reason === "mixed-elements";
    const hidden = isOfUnification ? ["guess"] : ["guess", "use"];
    const parts = allParts(new Map([...this.bench.reaching(definition, this.bench.required), ...samples]));
    return !parts.some(({ basis }) => basis && hidden.includes(basis)) || this.shows(this.run(samples, hidden));
  }
  /** A caller who asks for a feature is expected to give what it needs: another input, or another attribute. */
  lacksCompanion(samples) {
    const { definition, nulls, probe: probe2 } = this.suspect;
    const { companions, full } = this.subject.probes;
    const [only, another] = samples.values();
    if (another || allParts(samples).some((part) => part.kind === "leaf" && part.isChoice)) return true;
    if (only?.kind === "leaf" && !probe2.isOff) return true;
    const filled = new Map(this.bench.reaching(definition, companions));
    for (const [name, sample] of samples)
      filled.set(name, sample.kind === "leaf" ? sample : full.get(name) ?? sample);
    for (const [name, sample] of filled) {
      if (nulls.includes(name) && !samples.has(name)) filled.delete(name);
      else
        filled.set(
          name,
          without(sample, (key) => nulls.includes(key))
        );
    }
    return !this.shows(this.run(filled));
  }
  isUnseenAnyway(samples) {
    const plain = mapEntries(samples, (sample) => mapLeaves(sample, (leaf) => ({ ...leaf, disguise: void 0 })));
    const { faults, standIns } = this.run(plain);
    return faults.length === 0 && [...standIns].some(({ key }) => key === this.suspect.definition);
  }
  planned(samples, bench = this.bench) {
    const { scenario, probe: probe2, sighting } = this.suspect;
    const call = { samples, dependsOn: probe2.dependsOn };
    const { workspace, release } = bench.tree;
    const examination = examine(workspace, { ...scenario, release, inputs: bench.inputs(call) });
    const run2 = examination.root.run;
    const found = examination.sightings.find((other) => isSame(other, sighting));
    if (!found || this.isBlocked(run2)) return void 0;
    return { call, trigger: samples, examination, sighting: call.dependsOn ? underDependsOn(found) : found };
  }
  confirmed(samples) {
    const { newest } = this.subject;
    const call = { samples, dependsOn: this.suspect.probe.dependsOn };
    const failsOnNewest = newest !== this.bench && this.shows(newest.only(this.suspect.definition, call));
    return (failsOnNewest ? this.planned(samples, newest) : void 0) ?? this.planned(samples);
  }
  /** Some modules need an input that has a default, and say so in a precondition or not at all. */
  repaired(given) {
    const { subject, bench, suspect } = this;
    const plan = (samples2) => bench.whole({ samples: samples2, dependsOn: suspect.probe.dependsOn });
    const countIn = (run3) => run3.rejections.size + this.faultsBefore(run3).length;
    let [samples, run2] = [given, plan(given)];
    const tried = new Set(given.keys());
    while (this.isBlocked(run2) && tried.size < given.size + MOST_REPAIRS_TRIED) {
      const name = this.wantedBy(run2).find((wanted) => !tried.has(wanted) && subject.probes.companions.has(wanted));
      if (name === void 0) break;
      tried.add(name);
      const more = new Map(samples).set(name, subject.probes.companions.get(name));
      const next = plan(more);
      if (this.shows(next) && countIn(next) < countIn(run2)) [samples, run2] = [more, next];
    }
    return this.isBlocked(run2) || samples === given ? void 0 : this.confirmed(samples);
  }
  /** The variables behind what blocks a run. A called module's often go by the same names. */
  wantedBy(run2) {
    const tested = [...run2.rejections].flatMap(([condition, module]) => [
      ...upstreamOf(
        module,
        referencesIn(condition).map(({ key }) => key)
      )
    ]);
    const culprits = explainAll(this.suspect.scenario, run2, this.faultsBefore(run2)).flatMap(
      ({ explanation }) => explanation.culprits
    );
    return [...namesBehind(culprits), ...tested.map((key) => key.replace(/^var\./, ""))];
  }
};

// src/analysis/probing/probing.ts
var MOST_INQUIRIES = 24;
var MOST_NOTES = 5;
var CURABLE = /* @__PURE__ */ new Set([tryHidesKeys, sensitiveForEach]);
var curesOf = ({ sighting: { rule, explanation } }) => CURABLE.has(rule) && explanation.rewrites?.() || [];
function published({ outcomes }) {
  return new Map(
    outcomes.flatMap(
      ({ scenario }) => scenario.target.kind === "published" ? [[scenario.target.folder, scenario.withoutPlan ?? scenario]] : []
    )
  );
}
var Prober = class {
  constructor(head) {
    this.head = head;
    this.old = /* @__PURE__ */ new Set();
    this.reported = /* @__PURE__ */ new Set();
    this.notes = 0;
  }
  module(subject, earlierOf, isReview) {
    const { claims } = this.head;
    const isCovered = (suspect) => claims.covers(suspect.sighting, isMinor(suspect) ? "note" : "warning");
    const suspects = subject.suspects(isReview || this.notes < MOST_NOTES).filter((suspect) => claims.isWanted(suspect.sighting) && !isCovered(suspect));
    if (suspects.length === 0) return;
    const earlier = earlierOf();
    const isFresh = (suspect) => !!earlier && !earlier.suspected(suspect);
    const { reported } = this;
    let inquiries = 0;
    for (const suspect of suspects.toSorted((a, b) => Number(isFresh(b)) - Number(isFresh(a)))) {
      const isNote = isMinor(suspect) && !isFresh(suspect) && curesOf(suspect).length === 0;
      const cause = isNote ? `${subject.scenario.target.folder}
${suspect.probe.hazard}` : suspect.cause;
      if (cause && reported.has(cause) || isCovered(suspect) || isNote && (earlier || this.notes >= MOST_NOTES))
        continue;
      if (++inquiries > MOST_INQUIRIES) return;
      const claim = withinLimits(() => this.inquire(subject, suspect, earlier));
      if (cause && (claim || isNote)) reported.add(cause);
      if (claim && isNote) this.notes++;
    }
  }
  inquire(subject, suspect, earlier) {
    const evidence = new Inquiry(subject, suspect).evidence();
    if (!evidence) return void 0;
    const { call, examination, isUnseenAnyway } = evidence;
    const isOnOldest = examination.scenario.release !== subject.scenario.release;
    const failedBefore = earlier?.fails(suspect, call, argumentsOf(subject, evidence), isOnOldest);
    const isRegression = failedBefore === false;
    const isHazard = call.dependsOn || allParts(call.samples).some((part) => part.kind === "leaf" && part.disguise);
    const isNote = (isHazard || suspect.nature === "needed") && !isRegression;
    const { explanation } = evidence.sighting;
    const sighting = isHazard || isNote ? { ...evidence.sighting, explanation: { ...explanation, rewrites: () => curesOf(evidence) } } : evidence.sighting;
    const { fault } = suspect;
    const verdict = {
      severity: isNote ? "note" : "warning",
      conditions: conditionsOf(subject, evidence, isRegression),
      assumesEmptyState: fault.kind === "repetition" && fault.problem === "unknown"
    };
    const { claims, outcomes } = this.head;
    const claim = claims.add(examination, sighting, verdict, witnessOf(subject, evidence));
    if (failedBefore ?? earlier?.suspected(suspect)) this.old.add(claim);
    else this.old.delete(claim);
    if (this.old.has(claim) || claim.statement.rewrites.length === 0) return claim;
    outcomes.push({ ...outcomeOf(examination), isUnseenAnyway });
    if (call.samples.size > 0) {
      const plain = subject.plainOutcome(examination.scenario);
      if (!outcomes.includes(plain)) outcomes.push(plain);
      claim.scenarios.set(plain.scenario, /* @__PURE__ */ new Set());
    }
    return claim;
  }
};
function probe(head, base) {
  const prober = new Prober(head);
  const before = base && published(base.survey);
  const subjectOf = ({ workspace }, scenario) => scenario && withinLimits(() => Subject.of(workspace, scenario));
  const depth = ({ target }) => target.folder === "." ? 0 : target.folder.split("/").length;
  for (const scenario of [...published(head).values()].sort((a, b) => depth(b) - depth(a))) {
    const { folder } = scenario.target;
    try {
      const subject = subjectOf(head, scenario);
      if (!subject) continue;
      prober.module(
        subject,
        () => {
          const earlier = base && subjectOf(base.survey, before.get(base.earlierFolder(folder)));
          return earlier && new Earlier(earlier);
        },
        base !== void 0
      );
    } catch (error) {
      head.coverage.refused.push({ folder, reason: refusalFor(error) });
    }
  }
  return prober.old;
}
function settle(claims, proven, old) {
  let notes = 0;
  return claims.filter((claim) => {
    const { statement } = claim;
    if (!statement.witness || statement.severity !== "note" || old.has(claim)) return true;
    if (proven.has(claim)) claim.statement = { ...statement, severity: "warning" };
    return proven.has(claim) || ++notes <= MOST_NOTES;
  });
}

// src/analysis/proof.ts
var import_node_path3 = __toESM(require_node_path(), 1);

// src/analysis/same-values.ts
function examineWithValues(workspace, scenario) {
  const values = /* @__PURE__ */ new Map();
  const onValue = (place, value) => {
    if (!values.get(place)?.push(value)) values.set(place, [value]);
  };
  return { ...examine(workspace, { ...scenario, inputs: { ...scenario.inputs, onValue } }), values };
}
function keeps(old, now, alike = /* @__PURE__ */ new Map()) {
  if (isUnseen(old) || alike.get(old) === now) return true;
  if (old.marks & ENGINE_MARKS & ~now.marks) return false;
  let isSame2;
  if (isSequence(old)) {
    isSame2 = isSequence(now) && old.kind === "set" === (now.kind === "set") && old.data.length === now.data.length && old.data.every((item, index) => keeps(item, now.data[index], alike));
  } else if (isMapping(old)) {
    isSame2 = isMapping(now) && old.data.size === now.data.size && [...old.data].every(([key, item]) => now.data.has(key) && keeps(item, now.data.get(key), alike));
  } else isSame2 = old.kind === now.kind && equals(old, now) === true;
  if (isSame2) alike.set(old, now);
  return isSame2;
}
function changesValues({ values: before, root }, { values: after }) {
  const failing = new Set(root.run.faults.map(({ module, definition }) => `${module.folder} ${definition.key}`));
  const alike = /* @__PURE__ */ new Map();
  return [...before].some(([place, old]) => {
    const now = after.get(place);
    if (now?.length !== old.length || failing.has(place.slice(0, place.indexOf("\n")))) return false;
    return !old.every((value, index) => keeps(value, now[index], alike));
  });
}
function losesAddresses(before, after) {
  const addresses = new Set(after.root.run.instances);
  return before.root.run.instances.some((address) => !address.includes("[*]") && !addresses.has(address));
}

// src/analysis/proof.ts
var MOST_ROUNDS = 40;
var MOST_CLAIMS = 200;
var CHARACTERS_PER_CLAIM = 5e4;
function prove(survey2, claims, terms) {
  const proofs = /* @__PURE__ */ new Map();
  const typesGiven = ({ block }) => survey2.outcomes.flatMap(({ received }) => received.get(block) ?? []);
  const counts = /* @__PURE__ */ new Map();
  const isInTurn = ({ folder, anchor, statement }) => {
    const earlier = counts.get(folder) ?? 0;
    if (statement.rewrites.length === 0 || earlier >= MOST_CLAIMS) return false;
    counts.set(folder, earlier + Math.ceil(anchor.file.text.length / CHARACTERS_PER_CLAIM));
    return true;
  };
  const queues = new Map(
    claims.filter(isInTurn).map((claim) => [
      claim,
      claim.statement.rewrites.flatMap((rewrite) => rewrite.withAllCallers?.(typesGiven) ?? rewrite).flatMap((rewrite) => prepare(survey2.workspace, claim, rewrite) ?? [])
    ])
  );
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const batch = new Batch();
    for (const [claim, queue] of queues) if (!proofs.has(claim) && queue[0] && batch.tryToAdd(queue[0])) queue.shift();
    if (batch.members.length === 0) break;
    const isChange = ({ rewrite }) => rewrite.caution !== void 0 && !rewrite.isSafeForSeenValues;
    for (const group of [batch.members.filter(isChange), batch.members.filter((member) => !isChange(member))])
      if (group.length > 0) for (const proof of tryOut(survey2, group, terms)) proofs.set(proof.claim, proof);
  }
  return proofs;
}
function tryOut(survey2, wanted, terms) {
  const closed = new Set(
    survey2.outcomes.flatMap(({ scenario, files: files2 }) => budgetOf(scenario.target).isSpent ? [...files2] : [])
  );
  const pathOf = ({ range: { file } }) => survey2.workspace.files.realPath(file.path) ?? file.path;
  const batch = wanted.filter(({ draft }) => !draft.some((edit) => closed.has(pathOf(edit))));
  if (batch.length === 0) return [];
  const halves = () => batch.length < 2 ? [] : [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)].flatMap(
    (half) => tryOut(survey2, half, terms)
  );
  const files = rewrittenFiles(survey2.workspace, batch, (edits) => edits);
  if (!files) return halves();
  const workspace = survey2.workspace.withFiles(files);
  const doubts = { failed: /* @__PURE__ */ new Set(), unseen: /* @__PURE__ */ new Set(), changing: /* @__PURE__ */ new Set() };
  const editedKeys = new Set(batch.flatMap(({ edited }) => [...edited]));
  const own2 = new Set(batch.flatMap(({ claim }) => [...claim.scenarios.keys()]));
  for (const before of survey2.outcomes.toSorted((a, b) => Number(own2.has(b.scenario)) - Number(own2.has(a.scenario)))) {
    if (doubts.failed.size === batch.length) break;
    const edited = [...files].filter(([path3]) => before.files.has(path3));
    if (edited.length === 0) continue;
    const mayChange = (candidate) => !doubts.failed.has(candidate) && mayMatterTo(before, candidate);
    if (!own2.has(before.scenario) && (before.scenario.inputs.arguments || !batch.some(mayChange))) continue;
    try {
      for (const [, text] of edited) budgetOf(before.scenario.target).spend(text.length * COSTS.editedCharacter);
      const isNarrow = !own2.has(before.scenario) && edited.every(([path3]) => !/\.tfvars(\.json)?$|override\./.test(path3));
      const scenario = isNarrow ? { ...before.scenario, inputs: { ...before.scenario.inputs, edited: editedKeys } } : before.scenario;
      const after = examineWithValues(workspace, withVarFilesOf(workspace, scenario, files));
      if (!compare(before, after, batch, doubts)) return halves();
      if (!batch.some((candidate) => mayBeSafe(candidate, doubts))) continue;
      const old = examineWithValues(survey2.workspace, scenario);
      if (!changesValues(old, after) && !losesAddresses(old, after)) continue;
      if (batch.length > 1) return halves();
      doubts.changing.add(batch[0]);
    } catch (error) {
      refusalFor(error);
      return budgetOf(before.scenario.target).isSpent ? tryOut(survey2, batch, terms) : halves();
    }
  }
  return batch.filter((candidate) => !doubts.failed.has(candidate)).map((candidate) => {
    const { rewrite, draft } = candidate;
    const changes = { caution: rewrite.caution ?? CHANGES, isSafeForSeenValues: false };
    return {
      ...candidate,
      rewrite: doubts.changing.has(candidate) ? { ...rewrite, ...changes } : rewrite,
      hasSeenAllValues: !doubts.unseen.has(candidate) && (terms.hasAllCallers || editsOnlyRoots(candidate)),
      edits: formatted(draft)
    };
  });
}
function mayMatterTo({ instantiated }, { editedResources }) {
  return editedResources?.some((address) => instantiated.has(address)) ?? true;
}
var CHANGES = "With the inputs that the repository holds, it changes a value or an address.";
function editsOnlyRoots({ claim, edited }) {
  const folders = [...claim.scenarios.keys()].map(({ target }) => `${target.folder} `);
  return [...edited].every((key) => folders.some((folder) => key.startsWith(folder)));
}
function mayBeSafe(candidate, { failed, unseen, changing }) {
  const { caution, isSafeForSeenValues } = candidate.rewrite;
  if (failed.has(candidate) || changing.has(candidate)) return false;
  return caution === void 0 || !!isSafeForSeenValues && !unseen.has(candidate);
}
function countEntries(keys) {
  const counts = /* @__PURE__ */ new Map();
  for (const key of new Set(keys)) {
    const entry = key.slice(0, key.lastIndexOf("\n"));
    counts.set(entry, (counts.get(entry) ?? 0) + 1);
  }
  return counts;
}
function compare(before, after, batch, { failed, unseen }) {
  const { run: run2 } = after.root;
  const earlier = countEntries(before.sightings);
  const now = countEntries(
    after.sightings.filter(({ explanation }) => explanation.severity !== "note").map(sightingKey)
  );
  const notes = countEntries(
    after.sightings.filter(({ explanation }) => explanation.severity === "note").map(sightingKey)
  );
  const suspects = /* @__PURE__ */ new Map();
  for (const candidate of batch)
    for (const key of candidate.reach) if (!suspects.get(key)?.push(candidate)) suspects.set(key, [candidate]);
  const blame = (definition) => {
    const found = batch.length === 1 ? batch : suspects.get(definition) ?? [];
    if (found.length === 1) failed.add(found[0]);
    return found.length === 1;
  };
  for (const [entry, count] of now)
    if (count > (earlier.get(entry) ?? 0) && !blame(definitionOfEntry(entry))) return false;
  const nameOf3 = (key, path3) => `${import_node_path3.posix.dirname(path3)} ${key}`;
  const stillUnseen = new Set(before.paths.filter(([, path3]) => run2.standInPaths.has(path3)).map(([entry]) => entry));
  const { withoutPlan } = after.scenario;
  const mayHangOnIt = withoutPlan && batch.some(({ rewrite }) => rewrite.isSafeForSeenValues);
  const { doubtful } = mayHangOnIt ? examine(run2.tree.workspace, withoutPlan).root.run : run2;
  const unsure = new Set([...doubtful].map(({ key, range }) => nameOf3(key, range.file.path)));
  for (const { key, range } of run2.standIns) {
    if (!before.standIns.has(`${range.file.path} ${key}`) && !blame(nameOf3(key, range.file.path))) return false;
  }
  for (const candidate of batch) {
    const { claim, edited } = candidate;
    const own2 = countEntries(claim.scenarios.get(before.scenario) ?? []);
    for (const [entry, count] of own2) {
      const isNote = claim.statement.severity === "note" && !claim.statement.isFault;
      const remains = isNote ? notes.has(entry) : (now.get(entry) ?? 0) > Math.max(0, (earlier.get(entry) ?? 0) - count);
      const isOnlyOpaque = claim.statement.assumesEmptyState && !before.isUnseenAnyway && stillUnseen.has(entry);
      if (remains || isOnlyOpaque || run2.inputs.arguments && run2.isRejected) failed.add(candidate);
    }
    const { target, inputs } = withoutPlan ?? before.scenario;
    const isOpen = (inputs.environment.opaqueInputs || inputs.arguments) && [...edited].some((key) => key.startsWith(`${target.folder} `));
    if (isOpen || [...edited].some((key) => unsure.has(key))) unseen.add(candidate);
  }
  return true;
}
function withVarFilesOf(workspace, scenario, edited) {
  const { environment } = scenario.inputs;
  const values = mapEntries(environment.values, (attribute, name) => {
    const { path: path3 } = attribute.file;
    const text = edited.get(workspace.files.realPath(path3) ?? path3);
    const reread = text === void 0 ? attribute : workspace.cache.parse(path3, Buffer.from(text), false).parsed.tree?.attributes.get(name);
    if (!reread) throw new SyntaxError("The rewrite breaks a var file.");
    return reread;
  });
  return { ...scenario, inputs: { ...scenario.inputs, environment: { ...environment, values } } };
}

// src/analysis/session.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);

// src/providers/pack.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path4 = __toESM(require_node_path(), 1);
var import_node_zlib = __toESM(require_node_zlib(), 1);
var packKey = (mode, type) => `${mode}.${type}`;
function packFolder() {
  return (0, import_node_path4.join)((0, import_node_path4.dirname)(createRequire(import.meta.url).resolve("preplan/package.json")), "schemas", "providers");
}
var Pack = class {
  constructor(bytes) {
    this.chunks = /* @__PURE__ */ new Map();
    const lineEnd = bytes.indexOf("\n");
    this.index = JSON.parse(bytes.toString("utf8", 0, lineEnd));
    this.body = bytes.subarray(lineEnd + 1);
  }
  read(mode, type) {
    const key = packKey(mode, type);
    const place = this.index.findLast(([firstKey]) => firstKey <= key);
    const text = place && this.chunk(place[1], place[2]).get(key);
    return text === void 0 ? void 0 : JSON.parse(text);
  }
  chunk(start, end) {
    let chunk = this.chunks.get(start);
    if (!chunk) {
      const lines = (0, import_node_zlib.brotliDecompressSync)(this.body.subarray(start, end)).toString().split("\n");
      chunk = new Map(lines.map((line) => line.split("	")));
      this.chunks.set(start, chunk);
    }
    return chunk;
  }
};
var packs = /* @__PURE__ */ new Map();
function openPack(name) {
  let pack = packs.get(name);
  if (!pack) packs.set(name, pack = new Pack((0, import_node_fs.readFileSync)((0, import_node_path4.join)(packFolder(), name))));
  return pack;
}

// src/providers/built-in.ts
var BUILT_IN = /* @__PURE__ */ new Map([
  [
    "managed.terraform_data",
    {
      toolkit: "framework",
      block: {
        attributes: {
          id: { type: "string", computed: true, unset: "unknown" },
          input: { type: "dynamic", optional: true, unset: "null" },
          output: { type: "dynamic", computed: true, unset: "null" },
          triggers_replace: { type: "dynamic", optional: true, unset: "null" }
        }
      }
    }
  ],
  [
    "data.terraform_remote_state",
    {
      block: {
        attributes: {
          backend: { type: "string", required: true },
          config: { type: "dynamic", optional: true },
          defaults: { type: "dynamic", optional: true },
          outputs: { type: "dynamic", computed: true },
          workspace: { type: "string", optional: true }
        }
      }
    }
  ]
]);
var builtIn = (mode, type) => BUILT_IN.get(packKey(mode, type));

// src/providers/document.ts
var SECTIONS = {
  managed: "resource_schemas",
  data: "data_source_schemas",
  ephemeral: "ephemeral_resource_schemas"
};
function own(record, name) {
  return record && Object.hasOwn(record, name) ? record[name] : void 0;
}

// src/providers/schema.ts
var PRIMITIVES = { string: STRING, number: NUMBER, bool: BOOL, dynamic: ANY };
var entriesOf = (record) => new Map(Object.entries(record ?? {}));
function decodeType(json) {
  if (Array.isArray(json)) {
    switch (json[0]) {
      case "list":
      case "set":
      case "map":
        return collectionOf(json[0], decodeType(json[1]));
      case "tuple":
        return tupleOf(json[1].map(decodeType));
      case "object":
        return objectOf(mapEntries(entriesOf(json[1]), decodeType), json[2] && new Set(json[2]));
    }
  }
  const primitive = typeof json === "string" && own(PRIMITIVES, json);
  if (!primitive) throw new TypeError(`${JSON.stringify(json)} is not a type`);
  return primitive;
}
function decodeNesting(json) {
  if (json === "single" || json === "list" || json === "set" || json === "map") return json;
  if (json === "group") return "single";
  throw new TypeError(`${JSON.stringify(json)} is not a nesting mode`);
}
var around2 = (nesting, object) => nesting === "single" ? object : collectionOf(nesting, object);
function blockType({ nesting, schema }) {
  return schema.type.hasAny && (nesting === "list" || nesting === "map") ? ANY : around2(nesting, schema.type);
}
function constraintOf({ nesting, schema }) {
  const optional = [...schema.attributes].filter(([, attribute]) => !attribute.required).map(([name]) => name);
  const types = mapEntries(schema.attributes, (attribute) => attribute.type);
  return around2(nesting, objectOf(types, new Set(optional)));
}
function blockFormOf(type) {
  if (!Array.isArray(type) || type[0] !== "list" && type[0] !== "set" || type[1][0] !== "object") return void 0;
  const members = Object.entries(type[1][1]);
  const attributes = Object.fromEntries(members.map(([name, member]) => [name, { type: member, optional: true }]));
  return { nesting_mode: type[0], attributes };
}
function declaredAlike(a, b) {
  return !a.computed === !b.computed && !a.optional === !b.optional && JSON.stringify(a.type) === JSON.stringify(b.type);
}
function decodeResource(resource, measured, identity) {
  const decoded = /* @__PURE__ */ new Map();
  const bodyOf = (nested, within) => typeof nested.block === "number" ? within.shared[nested.block] : nested.block;
  function decodeNested(json, facts) {
    return json && { nesting: decodeNesting(json.nesting_mode), schema: decodeBlock(json, facts) };
  }
  function decodeAttribute(json, counterpart) {
    const facts = counterpart && (counterpart === json || declaredAlike(json, counterpart)) ? counterpart : void 0;
    const nested = decodeNested(json.nested_type, facts?.nested_type);
    return {
      type: nested ? constraintOf(nested) : decodeType(json.type),
      required: !!json.required,
      optional: !!json.optional,
      computed: !!json.computed,
      sensitive: !!json.sensitive,
      writeOnly: !!json.write_only,
      nested,
      asBlocks: json.required || json.optional ? decodeNested(blockFormOf(json.type)) : void 0,
      unset: facts?.unset,
      rewritten: !!facts?.rewritten
    };
  }
  function decodeBlock(json, facts) {
    const earlier = decoded.get(json);
    if (earlier) return earlier;
    const attributes = mapEntries(
      entriesOf(json.attributes),
      (attribute, name) => decodeAttribute(attribute, own(facts?.attributes, name))
    );
    const blocks = mapEntries(entriesOf(json.block_types), (nested, name) => {
      const counterpart = own(facts?.block_types, name);
      const alike = counterpart?.nesting_mode === nested.nesting_mode ? counterpart : void 0;
      const schema2 = decodeBlock(bodyOf(nested, resource), alike && bodyOf(alike, measured));
      return {
        nesting: decodeNesting(nested.nesting_mode),
        schema: schema2,
        unset: alike?.unset,
        rewritten: !!alike?.rewritten
      };
    });
    const types = mapEntries(attributes, (attribute) => withoutOptional(attribute.type));
    for (const [name, nested] of blocks) types.set(name, blockType(nested));
    const schema = { attributes, blocks, type: objectOf(types) };
    decoded.set(json, schema);
    return schema;
  }
  return { ...decodeBlock(resource.block, measured?.block), ...identity, toolkit: measured?.toolkit };
}

// src/providers/shipped.ts
var SHIPPED = new Map(
  Object.entries({
    aws: ["6.46.0", "5.100.0", "4.67.0"],
    google: ["7.33.0", "6.49.2", "5.42.0"],
    azurerm: ["4.74.0", "3.62.1"],
    azuread: ["3.8.0", "2.53.1"],
    kubernetes: ["3.1.0", "2.38.0"],
    helm: ["3.1.2", "2.17.0"],
    archive: ["2.8.0"],
    cloudinit: ["2.4.0"],
    external: ["2.4.0"],
    http: ["3.6.0"],
    local: ["2.9.0"],
    null: ["3.3.0"],
    random: ["3.9.0"],
    time: ["0.14.0"],
    tls: ["4.3.0"]
  })
);
var majorOf = (version) => parseInt(version);
var packName = (provider, version) => `${provider}-${majorOf(version)}.pack`;

// src/providers/catalog.ts
var HOW_TO_SUPPLY = "Write it with `terraform providers schema -json`.";
function parseSupplied(file, text) {
  let document;
  try {
    document = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw new UsageError(`${file} is not UTF-8 JSON. ${HOW_TO_SUPPLY}`);
  }
  const isSchema = document?.format_version && (document.provider_schemas || Object.keys(document).length === 1);
  if (!isSchema) throw new UsageError(`${file} holds no provider schemas. ${HOW_TO_SUPPLY}`);
  return Object.entries(document.provider_schemas ?? {}).map(([address, json]) => ({
    file,
    source: ownSource(address.toLowerCase().split("/").slice(-2).join("/")),
    json
  }));
}
var ownSource = (source) => source.replace(/^opentofu\//, "hashicorp/");
var MINORS_TRIED = 150;
var PATCHES_TRIED = 5;
function newestAdmitted(admits, versions) {
  for (const shipped of versions) {
    if (admits(shipped)) return shipped;
    for (let minor = MINORS_TRIED; minor >= 0; minor--) {
      for (let patch = 0; patch < PATCHES_TRIED; patch++) {
        const version = `${majorOf(shipped)}.${minor}.${patch}`;
        if (admits(version)) return version;
      }
    }
  }
  return void 0;
}
var admitted = /* @__PURE__ */ new WeakMap();
function snapshotFor({ source, locked, admits }) {
  const provider = /^hashicorp\/(.*)/.exec(ownSource(source))?.[1]?.replace(/^google-beta$/, "google");
  const versions = provider && SHIPPED.get(provider);
  if (!versions) return void 0;
  let answers = admitted.get(admits);
  if (!answers) admitted.set(admits, answers = /* @__PURE__ */ new Map());
  if (!locked && !answers.has(provider)) answers.set(provider, newestAdmitted(admits, versions));
  const inUse = locked ?? answers.get(provider);
  const shipped = inUse && versions.find((version) => majorOf(version) === majorOf(inUse));
  if (!shipped) return void 0;
  return { pack: packName(provider, shipped), mayBeOlder: compareVersions(inUse, shipped) < 0 };
}
var ProviderCatalog = class {
  /** Each text is the output of `terraform providers schema -json`. The first that has a type wins. */
  constructor(supplied) {
    this.schemas = /* @__PURE__ */ new Map();
    this.supplied = supplied.flatMap(({ name, text }) => parseSupplied(name, text));
  }
  schemaOf(mode, type, provider) {
    const snapshot = snapshotFor(provider);
    const key = `${provider.source} ${snapshot?.pack} ${snapshot?.mayBeOlder} ${packKey(mode, type)}`;
    if (!this.schemas.has(key)) this.schemas.set(key, this.load(mode, type, ownSource(provider.source), snapshot));
    return this.schemas.get(key);
  }
  load(mode, name, source, snapshot) {
    const ofEngine = builtIn(mode, name);
    const ours = ofEngine ?? (snapshot && openPack(snapshot.pack).read(mode, name));
    if (ours && snapshot?.mayBeOlder) [ours.block, ...ours.shared ?? []].forEach(dropChanged);
    for (const provider of this.supplied) {
      const json = provider.source === source ? own(provider.json?.[SECTIONS[mode]], name) : void 0;
      if (json) return decodeSupplied(provider.file, json, ours, { mode, name, exact: true });
    }
    return ours && decodeResource(ours, ours, { mode, name, exact: ours === ofEngine });
  }
};
function dropChanged(block) {
  const unchanged = (members = {}) => Object.fromEntries(Object.entries(members).filter(([, member]) => !member.changed));
  block.attributes = unchanged(block.attributes);
  block.block_types = unchanged(block.block_types);
  for (const { nested_type } of Object.values(block.attributes)) if (nested_type) dropChanged(nested_type);
}
function decodeSupplied(file, json, measured, identity) {
  try {
    return decodeResource(json, measured, identity);
  } catch (cause) {
    throw new UsageError(`The schema of ${identity.name} in ${file} is malformed. ${HOW_TO_SUPPLY}`, { cause });
  }
}

// src/workspace/remote-modules.ts
var MOUNT = ".terraform/downloads";
var MOUNTED = /^(\.terraform\/downloads\/\d+)(?:\/(.*))?$/s;
var MAX_PACKAGES = 2e3;
var keyOf = (source, constraint) => `${source.id} ${constraint}`;
var packageOf = (folder) => /^(?:.*?\/)??\.terraform\/(?:modules|downloads)\/[^/]+/s.exec(folder)?.[0] ?? folder;
var RemoteModules = class {
  constructor(fetcher) {
    this.fetcher = fetcher;
    this.started = /* @__PURE__ */ new Map();
    this.results = /* @__PURE__ */ new Map();
    this.mounts = /* @__PURE__ */ new Map();
    this.packages = /* @__PURE__ */ new Map();
  }
  /** Downloads all that the targets call, at any depth, so that resolving a call never has to wait. */
  async prepare(workspace, targets) {
    if (!this.fetcher) return;
    await Promise.all(
      targets.map(async ({ folder: root, engine, version }) => {
        const release = releaseOf(engine, version ?? KNOWN_VERSIONS[engine].at(-1));
        const seen = /* @__PURE__ */ new Set();
        const visit2 = async (module, path3) => {
          if (!module || seen.has(module) || path3.length > LIMITS.moduleDepth) return;
          seen.add(module);
          await Promise.all(
            [...module.calls.values()].map(async (call) => {
              const site = { root, key: [...path3, call.name].join("."), release };
              const resolve2 = () => unlessRefused(() => workspace.resolveCall(module, call, site).module);
              if (!resolve2()) await this.download(call);
              await visit2(resolve2(), [...path3, call.name]);
            })
          );
        };
        await visit2(
          unlessRefused(() => workspace.module(root, release)),
          []
        );
      })
    );
  }
  locate(source, constraint) {
    if (!source.package) {
      return { reason: "only the public registry and GitHub are downloaded from; run `terraform init` first" };
    }
    const result = this.results.get(keyOf(source, constraint));
    if (!result) return { reason: "it is neither installed nor downloaded" };
    if (result.folder === void 0) return result;
    const folder = joinPath(result.folder, source.subfolder);
    return packageOf(folder) === packageOf(result.folder) ? { folder } : { reason: "its subfolder leaves its package" };
  }
  /** The tree with every download mounted in it. */
  mountedIn(files) {
    const route = (path3) => {
      const [, mount = "", inner = "."] = MOUNTED.exec(joinPath(".", path3)) ?? [];
      const source = this.packages.get(mount);
      return source ? { source, inner, mount } : { source: files, inner: path3, mount: "." };
    };
    return {
      read(path3) {
        const { source, inner } = route(path3);
        return source.read(inner);
      },
      list(folder) {
        const { source, inner } = route(folder);
        return source.list(inner);
      },
      realPath(path3) {
        const { source, inner, mount } = route(path3);
        const real = source.realPath(inner);
        return real === void 0 ? void 0 : joinPath(mount, real);
      }
    };
  }
  async download(call) {
    const text = literalText(call.source);
    const constraint = call.version ? literalText(call.version) : "";
    if (text === void 0 || constraint === void 0 || isLocalSource(text)) return;
    const source = parseRemoteSource(text);
    if (!source.package) return;
    const key = keyOf(source, constraint);
    if (!this.started.has(key)) {
      const fetched = this.fetch(source.package, constraint);
      this.started.set(
        key,
        fetched.then((result) => void this.results.set(key, result))
      );
    }
    await this.started.get(key);
  }
  async fetch(wanted, constraint) {
    if (this.started.size >= MAX_PACKAGES) return { reason: `the limit is ${MAX_PACKAGES} downloads in one run` };
    try {
      const { files, folder } = await this.fetcher(wanted, constraint);
      const mount = this.mounts.get(files) ?? `${MOUNT}/${this.mounts.size}`;
      this.mounts.set(files, mount);
      this.packages.set(mount, files);
      return { folder: joinPath(mount, folder) };
    } catch (error) {
      return { reason: `the download failed: ${error.message}` };
    }
  }
};
function unlessRefused(load2) {
  try {
    return load2();
  } catch (error) {
    if (error instanceof LimitError) return void 0;
    throw error;
  }
}

// src/workspace/installed-modules.ts
function readManifest(files, root) {
  const home = childPath(root, ".terraform/modules");
  const bytes = files.read(`${home}/modules.json`);
  if (!bytes) return [];
  let entries;
  try {
    entries = JSON.parse(new TextDecoder().decode(bytes)).Modules;
  } catch {
    return [];
  }
  return (Array.isArray(entries) ? entries : []).flatMap((entry) => {
    const { Key: key, Source: source, Version: version, Dir: directory } = entry ?? {};
    if (typeof source !== "string" || typeof directory !== "string") return [];
    const folder = files.realPath(joinPath(root, directory.replaceAll("\\", "/")));
    if (folder === void 0 || !isWithin(folder, home)) return [];
    return { key, source: parseRemoteSource(source), version: version ? String(version) : void 0, folder };
  });
}
var InstalledModules = class {
  constructor(files) {
    this.files = files;
    this.byRoot = /* @__PURE__ */ new Map();
  }
  /** The folder of a copy that still matches the call: its own if it has one, else that of an equal call. */
  find(root, key, source, constraint) {
    if (!this.byRoot.has(root)) this.byRoot.set(root, readManifest(this.files, root));
    const matching = this.byRoot.get(root).filter((entry) => entry.source.id === source.id && entry.source.subfolder === source.subfolder).filter(({ version }) => version === void 0 || satisfies(version, constraint));
    return (matching.find((entry) => entry.key === key) ?? matching[0])?.folder;
  }
};

// src/workspace/overlay-source.ts
function overlaySource(files, changed) {
  const byRealPath = new Map([...changed].map(([path3, text]) => [files.realPath(path3) ?? path3, Buffer.from(text)]));
  return {
    read: (path3, mostBytes) => byRealPath.get(files.realPath(path3) ?? path3) ?? files.read(path3, mostBytes),
    list: (folder) => files.list(folder),
    realPath: (path3) => files.realPath(path3),
    brokenLinks: (folder) => files.brokenLinks?.(folder) ?? []
  };
}

// src/workspace/workspace.ts
var ModuleCache = class {
  constructor() {
    this.byRelease = /* @__PURE__ */ new Map();
  }
  get(folder, release, load2) {
    const modules = this.byRelease.get(release) ?? /* @__PURE__ */ new Map();
    this.byRelease.set(release, modules);
    const module = modules.get(folder) ?? load2();
    modules.set(folder, module);
    return module;
  }
};
var Workspace = class _Workspace {
  constructor(files, { config, cache = new ParseCache(), remote = new RemoteModules() }) {
    this.files = files;
    this.modules = new ModuleCache();
    this.config = config;
    this.cache = cache;
    this.remote = remote;
    this.withDownloads = remote.mountedIn(files);
    this.shared = { files: this.withDownloads, installed: new InstalledModules(files), modules: new ModuleCache() };
  }
  module(folder, release) {
    return this.modules.get(
      folder,
      release,
      () => this.edited && !this.isEdited(folder) ? this.edited.original.module(folder, release) : loadModule(folder, this.files, { release, remote: false, cache: this.cache })
    );
  }
  resolveCall(caller, call, site) {
    const text = literalText(call.source);
    if (text === void 0) {
      return { source: call.address, reason: call.source ? "its source is computed" : "it has no source" };
    }
    if (isLocalSource(text)) return this.resolveLocal(caller, text, site.release);
    const source = parseRemoteSource(text);
    const unresolved = (reason) => ({ source: describeSource(source), reason });
    const constraint = call.version ? literalText(call.version) : "";
    if (constraint === void 0) return unresolved("its version is computed");
    const installed = this.shared.installed.find(site.root, site.key, source, constraint);
    const located = installed !== void 0 && holdsModule(this.shared.files, installed, site.release) ? { folder: installed } : this.remote.locate(source, constraint);
    if (located.folder === void 0) return unresolved(located.reason);
    const module = this.remoteModule(located.folder, site.release);
    return module ? { module } : unresolved("its package has no module in that folder");
  }
  /** Where the module's `file()` calls read. A remote module's own files are under its `folder` there. */
  filesOf(module) {
    if (!module.remote || this.shared.files === this.withDownloads) return this.withDownloads;
    const pick = (path3) => path3.includes(".terraform/") ? this.shared.files : this.files;
    return {
      read: (path3) => pick(path3).read(path3),
      list: (folder) => pick(folder).list(folder),
      realPath: (path3) => pick(path3).realPath(path3)
    };
  }
  /** This tree with new text in some files. Modules that hold none of them stay the identical objects. */
  withFiles(changed) {
    const workspace = this.fork(overlaySource(this.files, changed));
    const realPaths = new Set([...changed.keys()].map((path3) => this.files.realPath(path3)));
    workspace.edited = { original: this, realPaths };
    return workspace;
  }
  /** Another tree that shares this one's config, parsed files and remote modules. */
  fork(files) {
    const workspace = new _Workspace(files, { config: this.config, cache: this.cache, remote: this.remote });
    workspace.shared = this.shared;
    return workspace;
  }
  isEdited(folder) {
    const entries = this.files.list(folder) ?? [];
    return entries.some(({ name }) => this.edited?.realPaths.has(this.files.realPath(childPath(folder, name))));
  }
  resolveLocal(caller, source, release) {
    const path3 = localFolder(caller.folder, source);
    if (caller.remote) {
      const module = isWithin(path3, packageOf(caller.folder)) ? this.remoteModule(path3, release) : void 0;
      return module ? { module } : { source: "a part of a remote module", reason: "its package lacks it" };
    }
    const folder = this.files.realPath(path3);
    if (folder === void 0) return { source: path3, reason: "the workspace has no such folder" };
    if (!holdsModule(this.files, folder, release)) return { source: path3, reason: "it holds no configuration files" };
    return { module: this.module(folder, release) };
  }
  remoteModule(path3, release) {
    const { files, modules } = this.shared;
    const folder = files.realPath(path3);
    if (folder === void 0 || !holdsModule(files, folder, release)) return void 0;
    return modules.get(folder, release, () => loadModule(folder, files, { release, remote: true, cache: this.cache }));
  }
};
function holdsModule(files, folder, release) {
  return files.list(folder)?.some(({ name, kind }) => kind === "file" && isConfigFile(name, release)) ?? false;
}

// src/analysis/session.ts
function suppliedSchemas({ providerSchemas = [], config, files }) {
  const configured = config.providerSchemas.map((name) => {
    const bytes = files.read(name, LIMITS.schemaBytes);
    if (!bytes) throw new UsageError(`The provider schema ${name} is not a file inside the workspace.`);
    return { name, text: bytes.toString() };
  });
  return [
    ...providerSchemas.map(({ name, absolutePath }) => ({ name, text: (0, import_node_fs2.readFileSync)(absolutePath, "utf8") })),
    ...configured
  ];
}
function openSession(request) {
  const { files, config, paths, varFiles, terraformWorkspace, release } = request;
  const remote = new RemoteModules(request.fetchModule);
  return {
    request,
    remote,
    workspace: new Workspace(files, { config, remote }),
    catalog: new ProviderCatalog(suppliedSchemas(request)),
    discovery: { paths, varFiles, terraformWorkspace, engine: release?.engine }
  };
}
async function plansOf(session) {
  const { plans } = session.request;
  if (plans?.length) session.plans ??= new (await import("./chunk-analysis-plans.js")).Plans(plans, session);
  return session.plans;
}

// src/analysis/analyze.ts
async function runAnalysis(request) {
  const session = openSession(request);
  return (await analyzeTree(session, session.workspace)).report;
}
async function analyzeTree(session, workspace) {
  const { base, postsRewrites } = session.request;
  const { head, old, earlierFolder } = base ? await surveyChange(
    session,
    workspace,
    workspace.fork(readingUnchangedFrom(session.request.files, base)),
    base.changes
  ) : await surveyAll(session, workspace);
  const proven = prove(
    head,
    head.claims.all.filter((claim) => !old.has(claim)),
    { hasAllCallers: !base && session.request.paths.includes(".") }
  );
  if (postsRewrites) {
    for (const [claim, proof] of proven)
      if (!await isValidHcl(rewrittenFiles(workspace, [proof]))) proven.delete(claim);
  }
  const claims = settle(head.claims.all, proven, old);
  const names = fingerprints(claims);
  const earlierNames = earlierFolder && fingerprints(claims, earlierFolder);
  const proofs = /* @__PURE__ */ new Map();
  const [findings, existing] = [[], []];
  for (const claim of claims) {
    const proof = proven.get(claim);
    const previousFingerprint = earlierNames?.get(claim);
    let finding = findingOf(workspace, claim, names.get(claim), proof);
    if (previousFingerprint && previousFingerprint !== finding.fingerprint)
      finding = { ...finding, previousFingerprint };
    if (proof) proofs.set(finding, proof);
    (old.has(claim) ? existing : findings).push(finding);
  }
  return {
    report: {
      findings: findings.sort(byImportance),
      existing: existing.sort(byImportance),
      coverage: head.coverage.toCoverage()
    },
    proofs
  };
}
async function isValidHcl(files) {
  for (const [path3, text] of files) if (!await isAcceptedByHcl(path3, text).catch(() => false)) return false;
  return true;
}
async function surveyAll(session, workspace) {
  const { request, remote, catalog, discovery } = session;
  const planned = await plansOf(session);
  const { targets, skipped, refused } = discover(workspace, discovery);
  await remote.prepare(workspace, targets);
  const head = await survey(workspace, targets, { ...request, catalog, planned, stateOf: assumedState });
  head.coverage.skipped.push(...skipped);
  head.coverage.refused.push(...refused);
  return { head, old: probe(head) };
}
async function surveyChange(session, workspace, base, changes) {
  const { request, remote, catalog, discovery } = session;
  const { targets, skipped, refused } = reachedTargets(workspace, base, changes, discovery);
  const earlierFolder = earlierFolders(changes, base.files);
  const folders = new Set(targets.map(({ folder }) => earlierFolder(folder)));
  const renamed = [...folders].filter((folder) => !workspace.files.list(folder));
  const baseTargets = new Discovery(base, { ...discovery, paths: [...discovery.paths, ...renamed] }).judge(
    folders
  ).targets;
  await Promise.all([remote.prepare(workspace, targets), remote.prepare(base, baseTargets)]);
  const terms = { release: request.release, catalog, planned: await plansOf(session), stateOf: () => EVERYTHING };
  if (terms.planned) bindPlans(workspace, targets, terms);
  const headFolders = new Map(targets.map(({ folder }) => [earlierFolder(folder), folder]));
  const before = await survey(base, baseTargets, {
    ...terms,
    headFolder: (folder) => headFolders.get(folder) ?? folder
  });
  const head = await survey(workspace, targets, {
    ...request,
    ...terms,
    stateOf(target, { name }) {
      const folder = earlierFolder(target.folder);
      if (before.coverage.refused.some((refusal) => refusal.folder === folder)) return assumedState(target);
      const outcomes = before.outcomes.filter(({ scenario }) => scenario.target.folder === folder);
      const same = outcomes.filter(({ scenario }) => scenario.inputs.environment.name === name);
      const isRenamedOnly = name === void 0 || outcomes.every(({ scenario }) => scenario.inputs.environment.name === void 0);
      return stateOfBase((same.length > 0 || !isRenamedOnly ? same : outcomes).flatMap(({ instances }) => instances));
    }
  });
  head.coverage.skipped.push(...skipped);
  head.coverage.refused.push(...refused);
  const old = alreadyThere(head.claims.all, before.claims.all, earlierFolder);
  for (const claim of probe(head, { survey: before, earlierFolder })) old.add(claim);
  return { head, old, earlierFolder };
}

// src/report/json.ts
function findingIn(finding, shown) {
  const located = (part) => ({
    ...part,
    location: { ...part.location, file: shown(part.location.file) }
  });
  const { fix, witness } = finding;
  return {
    ...located(finding),
    trace: finding.trace.map(located),
    ...fix && { fix: { ...fix, edits: fix.edits.map(located) } },
    ...witness && { witness: { ...witness, module: shown(witness.module) } },
    roots: finding.roots.map((root) => shown(root))
  };
}
function toJsonReport({ findings, existing, coverage }, shown = (path3) => path3) {
  return {
    version: 1,
    findings: findings.map((finding) => findingIn(finding, shown)),
    existing: existing.map((finding) => findingIn(finding, shown)),
    coverage: {
      ...coverage,
      configurations: coverage.configurations.map((entry) => ({ ...entry, folder: shown(entry.folder) })),
      skipped: coverage.skipped.map((entry) => ({ ...entry, path: shown(entry.path) })),
      refused: coverage.refused.map((entry) => ({ ...entry, path: shown(entry.path) }))
    }
  };
}

// src/cli/request.ts
var import_node_fs6 = __toESM(require_node_fs(), 1);
var import_node_path8 = __toESM(require_node_path(), 1);

// src/workspace/disk-source.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
var import_node_path5 = __toESM(require_node_path(), 1);
function unlessUnreadable(read) {
  try {
    return read();
  } catch (error) {
    if (/^E(NOENT|NOTDIR|ACCES|PERM|NAMETOOLONG)$/.test(error.code ?? "")) return void 0;
    throw error;
  }
}
function readEntries(folder) {
  const entries = /* @__PURE__ */ new Map();
  for (const entry of (0, import_node_fs3.readdirSync)(folder, { withFileTypes: true })) {
    if (entry.isFile()) entries.set(entry.name, "file");
    else if (entry.isDirectory()) entries.set(entry.name, "folder");
    else if (entry.isSymbolicLink()) entries.set(entry.name, "link");
  }
  return entries;
}
function readWithinLimit(absolutePath, path3, mostBytes) {
  const descriptor = (0, import_node_fs3.openSync)(absolutePath, "r");
  try {
    checkFileSize(path3, (0, import_node_fs3.fstatSync)(descriptor).size, mostBytes);
    return (0, import_node_fs3.readFileSync)(descriptor);
  } finally {
    (0, import_node_fs3.closeSync)(descriptor);
  }
}
function diskSource(absoluteRoot) {
  const root = unlessUnreadable(() => (0, import_node_fs3.realpathSync)(absoluteRoot));
  if (root === void 0) throw new UsageError(`The folder ${absoluteRoot} does not exist.`);
  const listings = /* @__PURE__ */ new Map();
  return treeSource({
    entries(folder) {
      if (!listings.has(folder)) {
        listings.set(
          folder,
          unlessUnreadable(() => readEntries((0, import_node_path5.join)(root, folder)))
        );
      }
      return listings.get(folder);
    },
    linkTarget(path3) {
      const link = (0, import_node_path5.join)(root, path3);
      const target = unlessUnreadable(() => (0, import_node_fs3.readlinkSync)(link));
      if (target === void 0) return void 0;
      return ((0, import_node_path5.isAbsolute)(target) ? (0, import_node_path5.relative)((0, import_node_path5.dirname)(link), target) || "." : target).replaceAll(import_node_path5.sep, "/");
    },
    content: (path3, mostBytes) => unlessUnreadable(() => readWithinLimit(`${root}/${path3}`, path3, mostBytes))
  });
}

// src/workspace/git-source.ts
var import_node_fs4 = __toESM(require_node_fs(), 1);
var import_node_path6 = __toESM(require_node_path(), 1);

// src/workspace/git.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var READ_ONLY = [
  ["core.fsmonitor", "false"],
  ["core.hooksPath", "/dev/null"],
  ["diff.autoRefreshIndex", "true"]
];
function run(root, args, { input, settings = [] }) {
  const env = { ...process.env, GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0" };
  let count = Number(env.GIT_CONFIG_COUNT) || 0;
  for (const [key, value] of [...READ_ONLY, ...settings]) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  env.GIT_CONFIG_COUNT = String(count);
  const result = (0, import_node_child_process.spawnSync)("git", args, { cwd: root, env, input, maxBuffer: 2 ** 30 });
  if (result.error) throw new UsageError(`Could not run git in ${root}: ${result.error.message}`);
  return result;
}
function askGit(root, args, options = {}) {
  const { status, stdout, stderr } = run(root, args, options);
  if (status === 0) return stdout;
  if (status === 1) return void 0;
  throw new UsageError(`git ${args[0]} failed: ${stderr.toString().trim().split("\n")[0]}`);
}
function git(root, args, options) {
  const output = askGit(root, args, options);
  if (!output) throw new UsageError(`git ${args[0]} failed in ${root}.`);
  return output;
}
var records = (output) => output?.toString().split("\0").slice(0, -1) ?? [];
function commitOf(root, ref) {
  const id = /^-|\0/.test(ref) ? void 0 : askGit(root, ["rev-parse", "--verify", "--quiet", `${ref}^{commit}`]);
  if (!id) throw new UsageError(`This checkout has no commit named \`${ref}\`. Check the name, or fetch it first.`);
  return id.toString().trim();
}
function withoutFilters(root) {
  const keys = records(askGit(root, ["config", "-z", "--name-only", "--get-regexp", "^filter\\."]));
  return keys.map((key) => [key, key.endsWith(".required") ? "false" : ""]);
}

// src/workspace/git-source.ts
var FIRST_BATCH = 128;
var BATCH_BYTES = 64 * 2 ** 20;
function findWorkspaceRoot(cwd) {
  for (let folder = (0, import_node_path6.resolve)(cwd); ; folder = (0, import_node_path6.dirname)(folder)) {
    if ((0, import_node_fs4.existsSync)((0, import_node_path6.join)(folder, ".git"))) return folder;
    if ((0, import_node_path6.dirname)(folder) === folder) return (0, import_node_path6.resolve)(cwd);
  }
}
var Blobs = class {
  constructor(root, ids, unread) {
    this.root = root;
    this.ids = ids;
    this.unread = unread;
    this.sizes = /* @__PURE__ */ new Map();
    this.contents = /* @__PURE__ */ new Map();
    this.batchSize = FIRST_BATCH;
  }
  read(path3, mostBytes) {
    const id = this.ids.get(path3);
    if (!this.sizes.has(id)) this.load([id, ...this.takeNeighbours(path3)]);
    checkFileSize(path3, this.sizes.get(id) ?? 0, mostBytes);
    return this.contents.get(id) ?? (this.sizes.get(id) ? git(this.root, ["cat-file", "blob", id]) : void 0);
  }
  takeNeighbours(path3) {
    const folder = folderOf(path3);
    const first = this.unread.findIndex((other) => folder === "." || other.startsWith(`${folder}/`));
    const start = Math.max(0, Math.min(first, this.unread.length - this.batchSize));
    const taken = this.unread.slice(start, start + this.batchSize);
    this.unread = this.unread.toSpliced(start, this.batchSize);
    this.batchSize *= 3;
    return taken.map((other) => this.ids.get(other)).filter((id) => !this.sizes.has(id));
  }
  load(ids) {
    const batch = (option, wanted2) => git(this.root, ["cat-file", option], { input: `${[...wanted2].join("\n")}
` });
    const wanted = [];
    let total = 0;
    for (const line of batch("--batch-check", new Set(ids)).toString().trimEnd().split("\n")) {
      const [id = "", , digits] = line.split(" ");
      const size = Number(digits ?? 0);
      const readable = digits !== void 0 && size <= LIMITS.fileBytes;
      if (readable && total + size > BATCH_BYTES) continue;
      this.sizes.set(id, size);
      if (!readable) continue;
      total += size;
      wanted.push(id);
    }
    if (wanted.length === 0) return;
    const output = batch("--batch", wanted);
    let offset = 0;
    for (const id of wanted) {
      const start = output.indexOf("\n", offset) + 1;
      const end = start + this.sizes.get(id);
      this.contents.set(id, output.subarray(start, end));
      offset = end + 1;
    }
  }
};
function gitSource(root, commit) {
  const listings = new Listings();
  const ids = /* @__PURE__ */ new Map();
  const likely = [];
  for (const record of records(git(root, ["ls-tree", "-r", "-z", commitOf(root, commit)]))) {
    const tab = record.indexOf("	");
    const [mode, type, id] = record.slice(0, tab).split(" ");
    if (type !== "blob") continue;
    const path3 = record.slice(tab + 1);
    const isLink = mode === "120000";
    listings.add(path3, isLink ? "link" : "file");
    ids.set(path3, id);
    if (isLink || isLikelyInput(path3)) likely.push(path3);
  }
  const blobs = new Blobs(root, ids, likely);
  return treeSource({
    entries: (folder) => listings.get(folder),
    linkTarget: (path3) => blobs.read(path3)?.toString(),
    content: (path3, mostBytes) => blobs.read(path3, mostBytes)
  });
}
function mergeBase(root, ref) {
  const id = askGit(root, ["merge-base", commitOf(root, ref), "HEAD"]);
  if (!id) {
    throw new UsageError(
      `\`${ref}\` and HEAD share no history in this checkout. If it is shallow, run \`git fetch --unshallow\`.`
    );
  }
  return id.toString().trim();
}
function readChanges(fields) {
  const changes = [];
  for (let at = 0; at < fields.length; ) {
    const letter = fields[at++][0];
    const path3 = fields[at++];
    if (letter === "R") changes.push({ path: fields[at++], status: "renamed", previousPath: path3 });
    else changes.push({ path: path3, status: letter === "A" ? "added" : letter === "D" ? "removed" : "modified" });
  }
  return changes;
}
function withUntracked(root, base, tracked) {
  const changes = new Map(tracked.map((change) => [change.path, change]));
  const removed = new Set(tracked.filter(({ status }) => status === "removed").map(({ path: path3 }) => path3));
  let trees;
  const isMove = (from, to) => {
    if (nameOf(from) !== nameOf(to) || !/\.(tf|tofu|tfvars)(\.json)?$/.test(to)) return false;
    const [before, after] = trees ??= [gitSource(root, base), diskSource(root)];
    const content = after.read(to);
    return content !== void 0 && before.read(from)?.equals(content) === true;
  };
  for (const path3 of records(git(root, ["ls-files", "-z", "--others", "--exclude-standard"]))) {
    if (removed.delete(path3)) {
      changes.set(path3, { path: path3, status: "modified" });
      continue;
    }
    const previousPath = [...removed].find((from) => isMove(from, path3));
    if (previousPath === void 0) {
      changes.set(path3, { path: path3, status: "added" });
      continue;
    }
    removed.delete(previousPath);
    changes.delete(previousPath);
    changes.set(path3, { path: path3, status: "renamed", previousPath });
  }
  return [...changes.values()];
}
function gitChanges(root, base, head) {
  const from = commitOf(root, base);
  const diff = "diff -z --name-status --find-renames --relative --no-ext-diff --no-textconv --ignore-submodules=dirty";
  if (head !== void 0)
    return readChanges(records(git(root, [...diff.split(" "), from, commitOf(root, head), "--"])));
  const output = git(root, [...diff.split(" "), from, "--"], { settings: withoutFilters(root) });
  return withUntracked(root, from, readChanges(records(output)));
}

// src/cli/paths.ts
var import_node_fs5 = __toESM(require_node_fs(), 1);
var import_node_path7 = __toESM(require_node_path(), 1);
function relativePath(folder, absolute) {
  return import_node_path7.default.relative(folder, absolute).replaceAll(import_node_path7.default.sep, "/") || ".";
}
function pathInside(root, absolute) {
  const relative2 = relativePath(root, absolute);
  return /^\.\.(\/|$)/.test(relative2) || import_node_path7.default.isAbsolute(relative2) ? void 0 : relative2;
}
function workspacePath(root, absolute) {
  return pathInside(root, absolute) ?? pathInside(root, (0, import_node_fs5.realpathSync)(absolute));
}
function existingPath(cwd, typed, what) {
  const absolute = import_node_path7.default.resolve(cwd, typed);
  try {
    return { absolute, isFolder: (0, import_node_fs5.statSync)(absolute).isDirectory() };
  } catch (error) {
    const { code: code2 } = error;
    const problem = code2 === "ENOENT" || code2 === "ENOTDIR" ? "does not exist" : `can't be read (${code2})`;
    throw new UsageError(`The ${what} \`${typed}\` ${problem}.`);
  }
}
function existingFile(cwd, typed, what) {
  const { absolute, isFolder } = existingPath(cwd, typed, what);
  if (isFolder) throw new UsageError(`The ${what} \`${typed}\` is a folder.`);
  return absolute;
}
function existingFolder(cwd, typed, what) {
  const { absolute, isFolder } = existingPath(cwd, typed, what);
  return isFolder ? absolute : import_node_path7.default.dirname(absolute);
}

// src/cli/request.ts
function openWorkspace(cwd, firstPath) {
  const first = existingFolder(cwd, firstPath, "path");
  let root = findWorkspaceRoot(cwd);
  if (workspacePath(root, first) === void 0) root = findWorkspaceRoot((0, import_node_fs6.realpathSync)(first));
  return { cwd, root, files: diskSource(root) };
}
function inWorkspace({ cwd, root, files }, typed, what, find2) {
  const inside = workspacePath(root, find2(cwd, typed, what));
  if (inside !== void 0 && files.realPath(inside) !== void 0) return inside;
  throw new UsageError(`The ${what} \`${typed}\` leads outside the workspace, \`${root}\`, or into \`.git\`.`);
}
function releaseOf2(engine, typed) {
  const [, line, patch] = /^v?(\d+\.\d+)(\.\d+)?(?:-[\w.]+)?$/.exec(typed.trim()) ?? [];
  const example = KNOWN_VERSIONS[engine].at(-1);
  if (line === void 0) throw new UsageError(`\`${typed}\` is not a version. Give one such as ${example}.`);
  const [major, minor] = line.split(".").map(Number);
  if (engine === "tofu" ? major < 1 || major === 1 && minor < 6 : major < 1 && minor < 12) {
    const oldest = engine === "tofu" ? "OpenTofu starts at 1.6" : "preplan reads the language of Terraform 0.12 and later";
    throw new UsageError(`Version ${typed} is too old: ${oldest}.`);
  }
  const lastPatch = KNOWN_VERSIONS[engine].find((known) => known.startsWith(`${line}.`)) ?? (line === "0.12" ? "0.12.31" : `${line}.0`);
  return { engine, version: patch ? line + patch : lastPatch };
}
function chosenRelease({ terraformVersion, tofuVersion }) {
  if (tofuVersion === void 0)
    return terraformVersion === void 0 ? void 0 : releaseOf2("terraform", terraformVersion);
  if (terraformVersion !== void 0)
    throw new UsageError("Give a Terraform version or an OpenTofu version, not both.");
  return releaseOf2("tofu", tofuVersion);
}
function planOf(workspace, typed) {
  const { cwd, root } = workspace;
  const split = (0, import_node_fs6.existsSync)(import_node_path8.default.resolve(cwd, typed)) ? -1 : typed.indexOf("=");
  const name = typed.slice(split + 1);
  const absolutePath = existingFile(cwd, name, "plan");
  return {
    name,
    absolutePath,
    folder: workspacePath(root, import_node_path8.default.dirname(absolutePath)),
    root: split < 0 ? void 0 : inWorkspace(workspace, typed.slice(0, split), "plan's root", existingFolder)
  };
}
function configOf({ cwd, root, files }, typed) {
  const rules = RULES.map((rule) => rule.id);
  if (typed === void 0) return loadConfig(files, void 0, rules);
  const absolute = existingFile(cwd, typed, "config file");
  const inside = pathInside(root, absolute);
  if (inside !== void 0) return loadConfig(files, inside, rules);
  const real = (0, import_node_fs6.realpathSync)(absolute);
  return loadConfig(diskSource(import_node_path8.default.dirname(real)), import_node_path8.default.basename(real), rules);
}
function baseOf(root, ref) {
  if (!(0, import_node_fs6.existsSync)(import_node_path8.default.join(root, ".git")))
    throw new UsageError(`A base needs a git checkout, and \`${root}\` is in none.`);
  const commit = mergeBase(root, ref);
  return { files: gitSource(root, commit), changes: gitChanges(root, commit) };
}
async function fetcherOf(token) {
  const [{ createModuleFetcher }, { homedir }] = await Promise.all([
    import("./chunk-github-module-fetcher.js"),
    import("node:os")
  ]);
  const cacheFolder = import_node_path8.default.join(process.env.XDG_CACHE_HOME || import_node_path8.default.join(homedir(), ".cache"), "preplan", "modules");
  return createModuleFetcher({ token, cacheFolder });
}
async function prepareRun(options) {
  const { varFiles = [], planJson = [], providerSchemas = [] } = options;
  const paths = options.paths?.length ? options.paths : ["."];
  const cwd = (0, import_node_fs6.realpathSync)(existingFolder(".", options.cwd ?? ".", "folder"));
  const workspace = openWorkspace(cwd, paths[0]);
  const { root, files } = workspace;
  const request = {
    files,
    paths: [...new Set(paths.map((typed) => inWorkspace(workspace, typed, "path", existingFolder)))],
    release: chosenRelease(options),
    varFiles: varFiles.map((typed) => inWorkspace(workspace, typed, "var file", existingFile)),
    terraformWorkspace: options.workspace,
    plans: planJson.map((typed) => planOf(workspace, typed)),
    providerSchemas: providerSchemas.map((name) => ({
      name,
      absolutePath: existingFile(cwd, name, "provider schema")
    })),
    config: await configOf(workspace, options.config),
    base: options.base === void 0 ? void 0 : baseOf(root, options.base),
    fetchModule: options.downloadModules ? await fetcherOf(options.modulesToken) : void 0,
    onProgress: options.onProgress
  };
  return { root, request, shownPath: (file) => cwd === root ? file : relativePath(cwd, import_node_path8.default.join(root, file)) };
}

export {
  loadConfig,
  applyEdits,
  Batch,
  rewrittenFiles,
  trialsOf,
  openSession,
  plansOf,
  runAnalysis,
  analyzeTree,
  isValidHcl,
  toJsonReport,
  require_node_child_process,
  gitSource,
  gitChanges,
  pathInside,
  prepareRun
};
