"use strict";
// package.json
var version = "0.1.0";
// src/rules/manual.ts
function renderManual({ id, summary, manual: { why, bad, good } }) {
	const example = (title, text) => `${title}\n\n\`\`\`hcl\n${text}\n\`\`\``;
	return `${[
		`## ${id}`,
		`${summary}.`,
		why,
		example("Reported:", bad),
		example("Instead:", good)
	].join("\n\n")}\n`;
}
Object.defineProperty(exports, "renderManual", {
	enumerable: true,
	get: function() {
		return renderManual;
	}
});
Object.defineProperty(exports, "version", {
	enumerable: true,
	get: function() {
		return version;
	}
});
