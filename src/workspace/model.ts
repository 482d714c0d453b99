/** What a folder of Terraform files declares, with override files merged in. */
import type { Engine } from '../releases/release.js';
import type { Attribute, Block, Body, Expression, Range, SourceFile } from '../syntax/tree.js';

export interface Variable {
  readonly name: string;
  readonly block: Block;
  readonly type: Attribute | undefined;
  readonly default: Attribute | undefined;
  readonly sensitive: boolean;
  readonly ephemeral: boolean;
  readonly nullable: boolean;
  readonly validations: readonly Block[];
}

export interface Output {
  readonly name: string;
  readonly block: Block;
  readonly value: Attribute | undefined;
  readonly type: Attribute | undefined;
  readonly sensitive: boolean;
  readonly ephemeral: boolean;
  readonly dependsOn: readonly Expression[];
  readonly conditions: readonly Block[];
}

/** A block that can have instances. */
export interface Repeatable {
  /** Inside its module: `aws_vpc.main`, `data.aws_ami.base`, `ephemeral.random_password.db`, `module.network`. */
  readonly address: string;
  readonly name: string;
  readonly block: Block;
  readonly count: Attribute | undefined;
  readonly forEach: Attribute | undefined;
  /** OpenTofu's `lifecycle.enabled`. */
  readonly enabled: Attribute | undefined;
  readonly dependsOn: readonly Expression[];
}

export interface Resource extends Repeatable {
  readonly kind: 'resource';
  readonly mode: 'managed' | 'data' | 'ephemeral';
  readonly type: string;
  /** The provider's local name: from `provider`, or else the type's prefix. */
  readonly provider: string;
  /** What the provider receives: no meta-arguments, `lifecycle`, `provisioner` or `connection`. */
  readonly config: Body;
  /** `precondition` and `postcondition` blocks. */
  readonly conditions: readonly Block[];
  /** `provisioner` and `connection` blocks. */
  readonly provisioners: readonly Block[];
  /** The `check` block that holds this data source. */
  readonly check: Block | undefined;
}

export interface ModuleCall extends Repeatable {
  readonly kind: 'call';
  readonly source: Attribute | undefined;
  readonly version: Attribute | undefined;
  /** Without meta-arguments. */
  readonly arguments: ReadonlyMap<string, Attribute>;
}

export interface ProviderRequirement {
  /** `namespace/type` in lower case, with no host. */
  readonly source: string;
  readonly constraints: readonly string[];
}

/** Something that makes Terraform refuse the module before it evaluates anything. */
export interface ModuleProblem {
  readonly kind: 'syntax' | 'duplicate' | 'malformed';
  /** Users' text in it stands inside backticks. */
  readonly message: string;
  readonly range: Range;
}

export interface Module {
  readonly folder: string;
  readonly remote: boolean;
  readonly files: readonly SourceFile[];
  readonly variables: ReadonlyMap<string, Variable>;
  readonly locals: ReadonlyMap<string, Attribute>;
  readonly outputs: ReadonlyMap<string, Output>;
  /** By address. */
  readonly resources: ReadonlyMap<string, Resource>;
  /** By name. */
  readonly calls: ReadonlyMap<string, ModuleCall>;
  readonly providerBlocks: readonly Block[];
  readonly checks: readonly Block[];
  readonly imports: readonly Block[];
  readonly moved: readonly Block[];
  readonly requiredVersions: readonly string[];
  /** By local name. */
  readonly requiredProviders: ReadonlyMap<string, ProviderRequirement>;
  /** It has a `backend` or `cloud` block. */
  readonly hasBackend: boolean;
  readonly problems: readonly ModuleProblem[];
  /** Files that could not be read or parsed. With any, a name that the module lacks proves nothing. */
  readonly unreadFiles: readonly { readonly path: string; readonly reason: string }[];
}

export type ResolvedCall =
  | { readonly module: Module }
  /** `source` is safe to print: it holds no credentials. */
  | { readonly module?: undefined; readonly source: string; readonly reason: string };

/** One set of inputs for a root. */
export interface Environment {
  /** Undefined for a root's only, unnamed environment. */
  readonly name: string | undefined;
  /** `terraform.workspace`; opaque if undefined. */
  readonly workspace: string | undefined;
  /** The winning assignment of each variable, after Terraform's order of precedence. */
  readonly values: ReadonlyMap<string, Attribute>;
  /** The var files read for it, and those that it names but which are missing. */
  readonly varFiles: readonly string[];
  readonly problems: readonly ModuleProblem[];
  /** Values come from somewhere that we can't read, so not even a default can be trusted. */
  readonly opaqueInputs: boolean;
  /** The same for these variables alone: a var file that we can't tie to the root sets them. None is in `values`. */
  readonly opaqueVariables?: ReadonlySet<string>;
}

/** A folder that is analysed in its own right. */
export interface Target {
  readonly folder: string;
  /**
   * `root`: planned with its environments. `published`: the same, and also probed with made-up inputs.
   * `uncalled`: a private module that nothing here calls, so every input is opaque.
   */
  readonly kind: 'root' | 'published' | 'uncalled';
  /** Never empty. */
  readonly environments: readonly Environment[];
  /** Files are added to it before a plan (Terragrunt, dangling symlinks), so names may be declared elsewhere. */
  readonly hasGeneratedFiles: boolean;
  /** It has a backend, its own or Terragrunt's. */
  readonly hasState: boolean;
  readonly engine: Engine;
  /** From the config or a version file. */
  readonly version: string | undefined;
  /** From the lock file: provider source to version. */
  readonly lockedProviders: ReadonlyMap<string, string>;
}

export interface SkippedFolder {
  readonly folder: string;
  readonly reason: string;
}

/** Nothing is set: the variables have their defaults or, with `opaqueInputs`, values that we can't see. */
export function emptyEnvironment(opaqueInputs: boolean, name?: string): Environment {
  return { name, workspace: undefined, values: new Map(), varFiles: [], problems: [], opaqueInputs };
}
