"use strict";
const require_core = require("./core.js");
// src/report/secrets.ts
const SECRET_WORDS = "password|passphrase|secret|secret_string|token|credential|(?:private|api|access|secret)_?key";
const SECRET_NAME = new RegExp(`(?:${SECRET_WORDS})s?(?:_wo|_pem)?$`, "i");
const MAY_HOLD_SECRET = new RegExp(`sensitive|ephemeral|${SECRET_WORDS}`, "i");
function literalsOf(node, inCalls) {
	const inside = (parts) => parts.flatMap((part) => literalsOf(part, inCalls));
	switch (node.kind) {
		case "string": return node.value === "" ? [] : [node];
		case "number": return [node];
		case "object": return inside(node.items.map((item) => item.value));
		case "conditional": return inside([node.whenTrue, node.whenFalse]);
		case "call": return inCalls || /^(to[a-z]+|[a-z0-9]+encode)$/.test(node.name) ? inside(node.args) : [];
		case "index": return inCalls ? inside([node.source]) : [];
		case "tuple":
		case "template":
		case "wrapped": return inside(require_core.children(node));
		default: return inCalls ? inside(require_core.children(node)) : [];
	}
}
function isMarked({ body }) {
	return ["sensitive", "ephemeral"].some((name) => body.attributes.has(name) && require_core.literalArgument(body, name) !== "false");
}
function namedSecrets({ attributes, blocks }) {
	return [...[...attributes.values()].flatMap(({ name, value }) => SECRET_NAME.test(name) ? literalsOf(value, false) : []), ...blocks.flatMap((block) => namedSecrets(block.body))];
}
function blockSecrets(block) {
	const { attributes } = block.body;
	if (block.type === "variable") {
		const value = attributes.get("default")?.value;
		if (!value || value.kind === "constant") return [];
		if (isMarked(block) || require_core.isOverrideFile(block.file.path)) return [value];
		return SECRET_NAME.test(block.labels[0] ?? "") ? literalsOf(value, false) : [];
	}
	const value = block.type === "output" && isMarked(block) ? attributes.get("value")?.value : void 0;
	return value ? literalsOf(value, false) : [];
}
function passedLiterals({ type, body }) {
	return [...body.attributes.values()].flatMap(({ name, value }) => {
		return type === "module" && !/^(source|version|count|for_each)$/.test(name) || type === "locals" || type === "variable" && name === "default" ? literalsOf(value, true) : [];
	});
}
function markedVariables(file) {
	return (/sensitive|ephemeral/.test(file.text) && require_core.hasConfigExtension(file.path) ? require_core.parseConfigFile(file).tree?.blocks : [])?.filter((block) => block.type === "variable" && isMarked(block)) ?? [];
}
function secretsOf(file, feedsSecret = false) {
	if (!require_core.hasConfigExtension(file.path) || require_core.isJsonPath(file.path) || file.path.split("/").includes(".terraform")) return;
	if (!feedsSecret && !MAY_HOLD_SECRET.test(file.text) && !require_core.isOverrideFile(file.path)) return [];
	const { tree } = require_core.parseConfigFile(file);
	if (!tree) return void 0;
	const passed = feedsSecret ? tree.blocks.flatMap(passedLiterals) : [];
	const secrets = [
		...tree.blocks.flatMap(blockSecrets),
		...namedSecrets(tree),
		...passed
	];
	require_core.visitBody(tree, (node) => {
		if (node.kind === "call" && /^(core::)?sensitive$/.test(node.name)) secrets.push(...literalsOf(node, true));
		if (node.kind !== "object") return;
		for (const { key, value } of node.items) if (key.kind === "string" && SECRET_NAME.test(key.value)) secrets.push(...literalsOf(value, false));
	});
	return secrets;
}
function masked(text, secrets) {
	let result = "";
	for (const { start, end } of secrets.toSorted((a, b) => a.start - b.start)) {
		if (end <= result.length) continue;
		result += text.slice(result.length, start);
		result += text.slice(result.length, end).replace(/[^\s"]/g, "*");
	}
	return result + text.slice(result.length);
}
// src/report/text.ts
const UNPRINTABLE = /[^\P{Cc}\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
function printable(text) {
	return text.replace(UNPRINTABLE, require_core.unicodeEscape);
}
function printableLines(text) {
	return text.replace(UNPRINTABLE, (found, at) => found === "\n" || text.startsWith("\r\n", at) ? found : require_core.unicodeEscape(found));
}
function withoutCommands(text) {
	return text.replace(/^([^\S\n]*):(?=:)/gm, "$1\\u003a").replaceAll("##[", "##\\u005b");
}
function logLine(text) {
	return withoutCommands(printable(text));
}
function jsonText(value) {
	return `${withoutCommands(printableLines(JSON.stringify(value, void 0, 2)))}\n`;
}
function plural(count, noun) {
	return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}
function clip(text, length) {
	return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
const clipLine = (text, length) => clip(printable(text), length);
function listOf(items, limit, render) {
	const shown = items.slice(0, limit).map(render).join(", ");
	return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}
function mapProse(text, words, code) {
	return text.split(/`([^`]+)`/).map((part, index) => index % 2 === 1 ? code(part) : words(part)).join("");
}
// src/report/wording.ts
const SEVERITIES = [
	"error",
	"warning",
	"note"
];
const EMPTY_STATE = "Findings about values known only after apply are about planning from empty state: a new environment, or a resource that is added or replaced. Where those resources exist already, the plan can succeed.";
const NOTHING_FOUND = "No Terraform or OpenTofu configuration was found to check.";
const WITHHELD_REWRITE = "The rewrite is not shown, since it could show a sensitive value.";
const quoted = (text) => `\`${text.replaceAll("`", "'")}\``;
const placeOf = ({ file, line }) => `${file}:${line}`;
const countOf = (findings, severity) => findings.filter((finding) => finding.severity === severity).length;
function detailOf({ title, message }) {
	return (message.startsWith(title) ? message.slice(title.length) : message).trim();
}
function cautionOf({ caution }) {
	return caution ?? "It can change values or addresses, so read the plan before you apply it.";
}
function scopeOf({ location, roots, environments }, shown = (path) => path) {
	const folder = require_core.folderOf(location.file);
	const parts = [];
	if (roots.some((root) => root !== folder)) parts.push(`in ${listOf(roots, 3, (root) => quoted(shown(root)))}`);
	if (environments.length > 0) parts.push(`for ${listOf(environments, 5, quoted)}`);
	return parts.length > 0 ? parts.join(" ") : void 0;
}
function shortTrace(trace, limit) {
	if (trace.length <= limit + 1) return [...trace];
	return [
		...trace.slice(0, limit / 2),
		trace.length - limit,
		...trace.slice(-limit / 2)
	];
}
function totalsOf({ findings, coverage }, isReview) {
	const noun = (severity) => isReview ? `new ${severity}` : severity;
	const checked = `${plural(coverage.configurations.length, "configuration")} (${plural(coverage.files, "file")})`;
	const counts = SEVERITIES.flatMap((severity) => {
		const count = countOf(findings, severity);
		return count > 0 ? plural(count, noun(severity)) : [];
	});
	const refused = coverage.refused.length;
	if (refused > 0) {
		const found = counts.length > 0 ? ` ${counts.join(", ")} in the rest.` : "";
		return `Incomplete: ${plural(refused, "configuration")} could not be checked.${found}`;
	}
	if (counts.length > 0) return `${counts.join(", ")} in ${checked}.`;
	if (coverage.configurations.length > 0) return `No ${noun("finding")}s in ${checked}.`;
	return isReview ? "The change reaches no configuration." : NOTHING_FOUND;
}
function existingOf({ existing }) {
	return existing.length > 0 ? `Not shown: ${plural(existing.length, "finding")} that the base has too.` : void 0;
}
function releasesOf({ configurations }) {
	const counts = new Map();
	for (const { release, releaseAssumed } of configurations) require_core.addCount(counts, releaseAssumed ? `${release} (assumed)` : release);
	const names = [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
	return names.length > 0 ? `Checked as ${listOf(names, 3, String)}.` : void 0;
}
const OPAQUE_NOUNS = {
	variable: "unset variable",
	workspace: "unset workspace",
	module: "unread module",
	provider: "missing schema",
	data: "data source",
	file: "missing file",
	function: "function result"
};
function opaqueOf({ opaque }) {
	const counts = Object.entries(OPAQUE_NOUNS).flatMap(([kind, noun]) => {
		const count = opaque.filter((entry) => entry.kind === kind).length;
		return count > 0 ? plural(count, noun) : [];
	});
	return counts.length > 0 ? `Not visible: ${counts.join(", ")}.` : void 0;
}
function witnessBlock(module, inputs) {
	const source = module === "." ? "./" : /^\.\.(\/|$)/.test(module) ? module : `./${module}`;
	const entries = Object.entries(inputs);
	const width = Math.max(0, ...entries.map(([name]) => name.length));
	const lines = entries.map(([name, value]) => `  ${name.padEnd(width)} = ${value.replaceAll("\n", "\n  ")}`);
	return [
		"module \"example\" {",
		`  source = ${JSON.stringify(source)}`,
		...lines.length > 0 ? ["", ...lines] : [],
		"}"
	].join("\n");
}
// src/report/excerpts.ts
const linesOf = (text) => text.split(/\r?\n/);
function groupsOf(edits) {
	const byPlace = ({ location: a }, { location: b }) => a.file === b.file ? a.line - b.line || a.column - b.column || a.endLine - b.endLine : a.file < b.file ? -1 : 1;
	const groups = [];
	for (const edit of edits.toSorted(byPlace)) {
		const last = groups.at(-1)?.at(-1)?.location;
		if (last?.file === edit.location.file && edit.location.line <= last.endLine + 1) groups.at(-1).push(edit);
		else groups.push([edit]);
	}
	return groups;
}
var Excerpts = class Excerpts {
	constructor(read, feedsSecret = false) {
		this.read = read;
		this.feedsSecret = feedsSecret;
		this.files = new Map();
		this.marked = new Map();
	}
	about({ trace }) {
		return trace.some(({ location: { file, line } }) => this.markedIn(file).some((variable) => variable.line <= line && line <= variable.endLine)) ? this.stricter ??= new Excerpts(this.read, true) : this;
	}
	at(location) {
		const file = this.quotable(location.file);
		if (!file) return void 0;
		const { source, shown } = file;
		const { line, endLine, endColumn } = location;
		const { start, end } = require_core.rangeOf(source, location);
		const from = require_core.offsetOf(source, line, 1);
		const to = require_core.offsetOf(source, endColumn === 1 && endLine > line ? endLine - 1 : endLine, 1e400);
		return {
			line,
			lines: linesOf(shown.slice(from, to)),
			before: shown.slice(from, start),
			marked: shown.slice(start, Math.min(end, to))
		};
	}
	isPublic({ edits }) {
		return edits.every(({ location }) => !this.touchesSecret({
			...location,
			column: 1,
			endColumn: 1e400
		}));
	}
	hunks({ edits }) {
		if (edits.some(({ location }) => this.touchesSecret(location))) return void 0;
		return groupsOf(edits).map((group) => this.hunk(group));
	}
	hunk(edits) {
		const { file, line } = edits[0].location;
		const { source, shown } = this.quotable(file);
		const from = require_core.offsetOf(source, line, 1);
		const to = require_core.offsetOf(source, edits.at(-1).location.endLine, 1e400);
		const placed = edits.map(({ location, text }) => ({
			range: require_core.rangeOf(source, location),
			text
		}));
		const lines = require_core.diffLibrary().diffArrays(linesOf(shown.slice(from, to)), linesOf(require_core.applyEdits(shown, placed, from, to))).flatMap(({ added, removed, value }) => value.map((text) => (added ? "+" : removed ? "-" : " ") + text));
		if (/^[ +]$/.test(lines.at(-1)) && lines.length > 1) lines.pop();
		return {
			file,
			line,
			lines
		};
	}
	touchesSecret(location) {
		const file = this.quotable(location.file);
		if (!file) return true;
		const { start, end } = require_core.rangeOf(file.source, location);
		return file.secrets.some((secret) => secret.start < end && start < secret.end);
	}
	markedIn(path) {
		return require_core.entryFor(this.marked, path, () => markedVariables({
			path,
			text: this.read(path) ?? ""
		}).map(require_core.locate));
	}
	quotable(path) {
		return require_core.entryFor(this.files, path, () => {
			const text = this.read(path);
			const source = text === void 0 ? void 0 : {
				path,
				text
			};
			const secrets = source && secretsOf(source, this.feedsSecret);
			return secrets && {
				source,
				secrets,
				shown: masked(source.text, secrets)
			};
		});
	}
};
// src/cli/tune.ts
function tuneForShortRun() {
	process.getBuiltinModule("node:v8").setFlagsFromString("--no-turbo-inlining");
}
Object.defineProperty(exports, "EMPTY_STATE", {
	enumerable: true,
	get: function() {
		return EMPTY_STATE;
	}
});
Object.defineProperty(exports, "Excerpts", {
	enumerable: true,
	get: function() {
		return Excerpts;
	}
});
Object.defineProperty(exports, "NOTHING_FOUND", {
	enumerable: true,
	get: function() {
		return NOTHING_FOUND;
	}
});
Object.defineProperty(exports, "OPAQUE_NOUNS", {
	enumerable: true,
	get: function() {
		return OPAQUE_NOUNS;
	}
});
Object.defineProperty(exports, "SEVERITIES", {
	enumerable: true,
	get: function() {
		return SEVERITIES;
	}
});
Object.defineProperty(exports, "WITHHELD_REWRITE", {
	enumerable: true,
	get: function() {
		return WITHHELD_REWRITE;
	}
});
Object.defineProperty(exports, "cautionOf", {
	enumerable: true,
	get: function() {
		return cautionOf;
	}
});
Object.defineProperty(exports, "clip", {
	enumerable: true,
	get: function() {
		return clip;
	}
});
Object.defineProperty(exports, "clipLine", {
	enumerable: true,
	get: function() {
		return clipLine;
	}
});
Object.defineProperty(exports, "countOf", {
	enumerable: true,
	get: function() {
		return countOf;
	}
});
Object.defineProperty(exports, "detailOf", {
	enumerable: true,
	get: function() {
		return detailOf;
	}
});
Object.defineProperty(exports, "existingOf", {
	enumerable: true,
	get: function() {
		return existingOf;
	}
});
Object.defineProperty(exports, "jsonText", {
	enumerable: true,
	get: function() {
		return jsonText;
	}
});
Object.defineProperty(exports, "logLine", {
	enumerable: true,
	get: function() {
		return logLine;
	}
});
Object.defineProperty(exports, "mapProse", {
	enumerable: true,
	get: function() {
		return mapProse;
	}
});
Object.defineProperty(exports, "masked", {
	enumerable: true,
	get: function() {
		return masked;
	}
});
Object.defineProperty(exports, "opaqueOf", {
	enumerable: true,
	get: function() {
		return opaqueOf;
	}
});
Object.defineProperty(exports, "placeOf", {
	enumerable: true,
	get: function() {
		return placeOf;
	}
});
Object.defineProperty(exports, "plural", {
	enumerable: true,
	get: function() {
		return plural;
	}
});
Object.defineProperty(exports, "printable", {
	enumerable: true,
	get: function() {
		return printable;
	}
});
Object.defineProperty(exports, "printableLines", {
	enumerable: true,
	get: function() {
		return printableLines;
	}
});
Object.defineProperty(exports, "releasesOf", {
	enumerable: true,
	get: function() {
		return releasesOf;
	}
});
Object.defineProperty(exports, "scopeOf", {
	enumerable: true,
	get: function() {
		return scopeOf;
	}
});
Object.defineProperty(exports, "secretsOf", {
	enumerable: true,
	get: function() {
		return secretsOf;
	}
});
Object.defineProperty(exports, "shortTrace", {
	enumerable: true,
	get: function() {
		return shortTrace;
	}
});
Object.defineProperty(exports, "totalsOf", {
	enumerable: true,
	get: function() {
		return totalsOf;
	}
});
Object.defineProperty(exports, "tuneForShortRun", {
	enumerable: true,
	get: function() {
		return tuneForShortRun;
	}
});
Object.defineProperty(exports, "withoutCommands", {
	enumerable: true,
	get: function() {
		return withoutCommands;
	}
});
Object.defineProperty(exports, "witnessBlock", {
	enumerable: true,
	get: function() {
		return witnessBlock;
	}
});
