import { describe, expect, it } from 'vitest';
import type { Module } from '../../src/workspace/model.js';
import { describeSource, parseRemoteSource } from '../../src/workspace/module-source.js';
import { diskSource } from '../../src/workspace/sources/disk-source.js';
import type { Workspace } from '../../src/workspace/workspace.js';
import { call, folderWith, RELEASE, variables, workspaceWith } from './trees.js';

function resolve(workspace: Workspace, name = 'child', caller: Module = workspace.module('app', RELEASE)) {
  return workspace.resolveCall(caller, caller.calls.get(name)!, { root: 'app', key: name, release: RELEASE });
}

it('resolves a local call to the real folder', async () => {
  const workspace = await workspaceWith({ 'app/main.tf': call('./m/'), 'app/m': { link: '../m' }, 'm/main.tf': '' });
  expect(resolve(workspace).module).toBe(workspace.module('m', RELEASE));
});

it.each([
  ['./gone', 'no such folder'],
  ['../..', 'no such folder'],
  ['../.git', 'no such folder'],
  ['../docs', 'no configuration files'],
  ['${var.source}', 'computed'],
  ['acme/vpc/aws', 'neither installed nor downloaded'],
  ['s3::https://s3.example.com/m.zip', 'only the public registry and GitHub'],
])('says why %s is opaque', async (source, reason) => {
  const workspace = await workspaceWith({ 'app/main.tf': call(source), 'docs/a.md': '', '.git/main.tf': '' });
  expect(resolve(workspace)).toMatchObject({ reason: expect.stringContaining(reason) });
});

it('keeps untouched modules identical when files are edited in memory', async () => {
  const tree = { 'a/main.tf': variables('old'), 'b/main.tf': { link: '../a/main.tf' }, 'c/main.tf': variables('old') };
  const workspace = await workspaceWith(tree);
  const edited = workspace.withFiles(new Map([['a/main.tf', variables('new')]]));
  const declared = (from: Workspace) =>
    ['a', 'b', 'c'].flatMap((one) => [...from.module(one, RELEASE).variables.keys()]);
  expect(declared(edited)).toEqual(['new', 'new', 'old']);
  expect(declared(workspace)).toEqual(['old', 'old', 'old']);
  expect(edited.module('c', RELEASE)).toBe(workspace.module('c', RELEASE));
});

describe('installed modules', () => {
  const installed = (source: string, version: string | undefined, entry: object) =>
    workspaceWith({
      'app/main.tf': call(source, 'child', version),
      'app/.terraform/modules/modules.json': JSON.stringify({
        Modules: [{ Key: '', Source: '', Dir: '.' }, null, { Key: 'child', Dir: '.terraform/modules/child', ...entry }],
      }),
      'app/.terraform/modules/child/main.tf': call('./part', 'part') + call('../../..', 'out'),
      'app/.terraform/modules/child/data.json': 'own',
      'app/.terraform/modules/child/part/main.tf': '',
    });
  const VPC = { Source: 'registry.terraform.io/acme/vpc/aws', Version: '5.1.0' };

  it('are used where they match the call, by the base too', async () => {
    const head = await installed('acme/vpc/aws', '~> 5.0', VPC);
    const base = head.fork(diskSource(folderWith({ 'app/main.tf': call('acme/vpc/aws') })));
    const module = resolve(head).module!;
    expect(module).toMatchObject({ remote: true, files: [{ remote: true }] });
    expect(resolve(base).module).toBe(module);
    expect(base.filesOf(module).read(`${module.folder}/data.json`)?.toString()).toBe('own');
    expect(resolve(base, 'part', module).module?.remote).toBe(true);
    expect(resolve(base, 'out', module).module).toBeUndefined();
  });

  it('match a source that Terraform has respelled', async () => {
    const entry = {
      Source: 'git::https://github.com/acme/m.git//part?ref=v1',
      Dir: '.terraform\\modules\\child\\part',
    };
    expect(resolve(await installed('github.com/acme/m//part?ref=v1', undefined, entry)).module).toBeDefined();
    expect(resolve(await installed('github.com/acme/m//part?ref=v2', undefined, entry)).module).toBeUndefined();
  });

  it('are not used when stale or out of place', async () => {
    expect(resolve(await installed('acme/vpc/aws', '~> 6.0', VPC)).module).toBeUndefined();
    expect(resolve(await installed('acme/eks/aws', undefined, VPC)).module).toBeUndefined();
    expect(resolve(await installed('acme/vpc/aws', undefined, { ...VPC, Dir: '.' })).module).toBeUndefined();
  });
});

it.each([
  ['Acme/vpc/aws//modules/x', 'registry', 'acme/vpc/aws//modules/x'],
  ['registry.opentofu.org/acme/vpc/aws', 'registry', 'acme/vpc/aws'],
  ['app.terraform.io/acme/vpc/aws', undefined, 'app.terraform.io/acme/vpc/aws'],
  ['github.com/acme/m', 'github', 'github.com/acme/m'],
  ['github.com/acme/m.js/sub?ref=a@1', 'github', 'github.com/acme/m.js//sub?ref=a@1'],
  ['github.com/acme/m?ref=v1//sub', 'github', 'github.com/acme/m?ref=v1//sub'],
  ['git@github.com:acme/m.git//a/b?ref=v1&depth=1', 'github', 'github.com/acme/m//a/b?ref=v1'],
  ['git::git@github.com:acme/m.git', 'github', 'github.com/acme/m'],
  ['git::ssh://git@github.com/acme/m.git?sshkey=SECRET', 'github', 'github.com/acme/m'],
  ['git::https://user:SECRET@github.com/acme/m.git', 'github', 'github.com/acme/m'],
  ['git::https://github.com.example.com/acme/m', undefined, 'git::https://github.com.example.com/acme/m'],
  ['git::https://u:SE/C@R?ET@example.com/m.git//x?ref=v1', undefined, 'git::https://example.com/m.git//x?ref=v1'],
  ['git::https://u:SEC?R=ET@example.com/m.git', undefined, 'git::https://...'],
  ['https://example.com/m.zip?token=SECRET', undefined, 'https://example.com/m.zip'],
  ['https://example.com/m.zip?token=SEC@RET', undefined, 'https://example.com/m.zip'],
])('reads the source %s, and prints no credential', (text, kind, shown) => {
  const source = parseRemoteSource(text);
  expect([source.package?.kind, describeSource(source)]).toEqual([kind, shown]);
});
