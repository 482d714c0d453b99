"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./core.js");
// src/workspace/discovery/data-files.ts
const ANY = "\0";
const TOP = "";
const MAX_STEPS = 200;
const READER = /^(core::)?(templatefile|file(set|exists|md5|base64)?|file(base64)?sha\d+)$/;
const MAY_READ = /file\w{0,20}\s*\(|source"?\s*[=:]\s*"[^.]/;
const CLIMB = /(?:\.\.[/\\]|[/\\]\.\.(?=")|"\.\.(?="))[\w ./\\-]*/g;
function patternsOf(expression, place, budget = { steps: MAX_STEPS }) {
	if (--budget.steps < 0) return [ANY];
	const of = (inner) => patternsOf(inner, place, budget);
	const joined = (parts) => parts.reduce((starts, ends) => {
		const few = starts.length * ends.length > 16 ? [ANY] : ends;
		return starts.flatMap((start) => few.map((end) => start + end));
	}, [""]);
	const node = require_core.unwrap(expression);
	switch (node.kind) {
		case "string": return [node.value.replaceAll("\\", "/")];
		case "template": return joined(node.parts.map(of));
		case "conditional": return [...of(node.whenTrue), ...of(node.whenFalse)];
		case "attribute": {
			const scope = node.source.kind === "name" ? node.source.name : void 0;
			if (scope === "path") return [`${TOP}${node.name === "module" ? place.module.folder : place.root}`];
			const local = scope === "local" ? place.module.locals.get(node.name) : void 0;
			return local ? of(local.value) : [ANY];
		}
		case "call": {
			const [first, ...rest] = node.args;
			if (!first || node.expands) return [ANY];
			if (/^(abspath|pathexpand)$/.test(node.name)) return of(first);
			if (node.name === "dirname") return of(first).map((path) => path.includes(ANY) ? ANY : `${path}/..`);
			if (node.name !== "format" || first.kind !== "string") return [ANY];
			const pieces = first.value.split(/%[-\d.]*[svd]/);
			if (pieces.length !== rest.length + 1) return [ANY];
			return joined(pieces.flatMap((piece, index) => [[piece], rest[index] ? of(rest[index]) : [""]]));
		}
		default: return [ANY];
	}
}
function fits(path, pattern) {
	const [start = "", ...pieces] = pattern.split(ANY);
	const end = pieces.pop();
	if (end === void 0) return path === start;
	if (!path.startsWith(start)) return false;
	let at = start.length;
	for (const piece of pieces) {
		const found = path.indexOf(piece, at);
		if (found < 0) return false;
		at = found + piece.length;
	}
	return path.length - end.length >= at && path.endsWith(end);
}
function anchored(pattern, root) {
	const computed = pattern.indexOf(ANY);
	const lastClimb = pattern.lastIndexOf("../");
	if (computed >= 0 && lastClimb > computed) return ANY + pattern.slice(lastClimb + 3);
	if (computed === 0) return ANY + pattern.slice(1).replace(/^\.?\//, "").replaceAll("/./", "/");
	return pattern.startsWith(TOP) ? require_core.joinPath(".", pattern.slice(1)) : require_core.joinPath(root, pattern);
}
var DataFiles = class {
	constructor(survey) {
		this.survey = survey;
		this.climbs = new Map();
		this.readers = new Map();
	}
	readBy(root, paths) {
		const tree = new Set([root]);
		for (const folder of tree) for (const callee of this.survey.likelyCallees(folder)) tree.add(callee);
		const reachable = this.withinReach(root, [...tree], paths);
		if (reachable.length === 0) return [];
		const modules = [...tree].filter((folder) => this.mayRead(folder)).map((one) => this.survey.readableModule(one));
		if (modules.includes(void 0)) return reachable;
		const patterns = modules.flatMap((module) => this.patternsIn({
			root,
			module
		}));
		return reachable.filter((path) => patterns.some((pattern) => fits(path, pattern)));
	}
	withinReach(root, tree, paths) {
		const fromVarFiles = this.climbsInVarFiles();
		const inputs = [void 0, ...require_core.upwardsFrom(root)].flatMap((owner) => fromVarFiles.get(owner) ?? []);
		const starts = tree.flatMap((folder) => [...this.climbsIn(folder), ...inputs].flatMap((climb) => [require_core.joinPath(folder, climb), require_core.joinPath(root, climb)]));
		return paths.filter((path) => tree.some((folder) => require_core.isWithin(path, folder)) || starts.some((start) => start === "." || path.startsWith(start)));
	}
	patternsIn(place) {
		const patterns = [];
		const add = (found) => patterns.push(...found.map((one) => anchored(one, place.root)));
		require_core.visitModule(place.module, (node) => {
			if (node.kind !== "call" || !READER.test(node.name) || !node.args[0]) return;
			const paths = patternsOf(node.args[0], place);
			if (node.name.endsWith("fileset")) {
				const loosened = (node.args[1] ? patternsOf(node.args[1], place) : [ANY]).map((glob) => glob.replace(/\*\*\/?|[*?]|[[{].*/g, ANY));
				add(paths.flatMap((folder) => loosened.map((glob) => `${folder}/${glob}`)));
				return;
			}
			add(paths);
			const reads = (path) => /file\w{0,20}\(/.test(this.survey.text(anchored(path, place.root)));
			if (node.name.endsWith("templatefile") && paths.some(reads)) add([ANY]);
		});
		for (const call of place.module.calls.values()) {
			if (require_core.isLocalSource(require_core.writtenString(call.source) ?? "./")) continue;
			for (const { value } of call.arguments.values()) require_core.visit(value, (node) => {
				if (node.kind !== "string" && node.kind !== "template" && node.kind !== "attribute") return;
				const paths = patternsOf(node, place).filter((path) => /\/[^/]/.test(path.split(ANY)[0]));
				add(paths.flatMap((path) => [path, `${path}/${ANY}`]));
				return false;
			});
		}
		return patterns;
	}
	mayRead(folder) {
		return require_core.entryFor(this.readers, folder, () => this.survey.textsIn(folder).some((text) => MAY_READ.test(text)));
	}
	climbsIn(folder) {
		return require_core.entryFor(this.climbs, folder, () => [...new Set(this.survey.textsIn(folder).flatMap(climbsInText))]);
	}
	climbsInVarFiles() {
		if (!this.varFileClimbs) {
			this.varFileClimbs = new Map();
			for (const path of this.survey.layout.varFiles) {
				const owner = this.survey.layout.ownerOf(path);
				const climbs = [...this.varFileClimbs.get(owner) ?? [], ...climbsInText(this.survey.text(path))];
				this.varFileClimbs.set(owner, [...new Set(climbs)]);
			}
		}
		return this.varFileClimbs;
	}
};
function climbsInText(text) {
	const climbs = [...text.matchAll(CLIMB)].map(([climb]) => climb.replaceAll("\\", "/").replace(/^["/]/, ""));
	return /dirname\(\s*(abspath\(\s*)?path\./.test(text) ? [...climbs, ".."] : climbs;
}
// src/workspace/discovery/reach.ts
const UNTIED = "not checked: no root is known to use this var file; name it under `environments` in .preplan.yml";
const MAX_ALIASES = 1e5;
function aliasesOf(path, linksTo) {
	const aliases = new Set([path]);
	for (const alias of aliases) for (const real of require_core.upwardsFrom(alias)) for (const link of linksTo.get(real) ?? []) {
		if (aliases.size > MAX_ALIASES || require_core.isWithin(link, real) || require_core.isWithin(alias, link) || alias.length > 1024) continue;
		aliases.add(alias === real ? link : `${link}/${require_core.pathBelow(alias, real)}`);
	}
	return [...aliases];
}
var Reach = class {
	constructor(discovery, base, options) {
		this.discovery = discovery;
		this.base = base;
		this.options = options;
		this.folders = new Set();
		this.survey = discovery.survey;
		this.candidates = discovery.candidates();
	}
	spellings(changed) {
		const { layout, workspace } = this.survey;
		const broken = [...layout.folders.keys()].flatMap((folder) => (workspace.files.brokenLinks?.(folder) ?? []).map((name) => require_core.childPath(folder, name)));
		const linksTo = new Map();
		const moved = [];
		for (const link of [...layout.links.keys(), ...broken]) {
			const [now, before] = [layout.links.get(link), this.base.files.realPath(link)];
			const real = now ?? before;
			if (real !== void 0) require_core.append(linksTo, real, link);
			if (now !== void 0 && before !== void 0 && now !== before) moved.push(link);
		}
		return new Map([...changed, ...moved].map((path) => [path, aliasesOf(path, linksTo)]));
	}
	addConfiguration(paths) {
		const { survey } = this;
		const { files } = survey.workspace;
		const modules = new Set();
		for (const path of paths) {
			const name = require_core.nameOf(path);
			if (require_core.isConfigFile(name)) modules.add(require_core.resolvedPath(files, require_core.folderOf(path)));
			else if (name === ".terraform.lock.hcl") this.folders.add(require_core.folderOf(path));
			else if (require_core.VERSION_FILES.some((file) => file.name === name)) this.addRepinned(require_core.folderOf(path));
			else if (survey.layout.terragruntFiles.includes(path) || name === "terragrunt.hcl") this.addRunBy(path);
			else if (files.list(path) ?? this.base.files.list(path)) for (const callee of survey.calleesWithin(require_core.resolvedPath(files, path))) modules.add(callee);
		}
		for (const folder of modules) {
			this.folders.add(folder);
			for (const caller of survey.likelyCallers(folder)) if (!modules.has(caller) && (survey.calls(caller, folder) || !survey.isWhole(caller))) modules.add(caller);
		}
	}
	addVarFile(paths) {
		const { discovery, survey, base } = this;
		const { workspace, layout } = survey;
		const isNamedFor = (root) => [...discovery.environments.varFilesFor(root), ...[workspace, base].flatMap((tree) => require_core.configuredInputs(tree, root).flatMap(({ varFiles }) => varFiles))].some((path) => paths.includes(path));
		const owners = paths.flatMap((path) => [require_core.folderOf(path), layout.ownerOf(path) ?? require_core.folderOf(path)]);
		const { targets, refused } = discovery.judge(new Set([...owners, ...this.candidates.filter(isNamedFor)]));
		const isRemoved = paths.every((path) => workspace.files.realPath(path) === void 0);
		const takers = targets.filter(({ environments }) => isRemoved || environments.some(({ varFiles }) => varFiles.some((one) => paths.includes(one))));
		for (const { folder } of [...takers, ...refused]) this.folders.add(folder);
		return takers.length + refused.length > 0;
	}
	addDataFiles(paths) {
		const read = new Set();
		if (paths.length === 0) return read;
		const dataFiles = new DataFiles(this.survey);
		for (const folder of this.candidates) for (const path of dataFiles.readBy(folder, paths)) {
			this.folders.add(folder);
			read.add(path);
		}
		return read;
	}
	addRepinned(top) {
		for (const folder of this.candidates.filter((candidate) => require_core.isWithin(candidate, top))) {
			const [now, before] = [this.survey.workspace, this.base].map((tree) => require_core.pinnedRelease(tree, folder, this.options.engine));
			if (now.engine !== before.engine || now.version !== before.version) this.folders.add(folder);
		}
	}
	addRunBy(path) {
		const [now, before] = [this.survey.workspace, this.base].map(({ files }) => {
			const text = files.read(path)?.toString();
			return text === void 0 ? [] : require_core.foldersRunBy(path, text, this.survey.layout);
		});
		for (const folder of [...now, ...before]) if (now.includes(folder) !== before.includes(folder)) this.folders.add(folder);
	}
};
function reachedTargets(head, base, changes, options) {
	const { config } = head;
	const discovery = new require_core.Discovery(head, options);
	const changed = changes.flatMap(({ path, previousPath }) => previousPath === void 0 ? [path] : [path, previousPath]).filter((path) => !require_core.folderOf(path).split("/").some(require_core.isToolFolder));
	const reach = new Reach(discovery, base, options);
	const spellings = reach.spellings(changed);
	const paths = [...new Set([...spellings.values()].flat())];
	const settings = [...config.path === void 0 ? require_core.CONFIG_NAMES : [config.path], ...config.providerSchemas];
	if (paths.some((path) => settings.includes(path))) return discovery.judge(discovery.candidates());
	reach.addConfiguration(paths);
	const isInput = (path) => require_core.isVarFile(path) || discovery.environments.mayBeVarFile(path);
	const untied = [...spellings].filter(([, aliases]) => !(aliases.some(isInput) && reach.addVarFile(aliases)));
	const isData = (path) => !require_core.isConfigFile(require_core.nameOf(path)) && require_core.nameOf(path) !== ".terraform.lock.hcl";
	const read = reach.addDataFiles(untied.flatMap(([, aliases]) => aliases).filter(isData));
	const unchecked = untied.filter(([path, aliases]) => {
		const owner = discovery.survey.layout.ownerOf(path);
		const isOurs = owner === void 0 || discovery.isInScope(owner);
		const isUsable = require_core.isVarFile(path) && !require_core.isSampleVarFile(path) && head.files.realPath(path) !== void 0;
		return isOurs && isUsable && !config.isIgnored(path) && !aliases.some((alias) => read.has(alias));
	}).map(([path]) => ({
		folder: path,
		reason: UNTIED
	}));
	const found = discovery.judge(reach.folders);
	return {
		...found,
		skipped: [...found.skipped, ...unchecked]
	};
}
// src/analysis/comparison.ts
function earlierFolders(changes, base) {
	const renamed = new Map();
	for (const { path, previousPath } of changes) {
		const folder = require_core.folderOf(path);
		if (previousPath && require_core.hasConfigExtension(path) && !base.list(folder)) renamed.set(folder, require_core.folderOf(previousPath));
	}
	return (folder) => renamed.get(folder) ?? folder;
}
function readingUnchangedFrom(head, { files, changes }) {
	const changed = new Set(changes.flatMap(({ path, previousPath }) => [path, previousPath]));
	return {
		...files,
		read(path, mostBytes) {
			const real = files.realPath(path);
			return real !== void 0 && !changed.has(real) && head.realPath(real) === real ? head.read(real, mostBytes) : files.read(path, mostBytes);
		}
	};
}
function alreadyThere(head, base, earlierFolder) {
	const known = new Map([...require_core.fingerprints(base)].map(([claim, fingerprint]) => [fingerprint, claim]));
	const scopesOf = ({ scenarios }, rename) => [...scenarios.keys()].map(({ target, inputs }) => `${rename(target.folder)} ${inputs.environment.name}`);
	const old = new Set();
	for (const [claim, fingerprint] of require_core.fingerprints(head, earlierFolder)) {
		const earlier = known.get(fingerprint);
		if (!earlier || require_core.RANKS[claim.statement.severity] < require_core.RANKS[earlier.statement.severity]) continue;
		const scopes = new Set(scopesOf(earlier, (folder) => folder));
		if (!(claim.places.size > earlier.places.size || claim.statement.severity === "error" && scopesOf(claim, earlierFolder).some((scope) => !scopes.has(scope)))) old.add(claim);
	}
	return old;
}
// src/analysis/change.ts
async function surveyChange(session, workspace, given) {
	const { changes } = given;
	const base = workspace.fork(readingUnchangedFrom(session.request.files, given));
	const { request, remote, catalog, discovery } = session;
	const { targets, skipped, refused } = reachedTargets(workspace, base, changes, discovery);
	const earlierFolder = earlierFolders(changes, base.files);
	const folders = new Set(targets.map(({ folder }) => earlierFolder(folder)));
	const renamed = [...folders].filter((folder) => !workspace.files.list(folder));
	const baseTargets = new require_core.Discovery(base, {
		...discovery,
		paths: [...discovery.paths, ...renamed]
	}).judge(folders).targets;
	await Promise.all([remote.prepare(workspace, targets), remote.prepare(base, baseTargets)]);
	const terms = {
		release: request.release,
		catalog,
		planned: await require_core.plansOf(session),
		stateOf: () => require_core.EVERYTHING
	};
	if (terms.planned) require_core.bindPlans(workspace, targets, terms);
	const headFolders = new Map(targets.map(({ folder }) => [earlierFolder(folder), folder]));
	const before = await require_core.survey(base, baseTargets, {
		...terms,
		headFolder: (folder) => headFolders.get(folder) ?? folder
	});
	const head = await require_core.survey(workspace, targets, {
		...request,
		...terms,
		stateOf(target, { name }) {
			const folder = earlierFolder(target.folder);
			if (before.coverage.refused.some((refusal) => refusal.folder === folder)) return require_core.assumedState(target);
			const outcomes = before.outcomes.filter(({ scenario }) => scenario.target.folder === folder);
			const same = outcomes.filter(({ scenario }) => scenario.inputs.environment.name === name);
			const isRenamedOnly = name === void 0 || outcomes.every(({ scenario }) => scenario.inputs.environment.name === void 0);
			return require_core.stateOfBase((same.length > 0 || !isRenamedOnly ? same : outcomes).flatMap(({ instances }) => instances));
		}
	});
	head.coverage.skipped.push(...skipped);
	head.coverage.refused.push(...refused);
	return {
		head,
		old: alreadyThere(head.claims.all, before.claims.all, earlierFolder),
		before: {
			survey: before,
			earlierFolder
		}
	};
}
exports.surveyChange = surveyChange;
