import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, preplan, reportOf } from '../support/cli.js';

const MARK = 'plantedmark';
const FORMATS = [
  [],
  ['--format', 'json'],
  ['--format', 'sarif'],
  ['--format', 'markdown'],
  ['--diff', '--unsafe-fixes'],
];
const BACKEND = 'terraform {\n  backend "local" {}\n}\n';

const outputsOf = (cwd, runs) =>
  runs
    .map((args) => preplan(cwd, args))
    .map(({ stdout, stderr }) => stdout + stderr)
    .join('\n');
/** A finding's message names a key that is missing, and the keys that are there. */
const shown = (expressions) =>
  `locals {\n${expressions.map((text, index) => `  v${index} = ${text}\n  shown${index} = { a = 1 }[local.v${index}]\n`).join('')}}\n`;

describe('files outside the workspace or inside .git', () => {
  function plant(folders) {
    const planted = {
      'secret.txt': MARK,
      [`${MARK}.txt`]: '',
      'secret.tfvars': `name = "${MARK}"\n`,
      'secret.yml': `${MARK}: 1\n`,
      'module/main.tf': `output "text" {\n  value = "${MARK}"\n}\nlocals {\n  a = local.${MARK}\n}\n`,
    };
    const top = folderWith(
      Object.fromEntries(
        ['outside', 'repo/.git/held', 'repo/inside'].flatMap((folder) =>
          Object.entries(planted).map(([name, text]) => [`${folder}/${name}`, text]),
        ),
      ),
    );
    const repo = path.join(top, 'repo');
    if (!folders.includes('inside')) fs.rmSync(path.join(repo, 'inside'), { recursive: true });
    const links = folders.map((folder, index) => {
      const target = folder.replace('TOP', top);
      fs.symlinkSync(target, path.join(repo, `link${index}`));
      fs.symlinkSync(`${target}/module/main.tf`, path.join(repo, `linked${index}.tf.txt`));
      return [target, `link${index}`];
    });
    const reached = links.flat();
    const reads = reached.flatMap((folder, index) => [
      `file("${folder}/secret.txt")`,
      `templatefile("\${path.module}/${folder}/secret.txt", {})`,
      `join(",", fileset("${folder}", "p*.txt"))`,
      `join(",", fileset(".", "${folder}/p*.txt"))`,
      `module.m${index}.text`,
    ]);
    const calls = reached.map(
      (folder, index) =>
        `module "m${index}" {\n  source = "${folder.startsWith('/') ? '' : './'}${folder}/module"\n}\n`,
    );
    fs.writeFileSync(
      path.join(repo, 'main.tf'),
      `${BACKEND}variable "name" {}\n${calls.join('')}${shown([...reads, 'var.name', 'join(",", fileset(".", "**/p*.txt"))'])}`,
    );
    return { repo, reached };
  }
  const FORBIDDEN = ['../outside', 'TOP/outside', '.git/held', './.git/../.git/held'];

  test('are read by no function, module source or symlink', () => {
    const { repo, reached } = plant(FORBIDDEN);
    for (const [index, folder] of reached.entries()) {
      fs.symlinkSync(`${folder}/module/main.tf`, path.join(repo, `linked${index}.tf`));
      fs.symlinkSync(`${folder}/secret.tfvars`, path.join(repo, `linked${index}.auto.tfvars`));
    }
    expect(reportOf(repo).coverage.configurations).toHaveLength(1);
    expect(outputsOf(repo, [...FORMATS, ['inspect', '[local.v0, local.v4, var.name]']])).not.toContain(MARK);
  }, 60_000);

  test('while the same reads of a folder inside it do show', () => {
    const { findings } = reportOf(plant(['inside']).repo);
    expect(findings.filter(({ message }) => message.includes(MARK)).length).toBeGreaterThanOrEqual(10);
  }, 60_000);

  test('are read through no path in the config', () => {
    const { repo } = plant(FORBIDDEN);
    const config = path.join(repo, '.preplan.yml');
    for (const folder of ['../outside', '.git/held', 'link0']) {
      for (const text of [
        `provider-schemas: [${folder}/secret.txt]`,
        `environments:\n  - name: a\n    var-files: [${folder}/secret.tfvars]`,
      ]) {
        fs.writeFileSync(config, text);
        const output = outputsOf(repo, [[]]);
        expect(output).not.toContain(MARK);
        expect(output).not.toMatch(/unknown (key|setting)|unrecognized/i);
      }
    }
    fs.rmSync(config);
    fs.symlinkSync('../outside/secret.yml', config);
    expect(outputsOf(repo, [[]])).not.toContain(MARK);
  }, 60_000);

  test('are never written by --fix', () => {
    const text =
      'variable "names" {\n  type = list(string)\n}\nresource "terraform_data" "a" {\n  for_each = var.names\n}\n';
    const top = folderWith({ 'outside.tf': text, 'repo/own/main.tf': text, 'repo/linked/versions.tf': BACKEND });
    execFileSync('git', ['init', '-q', 'repo'], { cwd: top });
    fs.symlinkSync('../../outside.tf', path.join(top, 'repo/linked/main.tf'));
    preplan(path.join(top, 'repo'), ['--fix', '--unsafe-fixes']);
    expect(fs.readFileSync(path.join(top, 'repo/own/main.tf'), 'utf8')).toContain('toset');
    expect(fs.readFileSync(path.join(top, 'outside.tf'), 'utf8')).toBe(text);
  }, 60_000);
});

describe('a sensitive value', () => {
  const VARIABLES = {
    text: ['string', `"${MARK}"`],
    names: ['set(string)', `["${MARK}1", "${MARK}2"]`],
    map: ['map(string)', `{ ${MARK} = "${MARK}" }`],
    loose: ['any', `{ ${MARK} = { ${MARK}s = 1 }, other = ["${MARK}"] }`],
    list: ['list(object({ name = string }))', `[{ name = "${MARK}" }, { name = "${MARK}" }]`],
    typed: ['object({ a = optional(number) })', `{ ${MARK} = 1 }`],
    wrong: ['map(number)', `{ ${MARK} = "${MARK}" }`],
  };
  const USES = [
    'var.text',
    'upper(var.text)',
    '"x${var.text}"',
    'keys(var.map)[0]',
    'keys(var.loose)[1]',
    'one([for k, v in var.map : k])',
    'var.list[0].name',
    'var.map["other"]',
    `var.loose.${MARK.slice(0, -1)}`,
    'values(var.loose)[1].missing',
    '{ (var.text) = 1 }["b"]',
    'zipmap([var.text], [1]).b',
    '{ for item in var.list : item.name => 1 }',
    '{ for k, v in var.map : k => v }.b',
    'merge(var.map, {}).b',
    'tonumber(var.text)',
    'file(var.text)',
    'jsondecode(var.text)',
    'jsondecode(jsonencode(var.loose)).b',
    'true ? var.loose : {}',
    'true ? [{ (var.text) = [] }] : [{ b = 1 }]',
    'lookup(var.map, var.text, [])',
    'templatestring(var.text, {})',
    'regex(var.text, "a")',
    'try(var.text, "b")',
    'coalesce(var.text, "b")',
    'tolist(var.names)[0]',
    'module.child.echo',
    'sort(var.names)[0]',
    '[for k, v in var.loose : { b = 1 }[k]]',
    '[for k, v in var.loose : v.missing]',
    'transpose({ a = [var.text] }).b',
    'element([var.text], 0)',
    'flatten([[var.text]])[0]',
  ];
  const block = (name, ...lines) =>
    `resource "terraform_data" "${name}" {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
  function configuration(inVarFile, sensitive) {
    const variables = Object.entries(VARIABLES).map(
      ([name, [type, value]]) =>
        `variable "${name}" {\n  type = ${type}\n  sensitive = ${sensitive}\n${inVarFile ? '' : `  default = ${value}\n`}}\n`,
    );
    return folderWith({
      'variables.tf': variables.join(''),
      'terraform.tfvars': inVarFile
        ? Object.entries(VARIABLES)
            .map(([name, [, value]]) => `${name} = ${value}\n`)
            .join('')
        : '',
      'child/main.tf': `variable "text" {}\nvariable "loose" {}\nvariable "typed" {\n  type = map(number)\n}\noutput "echo" {\n  value = var.text\n}\noutput "arms" {\n  value = var.text != "" ? [var.loose, { a = 1 }] : []\n}\n`,
      'main.tf': [
        BACKEND,
        'module "child" {\n  source = "./child"\n  text = var.text\n  loose = var.loose\n  typed = merge(var.map, {})\n}\n',
        block('a', 'for_each = var.map', 'input = each.value'),
        block('b', 'count = length(var.names)', 'input = var.names[count.index]'),
        block('c', 'for_each = var.list'),
        block('d', 'for_each = [var.text]'),
        shown(USES),
      ].join(''),
    });
  }
  const INSPECT = [
    'inspect',
    `[${[...Object.keys(VARIABLES).map((name) => `var.${name}`), 'upper(var.text)', 'keys(var.map)', 'zipmap([var.text], [1])', 'local.v5', 'local.v24', 'module.child.echo'].join(', ')}]`,
  ];

  test.each([
    ['a default', false],
    ['a var file', true],
  ])(
    'from %s shows in no output, nor does a key made of it',
    (_, inVarFile) => {
      const output = outputsOf(configuration(inVarFile, true), [...FORMATS, INSPECT]);
      expect(output).toContain('sensitive-for-each');
      expect(output.split('\n').filter((line) => line.toLowerCase().includes(MARK))).toEqual([]);
    },
    60_000,
  );

  test('would show if it were not marked', () => {
    const folder = configuration(false, false);
    for (const args of [['--format', 'json'], INSPECT]) expect(outputsOf(folder, [args])).toContain(MARK);
  }, 60_000);
});
