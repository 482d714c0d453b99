import { structuredPatch } from 'diff';
import { expect, test } from 'vitest';
import { fixAll } from '../../src/analysis/fix-all.js';
import { fixed, requestFor } from '../support/analysis.js';
import { EXAMPLES } from './examples.js';

const changedLines = (before, after) =>
  structuredPatch('', '', before, after, '', '', { context: 0 }).hunks.flatMap(({ lines }) => lines);

test('each example gets the rewrite on record', async () => {
  const lines: string[] = [];
  for (const [name, files] of Object.entries(EXAMPLES)) {
    const { applied, report, files: changed } = await fixAll(requestFor(files), { unsafe: true });
    lines.push(`@@ ${name}`, ...applied.map(({ rule, fix }) => ` ${rule}: ${fix.safe ? 'safe' : 'unsafe'}`));
    for (const { before, after } of changed.values()) lines.push(...changedLines(before, after));
    lines.push(...report.findings.filter(({ severity }) => severity !== 'note').map(({ rule }) => ` ${rule} is left`));
    expect(report.coverage.refused, name).toEqual([]);
  }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('expected.diff');
}, 60_000);

const inForm = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, path.endsWith('.tf') ? change(text) : text]));
const FORMS = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'a BOM': (text) => `\uFEFF${text}`,
  tabs: (text) => text.replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2)),
};

test.each(Object.entries(FORMS))(
  'a file with %s gets the same rewrite, in its own form',
  async (_, change) => {
    for (const [name, files] of Object.entries(EXAMPLES))
      expect(await fixed(inForm(files, change), true), name).toEqual(inForm(await fixed(files, true), change));
  },
  60_000,
);

test('a second run changes nothing, and no comment is lost', async () => {
  const commentsOf = (files) =>
    Object.values(files)
      .join('\n')
      .match(/# .*|\/\*.*\*\//g)
      ?.sort();
  for (const [name, files] of Object.entries(EXAMPLES)) {
    const once = await fixed(files, true);
    expect(await fixed(once, true), name).toEqual(once);
    expect(commentsOf(once), name).toEqual(commentsOf(files));
  }
}, 60_000);
