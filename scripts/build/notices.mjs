import fs from 'node:fs';

const GO_NOTICE = `Its WebAssembly holds HashiCorp's HCL (MPL-2.0, https://github.com/hashicorp/hcl), hcl2json (Apache-2.0,
https://github.com/tmccombs/hcl2json), go-cty (MIT, https://github.com/zclconf/go-cty) and the Go runtime
(BSD-3-Clause, https://go.dev/LICENSE). The text of the MPL is at https://mozilla.org/MPL/2.0/.`;

function noticeOf(folder) {
  const { name, version, license, repository } = JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'));
  const texts = fs
    .readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .sort()
    .map((file) => fs.readFileSync(`${folder}/${file}`, 'utf8').replaceAll('\r\n', '\n').trim());
  const source = repository ? `\nSource: ${repository.url ?? repository}` : '';
  const held = name === '@cdktf/hcl2json' ? [GO_NOTICE] : [];
  return [`${name} ${version} (${license})${source}`, ...texts, ...held].join('\n\n');
}

/** The licence of every package that one of these bundled files belongs to. */
export function notices(inputs) {
  const folders = inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
  const sections = new Set([...new Set(folders)].sort().map(noticeOf));
  return `${['This folder bundles the packages below.', ...sections].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
