/** Runs a real Terraform or OpenTofu on configurations that need no provider, and so no network. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { releaseOf, type Release } from '../../src/releases/release.js';
import type { Value } from '../../src/values/value.js';
import { plannedInputs } from './plan-file.js';

export interface Engine {
  readonly command: string;
  readonly release: Release;
}

export interface EngineError {
  readonly summary: string;
  readonly file: string | undefined;
  readonly line: number | undefined;
  /** The block or instance that was being evaluated, where the engine says. */
  readonly address: string | undefined;
}

export interface Run {
  /** A crash is one error with no place. */
  readonly errors: readonly EngineError[];
  readonly inputs: ReadonlyMap<string, Value>;
}

export type Files = Readonly<Record<string, string>>;

interface Diagnostic {
  readonly severity: string;
  readonly summary: string;
  readonly address?: string;
  readonly range?: { filename: string; start: { line: number } };
}

function execute(command: string, args: readonly string[], cwd?: string): { ok: boolean; stdout: string } {
  const env = { PATH: process.env.PATH, HOME: os.tmpdir(), CHECKPOINT_DISABLE: '1', TF_INPUT: '0', GOGC: '400' };
  const { status, stdout, error } = spawnSync(command, args, { cwd, env, encoding: 'utf8', maxBuffer: 1 << 30 });
  if (error) throw new Error(`Could not run ${command}: ${error.message}`);
  return { ok: status === 0, stdout };
}

export function engineOf(command: string): Engine {
  const [, name, version] = /^(Terraform|OpenTofu) v(\S+)/m.exec(execute(command, ['version']).stdout) ?? [];
  if (!version) throw new Error(`${command} is neither Terraform nor OpenTofu.`);
  return { command, release: releaseOf(name === 'OpenTofu' ? 'tofu' : 'terraform', version) };
}

function errorsOf(step: 'validate' | 'plan', stdout: string): EngineError[] {
  const documents = step === 'validate' ? [stdout] : stdout.split('\n');
  return documents
    .filter((text) => text.startsWith('{'))
    .map((text) => JSON.parse(text) as { diagnostic?: Diagnostic; diagnostics?: Diagnostic[] })
    .flatMap(({ diagnostic, diagnostics }) => diagnostics ?? diagnostic ?? [])
    .filter(({ severity }) => severity === 'error')
    .map(({ summary, range, address }) => ({ summary, file: range?.filename, line: range?.start.line, address }));
}

export function runEngine({ command }: Engine, step: 'validate' | 'plan', files: Files): Run {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'preplan-differential-'));
  try {
    for (const [name, text] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      fs.writeFileSync(path.join(folder, name), text);
    }
    if (files['main.tf']!.includes('module "')) execute(command, ['get'], folder);
    const args = step === 'plan' ? ['plan', '-json', '-lock=false', '-out=saved'] : ['validate', '-json'];
    const { ok, stdout } = execute(command, args, folder);
    const errors = errorsOf(step, stdout);
    if (!ok && errors.length === 0)
      errors.push({ summary: 'crash', file: undefined, line: undefined, address: undefined });
    const saved = ok && step === 'plan' ? fs.readFileSync(path.join(folder, 'saved')) : undefined;
    return { errors, inputs: saved ? plannedInputs(saved) : new Map() };
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
