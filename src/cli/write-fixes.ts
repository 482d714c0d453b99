/** Puts rewritten files on disk: all are checked and staged before the first is replaced. */
import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../common/errors.js';
import { pathInside } from './paths.js';

export type RewrittenFiles = ReadonlyMap<string, { readonly before: string; readonly after: string }>;

const refusal = (file: string, problem: string): UsageError =>
  new UsageError(`\`${file}\` ${problem}, so no file was rewritten.`);

function attempt<Result>(file: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw refusal(file, `can't be written (${(error as NodeJS.ErrnoException).code})`);
  }
}

/** The file that `file` names once symlinks are followed, so that a symlink stays one. */
function checkedTarget(root: string, file: string, before: string): string {
  const target = attempt(file, () => fs.realpathSync(path.resolve(root, file)));
  const inside = pathInside(root, target);
  if (inside === undefined || /(^|\/)\.git(\/|$)/i.test(inside)) throw refusal(file, 'leads outside the workspace');
  attempt(file, () => fs.accessSync(target, fs.constants.W_OK));
  const bytes = attempt(file, () => fs.readFileSync(target));
  if (bytes.equals(Buffer.from(before))) return target;
  throw refusal(file, bytes.toString() === before ? 'is not UTF-8' : 'changed while it was being analysed');
}

function stage(target: string, temporary: string, text: string): void {
  const { mode, uid, gid } = fs.statSync(target);
  fs.writeFileSync(temporary, text, { flag: 'wx', mode: 0o600, flush: true });
  // Run as root in a container, we must not take the user's file from them.
  if (process.getuid?.() === 0) fs.chownSync(temporary, uid, gid);
  fs.chmodSync(temporary, mode);
}

export function writeFixes(root: string, files: RewrittenFiles): void {
  const targets = new Map<string, { file: string; after: string; temporary: string }>();
  for (const [file, { before, after }] of files) {
    const target = checkedTarget(root, file, before);
    const twin = targets.get(target);
    if (twin && twin.after !== after)
      throw refusal(file, `is the same file as \`${twin.file}\`, and their rewrites differ`);
    const temporary = path.join(path.dirname(target), `.preplan-${crypto.randomUUID()}.tmp`);
    targets.set(target, { file, after, temporary });
  }
  try {
    for (const [target, { file, after, temporary }] of targets) attempt(file, () => stage(target, temporary, after));
    for (const [target, { temporary }] of targets) fs.renameSync(temporary, target);
  } finally {
    for (const { temporary } of targets.values()) fs.rmSync(temporary, { force: true });
  }
}
