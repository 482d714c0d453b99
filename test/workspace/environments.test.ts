import { describe, expect, it } from 'vitest';
import { textOf } from '../../src/syntax/location.js';
import { discover, type DiscoverOptions } from '../../src/workspace/discovery/discover.js';
import { BACKEND, type Tree, variables, workspaceWith } from './trees.js';

const ROOT = BACKEND + variables('a', 'b', 'c', 'd');

/** Each environment on one line: `name@workspace a=1 b?`, where `?` is an untrusted default and `*?` all of them. */
async function inputs(tree: Tree, options: Partial<DiscoverOptions> = {}, folder = 'app') {
  const { targets } = discover(await workspaceWith({ 'app/main.tf': ROOT, ...tree }), { paths: ['.'], ...options });
  return targets
    .find((target) => target.folder === folder)!
    .environments.map(({ name, workspace, values, opaqueVariables = [], opaqueInputs, problems }) =>
      [
        `${name ?? '-'}${workspace ? `@${workspace}` : ''}`,
        ...[...values].map(([variable, { value }]) => `${variable}=${textOf(value)}`).sort(),
        ...[...opaqueVariables].map((variable) => `${variable}?`).sort(),
        ...(opaqueInputs ? ['*?'] : []),
        ...problems.map(({ kind, range }) => `${kind}:${range.file.path}`),
      ].join(' '),
    );
}

describe('auto-loaded files', () => {
  it("are read in Terraform's order, and --var-file after them", async () => {
    const tree = {
      'app/terraform.tfvars': 'a = 1\nb = 1\nc = 1\nd = 1',
      'app/terraform.tfvars.json': '{"b": 2, "c": 2, "d": 2}',
      'app/Z.auto.tfvars.json': '{"c": 3, "d": 3}',
      'app/a.auto.tfvars': { link: '../common.tfvars' },
      'common.tfvars': 'd = 4',
    };
    expect(await inputs(tree)).toEqual(['- a=1 b=2 c=3 d=4']);
    expect(await inputs({ ...tree, 'x.tfvars': 'a = 5' }, { varFiles: ['x.tfvars'] })).toEqual(['- a=5 b=2 c=3 d=4']);
  });

  it('leave nothing trusted that a missing or encrypted one may override', async () => {
    const first = { 'app/terraform.tfvars': 'a = 1', 'app/z.auto.tfvars': 'b = 2' };
    expect(await inputs({ ...first, 'app/m.auto.tfvars': { link: '../gone' } })).toEqual(['- b=2 *?']);
    expect(await inputs({ ...first, 'app/m.auto.tfvars': '\0GITCRYPT\0abc' })).toEqual(['- b=2 *?']);
  });

  it('carry their syntax errors', async () => {
    expect(await inputs({ 'app/terraform.tfvars': 'a = [' })).toEqual(['- *? syntax:app/terraform.tfvars']);
  });
});

describe('var files near a root', () => {
  it.each<[string, Tree, string[]]>([
    ['beside it', { 'app/dev.tfvars': 'a = 1', 'app/prod.tfvars': 'b = 2' }, ['dev a=1', 'prod b=2']],
    ['over auto-loaded values', { 'app/terraform.tfvars': 'a = 0\nb = 0', 'app/big.tfvars': 'a = 1' }, ['big a=1 b=0']],
    ['empty', { 'app/dev.tfvars': '', 'app/prod.tfvars': 'a = 1' }, ['dev', 'prod a=1']],
    ['in a folder', { 'app/vars/one.tfvars': 'a = 1', 'app/vars/two.tfvars.json': '{"a": 2}' }, ['one a=1', 'two a=2']],
    [
      'in a folder each',
      {
        'app/env/test/terraform.tfvars': 'a = 1',
        'app/env/test/extra.tfvars': 'b = 1',
        'app/env/test/backend.tfvars': 'bucket = "x"\nc = 1',
        'app/env/prod/terraform.tfvars': 'a = 2',
      },
      ['prod a=2', 'test a=1 b=1'],
    ],
    ['with a shared one', { 'app/common.tfvars': 'a = 0\nb = 0', 'app/env/qa.tfvars': 'a = 1' }, ['qa a=1 b=0']],
    ['only a shared one', { 'app/common.tfvars': 'a = 0' }, ['- a=0']],
    ['that may be layers', { 'app/prod.tfvars': 'a = 1', 'app/eu.tfvars': 'b = 2' }, ['eu b=2 a?', 'prod a=1 b?']],
    ['mostly for something else', { 'app/other.tfvars': 'a = 1\nx = 1\ny = 1' }, ['- a?']],
    ['encrypted', { 'app/prod.tfvars': '{"data": "ENC[AES256_GCM,data:x]"}' }, ['- *?']],
    ['filled in by a script', { 'app/prod.tfvars': 'a = ${SIZE}' }, ['- a? *?']],
    ['malformed', { 'app/prod.tfvars': 'a = [' }, ['prod *? syntax:app/prod.tfvars']],
    ['a sample', { 'app/terraform.tfvars.example': 'a = <size>\nb = 1', 'app/x.auto.tfvars': 'b = 2' }, ['- b=2 a?']],
    ['for tests or linters', { 'app/tests/x.tfvars': 'a = 1', 'app/tflint.tfvars': 'b = 1' }, ['-']],
    ["another root's", { 'app/sub/main.tf': ROOT, 'app/sub/prod.tfvars': 'a = 1' }, ['-']],
    [
      'away from it',
      {
        'db/main.tf': ROOT,
        'variables/prod/app.tfvars': 'a = 1',
        'variables/prod/common.tfvars': 'b = 1',
        'variables/prod/db.tfvars': 'c = 1',
      },
      ['- a? b?'],
    ],
  ])('%s', async (_, tree, expected) => {
    expect(await inputs(tree)).toEqual(expected);
  });

  it('give way to flags', async () => {
    const tree = { 'app/dev.tfvars': 'a = 1', 'app/prod.tfvars': 'a = 2', 'db/main.tf': ROOT };
    expect(await inputs(tree, { varFiles: ['app/dev.tfvars'] })).toEqual(['- a=1']);
    expect(await inputs(tree, { varFiles: ['app/dev.tfvars'] }, 'db')).toEqual(['-']);
    expect(await inputs(tree, { varFiles: ['app/dev.tfvars'], paths: ['db'] }, 'db')).toEqual(['- a=1']);
    expect(await inputs(tree, { terraformWorkspace: 'prod' })).toEqual(['prod@prod a=2']);
    expect(await inputs(tree, { terraformWorkspace: 'blue' })).toEqual(['-@blue a?']);
  });
});

describe('environments in the config', () => {
  const files = {
    'db/main.tf': ROOT,
    'variables/dev/common.tfvars': 'a = 1',
    'variables/dev/app.tfvars': 'b = 1',
    'variables/prod/common.tfvars': 'a = 2',
    'variables/prod/app.tfvars': 'b = 2',
    'variables/prod/db.tfvars': 'c = 2',
  };
  const config = (...entries: string[]) => ({ '.preplan.yml': `environments: [${entries.map((e) => `{${e}}`)}]` });
  const PATTERN = 'var-files: ["variables/{env}/common.tfvars", "variables/{env}/{root}.tfvars"]';

  it.each([PATTERN, `name: [dev, prod], ${PATTERN}`])('serve every root that has the file: %s', async (entry) => {
    const tree = { ...files, ...config(entry) };
    expect(await inputs(tree)).toEqual(['dev a=1 b=1', 'prod a=2 b=2']);
    expect(await inputs(tree, {}, 'db')).toEqual(['prod a=2 c=2']);
    expect(await inputs(tree, { terraformWorkspace: 'dev' })).toEqual(['dev@dev a=1 b=1']);
  });

  it('name workspaces, for the roots that they match', async () => {
    const tree = { 'db/main.tf': ROOT, ...config('name: [dev, prod], roots: a*, workspace: "{root}-{env}"') };
    expect(await inputs(tree)).toEqual(['dev@app-dev', 'prod@app-prod']);
    expect(await inputs(tree, { terraformWorkspace: 'app-prod' })).toEqual(['prod@app-prod']);
    expect(await inputs({ ...tree, 'app/dev.tfvars': 'a = 1' })).toEqual(['dev@app-dev a=1', 'prod@app-prod a?']);
    expect(await inputs(tree, {}, 'db')).toEqual(['-']);
  });

  it('find names inside a file name', async () => {
    const tree = {
      ...config('var-files: ["{path}/common.tfvars", "{path}/{env}.tfvars"]'),
      'app/common.tfvars': 'a = 0',
      'app/blue.tfvars': 'b = 1',
    };
    expect(await inputs(tree)).toEqual(['blue a=0 b=1']);
  });

  it('are not for modules, and do not replace what Terragrunt passes', async () => {
    const tree = { ...files, ...config('name: dev, var-files: variables/dev/common.tfvars') };
    const library = { ...tree, 'app/main.tf': null, 'db/main.tf': null, 'modules/m/main.tf': variables('a') };
    expect(await inputs(library, {}, 'modules/m')).toEqual(['- *?']);
    expect(await inputs({ ...tree, 'app/terragrunt.hcl': '' })).toEqual(['dev a=1 *?']);
  });

  it('trust no default where a named file is missing', async () => {
    expect(await inputs(config('name: prod, var-files: secret.tfvars'))).toEqual(['prod *?']);
  });
});
