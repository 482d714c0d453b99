/** Evaluates a module instance's definitions, each once and on demand. */
import { entryFor } from '../common/collections.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import { Evaluator } from '../evaluate/evaluator.js';
import type { ConfigurationFiles } from '../evaluate/functions/context.js';
import type { Attribute } from '../syntax/tree.js';
import { makeOpaque, makeString } from '../values/make.js';
import { STRING } from '../values/types.js';
import type { Value } from '../values/value.js';
import { COSTS } from './budget.js';
import { evaluateCall } from './calls.js';
import { type Definition, type Definitions, definitionsOf } from './definitions.js';
import { filesFor, modulePath } from './files.js';
import { type Focus, isInFocus } from './focus.js';
import type { Caller, Evaluated, Frame } from './frame.js';
import type { ModuleNode } from './module-tree.js';
import { evaluateResource } from './resources.js';
import type { Run, RunInputs } from './run.js';
import { evaluateBlock, evaluateLocal, evaluateOutput } from './simple-definitions.js';
import { evaluateVariable } from './variables.js';

/** A finished frame of the same module, whose results still hold outside `changed`. */
export interface Baseline {
  readonly frame: Frame;
  readonly changed: ReadonlySet<string>;
}

const IN_CYCLE: Evaluated = { value: () => makeOpaque() };

export class ModuleFrame implements Frame {
  readonly definitions: Definitions;
  readonly address: string;
  readonly standIn: Attribute | undefined;
  readonly files: ConfigurationFiles;
  /** By the definition's index. Null while it is under evaluation. */
  private readonly results: (Evaluated | null | undefined)[];
  private builtIns: Map<string, Value> | undefined = undefined;

  constructor(
    readonly run: Run,
    readonly node: ModuleNode,
    readonly caller: Caller | undefined,
    private readonly baseline?: Baseline,
  ) {
    this.definitions = definitionsOf(node.module);
    this.address = caller?.address ?? '';
    this.standIn = caller?.standIn;
    this.files = filesFor(run, node);
    // A call makes all its instances before it evaluates any, and each holds this table.
    if (caller) run.spend(this.definitions.count >> 1);
    this.results = new Array(this.definitions.count).fill(undefined);
    for (const cycle of this.definitions.cycles) for (const { index } of cycle) this.results[index] = IN_CYCLE;
  }

  enter(node: ModuleNode, caller: Caller): Frame {
    return new ModuleFrame(this.run, node, caller);
  }

  finish(focus?: Focus): void {
    const isShallow = this.caller && this.run.inputs.isShallow;
    for (const definition of this.definitions.ordered) {
      if ((isShallow && definition.kind !== 'variable') || this.isIdleDefault(definition)) continue;
      if (!isInFocus(definition, focus) || (this.baseline && !this.baseline.changed.has(definition.key))) continue;
      this.evaluated(definition).finish?.(focus?.calls.get(definition.key));
    }
  }

  /** A variable that its caller leaves alone has nothing to check, so it is worked out only if it is read. */
  private isIdleDefault({ kind, source }: Definition): boolean {
    return (
      kind === 'variable' &&
      source.validations.length === 0 &&
      this.caller?.definition.source.arguments.has(source.name) === false
    );
  }

  resolve(prefix: string, name: string): Value | undefined {
    const definition = this.definitions.byPrefix.get(prefix)?.get(name);
    if (definition) return this.evaluated(definition).value();
    if (prefix !== 'path' && prefix !== 'terraform' && prefix !== 'tofu') return undefined;
    const own = prefix === 'path' ? prefix : 'terraform';
    return entryFor((this.builtIns ??= new Map()), `${prefix}.${name}`, () => this.builtIn(own, name));
  }

  resolveCall(name: string, output: string): Value | undefined {
    const definition = this.definitions.byPrefix.get('module')?.get(name);
    return definition && this.evaluated(definition).value(output);
  }

  private builtIn(prefix: 'path' | 'terraform', name: string): Value {
    const { run } = this;
    if (name === 'applying') return makeOpaque();
    // One validation of a module serves every root and workspace.
    if (run.name === 'validate') return makeOpaque(STRING);
    let text: string | undefined;
    if (prefix === 'terraform') {
      text = run.inputs.environment.workspace;
      if (text === undefined) run.miss('workspace', 'terraform.workspace');
    } else if (name === 'module') text = modulePath(run, this.node);
    else if (name === 'root') text = '.';
    return text === undefined ? makeOpaque(STRING) : makeString(text);
  }

  within<Result>(
    definition: Definition,
    standIn: Attribute | undefined,
    work: (evaluation: Evaluation) => Result,
  ): Result {
    const { run, node } = this;
    const evaluation: Evaluation = new Evaluator(run, this);
    const { onValue } = run.inputs;
    if (onValue) evaluation.onSetting = this.watcher(definition, onValue);
    const result = work(evaluation);
    const { faults, observations, doubts } = evaluation;
    if (doubts > 0) run.doubtful.add(definition);
    if (faults.length + observations.length > 0) {
      const path = run.name === 'plan' ? node.path : '';
      run.record(
        { module: node.module, definition, pass: run.name, path, standIn: standIn ?? this.standIn },
        faults,
        observations,
      );
    }
    return result;
  }

  private watcher({ key }: Definition, onValue: NonNullable<RunInputs['onValue']>): (value: Value) => void {
    const place = `${this.node.module.folder} ${key}\n${this.address}`;
    return (value) => onValue(place, value);
  }

  evaluated(definition: Definition): Evaluated {
    const { index } = definition;
    let result = this.results[index];
    if (result) return result;
    if (result === null) return this.closeCycle(definition);
    if (this.baseline && !this.baseline.changed.has(definition.key)) return this.baseline.frame.evaluated(definition);
    this.run.spend(COSTS.definition);
    this.results[index] = null;
    this.run.underway.push({ owner: this, definition });
    result = this.results[index] = this.evaluate(definition);
    this.run.underway.pop();
    return result;
  }

  private evaluate(definition: Definition): Evaluated {
    switch (definition.kind) {
      case 'variable':
        return evaluateVariable(this, definition);
      case 'local':
        return evaluateLocal(this, definition);
      case 'resource':
        return evaluateResource(this, definition);
      case 'call':
        return evaluateCall(this, definition);
      case 'output':
        return evaluateOutput(this, definition);
      case 'check':
      case 'import':
      case 'provider':
        return evaluateBlock(this, definition);
    }
  }

  /** A cycle through a module's inputs and outputs shows only once values are asked for. */
  private closeCycle(definition: Definition): Evaluated {
    const { underway } = this.run;
    const loop = underway.slice(underway.findIndex((entry) => entry.owner === this && entry.definition === definition));
    const members = loop.map((entry) => ({ name: entry.definition.key, at: entry.definition.range }));
    for (const { owner, definition: input } of loop) {
      const { caller } = owner as Frame;
      const at = input.kind === 'variable' && caller?.definition.source.arguments.get(input.source.name);
      if (!caller || !at) continue;
      caller.frame.within(caller.definition, undefined, ({ faults }) => faults.push({ kind: 'cycle', at, members }));
      break;
    }
    return IN_CYCLE;
  }
}
