/** The end-to-end tests prove little unless the test GitHub refuses what the real one does. */
import { expect } from 'vitest';
import { scenario } from '../support/github/runner.js';
import { PULL_NUMBER, REPOSITORY } from '../support/github/server.js';
import { padding } from '../support/github/terraform.js';

scenario('the test GitHub refuses what GitHub refuses', { 'main.tf': padding(30) }, async (github) => {
  github.push({ 'main.tf': `# first\n${padding(30)}# last\n` });
  const post = async (path: string, body: object) => {
    const request = { method: 'POST', headers: { authorization: 'token least-token' }, body: JSON.stringify(body) };
    return (await fetch(`http://127.0.0.1:${github.port}/${path}`, request)).status;
  };
  const fine = { path: 'main.tf', body: 'Hm.', side: 'RIGHT', line: 4 };
  const review = (change: object) =>
    post(`repos/${REPOSITORY}/pulls/${PULL_NUMBER}/reviews`, {
      event: 'COMMENT',
      body: 'Hello.',
      comments: [fine, { ...fine, ...change }],
    });

  const acrossHunks = { start_line: 1, start_side: 'RIGHT', line: 32 };
  for (const change of [{ line: 5 }, acrossHunks, { path: 'other.tf' }, { body: 'x'.repeat(65_537) }]) {
    expect(await review(change)).toBe(422);
  }
  expect([await review({ startLine: 1 }), await post('graphql', { query: '{ viewer { logon } }' })]).toEqual([
    400, 400,
  ]);
  expect([github.threads.length, github.violations.length]).toEqual([0, 2]);
  expect([await review({ line: 32 }), github.threads.length]).toEqual([200, 2]);
});
