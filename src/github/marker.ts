/** The hidden first line by which a later run knows our posts. docs/action.md gives the formats. */
import { createHash } from 'node:crypto';
import type * as z from 'zod';
import { unicodeEscape } from '../common/text.js';

const VERSION = 1;

/** The characters that GitHub allows in a comment, a review or an issue. */
export const MAX_BODY = 65_536;

type Kind = 'comment' | 'audit';

const opening = (kind: Kind): string => `<!-- preplan:v${VERSION} ${kind} `;
const CLOSING = ' -->';

export function writeMarker(kind: Kind, data: object): string {
  // Nothing in a path may close the comment.
  const json = JSON.stringify(data).replace(/[<>]|-(?=-)/g, unicodeEscape);
  return opening(kind) + json + CLOSING;
}

/** Only the first line counts, since the others quote the repository. */
export function readMarker<Data>(kind: Kind, shape: z.ZodType<Data>, body: string): Data | undefined {
  const line = body.split('\n', 1)[0]!.trimEnd();
  if (!line.startsWith(opening(kind)) || !line.endsWith(CLOSING)) return undefined;
  try {
    return shape.parse(JSON.parse(line.slice(opening(kind).length, -CLOSING.length)));
  } catch {
    // Anyone with write access can edit our posts.
    return undefined;
  }
}

export const withoutMarker = (body: string): string => body.slice(body.indexOf('\n') + 1).trim();

/** The part of a fingerprint that a marker keeps. */
export const shortId = (fingerprint: string): string => fingerprint.slice(0, 12);

export const digest = (value: unknown): string =>
  shortId(createHash('sha256').update(JSON.stringify(value)).digest('hex'));
