"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./core.js");
// src/github/modules/fetcher.ts
function baseUrl(given, variable, fallback) {
	const text = (given || process.env[variable] || fallback).replace(/\/?$/, "/");
	if (!/^https?:\/\//.test(text) || !URL.canParse(text)) throw new require_core.UsageError(`${variable} is not an http(s) address.`);
	return new URL(text);
}
function createModuleFetcher(options = {}) {
	const settings = {
		token: options.token,
		cacheFolder: options.cacheFolder,
		registry: baseUrl(options.registryUrl, "PREPLAN_REGISTRY_URL", "https://registry.terraform.io"),
		github: baseUrl(options.githubUrl, "PREPLAN_GITHUB_URL", "https://github.com"),
		timeoutMs: options.timeoutMs ?? 3e4
	};
	let loading;
	return async (wanted, constraint) => {
		const downloads = await (loading ??= Promise.resolve().then(() => require("./downloads.js")).then((module) => new module.Downloads(settings)));
		return wanted.kind === "registry" ? downloads.fromRegistry(wanted.address, constraint) : downloads.fromGitHub(wanted);
	};
}
exports.createModuleFetcher = createModuleFetcher;
