/** Small things that are done to text in several layers. */

/** Terraform holds all text in NFC. */
export const normalized = (text: string): string => (/[\u0300-\uffff]/.test(text) ? text.normalize() : text);
