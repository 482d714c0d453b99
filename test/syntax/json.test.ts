import { describe, expect, it } from 'vitest';
import { textOf } from '../../src/syntax/location.js';
import { parseBody, parseConfigFile, parseVariablesFile } from '../../src/syntax/parse.js';
import { outline, sourceTexts, treeOf } from './helpers.js';

const parse = (text: string) => parseConfigFile({ path: 'main.tf.json', text });
const resource = (body: object) => ({ resource: { a: { b: body } } });

describe('a JSON configuration', () => {
  it.each([
    [
      { '//': '${', future: { a: 1 }, locals: [{ a: -1.5 }, { '//': 1, b: null }] },
      'locals { a = -1.5 }\nlocals { b = null }',
    ],
    [[{ variable: { a: {}, gone: null } }], 'variable a {}'],
    [
      { variable: { a: { type: 'list(string)', default: ['${b}'], validation: [{ condition: '${c}' }] } } },
      'variable a {\ntype = list(string)\ndefault = ["$${b}"]\nvalidation { condition = "${c}" }\n}',
    ],
    [
      resource({ provider: 'aws.west', depends_on: ['c.d'], tags: { '${k}': 'x${v}', '//': '${' } }),
      'resource a b {\nprovider = aws.west\ndepends_on = [c.d]\ntags = { "${k}" = "x${v}", "//" = "$${" }\n}',
    ],
    [
      resource({ lifecycle: { ignore_changes: 'all' }, provisioner: [{ file: { when: 'destroy' } }] }),
      'resource a b {\nlifecycle { ignore_changes = all }\nprovisioner file { when = destroy }\n}',
    ],
    [
      resource({ outer: [{ dynamic: { c: { for_each: [], iterator: 'i', content: { d: '${i.value}' } } } }] }),
      'resource a b {\nouter {\ndynamic c {\nfor_each = []\niterator = i\ncontent { d = "${i.value}" }\n}\n}\n}',
    ],
    [resource({ tags: { dynamic: 'yes' } }), 'resource a b { tags = { dynamic = "yes" } }'],
    [{ check: { a: { data: { b: { c: {} } }, assert: {} } } }, 'check a {\ndata b c {}\nassert {}\n}'],
    [{ moved: [{ from: 'a.b', to: 'a.b["c"]' }] }, 'moved {\nfrom = a.b\nto = a.b["c"]\n}'],
    [{ terraform: { backend: { s3: { key: '${a}' } } } }, 'terraform {\nbackend s3 { key = "$${a}" }\n}'],
    [{ provider: { aws: [{}, { alias: 'b' }] } }, 'provider aws {}\nprovider aws { alias = "b" }'],
  ])('reads %j as native syntax would', (json, text) => {
    expect(outline(treeOf(parse(JSON.stringify(json))))).toEqual(outline(treeOf(parseBody({ path: 'a.tf', text }))));
  });

  it('takes a repeated object for blocks', () => {
    const text = '{"resource": {"a": {"b": {"rule": {"c": 1}, "rule": {"c": 2}}}}}';
    expect(outline(treeOf(parse(text)))).toEqual(['resource a b > rule > c = 1', 'resource a b > rule > c = 2']);
  });

  it('points ranges into the JSON, past escapes', () => {
    const string = String.raw`"\u00e9\n${'$'}{f(\"a\", b)}"`;
    const { value } = treeOf(parse(`{"locals": {"a": ${string}}}`)).blocks[0]!.body.attributes.get('a')!;
    expect(sourceTexts(value)).toEqual([string, '\\u00e9\\n', 'f(\\"a\\", b)', '\\"a\\"', 'b']);
  });

  it.each([
    ['\uFEFF{}', '{', 'byte order mark'],
    ['', '', 'a JSON value'],
    ['1', '1', 'JSON object'],
    ['{"locals": {},}', '}', 'property name'],
    ['{} // note', '/', 'end of the file'],
    ['{"locals": {"a": 01}}', '1', '`,` or `}`'],
    ['{"locals": {"a": "\\x"}}', '"\\x"', 'escape'],
    ['{"locals": {"a": "\\"${a b}"}}', 'b', 'template sequence'],
    ['{"output": {"a": {"value": 1, "value": 2}}}', '"value"', 'set twice'],
    ['{"variable": {"//": "note"}}', '"note"', 'JSON object'],
  ])('refuses %j', (text, place, message) => {
    const problem = parse(text).problem!;
    expect(problem.message).toContain(message);
    expect(textOf(problem.range)).toBe(place);
  });

  it('bounds nesting', () => expect(parse('['.repeat(100_000)).problem?.pastLimit).toBe(true));
});

describe('a JSON var file', () => {
  it('has literal strings and exact numbers', () => {
    const text = '{"//": 1, "a": "${b}", "resource": {"c": 12345678901234567890123}}';
    expect(outline(treeOf(parseVariablesFile({ path: 'a.tfvars.json', text })))).toEqual([
      'a = "${b}"',
      'resource = (object "c" 12345678901234567890123)',
    ]);
  });
});
