/** A set of marks, as bits. They flow through operands, keys and conditions. */
export type Marks = number;

export const SENSITIVE = 1;
export const EPHEMERAL = 2;
/** A string or number that a probe invented. A fault that depends on one proves nothing. */
export const MADE_UP = 4;
/** Read from a plan, so never printed. */
export const FROM_PLAN = 8;
/** Shaped by our copy of a provider's schema. The user's provider may have more attributes. */
export const SNAPSHOT = 16;
/** Taken from a sensitive value by a step that loses Terraform's mark. Still never printed. */
export const CONCEALED = 128;

export const ALL_MARKS = SENSITIVE | EPHEMERAL | MADE_UP | FROM_PLAN | SNAPSHOT | CONCEALED;
/** The marks that Terraform has too. */
export const ENGINE_MARKS = SENSITIVE | EPHEMERAL;
export const UNPRINTABLE = SENSITIVE | EPHEMERAL | FROM_PLAN | CONCEALED;

/** What is left of marks where Terraform drops its own. */
export const ourMarks = (marks: Marks): Marks =>
  (marks & (MADE_UP | FROM_PLAN | CONCEALED)) | (marks & ENGINE_MARKS ? CONCEALED : 0);

/** Beside the marks, `Value.deep` says whether there is an unknown or an opaque value at any depth. */
export const HOLDS_UNKNOWN = 32;
export const HOLDS_OPAQUE = 64;
