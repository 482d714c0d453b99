import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, realpathSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LimitError, UsageError } from '../../src/common/errors.js';
import { LIMITS } from '../../src/common/limits.js';
import { diskSource, findWorkspaceRoot } from '../../src/workspace/sources/disk-source.js';
import { gitChanges, mergeBase } from '../../src/workspace/sources/git-changes.js';
import { gitSource } from '../../src/workspace/sources/git-source.js';
import { overlaySource } from '../../src/workspace/sources/overlay-source.js';
import { folderWith, repositoryWith, type Tree, write } from './trees.js';

const TREE: Tree = {
  'main.tf': 'top',
  'a b/café.tf': 'spaced',
  'shared/deep/vars.tf': 'shared',
  'shared/sibling.txt': 'sibling',
  'app/vars.tf': { link: '../shared/deep/vars.tf' },
  'app/deep': { link: '../shared/deep' },
  'app/sibling': { link: 'deep/../sibling.txt' },
  'app/nowhere.tf': { link: 'missing.tf' },
  'app/loop': { link: 'loop' },
  'app/git': { link: '../.git' },
  'app/token': { link: '../.git/config' },
};

describe.each([
  ['disk', (root: string) => diskSource(root)],
  ['git', (root: string) => gitSource(root, 'HEAD')],
])('the %s source', (_, open) => {
  it('reads and lists files, following symlinks', () => {
    const files = open(repositoryWith(TREE).root);
    expect(files.read('a b/café.tf')?.toString()).toBe('spaced');
    expect(files.read('./app/../app/vars.tf')?.toString()).toBe('shared');
    expect(files.read('app/sibling')?.toString()).toBe('sibling');
    expect(files.realPath('app/deep/vars.tf')).toBe('shared/deep/vars.tf');
    expect(files.list('.')?.map(({ name }) => name)).toEqual(['a b', 'app', 'main.tf', 'shared']);
    expect(files.list('app')).toEqual([
      { name: 'deep', kind: 'folder', symlink: true },
      { name: 'sibling', kind: 'file', symlink: true },
      { name: 'vars.tf', kind: 'file', symlink: true },
    ]);
    expect(files.brokenLinks?.('app')).toContain('nowhere.tf');
    expect([files.read('app'), files.list('main.tf'), files.read('app/loop')]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  it('reaches nothing outside the workspace or inside .git', () => {
    const outside = folderWith({ 'secret.txt': 'planted' });
    const sibling = `../${outside.split('/').at(-1)}`;
    const { root } = repositoryWith({
      ...TREE,
      absolute: { link: `${outside}/secret.txt` },
      relative: { link: `${sibling}/secret.txt` },
      folder: { link: sibling },
    });
    const files = open(root);
    const paths = ['absolute', 'relative', 'folder/secret.txt', `${sibling}/secret.txt`, `${outside}/secret.txt`];
    paths.push('.git/config', '.GIT/config', 'app/../.git/config', 'app/git/config', 'app/token', '.git\\config');
    paths.push(`${sibling}\\secret.txt`, 'C:/secret.txt', 'main.tf\0', '/main.tf', `${'./'.repeat(3000)}main.tf`);
    for (const path of paths)
      expect([path, files.read(path), files.realPath(path)]).toEqual([path, undefined, undefined]);
    for (const folder of ['..', '.git', 'folder', 'app/git']) expect(files.list(folder)).toBeUndefined();
  });

  it('refuses a file past the size limit, and still reads its neighbours', () => {
    const files = open(repositoryWith({ 'big.tf': Buffer.alloc(LIMITS.fileBytes + 1), 'small.tf': 'x' }).root);
    expect(files.read('small.tf')?.toString()).toBe('x');
    expect(() => files.read('big.tf')).toThrow(LimitError);
    expect(() => files.read('big.tf')).toThrow('big.tf is larger than the limit of 8 MiB');
  });

  it('gives each of many files its own content, in any order', () => {
    const paths = Array.from({ length: 700 }, (_, n) => `d${n % 30}/f${n}.${n % 100 ? 'tf' : 'bin'}`);
    const files = open(repositoryWith(Object.fromEntries(paths.map((path) => [path, `${path}\n\n`]))).root);
    expect(paths.map((path) => files.read(path)?.toString())).toEqual(paths.map((path) => `${path}\n\n`));
  });
});

it('leaves out what is not a regular file, and follows an absolute link that stays inside', () => {
  const root = folderWith({ 'main.tf': 'x' });
  write(root, { 'same.tf': { link: join(realpathSync(root), 'main.tf') } });
  execFileSync('mkfifo', [join(root, 'pipe.tf')]);
  const files = diskSource(root);
  expect(files.list('.')?.map(({ name }) => name)).toEqual(['main.tf', 'same.tf']);
  expect(files.read('pipe.tf')).toBeUndefined();
});

it('shows an overlaid text through every symlink to the file', () => {
  const files = overlaySource(diskSource(folderWith(TREE)), new Map([['app/vars.tf', 'new']]));
  const read = (path: string) => files.read(path)?.toString();
  expect(['shared/deep/vars.tf', 'app/deep/vars.tf', 'main.tf'].map(read)).toEqual(['new', 'new', 'top']);
});

describe('git', () => {
  const long = (word: string) => `${word}\n`.repeat(20);

  it('lists the changes between commits', () => {
    const { root, commit, first } = repositoryWith({ 'a.tf': long('a'), 'b.tf': long('b'), 'c é.tf': 'c' });
    const head = commit({ 'a.tf': null, 'x/a.tf': long('a'), 'b.tf': null, 'c é.tf': 'd', 'new.tf': 'n' });
    expect(gitChanges(root, first, head)).toEqual([
      { path: 'b.tf', status: 'removed' },
      { path: 'c é.tf', status: 'modified' },
      { path: 'new.tf', status: 'added' },
      { path: 'x/a.tf', status: 'renamed', previousPath: 'a.tf' },
    ]);
    expect(gitSource(root, first).read('c é.tf')?.toString()).toBe('c');
  });

  it('lists changes in the working tree, with untracked files but not ignored ones', () => {
    const { root, first } = repositoryWith({ 'a.tf': 'a', 'b.tf': 'b', 'same.tf': 's', '.gitignore': '*.log' });
    write(root, { 'a.tf': 'changed', 'b.tf': null, 'x/b.tf': 'b', 'new.tf': 'n', 'run.log': 'l', 'same.tf': 's' });
    expect(gitChanges(root, first)).toEqual([
      { path: 'a.tf', status: 'modified' },
      { path: 'new.tf', status: 'added' },
      { path: 'x/b.tf', status: 'renamed', previousPath: 'b.tf' },
    ]);
  });

  it("runs none of the repository's hooks, filters, monitors or diff drivers", () => {
    const { root, git, first } = repositoryWith({ 'a.tf': 'a', 'b.tf': 'b', '.gitattributes': '*.tf filter=x diff=x' });
    const [script, ran] = [join(root, '.git/hooks/post-index-change'), join(root, '.git/ran')];
    write(root, { '.git/hooks/post-index-change': `#!/bin/sh\ntouch ${ran}\ncat\n`, 'a.tf': 'z' });
    chmodSync(script, 0o755);
    utimesSync(join(root, 'b.tf'), 1, 1);
    for (const key of ['filter.x.clean', 'filter.x.smudge', 'diff.x.textconv', 'diff.external', 'core.fsmonitor']) {
      git('config', key, script);
    }
    git('config', 'filter.x.required', 'true');
    expect(gitChanges(root, first)).toEqual([{ path: 'a.tf', status: 'modified' }]);
    expect(gitSource(root, first).read('a.tf')?.toString()).toBe('a');
    expect(existsSync(ran)).toBe(false);
    git('-c', 'core.fsmonitor=false', 'diff', '--no-ext-diff', '--name-only');
    expect(existsSync(ran)).toBe(true);
  });

  it('finds the merge base, and says what is wrong with a ref', () => {
    const { root, git, commit, first } = repositoryWith({ 'a.tf': 'a' });
    commit({ 'a.tf': 'on main' });
    git('checkout', '--quiet', '-b', 'topic', first);
    commit({ 'b.tf': 'b' });
    expect(mergeBase(root, 'main')).toBe(first);
    expect(() => mergeBase(root, 'nope')).toThrow('no commit named `nope`');
    expect(() => gitChanges(root, `--output=${root}/out`)).toThrow(UsageError);
    expect(existsSync(`${root}/out`)).toBe(false);
    git('checkout', '--quiet', '--orphan', 'lone');
    commit({});
    expect(() => mergeBase(root, 'main')).toThrow('share no history');
  });

  it('takes the enclosing checkout as the workspace, else the folder', () => {
    const { root } = repositoryWith({ 'a/b/main.tf': '' });
    expect(findWorkspaceRoot(join(root, 'a/b'))).toBe(root);
    const plain = folderWith({});
    expect(findWorkspaceRoot(plain)).toBe(plain);
  });
});
