import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  childPath,
  folderOf,
  joinPath,
  nameOf
} from "./chunk-workspace-paths.js";
import {
  LIMITS,
  LimitError
} from "./chunk-syntax-limits.js";
import {
  __commonJS,
  __require
} from "./chunk-runtime.js";

// builtin:node:zlib
var require_node_zlib = __commonJS({
  "builtin:node:zlib"(exports, module) {
    module.exports = __require("node:zlib");
  }
});

// src/workspace/tree-source.ts
var TOP = { path: ".", kind: "folder" };
var MAX_LINKS = 40;
var GIT_FOLDER = /^(\.git|git~1)[. ]*$/i;
function checkFileSize(path, bytes, mostBytes = LIMITS.fileBytes) {
  if (bytes > mostBytes) {
    throw new LimitError(`${path} is larger than the limit of ${mostBytes / 2 ** 20} MiB for one file`);
  }
}
function treeSource(store) {
  const found = /* @__PURE__ */ new Map();
  const listings = /* @__PURE__ */ new Map();
  function follow(start, path) {
    const names = path.split("/").reverse();
    let at = start;
    let links = 0;
    for (let name = names.pop(); name !== void 0; name = names.pop()) {
      if (at.kind !== "folder" || GIT_FOLDER.test(name)) return void 0;
      if (name === "" || name === ".") continue;
      if (name === "..") {
        if (at.path === ".") return void 0;
        at = { path: folderOf(at.path), kind: "folder" };
        continue;
      }
      const kind = store.entries(at.path)?.get(name);
      if (kind === void 0) return void 0;
      if (kind === "link") {
        const target = store.linkTarget(childPath(at.path, name));
        if (!target || target.startsWith("/") || ++links > MAX_LINKS) return void 0;
        names.push(...target.split("/").reverse());
      } else at = { path: childPath(at.path, name), kind };
    }
    return at;
  }
  function find(path) {
    if (!found.has(path)) found.set(path, path.startsWith("/") ? void 0 : follow(TOP, joinPath(".", path)));
    return found.get(path);
  }
  function list(folder) {
    const at = find(folder);
    if (at?.kind !== "folder") return void 0;
    const known = listings.get(at.path);
    if (known) return known;
    const listing = [];
    for (const [name, stored] of store.entries(at.path) ?? []) {
      if (GIT_FOLDER.test(name)) continue;
      const path = childPath(at.path, name);
      const entry = stored === "link" ? follow(at, name) : { path, kind: stored };
      found.set(path, entry);
      if (entry) listing.push({ name, kind: entry.kind, symlink: stored === "link" });
    }
    listings.set(
      at.path,
      listing.sort((a, b) => a.name < b.name ? -1 : 1)
    );
    return listing;
  }
  return {
    list,
    read(path, mostBytes) {
      const at = find(path);
      return at?.kind === "file" ? store.content(at.path, mostBytes) : void 0;
    },
    realPath: (path) => find(path)?.path,
    brokenLinks(folder) {
      const at = find(folder);
      if (at?.kind !== "folder") return [];
      const entries = [...store.entries(at.path) ?? []];
      return entries.filter(([name, kind]) => kind === "link" && !follow(at, name)).map(([name]) => name);
    }
  };
}
var Listings = class {
  constructor() {
    this.folders = /* @__PURE__ */ new Map([[".", /* @__PURE__ */ new Map()]]);
  }
  add(path, kind) {
    for (let child = path; child !== "."; child = folderOf(child)) {
      const known = this.folders.get(folderOf(child));
      const entries = known ?? /* @__PURE__ */ new Map();
      entries.set(nameOf(child), child === path ? kind : "folder");
      if (known) return;
      this.folders.set(folderOf(child), entries);
    }
  }
  get(folder) {
    return this.folders.get(folder);
  }
};
function isLikelyInput(path) {
  return /\.(tf|tofu|tfvars|hcl|json|ya?ml|csv|txt|tftpl|tpl|tmpl|\w+-versions?)$/.test(path);
}

export {
  require_node_zlib,
  checkFileSize,
  treeSource,
  Listings,
  isLikelyInput
};
