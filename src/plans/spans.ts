/** Finds the parts of a JSON text without building them. Parsed whole, a plan takes several times its size. */
import type { Json } from './json.js';

const [QUOTE, BACKSLASH, COMMA, COLON, SPACE] = [0x22, 0x5c, 0x2c, 0x3a, 0x20];
const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_ARRAY, CLOSE_ARRAY] = [0x7b, 0x7d, 0x5b, 0x5d];

export class CutOff extends Error {}

function endOfString(bytes: Buffer, start: number): number {
  for (let at = start + 1; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) return at + 1;
    if (byte === BACKSLASH) at++;
  }
  throw new CutOff();
}

/** The offset past the value that starts here. Its inside is checked only if it is parsed. */
function endOfValue(bytes: Buffer, start: number): number {
  let depth = 0;
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      at = endOfString(bytes, at) - 1;
      if (depth === 0) return at + 1;
    } else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) depth++;
    else if (byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) {
      if (depth <= 1) return at + depth;
      depth--;
    } else if (byte === COMMA && depth === 0) return at;
  }
  throw new CutOff();
}

function pastBlanks(bytes: Buffer, start: number): number {
  let at = start;
  while (at < bytes.length && bytes[at]! <= SPACE) at++;
  return at;
}

export class Span {
  constructor(
    private readonly bytes: Buffer,
    private readonly start: number,
    readonly end: number = endOfValue(bytes, start),
  ) {}

  get length(): number {
    return this.end - this.start;
  }

  /** Throws a `SyntaxError` whose message quotes the text. */
  parse(): Json {
    return JSON.parse(this.bytes.toString('utf8', this.start, this.end)) as Json;
  }

  /** None, unless it is an array. */
  items(): Span[] {
    return this.bytes[this.start] === OPEN_ARRAY ? this.parts() : [];
  }

  /** None, unless it is an object. */
  members(): Map<string, Span> {
    const parts = this.bytes[this.start] === OPEN_OBJECT ? this.parts() : [];
    if (parts.length % 2 === 1) throw new SyntaxError('A name has no value.');
    const members = new Map<string, Span>();
    for (let at = 0; at < parts.length; at += 2) members.set(String(parts[at]!.parse()), parts[at + 1]!);
    return members;
  }

  private parts(): Span[] {
    const { bytes } = this;
    const parts: Span[] = [];
    for (let at = pastBlanks(bytes, this.start + 1); at < this.end - 1; at = pastBlanks(bytes, at + 1)) {
      const part = new Span(bytes, at);
      parts.push(part);
      at = pastBlanks(bytes, part.end);
      if (at < this.end - 1 && bytes[at] !== COMMA && bytes[at] !== COLON) throw new SyntaxError('A comma is missing.');
    }
    return parts;
  }
}

/** Each object that starts a line. Other lines are a wrapper's. */
export function* documentsIn(bytes: Buffer): Generator<Span> {
  for (let at = pastBlanks(bytes, 0); at < bytes.length; at = pastBlanks(bytes, at)) {
    if (bytes[at] === OPEN_OBJECT && (bytes[pastBlanks(bytes, at + 1)] ?? QUOTE) === QUOTE) {
      const document = new Span(bytes, at);
      yield document;
      at = document.end;
    } else at = bytes.indexOf('\n', at) + 1 || bytes.length;
  }
}
