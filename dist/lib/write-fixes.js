"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.js");
const require_paths = require("./paths.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/cli/write-fixes.ts
const refusal = (file, problem) => new require_core.UsageError(`\`${file}\` ${problem}, so no file was rewritten.`);
function attempt(file, action) {
	try {
		return action();
	} catch (error) {
		throw refusal(file, `can't be written (${error.code})`);
	}
}
function checkedTarget(root, file, before) {
	const target = attempt(file, () => node_fs.default.realpathSync(node_path.default.resolve(root, file)));
	const inside = require_paths.pathInside(root, target);
	if (inside === void 0 || /(^|\/)\.git(\/|$)/i.test(inside)) throw refusal(file, "leads outside the workspace");
	attempt(file, () => node_fs.default.accessSync(target, node_fs.default.constants.W_OK));
	const bytes = attempt(file, () => node_fs.default.readFileSync(target));
	if (bytes.equals(Buffer.from(before))) return target;
	throw refusal(file, bytes.toString() === before ? "is not UTF-8" : "changed while it was being analysed");
}
function stage(target, temporary, text) {
	const { mode, uid, gid } = node_fs.default.statSync(target);
	node_fs.default.writeFileSync(temporary, text, {
		flag: "wx",
		mode: 384,
		flush: true
	});
	if (process.getuid?.() === 0) node_fs.default.chownSync(temporary, uid, gid);
	node_fs.default.chmodSync(temporary, mode);
}
function writeFixes(root, files) {
	const targets = new Map();
	for (const [file, { before, after }] of files) {
		const target = checkedTarget(root, file, before);
		const twin = targets.get(target);
		if (twin && twin.after !== after) throw refusal(file, `is the same file as \`${twin.file}\`, and their rewrites differ`);
		const temporary = node_path.default.join(node_path.default.dirname(target), `.preplan-${crypto.randomUUID()}.tmp`);
		targets.set(target, {
			file,
			after,
			temporary
		});
	}
	try {
		for (const [target, { file, after, temporary }] of targets) attempt(file, () => stage(target, temporary, after));
		for (const [target, { temporary }] of targets) node_fs.default.renameSync(temporary, target);
	} finally {
		for (const { temporary } of targets.values()) node_fs.default.rmSync(temporary, { force: true });
	}
}
exports.writeFixes = writeFixes;
