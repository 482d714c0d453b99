"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
// src/workspace/sources/git-changes.ts
var git_changes_exports = require_rolldown_runtime.__exportAll({
	gitChanges: () => gitChanges,
	mergeBase: () => mergeBase
});
function mergeBase(root, ref) {
	const id = require_core.askGit(root, [
		"merge-base",
		require_core.commitOf(root, ref),
		"HEAD"
	]);
	if (!id) throw new require_core.UsageError(`\`${ref}\` and HEAD share no history in this checkout. If it is shallow, run \`git fetch --unshallow\`.`);
	return id.toString().trim();
}
function readChanges(fields) {
	const changes = [];
	for (let at = 0; at < fields.length;) {
		const letter = fields[at++][0];
		const path = fields[at++];
		if (letter === "R") changes.push({
			path: fields[at++],
			status: "renamed",
			previousPath: path
		});
		else changes.push({
			path,
			status: letter === "A" ? "added" : letter === "D" ? "removed" : "modified"
		});
	}
	return changes;
}
function withUntracked(root, base, tracked) {
	const changes = new Map(tracked.map((change) => [change.path, change]));
	const removed = new Set(tracked.filter(({ status }) => status === "removed").map(({ path }) => path));
	let trees;
	const isMove = (from, to) => {
		if (require_core.nameOf(from) !== require_core.nameOf(to) || !(require_core.hasConfigExtension(to) || require_core.isVarFile(to))) return false;
		const [before, after] = trees ??= [require_core.gitSource(root, base), require_core.diskSource(root)];
		const content = after.read(to);
		return content !== void 0 && before.read(from)?.equals(content) === true;
	};
	for (const path of require_core.records(require_core.git(root, [
		"ls-files",
		"-z",
		"--others",
		"--exclude-standard"
	]))) {
		if (removed.delete(path)) {
			changes.set(path, {
				path,
				status: "modified"
			});
			continue;
		}
		const previousPath = [...removed].find((from) => isMove(from, path));
		if (previousPath === void 0) {
			changes.set(path, {
				path,
				status: "added"
			});
			continue;
		}
		removed.delete(previousPath);
		changes.delete(previousPath);
		changes.set(path, {
			path,
			status: "renamed",
			previousPath
		});
	}
	return [...changes.values()];
}
function gitChanges(root, base, head) {
	const from = require_core.commitOf(root, base);
	const diff = "diff -z --name-status --find-renames --relative --no-ext-diff --no-textconv --ignore-submodules=dirty";
	if (head !== void 0) return readChanges(require_core.records(require_core.git(root, [
		...diff.split(" "),
		from,
		require_core.commitOf(root, head),
		"--"
	])));
	const output = require_core.git(root, [
		...diff.split(" "),
		from,
		"--"
	], { settings: require_core.withoutFilters(root) });
	return withUntracked(root, from, readChanges(require_core.records(output)));
}
Object.defineProperty(exports, "gitChanges", {
	enumerable: true,
	get: function() {
		return gitChanges;
	}
});
Object.defineProperty(exports, "git_changes_exports", {
	enumerable: true,
	get: function() {
		return git_changes_exports;
	}
});
