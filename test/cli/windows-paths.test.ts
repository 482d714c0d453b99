import { expect, test, vi } from 'vitest';
import { pathInside, relativePath } from '../../src/cli/paths.js';
import { outline } from '../support/analysis.js';

// Node's own rules for Windows, on any machine.
vi.mock('node:path', async (original) => {
  const { win32 } = await original();
  return { ...win32, default: win32 };
});

const WORKSPACE = 'D:\\a\\infra\\infra';

test.each([
  ['D:\\a\\infra\\infra\\envs\\prod east', 'envs/prod east'],
  ['d:/a/Infra/infra/envs', 'envs'],
  [WORKSPACE, '.'],
  ['D:\\a\\infra\\infra-secrets', undefined],
  ['C:\\a\\infra\\infra\\envs', undefined],
  ['\\\\server\\share\\envs', undefined],
])('%s is %s in the workspace', (absolute, inside) => {
  expect(pathInside(WORKSPACE, absolute)).toBe(inside);
});

test('a report has forward slashes', () => {
  expect(relativePath(`${WORKSPACE}\\envs`, `${WORKSPACE}\\modules\\dns\\main.tf`)).toBe('../modules/dns/main.tf');
});

test('the analysis follows modules and files, and a source with backslashes', async () => {
  const files = {
    'envs/prod/main.tf':
      'terraform {\r\n  backend "local" {}\r\n}\r\nmodule "dns" { source = "..\\\\..\\\\modules\\\\dns" }\r\n',
    'modules/dns/main.tf': 'output "a" { value = jsondecode(file("${path.module}/zones.json")).private }\r\n',
    'modules/dns/zones.json': '{ "public": 1 }',
  };
  expect(await outline(files)).toEqual(['error invalid-index modules/dns/main.tf:1']);
});
