/** A value's history in words. */
import { capitalised } from '../../common/text.js';
import type { Range } from '../../syntax/tree.js';
import { typeOf } from '../../values/make.js';
import { ENGINE_MARKS, SENSITIVE } from '../../values/marks.js';
import type { Value } from '../../values/value.js';
import type { Step } from '../rule.js';
import { type Link, passage } from './history.js';
import { addressOf, code, describe, describeExactly, nameOf } from './prose.js';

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

export const isSource = (value: Value): boolean =>
  value.origin?.kind === 'resource' || value.origin?.kind === 'deferred';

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
