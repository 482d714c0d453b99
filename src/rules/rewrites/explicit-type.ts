/** A variable's type, inferred from its default and from what its callers pass. */
import { append, mapEntries } from '../../common/collections.js';
import { declarationOf } from '../../simulate/variables.js';
import { isName } from '../../syntax/characters.js';
import { isJsonPath } from '../../syntax/parse.js';
import type { Edit } from '../../syntax/tree.js';
import { typeOf } from '../../values/make.js';
import { printType } from '../../values/print.js';
import {
  collectionOf,
  isCollection,
  isListLike,
  isMapLike,
  isPrimitive,
  isUndecided,
  memberTypes,
  objectOf,
  type Type,
} from '../../values/types.js';
import type { Variable } from '../../workspace/model.js';
import type { Rewrite, Scene } from '../rule.js';
import { ownPassage } from '../support/history.js';
import { code, isPrintable } from '../support/prose.js';
import { before, keepOnly, replace, span } from './edit.js';

const LONGEST_TYPE = 1500;
const LONGEST_LINE = 60;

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
  if (types.every(isListLike)) {
    return collection(
      declared?.kind === 'set' || (declared?.kind !== 'list' && types.some(({ kind }) => kind === 'set'))
        ? 'set'
        : 'list',
    );
  }
  if (!types.every(isMapLike)) return undefined;
  const hasMap = types.some(({ kind }) => kind === 'map');
  const map = prefersMap || hasMap || declared?.kind === 'map' ? collection('map') : undefined;
  if (map || hasMap) return map;
  const found = new Map<string, Type[]>();
  for (const type of types) {
    for (const [name, attribute] of type.kind === 'object' ? type.attributes : []) append(found, name, attribute);
  }
  const attributes = mapEntries(found, (all, name) =>
    generalise(all, declared?.kind === 'object' ? declared.attributes.get(name) : undefined, false),
  );
  if (found.size === 0 || ![...found.keys()].every(isName) || [...attributes.values()].includes(undefined))
    return undefined;
  const optional = [...found].filter(([, all]) => all.length < types.length).map(([name]) => name);
  return objectOf(attributes as Map<string, Type>, new Set(optional));
}

/** A long type has one attribute on each line. */
function written(type: Type, indent: string): string {
  const flat = printType(type);
  if (flat.length <= LONGEST_LINE || !(type.kind === 'object' || 'element' in type)) return flat;
  if (type.kind !== 'object') return `${type.kind}(${written(type.element, indent)})`;
  const lines = [...type.attributes].map(([name, attribute]) => {
    const text = written(attribute, `${indent}  `);
    return `${indent}  ${name} = ${type.optional?.has(name) ? `optional(${text})` : text}\n`;
  });
  return `object({\n${lines.join('')}${indent}})`;
}

export function setType({ type: attribute, block: { body } }: Variable, type: Type): Edit[] {
  const isJson = isJsonPath(body.file.path);
  const text = isJson ? printType(type) : written(type, '  ');
  if (attribute) return [replace(attribute.value, text)];
  const anchor = body.attributes.get('default') ?? [...body.attributes.values()][0] ?? body.blocks[0];
  const line = isJson ? `"type": "${text}"` : `type = ${text}`;
  if (!anchor) return [replace(body, isJson ? `{ ${line} }` : `{\n  ${line}\n}`)];
  const gap = /\s*$/.exec(body.file.text.slice(body.start, anchor.start))![0];
  if (isJson) return [before(anchor, `${line},${gap}`)];
  if (!gap.includes('\n')) return keepOnly(body, anchor, `{\n  ${line}\n  `, '\n}');
  // Comments above the anchor are about it, so the type goes before them.
  const remarks = /(^[ \t]*(#|\/\/).*\r?\n)*[ \t]*(?![^])/m.exec(body.file.text.slice(body.start, anchor.start))!;
  const start = body.start + remarks.index;
  return [before(span(body, start, start), `${gap.slice(gap.lastIndexOf('\n') + 1)}${line}\n`)];
}

export function explicitTypes({ plan }: Scene, variable: Variable): Rewrite[] {
  const { type: declared, fallback } = declarationOf(plan, variable);
  const source = fallback && ownPassage(fallback).at(-1);
  const asWritten = source?.origin.kind === 'default' ? source.origin.inputs[0] : (source?.value ?? fallback);
  const values = [...(asWritten ? [asWritten] : []), ...(plan.received.get(variable) ?? [])];
  if (!declared.hasAny || !values.every(isPrintable) || variable.sensitive) return [];
  const types = values.map(typeOf);
  const { optionalAttributes } = plan.release;
  const withAllCallers: Rewrite['withAllCallers'] = (typesGiven) =>
    typed(variable, declared, [...types, ...typesGiven(variable)], optionalAttributes);
  return [{ description: 'Give the variable a type', edits: [], withAllCallers }];
}

function typed(variable: Variable, declared: Type, types: readonly Type[], allowsOptional: boolean): Rewrite[] {
  const holdsStructures = types.flatMap(memberTypes).every((member) => !isPrimitive(member));
  const candidates = [holdsStructures, !holdsStructures].flatMap(
    (prefersMap) => generalise(types, declared, prefersMap) ?? [],
  );
  return [...new Map(candidates.map((type) => [printType(type), type]))]
    .filter(([text, type]) => text.length <= LONGEST_TYPE && (allowsOptional || !type.hasOptional))
    .map(([, type]) => ({
      description: `Give ${code(`var.${variable.name}`)} the type of its values`,
      edits: setType(variable, type),
      caution: `The variable now refuses values of any other shape, and converts those that it takes.${type.hasOptional ? ' An attribute that is left out is now there, as null.' : ''}`,
      // `map(any)` and its like already convert their elements to one type.
      isSafeForSeenValues: isCollection(declared) && declared.kind === type.kind && !type.hasOptional,
    }));
}
