/** Tells what a supplied file is, and reads it. No message here quotes the file. */
import { transcode } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { UsageError } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import type { Json } from './json.js';
import type { Plan } from './plan.js';
import { readSavedPlan } from './saved-plan.js';
import { CutOff, documentsIn, type Span } from './spans.js';
import { readStream } from './stream.js';

export const HOW_TO_PLAN = '`terraform plan -out=tfplan`, then `terraform show -json tfplan > plan.json`';

export const refusal = (name: string, problem: string, cure = `Run ${HOW_TO_PLAN}.`): UsageError =>
  new UsageError(`The plan \`${name}\` ${problem}. ${cure}`);

const startsWith = (bytes: Buffer, text: string): boolean => bytes.toString('latin1', 0, text.length) === text;

/** Windows PowerShell's `>` writes UTF-16, and its `Out-File` a BOM. */
function asUtf8(bytes: Buffer): Buffer {
  if (startsWith(bytes, '\xff\xfe')) return transcode(bytes.subarray(2, bytes.length & ~1), 'utf16le', 'utf8');
  return startsWith(bytes, '\xef\xbb\xbf') ? bytes.subarray(3) : bytes;
}

/** The JSON documents that are taken for a plan, each by a member that only it has. */
const LOOKALIKES = {
  lineage: 'a state file',
  encrypted_data: 'an encrypted plan or state file',
  provider_schemas: 'the output of `terraform providers schema`',
  valid: 'the output of `terraform validate`',
  serial: 'a state file',
  format_version: 'the state, which `terraform show -json` prints when it is given no plan file',
};

function planIn(name: string, bytes: Buffer): Plan {
  const messages: Json[] = [];
  const others: Map<string, Span>[] = [];
  for (const document of documentsIn(bytes)) {
    const members = document.members();
    if (members.has('@level')) messages.push(document.parse());
    else others.push(members);
  }
  const saved = others.filter((members) => members.has('planned_values') || members.has('resource_changes'));
  if (saved.length > 1)
    throw refusal(name, 'holds several plans', 'Write one file for each root, and give each as `ROOT=FILE`.');
  if (saved[0]) {
    // Terraform has written format 1 since 1.1, and 0 before that, with the same members.
    if (!/^[01]\./.test(String(saved[0].get('format_version')?.parse())))
      throw refusal(
        name,
        'has a `format_version` that preplan does not know',
        'Update preplan, or leave the plan out.',
      );
    return { ...readSavedPlan(name, saved[0]), errors: readStream(name, messages)?.errors ?? [] };
  }
  if (messages.length > 0) {
    const stream = readStream(name, messages);
    if (stream) return stream;
    throw refusal(
      name,
      'is cut off: it ends before the plan does',
      'Run `terraform plan -json > plan.json` to its end.',
    );
  }
  const lookalike = Object.entries(LOOKALIKES).find(([member]) => others.some((members) => members.has(member)));
  if (lookalike) throw refusal(name, `is ${lookalike[1]}`);
  throw refusal(name, others.length > 0 ? 'is JSON, but not that of a plan' : 'is not JSON');
}

export function readPlan(name: string, absolutePath: string): Plan {
  if (statSync(absolutePath).size > LIMITS.planBytes) {
    const cure = 'Give the output of `terraform plan -json`, which is far smaller.';
    throw refusal(name, `is larger than ${LIMITS.planBytes / 2 ** 20} MiB`, cure);
  }
  const bytes = readFileSync(absolutePath);
  if (bytes.length === 0) throw refusal(name, 'is empty, so the command that wrote it failed');
  if (startsWith(bytes, 'PK\x03\x04'))
    throw refusal(name, 'is a binary plan', `Run \`terraform show -json ${name} > plan.json\`, and give that file.`);
  try {
    return planIn(name, asUtf8(bytes));
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw refusal(name, error instanceof CutOff ? 'is cut off' : 'is damaged: it is not valid JSON');
  }
}
