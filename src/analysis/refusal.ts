import { isStackOverflow, LimitError, UsageError } from '../common/errors.js';

/** Why a configuration was given up. An error's own message could hold a value, so only its kind is told. */
export function refusalFor(error: unknown): string {
  if (error instanceof UsageError) throw error;
  if (error instanceof LimitError) return error.message;
  if (isStackOverflow(error)) return 'its values or references nest too deeply';
  const place = error instanceof Error ? /\n\s+at ([\w.$<>]+)/.exec(error.stack ?? '')?.[1] : undefined;
  if (process.env.PREPLAN_DEBUG) console.error(error);
  return `an internal error (${error instanceof Error ? error.name : 'unknown'}${place ? ` in ${place}` : ''}); please report it`;
}
