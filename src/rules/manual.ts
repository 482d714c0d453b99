import type { Rule } from './rule.js';

/** A rule's entry in docs/rules.md, which `preplan explain` prints too. */
export function renderManual({ id, summary, manual: { why, bad, good } }: Rule): string {
  const example = (title: string, text: string): string => `${title}\n\n\`\`\`hcl\n${text}\n\`\`\``;
  return `${[`## ${id}`, `${summary}.`, why, example('Reported:', bad), example('Instead:', good)].join('\n\n')}\n`;
}
