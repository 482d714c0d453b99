/** What we accept from a repository. Each is far above what real ones need; docs/security.md gives the table. */
export const LIMITS = {
  fileBytes: 8 * 1024 * 1024,
  /** A file that HashiCorp's parser is asked about, which reads slowly. */
  secondOpinionBytes: 2 * 1024 * 1024,
  /** Nodes in the syntax trees of one file or folder, which bounds their memory. */
  syntaxNodes: 1_000_000,
  /** Brackets, blocks and templates inside each other, and the depth of a value. */
  nesting: 200,
  /** Operators, conditionals, attributes and indexes applied one on top of another. */
  chain: 1_000,
  moduleDepth: 100,
  templateDepth: 32,
  /** Var files in and below one root, each of which can be an environment. */
  varFiles: 1000,
  /** Resource and module instances in one run of one configuration. */
  instances: 100_000,
  stringLength: 8 * 1024 * 1024,
  numberDigits: 10_000,
  /** Values inside one value, at any depth. */
  valueSize: 2_000_000,
  /** Evaluation steps in one run of one configuration. */
  steps: 12_000_000,
  /** The same in all its runs together: validation, environments, other releases, probes and proofs. */
  stepsInAll: 24_000_000,
  /** Each further environment, up to this many, adds `steps` to that. */
  budgetedEnvironments: 16,
  /** Places with a finding in one run of one configuration. */
  findings: 10_000,
  /** A provider schema that the config names. That of aws is about 20 MB. */
  schemaBytes: 64 * 1024 * 1024,
  /** A supplied plan, as saved. */
  planBytes: 512 * 1024 * 1024,
  /** The entries of one block's instances in a plan, past which their values are not used. */
  planBlockBytes: 4 * 1024 * 1024,
} as const;
