/** The action's inputs, checked. The defaults here serve where a workflow passes an empty value. */
import * as z from 'zod';
import { UsageError } from '../common/errors.js';

const DEFAULT_ISSUE_TITLE = 'preplan audit';
const MOST_COMMENTS = 50;

const lines = z
  .string()
  .transform((text) => text.split(/\r?\n/).flatMap((line) => line.trim() || []))
  .default([]);
const text = z.string().optional();
const choice = <const Option extends string>(...options: Option[]): z.ZodEnum<{ [Key in Option]: Key }> =>
  z.enum(options, `must be one of ${options.join(', ')}`);
const flag = z.stringbool({ error: 'must be true or false' });

const INPUTS = z.object({
  'github-token': z.string('is empty'),
  mode: choice('auto', 'review', 'audit').default('auto'),
  paths: lines,
  'plan-json': lines,
  'terraform-version': text,
  'tofu-version': text,
  'var-files': lines,
  config: text,
  'fail-on': choice('error', 'warning', 'never').optional(),
  'comment-on': choice('error', 'warning', 'note', 'never').default('warning'),
  'max-comments': z
    .string()
    .refine((digits) => /^\d+$/.test(digits) && Number(digits) <= MOST_COMMENTS, `must be from 0 to ${MOST_COMMENTS}`)
    .transform(Number)
    .default(20),
  'sarif-file': text,
  'audit-issue': z
    .union(
      [flag.transform((wanted) => (wanted ? DEFAULT_ISSUE_TITLE : undefined)), z.string().max(256)],
      'is too long for a title',
    )
    .optional(),
  'download-modules': flag.default(true),
  'modules-token': text,
});

export type Inputs = z.infer<typeof INPUTS>;

export function parseInputs(read: (name: string) => string): Inputs {
  const parsed = INPUTS.safeParse(
    Object.fromEntries(Object.keys(INPUTS.shape).map((name) => [name, read(name) || undefined])),
  );
  if (parsed.success) return parsed.data;
  throw new UsageError(
    parsed.error.issues.map(({ path, message }) => `The input \`${String(path[0])}\` ${message}.`).join(' '),
  );
}
