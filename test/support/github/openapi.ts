/** Holds REST requests against GitHub's published description. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';

const description = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json'), 'utf8'),
);
const options = { strict: false, validateFormats: false };
const bodies = new Ajv(options);
const queries = new Ajv({ ...options, coerceTypes: true });

/** Follows references, and closes objects so that a misspelt field is caught. */
function resolve(node) {
  if (Array.isArray(node)) return node.map(resolve);
  if (typeof node !== 'object' || node === null) return node;
  if (node.$ref) {
    const keys = node.$ref.split('/').slice(1);
    return resolve(keys.reduce((parent, key) => parent[key], description));
  }
  const schema = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, resolve(value)]));
  if (!schema.type) delete schema.nullable;
  return schema.type === 'object' && schema.properties ? { additionalProperties: false, ...schema } : schema;
}

const checks = new Map();

function compile(route: string) {
  const [method, path] = route.split(' ');
  const operation = description.paths[path][method.toLowerCase()];
  const parameters = resolve(operation.parameters).filter((parameter) => parameter.in === 'query');
  const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
  return {
    query: queries.compile({ type: 'object', properties, additionalProperties: false }),
    body: bodies.compile(resolve(operation.requestBody?.content['application/json'].schema ?? false)),
  };
}

/** What is wrong with a request to a route such as `GET /repos/{owner}/{repo}/issues`. */
export function requestProblem(route: string, query: object, body: unknown): string | undefined {
  if (!checks.has(route)) checks.set(route, compile(route));
  const check = checks.get(route);
  if (!check.query({ ...query })) return queries.errorsText(check.query.errors, { dataVar: 'query' });
  if (body !== undefined && !check.body(body)) return bodies.errorsText(check.body.errors, { dataVar: 'body' });
  return undefined;
}
