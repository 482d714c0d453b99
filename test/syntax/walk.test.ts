import { expect, it } from 'vitest';
import { parseBody } from '../../src/syntax/parse.js';
import { staticPath, unwrap, visitBody } from '../../src/syntax/walk.js';
import { expression, show, treeOf } from './helpers.js';

it('visits nested blocks, and skips the children of a refused node', () => {
  const seen: string[] = [];
  visitBody(treeOf(parseBody({ path: 'a.tf', text: 'a = [b, f(c)]\nd { e = -g }' })), (node, parent) => {
    if (node.kind === 'call') return false;
    if (node.kind === 'name') seen.push(`${node.name} in ${parent?.kind}`);
  });
  expect(seen).toEqual(['b in tuple', 'g in unary']);
});

it('unwraps parentheses and whole interpolations', () => expect(show(unwrap(expression('("${(a)}")')))).toBe('a'));

it.each([
  ['a.b["c"][0].1', ['a', 'b', 'c', 0, 1]],
  ['a[b]', undefined],
  ['f().a', undefined],
  ['a[*].b', undefined],
])('finds the static path of %s', (text, path) => expect(staticPath(expression(text))).toEqual(path));
