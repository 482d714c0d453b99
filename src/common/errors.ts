/** The errors whose messages are for users. */

/** Refuses the configuration being read. The message names the limit, and never a value. */
export class LimitError extends Error {}

/** The user's set-up is wrong, and the message says how to mend it. */
export class UsageError extends Error {}

/** Undefined for work that meets a limit. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

export const isStackOverflow = (error: unknown): boolean =>
  error instanceof RangeError && /call stack/.test(error.message);
