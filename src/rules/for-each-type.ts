import { unwrap } from '../syntax/walk.js';
import { typeOf } from '../values/make.js';
import { anyMemberType } from '../values/shared-type.js';
import { isPrimitive, STRING } from '../values/types.js';
import { membersOf, type Value } from '../values/value.js';
import { after, callOn, keepOnly, operand, replace, surround } from './rewrites/edit.js';
import { defaultForNull } from './rewrites/guards.js';
import { freshName, keyExpression, singular } from './rewrites/keys.js';
import type { EventOf, Rewrite, Rule, Scene } from './rule.js';
import { typeSource } from './support/causes.js';
import { findLink, ownPassage } from './support/history.js';
import { asPlanned } from './support/planned.js';
import { describe, nameOf, placeOf } from './support/prose.js';
import { isCallOf, isEmptyLiteral } from './support/shapes.js';
import { stepsTo } from './support/steps.js';
import { diagnosticOf } from './support/unknown-keys.js';

function forNull(scene: Scene, { at, attribute, value, block }: EventOf<'repetition'>): Rewrite[] {
  const { kind } = typeOf(value);
  const empty =
    attribute.name === 'count'
      ? '0'
      : kind === 'set'
        ? 'toset([])'
        : block.type === 'dynamic' && kind === 'list'
          ? '[]'
          : '{}';
  const guarded = `${operand(attribute.value)} != null ? ${operand(attribute.value)} : ${empty}`;
  const guard = {
    description: 'Make no instances for null',
    edits: [replace(at, guarded)],
    caution: kind === 'object' ? 'A conditional converts the values to one type.' : undefined,
  };
  return [...defaultForNull(scene, attribute.value), ...(guarded.includes('\n') ? [] : [guard])];
}

function rewrites(scene: Scene, fault: EventOf<'repetition'>): Rewrite[] {
  const { problem, attribute, block } = fault;
  const expression = attribute.value;
  if (problem === 'null') return forNull(scene, fault);
  if (attribute.name === 'count') {
    return typeOf(fault.value).kind === 'bool'
      ? [{ description: 'Turn the bool into a number', edits: [replace(expression, `${operand(expression)} ? 1 : 0`)] }]
      : [];
  }
  if (attribute.name !== 'for_each') return [];
  const { value } = asPlanned({ ...scene, event: fault });
  const type = typeOf(value);
  if (isPrimitive(type)) {
    const edits = block.type === 'dynamic' ? surround(expression, '[', ']') : surround(expression, 'toset([', '])');
    return [{ description: 'Put the value in a collection', edits, caution: 'It gives one instance.' }];
  }
  const inner = unwrap(expression);
  const item = singular(inner);
  const members = isCallOf(inner, 'toset') ? inner.args[0]! : expression;
  const asMap = (names: string, key: string): Rewrite['edits'] =>
    keepOnly(expression, members, `{ for ${names} in `, ` : ${key} => ${item} }`);
  const asSet = (open: string, close: string): Rewrite['edits'] =>
    members === expression ? surround(members, `toset(${open}`, `${close})`) : surround(members, open, close);
  if (problem === 'null-member') {
    return [
      {
        description: 'Leave out the nulls',
        edits:
          members.kind === 'for' && !members.key
            ? members.condition
              ? [
                  replace(
                    members.condition,
                    `${operand(members.condition)} ? ${operand(members.value)} != null : false`,
                  ),
                ]
              : [after(members.value, ` if ${operand(members.value)} != null`)]
            : asSet(`[for ${item} in `, ` : ${item} if ${item} != null]`),
        caution: 'A null gives no instance.',
      },
    ];
  }
  const element = anyMemberType(type);
  const elements = membersOf(value);
  const found: Rewrite[] = [];
  const key = keyExpression(elements, item);
  if (key) {
    const edits = asMap(item, key);
    found.push({
      description: 'Make a map, keyed by what tells the elements apart',
      edits,
      caution: 'The key becomes the address, so it must stay unique.',
    });
  }
  if (element.kind === 'number' || element.kind === 'bool') {
    found.push({
      description: 'Make a map, as keys must be strings',
      edits: surround(expression, `{ for ${item} in `, ` : tostring(${item}) => ${item} }`),
    });
  } else if (
    problem === 'type' &&
    (element === STRING || element.kind === 'opaque' || element.kind === 'any') &&
    elements.every(({ kind }) => kind !== 'object')
  ) {
    const arms = inner.kind === 'conditional' ? [inner.whenTrue, inner.whenFalse] : [];
    const empty = arms.find(isEmptyLiteral);
    if (empty && elements.length === 0 && value.kind === 'tuple')
      found.push({ description: 'Make the empty arm a set', edits: callOn('toset', empty) });
    const isDistinct = new Set(elements.map(({ data }) => data)).size === elements.length;
    found.push({
      description: 'Make it a set',
      edits: callOn('toset', expression),
      caution: isDistinct ? undefined : 'Repeated elements give one instance.',
    });
  }
  if (element !== STRING) {
    const index = freshName('index', expression);
    const edits = asMap(`${index}, ${item}`, index);
    found.push({
      description: 'Make a map, keyed by position',
      edits,
      caution: 'Reordering the list will change the instances.',
    });
  }
  return found;
}

/** A conditional converts the chosen arm only if the other has a type. */
function untypedArm(value: Value): string {
  const choice = findLink(ownPassage(value), 'conditional')?.origin;
  const isUntyped = choice?.inputs[0].kind === 'bool' && choice.inputs.some((input) => typeOf(input).kind === 'any');
  return isUntyped
    ? ` The other arm of the conditional ${placeOf(choice.at)} has no type, being an untyped null or a failed lookup, so the chosen one stays as it is written.`
    : '';
}

export const forEachType: Rule<'repetition'> = {
  id: 'for-each-type',
  kinds: ['repetition'],
  summary: '`for_each` is a list, null, or a set of something other than strings; or `count` is no whole number',
  manual: {
    why: 'On a resource or module, `for_each` takes a map or a set of strings, and converts nothing: not even an empty list passes. Wrap a list of strings in `toset()`, and turn a list of objects into a map with a `for`.',
    bad: `resource "terraform_data" "repository" {
  for_each = ["api", "web"]
}`,
    good: `resource "terraform_data" "repository" {
  for_each = toset(["api", "web"])
}`,
  },
  explain(scene) {
    const fault = scene.event;

    const { name } = fault.attribute;
    const needed =
      name === 'count'
        ? 'a whole number, 0 or more'
        : name === 'enabled'
          ? 'a bool'
          : fault.block.type === 'dynamic'
            ? 'a collection'
            : 'a map or a set of strings';
    const given = fault.problem === 'null-member' ? 'a set that holds a null' : describe(fault.value);
    return {
      at: fault.at,
      problem:
        name === 'count' && fault.value.kind === 'number'
          ? '`count` is negative or a fraction'
          : `\`${name}\` is given ${given}`,
      diagnostic: diagnosticOf(fault),
      cause: `It needs ${needed}, and Terraform does not convert ${nameOf(fault.attribute.value)} to that.${fault.problem === 'null' ? '' : untypedArm(fault.value) || typeSource(fault.value).replace(' Its type', ' The type')}`,
      advice:
        name === 'for_each'
          ? 'Use `toset()` for strings, or a `for` that gives each element a key.'
          : `Give it ${needed}.`,
      culprits: [fault.value],
      dependsOnContent: name === 'count' && fault.problem === 'type',
      trace: () => stepsTo(fault.value),
      rewrites: () => rewrites(scene, fault),
    };
  },
};
