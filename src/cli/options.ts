/** What to analyse. Paths are relative to `cwd`. */
export interface AnalyzeOptions {
  /** Default: the current folder. */
  readonly cwd?: string;
  /** Configurations at or under these are analysed; a file stands for its folder. Default: `cwd`. */
  readonly paths?: readonly string[];
  /** Such as `1.9.8`, or `1.9` for that line's last patch. */
  readonly terraformVersion?: string;
  readonly tofuVersion?: string;
  readonly varFiles?: readonly string[];
  /** The value of `terraform.workspace`. */
  readonly workspace?: string;
  /** Plan JSON files, each as `FILE` or `ROOT=FILE`. */
  readonly planJson?: readonly string[];
  /** Files that `terraform providers schema -json` wrote. */
  readonly providerSchemas?: readonly string[];
  /** Report only what is new since the merge base of this git ref and `HEAD`. */
  readonly base?: string;
  /** Default: `.preplan.yml` at the top of the workspace. */
  readonly config?: string;
  /** Get remote modules from the public registry and GitHub. */
  readonly downloadModules?: boolean;
  /** Sent to GitHub for private modules, and nowhere else. */
  readonly modulesToken?: string;
  readonly onProgress?: (done: number, total: number, folder: string) => void;
}
