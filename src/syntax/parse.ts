/** Text to a tree, or to the first problem in it. */
import { readFileBody } from './body-parser.js';
import { ExpressionParser } from './expression-parser.js';
import { readJsonBody } from './json-body.js';
import { CONFIG_FILE, VARIABLES_FILE, type Layout } from './json-layout.js';
import { attempt } from './scanner.js';
import type { Body, Expression, Parsed, SourceFile } from './tree.js';

export function isJsonPath(path: string): boolean {
  return path.endsWith('.json');
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Native syntax, whatever the path. */
export function parseBody(file: SourceFile): Parsed<Body> {
  return attempt(() => readFileBody(new ExpressionParser(file)));
}

export function parseExpression(file: SourceFile): Parsed<Expression> {
  return attempt(() => new ExpressionParser(file).wholeExpression());
}

/** The whole file as one template, as `templatefile` reads it. */
export function parseTemplate(file: SourceFile): Parsed<Expression> {
  return attempt(() => new ExpressionParser(file).wholeTemplate());
}

function parseEitherSyntax(file: SourceFile, layout: Layout): Parsed<Body> {
  return isJsonPath(file.path) ? attempt(() => readJsonBody(file, layout)) : parseBody(file);
}

export function parseConfigFile(file: SourceFile): Parsed<Body> {
  return parseEitherSyntax(file, CONFIG_FILE);
}

/** In a JSON var file, strings are literal. */
export function parseVariablesFile(file: SourceFile): Parsed<Body> {
  return parseEitherSyntax(file, VARIABLES_FILE);
}
