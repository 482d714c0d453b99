/** Runs the built CLI as a process, in folders that last for one test. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { CLI } from './dist.js';
import { writeTree } from './tree.js';

export function folderWith(files: Record<string, string | Buffer> = {}): string {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'preplan-test-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return writeTree(folder, files);
}

export function preplan(cwd: string, args: string[] = [], env: Record<string, string> = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

export function reportOf(cwd: string, args: string[] = []) {
  const { stdout, stderr } = preplan(cwd, [...args, '--format', 'json']);
  if (stdout === '') throw new Error(`No report: ${stderr}`);
  return JSON.parse(stdout);
}
