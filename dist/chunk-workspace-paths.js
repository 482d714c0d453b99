import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-runtime.js";

// builtin:node:path
var require_node_path = __commonJS({
  "builtin:node:path"(exports, module) {
    module.exports = __require("node:path");
  }
});

// src/workspace/paths.ts
var import_node_path = __toESM(require_node_path(), 1);
var MAX_PATH_LENGTH = 4096;
var folderOf = (path) => import_node_path.posix.dirname(path);
var nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
var childPath = (folder, name) => folder === "." ? name : `${folder}/${name}`;
function joinPath(folder, relative) {
  if (relative.length > MAX_PATH_LENGTH) return "..";
  const joined = import_node_path.posix.join(folder, relative);
  return joined.endsWith("/") ? joined.slice(0, -1) : joined;
}
function isWithin(path, folder) {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}
var pathBelow = (path, folder) => folder === "." ? path : path.slice(folder.length + 1);
function upwardsFrom(path) {
  const paths = [path];
  for (let above = folderOf(path); above !== paths.at(-1); above = folderOf(above)) paths.push(above);
  return paths;
}

export {
  require_node_path,
  folderOf,
  nameOf,
  childPath,
  joinPath,
  isWithin,
  pathBelow,
  upwardsFrom
};
