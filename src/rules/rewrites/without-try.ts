/** `try` and `can`, written so that they no longer hide a partly unknown value. */
import type { ModuleTree } from '../../simulate/module-tree.js';
import { textOf } from '../../syntax/location.js';
import type { Call, Expression, GetAttribute, Index } from '../../syntax/tree.js';
import { unwrap } from '../../syntax/walk.js';
import { quote } from '../../values/print.js';
import type { Module } from '../../workspace/model.js';
import type { Rewrite } from '../rule.js';
import type { Link } from '../support/history.js';
import { code } from '../support/prose.js';
import { ancestorsOf, moduleAt } from '../support/surroundings.js';
import { fitted, isEmptyLiteral, keepOnly, operand, replace } from './edit.js';

type Step = GetAttribute | Index;

const keyOf = (step: Step): string | undefined =>
  step.kind === 'attribute' ? step.name : step.key.kind === 'string' ? step.key.value : undefined;
const keyText = (step: Step): string => (step.kind === 'attribute' ? quote(step.name) : textOf(step.key));

/** The literal that a reference leads to through locals, where there is one. */
function literalOf(module: Module, given: Expression): Expression | undefined {
  const expression = unwrap(given);
  if (expression.kind !== 'attribute' && expression.kind !== 'index') return expression;
  const { source } = expression;
  if (source.kind === 'name')
    return source.name === 'local' ? module.locals.get(keyOf(expression) ?? '')?.value : undefined;
  const parent = literalOf(module, source);
  const isPlain = parent?.kind === 'object' && parent.items.every(({ key }) => key.kind === 'string');
  return isPlain
    ? parent.items.findLast(({ key }) => key.kind === 'string' && key.value === keyOf(expression))?.value
    : undefined;
}

/** Whether an expression gives a value whatever the inputs are. */
function cannotFail(module: Module, given: Expression): boolean {
  const expression = unwrap(given);
  switch (expression.kind) {
    case 'string':
    case 'number':
    case 'constant':
    case 'name':
      return true;
    case 'tuple':
      return expression.items.every((item) => cannotFail(module, item));
    case 'object':
      return expression.items.every(({ key, value }) => key.kind === 'string' && cannotFail(module, value));
    case 'attribute':
    case 'index': {
      const { source } = expression;
      const text = textOf(expression);
      if (
        /^(var|local|each|count|path)\.[\w-]+$/.test(text) ||
        module.resources.has(text) ||
        module.calls.has(text.replace(/^module\./, ''))
      )
        return true;
      const block =
        module.resources.get(textOf(source)) ??
        (textOf(source).startsWith('module.') ? module.calls.get(textOf(source).slice(7)) : undefined);
      if (block) return expression.kind === 'attribute' && !block.count && !block.forEach && !block.enabled;
      const parent = source.kind === 'name' ? undefined : literalOf(module, source);
      return parent?.kind === 'object' && literalOf(module, expression) !== undefined;
    }
    default:
      return isEmptyLiteral(expression);
  }
}

/** A reference, as the part that is always there and the steps that may not be. */
function split(module: Module, argument: Expression): { base: Expression; steps: Step[] } {
  const steps: Step[] = [];
  let base = unwrap(argument);
  for (; !cannotFail(module, base) && (base.kind === 'attribute' || base.kind === 'index'); base = base.source)
    steps.unshift(base);
  return { base, steps };
}

function asLookup(module: Module, argument: Expression, fallback: string, nested: boolean): string | undefined {
  const { base, steps } = split(module, argument);
  const last = steps.at(-1);
  if (!last || (last.kind === 'index' && last.key.kind === 'number')) return undefined;
  if (!nested) return `lookup(${textOf(last.source)}, ${keyText(last)}, ${fallback})`;
  return steps.reduce(
    (parent, step) => `lookup(${parent}, ${keyText(step)}, ${step === last ? fallback : '{}'})`,
    textOf(base),
  );
}

const NEEDS_PARENT = 'Unlike `try()`, it fails if what it looks in is null or is not a map or object.';

function lookups(module: Module, call: Call, isMap: boolean): Rewrite[] {
  const fallback = call.args.at(-1)!;
  // In a map, `lookup` converts its default to the type of the elements.
  const keepsFallback = !isMap || isEmptyLiteral(fallback) || (fallback.kind === 'constant' && fallback.value === null);
  return [true, false].flatMap((nested) => {
    const text = call.args
      .slice(0, -1)
      .reduceRight<string | undefined>(
        (rest, argument) => rest && asLookup(module, argument, rest, nested),
        textOf(fallback),
      );
    if (!text) return [];
    const description = '`lookup()` gives the same fallback for a missing key, and keeps the known parts known';
    const caution = keepsFallback
      ? NEEDS_PARENT
      : `${NEEDS_PARENT} It converts the fallback to the type of the map's elements.`;
    return [
      {
        description,
        edits: [replace(call, text)],
        caution,
        isSafeForSeenValues:
          keepsFallback && (nested || call.args.every((argument) => split(module, argument).steps.length < 2)),
      },
    ];
  });
}

function guards(module: Module, call: Call, parent: Expression | undefined): Rewrite[] {
  const [first, fallback] = [unwrap(call.args[0]!), call.args[1]];
  if (!fallback || call.args.length > 2) return [];
  const guarded = (test: string, description: string, caution: string, isSafeForSeenValues = false): Rewrite => ({
    description,
    edits: [replace(call, fitted(`${test} ? ${textOf(first)} : ${operand(fallback)}`, parent))],
    caution,
    isSafeForSeenValues,
  });
  const measured = first.kind === 'call' && first.name === 'length' ? first.args[0] : undefined;
  if (measured && cannotFail(module, measured)) {
    const description = 'A test for null does the same, and keeps the length known';
    return [
      guarded(
        `${operand(measured)} != null`,
        description,
        'Unlike `try()`, it fails on a value that has no length.',
        true,
      ),
    ];
  }
  const { base, steps } = split(module, first);
  const caution = 'A conditional converts the value and the fallback to one type.';
  const [step] = steps;
  if (step?.kind === 'index' && step.key.kind === 'number') {
    const description = `A test of the length of ${code(textOf(base))} does the same, and keeps the known parts known`;
    return [guarded(`length(${textOf(base)}) > ${step.key.digits}`, description, caution)];
  }
  return steps.length > 0
    ? [guarded(`${textOf(base)} != null`, 'A test for null keeps the known parts known', caution)]
    : [];
}

function withoutCan(module: Module, call: Call): Rewrite[] {
  const { base, steps } = split(module, call.args[0]!);
  const last = steps.at(-1);
  if (!last || (last.kind === 'index' && last.key.kind === 'number')) return [];
  const parent = steps.slice(0, -1).reduce((text, step) => `lookup(${text}, ${keyText(step)}, {})`, textOf(base));
  const description = 'Ask the keys instead, which are known';
  const edits = [replace(call, `contains(keys(${parent}), ${keyText(last)})`)];
  return [
    { description, edits, caution: NEEDS_PARENT.replace('try', 'can'), isSafeForSeenValues: keyOf(last) !== undefined },
  ];
}

export function withoutTry(tree: ModuleTree, { origin }: Link<'hidden'>): Rewrite[] {
  const call = origin.at;
  const module = moduleAt(tree, call);
  if (!module) return [];
  if (call.name === 'can') return withoutCan(module, call);
  const [parent] = ancestorsOf(tree, call);
  const first = call.args[0]!;
  if (cannotFail(module, first)) {
    return [{ description: "This reference can't fail, so it needs no `try()`", edits: keepOnly(call, first) }];
  }
  if (call.args.length < 2) return [];
  const hidden = origin.inputs[0].origin;
  const isMap = hidden?.kind === 'part' && hidden.inputs[1].kind === 'map';
  // In `try(length(a.b), 0)`, the fallback moves onto the reference.
  const inner =
    first.kind === 'call' &&
    first.name === 'length' &&
    textOf(call.args[1]!) === '0' &&
    first.args[0] &&
    asLookup(module, first.args[0], '[]', true);
  const measured: Rewrite[] = inner
    ? [
        {
          description: '`lookup()` handles a missing key, and keeps the length known',
          edits: [replace(call, `length(${inner})`)],
          caution: NEEDS_PARENT,
          isSafeForSeenValues: true,
        },
      ]
    : [];
  return [...lookups(module, call, isMap), ...measured, ...guards(module, call, parent)];
}
