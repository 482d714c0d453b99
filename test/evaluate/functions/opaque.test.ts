import { describe as suite, expect, test } from 'vitest';
import { describe } from '../../../scripts/differential/answer.js';
import { makeObject, makeOpaque, makeString, makeUnknown, withMarks } from '../../../src/values/make.js';
import { FROM_PLAN, MADE_UP, SENSITIVE, SNAPSHOT } from '../../../src/values/marks.js';
import { BOOL, listOf, mapOf, NUMBER, objectOf, setOf, STRING } from '../../../src/values/types.js';
import { evaluate } from './support.js';

const VARIABLES = {
  any: makeOpaque(),
  text: makeOpaque(STRING),
  number: makeOpaque(NUMBER),
  flag: makeOpaque(BOOL),
  list: makeOpaque(listOf(STRING)),
  set: makeOpaque(setOf(STRING)),
  map: makeOpaque(mapOf(NUMBER)),
  record: makeOpaque(objectOf(new Map([['port', NUMBER]]))),
  later: makeUnknown(STRING),
  undecided: makeUnknown(BOOL),
  resource: withMarks(makeObject(new Map([['id', makeString('a')]])), SNAPSHOT),
  made: withMarks(makeString('a'), MADE_UP),
  planned: withMarks(makeString('a'), FROM_PLAN),
};

function answer(text: string) {
  const { value, faults } = evaluate(text, VARIABLES);
  return faults.length > 0 ? 'fails' : describe(value);
}

suite('functions of opaque values', () => {
  test.each([
    ['upper(var.any)', 'opaque(string)'],
    ['tolist(var.set)', 'opaque(list(string))'],
    ['element(var.list, 7)', 'opaque(string)'],
    ['element(["a", "b"], var.number)', 'opaque(string)'],
    ['lookup(var.map, "a")', 'opaque(number)'],
    ['lookup({ a = 1, b = 2 }, var.text, 3)', 'opaque(number)'],
    ['lookup({ a = 1 }, var.text, [])', 'opaque(opaque)'],
    ['lookup(var.resource, "added_since", 1)', 'opaque(opaque)'],
    ['merge(var.map, var.map)', 'opaque(map(number))'],
    ['merge(var.any, { a = 1 }).a', 'opaque(number)'],
    ['merge({ a = 1 }, var.any).a', 'opaque(opaque)'],
    ['merge(var.any, { a = 1 })["b"]', 'opaque(opaque)'],
    ['merge(var.any, { a = 1 })[var.text]', 'opaque(opaque)'],
    ['[merge(var.any, { a = 1 }), { b = 1 }][var.number].b', 'opaque(opaque)'],
    ['coalesce(var.text, var.later)', 'opaque(string)'],
    ['contains([var.later], var.text)', 'opaque(bool)'],
    ['flatten([var.any, var.later])', 'opaque(opaque)'],
    ['regex("(a)", var.text)', 'opaque([string])'],
    ['nonsensitive(sensitive(var.text))', 'opaque(string)'],
    ['(var.undecided ? var.text : "a") != null', 'opaque(bool)'],
    ['format(var.text, var.later) != ""', 'opaque(bool)'],
  ])('%s has the type that is certain', (text, expected) => expect(answer(text)).toBe(expected));

  test.each([
    ['merge({ a = var.any }, { b = 1 })', '{a = opaque(opaque), b = 1}'],
    ['concat([var.text], [1])', '[opaque(string), 1]'],
    ['flatten([[var.text], var.map])', '[opaque(string), opaque(map(number))]'],
    ['values({ a = var.text })', '[opaque(string)]'],
    ['keys(var.record)', '["port"]'],
    ['length([var.any])', '1'],
    ['coalesce("a", var.text)', '"a"'],
    ['contains([var.text, "a"], "a")', 'true'],
    ['alltrue([var.flag, false])', 'false'],
  ])('%s keeps what is known', (text, expected) => expect(answer(text)).toBe(expected));

  test.each(['join(var.text, [var.later])', 'lookup(var.map, var.later, 1)', 'flatten([var.any, try(var.later)])'])(
    '%s is unknown whatever the opaque value holds',
    (text) => expect(answer(text)).toMatch(/^unknown/),
  );

  test.each([
    'element(var.set, 0)',
    'concat(var.set, [])',
    'merge(var.list, {})',
    'lookup(var.map, "a", [])',
    'lookup(var.record, "name")',
    'upper(var.list)',
    'format("%d", var.flag)',
  ])('%s fails by its type', (text) => expect(answer(text)).toBe('fails'));

  test('a sensitive member does not make an opaque result sensitive', () => {
    for (const text of ['merge({ a = sensitive(1) }, var.any)', 'true ? { a = sensitive(1) } : var.any']) {
      expect(evaluate(text, VARIABLES).value.marks & SENSITIVE, text).toBe(0);
    }
  });

  test.each(['upper(X)', 'join("", [X, var.later])', 'merge({ a = X }, var.any)', 'lookup({ a = X }, var.text)'])(
    '%s keeps our own marks',
    (form) => {
      expect(evaluate(form.replace('X', 'var.made'), VARIABLES).value.marks).toBe(MADE_UP);
      expect(evaluate(form.replace('X', 'var.planned'), VARIABLES).value.marks).toBe(FROM_PLAN);
    },
  );
});

suite('what only the machine that plans can see', () => {
  test.each([
    ['file("missing")', 'opaque(string)'],
    ['filesha256("missing")', 'opaque(string)'],
    ['fileexists("missing")', 'opaque(bool)'],
    ['fileset("missing", "*")', 'opaque(set(string))'],
    ['templatefile("missing", {})', 'opaque(opaque)'],
    ['abspath(".")', 'opaque(string)'],
    ['plantimestamp()', 'opaque(string)'],
  ])('%s is opaque', (text, expected) => expect(answer(text)).toBe(expected));
});

test.each([
  'tonumber(X)',
  'lookup({}, X)',
  'regex(X, "")',
  'jsondecode(X)',
  'yamldecode("*${X}")',
  'cidrhost(X, 1)',
  'format("%d", X)',
  'timeadd(X, X)',
])('the failure of %s holds no part of the value', (form) => {
  const [fault] = evaluate(form.replaceAll('X', '"hunter2"')).faults;
  expect(fault?.kind === 'call' && fault.failure.detail).toEqual(expect.not.stringContaining('hunter2'));
  expect(fault?.kind).toBe('call');
});
