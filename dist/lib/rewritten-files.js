"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
// src/syntax/lines.ts
const IN_CODE = /#|\/\/|\/\*|<<-?([^\s<"]+)\r?\n|[=!<>]=|=>|["=()[\]{}\n]/g;
const IN_STRING = /\\.|\$\$\{|%%\{|[$%]\{|["\n]/g;
const IN_HEREDOC = /\$\$\{|%%\{|[$%]\{|\n/g;
function find(pattern, text, from) {
	pattern.lastIndex = from;
	return pattern.exec(text);
}
const endOf = (text, closer, from) => text.includes(closer, from) ? text.indexOf(closer, from) : text.length;
function readLine(text, start, modes) {
	const content = start + find(/[ \t]*/y, text, start)[0].length;
	const comments = [];
	let [at, opens, opensAtEquals] = [
		content,
		0,
		0
	];
	let equals;
	for (;;) {
		const mode = modes.at(-1);
		if (typeof mode === "object" && text[at - 1] === "\n" && text.slice(at, endOf(text, "\n", at)).trim() === mode.marker) {
			at = endOf(text, "\n", at);
			modes.pop();
			continue;
		}
		const token = find(typeof mode === "number" ? IN_CODE : mode === "\"" ? IN_STRING : IN_HEREDOC, text, at);
		at = token ? token.index + token[0].length : text.length;
		if (!token || token[0] === "\n" && typeof mode !== "object") break;
		const [symbol, marker] = token;
		if (typeof mode !== "number") {
			if (symbol === "\"") modes.pop();
			else if (symbol === "${" || symbol === "%{") {
				modes.push(0);
				opens++;
			}
		} else if (symbol === "#" || symbol === "//" || symbol === "/*") {
			at = symbol === "/*" ? endOf(text, "*/", at) + 2 : endOf(text, "\n", at);
			comments.push([token.index, at]);
		} else if (marker || symbol === "\"") modes.push(marker ? { marker } : "\"");
		else if (symbol === "=" && equals === void 0) [equals, opensAtEquals] = [token.index, opens];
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
		equals: opens === opensAtEquals ? equals : void 0,
		remark: endsInComment ? comment[0] : void 0,
		comments
	};
}
function readLines(text) {
	const lines = [];
	const modes = [0];
	for (let at = require_core.contentStart(text); at < text.length; at = lines.at(-1).end) lines.push(readLine(text, at, modes));
	return lines;
}
function levelsOf(lines) {
	const levels = [];
	return lines.map(({ opens }) => {
		if (opens > 0) return levels.push(opens) - 1;
		for (let closes = -opens; closes > 0 && levels.length > 0; closes--) if (--levels[levels.length - 1] === 0) levels.pop();
		return levels.length;
	});
}
// src/syntax/format.ts
function widthOf(text) {
	return /[\u0300-\uffff]/.test(text) ? [...new Intl.Segmenter("en").segment(text)].length : text.length;
}
function aligned(rows) {
	const joined = [];
	while (joined.length < rows.length) {
		let end = joined.length;
		while (rows[end]?.[1] !== void 0) end++;
		const run = rows.slice(joined.length, end);
		const widest = run.reduce((most, [head]) => Math.max(most, widthOf(head)), 0);
		for (const [head, tail] of run) joined.push(head + " ".repeat(widest - widthOf(head) + 1) + tail);
		if (end < rows.length) joined.push(rows[end][0]);
	}
	return joined;
}
function format(text, { indent, alignsValues, alignsComments }) {
	const lines = readLines(text);
	const levels = levelsOf(lines);
	const codeEnd = ({ remark, end }) => (alignsComments ? remark : void 0) ?? end;
	const code = aligned(lines.map((line, index) => {
		const { start, content, equals, isBlank } = line;
		const lead = indent === void 0 || isBlank ? text.slice(start, content) : indent.repeat(levels[index]);
		if (alignsValues && equals !== void 0) return [lead + text.slice(content, equals).trimEnd(), text.slice(equals, codeEnd(line))];
		const rest = text.slice(content, codeEnd(line));
		return [lead + (alignsValues ? rest.replace(/^([\w-]+|"[^"\\]*") +=(?= )/, "$1 =") : rest)];
	}));
	return text.slice(0, lines[0]?.start) + aligned(lines.map((line, index) => codeEnd(line) < line.end ? [code[index].trimEnd(), text.slice(line.remark, line.end)] : [code[index]])).join("");
}
const AS_WRITTEN = {
	indent: void 0,
	alignsValues: false,
	alignsComments: false
};
function styleOf(text, usualIndent = "  ") {
	const keepsTo = (style) => format(text, {
		...AS_WRITTEN,
		...style
	}) === text;
	return {
		indent: [
			usualIndent,
			"  ",
			"	",
			"    "
		].find((indent) => keepsTo({ indent })),
		alignsValues: keepsTo({ alignsValues: true }),
		alignsComments: keepsTo({ alignsComments: true })
	};
}
// src/analysis/proving/layout.ts
const sectionsOf = require_core.perObject((file) => {
	const lines = readLines(file.text);
	const levels = levelsOf(lines);
	const groups = [];
	for (const [index, line] of lines.entries()) {
		if (index === 0 || line.isBlank && levels[index] === 0) groups.push([]);
		groups.at(-1).push(line);
	}
	return groups.map((own) => ({
		file,
		start: own[0].content,
		end: own.at(-1).end,
		lines: own
	}));
});
function holding(parts, offset) {
	return parts[require_core.countUpTo(parts, offset, ({ start }) => start) - 1] ?? parts[0];
}
function bySection(edits, change) {
	const inJson = edits.filter(({ range }) => require_core.isJsonPath(range.file.path));
	const native = require_core.inOrder(edits.filter(({ range }) => !require_core.isJsonPath(range.file.path)));
	const groups = require_core.groupBy(native, ({ range }) => holding(sectionsOf(range.file), range.start));
	return [...inJson, ...[...groups].flatMap(([section, own]) => change(section, own))];
}
function keepingComments({ file, lines }, edits) {
	const lost = edits.flatMap(({ range }) => lines.slice(lines.indexOf(holding(lines, range.start)), lines.indexOf(holding(lines, range.end)) + 1).flatMap(({ comments }) => comments).filter(([start]) => start >= range.start && start < range.end).map((comment) => file.text.slice(...comment).trimEnd()).filter((comment) => !edits.some(({ text }) => text.includes(comment))));
	const { start, content } = holding(lines, edits[0].range.start);
	const indent = file.text.slice(start, content);
	const text = lost.map((comment) => `${comment}\n${indent}`).join("");
	return [{
		range: {
			file,
			start: content,
			end: content
		},
		text
	}, ...edits];
}
function fitToFiles(edits) {
	return bySection(edits, keepingComments).filter(({ range, text }) => range.end > range.start || text !== "").map(({ range, text }) => ({
		range,
		text: range.file.text.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text
	}));
}
const formatted = (edits) => bySection(edits, formatSection);
function formatSection(section, edits) {
	const { file, start, end } = section;
	const old = file.text.slice(start, end);
	section.style ??= styleOf(old, /^[ \t]+(?=\S)/m.exec(file.text)?.[0]);
	if (edits.some(({ range }) => range.start < start || range.end > end)) return edits;
	const draft = require_core.textWith(section, edits);
	const final = format(draft, section.style);
	if (final === draft) return edits;
	let [read, written] = [0, 0];
	const counterpart = (length) => {
		const from = written;
		for (const stop = read + length; read < stop;) if (draft[read] === final[written]) [read, written] = [read + 1, written + 1];
		else if (draft[read] === " " || draft[read] === "	" || written >= final.length) read++;
		else written++;
		return final.slice(from, written);
	};
	const result = [];
	const add = (from, to, text) => {
		const last = result.at(-1);
		if (text === file.text.slice(from, to)) return;
		if (last?.range.end !== from) result.push({
			range: {
				file,
				start: from,
				end: to
			},
			text
		});
		else result[result.length - 1] = {
			range: {
				...last.range,
				end: to
			},
			text: last.text + text
		};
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
// src/analysis/proving/rewritten-files.ts
var rewritten_files_exports = require_rolldown_runtime.__exportAll({
	isValidHcl: () => isValidHcl,
	rewrittenFiles: () => rewrittenFiles
});
function rewrittenFiles(workspace, candidates, finish = formatted) {
	const byFile = new Map();
	for (const { range, text } of candidates.flatMap(({ draft }) => draft)) {
		const path = require_core.resolvedPath(workspace.files, range.file.path);
		const file = byFile.get(path)?.[0]?.range.file ?? range.file;
		require_core.append(byFile, path, {
			range: {
				...range,
				file
			},
			text
		});
	}
	if ([...byFile.values()].some(require_core.overlaps)) return void 0;
	return new Map([...byFile].map(([path, edits]) => [path, require_core.applyEdits(edits[0].range.file.text, finish(edits))]));
}
async function isValidHcl(files) {
	for (const [path, text] of files) if (!await require_core.isAcceptedByHcl(path, text).catch(() => false)) return false;
	return true;
}
exports.fitToFiles = fitToFiles;
exports.formatted = formatted;
exports.isValidHcl = isValidHcl;
exports.rewrittenFiles = rewrittenFiles;
Object.defineProperty(exports, "rewritten_files_exports", {
	enumerable: true,
	get: function() {
		return rewritten_files_exports;
	}
});
