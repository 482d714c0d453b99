import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  applyEdits
} from "./chunk-cli-paths.js";
import {
  hasConfigExtension,
  isOverrideFile,
  literalArgument
} from "./chunk-analysis-severity.js";
import {
  EMPTY_STATE,
  OPAQUE_NOUNS,
  SEVERITIES,
  WITHHELD_REWRITE,
  cautionOf,
  clip,
  clipLine,
  countOf,
  detailOf,
  existingOf,
  markdownBlock,
  markdownCode,
  markdownLink,
  markdownProse,
  markdownTable,
  opaqueOf,
  placeOf,
  plural,
  printableLines,
  releasesOf,
  scopeOf,
  shortTrace,
  survivesBlock,
  totalsOf,
  witnessBlock
} from "./chunk-report-wording.js";
import {
  isJsonPath,
  locate,
  offsetOf,
  parseConfigFile
} from "./chunk-rules-index.js";
import {
  children,
  visitBody
} from "./chunk-syntax-walk.js";

// src/cli/tune.ts
function tuneForShortRun() {
  process.getBuiltinModule("node:v8").setFlagsFromString("--no-turbo-inlining");
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
  constructor() {
    super(...arguments);
    this.tokenize = tokenize;
  }
  normalizeToken(token, options) {
    token = super.normalizeToken(token, options);
    if (options.ignoreWhitespace) {
      if (!options.newlineIsToken || !token.includes("\n")) {
        token = token.trim();
      }
    } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
      if (token.endsWith("\n")) {
        token = token.slice(0, -1);
      }
    }
    return token;
  }
};
var lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
  if (options.stripTrailingCr) {
    value = value.replace(/\r\n/g, "\n");
  }
  if (options.newlineIsToken) {
    const tokens = value.split(/(\n|\r\n)/);
    if (!tokens[tokens.length - 1]) {
      tokens.pop();
    }
    return tokens;
  }
  return value.match(/.*?\n|.+$/gs) || [];
}

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// node_modules/diff/libesm/patch/parse.js
function parsePatch(uniDiff) {
  const diffstr = uniDiff.split(/\n/), list = [];
  if (diffstr[diffstr.length - 1] == "") {
    diffstr.pop();
  }
  const isWindowsPatch = diffstr.length > 0 && diffstr.every((line) => line.endsWith("\r"));
  let i = 0;
  function isGitDiffHeader(line) {
    return /^diff --git /.test(line);
  }
  function isDiffHeader(line) {
    return isGitDiffHeader(line) || /^Index:\s/.test(line) || /^diff(?: -r \w+)+\s/.test(line);
  }
  function isFileHeader(line) {
    return /^(---|\+\+\+)\s/.test(line);
  }
  function isHunkHeader(line) {
    return /^@@\s/.test(line);
  }
  function isEmailSignatureSeparator(line) {
    return line === "-- ";
  }
  function parseIndex() {
    var _a;
    const index = {};
    index.hunks = [];
    list.push(index);
    let seenDiffHeader = false;
    while (i < diffstr.length) {
      const line = diffstr[i];
      if (isFileHeader(line) || isHunkHeader(line)) {
        break;
      }
      if (isGitDiffHeader(line)) {
        if (seenDiffHeader) {
          return;
        }
        seenDiffHeader = true;
        index.isGit = true;
        const paths = parseGitDiffHeader(line);
        if (paths) {
          index.oldFileName = paths.oldFileName;
          index.newFileName = paths.newFileName;
        }
        i++;
        while (i < diffstr.length) {
          const extLine = diffstr[i];
          if (isFileHeader(extLine) || isHunkHeader(extLine) || isDiffHeader(extLine)) {
            break;
          }
          const renameFromMatch = /^rename from (.*)/.exec(extLine);
          if (renameFromMatch) {
            index.oldFileName = "a/" + unquoteIfQuoted(renameFromMatch[1]);
            index.isRename = true;
          }
          const renameToMatch = /^rename to (.*)/.exec(extLine);
          if (renameToMatch) {
            index.newFileName = "b/" + unquoteIfQuoted(renameToMatch[1]);
            index.isRename = true;
          }
          const copyFromMatch = /^copy from (.*)/.exec(extLine);
          if (copyFromMatch) {
            index.oldFileName = "a/" + unquoteIfQuoted(copyFromMatch[1]);
            index.isCopy = true;
          }
          const copyToMatch = /^copy to (.*)/.exec(extLine);
          if (copyToMatch) {
            index.newFileName = "b/" + unquoteIfQuoted(copyToMatch[1]);
            index.isCopy = true;
          }
          const newFileModeMatch = /^new file mode (\d+)/.exec(extLine);
          if (newFileModeMatch) {
            index.isCreate = true;
            index.newMode = newFileModeMatch[1];
          }
          const deletedFileModeMatch = /^deleted file mode (\d+)/.exec(extLine);
          if (deletedFileModeMatch) {
            index.isDelete = true;
            index.oldMode = deletedFileModeMatch[1];
          }
          const oldModeMatch = /^old mode (\d+)/.exec(extLine);
          if (oldModeMatch) {
            index.oldMode = oldModeMatch[1];
          }
          const newModeMatch = /^new mode (\d+)/.exec(extLine);
          if (newModeMatch) {
            index.newMode = newModeMatch[1];
          }
          if (/^Binary files /.test(extLine)) {
            index.isBinary = true;
          }
          i++;
        }
        continue;
      } else if (isDiffHeader(line)) {
        if (seenDiffHeader) {
          return;
        }
        seenDiffHeader = true;
        const headerMatch = /^(?:Index:|diff(?: -r \w+)+)\s+/.exec(line);
        if (headerMatch) {
          index.index = unquoteIfQuoted(line.substring(headerMatch[0].length).trim());
        }
      }
      i++;
    }
    parseFileHeader(index);
    parseFileHeader(index);
    if (index.oldFileName === void 0 !== (index.newFileName === void 0)) {
      throw new Error("Missing " + (index.oldFileName !== void 0 ? '"+++ ..."' : '"--- ..."') + " file header for " + ((_a = index.oldFileName) !== null && _a !== void 0 ? _a : index.newFileName));
    }
    while (i < diffstr.length) {
      const line = diffstr[i];
      if (isDiffHeader(line) || isFileHeader(line) || /^===================================================================/.test(line)) {
        break;
      } else if (isHunkHeader(line)) {
        index.hunks.push(parseHunk());
      } else {
        i++;
      }
    }
  }
  function parseGitDiffHeader(line) {
    const rest2 = line.substring("diff --git ".length);
    if (rest2.startsWith('"')) {
      const oldPath = parseQuotedFileName(rest2);
      if (oldPath === null) {
        return null;
      }
      const afterOld = rest2.substring(oldPath.rawLength + 1);
      let newFileName;
      if (afterOld.startsWith('"')) {
        const newPath = parseQuotedFileName(afterOld);
        if (newPath === null) {
          return null;
        }
        newFileName = newPath.fileName;
      } else {
        newFileName = afterOld;
      }
      return {
        oldFileName: oldPath.fileName,
        newFileName
      };
    }
    const quoteIdx = rest2.indexOf('"');
    if (quoteIdx > 0) {
      const oldFileName = rest2.substring(0, quoteIdx - 1);
      const newPath = parseQuotedFileName(rest2.substring(quoteIdx));
      if (newPath === null) {
        return null;
      }
      return {
        oldFileName,
        newFileName: newPath.fileName
      };
    }
    if (rest2.startsWith("a/")) {
      const splits = [];
      let idx = 0;
      while (true) {
        idx = rest2.indexOf(" b/", idx + 1);
        if (idx === -1) {
          break;
        }
        splits.push(idx);
      }
      if (splits.length > 0) {
        const mid = splits[Math.floor(splits.length / 2)];
        return {
          oldFileName: rest2.substring(0, mid),
          newFileName: rest2.substring(mid + 1)
        };
      }
    }
    return null;
  }
  function unquoteIfQuoted(s) {
    if (s.startsWith('"')) {
      const parsed = parseQuotedFileName(s);
      if (parsed) {
        return parsed.fileName;
      }
    }
    return s;
  }
  function parseQuotedFileName(s) {
    if (!s.startsWith('"')) {
      return null;
    }
    let result = "";
    let j = 1;
    while (j < s.length) {
      if (s[j] === '"') {
        return { fileName: result, rawLength: j + 1 };
      }
      if (s[j] === "\\" && j + 1 < s.length) {
        j++;
        switch (s[j]) {
          case "a":
            result += "\x07";
            break;
          case "b":
            result += "\b";
            break;
          case "f":
            result += "\f";
            break;
          case "n":
            result += "\n";
            break;
          case "r":
            result += "\r";
            break;
          case "t":
            result += "	";
            break;
          case "v":
            result += "\v";
            break;
          case "\\":
            result += "\\";
            break;
          case '"':
            result += '"';
            break;
          case "0":
          case "1":
          case "2":
          case "3":
          case "4":
          case "5":
          case "6":
          case "7": {
            if (j + 2 >= s.length || s[j + 1] < "0" || s[j + 1] > "7" || s[j + 2] < "0" || s[j + 2] > "7") {
              return null;
            }
            const bytes = [parseInt(s.substring(j, j + 3), 8)];
            j += 3;
            while (s[j] === "\\" && s[j + 1] >= "0" && s[j + 1] <= "7") {
              if (j + 3 >= s.length || s[j + 2] < "0" || s[j + 2] > "7" || s[j + 3] < "0" || s[j + 3] > "7") {
                return null;
              }
              bytes.push(parseInt(s.substring(j + 1, j + 4), 8));
              j += 4;
            }
            result += new TextDecoder("utf-8", { ignoreBOM: true }).decode(new Uint8Array(bytes));
            continue;
          }
          // Note that in C, there are also three kinds of hex escape sequences:
          // - \xhh
          // - \uhhhh
          // - \Uhhhhhhhh
          // We do not bother to parse them here because, so far as we know,
          // they are never emitted by any tools that generate unified diff
          // format diffs, and so for now jsdiff does not consider them legal.
          default:
            return null;
        }
      } else {
        result += s[j];
      }
      j++;
    }
    return null;
  }
  function parseFileHeader(index) {
    const fileHeaderMatch = /^(---|\+\+\+)\s+/.exec(diffstr[i]);
    if (fileHeaderMatch) {
      const prefix = fileHeaderMatch[1], data = diffstr[i].substring(3).trim().split("	", 2), header = (data[1] || "").trim();
      let fileName = data[0];
      if (fileName.startsWith('"')) {
        fileName = unquoteIfQuoted(fileName);
      } else {
        fileName = fileName.replace(/\\\\/g, "\\");
      }
      if (prefix === "---") {
        index.oldFileName = fileName;
        index.oldHeader = header;
      } else {
        index.newFileName = fileName;
        index.newHeader = header;
      }
      i++;
    }
  }
  function parseHunk() {
    var _a;
    const chunkHeaderIndex = i, chunkHeaderLine = diffstr[i++], chunkHeader = chunkHeaderLine.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/);
    const hunk = {
      oldStart: +chunkHeader[1],
      oldLines: typeof chunkHeader[2] === "undefined" ? 1 : +chunkHeader[2],
      newStart: +chunkHeader[3],
      newLines: typeof chunkHeader[4] === "undefined" ? 1 : +chunkHeader[4],
      lines: []
    };
    if (hunk.oldLines === 0) {
      hunk.oldStart += 1;
    }
    if (hunk.newLines === 0) {
      hunk.newStart += 1;
    }
    let addCount = 0, removeCount = 0;
    for (; i < diffstr.length && (removeCount < hunk.oldLines || addCount < hunk.newLines || ((_a = diffstr[i]) === null || _a === void 0 ? void 0 : _a.startsWith("\\"))); i++) {
      const isBlankContextLine = diffstr[i] === "" || isWindowsPatch && diffstr[i] === "\r";
      const operation = isBlankContextLine ? " " : diffstr[i][0];
      if (operation === "+" || operation === "-" || operation === " " || operation === "\\") {
        hunk.lines.push(diffstr[i]);
        if (operation === "+") {
          addCount++;
        } else if (operation === "-") {
          removeCount++;
        } else if (operation === " ") {
          addCount++;
          removeCount++;
        }
      } else {
        throw new Error(`Hunk at line ${chunkHeaderIndex + 1} contained invalid line ${diffstr[i]}`);
      }
    }
    if (!addCount && hunk.newLines === 1) {
      hunk.newLines = 0;
    }
    if (!removeCount && hunk.oldLines === 1) {
      hunk.oldLines = 0;
    }
    if (addCount !== hunk.newLines) {
      throw new Error(`New line count did not match for hunk at line ${chunkHeaderIndex + 1}; expected ${hunk.newLines} but got ${addCount}`);
    }
    if (removeCount !== hunk.oldLines) {
      throw new Error(`Old line count did not match for hunk at line ${chunkHeaderIndex + 1}; expected ${hunk.oldLines} but got ${removeCount}`);
    }
    if (i < diffstr.length && diffstr[i] && /^[+ -]/.test(diffstr[i]) && !isFileHeader(diffstr[i]) && !isEmailSignatureSeparator(diffstr[i])) {
      throw new Error("Hunk at line " + (chunkHeaderIndex + 1) + " has more lines than expected (expected " + hunk.oldLines + " old lines and " + hunk.newLines + " new lines)");
    }
    return hunk;
  }
  while (i < diffstr.length) {
    parseIndex();
  }
  return list;
}

// node_modules/diff/libesm/patch/create.js
function needsQuoting(s) {
  if (s.startsWith(" ") || s.endsWith(" ")) {
    return true;
  }
  for (let i = 0; i < s.length; i++) {
    if (s[i] < " " || s[i] > "~" || s[i] === '"' || s[i] === "\\") {
      return true;
    }
  }
  return false;
}
function quoteFileNameIfNeeded(s) {
  if (!needsQuoting(s)) {
    return s;
  }
  let result = '"';
  const bytes = new TextEncoder().encode(s);
  let i = 0;
  while (i < bytes.length) {
    const b = bytes[i];
    if (b === 7) {
      result += "\\a";
    } else if (b === 8) {
      result += "\\b";
    } else if (b === 9) {
      result += "\\t";
    } else if (b === 10) {
      result += "\\n";
    } else if (b === 11) {
      result += "\\v";
    } else if (b === 12) {
      result += "\\f";
    } else if (b === 13) {
      result += "\\r";
    } else if (b === 34) {
      result += '\\"';
    } else if (b === 92) {
      result += "\\\\";
    } else if (b >= 32 && b <= 126) {
      result += String.fromCharCode(b);
    } else {
      result += "\\" + b.toString(8).padStart(3, "0");
    }
    i++;
  }
  result += '"';
  return result;
}
var INCLUDE_HEADERS = {
  includeIndex: true,
  includeUnderline: true,
  includeFileHeaders: true
};
var FILE_HEADERS_ONLY = {
  includeIndex: false,
  includeUnderline: false,
  includeFileHeaders: true
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  let optionsObj;
  if (!options) {
    optionsObj = {};
  } else if (typeof options === "function") {
    optionsObj = { callback: options };
  } else {
    optionsObj = options;
  }
  const { context = 4 } = optionsObj;
  if (optionsObj.newlineIsToken) {
    throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
  }
  if (!optionsObj.callback) {
    return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
  } else {
    const { callback } = optionsObj;
    diffLines(oldStr, newStr, {
      ...optionsObj,
      callback: (diff) => {
        const patch = diffLinesResultToPatch(diff);
        callback(patch);
      }
    });
  }
  function diffLinesResultToPatch(diff) {
    if (!diff) {
      return;
    }
    diff.push({ value: "", lines: [] });
    function contextLines(lines) {
      return lines.map(function(entry) {
        return " " + entry;
      });
    }
    const hunks = [];
    let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
    for (let i = 0; i < diff.length; i++) {
      const current = diff[i], lines = current.lines || splitLines(current.value);
      current.lines = lines;
      if (current.added || current.removed) {
        if (!oldRangeStart) {
          const prev = diff[i - 1];
          oldRangeStart = oldLine;
          newRangeStart = newLine;
          if (prev) {
            curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
            oldRangeStart -= curRange.length;
            newRangeStart -= curRange.length;
          }
        }
        for (const line of lines) {
          curRange.push((current.added ? "+" : "-") + line);
        }
        if (current.added) {
          newLine += lines.length;
        } else {
          oldLine += lines.length;
        }
      } else {
        if (oldRangeStart) {
          if (lines.length <= context * 2 && i < diff.length - 2) {
            for (const line of contextLines(lines)) {
              curRange.push(line);
            }
          } else {
            const contextSize = Math.min(lines.length, context);
            for (const line of contextLines(lines.slice(0, contextSize))) {
              curRange.push(line);
            }
            const hunk = {
              oldStart: oldRangeStart,
              oldLines: oldLine - oldRangeStart + contextSize,
              newStart: newRangeStart,
              newLines: newLine - newRangeStart + contextSize,
              lines: curRange
            };
            hunks.push(hunk);
            oldRangeStart = 0;
            newRangeStart = 0;
            curRange = [];
          }
        }
        oldLine += lines.length;
        newLine += lines.length;
      }
    }
    for (const hunk of hunks) {
      for (let i = 0; i < hunk.lines.length; i++) {
        if (hunk.lines[i].endsWith("\n")) {
          hunk.lines[i] = hunk.lines[i].slice(0, -1);
        } else {
          hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
          i++;
        }
      }
    }
    return {
      oldFileName,
      newFileName,
      oldHeader,
      newHeader,
      hunks
    };
  }
}
function formatPatch(patch, headerOptions) {
  var _a, _b, _c, _d, _e, _f;
  if (!headerOptions) {
    headerOptions = INCLUDE_HEADERS;
  }
  if (Array.isArray(patch)) {
    if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every((p) => p.isGit)) {
      throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)");
    }
    return patch.map((p) => formatPatch(p, headerOptions)).join("\n");
  }
  const ret = [];
  if (patch.isGit) {
    headerOptions = INCLUDE_HEADERS;
    if (!patch.oldFileName) {
      throw new Error("oldFileName must be specified for Git patches");
    }
    if (!patch.newFileName) {
      throw new Error("newFileName must be specified for Git patches");
    }
    let gitOldName = patch.oldFileName;
    let gitNewName = patch.newFileName;
    if (patch.isCreate && gitOldName === "/dev/null") {
      gitOldName = gitNewName.replace(/^b\//, "a/");
    } else if (patch.isDelete && gitNewName === "/dev/null") {
      gitNewName = gitOldName.replace(/^a\//, "b/");
    }
    ret.push("diff --git " + quoteFileNameIfNeeded(gitOldName) + " " + quoteFileNameIfNeeded(gitNewName));
    if (patch.isDelete) {
      ret.push("deleted file mode " + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : "100644"));
    }
    if (patch.isCreate) {
      ret.push("new file mode " + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : "100644"));
    }
    if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
      ret.push("old mode " + patch.oldMode);
      ret.push("new mode " + patch.newMode);
    }
    if (patch.isRename) {
      ret.push("rename from " + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : "").replace(/^a\//, "")));
      ret.push("rename to " + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : "").replace(/^b\//, "")));
    }
    if (patch.isCopy) {
      ret.push("copy from " + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : "").replace(/^a\//, "")));
      ret.push("copy to " + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : "").replace(/^b\//, "")));
    }
    if (patch.isBinary) {
      const oldName = patch.isCreate ? "/dev/null" : patch.oldFileName;
      const newName = patch.isDelete ? "/dev/null" : patch.newFileName;
      ret.push("Binary files " + quoteFileNameIfNeeded(oldName) + " and " + quoteFileNameIfNeeded(newName) + " differ");
    }
  } else {
    if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== void 0) {
      ret.push("Index: " + quoteFileNameIfNeeded(patch.oldFileName));
    }
    if (headerOptions.includeUnderline) {
      ret.push("===================================================================");
    }
  }
  const hasHunks = patch.hunks.length > 0;
  if (headerOptions.includeFileHeaders && patch.oldFileName !== void 0 && patch.newFileName !== void 0 && (!patch.isGit || hasHunks)) {
    ret.push("--- " + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? "	" + patch.oldHeader : ""));
    ret.push("+++ " + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? "	" + patch.newHeader : ""));
  }
  for (let i = 0; i < patch.hunks.length; i++) {
    const hunk = patch.hunks[i];
    const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
    const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
    ret.push("@@ -" + oldStart + "," + hunk.oldLines + " +" + newStart + "," + hunk.newLines + " @@");
    for (const line of hunk.lines) {
      ret.push(line);
    }
  }
  return ret.join("\n") + "\n";
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  if (typeof options === "function") {
    options = { callback: options };
  }
  if (!(options === null || options === void 0 ? void 0 : options.callback)) {
    const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
    if (!patchObj) {
      return;
    }
    return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
  } else {
    const { callback } = options;
    structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
      ...options,
      callback: (patchObj) => {
        if (!patchObj) {
          callback(void 0);
        } else {
          callback(formatPatch(patchObj, options.headerOptions));
        }
      }
    });
  }
}
function splitLines(text) {
  const hasTrailingNl = text.endsWith("\n");
  const result = text.split("\n").map((line) => line + "\n");
  if (hasTrailingNl) {
    result.pop();
  } else {
    result.push(result.pop().slice(0, -1));
  }
  return result;
}

// src/report/secrets.ts
var SECRET_WORDS = "password|passphrase|secret|secret_string|token|credential|(?:private|api|access|secret)_?key";
var SECRET_NAME = new RegExp(`(?:${SECRET_WORDS})s?(?:_wo|_pem)?$`, "i");
var MAY_HOLD_SECRET = new RegExp(`sensitive|ephemeral|${SECRET_WORDS}`, "i");
function literalsOf(node, inCalls) {
  const inside = (parts) => parts.flatMap((part) => literalsOf(part, inCalls));
  switch (node.kind) {
    case "string":
      return node.value === "" ? [] : [node];
    case "number":
      return [node];
    case "object":
      return inside(node.items.map((item) => item.value));
    case "conditional":
      return inside([node.whenTrue, node.whenFalse]);
    case "call":
      return inCalls || /^(to[a-z]+|[a-z0-9]+encode)$/.test(node.name) ? inside(node.args) : [];
    case "index":
      return inCalls ? inside([node.source]) : [];
    case "tuple":
    case "template":
    case "wrapped":
      return inside(children(node));
    default:
      return inCalls ? inside(children(node)) : [];
  }
}
function isMarked({ body }) {
  return ["sensitive", "ephemeral"].some(
    (name2) => body.attributes.has(name2) && literalArgument(body, name2) !== "false"
  );
}
function namedSecrets({ attributes, blocks }) {
  return [
    ...[...attributes.values()].flatMap(({ name: name2, value }) => SECRET_NAME.test(name2) ? literalsOf(value, false) : []),
    ...blocks.flatMap((block) => namedSecrets(block.body))
  ];
}
function blockSecrets(block) {
  const { attributes } = block.body;
  if (block.type === "variable") {
    const value2 = attributes.get("default")?.value;
    if (!value2 || value2.kind === "constant") return [];
    if (isMarked(block) || isOverrideFile(block.file.path)) return [value2];
    return SECRET_NAME.test(block.labels[0] ?? "") ? literalsOf(value2, false) : [];
  }
  const value = block.type === "output" && isMarked(block) ? attributes.get("value")?.value : void 0;
  return value ? literalsOf(value, false) : [];
}
function passedLiterals({ type, body }) {
  return [...body.attributes.values()].flatMap(({ name: name2, value }) => {
    const isArgument = type === "module" && !/^(source|version|count|for_each)$/.test(name2);
    return isArgument || type === "locals" || type === "variable" && name2 === "default" ? literalsOf(value, true) : [];
  });
}
function markedVariables(file) {
  const blocks = /sensitive|ephemeral/.test(file.text) && hasConfigExtension(file.path) ? parseConfigFile(file).tree?.blocks : [];
  return blocks?.filter((block) => block.type === "variable" && isMarked(block)) ?? [];
}
function secretsOf(file, feedsSecret = false) {
  if (!hasConfigExtension(file.path) || isJsonPath(file.path) || file.path.split("/").includes(".terraform")) {
    return void 0;
  }
  if (!feedsSecret && !MAY_HOLD_SECRET.test(file.text) && !isOverrideFile(file.path)) return [];
  const { tree } = parseConfigFile(file);
  if (!tree) return void 0;
  const passed = feedsSecret ? tree.blocks.flatMap(passedLiterals) : [];
  const secrets = [...tree.blocks.flatMap(blockSecrets), ...namedSecrets(tree), ...passed];
  visitBody(tree, (node) => {
    if (node.kind === "call" && /^(core::)?sensitive$/.test(node.name)) secrets.push(...literalsOf(node, true));
    if (node.kind !== "object") return;
    for (const { key, value } of node.items) {
      if (key.kind === "string" && SECRET_NAME.test(key.value)) secrets.push(...literalsOf(value, false));
    }
  });
  return secrets;
}
function masked(text, secrets) {
  let result = "";
  for (const { start, end } of secrets.toSorted((a, b) => a.start - b.start)) {
    if (end <= result.length) continue;
    result += text.slice(result.length, start);
    result += text.slice(result.length, end).replace(/[^\s"]/g, "*");
  }
  return result + text.slice(result.length);
}

// src/report/excerpts.ts
var linesOf = (text) => text.split(/\r?\n/);
function rangeOf(file, { line, column, endLine, endColumn }) {
  return { file, start: offsetOf(file, line, column), end: offsetOf(file, endLine, endColumn) };
}
function groupsOf(edits) {
  const byPlace = ({ location: a }, { location: b }) => a.file === b.file ? a.line - b.line || a.column - b.column || a.endLine - b.endLine : a.file < b.file ? -1 : 1;
  const groups = [];
  for (const edit of edits.toSorted(byPlace)) {
    const last = groups.at(-1)?.at(-1)?.location;
    if (last?.file === edit.location.file && edit.location.line <= last.endLine + 1) groups.at(-1).push(edit);
    else groups.push([edit]);
  }
  return groups;
}
var Excerpts = class _Excerpts {
  constructor(read, feedsSecret = false) {
    this.read = read;
    this.feedsSecret = feedsSecret;
    this.files = /* @__PURE__ */ new Map();
    this.marked = /* @__PURE__ */ new Map();
  }
  /** Hides more where the finding's value passes through a sensitive variable, which another file may declare. */
  about({ trace }) {
    const feedsSecret = trace.some(
      ({ location: { file, line } }) => this.markedIn(file).some((variable) => variable.line <= line && line <= variable.endLine)
    );
    return feedsSecret ? this.stricter ??= new _Excerpts(this.read, true) : this;
  }
  at(location) {
    const file = this.quotable(location.file);
    if (!file) return void 0;
    const { source, shown } = file;
    const { line, endLine, endColumn } = location;
    const { start, end } = rangeOf(source, location);
    const from = offsetOf(source, line, 1);
    const to = offsetOf(source, endColumn === 1 && endLine > line ? endLine - 1 : endLine, Infinity);
    const lines = linesOf(shown.slice(from, to));
    return { line, lines, before: shown.slice(from, start), marked: shown.slice(start, Math.min(end, to)) };
  }
  /** Whether the lines that the rewrite touches can be shown with nothing hidden. */
  isPublic({ edits }) {
    return edits.every(({ location }) => !this.touchesSecret({ ...location, column: 1, endColumn: Infinity }));
  }
  /** Undefined if an edit replaces a secret, since its new text may then hold it too. */
  hunks({ edits }) {
    if (edits.some(({ location }) => this.touchesSecret(location))) return void 0;
    return groupsOf(edits).map((group) => this.hunk(group));
  }
  hunk(edits) {
    const { file, line } = edits[0].location;
    const { source, shown } = this.quotable(file);
    const from = offsetOf(source, line, 1);
    const before = shown.slice(from, offsetOf(source, edits.at(-1).location.endLine, Infinity));
    const moved = edits.map(({ location, text }) => {
      const { start, end } = rangeOf(source, location);
      return { range: { file: source, start: start - from, end: end - from }, text };
    });
    const lines = diffArrays(linesOf(before), linesOf(applyEdits(before, moved))).flatMap(
      ({ added, removed, value }) => value.map((text) => (added ? "+" : removed ? "-" : " ") + text)
    );
    if (/^[ +]$/.test(lines.at(-1)) && lines.length > 1) lines.pop();
    return { file, line, lines };
  }
  touchesSecret(location) {
    const file = this.quotable(location.file);
    if (!file) return true;
    const { start, end } = rangeOf(file.source, location);
    return file.secrets.some((secret) => secret.start < end && start < secret.end);
  }
  markedIn(path) {
    if (!this.marked.has(path))
      this.marked.set(path, markedVariables({ path, text: this.read(path) ?? "" }).map(locate));
    return this.marked.get(path);
  }
  quotable(path) {
    if (!this.files.has(path)) {
      const text = this.read(path);
      const source = text === void 0 ? void 0 : { path, text };
      const secrets = source && secretsOf(source, this.feedsSecret);
      this.files.set(path, secrets && { source, secrets, shown: masked(source.text, secrets) });
    }
    return this.files.get(path);
  }
};

// src/report/markdown.ts
var LONGEST = { title: 400, detail: 2e3, step: 300, place: 200, witness: 4e3, rewrite: 2e4 };
var TRACE_STEPS = 16;
function markdownPlace(location, link) {
  return markdownLink(markdownCode(clipLine(placeOf(location), LONGEST.place)), link?.(location));
}
var markdownTitle = ({ title }) => markdownProse(clipLine(title.trim(), LONGEST.title));
function diffBlock(fix, excerpts) {
  const hunks = excerpts.hunks(fix);
  if (!hunks) return WITHHELD_REWRITE;
  const lines = hunks.flatMap((hunk) => [`@@ ${hunk.file}:${hunk.line} @@`.replaceAll("\n", " "), ...hunk.lines]);
  const text = printableLines(lines.join("\n"));
  const block = markdownBlock(clip(text, LONGEST.rewrite), "diff");
  return text.length > LONGEST.rewrite ? `${block}

The diff is cut short; \`preplan --diff\` shows all of it.` : block;
}
function rewrite(fix, form, excerpts) {
  const parts = [markdownProse(clipLine(fix.description, LONGEST.detail))];
  if (!fix.safe) parts.push(`\u26A0\uFE0F **Unsafe rewrite.** ${markdownProse(clipLine(cautionOf(fix), LONGEST.detail))}`);
  if (form === "none") return parts;
  if (form !== "diff" && !fix.diffOnly && excerpts.isPublic(fix)) {
    const text = form.suggestion.replaceAll("\r\n", "\n");
    if (text.length <= LONGEST.rewrite && survivesBlock(text)) return [...parts, markdownBlock(text, "suggestion")];
  }
  return [...parts, diffBlock(fix, excerpts)];
}
function witnessParts({ module, arguments: inputs }) {
  return [
    "This call shows it:",
    markdownBlock(clip(printableLines(witnessBlock(module, inputs)), LONGEST.witness), "hcl")
  ];
}
function traceDetails(trace, link) {
  const items = shortTrace(trace, TRACE_STEPS).map(
    (step, index) => typeof step === "number" ? `${index + 1}. (${plural(step, "more step")})` : `${index + 1}. ${markdownPlace(step.location, link)} ${markdownProse(clipLine(step.message, LONGEST.step))}`
  );
  return `<details><summary>From cause to effect</summary>

${items.join("\n")}

</details>`;
}
function renderFinding(finding, options) {
  const { severity, rule, fix, witness, trace } = finding;
  const scope = scopeOf(finding);
  const footer = [severity, markdownCode(rule), ...scope ? [markdownProse(clipLine(scope, LONGEST.detail))] : []];
  return [
    `**${markdownTitle(finding)}**`,
    markdownProse(clipLine(detailOf(finding), LONGEST.detail)),
    ...fix ? rewrite(fix, options.fix, new Excerpts(options.read).about(finding)) : [],
    ...witness ? witnessParts(witness) : [],
    trace.length > 0 && traceDetails(trace, options.link),
    `<sub>${footer.join(" \xB7 ")}</sub>`
  ].filter(Boolean).join("\n\n");
}

// src/report/summary.ts
var FINDINGS_IN_FULL = 20;
var TABLE_ROWS = 25;
var COVERAGE_ROWS = 10;
var LAST_LINE_BYTES = 120;
var name = (text) => markdownCode(clipLine(text, 200));
var sentence = (text) => markdownProse(clipLine(text, 500));
var rest = (count, noun) => count > 0 ? [`And ${plural(count, `more ${noun}`)}.`] : [];
var Budget = class {
  constructor(left) {
    this.left = left;
  }
  /** The part if it fits, with the blank line after it, or else nothing. */
  take(part, keep = 0) {
    if (!part) return [];
    const bytes = Buffer.byteLength(part) + 2;
    if (bytes > this.left - keep) return [];
    this.left -= bytes;
    return [part];
  }
};
function countTable(noun, findings, keysOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    for (const key of keysOf(finding)) (groups.get(key) ?? groups.set(key, []).get(key)).push(finding);
  }
  const rows = [...groups].map(([key, group]) => ({ key, counts: SEVERITIES.map((severity) => countOf(group, severity)) })).sort((a, b) => a.counts.map((count, index) => b.counts[index] - count).find(Boolean) ?? (a.key < b.key ? -1 : 1));
  const table = markdownTable(
    [noun[0].toUpperCase() + noun.slice(1), "Errors:", "Warnings:", "Notes:"],
    rows.slice(0, TABLE_ROWS).map(({ key, counts }) => [name(key), ...counts.map(String)])
  );
  return [`### By ${noun}`, table, ...rest(rows.length - TABLE_ROWS, noun)].join("\n\n");
}
function pathList(entries, noun) {
  const items = entries.slice(0, COVERAGE_ROWS).map(({ path, reason }) => `- ${name(path)}: ${sentence(reason)}`);
  return [items.join("\n"), ...rest(entries.length - COVERAGE_ROWS, noun)].join("\n\n");
}
function coverageSection(coverage) {
  const { opaque, skipped, hint } = coverage;
  const brief = [releasesOf(coverage), opaqueOf(coverage), hint].flatMap((text) => text ? sentence(text) : []);
  const parts = brief.length > 0 ? [brief.join(" ")] : [];
  if (opaque.length > 0) {
    const rows = opaque.slice(0, COVERAGE_ROWS).map((entry) => [name(entry.name), OPAQUE_NOUNS[entry.kind], String(entry.count), sentence(entry.reason ?? "")]);
    const table = markdownTable(["Name", "Kind", "Times met:", "Why"], rows);
    parts.push(
      "<details><summary>What could not be seen</summary>",
      table,
      ...rest(opaque.length - COVERAGE_ROWS, "name"),
      "</details>"
    );
  }
  if (skipped.length > 0) parts.push("Skipped:", pathList(skipped, "path"));
  return parts.length > 0 ? ["### Coverage", ...parts].join("\n\n") : void 0;
}
function findingSections(findings, { link, read }, budget) {
  const parts = [];
  let shown = 0;
  for (const finding of findings.slice(0, FINDINGS_IN_FULL)) {
    if (finding.severity === "note") break;
    const heading = `#### ${finding.severity === "error" ? "Error" : "Warning"} at ${markdownPlace(finding.location, link)}`;
    const body = renderFinding(finding, { link, read, fix: "diff" });
    const [part] = budget.take(`${shown === 0 ? "### Findings\n\n" : "---\n\n"}${heading}

${body}`, LAST_LINE_BYTES);
    if (!part) break;
    parts.push(part);
    shown++;
  }
  const lines = [];
  for (const finding of findings.slice(shown)) {
    const heading = lines.length > 0 ? "" : `### ${shown > 0 ? "Other findings" : "Findings"}

`;
    const item = `- ${finding.severity} at ${markdownPlace(finding.location, link)}: ${markdownTitle(finding)} (${name(finding.rule)})`;
    const [line] = budget.take(heading + item, LAST_LINE_BYTES);
    if (!line) break;
    lines.push(line);
  }
  if (lines.length > 0) parts.push(lines.join("\n"));
  const left = findings.length - shown - lines.length;
  if (left > 0)
    parts.push(...budget.take(`${plural(left, "more finding")} did not fit here. The JSON report holds them all.`));
  return parts;
}
function renderSummary(report, options) {
  const { findings, coverage } = report;
  const budget = new Budget(options.maxBytes);
  const keep = findings.length > 0 ? LAST_LINE_BYTES : 0;
  const head = [
    ...budget.take(`## preplan ${options.mode}

**${totalsOf(report, options.mode === "review")}**`),
    ...[
      coverage.refused.length > 0 ? `Not checked:

${pathList(coverage.refused, "configuration")}` : void 0,
      ...options.notices ?? [],
      existingOf(report),
      findings.some((finding) => finding.assumesEmptyState) ? EMPTY_STATE : void 0
    ].flatMap((part) => budget.take(part, keep))
  ];
  const aside = (part) => budget.take(part, keep && options.maxBytes / 2);
  const tables = options.mode === "audit" && findings.length > 0 ? [
    countTable("rule", findings, ({ rule }) => [rule]),
    countTable("root", findings, ({ roots }) => roots)
  ].flatMap(aside) : [];
  const tail = aside(coverageSection(coverage));
  return [...head, ...tables, ...findingSections(findings, options, budget), ...tail].map((part) => `${part}
`).join("\n");
}

export {
  parsePatch,
  FILE_HEADERS_ONLY,
  createTwoFilesPatch,
  secretsOf,
  masked,
  Excerpts,
  markdownPlace,
  markdownTitle,
  renderFinding,
  renderSummary,
  tuneForShortRun
};
