"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_manual = require("./manual.js");
const require_core = require("./core.js");
const require_markdown_text = require("./markdown-text.js");
const require_tune = require("./tune.js");
// src/report/sarif.ts
const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";
const MOST_RESULTS = 25e3;
const LONGEST_DESCRIPTION = 1024;
const TRACE_STEPS = 100;
function messageOf(prose) {
	return {
		text: require_tune.printable(prose).replace(/\[([^[\]]*)\](?=\()/g, "\\[$1\\]"),
		markdown: require_markdown_text.markdownProse(prose)
	};
}
const artifactOf = (path) => ({
	uri: path.split("/").map(encodeURIComponent).join("/"),
	uriBaseId: "%SRCROOT%"
});
function locationOf({ file, line, column, endLine, endColumn }) {
	const region = {
		startLine: line,
		startColumn: column,
		endLine,
		endColumn
	};
	return { physicalLocation: {
		artifactLocation: artifactOf(file),
		region
	} };
}
function ruleOf(rule) {
	const manual = require_manual.renderManual(rule);
	return {
		id: rule.id,
		shortDescription: { text: require_tune.clip(rule.summary, LONGEST_DESCRIPTION) },
		fullDescription: { text: require_tune.clip(rule.manual.why, LONGEST_DESCRIPTION) },
		help: {
			text: manual,
			markdown: manual
		},
		properties: { tags: ["correctness", "terraform"] }
	};
}
function resultOf(finding) {
	const { rule, severity, message, location, fingerprint, trace, fix } = finding;
	const scope = require_tune.scopeOf(finding);
	const sentences = [
		message,
		scope && `It holds ${scope}.`,
		fix?.description,
		fix && !fix.safe && require_tune.cautionOf(fix)
	];
	const steps = require_tune.shortTrace(trace, TRACE_STEPS).filter((step) => typeof step !== "number").map((step) => ({ location: {
		...locationOf(step.location),
		message: messageOf(step.message)
	} }));
	return {
		ruleId: rule,
		level: severity,
		message: messageOf(sentences.filter(Boolean).join(" ")),
		locations: [locationOf(location)],
		partialFingerprints: { primaryLocationLineHash: fingerprint },
		...steps.length > 0 && { codeFlows: [{ threadFlows: [{ locations: steps }] }] }
	};
}
function notificationsOf(level, verdict, entries) {
	return entries.map(({ path, reason }) => ({
		level,
		message: messageOf(`${verdict}: ${reason}`),
		locations: [{ physicalLocation: { artifactLocation: artifactOf(path) } }]
	}));
}
function renderSarif({ findings, coverage }) {
	const dropped = findings.length - MOST_RESULTS;
	const notifications = [
		...notificationsOf("error", "Not checked", coverage.refused),
		...notificationsOf("note", "Skipped", coverage.skipped),
		...dropped > 0 ? [{
			level: "warning",
			message: messageOf(`Left out: ${require_tune.plural(dropped, "finding")}.`)
		}] : []
	];
	const run = {
		tool: { driver: {
			name: "preplan",
			semanticVersion: require_manual.version,
			rules: require_core.RULES.map(ruleOf)
		} },
		columnKind: "unicodeCodePoints",
		invocations: [{
			executionSuccessful: coverage.refused.length === 0,
			toolExecutionNotifications: notifications
		}],
		results: findings.slice(0, MOST_RESULTS).map(resultOf)
	};
	return require_tune.jsonText({
		$schema: SCHEMA,
		version: "2.1.0",
		runs: [run]
	});
}
exports.renderSarif = renderSarif;
