import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  unwrap
} from "./chunk-syntax-walk.js";
import {
  joinPath
} from "./chunk-workspace-paths.js";
import {
  __commonJS,
  __require
} from "./chunk-runtime.js";

// builtin:node:fs
var require_node_fs = __commonJS({
  "builtin:node:fs"(exports, module) {
    module.exports = __require("node:fs");
  }
});

// src/workspace/module-source.ts
var PUBLIC_REGISTRY = /^(?:registry\.(?:terraform\.io|opentofu\.org)\/)?(\w[\w-]*\/\w[\w-]*\/[a-z0-9]+)$/i;
var GITHUB = /^(?:github\.com\/|git::(?:https|ssh):\/\/(?:www\.)?github\.com[/:]|(?:git::)?github\.com:|git::github\.com\/)([\w-]+\/\.?[\w-][\w.-]*?)(?:\.git)?(\/.*)?$/i;
var isLocalSource = (source) => /^\.\.?([/\\]|$)/.test(source);
var localFolder = (caller, source) => joinPath(caller, source.replaceAll("\\", "/"));
function literalText(attribute) {
  const value = attribute && unwrap(attribute.value);
  return value?.kind === "string" ? value.value : void 0;
}
function withoutCredentials(source) {
  const cut = source.search(/\?\w+=|$/);
  const [address, query] = [source.slice(0, cut), source.slice(cut + 1)];
  const scheme = /^(\w+::)?([\w+]+:\/\/)?/.exec(address)[0];
  const rest = address.slice(Math.max(scheme.length, address.lastIndexOf("@") + 1));
  const isCutShort = !address.includes("@") && query.includes("@") && /^[^/]*:(?!\d+\/)/.test(rest);
  return isCutShort ? { location: `${scheme}...`, query: "" } : { location: scheme + rest.split(/[?#]/)[0], query };
}
function parseRemoteSource(source) {
  const { location, query } = withoutCredentials(source);
  const [base = "", ...below] = location.split(/(?<!:)\/\//);
  const subfolder = joinPath(".", below.join("/"));
  const ref = new URLSearchParams(query).get("ref") || void 0;
  const suffix = ref === void 0 ? "" : `?ref=${ref}`;
  const [, address] = PUBLIC_REGISTRY.exec(base) ?? [];
  if (address) return { package: { kind: "registry", address }, id: address.toLowerCase(), subfolder };
  const [, repository, path = ""] = GITHUB.exec(base) ?? [];
  if (repository === void 0) return { package: void 0, id: base + suffix, subfolder };
  return {
    package: { kind: "github", repository, ref },
    id: `github.com/${repository.toLowerCase()}${suffix}`,
    subfolder: joinPath(`.${path}`, subfolder)
  };
}
function describeSource({ id, subfolder }) {
  return subfolder === "." ? id : id.replace(/\?|$/, (mark) => `//${subfolder}${mark}`);
}

// src/releases/release.ts
var ALWAYS = "0.0.0";
var NEVER = void 0;
var BEHAVIOURS = {
  /** A conditional passes the chosen arm on when the other arm's type is undecided. */
  untypedArmPasses: ["0.12.6", ALWAYS],
  expandsUndecidedType: ["0.13.0", ALWAYS],
  rejectsQuotedTypes: ["0.15.0", ALWAYS],
  /** A 1.x release. Of older ones we model only the two behaviours above, and claim nothing else. */
  modelledWhole: ["1.0.0", ALWAYS],
  flattenWaitsForUntyped: ["1.0.1", ALWAYS],
  splatOfUnknownIsUnknown: ["1.1.0", ALWAYS],
  movedBlocks: ["1.1.0", ALWAYS],
  evaluatesErrorMessages: ["1.2.0", ALWAYS],
  hasTerraformData: ["1.4.0", ALWAYS],
  optionalAttributes: ["1.3.0", ALWAYS],
  /** `try` and `can` judge the result, not every reference in the argument. */
  tryJudgesResult: ["1.6.0", ALWAYS],
  refinements: ["1.6.0", ALWAYS],
  validatesForEachType: ["1.7.0", "1.10.0"],
  nonsensitiveAcceptsUnmarked: ["1.7.0", "1.7.0"],
  providerFunctions: ["1.8.0", "1.7.0"],
  /** An unknown conditional keeps its operands' marks, so the validate pass sees them. */
  unknownConditionalKeepsMarks: ["1.9.0", "1.9.0"],
  /** A function, `for` or traversal that gives up on an unknown value keeps its marks. */
  unknownsKeepMarks: ["1.10.0", "1.10.0"],
  /** `yamldecode` reads `1_000` and `-0x1` as strings. */
  strictYamlIntegers: ["1.10.0", "1.9.0"],
  negativeElementIndex: ["1.10.0", "1.10.0"],
  negativeElementIndexOnTuples: ["1.12.0", "1.10.0"],
  conditionalJoinsMarks: ["1.10.0", "1.10.0"],
  sensitiveDynamicBlocks: ["1.10.0", "1.9.0"],
  isSensitiveWaitsForUnknown: ["1.10.0", "1.11.0"],
  /** `issensitive` of an unknown is unknown even if that is marked. */
  isSensitiveAlwaysWaits: [NEVER, "1.11.0"],
  ephemeralValues: ["1.10.0", "1.11.0"],
  ephemeralAsNullDropsRefinements: [NEVER, "1.11.0"],
  rejectsEphemeralCount: ["1.10.0", "1.12.0"],
  formatsUntypedNull: ["1.12.0", "1.10.0"],
  shortCircuits: ["1.12.0", "1.10.0"],
  checksKeyOfUnknownObject: ["1.13.0", NEVER],
  validatesTypedResources: ["1.15.0", NEVER],
  typedOutputs: ["1.15.0", NEVER],
  containsAcceptsNull: ["1.16.0", "1.13.0"],
  mergeAcceptsTypedNull: ["1.16.0", "1.13.0"],
  rejectsEmptySetOfNonStrings: [NEVER, ALWAYS],
  rejectsNullTemplate: ["1.12.0", NEVER],
  /** `lookup`, `toset` and their like keep the marks of an unknown. */
  lookupAndToKeepUnknownMarks: ["1.10.0", NEVER],
  templateStringGivesAnyType: [NEVER, ALWAYS],
  /** Validation drops the errors in a resource's `for_each` whose value is unknown; the plan raises them. */
  defersForEachErrors: [NEVER, "1.10.0"],
  /** Between these two, `sensitive = true` on an output leaves no mark on its value. */
  lostOutputMarks: ["1.8.0", NEVER],
  restoredOutputMarks: ["1.13.0", NEVER],
  /** A plan's JSON has these members, which helps to tell the engines apart. */
  planSaysErrored: ["1.6.0", ALWAYS],
  planSaysComplete: ["1.8.0", NEVER],
  tofuFiles: [NEVER, "1.8.0"],
  enabledArgument: [NEVER, "1.11.0"]
};
var FUNCTIONS = {
  startswith: ["1.3.0", ALWAYS],
  endswith: ["1.3.0", ALWAYS],
  timecmp: ["1.3.0", ALWAYS],
  strcontains: ["1.5.0", ALWAYS],
  plantimestamp: ["1.5.0", ALWAYS],
  issensitive: ["1.8.0", "1.7.0"],
  templatestring: ["1.9.0", "1.7.0"],
  ephemeralasnull: ["1.10.0", "1.11.0"],
  convert: ["1.15.0", "1.13.0"],
  base64gunzip: [NEVER, "1.7.0"],
  cidrcontains: [NEVER, "1.7.0"],
  urldecode: [NEVER, "1.7.0"]
};
var KNOWN_VERSIONS = {
  terraform: "1.0.11 1.1.9 1.2.9 1.3.10 1.4.7 1.5.7 1.6.6 1.7.5 1.8.5 1.9.8 1.10.5 1.11.4 1.12.2 1.13.5 1.14.9 1.15.5".split(
    " "
  ),
  tofu: "1.6.3 1.7.10 1.8.11 1.9.4 1.10.9 1.11.5".split(" ")
};
var OLD_VERSIONS = ["0.12.31", "0.13.7", "0.14.11", "0.15.5"];
function compareVersions(a, b) {
  const [left, right] = [a.split("."), b.split(".")];
  for (let part = 0; part < 3; part++) {
    const difference = parseInt(left[part] ?? "0") - parseInt(right[part] ?? "0");
    if (difference) return difference;
  }
  return 0;
}
var releases = /* @__PURE__ */ new Map();
function releaseOf(engine, version) {
  const name = `${engine === "tofu" ? "OpenTofu" : "Terraform"} ${version}`;
  let release = releases.get(name);
  if (!release) {
    const reached = (since) => {
      const first = since[engine === "tofu" ? 1 : 0];
      return first !== void 0 && compareVersions(version, first) >= 0;
    };
    const behaviours = Object.entries(BEHAVIOURS).map(([behaviour, since]) => [behaviour, reached(since)]);
    const missing = Object.entries(FUNCTIONS).filter(([, since]) => !reached(since));
    release = {
      ...Object.fromEntries(behaviours),
      engine,
      version,
      name,
      missingFunctions: new Set(missing.map(([functionName]) => functionName))
    };
    releases.set(name, release);
  }
  return release;
}

// src/workspace/version-constraint.ts
var VERSION = /^v?(\d+(?:\.\d+){0,2})(?:-([\w.-]+))?(?:\+[\w.-]+)?$/;
var CONDITION = /^(=|!=|>=|<=|>|<|~>)?\s*(\S+)$/;
function sharesAllButLast(version, bound) {
  const parts = version.split(".");
  return bound.split(".").slice(0, -1).every((part, index) => Number(part) === Number(parts[index] ?? 0));
}
function meets(version, prerelease, condition) {
  const [, operator = "=", operand = ""] = CONDITION.exec(condition.trim()) ?? [];
  const [, bound, boundPrerelease] = VERSION.exec(operand) ?? [];
  if (bound === void 0) return false;
  const order = compareVersions(version, bound) || (prerelease === boundPrerelease ? 0 : 1);
  if (operator === "=") return order === 0;
  if (prerelease !== void 0) return false;
  if (operator === "!=") return order !== 0;
  if (operator === "~>") return order >= 0 && sharesAllButLast(version, bound);
  return order === 0 ? operator.endsWith("=") : operator.startsWith(order > 0 ? ">" : "<");
}
function satisfies(version, constraint) {
  const [, numbers, prerelease] = VERSION.exec(version) ?? [];
  if (numbers === void 0) return false;
  if (constraint.trim() === "") return prerelease === void 0;
  return constraint.split(",").every((condition) => meets(numbers, prerelease, condition));
}

export {
  KNOWN_VERSIONS,
  OLD_VERSIONS,
  compareVersions,
  releaseOf,
  isLocalSource,
  localFolder,
  literalText,
  parseRemoteSource,
  describeSource,
  satisfies,
  require_node_fs
};
