import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  prepareRun,
  runAnalysis,
  toJsonReport
} from "./chunk-cli-paths.js";
import "./chunk-analysis-severity.js";
import "./chunk-rules-index.js";
import "./chunk-workspace-tree-source.js";
import "./chunk-workspace-version-constraint.js";
import "./chunk-syntax-walk.js";
import "./chunk-workspace-paths.js";
import {
  UsageError
} from "./chunk-syntax-limits.js";
import "./chunk-runtime.js";

// src/index.ts
async function analyze(options = {}) {
  const { request, shownPath } = await prepareRun(options);
  return toJsonReport(await runAnalysis(request), shownPath);
}
export {
  UsageError,
  analyze
};
