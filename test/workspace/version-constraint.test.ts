import { expect, it } from 'vitest';
import { satisfies } from '../../src/workspace/version-constraint.js';

// What Terraform 1.5.7 says of each as its `required_version`.
const ADMIT = [
  '1.5.7',
  '=1.5.7',
  'v1.5.7',
  '>= 1.5',
  '>1.5',
  '<= 1.5.7',
  '< 1.10',
  '!= 1.5.6',
  '~> 1.5.0',
  '~>1.2',
  '~> 1',
];
const ADMIT_TOO = ['~> 0', '>= 0.12, < 2.0.0', ' >=  1.0 , != 1.4.0 '];
const REFUSE = ['1.5', '> 1.5.7', '< 1.5.7', '!= 1.5.7', '~> 1.4.0', '~> 1.6', '~> 0.15', '~> 1.5.8', '>= 1.0, < 1.5'];
const REFUSE_TOO = ['1.5.7-rc1', '^1.5', '1.x', '=> 1.0', '>= 1.0 < 2.0', '>= 1.0,'];

it.each([...ADMIT, ...ADMIT_TOO])('%j admits 1.5.7', (constraint) => {
  expect(satisfies('1.5.7', constraint)).toBe(true);
});

it.each([...REFUSE, ...REFUSE_TOO])('%j does not admit 1.5.7', (constraint) => {
  expect(satisfies('1.5.7', constraint)).toBe(false);
});

it('admits a pre-release only where it is asked for exactly', () => {
  const constraints = ['', '>= 1.0', '~> 2.0', '2.0.0', '2.0.0-beta.2', '2.0.0-beta.1'];
  expect(constraints.filter((constraint) => satisfies('2.0.0-beta.1', constraint))).toEqual(['2.0.0-beta.1']);
  expect(satisfies('2.0.0', '')).toBe(true);
});
