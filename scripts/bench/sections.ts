/** Each section measures one kind of work, and gives a Markdown table. */
import fs from 'node:fs';
import path from 'node:path';
import { pathInside } from '../../src/cli/paths.js';
import { markdownTable } from '../../src/report/markdown-text.js';
import { auditEnvironment } from '../../test/support/audit-job.js';
import { ACTION } from '../../test/support/dist.js';
import { startRegistry } from '../../test/support/registry.js';
import { commitTree, writeTree } from '../../test/support/tree.js';
import { DIMENSIONS, findings, plannedRoot, roots, type Tree } from './generate.js';
import { type Figure, isInstalled, type Job, measure, memory, preplan, ratio, time } from './measure.js';

export interface Bench {
  readonly folders: readonly string[];
  readonly root: string | undefined;
  readonly runs: number;
  readonly peers: boolean;
  readonly planMegabytes: number;
  readonly scratch: string;
}

const ROOTS = 100;
const REVIEWS = 7;
const REGISTRY_DELAY_MS = 100;
const REMOTE_MODULES = 50;

const emptyFolder = ({ scratch }: Bench): string => fs.mkdtempSync(path.join(scratch, 'generated-'));
const generated = (bench: Bench, tree: Tree): string => writeTree(emptyFolder(bench), tree);
const repositories = (bench: Bench): readonly string[] =>
  bench.folders.length > 0 ? bench.folders : [generated(bench, roots(ROOTS))];
const labelOf = (folder: string): string =>
  folder.includes('preplan-bench-') ? 'generated' : folder.split(path.sep).slice(-2).join('/');
const reportIn = (figure: Figure) => JSON.parse(figure.stdout);

const sourceFiles = (folder: string): string[] =>
  (fs.readdirSync(folder, { recursive: true }) as string[])
    .filter((file) => file.endsWith('.tf') && !file.includes('.terraform'))
    .sort();

function copyOf(bench: Bench, folder: string): string {
  const copy = emptyFolder(bench);
  const filter = (file: string): boolean => !['.git', '.terraform'].includes(path.basename(file));
  fs.cpSync(folder, copy, { recursive: true, verbatimSymlinks: true, filter });
  return copy;
}

/** tflint exits with 1 where a module is not installed, after it has linted the rest. */
function tflint({ peers }: Bench, cwd: string, ...args: string[]): Job | undefined {
  return peers && isInstalled('tflint') ? { command: ['tflint', ...args], cwd, done: [0, 1, 2] } : undefined;
}

async function audit(bench: Bench): Promise<string> {
  const rows = [];
  const gains = [];
  for (const folder of repositories(bench)) {
    const [ours, theirs] = await measure(
      [preplan(folder, '--format', 'json'), tflint(bench, folder, '--recursive')],
      bench.runs,
    );
    const { coverage, findings } = reportIn(ours);
    if (theirs) gains.push(theirs.seconds / ours.seconds);
    const counts = [coverage.files, findings.length].map(String);
    rows.push([
      labelOf(folder),
      ...counts,
      time(ours),
      memory(ours),
      time(theirs),
      ratio(theirs?.seconds, ours.seconds),
    ]);
  }
  const headings = ['Repository', 'Files:', 'Findings:', 'preplan:', 'Memory:', 'tflint --recursive:', 'Faster by:'];
  const mean = Math.exp(gains.reduce((sum, gain) => sum + Math.log(gain), 0) / gains.length);
  return markdownTable(headings, rows) + (gains.length > 1 ? `\n\nGeometric mean: ${ratio(mean, 1)}.` : '');
}

/** On a copy, since `terraform init` writes files. It gets providers as the caller's own settings say. */
async function single(bench: Bench): Promise<string> {
  const root = bench.root ?? path.join(generated(bench, roots(1)), 'roots/root_0');
  const holder = bench.root
    ? (bench.folders.find((folder) => pathInside(folder, root)) ?? root)
    : path.join(root, '../..');
  const copy = copyOf(bench, holder);
  const inside = pathInside(holder, root)!;
  const cwd = path.join(copy, inside);
  const terraform = (...args: string[]): Job | undefined =>
    bench.peers && isInstalled('terraform')
      ? { command: ['terraform', ...args], cwd, env: { CHECKPOINT_DISABLE: '1' } }
      : undefined;
  const init = terraform('init', '-backend=false', '-input=false');
  const reset = (): void => fs.rmSync(path.join(cwd, '.terraform'), { recursive: true, force: true });
  const commands = {
    preplan: preplan(copy, inside),
    tflint: tflint(bench, cwd),
    'terraform init': init && { ...init, reset },
    'terraform validate': terraform('validate'),
    'node, doing nothing': { command: [process.execPath, '--eval', '0'], cwd },
  };
  const figures = await measure(Object.values(commands), bench.runs);
  const rows = Object.keys(commands).map((name, index) => [
    name,
    time(figures[index]),
    memory(figures[index]),
    ratio(figures[index]?.seconds, figures[0]!.seconds),
  ]);
  return markdownTable([labelOf(root), 'Time:', 'Memory:', "Of preplan's time:"], rows);
}

/** Changes one file of the largest repository at a time, at even steps through its files. */
async function review(bench: Bench): Promise<string> {
  const [largest] = repositories(bench).toSorted((a, b) => sourceFiles(b).length - sourceFiles(a).length);
  const copy = commitTree(copyOf(bench, largest!));
  const files = sourceFiles(copy).filter((file) => !fs.lstatSync(path.join(copy, file)).isSymbolicLink());
  const changed = Array.from(
    { length: REVIEWS },
    (_, index) => files[Math.floor(((index + 0.5) * files.length) / REVIEWS)]!,
  );
  const originals = new Map(changed.map((file) => [file, fs.readFileSync(path.join(copy, file), 'utf8')]));
  const changing = (only: string | undefined) => (): void => {
    for (const [file, text] of originals) {
      const now = file === only ? `${text}\nlocals {\n  added_by_the_benchmark = 1\n}\n` : text;
      fs.writeFileSync(path.join(copy, file), now);
    }
  };
  const [whole, ...parts] = await measure(
    [
      { ...preplan(copy, '--format', 'json'), reset: changing(undefined) },
      ...changed.map((file) => ({ ...preplan(copy, '--base', 'HEAD', '--format', 'json'), reset: changing(file) })),
    ],
    bench.runs,
  );
  const rows = parts.map((part, index) => {
    const { configurations, files: read } = reportIn(part).coverage;
    return [
      changed[index]!,
      String(configurations.length),
      String(read),
      time(part),
      ratio(part.seconds, whole.seconds),
    ];
  });
  const headings = ['Changed file', 'Roots reached:', 'Their files:', 'Review:', 'Share:'];
  return `${markdownTable(headings, rows)}\n\nThe audit of ${labelOf(largest!)} takes ${time(whole)}.`;
}

/** Changes a module that every root calls. Each root also calls registry modules, none of them cached. */
async function registry(bench: Bench): Promise<string> {
  const address = (index: number): string => `acme/part${index % REMOTE_MODULES}/aws`;
  const call = (name: string, index: number): string =>
    `\nmodule "${name}" {\n  source  = "${address(index)}"\n  version = "1.${Math.floor(index / REMOTE_MODULES) % 2}.0"\n}\n`;
  const tree = roots(ROOTS, (index) => call('first', index) + call('second', index + 1));
  const content = { 'main.tf': tree['modules/shared/main.tf']! };
  const modules = Object.fromEntries(
    Array.from({ length: REMOTE_MODULES }, (_, index) => [address(index), { '1.0.0': content, '1.1.0': content }]),
  );
  const folder = commitTree(generated(bench, tree));
  fs.appendFileSync(path.join(folder, 'modules/shared/main.tf'), '\noutput "added" {\n  value = 1\n}\n');
  const cache = emptyFolder(bench);
  const server = await startRegistry({ modules, delayMs: REGISTRY_DELAY_MS });
  try {
    const job = preplan(folder, '--base', 'HEAD', '--download-modules', '--format', 'json');
    const reset = (): void => fs.rmSync(cache, { recursive: true, force: true });
    const [figure] = await measure([{ ...job, env: { ...server.env, XDG_CACHE_HOME: cache }, reset }], bench.runs);
    const { configurations, opaque } = reportIn(figure).coverage;
    const unread = opaque.find((entry) => entry.kind === 'module');
    if (unread) throw new Error(`${unread.name} was not downloaded: ${unread.reason}`);
    const counts = [configurations.length, server.requests.length / bench.runs].map(String);
    return markdownTable(
      ['Roots reached:', `Requests at ${REGISTRY_DELAY_MS} ms:`, 'Time:', 'Memory:'],
      [[...counts, time(figure), memory(figure)]],
    );
  } finally {
    await server.close();
  }
}

async function scaling(bench: Bench): Promise<string> {
  const rows = [];
  for (const [name, [make, count]] of Object.entries(DIMENSIONS)) {
    const job = (size: number): Job => preplan(generated(bench, make(size)));
    const [small, large] = await measure([job(count), job(count * 10)], bench.runs);
    const growth = [ratio(large.seconds, small.seconds), ratio(large.megabytes, small.megabytes)];
    rows.push([
      `${count} and ${count * 10} ${name}`,
      time(small),
      time(large),
      growth[0]!,
      memory(small),
      memory(large),
      growth[1]!,
    ]);
  }
  return markdownTable(['Sizes', 'Time:', 'At ten times:', 'Growth:', 'Memory:', 'At ten times:', 'Growth:'], rows);
}

async function timed(bench: Bench, jobs: Record<string, Job>): Promise<string> {
  const figures = await measure(Object.values(jobs), bench.runs);
  return markdownTable(
    ['Work', 'Time:', 'Memory:'],
    Object.keys(jobs).map((name, index) => [name, time(figures[index]), memory(figures[index])]),
  );
}

function outputs(bench: Bench): Promise<string> {
  const tree = findings(100);
  const [folder, fixed] = [generated(bench, tree), emptyFolder(bench)];
  const formats = ['pretty', 'json', 'sarif', 'markdown'].map((format) => [
    `100 findings as ${format}`,
    preplan(folder, '--format', format),
  ]);
  const fix = { ...preplan(fixed, '--fix'), done: [0], reset: () => writeTree(fixed, tree) };
  return timed(bench, { ...Object.fromEntries(formats), '--fix of all 100': fix });
}

function plan(bench: Bench): Promise<string> {
  const folder = generated(bench, plannedRoot(bench.planMegabytes));
  const megabytes = Math.round(fs.statSync(path.join(folder, 'plan.json')).size / 2 ** 20);
  return timed(bench, {
    [`With a plan of ${megabytes} MB`]: preplan(folder, '--plan-json', 'plan.json'),
    'Without it': preplan(folder),
  });
}

async function action(bench: Bench): Promise<string> {
  const cwd = commitTree(generated(bench, roots(1)));
  const server = await startRegistry();
  try {
    const env = auditEnvironment(cwd, emptyFolder(bench), server);
    return await timed(bench, {
      'The action audits one root': { command: [process.execPath, ACTION], cwd, env },
      'The CLI does': preplan(cwd),
    });
  } finally {
    await server.close();
  }
}

export const SECTIONS = { audit, single, review, registry, scaling, outputs, plan, action };
