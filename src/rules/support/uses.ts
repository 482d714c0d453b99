import type { Use } from '../../evaluate/faults.js';

export const USES: Record<Use, { readonly role: string; readonly diagnostic: string }> = {
  condition: { role: 'a condition', diagnostic: 'Incorrect condition type' },
  filter: { role: 'the condition of a `for`', diagnostic: "Invalid 'for' condition" },
  operand: { role: 'an operand', diagnostic: 'Invalid operand' },
  interpolation: { role: 'a part of a string', diagnostic: 'Invalid template interpolation value' },
  key: { role: 'a key', diagnostic: 'Incorrect key type' },
  index: { role: 'an index', diagnostic: 'Invalid index' },
};
