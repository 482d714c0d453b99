/** Holds our parser against HashiCorp's, for the tests and for scripts/compare-parser.ts. */
import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { parse } from '@cdktf/hcl2json';
import { parseBody } from '../../src/syntax/parse.js';
import { isAcceptedByHcl } from '../../src/syntax/second-opinion.js';
import type { Body, Expression } from '../../src/syntax/tree.js';

const SAMPLES = new URL('samples/', import.meta.url);
const FRAGMENTS = [
  ...'{}[]()"$%~\\.,:=?*-!<>#/&|;\'@ \t\n\r01eé',
  ...['${', '%{', '~}', '...', '=>', '::', '/*', '*/', '\r\n', '[*]', '.*', '.0', 'for ', ' in ', ' if ', '\u00a0'],
  ...['<<EOT\n', '\nEOT\n', '%{else}', '%{endif}', '%{endfor}'],
];

export function readSamples(): string[] {
  return readdirSync(SAMPLES).map((name) => readFileSync(new URL(name, SAMPLES), 'utf8'));
}

/** Each is a sample with one to three characters or fragments inserted, removed or replaced. */
export function* mutations(samples: readonly string[], seed: number, count: number): Generator<string> {
  let state = seed;
  const below = (bound: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  for (let made = 0; made < count; made++) {
    let text = samples[below(samples.length)]!;
    for (let changes = 1 + below(3); changes > 0; changes--) {
      const at = below(text.length);
      text = text.slice(0, at) + (below(3) ? FRAGMENTS[below(FRAGMENTS.length)] : '') + text.slice(at + below(3));
    }
    // A cut may have split a surrogate pair.
    yield text.replace(/\p{Surrogate}/gu, '');
  }
}

/** hcl2json gives literals as values, and anything else as source text in `${ }`. */
function sameValue(ours: Expression, theirs: unknown): boolean {
  switch (ours.kind) {
    case 'constant':
      return theirs === ours.value;
    case 'number':
      return theirs === Number(ours.digits);
    case 'string':
      // It escapes some template sequences again.
      return /[$%]\{/.test(ours.value) ? typeof theirs === 'string' : theirs === ours.value;
    case 'tuple':
      return (
        Array.isArray(theirs) &&
        theirs.length === ours.items.length &&
        ours.items.every((item, index) => sameValue(item, theirs[index]))
      );
    case 'object': {
      if (typeof theirs !== 'object' || theirs === null) return false;
      const last = new Map(ours.items.flatMap(({ key, value }) => (key.kind === 'string' ? [[key.value, value]] : [])));
      return [...last].every(([key, value]) => /[$%]\{/.test(key) || sameValue(value, Reflect.get(theirs, key)));
    }
    case 'template':
    case 'wrapped':
    case 'unary':
      // It prints these in its own way.
      return theirs !== undefined;
    default:
      return theirs === `\${${ours.file.text.slice(ours.start, ours.end)}}`;
  }
}

function differenceIn(body: Body, theirs: Record<string, unknown>): string | undefined {
  const names = new Set([...body.attributes.keys(), ...body.blocks.map(({ type }) => type)]);
  if (!isDeepStrictEqual(names, new Set(Object.keys(theirs)))) return `other names at offset ${body.start}`;
  for (const { name, value } of body.attributes.values()) {
    if (!sameValue(value, theirs[name])) return `another value for ${name} at offset ${value.start}`;
  }
  const unmatched = new Set<unknown[]>();
  // An attribute hides the blocks of its name.
  for (const { type, labels, body: inner } of body.blocks.filter(({ type }) => !body.attributes.has(type))) {
    const list = labels.reduce((level, label) => Reflect.get(Object(level), label), theirs[type]);
    if (!Array.isArray(list) || list.length === 0) return `an extra block at offset ${inner.start}`;
    unmatched.add(list);
    const difference = differenceIn(inner, list.shift());
    if (difference) return difference;
  }
  return [...unmatched].some((list) => list.length > 0) ? `a missing block in offset ${body.start}` : undefined;
}

export interface Verdict {
  readonly accepted: boolean;
  /** Undefined if the two parsers agree. */
  readonly difference: string | undefined;
}

export async function compareWithHcl(text: string): Promise<Verdict> {
  const { tree, problem } = parseBody({ path: 'main.tf', text });
  const converted = tree && (await parse('main.tf', text).catch(() => undefined));
  if (tree && converted) return { accepted: true, difference: differenceIn(tree, converted) };
  const accepted = await isAcceptedByHcl('main.tf', text);
  if (accepted === (tree !== undefined)) return { accepted, difference: undefined };
  return { accepted, difference: problem ? `only we refuse offset ${problem.range.start}` : 'only we accept it' };
}
