/** Gets Terraform and providers from conda-forge, and asks Terraform for a provider's schema. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { ProviderJson } from '../../src/providers/document.js';

const TERRAFORM_VERSION = '1.15.5';
const CACHE = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'preplan-providers');

function install(name: string, version: string): string {
  const prefix = path.join(CACHE, `${name}-${version}`);
  if (!fs.existsSync(path.join(prefix, 'conda-meta'))) {
    const args = ['create', '-y', '-q', '--no-deps', '-p', prefix, '-c', 'conda-forge', `${name}==${version}`];
    execFileSync('micromamba', args, { stdio: 'inherit' });
  }
  return prefix;
}

const terraformBinary = (): string => path.join(install('terraform', TERRAFORM_VERSION), 'bin', 'terraform');

export function providerBinary(name: string, version: string): string {
  const prefix = install(`terraform-provider-${name}`, version);
  const file = fs
    .readdirSync(prefix, { recursive: true, withFileTypes: true })
    .find((entry) => entry.isFile() && entry.name.startsWith('terraform-provider-') && !entry.name.endsWith('.json'));
  if (!file) throw new Error(`${prefix} holds no provider`);
  return path.join(file.parentPath, file.name);
}

/** Fills `folder` for `terraform init -plugin-dir`. A launcher spares Terraform from hashing a gigabyte. */
function linkProvider(folder: string, name: string, version: string): void {
  const platform = `${os.platform()}_${os.arch() === 'x64' ? 'amd64' : os.arch()}`;
  const target = path.join(folder, 'registry.terraform.io', 'hashicorp', name, version, platform);
  fs.mkdirSync(target, { recursive: true });
  const launcher = `#!/bin/sh\nexec "${providerBinary(name, version)}" "$@"\n`;
  fs.writeFileSync(path.join(target, `terraform-provider-${name}_v${version}`), launcher, { mode: 0o755 });
}

export type FullProviderJson = ProviderJson & { provider: NonNullable<ProviderJson['resource_schemas']>[string] };

export function providerSchema(name: string, version: string): FullProviderJson {
  const file = path.join(CACHE, `${name}-${version}.json`);
  if (!fs.existsSync(file)) {
    const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'preplan-schema-'));
    try {
      linkProvider(path.join(cwd, 'plugins'), name, version);
      fs.writeFileSync(path.join(cwd, 'main.tf'), `terraform {\n  required_providers {\n    ${name} = {}\n  }\n}\n`);
      const options = { cwd, env: { PATH: process.env.PATH, HOME: cwd, CHECKPOINT_DISABLE: '1' }, maxBuffer: 1 << 30 };
      execFileSync(terraformBinary(), ['init', '-plugin-dir=plugins'], options);
      fs.writeFileSync(file, execFileSync(terraformBinary(), ['providers', 'schema', '-json'], options));
    } finally {
      fs.rmSync(cwd, { recursive: true });
    }
  }
  return JSON.parse(fs.readFileSync(file, 'utf8')).provider_schemas[`registry.terraform.io/hashicorp/${name}`];
}
