import type { Expression, Repeat, Template } from '../syntax/tree.js';
import { checkStringLength, makeOpaque, makeString, makeUnknown } from '../values/make.js';
import { ourMarks, SNAPSHOT, type Marks } from '../values/marks.js';
import { safePrefix } from '../values/refinement.js';
import { STRING } from '../values/types.js';
import { isSequence, type Value } from '../values/value.js';
import { derived, usable, type Bindings, type Evaluation } from './evaluation.js';

/** Terraform keeps no more of an unknown string's known start. */
const LONGEST_PREFIX = 128;

export function evaluateTemplate(evaluation: Evaluation, template: Template, bindings: Bindings | undefined): Value {
  const inputs: Value[] = [];
  let text = '';
  let marks: Marks = 0;
  /** The first part that we don't have; the text stops there. */
  let gap: 'unknown' | 'opaque' | undefined;
  let isUnknown = false;
  for (const part of template.parts) {
    if (part.kind === 'string') {
      if (!gap) text += part.value;
      continue;
    }
    const given = evaluation.evaluate(part, bindings);
    inputs.push(given);
    marks |= given.marks & ~SNAPSHOT;
    const value = given.kind === 'unknown' ? given : usable(evaluation, given, STRING, 'interpolation', part, template);
    if (value?.kind === 'unknown' || value?.kind === 'opaque') {
      gap ??= value.kind;
      isUnknown ||= value.kind === 'unknown';
    } else if (value && !gap) {
      checkStringLength(text.length + (value.data as string).length);
      text += value.data as string;
    }
  }
  let result: Value;
  if (!gap) {
    evaluation.spend(text.length >> 5);
    result = makeString(text);
  } else if (!isUnknown) result = makeOpaque(STRING);
  else if (!evaluation.release.refinements) result = makeUnknown(STRING);
  else {
    const prefix = safePrefix(text.slice(0, LONGEST_PREFIX));
    result = makeUnknown(STRING, undefined, { notNull: true, prefix, isPartlyOpaque: gap === 'opaque' });
  }
  return derived(result, template, inputs, marks);
}

/** `%{ for }`: each round gives a string, and the rounds are joined. */
export function evaluateRepeat(evaluation: Evaluation, repeat: Repeat, bindings: Bindings | undefined): Value {
  const rounds = evaluation.evaluate(repeat.loop, bindings);
  const body: Expression = repeat.loop.value;
  const parts = isSequence(rounds)
    ? rounds.data.map((round) => usable(evaluation, round, STRING, 'interpolation', body, repeat) ?? makeString(''))
    : [rounds];
  const marks = parts.reduce((all, part) => all | part.marks, rounds.marks);
  let result: Value;
  if (parts.some((part) => part.kind === 'unknown')) result = makeUnknown(STRING);
  else if (parts.some((part) => part.kind === 'opaque')) result = makeOpaque(STRING);
  else {
    checkStringLength(parts.reduce((length, part) => length + (part.data as string).length, 0));
    result = makeString(parts.map((part) => part.data).join(''));
  }
  const kept = result.kind === 'unknown' ? ourMarks(marks) | (isSequence(rounds) ? rounds.marks : 0) : marks;
  return derived(result, repeat, [rounds], kept);
}
