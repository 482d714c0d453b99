/** Text as Terraform counts it: by what a reader would call one character. */
import type { CallContext } from './context.js';

/** Only a carriage return, or a code point from the combining marks on, can join its neighbour. */
const MAY_JOIN = /[\r\u0300-\uffff]/;
/** The segmenter's time grows with the square of its input, so it gets a window at a time. */
const WINDOW = 256;

let segmenter: Intl.Segmenter | undefined;

export function charactersOf(text: string, context: CallContext): string[] {
  context.spend(text.length >> 3);
  if (!MAY_JOIN.test(text)) return text.split('');
  context.spend(text.length * 2);
  segmenter ??= new Intl.Segmenter('en');
  const characters: string[] = [];
  for (let start = 0, width = WINDOW; start < text.length;) {
    const end = start + width + (text.codePointAt(start + width - 1)! > 0xffff ? 1 : 0);
    const found = Array.from(segmenter.segment(text.slice(start, end)), ({ segment }) => segment);
    // The last one may go on past the window.
    if (end < text.length) found.pop();
    width = found.length === 0 ? width * 2 : WINDOW;
    if (width > WINDOW) context.spend(width * 16);
    for (const character of found) {
      characters.push(character);
      start += character.length;
    }
  }
  return characters;
}

export function countCharacters(text: string, context: CallContext): number {
  context.spend(text.length >> 8);
  return MAY_JOIN.test(text) ? charactersOf(text, context).length : text.length;
}

export function sliceCharacters(text: string, start: number, end: number, context: CallContext): string {
  return MAY_JOIN.test(text) ? charactersOf(text, context).slice(start, end).join('') : text.slice(start, end);
}

/** How many code units of the text this global pattern of single characters matches. */
export const countOf = (text: string, pattern: RegExp): number => text.length - text.replace(pattern, '').length;
