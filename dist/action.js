import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Excerpts,
  markdownPlace,
  markdownTitle,
  parsePatch,
  renderFinding,
  renderSummary,
  tuneForShortRun
} from "./chunk-report-summary.js";
import {
  applyEdits,
  gitChanges,
  gitSource,
  loadConfig,
  pathInside,
  prepareRun,
  require_node_child_process,
  runAnalysis,
  toJsonReport
} from "./chunk-cli-paths.js";
import {
  _enum,
  array,
  boolean,
  number,
  object,
  prettifyError,
  string,
  stringbool,
  union
} from "./chunk-zod.js";
import {
  require_node_util
} from "./chunk-builtin-node-util.js";
import {
  hasConfigExtension
} from "./chunk-analysis-severity.js";
import {
  SEVERITIES,
  clip,
  countOf,
  jsonText,
  logLine,
  markdownCode,
  markdownLink,
  markdownProse,
  placeOf,
  plural,
  totalsOf
} from "./chunk-report-wording.js";
import {
  RULES,
  contentStart,
  locate,
  offsetOf,
  parseConfigFile
} from "./chunk-rules-index.js";
import {
  require_node_crypto,
  require_promises
} from "./chunk-actions-http-client.js";
import "./chunk-tunnel.js";
import {
  require_node_zlib
} from "./chunk-workspace-tree-source.js";
import {
  require_node_fs
} from "./chunk-workspace-version-constraint.js";
import "./chunk-syntax-walk.js";
import {
  childPath,
  folderOf,
  isWithin,
  require_node_path,
  upwardsFrom
} from "./chunk-workspace-paths.js";
import {
  LimitError,
  UsageError
} from "./chunk-syntax-limits.js";
import {
  __toESM
} from "./chunk-runtime.js";

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os4 from "os";

// node_modules/@actions/core/lib/summary.js
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve3) {
      resolve3(value);
    });
  }
  return new (P || (P = Promise))(function(resolve3, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve3(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text2, addEOL = false) {
    this._buffer += text2;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text2, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text2);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text2, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text2, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text2, href) {
    const element = this.wrap("a", text2, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();

// node_modules/@actions/core/lib/platform.js
import os3 from "os";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = os3.platform();
var arch = os3.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
  issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}

// src/github/client.ts
var LONGEST_WAIT_SECONDS = 120;
var RATE_LIMIT_RETRIES = 2;
var SETTLE_MILLISECONDS = 2e3;
var ONCE = { request: { retries: 0 } };
async function createApi(token, { owner, repo }) {
  const [{ Octokit }, { retry }, { throttling }, { defaults }] = await Promise.all([
    import("./chunk-octokit-rest.js"),
    import("./chunk-octokit-plugin-retry.js"),
    import("./chunk-octokit-plugin-throttling.js"),
    import("./chunk-actions-github.js")
  ]);
  const shouldWait = (seconds, _options, _octokit, retries) => seconds <= LONGEST_WAIT_SECONDS && retries < RATE_LIMIT_RETRIES;
  const silent = () => {
  };
  const octokit = new (Octokit.plugin(retry, throttling))({
    ...defaults,
    auth: token,
    userAgent: "preplan",
    log: { debug: silent, info: silent, warn: silent, error: silent },
    throttle: { onRateLimit: shouldWait, onSecondaryRateLimit: shouldWait },
    retry: { retries: 2, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] }
  });
  return { octokit, repository: { owner, repo } };
}
function failureOf(error2) {
  if (!(error2 instanceof Error) || !("request" in error2 || "response" in error2)) throw error2;
  const { status, errors } = error2;
  const message = errors?.[0]?.message ?? error2.message.split(" - https://")[0];
  return { kind: kindOf(status, message), status, message: clip(status ? `${status} ${message}` : message, 200) };
}
function kindOf(status, message) {
  if (/rate limit/i.test(message)) return "other";
  if (status === 403 || status === 404 || /not accessible/.test(message)) return "forbidden";
  if (status === 422) return "rejected";
  return status !== void 0 && status >= 500 ? "uncertain" : "other";
}

// src/github/event.ts
var commit = string().regex(/^[0-9a-f]{40,64}$/);
var side = object({ sha: commit, repo: object({ full_name: string() }).nullish() });
var PAYLOAD = object({
  pull_request: object({ number: number(), head: side, base: side }).optional(),
  merge_group: object({ head_sha: commit, base_sha: commit }).optional(),
  before: commit.optional(),
  after: commit.optional(),
  repository: object({ default_branch: string().optional() }).optional()
});
var NO_COMMIT = /^0+$/;
function taskFor(event, mode) {
  const parsed = PAYLOAD.safeParse(event.payload);
  if (!parsed.success) throw new UsageError(`The ${event.name} event is malformed. ${prettifyError(parsed.error)}`);
  const payload = parsed.data;
  if (event.name === "push" && NO_COMMIT.test(payload.after ?? "")) return { kind: "none" };
  const onDefaultBranch = event.name === "schedule" || !payload.pull_request && event.ref === `refs/heads/${payload.repository?.default_branch}`;
  const change = mode === "audit" ? void 0 : changeOf(event, payload, onDefaultBranch);
  if (!change && mode === "review" && event.name !== "push") {
    throw new UsageError(`A ${event.name} event has no change to review. Set \`mode\` to \`auto\` or \`audit\`.`);
  }
  return change ?? { kind: "audit", onDefaultBranch };
}
function changeOf(event, payload, onDefaultBranch) {
  if (payload.pull_request) {
    const { number: number2, head, base } = payload.pull_request;
    return {
      kind: "review",
      head: head.sha,
      bases: [base.sha],
      pullRequest: { number: number2, fromFork: head.repo?.full_name !== base.repo?.full_name },
      trustedCommit: event.name === "pull_request_target" ? base.sha : void 0
    };
  }
  if (payload.merge_group) {
    return { kind: "review", head: payload.merge_group.head_sha, bases: [payload.merge_group.base_sha] };
  }
  if (event.name !== "push" || !payload.after || !event.ref.startsWith("refs/heads/")) return void 0;
  const bases = [
    NO_COMMIT.test(payload.before ?? "") ? void 0 : payload.before,
    onDefaultBranch ? void 0 : payload.repository?.default_branch
  ].filter((base) => base !== void 0);
  return bases.length > 0 ? { kind: "review", head: payload.after, bases } : void 0;
}

// src/github/links.ts
function permalinks(repositoryUrl, commit2, files) {
  return ({ file, line, endLine }) => {
    const path = files.realPath(file);
    if (path === void 0 || /(^|\/)\.terraform\//.test(path)) return void 0;
    const lines2 = endLine > line ? `L${line}-L${endLine}` : `L${line}`;
    return `${repositoryUrl}/blob/${commit2}/${path.split("/").map(encodeURIComponent).join("/")}#${lines2}`;
  };
}

// src/action/inputs.ts
var DEFAULT_ISSUE_TITLE = "preplan audit";
var MOST_COMMENTS = 50;
var lines = string().transform((text2) => text2.split(/\r?\n/).flatMap((line) => line.trim() || [])).default([]);
var text = string().optional();
var choice = (...options) => _enum(options, `must be one of ${options.join(", ")}`);
var flag = stringbool({ error: "must be true or false" });
var INPUTS = object({
  "github-token": string("is empty"),
  mode: choice("auto", "review", "audit").default("auto"),
  paths: lines,
  "plan-json": lines,
  "terraform-version": text,
  "tofu-version": text,
  "var-files": lines,
  config: text,
  "fail-on": choice("error", "warning", "never").optional(),
  "comment-on": choice("error", "warning", "note", "never").default("warning"),
  "max-comments": string().refine((digits) => /^\d+$/.test(digits) && Number(digits) <= MOST_COMMENTS, `must be from 0 to ${MOST_COMMENTS}`).transform(Number).default(20),
  "sarif-file": text,
  "audit-issue": union(
    [flag.transform((wanted) => wanted ? DEFAULT_ISSUE_TITLE : void 0), string().max(256)],
    "is too long for a title"
  ).optional(),
  "download-modules": flag.default(true),
  "modules-token": text
});
function parseInputs(read) {
  const parsed = INPUTS.safeParse(
    Object.fromEntries(Object.keys(INPUTS.shape).map((name) => [name, read(name) || void 0]))
  );
  if (parsed.success) return parsed.data;
  throw new UsageError(
    parsed.error.issues.map(({ path, message }) => `The input \`${String(path[0])}\` ${message}.`).join(" ")
  );
}

// src/action/job.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
function variable(name) {
  const value = process.env[name];
  if (value) return value;
  throw new UsageError(`${name} is not set. This is the GitHub Action; elsewhere, run the \`preplan\` command.`);
}
function readJob() {
  const [owner = "", repo = ""] = variable("GITHUB_REPOSITORY").split("/");
  const url = `${variable("GITHUB_SERVER_URL")}/${owner}/${repo}`;
  return {
    event: {
      name: variable("GITHUB_EVENT_NAME"),
      ref: process.env.GITHUB_REF ?? "",
      payload: JSON.parse((0, import_node_fs.readFileSync)(variable("GITHUB_EVENT_PATH"), "utf8"))
    },
    repository: { owner, repo, url },
    commit: variable("GITHUB_SHA"),
    runUrl: `${url}/actions/runs/${process.env.GITHUB_RUN_ID}`,
    workspace: (0, import_node_fs.realpathSync)(variable("GITHUB_WORKSPACE")),
    scratch: (0, import_node_fs.mkdtempSync)((0, import_node_path.join)(variable("RUNNER_TEMP"), "preplan-"))
  };
}

// src/github/deliver-audit.ts
var import_promises = __toESM(require_promises(), 1);

// src/github/audit-issue.ts
var import_node_zlib = __toESM(require_node_zlib(), 1);

// src/github/marker.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var VERSION = 1;
var MAX_BODY = 65536;
var opening = (kind) => `<!-- preplan:v${VERSION} ${kind} `;
var CLOSING = " -->";
function writeMarker(kind, data) {
  const json = JSON.stringify(data).replace(/[<>]|-(?=-)/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
  return opening(kind) + json + CLOSING;
}
function readMarker(kind, shape, body) {
  const line = body.split("\n", 1)[0].trimEnd();
  if (!line.startsWith(opening(kind)) || !line.endsWith(CLOSING)) return void 0;
  try {
    return shape.parse(JSON.parse(line.slice(opening(kind).length, -CLOSING.length)));
  } catch {
    return void 0;
  }
}
var withoutMarker = (body) => body.slice(body.indexOf("\n") + 1).trim();
var shortId = (fingerprint) => fingerprint.slice(0, 12);
var digest = (value) => shortId((0, import_node_crypto.createHash)("sha256").update(JSON.stringify(value)).digest("hex"));

// src/github/scope.ts
var MAX_FOLDERS = 20;
var MAX_UNREAD_MODULES = 1e3;
function foldersOf(findings) {
  let folders = new Set(findings.flatMap(({ roots }) => roots));
  while (folders.size > MAX_FOLDERS) folders = new Set([...folders].map(folderOf));
  return [...folders];
}
function unreadModules({ coverage }) {
  const names = coverage.opaque.filter(({ kind }) => kind === "module").map(({ name }) => name);
  return names.sort().slice(0, MAX_UNREAD_MODULES).map((name) => digest(name).slice(0, 6));
}
function idsOf({ fingerprint, previousFingerprint }) {
  return [fingerprint, ...previousFingerprint ? [previousFingerprint] : []].map(shortId);
}
function vouchesFor(report, scope, folders) {
  const { refused, skipped, configurations } = report.coverage;
  const broken = [...report.findings, ...report.existing].filter(({ rule }) => rule === "invalid-configuration").flatMap(({ roots }) => roots);
  const unseen = [...refused.map(({ path }) => path), ...broken];
  return folders.every(
    (folder) => !unseen.some((path) => isWithin(path, folder)) && (configurations.some((checked) => checked.folder === folder) || scope.paths.some((path) => isWithin(folder, path)) && !refused.some(({ path }) => isWithin(folder, path)) && !skipped.some(({ path }) => isWithin(folder, path)))
  );
}
function lostSight(report, unreadBefore) {
  return unreadModules(report).some((module) => !unreadBefore.includes(module));
}

// src/github/audit-issue.ts
var MARKER = object({ key: string(), state: string() });
var STATE = object({
  findings: array(object({ id: string(), rule: string(), file: string(), folders: array(string()) })),
  unread: array(string()),
  /** False if the findings were too many to keep. */
  complete: boolean()
});
var STATE_CHARACTERS = 3e4;
var LISTED_CHANGES = 15;
var isTrackingIssue = (body, title) => readMarker("audit", MARKER, body)?.key === digest(title);
function pack(state) {
  const packed = (0, import_node_zlib.deflateRawSync)(JSON.stringify(state)).toString("base64");
  if (packed.length <= STATE_CHARACTERS) return packed;
  return pack({ ...state, findings: state.findings.slice(0, state.findings.length * 0.8), complete: false });
}
function unpack(body) {
  try {
    const packed = Buffer.from(readMarker("audit", MARKER, body).state, "base64");
    return STATE.parse(JSON.parse((0, import_node_zlib.inflateRawSync)(packed).toString()));
  } catch {
    return void 0;
  }
}
function entryOf(finding) {
  const { fingerprint, rule, location } = finding;
  return { id: shortId(fingerprint), rule, file: location.file, folders: foldersOf([finding]) };
}
function changeList(heading, items, render) {
  if (items.length === 0) return [];
  const lines2 = items.slice(0, LISTED_CHANGES).map((item) => `- ${render(item)}`);
  if (items.length > LISTED_CHANGES) lines2.push(`- and ${items.length - LISTED_CHANGES} more`);
  return [`**${heading}**

${lines2.join("\n")}`];
}
function writeAuditIssue(context, previousBody) {
  const { report, scope, link, read } = context;
  const previous = previousBody === void 0 ? void 0 : unpack(previousBody);
  const findings = report.findings.filter(({ severity }) => severity !== "note");
  const known = new Set(previous?.findings.map(({ id }) => id));
  const present = new Set(report.findings.flatMap(idsOf));
  const fresh = previous?.complete ? findings.filter((finding) => !idsOf(finding).some((id) => known.has(id))) : [];
  const gone = previous?.findings.filter(({ id }) => !present.has(id)) ?? [];
  const hidden = previous !== void 0 && lostSight(report, previous.unread);
  const isFixed = ({ folders }) => !hidden && vouchesFor(report, scope, folders);
  const fixed = gone.filter(isFixed);
  const unchecked = gone.filter((entry) => !isFixed(entry));
  const changes = [
    ...previous?.complete ? [`${fresh.length} new`] : [],
    `${previous?.complete ? "" : "at least "}${fixed.length} fixed`,
    ...unchecked.length > 0 ? [`${plural(unchecked.length, "earlier finding")} not checked this time`] : []
  ];
  const notices = [
    `${markdownLink("Audited", context.runUrl)} at ${context.commit}.${previous ? ` Since the last audit: ${changes.join(", ")}.` : ""}`,
    ...changeList("New", fresh, (finding) => `${markdownPlace(finding.location, link)}: ${markdownTitle(finding)}`),
    ...changeList("Fixed", fixed, ({ rule, file }) => `${markdownCode(rule)} in ${markdownCode(clip(file, 200))}`)
  ];
  const state = pack({
    findings: [...findings.map(entryOf), ...unchecked],
    unread: unreadModules(report),
    complete: true
  });
  const marker = `${writeMarker("audit", { key: digest(context.title), state })}

`;
  return {
    body: marker + renderSummary(report, { mode: "audit", link, read, notices, maxBytes: MAX_BODY - marker.length }),
    clean: findings.length + unchecked.length + report.coverage.refused.length === 0
  };
}

// src/github/deliver-audit.ts
async function findIssue({ octokit, repository }, creator, title) {
  const query = { ...repository, creator, state: "all", direction: "asc", per_page: 100 };
  for await (const { data } of octokit.paginate.iterator(octokit.issues.listForRepo, query)) {
    const issue2 = data.find(({ pull_request, body }) => !pull_request && isTrackingIssue(body ?? "", title));
    if (issue2) return issue2;
  }
  return void 0;
}
async function update({ octokit, repository }, issue2, context) {
  const { body, clean } = writeAuditIssue(context, issue2.body ?? "");
  if (clean && issue2.state === "closed") return;
  const state = clean ? { state: "closed", state_reason: "completed" } : { state: "open" };
  await octokit.issues.update({ ...repository, issue_number: issue2.number, body, ...state });
}
async function deliverAudit(api, context) {
  const { octokit, repository } = api;
  const { title } = context;
  try {
    const { viewer } = await octokit.graphql("query { viewer { login } }");
    const issue2 = await findIssue(api, viewer.login, title);
    if (issue2) {
      await update(api, issue2, context);
      return void 0;
    }
    const { body, clean } = writeAuditIssue(context);
    if (clean) return void 0;
    const create = () => octokit.issues.create({ ...repository, ...ONCE, title, body }).then(() => void 0, failureOf);
    const failure = await create();
    if (failure?.kind !== "uncertain") return failure;
    await (0, import_promises.setTimeout)(SETTLE_MILLISECONDS);
    return await findIssue(api, viewer.login, title) ? void 0 : await create();
  } catch (error2) {
    return failureOf(error2);
  }
}

// src/github/deliver-review.ts
var import_promises2 = __toESM(require_promises(), 1);

// src/github/posts.ts
var MARKER2 = object({
  findings: array(string()),
  folders: array(string()),
  settings: string(),
  unread: array(string()),
  fixed: boolean().optional()
});
function toPost({ id, body, viewerDidAuthor }, thread) {
  const marker = viewerDidAuthor ? readMarker("comment", MARKER2, body) : void 0;
  return marker && { id, body, marker, thread };
}
function markerFor(findings, report, { settings }) {
  return writeMarker("comment", {
    findings: findings.map(({ fingerprint }) => shortId(fingerprint)),
    folders: foldersOf(findings),
    settings,
    unread: unreadModules(report)
  });
}
function unsaid(posts) {
  const said = new Set(posts.flatMap(({ marker }) => marker.fixed ? [] : marker.findings));
  return (finding) => !idsOf(finding).some((id) => said.has(id));
}
function fixedPosts(posts, report, scope) {
  const present = new Set([...report.findings, ...report.existing].flatMap(idsOf));
  return posts.filter(
    ({ marker, thread }) => !marker.fixed && !thread?.resolved && marker.settings === scope.settings && marker.findings.length > 0 && !marker.findings.some((id) => present.has(id)) && !lostSight(report, marker.unread) && vouchesFor(report, scope, marker.folders)
  );
}
function fixedBody({ body, marker }, commit2) {
  return [
    writeMarker("comment", { ...marker, fixed: true }),
    `\u2705 **Fixed** as of ${commit2}.`,
    "<details><summary>What was found</summary>",
    withoutMarker(body).replace(/^(`{3,})suggestion(?=\r?$)/m, "$1hcl"),
    "</details>"
  ].join("\n\n");
}

// src/github/diff.ts
function hunksOf(file, patch) {
  return parsePatch(patch).flatMap(({ hunks }) => hunks).filter(({ newLines }) => newLines > 0).map(({ newStart, lines: lines2 }) => {
    const added = /* @__PURE__ */ new Set();
    const afterRemoval = /* @__PURE__ */ new Set();
    let next = newStart;
    for (const [sign] of lines2) {
      if (sign === "-") afterRemoval.add(next);
      if (sign === "+") added.add(next);
      if (sign === "+" || sign === " ") next++;
    }
    return { file, line: newStart, endLine: next - 1, added, afterRemoval };
  });
}
var overlap = (a, b) => a.file === b.file && a.line <= b.endLine && b.line <= a.endLine;
function hunksOver(diff, lines2) {
  return (diff.get(lines2.file) ?? []).filter((hunk) => overlap(hunk, lines2));
}
function hunkForSuggestion(diff, lines2) {
  const inside = (line) => line > lines2.line && line <= lines2.endLine;
  return hunksOver(diff, lines2).find(
    (hunk) => hunk.line <= lines2.line && lines2.endLine <= hunk.endLine && ![...hunk.afterRemoval].some(inside)
  );
}
function addedPart(diff, lines2) {
  for (const { added } of hunksOver(diff, lines2)) {
    const line = [...added].find((candidate) => candidate >= lines2.line && candidate <= lines2.endLine);
    if (line === void 0) continue;
    let endLine = line;
    while (endLine < lines2.endLine && added.has(endLine + 1)) endLine++;
    return { file: lines2.file, line, endLine };
  }
  return void 0;
}
function removalPart(diff, lines2) {
  const next = hunksOver(diff, lines2).flatMap((hunk) => [...hunk.afterRemoval].filter((line) => line > hunk.line)).find((line) => line > lines2.line && line <= lines2.endLine);
  return next === void 0 ? void 0 : { file: lines2.file, line: next - 1, endLine: next - 1 };
}
function shownPart(diff, lines2) {
  const [hunk] = hunksOver(diff, lines2);
  return hunk && { file: lines2.file, line: Math.max(hunk.line, lines2.line), endLine: Math.min(hunk.endLine, lines2.endLine) };
}

// src/github/pull-request.ts
async function readDiff(api, number2, wanted) {
  const diff = /* @__PURE__ */ new Map();
  if (wanted.size === 0) return diff;
  const parameters = { ...api.repository, pull_number: number2, per_page: 100 };
  for await (const { data } of api.octokit.paginate.iterator(api.octokit.pulls.listFiles, parameters)) {
    for (const { filename, patch } of data) {
      if (wanted.has(filename)) diff.set(filename, patch ? hunksOf(filename, patch) : []);
    }
    if (diff.size === wanted.size) break;
  }
  return diff;
}
var CONVERSATION = `
  query ($owner: String!, $repo: String!, $number: Int!, $reviews: String, $threads: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        headRefOid
        reviews(first: 100, after: $reviews) {
          pageInfo { hasNextPage endCursor }
          nodes { id body viewerDidAuthor }
        }
        reviewThreads(first: 100, after: $threads) {
          pageInfo { hasNextPage endCursor }
          nodes { id isResolved comments(first: 1) { nodes { id body viewerDidAuthor } } }
        }
      }
    }
  }`;
async function readConversation(api, number2) {
  const posts = [];
  const cursors = {};
  for (; ; ) {
    const page = await api.octokit.graphql(CONVERSATION, { ...api.repository, number: number2, ...cursors });
    const { headRefOid, reviews, reviewThreads } = page.repository.pullRequest;
    posts.push(
      ...reviews.nodes.map((review) => toPost(review)),
      ...reviewThreads.nodes.flatMap(
        ({ id, isResolved, comments }) => comments.nodes.map((comment) => toPost(comment, { id, resolved: isResolved }))
      )
    );
    if (!reviews.pageInfo.hasNextPage && !reviewThreads.pageInfo.hasNextPage) {
      return { head: headRefOid, posts: posts.filter((post) => post !== void 0) };
    }
    cursors.reviews = reviews.pageInfo.endCursor ?? cursors.reviews;
    cursors.threads = reviewThreads.pageInfo.endCursor ?? cursors.threads;
  }
}
async function createReview(api, number2, commit2, review) {
  await api.octokit.pulls.createReview({
    ...api.repository,
    ...ONCE,
    pull_number: number2,
    commit_id: commit2,
    event: "COMMENT",
    body: review.body,
    comments: review.comments.map(({ lines: { file, line, endLine }, body }) => ({
      path: file,
      body,
      line: endLine,
      side: "RIGHT",
      ...line < endLine && { start_line: line, start_side: "RIGHT" }
    }))
  });
}
var POSTS_PER_MUTATION = 20;
var RESOLVE = "resolve";
async function markFixed(api, posts, commit2) {
  for (let start = 0; start < posts.length; start += POSTS_PER_MUTATION) {
    const steps = posts.slice(start, start + POSTS_PER_MUTATION).flatMap((post) => stepsToFix(post, commit2));
    const names = steps.map(({ name }, index) => `${name}${index}`);
    const declared = steps.map(({ field }, index) => `$${names[index]}: ${inputTypeOf(field)}!`);
    const calls = steps.map(
      ({ field }, index) => `${names[index]}: ${field}(input: $${names[index]}) { clientMutationId }`
    );
    const variables = Object.fromEntries(steps.map(({ input }, index) => [names[index], input]));
    await api.octokit.graphql(`mutation (${declared.join(", ")}) { ${calls.join(" ")} }`, variables).catch((error2) => {
      const { errors } = error2;
      if (!errors?.every(({ path }) => path?.[0]?.startsWith(RESOLVE))) throw error2;
    });
  }
}
var inputTypeOf = (field) => `${field[0].toUpperCase()}${field.slice(1)}Input`;
function stepsToFix(post, commit2) {
  const body = fixedBody(post, commit2);
  if (!post.thread) {
    return [{ name: "edit", field: "updatePullRequestReview", input: { pullRequestReviewId: post.id, body } }];
  }
  return [
    { name: "edit", field: "updatePullRequestReviewComment", input: { pullRequestReviewCommentId: post.id, body } },
    { name: RESOLVE, field: "resolveReviewThread", input: { threadId: post.thread.id } }
  ];
}

// src/github/review.ts
var FINDINGS_IN_FULL = 5;
var MOST_LISTED = 3e3;
var SPARE = 1e3;
function commentFor(finding, { lines: lines2, suggestion }, context) {
  const { report, scope, link, read } = context;
  const text2 = renderFinding(finding, { link, read, fix: suggestion === void 0 ? "diff" : { suggestion } });
  const pointer = overlap(lines2, finding.location) ? [] : [`This affects ${markdownPlace(finding.location, link)}:`];
  return [markerFor([finding], report, scope), ...pointer, text2].join("\n\n");
}
function inlineComments(findings, context, most) {
  const comments = /* @__PURE__ */ new Map();
  const suggested = [];
  for (const finding of findings) {
    const placement = context.placements.get(finding);
    if (!placement || comments.size >= most) continue;
    const { lines: lines2 } = placement;
    const clashes = suggested.some((other) => overlap(other, lines2));
    const body = commentFor(finding, clashes ? { lines: lines2 } : placement, context);
    if (body.length > MAX_BODY - SPARE) continue;
    if (!clashes && placement.suggestion !== void 0) suggested.push(lines2);
    comments.set(finding, { lines: lines2, body });
  }
  return comments;
}
function listing(findings, { link, read }, room) {
  const full = [];
  const brief = [];
  for (const finding of findings) {
    const at = markdownPlace(finding.location, link);
    const whole = brief.length === 0 && full.length < FINDINGS_IN_FULL && renderFinding(finding, { link, read, fix: "diff" });
    const inFull = whole && whole.length < room / 2;
    const text2 = inFull ? `---

${at}

${whole}` : `- ${finding.severity} at ${at}: ${markdownTitle(finding)}`;
    room -= text2.length + 2;
    if (room < 0) break;
    (inFull ? full : brief).push(text2);
  }
  const left = findings.length - full.length - brief.length;
  return [
    ...full,
    ...brief.length > 0 ? ["---", brief.join("\n")] : [],
    ...left > 0 ? [`The job summary has the other ${plural(left, "finding")}.`] : []
  ];
}
function writeReview(findings, context, maxComments) {
  const comments = inlineComments(findings, context, maxComments);
  const listed = findings.filter((finding) => !comments.has(finding)).slice(0, MOST_LISTED);
  const counts = SEVERITIES.filter((severity) => countOf(findings, severity) > 0).map(
    (severity) => plural(countOf(findings, severity), `new ${severity}`)
  );
  const where = listed.length > 0 && comments.size > 0 ? ` ${listed.length} here and ${comments.size} inline.` : "";
  const opening2 = [
    markerFor(listed, context.report, context.scope),
    `**preplan found ${counts.join(", ")}.**${where} ${markdownLink("Job summary", context.runUrl)}`
  ].join("\n\n");
  return {
    body: [opening2, ...listing(listed, context, MAX_BODY - SPARE - opening2.length)].join("\n\n"),
    comments: [...comments.values()]
  };
}

// src/github/deliver-review.ts
var MOST_ATTEMPTS = 3;
async function deliverReview(api, { number: number2, head, maxComments }, findings, context) {
  const failures = [];
  try {
    for (; ; ) {
      const conversation = await readConversation(api, number2);
      if (conversation.head !== head) return { outcome: "moved" };
      const fresh = findings.filter(unsaid(conversation.posts));
      if (fresh.length > 0) {
        if (failures.length === MOST_ATTEMPTS) return { outcome: "failed", failure: failures.at(-1) };
        const bodyOnly = failures.some(({ kind }) => kind === "rejected") || failures.length === MOST_ATTEMPTS - 1;
        const review = writeReview(fresh, context, bodyOnly ? 0 : maxComments);
        const failure = await createReview(api, number2, head, review).then(() => void 0, failureOf);
        if (failure?.kind === "uncertain") await (0, import_promises2.setTimeout)(SETTLE_MILLISECONDS);
        else if (failure && (failure.kind !== "rejected" || review.comments.length === 0)) {
          return { outcome: "failed", failure };
        }
        if (failure) {
          failures.push(failure);
          continue;
        }
      }
      const fixed = fixedPosts(conversation.posts, context.report, context.scope);
      return { outcome: "delivered", unmarked: await markFixed(api, fixed, head).then(() => void 0, failureOf) };
    }
  } catch (error2) {
    return { outcome: "failed", failure: failureOf(error2) };
  }
}

// src/github/suggestion.ts
function linesOf(text2) {
  const lines2 = text2.slice(contentStart(text2)).split(/\r?\n/);
  return lines2.at(-1) === "" ? lines2.slice(0, -1) : lines2;
}
function suggestionsFor(fix, read) {
  const [path, ...otherPaths] = new Set(fix.edits.map(({ location }) => location.file));
  const text2 = fix.diffOnly || path === void 0 || otherPaths.length > 0 ? void 0 : read(path);
  if (path === void 0 || text2 === void 0) return [];
  const file = { path, text: text2 };
  const edits = fix.edits.map(({ location: { line, column, endLine, endColumn }, text: replacement }) => ({
    range: { file, start: offsetOf(file, line, column), end: offsetOf(file, endLine, endColumn) },
    text: replacement
  }));
  const [before, after] = [linesOf(text2), linesOf(applyEdits(text2, edits))];
  const shortest = Math.min(before.length, after.length);
  let leading = 0;
  while (leading < shortest && before[leading] === after[leading]) leading++;
  if (leading === before.length && leading === after.length) return [];
  let trailing = 0;
  while (trailing < shortest - leading && before.at(-1 - trailing) === after.at(-1 - trailing)) trailing++;
  const excerpts = new Excerpts(read);
  const margins = [
    [leading, trailing],
    [leading - 1, trailing],
    [leading, trailing - 1]
  ];
  return margins.flatMap(([above, below]) => {
    const lines2 = { file: path, line: above + 1, endLine: before.length - below };
    const replacement = after.slice(above, after.length - below);
    const suggestion = { ...lines2, text: replacement.join("\n") };
    const usable = Math.min(above, below) >= 0 && lines2.line <= lines2.endLine && // A lone blank line would read as a deletion.
    (suggestion.text !== "" || replacement.length === 0) && // Bytes that are not UTF-8 would be lost.
    !suggestion.text.includes("\uFFFD") && excerpts.isPublic({ ...fix, edits: [{ location: { ...lines2, column: 1, endColumn: 1 }, text: "" }] });
    return usable ? [suggestion] : [];
  });
}

// src/github/placement.ts
var LONGEST_RANGE = 8;
function placesOf(finding, { realPath }) {
  const parts = [
    finding,
    ...finding.fix?.edits ?? [],
    ...finding.culprit ? [{ location: finding.culprit }] : [],
    ...finding.trace.toReversed()
  ];
  return parts.map(({ location: { file, line, endLine, endColumn } }) => ({
    file: realPath(file) ?? file,
    line,
    endLine: endColumn === 1 && endLine > line ? endLine - 1 : endLine
  }));
}
function declarationsAround(places, read) {
  const files = [...new Set(places.map(({ file }) => file))].filter(hasConfigExtension);
  const declarations = files.flatMap((path) => parseConfigFile({ path, text: read(path) ?? "" }).tree?.blocks ?? []).flatMap((block) => (block.type === "locals" ? [...block.body.attributes.values()] : [block]).map(locate));
  return places.flatMap((lines2) => declarations.filter((declaration) => overlap(declaration, lines2)));
}
function place(finding, diff, files) {
  const places = placesOf(finding, files).filter(({ file }) => diff.has(file));
  const changesIn = (candidates) => [addedPart, removalPart].flatMap((partOf) => candidates.flatMap((lines3) => partOf(diff, lines3) ?? []));
  const exact = changesIn(places);
  const changed = exact.length > 0 ? exact : changesIn(declarationsAround(places, files.read));
  for (const { text: text2, file, ...range } of finding.fix ? suggestionsFor(finding.fix, files.read) : []) {
    const lines3 = { ...range, file: files.realPath(file) ?? file };
    const hunk = hunkForSuggestion(diff, lines3);
    if (hunk && (changed.length === 0 || changed.some((part) => overlap(part, hunk))))
      return { lines: lines3, suggestion: text2 };
  }
  const [lines2] = [...changed, ...places.flatMap((lines3) => shownPart(diff, lines3) ?? [])];
  return lines2 && { lines: lines2.endLine - lines2.line < LONGEST_RANGE ? lines2 : { ...lines2, endLine: lines2.line } };
}

// src/action/results.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);
var ANNOTATIONS_PER_LEVEL = 9;
var ANNOTATE = { error, warning, note: notice };
var SUMMARY_BYTES = 1e6;
function setOutputs(job, report) {
  const file = (0, import_node_path2.join)(job.scratch, "report.json");
  (0, import_node_fs2.writeFileSync)(file, jsonText(toJsonReport(report)));
  setOutput("report-file", file);
  for (const severity of SEVERITIES) setOutput(`${severity}s`, countOf(report.findings, severity));
  setOutput("existing", report.existing.length);
  setOutput("refused", report.coverage.refused.length);
}
async function writeSarif(job, name, report) {
  const { renderSarif } = await import("./chunk-report-sarif.js");
  const file = (0, import_node_path2.resolve)(job.workspace, name);
  const sarif = renderSarif(report);
  const planted = symlinkOn(job.workspace, file);
  if (planted) throw new UsageError(`The SARIF file \`${name}\` was not written, since \`${planted}\` is a symlink.`);
  try {
    (0, import_node_fs2.mkdirSync)((0, import_node_path2.dirname)(file), { recursive: true });
    (0, import_node_fs2.writeFileSync)(file, sarif);
  } catch (error2) {
    throw new UsageError(`The SARIF file \`${name}\` can't be written (${error2.code}).`);
  }
}
function symlinkOn(workspace, file) {
  const inside = pathInside(workspace, file);
  if (inside === void 0) return void 0;
  return upwardsFrom(inside).reverse().find((path) => (0, import_node_fs2.lstatSync)((0, import_node_path2.join)(workspace, path), { throwIfNoEntry: false })?.isSymbolicLink());
}
function logFindings({ findings, coverage }) {
  for (const { severity, rule, location, title } of findings) {
    info(logLine(`- ${severity} at ${placeOf(location)} (${rule}): ${title}`));
  }
  for (const { path, reason } of coverage.skipped) info(logLine(`- skipped ${path}: ${reason}`));
  for (const { path, reason } of coverage.refused) info(logLine(`- not checked ${path}: ${reason}`));
}
function annotate(findings, placements) {
  for (const severity of SEVERITIES) {
    for (const finding of findings.filter((found) => found.severity === severity).slice(0, ANNOTATIONS_PER_LEVEL)) {
      const { location, message, fix, rule } = finding;
      const lines2 = placements?.get(finding)?.lines ?? location;
      const text2 = [
        !overlap(lines2, location) && `This affects ${placeOf(location)}.`,
        message,
        fix && `${fix.description.replace(/:$/, ".")} The job summary has the rewrite.`
      ];
      ANNOTATE[severity](logLine(clip(text2.filter(Boolean).join(" "), 4e3)), {
        title: `preplan: ${rule}`,
        file: logLine(lines2.file),
        startLine: lines2.line,
        endLine: lines2.endLine
      });
    }
  }
}
function writeSummary(markdown) {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) (0, import_node_fs2.appendFileSync)(file, markdown);
}

// src/action/publish.ts
function whyUnposted(failure, { fromFork }) {
  if (failure.kind !== "forbidden") return `GitHub answered \`${failure.message}\``;
  return fromFork ? "a pull request from a fork gets a token without `pull-requests: write`" : "the token lacks `pull-requests: write`";
}
async function publishReview(api, pullRequest, findings, analysed, maxComments) {
  const { number: number2 } = pullRequest;
  const wanted = new Set(findings.flatMap((finding) => placesOf(finding, analysed).map(({ file }) => file)));
  const diff = await readDiff(api, number2, wanted).catch((error2) => {
    failureOf(error2);
    return /* @__PURE__ */ new Map();
  });
  const placements = new Map(findings.map((finding) => [finding, place(finding, diff, analysed)]));
  const target = { number: number2, head: analysed.commit, maxComments };
  const delivery = await deliverReview(api, target, findings, { ...analysed, placements });
  if (delivery.outcome === "delivered") {
    return delivery.unmarked && `Fixed findings were not marked so: ${whyUnposted(delivery.unmarked, pullRequest)}.`;
  }
  annotate(findings, placements);
  if (delivery.outcome === "moved") return "Nothing was posted, since the pull request has a newer commit.";
  return `No review was posted: ${whyUnposted(delivery.failure, pullRequest)}.`;
}
async function publishAudit(api, title, analysed) {
  const failure = await deliverAudit(api, { ...analysed, title });
  if (!failure) return void 0;
  const reason = failure.kind === "forbidden" ? "the token lacks `issues: write`" : `GitHub answered \`${failure.message}\``;
  return `The tracking issue was not written: ${reason}.`;
}

// src/action/subject.ts
var import_node_path4 = __toESM(require_node_path(), 1);

// src/github/commits.ts
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_node_fs3 = __toESM(require_node_fs(), 1);
var import_node_path3 = __toESM(require_node_path(), 1);
var import_node_util = __toESM(require_node_util(), 1);
async function git(folder, args, env) {
  const { stdout } = await (0, import_node_util.promisify)(import_node_child_process.execFile)("git", args, { cwd: folder, env: { ...process.env, ...env } });
  return stdout.trim();
}
var attempt = (folder, ...args) => git(folder, args).catch(() => void 0);
async function checkedOutCommit(workspace) {
  return (0, import_node_fs3.existsSync)((0, import_node_path3.join)(workspace, ".git")) ? attempt(workspace, "rev-parse", "--verify", "HEAD") : void 0;
}
async function openClone(workspace, scratch, url, token) {
  if (await checkedOutCommit(workspace) && !await attempt(workspace, "config", "remote.origin.promisor")) {
    return { folder: workspace, shared: true, url, token };
  }
  const folder = (0, import_node_path3.join)(scratch, "clone");
  (0, import_node_fs3.mkdirSync)(folder);
  if (await attempt(folder, "init", "--quiet") === void 0) {
    throw new UsageError("A review needs git 2.31 or later on the runner.");
  }
  return { folder, shared: false, url, token };
}
function credentials({ url, token }) {
  const key = `http.${new URL(url).origin}/.extraheader`;
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  return {
    GIT_TERMINAL_PROMPT: "0",
    GIT_CONFIG_COUNT: String(first + 2),
    // An empty value drops the header that actions/checkout left: GitHub refuses a request with two.
    [`GIT_CONFIG_KEY_${first}`]: key,
    [`GIT_CONFIG_VALUE_${first}`]: "",
    [`GIT_CONFIG_KEY_${first + 1}`]: key,
    [`GIT_CONFIG_VALUE_${first + 1}`]: `Authorization: basic ${btoa(`x-access-token:${token}`)}`
  };
}
async function fetch(clone2, flags, revisions) {
  const remote = await attempt(clone2.folder, "remote", "get-url", "origin") ? "origin" : clone2.url;
  const quietly = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--no-auto-gc"];
  await git(clone2.folder, ["fetch", ...quietly, ...flags, remote, ...revisions], credentials(clone2)).catch(
    (error2) => {
      const reason = error2.stderr?.trim() || error2.message;
      throw new UsageError(`Could not fetch the commits to compare. The job needs \`contents: read\`. ${reason}`);
    }
  );
}
var isShallow = async (clone2) => await attempt(clone2.folder, "rev-parse", "--is-shallow-repository") === "true";
async function fetchCommits(clone2, commits) {
  const missing = [];
  for (const commit2 of new Set(commits)) {
    if (await attempt(clone2.folder, "cat-file", "-e", `${commit2}^{tree}`) === void 0) missing.push(commit2);
  }
  if (missing.length === 0) return;
  await fetch(clone2, !clone2.shared || await isShallow(clone2) ? ["--depth=1"] : [], missing);
}
async function findMergeBase(api, clone2, { bases, head }) {
  for (const base of bases) {
    try {
      const basehead = `${base}...${head}`;
      const { data } = await api.octokit.repos.compareCommitsWithBasehead({ ...api.repository, basehead, per_page: 1 });
      return data.merge_base_commit.sha;
    } catch (error2) {
      if (failureOf(error2).status === 404) continue;
      return mergeBaseFromHistory(clone2, base, head);
    }
  }
  return void 0;
}
async function mergeBaseFromHistory(clone2, base, head) {
  const ref = "refs/preplan/base";
  await fetch(clone2, await isShallow(clone2) ? ["--unshallow"] : [], [`+${base}:${ref}`, head]);
  const mergeBase = await attempt(clone2.folder, "merge-base", ref, head);
  await attempt(clone2.folder, "update-ref", "-d", ref);
  return mergeBase;
}

// src/github/untracked.ts
function withUntracked(commit2, checkedOut, disk) {
  const isUntracked = (path) => checkedOut.realPath(path) === void 0;
  const sourceOf = (path) => commit2.realPath(path) === void 0 && isUntracked(path) ? disk : commit2;
  return {
    ...commit2,
    read: (path) => sourceOf(path).read(path),
    realPath: (path) => sourceOf(path).realPath(path),
    list(folder) {
      const committed = commit2.list(folder);
      if (!committed) return isUntracked(folder) ? disk.list(folder) : void 0;
      const names = new Set(committed.map(({ name }) => name));
      const added = (disk.list(folder) ?? []).filter(
        ({ name }) => !names.has(name) && isUntracked(childPath(folder, name))
      );
      return added.length === 0 ? committed : [...committed, ...added].sort((a, b) => a.name < b.name ? -1 : 1);
    }
  };
}

// src/action/subject.ts
async function fetcherFor(job, inputs, change) {
  if (!inputs["download-modules"]) return void 0;
  const { createModuleFetcher } = await import("./chunk-github-module-fetcher.js");
  const modulesToken = change?.pullRequest?.fromFork ? void 0 : inputs["modules-token"];
  const githubUrl = process.env.PREPLAN_GITHUB_URL || "https://github.com";
  const sameServer = job.repository.url.startsWith(githubUrl.replace(/\/?$/, "/"));
  const token = modulesToken ?? (sameServer ? inputs["github-token"] : void 0);
  return createModuleFetcher({ token, githubUrl, cacheFolder: (0, import_node_path4.join)(job.scratch, "modules") });
}
var commonOptions = (job, inputs) => ({
  cwd: job.workspace,
  terraformVersion: inputs["terraform-version"],
  tofuVersion: inputs["tofu-version"],
  planJson: inputs["plan-json"]
});
async function auditSubject(job, inputs) {
  const { paths, config: config2, "var-files": varFiles } = inputs;
  const { request } = await prepareRun({ ...commonOptions(job, inputs), paths, config: config2, varFiles });
  if (!request.files.list(".")?.length) {
    throw new UsageError("The workspace is empty. An audit needs actions/checkout in an earlier step.");
  }
  return {
    request: { ...request, fetchModule: await fetcherFor(job, inputs) },
    commit: await checkedOutCommit(job.workspace) ?? job.commit
  };
}
async function treesOf(job, token, change, api, disk) {
  const { trustedCommit } = change;
  const clone2 = await openClone(job.workspace, job.scratch, job.repository.url, token);
  const mergeBase = await findMergeBase(api, clone2, change);
  if (!mergeBase && change.pullRequest) {
    throw new UsageError("The merge base of the pull request could not be found. The job needs `contents: read`.");
  }
  await fetchCommits(
    clone2,
    [change.head, mergeBase, trustedCommit].filter((commit2) => commit2 !== void 0)
  );
  const onDisk = trustedCommit ? void 0 : await checkedOutCommit(job.workspace);
  const checkedOut = onDisk === void 0 ? void 0 : gitSource(job.workspace, onDisk);
  const filesAt = (commit2) => {
    const committed = gitSource(clone2.folder, commit2);
    return checkedOut ? withUntracked(committed, checkedOut, disk) : committed;
  };
  const head = filesAt(change.head);
  return {
    head,
    base: mergeBase ? { files: filesAt(mergeBase), changes: gitChanges(clone2.folder, mergeBase, change.head) } : void 0,
    // The checkout is the merge commit, so a branch that is older than a setting follows it too.
    settings: trustedCommit ? filesAt(trustedCommit) : checkedOut ? disk : head
  };
}
async function changeSubject(job, inputs, change, api) {
  const { request: onDisk } = await prepareRun(commonOptions(job, inputs));
  const { head, base, settings } = await treesOf(job, inputs["github-token"], change, api, onDisk.files);
  const trees = [head, base?.files, settings, onDisk.files];
  const existing = (typed, what) => {
    const path = pathInside(job.workspace, (0, import_node_path4.resolve)(job.workspace, typed));
    if (path !== void 0 && trees.some((tree) => tree?.realPath(path) !== void 0)) return path;
    throw new UsageError(`The ${what} \`${typed}\` does not exist in the repository.`);
  };
  const folder = (typed) => {
    const path = existing(typed, "path");
    return trees.some((tree) => tree?.list(path)) ? path : folderOf(path);
  };
  const rules = RULES.map(({ id }) => id);
  const request = {
    ...onDisk,
    files: head,
    base,
    paths: inputs.paths.length > 0 ? inputs.paths.map(folder) : ["."],
    varFiles: inputs["var-files"].map((typed) => existing(typed, "var file")),
    config: await loadConfig(settings, inputs.config && existing(inputs.config, "config file"), rules),
    fetchModule: await fetcherFor(job, inputs, change)
  };
  return { request, commit: change.head };
}
function scopeOf({ release, varFiles, plans = [], paths }, inputs) {
  return {
    paths,
    settings: digest([release, varFiles, inputs.config, plans.map(({ root, folder }) => root ?? folder)])
  };
}

// src/action/verdict.ts
function atOrAbove(findings, threshold) {
  const included = threshold === "never" ? [] : SEVERITIES.slice(0, SEVERITIES.indexOf(threshold) + 1);
  return findings.filter(({ severity }) => included.includes(severity));
}
function fails(report, isReview, failOn = isReview ? "error" : "never") {
  if (report.coverage.refused.length > 0 && (isReview || failOn !== "never")) return true;
  return atOrAbove(report.findings, failOn).length > 0;
}

// src/action/main.ts
async function analyse(job, inputs, { request, commit: commit2 }) {
  const { files } = request;
  return {
    report: await runAnalysis({ ...request, postsRewrites: true }),
    scope: scopeOf(request, inputs),
    commit: commit2,
    runUrl: job.runUrl,
    link: permalinks(job.repository.url, commit2, files),
    read: (path) => files.read(path)?.toString(),
    realPath: (path) => files.realPath(path)
  };
}
async function publish(task, inputs, analysed, api) {
  const findings = atOrAbove(analysed.report.findings, inputs["comment-on"]);
  if (task.kind === "review" && task.pullRequest && inputs["comment-on"] !== "never") {
    return publishReview(await api(), task.pullRequest, findings, analysed, inputs["max-comments"]);
  }
  annotate(findings);
  const title = inputs["audit-issue"];
  if (task.kind !== "audit" || title === void 0) return void 0;
  if (!task.onDefaultBranch) return "The tracking issue was left alone, since it follows the default branch.";
  return publishAudit(await api(), title, analysed);
}
async function run() {
  const inputs = parseInputs(getInput);
  const job = readJob();
  const task = taskFor(job.event, inputs.mode);
  if (task.kind === "none") return info("The branch was deleted, so there is nothing to check.");
  let client;
  const api = () => client ??= createApi(inputs["github-token"], job.repository);
  const subject = await (task.kind === "audit" ? auditSubject(job, inputs) : changeSubject(job, inputs, task, await api()));
  const analysed = await analyse(job, inputs, subject);
  const { report, link, read } = analysed;
  const isReview = subject.request.base !== void 0;
  setOutputs(job, report);
  logFindings(report);
  const notice2 = await publish(task, inputs, analysed, api);
  if (notice2) warning(logLine(notice2));
  const notices = notice2 ? [markdownProse(notice2)] : [];
  writeSummary(
    renderSummary(report, { mode: isReview ? "review" : "audit", link, read, notices, maxBytes: SUMMARY_BYTES })
  );
  if (inputs["sarif-file"]) await writeSarif(job, inputs["sarif-file"], report);
  const totals = totalsOf(report, isReview);
  if (fails(report, isReview, inputs["fail-on"])) setFailed(totals);
  else if (report.coverage.refused.length > 0) error(totals);
  else info(totals);
}
async function main() {
  try {
    await run();
  } catch (error2) {
    const expected = error2 instanceof UsageError || error2 instanceof LimitError;
    const message = expected ? error2.message : `This is a fault in preplan: ${String(error2)}`;
    if (!expected) for (const line of error2.stack?.split("\n") ?? []) info(logLine(line));
    setFailed(logLine(message.replaceAll("\n", " ")));
    writeSummary(`## preplan could not run

${message.split("\n").map(markdownProse).join("\n\n")}
`);
  }
}

// src/action.ts
tuneForShortRun();
await main();
