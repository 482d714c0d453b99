/** Reads JSON of any shape, where a part that is missing or of another kind is undefined. */

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  readonly [name: string]: Json | undefined;
}

export const isObject = (json: Json | undefined): json is JsonObject =>
  typeof json === 'object' && json !== null && !Array.isArray(json);

/** A member of an object or array. Anything else has none. */
export function memberOf(json: Json | undefined, key: string | number): Json | undefined {
  return typeof json === 'object' && json !== null && Object.hasOwn(json, key) ? (json as JsonObject)[key] : undefined;
}

export const itemsOf = (json: Json | undefined): Json[] => (Array.isArray(json) ? json : []);
export const textOf = (json: Json | undefined): string | undefined => (typeof json === 'string' ? json : undefined);
export const entriesOf = (json: Json | undefined): [string, Json][] =>
  isObject(json) ? (Object.entries(json) as [string, Json][]) : [];
