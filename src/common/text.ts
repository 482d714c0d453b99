/** Small things that are done to text in several layers. */

/** Terraform holds all text in NFC. */
export const normalized = (text: string): string => (/[\u0300-\uffff]/.test(text) ? text.normalize() : text);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const unicodeEscape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
