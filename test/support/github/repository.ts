/** The real git repository behind the test GitHub. */
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { devNull } from 'node:os';

/** `null` deletes the file. */
export type Files = Record<string, string | Buffer | { symlink: string } | null>;

export const GIT_ENVIRONMENT = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

export function git(folder: string, args: string[], input?: Buffer): string {
  return execFileSync('git', args, {
    cwd: folder,
    env: GIT_ENVIRONMENT,
    input,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 28,
  });
}

const STATUSES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };

export interface ChangedFile {
  filename: string;
  status: string;
  previous_filename?: string;
  patch?: string;
}

export class Repository {
  private commits = 0;

  constructor(readonly folder: string) {
    mkdirSync(folder, { recursive: true });
    git(folder, ['init', '--quiet', '--bare', '--template=', '--initial-branch=main']);
    git(folder, ['config', 'uploadpack.allowAnySHA1InWant', 'true']);
    git(folder, ['config', 'uploadpack.allowFilter', 'true']);
  }

  /** Moves the branch to a new commit on top of `parent`, which need not be where the branch was. */
  commit(branch: string, parent: string | undefined, files: Files): string {
    const data = (content: string | Buffer) => [`data ${Buffer.byteLength(content)}\n`, content, '\n'];
    const parts = [
      `commit refs/heads/${branch}\nmark :1\ncommitter test <test@example.com> ${1_700_000_000 + ++this.commits} +0000\n`,
      ...data('change'),
      parent ? `from ${parent}\n` : '',
      ...Object.entries(files).flatMap(([path, content]) => {
        const name = JSON.stringify(path);
        if (content === null) return [`D ${name}\n`];
        return typeof content === 'object' && 'symlink' in content
          ? [`M 120000 inline ${name}\n`, ...data(content.symlink)]
          : [`M 100644 inline ${name}\n`, ...data(content)];
      }),
      '\nget-mark :1\n',
    ];
    const input = Buffer.concat(parts.map((part) => Buffer.from(part)));
    return git(this.folder, ['fast-import', '--quiet', '--force'], input).trim();
  }

  merge(base: string, head: string): string {
    const tree = git(this.folder, ['merge-tree', '--write-tree', base, head]).trim();
    return git(this.folder, ['commit-tree', tree, '-p', base, '-p', head, '-m', 'Merge']).trim();
  }

  mergeBase(base: string, head: string): string | undefined {
    try {
      return git(this.folder, ['merge-base', base, head]).trim();
    } catch {
      return undefined;
    }
  }

  read(commit: string, path: string): string {
    return git(this.folder, ['cat-file', 'blob', `${commit}:${path}`]);
  }

  /** As a pull request shows them: against the merge base. */
  changedFiles(base: string, head: string): ChangedFile[] {
    const diff = (...flags: string[]) => git(this.folder, ['diff', '--find-renames', ...flags, `${base}...${head}`]);
    const fields = diff('--name-status', '-z').split('\0').slice(0, -1);
    const sections = diff()
      .split(/(?:^|\n)diff --git /)
      .slice(1);
    const files: ChangedFile[] = [];
    while (fields.length > 0) {
      const status = STATUSES[fields.shift()![0] as keyof typeof STATUSES];
      const previous_filename = status === 'renamed' ? fields.shift() : undefined;
      // git shows a change of file type as a removal and an addition.
      const section = sections.splice(0, status === 'changed' ? 2 : 1).at(-1)!;
      const start = section.indexOf('\n@@ ');
      const patch = start < 0 ? undefined : section.slice(start + 1).replace(/\n$/, '');
      files.push({ filename: fields.shift()!, status, previous_filename, patch });
    }
    return files;
  }
}
