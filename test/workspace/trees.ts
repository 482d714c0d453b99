/** Temporary trees and repositories that are removed when the test ends. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { releaseOf } from '../../src/releases/release.js';
import { loadConfig } from '../../src/workspace/load-config.js';
import type { RemoteModules } from '../../src/workspace/remote-modules.js';
import { diskSource } from '../../src/workspace/sources/disk-source.js';
import { Workspace } from '../../src/workspace/workspace.js';

/** Path to content, to the target of a symlink, or to null for no file. */
export type Tree = Record<string, string | Buffer | { link: string } | null>;

export const RELEASE = releaseOf('terraform', '1.9.8');
export const BACKEND = 'terraform {\n  backend "s3" {}\n}\n';
export const PROVIDER = 'provider "aws" {\n  region = "eu-west-1"\n}\n';

export const call = (source: string, name = 'child', version?: string) =>
  `module "${name}" {\n  source = "${source}"\n${version ? `  version = "${version}"\n` : ''}}\n`;

export const variables = (...names: string[]) => names.map((name) => `variable "${name}" { default = 0 }\n`).join('');

export function write(root: string, tree: Tree) {
  for (const [name, entry] of Object.entries(tree)) {
    const path = join(root, name);
    rmSync(path, { force: true, recursive: true });
    if (entry === null) continue;
    mkdirSync(dirname(path), { recursive: true });
    if (typeof entry === 'object' && 'link' in entry) symlinkSync(entry.link, path);
    else writeFileSync(path, entry);
  }
}

export function folderWith(tree: Tree) {
  const root = mkdtempSync(join(tmpdir(), 'preplan-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  write(root, tree);
  return root;
}

export async function workspaceWith(tree: Tree, remote?: RemoteModules) {
  const files = diskSource(folderWith(tree));
  return new Workspace(files, { config: await loadConfig(files), remote });
}

export function repositoryWith(tree: Tree) {
  const root = folderWith({});
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((s) => ['-c', s]);
  const git = (...args: string[]) =>
    execFileSync('git', [...settings, ...args], { cwd: root, encoding: 'utf8', stdio: 'pipe' }).trim();
  const commit = (changes: Tree) => {
    write(root, changes);
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--message', 'Change');
    return git('rev-parse', 'HEAD');
  };
  git('init', '--quiet', '--initial-branch', 'main');
  return { root, git, commit, first: commit(tree) };
}
