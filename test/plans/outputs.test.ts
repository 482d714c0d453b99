import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, preplan } from '../support/cli.js';
import { runAction, scenario } from '../support/github/runner.js';
import { recorded, under } from './support.js';

const { applied, code, plan, stream } = recorded('secrets');

test.each(['pretty', 'json', 'sarif', 'markdown'])('no value of a plan is in the %s output', (format) => {
  expect(plan + stream).toContain('PLANTED');
  const folder = folderWith({ ...code, 'plan.json': plan, 'plan.ndjson': stream });
  const { status, stdout, stderr } = preplan(folder, [
    '--plan-json',
    'plan.json',
    '--plan-json',
    '.=plan.ndjson',
    '--format',
    format,
  ]);
  expect(status).toBe(1);
  expect(stdout).toContain('Resource precondition failed');
  expect(stdout + stderr).not.toContain('PLANTED');
});

test('a wrong plan stops the command line with its cause', () => {
  const folder = folderWith({ ...code, 'plan.json': plan.slice(0, 900) });
  expect(preplan(folder, ['--plan-json', 'plan.json'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is cut off'),
  });
});

scenario(
  "the action posts each of a failed plan's errors once, and none of its values",
  under('app', applied),
  async (github) => {
    github.push(under('app', code));
    const run = await runAction(github, {
      untracked: { 'app/plan.json': plan, 'out/plan.ndjson': `${stream}::error::Terraform exited with code 1.\n` },
      inputs: { 'plan-json': 'app/plan.json\napp=out/plan.ndjson', 'sarif-file': 'preplan.sarif' },
    });
    expect(run).toMatchObject({ code: 1, outputs: { errors: '7' } });
    expect(github.threads.map(({ line }) => line).sort()).toEqual([32, 36, 40, 45, 50, 56, 62]);
    const files = [run.outputs['report-file'], `${run.workspace}/preplan.sarif`].map((file) =>
      readFileSync(file, 'utf8'),
    );
    expect(JSON.stringify([run.log, run.summary, github.reviews, github.threads, files])).not.toContain('PLANTED');
  },
);
