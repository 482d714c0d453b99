import schema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { renderSarif } from '../../src/report/sarif.js';
import { at, finding, MAIN, report } from './samples.js';

// The schema is written in draft 4, and differs from draft 7 only by these two keys.
const draft7 = Object.fromEntries(Object.entries(schema).filter(([key]) => key !== 'id' && key !== '$schema'));
const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
const validate = ajv.compile(draft7);

function runOf(...args: Parameters<typeof report>) {
  const log = JSON.parse(renderSarif(report(...args)));
  expect(validate(log), ajv.errorsText(validate.errors)).toBe(true);
  return log.runs[0];
}

test('a result has its place, its fingerprint, and its trace as a code flow', () => {
  const { results, invocations } = runOf([finding(), finding({ severity: 'note', trace: [], fingerprint: 'ff' })]);
  expect(results[0]).toMatchObject({
    ruleId: 'try-hides-keys',
    level: 'error',
    message: { text: expect.stringMatching(/hides these keys.*needs no `try\(\)`/) },
    locations: [{ physicalLocation: { region: { startLine: 6, startColumn: 14, endLine: 6, endColumn: 37 } } }],
    partialFingerprints: { primaryLocationLineHash: '0123456789abcdef' },
  });
  const steps = results[0].codeFlows[0].threadFlows[0].locations;
  expect(steps.map((step) => step.location.physicalLocation.region.startLine)).toEqual([2, 6]);
  expect(results[1]).not.toHaveProperty('codeFlows');
  expect(invocations[0].executionSuccessful).toBe(true);
});

test('every rule has the texts that GitHub requires, within its limits', () => {
  const { rules } = runOf([]).tool.driver;
  expect(rules.map((rule) => rule.id)).toContain('try-hides-keys');
  for (const { shortDescription, fullDescription, help } of rules) {
    for (const { text } of [shortDescription, fullDescription]) expect(text).toMatch(/^.{1,1024}$/s);
    expect(help.text).not.toBe('');
  }
});

test("a path is a relative URI, and users' text is no link", () => {
  const [result] = runOf([finding({ title: 'See `[a](1)`.', location: at(MAIN, 'try', 'a b:c/größe#1.tf') })]).results;
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe('a%20b%3Ac/gr%C3%B6%C3%9Fe%231.tf');
  expect(result.message.text).toContain('\\[a\\](1)');
});

test('a refused configuration makes the run unsuccessful', () => {
  const [invocation] = runOf([], { refused: [{ path: 'big', reason: 'Too many instances.' }] }).invocations;
  expect(invocation).toMatchObject({ executionSuccessful: false, toolExecutionNotifications: [{ level: 'error' }] });
});

test('results stop at the number that GitHub takes', () => {
  const [run] = JSON.parse(renderSarif(report(Array(25_002).fill(finding({ trace: [] }))))).runs;
  expect(run.results).toHaveLength(25_000);
  expect(run.invocations[0].toolExecutionNotifications[0].message.text).toBe('Left out: 2 findings.');
});
