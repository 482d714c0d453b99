// Measures the built CLI on configurations that are made to exhaust it. See docs/security.md.
// Usage: npm run limits -- [PATTERN]
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { filesOf, HOSTILE } from '../test/security/hostile.js';
import { writeTree } from '../test/support/tree.js';

const MOST_SECONDS = 5;
const MOST_MEGABYTES = 512;
const CLI = path.resolve(process.env.PREPLAN_DIST ?? 'dist', 'cli.js');
const REPORT_USAGE =
  'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

interface Report {
  readonly findings: readonly { readonly location: { readonly file: string }; readonly fix?: unknown }[];
  readonly coverage: { readonly refused: readonly { readonly reason: string }[] };
}

for (const [name, hostile] of Object.entries(HOSTILE).filter(([name]) => name.match(process.argv[2] ?? ''))) {
  const folder = writeTree(fs.mkdtempSync(path.join(os.tmpdir(), 'preplan-limits-')), filesOf(hostile));
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_USAGE, CLI, '--format', 'json'], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
    timeout: 40_000,
    killSignal: 'SIGKILL',
  });
  fs.rmSync(folder, { recursive: true });
  if (!stdout) {
    console.log(`FAIL ${name}: no report`);
    process.exitCode = 1;
    continue;
  }
  const usage = JSON.parse(stderr.trimEnd().split('\n').at(-1)!) as NodeJS.ResourceUsage;
  const [seconds, megabytes] = [(usage.userCPUTime + usage.systemCPUTime) / 1e6, usage.maxRSS / 1024];
  const { findings, coverage } = JSON.parse(stdout) as Report;
  const reason = coverage.refused[0]?.reason;
  const isRight =
    (hostile.refusal ? hostile.refusal.test(reason ?? '') : !reason) &&
    findings.some(({ location, fix }) => location.file === 'other/main.tf' && fix);
  const isGood = isRight && seconds <= MOST_SECONDS && megabytes <= MOST_MEGABYTES;
  console.log(
    `${isGood ? 'ok  ' : 'FAIL'} ${seconds.toFixed(1)} s ${megabytes.toFixed(0)} MB ${name}: ${reason ?? `${findings.length} findings, ${findings.filter(({ fix }) => fix).length} rewrites`}`,
  );
  if (!isGood) process.exitCode = 1;
}
