import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import {
  markdownBlock,
  markdownCode,
  markdownLink,
  markdownProse,
  markdownTable,
} from '../../src/report/markdown-text.js';
import { clip, jsonText, logLine, printable, printableLines, withoutCommands } from '../../src/report/text.js';
import { ACTIVE_TEXTS } from './samples.js';

const markdown = new MarkdownIt({ html: true, linkify: true });
const visible = (text: string) => text.replaceAll('\u200b', '').trim();
const pieces = [...'`*_[]()<>!#@:|\\&~$-+=.1a \t\n\r', '://', '```', '##[', '::', 'www.', '<!-- preplan', '\u001b'];
const anyText = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''));
const forAnyText = (check: (text: string) => void) =>
  fc.assert(fc.property(anyText, check), { seed: 1, numRuns: 3000, examples: ACTIVE_TEXTS.map((text) => [text]) });

function inlineTokens(source: string) {
  const tokens = markdown.parse(source, {});
  expect(tokens.map((token) => token.type)).toEqual(['paragraph_open', 'inline', 'paragraph_close']);
  return tokens[1].children!;
}

describe('Markdown', () => {
  test('text stays one paragraph of the same text', () =>
    forAnyText((any) => {
      const text = any.replace(/(?<=`.*)`/gs, '');
      if (text.trim() === '') return;
      const tokens = inlineTokens(markdownProse(text));
      expect(tokens.filter((token) => token.type !== 'text')).toEqual([]);
      const shown = tokens.map((token) => token.content).join('');
      expect(visible(shown)).toBe(visible(printable(text)));
      expect(shown).not.toMatch(/@\w|#\d|GH-\d|:\w+:|www\.|:\/\//);
    }));

  test('code stays one span', () =>
    forAnyText((text) => {
      const tokens = inlineTokens(markdownCode(text));
      expect(tokens.map((token) => [token.type, visible(token.content)])).toEqual([
        ['code_inline', visible(printable(text))],
      ]);
    }));

  test('prose holds only text and code, whatever its backticks', () =>
    forAnyText((text) => {
      const types = inlineTokens(markdownProse(`a ${text}`)).map((token) => token.type);
      expect(types.filter((type) => type !== 'text' && type !== 'code_inline')).toEqual([]);
    }));

  test('no text closes a block or forges a marker', () =>
    forAnyText((text) => {
      const block = markdownBlock(text, 'diff');
      expect(markdown.parse(block, {}).map((token) => token.type)).toEqual(['fence']);
      expect(block + markdownCode(text) + markdownProse(text)).not.toContain('<!-- preplan');
    }));

  test('no text leaves its table cell', () =>
    forAnyText((text) => {
      const table = markdownTable(['A', 'B'], [[markdownCode(text), 'last']]);
      expect(markdown.parse(table, {}).filter((token) => token.type === 'inline')[3].content).toBe('last');
    }));

  test('a URL stays inside its link', () => {
    expect(markdownLink('x', 'https://example.com/a b/(c)|d')).toBe('[x](https://example.com/a%20b/%28c%29%7cd)');
  });

  test('an empty suggestion has no line', () => {
    expect(markdownBlock('', 'suggestion')).toBe('```suggestion\n```');
  });
});

describe('logs', () => {
  const COMMAND = /^\s*::|##\[/m;

  test('no line is a workflow command or holds a control character', () =>
    forAnyText((text) => {
      expect(withoutCommands(text)).not.toMatch(COMMAND);
      expect(logLine(text)).not.toMatch(/[^\P{Cc}\t]|\u202e|\u2028/u);
    }));

  test('JSON is safe to log and loses nothing', () =>
    forAnyText((text) => {
      const json = jsonText({ [text]: [text] });
      expect(json).not.toMatch(COMMAND);
      expect(json).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
      expect(JSON.parse(json)).toEqual({ [text]: [text] });
    }));

  test('line ends are kept, and a lone carriage return is shown', () => {
    expect(printableLines('a\r\n\r\nb\rc\u2028\n\r')).toBe('a\r\n\r\nb\\u000dc\\u2028\n\\u000d');
  });

  test('ordinary text is left alone', () => {
    const line = 'provider::aws::arn_parse("größe 日本語 🚀")\t# ok';
    expect(logLine(line)).toBe(line);
  });
});

test('clip splits no character', () => {
  expect(clip('ab🚀cd', 4)).toBe('ab…');
  expect(clip('abcd', 4)).toBe('abcd');
});
