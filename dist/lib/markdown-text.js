"use strict";
const require_tune = require("./tune.js");
// src/report/markdown-text.ts
const BREAK = "​";
const MARKER = /<!(?=--\s*preplan)/gi;
function escapeWords(text) {
	return require_tune.printable(text).replace(/@|\S(?=@)|#(?=\d)|:(?=\/\/|[\w+-]+:)|\/(?=\/)|www(?=\.)|GH(?=-\d)|<(?=!)/gi, `$&${BREAK}`).replace(/[\\`*_[\]<>&~$]/g, "\\$&");
}
const escapeStart = (markdown) => markdown.trimStart().replace(/^(?:[-+=#]|(\d+)(?=[.)]( |\t|$)))/, (found, digits) => digits ? `${digits}\\` : `\\${found}`);
function backticksFor(text, fewest) {
	return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), fewest));
}
function markdownCode(text) {
	const line = require_tune.printable(text).replace(MARKER, `$&${BREAK}`) || " ";
	const ticks = backticksFor(line, 1);
	return /^[` ].|.[` ]$|^`$/.test(line) ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}
function markdownProse(text) {
	const spaced = text.replaceAll(/`(?=`)/g, `\`${BREAK}`);
	return escapeStart(require_tune.mapProse(spaced, escapeWords, markdownCode));
}
function survivesBlock(text) {
	return blockText(text) === text;
}
const blockText = (text) => require_tune.printableLines(text).replace(MARKER, `$&${BREAK}`);
function markdownBlock(text, language) {
	const fence = backticksFor(text, 3);
	return `${fence}${language}\n${text === "" ? "" : `${blockText(text)}\n`}${fence}`;
}
function markdownLink(label, url) {
	if (url === void 0) return label;
	const encoded = (character) => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`;
	return `[${label}](${require_tune.printable(url).replace(/[ \t()<>|\\`]/g, encoded)})`;
}
function markdownTable(headings, rows) {
	return [
		headings.map((heading) => heading.replace(/:$/, "")),
		headings.map((heading) => heading.endsWith(":") ? "--:" : "---"),
		...rows
	].map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`).join("\n");
}
Object.defineProperty(exports, "markdownBlock", {
	enumerable: true,
	get: function() {
		return markdownBlock;
	}
});
Object.defineProperty(exports, "markdownCode", {
	enumerable: true,
	get: function() {
		return markdownCode;
	}
});
Object.defineProperty(exports, "markdownLink", {
	enumerable: true,
	get: function() {
		return markdownLink;
	}
});
Object.defineProperty(exports, "markdownProse", {
	enumerable: true,
	get: function() {
		return markdownProse;
	}
});
Object.defineProperty(exports, "markdownTable", {
	enumerable: true,
	get: function() {
		return markdownTable;
	}
});
Object.defineProperty(exports, "survivesBlock", {
	enumerable: true,
	get: function() {
		return survivesBlock;
	}
});
