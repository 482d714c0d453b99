import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  cautionOf,
  clip,
  jsonText,
  markdownProse,
  plural,
  printable,
  scopeOf,
  shortTrace
} from "./chunk-report-wording.js";
import {
  RULES
} from "./chunk-rules-index.js";

// package.json
var version = "0.1.0";

// src/rules/manual.ts
function renderManual({ id, summary, manual: { why, bad, good } }) {
  const example = (title, text) => `${title}

\`\`\`hcl
${text}
\`\`\``;
  return `${[`## ${id}`, `${summary}.`, why, example("Reported:", bad), example("Instead:", good)].join("\n\n")}
`;
}

// src/report/sarif.ts
var SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";
var MOST_RESULTS = 25e3;
var LONGEST_DESCRIPTION = 1024;
var TRACE_STEPS = 100;
function messageOf(prose) {
  const text = printable(prose).replace(/\[([^[\]]*)\](?=\()/g, "\\[$1\\]");
  return { text, markdown: markdownProse(prose) };
}
var artifactOf = (path) => ({
  uri: path.split("/").map(encodeURIComponent).join("/"),
  uriBaseId: "%SRCROOT%"
});
function locationOf({ file, line, column, endLine, endColumn }) {
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return { physicalLocation: { artifactLocation: artifactOf(file), region } };
}
function ruleOf(rule) {
  const manual = renderManual(rule);
  return {
    id: rule.id,
    shortDescription: { text: clip(rule.summary, LONGEST_DESCRIPTION) },
    fullDescription: { text: clip(rule.manual.why, LONGEST_DESCRIPTION) },
    help: { text: manual, markdown: manual },
    properties: { tags: ["correctness", "terraform"] }
  };
}
function resultOf(finding) {
  const { rule, severity, message, location, fingerprint, trace, fix } = finding;
  const scope = scopeOf(finding);
  const sentences = [message, scope && `It holds ${scope}.`, fix?.description, fix && !fix.safe && cautionOf(fix)];
  const steps = shortTrace(trace, TRACE_STEPS).filter((step) => typeof step !== "number").map((step) => ({ location: { ...locationOf(step.location), message: messageOf(step.message) } }));
  return {
    ruleId: rule,
    level: severity,
    message: messageOf(sentences.filter(Boolean).join(" ")),
    locations: [locationOf(location)],
    // GitHub matches alerts between runs by this key alone.
    partialFingerprints: { primaryLocationLineHash: fingerprint },
    ...steps.length > 0 && { codeFlows: [{ threadFlows: [{ locations: steps }] }] }
  };
}
function notificationsOf(level, verdict, entries) {
  return entries.map(({ path, reason }) => ({
    level,
    message: messageOf(`${verdict}: ${reason}`),
    locations: [{ physicalLocation: { artifactLocation: artifactOf(path) } }]
  }));
}
function renderSarif({ findings, coverage }) {
  const dropped = findings.length - MOST_RESULTS;
  const notifications = [
    ...notificationsOf("error", "Not checked", coverage.refused),
    ...notificationsOf("note", "Skipped", coverage.skipped),
    ...dropped > 0 ? [{ level: "warning", message: messageOf(`Left out: ${plural(dropped, "finding")}.`) }] : []
  ];
  const run = {
    tool: { driver: { name: "preplan", semanticVersion: version, rules: RULES.map(ruleOf) } },
    columnKind: "unicodeCodePoints",
    invocations: [{ executionSuccessful: coverage.refused.length === 0, toolExecutionNotifications: notifications }],
    results: findings.slice(0, MOST_RESULTS).map(resultOf)
  };
  return jsonText({ $schema: SCHEMA, version: "2.1.0", runs: [run] });
}

export {
  version,
  renderManual,
  renderSarif
};
