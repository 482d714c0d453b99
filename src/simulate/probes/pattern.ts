/** A text that a regular expression is likely to match. The validation that holds the pattern has the last word. */
const TOKENS = /\[\^?(?:\[:\w+:\]|\\.|[^\]\\])+\]|\\.|\(\?P?<\w+>|\(\?\w*[:)]|\{\d+,?\d*\}|[^]/g;
const LONGEST = 200;
const CLASSES: Record<string, string> = { '\\d': '1', '\\w': 'a', '\\S': 'a', '\\s': ' ', '.': 'a' };

function characterFor(token: string): string {
  if (token.startsWith('[^') || /^\[.*(a-|:al|:lower|\\w)/.test(token)) return 'a';
  if (token.startsWith('[')) return /0-9|\\d|:digit/.test(token) ? '1' : token.replace(/^\[\\?/, '').charAt(0);
  return CLASSES[token] ?? (/^([$^]|\\[bAz]|\(\?.*)$/.test(token) ? '' : token.slice(-1));
}

export function textMatching(pattern: string): string | undefined {
  /** The groups that are open. Of each, only the first alternative that gives any text counts. */
  const groups = [{ pieces: [] as string[], isDone: false }];
  for (const token of pattern.slice(0, 2 * LONGEST).match(TOKENS) ?? []) {
    const group = groups.at(-1)!;
    if (token.startsWith('(') && !token.endsWith(')')) groups.push({ pieces: [], isDone: false });
    else if (token === ')' && groups.length > 1) {
      groups.pop();
      if (!groups.at(-1)!.isDone) groups.at(-1)!.pieces.push(group.pieces.join(''));
    } else if (token === '|') group.isDone = group.pieces.some(Boolean);
    else if (group.isDone || '*+?'.includes(token)) continue;
    else if (/^\{\d/.test(token)) {
      const times = Math.min(parseInt(token.slice(1)) || 1, LONGEST);
      group.pieces.push((group.pieces.pop() ?? '').slice(0, LONGEST).repeat(times));
    } else group.pieces.push(characterFor(token));
  }
  const text = groups[0]!.pieces.join('');
  return text && text.length <= LONGEST ? text : undefined;
}
