"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_core = require("./core.js");
const require_paths = require("./paths.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
// src/cli/request.ts
function openWorkspace(cwd, firstPath) {
	const first = require_paths.existingFolder(cwd, firstPath, "path");
	let root = require_core.findWorkspaceRoot(cwd);
	if (require_paths.workspacePath(root, first) === void 0) root = require_core.findWorkspaceRoot((0, node_fs.realpathSync)(first));
	return {
		cwd,
		root,
		files: require_core.diskSource(root)
	};
}
function inWorkspace({ cwd, root, files }, typed, what, find) {
	const inside = require_paths.workspacePath(root, find(cwd, typed, what));
	if (inside !== void 0 && files.realPath(inside) !== void 0) return inside;
	throw new require_core.UsageError(`The ${what} \`${typed}\` leads outside the workspace, \`${root}\`, or into \`.git\`.`);
}
function releaseOf(engine, typed) {
	const [, line, patch] = /^v?(\d+\.\d+)(\.\d+)?(?:-[\w.]+)?$/.exec(typed.trim()) ?? [];
	const example = require_core.KNOWN_VERSIONS[engine].at(-1);
	if (line === void 0) throw new require_core.UsageError(`\`${typed}\` is not a version. Give one such as ${example}.`);
	const [major, minor] = line.split(".").map(Number);
	if (engine === "tofu" ? major < 1 || major === 1 && minor < 6 : major < 1 && minor < 12) throw new require_core.UsageError(`Version ${typed} is too old: ${engine === "tofu" ? "OpenTofu starts at 1.6" : "preplan reads the language of Terraform 0.12 and later"}.`);
	const lastPatch = [...require_core.KNOWN_VERSIONS[engine], ...require_core.OLD_VERSIONS].find((known) => known.startsWith(`${line}.`)) ?? `${line}.0`;
	return {
		engine,
		version: patch ? line + patch : lastPatch
	};
}
function chosenRelease({ terraformVersion, tofuVersion }) {
	if (tofuVersion === void 0) return terraformVersion === void 0 ? void 0 : releaseOf("terraform", terraformVersion);
	if (terraformVersion !== void 0) throw new require_core.UsageError("Give a Terraform version or an OpenTofu version, not both.");
	return releaseOf("tofu", tofuVersion);
}
function planOf(workspace, typed) {
	const { cwd, root } = workspace;
	const split = (0, node_fs.existsSync)(node_path.default.resolve(cwd, typed)) ? -1 : typed.indexOf("=");
	const name = typed.slice(split + 1);
	const absolutePath = require_paths.existingFile(cwd, name, "plan");
	return {
		name,
		absolutePath,
		folder: require_paths.workspacePath(root, node_path.default.dirname(absolutePath)),
		root: split < 0 ? void 0 : inWorkspace(workspace, typed.slice(0, split), "plan's root", require_paths.existingFolder)
	};
}
function configOf({ cwd, root, files }, typed) {
	const rules = require_core.RULES.map((rule) => rule.id);
	if (typed === void 0) return require_core.loadConfig(files, void 0, rules);
	const absolute = require_paths.existingFile(cwd, typed, "config file");
	const inside = require_paths.pathInside(root, absolute);
	if (inside !== void 0) return require_core.loadConfig(files, inside, rules);
	const real = (0, node_fs.realpathSync)(absolute);
	return require_core.loadConfig(require_core.diskSource(node_path.default.dirname(real)), node_path.default.basename(real), rules);
}
async function baseOf(root, ref) {
	if (!(0, node_fs.existsSync)(node_path.default.join(root, ".git"))) throw new require_core.UsageError(`A base needs a git checkout, and \`${root}\` is in none.`);
	const [{ gitSource }, { gitChanges, mergeBase }] = await Promise.all([Promise.resolve().then(() => require("./core.js")).then((n) => n.git_source_exports), Promise.resolve().then(() => require("./git-changes.js")).then((n) => n.git_changes_exports)]);
	const commit = mergeBase(root, ref);
	return {
		files: gitSource(root, commit),
		changes: gitChanges(root, commit)
	};
}
async function fetcherOf(token) {
	const [{ createModuleFetcher }, { homedir }] = await Promise.all([Promise.resolve().then(() => require("./fetcher.js")), Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("node:os"), 1))]);
	return createModuleFetcher({
		token,
		cacheFolder: node_path.default.join(process.env.XDG_CACHE_HOME || node_path.default.join(homedir(), ".cache"), "preplan", "modules")
	});
}
async function prepareRun(options) {
	const { varFiles = [], planJson = [], providerSchemas = [] } = options;
	const paths = options.paths?.length ? options.paths : ["."];
	const cwd = (0, node_fs.realpathSync)(require_paths.existingFolder(".", options.cwd ?? ".", "folder"));
	const workspace = openWorkspace(cwd, paths[0]);
	const { root, files } = workspace;
	return {
		root,
		request: {
			files,
			paths: [...new Set(paths.map((typed) => inWorkspace(workspace, typed, "path", require_paths.existingFolder)))],
			release: chosenRelease(options),
			varFiles: varFiles.map((typed) => inWorkspace(workspace, typed, "var file", require_paths.existingFile)),
			terraformWorkspace: options.workspace,
			plans: planJson.map((typed) => planOf(workspace, typed)),
			providerSchemas: providerSchemas.map((name) => ({
				name,
				absolutePath: require_paths.existingFile(cwd, name, "provider schema")
			})),
			config: await configOf(workspace, options.config),
			base: options.base === void 0 ? void 0 : await baseOf(root, options.base),
			fetchModule: options.downloadModules ? await fetcherOf(options.modulesToken) : void 0,
			onProgress: options.onProgress
		},
		shownPath: (file) => cwd === root ? file : require_paths.relativePath(cwd, node_path.default.join(root, file))
	};
}
Object.defineProperty(exports, "prepareRun", {
	enumerable: true,
	get: function() {
		return prepareRun;
	}
});
