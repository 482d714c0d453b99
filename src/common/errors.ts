/** The errors whose messages are for users. */

/** Refuses the configuration being read. The message names the limit, and never a value. */
export class LimitError extends Error {}

/** The user's set-up is wrong, and the message says how to mend it. */
export class UsageError extends Error {}
