/** Locals, outputs, and the blocks that nothing refers to. */
import { readConstraint } from '../evaluate/constraint.js';
import { withDefaults } from '../evaluate/defaults.js';
import type { Bindings, Evaluation } from '../evaluate/evaluation.js';
import { entriesOf } from '../evaluate/loop.js';
import type { Block } from '../syntax/tree.js';
import { convert, isMismatch } from '../values/convert.js';
import { makeOpaque, withOrigin } from '../values/make.js';
import { CONCEALED, EPHEMERAL, SENSITIVE } from '../values/marks.js';
import { isMapping, isSequence, type Value } from '../values/value.js';
import { evaluateBody } from './body.js';
import { Settled } from './conditions.js';
import type { DefinitionOf } from './definitions.js';
import type { Evaluated, Frame } from './frame.js';
import { bindEach } from './repetition.js';
import { evaluateMuted } from './settings.js';

export function evaluateLocal(frame: Frame, definition: DefinitionOf<'local'>): Evaluated {
  const at = definition.source;
  const given = frame.within(definition, undefined, (evaluation) => evaluateMuted(evaluation, at.value, undefined));
  const value = withOrigin(given, { kind: 'local', at, inputs: [given] });
  return new Settled(value, frame, definition, []);
}

export function evaluateOutput(frame: Frame, definition: DefinitionOf<'output'>): Evaluated {
  const { value: attribute, type, block, sensitive, ephemeral, conditions } = definition.source;
  const given = frame.within(definition, undefined, (evaluation): Value => {
    if (!attribute) return makeOpaque();
    const value = evaluateMuted(evaluation, attribute.value, undefined);
    if (value.kind === 'unknown' && !frame.caller && evaluation.pass === 'plan') {
      evaluation.observations.push({ kind: 'unknown-setting', at: attribute, address: definition.key, value });
    }
    if (!type || !evaluation.release.typedOutputs) return value;
    const { type: wanted, defaults } = readConstraint(evaluation, type.value);
    const converted = convert(withDefaults(value, defaults), wanted, { at: type });
    if (!isMismatch(converted)) return converted;
    evaluation.faults.push({
      kind: 'input',
      at: attribute.value,
      attribute,
      declaration: block,
      value,
      wanted,
      mismatch: converted,
    });
    return makeOpaque(wanted);
  });
  const { lostOutputMarks, restoredOutputMarks } = frame.run.release;
  const secrecy = lostOutputMarks && !restoredOutputMarks ? CONCEALED : SENSITIVE;
  const marks = (sensitive ? secrecy : 0) | (ephemeral ? EPHEMERAL : 0);
  const value = withOrigin(given, { kind: 'output', at: block, inputs: [given] }, marks);
  return new Settled(value, frame, definition, conditions);
}

export function evaluateBlock(frame: Frame, definition: DefinitionOf<'check' | 'import' | 'provider'>): Evaluated {
  const block = definition.source;
  frame.within(definition, undefined, (evaluation) => {
    if (definition.kind === 'provider') evaluateBody(evaluation, block.body, undefined, undefined, { block });
    else if (definition.kind === 'import') evaluateImport(evaluation, block);
    // What goes wrong in a check during the plan is only a warning.
    else if (evaluation.pass === 'validate') {
      for (const assertion of block.body.blocks) {
        if (assertion.type === 'assert') evaluateBody(evaluation, assertion.body, undefined, undefined, { block });
      }
    }
  });
  return { value: () => makeOpaque() };
}

function evaluateImport(evaluation: Evaluation, block: Block): void {
  if (evaluation.pass === 'validate') return;
  const [attribute, id] = [block.body.attributes.get('for_each'), block.body.attributes.get('id')];
  let rounds: (Bindings | undefined)[] = [undefined];
  if (attribute) {
    const value = evaluateMuted(evaluation, attribute.value, undefined);
    if (value.kind === 'unknown') {
      evaluation.faults.push({ kind: 'repetition', at: attribute.value, problem: 'unknown', attribute, block, value });
    }
    const entries = isSequence(value) || isMapping(value) ? entriesOf(value, attribute.value) : [];
    rounds = entries.map(([key, element]) => bindEach('each', key, element, undefined));
  }
  for (const bindings of rounds) {
    const value = id && evaluateMuted(evaluation, id.value, bindings);
    if (id && value?.kind === 'unknown') {
      evaluation.faults.push({ kind: 'repetition', at: id.value, problem: 'unknown', attribute: id, block, value });
    }
  }
}
