import { describe, expect, it, vi } from 'vitest';
import { LIMITS } from '../../src/common/limits.js';
import { discover } from '../../src/workspace/discovery/discover.js';
import { BACKEND, call, PROVIDER, type Tree, variables, workspaceWith } from './trees.js';

const MODULE = variables('size');
const found = async (tree: Tree, paths = ['.'], engine?: 'tofu' | 'terraform') =>
  discover(await workspaceWith(tree), { paths, engine });
const only = async (tree: Tree, engine?: 'tofu' | 'terraform') => (await found(tree, ['.'], engine)).targets[0]!;

async function kinds(tree: Tree, paths?: string[]) {
  const { targets, skipped, refused } = await found(tree, paths);
  return Object.fromEntries([
    ...targets.map(({ folder, kind }) => [folder, kind]),
    ...skipped.map(({ folder }) => [folder, 'skipped']),
    ...refused.map(({ folder }) => [folder, 'refused']),
  ]);
}

describe('a live repository', () => {
  const live: Tree = {
    'envs/test/main.tf': BACKEND + call('../../modules/app'),
    'modules/app/main.tf': MODULE + call('..\\\\db'),
    'modules/db/main.tf': MODULE,
    'modules/spare/main.tf': MODULE + call('./part'),
    'modules/spare/part/main.tf': MODULE,
    'bootstrap/main.tf': PROVIDER + MODULE,
    'envs/test/.terraform/modules/x/main.tf': MODULE,
    'node_modules/x/main.tf': MODULE,
  };

  it('checks modules through their callers', async () => {
    expect(await kinds(live)).toEqual({ 'envs/test': 'root', bootstrap: 'root', 'modules/spare': 'uncalled' });
  });

  it('checks a module alone when it is named, or when its callers are out of scope', async () => {
    expect(await kinds(live, ['modules/db', 'envs'])).toEqual({ 'modules/db': 'uncalled', 'envs/test': 'root' });
    expect(await kinds(live, ['modules'])).toEqual({ 'modules/app': 'uncalled', 'modules/spare': 'uncalled' });
    expect((await found(live, ['modules/db'])).targets[0]!.environments).toMatchObject([{ opaqueInputs: true }]);
  });

  it('is not misled by a call or a backend in a comment', async () => {
    const commented = { 'a/main.tf': `${BACKEND}/*\n${call('../m')}*/`, 'm/main.tf': MODULE };
    expect(await kinds(commented)).toEqual({ a: 'root', m: 'uncalled' });
    expect(await kinds({ 'a/main.tf': `/*\n${BACKEND}*/\n${MODULE}` })).toEqual({ a: 'published' });
  });

  it('reads JSON syntax, and still checks modules that only call each other', async () => {
    const tree = {
      'a/main.tf.json': '{"terraform":{"cloud":{}},"module":{"m":{"source":"../m"}}}',
      'm/main.tf': MODULE,
      'x/main.tf': MODULE + call('../y'),
      'y/main.tf': MODULE + call('../x'),
    };
    expect(await kinds(tree)).toEqual({ a: 'root', y: 'uncalled' });
  });

  it('parses no other folder to settle one root', async () => {
    const workspace = await workspaceWith(live);
    const read = vi.spyOn(workspace.files, 'read');
    discover(workspace, { paths: ['envs/test'] });
    expect(read.mock.calls.map(([path]) => path).filter((path) => path.endsWith('.tf'))).toEqual(['envs/test/main.tf']);
  });
});

describe('a module repository', () => {
  const tree: Tree = {
    'main.tf': MODULE + call('./modules/part'),
    'modules/part/main.tf': MODULE,
    'wrappers/main.tf': MODULE + call('../'),
    'examples/full/main.tf': BACKEND + call('../..') + call('./helper', 'helper'),
    'examples/full/helper/main.tf': MODULE,
    'tests/basic/main.tf': call('../../'),
  };

  it('publishes every module outside examples, tests and wrappers', async () => {
    expect(await kinds(tree)).toEqual({
      '.': 'published',
      'modules/part': 'published',
      wrappers: 'uncalled',
      'examples/full': 'root',
      'tests/basic': 'root',
    });
  });

  it('plans with bare defaults only a module that no caller is meant to feed', async () => {
    const fed = (await found(tree)).targets.filter(({ environments }) => environments[0]!.opaqueInputs);
    expect(fed.map(({ folder }) => folder)).toEqual(['.', 'modules/part', 'wrappers']);
    expect((await only({ 'main.tf': MODULE })).environments).toMatchObject([{ opaqueInputs: false }]);
  });

  it('takes a top folder with a provider or auto-loaded values as a root', async () => {
    expect(await kinds({ 'main.tf': MODULE + PROVIDER })).toEqual({ '.': 'root' });
    expect(await kinds({ 'main.tf': MODULE, 'terraform.tfvars': 'size = 1' })).toEqual({ '.': 'root' });
  });

  it('follows the config', async () => {
    const config = 'roots: modules/part\nprivate: .\nignore: [tests, wrappers]';
    expect(await kinds({ ...tree, '.preplan.yml': config })).toEqual({
      '.': 'uncalled',
      'modules/part': 'root',
      'examples/full': 'root',
    });
  });
});

describe('Terragrunt', () => {
  const unit = (source: string) => `terraform {\n  source = "${source}"\n}\n`;

  it.each([
    '../../code//app',
    '${get_repo_root()}/code/app',
    '${get_terragrunt_dir()}/../../code/app',
    '${get_parent_terragrunt_dir()}/../code//app',
    'git::https://github.com/acme/infra.git//code/app?ref=v${local.version}',
    '${local.pinned ? "git::https://github.com/acme/other" : "../../code/app"}',
  ])('runs the folder that %s names', async (source) => {
    const target = await only({ 'live/prod/terragrunt.hcl': unit(source), 'code/app/main.tf': MODULE });
    expect(target).toMatchObject({ folder: 'code/app', kind: 'root', hasState: true, hasGeneratedFiles: true });
    expect(target.environments).toMatchObject([{ opaqueInputs: true }]);
  });

  it('does not make a root of a module that only an example sources', async () => {
    const tree = { 'examples/a/terragrunt.hcl': unit('../../app'), 'app/main.tf': MODULE };
    expect(await only(tree)).toMatchObject({ kind: 'published', hasGeneratedFiles: false });
  });

  it('may be running a folder whose name it computes', async () => {
    const tree = { 'live/terragrunt.hcl': unit('../code//${local.name}'), 'code/app/main.tf': PROVIDER + MODULE };
    expect(await only(tree)).toMatchObject({ hasGeneratedFiles: true, environments: [{ opaqueInputs: true }] });
  });
});

describe('folders that cannot be planned', () => {
  const old = 'variable "a" {\n  type = "map"\n}\noutput "b" {\n  value = "${var.a}"\n}\n';
  const loose = 'locals {\n  a = [var.a, var.b, local.c]\n}\n';

  it('skips code for 0.11, but not one quoted type in modern code', async () => {
    const tree = {
      'old/main.tf': old,
      'pinned/main.tf': 'terraform {\n  required_version = "~> 0.11.2"\n}\n',
      'versioned/main.tf': MODULE,
      'versioned/.terraform-version': '0.11.14\n',
      'slip/main.tf': old.replace('"${var.a}"', 'var.a'),
      'lone/main.tf': 'variable "a" {\n  type = "map"\n}\n',
      'upgraded/main.tf': `${old}terraform {\n  required_version = ">= 1.0"\n}\n`,
    };
    expect(await kinds(tree)).toEqual({
      ...{ old: 'skipped', pinned: 'skipped', versioned: 'skipped' },
      ...{ slip: 'published', lone: 'published', upgraded: 'published' },
    });
    expect(await kinds(tree, ['old'])).toEqual({ old: 'published' });
  });

  it('skips fragments and templates, but not a root with a slip or a syntax error', async () => {
    const tree = {
      'shared/common.tf': MODULE,
      'app/common.tf': { link: '../shared/common.tf' },
      'app/main.tf': BACKEND + loose,
      'pieces/main.tf': loose,
      'app/old/main.tf': 'resource "aws_eip" "a" {\n  tags = [aws_vpc.a.id, data.aws_region.b.name, local.c]\n}\n',
      'typo/main.tf': `${PROVIDER}locals {\n  a = var.a # var.b var.c\n}\n`,
      'skel/main.tf': 'locals {\n  a = {{ cookiecutter.name }}\n}\n',
      'broken/main.tf': `${MODULE}locals {`,
      'broken/provider.tf': PROVIDER,
    };
    expect(await kinds(tree)).toEqual({
      ...{ shared: 'skipped', pieces: 'skipped', 'app/old': 'skipped', skel: 'skipped' },
      ...{ app: 'root', typo: 'root', broken: 'root' },
    });
    expect((await found(tree, ['pieces'])).targets).toMatchObject([{ hasGeneratedFiles: true }]);
    expect(await only({ 'main.tf': loose })).toMatchObject({ hasGeneratedFiles: false });
  });

  it('plans a folder that lends its files to others but has inputs of its own', async () => {
    const tree = {
      'dev/main.tf': PROVIDER + MODULE,
      'dev/dev.tfvars': 'size = 1',
      'prod/main.tf': { link: '../dev/main.tf' },
    };
    expect((await found(tree)).targets).toMatchObject([{ environments: [{ name: 'dev' }] }, { folder: 'prod' }]);
  });

  it('expects files where a symlink leads nowhere', async () => {
    expect(await only({ 'main.tf': loose, 'vars.tf': { link: 'build/vars.tf' } })).toMatchObject({
      hasGeneratedFiles: true,
    });
  });

  it('refuses a folder past a limit, and goes on with the others', async () => {
    const tree = { 'big/main.tf': Buffer.alloc(LIMITS.fileBytes + 1, ' '), 'fine/main.tf': MODULE };
    expect(await kinds(tree)).toEqual({ big: 'refused', fine: 'published' });
  });
});

describe('the release', () => {
  const lock = (host: string) =>
    `# Generated\r\n\r\nprovider "${host}/HashiCorp/aws" {\r\n  version     = "5.1.0"\r\n  constraints = "~> 5.0"\r\n}\r\n`;

  it.each<[Tree, string, string | undefined]>([
    [{}, 'terraform', undefined],
    [{ '.terraform-version': '\uFEFFv1.5.7\r\n' }, 'terraform', '1.5.7'],
    [{ '.terraform-version': '1.5.7', 'app/.terraform-version': 'latest:^1.9' }, 'terraform', undefined],
    [{ '.terraform-version': '1.5.7', 'app/.opentofu-version': '1.8.1' }, 'tofu', '1.8.1'],
    [{ '.tool-versions': 'terraform-docs 0.1.2\n# terraform 1.0.0\nterraform 1.3.9 1.2.0\n' }, 'terraform', '1.3.9'],
    [{ '.tool-versions': 'opentofu 1.9.0\n' }, 'tofu', '1.9.0'],
    [{ 'app/.terraform.lock.hcl': lock('registry.opentofu.org') }, 'tofu', undefined],
    [{ 'app/extra.tofu': '' }, 'tofu', undefined],
    [{ 'app/main.tofu': MODULE }, 'terraform', undefined],
    [{ '.terraform-version': '1.5.7', '.preplan.yml': 'terraform-version: 1.9.8' }, 'terraform', '1.9.8'],
  ])('comes from %j', async (tree, engine, version) => {
    expect(await only({ ...tree, 'app/main.tf': MODULE })).toMatchObject({ engine, version });
  });

  it("ignores another engine's version file", async () => {
    const target = await only({ 'main.tf': MODULE, '.terraform-version': '1.5.7' }, 'tofu');
    expect(target).toMatchObject({ engine: 'tofu', version: undefined });
  });

  it('reads the lock file', async () => {
    const target = await only({ 'main.tf': MODULE, '.terraform.lock.hcl': lock('registry.terraform.io') });
    expect([...target.lockedProviders]).toEqual([['hashicorp/aws', '5.1.0']]);
  });
});
