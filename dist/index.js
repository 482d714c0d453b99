"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./lib/core.js");
const require_request = require("./lib/request.js");
const require_paths = require("./lib/paths.js");
// src/index.ts
async function analyze(options = {}) {
	const { request, shownPath } = await require_request.prepareRun(options);
	return require_paths.toJsonReport(await require_core.runAnalysis(request), shownPath);
}
exports.UsageError = require_core.UsageError;
exports.analyze = analyze;
