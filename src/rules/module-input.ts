import { typeOf } from '../values/make.js';
import { printType } from '../values/print.js';
import { ANY } from '../values/types.js';
import { membersOf } from '../values/value.js';
import { isVarFile } from '../workspace/conventions.js';
import { conversions } from './rewrites/conversions.js';
import { respelling } from './rewrites/edit.js';
import { explicitTypes, setType } from './rewrites/explicit-type.js';
import type { EventOf, Explanation, Rewrite, Rule, Scene } from './rule.js';
import { clashBetween } from './support/clash.js';
import { nearMiss } from './support/near-miss.js';
import { addressOf, code, describeType, explainMismatch, isPrintable, nameOf, printPath } from './support/prose.js';
import { stepsTo } from './support/steps.js';
import { variableOf } from './support/surroundings.js';

function rewrites(scene: Scene, { attribute, declaration, value, wanted, mismatch }: EventOf<'input'>): Rewrite[] {
  if (!mismatch) return [];
  const variable = variableOf(scene.plan.tree, declaration);
  if (mismatch.reason !== 'mixed-elements')
    return isPrintable(value) ? conversions(attribute.value, value, wanted, mismatch) : [];
  if (!variable) return [];
  const untyped = {
    description: 'Plain `any` takes elements of different shapes as they are',
    edits: setType(variable, ANY),
    caution: 'The variable no longer checks what it is given, or converts the elements to one type.',
  };
  return [...(mismatch.path.length === 0 ? [untyped] : []), ...explicitTypes(scene, variable)];
}

function unevenElements({ value, mismatch }: EventOf<'input'>): string {
  if (mismatch?.reason !== 'mixed-elements' || !isPrintable(value)) return '';
  const clash = clashBetween(membersOf(value).map(typeOf));
  if (!clash) return '';
  const [first, second] = clash.parts.map(
    ({ path, type }) => `${path.length > 0 ? code(printPath(path)) : 'one'} is ${describeType(type)}`,
  );
  return ` ${clash.uneven === undefined ? 'Among them,' : `Not all have ${code(clash.uneven)}, so they would be maps, but`} ${first} and ${second}.`;
}

function explainValue(scene: Scene, fault: EventOf<'input'>): Explanation {
  const { at, attribute, declaration, value, wanted, mismatch } = fault;
  const name = code(addressOf(declaration));
  const isQuotable = isPrintable(value) && !isVarFile(at.file.path);
  const subject = isQuotable ? nameOf(attribute.value, 'the value') : 'the value';
  const type = declaration.file.remote ? '' : ` The declared type is ${code(printType(wanted))}.`;
  return {
    at,
    problem: mismatch ? `This value does not fit the type of ${name}` : `${name} is given null`,
    diagnostic: mismatch ? 'Invalid value for input variable' : 'Required variable not set',
    cause: mismatch
      ? explainMismatch(subject, value, mismatch) + (unevenElements(fault) || type)
      : 'It has `nullable = false`, and no default to use instead.',
    advice: mismatch ? 'Change the value, or the type.' : 'Pass a value, or give the variable a default.',
    culprits: [value],
    dependsOnContent: mismatch?.reason === 'text',
    trace: () => [...stepsTo(value), { message: `${name} is declared here`, at: declaration.header }],
    rewrites: () => rewrites(scene, fault),
  };
}

function explainName({ at, problem, name, call, candidates }: EventOf<'module-argument'>): Explanation | undefined {
  const meant = nearMiss(name, candidates);
  const module = code(addressOf(call));
  const shared = { at, culprits: [], trace: () => [] };
  if (problem === 'missing') {
    // The misspelt argument has a finding of its own, which mends this too.
    if (meant) return undefined;
    const cause = 'The variable has no default.';
    return {
      ...shared,
      problem: `${module} does not set ${code(name)}`,
      diagnostic: 'Missing required argument',
      cause,
      advice: 'Set it in the call, or give it a default.',
    };
  }
  return {
    ...shared,
    problem: `${module} has no variable ${code(name)}`,
    diagnostic: 'Unsupported argument',
    cause: meant ? `It has ${code(meant)}.` : 'A call may set only what the module declares.',
    advice: 'Remove the argument, or declare the variable.',
    rewrites: () => (meant ? [respelling(at, name, meant, 'Check that this is the variable that you meant.')] : []),
  };
}

export const moduleInput: Rule<'input' | 'module-argument'> = {
  id: 'module-input',
  kinds: ['input', 'module-argument'],
  summary: "A value does not convert to a variable's or output's type, or a call sets the wrong variables",
  manual: {
    why: 'A module argument, a line in a var file and a default must each convert to the declared type. `list(any)` and `map(any)` do not mean "anything": all elements must share one type. A call must also set every variable that has no default, and no other.',
    bad: `variable "subnets" {
  type    = list(string)
  default = [["subnet-a", "subnet-b"]]
}`,
    good: `variable "subnets" {
  type    = list(string)
  default = ["subnet-a", "subnet-b"]
}`,
  },
  explain(scene) {
    const { event } = scene;
    return event.kind === 'input' ? explainValue(scene, event) : explainName(event);
  },
};
