/** Sentences on what made a value unknown, or gave it its type. */

import { typeOf } from '../../values/make.js';
import type { Value } from '../../values/value.js';
import { type Link, passage } from './history.js';
import { addressOf, code, placeOf } from './prose.js';
import { isSource } from './steps.js';

/** What an unknown trail starts from, as in "`random_id.key.hex` (main.tf:7)". */
export function sourceOf(links: readonly Link[]): string {
  const read = links.findLast(
    ({ origin }) => origin.kind === 'part' && origin.inputs[0].kind === 'unknown' && isSource(origin.inputs[0]),
  );
  const last = links.at(-1)?.origin;
  if (last?.kind === 'call') return `${code(`${last.at.name}()`)} ${placeOf(last.at)}`;
  if (last?.kind === 'probe') return `a value passed in ${code(addressOf(last.at))}`;
  if (last?.kind !== 'resource' && last?.kind !== 'deferred') return 'a value';
  if (last.at.file.remote) return 'a resource in a remote module';
  const address = addressOf(last.at);
  if (read?.origin.kind !== 'part' || read.origin.at.kind !== 'attribute')
    return `${code(address)} ${placeOf(last.at)}`;
  return `${code(`${address}.${read.origin.at.name}`)} ${placeOf(read.origin.at)}`;
}

/** What gave a value its type, as a sentence; empty if nothing worth naming did. */
export function typeSource(value: Value): string {
  const { kind } = typeOf(value);
  for (const { origin, value: made } of passage(value)) {
    if (origin.at.file.remote) break;
    const isTyped =
      origin.kind === 'placeholder' || origin.kind === 'variable'
        ? origin.at.type === 'variable' && origin.at.body.attributes.has('type')
        : false;
    if (
      isTyped &&
      'labels' in origin.at &&
      typeOf(made).kind === kind &&
      (origin.kind === 'placeholder' || origin.inputs[0]?.origin?.kind === 'converted' || made.kind === 'opaque')
    ) {
      return ` Its type comes from the declaration of ${code(addressOf(origin.at))} ${placeOf(origin.at)}.`;
    }
    if (origin.kind === 'call' && typeOf(made).kind === kind)
      return ` It comes from ${code(`${origin.at.name}()`)} ${placeOf(origin.at)}.`;
    if (
      (origin.kind === 'resource' || origin.kind === 'placeholder') &&
      /^(resource|data)$/.test(origin.at.type) &&
      kind !== 'object'
    ) {
      return ` That is its type in the provider's schema for ${code(origin.at.labels[0] ?? '')}.`;
    }
  }
  return '';
}

/** The step that spread an unknown part to the whole, as a sentence; empty if none is worth naming. */
export function howItSpreads(links: readonly Link[]): string {
  // A comparison explains less than a conditional between collections that it decides.
  const choice = links.filter(({ origin }) => origin.kind === 'conditional' && origin.inputs[1].size > 1);
  for (const { origin, value } of [...choice, ...links.toReversed()]) {
    if (value.kind !== 'unknown' || origin.at.file.remote) continue;
    const place = placeOf(origin.at);
    if (origin.kind === 'deferred' && origin.inputs.length > 0) {
      return ` That goes into ${code(addressOf(origin.at))} ${place}, so Terraform does not read any of it until apply.`;
    }
    if (origin.kind === 'conditional' && origin.inputs[0].kind === 'unknown' && origin.inputs[1].size > 1) {
      return ` It decides a conditional ${place}, whose result is then unknown whatever the arms hold.`;
    }
    if (
      origin.kind === 'call' &&
      origin.inputs.length > 0 &&
      !origin.inputs.some((input) => input.kind === 'unknown')
    ) {
      const isSetLength = origin.at.name === 'length' && origin.inputs[0]!.kind === 'set';
      if (isSetLength) return " A set's length is unknown while its members may turn out equal; a list's is not.";
      return ` ${code(`${origin.at.name}()`)} ${place} gives a wholly unknown result if any part of its input is unknown.`;
    }
    if (origin.kind === 'expression' && origin.at.kind === 'binary' && origin.at.operator.endsWith('=')) {
      return ` Terraform can't decide the comparison ${place} without that value.`;
    }
  }
  return '';
}
