/** A value's history in words. */
import type { Range } from '../../syntax/tree.js';
import { typeOf } from '../../values/make.js';
import { ENGINE_MARKS, SENSITIVE } from '../../values/marks.js';
import type { Value } from '../../values/value.js';
import type { Step } from '../rule.js';
import { passage, type Link } from './history.js';
import { addressOf, capitalised, code, describe, describeExactly, nameOf, placeOf } from './prose.js';

function callStep(name: string, value: Value, inputs: readonly Value[]): string | undefined {
  const call = code(`${name}()`);
  if (value.kind === 'unknown') {
    if (inputs.length === 0) return `${call} is known only after apply`;
    return inputs.some((input) => input.kind === 'unknown')
      ? undefined
      : `${call} makes the whole value unknown, as a part of it is`;
  }
  if (value.marks & SENSITIVE && !inputs.some((input) => input.marks & SENSITIVE))
    return `${call} makes the whole value sensitive`;
  return `${call} gives ${describe(value)}`;
}

function stepOf({ origin, value }: Link): Step | undefined {
  const say = (message: string | undefined, at: Range = origin.at): Step | undefined =>
    message ? { message: capitalised(message), at } : undefined;
  switch (origin.kind) {
    case 'resource':
      return say(
        `${code(addressOf(origin.at))} ${origin.at.type === 'resource' ? 'is planned here' : 'is read here'}`,
        origin.at.header,
      );
    case 'deferred':
      return say(`${code(addressOf(origin.at))} is not read until apply`, origin.at.header);
    case 'placeholder':
    case 'probe':
    case 'variable': {
      const isMarked = value.marks & ENGINE_MARKS && origin.at.body.attributes.has('sensitive');
      return say(`${code(addressOf(origin.at))} is declared ${isMarked ? 'sensitive ' : ''}here`, origin.at.header);
    }
    case 'argument':
      return { message: `It is passed to the module as ${code(origin.at.name)}`, at: origin.at, argument: origin.at };
    case 'assignment':
      return say(`${code(`var.${origin.at.name}`)} is set here`);
    case 'default':
      return say('The default applies');
    case 'local':
      return say(`It is held in ${code(`local.${origin.at.name}`)}`);
    case 'output': {
      const value = origin.at.body.attributes.get('value');
      return say(`It leaves the module as the output ${code(origin.at.labels[0] ?? '')}`, value ?? origin.at.header);
    }
    case 'part':
      return say(
        value.kind === 'unknown' && isSource(origin.inputs[0])
          ? `${nameOf(origin.at)} is known only after apply`
          : undefined,
      );
    case 'hidden':
      return say(`${code(`${origin.at.name}()`)} makes the whole value unknown, as a part of it is`);
    case 'call':
      return say(callStep(origin.at.name, value, origin.inputs));
    case 'conditional':
      return say(origin.inputs[0].kind === 'unknown' ? 'This condition is unknown, and so is the result' : undefined);
    case 'converted':
      return say(
        `It is converted from ${describeExactly(typeOf(origin.inputs[0]))} to ${describeExactly(typeOf(value))}`,
      );
    case 'expression':
      return say(
        origin.at.kind === 'for' && value.kind === 'unknown'
          ? 'This `for` is unknown, as its collection, a key or its filter is'
          : undefined,
      );
  }
}

const isSource = (value: Value): boolean => value.origin?.kind === 'resource' || value.origin?.kind === 'deferred';

/** From cause to effect, each place once. */
export function stepsOf(links: readonly Link[]): Step[] {
  const places = new Set<Range>();
  return links.toReversed().flatMap((link) => {
    const step = stepOf(link);
    if (!step || places.has(step.at)) return [];
    places.add(step.at);
    return [step];
  });
}

export const stepsTo = (...values: Value[]): Step[] => stepsOf(values.toReversed().flatMap((value) => passage(value)));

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
