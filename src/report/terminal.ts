/** A report for a terminal or a log. */
import stringWidth from 'fast-string-width';
import picocolors from 'picocolors';
import type { Finding, Fix, Report } from '../analysis/result.js';
import type { Location } from '../syntax/location.js';
import { type Excerpt, Excerpts, type ReadFile } from './excerpts.js';
import type { ShownPath } from './json.js';
import { clip, mapProse, plural, printable } from './text.js';
import {
  cautionOf,
  detailOf,
  existingOf,
  opaqueOf,
  releasesOf,
  scopeOf,
  shortTrace,
  totalsOf,
  WITHHELD_REWRITE,
  witnessBlock,
} from './wording.js';

export interface TerminalOptions {
  readonly read: ReadFile;
  readonly shownPath: ShownPath;
  readonly color: boolean;
  /** Prose is wrapped to this many columns; without it, not at all. */
  readonly width?: number;
  readonly isReview: boolean;
}

const EXCERPT_LINES = 6;
const TRACE_STEPS = 10;
const SKIPPED_PATHS = 5;
const LONGEST_LINE = 240;
const TINTS = { error: 'red', warning: 'yellow', note: 'blue' } as const;

const sourceLine = (text: string): string => printable(text).replaceAll('\t', '    ');

/** An emoji or an East Asian character takes two cells of a terminal. */
const cellsOf = (text: string): number => stringWidth(sourceLine(text));

/** Breaks between words, and never inside backticks. */
function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.match(/(?:`[^`]*`|\S)+/g) ?? []) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

class Terminal {
  private readonly paint: ReturnType<typeof picocolors.createColors>;
  private readonly excerpts: Excerpts;

  constructor(private readonly options: TerminalOptions) {
    this.paint = picocolors.createColors(options.color);
    this.excerpts = new Excerpts(options.read);
  }

  report(report: Report): string[][] {
    const notes = report.findings.filter((finding) => finding.severity === 'note');
    return [
      ...report.findings.filter((finding) => finding.severity !== 'note').flatMap((finding) => this.finding(finding)),
      notes.map((note) => `${this.heading(note)} ${this.tinted(printable(note.title))}`),
      this.coverage(report),
      this.totals(report),
    ];
  }

  private tinted(prose: string): string {
    return mapProse(prose, String, (code) => this.paint.cyan(`\`${code}\``));
  }

  private prose(text: string | undefined, indent = ''): string[] {
    const width = (this.options.width ?? Infinity) - indent.length;
    return wrap(printable(text ?? ''), width).map((line) => indent + this.tinted(line));
  }

  private path(path: string): string {
    return printable(this.options.shownPath(path));
  }

  private place({ file, line, column }: Location): string {
    return `${this.path(file)}:${line}:${column}`;
  }

  private heading({ location, severity, rule }: Finding): string {
    const { bold, dim } = this.paint;
    return `${bold(this.place(location))}: ${bold(this.paint[TINTS[severity]](severity))} ${dim(`[${rule}]`)}`;
  }

  private finding(finding: Finding): string[][] {
    const { title, location, severity, trace, witness, fix } = finding;
    const { bold, dim } = this.paint;
    const scope = scopeOf(finding, this.options.shownPath);
    const excerpts = this.excerpts.about(finding);
    const excerpt = excerpts.at(location);
    const steps = shortTrace(trace, TRACE_STEPS).map((step) =>
      typeof step === 'number'
        ? `    (${plural(step, 'more step')})`
        : `    ${dim(this.place(step.location))} ${this.tinted(printable(step.message))}`,
    );
    const call = witness && witnessBlock(this.options.shownPath(witness.module), witness.arguments).split('\n');
    return [
      [this.heading(finding), ...this.prose(title, '  ').map(bold)],
      excerpt ? this.excerpt(excerpt, this.paint[TINTS[severity]]) : [],
      [...this.prose(detailOf(finding), '  '), ...this.prose(scope && `It holds ${scope}.`, '  ')],
      steps.length > 0 ? ['  From cause to effect:', ...steps] : [],
      call ? ['  This call shows it:', ...call.map((line) => `    ${sourceLine(line)}`.trimEnd())] : [],
      fix ? this.rewrite(fix, excerpts) : [],
    ];
  }

  /** One line is underlined; several are marked down the side. */
  private excerpt({ line, lines, before, marked }: Excerpt, tint: (text: string) => string): string[] {
    const shown = lines.slice(0, lines.length > EXCERPT_LINES + 1 ? EXCERPT_LINES : undefined);
    const digits = String(line + shown.length - 1).length;
    const bar = lines.length > 1 ? tint('┃') : this.paint.dim('│');
    const row = (label: string, text: string): string =>
      `  ${this.paint.dim(label.padStart(digits))} ${bar} ${text}`.trimEnd();
    const rows = shown.map((text, index) => row(String(line + index), clip(sourceLine(text), LONGEST_LINE)));
    if (shown.length < lines.length) rows.push(row('', `(${plural(lines.length - shown.length, 'more line')})`));
    const start = cellsOf(before);
    if (lines.length === 1 && start < LONGEST_LINE) {
      rows.push(row('', ' '.repeat(start) + tint('^'.repeat(Math.min(cellsOf(marked) || 1, LONGEST_LINE - start)))));
    }
    return rows;
  }

  private rewrite(fix: Fix, excerpts: Excerpts): string[] {
    const { dim, green, red, yellow } = this.paint;
    const diffLine = (line: string): string =>
      (line[0] === '+' ? green : line[0] === '-' ? red : String)(`${line[0]} ${sourceLine(line.slice(1))}`.trimEnd());
    const diff = excerpts
      .hunks(fix)
      ?.flatMap((hunk) => [dim(`${this.path(hunk.file)}:${hunk.line}`), ...hunk.lines.map(diffLine)]);
    return [
      ...this.prose(`${fix.safe ? 'Safe' : 'Unsafe'} rewrite: ${fix.description}`, '  '),
      ...(fix.safe ? [] : this.prose(cautionOf(fix), '  ').map(yellow)),
      ...(diff ?? [WITHHELD_REWRITE]).map((line) => `    ${line}`),
    ];
  }

  private coverage({ coverage }: Report): string[] {
    const { skipped, refused, hint } = coverage;
    const entry = ({ path, reason }: (typeof skipped)[number]): string =>
      `${this.path(path)}: ${this.tinted(printable(reason))}`;
    const brief = [releasesOf(coverage), opaqueOf(coverage), hint].filter(Boolean).join(' ');
    const unlisted = skipped.length - SKIPPED_PATHS;
    return [
      ...[
        ...this.prose(brief),
        ...skipped.slice(0, SKIPPED_PATHS).map((one) => `Skipped ${entry(one)}`),
        ...(unlisted > 0 ? [`Skipped ${plural(unlisted, 'more path')}; --format json lists them.`] : []),
      ].map(this.paint.dim),
      ...refused.map((one) => `${this.paint.red('Not checked')} ${entry(one)}`),
    ];
  }

  private totals(report: Report): string[] {
    const rewrites = report.findings.flatMap(({ severity, fix }) => (severity !== 'note' && fix) || []);
    const safe = rewrites.filter((fix) => fix.safe).length;
    const unsafe = rewrites.length - safe;
    return [
      this.paint.bold(totalsOf(report, this.options.isReview)),
      ...this.prose(existingOf(report)),
      ...(safe > 0 ? [`--fix applies ${plural(safe, 'safe rewrite')}.`] : []),
      ...(unsafe > 0
        ? [`--fix --unsafe-fixes applies ${plural(unsafe, 'unsafe rewrite')}${safe > 0 ? ' too' : ''}.`]
        : []),
    ];
  }
}

export function renderTerminal(report: Report, options: TerminalOptions): string {
  const paragraphs = new Terminal(options).report(report).filter((lines) => lines.length > 0);
  return paragraphs.map((lines) => `${lines.join('\n')}\n`).join('\n');
}
