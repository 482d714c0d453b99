/** `count`, `for_each` and `enabled`: a block's instances, and the value that they make together. */
import { type Bindings, derived, type Evaluation, trial } from '../evaluate/evaluation.js';
import type { Fault } from '../evaluate/faults.js';
import { entriesOf } from '../evaluate/loop.js';
import type { Attribute, Block, Expression } from '../syntax/tree.js';
import { convert, isMismatch } from '../values/convert.js';
import { isSurelyEmpty, standInOf } from '../values/emptiness.js';
import {
  holdsOpaque,
  holdsUnknown,
  makeNull,
  makeNumber,
  makeObject,
  makeOpaque,
  makeTuple,
  makeUnknown,
  typeOf,
  withOrigin,
} from '../values/make.js';
import { EPHEMERAL, ourMarks, SENSITIVE } from '../values/marks.js';
import { toFloat } from '../values/number.js';
import { quote } from '../values/print.js';
import { anyMemberType } from '../values/shared-type.js';
import { ANY, BOOL, isUndecided, NUMBER, OPAQUE, STRING, type Type } from '../values/types.js';
import { isMapping, isSequence, type Value } from '../values/value.js';
import type { Repeatable } from '../workspace/model.js';
import { COSTS } from './budget.js';
import type { Definition } from './definitions.js';
import type { Frame } from './frame.js';
import { evaluateMuted } from './settings.js';

export interface Instance {
  /** As in `[0]` or `["a"]`. */
  readonly suffix: string;
  readonly key?: string;
  readonly bindings: Bindings | undefined;
}

export interface Repetition {
  readonly instances: readonly Instance[];
  /** The argument that we can't see, or that fails. The one instance then stands in for any. */
  readonly standIn?: Attribute;
  assemble(values: Value[]): Value;
}

type Problem = (Fault & { kind: 'repetition' })['problem'];

export function bindEach(name: string, key: Value, value: Value, outer: Bindings | undefined): Bindings {
  return { name, value: makeObject(new Map<string, Value>().set('key', key).set('value', value)), outer };
}

/** For a collection that we can't see into. */
export function bindAnyEntry(name: string, collection: Value, at: Expression, outer: Bindings | undefined): Bindings {
  const type = typeOf(collection);
  const element = anyMemberType(type);
  const keyType = type.kind === 'set' ? element : type.kind === 'map' || type.kind === 'object' ? STRING : OPAQUE;
  const some = (someType: Type): Value => derived(makeOpaque(someType), at, [collection], ourMarks(collection.marks));
  return bindEach(name, some(keyType), standInOf(collection) ?? some(element), outer);
}

const bindCount = (index: Value): Bindings => ({
  name: 'count',
  value: makeObject(new Map<string, Value>().set('index', index)),
  outer: undefined,
});

const SINGLE: Repetition = { instances: [{ suffix: '', bindings: undefined }], assemble: ([only]) => only! };
const DISABLED: Repetition = { instances: [], assemble: () => makeNull() };

/** The validate pass visits a block once. In the plan, the one visit is a stand-in. */
function once(evaluation: Evaluation, attribute: Attribute, bindings: Bindings | undefined): Repetition {
  return {
    instances: [{ suffix: '[*]', bindings }],
    standIn: evaluation.pass === 'plan' ? attribute : undefined,
    assemble: ([only]) => makeOpaque(OPAQUE, only),
  };
}

function defersErrors(evaluation: Evaluation, forEach: Attribute): boolean {
  if (evaluation.pass === 'plan' || !evaluation.release.defersForEachErrors) return false;
  const { value, faults } = trial(evaluation, forEach.value, undefined);
  return faults.length > 0 && value.kind === 'unknown';
}

export function expand(
  frame: Frame,
  definition: Definition,
  { block, count, forEach, enabled }: Repeatable,
): Repetition {
  const attribute = count ?? forEach ?? (frame.run.release.enabledArgument ? enabled : undefined);
  const repetition = !attribute
    ? SINGLE
    : frame.within(definition, undefined, (evaluation) => {
        const mayDefer = attribute === forEach && definition.kind === 'resource' && defersErrors(evaluation, attribute);
        const value = mayDefer ? makeUnknown() : evaluateMuted(evaluation, attribute.value, undefined);
        if (attribute === forEach) return expandForEach(evaluation, block, attribute, value);
        return expandCount(frame, evaluation, block, attribute, value, attribute === count ? NUMBER : BOOL);
      });
  if (repetition.standIn) {
    frame.run.standIns.add(definition);
    frame.run.standInPaths.add(`${frame.node.path} ${definition.key}`);
  }
  frame.run.addInstances(repetition.instances.length);
  frame.run.spend(repetition.instances.length * COSTS.instance);
  return repetition;
}

function expandCount(
  frame: Frame,
  evaluation: Evaluation,
  block: Block,
  attribute: Attribute,
  value: Value,
  type: Type,
): Repetition {
  const isPlan = evaluation.pass === 'plan';
  const converted = convert(value, type);
  let problem: Problem | undefined;
  if (value.marks & EPHEMERAL && evaluation.release.rejectsEphemeralCount) problem = 'ephemeral';
  else if (value.kind === 'null') problem = 'null';
  else if (isMismatch(converted)) problem = 'type';
  else if (value.kind === 'unknown') problem = isPlan ? 'unknown' : undefined;
  else if (converted.kind === 'bool' && isPlan) return converted.data ? SINGLE : DISABLED;
  else if (converted.kind === 'number') {
    const count = toFloat(converted.data);
    if (count < 0 || !Number.isInteger(count)) problem = 'type';
    else if (isPlan) {
      // Refused before it is built. The caller counts the instances that are.
      frame.run.addInstances(count);
      frame.run.addInstances(-count);
      const origin = { kind: 'expression', at: attribute.value, inputs: [value] } as const;
      const instances: Instance[] = [];
      for (let index = 0; index < count; index++) {
        const bindings = bindCount(withOrigin(makeNumber(index), origin, ourMarks(value.marks)));
        instances.push({ suffix: `[${index}]`, bindings });
      }
      return { instances, assemble: (values) => withOrigin(makeTuple(values), origin, ourMarks(value.marks)) };
    }
  }
  if (problem) evaluation.faults.push({ kind: 'repetition', at: attribute.value, problem, attribute, block, value });
  if (type === BOOL) return { ...once(evaluation, attribute, undefined), assemble: () => makeOpaque() };
  return once(evaluation, attribute, bindCount(isPlan ? makeOpaque(NUMBER) : makeUnknown(NUMBER)));
}

function forEachProblem({ release, pass }: Evaluation, value: Value): Problem | undefined {
  if (value.marks & SENSITIVE) return 'sensitive';
  if (value.marks & EPHEMERAL) return 'ephemeral';
  if (value.kind === 'null') return 'null';
  if (isMapping(value)) return undefined;
  const type = typeOf(value);
  const isRightKind = type.kind === 'opaque' ? !type.item : ['any', 'map', 'object', 'set'].includes(type.kind);
  if (!isRightKind && (value.kind !== 'unknown' || pass === 'plan' || release.validatesForEachType)) return 'type';
  if (holdsUnknown(value)) return pass === 'plan' ? 'unknown' : undefined;
  if (value.kind !== 'set' || type.kind !== 'set') return undefined;
  if (
    type.element !== STRING &&
    !isUndecided(type.element) &&
    (value.data.length > 0 || release.rejectsEmptySetOfNonStrings)
  ) {
    return 'member-type';
  }
  return value.data.some((member) => member.kind === 'null') ? 'null-member' : undefined;
}

function expandForEach(evaluation: Evaluation, block: Block, attribute: Attribute, value: Value): Repetition {
  const at = attribute.value;
  const problem = forEachProblem(evaluation, value);
  if (problem) evaluation.faults.push({ kind: 'repetition', at, problem, attribute, block, value });
  if (evaluation.pass === 'validate')
    return once(evaluation, attribute, bindEach('each', makeUnknown(STRING), makeUnknown(ANY), undefined));
  if (problem) return once(evaluation, attribute, bindEach('each', makeOpaque(STRING), makeOpaque(), undefined));
  if (!isSurelyEmpty(value) && !isMapping(value) && (!isSequence(value) || holdsOpaque(value))) {
    return once(evaluation, attribute, bindAnyEntry('each', value, at, undefined));
  }
  const instances = (isMapping(value) || isSequence(value) ? entriesOf(value, at) : []).map(([key, element]) => ({
    suffix: `[${quote(key.data as string)}]`,
    key: key.data as string,
    bindings: bindEach('each', key, element, undefined),
  }));
  const assemble = (values: Value[]): Value =>
    derived(
      makeObject(new Map(instances.map(({ key }, index) => [key, values[index]!]))),
      at,
      [value],
      ourMarks(value.marks),
    );
  return { instances, assemble };
}
