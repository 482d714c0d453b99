import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  folderOf
} from "./chunk-workspace-paths.js";

// src/report/text.ts
var UNPRINTABLE = /[^\P{Cc}\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
var BREAK = "\u200B";
var MARKER = /<!(?=--\s*preplan)/gi;
var unicodeEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
function printable(text) {
  return text.replace(UNPRINTABLE, unicodeEscape);
}
function printableLines(text) {
  return text.replace(
    UNPRINTABLE,
    (found, at) => found === "\n" || text.startsWith("\r\n", at) ? found : unicodeEscape(found)
  );
}
function withoutCommands(text) {
  return text.replace(/^([^\S\n]*):(?=:)/gm, "$1\\u003a").replaceAll("##[", "##\\u005b");
}
function logLine(text) {
  return withoutCommands(printable(text));
}
function jsonText(value) {
  return `${withoutCommands(printableLines(JSON.stringify(value, void 0, 2)))}
`;
}
function plural(count, noun) {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}
function clip(text, length) {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
var clipLine = (text, length) => clip(printable(text), length);
function listOf(items, limit, render) {
  const shown = items.slice(0, limit).map(render).join(", ");
  return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}
function mapProse(text, words, code) {
  return text.split(/`([^`]+)`/).map((part, index) => index % 2 === 1 ? code(part) : words(part)).join("");
}
function escapeWords(text) {
  return printable(text).replace(/@|\S(?=@)|#(?=\d)|:(?=\/\/|[\w+-]+:)|\/(?=\/)|www(?=\.)|GH(?=-\d)|<(?=!)/gi, `$&${BREAK}`).replace(/[\\`*_[\]<>&~$]/g, "\\$&");
}
var escapeStart = (markdown) => markdown.trimStart().replace(/^(?:[-+=#]|(\d+)(?=[.)]( |\t|$)))/, (found, digits) => digits ? `${digits}\\` : `\\${found}`);
function backticksFor(text, fewest) {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), fewest));
}
function markdownCode(text) {
  const line = printable(text).replace(MARKER, `$&${BREAK}`) || " ";
  const ticks = backticksFor(line, 1);
  return /^[` ].|.[` ]$|^`$/.test(line) ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}
function markdownProse(text) {
  const spaced = text.replaceAll(/`(?=`)/g, `\`${BREAK}`);
  return escapeStart(mapProse(spaced, escapeWords, markdownCode));
}
function survivesBlock(text) {
  return blockText(text) === text;
}
var blockText = (text) => printableLines(text).replace(MARKER, `$&${BREAK}`);
function markdownBlock(text, language) {
  const fence = backticksFor(text, 3);
  return `${fence}${language}
${text === "" ? "" : `${blockText(text)}
`}${fence}`;
}
function markdownLink(label, url) {
  if (url === void 0) return label;
  const encoded = (character) => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`;
  return `[${label}](${printable(url).replace(/[ \t()<>|\\`]/g, encoded)})`;
}
function markdownTable(headings, rows) {
  return [
    headings.map((heading) => heading.replace(/:$/, "")),
    headings.map((heading) => heading.endsWith(":") ? "--:" : "---"),
    ...rows
  ].map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`).join("\n");
}

// src/report/wording.ts
var SEVERITIES = ["error", "warning", "note"];
var EMPTY_STATE = "Findings about values known only after apply are about planning from empty state: a new environment, or a resource that is added or replaced. Where those resources exist already, the plan can succeed.";
var NOTHING_FOUND = "No Terraform or OpenTofu configuration was found to check.";
var WITHHELD_REWRITE = "The rewrite is not shown, since it could show a sensitive value.";
var quoted = (text) => `\`${text.replaceAll("`", "'")}\``;
var placeOf = ({ file, line }) => `${file}:${line}`;
var countOf = (findings, severity) => findings.filter((finding) => finding.severity === severity).length;
function detailOf({ title, message }) {
  return (message.startsWith(title) ? message.slice(title.length) : message).trim();
}
function cautionOf({ caution }) {
  return caution ?? "It can change values or addresses, so read the plan before you apply it.";
}
function scopeOf({ location, roots, environments }, shown = (path) => path) {
  const folder = folderOf(location.file);
  const parts = [];
  if (roots.some((root) => root !== folder)) parts.push(`in ${listOf(roots, 3, (root) => quoted(shown(root)))}`);
  if (environments.length > 0) parts.push(`for ${listOf(environments, 5, quoted)}`);
  return parts.length > 0 ? parts.join(" ") : void 0;
}
function shortTrace(trace, limit) {
  if (trace.length <= limit + 1) return [...trace];
  return [...trace.slice(0, limit / 2), trace.length - limit, ...trace.slice(-limit / 2)];
}
function totalsOf({ findings, coverage }, isReview) {
  const noun = (severity) => isReview ? `new ${severity}` : severity;
  const checked = `${plural(coverage.configurations.length, "configuration")} (${plural(coverage.files, "file")})`;
  const counts = SEVERITIES.flatMap((severity) => {
    const count = countOf(findings, severity);
    return count > 0 ? plural(count, noun(severity)) : [];
  });
  const refused = coverage.refused.length;
  if (refused > 0) {
    const found = counts.length > 0 ? ` ${counts.join(", ")} in the rest.` : "";
    return `Incomplete: ${plural(refused, "configuration")} could not be checked.${found}`;
  }
  if (counts.length > 0) return `${counts.join(", ")} in ${checked}.`;
  if (coverage.configurations.length > 0) return `No ${noun("finding")}s in ${checked}.`;
  return isReview ? "The change reaches no configuration." : NOTHING_FOUND;
}
function existingOf({ existing }) {
  return existing.length > 0 ? `Not shown: ${plural(existing.length, "finding")} that the base has too.` : void 0;
}
function releasesOf({ configurations }) {
  const counts = /* @__PURE__ */ new Map();
  for (const { release, releaseAssumed } of configurations) {
    const name = releaseAssumed ? `${release} (assumed)` : release;
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const names = [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  return names.length > 0 ? `Checked as ${listOf(names, 3, String)}.` : void 0;
}
var OPAQUE_NOUNS = {
  variable: "unset variable",
  workspace: "unset workspace",
  module: "unread module",
  provider: "missing schema",
  data: "data source",
  file: "missing file",
  function: "function result"
};
function opaqueOf({ opaque }) {
  const counts = Object.entries(OPAQUE_NOUNS).flatMap(([kind, noun]) => {
    const count = opaque.filter((entry) => entry.kind === kind).length;
    return count > 0 ? plural(count, noun) : [];
  });
  return counts.length > 0 ? `Not visible: ${counts.join(", ")}.` : void 0;
}
function witnessBlock(module, inputs) {
  const source = module === "." ? "./" : /^\.\.(\/|$)/.test(module) ? module : `./${module}`;
  const entries = Object.entries(inputs);
  const width = Math.max(0, ...entries.map(([name]) => name.length));
  const lines = entries.map(([name, value]) => `  ${name.padEnd(width)} = ${value.replaceAll("\n", "\n  ")}`);
  return [
    'module "example" {',
    `  source = ${JSON.stringify(source)}`,
    ...lines.length > 0 ? ["", ...lines] : [],
    "}"
  ].join("\n");
}

export {
  printable,
  printableLines,
  withoutCommands,
  logLine,
  jsonText,
  plural,
  clip,
  clipLine,
  mapProse,
  markdownCode,
  markdownProse,
  survivesBlock,
  markdownBlock,
  markdownLink,
  markdownTable,
  SEVERITIES,
  EMPTY_STATE,
  NOTHING_FOUND,
  WITHHELD_REWRITE,
  placeOf,
  countOf,
  detailOf,
  cautionOf,
  scopeOf,
  shortTrace,
  totalsOf,
  existingOf,
  releasesOf,
  OPAQUE_NOUNS,
  opaqueOf,
  witnessBlock
};
