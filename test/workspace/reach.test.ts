import { describe, expect, it, vi } from 'vitest';
import type { DiscoverOptions } from '../../src/workspace/discovery/discover.js';
import { reachedTargets } from '../../src/workspace/discovery/reach.js';
import { loadConfig } from '../../src/workspace/load-config.js';
import { diskSource } from '../../src/workspace/sources/disk-source.js';
import { gitChanges } from '../../src/workspace/sources/git-changes.js';
import { gitSource } from '../../src/workspace/sources/git-source.js';
import { Workspace } from '../../src/workspace/workspace.js';
import { BACKEND, call, repositoryWith, type Tree, variables } from './trees.js';

const MODULE = variables('size');
const REPOSITORY: Tree = {
  'live/a/main.tf': BACKEND + MODULE + call('../../modules/app'),
  'live/a/common.tf': { link: '../../shared/common.tf' },
  'live/a/terraform.tfvars': 'size = 1',
  'live/b/main.tf': BACKEND + MODULE + call('./linked'),
  'live/b/linked': { link: '../../modules/db' },
  'live/b/env/prod.tfvars': 'size = 2',
  'live/b/.terraform-version': '1.5.7',
  'live/c/main.tf': `${BACKEND}${MODULE}# source = "../../modules/app"\n`,
  'live/c/x.auto.tfvars': { link: '../../shared/x.tfvars' },
  'modules/app/main.tf': MODULE + call('../db'),
  'modules/db/main.tf': MODULE,
  'modules/spare/main.tf': MODULE,
  'shared/common.tf': variables('common'),
  'shared/x.tfvars': 'size = 3',
};

async function change(before: Tree, changes: Tree) {
  const { root, commit, first } = repositoryWith(before);
  commit(changes);
  const files = diskSource(root);
  const head = new Workspace(files, { config: await loadConfig(files) });
  return [head, head.fork(gitSource(root, first)), gitChanges(root, first)] as const;
}

async function reached(before: Tree, changes: Tree, options: Partial<DiscoverOptions> = {}) {
  const { targets, skipped } = reachedTargets(...(await change(before, changes)), { paths: ['.'], ...options });
  return [...targets.map(({ folder }) => folder), ...skipped.map(({ folder }) => `skipped ${folder}`)];
}

it.each<[string, Tree, string[]]>([
  ["a root's file", { 'live/c/new.tf': '' }, ['live/c']],
  ['a module', { 'modules/app/new.tf': '' }, ['live/a']],
  ['a module at any depth, or behind a symlink', { 'modules/db/new.tf': '' }, ['live/a', 'live/b']],
  ['a module that nothing calls', { 'modules/spare/new.tf': '' }, ['modules/spare']],
  ['a removed module', { 'modules/app': null }, ['live/a']],
  ['a removed module behind a symlink', { 'modules/db': null }, ['live/a', 'live/b']],
  ['a removed root', { 'live/c': null }, []],
  ['a symlink that leads elsewhere', { 'live/b/linked': { link: '../../modules/spare' } }, ['live/b']],
  ['a removed symlink', { 'live/b/linked': null }, ['live/b']],
  ['a symlinked file', { 'shared/common.tf': '' }, ['live/a', 'skipped shared']],
  ['a removed symlinked file', { 'shared/common.tf': null }, ['live/a']],
  ['an auto-loaded file', { 'live/a/terraform.tfvars': '' }, ['live/a']],
  ['a removed var file', { 'live/a/terraform.tfvars': null }, ['live/a']],
  ["an environment's file", { 'live/b/env/prod.tfvars': 'size = 9' }, ['live/b']],
  ['a symlinked var file', { 'shared/x.tfvars': 'size = 9' }, ['live/c']],
  ['a var file of no root', { 'vars/prod/a.tfvars': 'size = 9' }, ['skipped vars/prod/a.tfvars']],
  ['a lock file', { 'live/b/.terraform.lock.hcl': '' }, ['live/b']],
  ['a version file', { 'live/.terraform-version': '1.9.8' }, ['live/a', 'live/c']],
  ['a version file, for another tool', { '.tool-versions': 'nodejs 22.0.0' }, []],
  ['the config', { '.preplan.yml': 'ignore: [modules, shared]' }, ['live/a', 'live/b', 'live/c']],
  ['a Terragrunt file', { 'units/terragrunt.hcl': 'terraform {\n source = "../modules/db"\n}' }, ['modules/db']],
  ['files that nothing reads', { 'README.md': 'x', 'live/a/notes.json': '{}', 'modules/db/README.md': 'x' }, []],
])('%s', async (_, changes, expected) => {
  expect(await reached(REPOSITORY, changes)).toEqual(expected);
});

it('keeps to the paths', async () => {
  expect(await reached(REPOSITORY, { 'modules/db/new.tf': '' }, { paths: ['live/b'] })).toEqual(['live/b']);
});

it('follows var files that the config or a flag names', async () => {
  const before = {
    ...REPOSITORY,
    '.preplan.yml': 'environments: [{ var-files: "vars/{env}/{root}.vars" }]',
    'vars/qa/c.vars': '',
  };
  expect(await reached(before, { 'vars/prod/a.vars': 'size = 9' })).toEqual(['live/a']);
  expect(await reached(before, { 'vars/qa/c.vars': null })).toEqual(['live/c']);
  const flags = { paths: ['live'], varFiles: ['all.tfvars'] };
  expect(await reached(REPOSITORY, { 'all.tfvars': 'size = 9' }, flags)).toEqual(['live/a', 'live/b', 'live/c']);
});

it('parses only what the change reaches', async () => {
  const [head, base, changes] = await change(REPOSITORY, { 'live/c/new.tf': '', 'docs/guide.json': '{}' });
  const parse = vi.spyOn(head.cache, 'parse');
  reachedTargets(head, base, changes, { paths: ['.'] });
  expect(parse.mock.calls.map(([path]) => path).filter((path) => !path.startsWith('live/c/'))).toEqual([]);
});

describe('data files', () => {
  it.each([
    ['file("x.json")', 'live/a/x.json', 'modules/m/x.json'],
    ['file("${path.module}/x.json")', 'modules/m/x.json', 'live/a/x.json'],
    ['fileexists("${path.root}/../x.json")', 'live/x.json', 'live/y.json'],
    ['file("../../data/${var.size}.yaml")', 'data/small.yaml', 'data/small.json'],
    ['templatefile("${local.folder}/t.tftpl", {})', 'data/t.tftpl', 'modules/m/t.tftpl'],
    ['fileset(path.module, "teams/**/*.{yml,yaml}")', 'modules/m/teams/a/b.yml', 'modules/m/b.yml'],
    ['file(format("%s/%s.json", path.module, var.size))', 'modules/m/big.json', 'live/a/big.json'],
    ['filemd5(var.size ? "a.zip" : "b.zip")', 'live/a/b.zip', 'live/a/c.zip'],
    ['file("${dirname(path.module)}/x.json")', 'modules/x.json', 'modules/m/x.json'],
    ['file(var.size)', 'settings/prod.json', 'docs/prod.json'],
  ])('%s reads %s and not %s', async (expression, read, unread) => {
    const before = {
      'live/a/main.tf': BACKEND + MODULE + call('../../modules/m'),
      'live/a/terraform.tfvars': 'size = "../../settings/prod.json"',
      'live/b/main.tf': BACKEND,
      'modules/m/main.tf': `${MODULE}locals {\n  folder = "\${path.module}/../../data"\n  x = ${expression}\n}\n`,
    };
    expect(await reached(before, { [read]: 'x' })).toEqual(['live/a']);
    expect(await reached(before, { [unread]: 'x' })).toEqual([]);
  });

  it('include removed files, symlinked ones, and those handed to a remote module', async () => {
    const before = {
      'a/main.tf': `${BACKEND}locals {\n  x = file("x.json")\n}\n`,
      'a/x.json': { link: '../data/x.json' },
      'b/main.tf': `${BACKEND}module "m" {\n  source = "acme/m/aws"\n  rules = "\${path.module}/rules"\n}\n`,
      'data/x.json': '1',
    };
    expect(await reached(before, { 'data/x.json': '2' })).toEqual(['a']);
    expect(await reached(before, { 'data/x.json': null })).toEqual(['a']);
    expect(await reached(before, { 'b/rules/one.yaml': '' })).toEqual(['b']);
  });
});
