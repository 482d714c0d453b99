"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_core = require("./core.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/report/json.ts
function findingIn(finding, shown) {
	const moved = (location) => ({
		...location,
		file: shown(location.file)
	});
	const located = (part) => ({
		...part,
		location: moved(part.location)
	});
	const { culprit, fix, witness } = finding;
	return {
		...located(finding),
		...culprit && { culprit: moved(culprit) },
		trace: finding.trace.map(located),
		...fix && { fix: {
			...fix,
			edits: fix.edits.map(located)
		} },
		...witness && { witness: {
			...witness,
			module: shown(witness.module)
		} },
		roots: finding.roots.map((root) => shown(root))
	};
}
function toJsonReport({ findings, existing, coverage }, shown = (path) => path) {
	return {
		version: 1,
		findings: findings.map((finding) => findingIn(finding, shown)),
		existing: existing.map((finding) => findingIn(finding, shown)),
		coverage: {
			...coverage,
			configurations: coverage.configurations.map((entry) => ({
				...entry,
				folder: shown(entry.folder)
			})),
			skipped: coverage.skipped.map((entry) => ({
				...entry,
				path: shown(entry.path)
			})),
			refused: coverage.refused.map((entry) => ({
				...entry,
				path: shown(entry.path)
			}))
		}
	};
}
// src/cli/paths.ts
function relativePath(folder, absolute) {
	return node_path.default.relative(folder, absolute).replaceAll(node_path.default.sep, "/") || ".";
}
function pathInside(root, absolute) {
	const relative = relativePath(root, absolute);
	return /^\.\.(\/|$)/.test(relative) || node_path.default.isAbsolute(relative) ? void 0 : relative;
}
function workspacePath(root, absolute) {
	return pathInside(root, absolute) ?? pathInside(root, (0, node_fs.realpathSync)(absolute));
}
function existingPath(cwd, typed, what) {
	const absolute = node_path.default.resolve(cwd, typed);
	try {
		return {
			absolute,
			isFolder: (0, node_fs.statSync)(absolute).isDirectory()
		};
	} catch (error) {
		const { code } = error;
		const problem = code === "ENOENT" || code === "ENOTDIR" ? "does not exist" : `can't be read (${code})`;
		throw new require_core.UsageError(`The ${what} \`${typed}\` ${problem}.`);
	}
}
function existingFile(cwd, typed, what) {
	const { absolute, isFolder } = existingPath(cwd, typed, what);
	if (isFolder) throw new require_core.UsageError(`The ${what} \`${typed}\` is a folder.`);
	return absolute;
}
function existingFolder(cwd, typed, what) {
	const { absolute, isFolder } = existingPath(cwd, typed, what);
	return isFolder ? absolute : node_path.default.dirname(absolute);
}
Object.defineProperty(exports, "existingFile", {
	enumerable: true,
	get: function() {
		return existingFile;
	}
});
Object.defineProperty(exports, "existingFolder", {
	enumerable: true,
	get: function() {
		return existingFolder;
	}
});
Object.defineProperty(exports, "pathInside", {
	enumerable: true,
	get: function() {
		return pathInside;
	}
});
Object.defineProperty(exports, "relativePath", {
	enumerable: true,
	get: function() {
		return relativePath;
	}
});
Object.defineProperty(exports, "toJsonReport", {
	enumerable: true,
	get: function() {
		return toJsonReport;
	}
});
Object.defineProperty(exports, "workspacePath", {
	enumerable: true,
	get: function() {
		return workspacePath;
	}
});
