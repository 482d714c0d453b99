import { distance } from 'fastest-levenshtein';

/** The one candidate that `name` is most likely a slip for. */
export function nearMiss(name: string, candidates: Iterable<string>): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_]/g, '');
  const last = plain(name.slice(name.lastIndexOf('.') + 1));
  const allowed = last.length < 4 ? 0 : last.length < 6 ? 1 : 2;
  let best: string[] = [];
  let least = allowed;
  for (const candidate of candidates) {
    const gap = distance(plain(name), plain(candidate));
    if (gap < least) [best, least] = [[candidate], gap];
    else if (gap === least) best.push(candidate);
  }
  // `subnet_a` is not a slip for `subnet_b`, nor `ipv4` for `ipv6`.
  const withoutSerial = (text: string): string => text.replace(/\d+|(?<=[-_])[a-z]$/g, '');
  return best.length === 1 && withoutSerial(best[0]!) !== withoutSerial(name) ? best[0] : undefined;
}
