"use strict";
const require_rolldown_runtime = require("./lib/rolldown-runtime.js");
let os = require("os");
let crypto = require("crypto");
let fs = require("fs");
require("./lib/actions-http-client.js");
let events = require("events");
let child_process = require("child_process");
let path = require("path");
require("timers");
const require_core = require("./lib/core.js");
const require_tune = require("./lib/tune.js");
const require_markdown_text = require("./lib/markdown-text.js");
const require_summary = require("./lib/summary.js");
const require_schemas = require("./lib/zod.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
require("assert");
let node_timers_promises = require("node:timers/promises");
let node_zlib = require("node:zlib");
let node_crypto = require("node:crypto");
const require_paths = require("./lib/paths.js");
const require_request = require("./lib/request.js");
let node_child_process = require("node:child_process");
let node_util = require("node:util");
const require_git_changes = require("./lib/git-changes.js");
os = require_rolldown_runtime.__toESM(os, 1);
crypto = require_rolldown_runtime.__toESM(crypto, 1);
fs = require_rolldown_runtime.__toESM(fs, 1);
events = require_rolldown_runtime.__toESM(events, 1);
child_process = require_rolldown_runtime.__toESM(child_process, 1);
path = require_rolldown_runtime.__toESM(path, 1);
// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
	if (input === null || input === void 0) return "";
	else if (typeof input === "string" || input instanceof String) return input;
	return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
	if (!Object.keys(annotationProperties).length) return {};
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
const CMD_STRING = "::";
var Command = class {
	constructor(command, properties, message) {
		if (!command) command = "missing.command";
		this.command = command;
		this.properties = properties;
		this.message = message;
	}
	toString() {
		let cmdStr = CMD_STRING + this.command;
		if (this.properties && Object.keys(this.properties).length > 0) {
			cmdStr += " ";
			let first = true;
			for (const key in this.properties) if (this.properties.hasOwnProperty(key)) {
				const val = this.properties[key];
				if (val) {
					if (first) first = false;
					else cmdStr += ",";
					cmdStr += `${key}=${escapeProperty(val)}`;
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
function issueFileCommand(command, message) {
	const filePath = process.env[`GITHUB_${command}`];
	if (!filePath) throw new Error(`Unable to find environment variable for file command ${command}`);
	if (!fs.existsSync(filePath)) throw new Error(`Missing file at path: ${filePath}`);
	fs.appendFileSync(filePath, `${toCommandValue(message)}${os.EOL}`, { encoding: "utf8" });
}
function prepareKeyValueMessage(key, value) {
	const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
	const convertedValue = toCommandValue(value);
	if (key.includes(delimiter)) throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
	if (convertedValue.includes(delimiter)) throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
	return `${key}<<${delimiter}${os.EOL}${convertedValue}${os.EOL}${delimiter}`;
}
// node_modules/@actions/core/lib/summary.js
var __awaiter$6 = (0, function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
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
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
});
const { access, appendFile, writeFile } = fs.promises;
const SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
	constructor() {
		this._buffer = "";
	}
	filePath() {
		return __awaiter$6(this, void 0, void 0, function* () {
			if (this._filePath) return this._filePath;
			const pathFromEnv = process.env[SUMMARY_ENV_VAR];
			if (!pathFromEnv) throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
			try {
				yield access(pathFromEnv, fs.constants.R_OK | fs.constants.W_OK);
			} catch (_a) {
				throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
			}
			this._filePath = pathFromEnv;
			return this._filePath;
		});
	}
	wrap(tag, content, attrs = {}) {
		const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
		if (!content) return `<${tag}${htmlAttrs}>`;
		return `<${tag}${htmlAttrs}>${content}</${tag}>`;
	}
	write(options) {
		return __awaiter$6(this, void 0, void 0, function* () {
			const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
			const filePath = yield this.filePath();
			yield (overwrite ? writeFile : appendFile)(filePath, this._buffer, { encoding: "utf8" });
			return this.emptyBuffer();
		});
	}
	clear() {
		return __awaiter$6(this, void 0, void 0, function* () {
			return this.emptyBuffer().write({ overwrite: true });
		});
	}
	stringify() {
		return this._buffer;
	}
	isEmptyBuffer() {
		return this._buffer.length === 0;
	}
	emptyBuffer() {
		this._buffer = "";
		return this;
	}
	addRaw(text, addEOL = false) {
		this._buffer += text;
		return addEOL ? this.addEOL() : this;
	}
	addEOL() {
		return this.addRaw(os.EOL);
	}
	addCodeBlock(code, lang) {
		const attrs = Object.assign({}, lang && { lang });
		const element = this.wrap("pre", this.wrap("code", code), attrs);
		return this.addRaw(element).addEOL();
	}
	addList(items, ordered = false) {
		const tag = ordered ? "ol" : "ul";
		const listItems = items.map((item) => this.wrap("li", item)).join("");
		const element = this.wrap(tag, listItems);
		return this.addRaw(element).addEOL();
	}
	addTable(rows) {
		const tableBody = rows.map((row) => {
			const cells = row.map((cell) => {
				if (typeof cell === "string") return this.wrap("td", cell);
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
	addDetails(label, content) {
		const element = this.wrap("details", this.wrap("summary", label) + content);
		return this.addRaw(element).addEOL();
	}
	addImage(src, alt, options) {
		const { width, height } = options || {};
		const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
		const element = this.wrap("img", null, Object.assign({
			src,
			alt
		}, attrs));
		return this.addRaw(element).addEOL();
	}
	addHeading(text, level) {
		const tag = `h${level}`;
		const allowedTag = [
			"h1",
			"h2",
			"h3",
			"h4",
			"h5",
			"h6"
		].includes(tag) ? tag : "h1";
		const element = this.wrap(allowedTag, text);
		return this.addRaw(element).addEOL();
	}
	addSeparator() {
		const element = this.wrap("hr", null);
		return this.addRaw(element).addEOL();
	}
	addBreak() {
		const element = this.wrap("br", null);
		return this.addRaw(element).addEOL();
	}
	addQuote(text, cite) {
		const attrs = Object.assign({}, cite && { cite });
		const element = this.wrap("blockquote", text, attrs);
		return this.addRaw(element).addEOL();
	}
	addLink(text, href) {
		const element = this.wrap("a", text, { href });
		return this.addRaw(element).addEOL();
	}
};
new Summary();
const { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs.promises;
process.platform;
fs.constants.O_RDONLY;
process.platform;
events.EventEmitter;
events.EventEmitter;
os.default.platform();
os.default.arch();
var ExitCode;
(function(ExitCode) {
	ExitCode[ExitCode["Success"] = 0] = "Success";
	ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
	const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
	if (options && options.required && !val) throw new Error(`Input required and not supplied: ${name}`);
	if (options && options.trimWhitespace === false) return val;
	return val.trim();
}
function setOutput(name, value) {
	if (process.env["GITHUB_OUTPUT"] || "") return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
	process.stdout.write(os.EOL);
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
	process.stdout.write(message + os.EOL);
}
// src/github/client.ts
const LONGEST_WAIT_SECONDS = 120;
const RATE_LIMIT_RETRIES = 2;
const SETTLE_MILLISECONDS = 2e3;
const ONCE = { request: { retries: 0 } };
async function createApi(token, { owner, repo }) {
	const [{ Octokit }, { retry }, { throttling }, { defaults }] = await Promise.all([
		Promise.resolve().then(() => require("./lib/octokit-rest.js")),
		Promise.resolve().then(() => require("./lib/octokit-plugin-retry.js")),
		Promise.resolve().then(() => require("./lib/octokit-plugin-throttling.js")),
		Promise.resolve().then(() => require("./lib/actions-github.js"))
	]);
	const shouldWait = (seconds, _options, _octokit, retries) => seconds <= LONGEST_WAIT_SECONDS && retries < RATE_LIMIT_RETRIES;
	const silent = () => {};
	return {
		octokit: new (Octokit.plugin(retry, throttling))({
			...defaults,
			auth: token,
			userAgent: "preplan",
			log: {
				debug: silent,
				info: silent,
				warn: silent,
				error: silent
			},
			throttle: {
				onRateLimit: shouldWait,
				onSecondaryRateLimit: shouldWait
			},
			retry: {
				retries: 2,
				doNotRetry: [
					400,
					401,
					403,
					404,
					410,
					422,
					429,
					451
				]
			}
		}),
		repository: {
			owner,
			repo
		}
	};
}
function failureOf(error) {
	if (!(error instanceof Error) || !("request" in error || "response" in error)) throw error;
	const { status, errors } = error;
	const message = errors?.[0]?.message ?? error.message.split(" - https://")[0];
	return {
		kind: kindOf(status, message),
		status,
		message: require_tune.clip(status ? `${status} ${message}` : message, 200)
	};
}
function kindOf(status, message) {
	if (/rate limit/i.test(message)) return "other";
	if (status === 403 || status === 404 || /not accessible/.test(message)) return "forbidden";
	if (status === 422) return "rejected";
	return status !== void 0 && status >= 500 ? "uncertain" : "other";
}
// src/github/event.ts
const commit = require_schemas.string().regex(/^[0-9a-f]{40,64}$/);
const side = require_schemas.object({
	sha: commit,
	repo: require_schemas.object({ full_name: require_schemas.string() }).nullish()
});
const PAYLOAD = require_schemas.object({
	pull_request: require_schemas.object({
		number: require_schemas.number(),
		head: side,
		base: side
	}).optional(),
	merge_group: require_schemas.object({
		head_sha: commit,
		base_sha: commit
	}).optional(),
	before: commit.optional(),
	after: commit.optional(),
	repository: require_schemas.object({ default_branch: require_schemas.string().optional() }).optional()
});
const NO_COMMIT = /^0+$/;
function taskFor(event, mode) {
	const parsed = PAYLOAD.safeParse(event.payload);
	if (!parsed.success) throw new require_core.UsageError(`The ${event.name} event is malformed. ${require_schemas.prettifyError(parsed.error)}`);
	const payload = parsed.data;
	if (event.name === "push" && NO_COMMIT.test(payload.after ?? "")) return { kind: "none" };
	const onDefaultBranch = event.name === "schedule" || !payload.pull_request && event.ref === `refs/heads/${payload.repository?.default_branch}`;
	const change = mode === "audit" ? void 0 : changeOf(event, payload, onDefaultBranch);
	if (!change && mode === "review" && event.name !== "push") throw new require_core.UsageError(`A ${event.name} event has no change to review. Set \`mode\` to \`auto\` or \`audit\`.`);
	return change ?? {
		kind: "audit",
		onDefaultBranch
	};
}
function changeOf(event, payload, onDefaultBranch) {
	if (payload.pull_request) {
		const { number, head, base } = payload.pull_request;
		return {
			kind: "review",
			head: head.sha,
			bases: [base.sha],
			pullRequest: {
				number,
				fromFork: head.repo?.full_name !== base.repo?.full_name
			},
			trustedCommit: event.name === "pull_request_target" ? base.sha : void 0
		};
	}
	if (payload.merge_group) return {
		kind: "review",
		head: payload.merge_group.head_sha,
		bases: [payload.merge_group.base_sha]
	};
	if (event.name !== "push" || !payload.after || !event.ref.startsWith("refs/heads/")) return void 0;
	const bases = [NO_COMMIT.test(payload.before ?? "") ? void 0 : payload.before, onDefaultBranch ? void 0 : payload.repository?.default_branch].filter((base) => base !== void 0);
	return bases.length > 0 ? {
		kind: "review",
		head: payload.after,
		bases
	} : void 0;
}
// src/github/links.ts
function permalinks(repositoryUrl, commit, files) {
	return ({ file, line, endLine }) => {
		const path = files.realPath(file);
		if (path === void 0 || /(^|\/)\.terraform\//.test(path)) return void 0;
		const lines = endLine > line ? `L${line}-L${endLine}` : `L${line}`;
		return `${repositoryUrl}/blob/${commit}/${path.split("/").map(encodeURIComponent).join("/")}#${lines}`;
	};
}
// src/action/inputs.ts
const DEFAULT_ISSUE_TITLE = "preplan audit";
const MOST_COMMENTS = 50;
const lines = require_schemas.string().transform((text) => text.split(/\r?\n/).flatMap((line) => line.trim() || [])).default([]);
const text = require_schemas.string().optional();
const choice = (...options) => require_schemas._enum(options, `must be one of ${options.join(", ")}`);
const flag = require_schemas.stringbool({ error: "must be true or false" });
const INPUTS = require_schemas.object({
	"github-token": require_schemas.string("is empty"),
	mode: choice("auto", "review", "audit").default("auto"),
	paths: lines,
	"plan-json": lines,
	"terraform-version": text,
	"tofu-version": text,
	"var-files": lines,
	config: text,
	"fail-on": choice("error", "warning", "never").optional(),
	"comment-on": choice("error", "warning", "note", "never").default("warning"),
	"max-comments": require_schemas.string().refine((digits) => /^\d+$/.test(digits) && Number(digits) <= MOST_COMMENTS, `must be from 0 to ${MOST_COMMENTS}`).transform(Number).default(20),
	"sarif-file": text,
	"audit-issue": require_schemas.union([flag.transform((wanted) => wanted ? DEFAULT_ISSUE_TITLE : void 0), require_schemas.string().max(256)], "is too long for a title").optional(),
	"download-modules": flag.default(true),
	"modules-token": text
});
function parseInputs(read) {
	const parsed = INPUTS.safeParse(Object.fromEntries(Object.keys(INPUTS.shape).map((name) => [name, read(name) || void 0])));
	if (parsed.success) return parsed.data;
	throw new require_core.UsageError(parsed.error.issues.map(({ path, message }) => `The input \`${String(path[0])}\` ${message}.`).join(" "));
}
// src/action/job.ts
function variable(name) {
	const value = process.env[name];
	if (value) return value;
	throw new require_core.UsageError(`${name} is not set. This is the GitHub Action; elsewhere, run the \`preplan\` command.`);
}
function readJob() {
	const [owner = "", repo = ""] = variable("GITHUB_REPOSITORY").split("/");
	const url = `${variable("GITHUB_SERVER_URL")}/${owner}/${repo}`;
	return {
		event: {
			name: variable("GITHUB_EVENT_NAME"),
			ref: process.env.GITHUB_REF ?? "",
			payload: JSON.parse((0, node_fs.readFileSync)(variable("GITHUB_EVENT_PATH"), "utf8"))
		},
		repository: {
			owner,
			repo,
			url
		},
		commit: variable("GITHUB_SHA"),
		runUrl: `${url}/actions/runs/${process.env.GITHUB_RUN_ID}`,
		workspace: (0, node_fs.realpathSync)(variable("GITHUB_WORKSPACE")),
		scratch: (0, node_fs.mkdtempSync)((0, node_path.join)(variable("RUNNER_TEMP"), "preplan-"))
	};
}
// src/github/marker.ts
const VERSION = 1;
const MAX_BODY = 65536;
const opening = (kind) => `<!-- preplan:v${VERSION} ${kind} `;
const CLOSING = " -->";
function writeMarker(kind, data) {
	const json = JSON.stringify(data).replace(/[<>]|-(?=-)/g, require_core.unicodeEscape);
	return opening(kind) + json + CLOSING;
}
function readMarker(kind, shape, body) {
	const line = body.split("\n", 1)[0].trimEnd();
	if (!line.startsWith(opening(kind)) || !line.endsWith(CLOSING)) return void 0;
	try {
		return shape.parse(JSON.parse(line.slice(opening(kind).length, -4)));
	} catch {
		return;
	}
}
const withoutMarker = (body) => body.slice(body.indexOf("\n") + 1).trim();
const shortId = (fingerprint) => fingerprint.slice(0, 12);
const digest = (value) => shortId((0, node_crypto.createHash)("sha256").update(JSON.stringify(value)).digest("hex"));
// src/github/scope.ts
const MAX_FOLDERS = 20;
const MAX_UNREAD_MODULES = 1e3;
function foldersOf(findings) {
	let folders = new Set(findings.flatMap(({ roots }) => roots));
	while (folders.size > MAX_FOLDERS) folders = new Set([...folders].map(require_core.folderOf));
	return [...folders];
}
function unreadModules({ coverage }) {
	return coverage.opaque.filter(({ kind }) => kind === "module").map(({ name }) => name).sort().slice(0, MAX_UNREAD_MODULES).map((name) => digest(name).slice(0, 6));
}
function idsOf({ fingerprint, previousFingerprint }) {
	return [fingerprint, ...previousFingerprint ? [previousFingerprint] : []].map(shortId);
}
function vouchesFor(report, scope, folders) {
	const { refused, skipped, configurations } = report.coverage;
	const broken = [...report.findings, ...report.existing].filter(({ rule }) => rule === "invalid-configuration").flatMap(({ roots }) => roots);
	const unseen = [...refused.map(({ path }) => path), ...broken];
	return folders.every((folder) => !unseen.some((path) => require_core.isWithin(path, folder)) && (configurations.some((checked) => checked.folder === folder) || scope.paths.some((path) => require_core.isWithin(folder, path)) && !refused.some(({ path }) => require_core.isWithin(folder, path)) && !skipped.some(({ path }) => require_core.isWithin(folder, path))));
}
function lostSight(report, unreadBefore) {
	return unreadModules(report).some((module) => !unreadBefore.includes(module));
}
// src/github/audit-issue.ts
const MARKER$1 = require_schemas.object({
	key: require_schemas.string(),
	state: require_schemas.string()
});
const STATE = require_schemas.object({
	findings: require_schemas.array(require_schemas.object({
		id: require_schemas.string(),
		rule: require_schemas.string(),
		file: require_schemas.string(),
		folders: require_schemas.array(require_schemas.string())
	})),
	unread: require_schemas.array(require_schemas.string()),
	complete: require_schemas.boolean()
});
const STATE_CHARACTERS = 3e4;
const LISTED_CHANGES = 15;
const isTrackingIssue = (body, title) => readMarker("audit", MARKER$1, body)?.key === digest(title);
function pack(state) {
	const packed = (0, node_zlib.deflateRawSync)(JSON.stringify(state)).toString("base64");
	if (packed.length <= STATE_CHARACTERS) return packed;
	return pack({
		...state,
		findings: state.findings.slice(0, state.findings.length * .8),
		complete: false
	});
}
function unpack(body) {
	try {
		const packed = Buffer.from(readMarker("audit", MARKER$1, body).state, "base64");
		return STATE.parse(JSON.parse((0, node_zlib.inflateRawSync)(packed).toString()));
	} catch {
		return;
	}
}
function entryOf(finding) {
	const { fingerprint, rule, location } = finding;
	return {
		id: shortId(fingerprint),
		rule,
		file: location.file,
		folders: foldersOf([finding])
	};
}
function changeList(heading, items, render) {
	if (items.length === 0) return [];
	const lines = items.slice(0, LISTED_CHANGES).map((item) => `- ${render(item)}`);
	if (items.length > LISTED_CHANGES) lines.push(`- and ${items.length - LISTED_CHANGES} more`);
	return [`**${heading}**\n\n${lines.join("\n")}`];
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
		...unchecked.length > 0 ? [`${require_tune.plural(unchecked.length, "earlier finding")} not checked this time`] : []
	];
	const notices = [
		`${require_markdown_text.markdownLink("Audited", context.runUrl)} at ${context.commit}.${previous ? ` Since the last audit: ${changes.join(", ")}.` : ""}`,
		...changeList("New", fresh, (finding) => `${require_summary.markdownPlace(finding.location, link)}: ${require_summary.markdownTitle(finding)}`),
		...changeList("Fixed", fixed, ({ rule, file }) => `${require_markdown_text.markdownCode(rule)} in ${require_markdown_text.markdownCode(require_tune.clip(file, 200))}`)
	];
	const state = pack({
		findings: [...findings.map(entryOf), ...unchecked],
		unread: unreadModules(report),
		complete: true
	});
	const marker = `${writeMarker("audit", {
		key: digest(context.title),
		state
	})}\n\n`;
	return {
		body: marker + require_summary.renderSummary(report, {
			mode: "audit",
			link,
			read,
			notices,
			maxBytes: MAX_BODY - marker.length
		}),
		clean: findings.length + unchecked.length + report.coverage.refused.length === 0
	};
}
// src/github/deliver-audit.ts
async function findIssue({ octokit, repository }, creator, title) {
	const query = {
		...repository,
		creator,
		state: "all",
		direction: "asc",
		per_page: 100
	};
	for await (const { data } of octokit.paginate.iterator(octokit.issues.listForRepo, query)) {
		const issue = data.find(({ pull_request, body }) => !pull_request && isTrackingIssue(body ?? "", title));
		if (issue) return issue;
	}
}
async function update({ octokit, repository }, issue, context) {
	const { body, clean } = writeAuditIssue(context, issue.body ?? "");
	if (clean && issue.state === "closed") return;
	const state = clean ? {
		state: "closed",
		state_reason: "completed"
	} : { state: "open" };
	await octokit.issues.update({
		...repository,
		issue_number: issue.number,
		body,
		...state
	});
}
async function deliverAudit(api, context) {
	const { octokit, repository } = api;
	const { title } = context;
	try {
		const { viewer } = await octokit.graphql("query { viewer { login } }");
		const issue = await findIssue(api, viewer.login, title);
		if (issue) {
			await update(api, issue, context);
			return;
		}
		const { body, clean } = writeAuditIssue(context);
		if (clean) return void 0;
		const create = () => octokit.issues.create({
			...repository,
			...ONCE,
			title,
			body
		}).then(() => void 0, failureOf);
		const failure = await create();
		if (failure?.kind !== "uncertain") return failure;
		await (0, node_timers_promises.setTimeout)(SETTLE_MILLISECONDS);
		return await findIssue(api, viewer.login, title) ? void 0 : await create();
	} catch (error) {
		return failureOf(error);
	}
}
// src/github/posts.ts
const MARKER = require_schemas.object({
	findings: require_schemas.array(require_schemas.string()),
	folders: require_schemas.array(require_schemas.string()),
	settings: require_schemas.string(),
	unread: require_schemas.array(require_schemas.string()),
	fixed: require_schemas.boolean().optional()
});
function toPost({ id, body, viewerDidAuthor }, thread) {
	const marker = viewerDidAuthor ? readMarker("comment", MARKER, body) : void 0;
	return marker && {
		id,
		body,
		marker,
		thread
	};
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
	return posts.filter(({ marker, thread }) => !marker.fixed && !thread?.resolved && marker.settings === scope.settings && marker.findings.length > 0 && !marker.findings.some((id) => present.has(id)) && !lostSight(report, marker.unread) && vouchesFor(report, scope, marker.folders));
}
function fixedBody({ body, marker }, commit) {
	return [
		writeMarker("comment", {
			...marker,
			fixed: true
		}),
		`✅ **Fixed** as of ${commit}.`,
		"<details><summary>What was found</summary>",
		withoutMarker(body).replace(/^(`{3,})suggestion(?=\r?$)/m, "$1hcl"),
		"</details>"
	].join("\n\n");
}
// src/github/diff.ts
function hunksOf(file, patch) {
	return require_core.diffLibrary().parsePatch(patch).flatMap(({ hunks }) => hunks).filter(({ newLines }) => newLines > 0).map(({ newStart, lines }) => {
		const added = new Set();
		const afterRemoval = new Set();
		let next = newStart;
		for (const [sign] of lines) {
			if (sign === "-") afterRemoval.add(next);
			if (sign === "+") added.add(next);
			if (sign === "+" || sign === " ") next++;
		}
		return {
			file,
			line: newStart,
			endLine: next - 1,
			added,
			afterRemoval
		};
	});
}
const overlap = (a, b) => a.file === b.file && a.line <= b.endLine && b.line <= a.endLine;
function hunksOver(diff, lines) {
	return (diff.get(lines.file) ?? []).filter((hunk) => overlap(hunk, lines));
}
function hunkForSuggestion(diff, lines) {
	const inside = (line) => line > lines.line && line <= lines.endLine;
	return hunksOver(diff, lines).find((hunk) => hunk.line <= lines.line && lines.endLine <= hunk.endLine && ![...hunk.afterRemoval].some(inside));
}
function addedPart(diff, lines) {
	for (const { added } of hunksOver(diff, lines)) {
		const line = [...added].find((candidate) => candidate >= lines.line && candidate <= lines.endLine);
		if (line === void 0) continue;
		let endLine = line;
		while (endLine < lines.endLine && added.has(endLine + 1)) endLine++;
		return {
			file: lines.file,
			line,
			endLine
		};
	}
}
function removalPart(diff, lines) {
	const next = hunksOver(diff, lines).flatMap((hunk) => [...hunk.afterRemoval].filter((line) => line > hunk.line)).find((line) => line > lines.line && line <= lines.endLine);
	return next === void 0 ? void 0 : {
		file: lines.file,
		line: next - 1,
		endLine: next - 1
	};
}
function shownPart(diff, lines) {
	const [hunk] = hunksOver(diff, lines);
	return hunk && {
		file: lines.file,
		line: Math.max(hunk.line, lines.line),
		endLine: Math.min(hunk.endLine, lines.endLine)
	};
}
// src/github/pull-request.ts
async function readDiff(api, number, wanted) {
	const diff = new Map();
	if (wanted.size === 0) return diff;
	const parameters = {
		...api.repository,
		pull_number: number,
		per_page: 100
	};
	for await (const { data } of api.octokit.paginate.iterator(api.octokit.pulls.listFiles, parameters)) {
		for (const { filename, patch } of data) if (wanted.has(filename)) diff.set(filename, patch ? hunksOf(filename, patch) : []);
		if (diff.size === wanted.size) break;
	}
	return diff;
}
const CONVERSATION = `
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
async function readConversation(api, number) {
	const posts = [];
	const cursors = {};
	for (;;) {
		const { headRefOid, reviews, reviewThreads } = (await api.octokit.graphql(CONVERSATION, {
			...api.repository,
			number,
			...cursors
		})).repository.pullRequest;
		posts.push(...reviews.nodes.map((review) => toPost(review)), ...reviewThreads.nodes.flatMap(({ id, isResolved, comments }) => comments.nodes.map((comment) => toPost(comment, {
			id,
			resolved: isResolved
		}))));
		if (!reviews.pageInfo.hasNextPage && !reviewThreads.pageInfo.hasNextPage) return {
			head: headRefOid,
			posts: posts.filter((post) => post !== void 0)
		};
		cursors.reviews = reviews.pageInfo.endCursor ?? cursors.reviews;
		cursors.threads = reviewThreads.pageInfo.endCursor ?? cursors.threads;
	}
}
async function createReview(api, number, commit, review) {
	await api.octokit.pulls.createReview({
		...api.repository,
		...ONCE,
		pull_number: number,
		commit_id: commit,
		event: "COMMENT",
		body: review.body,
		comments: review.comments.map(({ lines: { file, line, endLine }, body }) => ({
			path: file,
			body,
			line: endLine,
			side: "RIGHT",
			...line < endLine && {
				start_line: line,
				start_side: "RIGHT"
			}
		}))
	});
}
const POSTS_PER_MUTATION = 20;
const RESOLVE = "resolve";
async function markFixed(api, posts, commit) {
	for (let start = 0; start < posts.length; start += POSTS_PER_MUTATION) {
		const steps = posts.slice(start, start + POSTS_PER_MUTATION).flatMap((post) => stepsToFix(post, commit));
		const names = steps.map(({ name }, index) => `${name}${index}`);
		const declared = steps.map(({ field }, index) => `$${names[index]}: ${inputTypeOf(field)}!`);
		const calls = steps.map(({ field }, index) => `${names[index]}: ${field}(input: $${names[index]}) { clientMutationId }`);
		const variables = Object.fromEntries(steps.map(({ input }, index) => [names[index], input]));
		await api.octokit.graphql(`mutation (${declared.join(", ")}) { ${calls.join(" ")} }`, variables).catch((error) => {
			const { errors } = error;
			if (!errors?.every(({ path }) => path?.[0]?.startsWith(RESOLVE))) throw error;
		});
	}
}
const inputTypeOf = (field) => `${require_core.capitalised(field)}Input`;
function stepsToFix(post, commit) {
	const body = fixedBody(post, commit);
	if (!post.thread) return [{
		name: "edit",
		field: "updatePullRequestReview",
		input: {
			pullRequestReviewId: post.id,
			body
		}
	}];
	return [{
		name: "edit",
		field: "updatePullRequestReviewComment",
		input: {
			pullRequestReviewCommentId: post.id,
			body
		}
	}, {
		name: RESOLVE,
		field: "resolveReviewThread",
		input: { threadId: post.thread.id }
	}];
}
// src/github/review.ts
const FINDINGS_IN_FULL = 5;
const MOST_LISTED = 3e3;
function commentFor(finding, { lines, suggestion }, context) {
	const { report, scope, link, read } = context;
	const text = require_summary.renderFinding(finding, {
		link,
		read,
		fix: suggestion === void 0 ? "diff" : { suggestion }
	});
	const pointer = overlap(lines, finding.location) ? [] : [`This affects ${require_summary.markdownPlace(finding.location, link)}:`];
	return [
		markerFor([finding], report, scope),
		...pointer,
		text
	].join("\n\n");
}
function inlineComments(findings, context, most) {
	const comments = new Map();
	const suggested = [];
	for (const finding of findings) {
		const placement = context.placements.get(finding);
		if (!placement || comments.size >= most) continue;
		const { lines } = placement;
		const clashes = suggested.some((other) => overlap(other, lines));
		const body = commentFor(finding, clashes ? { lines } : placement, context);
		if (body.length > 64536) continue;
		if (!clashes && placement.suggestion !== void 0) suggested.push(lines);
		comments.set(finding, {
			lines,
			body
		});
	}
	return comments;
}
function listing(findings, { link, read }, room) {
	const full = [];
	const brief = [];
	for (const finding of findings) {
		const at = require_summary.markdownPlace(finding.location, link);
		const whole = brief.length === 0 && full.length < FINDINGS_IN_FULL && require_summary.renderFinding(finding, {
			link,
			read,
			fix: "diff"
		});
		const inFull = whole && whole.length < room / 2;
		const text = inFull ? `---\n\n${at}\n\n${whole}` : `- ${finding.severity} at ${at}: ${require_summary.markdownTitle(finding)}`;
		room -= text.length + 2;
		if (room < 0) break;
		(inFull ? full : brief).push(text);
	}
	const left = findings.length - full.length - brief.length;
	return [
		...full,
		...brief.length > 0 ? ["---", brief.join("\n")] : [],
		...left > 0 ? [`The job summary has the other ${require_tune.plural(left, "finding")}.`] : []
	];
}
function writeReview(findings, context, maxComments) {
	const comments = inlineComments(findings, context, maxComments);
	const listed = findings.filter((finding) => !comments.has(finding)).slice(0, MOST_LISTED);
	const counts = require_tune.SEVERITIES.filter((severity) => require_tune.countOf(findings, severity) > 0).map((severity) => require_tune.plural(require_tune.countOf(findings, severity), `new ${severity}`));
	const where = listed.length > 0 && comments.size > 0 ? ` ${listed.length} here and ${comments.size} inline.` : "";
	const opening = [markerFor(listed, context.report, context.scope), `**preplan found ${counts.join(", ")}.**${where} ${require_markdown_text.markdownLink("Job summary", context.runUrl)}`].join("\n\n");
	return {
		body: [opening, ...listing(listed, context, 64536 - opening.length)].join("\n\n"),
		comments: [...comments.values()]
	};
}
// src/github/deliver-review.ts
const MOST_ATTEMPTS = 3;
async function deliverReview(api, { number, head, maxComments }, findings, context) {
	const failures = [];
	try {
		for (;;) {
			const conversation = await readConversation(api, number);
			if (conversation.head !== head) return { outcome: "moved" };
			const fresh = findings.filter(unsaid(conversation.posts));
			if (fresh.length > 0) {
				if (failures.length === MOST_ATTEMPTS) return {
					outcome: "failed",
					failure: failures.at(-1)
				};
				const review = writeReview(fresh, context, failures.some(({ kind }) => kind === "rejected") || failures.length === 2 ? 0 : maxComments);
				const failure = await createReview(api, number, head, review).then(() => void 0, failureOf);
				if (failure?.kind === "uncertain") await (0, node_timers_promises.setTimeout)(SETTLE_MILLISECONDS);
				else if (failure && (failure.kind !== "rejected" || review.comments.length === 0)) return {
					outcome: "failed",
					failure
				};
				if (failure) {
					failures.push(failure);
					continue;
				}
			}
			return {
				outcome: "delivered",
				unmarked: await markFixed(api, fixedPosts(conversation.posts, context.report, context.scope), head).then(() => void 0, failureOf)
			};
		}
	} catch (error) {
		return {
			outcome: "failed",
			failure: failureOf(error)
		};
	}
}
// src/github/suggestion.ts
function linesOf(text) {
	const lines = text.slice(require_core.contentStart(text)).split(/\r?\n/);
	return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}
function suggestionsFor(fix, read) {
	const [path, ...otherPaths] = new Set(fix.edits.map(({ location }) => location.file));
	const text = fix.diffOnly || path === void 0 || otherPaths.length > 0 ? void 0 : read(path);
	if (path === void 0 || text === void 0) return [];
	const file = {
		path,
		text
	};
	const edits = fix.edits.map((edit) => ({
		range: require_core.rangeOf(file, edit.location),
		text: edit.text
	}));
	const [before, after] = [linesOf(text), linesOf(require_core.applyEdits(text, edits))];
	const shortest = Math.min(before.length, after.length);
	let leading = 0;
	while (leading < shortest && before[leading] === after[leading]) leading++;
	if (leading === before.length && leading === after.length) return [];
	let trailing = 0;
	while (trailing < shortest - leading && before.at(-1 - trailing) === after.at(-1 - trailing)) trailing++;
	const excerpts = new require_tune.Excerpts(read);
	return [
		[leading, trailing],
		[leading - 1, trailing],
		[leading, trailing - 1]
	].flatMap(([above, below]) => {
		const lines = {
			file: path,
			line: above + 1,
			endLine: before.length - below
		};
		const replacement = after.slice(above, after.length - below);
		const suggestion = {
			...lines,
			text: replacement.join("\n")
		};
		return Math.min(above, below) >= 0 && lines.line <= lines.endLine && (suggestion.text !== "" || replacement.length === 0) && !suggestion.text.includes("�") && excerpts.isPublic({
			...fix,
			edits: [{
				location: {
					...lines,
					column: 1,
					endColumn: 1
				},
				text: ""
			}]
		}) ? [suggestion] : [];
	});
}
// src/github/placement.ts
const LONGEST_RANGE = 8;
function placesOf(finding, files) {
	return [
		finding,
		...finding.fix?.edits ?? [],
		...finding.culprit ? [{ location: finding.culprit }] : [],
		...finding.trace.toReversed()
	].map(({ location: { file, line, endLine, endColumn } }) => ({
		file: require_core.resolvedPath(files, file),
		line,
		endLine: endColumn === 1 && endLine > line ? endLine - 1 : endLine
	}));
}
function declarationsAround(places, read) {
	const declarations = [...new Set(places.map(({ file }) => file))].filter(require_core.hasConfigExtension).flatMap((path) => require_core.parseConfigFile({
		path,
		text: read(path) ?? ""
	}).tree?.blocks ?? []).flatMap((block) => (block.type === "locals" ? [...block.body.attributes.values()] : [block]).map(require_core.locate));
	return places.flatMap((lines) => declarations.filter((declaration) => overlap(declaration, lines)));
}
function place(finding, diff, files) {
	const places = placesOf(finding, files).filter(({ file }) => diff.has(file));
	const changesIn = (candidates) => [addedPart, removalPart].flatMap((partOf) => candidates.flatMap((lines) => partOf(diff, lines) ?? []));
	const exact = changesIn(places);
	const changed = exact.length > 0 ? exact : changesIn(declarationsAround(places, files.read));
	for (const { text, file, ...range } of finding.fix ? suggestionsFor(finding.fix, files.read) : []) {
		const lines = {
			...range,
			file: require_core.resolvedPath(files, file)
		};
		const hunk = hunkForSuggestion(diff, lines);
		if (hunk && (changed.length === 0 || changed.some((part) => overlap(part, hunk)))) return {
			lines,
			suggestion: text
		};
	}
	const [lines] = [...changed, ...places.flatMap((lines) => shownPart(diff, lines) ?? [])];
	return lines && { lines: lines.endLine - lines.line < LONGEST_RANGE ? lines : {
		...lines,
		endLine: lines.line
	} };
}
// src/action/results.ts
const ANNOTATIONS_PER_LEVEL = 9;
const ANNOTATE = {
	error,
	warning,
	note: notice
};
const SUMMARY_BYTES = 1e6;
function setOutputs(job, report) {
	const file = (0, node_path.join)(job.scratch, "report.json");
	(0, node_fs.writeFileSync)(file, require_tune.jsonText(require_paths.toJsonReport(report)));
	setOutput("report-file", file);
	for (const severity of require_tune.SEVERITIES) setOutput(`${severity}s`, require_tune.countOf(report.findings, severity));
	setOutput("existing", report.existing.length);
	setOutput("refused", report.coverage.refused.length);
}
async function writeSarif(job, name, report) {
	const { renderSarif } = await Promise.resolve().then(() => require("./lib/sarif.js"));
	const file = (0, node_path.resolve)(job.workspace, name);
	const sarif = renderSarif(report);
	const planted = symlinkOn(job.workspace, file);
	if (planted) throw new require_core.UsageError(`The SARIF file \`${name}\` was not written, since \`${planted}\` is a symlink.`);
	try {
		(0, node_fs.mkdirSync)((0, node_path.dirname)(file), { recursive: true });
		(0, node_fs.writeFileSync)(file, sarif);
	} catch (error) {
		throw new require_core.UsageError(`The SARIF file \`${name}\` can't be written (${error.code}).`);
	}
}
function symlinkOn(workspace, file) {
	const inside = require_paths.pathInside(workspace, file);
	if (inside === void 0) return void 0;
	return require_core.upwardsFrom(inside).reverse().find((path) => (0, node_fs.lstatSync)((0, node_path.join)(workspace, path), { throwIfNoEntry: false })?.isSymbolicLink());
}
function logFindings({ findings, coverage }) {
	for (const { severity, rule, location, title } of findings) info(require_tune.logLine(`- ${severity} at ${require_tune.placeOf(location)} (${rule}): ${title}`));
	for (const { path, reason } of coverage.skipped) info(require_tune.logLine(`- skipped ${path}: ${reason}`));
	for (const { path, reason } of coverage.refused) info(require_tune.logLine(`- not checked ${path}: ${reason}`));
}
function annotate(findings, placements) {
	for (const severity of require_tune.SEVERITIES) for (const finding of findings.filter((found) => found.severity === severity).slice(0, ANNOTATIONS_PER_LEVEL)) {
		const { location, message, fix, rule } = finding;
		const lines = placements?.get(finding)?.lines ?? location;
		const text = [
			!overlap(lines, location) && `This affects ${require_tune.placeOf(location)}.`,
			message,
			fix && `${fix.description.replace(/:$/, ".")} The job summary has the rewrite.`
		];
		ANNOTATE[severity](require_tune.logLine(require_tune.clip(text.filter(Boolean).join(" "), 4e3)), {
			title: `preplan: ${rule}`,
			file: require_tune.logLine(lines.file),
			startLine: lines.line,
			endLine: lines.endLine
		});
	}
}
function writeSummary(markdown) {
	const file = process.env.GITHUB_STEP_SUMMARY;
	if (file) (0, node_fs.appendFileSync)(file, markdown);
}
// src/action/publish.ts
function whyUnposted(failure, { fromFork }) {
	if (failure.kind !== "forbidden") return `GitHub answered \`${failure.message}\``;
	return fromFork ? "a pull request from a fork gets a token without `pull-requests: write`" : "the token lacks `pull-requests: write`";
}
async function publishReview(api, pullRequest, findings, analysed, maxComments) {
	const { number } = pullRequest;
	const diff = await readDiff(api, number, new Set(findings.flatMap((finding) => placesOf(finding, analysed).map(({ file }) => file)))).catch((error) => {
		failureOf(error);
		return new Map();
	});
	const placements = new Map(findings.map((finding) => [finding, place(finding, diff, analysed)]));
	const delivery = await deliverReview(api, {
		number,
		head: analysed.commit,
		maxComments
	}, findings, {
		...analysed,
		placements
	});
	if (delivery.outcome === "delivered") return delivery.unmarked && `Fixed findings were not marked so: ${whyUnposted(delivery.unmarked, pullRequest)}.`;
	annotate(findings, placements);
	if (delivery.outcome === "moved") return "Nothing was posted, since the pull request has a newer commit.";
	return `No review was posted: ${whyUnposted(delivery.failure, pullRequest)}.`;
}
async function publishAudit(api, title, analysed) {
	const failure = await deliverAudit(api, {
		...analysed,
		title
	});
	if (!failure) return void 0;
	return `The tracking issue was not written: ${failure.kind === "forbidden" ? "the token lacks `issues: write`" : `GitHub answered \`${failure.message}\``}.`;
}
// src/github/commits.ts
async function git(folder, args, settings) {
	const { stdout } = await (0, node_util.promisify)(node_child_process.execFile)("git", args, {
		cwd: folder,
		env: require_core.gitEnvironment(settings)
	});
	return stdout.trim();
}
const attempt = (folder, ...args) => git(folder, args).catch(() => void 0);
async function checkedOutCommit(workspace) {
	return (0, node_fs.existsSync)((0, node_path.join)(workspace, ".git")) ? attempt(workspace, "rev-parse", "--verify", "HEAD") : void 0;
}
async function openClone(workspace, scratch, url, token) {
	if (await checkedOutCommit(workspace) && !await attempt(workspace, "config", "remote.origin.promisor")) return {
		folder: workspace,
		shared: true,
		url,
		token
	};
	const folder = (0, node_path.join)(scratch, "clone");
	(0, node_fs.mkdirSync)(folder);
	if (await attempt(folder, "init", "--quiet") === void 0) throw new require_core.UsageError("A review needs git 2.31 or later on the runner.");
	return {
		folder,
		shared: false,
		url,
		token
	};
}
function credentials({ url, token }) {
	const key = `http.${new URL(url).origin}/.extraheader`;
	return [[key, ""], [key, `Authorization: basic ${btoa(`x-access-token:${token}`)}`]];
}
async function fetch(clone, flags, revisions) {
	const remote = await attempt(clone.folder, "remote", "get-url", "origin") ? "origin" : clone.url;
	await git(clone.folder, [
		"fetch",
		...[
			"--quiet",
			"--no-tags",
			"--no-recurse-submodules",
			"--no-write-fetch-head",
			"--no-auto-gc"
		],
		...flags,
		remote,
		...revisions
	], credentials(clone)).catch((error) => {
		const reason = error.stderr?.trim() || error.message;
		throw new require_core.UsageError(`Could not fetch the commits to compare. The job needs \`contents: read\`. ${reason}`);
	});
}
const isShallow = async (clone) => await attempt(clone.folder, "rev-parse", "--is-shallow-repository") === "true";
async function fetchCommits(clone, commits) {
	const missing = [];
	for (const commit of new Set(commits)) if (await attempt(clone.folder, "cat-file", "-e", `${commit}^{tree}`) === void 0) missing.push(commit);
	if (missing.length === 0) return;
	await fetch(clone, !clone.shared || await isShallow(clone) ? ["--depth=1"] : [], missing);
}
async function findMergeBase(api, clone, { bases, head }) {
	for (const base of bases) try {
		const basehead = `${base}...${head}`;
		const { data } = await api.octokit.repos.compareCommitsWithBasehead({
			...api.repository,
			basehead,
			per_page: 1
		});
		return data.merge_base_commit.sha;
	} catch (error) {
		if (failureOf(error).status === 404) continue;
		return mergeBaseFromHistory(clone, base, head);
	}
}
async function mergeBaseFromHistory(clone, base, head) {
	const ref = "refs/preplan/base";
	await fetch(clone, await isShallow(clone) ? ["--unshallow"] : [], [`+${base}:${ref}`, head]);
	const mergeBase = await attempt(clone.folder, "merge-base", ref, head);
	await attempt(clone.folder, "update-ref", "-d", ref);
	return mergeBase;
}
// src/github/untracked.ts
function withUntracked(commit, checkedOut, disk) {
	const isUntracked = (path) => checkedOut.realPath(path) === void 0;
	const sourceOf = (path) => commit.realPath(path) === void 0 && isUntracked(path) ? disk : commit;
	return {
		...commit,
		read: (path, mostBytes) => sourceOf(path).read(path, mostBytes),
		realPath: (path) => sourceOf(path).realPath(path),
		list(folder) {
			const committed = commit.list(folder);
			if (!committed) return isUntracked(folder) ? disk.list(folder) : void 0;
			const names = new Set(committed.map(({ name }) => name));
			const added = (disk.list(folder) ?? []).filter(({ name }) => !names.has(name) && isUntracked(require_core.childPath(folder, name)));
			return added.length === 0 ? committed : [...committed, ...added].sort((a, b) => a.name < b.name ? -1 : 1);
		}
	};
}
// src/action/subject.ts
async function fetcherFor(job, inputs, change) {
	if (!inputs["download-modules"]) return void 0;
	const { createModuleFetcher } = await Promise.resolve().then(() => require("./lib/fetcher.js"));
	const modulesToken = change?.pullRequest?.fromFork ? void 0 : inputs["modules-token"];
	const githubUrl = process.env.PREPLAN_GITHUB_URL || "https://github.com";
	const sameServer = job.repository.url.startsWith(githubUrl.replace(/\/?$/, "/"));
	return createModuleFetcher({
		token: modulesToken ?? (sameServer ? inputs["github-token"] : void 0),
		githubUrl,
		cacheFolder: (0, node_path.join)(job.scratch, "modules")
	});
}
const commonOptions = (job, inputs) => ({
	cwd: job.workspace,
	terraformVersion: inputs["terraform-version"],
	tofuVersion: inputs["tofu-version"],
	planJson: inputs["plan-json"]
});
async function auditSubject(job, inputs) {
	const { paths, config, "var-files": varFiles } = inputs;
	const { request } = await require_request.prepareRun({
		...commonOptions(job, inputs),
		paths,
		config,
		varFiles
	});
	if (!request.files.list(".")?.length) throw new require_core.UsageError("The workspace is empty. An audit needs actions/checkout in an earlier step.");
	return {
		request: {
			...request,
			fetchModule: await fetcherFor(job, inputs)
		},
		commit: await checkedOutCommit(job.workspace) ?? job.commit
	};
}
async function treesOf(job, token, change, api, disk) {
	const { trustedCommit } = change;
	const clone = await openClone(job.workspace, job.scratch, job.repository.url, token);
	const mergeBase = await findMergeBase(api, clone, change);
	if (!mergeBase && change.pullRequest) throw new require_core.UsageError("The merge base of the pull request could not be found. The job needs `contents: read`.");
	await fetchCommits(clone, [
		change.head,
		mergeBase,
		trustedCommit
	].filter((commit) => commit !== void 0));
	const onDisk = trustedCommit ? void 0 : await checkedOutCommit(job.workspace);
	const checkedOut = onDisk === void 0 ? void 0 : require_core.gitSource(job.workspace, onDisk);
	const filesAt = (commit) => {
		const committed = require_core.gitSource(clone.folder, commit);
		return checkedOut ? withUntracked(committed, checkedOut, disk) : committed;
	};
	const head = filesAt(change.head);
	return {
		head,
		base: mergeBase ? {
			files: filesAt(mergeBase),
			changes: require_git_changes.gitChanges(clone.folder, mergeBase, change.head)
		} : void 0,
		settings: trustedCommit ? filesAt(trustedCommit) : checkedOut ? disk : head
	};
}
async function changeSubject(job, inputs, change, api) {
	const { request: onDisk } = await require_request.prepareRun(commonOptions(job, inputs));
	const { head, base, settings } = await treesOf(job, inputs["github-token"], change, api, onDisk.files);
	const trees = [
		head,
		base?.files,
		settings,
		onDisk.files
	];
	const existing = (typed, what) => {
		const path = require_paths.pathInside(job.workspace, (0, node_path.resolve)(job.workspace, typed));
		if (path !== void 0 && trees.some((tree) => tree?.realPath(path) !== void 0)) return path;
		throw new require_core.UsageError(`The ${what} \`${typed}\` does not exist in the repository.`);
	};
	const folder = (typed) => {
		const path = existing(typed, "path");
		return trees.some((tree) => tree?.list(path)) ? path : require_core.folderOf(path);
	};
	const rules = require_core.RULES.map(({ id }) => id);
	return {
		request: {
			...onDisk,
			files: head,
			base,
			paths: inputs.paths.length > 0 ? inputs.paths.map(folder) : ["."],
			varFiles: inputs["var-files"].map((typed) => existing(typed, "var file")),
			config: await require_core.loadConfig(settings, inputs.config && existing(inputs.config, "config file"), rules),
			fetchModule: await fetcherFor(job, inputs, change)
		},
		commit: change.head
	};
}
function scopeOf({ release, varFiles, plans = [], paths }, inputs) {
	return {
		paths,
		settings: digest([
			release,
			varFiles,
			inputs.config,
			plans.map(({ root, folder }) => root ?? folder)
		])
	};
}
// src/action/verdict.ts
function atOrAbove(findings, threshold) {
	const included = threshold === "never" ? [] : require_tune.SEVERITIES.slice(0, require_tune.SEVERITIES.indexOf(threshold) + 1);
	return findings.filter(({ severity }) => included.includes(severity));
}
function fails(report, isReview, failOn = isReview ? "error" : "never") {
	if (report.coverage.refused.length > 0 && (isReview || failOn !== "never")) return true;
	return atOrAbove(report.findings, failOn).length > 0;
}
// src/action/main.ts
async function analyse(job, inputs, { request, commit }) {
	const { files } = request;
	return {
		report: await require_core.runAnalysis({
			...request,
			postsRewrites: true
		}),
		scope: scopeOf(request, inputs),
		commit,
		runUrl: job.runUrl,
		link: permalinks(job.repository.url, commit, files),
		read: (path) => files.read(path)?.toString(),
		realPath: (path) => files.realPath(path)
	};
}
async function publish(task, inputs, analysed, api) {
	const findings = atOrAbove(analysed.report.findings, inputs["comment-on"]);
	if (task.kind === "review" && task.pullRequest && inputs["comment-on"] !== "never") return publishReview(await api(), task.pullRequest, findings, analysed, inputs["max-comments"]);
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
	const notice = await publish(task, inputs, analysed, api);
	if (notice) warning(require_tune.logLine(notice));
	const notices = notice ? [require_markdown_text.markdownProse(notice)] : [];
	writeSummary(require_summary.renderSummary(report, {
		mode: isReview ? "review" : "audit",
		link,
		read,
		notices,
		maxBytes: SUMMARY_BYTES
	}));
	if (inputs["sarif-file"]) await writeSarif(job, inputs["sarif-file"], report);
	const totals = require_tune.totalsOf(report, isReview);
	if (fails(report, isReview, inputs["fail-on"])) setFailed(totals);
	else if (report.coverage.refused.length > 0) error(totals);
	else info(totals);
}
async function main() {
	try {
		await run();
	} catch (error) {
		const expected = error instanceof require_core.UsageError || error instanceof require_core.LimitError;
		const message = expected ? error.message : `This is a fault in preplan: ${String(error)}`;
		if (!expected) for (const line of error.stack?.split("\n") ?? []) info(require_tune.logLine(line));
		setFailed(require_tune.logLine(message.replaceAll("\n", " ")));
		writeSummary(`## preplan could not run\n\n${message.split("\n").map(require_markdown_text.markdownProse).join("\n\n")}\n`);
	}
}
// src/action.ts
require_tune.tuneForShortRun();
main();
