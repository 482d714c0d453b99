import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  UsageError
} from "./chunk-syntax-limits.js";
import "./chunk-runtime.js";

// src/github/module-fetcher.ts
function baseUrl(given, variable, fallback) {
  const text = (given || process.env[variable] || fallback).replace(/\/?$/, "/");
  if (!/^https?:\/\//.test(text) || !URL.canParse(text)) throw new UsageError(`${variable} is not an http(s) address.`);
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
    const downloads = await (loading ??= import("./chunk-github-module-downloads.js").then(
      (module) => new module.Downloads(settings)
    ));
    return wanted.kind === "registry" ? downloads.fromRegistry(wanted.address, constraint) : downloads.fromGitHub(wanted);
  };
}
export {
  createModuleFetcher
};
