"use strict";
const require_core = require("./core.js");
const require_rewritten_files = require("./rewritten-files.js");
// src/analysis/proving/json-edits.ts
const escaped = (text) => text.replace(/\\.|"/g, (found) => found === "\"" ? "\\\"" : found);
const isString = ({ file, start }) => file.text[start] === "\"";
function inInterpolation(whole, edits) {
	const { inner } = whole;
	const inside = (offset) => Math.min(Math.max(offset, inner.start), inner.end);
	return edits.map(({ range, text }) => ({
		range: require_core.span(range, inside(range.start), inside(range.end)),
		text: escaped(text.replaceAll(require_core.textOf(whole), () => require_core.textOf(inner)))
	}));
}
function inValue(value, edits) {
	if (value.kind === "wrapped" && isString(value)) return inInterpolation(value, edits);
	const strings = [];
	require_core.visit(value, (node) => {
		if (isString(node)) strings.push(node);
	});
	const isBare = value.file.text[value.start - 1] === "\"";
	const isInString = ({ range }) => isBare || strings.some(({ start, end }) => start < range.start && range.end < end);
	const plain = edits.map((edit) => isInString(edit) ? {
		...edit,
		text: escaped(edit.text)
	} : edit);
	const text = require_core.textWith(value, plain);
	return edits.every(isInString) || require_core.isJson(text) ? plain : [{
		range: value,
		text: JSON.stringify(`\${${text.replace(/\s*\n\s*/g, " ")}}`)
	}];
}
function fitToJson(edits, valueAround) {
	return [...require_core.groupBy(edits, ({ range }) => {
		const around = require_core.isJsonPath(range.file.path) ? valueAround(range) : void 0;
		return around && require_core.contains(around, range) ? around : void 0;
	})].flatMap(([value, own]) => value ? inValue(value, own) : own);
}
// src/analysis/proving/candidate.ts
const definitionOfEntry = (entry) => entry.slice(entry.indexOf(" ") + 1).split("\n")[0];
const untypedReach = require_core.perObject((module) => {
	const untyped = [...module.variables.values()].filter(({ type }) => !type || /\bany\b|^"?(list|map)"?$/.test(require_core.textOf(type.value)));
	return require_core.downstreamOf(module, untyped.map(({ name }) => `var.${name}`));
});
function readsUntypedInput(module, expression) {
	const reach = untypedReach(module);
	return require_core.referencesIn(expression).some(({ key }) => reach.has(key) || key === "each.value" && reach.size > 0);
}
const FOR_SEEN_TYPES = {
	caution: "It reads an input that has no full type, and may change or fail for a value of another shape.",
	isSafeForSeenValues: true
};
function resourcesAround(edits, moduleOf) {
	const addresses = edits.map(({ range }) => {
		const definition = require_core.definitionAt(moduleOf(range), range);
		return definition?.kind === "resource" && require_core.attributesIn(definition.source.config).some(({ value }) => require_core.contains(value, range)) ? definition.key : void 0;
	});
	return addresses.every((address) => address !== void 0) ? addresses : void 0;
}
function foldersHolding({ workspace, outcomes }, path) {
	const real = require_core.resolvedPath(workspace.files, path);
	return [...new Set([path, ...outcomes.flatMap(({ files }) => files.get(real) ?? [])].map(require_core.folderOf))];
}
function prepare(survey, claim, rewrite) {
	if (!rewrite.edits.every(({ range: { file } }) => !file.remote && !file.lossy) || rewrite.edits.length === 0 || require_core.overlaps(rewrite.edits)) return void 0;
	const { release } = [...claim.scenarios.keys()][0];
	const moduleOf = ({ file }) => survey.workspace.module(require_core.folderOf(file.path), release);
	const modulesOf = ({ file }) => foldersHolding(survey, file.path).map((folder) => survey.workspace.module(folder, release));
	const valueAround = (range) => {
		const definition = require_core.definitionAt(moduleOf(range), range);
		return definition && require_core.attributesOf(definition).find(({ value }) => require_core.contains(value, range))?.value;
	};
	const draft = require_rewritten_files.fitToFiles(fitToJson(rewrite.edits, valueAround));
	const hangsOnInput = ({ range }) => {
		const value = valueAround(range);
		return !!value && modulesOf(range).some((module) => readsUntypedInput(module, value));
	};
	const isReserved = rewrite.caution === void 0 && !rewrite.isEquivalent && rewrite.edits.some(hangsOnInput);
	const edited = new Set();
	const reach = new Set();
	for (const { range } of rewrite.edits) {
		const key = require_core.definitionAt(moduleOf(range), range)?.key ?? range.file.path;
		for (const module of modulesOf(range)) {
			const { folder } = module;
			if (edited.has(`${folder} ${key}`)) continue;
			edited.add(`${folder} ${key}`);
			for (const user of require_core.downstreamOf(module, [key])) reach.add(`${folder} ${user}`);
		}
	}
	const isShared = rewrite.edits.some(({ range }) => modulesOf(range).length > 1);
	const sites = [...claim.scenarios.values()].flatMap((keys) => [...keys].map(definitionOfEntry));
	return {
		claim,
		rewrite: isReserved ? {
			...rewrite,
			...FOR_SEEN_TYPES
		} : rewrite,
		draft,
		edited,
		editedResources: isShared ? void 0 : resourcesAround(draft, moduleOf),
		touched: new Set([...edited, ...sites]),
		reach: new Set([...reach, ...sites])
	};
}
var Batch = class {
	constructor() {
		this.members = [];
		this.touched = new Set();
		this.reach = new Set();
	}
	tryToAdd(candidate) {
		if ([...candidate.touched].some((key) => this.reach.has(key)) || [...candidate.reach].some((key) => this.touched.has(key))) return false;
		for (const key of candidate.touched) this.touched.add(key);
		for (const key of candidate.reach) this.reach.add(key);
		this.members.push(candidate);
		return true;
	}
};
Object.defineProperty(exports, "Batch", {
	enumerable: true,
	get: function() {
		return Batch;
	}
});
Object.defineProperty(exports, "definitionOfEntry", {
	enumerable: true,
	get: function() {
		return definitionOfEntry;
	}
});
Object.defineProperty(exports, "prepare", {
	enumerable: true,
	get: function() {
		return prepare;
	}
});
