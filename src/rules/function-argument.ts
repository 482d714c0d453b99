import { capitalised } from '../common/text.js';
import { textOf } from '../syntax/location.js';
import type { Call } from '../syntax/tree.js';
import { typeOf } from '../values/make.js';
import { toFloat } from '../values/number.js';
import { listOf, sameType } from '../values/types.js';
import { conversions } from './rewrites/conversions.js';
import { callOn, inPlaceOf, keepOnly, operand, replace } from './rewrites/edit.js';
import { workingGuards } from './rewrites/guards.js';
import type { EventOf, Rewrite, Rule, Scene } from './rule.js';
import { typeSource } from './support/causes.js';
import { code, explainMismatch, nameOf } from './support/prose.js';
import { isEmptyLiteral } from './support/shapes.js';
import { stepsTo } from './support/steps.js';
import { ancestorsOf } from './support/surroundings.js';

function forFunction(scene: Scene, call: Call, { args, failure }: EventOf<'call'>): Rewrite[] {
  const [first, second, third] = call.args;
  const position = args[1]?.kind === 'number' ? toFloat(args[1].data) : 0;
  if (call.name === 'element' && first && second?.kind === 'unary' && position < 0) {
    return [
      {
        description: 'Count from the end with `reverse()`',
        edits: keepOnly(call, first, 'reverse(', `)[${-position - 1}]`),
        caution: 'It does not wrap around.',
      },
    ];
  }
  if (
    /^to(map|list)$/.test(call.name) &&
    first &&
    failure.reason !== 'null' &&
    typeOf(args[0]!).kind === (call.name === 'tomap' ? 'object' : 'tuple')
  ) {
    return [
      {
        description: 'Without the conversion, the values keep their own types',
        edits: inPlaceOf(call, first, ancestorsOf(scene.plan.tree, call)[0]),
        caution: 'Values that did share a type are no longer converted to it.',
      },
    ];
  }
  if (call.name === 'lookup' && first && second && third && failure.argument === 2) {
    const edits = [replace(call, `try(${operand(first)}[${textOf(second)}], ${textOf(third)})`)];
    return [
      {
        description: "`try()` does not need the default to have the elements' type",
        edits,
        caution: 'The default is no longer converted, and other errors are hidden too.',
      },
    ];
  }
  if (call.name === 'merge' && !call.expands) {
    const edits = call.args
      .filter((argument) => argument.kind === 'tuple' && isEmptyLiteral(argument))
      .map((argument) => replace(argument, '{}'));
    return edits.length > 0 ? [{ description: 'Write an empty map', edits }] : [];
  }
  return [];
}

function rewrites(scene: Scene, fault: EventOf<'call'>): Rewrite[] {
  const { expression: call, args, failure } = fault;
  const found = [...workingGuards(scene), ...forFunction(scene, call, fault)];
  const sets = call.args.filter(
    (_, index) =>
      !(call.expands && index === call.args.length - 1) && args[index] && typeOf(args[index]).kind === 'set',
  );
  if (sets.length > 0) {
    const edits = sets.flatMap((set) => callOn('tolist', set));
    const caution =
      call.name === 'concat'
        ? undefined
        : "The positions are Terraform's sorted ones, and shift when a member is added.";
    found.push({ description: 'Make a list of the set', edits, caution });
  }
  const [argument, value] = [call.args[failure.argument ?? -1], args[failure.argument ?? -1]];
  const { mismatch } = failure;
  if (argument && value && mismatch) {
    const isElement = mismatch.path.length > 0 || !sameType(typeOf(value), mismatch.from);
    found.push(...conversions(argument, value, isElement ? listOf(mismatch.to) : mismatch.to, mismatch));
  }
  return found;
}

export const functionArgument: Rule<'not-a-number' | 'call'> = {
  id: 'function-argument',
  kinds: ['not-a-number', 'call'],
  summary: 'A function or an operator refuses what it is given',
  manual: {
    why: "Functions convert less than they seem to: `concat()` and `slice()` refuse a set, `join()` refuses a list of lists, `lookup()` needs a default of the map's element type, and `coalesce()` fails when all it has is null or empty. Operators need numbers or bools, and a template needs strings.",
    bad: `output "apis" {
  value = concat(["compute"], toset(["pubsub"]))
}`,
    good: `output "apis" {
  value = concat(["compute"], tolist(toset(["pubsub"])))
}`,
  },
  explain(scene) {
    const fault = scene.event;
    if (fault.kind === 'not-a-number') {
      return {
        at: fault.at,
        problem: 'This calculation has no result',
        diagnostic: 'Operation failed',
        cause: 'It divides zero by zero, or mixes infinities.',
        advice: 'Guard it with a conditional.',
        culprits: fault.operands,
        dependsOnContent: true,
        trace: () => stepsTo(...fault.operands),
      };
    }

    const { at, expression: call, args, failure } = fault;
    const name = code(`${call.name}()`);
    const [argument, value] = [call.args[failure.argument ?? -1], args[failure.argument ?? -1]];
    const culprits = value ? [value] : args;
    const subject = argument
      ? nameOf(argument, call.args.length === 1 ? 'its argument' : `argument ${failure.argument! + 1}`)
      : 'its arguments';
    const mismatch = value && failure.mismatch && explainMismatch(subject, value, failure.mismatch);
    return {
      at,
      problem: argument ? `${name} can't take ${subject}` : `${name} fails on these arguments`,
      diagnostic:
        failure.reason === 'arity' ? undefined : value ? 'Invalid function argument' : 'Error in function call',
      cause:
        (mismatch ?? `${capitalised(failure.detail)}.`) + (value && failure.reason === 'type' ? typeSource(value) : ''),
      advice:
        failure.reason === 'type'
          ? 'Convert the value first.'
          : failure.reason === 'arity'
            ? 'Check its arguments.'
            : 'Change the value, or guard the call with a conditional.',
      culprits,
      dependsOnContent: failure.reason === 'value' || failure.mismatch?.reason === 'text',
      trace: () => [...stepsTo(...culprits), ...(at === call ? [] : [{ message: `${name} is called here`, at: call }])],
      rewrites: () => rewrites(scene, fault),
    };
  },
};
