/** The UTF-16 code units that the grammar names. */
export const enum Char {
  End = -1,
  Tab = 9,
  Newline = 10,
  Return = 13,
  Space = 32,
  Bang = 33,
  Quote = 34,
  Hash = 35,
  Dollar = 36,
  Percent = 37,
  Ampersand = 38,
  OpenParen = 40,
  CloseParen = 41,
  Star = 42,
  Plus = 43,
  Comma = 44,
  Minus = 45,
  Dot = 46,
  Slash = 47,
  Zero = 48,
  Nine = 57,
  Colon = 58,
  Less = 60,
  Equals = 61,
  Greater = 62,
  Question = 63,
  UpperE = 69,
  OpenBracket = 91,
  Backslash = 92,
  CloseBracket = 93,
  LowerE = 101,
  OpenBrace = 123,
  Bar = 124,
  CloseBrace = 125,
  Tilde = 126,
  LastAscii = 127,
  Replacement = 0xfffd,
}

const NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const SPACE = /\p{White_Space}/u;
const ASCII_IN_NAME = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w-]/.test(String.fromCharCode(code))));

export function isDigit(code: number): boolean {
  return code >= Char.Zero && code <= Char.Nine;
}

/** The end of the name at `start`; `start` itself if there is none. */
export function nameEnd(text: string, start: number): number {
  let at = start;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > Char.LastAscii) {
      NAME.lastIndex = start;
      return NAME.test(text) ? NAME.lastIndex : start;
    }
    if (ASCII_IN_NAME[code] === 0 || (at === start && code <= Char.Nine)) break;
  }
  return at;
}

export function isName(text: string): boolean {
  return text !== '' && nameEnd(text, 0) === text.length;
}

/** Unicode's white space, which is not quite what `trim` removes. */
function isSpace(code: number): boolean {
  if (code > Char.LastAscii) return SPACE.test(String.fromCharCode(code));
  return code === Char.Space || (code >= Char.Tab && code <= Char.Return);
}

/** The first offset in `start..end` that is not white space, or `end`. */
export function skipSpace(text: string, start: number, end: number): number {
  let at = start;
  while (at < end && isSpace(text.charCodeAt(at))) at++;
  return at;
}

export function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && isSpace(text.charCodeAt(end - 1))) end--;
  return text.slice(0, end);
}
