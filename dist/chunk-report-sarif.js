import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  renderSarif
} from "./chunk-report-sarif-2.js";
import "./chunk-report-wording.js";
import "./chunk-rules-index.js";
import "./chunk-syntax-walk.js";
import "./chunk-workspace-paths.js";
import "./chunk-syntax-limits.js";
import "./chunk-runtime.js";
export {
  renderSarif
};
