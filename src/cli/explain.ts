import { UsageError } from '../common/errors.js';
import { RULES } from '../rules/index.js';
import { renderManual } from '../rules/manual.js';
import { print } from './output.js';

export function explain(id: string | undefined): void {
  const width = Math.max(...RULES.map((rule) => rule.id.length));
  const list = RULES.map((rule) => `${rule.id.padEnd(width)}  ${rule.summary}\n`).join('');
  const rule = RULES.find((candidate) => candidate.id === id);
  if (id !== undefined && !rule) throw new UsageError(`There is no rule \`${id}\`. \`preplan explain\` lists them.`);
  print(rule ? `${renderManual(rule).trimEnd()}\n` : list);
}
