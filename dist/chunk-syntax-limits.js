import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/syntax/limits.ts
var LIMITS = {
  fileBytes: 8 * 1024 * 1024,
  /** A file that HashiCorp's parser is asked about, which reads slowly. */
  secondOpinionBytes: 2 * 1024 * 1024,
  /** Nodes in the syntax trees of one file or folder, which bounds their memory. */
  syntaxNodes: 1e6,
  /** Brackets, blocks and templates inside each other, and the depth of a value. */
  nesting: 200,
  /** Operators, conditionals, attributes and indexes applied one on top of another. */
  chain: 1e3,
  moduleDepth: 100,
  templateDepth: 32,
  /** Var files in and below one root, each of which can be an environment. */
  varFiles: 1e3,
  /** Resource and module instances in one run of one configuration. */
  instances: 1e5,
  stringLength: 8 * 1024 * 1024,
  numberDigits: 1e4,
  /** Values inside one value, at any depth. */
  valueSize: 2e6,
  /** Evaluation steps in one run of one configuration. */
  steps: 12e6,
  /** The same in all its runs together: validation, environments, other releases, probes and proofs. */
  stepsInAll: 24e6,
  /** Each further environment, up to this many, adds `steps` to that. */
  budgetedEnvironments: 16,
  /** Places with a finding in one run of one configuration. */
  findings: 1e4,
  /** A provider schema that the config names. That of aws is about 20 MB. */
  schemaBytes: 64 * 1024 * 1024,
  /** A supplied plan, as saved. */
  planBytes: 512 * 1024 * 1024,
  /** The entries of one block's instances in a plan, past which their values are not used. */
  planBlockBytes: 4 * 1024 * 1024
};
var LimitError = class extends Error {
};
var UsageError = class extends Error {
};

export {
  LIMITS,
  LimitError,
  UsageError
};
