"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
const require_markdown_text = require("./markdown-text.js");
const require_tune = require("./tune.js");
// src/report/markdown.ts
const LONGEST = {
	title: 400,
	detail: 2e3,
	step: 300,
	place: 200,
	witness: 4e3,
	rewrite: 2e4
};
const TRACE_STEPS = 16;
function markdownPlace(location, link) {
	return require_markdown_text.markdownLink(require_markdown_text.markdownCode(require_tune.clipLine(require_tune.placeOf(location), LONGEST.place)), link?.(location));
}
const markdownTitle = ({ title }) => require_markdown_text.markdownProse(require_tune.clipLine(title.trim(), LONGEST.title));
function diffBlock(fix, excerpts) {
	const hunks = excerpts.hunks(fix);
	if (!hunks) return require_tune.WITHHELD_REWRITE;
	const lines = hunks.flatMap((hunk) => [`@@ ${hunk.file}:${hunk.line} @@`.replaceAll("\n", " "), ...hunk.lines]);
	const text = require_tune.printableLines(lines.join("\n"));
	const block = require_markdown_text.markdownBlock(require_tune.clip(text, LONGEST.rewrite), "diff");
	return text.length > LONGEST.rewrite ? `${block}\n\nThe diff is cut short; \`preplan --diff\` shows all of it.` : block;
}
function rewrite(fix, form, excerpts) {
	const parts = [require_markdown_text.markdownProse(require_tune.clipLine(fix.description, LONGEST.detail))];
	if (!fix.safe) parts.push(`⚠️ **Unsafe rewrite.** ${require_markdown_text.markdownProse(require_tune.clipLine(require_tune.cautionOf(fix), LONGEST.detail))}`);
	if (form === "none") return parts;
	if (form !== "diff" && !fix.diffOnly && excerpts.isPublic(fix)) {
		const text = form.suggestion.replaceAll("\r\n", "\n");
		if (text.length <= LONGEST.rewrite && require_markdown_text.survivesBlock(text)) return [...parts, require_markdown_text.markdownBlock(text, "suggestion")];
	}
	return [...parts, diffBlock(fix, excerpts)];
}
function witnessParts({ module, arguments: inputs }) {
	return ["This call shows it:", require_markdown_text.markdownBlock(require_tune.clip(require_tune.printableLines(require_tune.witnessBlock(module, inputs)), LONGEST.witness), "hcl")];
}
function traceDetails(trace, link) {
	return `<details><summary>From cause to effect</summary>\n\n${require_tune.shortTrace(trace, TRACE_STEPS).map((step, index) => typeof step === "number" ? `${index + 1}. (${require_tune.plural(step, "more step")})` : `${index + 1}. ${markdownPlace(step.location, link)} ${require_markdown_text.markdownProse(require_tune.clipLine(step.message, LONGEST.step))}`).join("\n")}\n\n</details>`;
}
function renderFinding(finding, options) {
	const { severity, rule, fix, witness, trace } = finding;
	const scope = require_tune.scopeOf(finding);
	const footer = [
		severity,
		require_markdown_text.markdownCode(rule),
		...scope ? [require_markdown_text.markdownProse(require_tune.clipLine(scope, LONGEST.detail))] : []
	];
	return [
		`**${markdownTitle(finding)}**`,
		require_markdown_text.markdownProse(require_tune.clipLine(require_tune.detailOf(finding), LONGEST.detail)),
		...fix ? rewrite(fix, options.fix, new require_tune.Excerpts(options.read).about(finding)) : [],
		...witness ? witnessParts(witness) : [],
		trace.length > 0 && traceDetails(trace, options.link),
		`<sub>${footer.join(" · ")}</sub>`
	].filter(Boolean).join("\n\n");
}
// src/report/summary.ts
var summary_exports = require_rolldown_runtime.__exportAll({ renderSummary: () => renderSummary });
const FINDINGS_IN_FULL = 20;
const TABLE_ROWS = 25;
const COVERAGE_ROWS = 10;
const LAST_LINE_BYTES = 120;
const name = (text) => require_markdown_text.markdownCode(require_tune.clipLine(text, 200));
const sentence = (text) => require_markdown_text.markdownProse(require_tune.clipLine(text, 500));
const rest = (count, noun) => count > 0 ? [`And ${require_tune.plural(count, `more ${noun}`)}.`] : [];
var Budget = class {
	constructor(left) {
		this.left = left;
	}
	take(part, keep = 0) {
		if (!part) return [];
		const bytes = Buffer.byteLength(part) + 2;
		if (bytes > this.left - keep) return [];
		this.left -= bytes;
		return [part];
	}
};
function countTable(noun, findings, keysOf) {
	const groups = new Map();
	for (const finding of findings) for (const key of keysOf(finding)) require_core.append(groups, key, finding);
	const rows = [...groups].map(([key, group]) => ({
		key,
		counts: require_tune.SEVERITIES.map((severity) => require_tune.countOf(group, severity))
	})).sort((a, b) => a.counts.map((count, index) => b.counts[index] - count).find(Boolean) ?? (a.key < b.key ? -1 : 1));
	const table = require_markdown_text.markdownTable([
		require_core.capitalised(noun),
		"Errors:",
		"Warnings:",
		"Notes:"
	], rows.slice(0, TABLE_ROWS).map(({ key, counts }) => [name(key), ...counts.map(String)]));
	return [
		`### By ${noun}`,
		table,
		...rest(rows.length - TABLE_ROWS, noun)
	].join("\n\n");
}
function pathList(entries, noun) {
	return [entries.slice(0, COVERAGE_ROWS).map(({ path, reason }) => `- ${name(path)}: ${sentence(reason)}`).join("\n"), ...rest(entries.length - COVERAGE_ROWS, noun)].join("\n\n");
}
function coverageSection(coverage) {
	const { opaque, skipped, hint } = coverage;
	const brief = [
		require_tune.releasesOf(coverage),
		require_tune.opaqueOf(coverage),
		hint
	].flatMap((text) => text ? sentence(text) : []);
	const parts = brief.length > 0 ? [brief.join(" ")] : [];
	if (opaque.length > 0) {
		const rows = opaque.slice(0, COVERAGE_ROWS).map((entry) => [
			name(entry.name),
			require_tune.OPAQUE_NOUNS[entry.kind],
			String(entry.count),
			sentence(entry.reason ?? "")
		]);
		const table = require_markdown_text.markdownTable([
			"Name",
			"Kind",
			"Times met:",
			"Why"
		], rows);
		parts.push("<details><summary>What could not be seen</summary>", table, ...rest(opaque.length - COVERAGE_ROWS, "name"), "</details>");
	}
	if (skipped.length > 0) parts.push("Skipped:", pathList(skipped, "path"));
	return parts.length > 0 ? ["### Coverage", ...parts].join("\n\n") : void 0;
}
function findingSections(findings, { link, read }, budget) {
	const parts = [];
	let shown = 0;
	for (const finding of findings.slice(0, FINDINGS_IN_FULL)) {
		if (finding.severity === "note") break;
		const heading = `#### ${finding.severity === "error" ? "Error" : "Warning"} at ${markdownPlace(finding.location, link)}`;
		const body = renderFinding(finding, {
			link,
			read,
			fix: "diff"
		});
		const [part] = budget.take(`${shown === 0 ? "### Findings\n\n" : "---\n\n"}${heading}\n\n${body}`, LAST_LINE_BYTES);
		if (!part) break;
		parts.push(part);
		shown++;
	}
	const lines = [];
	for (const finding of findings.slice(shown)) {
		const heading = lines.length > 0 ? "" : `### ${shown > 0 ? "Other findings" : "Findings"}\n\n`;
		const item = `- ${finding.severity} at ${markdownPlace(finding.location, link)}: ${markdownTitle(finding)} (${name(finding.rule)})`;
		const [line] = budget.take(heading + item, LAST_LINE_BYTES);
		if (!line) break;
		lines.push(line);
	}
	if (lines.length > 0) parts.push(lines.join("\n"));
	const left = findings.length - shown - lines.length;
	if (left > 0) parts.push(...budget.take(`${require_tune.plural(left, "more finding")} did not fit here. The JSON report holds them all.`));
	return parts;
}
function renderSummary(report, options) {
	const { findings, coverage } = report;
	const budget = new Budget(options.maxBytes);
	const keep = findings.length > 0 ? LAST_LINE_BYTES : 0;
	const head = [...budget.take(`## preplan ${options.mode}\n\n**${require_tune.totalsOf(report, options.mode === "review")}**`), ...[
		coverage.refused.length > 0 ? `Not checked:\n\n${pathList(coverage.refused, "configuration")}` : void 0,
		...options.notices ?? [],
		require_tune.existingOf(report),
		findings.some((finding) => finding.assumesEmptyState) ? require_tune.EMPTY_STATE : void 0
	].flatMap((part) => budget.take(part, keep))];
	const aside = (part) => budget.take(part, keep && options.maxBytes / 2);
	const tables = options.mode === "audit" && findings.length > 0 ? [countTable("rule", findings, ({ rule }) => [rule]), countTable("root", findings, ({ roots }) => roots)].flatMap(aside) : [];
	const tail = aside(coverageSection(coverage));
	return [
		...head,
		...tables,
		...findingSections(findings, options, budget),
		...tail
	].map((part) => `${part}\n`).join("\n");
}
Object.defineProperty(exports, "markdownPlace", {
	enumerable: true,
	get: function() {
		return markdownPlace;
	}
});
Object.defineProperty(exports, "markdownTitle", {
	enumerable: true,
	get: function() {
		return markdownTitle;
	}
});
Object.defineProperty(exports, "renderFinding", {
	enumerable: true,
	get: function() {
		return renderFinding;
	}
});
Object.defineProperty(exports, "renderSummary", {
	enumerable: true,
	get: function() {
		return renderSummary;
	}
});
Object.defineProperty(exports, "summary_exports", {
	enumerable: true,
	get: function() {
		return summary_exports;
	}
});
