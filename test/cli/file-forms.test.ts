/** A file as people really save it gives the same findings, on the right columns, and keeps its form. */
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, preplan, reportOf } from '../support/cli.js';
import { PROJECT } from '../support/dist.js';
import { git } from '../support/github/repository.js';
import { SIZES } from './samples.js';

const FORMS: Record<string, (text: string) => string> = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'a BOM': (text) => `\ufeff${text}`,
  tabs: (text) => text.replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2)),
  'no final newline': (text) => text.trimEnd(),
  'non-ASCII text': (text) => text.replace(/^ {2}(?=(for_each|name) += (try|aws_acm))/gm, '  /* größe 日本 🚀 */ '),
};

const DEMO = ['main.tf', 'certificate.tf', 'modules/queue/main.tf'];

function demoIn(form: (text: string) => string, folder = '.') {
  const read = (name) => fs.readFileSync(path.join(PROJECT, 'fixtures/demo', name), 'utf8');
  return folderWith(Object.fromEntries(DEMO.map((name) => [`${folder}/${name}`, form(read(name))])));
}

const textsIn = (root: string, folder = '.') =>
  DEMO.map((name) => fs.readFileSync(path.join(root, folder, name), 'utf8'));

/** Each finding with the text at its place and at each step, cut out as the docs say that columns count. */
function findingsIn(root: string) {
  const textAt = ({ file, line, column, endLine, endColumn }) => {
    const lines = fs
      .readFileSync(path.join(root, file), 'utf8')
      .replace(/^\ufeff/, '')
      .split(/\r?\n/);
    return `${line}: ${[...lines[line - 1]].slice(column - 1, line === endLine ? endColumn - 1 : undefined).join('')}`;
  };
  return reportOf(root).findings.map(({ rule, severity, location, trace, fix }) => ({
    rule,
    severity,
    texts: [location, ...trace.map((step) => step.location)].map(textAt),
    safe: fix?.safe,
  }));
}

function mended(root: string, folder = '.') {
  expect(preplan(root, ['--fix', '--unsafe-fixes']).status).toBe(0);
  return textsIn(root, folder);
}

describe('a configuration', () => {
  let clean;
  const cleanResults = () => (clean ??= { findings: findingsIn(demoIn(String)), mended: mended(demoIn(String)) });

  test.each(Object.keys(FORMS))('with %s', (name) => {
    const form = FORMS[name];
    const root = demoIn(form);
    expect(textsIn(root)).not.toEqual(textsIn(demoIn(String)));
    expect(findingsIn(root)).toEqual(cleanResults().findings);

    const patched = demoIn(form);
    git(patched, ['apply'], Buffer.from(preplan(root, ['--diff', '--unsafe-fixes']).stdout));
    const texts = mended(root);
    expect(textsIn(patched)).toEqual(texts);
    if (name !== 'non-ASCII text') expect(texts).toEqual(cleanResults().mended.map(form));
    else expect(texts.join().match(/größe 日本 🚀/g)).toHaveLength(2);
  });

  test('in a folder with spaces and non-ASCII letters', () => {
    const root = demoIn(String, 'my infra/größe');
    expect(findingsIn(root)).toEqual(cleanResults().findings);
    expect(mended(root, 'my infra/größe')).toEqual(cleanResults().mended);
  });
});

describe.each(['CRLF', 'a BOM', 'tabs', 'no final newline'])('with %s', (name) => {
  const rulesOf = (files) => reportOf(folderWith(files)).findings.map(({ severity, rule }) => `${severity} ${rule}`);

  test('a var file is read', () => {
    expect(rulesOf({ 'main.tf': SIZES, 'terraform.tfvars': FORMS[name]('  size = "large"\n') })).toEqual([
      'error invalid-index',
    ]);
  });

  test('a config file is read', () => {
    const config = FORMS[name]('rules:\n invalid-index: warning\n');
    expect(rulesOf({ 'main.tf': SIZES, 'terraform.tfvars': 'size = "large"', '.preplan.yml': config })).toEqual([
      'warning invalid-index',
    ]);
  });
});
