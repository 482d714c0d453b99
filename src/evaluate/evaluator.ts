/** An expression to a value and faults. One evaluator serves one definition. */
import { perObject } from '../common/collections.js';
import { LimitError } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { DOCUMENT_CACHE_CHARACTERS, textCache } from '../common/text-cache.js';
import type { Release } from '../releases/release.js';
import { parseTemplate } from '../syntax/parse.js';
import type { Expression, GetAttribute, ObjectLiteral, Parsed } from '../syntax/tree.js';
import { staticPath } from '../syntax/walk.js';
import {
  makeBool,
  makeNormalString,
  makeNull,
  makeNumber,
  makeObject,
  makeOpaque,
  makeTuple,
  makeUnknown,
  withOrigin,
} from '../values/make.js';
import { type Marks, ourMarks } from '../values/marks.js';
import { parseNum } from '../values/number.js';
import { STRING } from '../values/types.js';
import type { Value } from '../values/value.js';
import { getAttribute, getIndex } from './access.js';
import { evaluateCall } from './call.js';
import { evaluateConditional } from './conditional.js';
import {
  type Bindings,
  boundValue,
  derived,
  evaluateAll,
  type Evaluation,
  fail,
  type Pass,
  type Scope,
  usable,
} from './evaluation.js';
import type { CallFailure, Fault, Observation } from './faults.js';
import type { ConfigurationFiles } from './functions/context.js';
import { evaluateFor } from './loop.js';
import { evaluateBinary, evaluateUnary } from './operators.js';
import { evaluateSplat, SPLAT_ITEM } from './splat.js';
import { evaluateRepeat, evaluateTemplate } from './template.js';
import { collectTraversals } from './traversals.js';

/** Origins keep every intermediate value alive. Past this, plain known values go without, which bounds the memory. */
const STEPS_WITH_FULL_HISTORY = 1_800_000;
const NO_INPUTS: readonly Value[] = [];
/** In steps, of which a function takes about one for each element that it handles. */
const EXPRESSION_COST = 4;
const templates = textCache<Parsed<Expression>>(DOCUMENT_CACHE_CHARACTERS);
const namesIn = perObject((template: Expression) => [
  ...new Set(collectTraversals(template, [], []).map(({ root }) => root.name)),
]);

export class Evaluator implements Evaluation {
  readonly faults: Fault[] = [];
  readonly observations: Observation[] = [];
  readonly release: Release;
  readonly pass: 'validate' | 'plan';
  readonly files: ConfigurationFiles;
  doubts = 0;
  onSetting: Evaluation['onSetting'] = undefined;

  constructor(
    readonly shared: Pass,
    private readonly scope: Scope,
    private readonly templateDepth = 0,
  ) {
    this.release = shared.release;
    this.pass = shared.name;
    this.files = scope.files;
  }

  spend(steps: number): void {
    this.shared.spend(steps);
  }

  evaluate(expression: Expression, bindings: Bindings | undefined): Value {
    this.shared.spend(EXPRESSION_COST);
    const value = this.evaluateKind(expression, bindings);
    const forgets = this.shared.steps > STEPS_WITH_FULL_HISTORY && value.origin && value.deep === 0;
    return forgets ? withOrigin(value, undefined) : value;
  }

  private evaluateKind(expression: Expression, bindings: Bindings | undefined): Value {
    switch (expression.kind) {
      case 'string':
        return makeNormalString(expression.value);
      case 'attribute':
        return this.evaluateAttribute(expression, bindings);
      case 'call':
        return evaluateCall(this, expression, bindings);
      case 'constant':
        return expression.value === null ? derived(makeNull(), expression, NO_INPUTS) : makeBool(expression.value);
      case 'number':
        return makeNumber(parseNum(expression.digits)!);
      case 'name':
        return boundValue(bindings, expression.name) ?? this.undeclared();
      case 'item':
        return boundValue(bindings, SPLAT_ITEM)!;
      case 'index':
        return getIndex(
          this,
          expression,
          this.evaluate(expression.source, bindings),
          this.evaluate(expression.key, bindings),
        );
      case 'object':
        return this.evaluateObject(expression, bindings);
      case 'tuple':
        return derived(makeTuple(evaluateAll(this, expression.items, bindings)), expression, NO_INPUTS);
      case 'conditional':
        return evaluateConditional(this, expression, bindings);
      case 'binary':
        return evaluateBinary(this, expression, bindings);
      case 'unary':
        return evaluateUnary(this, expression, bindings);
      case 'template':
        return evaluateTemplate(this, expression, bindings);
      case 'repeat':
        return evaluateRepeat(this, expression, bindings);
      case 'wrapped':
        return this.evaluate(expression.inner, bindings);
      case 'for':
        return evaluateFor(this, expression, bindings);
      case 'splat':
        return evaluateSplat(this, expression, bindings);
    }
  }

  /** Names are checked before evaluation, where nothing can hide the fault. Here they are only opaque. */
  private undeclared(): Value {
    this.doubts++;
    return makeOpaque();
  }

  private evaluateAttribute(expression: GetAttribute, bindings: Bindings | undefined): Value {
    const { source, name } = expression;
    if (source.kind === 'name') {
      const bound = boundValue(bindings, source.name);
      return bound
        ? getAttribute(this, expression, bound)
        : (this.scope.resolve(source.name, name) ?? this.undeclared());
    }
    const reference = source.kind === 'index' ? source.source : source;
    if (reference.kind === 'attribute' && reference.source.kind === 'name') {
      const root = reference.source.name;
      if (root === 'module' && !boundValue(bindings, root)) {
        const call = this.scope.resolveCall(reference.name, name) ?? this.undeclared();
        const instance =
          source.kind === 'index' ? getIndex(this, source, call, this.evaluate(source.key, bindings)) : call;
        return getAttribute(this, expression, instance);
      }
      if (
        reference === source &&
        (root === 'data' || root === 'ephemeral' || root === 'resource') &&
        !boundValue(bindings, root)
      ) {
        return (
          this.scope.resolve(root === 'resource' ? reference.name : `${root}.${reference.name}`, name) ??
          this.undeclared()
        );
      }
    }
    return getAttribute(this, expression, this.evaluate(source, bindings));
  }

  private evaluateObject(literal: ObjectLiteral, bindings: Bindings | undefined): Value {
    this.spend(EXPRESSION_COST);
    const entries = new Map<string, Value>();
    let marks: Marks = 0;
    /** The keys that are not plain known text. */
    let keys = NO_INPUTS;
    for (const item of literal.items) {
      const value = this.evaluate(item.value, bindings);
      if (item.key.kind === 'string') {
        entries.set(item.key.value, value);
        continue;
      }
      if (item.key.kind !== 'name' && staticPath(item.key) && !literal.file.path.endsWith('.json')) {
        const message = 'A key that is a reference needs parentheses, and one that is text with a dot needs quotes.';
        return fail(this, { kind: 'malformed', at: item.key, message });
      }
      const key =
        usable(this, this.evaluate(item.key, bindings), STRING, 'key', item.key, literal) ?? makeUnknown(STRING);
      marks |= key.marks;
      if (key.kind === 'string') entries.set(key.data, value);
      if (key.kind !== 'string' || key.marks) keys = [...keys, key];
    }
    if (keys === NO_INPUTS) return derived(makeObject(entries), literal, keys, marks);
    if (keys.some((key) => key.kind === 'unknown')) return derived(makeUnknown(), literal, keys, ourMarks(marks));
    return derived(
      keys.some((key) => key.kind === 'opaque') ? makeOpaque() : makeObject(entries),
      literal,
      keys,
      marks,
    );
  }

  render(name: string, text: string, variables: ReadonlyMap<string, Value>): Value | CallFailure {
    if (this.templateDepth >= LIMITS.templateDepth)
      throw new LimitError(`templates include each other more than ${LIMITS.templateDepth} deep`);
    const parsed = templates(text, () => parseTemplate({ path: name, text }));
    if (parsed.problem?.pastLimit) throw new LimitError('a template nests too deeply');
    if (!parsed.tree) return { reason: 'value', detail: 'the template has a syntax error' };
    if (namesIn(parsed.tree).some((used) => !variables.has(used))) {
      return { reason: 'value', detail: 'the template uses a name that its variables lack', argument: 1 };
    }
    let bindings: Bindings | undefined;
    for (const [variable, value] of variables) bindings = { name: variable, value, outer: bindings };
    const inner = new Evaluator(this.shared, this.scope, this.templateDepth + 1);
    const result = inner.evaluate(parsed.tree, bindings);
    this.doubts += inner.doubts;
    const cause = inner.faults[0];
    return cause ? { reason: 'value', detail: 'an expression in the template fails', cause } : result;
  }
}
