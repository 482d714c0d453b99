import { typeOf } from '../../values/make.js';
import { STRING } from '../../values/types.js';
import type { Value } from '../../values/value.js';
import { findLink, ownPassage, type Link } from './history.js';

/** The conversion that made a string of a number or bool, only so that it would match its neighbours. */
export function stringified(value: Value): Link<'converted'> | undefined {
  if (typeOf(value) !== STRING) return undefined;
  const link = findLink(ownPassage(value), 'converted');
  if (!link || !['number', 'bool'].includes(typeOf(link.origin.inputs[0]).kind)) return undefined;
  const { at } = link.origin;
  const isUnasked =
    'kind' in at ? at.kind === 'conditional' : /^type\b[^]*\(any\)/.test(at.file.text.slice(at.start, at.end));
  return isUnasked ? link : undefined;
}
