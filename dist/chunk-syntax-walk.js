import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/syntax/walk.ts
var NONE = [];
function children(node) {
  switch (node.kind) {
    case "constant":
    case "number":
    case "string":
    case "name":
    case "item":
      return NONE;
    case "template":
      return node.parts;
    case "repeat":
      return [node.loop];
    case "wrapped":
      return [node.inner];
    case "attribute":
      return [node.source];
    case "index":
      return [node.source, node.key];
    case "splat":
      return [node.source, node.each];
    case "call":
      return node.args;
    case "tuple":
      return node.items;
    case "object": {
      const found = [];
      for (const { key, value } of node.items) found.push(key, value);
      return found;
    }
    case "for":
      return [node.collection, node.key, node.value, node.condition].filter((child) => child !== void 0);
    case "conditional":
      return [node.condition, node.whenTrue, node.whenFalse];
    case "binary":
      return [node.left, node.right];
    case "unary":
      return [node.operand];
  }
}
function descend(node, parent, visitor) {
  if (visitor(node, parent) === false) return;
  for (const child of children(node)) descend(child, node, visitor);
}
function visit(expression, visitor) {
  descend(expression, void 0, visitor);
}
function visitBody(body, visitor) {
  for (const attribute of body.attributes.values()) visit(attribute.value, visitor);
  for (const block of body.blocks) visitBody(block.body, visitor);
}
function unwrap(expression) {
  let node = expression;
  while (node.kind === "wrapped") node = node.inner;
  return node;
}
function staticPath(expression) {
  const path = [];
  let node = expression;
  while (node.kind !== "name") {
    if (node.kind === "attribute") path.push(node.name);
    else if (node.kind !== "index") return void 0;
    else if (node.key.kind === "string") path.push(node.key.value);
    else if (node.key.kind === "number") path.push(Number(node.key.digits));
    else return void 0;
    node = node.source;
  }
  path.push(node.name);
  return path.reverse();
}

export {
  children,
  visit,
  visitBody,
  unwrap,
  staticPath
};
