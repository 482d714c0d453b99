import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/common/limits.js';
import { locate, textOf } from '../../src/syntax/location.js';
import { parseBody, parseTemplate } from '../../src/syntax/parse.js';
import { visitBody } from '../../src/syntax/walk.js';
import { readSamples } from './comparison.js';
import { expression, outline, show, sourceTexts, treeOf } from './helpers.js';

const parse = (text: string) => parseBody({ path: 'main.tf', text });

describe('expressions', () => {
  it.each([
    ['a || b && c == d < e + f * g', '(|| a (&& b (== c (< d (+ e (* f g))))))'],
    ['a - b - c % d / e', '(- (- a b) (/ (% c d) e))'],
    ['a-b - c', '(- a-b c)'],
    ['!a.b == -c[0]', '(== (! a.b) (- c[0]))'],
    ['a ? b : c ? d : e', '(conditional a b (conditional c d e))'],
    ['a ? b ? c : d : e', '(conditional a (conditional b c d) e)'],
    ['a[*].b[0].c', '(splat a @.b[0].c)'],
    ['a.*.b[0].c', '(splat a @.b)[0].c'],
    ['a.*.b.0', '(splat a @.b[0])'],
    ['a[*].b[*].c', '(splat a (splat @.b @.c))'],
    ['a.*.b[*].c', '(splat (splat a @.b) @.c)'],
    ['a.0.b', 'a[0].b'],
    ['provider::a::b(1, c...)', '(provider::a::b() 1 c...)'],
    ['f(1...)', '(f() 1...)'],
    ['123456789012345678901234567890.5e-3', '123456789012345678901234567890.5e-3'],
    ['{ a = 1, null: 2\n (b) = 3, c.d = 4 }', '(object "a" 1 "null" 2 (wrapped b) 3 c.d 4)'],
    ['[for v in a : v if b]', '(for _,v a v b)'],
    ['{\n for k, v in a :\n k => v...\n}', '(for k,v a k v...)'],
    ['[format, for_each]', '(tuple format for_each)'],
  ])('reads %j', (text, tree) => expect(show(expression(text))).toBe(tree));

  it('gives every node its exact range', () => {
    expect(sourceTexts(expression(' f( (a) [*].b , "x${ -c }" ) /* end */ '))).toEqual([
      'f( (a) [*].b , "x${ -c }" )',
      '(a) [*].b',
      '(a)',
      'a',
      '[*].b',
      '[*]',
      '"x${ -c }"',
      'x',
      '-c',
      'c',
    ]);
  });
});

describe('templates', () => {
  it.each([
    ['""', '""'],
    ['"\\u00e9\\U0001F600\\n\\\\"', '"é😀\\n\\\\"'],
    ['"e\u0301"', '"\u00e9"'],
    ['"$${a} %%{b} $$${c} $$ %"', '"${a} %{b} $${c} $$ %"'],
    ['"${a}"', '(wrapped a)'],
    ['" ${~a}"', '(template "" a)'],
    ['"a\\n ${~b~} \\tc"', '(template "a" b "c")'],
    ['"%{if a}b%{endif}"', '(template (conditional a (template "b") (template)))'],
    ['"%{if a}${b}%{else}c%{endif}"', '(template (conditional a (template b) (template "c")))'],
    ['"%{for k, v in a}${v}%{endfor}"', '(template (repeat (for k,v a (template v))))'],
    ['<<E\nE\n', '""'],
    ['<<E\n a\\n"\n EE\n  E \n', '" a\\\\n\\"\\n EE\\n"'],
    ['<<E\r\na\r\nE\r\n', '"a\\r\\n"'],
    ['<<-E\n    a\n \n  b\nE\n', '"  a\\n \\nb\\n"'],
    ['<<-E\n  a\n${b}\nE\n', '(template "  a\\n" b "\\n")'],
    ['<<-E\n  ${a~}\n    b\n  c\nE\n', '(template "" a "    b\\nc\\n")'],
    ['<<E\na \n\n${~b}E\nE\n', '(template "a \\n" b "E\\n")'],
    ['<<E\n% \n${~b}\nE\n', '(template "% " b "\\n")'],
  ])('reads %j', (text, tree) => expect(show(expression(text))).toBe(tree));

  it.each([
    ['', '""'],
    ['${a}', '(wrapped a)'],
    ['\uFEFF"\\n" ${a~} \n b', '(template "\\"\\\\n\\" " a " b")'],
    ['${a}\r${b}\n$${c}', '(template a "\\r${b}\\n${c}")'],
  ])('reads the file %j', (text, tree) => expect(show(treeOf(parseTemplate({ path: 'a.tpl', text })))).toBe(tree));
});

describe('bodies', () => {
  it('reads blocks and attributes, with their ranges', () => {
    const body = treeOf(parse('a = 1 # one\nb "c" d /* two */ {\n  e { f = 2 }\n  g {}\n}'));
    expect(outline(body)).toEqual(['a = 1', 'b c d > e > f = 2', 'b c d > g']);
    const block = body.blocks[0]!;
    const inner = block.body.blocks[0]!;
    expect([body.attributes.get('a')!, block.header, inner, inner.body].map(textOf)).toEqual([
      'a = 1',
      'b "c" d',
      'e { f = 2 }',
      '{ f = 2 }',
    ]);
  });

  it('places everything alike with CRLF and a BOM', () => {
    const places = (text: string) => {
      const found: unknown[] = [];
      visitBody(treeOf(parse(text)), (node) => void found.push([node.kind, locate(node)]));
      return found;
    };
    for (const sample of readSamples()) {
      expect(places(`\uFEFF${sample.replaceAll('\n', '\r\n')}`)).toEqual(places(sample));
    }
  });
});

describe('problems', () => {
  it.each([
    ['a = 1 b = 2', 'b', 'Expected a new line'],
    ['a = 1\na = 2', 'a', '`a` is set twice'],
    ['a = 1 +\n2', '\n', 'the line ends here'],
    ['a { b = 1, c = 2 }', ',', 'holds only that one'],
    ['a { b {} }', '{', 'on one line'],
    ['a {\n b = [1\n', '[', '`[` is never closed'],
    ['}', '}', 'closes nothing'],
    ['a "${b}" {}', '"${b}"', 'label'],
    ['a = b.0.1', '0.1', '`[0][1]`'],
    ['a = b.*.*', '*', 'name of an attribute'],
    ['a = 10.0.0.1', '10.0.0.1', 'not a number'],
    ['a = [for k in b : k => k]', '=', 'ends the `for`'],
    ['a = {for k in b : k}', '}', '`=>`'],
    ['a = f(b..., c)', ',', 'ends the arguments'],
    ['a = "\\d"', '\\', 'backslash'],
    ['a = "\\ud800"', '\\ud800', 'no Unicode character'],
    ['a = "%{if b}"', '%{if b}', 'no `endif`'],
    ['a = "%{if b}%{endfor}"', '%{endfor}', 'Expected `endif`'],
    ['a = "%{else}"', '%{else}', 'no directive'],
    ['a = <<E\nb\nE', '<<E', 'line break after it'],
    ['a = <<E \nE\n', '<<E', 'not even a space'],
    ['a = <<E\nb\rc\nE\n', '\r', 'carriage return'],
    ['a = 1\rb = 2', '\r', 'carriage return'],
    ['a = “b”', '“', 'straight double quotes'],
    ['a =\u00a01', '\u00a0', 'no-break space'],
    ['a = ${b}', '$', 'inside a quoted string'],
    ['/* a', '/*', 'never closed'],
  ])('refuses %j', (text, place, message) => {
    const problem = parse(text).problem!;
    expect(problem.message).toContain(message);
    expect(textOf(problem.range)).toBe(place);
    expect(problem.pastLimit).toBeUndefined();
  });

  it.each(['a = "hunter2\nb = 1', 'a = 1 hunter2', 'a = "\\hunter2"', 'a = "%{hunter2}"'])(
    'never quotes %j',
    (text) => {
      expect(parse(text).problem!.message).not.toContain('hunter2');
    },
  );
});

describe('limits', () => {
  const nest = (open: string, inner: string, close: string) => (count: number) =>
    open.repeat(count) + inner + close.repeat(count);
  it.each([
    ['tuples', LIMITS.nesting, nest('[', '', ']')],
    ['objects', LIMITS.nesting, nest('{a=', '1', '}')],
    ['calls', LIMITS.nesting, nest('f(', '', ')')],
    ['interpolations', LIMITS.nesting, nest('"${', '1', '}"')],
    ['directives', LIMITS.nesting - 1, (count: number) => `"${nest('%{if a}', '', '%{endif}')(count)}"`],
    ['negations', LIMITS.nesting, nest('!', 'a', '')],
    ['splats', LIMITS.nesting, nest('', 'a', '[*]')],
    ['true arms', LIMITS.nesting, nest('a ? ', '1', ' : 2')],
    ['false arms', LIMITS.chain, nest('a ? 1 : ', '2', '')],
    ['operators', LIMITS.chain, nest('', '1', ' + 1')],
    ['attributes', LIMITS.chain, nest('', 'a', '.b')],
    ['chains inside chains', 10, nest('(', '1', `${' + 1'.repeat(LIMITS.chain / 10)})`)],
  ])('bounds %s', (_, most, make) => {
    expect(parse(`a = ${make(most)}`).problem).toBeUndefined();
    for (const count of [most + 1, most * 100]) expect(parse(`a = ${make(count)}`).problem?.pastLimit).toBe(true);
  });

  it('bounds blocks', () => expect(parse('a {\n'.repeat(50_000)).problem?.pastLimit).toBe(true));

  it('bounds the size of the tree', () => {
    expect(parse(`a = [${'1,'.repeat(LIMITS.syntaxNodes)}]`).problem?.pastLimit).toBe(true);
  });

  it('lets a wide expression hold any number of short chains', () => {
    expect(parse(`a = [${'a.b + 1,'.repeat(5 * LIMITS.chain)}]`).problem).toBeUndefined();
  });
});
