/** A variable's type, inferred from its default and from what its callers pass. */
import { declarationOf } from '../../simulate/variables.js';
import { textOf } from '../../syntax/location.js';
import type { Edit } from '../../syntax/tree.js';
import { typeOf } from '../../values/make.js';
import { printType } from '../../values/print.js';
import {
  collectionOf,
  isPrimitive,
  isUndecided,
  mapEntries,
  mapOf,
  memberTypes,
  objectOf,
  sameType,
  type Type,
} from '../../values/types.js';
import type { Variable } from '../../workspace/model.js';
import type { Rewrite, Scene } from '../rule.js';
import { ownPassage } from '../support/history.js';
import { code, isPrintable } from '../support/prose.js';
import { before, replace } from './edit.js';

const LONGEST_TYPE = 400;

/** One type that holds all of these with nothing lost or turned into text. `declared` says what is a map or set. */
function generalise(given: readonly Type[], declared: Type | undefined, prefersMap: boolean): Type | undefined {
  if (declared && !declared.hasAny) return declared;
  const types = given.filter((type) => !isUndecided(type));
  const first = types[0];
  if (!first) return undefined;
  if (isPrimitive(first)) return types.every((type) => type === first) ? first : undefined;
  const collection = (kind: 'list' | 'set' | 'map'): Type | undefined => {
    const element = generalise(
      types.flatMap(memberTypes),
      declared && 'element' in declared ? declared.element : undefined,
      false,
    );
    return element && collectionOf(kind, element);
  };
  if (types.every(({ kind }) => kind === 'tuple' || kind === 'list' || kind === 'set')) {
    return collection(
      declared?.kind === 'set' || (declared?.kind !== 'list' && types.some(({ kind }) => kind === 'set'))
        ? 'set'
        : 'list',
    );
  }
  if (!types.every(({ kind }) => kind === 'object' || kind === 'map')) return undefined;
  if (prefersMap || declared?.kind === 'map' || types.some(({ kind }) => kind === 'map')) return collection('map');
  const found = new Map<string, Type[]>();
  for (const type of types) {
    for (const [name, attribute] of type.kind === 'object' ? type.attributes : [])
      found.set(name, [...(found.get(name) ?? []), attribute]);
  }
  const attributes = mapEntries(found, (all, name) =>
    generalise(all, declared?.kind === 'object' ? declared.attributes.get(name) : undefined, false),
  );
  if (found.size === 0 || [...attributes.values()].includes(undefined)) return undefined;
  const optional = [...found].filter(([, all]) => all.length < types.length).map(([name]) => name);
  return objectOf(attributes as Map<string, Type>, new Set(optional));
}

export function setType({ type, block }: Variable, text: string): Edit[] {
  if (type) return [replace(type.value, text)];
  const { body } = block;
  const anchor = body.attributes.get('default') ?? [...body.attributes.values()][0] ?? body.blocks[0];
  if (!anchor) return [replace(body, `{\n  type = ${text}\n}`)];
  const indent = /[ \t]*$/.exec(body.file.text.slice(body.start, anchor.start))![0];
  if (textOf(body).includes('\n')) return [before(anchor, `type = ${text}\n${indent}`)];
  return [replace(body, `{\n  type = ${text}\n  ${textOf(anchor)}\n}`)];
}

export function explicitTypes({ plan }: Scene, variable: Variable): Rewrite[] {
  const { type: declared, fallback } = declarationOf(plan, variable);
  const written = fallback && ownPassage(fallback).at(-1)?.origin;
  const asWritten =
    written?.kind === 'default' ? written.inputs[0] : fallback && (ownPassage(fallback).at(-1)?.value ?? fallback);
  const values = [...(asWritten ? [asWritten] : []), ...(plan.received.get(variable) ?? [])];
  if (!declared.hasAny || !values.every(isPrintable) || variable.sensitive) return [];
  const types = values.map(typeOf);
  const holdsStructures = types.flatMap(memberTypes).every((member) => !isPrimitive(member));
  const candidates = [holdsStructures, !holdsStructures].flatMap(
    (prefersMap) => generalise(types, declared, prefersMap) ?? [],
  );
  return [...new Set(candidates.map(printType))]
    .filter((text) => text.length <= LONGEST_TYPE)
    .map((text) => ({
      description: `Give ${code(`var.${variable.name}`)} the type of its values`,
      edits: setType(variable, text),
      caution: 'The variable now refuses values of any other shape, and converts those that it takes.',
      // `map(any)` already converts its elements, where they are all of one primitive type.
      isSafeForSeenValues:
        declared.kind === 'map' &&
        plan.received.get(variable) === undefined &&
        !!fallback &&
        isSameOnceTyped(typeOf(fallback), candidates[0]!),
    }));
}

const isSameOnceTyped = (now: Type, explicit: Type): boolean =>
  now.kind === 'map' && sameType(mapOf(now.element), explicit);
