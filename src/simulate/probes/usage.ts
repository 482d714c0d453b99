/** Follows variables through a module's code, to learn the shape of an `any` and the contents that a validation wants. */
import { entryFor } from '../../common/collections.js';
import { type BlockSchema, nestedSchema } from '../../providers/schema.js';
import type { Body, Call, Expression } from '../../syntax/tree.js';
import { children, unwrap } from '../../syntax/walk.js';
import type { Type } from '../../values/types.js';
import { generatedType } from '../../workspace/block-parts.js';
import type { Module, Repeatable } from '../../workspace/model.js';
import { type Definition, definitionsOf } from '../definitions.js';
import { downstreamOf } from '../dependencies.js';
import type { ModuleNode } from '../module-tree.js';
import { iteratorOf } from '../references.js';
import type { Run } from '../run.js';
import { declarationOf } from '../variables.js';
import { textMatching } from './pattern.js';
import {
  around,
  attributeOf,
  type Flow,
  membersOf,
  merged,
  need,
  NOTHING,
  type Outline,
  union,
  Use,
  usesIn,
} from './use.js';

type Names = ReadonlyMap<string, Flow>;

const named = (names: string, outline?: Outline): [string, Outline | undefined][] =>
  names.split(' ').map((name) => [name, outline]);

/** Functions whose result has the parts of their arguments, and what those must be. */
const PASSING = new Map([
  ...named('tomap', 'map'),
  ...named('concat coalescelist distinct reverse slice', 'list'),
  ...named('coalesce sensitive nonsensitive toset tolist'),
]);
const FIRST_ARGUMENTS = new Map([
  ...named('lower upper title trimspace trimprefix trimsuffix replace substr jsondecode base64encode', 'string'),
  ...named('compact sort contains element index', 'list'),
  ...named('keys values', 'map'),
]);
const LITERALS: Partial<Record<Expression['kind'], Outline>> = {
  string: 'string',
  template: 'string',
  number: 'number',
  tuple: 'list',
  object: 'map',
};

function outlineOf(given: Expression): Outline | undefined {
  const expression = unwrap(given);
  return expression.kind === 'constant' && expression.value !== null ? 'bool' : LITERALS[expression.kind];
}

const bindEntry = (names: Names, name: string, collection: Flow): Names =>
  new Map(names).set(name, [{ fields: new Map([['value', membersOf(collection)]]) }]);

class Tracer {
  readonly variables = new Use();
  private readonly locals = new Map<string, Flow>();
  /** How many `try` and `can` calls are around the expression. */
  private attempts = 0;

  constructor(
    private readonly run: Run,
    private readonly node: ModuleNode,
  ) {}

  definition({ kind, source }: Definition): void {
    const none: Names = new Map();
    if (kind === 'local') this.locals.set(source.name, this.flow(source.value, none));
    else if (kind === 'output' && source.value) this.flow(source.value.value, none);
    else if (kind === 'variable') for (const { body } of source.validations) this.body(body, undefined, none);
    else if (kind === 'resource')
      this.body(source.config, this.run.tree.schemaOf(this.node.module, source), this.repetition(source));
    else if (kind === 'call') {
      const names = this.repetition(source);
      const child = this.node.children.get(source.name);
      for (const { name, value } of source.arguments.values()) {
        const variable = child?.module.variables.get(name);
        for (const use of usesIn(this.flow(value, names))) {
          if (!child || !variable) continue;
          const { type, fallback } = declarationOf(this.run, variable);
          if (type.kind !== 'any') use.type ??= type;
          else if (fallback?.kind === 'object' || fallback?.kind === 'tuple')
            use.outlines.add(fallback.kind === 'object' ? 'map' : 'list');
          use.absorb(usageOf(this.run, child).attribute(name), this.run);
        }
      }
    }
  }

  private repetition({ count, forEach }: Repeatable): Names {
    const none: Names = new Map();
    if (count) this.flow(count.value, none);
    return forEach ? bindEntry(none, 'each', this.flow(forEach.value, none)) : none;
  }

  private body(body: Body, schema: BlockSchema | undefined, names: Names): void {
    for (const { name, value } of body.attributes.values())
      this.convert(this.flow(value, names), schema?.attributes.get(name)?.type);
    for (const block of body.blocks) {
      const inner = nestedSchema(schema, generatedType(block));
      const forEach = block.type === 'dynamic' && block.body.attributes.get('for_each');
      if (!forEach) this.body(block.body, inner, names);
      else {
        const bound = bindEntry(names, iteratorOf(block), this.flow(forEach.value, names));
        for (const content of block.body.blocks) this.body(content.body, inner, bound);
      }
    }
  }

  private convert(flow: Flow, type: Type | undefined): void {
    if (type && !type.hasAny && !type.hasOpaque) for (const use of usesIn(flow)) use.type ??= type;
  }

  private offer(flow: Flow, choice: Expression | string | undefined): void {
    // A remote module's text is never quoted, and a witness would.
    if (choice === undefined || this.node.module.remote) return;
    if (typeof choice !== 'string' && choice.kind === 'tuple')
      for (const item of choice.items) this.offer(flow, unwrap(item));
    for (const use of usesIn(flow)) {
      if (typeof choice === 'string') use.choices.add(choice);
      else if (choice.kind === 'number') use.choices.add(Number(choice.digits));
      else if (choice.kind === 'string' && choice.value) use.choices.add(choice.value);
    }
  }

  private flow(expression: Expression, names: Names): Flow {
    const of = (part: Expression): Flow => this.flow(part, names);
    switch (expression.kind) {
      case 'name':
        return names.get(expression.name) ?? NOTHING;
      case 'item':
        return names.get('*') ?? NOTHING;
      case 'wrapped':
        return of(expression.inner);
      case 'attribute': {
        const { source, name } = expression;
        if (source.kind === 'name' && source.name === 'var') return [this.variables.attribute(name)];
        if (source.kind === 'name' && source.name === 'local') return this.locals.get(name) ?? NOTHING;
        return attributeOf(of(source), name, this.attempts === 0);
      }
      case 'index': {
        const { source, key } = expression;
        if (key.kind === 'string') return attributeOf(of(source), key.value, this.attempts === 0);
        of(key);
        return membersOf(need(of(source), key.kind === 'number' ? 'list' : undefined));
      }
      case 'splat':
        return around(this.flow(expression.each, new Map(names).set('*', membersOf(of(expression.source)))));
      case 'tuple':
        return around(union(expression.items.map(of)));
      case 'object': {
        const fields = expression.items.map(({ key, value }) => [key.kind === 'string' ? key.value : '', of(value)]);
        return [{ fields: new Map(fields as [string, Flow][]) }];
      }
      case 'for': {
        const { collection, keyName, valueName, key, value, condition, groups } = expression;
        const inner = new Map(names).set(valueName, membersOf(of(collection)));
        if (keyName) inner.set(keyName, NOTHING);
        if (key) need(this.flow(key, inner), 'string');
        if (condition) need(this.flow(condition, inner), 'bool');
        const result = around(this.flow(value, inner));
        return groups ? around(result) : result;
      }
      case 'conditional': {
        const { condition, whenTrue, whenFalse } = expression;
        need(of(condition), 'bool');
        return union([need(of(whenTrue), outlineOf(whenFalse)), need(of(whenFalse), outlineOf(whenTrue))]);
      }
      case 'binary': {
        const { operator, left, right } = expression;
        for (const [side, other] of [[left, right] as const, [right, left] as const]) {
          const isEquality = operator === '==' || operator === '!=';
          const outline = operator === '&&' || operator === '||' ? 'bool' : isEquality ? outlineOf(other) : 'number';
          const flow = need(of(side), outline);
          if (operator !== '!=' && other.kind !== 'tuple') this.offer(flow, other);
        }
        return NOTHING;
      }
      case 'unary':
        need(of(expression.operand), expression.operator === '!' ? 'bool' : 'number');
        return NOTHING;
      case 'call':
        return this.call(expression, names);
      default:
        for (const part of children(expression)) need(of(part), 'string');
        return NOTHING;
    }
  }

  private call({ name, args, expands }: Call, names: Names): Flow {
    const isAttempt = name === 'try' || name === 'can';
    this.attempts += Number(isAttempt);
    const flows = args.map((argument) => this.flow(argument, names));
    this.attempts -= Number(isAttempt);
    if (expands) flows.push(membersOf(flows.pop()!));
    const [first = NOTHING, second = NOTHING, third = NOTHING] = flows;
    const [firstArgument, secondArgument] = args.map(unwrap);
    const fallback = args.length > 1 ? outlineOf(args.at(-1)!) : undefined;
    need(first, FIRST_ARGUMENTS.get(name));
    if (name === 'try' || name === 'coalesce') return need(union(flows), fallback);
    if (PASSING.has(name)) return need(union(flows), PASSING.get(name));
    switch (name) {
      case 'lookup': {
        const found =
          secondArgument?.kind === 'string'
            ? attributeOf(first, secondArgument.value, args.length < 3)
            : membersOf(first);
        return union([need(found, args.length > 2 ? fallback : undefined), third]);
      }
      case 'merge':
        return merged(union(flows));
      case 'element':
      case 'one':
        return membersOf(first);
      case 'values':
        return around(membersOf(first));
      case 'flatten':
        return around(flattened(first));
      case 'contains':
      case 'index':
        this.offer(second, firstArgument);
        return NOTHING;
      case 'regex':
      case 'regexall':
        if (firstArgument?.kind === 'string') this.offer(second, textMatching(firstArgument.value));
        return NOTHING;
      case 'startswith':
      case 'endswith':
        if (secondArgument?.kind === 'string')
          this.offer(first, name === 'endswith' ? `a${secondArgument.value}` : `${secondArgument.value}a`);
        return NOTHING;
      case 'join':
        need(second, 'list');
        return NOTHING;
      case 'lower':
      case 'upper':
        return first;
      default:
        return NOTHING;
    }
  }
}

/** An input that is known to be a list is opened, and any other is taken for an element. */
function flattened(flow: Flow): Flow {
  return union(
    flow.map((source) => {
      const isList = source instanceof Use ? source.outlines.has('list') : source.members;
      return isList ? flattened(membersOf([source])) : [source];
    }),
  );
}

const usages = new WeakMap<Module, Use>();

/** Its attributes are the module's variables. */
export function usageOf(run: Run, node: ModuleNode): Use {
  const { module } = node;
  return entryFor(usages, module, () => {
    const tracer = new Tracer(run, node);
    const { ordered } = definitionsOf(module);
    const withParts = new Set(
      ordered.flatMap(({ references }) => references.filter(({ steps }) => steps.length > 1).map(({ key }) => key)),
    );
    const unclear = [...module.variables.values()].flatMap((variable) => {
      const { type } = declarationOf(run, variable);
      const key = `var.${variable.name}`;
      return type.hasAny || (type.kind === 'map' && withParts.has(key)) ? [key] : [];
    });
    const reached = downstreamOf(module, unclear);
    for (const definition of ordered)
      if (definition.kind === 'variable' || reached.has(definition.key)) tracer.definition(definition);
    return tracer.variables;
  });
}
