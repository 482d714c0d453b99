import { describe, expect, it } from 'vitest';
import { LimitError } from '../../src/common/errors.js';
import { releaseOf } from '../../src/releases/release.js';
import { locate, textOf } from '../../src/syntax/location.js';
import { loadModule } from '../../src/workspace/loading/load-module.js';
import { isConfigFile } from '../../src/workspace/loading/module-files.js';
import { ParseCache } from '../../src/workspace/loading/parse-cache.js';
import type { FileSource } from '../../src/workspace/sources/file-source.js';
import { outline, show } from '../syntax/helpers.js';

const TERRAFORM = releaseOf('terraform', '1.15.5');
const TOFU = releaseOf('tofu', '1.11.5');

function load(contents: Record<string, string | Buffer | undefined>, release = TERRAFORM, cache = new ParseCache()) {
  const names = Object.keys(contents).sort();
  const files = {
    list: () => names.map((name) => ({ name, kind: 'file', symlink: false })),
    read: (path: string) => {
      const content = contents[path.replace('app/', '')];
      return content === undefined ? undefined : Buffer.from(content);
    },
  } as unknown as FileSource;
  return loadModule('app', files, { release, remote: false, cache });
}

describe('declarations', () => {
  const module = load({
    'main.tf': `
      terraform {
        required_version = ">= 1.3"
        backend "s3" {}
        required_providers {
          cloud = { source = "registry.terraform.io/Acme/Cloud", version = "~> 2", configuration_aliases = [cloud.b] }
          aws = ">= 4"
        }
      }
      provider "aws" { version = "< 7" }
      provider "aws" { alias = "west" }
      variable "a" {
        sensitive = "true"
        nullable = false
        validation {}
      }
      resource "aws_vpc" "main" {
        count = 1
        provider = cloud.b[each.key]
        depends_on = [module.net, "aws_eip.old"]
        cidr = 1
        _ { count = 2 }
        lifecycle {
          enabled = true
          precondition {}
        }
        provisioner "file" {}
        rule {}
      }
      ephemeral "random_password" "db" {}
      check "up" {
        data "http" "site" {}
      }
      module "net" {
        source = "./net"
        for_each = {}
        providers = {}
        name = "x"
      }
      future "block" {}`,
  });

  it('has no problem with blocks of newer releases', () => expect(module.problems).toEqual([]));

  it('reads settings', () => {
    expect(module).toMatchObject({ requiredVersions: ['>= 1.3'], hasBackend: true, providerBlocks: { length: 2 } });
    expect(Object.fromEntries(module.requiredProviders)).toEqual({
      cloud: { source: 'acme/cloud', constraints: ['~> 2'] },
      aws: { source: 'hashicorp/aws', constraints: ['>= 4', '< 7'] },
    });
  });

  it('reads variables', () => {
    const flags = { sensitive: true, nullable: false, ephemeral: false };
    expect(module.variables.get('a')).toMatchObject({ ...flags, validations: { length: 1 } });
  });

  it('sets meta-arguments apart', () => {
    const vpc = module.resources.get('aws_vpc.main')!;
    expect(outline(vpc.config)).toEqual(['cidr = 1', 'count = 2', 'rule']);
    expect([vpc.count!, vpc.enabled!].map(textOf)).toEqual(['count = 1', 'enabled = true']);
    expect(vpc.dependsOn.map(show)).toEqual(['module.net', 'aws_eip.old']);
    expect(vpc).toMatchObject({ provider: 'cloud', conditions: { length: 1 }, provisioners: { length: 1 } });
    expect([...module.calls.get('net')!.arguments.keys()]).toEqual(['name']);
  });

  it('addresses each mode of resource', () => {
    expect(module.resources.get('ephemeral.random_password.db')).toMatchObject({
      mode: 'ephemeral',
      provider: 'random',
    });
    expect(module.resources.get('data.http.site')!.check).toBe(module.checks[0]);
  });
});

describe('files', () => {
  const contents = { 'a.tf': '', 'a.tofu': '', 'a.tf.json': '{}', 'b.tf': '', '.c.tf': '', 'd.tf~': '', '#e.tf#': '' };
  it.each([
    [TERRAFORM, ['app/a.tf', 'app/a.tf.json', 'app/b.tf']],
    [TOFU, ['app/a.tf.json', 'app/a.tofu', 'app/b.tf']],
  ])('are chosen as $name does', (release, paths) => {
    expect(load(contents, release).files.map(({ path }) => path)).toEqual(paths);
  });

  it('include .tofu when no release is given', () => expect(isConfigFile('a.tofu.json')).toBe(true));

  it('that cannot be parsed or read leave the others whole, and excuse a missing base', () => {
    const module = load({
      'a.tf': 'a = ',
      'b.tf': 'variable "b" {}',
      'c.tf': undefined,
      'override.tf': 'variable "a" {}',
    });
    expect(module.problems.map(({ kind }) => kind)).toEqual(['syntax']);
    expect(module.unreadFiles.map(({ path }) => path).sort()).toEqual(['app/a.tf', 'app/c.tf']);
    expect([...module.variables.keys()]).toEqual(['b']);
  });

  it.each([
    [Buffer.from('\uFEFFlocals {}', 'utf16le'), 'UTF-16'],
    [Buffer.from('locals {}', 'utf16le').swap16(), 'UTF-16'],
    [Buffer.from('locals { a = "café" }', 'latin1'), 'not valid UTF-8'],
    [Buffer.from('locals { café = 1 }', 'latin1'), 'not valid UTF-8'],
  ])('in another encoding get the cause named (%#)', (bytes, cause) => {
    expect(load({ 'a.tf': bytes }).problems[0]!.message).toContain(cause);
  });

  it('may hold bad bytes where Terraform lets them pass', () => {
    const module = load({
      'a.tf': Buffer.from('# café\nlocals { a = 1 }', 'latin1'),
      'b.tf.json': Buffer.from('{"locals": {"b": "café ${1}"}}', 'latin1'),
    });
    expect([...module.locals.keys()]).toEqual(['a', 'b']);
  });

  it('past a limit refuse the module', () => {
    expect(() => load({ 'a.tf': `a = ${'['.repeat(999)}` })).toThrow(LimitError);
  });

  it('that are unchanged are shared, and so is their module', () => {
    const cache = new ParseCache();
    const [base, head, again] = ['1', '2', '1'].map((value) =>
      load({ 'a.tf': 'variable "a" {}', 'b.tf': `locals { b = ${value} }` }, TERRAFORM, cache),
    );
    expect(again).toBe(base);
    expect(textOf(head!.locals.get('b')!)).toBe('b = 2');
    expect(head!.variables.get('a')!.block).toBe(base!.variables.get('a')!.block);
  });
});

describe('override files', () => {
  const module = load({
    'a_override.tf': `
      terraform { required_version = "2" }
      locals { a = 2 }
      variable "v" { default = 2 }
      provider "aws" {}
      resource "a" "b" {
        x = 2
        for_each = {}
        dynamic "rule" {}
        lifecycle { prevent_destroy = true }
      }`,
    'main.tf': `
      terraform { required_version = "1" }
      locals { a = 1 }
      variable "v" { type = number }
      resource "a" "b" {
        count = 1
        x = 1
        y = 1
        rule {}
        other {}
        json {}
        lifecycle { create_before_destroy = true }
      }`,
    'override.tf.json': '{"locals": {"a": 3}, "resource": {"a": {"b": {"json": {}}}}}',
  });

  it('apply last, in order of name', () => {
    expect(module.problems).toEqual([]);
    expect(show(module.locals.get('a')!.value)).toBe('3');
    expect(module.requiredVersions).toEqual(['2']);
    expect(outline(module.variables.get('v')!.block.body)).toEqual(['type = number', 'default = 2']);
  });

  it('replace arguments and nested blocks, and merge lifecycle', () => {
    const { config, block } = module.resources.get('a.b')!;
    expect(outline(config)).toEqual(['x = 2', 'y = 1', 'json = (object)', 'other', 'dynamic rule']);
    expect(outline(block.body).filter((line) => line.startsWith('lifecycle'))).toHaveLength(2);
    expect(locate(config.attributes.get('x')!)).toMatchObject({ file: 'app/a_override.tf', line: 7 });
  });

  it.each(['locals { a = 1 }', 'output "a" {}', 'provider "a" { alias = "b" }'])('need a base for %s', (text) => {
    expect(load({ 'override.tf': text }).problems[0]!.message).toContain('no other file declares');
  });
});

describe('problems', () => {
  it.each(['variable "a" {}', 'locals { a = 1 }', 'data "a" "b" {}', 'provider "a" {}'])('finds %s twice', (text) => {
    const { problems } = load({ 'a.tf': `\n${text}`, 'b.tf': text });
    expect(problems).toMatchObject([{ kind: 'duplicate', range: { file: { path: 'app/b.tf' } } }]);
    expect(problems[0]!.message).toContain('line 2 of `a.tf`');
  });

  it.each([
    ['resource "a" {}', 'two labels'],
    ['terraform "a" {}', 'no labels'],
    ['variable "1`a" {}', 'The name of this `variable` block must start with a letter'],
    ['variable "count" {}', 'reserve'],
    ['output "a" {}', 'no `value`'],
    ['module "a" {}', 'no `source`'],
    ['locals {\n a {}\n}', 'no blocks'],
    ['data "a" "b" { depends_on = concat([]) }', 'list of references'],
    ['data "a" "b" {\n count = 1\n for_each = {}\n}', 'both'],
  ])('finds %j malformed', (text, message) => {
    expect(load({ 'a.tf': text }).problems).toMatchObject([
      { kind: 'malformed', message: expect.stringContaining(message) },
    ]);
  });
});
