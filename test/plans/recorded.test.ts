import { describe, expect, test } from 'vitest';
import { fixAll } from '../../src/analysis/fix-all.js';
import { planError } from '../../src/rules/plan-error.js';
import { analyse, requestFor } from '../support/analysis.js';
import { ENGINES, found, recorded, since, streamOf, withPlans } from './support.js';

describe.each(ENGINES)('plans of %s', (engine) => {
  const forms = (name: string) => {
    const { plan, stream } = recorded(name, engine);
    return [[plan], [stream], [plan, stream], [stream + plan]];
  };

  test('give the release', async () => {
    const release = engine.replace('terraform-', 'Terraform ').replace('tofu-', 'OpenTofu ');
    for (const form of forms('kept')) {
      const { coverage } = await analyse(recorded('kept').code, withPlans(form));
      expect(coverage.configurations).toMatchObject([{ release, releaseAssumed: false }]);
    }
  });

  test('make a warning of keys from a resource that stays', async () => {
    const { code } = recorded('kept');
    expect(await found(code, {})).toEqual(['error unknown-for-each 6']);
    for (const form of forms('kept')) {
      const { findings } = await analyse(code, withPlans(form));
      expect(findings).toMatchObject([{ severity: 'warning', message: expect.stringContaining('works once') }]);
    }
  });

  test('make one error, with its rewrite, of keys from a resource that is replaced', async () => {
    const { code } = recorded('replaced');
    const withBackend = { ...code, 'backend.tf': 'terraform {\n  backend "local" {}\n}\n' };
    expect(await found(withBackend, {})).toEqual(['warning unknown-for-each 6']);
    for (const form of forms('replaced')) {
      const { findings } = await analyse(withBackend, withPlans(form));
      expect(findings).toMatchObject([
        { severity: 'error', rule: 'unknown-for-each', fix: {}, assumesEmptyState: false },
      ]);
      expect(findings[0].message).toContain('replaces `random_pet.team`');
    }
  });

  test('trace needless changes to a try, a condition and a depends_on', async () => {
    const { code, plan } = recorded('needless', engine);
    const { findings } = await analyse(code, withPlans(plan));
    expect(findings.map(({ severity, rule, title }) => `${severity} ${rule} ${title}`)).toEqual([
      'warning needless-unknown The supplied plan replaces `terraform_data.database`, as `triggers_replace` is `(known after apply)`.',
      'warning needless-unknown The supplied plan changes `terraform_data.gateway`, as `input` is `(known after apply)`.',
      'warning needless-unknown The supplied plan replaces `random_pet.cluster`, as `prefix` is `(known after apply)`.',
    ]);
    expect(findings[0].fix).toMatchObject({ safe: true });
    expect(findings[2].trace[0].location.line).toBe(19);
  });

  test('reveal faults in variables, data and state, and each error shows once', async () => {
    const { code, plan, stream } = recorded('secrets', engine);
    const ours = [
      'invalid-index 32',
      'invalid-index 36',
      'function-argument 40',
      'invalid-index 45',
      'module-input 50',
    ];
    const errors = (list: string[]) => list.map((entry) => `error ${entry}`);
    expect(await found(code, {})).toEqual([]);
    expect(await found(code, withPlans(plan))).toEqual(errors(ours));
    expect(await found(code, withPlans([plan, stream]))).toEqual(errors([...ours, 'plan-error 56', 'plan-error 62']));
    expect(await found(code, withPlans(stream))).toEqual(Array(7).fill(expect.stringMatching(/^error plan-error/)));
  });
});

describe('environments', () => {
  const { code, plan } = recorded('environments');
  const outcome = async (files: Record<string, string>) => {
    const { findings, coverage } = await analyse(files, withPlans(plan));
    return [findings[0].severity, coverage.configurations[0].environments];
  };

  test('a plan speaks only for the one that it matches', async () => {
    expect(await outcome(code)).toEqual(['error', ['dev', 'prod']]);
    const { 'dev.tfvars': dev, ...onlyProd } = code;
    expect(dev).toBeDefined();
    expect((await outcome(onlyProd))[0]).toBe('warning');
  });

  test('one that matches none is an environment of its own', async () => {
    expect(await outcome({ ...code, 'prod.tfvars': 'stage = "live"\n' })).toEqual([
      'error',
      ['dev', 'prod', 'plan.json'],
    ]);
  });

  test('with a value overridden, the only environment keeps its own, and what exists', async () => {
    const files = { 'main.tf': code['main.tf'], 'terraform.tfvars': 'stage = "test"\n' };
    expect(await outcome(files)).toEqual(['warning', ['plan.json']]);
  });
});

describe('against a base', () => {
  test('what the plan reveals in old code is not new', async () => {
    for (const name of ['secrets', 'needless', 'replaced']) {
      const { code, plan } = recorded(name);
      const head = { ...code, 'main.tf': `${code['main.tf']}# A comment.\n` };
      const { findings, existing } = await analyse(head, { ...withPlans(plan), ...since(code) });
      expect([name, findings]).toEqual([name, []]);
      expect(existing.length).toBeGreaterThan(0);
    }
  });

  test('what it reveals in new code is', async () => {
    const { applied, code, plan } = recorded('secrets');
    expect(await found(code, { ...withPlans(plan), ...since(applied) })).toHaveLength(5);
  });

  test('so is a failure or a needless change that the change sets off', async () => {
    const replaced = recorded('replaced');
    const options = { ...withPlans(replaced.plan), ...since(recorded('kept').code) };
    expect(await found(replaced.code, options)).toEqual(['error unknown-for-each 6']);
    const { applied, code, plan } = recorded('needless');
    expect(await found(code, { ...withPlans(plan), ...since(applied) })).toHaveLength(3);
  });
});

describe('a stale plan', () => {
  test('raises no error for a replacement that the code no longer asks for', async () => {
    const { plan } = recorded('replaced');
    expect(await found(recorded('kept').code, withPlans(plan))).toEqual(['warning unknown-for-each 6']);
  });

  test('raises no error for its values in code that it has not seen', async () => {
    const { code, plan } = recorded('environments');
    const added =
      'variable "owner" {}\nvariable "stage" {}\nresource "random_pet" "team" {}\noutput "o" {\n  value = { a = 1 }[var.owner]\n}\n';
    expect(await found({ ...code, 'main.tf': added }, withPlans(plan))).toEqual(['warning invalid-index 5']);
  });

  test('does not hide an error that the code has without it', async () => {
    const { code, plan } = recorded('kept');
    const added =
      'resource "random_id" "new" {\n  byte_length = 1\n}\nresource "terraform_data" "more" {\n  for_each = toset([random_id.new.hex])\n}\n';
    expect(await found({ ...code, 'more.tf': added }, withPlans(plan))).toContain('error unknown-for-each 5');
  });

  test('follows its errors to lines that have moved, and sets aside those in changed code', async () => {
    const { code, stream } = recorded('secrets');
    const main = `\n\n${code['main.tf'].replace('local.sizes[var.tier]', 'local.sizes.small')}`;
    const { findings, coverage } = await analyse(
      { ...code, 'main.tf': main.replaceAll('\n', '\r\n') },
      withPlans(stream),
    );
    expect(findings.map(({ location }) => location.line)).toEqual([38, 42, 47, 52, 58, 64]);
    expect(coverage.skipped).toMatchObject([
      { path: 'plan.json', reason: expect.stringContaining('an error in code that has changed') },
    ]);
  });
});

test('once a rewrite has mended the cause, the error of the plan is gone', async () => {
  const code = recorded('replaced').code['main.tf'].replace('toset([random_pet.team.id])', 'local.keys');
  const main = `${code}locals {\n  all = { a = random_pet.team.id }\n  keys = try(local.all, {})\n}\n`;
  const range = { filename: 'main.tf', start: { line: 6, column: 14 }, end: { line: 6, column: 24 } };
  const options = withPlans(streamOf({ summary: 'Invalid for_each argument', range }));
  const { applied, report } = await fixAll(requestFor(main, options), { unsafe: false });
  expect(applied).toMatchObject([{ rule: 'try-hides-keys', message: expect.stringContaining('plan failed here') }]);
  expect(report.findings).toEqual([]);
});

test('the example in the manual of plan-error is reported with its plan', async () => {
  const range = { filename: 'main.tf', start: { line: 1, column: 1 }, end: { line: 1, column: 20 } };
  const options = withPlans(streamOf({ summary: 'Invalid value for variable', range }));
  expect(await found(planError.manual.bad, options)).toEqual(['error plan-error 1']);
  expect(await found(planError.manual.good, {})).toEqual([]);
});
