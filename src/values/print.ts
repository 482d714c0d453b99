/** Values and types as HCL, with sets, lists and tuples told apart. Nothing marked unprintable is ever shown. */
import { isName } from '../syntax/characters.js';
import { typeOf } from './make.js';
import { CONCEALED, EPHEMERAL, SENSITIVE, UNPRINTABLE } from './marks.js';
import { formatNum } from './number.js';
import type { Type } from './types.js';
import { sortedKeys, type Value } from './value.js';

export function quote(text: string): string {
  if (/^[\w .:/@-]*$/.test(text)) return `"${text}"`;
  const escaped = JSON.stringify(text).replace(/\\(.)/g, (escape, letter) =>
    letter === 'b' ? '\\u0008' : letter === 'f' ? '\\u000c' : escape,
  );
  return escaped.replace(/([$%])\{/g, '$1$1{');
}

/** A name as an object's key. A bare `for` would start a `for` expression. */
export const printKey = (name: string): string => (isName(name) && name !== 'for' ? name : quote(name));

export function printType(type: Type): string {
  switch (type.kind) {
    case 'list':
    case 'set':
    case 'map':
      return `${type.kind}(${printType(type.element)})`;
    case 'tuple':
      return `tuple([${type.elements.map(printType).join(', ')}])`;
    case 'object': {
      const attributes = [...type.attributes].map(
        ([name, attribute]) =>
          `${printKey(name)} = ${type.optional?.has(name) ? `optional(${printType(attribute)})` : printType(attribute)}`,
      );
      return attributes.length > 0 ? `object({ ${attributes.join(', ')} })` : 'object({})';
    }
    case 'opaque':
      return 'any';
    default:
      return type.kind;
  }
}

/** On one line, or with `indent` on as many as it has members. */
export function printValue(value: Value, indent?: string): string {
  if (value.marks & UNPRINTABLE) {
    return value.marks & (SENSITIVE | CONCEALED)
      ? '(sensitive value)'
      : value.marks & EPHEMERAL
        ? '(ephemeral value)'
        : '(value from the plan)';
  }
  const inner = indent === undefined ? undefined : `${indent}  `;
  const enclose = (open: string, lines: string[], close: string): string => {
    const pad = open === '{' ? ' ' : '';
    let text = open + close;
    if (lines.length > 0 && inner === undefined) text = `${open}${pad}${lines.join(', ')}${pad}${close}`;
    else if (lines.length > 0)
      text = `${open}\n${lines.map((line) => `${inner}${line}${pad ? '' : ','}\n`).join('')}${indent}${close}`;
    return value.kind === 'tuple' || value.kind === 'object' ? text : `to${value.kind}(${text})`;
  };
  switch (value.kind) {
    case 'string':
      return quote(value.data);
    case 'number':
      return formatNum(value.data);
    case 'bool':
      return String(value.data);
    case 'null':
      return 'null';
    case 'unknown':
      return '(known after apply)';
    case 'opaque':
      return typeOf(value).kind === 'opaque' ? '(opaque)' : `(opaque ${typeOf(value).kind})`;
    case 'list':
    case 'set':
    case 'tuple':
      return enclose(
        '[',
        value.data.map((item) => printValue(item, inner)),
        ']',
      );
    case 'map':
    case 'object':
      return enclose(
        '{',
        sortedKeys(value).map((key) => `${printKey(key)} = ${printValue(value.data.get(key)!, inner)}`),
        '}',
      );
  }
}
