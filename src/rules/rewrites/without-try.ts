/** `try` and `can`, written so that they no longer hide a partly unknown value. */
import type { Run } from '../../simulate/run.js';
import { textOf } from '../../syntax/location.js';
import type { Call, Expression } from '../../syntax/tree.js';
import { unwrap } from '../../syntax/walk.js';
import { isCollection } from '../../values/types.js';
import type { Module } from '../../workspace/model.js';
import type { Rewrite } from '../rule.js';
import type { Link } from '../support/history.js';
import { isEmptyLiteral } from '../support/shapes.js';
import { ancestorsOf, attributesOf, definitionAt, moduleAt } from '../support/surroundings.js';
import { declaredOf } from './declared.js';
import { fitted, inPlaceOf, operand, rename, replace } from './edit.js';
import {
  blockNamed,
  cannotFail,
  hasAtMostOne,
  keyText,
  needsGuard,
  type Step,
  stepsInside,
  stepsOf,
} from './references.js';

interface Attempt {
  readonly plan: Run;
  readonly module: Module;
  readonly call: Call;
  readonly parent: Expression | undefined;
  readonly first: Expression;
  readonly fallback: Expression;
}

const NEEDS_PARENT = 'Unlike `try()`, it fails if what it looks in is null or is not a map or object.';
const MOST_TESTS = 3;
const isNull = (expression: Expression): boolean => textOf(expression) === 'null';

/** A reference with a `lookup` for each key that may be missing. */
function asLookup(plan: Run, reference: Expression, fallback: string): string | undefined {
  const { base, steps } = stepsOf(plan, reference);
  const start = steps.findIndex(({ risk }) => risk === 'key');
  if (start < 0 || [...steps, ...stepsInside(plan, base)].some(needsGuard)) return undefined;
  return steps
    .slice(start)
    .reduce(
      (parent, step) => `lookup(${parent}, ${keyText(step.access)}, ${step === steps.at(-1) ? fallback : '{}'})`,
      textOf(steps[start]!.access.source),
    );
}

/** One condition under which all these steps succeed. Each test is made only if those before it hold. */
function testFor(steps: readonly Step[], last?: string): string | undefined {
  const own = steps.flatMap(({ access, risk, parent }, index) => {
    const source = textOf(access.source);
    const position = access.kind === 'index' && risk === 'position' && `length(${source}) > ${operand(access.key)}`;
    // What the next step looks in must not be null either.
    const isHolder = steps[index + 1]?.access.source === access && parent?.type.kind !== 'map';
    const key =
      risk === 'key' &&
      (isHolder
        ? `lookup(${source}, ${keyText(access)}, null) != null`
        : `contains(keys(${source}), ${keyText(access)})`);
    return [parent?.isOptional && `${source} != null`, position, key].filter((test) => typeof test === 'string');
  });
  const tests = [...new Set([...own, ...(last ? [last] : [])])];
  if (tests.length === 0 || tests.length > MOST_TESTS) return undefined;
  return tests.reduce((earlier, test) => `(${earlier} ? ${test} : false)`);
}

/** A null here fails the plan, so to replace it changes no result. */
function refusesNull({ module, call, parent }: Attempt): boolean {
  if (parent?.kind === 'call') return ['length', 'keys', 'values', 'concat'].includes(parent.name);
  if (parent) return parent.kind === 'for' && parent.collection === call;
  const definition = definitionAt(module, call);
  return (
    !!definition &&
    definition.kind !== 'local' &&
    attributesOf(definition).some(({ name, value }) => name === 'for_each' && value === call)
  );
}

/** For a reference whose every attribute its type declares. */
function direct(attempt: Attempt): Rewrite[] {
  const { plan, module, call, parent, first, fallback } = attempt;
  const { base, steps } = stepsOf(plan, first);
  if (!cannotFail(module, base) || steps.some((step) => step.risk !== 'none' || needsGuard(step))) return [];
  const caution = 'Unlike `try()`, it fails if the object that holds the attribute is null.';
  const bare = {
    description: 'The type declares this attribute, so it needs no `try()`',
    edits: inPlaceOf(call, first, parent),
    caution,
    isSafeForSeenValues: true,
  };
  if (!declaredOf(plan, first)?.isOptional || isNull(fallback) || !refusesNull(attempt)) return [bare];
  const description = 'An `optional()` attribute is never missing, only null, and `coalesce()` replaces a null';
  const isSafeForSeenValues = isEmptyLiteral(fallback) && call.args.length === 2;
  return [{ description, edits: rename(call, 'try', 'coalesce'), caution, isSafeForSeenValues }, bare];
}

function lookups({ plan, module, call, first, fallback }: Attempt, isMap: boolean): Rewrite[] {
  // `lookup` works out its default even where it has no need of it.
  if (stepsInside(plan, fallback).some(needsGuard)) return [];
  const choices = call.args.slice(0, -1);
  const measured = first.kind === 'call' && first.name === 'length' && textOf(call.args[1]!) === '0' && first.args[0];
  const inner = measured && asLookup(plan, measured, '[]');
  const text = inner
    ? `length(${inner})`
    : choices.reduceRight<string | undefined>(
        (rest, choice) => rest && (cannotFail(module, choice) ? textOf(choice) : asLookup(plan, choice, rest)),
        textOf(fallback),
      );
  if (!text) return [];
  const readsMap = isMap || choices.some((choice) => stepsOf(plan, choice).steps.at(-1)?.parent?.type.kind === 'map');
  const keepsFallback =
    !readsMap || !!inner || (choices.length === 1 && (isEmptyLiteral(fallback) || isNull(fallback)));
  return [
    {
      description: '`lookup()` gives the same fallback for a missing key, and keeps the known parts known',
      edits: [replace(call, text)],
      caution: keepsFallback
        ? NEEDS_PARENT
        : `${NEEDS_PARENT} It converts the fallback to the type of the map's elements.`,
      isSafeForSeenValues:
        keepsFallback &&
        (inner ? [measured] : choices).every((choice) => cannotFail(module, stepsOf(plan, choice).base)),
    },
  ];
}

function guarded({ plan, module, call, parent, first, fallback }: Attempt): Rewrite[] {
  if (call.args.length > 2) return [];
  const measured = first.kind === 'call' && first.name === 'length' ? first.args[0] : undefined;
  const steps = stepsInside(plan, first);
  const last = steps.find(
    ({ access, risk, parent }) => access === first && risk === 'key' && parent?.type.kind !== 'map',
  );
  const value = last
    ? `lookup(${textOf(last.access.source)}, ${keyText(last.access)}, ${textOf(fallback)})`
    : operand(first);
  const tested = steps.map((step): Step => (step === last ? { ...step, risk: 'none' } : step));
  const test = testFor(tested, measured && `${operand(measured)} != null`);
  if (!test) return [];
  const type = declaredOf(plan, measured ?? first)?.type;
  const isTyped = !!type && isCollection(type);
  const keepsTypes = measured ? fallback.kind === 'number' : isNull(fallback) || (isTyped && isEmptyLiteral(fallback));
  const isReference = cannotFail(module, stepsOf(plan, measured ?? first).base);
  const isEquivalent = keepsTypes && isTyped && !!measured && cannotFail(module, measured);
  const caution = `Unlike \`try()\`, it catches no other error.${keepsTypes ? '' : ' A conditional converts the value and the fallback to one type.'}`;
  return [
    {
      description: 'A conditional tests for what can be missing, and keeps the known parts known',
      edits: [replace(call, fitted(`${test} ? ${value} : ${operand(fallback)}`, parent))],
      ...(isEquivalent ? { isEquivalent } : { caution, isSafeForSeenValues: keepsTypes && isReference }),
    },
  ];
}

/** `try(x[0].a, {})` on a block with one instance or none. A splat needs no common type. */
function splatted({ plan, module, call, first, fallback }: Attempt): Rewrite[] {
  const { base, steps } = stepsOf(plan, first);
  const [instance, ...rest] = steps.map(({ access }) => access);
  const isFirst = instance && keyText(instance) === '0' && rest.length === 1 && call.args.length === 2;
  if (!isFirst || !hasAtMostOne(blockNamed(module, base))) return [];
  const all = `${textOf(base)}[*]${textOf(first).slice(instance.end - first.start)}`;
  const description = 'A splat allows for no instance, and keeps the known parts known';
  if (isNull(fallback)) return [{ description, edits: [replace(call, `one(${all})`)], isEquivalent: true }];
  const text = { '{}': `merge(${all}...)`, '[]': `concat([], ${all}...)` }[textOf(fallback)];
  const caution = 'The value must be of the same kind as the fallback, and not null.';
  return text ? [{ description, edits: [replace(call, text)], caution }] : [];
}

function withoutCan(plan: Run, call: Call): Rewrite[] {
  const { base, steps } = stepsOf(plan, call.args[0]!);
  const last = steps.at(-1)?.access;
  const isKeys = steps.every((step) => step.risk === 'key' && !needsGuard(step) && step.parent?.type.kind !== 'map');
  const holder = last && isKeys && steps.length > 1 && asLookup(plan, last.source, '{}');
  const test = holder ? `contains(keys(${holder}), ${keyText(last)})` : testFor(steps);
  if (!test) return [];
  const [parent] = ancestorsOf(plan.tree, call);
  const isComparison = !/^(contains)?\(/.test(test) && parent?.kind !== 'conditional' && parent?.kind !== 'for';
  return [
    {
      description: 'Ask the keys or the length instead, which are known',
      edits: [replace(call, isComparison ? fitted(test, parent) : test)],
      caution: NEEDS_PARENT.replace('try', 'can'),
      // `keys` gives strings, which a number would never equal.
      isSafeForSeenValues:
        cannotFail(moduleAt(plan.tree, call)!, base) &&
        steps.every(({ access, risk }) => risk !== 'key' || /^"|^each\.key$/.test(keyText(access))),
    },
  ];
}

/** For the `try` at `link`. Where others on the same trail would hide the value again, they go too. */
export function withoutTry(plan: Run, link: Link<'hidden'>, trail: readonly Link[]): Rewrite[] {
  const own = alternatives(plan, link);
  const later = trail
    .slice(0, trail.indexOf(link))
    .filter((other): other is Link<'hidden'> => other.origin.kind === 'hidden');
  const calls = new Map(later.map((other) => [other.origin.at, other]));
  calls.delete(link.origin.at);
  const others = [...calls.values()].flatMap((other) => alternatives(plan, other)[0] ?? []);
  if (others.length === 0) return own;
  const together = own.map((first): Rewrite => {
    const all = [first, ...others];
    const cautions = [...new Set(all.flatMap(({ caution }) => caution ?? []))];
    return {
      description: `${first.description}. The value passes through ${others.length > 1 ? 'more calls' : 'another call'} that would hide it again, rewritten too`,
      edits: all.flatMap(({ edits }) => edits),
      ...(cautions.length > 0 && { caution: cautions.join(' ') }),
      isEquivalent: all.every(({ isEquivalent }) => isEquivalent),
      isSafeForSeenValues: all.every(({ caution, isSafeForSeenValues }) => !caution || isSafeForSeenValues),
    };
  });
  return [...together, ...own];
}

function alternatives(plan: Run, { origin }: Link<'hidden'>): Rewrite[] {
  const call = origin.at;
  const module = moduleAt(plan.tree, call);
  if (!module || module.remote) return [];
  if (call.name.endsWith('can')) return withoutCan(plan, call);
  const [parent] = ancestorsOf(plan.tree, call);
  const first = unwrap(call.args[0]!);
  const alone = inPlaceOf(call, first, parent);
  if (cannotFail(module, first) || call.args.length === 1) {
    const description =
      call.args.length === 1
        ? 'With no fallback, `try()` catches nothing'
        : "This reference can't fail, so it needs no `try()`";
    return [{ description, edits: alone, isEquivalent: true }];
  }
  const attempt = { plan, module, call, parent, first, fallback: call.args.at(-1)! };
  const hidden = origin.inputs[0].origin;
  const [splats, guards] = [splatted(attempt), guarded(attempt)];
  const found = [
    ...direct(attempt),
    ...lookups(attempt, hidden?.kind === 'part' && hidden.inputs[1].kind === 'map'),
    ...(splats[0]?.isEquivalent ? [...splats, ...guards] : [...guards, ...splats]),
  ];
  if (found.length > 0 || stepsInside(plan, first).some(({ risk }) => risk !== 'none')) return found;
  const caution = 'An error in it is no longer caught, so check that no input needs the fallback.';
  return [{ description: 'Without `try()`, the known parts stay known', edits: alone, caution }];
}
