import { visit, visitBody, type Visitor } from '../syntax/walk.js';
import type { Module } from './model.js';

/** Visits every expression that a plan of the module evaluates. */
export function visitModule(module: Module, visitor: Visitor): void {
  for (const { value } of module.locals.values()) visit(value, visitor);
  for (const declared of [module.variables, module.resources, module.calls, module.outputs]) {
    for (const { block } of declared.values()) visitBody(block.body, visitor);
  }
  for (const { body } of [...module.providerBlocks, ...module.checks, ...module.imports]) visitBody(body, visitor);
}
