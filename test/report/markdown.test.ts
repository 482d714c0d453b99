import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { renderFinding } from '../../src/report/markdown.js';
import { renderSummary } from '../../src/report/summary.js';
import { ACTIVE_TEXTS, at, finding, MAIN, reader, report, rewriteOf } from './samples.js';

const read = reader({ 'main.tf': MAIN });
const link = ({ file, line }) => `https://github.example/blob/${file}#L${line}`;
const html = (text: string) => new MarkdownIt({ html: true, linkify: true }).render(text);
const tagsOf = (text: string) => html(text).match(/<[^>]*>/g);

describe('a comment', () => {
  test('gives the consequence, the cause, the cure and the trace', () => {
    expect(renderFinding(finding(), { link, read, fix: { suggestion: '  for_each = local.settings' } }))
      .toMatchInlineSnapshot(`
      "**\`try()\` hides these keys, so \`terraform plan\` will fail.**

      \`local.settings\` holds \`random_id.signing.hex\`, known only after apply.

      This reference can't fail, so it needs no \`try()\`.

      \`\`\`suggestion
        for_each = local.settings
      \`\`\`

      <details><summary>From cause to effect</summary>

      1. [\`main.tf:2\`](https://github.example/blob/main.tf#L2) \`random_id.signing.hex\` is known only after apply.
      2. [\`main.tf:6\`](https://github.example/blob/main.tf#L6) \`try()\` makes all of it unknown.

      </details>

      <sub>error · \`try-hides-keys\`</sub>"
    `);
  });

  test('shows a diff, and says what an unsafe rewrite changes', () => {
    const fix = { ...finding().fix!, safe: false, caution: 'It re-keys `a.b`.' };
    const body = renderFinding(finding({ fix }), { read, fix: 'diff' });
    expect(body).toContain('**Unsafe rewrite.** It re-keys `a.b`.');
    expect(body).toContain(
      '```diff\n@@ main.tf:6 @@\n-  for_each = try(local.settings, {})\n+  for_each = local.settings\n```',
    );
  });

  test('shows each place of a rewrite that spans lines and files', () => {
    const other = 'output "a" {\r\n  value = b[0]\r\n}\r\n';
    const end = { file: 'main.tf', line: 8, column: 1, endLine: 8, endColumn: 1 };
    const edits = [
      { location: at(other, 'b[0]', 'out.tf'), text: 'one(\r\n    b\r\n  )' },
      { location: end, text: '\nmoved {}\n' },
      { location: at(MAIN, 'KEY'), text: 'key' },
    ];
    const body = renderFinding(finding({ fix: { description: 'D.', safe: true, edits } }), {
      read: reader({ 'main.tf': MAIN, 'out.tf': other }),
      fix: 'diff',
    });
    expect(/```diff\n(.*)\n```/s.exec(body)![1]).toMatchInlineSnapshot(`
      "@@ main.tf:2 @@
      -  settings = { KEY = random_id.signing.hex }
      +  settings = { key = random_id.signing.hex }
      @@ main.tf:8 @@
       
      +moved {}
      @@ out.tf:2 @@
      -  value = b[0]
      +  value = one(
      +    b
      +  )"
    `);
  });

  test.each([
    ['could destroy resources', { diffOnly: true }, 'x'],
    ['holds a control character', {}, 'x = "\u001b"'],
    ['holds a marker', {}, '# <!-- preplan:v1 -->'],
  ])('makes no suggestion of a rewrite that %s', (_, changes, suggestion) => {
    const body = renderFinding(finding({ fix: { ...finding().fix!, ...changes } }), { read, fix: { suggestion } });
    expect(body).not.toContain('suggestion');
    expect(body).toContain('```diff');
  });

  test('shows a witness as a module block, and names roots and environments', () => {
    const witness = { module: 'modules/dns', arguments: { a: '1', records: '{ a = terraform_data.apply_time.id }' } };
    const body = renderFinding(finding({ witness, roots: ['live/a'], environments: ['prod'] }), { read, fix: 'none' });
    expect(body).toContain(
      '  source = "./modules/dns"\n\n  a       = 1\n  records = { a = terraform_data.apply_time.id }\n}',
    );
    expect(body).toContain('in `live/a` for `prod`');
    expect(body).not.toContain('```diff');
  });

  test("stays inside GitHub's limit", () => {
    const long = '\u0001<'.repeat(50_000);
    const location = { ...finding().location, file: long };
    const huge = finding({
      title: long,
      message: long + long,
      trace: Array(500).fill({ message: long, location }),
      fix: { ...rewriteOf(finding().location, long), description: long, safe: false, caution: long },
      witness: { module: long, arguments: { a: long } },
      roots: [long],
    });
    expect(renderFinding(huge, { read, fix: { suggestion: long } }).length).toBeLessThan(60_000);
  });
});

describe('a summary', () => {
  const audit = { mode: 'audit', read, link, maxBytes: 1 << 20 } as const;
  const many = Array.from({ length: 400 }, (_, index) =>
    finding({ severity: index < 5 ? 'error' : 'warning', rule: `rule-${index % 3}`, roots: [`root-${index % 40}`] }),
  );

  test('of an audit has totals, tables, findings and coverage', () => {
    const findings = [finding({ trace: [] }), finding({ severity: 'note', rule: 'needless-unknown', roots: ['b'] })];
    const coverage = {
      opaque: [{ kind: 'module' as const, name: 'acme/vpc/aws', count: 2, reason: 'Not downloaded.' }],
      skipped: [{ path: 'old', reason: 'Written for 0.11.' }],
      hint: 'Pass `--download-modules`.',
    };
    expect(renderSummary(report(findings, coverage), audit)).toMatchInlineSnapshot(`
      "## preplan audit

      **1 error, 1 note in 1 configuration (1 file).**

      Findings about values known only after apply are about planning from empty state: a new environment, or a resource that is added or replaced. Where those resources exist already, the plan can succeed.

      ### By rule

      | Rule | Errors | Warnings | Notes |
      | --- | --: | --: | --: |
      | \`try-hides-keys\` | 1 | 0 | 0 |
      | \`needless-unknown\` | 0 | 0 | 1 |

      ### By root

      | Root | Errors | Warnings | Notes |
      | --- | --: | --: | --: |
      | \`.\` | 1 | 0 | 0 |
      | \`b\` | 0 | 0 | 1 |

      ### Findings

      #### Error at [\`main.tf:6\`](https://github.example/blob/main.tf#L6)

      **\`try()\` hides these keys, so \`terraform plan\` will fail.**

      \`local.settings\` holds \`random_id.signing.hex\`, known only after apply.

      This reference can't fail, so it needs no \`try()\`.

      \`\`\`diff
      @@ main.tf:6 @@
      -  for_each = try(local.settings, {})
      +  for_each = local.settings
      \`\`\`

      <sub>error · \`try-hides-keys\`</sub>

      ### Other findings

      - note at [\`main.tf:6\`](https://github.example/blob/main.tf#L6): \`try()\` hides these keys, so \`terraform plan\` will fail. (\`needless-unknown\`)

      ### Coverage

      Checked as Terraform 1.15.5 (assumed). Not visible: 1 unread module. Pass \`--download-modules\`.

      <details><summary>What could not be seen</summary>

      | Name | Kind | Times met | Why |
      | --- | --- | --: | --- |
      | \`acme/vpc/aws\` | unread module | 2 | Not downloaded. |

      </details>

      Skipped:

      - \`old\`: Written for 0.11.
      "
    `);
  });

  test.each([0, 100, 700, 3000, 20_000, 65_000])('fits %i bytes with no block left open', (maxBytes) => {
    const summary = renderSummary(report(many), { ...audit, maxBytes });
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(maxBytes);
    expect(summary.split('```').length % 2).toBe(1);
    expect(summary.split('<details>').length).toBe(summary.split('</details>').length);
    if (maxBytes < 700) return;
    const shown = summary.match(/^(#### \w+|- warning|- error) at /gm)?.length ?? 0;
    expect(shown + Number(/(\d+) more findings did not fit/.exec(summary)?.[1] ?? 0)).toBe(400);
  });

  test('of a review counts what the base has too', () => {
    const summary = renderSummary({ ...report([]), existing: [finding()] }, { ...audit, mode: 'review' });
    expect(summary).toContain('No new findings in 1 configuration');
    expect(summary).toContain('1 finding that the base has too');
    expect(summary).not.toContain('empty state');
  });

  test('never calls a refused configuration clean', () => {
    const summary = renderSummary(report([], { refused: [{ path: 'big', reason: 'Too many instances.' }] }), audit);
    expect(summary).toContain('Incomplete: 1 configuration could not be checked.');
    expect(summary).toContain('- `big`: Too many instances.');
    expect(summary).not.toContain('No findings');
  });

  test.each(ACTIVE_TEXTS)('has the same structure when every name is %j', (active) => {
    const summaryWith = (text: string) => {
      const prose = `See \`${text.replaceAll('`', '')}\` and ${text.replaceAll('`', '')}.`;
      const location = at(MAIN, 'try', `${text}.tf`);
      const entry = { path: text, reason: prose };
      const one = finding({
        title: prose,
        location,
        trace: [{ message: prose, location }],
        fix: { ...rewriteOf(location, text), description: prose, safe: false, caution: prose },
        witness: { module: text, arguments: { a: text } },
        roots: [text],
        environments: [text],
      });
      const opaque = [{ kind: 'file' as const, name: text, count: 1, reason: prose }];
      const coverage = { opaque, skipped: [entry], refused: [entry], hint: prose };
      return renderSummary(report([one, { ...one, severity: 'note' }], coverage), {
        ...audit,
        link: undefined,
        read: () => MAIN,
      });
    };
    expect(tagsOf(summaryWith(active))).toEqual(tagsOf(summaryWith('plain')));
    expect(html(summaryWith(active)).replace(/<code.*?<\/code>/gs, '')).not.toMatch(/@\w|#\d/);
  });
});
