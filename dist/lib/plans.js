"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./core.js");
let node_util = require("node:util");
let node_buffer = require("node:buffer");
let node_fs = require("node:fs");
let node_path = require("node:path");
// src/plans/json.ts
const isObject = (json) => typeof json === "object" && json !== null && !Array.isArray(json);
function memberOf(json, key) {
	return typeof json === "object" && json !== null && Object.hasOwn(json, key) ? json[key] : void 0;
}
const itemsOf = (json) => Array.isArray(json) ? json : [];
const textOf = (json) => typeof json === "string" ? json : void 0;
const entriesOf = (json) => isObject(json) ? Object.entries(json) : [];
// src/plans/plan.ts
const partOf = ({ json, unknown, sensitive }, key) => ({
	json: memberOf(json, key),
	unknown: memberOf(unknown, key),
	sensitive: memberOf(sensitive, key)
});
const isMasked = (mask) => mask === true || typeof mask === "object" && mask !== null && Object.values(mask).some(isMasked);
const versionOf = (json) => /^\d{1,3}\.\d{1,3}\.\d{1,3}/.exec(textOf(json) ?? "")?.[0];
// src/plans/agreement.ts
const every = (parts) => parts.includes(false) ? false : parts.includes(void 0) ? void 0 : true;
const LARGEST_COMPARED_SET = 50;
function itemsAgree(value, shown, isWhole) {
	const { json } = shown;
	if (!Array.isArray(json) || json.length !== value.data.length) return false;
	const inOrder = every(value.data.map((item, index) => agrees(item, partOf(shown, index), isWhole)));
	if (inOrder !== false || isWhole || value.kind === "list") return inOrder;
	if (json.length > LARGEST_COMPARED_SET) return void 0;
	const isThere = (item) => json.some((_, index) => agrees(item, partOf(shown, index)) !== false);
	return value.data.every(isThere) ? void 0 : false;
}
function agrees(value, shown, isWhole = false) {
	const { json } = shown;
	if (require_core.isUnseen(value)) return void 0;
	if (value.kind === "null") return json === null || (isWhole ? false : void 0);
	if (shown.unknown === true) return false;
	if (json === void 0 || json === null) return isWhole || json === null ? false : void 0;
	if (require_core.isSequence(value)) return itemsAgree(value, shown, isWhole);
	if (require_core.isMapping(value)) {
		if (!isObject(json)) return isWhole ? false : void 0;
		if ((isWhole || value.kind === "map") && entriesOf(json).some(([key]) => !value.data.has(require_core.normalized(key)))) return false;
		return every([...value.data].map(([key, member]) => agrees(member, partOf(shown, key), isWhole)));
	}
	if (typeof json === "object") return false;
	const text = require_core.normalized(String(json));
	if (value.kind !== "number") return String(value.data) === text;
	const number = require_core.parseNum(text);
	return require_core.formatNum(value.data) === text || number !== void 0 && require_core.toFloat(number) === require_core.toFloat(value.data);
}
// src/plans/typed-values.ts
const isExact = (number) => Number.isSafeInteger(number) || Math.abs(number) < 1e15 && Number(number.toPrecision(15)) === number;
function primitiveOf(json) {
	if (typeof json === "number") return isExact(json) ? require_core.makeNumber(json) : require_core.makeOpaque(require_core.NUMBER);
	return typeof json === "string" ? require_core.makeString(json) : require_core.makeBool(json);
}
const withinLimits = (build) => require_core.unlessRefused(build) ?? require_core.withMarks(require_core.makeOpaque(), 8);
function literalValue(given) {
	const build = (json, depth) => {
		require_core.checkNesting(depth);
		const inner = (member) => build(member, depth + 1);
		let value;
		if (Array.isArray(json)) value = require_core.makeTuple(json.map(inner));
		else if (!isObject(json)) value = json === null ? require_core.makeNull(require_core.ANY) : primitiveOf(json);
		else value = require_core.makeObject(new Map(entriesOf(json).map(([key, member]) => [require_core.normalized(key), inner(member)])));
		return require_core.withMarks(value, 8);
	};
	return withinLimits(() => build(given, 0));
}
const namesIn = ({ json, unknown }) => [...new Set([...entriesOf(json), ...entriesOf(unknown).filter(([, mask]) => mask === true)].map(([name]) => name))];
function attributeValue(attribute, attributeType, origin) {
	function build(shown, type, depth) {
		require_core.checkNesting(depth);
		const value = bare(shown, type, (key, memberType) => build(partOf(shown, key), memberType, depth + 1));
		const marks = (shown.unknown === true ? 0 : 8) | (shown.sensitive === true ? 1 : 0);
		return value && require_core.withOrigin(value, origin, marks);
	}
	return withinLimits(() => build(attribute, require_core.withAnyOpaque(attributeType), 0));
}
function all(members) {
	return [...members.values()].includes(void 0) ? void 0 : members;
}
function bare(shown, type, member) {
	const { json } = shown;
	if (shown.unknown === true) return require_core.makeUnknown(type);
	if (json === void 0) return require_core.makeOpaque(type);
	if (json === null) return require_core.makeNull(type);
	if (typeof json !== "object") {
		const value = primitiveOf(json);
		return require_core.isUndecided(type) || require_core.typeOf(value) === type ? value : void 0;
	}
	if (Array.isArray(json)) {
		if (require_core.isUndecided(type) || type.kind === "tuple") return require_core.makeOpaque(type);
		if (type.kind !== "list" && type.kind !== "set") return void 0;
		if (type.hasOpaque) return require_core.makeOpaque(type);
		const items = all(new Map(json.map((_, index) => [index, member(index, type.element)])));
		return items && (type.kind === "set" ? require_core.makeSet : require_core.makeList)([...items.values()], type.element);
	}
	if (type.kind === "object") {
		const entries = all(require_core.mapEntries(type.attributes, (attribute, name) => member(name, attribute)));
		return entries && require_core.withMarks(require_core.makeObject(entries, type.hasOpaque ? void 0 : type), 16);
	}
	if (type.kind !== "map" && !require_core.isUndecided(type)) return void 0;
	const element = type.kind === "map" ? type.element : require_core.OPAQUE;
	const entries = all(new Map(namesIn(shown).map((name) => [require_core.normalized(name), member(name, element)])));
	return entries && (element.hasOpaque ? require_core.makeObject(entries) : require_core.makeMap(entries, element));
}
// src/plans/planned-instances.ts
const contradicts = ({ configured }, shown) => [...configured].some(([name, value]) => agrees(value, partOf(shown, name)) === false);
function prefersOurs(instance, name, ours, shown, isNew) {
	if (ours.kind === "opaque") return false;
	if (ours.kind === "unknown") return shown.unknown === true;
	if (!instance.configured.has(name)) {
		const isAlike = require_core.holdsUnknown(ours) === isMasked(shown.unknown) && agrees(ours, shown) !== false;
		return isNew && isAlike && !require_core.holdsOpaque(ours) && (ours.kind !== "null" || shown.json === null);
	}
	if (require_core.isWhollyKnown(ours)) return isNew || agrees(ours, shown) === false;
	const isBlock = !instance.resource.config.attributes.has(name);
	return isMasked(shown.unknown) && (isNew || !isBlock);
}
function filled(instance, ours, shown, origin, action) {
	const { schema, configured } = instance;
	const entries = new Map(ours.kind === "object" ? ours.data : []);
	const names = new Set(namesIn(shown));
	for (const name of new Set([...names, ...entries.keys()])) {
		const [own, part, given] = [
			entries.get(name),
			partOf(shown, name),
			configured.get(name)
		];
		const isNew = action === "create" || action === "replace";
		if (own && (isNew && !names.has(name) || action !== "keep" && prefersOurs(instance, name, own, part, isNew))) continue;
		const isMended = part.unknown === true && given && given.kind !== "null" && require_core.isWhollyKnown(given);
		const from = part.unknown === true && given?.kind === "unknown" ? given.origin ?? origin : origin;
		const value = attributeValue(isMended ? { json: void 0 } : part, schema?.type.attributes.get(name) ?? require_core.OPAQUE, from);
		entries.set(name, require_core.withMarks(value, (own?.marks ?? 0) & 1));
	}
	return require_core.withMarks(require_core.makeObject(entries), schema?.exact ? 0 : 16);
}
function isUncalledFor({ configured }, { before, after, forcing }) {
	const verdicts = (forcing.length > 0 ? forcing : [...new Set([...namesIn(before), ...namesIn(after)])]).flatMap((name) => {
		const [earlier, later, given] = [
			partOf(before, name),
			partOf(after, name),
			configured.get(name)
		];
		if (!isMasked(later.unknown) && (0, node_util.isDeepStrictEqual)(earlier.json, later.json)) return [];
		if (given && given.kind !== "null") return [agrees(given, earlier) === true && agrees(given, later) !== true];
		return later.unknown === true && forcing.length === 0 ? [] : [(earlier.json ?? null) === null];
	});
	return verdicts.length > 0 && verdicts.every(Boolean);
}
var PlannedInstances = class {
	constructor(plan, code) {
		this.plan = plan;
		this.code = code;
	}
	revise(instance, usesState) {
		const entry = this.plan.instances.get(require_core.canonical(instance.address));
		const { resource, planning } = instance;
		if (!entry || resource.mode === "ephemeral") return void 0;
		if (resource.mode === "data") return entry.action === "keep" && (planning.action === "read" || usesState && this.code === "planned") ? this.kept(instance, entry.change && (() => entry.change().after)) : void 0;
		if (!usesState) return void 0;
		if (entry.action === "keep") return this.kept(instance, entry.change && (() => entry.change().after));
		return this.changed(instance, entry);
	}
	kept(instance, values) {
		const origin = originOf(instance, true);
		return {
			planning: {
				action: "read",
				origin
			},
			pending: void 0,
			fill(ours) {
				const shown = values?.();
				return shown && !contradicts(instance, shown) ? filled(instance, ours, shown, origin, "keep") : void 0;
			}
		};
	}
	changed(instance, { action, change: read }) {
		const { resource, configured } = instance;
		const origin = originOf(instance, false);
		const planning = {
			action: "create",
			origin
		};
		const pending = {
			address: resource.address,
			exists: action !== "create"
		};
		if (action === "create") {
			if (instance.planning.action === "read") return void 0;
			const fill = (ours) => {
				const after = read?.().after;
				return after && !contradicts(instance, after) ? filled(instance, ours, after, origin, action) : void 0;
			};
			return {
				planning,
				pending,
				fill
			};
		}
		const change = read?.();
		if (!change) {
			if (this.code === "base") return this.kept(instance, void 0);
			return {
				planning: action === "update" ? {
					action: "read",
					origin
				} : planning,
				pending
			};
		}
		const { before, after, forcing, isTainted } = change;
		if (action === "replace" && forcing.length === 0 ? this.code === "base" && !isTainted : isUncalledFor(instance, change)) return this.kept(instance, () => before);
		return {
			planning,
			pending,
			unknownChanges: [...configured].filter(([name, value]) => require_core.holdsUnknown(value) && isMasked(partOf(after, name).unknown)).filter(([name]) => action === "update" || forcing.includes(name)).map(([name, value]) => ({
				at: placeOf(resource, name),
				name,
				value,
				replaces: action === "replace"
			})),
			fill: (ours) => filled(instance, ours, after, origin, action)
		};
	}
};
function placeOf({ config }, name) {
	const block = config.blocks.find((nested) => require_core.generatedType(nested) === name);
	return config.attributes.get(name) ?? block.header;
}
const originOf = ({ resource, address }, exists) => ({
	kind: "resource",
	at: resource.block,
	inputs: [],
	address,
	exists
});
// src/plans/saved-plan.ts
var Instances = class {
	constructor() {
		this.entries = new Map();
		this.bytes = new Map();
	}
	add(address, action, span, read) {
		this.entries.set(require_core.canonical(address), {
			action,
			change: read && (() => read(span.parse()))
		});
		const block = require_core.withoutKeys(address);
		if (read) require_core.addCount(this.bytes, block, span.length);
	}
	all() {
		for (const [address, { action }] of this.entries) if ((this.bytes.get(require_core.withoutKeys(address)) ?? 0) > require_core.LIMITS.planBlockBytes) this.entries.set(address, { action });
		return this.entries;
	}
};
function changeOf(entry) {
	const part = (name) => memberOf(memberOf(entry, "change"), name);
	return {
		before: {
			json: part("before"),
			sensitive: part("before_sensitive")
		},
		after: {
			json: part("after"),
			unknown: part("after_unknown"),
			sensitive: part("after_sensitive")
		},
		forcing: itemsOf(part("replace_paths")).flatMap((path) => textOf(memberOf(path, 0)) ?? []),
		isTainted: memberOf(entry, "action_reason") === "replace_because_tainted"
	};
}
function unchanged(entry) {
	const shown = {
		json: memberOf(entry, "values"),
		sensitive: memberOf(entry, "sensitive_values")
	};
	return {
		before: shown,
		after: shown,
		forcing: [],
		isTainted: false
	};
}
function addPriorState(module, instances) {
	const members = module?.members();
	for (const span of members?.get("resources")?.items() ?? []) {
		const entry = span.parse();
		const address = textOf(memberOf(entry, "address"));
		if (!address || memberOf(entry, "deposed_key")) continue;
		instances.add(address, "keep", span, memberOf(entry, "mode") === "data" ? unchanged : void 0);
	}
	for (const child of members?.get("child_modules")?.items() ?? []) addPriorState(child, instances);
}
const ACTIONS$1 = new Map([
	["no-op", "keep"],
	["create", "create"],
	["update", "update"],
	["read", "defer"]
]);
function addChanges(changes, instances) {
	const blocks = new Set();
	for (const span of changes?.items() ?? []) {
		const entry = span.parse();
		const address = textOf(memberOf(entry, "address"));
		if (!address || memberOf(entry, "deposed")) continue;
		const actions = itemsOf(memberOf(memberOf(entry, "change"), "actions"));
		const action = actions.length > 1 && actions.includes("create") ? "replace" : ACTIONS$1.get(String(actions[0]));
		blocks.add(require_core.withoutKeys(address));
		instances.add(address, action ?? "keep", span, action && changeOf);
	}
	return blocks;
}
function referencesIn(json) {
	if (Array.isArray(json)) return json.flatMap(referencesIn);
	return entriesOf(json).flatMap(([name, member]) => {
		if (name === "constant_value") return [];
		return name === "references" ? itemsOf(member).flatMap((item) => textOf(item) ?? []) : referencesIn(member);
	});
}
const EXPRESSIONS = [
	"expression",
	"expressions",
	"count_expression",
	"for_each_expression"
];
function outlineOf(module) {
	const outline = new Map();
	const members = module.members();
	const add = (key, block) => {
		const references = EXPRESSIONS.flatMap((name) => referencesIn(block.get(name)?.parse()));
		outline.set(key, {
			references,
			waits: block.get("depends_on")?.items().length ?? 0,
			...block.has("module") && { module: outlineOf(block.get("module")) }
		});
	};
	for (const span of members.get("resources")?.items() ?? []) {
		const block = span.members();
		add(String(block.get("address")?.parse()), block);
	}
	for (const [member, prefix] of Object.entries({
		module_calls: "module",
		variables: "var",
		outputs: "output"
	})) for (const [name, span] of members.get(member)?.members() ?? []) add(`${prefix}.${name}`, span.members());
	return outline;
}
function managedBlocks(outline, prefix = "") {
	return [...outline].flatMap(([key, { module }]) => {
		if (module) return managedBlocks(module, `${prefix}${key}.`);
		return /^(var|output|data|ephemeral|module)\./.test(key) ? [] : [prefix + key];
	});
}
function engineOf(plan, providers, version) {
	const hosts = entriesOf(providers).map(([, provider]) => textOf(memberOf(provider, "full_name"))?.split("/")[0]);
	if (plan.has("complete") || !require_core.releaseOf("terraform", version).planSaysErrored) return "terraform";
	if (hosts.includes("registry.opentofu.org")) return "tofu";
	if (hosts.includes("registry.terraform.io")) return "terraform";
	return plan.has("errored") && require_core.releaseOf("terraform", version).planSaysComplete ? "tofu" : void 0;
}
function readSavedPlan(name, plan) {
	const instances = new Instances();
	addPriorState(plan.get("prior_state")?.members().get("values")?.members().get("root_module"), instances);
	const changed = addChanges(plan.get("resource_changes"), instances);
	const configuration = plan.get("configuration")?.members();
	const root = configuration?.get("root_module");
	const outline = root && outlineOf(root);
	const declared = root?.members().get("variables")?.parse();
	const variables = entriesOf(plan.get("variables")?.parse()).map(([variable, given]) => {
		const value = memberOf(given, "value") ?? null;
		return [variable, {
			value,
			isDefault: (0, node_util.isDeepStrictEqual)(value, memberOf(memberOf(declared, variable), "default") ?? null)
		}];
	});
	const version = versionOf(plan.get("terraform_version")?.parse());
	const errored = plan.get("errored")?.parse();
	return {
		name,
		version,
		engine: version === void 0 ? void 0 : engineOf(plan, configuration?.get("provider_config")?.parse(), version),
		hasFailed: errored === true,
		mayHaveFailed: errored === void 0 ? !!outline && managedBlocks(outline).some((block) => !changed.has(block)) : errored === true,
		instances: instances.all(),
		variables: new Map(variables),
		outline,
		errors: []
	};
}
// src/plans/spans.ts
const [QUOTE, BACKSLASH, COMMA, COLON, SPACE] = [
	34,
	92,
	44,
	58,
	32
];
const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_ARRAY, CLOSE_ARRAY] = [
	123,
	125,
	91,
	93
];
var CutOff = class extends Error {};
function endOfString(bytes, start) {
	for (let at = start + 1; at < bytes.length; at++) {
		const byte = bytes[at];
		if (byte === QUOTE) return at + 1;
		if (byte === BACKSLASH) at++;
	}
	throw new CutOff();
}
function endOfValue(bytes, start) {
	let depth = 0;
	for (let at = start; at < bytes.length; at++) {
		const byte = bytes[at];
		if (byte === QUOTE) {
			at = endOfString(bytes, at) - 1;
			if (depth === 0) return at + 1;
		} else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) depth++;
		else if (byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) {
			if (depth <= 1) return at + depth;
			depth--;
		} else if (byte === COMMA && depth === 0) return at;
	}
	throw new CutOff();
}
function pastBlanks(bytes, start) {
	let at = start;
	while (at < bytes.length && bytes[at] <= SPACE) at++;
	return at;
}
var Span = class Span {
	constructor(bytes, start, end = endOfValue(bytes, start)) {
		this.bytes = bytes;
		this.start = start;
		this.end = end;
	}
	get length() {
		return this.end - this.start;
	}
	parse() {
		return JSON.parse(this.bytes.toString("utf8", this.start, this.end));
	}
	items() {
		return this.bytes[this.start] === OPEN_ARRAY ? this.parts() : [];
	}
	members() {
		const parts = this.bytes[this.start] === OPEN_OBJECT ? this.parts() : [];
		if (parts.length % 2 === 1) throw new SyntaxError("A name has no value.");
		const members = new Map();
		for (let at = 0; at < parts.length; at += 2) members.set(String(parts[at].parse()), parts[at + 1]);
		return members;
	}
	parts() {
		const { bytes } = this;
		const parts = [];
		for (let at = pastBlanks(bytes, this.start + 1); at < this.end - 1; at = pastBlanks(bytes, at + 1)) {
			const part = new Span(bytes, at);
			parts.push(part);
			at = pastBlanks(bytes, part.end);
			if (at < this.end - 1 && bytes[at] !== COMMA && bytes[at] !== COLON) throw new SyntaxError("A comma is missing.");
		}
		return parts;
	}
};
function* documentsIn(bytes) {
	for (let at = pastBlanks(bytes, 0); at < bytes.length; at = pastBlanks(bytes, at)) if (bytes[at] === OPEN_OBJECT && (bytes[pastBlanks(bytes, at + 1)] ?? QUOTE) === QUOTE) {
		const document = new Span(bytes, at);
		yield document;
		at = document.end;
	} else at = bytes.indexOf("\n", at) + 1 || bytes.length;
}
// src/plans/stream.ts
const ACTIONS = new Map([
	["create", "create"],
	["update", "update"],
	["replace", "replace"],
	["read", "defer"],
	["move", "keep"],
	["import", "keep"],
	["noop", "keep"]
]);
function positionOf(json) {
	const [line, column] = [memberOf(json, "line"), memberOf(json, "column")];
	return Number.isInteger(line) && Number.isInteger(column) ? {
		line,
		column
	} : void 0;
}
function diagnosticOf(json) {
	const [range, snippet] = [memberOf(json, "range"), memberOf(json, "snippet")];
	const file = textOf(memberOf(range, "filename"))?.replaceAll("\\", "/");
	const [start, end] = [positionOf(memberOf(range, "start")), positionOf(memberOf(range, "end"))];
	const [code, line] = [textOf(memberOf(snippet, "code")), memberOf(snippet, "start_line")];
	const address = textOf(memberOf(json, "address"));
	return {
		summary: textOf(memberOf(json, "summary")) ?? "",
		block: address && require_core.withoutKeys(address),
		range: file && start && end ? {
			file,
			start,
			end
		} : void 0,
		snippet: code && typeof line === "number" ? {
			code,
			line,
			context: textOf(memberOf(snippet, "context"))
		} : void 0
	};
}
function readStream(name, messages) {
	const instances = new Map();
	const errors = [];
	const ofType = (type) => messages.filter((message) => memberOf(message, "type") === type);
	const add = (subject, action) => {
		const address = textOf(memberOf(memberOf(subject, "resource"), "addr"));
		if (address && action) instances.set(require_core.canonical(address), { action });
		else if (address) instances.delete(require_core.canonical(address));
	};
	for (const message of ofType("refresh_complete")) add(memberOf(message, "hook"), "keep");
	for (const change of ofType("planned_change").map((message) => memberOf(message, "change"))) add(change, ACTIONS.get(memberOf(change, "action")));
	for (const diagnostic of ofType("diagnostic").map((message) => memberOf(message, "diagnostic"))) if (memberOf(diagnostic, "severity") === "error") errors.push(diagnosticOf(diagnostic));
	const hasFailed = errors.length > 0;
	if (!hasFailed && ofType("change_summary").length === 0) return void 0;
	const [header] = ofType("version");
	const engine = ["tofu", "terraform"].find((key) => memberOf(header, key));
	return {
		name,
		engine,
		version: engine && versionOf(memberOf(header, engine)),
		hasFailed,
		mayHaveFailed: hasFailed,
		instances,
		variables: new Map(),
		outline: void 0,
		errors
	};
}
// src/plans/read-plan.ts
const HOW_TO_PLAN = "`terraform plan -out=tfplan`, then `terraform show -json tfplan > plan.json`";
const refusal = (name, problem, cure = `Run ${HOW_TO_PLAN}.`) => new require_core.UsageError(`The plan \`${name}\` ${problem}. ${cure}`);
const startsWith = (bytes, text) => bytes.toString("latin1", 0, text.length) === text;
function asUtf8(bytes) {
	if (startsWith(bytes, "ÿþ")) return (0, node_buffer.transcode)(bytes.subarray(2, bytes.length & -2), "utf16le", "utf8");
	return startsWith(bytes, "ï»¿") ? bytes.subarray(3) : bytes;
}
const LOOKALIKES = {
	lineage: "a state file",
	encrypted_data: "an encrypted plan or state file",
	provider_schemas: "the output of `terraform providers schema`",
	valid: "the output of `terraform validate`",
	serial: "a state file",
	format_version: "the state, which `terraform show -json` prints when it is given no plan file"
};
function planIn(name, bytes) {
	const messages = [];
	const others = [];
	for (const document of documentsIn(bytes)) {
		const members = document.members();
		if (members.has("@level")) messages.push(document.parse());
		else others.push(members);
	}
	const saved = others.filter((members) => members.has("planned_values") || members.has("resource_changes"));
	if (saved.length > 1) throw refusal(name, "holds several plans", "Write one file for each root, and give each as `ROOT=FILE`.");
	if (saved[0]) {
		if (!/^[01]\./.test(String(saved[0].get("format_version")?.parse()))) throw refusal(name, "has a `format_version` that preplan does not know", "Update preplan, or leave the plan out.");
		return {
			...readSavedPlan(name, saved[0]),
			errors: readStream(name, messages)?.errors ?? []
		};
	}
	if (messages.length > 0) {
		const stream = readStream(name, messages);
		if (stream) return stream;
		throw refusal(name, "is cut off: it ends before the plan does", "Run `terraform plan -json > plan.json` to its end.");
	}
	const lookalike = Object.entries(LOOKALIKES).find(([member]) => others.some((members) => members.has(member)));
	if (lookalike) throw refusal(name, `is ${lookalike[1]}`);
	throw refusal(name, others.length > 0 ? "is JSON, but not that of a plan" : "is not JSON");
}
function readPlan(name, absolutePath) {
	if ((0, node_fs.statSync)(absolutePath).size > require_core.LIMITS.planBytes) throw refusal(name, `is larger than ${require_core.LIMITS.planBytes / 2 ** 20} MiB`, "Give the output of `terraform plan -json`, which is far smaller.");
	const bytes = (0, node_fs.readFileSync)(absolutePath);
	if (bytes.length === 0) throw refusal(name, "is empty, so the command that wrote it failed");
	if (startsWith(bytes, "PK")) throw refusal(name, "is a binary plan", `Run \`terraform show -json ${name} > plan.json\`, and give that file.`);
	try {
		return planIn(name, asUtf8(bytes));
	} catch (error) {
		if (error instanceof require_core.UsageError) throw error;
		throw refusal(name, error instanceof CutOff ? "is cut off" : "is damaged: it is not valid JSON");
	}
}
// src/plans/summaries.ts
const FIXED = new Set([
	"Argument or block definition required",
	"Attempt to get attribute from null value",
	"Attempt to index null value",
	"Backend initialization required",
	"Call to unknown function",
	"Cannot import non-existent remote object",
	"Conflicting configuration arguments",
	"Cycle",
	"Duplicate object key",
	"Error acquiring the state lock",
	"Error in function call",
	"Inconsistent conditional result types",
	"Inconsistent dependency lock file",
	"Incorrect attribute value type",
	"Instance cannot be destroyed",
	"Invalid combination of arguments",
	"Invalid count argument",
	"Invalid data source",
	"Invalid default value for variable",
	"Invalid dynamic for_each value",
	"Invalid expanding argument value",
	"Invalid expression",
	"Invalid for_each argument",
	"Invalid for_each set argument",
	"Invalid function argument",
	"Invalid import id argument",
	"Invalid index",
	"Invalid operand",
	"Invalid provider configuration",
	"Invalid reference",
	"Invalid resource type",
	"Invalid template interpolation value",
	"Invalid value for input variable",
	"Invalid value for variable",
	"Iteration over null value",
	"Missing map element",
	"Missing required argument",
	"Missing required provider",
	"Missing resource instance key",
	"Module not installed",
	"Module output value precondition failed",
	"No valid credential sources found",
	"No value for required variable",
	"Not enough function arguments",
	"Null condition",
	"Operation failed",
	"Output refers to sensitive values",
	"Provider configuration not present",
	"Reference to undeclared input variable",
	"Reference to undeclared local value",
	"Reference to undeclared module",
	"Reference to undeclared resource",
	"Resource postcondition failed",
	"Resource precondition failed",
	"Too many function arguments",
	"Unsupported argument",
	"Unsupported attribute",
	"Unsupported block type",
	"Unsupported OpenTofu Core version",
	"Unsupported Terraform Core version",
	"Value for unconfigurable attribute"
]);
function printableSummary(summary) {
	const [lead] = summary.split(/[:,]/, 1);
	return FIXED.has(lead) ? lead : void 0;
}
// src/analysis/plans/places.ts
const INSTALLED = /(?:^|\/)\.terraform\/modules\/([^/]+)\//;
const isInRemoteModule = (file) => INSTALLED.test(file);
function lineOfSnippet(text, { code, line }) {
	const linesOf = (source) => source.split("\n").map((one) => one.trim());
	const [lines, wanted] = [linesOf(text), linesOf(code.trimEnd())];
	const isAt = (start) => wanted.every((one, index) => lines[start + index] === one);
	if (isAt(line - 1)) return line;
	const starts = [...lines.keys()].filter(isAt);
	return starts.length === 1 ? starts[0] + 1 : void 0;
}
function ownDefinition(tree, keys) {
	let node = tree.root;
	let found;
	for (const key of keys) {
		if (!node || node.module.remote) break;
		found = require_core.definitionsOf(node.module).byKey.get(key);
		node = found?.kind === "call" ? node.children.get(found.source.name) : void 0;
	}
	return found;
}
function placeOfBlock(definition) {
	const range = definition?.range;
	return range && {
		at: "header" in range ? range.header : range,
		within: range
	};
}
function placeOfError(tree, { range, snippet, block }) {
	const keys = block === void 0 || /(^|\.)provider$/.test(block) ? [] : require_core.stepsOf(block);
	const variable = range && /^<value for (var\..+)>$/.exec(range.file)?.[1];
	const installed = range && INSTALLED.exec(range.file)?.[1];
	if (variable) return placeOfBlock(ownDefinition(tree, [variable]));
	if (installed) return placeOfBlock(ownDefinition(tree, installed.split(".").map((name) => `module.${name}`)));
	const path = range && node_path.posix.join(tree.target.folder, range.file);
	const realPath = path && tree.workspace.files.realPath(path);
	const files = [...tree.nodes.keys()].flatMap((module) => module.remote ? [] : module.files);
	const file = realPath && files.find((one) => tree.workspace.files.realPath(one.path) === realPath);
	if (range && file) {
		const line = snippet ? lineOfSnippet(file.text, snippet) : range.start.line;
		if (line === void 0) return void 0;
		const shift = snippet ? line - snippet.line : 0;
		const [start, end] = [range.start, range.end].map((at) => require_core.offsetOf(file, at.line + shift, at.column));
		return { at: {
			file,
			start,
			end: Math.max(start, end)
		} };
	}
	if (keys.length > 0) return placeOfBlock(ownDefinition(tree, keys));
	const assigned = range && tree.target.environments.flatMap(({ values }) => [...values.values()]);
	const assignment = assigned?.find(({ file: { path: own }, start, end }, index) => {
		const offset = require_core.offsetOf(assigned[index].file, range.start.line, range.start.column);
		return own === path && start <= offset && offset <= end;
	});
	if (assignment) return { at: assignment };
	const { module } = tree.root;
	const first = module.files.find((one) => /(^|\/)main\.[^/]+$/.test(one.path)) ?? module.files[0];
	return first && {
		at: {
			file: first,
			start: 0,
			end: require_core.offsetOf(first, 1, 1e400)
		},
		within: {
			file: first,
			start: 0,
			end: 0
		}
	};
}
// src/analysis/plans/errors.ts
const CONFIRMED = "The supplied plan failed here.";
const UNEXPLAINED = "With the repository's inputs these instances are known, so the plan had other inputs, or is older than the code.";
const overlap = (a, b) => a.file.path === b.file.path && a.start <= b.end && b.start <= a.end;
function isAt({ places, definition }, { at, within }) {
	return !within && [...places.values()].some((own) => definition === "" ? own.file.path === at.file.path : overlap(own, at));
}
function isNear({ statement, places }, summary, holder) {
	if (summary === void 0 || statement.diagnostic !== summary) return false;
	const declared = summary === "Invalid value for input variable" ? statement.trace.map(({ at }) => at) : [];
	return !holder || [...places.values(), ...declared].some((own) => overlap(own, holder));
}
function addErrors(survey, examination, plan, explained) {
	const { claims, coverage, outcomes } = survey;
	const { tree } = examination.root.run;
	const { folder } = tree.target;
	const ours = claims.all.filter(({ rule, scenarios, statement }) => rule !== require_core.planError.id && statement.isFault && [...scenarios.keys()].some(({ target }) => target.folder === folder));
	const placed = plan.errors.map((error) => ({
		error,
		place: placeOfError(tree, error)
	}));
	const unmatched = ours.filter((claim) => !placed.some(({ place }) => place && isAt(claim, place)));
	let outdated = 0;
	for (const { error, place } of placed) {
		if (!place) {
			if (!explained.has(error)) outdated++;
			continue;
		}
		const summary = printableSummary(error.summary);
		const module = require_core.moduleAt(tree, place.at) ?? tree.root.module;
		const definition = place.within?.end === 0 ? void 0 : require_core.definitionAt(module, place.at);
		const holder = definition?.range ?? (place.within ? void 0 : place.at);
		const exact = ours.filter((claim) => isAt(claim, place));
		const same = exact.length > 0 ? exact : unmatched.filter((claim) => isNear(claim, summary, holder));
		for (const claim of same) {
			const byPlan = [...new Set([...claim.statement.byPlan ?? [], CONFIRMED])];
			claim.statement = {
				...claim.statement,
				severity: "error",
				conditions: [],
				witness: void 0,
				lacksCaller: false,
				byPlan
			};
			explained.add(error);
		}
		if (explained.has(error)) continue;
		const isDisputed = /^Invalid (count|for_each) argument$/.test(summary ?? "") && !place.within && !outcomes.some(({ standIns }) => standIns.has(`${place.at.file.path} ${definition?.key}`));
		const sighting = {
			rule: require_core.planError,
			explanation: require_core.explainPlanError(place.at, summary, place.within ? definition ? "block" : "root" : "range"),
			module,
			definition: definition?.key ?? "",
			pass: "plan",
			path: "",
			standIn: void 0
		};
		if (!claims.isWanted(sighting)) continue;
		claims.add(examination, sighting, {
			severity: isDisputed ? "warning" : "error",
			conditions: isDisputed ? [UNEXPLAINED] : [],
			assumesEmptyState: false
		});
	}
	if (outdated > 0) {
		const errors = outdated === 1 ? "an error" : `${outdated} errors`;
		coverage.skipped.push({
			folder: plan.name,
			reason: `it has ${errors} in code that has changed since; plan again`
		});
	}
}
// src/analysis/plans/inputs.ts
function environmentOf(plan, environments, run) {
	const scored = environments.flatMap((environment) => {
		const verdicts = [...environment.values].flatMap(([name, { value }]) => {
			const given = plan.variables.get(name);
			if (!given || run.tree.root.module.variables.get(name)?.ephemeral) return [];
			return [agrees(require_core.evaluateLiteral(run, value), { json: given.value }, true)];
		});
		return verdicts.includes(false) ? [] : [{
			environment,
			score: verdicts.length
		}];
	});
	const most = Math.max(...scored.map(({ score }) => score));
	const best = scored.filter(({ score }) => score === most);
	return best.length === 1 ? best[0].environment : void 0;
}
const ownEnvironment = (plan) => require_core.emptyEnvironment(true, require_core.nameOf(plan.name.replaceAll("\\", "/")));
function withVariables(plan, module, environment, assigned) {
	const given = new Map();
	const unseen = new Set();
	for (const { name, ephemeral, nullable } of module.variables.values()) {
		if (environment.values.has(name)) continue;
		const planned = ephemeral ? void 0 : plan.variables.get(name);
		if (!planned) {
			if (environment.opaqueInputs || environment.opaqueVariables?.has(name)) unseen.add(name);
		} else if (!planned.isDefault && !assigned.has(name) && (nullable || planned.value !== null)) given.set(name, literalValue(planned.value));
		else if (planned.value === null && !module.variables.get(name).default) unseen.add(name);
	}
	return {
		environment: {
			...environment,
			opaqueInputs: false,
			opaqueVariables: unseen
		},
		variables: given
	};
}
function hasBlock(outline, block) {
	let module = outline;
	return require_core.stepsOf(block).every((key) => {
		const found = module?.get(key);
		module = found?.module;
		return found;
	});
}
function stateOfPlan(plan, otherwise) {
	const existing = new Set();
	for (const [address, { action }] of plan.instances) if (action !== "create") existing.add(require_core.withoutKeys(address));
	return {
		exists(address) {
			const action = plan.instances.get(require_core.canonical(address))?.action;
			if (action) return action !== "create";
			const block = require_core.withoutKeys(address);
			if (address.includes("[*]") && existing.has(block)) return true;
			return !hasBlock(plan.outline, block) && otherwise.exists(address);
		},
		mayHave: (key) => otherwise.mayHave(key) || [...existing].some((block) => block.endsWith(key))
	};
}
// src/analysis/plans/judge.ts
const FROM_EMPTY_STATE = "It works with what the supplied plan shows to exist, and fails in a new environment.";
const BY_OLD_PLAN = "It fails with what the supplied plan shows, but that plan may be older than the code. Plan again to be sure.";
var PlanJudge = class {
	constructor(workspace, plan, bare, isCurrent) {
		this.workspace = workspace;
		this.plan = plan;
		this.bare = bare;
		this.isCurrent = isCurrent;
		this.failing = new Set();
	}
	verdictsOn(examination) {
		const judge = new require_core.Judge(examination);
		if (examination.scenario.inputs.usesState) {
			for (const sighting of examination.sightings) if (require_core.isFault(sighting)) this.failing.add(require_core.placeKey(sighting));
			return (sighting) => this.withState(sighting, judge.verdictOn(sighting));
		}
		return (sighting) => {
			if (!require_core.isFault(sighting) || this.failing.has(require_core.placeKey(sighting))) return void 0;
			const verdict = judge.verdictOn(sighting);
			if (verdict.severity === "error" && verdict.assumesEmptyState) return void 0;
			return verdict.severity === "error" ? {
				...verdict,
				severity: "warning",
				conditions: [FROM_EMPTY_STATE]
			} : verdict;
		};
	}
	withState(sighting, verdict) {
		const byPlan = this.replacements(sighting);
		if (verdict.severity !== "error" || this.isCurrent || this.failsWithoutPlan(sighting)) return {
			...verdict,
			byPlan
		};
		return {
			...verdict,
			severity: "warning",
			conditions: [BY_OLD_PLAN],
			byPlan
		};
	}
	replacements({ explanation }) {
		const names = require_core.unknownCauses(explanation.culprits).flatMap(({ origin }) => {
			if (origin.kind !== "resource" || origin.at.file.remote) return [];
			return this.plan.instances.get(require_core.canonical(origin.address))?.action === "replace" ? require_core.code(require_core.addressOf(origin.at)) : [];
		});
		return names.length > 0 ? [`The supplied plan replaces ${require_core.listed([...new Set(names)])}.`] : [];
	}
	failsWithoutPlan(sighting) {
		if (sighting.pass === "validate") return true;
		if (!this.errorsWithoutPlan) {
			const examination = require_core.examine(this.workspace, this.bare);
			const judge = new require_core.Judge(examination);
			const errors = examination.sightings.filter((one) => judge.verdictOn(one).severity === "error");
			this.errorsWithoutPlan = new Set(errors.map(require_core.placeKey));
		}
		return this.errorsWithoutPlan.has(require_core.placeKey(sighting));
	}
};
// src/analysis/plans/roots.ts
const PLAN_AGAIN = `run ${HOW_TO_PLAN}, in the root that you mean.`;
const LEAST_FIT = .5;
const keysOf = (module) => [...require_core.definitionsOf(module).byKey.keys()].filter((key) => !/^(local|check|import|provider)\./.test(key));
const isBlock = (key) => !/^(var|output|ephemeral)\./.test(key);
function fitOfOutline(outline, module) {
	const [planned, own] = [[...outline.keys()], keysOf(module)];
	const shared = planned.filter((key) => require_core.definitionsOf(module).byKey.has(key));
	const counts = [
		shared,
		planned,
		own
	].map((keys) => keys.filter(isBlock).length);
	const [common, ...sizes] = counts[1] > 0 && counts[2] > 0 ? counts : [
		shared.length,
		planned.length,
		own.length
	];
	const all = planned.length + own.length - shared.length;
	return {
		share: all === 0 ? 1 : common / (Math.min(...sizes) || 1),
		likeness: all === 0 ? 1 : shared.length / all
	};
}
function fitOfStream({ workspace }, { instances, errors }, module) {
	const { byKey } = require_core.definitionsOf(module);
	const blocks = [...[...instances.keys()].map(require_core.withoutKeys), ...errors.flatMap(({ block }) => block?.startsWith("provider") ? [] : block ?? [])];
	const marks = [...new Set(blocks.flatMap((block) => require_core.stepsOf(block)[0] ?? []))].map((key) => Number(byKey.has(key)));
	for (const { range, snippet } of errors) {
		if (!range || !snippet || isInRemoteModule(range.file) || !require_core.hasConfigExtension(range.file)) continue;
		const text = workspace.files.read(node_path.posix.join(module.folder, range.file))?.toString() ?? "";
		const isEdited = snippet.context !== void 0 && text.includes(snippet.context);
		marks.push(lineOfSnippet(text, snippet) ? 1 : isEdited ? LEAST_FIT : 0);
	}
	const share = marks.length === 0 ? 1 : marks.reduce((sum, mark) => sum + mark) / marks.length;
	return {
		share,
		likeness: share
	};
}
function rootOf(setting, supplied, plan) {
	const { workspace, discovery: options } = setting;
	const discovery = new require_core.Discovery(workspace, options);
	const { layout } = discovery.survey;
	const fit = (folder) => {
		const module = discovery.survey.module(folder);
		const found = plan.outline ? fitOfOutline(plan.outline, module) : fitOfStream(setting, plan, module);
		return module.unreadFiles.length > 0 && folder === claimed ? {
			...found,
			share: 1
		} : found;
	};
	let holder = supplied.folder;
	while (holder !== void 0 && holder !== "." && layout.configFilesIn(holder).length === 0) holder = require_core.folderOf(holder);
	const claimed = supplied.root ?? (holder !== void 0 && layout.configFilesIn(holder).length > 0 ? holder : void 0);
	const choose = () => {
		const own = claimed === void 0 ? void 0 : fit(claimed);
		if (own?.likeness === 1 || supplied.root !== void 0 && own.share >= LEAST_FIT) return claimed;
		const others = require_core.discover(workspace, {
			...options,
			paths: [".", ...options.paths]
		}).targets;
		const fits = [...new Set([...claimed === void 0 ? [] : [claimed], ...others.map(({ folder }) => folder)])].map((folder) => ({
			folder,
			...fit(folder)
		})).filter(({ share }) => share >= LEAST_FIT);
		const most = Math.max(...fits.map(({ likeness }) => likeness));
		const best = fits.filter(({ likeness }) => likeness === most).map(({ folder }) => folder);
		if (supplied.root !== void 0 || best.length === 0) {
			const here = supplied.root === void 0 ? "any root here" : require_core.code(supplied.root);
			const likely = best.length > 0 ? ` It looks like a plan of ${require_core.listed(best.map(require_core.code))}.` : "";
			throw refusal(plan.name, `is of another root, or of much older code: its blocks are not those of ${here}`, `${likely} Name its root with \`ROOT=FILE\`, or ${PLAN_AGAIN}`.trim());
		}
		if (claimed !== void 0 && best.includes(claimed)) return claimed;
		const wanted = best.filter((folder) => discovery.isInScope(folder));
		if (best.length > 1 && wanted.length !== 1) throw refusal(plan.name, `fits ${require_core.listed(best.map(require_core.code))} alike`, "Name its root with `ROOT=FILE`.");
		return wanted[0] ?? best[0];
	};
	const root = choose();
	if (!discovery.isInScope(root)) throw refusal(plan.name, `is of another root, ${require_core.code(root)}, which is not among the paths to analyse`, `Add that path, or ${PLAN_AGAIN}`);
	const { targets, refused } = discovery.judge([root]);
	if (targets.length + refused.length === 0) {
		const problem = `is of ${require_core.code(root)}, which is not analysed as a root`;
		throw refusal(plan.name, problem, "Give that folder as a path, or list it under `roots` in `.preplan.yml`.");
	}
	return root;
}
function isStale(outline, { module, children }) {
	const { byKey } = require_core.definitionsOf(module);
	if (keysOf(module).some((key) => !outline.has(key) && !key.startsWith("ephemeral."))) return true;
	return [...outline].some(([key, { references, waits, module: inner }]) => {
		const definition = byKey.get(key);
		if (!definition) return false;
		if ("dependsOn" in definition.source && definition.source.dependsOn.length !== waits) return true;
		const named = new Set(definition.references.map((reference) => reference.key));
		if (references.flatMap((reference) => require_core.stepsOf(require_core.withoutKeys(reference))[0] ?? []).some((name) => byKey.has(name) && !named.has(name))) return true;
		const child = definition.kind === "call" ? children.get(definition.source.name) : void 0;
		return !!inner && !!child && isStale(inner, child);
	});
}
// src/analysis/plans/plans.ts
var Plans = class {
	constructor(all, setting) {
		this.byRoot = new Map();
		this.bindings = new Map();
		this.explained = new Set();
		for (const supplied of all) {
			const plan = readPlan(supplied.name, supplied.absolutePath);
			require_core.append(this.byRoot, rootOf(setting, supplied, plan), plan);
		}
	}
	releaseOf(folder, usual) {
		const plans = this.byRoot.get(folder)?.filter(({ version }) => version !== void 0) ?? [];
		const plan = plans.find(({ engine }) => engine) ?? plans[0];
		return plan && {
			engine: plan.engine ?? usual,
			version: plan.version
		};
	}
	bind(workspace, { target, release, catalog, inputs }) {
		const plans = this.byRoot.get(target.folder);
		if (!plans || this.bindings.has(target.folder)) return;
		const run = new require_core.Run("plan", new require_core.ModuleTree(workspace, target, release, catalog), inputs);
		const saved = plans.filter(({ outline, variables }) => outline ?? variables.size > 0);
		const bindings = [];
		for (const plan of saved.length > 0 || plans.length + target.environments.length > 2 ? saved : plans) {
			const environment = environmentOf(plan, target.environments, run);
			bindings.push({
				plan,
				environment: bindings.some((other) => other.environment === environment) ? void 0 : environment,
				isOutdated: !plan.outline || isStale(plan.outline, run.tree.root)
			});
		}
		this.bindings.set(target.folder, bindings);
	}
	trialsOf(workspace, scenarios, headFolder) {
		const first = scenarios[0];
		const bindings = this.bindings.get(headFolder ?? first.target.folder) ?? [];
		const module = workspace.module(first.target.folder, first.release);
		const planned = ({ plan, environment, isOutdated }, bare) => {
			const code = headFolder !== void 0 ? "base" : isOutdated ? "changed" : "planned";
			const given = withVariables(plan, module, bare.inputs.environment, environment?.values ?? new Map());
			const inputs = {
				environment: given.environment,
				state: stateOfPlan(plan, bare.inputs.state),
				plan: {
					variables: given.variables,
					instances: new PlannedInstances(plan, code)
				}
			};
			const judge = new PlanJudge(workspace, plan, bare, plan.mayHaveFailed && !isOutdated);
			const verdictsOn = (examination) => judge.verdictsOn(examination);
			return [{
				scenario: {
					...bare,
					withoutPlan: bare,
					inputs: {
						...inputs,
						usesState: true
					}
				},
				verdictsOn
			}, {
				scenario: {
					...bare,
					withoutPlan: bare,
					inputs
				},
				verdictsOn,
				isRepeat: true
			}];
		};
		const own = bindings.filter(({ environment }) => !environment);
		const usual = scenarios.flatMap((scenario) => {
			const { name } = scenario.inputs.environment;
			const binding = bindings.find(({ environment }) => environment && environment.name === name);
			if (binding) return planned(binding, scenario);
			const state = scenarios.length === 1 && name === void 0 && own.length === 1 ? stateOfPlan(own[0].plan, scenario.inputs.state) : scenario.inputs.state;
			const exists = (address) => state.exists(address) || scenario.inputs.state.exists(address);
			return [{ scenario: {
				...scenario,
				inputs: {
					...scenario.inputs,
					state: {
						...state,
						exists
					}
				}
			} }];
		});
		const added = own.flatMap((binding) => planned(binding, {
			...first,
			inputs: {
				...first.inputs,
				environment: ownEnvironment(binding.plan)
			}
		}));
		return [...usual, ...added];
	}
	conclude(survey, examination) {
		const { folder } = examination.scenario.target;
		const plans = this.byRoot.get(folder) ?? [];
		for (const plan of plans) addErrors(survey, examination, plan, this.explained);
		if (plans.some(({ errors }) => errors.length > 0)) return;
		for (const { name } of plans.filter(({ hasFailed }) => hasFailed)) survey.coverage.skipped.push({
			folder: name,
			reason: "it failed, and its errors are only in the output of `terraform plan -json`; supply that too"
		});
	}
};
exports.Plans = Plans;
