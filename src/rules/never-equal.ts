import { capitalised } from '../common/text.js';
import { declarationOf } from '../simulate/variables.js';
import { textOf } from '../syntax/location.js';
import type { Binary, Expression } from '../syntax/tree.js';
import { unwrap } from '../syntax/walk.js';
import { convert, isMismatch } from '../values/convert.js';
import { equals } from '../values/equality.js';
import { typeOf } from '../values/make.js';
import { familyOf, isPrimitive, memberTypes } from '../values/types.js';
import { isUnseen, membersOf, type Value } from '../values/value.js';
import { comparable } from './rewrites/comparison.js';
import { callOn } from './rewrites/edit.js';
import type { EventOf, Explanation, Rule, Scene } from './rule.js';
import { typeSource } from './support/causes.js';
import { passage } from './support/history.js';
import { describeExactly, nameOf } from './support/prose.js';
import { isEmptyLiteral } from './support/shapes.js';
import { stepsTo } from './support/steps.js';
import { ancestorsOf, contains, variableOf } from './support/surroundings.js';

/** Code that takes `any` may be testing which type it got. */
function mayHaveOtherType({ plan }: Scene, value: Value): boolean {
  // A very long run drops the history that would tell.
  if (!value.origin && !isPrimitive(typeOf(value))) return true;
  return passage(value).some(({ origin }) => {
    const variable = origin.kind === 'variable' ? variableOf(plan.tree, origin.at) : undefined;
    return variable && declarationOf(plan, variable).type.hasAny;
  });
}

/** Whether the two would be equal once converted, which shows that the author meant them to be. */
function areAlike(a: Value, b: Value): boolean {
  return [convert(a, typeOf(b)), convert(b, typeOf(a))].some(
    (converted, index) => !isMismatch(converted) && equals(converted, index === 0 ? b : a) === true,
  );
}

const isYamlWord = (left: Value, right: Value): boolean =>
  left.kind === 'bool' && right.kind === 'string' && (left.data ? /^(y|yes|on)$/i : /^(n|no|off)$/i).test(right.data);

function isSetKeyAsIndex(at: Binary, { origin }: Value, right: Value): boolean {
  return (
    at.left.kind === 'name' && right.kind === 'number' && origin?.kind === 'part' && origin.inputs[1].kind === 'set'
  );
}

/** As in `x == true || x == "true"`, where one of the two does work. */
function hasWorkingTwin({ plan }: Scene, at: Binary): boolean {
  const chain = ancestorsOf(plan.tree, at).findLast(
    (node) => node.kind === 'binary' && (node.operator === '||' || node.operator === '&&'),
  );
  const literal = /"?(true|false|\d+)"?$/.exec(textOf(at.right))?.[1];
  return (
    !!chain &&
    !!literal &&
    textOf(chain)
      .split(`${textOf(at.left)} ${at.operator} `)
      .filter((rest) => rest.replaceAll('"', '').startsWith(literal)).length > 1
  );
}

/** In `alltrue([for v in x : ...]) || x == []`, or the same with `can`, an empty `x` has already passed. */
function isSpareTest(parent: Expression | undefined, at: Binary): boolean {
  if (parent?.kind !== 'binary' || parent.operator !== '||' || at.operator !== '==' || !isEmptyLiteral(at.right))
    return false;
  const { left: test } = parent;
  const loop = test.kind === 'call' && (test.name === 'can' || test.name === 'alltrue') ? test.args[0] : undefined;
  const tested = textOf(at.left);
  return loop?.kind === 'for' && [tested, `keys(${tested})`, `values(${tested})`].includes(textOf(loop.collection));
}

/** As in `x != [] ? x : []`, which gives the same result whether the test works or not. */
function isHarmless({ plan }: Scene, at: Binary): boolean {
  if (isSpareTest(ancestorsOf(plan.tree, at)[0], at)) return true;
  const conditional = ancestorsOf(plan.tree, at).find(
    (node) =>
      node.kind !== 'wrapped' && !(node.kind === 'binary' && node.operator === (at.operator === '!=' ? '&&' : '||')),
  );
  if (conditional?.kind !== 'conditional' || !contains(conditional.condition, at) || !isEmptyLiteral(at.right))
    return false;
  const [taken, skipped] =
    at.operator === '!='
      ? [conditional.whenTrue, conditional.whenFalse]
      : [conditional.whenFalse, conditional.whenTrue];
  const arm = unwrap(taken);
  const walked =
    arm.kind === 'for'
      ? arm.collection
      : arm.kind === 'call' && /^to(set|list|map)$/.test(arm.name)
        ? arm.args[0]
        : arm;
  return isEmptyLiteral(skipped) && !!walked && textOf(walked) === textOf(at.left);
}

function explainComparison(scene: Scene, event: EventOf<'mixed-comparison'>): Explanation | undefined {
  const { at, left, right } = event;
  const [leftType, rightType] = [typeOf(left), typeOf(right)];
  const isEmptyOfNoType = [left, right].some(
    (side) => !isUnseen(side) && membersOf(side).length === 0 && typeOf(side).hasAny,
  );
  // Two tuples or objects differ in type whenever they differ in shape, which is just inequality.
  if (leftType.kind === rightType.kind && !isEmptyOfNoType) return undefined;
  const isDeclared = scene.pass === 'validate' && (isUnseen(left) || isUnseen(right));
  const isSlip = isDeclared
    ? familyOf(leftType) === familyOf(rightType)
    : areAlike(left, right) || isSetKeyAsIndex(at, left, right) || isYamlWord(left, right);
  const mayTestType = !isPrimitive(leftType) && (mayHaveOtherType(scene, left) || mayHaveOtherType(scene, right));
  if (!isSlip || mayTestType || hasWorkingTwin(scene, at)) return undefined;
  const hint = isYamlWord(left, right)
    ? ' In YAML, a bare `yes`, `no`, `on` or `off` is a bool.'
    : isSetKeyAsIndex(at, left, right)
      ? ' In a `for` over a set, the first name is the member again, not a position.'
      : typeSource(left) || typeSource(right);
  return {
    at,
    severity: isHarmless(scene, at) ? 'note' : 'warning',
    problem: `This comparison is always ${at.operator === '==' ? 'false' : 'true'}`,
    cause:
      `${capitalised(nameOf(at.left, 'the left side'))} is ${describeExactly(leftType)} and ${nameOf(at.right, 'the right side')} is ${describeExactly(rightType)}. ` +
      `\`${at.operator}\` converts nothing, so values of different types are never equal.${hint}`,
    advice: isPrimitive(leftType)
      ? 'Give both sides one type.'
      : 'Compare the `length()`, or give both sides one type.',
    culprits: [left, right],
    trace: () => stepsTo(left, right),
    rewrites: () => comparable(event),
  };
}

function explainContains(scene: Scene, { at, args: [list, sought] }: EventOf<'watched-call'>): Explanation | undefined {
  if (!list || !sought || sought.kind === 'null') return undefined;
  const type = typeOf(sought);
  const [element, ...others] = memberTypes(typeOf(list));
  if (
    !element ||
    !isPrimitive(element) ||
    !isPrimitive(type) ||
    element === type ||
    others.some((other) => other !== element)
  )
    return undefined;
  const isSlip =
    (scene.pass === 'validate' && (isUnseen(list) || isUnseen(sought))) ||
    membersOf(list).some((member) => areAlike(member, sought));
  if (!isSlip) return undefined;
  return {
    at,
    severity: 'warning',
    problem: 'This `contains()` is always false',
    cause: `It looks for a ${type.kind} among ${element.kind}s, and converts nothing.`,
    advice: `Look for a ${element.kind}.`,
    culprits: [list, sought],
    trace: () => stepsTo(list, sought),
    rewrites: () =>
      at.args[1]
        ? [
            {
              description: `Convert it to a ${element.kind}`,
              edits: callOn(`to${element.kind}`, at.args[1]),
              caution: 'It can now be true, which may change the plan.',
            },
          ]
        : [],
  };
}

export const neverEqual: Rule<'mixed-comparison' | 'watched-call'> = {
  id: 'never-equal',
  kinds: ['mixed-comparison', 'watched-call'],
  summary: "A comparison that can't be true, as its sides differ in type",
  manual: {
    why: '`==` and `contains()` convert nothing. `[]` is a tuple and `{}` is an object, so a list or map never equals them, even when it is empty. `"443"` is not `443`, and the keys of a map are always strings.',
    bad: `variable "ranges" {
  type    = list(string)
  default = []
}

output "ranges" {
  value = var.ranges == [] ? ["10.0.0.0/8"] : var.ranges
}`,
    good: `variable "ranges" {
  type    = list(string)
  default = []
}

output "ranges" {
  value = length(var.ranges) == 0 ? ["10.0.0.0/8"] : var.ranges
}`,
  },
  explain(scene) {
    const { event } = scene;
    if (event.kind === 'mixed-comparison') return explainComparison(scene, event);
    return event.at.name === 'contains' ? explainContains(scene, event) : undefined;
  },
};
