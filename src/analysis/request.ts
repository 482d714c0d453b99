import type { Engine } from '../releases/release.js';
import type { Config } from '../workspace/config.js';
import type { ModuleFetcher } from '../workspace/remote-modules.js';
import type { FileChange, FileSource } from '../workspace/sources/file-source.js';

/** A file that the user named. It is read by the shell, since it need not be part of the analysed tree. */
export interface SuppliedFile {
  /** As the user wrote it, for messages. */
  readonly name: string;
  readonly absolutePath: string;
}

export interface SuppliedPlan extends SuppliedFile {
  /** The root that the user tied it to, with `ROOT=FILE`. */
  readonly root?: string;
  /** The workspace folder that holds the file, which is its root unless its content says otherwise. */
  readonly folder?: string;
}

/** Everything that one analysis needs. Paths are relative to the workspace. */
export interface AnalysisRequest {
  readonly files: FileSource;
  /** Configurations at or under these are analysed. */
  readonly paths: readonly string[];
  readonly config: Config;
  readonly release?: { readonly engine: Engine; readonly version: string };
  readonly varFiles?: readonly string[];
  /** `terraform.workspace` */
  readonly terraformWorkspace?: string;
  readonly plans?: readonly SuppliedPlan[];
  /** Output of `terraform providers schema -json`, beside any that the config names. */
  readonly providerSchemas?: readonly SuppliedFile[];
  /** Without it, remote modules come from `.terraform/modules` alone. */
  readonly fetchModule?: ModuleFetcher;
  /** Analyse only the roots that these changes reach, and report what is new since the base. */
  readonly base?: { readonly files: FileSource; readonly changes: readonly FileChange[] };
  /** The rewrites will be posted, so HashiCorp's parser checks each one first. */
  readonly postsRewrites?: boolean;
  readonly onProgress?: (done: number, total: number, folder: string) => void;
}
