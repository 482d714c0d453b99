import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { renderFinding } from '../../src/report/markdown.js';
import { renderPatch } from '../../src/report/patch.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { ACTIVE_TEXTS, at, finding, MAIN, reader, report, rewriteOf } from './samples.js';

const options = { read: reader({ 'main.tf': MAIN }), shownPath: String, color: false, isReview: false, width: 80 };

function shownFor(text: string, needle: string, path = 'main.tf') {
  const one = finding({ location: at(text, needle, path), fix: undefined, trace: [] });
  return renderTerminal(report([one]), { ...options, read: () => text });
}

test('gives the excerpt, the cause, the trace, the rewrite and the coverage', () => {
  const note = finding({ severity: 'note', rule: 'needless-unknown', title: 'A note is one line.' });
  const coverage = { opaque: [{ kind: 'variable' as const, name: 'a', count: 3 }], hint: 'Pass `--var-file`.' };
  expect(renderTerminal(report([finding(), note], coverage), options)).toMatchInlineSnapshot(`
    "main.tf:6:14: error [try-hides-keys]
      \`try()\` hides these keys, so \`terraform plan\` will fail.

      6 │   for_each = try(local.settings, {})
        │              ^^^^^^^^^^^^^^^^^^^^^^^

      \`local.settings\` holds \`random_id.signing.hex\`, known only after apply.

      From cause to effect:
        main.tf:2:22 \`random_id.signing.hex\` is known only after apply.
        main.tf:6:14 \`try()\` makes all of it unknown.

      Safe rewrite: This reference can't fail, so it needs no \`try()\`.
        main.tf:6
        -   for_each = try(local.settings, {})
        +   for_each = local.settings

    main.tf:6:14: note [needless-unknown] A note is one line.

    Checked as Terraform 1.15.5 (assumed). Not visible: 1 unset variable. Pass
    \`--var-file\`.

    1 error, 1 note in 1 configuration (1 file).
    --fix applies 1 safe rewrite.
    "
  `);
});

test('colour adds nothing but colour', () => {
  const coloured = renderTerminal(report([finding()]), { ...options, color: true });
  expect(coloured).toContain('\u001b[31m');
  expect(stripVTControlCharacters(coloured)).toBe(renderTerminal(report([finding()]), options));
});

test('the underline stands under the place, past a BOM, tabs and wide characters', () => {
  expect(shownFor('\ufeff\ta = ["日本🚀é", bad]\r\n', 'bad')).toContain(
    `  1 │     a = ["日本🚀é", bad]\n    │ ${' '.repeat(20)}^^^\n`,
  );
});

test('a long place is cut short', () => {
  const list = `[\n${'  1,\n'.repeat(30)}]`;
  expect(shownFor(`a = ${list}\n`, list)).toContain('  6 ┃   1,\n    ┃ (26 more lines)');
});

test.each(ACTIVE_TEXTS)('prints no control character for %j', (text) => {
  const source = `a = 1 /* ${text} */`;
  const location = at(source, source, `${text}.tf`);
  const entry = { path: text, reason: text };
  const one = finding({
    title: text,
    location,
    trace: [{ message: text, location }],
    fix: { ...rewriteOf(location, text), description: text, safe: false, caution: text },
    witness: { module: text, arguments: { a: text } },
  });
  const all = report([one, { ...one, severity: 'note' }], { skipped: [entry], refused: [entry], hint: text });
  const output = renderTerminal(all, { ...options, read: () => source }) + renderPatch(location.file, '', source);
  expect(output).not.toMatch(/[^\P{Cc}\n\t]|\u202e|\u2028/u);
});

describe('a secret is never quoted', () => {
  test.each([
    ['a var file', 'prod.tfvars', 'a = "hunter2"\n'],
    ['a var file with any name', 'prod.env', 'a = "hunter2"\n'],
    ['JSON', 'main.tf.json', '{"variable": {"a": {"default": "hunter2", "sensitive": true}}}'],
    ['a sensitive default', 'main.tf', 'variable "a" {\n  default = { hunter2 = 1 }\n  sensitive = true\n}\n'],
    ['an ephemeral heredoc', 'main.tf', 'variable "a" {\n  ephemeral = "true"\n  default = <<E\nhunter2\nE\n}\n'],
    ['an overridden default', 'a_override.tf', 'variable "a" {\n  default = "hunter2"\n}\n'],
    ['sensitive()', 'main.tf', 'locals {\n  a = sensitive(lower("x-${var.b}-hunter2"))\n}\n'],
    ['a sensitive output', 'main.tf', 'output "a" {\n  value = ["hunter2"]\n  sensitive = true\n}\n'],
    ['a password argument', 'main.tf', 'module "a" {\n  db_password = ["hunter2"]\n}\n'],
    ['a token in an object', 'main.tf', 'locals {\n  a = { "API_TOKEN" = "hunter2" }\n}\n'],
    ['a broken file', 'main.tf', 'variable "a" {\n  sensitive = true\n  default = "hunter2\n}\n'],
  ])('from %s', (_, path, text) => {
    const location = at(text, text.trimEnd(), path);
    const one = finding({ location, fix: rewriteOf(location, `${text}# new`) });
    const read = () => text;
    const outputs = [
      renderTerminal(report([one]), { ...options, read }),
      renderFinding(one, { read, fix: 'diff' }),
      renderFinding(one, { read, fix: { suggestion: text } }),
      renderPatch(path, text, text.replaceAll('\n', ' \n')),
    ];
    for (const output of outputs) {
      expect(output).not.toContain('hunter2');
      expect(output).toMatch(/not shown|\*\*\*/);
    }
  });

  test("from a call that sets another module's sensitive variable", () => {
    const files = {
      'main.tf': 'module "m" {\n  source = "./m"\n  pin = "hunter2"\n}\n',
      'm/main.tf': 'variable "pin" {\n  sensitive = true\n}\n',
    };
    const location = at(files['main.tf'], '"hunter2"');
    const trace = [{ message: 'It is declared here', location: at(files['m/main.tf'], 'variable', 'm/main.tf') }];
    const one = finding({ location, trace, fix: rewriteOf(location, '["hunter2"]') });
    const read = reader(files);
    expect(renderTerminal(report([one]), { ...options, read })).toContain('pin = "*******"');
    expect(renderFinding(one, { read, fix: { suggestion: '  pin = ["hunter2"]' } })).not.toContain('hunter2');
  });

  test('but the rest of its block is', () => {
    const text = 'variable "a" {\n  type = map\n  default = { b = "hunter2" }\n  sensitive = true\n}\n';
    const one = finding({ fix: rewriteOf(at(text, 'map'), 'map(string)') });
    expect(renderFinding(one, { read: () => text, fix: { suggestion: '  type = map(string)' } })).toContain(
      '```suggestion',
    );
    expect(shownFor('variable "a" {\n  default = "open"\n  sensitive = false\n}\n', '"open"')).toContain('"open"');
  });
});
