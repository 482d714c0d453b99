import type { Coverage, Finding, Report } from '../../src/analysis/result.js';
import { locate } from '../../src/syntax/location.js';

export const MAIN = `locals {
  settings = { KEY = random_id.signing.hex }
}

resource "null_resource" "publish" {
  for_each = try(local.settings, {})
}
`;

/** Where `needle` first stands in `text`. */
export function at(text: string, needle: string, path = 'main.tf') {
  const start = text.indexOf(needle);
  if (start < 0) throw new Error(`No ${needle} in ${path}`);
  return locate({ file: { path, text }, start, end: start + needle.length });
}

export const reader = (files: Record<string, string>) => (path: string) => files[path];

export const rewriteOf = (location: Finding['location'], text: string) => ({
  description: "This reference can't fail, so it needs no `try()`.",
  safe: true,
  edits: [{ location, text }],
});

export function finding(changes: Partial<Finding> = {}): Finding {
  const title = changes.title ?? '`try()` hides these keys, so `terraform plan` will fail.';
  const location = at(MAIN, 'try(local.settings, {})');
  return {
    rule: 'try-hides-keys',
    severity: 'error',
    title,
    message: `${title} \`local.settings\` holds \`random_id.signing.hex\`, known only after apply.`,
    fingerprint: '0123456789abcdef',
    location,
    trace: [
      { message: '`random_id.signing.hex` is known only after apply.', location: at(MAIN, 'random_id.signing.hex') },
      { message: '`try()` makes all of it unknown.', location },
    ],
    fix: rewriteOf(location, 'local.settings'),
    roots: ['.'],
    environments: [],
    assumesEmptyState: true,
    ...changes,
  };
}

export function report(findings: Finding[], coverage: Partial<Coverage> = {}): Report {
  const configurations = [
    { folder: '.', kind: 'root' as const, release: 'Terraform 1.15.5', releaseAssumed: true, environments: [] },
  ];
  return {
    findings,
    existing: [],
    coverage: { files: 1, configurations, opaque: [], skipped: [], refused: [], ...coverage },
  };
}

/** Text that would act, were it not escaped. */
export const ACTIVE_TEXTS = [
  '@octocat and @org/team',
  '#12 owner/repo#3 GH-4',
  'https://example.com www.example.com me@example.com',
  '[link](https://example.com) ![image](x.png) <https://example.com>',
  '<img src=x> </details> <!-- preplan:v1 comment {} -->',
  '**bold** _em_ ~~gone~~ $x$ :tada: &amp; a|b \\',
  '# heading',
  '- item',
  '1. item',
  '> quote',
  '    indented',
  '\n```\n# out\n~~~\n',
  '\n::error::forged\n  ::add-mask::x',
  'a ##[error]forged',
  '\u001b[2J\u009b1m\r\u202e\u2028\u0007',
];
