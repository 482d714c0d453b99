"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_child_process = require("node:child_process");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_module = require("node:module");
let node_url = require("node:url");
let node_zlib = require("node:zlib");
let node_buffer = require("node:buffer");
// src/common/errors.ts
var LimitError = class extends Error {};
var UsageError = class extends Error {};
function unlessRefused(work) {
	try {
		return work();
	} catch (error) {
		if (error instanceof LimitError) return void 0;
		throw error;
	}
}
const isStackOverflow = (error) => error instanceof RangeError && /call stack/.test(error.message);
// src/workspace/paths.ts
const MAX_PATH_LENGTH = 4096;
const folderOf = (path) => node_path.posix.dirname(path);
const nameOf$1 = (path) => path.slice(path.lastIndexOf("/") + 1);
const childPath = (folder, name) => folder === "." ? name : `${folder}/${name}`;
function joinPath(folder, relative) {
	if (relative.length > MAX_PATH_LENGTH) return "..";
	const joined = node_path.posix.join(folder, relative);
	return joined.endsWith("/") ? joined.slice(0, -1) : joined;
}
function isWithin(path, folder) {
	return folder === "." || path === folder || path.startsWith(`${folder}/`);
}
const pathBelow = (path, folder) => folder === "." ? path : path.slice(folder.length + 1);
function upwardsFrom(path) {
	const paths = [path];
	for (let above = folderOf(path); above !== paths.at(-1); above = folderOf(above)) paths.push(above);
	return paths;
}
// src/workspace/conventions.ts
const TOOL_FOLDER = /^(\.terra(form|grunt|space|mate)([.-].*)?|\.external_modules|\.infracost|\.cache|\.direnv|\.tox|\.venv|node_modules|cdktf\.out|__pycache__)$/;
const SHOWCASE_FOLDER = /^[_.]?((examples?|samples?|demos?)([-_].*)?|(.*[-_])?fixtures?|test[-_]?data|e2e)$/i;
const TEST_FOLDER = /^(tests?|testing|terratest)$/i;
const CONTAINER_FOLDER = /^[_.]?(envs?|environments?|(tf|env)?[-_]?vars?([-_]?files)?|variables|values|configs?|configurations?|conf|settings|inputs|param(eter)?s|workspaces?|stages?|accounts?|regions?|deploy(ments?)?|live)$/i;
const ENVIRONMENT_NAME = /(^|[^a-z])(dev(elop(ment)?)?|(pre|non)?prod(uction)?|prd|stag(e|ing)|stg|test(ing)?|qa|uat|sandbox|int(egration)?|demo|live)([^a-z]|$)/i;
const isToolFolder = (name) => TOOL_FOLDER.test(name);
const isContainerFolder = (name) => CONTAINER_FOLDER.test(name);
const isEnvironmentName = (name) => ENVIRONMENT_NAME.test(name);
function isShowcase(folder) {
	const names = folder.split("/");
	return names.some((name, index) => (SHOWCASE_FOLDER.test(name) || TEST_FOLDER.test(name)) && !isContainerFolder(names[index - 1] ?? ""));
}
const isWrapper = (folder) => /(^|\/)wrappers(\/|$)/.test(folder);
const isAmongModules = (folder) => /(^|[/_-])modules?\/|(^|\/)modules$/i.test(folder);
const isAmongTemplates = (folder) => /(^|\/)[_.]?(templates?|skeletons?|mixins?|exports|docs|snippets?|fragments?|partials?|fixtures?|testdata|autogen)(\/|$)|\{\{/i.test(folder);
const isVarFile = (path) => /\.tfvars(\.json)?$/.test(path);
const isAutoLoaded = (path) => /(^terraform|\.auto)\.tfvars(\.json)?$/.test(nameOf$1(path));
function isSampleVarFile(path) {
	const name = nameOf$1(path);
	return name.includes(".tfvars") && !isAutoLoaded(name) && /(^|[._-])(example|sample|template|tmpl|tpl|dist|enc|gpg)([._-]|$)/i.test(name);
}
const isBackendSettings = (path) => /(^|[/._-])backends?([._-]|\/[^/]*$)/i.test(path);
const isForLinter = (path) => /(^|[/._-])((tf)?lint|checkov|tfsec|trivy)[/._-]/i.test(path);
const isSharedVarFile = (path) => /^[_.]?(common|globals?|shared|base|secrets?)\.tfvars/i.test(nameOf$1(path));
// src/workspace/inputs/configured-inputs.ts
function fill(pattern, root, env) {
	const values = {
		env,
		root: nameOf$1(root),
		parent: nameOf$1(folderOf(root)),
		path: root
	};
	return pattern.replace(/\{(env|root|parent|path)\}/g, (_, name) => values[name]);
}
const fillPath = (pattern, root, env) => joinPath(".", fill(pattern, root, env));
const isPerRoot = (pattern) => /\{(root|parent|path)\}/.test(pattern);
function namesFound(files, pattern, root) {
	const [before = "", after] = fill(pattern, root, "\0").split("\0");
	if (after === void 0) return [];
	const [prefix, suffix] = [nameOf$1(before), after.split("/")[0]];
	return (files.list(joinPath(".", before.slice(0, before.length - prefix.length))) ?? []).filter(({ name }) => name.startsWith(prefix) && name.endsWith(suffix)).map(({ name }) => name.slice(prefix.length, name.length - suffix.length)).filter((env) => env !== "" && files.realPath(fillPath(pattern, root, env)) !== void 0);
}
function namesFor$1(files, entry, root) {
	const found = (patterns) => new Set(patterns.flatMap((pattern) => namesFound(files, pattern, root)));
	const own = found(entry.varFiles.filter(isPerRoot));
	if (entry.names.length > 0) {
		const deployed = entry.names.filter((name) => own.has(name));
		return deployed.length > 0 ? deployed : entry.names;
	}
	const names = own.size > 0 ? own : found(entry.varFiles.filter((pattern) => !isPerRoot(pattern)));
	const fixed = entry.varFiles.filter((pattern) => !pattern.includes("{env}")).map((file) => fillPath(file, root, ""));
	const isFixed = (name) => entry.varFiles.some((pattern) => pattern.includes("{env}") && fixed.includes(fillPath(pattern, root, name)));
	return [...names].filter((name) => !isFixed(name));
}
function configuredInputs({ config, files }, root) {
	const byName = new Map();
	for (const entry of config.environments.filter((pattern) => pattern.appliesTo(root))) for (const name of namesFor$1(files, entry, root)) byName.set(name, {
		name,
		workspace: entry.workspace && fill(entry.workspace, root, name),
		varFiles: entry.varFiles.map((pattern) => fillPath(pattern, root, name))
	});
	return [...byName.values()];
}
// src/common/collections.ts
function entryFor(table, key, make) {
	let entry = table.get(key);
	if (entry === void 0 && !table.has(key)) table.set(key, entry = make(key));
	return entry;
}
function perObject(make) {
	const results = new WeakMap();
	return (key) => entryFor(results, key, make);
}
function append(lists, key, item) {
	if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) append(groups, keyOf(item), item);
	return groups;
}
function addCount(counts, key, count = 1) {
	const total = (counts.get(key) ?? 0) + count;
	counts.set(key, total);
	return total;
}
function countUpTo(items, offset, startOf) {
	let low = 0;
	for (let high = items.length; low < high;) {
		const middle = low + high >> 1;
		if (startOf(items[middle]) <= offset) low = middle + 1;
		else high = middle;
	}
	return low;
}
function mapEntries(entries, change) {
	const changed = new Map();
	entries.forEach((value, key) => changed.set(key, change(value, key)));
	return changed;
}
// src/common/limits.ts
const LIMITS = {
	fileBytes: 8388608,
	secondOpinionBytes: 2097152,
	syntaxNodes: 1e6,
	nesting: 200,
	chain: 1e3,
	moduleDepth: 100,
	templateDepth: 32,
	varFiles: 1e3,
	instances: 1e5,
	stringLength: 8388608,
	numberDigits: 1e4,
	valueSize: 2e6,
	steps: 12e6,
	stepsInAll: 24e6,
	budgetedEnvironments: 16,
	findings: 1e4,
	schemaBytes: 67108864,
	planBytes: 536870912,
	planBlockBytes: 4194304
};
// src/workspace/inputs/var-files.ts
const CONCEALED$1 = /^\0GITCRYPT|^\$ANSIBLE_VAULT|^U2FsdGVk|^version https:\/\/git-lfs|"ENC\[AES256_GCM,/;
function readVarFile({ files, cache }, path) {
	const bytes = files.read(path);
	if (!bytes || CONCEALED$1.test(bytes.toString("latin1"))) return {};
	const { tree, problem } = cache.parse(path, bytes, false).parsed;
	if (problem?.pastLimit) throw new LimitError(`${path}: ${problem.message}`);
	if (problem) return { problem: {
		kind: "syntax",
		message: problem.message,
		range: problem.range
	} };
	const [block] = tree.blocks;
	if (!block) return { values: tree.attributes };
	return { problem: {
		kind: "malformed",
		message: `A var file holds only assignments, so \`${block.type}\` needs an \`=\` and no label.`,
		range: block.header
	} };
}
function autoLoadedFiles(files, folder) {
	const names = [...(files.list(folder) ?? []).filter(({ kind }) => kind === "file").map(({ name }) => name), ...files.brokenLinks?.(folder) ?? []].filter(isAutoLoaded).sort();
	const isFirst = (name) => name.startsWith("terraform.tfvars") && !name.includes(".auto.");
	return [...names.filter(isFirst), ...names.filter((name) => !isFirst(name))].map((name) => childPath(folder, name));
}
function environmentOf(workspace, autoLoaded, inputs) {
	const values = new Map();
	const problems = [];
	let opaqueInputs = inputs.opaqueInputs ?? false;
	const layOver = (path) => {
		const file = readVarFile(workspace, path);
		if (file.problem) problems.push(file.problem);
		if (!file.values) {
			values.clear();
			opaqueInputs = true;
		}
		for (const [name, attribute] of file.values ?? []) values.set(name, attribute);
	};
	autoLoaded.forEach(layOver);
	const doubtful = [...inputs.doubtful ?? []];
	for (const name of doubtful) values.delete(name);
	inputs.varFiles.forEach(layOver);
	return {
		name: inputs.name,
		workspace: inputs.workspace,
		values,
		varFiles: [...autoLoaded, ...inputs.varFiles],
		problems,
		opaqueInputs,
		opaqueVariables: new Set(doubtful.filter((name) => !values.has(name)))
	};
}
// src/workspace/inputs/nearby-inputs.ts
const ASSIGNMENT = /^[ \t]{0,4}"?([\w-]+)"?[ \t]*[=:]/gm;
const stemOf = (path) => path.replace(/(\.auto)?\.tfvars(\.json)?$/, "");
const serves = (shared, choice) => isWithin(choice.paths[0], folderOf(shared));
const overlap = (a, b) => [...a].some((name) => b.has(name));
var NearbyInputs = class {
	constructor(survey) {
		this.survey = survey;
		this.byOwner = new Map();
		this.assigned = new Map();
		const { layout, workspace } = survey;
		this.folderNames = new Set([...layout.folders.keys()].map(nameOf$1));
		for (const path of layout.varFiles) {
			const owner = layout.ownerOf(path);
			const below = pathBelow(path, owner ?? ".");
			if (owner === folderOf(path) && isAutoLoaded(path)) continue;
			if (isShowcase(folderOf(below)) || isForLinter(below) || workspace.config.isIgnored(path)) continue;
			append(this.byOwner, owner, path);
		}
	}
	of(module, autoLoaded) {
		const { workspace } = this.survey;
		const root = module.folder;
		const loaded = new Set(autoLoaded.map((path) => workspace.files.realPath(path)));
		const isExtra = (path) => !loaded.has(workspace.files.realPath(path));
		const own = (this.byOwner.get(root) ?? []).filter((path) => isExtra(path) && !(isBackendSettings(pathBelow(path, root)) && !this.fits(path, module)));
		const real = own.filter((path) => !isSampleVarFile(path));
		if (real.length > LIMITS.varFiles) throw new LimitError(`it has more than the limit of ${LIMITS.varFiles} var files`);
		const tied = real.filter((path) => this.isTied(path, module));
		const untied = real.filter((path) => !tied.includes(path));
		const declaredIn = (paths) => [...this.variablesIn(paths)].filter((name) => module.variables.has(name));
		const shared = tied.filter(isSharedVarFile).sort((a, b) => a.split("/").length - b.split("/").length);
		const choices = this.choicesAmong(tied.filter((path) => !isSharedVarFile(path)), root);
		const doubtful = declaredIn([...untied, ...this.strays(root).filter(isExtra)]);
		const elsewhere = shared.filter((path) => !choices.some((choice) => serves(path, choice)));
		const inputs = choices.map((choice) => {
			const layers = choices.filter((other) => !overlap(other.variables, choice.variables) && !(isEnvironmentName(other.name) && isEnvironmentName(choice.name)));
			const above = shared.filter((path) => serves(path, choice));
			return {
				name: choice.name,
				varFiles: [...above, ...choice.paths],
				doubtful: [...doubtful, ...declaredIn([...layers.flatMap(({ paths }) => paths), ...elsewhere])]
			};
		});
		return {
			inputs: inputs.length === 0 && shared.length > 0 ? this.sharedAlone(shared, doubtful, root) : inputs,
			doubtful: [...doubtful, ...declaredIn(tied)],
			sampled: declaredIn(own.filter(isSampleVarFile)),
			concealed: untied.some((path) => !readVarFile(workspace, path).values)
		};
	}
	sharedAlone(shared, doubtful, root) {
		const folders = [...new Set(shared.map(folderOf))];
		return folders.filter((folder) => !folders.some((other) => other !== folder && isWithin(other, folder))).map((folder) => ({
			name: folder === root ? void 0 : nameOf$1(folder),
			varFiles: shared.filter((path) => isWithin(path, folder) || isWithin(folder, folderOf(path))),
			doubtful
		}));
	}
	strays(root) {
		if (isShowcase(root)) return [];
		return [...this.byOwner.keys()].filter((owner) => owner !== root && isWithin(root, owner ?? ".")).flatMap((owner) => this.byOwner.get(owner)).filter((path) => {
			if (isSampleVarFile(path)) return false;
			if (!isWithin(root, folderOf(path)) && isBackendSettings(path) && !path.includes(nameOf$1(root))) return false;
			const names = stemOf(path).split("/").slice(-2);
			const rootNames = root.split("/");
			const forAnother = (name) => this.folderNames.has(name) && !rootNames.includes(name) && !isContainerFolder(name) && !isEnvironmentName(name);
			return names.includes(nameOf$1(root)) || isSharedVarFile(path) || !names.some(forAnother);
		});
	}
	fits(path, module) {
		const variables = [...this.variablesIn([path])];
		return variables.length > 0 && variables.every((name) => module.variables.has(name));
	}
	isTied(path, module) {
		const { values, problem } = readVarFile(this.survey.workspace, path);
		const isEnvironment = isEnvironmentName(pathBelow(path, module.folder));
		if (problem) return isEnvironment && !/\$\{?[A-Z_]|\{\{|<%|#\{/.test(problem.range.file.text);
		if (!values?.size) return values !== void 0 && isEnvironment;
		return [...values.keys()].filter((name) => module.variables.has(name)).length * 2 >= values.size;
	}
	choicesAmong(paths, root) {
		const choice = (label, members) => {
			const names = pathBelow(label, root).split("/");
			return {
				name: names.filter((name, index) => index === names.length - 1 || !isContainerFolder(name)).join("/"),
				paths: members,
				variables: this.variablesIn(members)
			};
		};
		const choices = [...new Set(paths.map(folderOf))].flatMap((folder) => {
			const members = paths.filter((path) => folderOf(path) === folder);
			const assignments = members.reduce((sum, path) => sum + this.variablesIn([path]).size, 0);
			return folder !== root && !isContainerFolder(nameOf$1(folder)) && !members.some((path) => isEnvironmentName(nameOf$1(path)) && !isEnvironmentName(nameOf$1(folder))) && assignments === this.variablesIn(members).size ? [choice(folder, members)] : members.map((path) => choice(stemOf(path), [path]));
		});
		return choices.map((one) => choices.some((other) => other !== one && other.name === one.name) ? {
			...one,
			name: pathBelow(one.paths[0], root)
		} : one);
	}
	variablesIn(paths) {
		const { survey, assigned } = this;
		for (const path of paths.filter((other) => !assigned.has(other))) {
			const text = survey.text(path);
			const names = text && readVarFile(survey.workspace, path).values?.keys() || void 0;
			assigned.set(path, new Set(names ?? [...text.matchAll(ASSIGNMENT)].map((match) => match[1])));
		}
		return new Set(paths.flatMap((path) => [...assigned.get(path)]));
	}
};
// src/workspace/inputs/environments.ts
var Environments = class {
	constructor(survey, options) {
		this.survey = survey;
		this.options = options;
	}
	ofRoot(module, isWrapped) {
		const { workspace } = this.survey;
		const autoLoaded = autoLoadedFiles(workspace.files, module.folder);
		const build = (inputs) => environmentOf(workspace, autoLoaded, inputs);
		const stated = this.stated(module.folder);
		if (stated.some(({ varFiles }) => varFiles.length > 0)) return stated.map((inputs) => build({
			...inputs,
			opaqueInputs: isWrapped
		}));
		const nearby = (this.nearby ??= new NearbyInputs(this.survey)).of(module, autoLoaded);
		const opaqueInputs = isWrapped || nearby.concealed;
		const unnamed = {
			varFiles: [],
			doubtful: nearby.doubtful
		};
		const { terraformWorkspace } = this.options;
		return ([(stated.length > 0 || terraformWorkspace === void 0 ? stated : [{ workspace: terraformWorkspace }]).map(({ name, workspace: selected }) => {
			const found = nearby.inputs.find((inputs) => inputs.name === void 0 || [name, selected].includes(inputs.name));
			return {
				...found ?? unnamed,
				name: name ?? found?.name,
				workspace: selected
			};
		}), nearby.inputs].find((list) => list.length > 0) ?? [unnamed]).map((inputs) => {
			const environment = build({
				...inputs,
				opaqueInputs
			});
			const sampled = nearby.sampled.filter((name) => !environment.values.has(name));
			return {
				...environment,
				opaqueVariables: new Set([...environment.opaqueVariables ?? [], ...sampled])
			};
		});
	}
	ofModule() {
		const inputs = {
			workspace: this.options.terraformWorkspace,
			varFiles: [],
			opaqueInputs: true
		};
		return [environmentOf(this.survey.workspace, [], inputs)];
	}
	areStatedFor(folder) {
		return this.stated(folder).some(({ varFiles }) => varFiles.some((path) => this.survey.workspace.files.realPath(path)));
	}
	mayBeVarFile(path) {
		const patterns = this.survey.workspace.config.environments.flatMap(({ varFiles }) => varFiles);
		return [...this.options.varFiles ?? [], ...patterns].some((named) => path.endsWith(named.replace(/^.*\}/, "")));
	}
	varFilesFor(root) {
		return (this.options.varFiles ?? []).filter((path) => {
			const owner = this.survey.layout.ownerOf(path);
			return owner === void 0 || isWithin(root, owner) || !this.options.paths.some((given) => isWithin(owner, given));
		});
	}
	stated(root) {
		const { terraformWorkspace: workspace } = this.options;
		const varFiles = this.varFilesFor(root);
		if (varFiles.length > 0) return [{
			workspace,
			varFiles
		}];
		const configured = configuredInputs(this.survey.workspace, root);
		if (workspace === void 0) return configured;
		return configured.filter((inputs) => (inputs.workspace ?? inputs.name) === workspace).map((inputs) => ({
			...inputs,
			workspace
		}));
	}
};
// src/workspace/loading/module-files.ts
const EXTENSION = /\.(tf|tofu)(\.json)?$/;
function hasConfigExtension(path) {
	return EXTENSION.test(path);
}
function isConfigFile(name, release) {
	const family = EXTENSION.exec(name)?.[1];
	return family !== void 0 && !name.startsWith(".") && (family === "tf" || (release?.tofuFiles ?? true));
}
function isOverrideFile(path) {
	return /(^|[/_])override$/.test(path.replace(EXTENSION, ""));
}
function selectConfigFiles(names, release) {
	const candidates = new Set(names.filter((name) => isConfigFile(name, release)));
	return [...candidates].filter((name) => {
		const twin = name.replace(EXTENSION, ".tofu$2");
		return twin === name || !candidates.has(twin);
	});
}
// src/workspace/discovery/pinned.ts
const LOCK_FILE = ".terraform.lock.hcl";
const VERSION_FILES = [
	{
		name: ".opentofu-version",
		engine: "tofu",
		pattern: /^[ \t]*([^#\s]+)/m
	},
	{
		name: ".terraform-version",
		engine: "terraform",
		pattern: /^[ \t]*([^#\s]+)/m
	},
	{
		name: ".tool-versions",
		engine: "tofu",
		pattern: /^[ \t]*opentofu[ \t]+([^#\s]+)/m
	},
	{
		name: ".tool-versions",
		engine: "terraform",
		pattern: /^[ \t]*terraform[ \t]+([^#\s]+)/m
	}
];
const decoder = new TextDecoder();
const textOf$2 = (files, folder, name) => decoder.decode(files.read(childPath(folder, name)));
function versionsAsked(files, folder) {
	return upwardsFrom(folder).flatMap((above) => VERSION_FILES.flatMap(({ name, engine, pattern }) => {
		const asked = pattern.exec(textOf$2(files, above, name))?.[1];
		return asked === void 0 ? [] : {
			engine,
			version: /^v?(\d+\.\d+\.\d+)(-[\w.]+)?$/.exec(asked)?.[1]
		};
	}));
}
function needsTofu(files, folder) {
	const names = new Set(files.list(folder)?.map(({ name }) => name));
	return [...names].some((name) => /\.tofu(\.json)?$/.test(name) && !names.has(name.replace(/\.tofu\b/, ".tf")));
}
function pinnedRelease({ files, config }, folder, chosen) {
	const asked = config.release ? [config.release] : versionsAsked(files, folder);
	const lockedBy = /^provider "registry\.(opentofu|terraform)\./m.exec(textOf$2(files, folder, LOCK_FILE))?.[1];
	const engine = chosen ?? config.release?.engine ?? (needsTofu(files, folder) || lockedBy === "opentofu" ? "tofu" : void 0) ?? asked.find((pin) => lockedBy === pin.engine)?.engine ?? asked[0]?.engine ?? "terraform";
	return {
		engine,
		version: asked.find((pin) => pin.engine === engine)?.version
	};
}
function lockedProviders(files, folder) {
	const entries = textOf$2(files, folder, LOCK_FILE).matchAll(/^\s?provider "[^"/\n]+\/([^"\n]+)"\s*\{[^}]{0,200}?\bversion\s*=\s*"([^"\n]+)"/gm);
	return new Map([...entries].map(([, source, version]) => [source.toLowerCase(), version]));
}
// src/common/text-cache.ts
function textCache(mostCharacters) {
	const made = new Map();
	let characters = 0;
	return (text, make) => {
		let result = made.get(text);
		if (result === void 0) {
			result = make(text);
			characters += text.length;
			if (characters > mostCharacters) {
				made.clear();
				characters = text.length;
			}
			made.set(text, result);
		}
		return result;
	};
}
function perText(make, mostCharacters) {
	const cache = textCache(mostCharacters);
	return (text) => cache(text, make);
}
const DOCUMENT_CACHE_CHARACTERS = 4e6;
// src/releases/release.ts
const ALWAYS = "0.0.0";
const NEVER = void 0;
const BEHAVIOURS = {
	untypedArmPasses: ["0.12.6", ALWAYS],
	expandsUndecidedType: ["0.13.0", ALWAYS],
	rejectsQuotedTypes: ["0.15.0", ALWAYS],
	modelledWhole: ["1.0.0", ALWAYS],
	flattenWaitsForUntyped: ["1.0.1", ALWAYS],
	splatOfUnknownIsUnknown: ["1.1.0", ALWAYS],
	movedBlocks: ["1.1.0", ALWAYS],
	evaluatesErrorMessages: ["1.2.0", ALWAYS],
	hasTerraformData: ["1.4.0", ALWAYS],
	optionalAttributes: ["1.3.0", ALWAYS],
	tryJudgesResult: ["1.6.0", ALWAYS],
	refinements: ["1.6.0", ALWAYS],
	validatesForEachType: ["1.7.0", "1.10.0"],
	nonsensitiveAcceptsUnmarked: ["1.7.0", "1.7.0"],
	providerFunctions: ["1.8.0", "1.7.0"],
	unknownConditionalKeepsMarks: ["1.9.0", "1.9.0"],
	unknownsKeepMarks: ["1.10.0", "1.10.0"],
	strictYamlIntegers: ["1.10.0", "1.9.0"],
	negativeElementIndex: ["1.10.0", "1.10.0"],
	negativeElementIndexOnTuples: ["1.12.0", "1.10.0"],
	conditionalJoinsMarks: ["1.10.0", "1.10.0"],
	sensitiveDynamicBlocks: ["1.10.0", "1.9.0"],
	isSensitiveWaitsForUnknown: ["1.10.0", "1.11.0"],
	isSensitiveAlwaysWaits: [NEVER, "1.11.0"],
	ephemeralValues: ["1.10.0", "1.11.0"],
	ephemeralAsNullDropsRefinements: [NEVER, "1.11.0"],
	rejectsEphemeralCount: ["1.10.0", "1.12.0"],
	formatsUntypedNull: ["1.12.0", "1.10.0"],
	shortCircuits: ["1.12.0", "1.10.0"],
	checksKeyOfUnknownObject: ["1.13.0", NEVER],
	validatesTypedResources: ["1.15.0", NEVER],
	typedOutputs: ["1.15.0", NEVER],
	containsAcceptsNull: ["1.16.0", "1.13.0"],
	mergeAcceptsTypedNull: ["1.16.0", "1.13.0"],
	rejectsEmptySetOfNonStrings: [NEVER, ALWAYS],
	rejectsNullTemplate: ["1.12.0", NEVER],
	lookupAndToKeepUnknownMarks: ["1.10.0", NEVER],
	templateStringGivesAnyType: [NEVER, ALWAYS],
	defersForEachErrors: [NEVER, "1.10.0"],
	lostOutputMarks: ["1.8.0", NEVER],
	restoredOutputMarks: ["1.13.0", NEVER],
	planSaysErrored: ["1.6.0", ALWAYS],
	planSaysComplete: ["1.8.0", NEVER],
	tofuFiles: [NEVER, "1.8.0"],
	enabledArgument: [NEVER, "1.11.0"]
};
const FUNCTIONS$1 = {
	startswith: ["1.3.0", ALWAYS],
	endswith: ["1.3.0", ALWAYS],
	timecmp: ["1.3.0", ALWAYS],
	strcontains: ["1.5.0", ALWAYS],
	plantimestamp: ["1.5.0", ALWAYS],
	issensitive: ["1.8.0", "1.7.0"],
	templatestring: ["1.9.0", "1.7.0"],
	ephemeralasnull: ["1.10.0", "1.11.0"],
	convert: ["1.15.0", "1.13.0"],
	base64gunzip: [NEVER, "1.7.0"],
	cidrcontains: [NEVER, "1.7.0"],
	urldecode: [NEVER, "1.7.0"]
};
const KNOWN_VERSIONS = {
	terraform: "1.0.11 1.1.9 1.2.9 1.3.10 1.4.7 1.5.7 1.6.6 1.7.5 1.8.5 1.9.8 1.10.5 1.11.4 1.12.2 1.13.5 1.14.9 1.15.5".split(" "),
	tofu: "1.6.3 1.7.10 1.8.11 1.9.4 1.10.9 1.11.5".split(" ")
};
const OLD_VERSIONS = [
	"0.12.31",
	"0.13.7",
	"0.14.11",
	"0.15.5"
];
const numbersOf = perText((version) => `${version}.0.0`.split(".", 3).map((part) => parseInt(part)), 1e5);
function compareVersions(a, b) {
	const left = numbersOf(a);
	const right = numbersOf(b);
	return left[0] - right[0] || left[1] - right[1] || left[2] - right[2] || 0;
}
const releases = new Map();
function releaseOf(engine, version) {
	const name = `${engine === "tofu" ? "OpenTofu" : "Terraform"} ${version}`;
	return entryFor(releases, name, () => {
		const reached = (since) => {
			const first = since[engine === "tofu" ? 1 : 0];
			return first !== void 0 && compareVersions(version, first) >= 0;
		};
		const behaviours = Object.entries(BEHAVIOURS).map(([behaviour, since]) => [behaviour, reached(since)]);
		const missing = Object.entries(FUNCTIONS$1).filter(([, since]) => !reached(since));
		return {
			...Object.fromEntries(behaviours),
			engine,
			version,
			name,
			missingFunctions: new Set(missing.map(([functionName]) => functionName))
		};
	});
}
const releaseOrNewest = (engine, version) => releaseOf(engine, version ?? KNOWN_VERSIONS[engine].at(-1));
// src/syntax/walk.ts
const NONE = [];
function children(node) {
	switch (node.kind) {
		case "constant":
		case "number":
		case "string":
		case "name":
		case "item": return NONE;
		case "template": return node.parts;
		case "repeat": return [node.loop];
		case "wrapped": return [node.inner];
		case "attribute": return [node.source];
		case "index": return [node.source, node.key];
		case "splat": return [node.source, node.each];
		case "call": return node.args;
		case "tuple": return node.items;
		case "object": {
			const found = [];
			for (const { key, value } of node.items) found.push(key, value);
			return found;
		}
		case "for": return [
			node.collection,
			node.key,
			node.value,
			node.condition
		].filter((child) => child !== void 0);
		case "conditional": return [
			node.condition,
			node.whenTrue,
			node.whenFalse
		];
		case "binary": return [node.left, node.right];
		case "unary": return [node.operand];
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
function startsInSplat(expression) {
	const first = "source" in expression ? expression.source : void 0;
	return first ? startsInSplat(first) : expression.kind === "item";
}
const hasOneDefault = ({ name, args }) => name === "try" ? args.length === 2 : name === "lookup" && args.length === 3;
const isAccess = (node) => node.kind === "attribute" || node.kind === "index";
const keyOf$1 = (step) => step.kind === "attribute" ? step.name : step.key.kind === "string" ? step.key.value : void 0;
// src/workspace/block-parts.ts
function blocksOf(body, ...types) {
	return body.blocks.filter((block) => types.includes(block.type));
}
function literalText(expression) {
	const node = expression && unwrap(expression);
	if (node?.kind === "string") return node.value;
	if (node?.kind === "number") return node.digits;
	return node?.kind === "constant" && node.value !== null ? String(node.value) : void 0;
}
function literalArgument(body, name) {
	return literalText(body.attributes.get(name)?.value);
}
const generatedType = ({ type, labels }) => type === "dynamic" ? labels[0] ?? "" : type;
function writtenString(attribute) {
	const value = attribute && unwrap(attribute.value);
	return value?.kind === "string" ? value.value : void 0;
}
// src/workspace/module-source.ts
const PUBLIC_REGISTRY = /^(?:registry\.(?:terraform\.io|opentofu\.org)\/)?(\w[\w-]*\/\w[\w-]*\/[a-z0-9]+)$/i;
const GITHUB = /^(?:github\.com\/|git::(?:https|ssh):\/\/(?:www\.)?github\.com[/:]|(?:git::)?github\.com:|git::github\.com\/)([\w-]+\/\.?[\w-][\w.-]*?)(?:\.git)?(\/.*)?$/i;
const isLocalSource = (source) => /^\.\.?([/\\]|$)/.test(source);
const localFolder = (caller, source) => joinPath(caller, source.replaceAll("\\", "/"));
function withoutCredentials(source) {
	const cut = source.search(/\?\w+=|$/);
	const [address, query] = [source.slice(0, cut), source.slice(cut + 1)];
	const scheme = /^(\w+::)?([\w+]+:\/\/)?/.exec(address)[0];
	const rest = address.slice(Math.max(scheme.length, address.lastIndexOf("@") + 1));
	return !address.includes("@") && query.includes("@") && /^[^/]*:(?!\d+\/)/.test(rest) ? {
		location: `${scheme}...`,
		query: ""
	} : {
		location: scheme + rest.split(/[?#]/)[0],
		query
	};
}
function parseRemoteSource(source) {
	const { location, query } = withoutCredentials(source);
	const [base = "", ...below] = location.split(/(?<!:)\/\//);
	const subfolder = joinPath(".", below.join("/"));
	const ref = new URLSearchParams(query).get("ref") || void 0;
	const suffix = ref === void 0 ? "" : `?ref=${ref}`;
	const [, address] = PUBLIC_REGISTRY.exec(base) ?? [];
	if (address) return {
		package: {
			kind: "registry",
			address
		},
		id: address.toLowerCase(),
		subfolder
	};
	const [, repository, path = ""] = GITHUB.exec(base) ?? [];
	if (repository === void 0) return {
		package: void 0,
		id: base + suffix,
		subfolder
	};
	return {
		package: {
			kind: "github",
			repository,
			ref
		},
		id: `github.com/${repository.toLowerCase()}${suffix}`,
		subfolder: joinPath(`.${path}`, subfolder)
	};
}
function describeSource({ id, subfolder }) {
	return subfolder === "." ? id : id.replace(/\?|$/, (mark) => `//${subfolder}${mark}`);
}
// src/workspace/sources/file-source.ts
const resolvedPath = (files, path) => files.realPath(path) ?? path;
// src/workspace/discovery/layout.ts
var Layout = class {
	constructor(files) {
		this.files = files;
		this.folders = new Map();
		this.varFiles = [];
		this.terragruntFiles = [];
		this.links = new Map();
		this.usesAtmos = false;
		const pending = ["."];
		for (let folder = pending.pop(); folder !== void 0; folder = pending.pop()) {
			const below = [];
			for (const { name, kind, symlink } of files.list(folder) ?? []) {
				const path = childPath(folder, name);
				if (symlink) this.links.set(path, files.realPath(path));
				if (kind === "file") this.addFile(folder, name, path);
				else if (!symlink && !isToolFolder(name)) below.push(path);
			}
			pending.push(...below.reverse());
		}
		if (!this.terragruntFiles.some((path) => /(^|\/)terragrunt(\.stack)?\.hcl(\.json)?$/.test(path))) this.terragruntFiles.length = 0;
	}
	isLinkedIntoOthers(folder) {
		const linked = this.linkedFiles ??= new Set([...this.links].filter(([link, real]) => folderOf(link) !== folderOf(real)).map(([, real]) => real));
		if (folder === "." || !this.folders.get(folder)?.every((path) => linked.has(path))) return false;
		return this.varFiles.every((path) => folderOf(path) !== folder || linked.has(path));
	}
	ownerOf(path) {
		return upwardsFrom(folderOf(path)).find((folder) => this.folders.has(folder) && !this.isLinkedIntoOthers(folder));
	}
	configFilesIn(folder) {
		const known = this.folders.get(folder);
		if (known) return known;
		return (this.files.list(folder) ?? []).filter(({ name, kind }) => kind === "file" && isConfigFile(name)).map(({ name }) => childPath(folder, name));
	}
	addFile(folder, name, path) {
		if (isConfigFile(name)) append(this.folders, folder, path);
		else if (isVarFile(name) || isSampleVarFile(name)) this.varFiles.push(path);
		else if (/(?<!\.lock|\.tftest|\.tflint|\.pkr)\.hcl(\.json)?$/.test(name)) this.terragruntFiles.push(path);
		else if (/^\.?atmos\.ya?ml$/.test(name)) this.usesAtmos = true;
	}
};
// src/workspace/discovery/terragrunt.ts
const SOURCE_LINE = /^[ \t]*(?:terraform[ \t]*\{[ \t]*)?"?\w{0,40}source\w{0,40}"?[ \t]*[=:](.{0,2000})/gm;
const PATH = /(\}?)([\w./-]+)/g;
function foldersNamed(file, line, layout) {
	return [...line.replace(/\$\{(get_terragrunt_dir|get_original_terragrunt_dir)\(\)\}/g, ".").matchAll(PATH)].flatMap(([, continues, path = ""]) => {
		if (!path.includes("/")) return [];
		const relative = joinPath(folderOf(file), path);
		if (!continues && path.startsWith(".") && layout.folders.has(relative)) return [relative];
		const end = !continues && !path.startsWith(".") ? /[^/]\/\/(.+)/.exec(path)?.[1] : path.replace(/^[./]*\//, "");
		if (!end) return [];
		const tail = joinPath(".", end);
		if (layout.folders.has(tail)) return [tail];
		return [...layout.folders.keys()].filter((folder) => folder.endsWith(`/${tail}`));
	});
}
function foldersRunBy(file, text, layout) {
	const sourced = [...text.matchAll(SOURCE_LINE)].flatMap(([, line = ""]) => foldersNamed(file, line, layout));
	return nameOf$1(file).startsWith("terragrunt.hcl") && layout.folders.has(folderOf(file)) ? [folderOf(file), ...sourced] : sourced;
}
// src/workspace/discovery/survey.ts
const LOCAL_SOURCE = /source"?\s*[=:][\s(]*"(\.\.?(?:[/\\][^"\n]*)?)"/g;
const RELATIVE_PATH = Buffer.from("\".");
const BACKEND = /backend\s+"?\w+"?\s*\{|cloud\s*\{|"(backend|cloud)"\s*:/;
var Survey = class {
	constructor(workspace, engine) {
		this.workspace = workspace;
		this.engine = engine;
		this.callees = new Map();
		this.releases = new Map();
		this.layout = new Layout(workspace.files);
	}
	bytes(path) {
		return unlessRefused(() => this.workspace.files.read(path));
	}
	text(path) {
		return this.bytes(path)?.toString() ?? "";
	}
	textsIn(folder) {
		return this.layout.configFilesIn(folder).map((path) => this.text(path));
	}
	releaseOf(folder) {
		return entryFor(this.releases, folder, () => pinnedRelease(this.workspace, folder, this.engine));
	}
	module(folder) {
		const { engine, version } = this.releaseOf(folder);
		return this.workspace.module(folder, releaseOrNewest(engine, version));
	}
	readableModule(folder) {
		return unlessRefused(() => this.module(folder));
	}
	isLive() {
		const hasBackend = (folder) => this.textsIn(folder).some((text) => BACKEND.test(text)) && this.readableModule(folder)?.hasBackend === true;
		this.live ??= this.usesTerragrunt() || [...this.layout.folders.keys()].some((one) => !isShowcase(one) && hasBackend(one));
		return this.live;
	}
	usesTerragrunt() {
		return this.layout.terragruntFiles.some((path) => !isShowcase(folderOf(path)));
	}
	isRunByTerragrunt(folder) {
		this.terragruntRoots ??= new Set(this.layout.terragruntFiles.flatMap((file) => foldersRunBy(file, this.text(file), this.layout).filter((run) => isShowcase(run) || !isShowcase(folderOf(file)))));
		return this.terragruntRoots.has(folder);
	}
	likelyCallees(folder) {
		return entryFor(this.callees, folder, () => {
			const callees = new Set();
			for (const path of this.layout.configFilesIn(folder)) {
				const bytes = this.bytes(path);
				if (!bytes?.includes(RELATIVE_PATH)) continue;
				for (const [, source] of bytes.toString().matchAll(LOCAL_SOURCE)) callees.add(this.calleeOf(folder, source));
			}
			return [...callees];
		});
	}
	likelyCallers(folder) {
		return this.callerIndex().get(folder) ?? [];
	}
	calleesWithin(top) {
		return [...this.callerIndex().keys()].filter((callee) => isWithin(callee, top));
	}
	isWhole(folder) {
		return this.readableModule(folder)?.unreadFiles.length === 0;
	}
	callerIndex() {
		if (!this.callers) {
			this.callers = new Map();
			for (const caller of this.layout.folders.keys()) for (const callee of this.likelyCallees(caller)) {
				const callers = entryFor(this.callers, callee, () => []);
				if (callee !== caller) callers.push(caller);
			}
		}
		return this.callers;
	}
	calls(caller, callee) {
		return [...this.readableModule(caller)?.calls.values() ?? []].some((call) => {
			const source = writtenString(call.source);
			return source !== void 0 && isLocalSource(source) && this.calleeOf(caller, source) === callee;
		});
	}
	isCalled(folder) {
		return this.likelyCallers(folder).some((caller) => this.calls(caller, folder));
	}
	calleeOf(caller, source) {
		const path = localFolder(caller, source);
		return resolvedPath(this.workspace.files, path);
	}
};
// src/workspace/version-constraint.ts
const VERSION = /^v?(\d+(?:\.\d+){0,2})(?:-([\w.-]+))?(?:\+[\w.-]+)?$/;
const CONDITION = /^(=|!=|>=|<=|>|<|~>)?\s*(\S+)$/;
function sharesAllButLast(version, bound) {
	const parts = version.split(".");
	return bound.split(".").slice(0, -1).every((part, index) => Number(part) === Number(parts[index] ?? 0));
}
const conditionsOf = perText((constraint) => constraint.split(",").map((condition) => {
	const [, operator = "=", operand = ""] = CONDITION.exec(condition.trim()) ?? [];
	const [, bound, boundPrerelease] = VERSION.exec(operand) ?? [];
	return {
		operator,
		bound,
		boundPrerelease
	};
}), 1e5);
function meets(version, prerelease, { operator, bound, boundPrerelease }) {
	if (bound === void 0) return false;
	const order = compareVersions(version, bound) || (prerelease === boundPrerelease ? 0 : 1);
	if (operator === "=") return order === 0;
	if (prerelease !== void 0) return false;
	if (operator === "!=") return order !== 0;
	if (operator === "~>") return order >= 0 && sharesAllButLast(version, bound);
	return order === 0 ? operator.endsWith("=") : operator.startsWith(order > 0 ? ">" : "<");
}
function satisfies(version, constraint) {
	const [, numbers, prerelease] = VERSION.exec(version) ?? [];
	if (numbers === void 0) return false;
	if (constraint.trim() === "") return prerelease === void 0;
	return conditionsOf(constraint).every((condition) => meets(numbers, prerelease, condition));
}
// src/workspace/visit-module.ts
function visitModule(module, visitor) {
	for (const { value } of module.locals.values()) visit(value, visitor);
	for (const declared of [
		module.variables,
		module.resources,
		module.calls,
		module.outputs
	]) for (const { block } of declared.values()) visitBody(block.body, visitor);
	for (const { body } of [
		...module.providerBlocks,
		...module.checks,
		...module.imports
	]) visitBody(body, visitor);
}
// src/workspace/discovery/unplannable.ts
const SINCE_0_12 = /^[ \t]*[\w"-]+[ \t]*=[ \t[(!]*((var|local|module|data|each|count|path)\.|[a-z]\w*\(|for\s|(string|number|bool|any|list|map|null)\s*$|[a-z][a-z\d]*_\w+\.\w)|^[ \t]*(dynamic "|for_each\s*=)/m;
const BEFORE_0_12 = /^[ \t]*type[ \t]*=[ \t]*"(string|list|map)"|\$\{[^}\n]{0,200}\b(list|map)\(|=\s*\[?"\$\{[^}\n]{0,200}\.\*\.[^}\n]{0,200}\}"\]/m;
const UNWRAPPED_0_11 = /\b(list|map)\("|\["\$\{[^}\n]{1,200}\}"\]|terraform_remote_state\.[\w-]+\.(?!outputs)/;
const LONE_INTERPOLATION = /=[ \t[]*"\$\{[^}\n]{1,400}\}"/;
const VERSIONS_0_11 = [
	"0.9.11",
	"0.10.8",
	"0.11.0",
	"0.11.7",
	"0.11.14",
	"0.11.15"
];
const LATER_VERSIONS = [
	"0.12.0",
	...OLD_VERSIONS,
	...KNOWN_VERSIONS.terraform
];
const FRAGMENT_NAMES = 3;
function isBefore012(module, version) {
	if (version !== void 0) return satisfies(version, "< 0.12");
	const constraint = module.requiredVersions.join(",");
	const admitsAny = (versions) => versions.some((one) => satisfies(one, constraint));
	if (!admitsAny(LATER_VERSIONS) && /(^|[^\d.])0\.(\d|1[01])\b/.test(constraint) && !/0\.1[2-5]|(^|[^\d.])1\./.test(constraint)) return true;
	if (!admitsAny(VERSIONS_0_11)) return false;
	const texts = module.files.filter(({ path }) => path.endsWith(".tf")).map(({ text }) => text);
	const has = (pattern) => texts.some((text) => pattern.test(text));
	if (/\b0\.(\d|1[01])\b/.test(constraint) && (has(BEFORE_0_12) || has(UNWRAPPED_0_11))) return true;
	if (!has(LONE_INTERPOLATION) || has(SINCE_0_12)) return false;
	return constraint !== "" || module.problems.length > 0 || has(BEFORE_0_12);
}
function isTemplate(module) {
	return module.problems.some(({ kind, range }) => {
		if (kind !== "syntax") return false;
		const { text } = range.file;
		const [line = ""] = text.slice(text.lastIndexOf("\n", range.start - 1) + 1).split("\n", 1);
		return isAmongTemplates(module.folder) || /\{\{.*\}\}|\{%|<%/.test(line.slice(0, 300).replace(/"[^"]*"/g, ""));
	});
}
function lacks(module, providers, scope, name) {
	if (scope === "var") return !module.variables.has(name);
	if (scope === "local") return !module.locals.has(name);
	if (scope === "module") return !module.calls.has(name);
	return (scope.startsWith("data.") || scope.includes("_") && providers.has(scope.split("_")[0])) && name !== "key" && name !== "value" && !module.resources.has(`${scope}.${name}`);
}
function undeclaredNames(module) {
	const names = new Set();
	const providers = new Set([...module.resources.values()].map(({ type }) => type.split("_")[0]));
	visitModule(module, (node) => {
		const path = node.kind === "attribute" ? staticPath(node) : void 0;
		if (path?.length !== (path?.[0] === "data" ? 3 : 2)) return;
		if (lacks(module, providers, path.slice(0, -1).join("."), String(path.at(-1)))) names.add(path.join("."));
	});
	return names;
}
function isFragment(module) {
	if (module.problems.some(({ kind }) => kind === "syntax") || module.unreadFiles.length > 0) return false;
	const amongTemplates = isAmongTemplates(module.folder);
	if (amongTemplates && module.problems.some(({ kind }) => kind === "duplicate")) return true;
	if (amongTemplates) return undeclaredNames(module).size > 0;
	return module.variables.size < FRAGMENT_NAMES && undeclaredNames(module).size >= FRAGMENT_NAMES;
}
// src/workspace/discovery/discover.ts
var Discovery = class {
	constructor(workspace, options) {
		this.workspace = workspace;
		this.verdicts = new Map();
		const { files } = workspace;
		this.survey = new Survey(workspace, options.engine);
		this.paths = options.paths.flatMap((path) => {
			if (files.realPath(path) === void 0) return [];
			if (files.list(path)) return files.realPath(path);
			return (isVarFile(path) ? this.survey.layout.ownerOf(path) : void 0) ?? files.realPath(folderOf(path));
		});
		this.environments = new Environments(this.survey, {
			...options,
			paths: this.paths
		});
	}
	candidates() {
		const { layout } = this.survey;
		const named = this.paths.filter((path) => layout.configFilesIn(path).length > 0);
		return [...new Set([...layout.folders.keys(), ...named])].filter((folder) => this.isInScope(folder));
	}
	isInScope(folder) {
		if (this.paths.includes(folder)) return true;
		return this.paths.some((path) => isWithin(folder, path)) && !this.workspace.config.isIgnored(folder);
	}
	judge(folders) {
		const found = {
			targets: [],
			skipped: [],
			refused: []
		};
		for (const folder of [...folders].sort()) {
			const { target, skipped, refused } = this.verdictOn(folder);
			if (target) found.targets.push(target);
			if (skipped) found.skipped.push({
				folder,
				reason: skipped
			});
			if (refused) found.refused.push({
				folder,
				reason: refused
			});
		}
		return found;
	}
	verdictOn(folder) {
		if (!this.verdicts.has(folder)) {
			this.verdicts.set(folder, {});
			try {
				if (this.isInScope(folder) && this.survey.layout.configFilesIn(folder).length > 0) this.verdicts.set(folder, this.decide(folder));
			} catch (error) {
				if (!(error instanceof LimitError)) throw error;
				this.verdicts.set(folder, { refused: error.message });
			}
		}
		return this.verdicts.get(folder);
	}
	decide(folder) {
		const { survey } = this;
		const { files, config } = this.workspace;
		const module = survey.module(folder);
		const stated = config.kindOf(folder);
		const isWanted = this.paths.includes(folder) || stated !== void 0 && stated !== "private";
		const byTerragrunt = survey.isRunByTerragrunt(folder);
		const kind = stated === "private" ? "uncalled" : stated ?? (byTerragrunt ? "root" : this.kindOf(module));
		if (kind === "uncalled" && !isWanted && this.isCheckedThroughCallers(folder)) return {};
		const { engine, version } = survey.releaseOf(folder);
		const inTerragrunt = byTerragrunt || this.mayBeRunByTerragrunt(module);
		const isGenerated = inTerragrunt || (files.brokenLinks?.(folder) ?? []).some((name) => isConfigFile(name));
		const fragment = isGenerated || stated === "root" ? void 0 : this.whyFragment(module);
		if (!isWanted) {
			if (isBefore012(module, version)) return { skipped: "written for Terraform 0.11 or older" };
			if (isTemplate(module)) return { skipped: "a template that another tool fills in" };
			if (fragment) return { skipped: fragment };
		}
		const isWrapped = inTerragrunt || fragment !== void 0 || survey.layout.usesAtmos && !isShowcase(folder);
		return { target: {
			folder,
			kind,
			environments: this.isFedByCallers(folder, kind) ? this.environments.ofModule() : this.environments.ofRoot(module, isWrapped),
			hasGeneratedFiles: isGenerated || fragment !== void 0,
			hasState: module.hasBackend || byTerragrunt,
			engine,
			version,
			lockedProviders: lockedProviders(files, folder)
		} };
	}
	mayBeRunByTerragrunt({ folder, hasBackend }) {
		return !hasBackend && !isShowcase(folder) && this.survey.usesTerragrunt() && !this.survey.isCalled(folder);
	}
	isFedByCallers(folder, kind) {
		if (kind !== "published") return kind === "uncalled";
		if (this.paths.includes(folder) && this.environments.areStatedFor(folder)) return false;
		return this.workspace.files.list(childPath(folder, "examples")) !== void 0 || isAmongModules(folder) || this.survey.isCalled(folder);
	}
	kindOf(module) {
		const { survey } = this;
		const { folder } = module;
		if (module.hasBackend) return "root";
		const configuresItself = module.providerBlocks.length > 0 || autoLoadedFiles(this.workspace.files, folder).length > 0;
		if (isShowcase(folder)) return !/(^|\/)(examples?|tests?)\/(.*\/)?modules\//.test(folder) && (configuresItself || !survey.isCalled(folder)) ? "root" : "uncalled";
		if (isWrapper(folder)) return "uncalled";
		const isTop = () => !isAmongModules(folder) && !survey.isCalled(folder);
		if ((configuresItself || this.environments.areStatedFor(folder)) && isTop()) return "root";
		if (!survey.isLive()) return "published";
		return module.variables.size === 0 && isTop() ? "root" : "uncalled";
	}
	isCheckedThroughCallers(folder) {
		const { survey } = this;
		const seen = new Set([folder]);
		for (const callee of seen) for (const caller of survey.likelyCallers(callee)) {
			if (seen.has(caller) || !survey.calls(caller, callee)) continue;
			if (this.verdictOn(caller).target) return true;
			seen.add(caller);
		}
		return false;
	}
	whyFragment(module) {
		const { survey } = this;
		const { folder } = module;
		if (folder === "." || survey.layout.folders.size < 2) return void 0;
		const isLinked = survey.layout.isLinkedIntoOthers(folder);
		if ((isLinked ? module.hasBackend && module.resources.size + module.calls.size > 0 : module.hasBackend || !isFragment(module)) || !isAmongTemplates(folder) && survey.isCalled(folder)) return void 0;
		return isLinked ? "a fragment: its files are symlinked into other folders, and checked there" : "a fragment: it uses names that it does not declare";
	}
};
function discover(workspace, options) {
	const discovery = new Discovery(workspace, options);
	return discovery.judge(discovery.candidates());
}
// src/syntax/location.ts
function contentStart(text) {
	return text.startsWith("﻿") ? 1 : 0;
}
const lineStarts = perObject(({ text }) => {
	const starts = [contentStart(text)];
	for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
	return starts;
});
function nextCodePoint(text, offset) {
	return offset + ((text.codePointAt(offset) ?? 0) > 65535 ? 2 : 1);
}
const lineAt = (file, offset) => countUpTo(lineStarts(file), offset, Number) || 1;
function positionOf(file, offset) {
	const line = lineAt(file, offset);
	const before = file.text.slice(lineStarts(file)[line - 1], offset);
	return [line, 1 + before.length - (before.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0)];
}
function locate({ file, start, end }) {
	const [line, column] = positionOf(file, start);
	const [endLine, endColumn] = positionOf(file, end);
	return {
		file: file.path,
		line,
		column,
		endLine,
		endColumn
	};
}
function offsetOf(file, line, column) {
	const { text } = file;
	let offset = lineStarts(file)[Math.max(line, 1) - 1];
	if (offset === void 0) return text.length;
	for (let passed = 1; passed < column && offset < text.length; passed++) {
		if (text[offset] === "\n" || text.startsWith("\r\n", offset)) break;
		offset = nextCodePoint(text, offset);
	}
	return offset;
}
function textOf$1({ file, start, end }) {
	return file.text.slice(start, end);
}
function compareRanges(a, b) {
	if (a.file.path !== b.file.path) return a.file.path < b.file.path ? -1 : 1;
	return a.start - b.start || a.end - b.end;
}
function rangeOf(file, { line, column, endLine, endColumn }) {
	return {
		file,
		start: offsetOf(file, line, column),
		end: offsetOf(file, endLine, endColumn)
	};
}
// src/evaluate/traversals.ts
const isStaticStep = (node) => node.kind === "attribute" || node.kind === "index" && (node.key.kind === "number" || node.key.kind === "string");
function collectTraversals(expression, bound, found) {
	switch (expression.kind) {
		case "string":
		case "number":
		case "constant":
		case "item": break;
		case "for": {
			collectTraversals(expression.collection, bound, found);
			const depth = bound.length;
			bound.push(expression.valueName, expression.keyName ?? expression.valueName);
			for (const part of [
				expression.key,
				expression.value,
				expression.condition
			]) if (part) collectTraversals(part, bound, found);
			bound.length = depth;
			break;
		}
		case "name":
		case "attribute":
		case "index": {
			const steps = [];
			let root = expression;
			for (; isStaticStep(root); root = root.source) steps.push(root);
			if (root.kind === "name") {
				if (!bound.includes(root.name)) found.push({
					root,
					steps: steps.toReversed()
				});
			} else if (steps.length > 0) collectTraversals(root, bound, found);
			else for (const child of children(root)) collectTraversals(child, bound, found);
			break;
		}
		case "call": {
			const isConvert = expression.name === "convert" || expression.name === "core::convert";
			for (const argument of isConvert ? expression.args.slice(0, 1) : expression.args) collectTraversals(argument, bound, found);
			break;
		}
		default: for (const child of children(expression)) collectTraversals(child, bound, found);
	}
	return found;
}
// src/simulate/references.ts
function toReference(traversal, isAside = false, dynamic) {
	const { root, steps } = traversal;
	const wanted = root.name === "data" || root.name === "ephemeral" || root.name === "resource" ? 2 : 1;
	let key = root.name;
	let length = 0;
	for (let step = steps[0]; length < wanted && step?.kind === "attribute"; step = steps[++length]) key = length === 0 && key === "resource" ? step.name : `${key}.${step.name}`;
	return {
		root,
		steps,
		key,
		length,
		isAside,
		dynamic
	};
}
const referencesIn = (expression) => collectTraversals(expression, [], []).map((traversal) => toReference(traversal));
function iteratorOf(dynamic) {
	const iterator = dynamic.body.attributes.get("iterator")?.value;
	return iterator?.kind === "name" ? iterator.name : dynamic.labels[0] ?? "";
}
function referencesOf$1(needed, aside = []) {
	const references = [];
	const found = [];
	function collect(part, bound, isAside, dynamic) {
		if (!part) return;
		if ("kind" in part || "value" in part) {
			collectTraversals("kind" in part ? part : part.value, bound, found);
			for (const traversal of found) references.push(toReference(traversal, isAside, dynamic));
			while (found.length > 0) found.pop();
		} else if ("attributes" in part) {
			for (const attribute of part.attributes.values()) collect(attribute.value, bound, isAside, dynamic);
			for (const block of part.blocks) collect(block, bound, isAside, dynamic);
		} else if (part.type === "dynamic") {
			collect(part.body.attributes.get("for_each"), bound, isAside, dynamic);
			for (const content of part.body.blocks) collect(content.body, [...bound, iteratorOf(part)], isAside, part);
		} else collect(part.body, bound, isAside, dynamic);
	}
	for (const part of needed) collect(part, [], false, void 0);
	for (const part of aside) collect(part, [], true, void 0);
	return references.slice();
}
// src/simulate/definitions.ts
function isSurelyUsed(provider, module) {
	if (provider.body.attributes.has("alias")) return false;
	return [...module.resources.values()].some((resource) => resource.provider === provider.labels[0] && !resource.block.body.attributes.has("provider"));
}
function list(module) {
	const found = [];
	const add = (subject, key, range, references) => {
		found.push({
			kind: subject.kind,
			source: subject.source,
			key,
			index: found.length,
			range,
			references
		});
	};
	for (const source of module.variables.values()) add({
		kind: "variable",
		source
	}, `var.${source.name}`, source.block, referencesOf$1([], source.validations));
	for (const source of module.locals.values()) add({
		kind: "local",
		source
	}, `local.${source.name}`, source, referencesOf$1([source]));
	for (const source of module.resources.values()) {
		const needed = [
			source.count,
			source.forEach,
			source.enabled,
			source.config,
			...source.dependsOn
		];
		add({
			kind: "resource",
			source
		}, source.address, source.block, referencesOf$1(needed, [...source.conditions, ...source.provisioners]));
	}
	for (const source of module.calls.values()) {
		const needed = [
			source.count,
			source.forEach,
			source.enabled,
			...source.arguments.values(),
			...source.dependsOn
		];
		add({
			kind: "call",
			source
		}, source.address, source.block, referencesOf$1(needed));
	}
	for (const source of module.outputs.values()) add({
		kind: "output",
		source
	}, `output.${source.name}`, source.block, referencesOf$1([source.value], source.conditions));
	for (const source of module.checks) {
		const assertions = source.body.blocks.filter((block) => block.type === "assert");
		add({
			kind: "check",
			source
		}, `check.${source.labels[0]}`, source, referencesOf$1(assertions));
	}
	for (const [index, source] of module.imports.entries()) {
		const { attributes } = source.body;
		add({
			kind: "import",
			source
		}, `import.${index}`, source, referencesOf$1([attributes.get("for_each"), attributes.get("id")]));
	}
	for (const source of module.providerBlocks) if (isSurelyUsed(source, module)) add({
		kind: "provider",
		source
	}, `provider.${source.labels[0]}`, source, referencesOf$1([source]));
	return found;
}
function sort$1(byKey) {
	const ordered = [];
	const cycles = [];
	const DONE = -1;
	const depths = new Map();
	const inCycles = new Set();
	for (const start of byKey.values()) {
		if (depths.has(start)) continue;
		const path = [start];
		const nextReference = [0];
		depths.set(start, 0);
		while (path.length > 0) {
			const top = path.length - 1;
			const reference = path[top].references[nextReference[top]++];
			if (!reference) {
				depths.set(path[top], DONE);
				ordered.push(path.pop());
				nextReference.pop();
				continue;
			}
			const isOwn = reference.key === path[top].key && path[top].kind === "resource";
			const needed = reference.isAside || isOwn ? void 0 : byKey.get(reference.key);
			const depth = needed && depths.get(needed);
			if (needed && depth === void 0) {
				depths.set(needed, path.push(needed) - 1);
				nextReference.push(0);
			} else if (needed && depth !== DONE && !inCycles.has(needed) && !inCycles.has(path[top])) {
				const cycle = path.slice(depth);
				if (cycle.some((member) => member.kind === "call")) continue;
				cycles.push(cycle);
				for (const member of cycle) inCycles.add(member);
			}
		}
	}
	return {
		ordered,
		cycles
	};
}
const definitionsOf = perObject((module) => {
	const all = list(module);
	const byKey = new Map();
	const byPrefix = new Map();
	for (const definition of all) {
		const { key, kind, source } = definition;
		byKey.set(key, definition);
		if (kind === "output") continue;
		const name = "name" in source ? source.name : key.slice(key.lastIndexOf(".") + 1);
		entryFor(byPrefix, key.slice(0, -name.length - 1), () => new Map()).set(name, definition);
	}
	const { ordered, cycles } = sort$1(byKey);
	return {
		byKey,
		byPrefix,
		count: all.length,
		ordered,
		cycles
	};
});
// src/rules/support/surroundings.ts
const contains$1 = (outer, inner) => outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
function moduleAt(tree, { file }) {
	for (const module of tree.nodes.keys()) if (module.files.includes(file)) return module;
}
const byPosition$1 = perObject((module) => groupBy(definitionsOf(module).ordered.toSorted((a, b) => a.range.start - b.range.start), ({ range }) => range.file));
function definitionAt(module, range) {
	const sorted = byPosition$1(module).get(range.file) ?? [];
	const found = sorted[countUpTo(sorted, range.start, (definition) => definition.range.start) - 1];
	return found && contains$1(found.range, range) ? found : void 0;
}
function variableOf(tree, block) {
	return block.type === "variable" ? moduleAt(tree, block)?.variables.get(block.labels[0] ?? "") : void 0;
}
function attributesIn(body, found = []) {
	for (const attribute of body.attributes.values()) found.push(attribute);
	for (const block of body.blocks) attributesIn(block.body, found);
	return found;
}
function attributesOf({ range }) {
	return "body" in range ? attributesIn(range.body) : [range];
}
function ancestorsOf(tree, node) {
	const module = moduleAt(tree, node);
	const definition = module && definitionAt(module, node);
	const found = [];
	let current = definition && attributesOf(definition).find((attribute) => contains$1(attribute, node))?.value;
	for (; current && current !== node; current = children(current).find((child) => contains$1(child, node))) found.unshift(current);
	return found;
}
// src/syntax/characters.ts
const NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const SPACE = /\p{White_Space}/u;
const ASCII_IN_NAME = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w-]/.test(String.fromCharCode(code))));
function isDigit(code) {
	return code >= 48 && code <= 57;
}
function nameEnd(text, start) {
	let at = start;
	for (; at < text.length; at++) {
		const code = text.charCodeAt(at);
		if (code > 127) {
			NAME.lastIndex = start;
			return NAME.test(text) ? NAME.lastIndex : start;
		}
		if (ASCII_IN_NAME[code] === 0 || at === start && code <= 57) break;
	}
	return at;
}
function isName(text) {
	return text !== "" && nameEnd(text, 0) === text.length;
}
function isSpace$1(code) {
	if (code > 127) return SPACE.test(String.fromCharCode(code));
	return code === 32 || code >= 9 && code <= 13;
}
function skipSpace(text, start, end) {
	let at = start;
	while (at < end && isSpace$1(text.charCodeAt(at))) at++;
	return at;
}
function trimEnd$1(text) {
	let end = text.length;
	while (end > 0 && isSpace$1(text.charCodeAt(end - 1))) end--;
	return text.slice(0, end);
}
// src/syntax/scanner.ts
var Refusal$1 = class {
	constructor(problem) {
		this.problem = problem;
	}
};
function attempt$1(parse) {
	try {
		return { tree: parse() };
	} catch (thrown) {
		if (thrown instanceof Refusal$1) return { problem: thrown.problem };
		throw thrown;
	}
}
const NOT_UTF8 = "This file is not valid UTF-8, the only encoding that Terraform reads. Save it as UTF-8.";
const LONE_RETURN = "A carriage return stands here with no line feed. Save the file with LF or CRLF line endings.";
const NUMBER$2 = /^\d+(\.\d*)?(e[+-]?0*\d{1,9})?$/i;
const STRAY_CHARACTERS = [
	[/['`‘’“”]/, "Strings take straight double quotes."],
	[/;/, "A semicolon separates nothing here: use a new line between arguments, and a comma between items."],
	[/\r/, LONE_RETURN],
	[/\uFEFF/, "A byte order mark may only stand at the very start of a file."],
	[/\$/, "An interpolation belongs inside a quoted string. Outside one, write the expression alone."],
	[/[^\P{C}\n\t]|[^\P{Z} ]/u, "An invisible character, such as a no-break space, stands here. Remove it."]
];
const readers = new WeakMap();
const nodesIn = (file) => readers.get(file)?.nodes ?? 0;
var Scanner = class {
	constructor(file, text = file.text) {
		this.file = file;
		this.text = text;
		this.multiline = false;
		this.depth = 0;
		this.nodes = 0;
		this.at = contentStart(text);
		if (!readers.has(file)) readers.set(file, this);
	}
	get isLossy() {
		return this.file.lossy === true && this.text === this.file.text;
	}
	codeAt(offset) {
		return offset < this.text.length ? this.text.charCodeAt(offset) : -1;
	}
	peek() {
		const { text } = this;
		for (let at = this.at; at < text.length; at++) {
			const code = text.charCodeAt(at);
			if (code === 32) continue;
			if (code <= 47) {
				if (code === 9 || code === 10 && this.multiline) continue;
				if (code === 13 && this.codeAt(at + 1) === 10) continue;
				if (code === 35 || code === 47) {
					const end = this.commentEnd(at);
					if (end > at) {
						at = end - 1;
						continue;
					}
				}
			}
			this.at = at;
			return code;
		}
		this.at = text.length;
		return -1;
	}
	peekPastLines() {
		let code = this.peek();
		for (; code === 10; code = this.peek()) this.at++;
		return code;
	}
	commentEnd(start) {
		const { text } = this;
		const second = this.codeAt(start + 1);
		if (text.charCodeAt(start) === 35 || second === 47) {
			const end = text.indexOf("\n", start);
			return end < 0 ? text.length : end;
		}
		if (second !== 42) return start;
		const close = text.indexOf("*/", start + 2);
		if (close < 0) this.fail("This comment is never closed with `*/`.", start, start + 2);
		return close + 2;
	}
	take(code) {
		if (this.peek() !== code) return false;
		this.at++;
		return true;
	}
	takeSymbol(symbol) {
		if (this.peek() !== symbol.charCodeAt(0) || !this.text.startsWith(symbol, this.at)) return false;
		this.at += symbol.length;
		return true;
	}
	takeKeyword(keyword) {
		if (this.peek() !== keyword.charCodeAt(0) || !this.text.startsWith(keyword, this.at)) return false;
		const end = this.at + keyword.length;
		if (nameEnd(this.text, this.at) !== end) return false;
		this.at = end;
		return true;
	}
	name(expected) {
		const start = this.at;
		const end = nameEnd(this.text, start);
		if (end === start) this.expected(expected);
		this.at = end;
		return this.text.slice(start, end);
	}
	number() {
		const start = this.at;
		let end = start;
		let whole = true;
		for (let at = start;; at++) {
			const code = this.codeAt(at);
			if (isDigit(code)) {
				whole &&= at === end;
				end = at + 1;
			} else if (code === 101 || code === 69) {
				const sign = this.codeAt(at + 1);
				if (sign === 43 || sign === 45) at++;
				if (!isDigit(this.codeAt(at + 1))) break;
			} else if (code !== 46) break;
		}
		const digits = this.text.slice(start, end);
		if (!whole && !NUMBER$2.test(digits)) this.fail("This is not a number. If it is text, put it in quotes.", start, end);
		this.at = end;
		return {
			kind: "number",
			file: this.file,
			start,
			end,
			digits
		};
	}
	countNodes(count) {
		this.nodes += count;
		if (this.nodes > LIMITS.syntaxNodes) this.pastLimit(`The file has more than ${LIMITS.syntaxNodes} syntax nodes.`, this.at);
	}
	enter() {
		if (++this.depth > LIMITS.nesting) this.pastLimit(`Code is nested more than ${LIMITS.nesting} levels deep.`, this.at);
	}
	leave() {
		this.depth--;
	}
	open(multiline) {
		const outer = this.multiline;
		this.enter();
		this.multiline = multiline;
		this.at++;
		return outer;
	}
	close(bracket, outer, opened, expected) {
		const code = this.peek();
		if (code === -1) this.fail(`This \`${this.text[opened]}\` is never closed.`, opened);
		if (code !== bracket) this.expected(expected);
		this.at++;
		this.multiline = outer;
		this.depth--;
	}
	expected(what) {
		const { text, at } = this;
		if (at >= text.length) this.fail(`Expected ${what}, but the text ends here.`, at);
		if (text[at] === "\n") this.fail(`Expected ${what}, but the line ends here.`, text[at - 1] === "\r" ? at - 1 : at);
		const found = String.fromCodePoint(text.codePointAt(at));
		if (found === "�" && this.isLossy) this.fail(NOT_UTF8, at);
		const cause = STRAY_CHARACTERS.find(([pattern]) => pattern.test(found))?.[1];
		this.fail(cause ?? `Expected ${what} here.`, at, Math.max(nameEnd(text, at), at + found.length));
	}
	fail(message, start, end = Math.min(start + 1, this.text.length)) {
		throw new Refusal$1({
			message,
			range: {
				file: this.file,
				start,
				end
			}
		});
	}
	pastLimit(message, start) {
		throw new Refusal$1({
			message,
			range: {
				file: this.file,
				start,
				end: start
			},
			pastLimit: true
		});
	}
};
// src/syntax/body-parser.ts
const NO_LABELS = [];
function readAttribute(parser, start, name, { attributes }) {
	const value = parser.outermost();
	const before = attributes.size;
	attributes.set(name, {
		file: parser.file,
		start,
		end: value.end,
		name,
		value
	});
	if (attributes.size === before) parser.fail(`The argument \`${name}\` is set twice.`, start, start + name.length);
}
function readLabel(parser, isFirst) {
	if (parser.peek() !== 34) return parser.name(isFirst ? "`=` or a block" : "the `{` of the block");
	const label = parser.quoted();
	if (label.kind !== "string") parser.fail("A block label cannot hold a template sequence.", label.start, label.end);
	return label.value;
}
function readBlock(parser, start, type) {
	const { file } = parser;
	parser.countNodes(5);
	let labels = NO_LABELS;
	let headerEnd = start + type.length;
	if (parser.peek() !== 123) {
		const found = [];
		do {
			found.push(readLabel(parser, found.length === 0));
			headerEnd = parser.at;
		} while (parser.peek() !== 123);
		labels = found;
	}
	const body = readBraces(parser);
	return {
		file,
		start,
		end: body.end,
		type,
		labels,
		header: {
			file,
			start,
			end: headerEnd
		},
		body
	};
}
function readBraces(parser) {
	const start = parser.at;
	const contents = {
		attributes: new Map(),
		blocks: []
	};
	parser.open(false);
	const code = parser.peek();
	if (code === 10 || code === 125 || code === -1) readItems(parser, contents);
	else {
		const nameStart = parser.at;
		const name = parser.name("an argument");
		if (!parser.take(61)) parser.expected("`=`, since a block on one line can only hold an argument,");
		readAttribute(parser, nameStart, name, contents);
	}
	parser.close(125, false, start, "`}`, since a block that opens with an argument holds only that one,");
	return {
		file: parser.file,
		start,
		end: parser.at,
		attributes: contents.attributes,
		blocks: contents.blocks
	};
}
function readItems(parser, contents) {
	for (let code = parser.peekPastLines(); code !== 125 && code !== -1; code = parser.peekPastLines()) {
		const start = parser.at;
		const name = parser.name("the unquoted name of an argument or block");
		if (parser.take(61)) readAttribute(parser, start, name, contents);
		else contents.blocks.push(readBlock(parser, start, name));
		const next = parser.peek();
		if (next !== 10 && next !== -1) parser.expected("a new line");
	}
}
function readFileBody(parser) {
	const contents = {
		attributes: new Map(),
		blocks: []
	};
	readItems(parser, contents);
	if (parser.peek() !== -1) parser.fail("This `}` closes nothing.", parser.at);
	return {
		file: parser.file,
		start: 0,
		end: parser.at,
		attributes: contents.attributes,
		blocks: contents.blocks
	};
}
// src/common/text.ts
const normalized = (text) => /[\u0300-\uffff]/.test(text) ? text.normalize() : text;
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const unicodeEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
// src/syntax/template-pieces.ts
const ESCAPES = {
	n: "\n",
	r: "\r",
	t: "	",
	"\"": "\"",
	"\\": "\\"
};
const UNICODE_ESCAPE = /u[\da-fA-F]{4}|U[\da-fA-F]{8}/y;
function readEscape(host, start) {
	const simple = ESCAPES[host.text.charAt(start + 1)];
	host.at = start + 2;
	if (simple !== void 0) return simple;
	UNICODE_ESCAPE.lastIndex = start + 1;
	if (!UNICODE_ESCAPE.test(host.text)) host.fail("This is not an escape that a string allows. For a backslash itself, write two.", start);
	host.at = UNICODE_ESCAPE.lastIndex;
	const code = parseInt(host.text.slice(start + 2, host.at), 16);
	if (code > 1114111 || code >= 55296 && code <= 57343) host.fail("This escape names no Unicode character.", start, host.at);
	return String.fromCodePoint(code);
}
function readText$1(host, form) {
	const { text, at: start } = host;
	const quoted = form === "quoted";
	let takesRest = false;
	let value = "";
	let copied = start;
	let at = start;
	while (at < text.length) {
		const code = text.charCodeAt(at);
		if (code > 37) {
			if (code === 92 && quoted) {
				value += text.slice(copied, at) + readEscape(host, at);
				copied = at = host.at;
				continue;
			}
			if (code === 65533 && host.isLossy) host.fail(NOT_UTF8, at);
		} else if (code >= 36) {
			const next = host.codeAt(at + 1);
			if (next === 123 && !takesRest) break;
			if (next === code && host.codeAt(at + 2) === 123) {
				value += text.slice(copied, at);
				copied = ++at;
			} else if (next === 32 && host.codeAt(at + 2) === 10 && !quoted && !takesRest) {
				at += 2;
				break;
			}
		} else if (quoted) {
			if (code === 34 || code === 10 || code === 13) break;
		} else if (code === 10 && !takesRest) {
			at++;
			break;
		} else if (code === 13 && host.codeAt(at + 1) !== 10) {
			if (form === "heredoc") host.fail(LONE_RETURN, at);
			takesRest = true;
		}
		at++;
	}
	host.at = at;
	return {
		kind: "text",
		start,
		end: at,
		value: value + text.slice(copied, at)
	};
}
function readDirective(host) {
	if (host.takeKeyword("if")) return {
		kind: "if",
		value: host.expression()
	};
	if (host.takeKeyword("for")) return {
		kind: "for",
		value: host.loopHead()
	};
	for (const kind of [
		"else",
		"endif",
		"endfor"
	]) if (host.takeKeyword(kind)) return {
		kind,
		value: void 0
	};
	return host.expected("`if`, `else`, `endif`, `for` or `endfor` (a literal `%{` is written `%%{`)");
}
function readSequence(host, pieces) {
	const start = host.at++;
	const outer = host.open(true);
	if (host.codeAt(host.at) === 126) {
		host.at++;
		const previous = pieces.at(-1);
		if (previous?.kind === "text") previous.value = trimEnd$1(previous.value);
	}
	const { kind, value } = host.codeAt(start) === 36 ? {
		kind: "interpolation",
		value: host.expression()
	} : readDirective(host);
	const trimsNext = host.peek() === 126 && host.codeAt(host.at + 1) === 125;
	if (trimsNext) host.at++;
	host.close(125, outer, start + 1, "the `}` that ends the template sequence");
	if (kind === "if" || kind === "for") host.enter();
	else if (kind === "endif" || kind === "endfor") host.leave();
	pieces.push({
		kind,
		start,
		end: host.at,
		value
	});
	return trimsNext;
}
function readPieces(host, form, isOver) {
	const pieces = [];
	let trims = false;
	while (!isOver()) {
		host.countNodes(1);
		const code = host.codeAt(host.at);
		if ((code === 36 || code === 37) && host.codeAt(host.at + 1) === 123) trims = readSequence(host, pieces);
		else {
			const piece = readText$1(host, form);
			if (trims) piece.value = piece.value.slice(skipSpace(piece.value, 0, piece.value.length));
			trims = false;
			pieces.push(piece);
		}
	}
	return pieces;
}
function readQuoted(host) {
	const start = host.at++;
	const pieces = readPieces(host, "quoted", () => {
		const code = host.codeAt(host.at);
		if (code === 10 || code === 13 || code === -1) host.fail("This string is not closed on its line. For text of several lines, use a heredoc.", start, host.at);
		return code === 34;
	});
	host.at++;
	return pieces;
}
function readToEnd(host) {
	return readPieces(host, "bare", () => host.at >= host.text.length);
}
function readHeredoc(host) {
	const { text, at: start } = host;
	const indented = host.codeAt(start + 2) === 45;
	host.at += indented ? 3 : 2;
	const marker = host.name("the marker of the heredoc, such as `EOT`");
	const openerEnd = host.at;
	if (host.codeAt(host.at) === 13) host.at++;
	if (host.codeAt(host.at++) !== 10) host.fail("Nothing may follow the opening marker of a heredoc on its line, not even a space.", start, openerEnd);
	const pieces = readPieces(host, "heredoc", () => {
		if (host.at >= text.length) host.fail("This heredoc never ends: its marker must stand alone on a line, with a line break after it.", start, openerEnd);
		if (text.charCodeAt(host.at - 1) !== 10) return false;
		const lineEnd = text.indexOf("\n", host.at);
		const first = skipSpace(text, host.at, lineEnd);
		if (!text.startsWith(marker, first)) return false;
		const last = nameEnd(text, first);
		if (last !== first + marker.length || skipSpace(text, last, lineEnd) !== lineEnd) return false;
		host.at = text.charCodeAt(lineEnd - 1) === 13 ? lineEnd - 1 : lineEnd;
		return true;
	});
	if (indented) removeIndent(pieces);
	return pieces;
}
function removeIndent(pieces) {
	const lines = [];
	let indent = 1e400;
	let opensLine = true;
	for (const piece of pieces) {
		if (piece.kind !== "text") {
			if (opensLine) return;
			continue;
		}
		const endsLine = piece.value.endsWith("\n");
		if (opensLine) {
			const width = skipSpace(piece.value, 0, piece.value.length);
			if (width < piece.value.length || !endsLine) {
				indent = Math.min(indent, width);
				lines.push(piece);
			}
		}
		opensLine = endsLine;
	}
	for (const line of lines) line.value = line.value.slice(indent);
}
// src/syntax/template.ts
var TemplateBuilder = class {
	constructor(scanner, pieces) {
		this.scanner = scanner;
		this.pieces = pieces;
		this.next = 0;
	}
	whole() {
		const parts = this.parts();
		const stray = this.pieces[this.next];
		if (stray) this.scanner.fail(`This \`${stray.kind}\` has no directive to belong to.`, stray.start, stray.end);
		return parts;
	}
	parts() {
		const { file } = this.scanner;
		const parts = [];
		for (let piece = this.pieces[this.next]; piece; piece = this.pieces[this.next]) {
			const { start } = piece;
			if (piece.kind === "text") parts.push(this.text(start));
			else if (piece.kind === "interpolation") {
				parts.push(piece.value);
				this.next++;
			} else if (piece.kind === "if") {
				const whenTrue = this.section();
				const whenFalse = this.pieces[this.next]?.kind === "else" ? this.section() : this.template(whenTrue.end, []);
				const end = this.finish(piece, "endif");
				parts.push({
					kind: "conditional",
					file,
					start,
					end,
					condition: piece.value,
					whenTrue,
					whenFalse
				});
			} else if (piece.kind === "for") {
				const { keyName, valueName, collection } = piece.value;
				const value = this.section();
				const end = this.finish(piece, "endfor");
				const loop = {
					kind: "for",
					file,
					start,
					end,
					keyName,
					valueName,
					collection,
					key: void 0,
					value,
					condition: void 0,
					groups: false
				};
				parts.push({
					kind: "repeat",
					file,
					start,
					end,
					loop
				});
			} else break;
		}
		return parts;
	}
	text(start) {
		let value = "";
		let end = start;
		for (let piece = this.pieces[this.next]; piece?.kind === "text"; piece = this.pieces[++this.next]) {
			value += piece.value;
			end = piece.end;
		}
		return {
			kind: "string",
			file: this.scanner.file,
			start,
			end,
			value: normalized(value)
		};
	}
	section() {
		const start = this.pieces[this.next++].end;
		return this.template(start, this.parts());
	}
	template(start, parts) {
		return {
			kind: "template",
			file: this.scanner.file,
			start,
			end: this.pieces[this.next]?.start ?? start,
			parts
		};
	}
	finish(opener, kind) {
		const closer = this.pieces[this.next++];
		if (closer?.kind === kind) return closer.end;
		const { start, end } = closer ?? opener;
		const message = closer ? `Expected \`${kind}\` here.` : `This \`${opener.kind}\` has no \`${kind}\`.`;
		return this.scanner.fail(message, start, end);
	}
};
function buildTemplate(scanner, start, pieces) {
	const { file, at: end } = scanner;
	const first = pieces[0];
	if (pieces.length === 1 && first?.kind === "interpolation") return {
		kind: "wrapped",
		file,
		start,
		end,
		inner: first.value
	};
	const parts = new TemplateBuilder(scanner, pieces).whole();
	if (pieces.some((piece) => piece.kind !== "text")) return {
		kind: "template",
		file,
		start,
		end,
		parts
	};
	return {
		kind: "string",
		file,
		start,
		end,
		value: parts[0]?.value ?? ""
	};
}
// src/syntax/expression-parser.ts
const LINKS = new Set([
	"binary",
	"conditional",
	"attribute",
	"index",
	"splat"
]);
function precedenceOf(operator) {
	switch (operator) {
		case "||": return 1;
		case "&&": return 2;
		case "==":
		case "!=": return 3;
		case "+":
		case "-": return 5;
		case "*":
		case "/":
		case "%": return 6;
		default: return 4;
	}
}
function longestChain(root) {
	let longest = 0;
	const pending = [[root, 0]];
	for (let next = pending.pop(); next; next = pending.pop()) {
		const length = next[1] + Number(LINKS.has(next[0].kind));
		longest = Math.max(longest, length);
		for (const child of children(next[0])) pending.push([child, length]);
	}
	return longest;
}
var ExpressionParser = class extends Scanner {
	constructor(..._args) {
		super(..._args);
		this.links = 0;
	}
	outermost() {
		this.links = 0;
		return this.withinChainLimit(this.expression());
	}
	wholeExpression() {
		this.multiline = true;
		const expression = this.outermost();
		if (this.peek() !== -1) this.expected("the end of the expression");
		return expression;
	}
	wholeTemplate() {
		return this.withinChainLimit(buildTemplate(this, this.at, readToEnd(this)));
	}
	countLink() {
		this.links++;
		this.countNodes(1);
	}
	withinChainLimit(expression) {
		if (this.links > LIMITS.chain && longestChain(expression) > LIMITS.chain) this.pastLimit(`An expression chains more than ${LIMITS.chain} operations.`, expression.start);
		return expression;
	}
	expression() {
		const first = this.operations(0);
		return this.peek() === 63 ? this.conditionals(first) : first;
	}
	conditionals(first) {
		const arms = [];
		let last = first;
		while (this.take(63)) {
			this.countLink();
			this.enter();
			arms.push([last, this.expression()]);
			this.leave();
			if (!this.take(58)) this.expected("`:` and the result for a false condition");
			last = this.operations(0);
		}
		const { file } = this;
		for (const [condition, whenTrue] of arms.reverse()) last = {
			kind: "conditional",
			file,
			start: condition.start,
			end: last.end,
			condition,
			whenTrue,
			whenFalse: last
		};
		return last;
	}
	operations(floor) {
		let left = this.steps(this.term());
		for (let operator = this.peekOperator(); operator; operator = this.peekOperator()) {
			const precedence = precedenceOf(operator);
			if (precedence <= floor) break;
			this.at += operator.length;
			this.countLink();
			const right = this.operations(precedence);
			left = {
				kind: "binary",
				file: this.file,
				start: left.start,
				end: right.end,
				operator,
				left,
				right
			};
		}
		return left;
	}
	peekOperator() {
		switch (this.peek()) {
			case 124: return this.precedes(124) ? "||" : void 0;
			case 38: return this.precedes(38) ? "&&" : void 0;
			case 61: return this.precedes(61) ? "==" : void 0;
			case 33: return this.precedes(61) ? "!=" : void 0;
			case 60: return this.precedes(61) ? "<=" : "<";
			case 62: return this.precedes(61) ? ">=" : ">";
			case 43: return "+";
			case 45: return "-";
			case 42: return "*";
			case 47: return "/";
			case 37: return "%";
			default: return;
		}
	}
	precedes(code) {
		return this.codeAt(this.at + 1) === code;
	}
	steps(term) {
		let source = term;
		for (;;) {
			const code = this.peek();
			const start = this.at;
			if (code === 91) source = this.bracketStep(source);
			else if (!this.takeDot()) return source;
			else source = this.take(42) ? this.attributeSplat(source, start) : this.dotStep(source);
			this.countLink();
		}
	}
	takeDot() {
		if (this.peek() !== 46 || this.precedes(46)) return false;
		this.at++;
		return true;
	}
	dotStep(source) {
		const { file } = this;
		const { start } = source;
		if (!isDigit(this.peek())) {
			const name = this.name("the name of an attribute");
			return {
				kind: "attribute",
				file,
				start,
				end: this.at,
				source,
				name
			};
		}
		const key = this.number();
		if (key.digits.includes(".")) this.fail("Two indexes in a row need brackets, as in `[0][1]`.", key.start, key.end);
		return {
			kind: "index",
			file,
			start,
			end: key.end,
			source,
			key
		};
	}
	attributeSplat(source, start) {
		let each = this.splatItem(start);
		for (; this.takeDot(); this.countLink()) each = this.dotStep(each);
		return this.splat(source, each);
	}
	bracketStep(source) {
		const opened = this.at;
		const outer = this.open(this.multiline);
		if (this.take(42)) {
			this.close(93, outer, opened, "the `]` of `[*]`");
			this.enter();
			const each = this.steps(this.splatItem(opened));
			this.leave();
			return this.splat(source, each);
		}
		this.multiline = true;
		const key = this.expression();
		this.close(93, outer, opened, "the `]` that ends the index");
		return {
			kind: "index",
			file: this.file,
			start: source.start,
			end: this.at,
			source,
			key
		};
	}
	splatItem(start) {
		return {
			kind: "item",
			file: this.file,
			start,
			end: this.at
		};
	}
	splat(source, each) {
		return {
			kind: "splat",
			file: this.file,
			start: source.start,
			end: each.end,
			source,
			each
		};
	}
	term() {
		this.countNodes(1);
		const code = this.peek();
		switch (code) {
			case 34: return this.quoted();
			case 91: return this.tuple();
			case 123: return this.object();
			case 40: return this.parentheses();
			case 45: return this.unary("-");
			case 33: return this.unary("!");
			default:
				if (code === 60 && this.precedes(60)) return buildTemplate(this, this.at, readHeredoc(this));
				return isDigit(code) ? this.number() : this.named();
		}
	}
	quoted() {
		const { text, at: start } = this;
		for (let at = start + 1; at < text.length; at++) {
			const code = text.charCodeAt(at);
			if (code === 34) {
				this.at = at + 1;
				return {
					kind: "string",
					file: this.file,
					start,
					end: at + 1,
					value: text.slice(start + 1, at)
				};
			}
			if (code < 32 || code === 92 || code === 123 || code > 127) break;
		}
		return buildTemplate(this, start, readQuoted(this));
	}
	named() {
		const { file, at: start } = this;
		const name = this.name("an expression");
		const end = this.at;
		const next = this.peek();
		if (next === 40 || next === 58 && this.precedes(58)) return this.call(start, name);
		if (name === "true" || name === "false" || name === "null") return {
			kind: "constant",
			file,
			start,
			end,
			value: name === "null" ? null : name === "true"
		};
		return {
			kind: "name",
			file,
			start,
			end,
			name
		};
	}
	call(start, first) {
		let name = first;
		while (this.takeSymbol("::")) {
			this.peek();
			name += `::${this.name("the name of a function")}`;
		}
		if (this.peek() !== 40) this.expected("the `(` of a function call");
		const opened = this.at;
		const outer = this.open(true);
		const args = this.list(41);
		const expands = this.takeSymbol("...");
		this.close(41, outer, opened, expands ? "`)`, since `...` ends the arguments," : "`,` or `)`");
		return {
			kind: "call",
			file: this.file,
			start,
			end: this.at,
			name,
			args,
			expands
		};
	}
	list(closer) {
		const items = [];
		do {
			const code = this.peek();
			if (code === closer || code === -1) break;
			items.push(this.expression());
		} while (this.take(44));
		return items;
	}
	parentheses() {
		const start = this.at;
		const outer = this.open(true);
		const inner = this.expression();
		this.close(41, outer, start, "`)`");
		return {
			kind: "wrapped",
			file: this.file,
			start,
			end: this.at,
			inner
		};
	}
	unary(operator) {
		const start = this.at++;
		this.enter();
		const operand = this.steps(this.term());
		this.leave();
		return {
			kind: "unary",
			file: this.file,
			start,
			end: operand.end,
			operator,
			operand
		};
	}
	tuple() {
		const start = this.at;
		const outer = this.open(true);
		if (this.takeKeyword("for")) return this.loop(start, outer, 93);
		const items = this.list(93);
		this.close(93, outer, start, "`,` or `]`");
		return {
			kind: "tuple",
			file: this.file,
			start,
			end: this.at,
			items
		};
	}
	object() {
		const start = this.at;
		const outer = this.open(true);
		if (this.takeKeyword("for")) return this.loop(start, outer, 125);
		this.multiline = false;
		const items = [];
		do {
			const code = this.peekPastLines();
			if (code === 125 || code === -1) break;
			const key = this.objectKey();
			if (!this.take(61) && !this.take(58)) this.expected("`=` and a value for the key");
			items.push({
				key,
				value: this.expression()
			});
		} while (this.take(10) || this.take(44));
		this.close(125, outer, start, "`,`, a new line or `}`");
		return {
			kind: "object",
			file: this.file,
			start,
			end: this.at,
			items
		};
	}
	objectKey() {
		const key = this.expression();
		if (key.kind !== "name" && key.kind !== "constant") return key;
		const value = key.kind === "name" ? normalized(key.name) : String(key.value);
		return {
			kind: "string",
			file: this.file,
			start: key.start,
			end: key.end,
			value
		};
	}
	loopHead() {
		let keyName;
		let valueName = this.loopVariable();
		if (this.take(44)) {
			keyName = valueName;
			valueName = this.loopVariable();
		}
		if (!this.takeKeyword("in")) this.expected("`in`");
		return {
			keyName,
			valueName,
			collection: this.expression()
		};
	}
	loopVariable() {
		this.peek();
		return this.name("a variable name for the `for`");
	}
	loop(start, outer, closer) {
		const { keyName, valueName, collection } = this.loopHead();
		if (!this.take(58)) this.expected("`:` after the collection");
		const makesObject = closer === 125;
		const key = makesObject ? this.expression() : void 0;
		if (makesObject && !this.takeSymbol("=>")) this.expected("`=>`, since a `for` in braces gives keys and values,");
		const value = this.expression();
		const groups = makesObject && this.takeSymbol("...");
		const condition = this.takeKeyword("if") ? this.expression() : void 0;
		this.close(closer, outer, start, makesObject ? "the `}` that ends the `for`" : "the `]` that ends the `for`");
		const { file, at: end } = this;
		return {
			kind: "for",
			file,
			start,
			end,
			keyName,
			valueName,
			collection,
			key,
			value,
			condition,
			groups
		};
	}
};
// src/syntax/embedded.ts
function fileOffsets({ file: { text }, start, end }) {
	const offsets = [];
	for (let at = start + 1; at < end; at += text[at] !== "\\" ? 1 : text[at + 1] === "u" ? 6 : 2) offsets.push(at);
	return offsets;
}
function parseContent(literal, content, read) {
	const offsets = content.length === literal.end - literal.start - 2 ? void 0 : fileOffsets(literal);
	const inFile = (offset) => offsets ? offsets[offset] ?? literal.end - 1 : literal.start + 1 + offset;
	const move = (range) => {
		Object.assign(range, {
			start: inFile(range.start),
			end: inFile(range.end)
		});
	};
	const parsed = attempt$1(() => read(new ExpressionParser(literal.file, content)));
	if (parsed.problem) move(parsed.problem.range);
	else visit(parsed.tree, move);
	return parsed;
}
function unquote(literal) {
	return parseContent(literal, literal.value, (parser) => parser.wholeExpression()).tree ?? literal;
}
function parseJsonTemplate(literal) {
	if (!/[$%]\{/.test(literal.value)) return { tree: literal };
	const parsed = parseContent(literal, JSON.parse(textOf$1(literal)), (parser) => parser.wholeTemplate());
	return parsed.problem ? parsed : { tree: {
		...parsed.tree,
		start: literal.start,
		end: literal.end
	} };
}
// src/syntax/json-layout.ts
function layout(labels, others, properties = {}) {
	return {
		labels,
		others,
		properties: new Map(Object.entries(properties))
	};
}
const PLAIN = layout(0, "template");
const providerProperties = new Map();
const PROVIDER_BODY = {
	labels: 0,
	others: "template",
	properties: providerProperties
};
const dynamic = layout(1, "template", {
	iterator: "expression",
	content: PROVIDER_BODY
});
providerProperties.set("dynamic", dynamic);
const conditions = {
	precondition: PLAIN,
	postcondition: PLAIN
};
const lifecycle = layout(0, "template", {
	...conditions,
	ignore_changes: "expression",
	replace_triggered_by: "expression",
	action_trigger: layout(0, "template", {
		events: "expression",
		actions: "expression"
	})
});
const provisioner = layout(1, "template", {
	when: "expression",
	on_failure: "expression",
	connection: PLAIN,
	dynamic
});
const meta = {
	provider: "expression",
	depends_on: "expression",
	lifecycle,
	dynamic,
	_: PROVIDER_BODY
};
const data = layout(2, "template", meta);
const VARIABLES_FILE = layout(0, "literal");
const CONFIG_FILE = layout(0, "skip", {
	terraform: layout(0, "literal", {
		required_providers: layout(0, "literal"),
		backend: layout(1, "literal"),
		cloud: layout(0, "literal", { workspaces: layout(0, "literal") }),
		provider_meta: layout(1, "literal")
	}),
	variable: layout(1, "literal", {
		type: "expression",
		validation: PLAIN
	}),
	locals: PLAIN,
	output: layout(1, "template", {
		...conditions,
		type: "expression",
		depends_on: "expression",
		description: "literal",
		deprecated: "literal"
	}),
	provider: layout(1, "template", {
		alias: "literal",
		version: "literal",
		dynamic,
		_: PROVIDER_BODY
	}),
	resource: layout(2, "template", {
		...meta,
		provisioner,
		connection: PLAIN
	}),
	data,
	ephemeral: data,
	module: layout(1, "template", {
		providers: "expression",
		depends_on: "expression",
		lifecycle,
		_: PLAIN
	}),
	check: layout(1, "template", {
		data,
		assert: PLAIN
	}),
	import: layout(0, "template", {
		to: "expression",
		provider: "expression"
	}),
	moved: layout(0, "expression"),
	removed: layout(0, "template", {
		from: "expression",
		lifecycle,
		provisioner,
		connection: PLAIN
	})
});
// src/syntax/json-values.ts
const NUMBER$1 = /(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?/y;
var JsonReader = class extends Scanner {
	peek() {
		let code = this.codeAt(this.at);
		while (code === 32 || code === 10 || code === 9 || code === 13) code = this.codeAt(++this.at);
		return code;
	}
	value() {
		const code = this.peek();
		this.countNodes(code === 123 ? 5 : 1);
		const { file, at: start } = this;
		if (code === 34) return this.string();
		if (code === 123) {
			const items = this.list(125, () => this.property());
			return {
				kind: "object",
				file,
				start,
				end: this.at,
				items
			};
		}
		if (code === 91) {
			const items = this.list(93, () => this.value());
			return {
				kind: "tuple",
				file,
				start,
				end: this.at,
				items
			};
		}
		for (const value of [
			true,
			false,
			null
		]) if (this.takeKeyword(String(value))) return {
			kind: "constant",
			file,
			start,
			end: this.at,
			value
		};
		if (!this.take(45)) return this.digits();
		const operand = this.digits();
		return {
			kind: "unary",
			file,
			start,
			end: this.at,
			operator: "-",
			operand
		};
	}
	digits() {
		const start = NUMBER$1.lastIndex = this.at;
		if (!NUMBER$1.test(this.text)) this.expected("a JSON value");
		const end = this.at = NUMBER$1.lastIndex;
		return {
			kind: "number",
			file: this.file,
			start,
			end,
			digits: this.text.slice(start, end)
		};
	}
	list(closer, readItem) {
		const start = this.at;
		const items = [];
		this.open(true);
		if (this.peek() !== closer) do
			items.push(readItem());
		while (this.take(44));
		this.close(closer, true, start, `\`,\` or \`${String.fromCharCode(closer)}\``);
		return items;
	}
	property() {
		if (this.peek() !== 34) this.expected("a property name in quotes");
		const key = this.string();
		if (!this.take(58)) this.expected("`:`");
		return {
			key,
			value: this.value()
		};
	}
	string() {
		const { text, at: start } = this;
		let plain = true;
		let at = start + 1;
		for (let code = this.codeAt(at); code !== 34; code = this.codeAt(++at)) {
			if (code < 32) this.fail("This string is not closed before a line break or control character.", start, Math.min(at, text.length));
			if (code === 92) at++;
			if (code === 92 || code > 127) plain = false;
		}
		const end = this.at = at + 1;
		const value = plain ? text.slice(start + 1, at) : this.unescape(start, end);
		return {
			kind: "string",
			file: this.file,
			start,
			end,
			value
		};
	}
	unescape(start, end) {
		try {
			return JSON.parse(this.text.slice(start, end)).normalize();
		} catch {
			return this.fail("This string has an escape that JSON does not allow.", start, end);
		}
	}
};
function readJson(file) {
	const reader = new JsonReader(file);
	if (reader.at > 0) reader.fail("Terraform refuses a JSON file that starts with a byte order mark. Save it without one.", 1);
	const value = reader.value();
	if (reader.peek() !== -1) reader.expected("the end of the file");
	return value;
}
// src/syntax/json-body.ts
const COMMENT$1 = "//";
function refuse$2(message, { file, start, end }) {
	throw new Refusal$1({
		message,
		range: {
			file,
			start,
			end
		}
	});
}
function isNull$1(value) {
	return value.kind === "constant" && value.value === null;
}
function elementsOf(value) {
	return value.kind === "tuple" ? value.items : [value];
}
function propertiesOf(value) {
	return elementsOf(value).flatMap((element) => element.kind === "object" ? element.items : []);
}
function isObjects(value) {
	return elementsOf(value).every((element) => element.kind === "object");
}
function requireProperties(value) {
	if (!isNull$1(value) && !isObjects(value)) refuse$2("Expected a JSON object, or an array of objects, here.", value);
	return propertiesOf(value);
}
function read(value, reading) {
	if (reading === "literal") return value;
	if (value.kind === "tuple") return {
		...value,
		items: value.items.map((item) => read(item, reading))
	};
	if (value.kind === "object") {
		const items = propertiesOf(value).map((item) => item.key.value === COMMENT$1 ? item : {
			key: read(item.key, "template"),
			value: read(item.value, reading)
		});
		return {
			...value,
			items
		};
	}
	if (value.kind !== "string") return value;
	if (reading === "expression") return unquote(value);
	const parsed = parseJsonTemplate(value);
	if (parsed.problem) throw new Refusal$1(parsed.problem);
	return parsed.tree;
}
function holdsDynamicBlock(value) {
	const hasContent = (label) => {
		const names = propertiesOf(label.value).map(({ key }) => key.value);
		return names.includes("for_each") && names.includes("content");
	};
	return propertiesOf(value).some((inner) => inner.key.value === "dynamic" && propertiesOf(inner.value).some(hasContent) || holdsDynamicBlock(inner.value));
}
function evidentBlocks(properties) {
	const seen = new Set();
	const blocks = new Set();
	for (const { key, value } of properties) {
		if (!isObjects(value)) continue;
		if (seen.has(key.value) || holdsDynamicBlock(value)) blocks.add(key.value);
		seen.add(key.value);
	}
	return blocks;
}
function addBlocks(blocks, type, labels, { key, value }, layout) {
	if (labels.length < layout.labels) for (const inner of requireProperties(value)) addBlocks(blocks, type, [...labels, inner.key.value], inner, layout);
	else if (!isNull$1(value)) {
		const { file } = key;
		const header = {
			file,
			start: key.start,
			end: key.end
		};
		for (const element of elementsOf(value)) {
			const start = element === value ? key.start : element.start;
			blocks.push({
				file,
				start,
				end: element.end,
				type,
				labels,
				header,
				body: bodyOf(element, layout)
			});
		}
	}
}
function bodyOf(source, layout) {
	const { file } = source;
	const attributes = new Map();
	const blocks = [];
	const properties = requireProperties(source);
	const evident = layout.properties.has("dynamic") ? evidentBlocks(properties) : void 0;
	for (const property of properties) {
		const { key, value } = property;
		const name = key.value;
		const role = layout.properties.get(name) ?? (evident?.has(name) ? PROVIDER_BODY : layout.others);
		if (name === COMMENT$1 || role === "skip") continue;
		if (typeof role !== "string") addBlocks(blocks, name, [], property, role);
		else if (attributes.has(name)) refuse$2(`${isName(name) ? `The argument \`${name}\`` : "This argument"} is set twice.`, key);
		else attributes.set(name, {
			file,
			start: key.start,
			end: value.end,
			name,
			value: read(value, role)
		});
	}
	return {
		file,
		start: source.start,
		end: source.end,
		attributes,
		blocks
	};
}
function readJsonBody(file, layout) {
	const root = readJson(file);
	if (!isObjects(root)) refuse$2("The file must hold a JSON object.", root);
	return {
		...bodyOf(root, layout),
		start: 0,
		end: file.text.length
	};
}
// src/syntax/parse.ts
function isJsonPath(path) {
	return path.endsWith(".json");
}
function isJson(text) {
	try {
		JSON.parse(text);
		return true;
	} catch {
		return false;
	}
}
function parseBody(file) {
	return attempt$1(() => readFileBody(new ExpressionParser(file)));
}
function parseExpression(file) {
	return attempt$1(() => new ExpressionParser(file).wholeExpression());
}
function parseTemplate(file) {
	return attempt$1(() => new ExpressionParser(file).wholeTemplate());
}
function parseEitherSyntax(file, layout) {
	return isJsonPath(file.path) ? attempt$1(() => readJsonBody(file, layout)) : parseBody(file);
}
function parseConfigFile(file) {
	return parseEitherSyntax(file, CONFIG_FILE);
}
function parseVariablesFile(file) {
	return parseEitherSyntax(file, VARIABLES_FILE);
}
// src/workspace/ignore-comments.ts
const MARKER = "preplan-ignore";
const COMMENT = /(?:#|\/\/|\/\*)[ \t]*preplan-ignore:?[ \t]*([a-z][a-z-]*(?:[ \t]*,[ \t]*[a-z][a-z-]*)*)/g;
const COMMENT_LINE = /^\s*(#|\/\/|\/\*.*\*\/\s*$)/;
const holds = ({ start, end }, offset) => start <= offset && offset < end;
function addBody(outline, body) {
	for (const attribute of body.attributes.values()) {
		outline.attributes.push(attribute);
		visit(attribute.value, (node) => {
			if (node.kind === "string") outline.quoted.push(node);
		});
	}
	for (const block of body.blocks) {
		outline.quoted.push(block.header);
		addBody(outline, block.body);
	}
	return outline;
}
const outlineOf = perObject((file) => {
	if (!file.text.includes(MARKER) || isJsonPath(file.path)) return void 0;
	const empty = {
		attributes: [],
		quoted: []
	};
	const { tree } = parseBody(file);
	return tree ? addBody(empty, tree) : empty;
});
function linesFor(text, offset) {
	const lineStart = (at) => at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
	let start = lineStart(offset);
	while (start > 0 && COMMENT_LINE.test(text.slice(lineStart(start - 1), start))) start = lineStart(start - 1);
	const end = text.indexOf("\n", offset);
	return {
		start,
		end: end < 0 ? text.length : end
	};
}
function isSilenced(range, rule) {
	const outline = outlineOf(range.file);
	if (!outline) return false;
	const { text } = range.file;
	const attribute = outline.attributes.find((span) => holds(span, range.start));
	return [range.start, attribute?.start ?? range.start].some((offset) => {
		const { start, end } = linesFor(text, offset);
		return [...text.slice(start, end).matchAll(COMMENT)].some((match) => match[1].split(",").some((named) => named.trim() === rule) && !outline.quoted.some((span) => holds(span, start + match.index)));
	});
}
// src/analysis/claims.ts
const COVERED_BY = new Map([["never-equal", ["silent-conversion"]], ["needless-unknown", ["try-hides-keys", "deferred-data-source"]]]);
const RANKS = {
	error: 0,
	warning: 1,
	note: 2
};
const entryOf = ({ rule, module, definition }) => `${rule.id} ${module.folder} ${definition}`;
const sightingKey = (sighting) => `${entryOf(sighting)}\n${sighting.explanation.at.start}`;
function joined(first, second) {
	return first.flatMap((rewrite) => {
		const alike = second.find(({ description, caution }) => description === rewrite.description && caution === rewrite.caution);
		if (!alike) return [];
		return alike.edits.every(({ range, text }) => rewrite.edits.some((edit) => edit.text === text && contains$1(edit.range, range) && contains$1(range, edit.range))) ? [rewrite] : [{
			...rewrite,
			edits: [...rewrite.edits, ...alike.edits]
		}];
	});
}
const evidenceOf = ({ witness, lacksCaller }) => witness ? 1 : lacksCaller ? 0 : 2;
var Claims = class {
	constructor(workspace) {
		this.workspace = workspace;
		this.byAnchor = new Map();
		this.byPlace = new Map();
	}
	get all() {
		const claims = [...new Set(this.byAnchor.values())];
		const blamed = (rules) => new Set(claims.filter(({ rule }) => rules.includes(rule)).map(({ anchor }) => anchor));
		const covered = new Map([...COVERED_BY].map(([rule, others]) => [rule, blamed(others)]));
		return claims.filter(({ rule, anchor }) => !covered.get(rule)?.has(anchor));
	}
	isWanted({ rule, explanation: { at, anchor } }) {
		const { config } = this.workspace;
		if (config.rules.get(rule.id) === "off" || config.isIgnored(at.file.path)) return false;
		return !isSilenced(at, rule.id) && !(anchor && isSilenced(anchor, rule.id));
	}
	add({ scenario, root }, sighting, verdict, witness) {
		const { rule, explanation } = sighting;
		const { at } = explanation;
		const anchor = explanation.anchor ?? at;
		const key = `${rule.id} ${this.placeKey(anchor)}`;
		const causeKey = explanation.sharedCause && `${rule.id} ${sighting.module.folder}\n${explanation.sharedCause}`;
		let claim = this.byAnchor.get(key);
		const kin = claim || !causeKey ? void 0 : this.byAnchor.get(causeKey);
		if (kin && RANKS[verdict.severity] >= RANKS[kin.statement.severity]) {
			kin.statement = {
				...kin.statement,
				rewrites: joined(kin.statement.rewrites, explanation.rewrites?.() ?? [])
			};
			this.byAnchor.set(key, claim = kin);
		}
		const isWorse = claim && (RANKS[verdict.severity] < RANKS[claim.statement.severity] || verdict.severity === claim.statement.severity && evidenceOf({
			...verdict,
			witness
		}) > evidenceOf(claim.statement));
		if (!claim || isWorse) {
			const { problem, diagnostic, cause, advice } = explanation;
			const trace = explanation.trace().filter((step) => !step.at.file.remote);
			const statement = {
				...verdict,
				at,
				problem,
				diagnostic,
				cause,
				advice,
				trace,
				witness,
				isFault: !explanation.severity,
				rewrites: explanation.rewrites?.() ?? []
			};
			if (claim) claim.statement = statement;
			else {
				const module = moduleAt(root.run.tree, anchor) ?? root.run.tree.root.module;
				const definition = definitionAt(module, anchor)?.key ?? sighting.definition;
				claim = {
					rule: rule.id,
					anchor,
					folder: module.folder,
					definition,
					statement,
					places: new Map(),
					scenarios: new Map()
				};
				this.byAnchor.set(key, claim);
			}
		}
		if (causeKey) this.byAnchor.set(causeKey, claim);
		claim.places.set(this.placeKey(at), at);
		entryFor(claim.scenarios, scenario, () => new Set()).add(sightingKey(sighting));
		if (claim.statement.isFault) this.byPlace.set(this.placeKey(at), claim);
		return claim;
	}
	covers({ rule, module, explanation: { at, anchor = at, sharedCause } }, severity) {
		return [
			this.byAnchor.get(`${rule.id} ${this.placeKey(anchor)}`),
			this.byAnchor.get(`${rule.id} ${module.folder}\n${sharedCause}`),
			this.byPlace.get(this.placeKey(at))
		].some((claim) => claim && RANKS[claim.statement.severity] + Number(!!claim.statement.lacksCaller) <= RANKS[severity]);
	}
	placeKey({ file, start, end }) {
		return `${resolvedPath(this.workspace.files, file.path)}:${start}:${end}`;
	}
};
// src/analysis/finding.ts
const DESTROYS = "Instances that exist would be destroyed and created again, unless each has a `moved` block.";
function locateIn({ files }, range) {
	return {
		...locate(range),
		file: resolvedPath(files, range.file.path)
	};
}
function isSafe({ rewrite, hasSeenAllValues }) {
	return rewrite.caution === void 0 || rewrite.isSafeForSeenValues === true && hasSeenAllValues;
}
function fixOf(workspace, proof) {
	const { claim, rewrite, edits } = proof;
	const mayExist = rewrite.rekeys?.some((key) => [...claim.scenarios.keys()].some(({ inputs }) => inputs.state.mayHave(key)));
	const safe = isSafe(proof);
	return {
		description: `${rewrite.description}.`,
		safe,
		...!safe && { caution: mayExist ? `${rewrite.caution} ${DESTROYS}` : rewrite.caution },
		...mayExist && { diffOnly: true },
		edits: edits.map(({ range, text }) => ({
			location: locateIn(workspace, range),
			text
		}))
	};
}
function titleOf$1({ problem, isFault, severity }) {
	if (!isFault) return `${problem}.`;
	return `${problem}, so \`terraform plan\` ${severity === "error" ? "will" : "can"} fail.`;
}
function traceOf(workspace, { statement, places }) {
	const isAt = ({ file, start, end }) => file.path === statement.at.file.path && start === statement.at.start && end === statement.at.end;
	const effect = statement.isFault ? "The plan fails here" : "It shows here";
	const others = [...places.values()].filter((place) => !isAt(place)).map((at) => ({
		message: `${effect} too`,
		at
	}));
	const steps = statement.trace.filter((step, index, all) => all.findIndex((other) => other.at === step.at) === index);
	if (steps.length + others.length === 0) return [];
	return [
		...steps,
		{
			message: effect,
			at: statement.at
		},
		...others
	].map(({ message, at }) => ({
		message,
		location: locateIn(workspace, at)
	}));
}
function findingOf(workspace, claim, fingerprint, proof) {
	const { statement } = claim;
	const { diagnostic, cause, conditions, advice, witness } = statement;
	const setting = workspace.config.rules.get(claim.rule);
	const title = titleOf$1(statement);
	const scenarios = [...claim.scenarios.keys()];
	return {
		rule: claim.rule,
		severity: setting && setting !== "off" ? setting : statement.severity,
		title,
		message: [
			title,
			cause,
			diagnostic && `The error is "${diagnostic}".`,
			...statement.byPlan ?? [],
			...conditions,
			!proof && advice
		].filter(Boolean).join(" "),
		fingerprint,
		location: locateIn(workspace, statement.at),
		...claim.anchor !== statement.at && { culprit: locateIn(workspace, claim.anchor) },
		trace: traceOf(workspace, claim),
		...proof && { fix: fixOf(workspace, proof) },
		...witness && { witness },
		roots: [...new Set(scenarios.map(({ target }) => target.folder))],
		environments: [...new Set(scenarios.flatMap(({ inputs }) => inputs.environment.name ?? []))],
		assumesEmptyState: statement.assumesEmptyState && !statement.byPlan
	};
}
function byImportance(a, b) {
	const [left, right] = [a.location, b.location];
	return RANKS[a.severity] - RANKS[b.severity] || (left.file < right.file ? -1 : Number(left.file > right.file)) || left.line - right.line || left.column - right.column;
}
// src/common/libraries.ts
const load = (0, node_module.createRequire)(require("url").pathToFileURL(__filename).href);
function once$2(get) {
	let library;
	return () => library ??= get();
}
const nodeCrypto = once$2(() => load("node:crypto"));
const csv = once$2(() => load("../vendor/csv-parse-sync.js"));
const diffLibrary = once$2(() => load("../vendor/diff.js"));
const ipaddr = once$2(() => load("../vendor/ipaddr-js.js"));
const re2 = once$2(() => load("../vendor/re2js.js"));
const uuid = once$2(() => load("../vendor/uuid.js"));
const yaml = once$2(() => load("../vendor/yaml.js"));
const decimals = once$2(() => {
	const { Decimal } = load("../vendor/decimal-js.js");
	return Decimal.clone({
		precision: 154,
		modulo: Decimal.ROUND_DOWN
	});
});
const hcl2json = () => load("../vendor/hcl2json/lib/index.js");
function discardHcl2json() {
	for (const file of Object.keys(load.cache)) if (/[\\/]hcl2json[\\/]/.test(file)) Reflect.deleteProperty(load.cache, file);
}
// src/analysis/fingerprint.ts
function essenceOf(anchor) {
	if ("labels" in anchor) return "";
	if ("name" in anchor && "value" in anchor) return String(anchor.name);
	if (isVarFile(anchor.file.path)) return "";
	return textOf$1(anchor).replace(/("(?:\\.|[^"\\\n])*")|#.*|\/\/.*|\/\*[^]*?\*\//g, "$1").replace(/[\s,]+/g, "");
}
function fingerprints(claims, folderOf = (folder) => folder) {
	const counts = new Map();
	const inOrder = claims.toSorted((a, b) => compareRanges(a.anchor, b.anchor));
	return new Map(inOrder.map((claim) => {
		const identity = JSON.stringify([
			claim.rule,
			folderOf(claim.folder),
			claim.definition,
			essenceOf(claim.anchor)
		]);
		const ordinal = addCount(counts, identity) - 1;
		return [claim, nodeCrypto().createHash("sha256").update(`${identity}${ordinal}`).digest("hex").slice(0, 20)];
	}));
}
function settle(claims, proven, old) {
	let notes = 0;
	return claims.filter((claim) => {
		const { statement } = claim;
		if (!statement.witness || statement.severity !== "note" || old.has(claim)) return true;
		if (proven.has(claim)) claim.statement = {
			...statement,
			severity: "warning"
		};
		return proven.has(claim) || ++notes <= 5;
	});
}
const ourMarks = (marks) => marks & 140 | (marks & 3 ? 128 : 0);
// src/values/number.ts
const bigNumber = (value) => new (decimals())(value);
function toNum(value) {
	if (typeof value === "number") return Number.isSafeInteger(value) ? value + 0 : bigNumber(value);
	return value.isInteger() && value.abs().lte(Number.MAX_SAFE_INTEGER) ? value.toNumber() + 0 : value;
}
const toBig = (value) => typeof value === "number" ? bigNumber(value) : value;
const toFloat = (value) => typeof value === "number" ? value : value.toNumber();
function parseNum(text) {
	if (/^\d{1,15}$/.test(text)) return Number(text);
	if (/^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/.test(text)) return toNum(bigNumber(text));
	const [, digits, twos] = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))[pP]([+-]?\d{1,4})$/.exec(text) ?? [];
	if (digits) return toNum(bigNumber(2).pow(twos).times(digits));
	if (/^[+-]?[Ii]nf$/.test(text)) return bigNumber(text.startsWith("-") ? -1e400 : 1e400);
}
const magnitude = (value) => typeof value === "number" || !value.isFinite() ? 0 : Math.abs(value.e);
function formatNum(value) {
	if (typeof value === "number") return String(value);
	if (!value.isFinite()) return value.isNegative() ? "-Inf" : "+Inf";
	return value.toFixed();
}
function compareNums(a, b) {
	return typeof a === "number" && typeof b === "number" ? Math.sign(a - b) : toBig(a).comparedTo(b);
}
const GUARD_DIGITS = 10;
const isInexact = (...operands) => operands.some((operand) => !toBig(operand).isInteger());
function calculate(operator, a, b) {
	if (operator === "%" && b === 0) return a;
	if (typeof a === "number" && typeof b === "number" && (operator !== "/" || a % b === 0)) {
		const exact = operator === "+" ? a + b : operator === "-" ? a - b : operator === "*" ? a * b : operator === "/" ? a / b : a % b;
		if (Number.isSafeInteger(exact)) return exact + 0;
	}
	const method = {
		"+": "plus",
		"-": "minus",
		"*": "times",
		"/": "dividedBy",
		"%": "modulo"
	}[operator];
	const result = toBig(a)[method](b);
	if (result.isNaN()) return void 0;
	const { precision } = decimals();
	const rounded = result.toSignificantDigits(precision - GUARD_DIGITS);
	return toNum(rounded.sd() < precision - 30 && isInexact(a, b) ? rounded : result);
}
// src/values/types.ts
function leafType(kind, { hints, isOpen, item } = {}) {
	return {
		kind,
		hasAny: kind === "any",
		hasOpaque: kind === "opaque",
		hasOptional: false,
		hints,
		isOpen,
		item
	};
}
const opaqueWith = (hints) => leafType("opaque", hints);
const STRING = leafType("string");
const NUMBER = leafType("number");
const BOOL = leafType("bool");
const ANY = leafType("any");
const OPAQUE = leafType("opaque");
const SOME_SEQUENCE = opaqueWith({ item: OPAQUE });
function collectionOf(kind, element) {
	return {
		kind,
		hasAny: element.hasAny,
		hasOpaque: element.hasOpaque,
		hasOptional: element.hasOptional,
		element
	};
}
const listOf = (element) => collectionOf("list", element);
const setOf = (element) => collectionOf("set", element);
const mapOf = (element) => collectionOf("map", element);
function shapeOf(members) {
	let hasAny = false;
	let hasOpaque = false;
	let hasOptional = false;
	for (const member of members) {
		hasAny ||= member.hasAny;
		hasOpaque ||= member.hasOpaque;
		hasOptional ||= member.hasOptional;
	}
	return {
		hasAny,
		hasOpaque,
		hasOptional
	};
}
function tupleOf(elements) {
	const { hasAny, hasOpaque, hasOptional } = shapeOf(elements);
	return {
		kind: "tuple",
		hasAny,
		hasOpaque,
		hasOptional,
		elements
	};
}
function objectOf(attributes, optional) {
	const { hasAny, hasOpaque, hasOptional } = shapeOf(attributes.values());
	return {
		kind: "object",
		hasAny,
		hasOpaque,
		hasOptional: hasOptional || !!optional?.size,
		attributes,
		optional
	};
}
function isPrimitive(type) {
	return type.kind === "string" || type.kind === "number" || type.kind === "bool";
}
function isCollection(type) {
	return type.kind === "list" || type.kind === "set" || type.kind === "map";
}
const isListLike = ({ kind }) => kind === "list" || kind === "set" || kind === "tuple";
const isMapLike = ({ kind }) => kind === "map" || kind === "object";
const familyOf = (type) => isListLike(type) ? "sequence" : isMapLike(type) ? "mapping" : "primitive";
function isUndecided(type) {
	return type.kind === "any" || type.kind === "opaque";
}
function memberTypes(type) {
	if (type.kind === "tuple") return type.elements;
	if (type.kind === "object") return [...type.attributes.values()];
	return isCollection(type) ? [type.element] : [];
}
function allMemberTypes(types) {
	const members = [];
	for (const type of types) for (const member of memberTypes(type)) members.push(member);
	return members;
}
function sameStructure(a, b, alike) {
	if (a.kind !== b.kind || a.kind === "opaque") return false;
	if (a.kind === "tuple") {
		const others = b.elements;
		return a.elements.length === others.length && a.elements.every((element, index) => alike(element, others[index]));
	}
	if (a.kind === "object") {
		const others = b.attributes;
		if (a.attributes.size !== others.size) return false;
		for (const [name, attribute] of a.attributes) {
			const other = others.get(name);
			if (!other || !alike(attribute, other)) return false;
		}
		return true;
	}
	return !isCollection(a) || alike(a.element, b.element);
}
function sameType(a, b) {
	return a === b || sameStructure(a, b, sameType);
}
function maybeSameType(a, b) {
	return a === b || a.kind === "opaque" || b.kind === "opaque" || sameStructure(a, b, maybeSameType);
}
function conforms(type, constraint) {
	return type === constraint || type.kind === "opaque" || isUndecided(constraint) || sameStructure(type, constraint, conforms);
}
function rewriter(applies) {
	const rewritten = perObject((type) => {
		if (type.kind === "tuple") return tupleOf(type.elements.map(rewrite));
		if (type.kind === "object") return objectOf(mapEntries(type.attributes, rewrite));
		return isCollection(type) ? collectionOf(type.kind, rewrite(type.element)) : OPAQUE;
	});
	const rewrite = (type) => applies(type) ? rewritten(type) : type;
	return rewrite;
}
const withoutOptional = rewriter((type) => type.hasOptional);
const withAnyOpaque = rewriter((type) => type.hasAny || type.hasOptional);
// src/values/value.ts
function isSequence(value) {
	return value.kind === "tuple" || value.kind === "list" || value.kind === "set";
}
function isMapping(value) {
	return value.kind === "object" || value.kind === "map";
}
function isUnseen(value) {
	return value.kind === "unknown" || value.kind === "opaque";
}
function membersOf$1(value) {
	if (isSequence(value)) return value.data;
	return isMapping(value) ? [...value.data.values()] : [];
}
function sortedKeys(mapping) {
	return [...mapping.data.keys()].sort();
}
// src/values/make.ts
function make(kind, data, type, marks, deep, size, origin) {
	return {
		kind,
		data,
		type,
		marks,
		deep,
		size,
		origin
	};
}
function checkStringLength(length) {
	if (length > LIMITS.stringLength) throw new LimitError(`a string grows past ${LIMITS.stringLength} characters`);
}
function checkValueSize(size) {
	if (size > LIMITS.valueSize) throw new LimitError(`a value grows past ${LIMITS.valueSize} elements`);
}
const CHARACTERS_PER_ELEMENT = 32;
const makeString = (text) => makeNormalString(normalized(text));
function makeNormalString(text) {
	checkStringLength(text.length);
	return make("string", text, STRING, 0, 0, 1 + Math.floor(text.length / CHARACTERS_PER_ELEMENT), void 0);
}
function makeNumber(number) {
	if (magnitude(number) > LIMITS.numberDigits) throw new LimitError(`a number grows past ${LIMITS.numberDigits} digits`);
	return make("number", toNum(number), NUMBER, 0, 0, 1, void 0);
}
const TRUE = make("bool", true, BOOL, 0, 0, 1, void 0);
const FALSE = make("bool", false, BOOL, 0, 0, 1, void 0);
const makeBool = (truth) => truth ? TRUE : FALSE;
function makeNull(type = ANY) {
	return make("null", void 0, type, 0, 0, 1, void 0);
}
function makeUnknown(type = ANY, origin, refinement) {
	return make("unknown", refinement, type, 0, 32, 1, origin);
}
function makeOpaque(type = OPAQUE, standIn) {
	return make("opaque", standIn, withAnyOpaque(type), 0, 64, 1, void 0);
}
function container(kind, data, members, type) {
	let deep = 0;
	let size = 1;
	for (const member of members) {
		deep |= member.deep;
		size += member.size;
	}
	checkValueSize(size);
	return make(kind, data, type, 0, deep, size, void 0);
}
function makeTuple(items) {
	return container("tuple", items, items, void 0);
}
function makeObject(entries, type) {
	return container("object", entries, entries.values(), type);
}
function makeList(items, element) {
	return container("list", items, items, listOf(element));
}
function makeMap(entries, element) {
	return container("map", entries, entries.values(), mapOf(element));
}
function makeOrderedSet(members, type) {
	return container("set", members, members, type);
}
function typeOf(value) {
	return value.type ??= value.kind === "tuple" ? tupleOf(value.data.map(typeOf)) : objectOf(mapEntries(value.data, typeOf));
}
function withOrigin(value, origin, marks = 0) {
	return make(value.kind, value.data, value.type, value.marks | marks, value.deep | marks, value.size, origin);
}
function withMarks(value, marks) {
	return (value.marks | marks) === value.marks ? value : withOrigin(value, value.origin, marks);
}
function mapMembers(value, change) {
	let changed = value;
	if (isSequence(value)) {
		const items = value.data.map(change);
		changed = container(value.kind, items, items, value.type);
	} else if (isMapping(value)) {
		const entries = mapEntries(value.data, change);
		changed = container(value.kind, entries, entries.values(), value.type);
	}
	return withOrigin(changed, value.origin, value.marks);
}
function withoutMarks(value, marks = 159) {
	if (!(value.marks & marks)) return value;
	let deep = value.deep & -160 | value.marks & ~marks;
	if (isSequence(value) || isMapping(value)) for (const member of value.data.values()) deep |= member.deep;
	return make(value.kind, value.data, value.type, value.marks & ~marks, deep, value.size, value.origin);
}
function withoutDeepMarks(value, marks = 159) {
	if (!(value.deep & marks)) return value;
	return withoutMarks(mapMembers(value, (member) => withoutDeepMarks(member, marks)), marks);
}
const deepMarks = (value) => value.deep & 159;
const holdsUnknown = (value) => (value.deep & 32) !== 0;
const holdsOpaque = (value) => (value.deep & 64) !== 0;
const isWhollyKnown = (value) => (value.deep & 96) === 0;
const kindOf = (value) => value.type?.kind ?? value.kind;
function checkNesting(depth) {
	if (depth > LIMITS.nesting) throw new LimitError(`a decoded value nests past ${LIMITS.nesting} levels`);
}
// src/providers/pack.ts
const packKey = (mode, type) => `${mode}.${type}`;
const packFolder = () => (0, node_url.fileURLToPath)(new URL("../../schemas/providers", require("url").pathToFileURL(__filename).href));
var Pack = class {
	constructor(bytes) {
		this.chunks = new Map();
		const lineEnd = bytes.indexOf("\n");
		this.index = JSON.parse(bytes.toString("utf8", 0, lineEnd));
		this.body = bytes.subarray(lineEnd + 1);
	}
	read(mode, type) {
		const key = packKey(mode, type);
		const place = this.index.findLast(([firstKey]) => firstKey <= key);
		if (!place) return void 0;
		const chunk = entryFor(this.chunks, place[1], () => (0, node_zlib.brotliDecompressSync)(this.body.subarray(place[1], place[2])));
		const start = place[0] === key ? 0 : chunk.indexOf(`\n${key}\t`);
		if (start < 0) return void 0;
		const end = chunk.indexOf("\n", start + 1);
		return JSON.parse(chunk.toString("utf8", chunk.indexOf("	", start) + 1, end < 0 ? void 0 : end));
	}
};
const packs = new Map();
function openPack(name) {
	return entryFor(packs, name, () => new Pack((0, node_fs.readFileSync)((0, node_path.join)(packFolder(), name))));
}
// src/providers/built-in.ts
const BUILT_IN$1 = new Map([["managed.terraform_data", {
	toolkit: "framework",
	block: { attributes: {
		id: {
			type: "string",
			computed: true,
			unset: "unknown"
		},
		input: {
			type: "dynamic",
			optional: true,
			unset: "null"
		},
		output: {
			type: "dynamic",
			computed: true,
			unset: "null"
		},
		triggers_replace: {
			type: "dynamic",
			optional: true,
			unset: "null"
		}
	} }
}], ["data.terraform_remote_state", { block: { attributes: {
	backend: {
		type: "string",
		required: true
	},
	config: {
		type: "dynamic",
		optional: true
	},
	defaults: {
		type: "dynamic",
		optional: true
	},
	outputs: {
		type: "dynamic",
		computed: true
	},
	workspace: {
		type: "string",
		optional: true
	}
} } }]]);
const builtIn = (mode, type) => BUILT_IN$1.get(packKey(mode, type));
function withPromisedId(type, instance) {
	const id = type === "terraform_data" && instance.kind === "object" ? instance.data.get("id") : void 0;
	if (id?.kind !== "unknown") return instance;
	return mapMembers(instance, (member) => member === id ? makeUnknown(id.type, id.origin, { notNull: true }) : member);
}
// src/providers/document.ts
const SECTIONS = {
	managed: "resource_schemas",
	data: "data_source_schemas",
	ephemeral: "ephemeral_resource_schemas"
};
function own(record, name) {
	return record && Object.hasOwn(record, name) ? record[name] : void 0;
}
// src/providers/schema.ts
const PRIMITIVES = {
	string: STRING,
	number: NUMBER,
	bool: BOOL,
	dynamic: ANY
};
const entriesOf$2 = (record) => new Map(Object.entries(record ?? {}));
function decodeType(json) {
	if (Array.isArray(json)) switch (json[0]) {
		case "list":
		case "set":
		case "map": return collectionOf(json[0], decodeType(json[1]));
		case "tuple": return tupleOf(json[1].map(decodeType));
		case "object": return objectOf(mapEntries(entriesOf$2(json[1]), decodeType), json[2] && new Set(json[2]));
	}
	const primitive = typeof json === "string" && own(PRIMITIVES, json);
	if (!primitive) throw new TypeError(`${JSON.stringify(json)} is not a type`);
	return primitive;
}
function decodeNesting(json) {
	if (json === "single" || json === "list" || json === "set" || json === "map") return json;
	if (json === "group") return "single";
	throw new TypeError(`${JSON.stringify(json)} is not a nesting mode`);
}
const around = (nesting, object) => nesting === "single" ? object : collectionOf(nesting, object);
function blockType({ nesting, schema }) {
	return schema.type.hasAny && (nesting === "list" || nesting === "map") ? ANY : around(nesting, schema.type);
}
function constraintOf({ nesting, schema }) {
	const optional = [...schema.attributes].filter(([, attribute]) => !attribute.required).map(([name]) => name);
	const types = mapEntries(schema.attributes, (attribute) => attribute.type);
	return around(nesting, objectOf(types, new Set(optional)));
}
function blockFormOf(type) {
	if (!Array.isArray(type) || type[0] !== "list" && type[0] !== "set" || type[1][0] !== "object") return void 0;
	const members = Object.entries(type[1][1]);
	const attributes = Object.fromEntries(members.map(([name, member]) => [name, {
		type: member,
		optional: true
	}]));
	return {
		nesting_mode: type[0],
		attributes
	};
}
function declaredAlike(a, b) {
	return !a.computed === !b.computed && !a.optional === !b.optional && JSON.stringify(a.type) === JSON.stringify(b.type);
}
function decodeResource(resource, measured, { mode, name, exact }) {
	const decoded = new Map();
	const bodyOf = (nested, within) => typeof nested.block === "number" ? within.shared[nested.block] : nested.block;
	function decodeNested(json, facts) {
		return json && {
			nesting: decodeNesting(json.nesting_mode),
			schema: decodeBlock(json, facts)
		};
	}
	function decodeAttribute(json, counterpart) {
		const facts = counterpart && (counterpart === json || declaredAlike(json, counterpart)) ? counterpart : void 0;
		const nested = decodeNested(json.nested_type, facts?.nested_type);
		return {
			type: nested ? constraintOf(nested) : decodeType(json.type),
			required: !!json.required,
			optional: !!json.optional,
			computed: !!json.computed,
			sensitive: !!json.sensitive,
			writeOnly: !!json.write_only,
			nested,
			asBlocks: json.required || json.optional ? decodeNested(blockFormOf(json.type)) : void 0,
			unset: facts?.unset,
			rewritten: !!facts?.rewritten
		};
	}
	function decodeBlock(json, facts) {
		const earlier = decoded.get(json);
		if (earlier) return earlier;
		const attributes = mapEntries(entriesOf$2(json.attributes), (attribute, name) => decodeAttribute(attribute, own(facts?.attributes, name)));
		const blocks = mapEntries(entriesOf$2(json.block_types), (nested, name) => {
			const counterpart = own(facts?.block_types, name);
			const alike = counterpart?.nesting_mode === nested.nesting_mode ? counterpart : void 0;
			const schema = decodeBlock(bodyOf(nested, resource), alike && bodyOf(alike, measured));
			return {
				nesting: decodeNesting(nested.nesting_mode),
				schema,
				unset: alike?.unset,
				rewritten: !!alike?.rewritten
			};
		});
		const types = mapEntries(attributes, (attribute) => withoutOptional(attribute.type));
		for (const [name, nested] of blocks) types.set(name, blockType(nested));
		const schema = {
			attributes,
			blocks,
			type: objectOf(types)
		};
		decoded.set(json, schema);
		return schema;
	}
	const { attributes, blocks, type } = decodeBlock(resource.block, measured?.block);
	return {
		attributes,
		blocks,
		type,
		mode,
		name,
		exact,
		toolkit: measured?.toolkit
	};
}
const nestedSchema = (schema, type) => (schema?.blocks.get(type) ?? schema?.attributes.get(type)?.asBlocks)?.schema;
// src/providers/shipped.ts
const SHIPPED = new Map(Object.entries({
	aws: [
		"6.46.0",
		"5.100.0",
		"4.67.0"
	],
	google: [
		"7.33.0",
		"6.49.2",
		"5.42.0"
	],
	azurerm: ["4.74.0", "3.62.1"],
	azuread: ["3.8.0", "2.53.1"],
	kubernetes: ["3.1.0", "2.38.0"],
	helm: ["3.1.2", "2.17.0"],
	archive: ["2.8.0"],
	cloudinit: ["2.4.0"],
	external: ["2.4.0"],
	http: ["3.6.0"],
	local: ["2.9.0"],
	null: ["3.3.0"],
	random: ["3.9.0"],
	time: ["0.14.0"],
	tls: ["4.3.0"]
}));
const majorOf = (version) => parseInt(version);
const packName = (provider, version) => `${provider}-${majorOf(version)}.pack`;
// src/providers/catalog.ts
const HOW_TO_SUPPLY = "Write it with `terraform providers schema -json`.";
function parseSupplied({ name: file, bytes }) {
	let document;
	try {
		document = JSON.parse(new TextDecoder().decode(bytes));
	} catch {
		throw new UsageError(`${file} is not UTF-8 JSON. ${HOW_TO_SUPPLY}`);
	}
	if (!(document?.format_version && (document.provider_schemas || Object.keys(document).length === 1))) throw new UsageError(`${file} holds no provider schemas. ${HOW_TO_SUPPLY}`);
	return Object.entries(document.provider_schemas ?? {}).map(([address, json]) => ({
		file,
		source: ownSource(address.toLowerCase().split("/").slice(-2).join("/")),
		json
	}));
}
const ownSource = (source) => source.replace(/^opentofu\//, "hashicorp/");
const MINORS_TRIED = 150;
const PATCHES_TRIED = 5;
function newestAdmitted(admits, versions) {
	for (const shipped of versions) {
		if (admits(shipped)) return shipped;
		for (let minor = MINORS_TRIED; minor >= 0; minor--) for (let patch = 0; patch < PATCHES_TRIED; patch++) {
			const version = `${majorOf(shipped)}.${minor}.${patch}`;
			if (admits(version)) return version;
		}
	}
}
function snapshotFor({ source, locked, admits }) {
	const provider = /^hashicorp\/(.*)/.exec(ownSource(source))?.[1]?.replace(/^google-beta$/, "google");
	const versions = provider && SHIPPED.get(provider);
	if (!versions) return void 0;
	const inUse = locked ?? newestAdmitted(admits, versions);
	const shipped = inUse && versions.find((version) => majorOf(version) === majorOf(inUse));
	if (!shipped) return void 0;
	return {
		pack: packName(provider, shipped),
		mayBeOlder: compareVersions(inUse, shipped) < 0
	};
}
var ProviderCatalog = class {
	constructor(supplied) {
		this.shelves = new Map();
		this.shelfFor = perObject((provider) => {
			const snapshot = snapshotFor(provider);
			return entryFor(this.shelves, `${provider.source} ${snapshot?.pack} ${snapshot?.mayBeOlder}`, () => ({
				snapshot,
				managed: new Map(),
				data: new Map(),
				ephemeral: new Map()
			}));
		});
		this.supplied = supplied.flatMap(parseSupplied);
	}
	schemaOf(mode, type, provider) {
		const shelf = this.shelfFor(provider);
		return entryFor(shelf[mode], type, () => this.load(mode, type, ownSource(provider.source), shelf.snapshot));
	}
	load(mode, name, source, snapshot) {
		const ofEngine = builtIn(mode, name);
		const ours = ofEngine ?? (snapshot && openPack(snapshot.pack).read(mode, name));
		if (ours && snapshot?.mayBeOlder) [ours.block, ...ours.shared ?? []].forEach(dropChanged);
		for (const provider of this.supplied) {
			const json = provider.source === source ? own(provider.json?.[SECTIONS[mode]], name) : void 0;
			if (json) return decodeSupplied(provider.file, json, ours, {
				mode,
				name,
				exact: true
			});
		}
		return ours && decodeResource(ours, ours, {
			mode,
			name,
			exact: ours === ofEngine
		});
	}
};
function dropChanged(block) {
	const unchanged = (members = {}) => Object.fromEntries(Object.entries(members).filter(([, member]) => !member.changed));
	block.attributes = unchanged(block.attributes);
	block.block_types = unchanged(block.block_types);
	for (const { nested_type } of Object.values(block.attributes)) if (nested_type) dropChanged(nested_type);
}
function decodeSupplied(file, json, measured, identity) {
	try {
		return decodeResource(json, measured, identity);
	} catch (cause) {
		throw new UsageError(`The schema of ${identity.name} in ${file} is malformed. ${HOW_TO_SUPPLY}`, { cause });
	}
}
// src/workspace/remote-modules.ts
const MOUNT = ".terraform/downloads";
const MOUNTED = /^(\.terraform\/downloads\/\d+)(?:\/(.*))?$/s;
const MAX_PACKAGES = 2e3;
const keyOf = (source, constraint) => `${source.id} ${constraint}`;
const packageOf = (folder) => /^(?:.*?\/)??\.terraform\/(?:modules|downloads)\/[^/]+/s.exec(folder)?.[0] ?? folder;
var RemoteModules = class {
	constructor(fetcher) {
		this.fetcher = fetcher;
		this.started = new Map();
		this.results = new Map();
		this.mounts = new Map();
		this.packages = new Map();
	}
	async prepare(workspace, targets) {
		if (!this.fetcher) return;
		await Promise.all(targets.map(async ({ folder: root, engine, version }) => {
			const release = releaseOrNewest(engine, version);
			const seen = new Set();
			const visit = async (module, path) => {
				if (!module || seen.has(module) || path.length > LIMITS.moduleDepth) return;
				seen.add(module);
				await Promise.all([...module.calls.values()].map(async (call) => {
					const site = {
						root,
						key: [...path, call.name].join("."),
						release
					};
					const resolve = () => unlessRefused(() => workspace.resolveCall(module, call, site).module);
					if (!resolve()) await this.download(call);
					await visit(resolve(), [...path, call.name]);
				}));
			};
			await visit(unlessRefused(() => workspace.module(root, release)), []);
		}));
	}
	locate(source, constraint) {
		if (!source.package) return { reason: "only the public registry and GitHub are downloaded from; run `terraform init` first" };
		const result = this.results.get(keyOf(source, constraint));
		if (!result) return { reason: "it is neither installed nor downloaded" };
		if (result.folder === void 0) return result;
		const folder = joinPath(result.folder, source.subfolder);
		return packageOf(folder) === packageOf(result.folder) ? { folder } : { reason: "its subfolder leaves its package" };
	}
	mountedIn(files) {
		const route = (path) => {
			const [, mount = "", inner = "."] = MOUNTED.exec(joinPath(".", path)) ?? [];
			const source = this.packages.get(mount);
			return source ? {
				source,
				inner,
				mount
			} : {
				source: files,
				inner: path,
				mount: "."
			};
		};
		return {
			read(path, mostBytes) {
				const { source, inner } = route(path);
				return source.read(inner, mostBytes);
			},
			list(folder) {
				const { source, inner } = route(folder);
				return source.list(inner);
			},
			realPath(path) {
				const { source, inner, mount } = route(path);
				const real = source.realPath(inner);
				return real === void 0 ? void 0 : joinPath(mount, real);
			}
		};
	}
	async download(call) {
		const text = writtenString(call.source);
		const constraint = call.version ? writtenString(call.version) : "";
		if (text === void 0 || constraint === void 0 || isLocalSource(text)) return;
		const source = parseRemoteSource(text);
		if (!source.package) return;
		const [key, wanted] = [keyOf(source, constraint), source.package];
		await entryFor(this.started, key, async () => void this.results.set(key, await this.fetch(wanted, constraint)));
	}
	async fetch(wanted, constraint) {
		if (this.started.size >= MAX_PACKAGES) return { reason: `the limit is ${MAX_PACKAGES} downloads in one run` };
		try {
			const { files, folder } = await this.fetcher(wanted, constraint);
			const mount = this.mounts.get(files) ?? `${MOUNT}/${this.mounts.size}`;
			this.mounts.set(files, mount);
			this.packages.set(mount, files);
			return { folder: joinPath(mount, folder) };
		} catch (error) {
			return { reason: `the download failed: ${error.message}` };
		}
	}
};
// src/workspace/installed-modules.ts
function readManifest(files, root) {
	const home = childPath(root, ".terraform/modules");
	const bytes = files.read(`${home}/modules.json`);
	if (!bytes) return [];
	let entries;
	try {
		entries = JSON.parse(new TextDecoder().decode(bytes)).Modules;
	} catch {
		return [];
	}
	return (Array.isArray(entries) ? entries : []).flatMap((entry) => {
		const { Key: key, Source: source, Version: version, Dir: directory } = entry ?? {};
		if (typeof source !== "string" || typeof directory !== "string") return [];
		const folder = files.realPath(joinPath(root, directory.replaceAll("\\", "/")));
		if (folder === void 0 || !isWithin(folder, home)) return [];
		return {
			key,
			source: parseRemoteSource(source),
			version: version ? String(version) : void 0,
			folder
		};
	});
}
var InstalledModules = class {
	constructor(files) {
		this.files = files;
		this.byRoot = new Map();
	}
	find(root, key, source, constraint) {
		const matching = entryFor(this.byRoot, root, () => readManifest(this.files, root)).filter((entry) => entry.source.id === source.id && entry.source.subfolder === source.subfolder).filter(({ version }) => version === void 0 || satisfies(version, constraint));
		return (matching.find((entry) => entry.key === key) ?? matching[0])?.folder;
	}
};
// src/workspace/loading/overrides.ts
function mergeBodies(base, override) {
	const types = new Set(override.blocks.map(generatedType));
	const kept = base.blocks.filter((block) => !types.has(generatedType(block)) && !override.attributes.has(generatedType(block)));
	const attributes = new Map([...base.attributes].filter(([name]) => !types.has(name)));
	for (const [name, attribute] of override.attributes) attributes.set(name, attribute);
	const lifecycle = base.blocks.find((block) => block.type === "lifecycle");
	const added = override.blocks.map((block) => lifecycle && block.type === "lifecycle" ? mergeBlocks(lifecycle, block) : block);
	return {
		...base,
		attributes,
		blocks: [...kept, ...added]
	};
}
function mergeBlocks(base, override) {
	return {
		...base,
		body: mergeBodies(base.body, override.body)
	};
}
// src/workspace/loading/declarations.ts
const LABELS = new Map([
	["resource", ["type", "name"]],
	["data", ["type", "name"]],
	["ephemeral", ["type", "name"]],
	["variable", ["name"]],
	["output", ["name"]],
	["module", ["name"]],
	["provider", ["name"]],
	["check", ["name"]],
	["locals", []],
	["terraform", []],
	["import", []],
	["moved", []]
]);
const NAME_RULE = "start with a letter or underscore, and hold only letters, digits, underscores and dashes";
function titleOf({ type, labels, body }) {
	const title = `${type} \`${labels.join(".")}`;
	if (type !== "provider" || !body.attributes.has("alias")) return `${title}\``;
	const alias = literalArgument(body, "alias");
	return alias !== void 0 && isName(alias) ? `${title}.${alias}\`` : void 0;
}
var Declarations = class {
	constructor(isComplete) {
		this.isComplete = isComplete;
		this.named = new Map();
		this.locals = new Map();
		this.unnamed = [];
		this.problems = [];
	}
	addFile(body, overrides) {
		for (const block of body.blocks) {
			if (!this.isWellLabelled(block)) continue;
			if (block.type === "locals") this.addLocals(block, overrides);
			else if (block.labels.length === 0) this.unnamed.push(block);
			else if (overrides) this.override(block);
			else this.declare(block, void 0);
		}
	}
	malformed(message, range) {
		this.problems.push({
			kind: "malformed",
			message,
			range
		});
	}
	isWellLabelled({ type, labels, header }) {
		const expected = LABELS.get(type);
		if (!expected) return false;
		if (labels.length !== expected.length) {
			const wanted = [
				"no labels",
				"one label, its name",
				"two labels, its type and its name"
			][expected.length];
			this.malformed(`This \`${type}\` block must have ${wanted}.`, header);
			return false;
		}
		const invalid = labels.findIndex((label) => !isName(label));
		if (invalid < 0) return true;
		if (type !== "provider") this.malformed(`The ${expected[invalid]} of this \`${type}\` block must ${NAME_RULE}.`, header);
		return false;
	}
	declare(block, check) {
		const title = titleOf(block);
		const first = title === void 0 ? void 0 : this.named.get(title);
		if (first) return this.duplicate(title, block.header, first.block.header);
		this.named.set(title ?? block, {
			block,
			check
		});
		if (block.type !== "check") return;
		for (const data of blocksOf(block.body, "data")) if (this.isWellLabelled(data)) this.declare(data, block);
	}
	override(block) {
		const title = titleOf(block);
		if (title === void 0) return;
		const base = this.named.get(title);
		if (base) this.named.set(title, {
			block: mergeBlocks(base.block, block),
			check: base.check
		});
		else if (block.type === "provider" && !block.body.attributes.has("alias")) this.declare(block, void 0);
		else if (block.type !== "ephemeral") this.nothingToOverride(title, block.header);
	}
	addLocals({ body }, overrides) {
		for (const { header } of body.blocks) this.malformed("`locals` holds no blocks. Is an `=` missing?", header);
		for (const local of body.attributes.values()) {
			const first = this.locals.get(local.name);
			if (!isName(local.name)) this.malformed(`The name of this local value must ${NAME_RULE}.`, local);
			else if (first && !overrides) this.duplicate(`local value \`${local.name}\``, local, first);
			else if (!first && overrides) this.nothingToOverride(`local value \`${local.name}\``, local);
			else this.locals.set(local.name, local);
		}
	}
	duplicate(title, range, first) {
		const message = `The ${title} is already declared, on line ${lineAt(first.file, first.start)} of \`${node_path.posix.basename(first.file.path).replace(/[`\p{C}]/gu, "?")}\`.`;
		this.problems.push({
			kind: "duplicate",
			message,
			range
		});
	}
	nothingToOverride(title, range) {
		if (this.isComplete) this.malformed(`This overrides the ${title}, which no other file declares.`, range);
	}
};
// src/workspace/loading/module-blocks.ts
const RESOURCE_META = [
	"count",
	"for_each",
	"provider",
	"depends_on"
];
const CALL_META = [
	"source",
	"version",
	"count",
	"for_each",
	"providers",
	"depends_on"
];
const RESERVED_VARIABLES = [
	...CALL_META,
	"lifecycle",
	"locals"
];
const ESCAPE_BLOCK = "_";
function flag(body, name, fallback) {
	const text = literalArgument(body, name);
	return text === void 0 ? fallback : text === "true" || text === "1";
}
function reference(expression) {
	return expression.kind === "string" ? unquote(expression) : expression;
}
function readDependsOn(body, complaints) {
	const attribute = body.attributes.get("depends_on");
	if (!attribute) return [];
	const list = unwrap(attribute.value);
	if (list.kind === "tuple") return list.items.map(reference);
	complaints.malformed("`depends_on` must be a list of references, written out in brackets.", attribute.value);
	return [];
}
function requiredArgument(block, name, complaints) {
	const attribute = block.body.attributes.get(name);
	if (!attribute) complaints.malformed(`The ${block.type} \`${block.labels[0]}\` has no \`${name}\`.`, block.header);
	return attribute;
}
function withoutMeta(body, metaArguments, metaBlocks) {
	const isMeta = ({ type }) => type === ESCAPE_BLOCK || metaBlocks.includes(type);
	if (!metaArguments.some((name) => body.attributes.has(name)) && !body.blocks.some(isMeta)) return body;
	const attributes = new Map(body.attributes);
	for (const name of metaArguments) attributes.delete(name);
	let blocks = body.blocks.filter((block) => !isMeta(block));
	for (const escaped of blocksOf(body, ESCAPE_BLOCK)) {
		for (const [name, attribute] of escaped.body.attributes) attributes.set(name, attribute);
		blocks = blocks.concat(escaped.body.blocks);
	}
	return {
		file: body.file,
		start: body.start,
		end: body.end,
		attributes,
		blocks
	};
}
function readRepeatable(block, address, complaints) {
	const { body } = block;
	const count = body.attributes.get("count");
	const forEach = body.attributes.get("for_each");
	if (count && count.file === forEach?.file) complaints.malformed(`\`${address}\` sets both \`count\` and \`for_each\`. Keep one.`, forEach);
	const enabled = blocksOf(body, "lifecycle")[0]?.body.attributes.get("enabled");
	const dependsOn = readDependsOn(body, complaints);
	return {
		address,
		name: block.labels.at(-1),
		block,
		count,
		forEach,
		enabled,
		dependsOn
	};
}
function providerName(attribute) {
	if (!attribute) return void 0;
	const node = unwrap(reference(attribute.value));
	return staticPath(node.kind === "index" ? node.source : node)?.[0];
}
function readResource(block, check, complaints) {
	const { body, labels } = block;
	const type = labels[0];
	const mode = block.type === "resource" ? "managed" : block.type;
	const address = `${mode === "managed" ? "" : `${mode}.`}${type}.${labels[1]}`;
	const provisioning = mode === "managed" ? ["provisioner", "connection"] : [];
	return {
		kind: "resource",
		...readRepeatable(block, address, complaints),
		mode,
		type,
		provider: providerName(body.attributes.get("provider")) ?? type.split("_", 1)[0],
		config: withoutMeta(body, RESOURCE_META, ["lifecycle", ...provisioning]),
		conditions: blocksOf(body, "lifecycle").flatMap((inner) => blocksOf(inner.body, "precondition", "postcondition")),
		provisioners: blocksOf(body, ...provisioning),
		check
	};
}
function readCall(block, complaints) {
	return {
		kind: "call",
		...readRepeatable(block, `module.${block.labels[0]}`, complaints),
		source: requiredArgument(block, "source", complaints),
		version: block.body.attributes.get("version"),
		arguments: withoutMeta(block.body, CALL_META, []).attributes
	};
}
function readVariable(block, complaints) {
	const { body } = block;
	const name = block.labels[0];
	if (RESERVED_VARIABLES.includes(name)) complaints.malformed(`A variable can't be named \`${name}\`, which \`module\` blocks reserve.`, block.header);
	return {
		name,
		block,
		type: body.attributes.get("type"),
		default: body.attributes.get("default"),
		sensitive: flag(body, "sensitive", false),
		ephemeral: flag(body, "ephemeral", false),
		nullable: flag(body, "nullable", true),
		validations: blocksOf(body, "validation")
	};
}
function readOutput(block, complaints) {
	const { body } = block;
	return {
		name: block.labels[0],
		block,
		value: requiredArgument(block, "value", complaints),
		type: body.attributes.get("type"),
		sensitive: flag(body, "sensitive", false),
		ephemeral: flag(body, "ephemeral", false),
		dependsOn: readDependsOn(body, complaints),
		conditions: blocksOf(body, "precondition")
	};
}
// src/workspace/loading/module-settings.ts
function requirement(source, constraint) {
	const [type, namespace] = source.toLowerCase().split("/").reverse();
	return {
		source: `${namespace ?? (type === "terraform" ? "builtin" : "hashicorp")}/${type}`,
		constraints: constraint === void 0 ? [] : [constraint]
	};
}
function readRequirement({ name, value }) {
	const entry = unwrap(value);
	if (entry.kind !== "object") return requirement(name, literalText(entry));
	const field = (wanted) => entry.items.findLast(({ key }) => literalText(key) === wanted)?.value;
	return requirement(literalText(field("source")) ?? name, literalText(field("version")));
}
function readProviders(settings, providerBlocks) {
	const providers = new Map();
	for (const { body } of settings.flatMap((block) => blocksOf(block.body, "required_providers"))) for (const entry of body.attributes.values()) providers.set(entry.name, readRequirement(entry));
	for (const { labels, body } of providerBlocks) {
		const name = labels[0];
		const version = literalArgument(body, "version");
		if (version === void 0) continue;
		const { source, constraints } = providers.get(name) ?? requirement(name, void 0);
		providers.set(name, {
			source,
			constraints: [...constraints, version]
		});
	}
	return providers;
}
function readVersions(settings) {
	const all = settings.flatMap(({ body }) => body.attributes.get("required_version") ?? []);
	const override = all.findLast(({ file }) => isOverrideFile(file.path))?.file;
	return all.filter(({ file }) => !override || file === override).flatMap(({ value }) => literalText(value) ?? []);
}
function readSettings(settings, providerBlocks) {
	return {
		requiredVersions: readVersions(settings),
		requiredProviders: readProviders(settings, providerBlocks),
		hasBackend: settings.some(({ body }) => blocksOf(body, "backend", "cloud", "state_store").length > 0)
	};
}
// src/workspace/loading/load-module.ts
function readContents(declarations) {
	const variables = new Map();
	const outputs = new Map();
	const resources = new Map();
	const calls = new Map();
	const providerBlocks = [];
	const checks = [];
	for (const { block, check } of declarations.named.values()) {
		const name = block.labels[0];
		if (block.type === "variable") variables.set(name, readVariable(block, declarations));
		else if (block.type === "output") outputs.set(name, readOutput(block, declarations));
		else if (block.type === "module") calls.set(name, readCall(block, declarations));
		else if (block.type === "provider") providerBlocks.push(block);
		else if (block.type === "check") checks.push(block);
		else {
			const resource = readResource(block, check, declarations);
			resources.set(resource.address, resource);
		}
	}
	const unnamed = (type) => declarations.unnamed.filter((block) => block.type === type);
	return {
		variables,
		locals: declarations.locals,
		outputs,
		resources,
		calls,
		providerBlocks,
		checks,
		imports: unnamed("import"),
		moved: unnamed("moved"),
		...readSettings(unnamed("terraform"), providerBlocks)
	};
}
function buildModule(folder, remote, parts) {
	const read = parts.filter((part) => typeof part !== "string");
	const syntaxProblems = read.flatMap(({ parsed }) => parsed.problem ?? []);
	const pastLimit = syntaxProblems.find((problem) => problem.pastLimit);
	if (pastLimit) {
		const { file, line } = locate(pastLimit.range);
		throw new LimitError(`${file}:${line}: ${pastLimit.message}`);
	}
	const unreadFiles = [...parts.filter((part) => typeof part === "string").map((path) => ({
		path,
		reason: "It could not be read."
	})), ...syntaxProblems.map(({ range, message }) => ({
		path: range.file.path,
		reason: message
	}))];
	const declarations = new Declarations(unreadFiles.length === 0);
	for (const overrides of [false, true]) for (const { file, parsed } of read) if (parsed.tree && isOverrideFile(file.path) === overrides) declarations.addFile(parsed.tree, overrides);
	const contents = readContents(declarations);
	return {
		folder,
		remote,
		files: read.map(({ file }) => file),
		...contents,
		problems: [...syntaxProblems.map(({ message, range }) => ({
			kind: "syntax",
			message,
			range
		})), ...declarations.problems],
		unreadFiles
	};
}
function loadModule(folder, files, { release, remote, cache }) {
	const names = (files.list(folder) ?? []).filter(({ kind }) => kind === "file").map(({ name }) => name);
	let nodes = 0;
	const parts = selectConfigFiles(names, release).map((name) => {
		const path = childPath(folder, name);
		const bytes = files.read(path);
		const part = bytes && cache.parse(path, bytes, remote);
		if (part && (nodes += nodesIn(part.file)) > LIMITS.syntaxNodes) throw new LimitError(`the files in ${folder} have more than ${LIMITS.syntaxNodes} syntax nodes`);
		return part ?? path;
	});
	return cache.module(folder, remote, parts, () => buildModule(folder, remote, parts));
}
// src/workspace/loading/parse-cache.ts
function isUtf16(bytes) {
	return bytes.length >= 2 && ([65534, 65279].includes(bytes.readUInt16BE()) || bytes[0] === 0 !== (bytes[1] === 0));
}
function parseBytes(path, bytes, remote) {
	const file = {
		path,
		text: bytes.toString(),
		remote,
		lossy: !(0, node_buffer.isUtf8)(bytes)
	};
	if (isUtf16(bytes)) return {
		file,
		parsed: { problem: {
			message: "This file is saved as UTF-16, but Terraform reads only UTF-8. Save it as UTF-8.",
			range: {
				file,
				start: 0,
				end: 0
			}
		} }
	};
	return {
		file,
		parsed: hasConfigExtension(path) ? parseConfigFile(file) : parseVariablesFile(file)
	};
}
const versionsOf = (table, path, remote) => entryFor(table, `${remote ? "remote" : "local"}:${path}`, () => []);
var ParseCache = class {
	constructor() {
		this.files = new Map();
		this.modules = new Map();
	}
	parse(path, bytes, remote) {
		const versions = versionsOf(this.files, path, remote);
		const known = versions.find((version) => version.bytes === bytes || version.bytes.equals(bytes));
		if (known) return known.result;
		const result = parseBytes(path, bytes, remote);
		versions.push({
			bytes,
			result
		});
		return result;
	}
	module(folder, remote, parts, build) {
		const versions = versionsOf(this.modules, folder, remote);
		const known = versions.find((version) => version.parts.length === parts.length && version.parts.every((part, index) => part === parts[index]));
		if (known) return known.module;
		const module = build();
		versions.push({
			parts,
			module
		});
		return module;
	}
};
// src/workspace/sources/overlay-source.ts
function overlaySource(files, changed) {
	const byRealPath = new Map([...changed].map(([path, text]) => [resolvedPath(files, path), Buffer.from(text)]));
	return {
		read: (path, mostBytes) => byRealPath.get(resolvedPath(files, path)) ?? files.read(path, mostBytes),
		list: (folder) => files.list(folder),
		realPath: (path) => files.realPath(path),
		brokenLinks: (folder) => files.brokenLinks?.(folder) ?? []
	};
}
// src/workspace/workspace.ts
var ModuleCache = class {
	constructor() {
		this.byRelease = new Map();
	}
	get(folder, release, load) {
		return entryFor(entryFor(this.byRelease, release, () => new Map()), folder, load);
	}
};
const localPaths = new WeakMap();
const remoteSources = new WeakMap();
var Workspace = class Workspace {
	constructor(files, { config, cache = new ParseCache(), remote = new RemoteModules() }) {
		this.files = files;
		this.modules = new ModuleCache();
		this.config = config;
		this.cache = cache;
		this.remote = remote;
		this.withDownloads = remote.mountedIn(files);
		this.shared = {
			files: this.withDownloads,
			installed: new InstalledModules(files),
			modules: new ModuleCache()
		};
	}
	module(folder, release) {
		return this.modules.get(folder, release, () => this.edited && !this.isEdited(folder) ? this.edited.original.module(folder, release) : loadModule(folder, this.files, {
			release,
			remote: false,
			cache: this.cache
		}));
	}
	resolveCall(caller, call, site) {
		const text = writtenString(call.source);
		if (text === void 0) return {
			source: call.address,
			reason: call.source ? "its source is computed" : "it has no source"
		};
		if (isLocalSource(text)) return this.resolveLocal(caller, entryFor(localPaths, call, () => localFolder(caller.folder, text)), site.release);
		const source = entryFor(remoteSources, call, () => parseRemoteSource(text));
		const unresolved = (reason) => ({
			source: describeSource(source),
			reason
		});
		const constraint = call.version ? writtenString(call.version) : "";
		if (constraint === void 0) return unresolved("its version is computed");
		const installed = this.shared.installed.find(site.root, site.key, source, constraint);
		const located = installed !== void 0 && holdsModule(this.shared.files, installed, site.release) ? { folder: installed } : this.remote.locate(source, constraint);
		if (located.folder === void 0) return unresolved(located.reason);
		const module = this.remoteModule(located.folder, site.release);
		return module ? { module } : unresolved("its package has no module in that folder");
	}
	filesOf(module) {
		if (!module.remote || this.shared.files === this.withDownloads) return this.withDownloads;
		const pick = (path) => path.includes(".terraform/") ? this.shared.files : this.files;
		return {
			read: (path, mostBytes) => pick(path).read(path, mostBytes),
			list: (folder) => pick(folder).list(folder),
			realPath: (path) => pick(path).realPath(path)
		};
	}
	withFiles(changed) {
		const workspace = this.fork(overlaySource(this.files, changed));
		const realPaths = new Set([...changed.keys()].map((path) => this.files.realPath(path)));
		workspace.edited = {
			original: this,
			realPaths
		};
		return workspace;
	}
	fork(files) {
		const workspace = new Workspace(files, {
			config: this.config,
			cache: this.cache,
			remote: this.remote
		});
		workspace.shared = this.shared;
		return workspace;
	}
	isEdited(folder) {
		return (this.files.list(folder) ?? []).some(({ name }) => this.edited?.realPaths.has(this.files.realPath(childPath(folder, name))));
	}
	resolveLocal(caller, path, release) {
		if (caller.remote) {
			const module = isWithin(path, packageOf(caller.folder)) ? this.remoteModule(path, release) : void 0;
			return module ? { module } : {
				source: "a part of a remote module",
				reason: "its package lacks it"
			};
		}
		const folder = this.files.realPath(path);
		if (folder === void 0) return {
			source: path,
			reason: "the workspace has no such folder"
		};
		if (!holdsModule(this.files, folder, release)) return {
			source: path,
			reason: "it holds no configuration files"
		};
		return { module: this.module(folder, release) };
	}
	remoteModule(path, release) {
		const { files, modules } = this.shared;
		const folder = files.realPath(path);
		if (folder === void 0 || !holdsModule(files, folder, release)) return void 0;
		return modules.get(folder, release, () => loadModule(folder, files, {
			release,
			remote: true,
			cache: this.cache
		}));
	}
};
function holdsModule(files, folder, release) {
	return files.list(folder)?.some(({ name, kind }) => kind === "file" && isConfigFile(name, release)) ?? false;
}
// src/analysis/session.ts
function suppliedSchemas({ providerSchemas = [], config, files }) {
	const configured = config.providerSchemas.map((name) => {
		const bytes = files.read(name, LIMITS.schemaBytes);
		if (!bytes) throw new UsageError(`The provider schema ${name} is not a file inside the workspace.`);
		return {
			name,
			bytes
		};
	});
	return [...providerSchemas.map(({ name, absolutePath }) => ({
		name,
		bytes: (0, node_fs.readFileSync)(absolutePath)
	})), ...configured];
}
function openSession(request) {
	const { files, config, paths, varFiles, terraformWorkspace, release } = request;
	const remote = new RemoteModules(request.fetchModule);
	return {
		request,
		remote,
		workspace: new Workspace(files, {
			config,
			remote
		}),
		catalog: new ProviderCatalog(suppliedSchemas(request)),
		discovery: {
			paths,
			varFiles,
			terraformWorkspace,
			engine: release?.engine
		}
	};
}
async function plansOf(session) {
	const { plans } = session.request;
	if (plans?.length) session.plans ??= new (await (Promise.resolve().then(() => require("./plans.js")))).Plans(plans, session);
	return session.plans;
}
// src/analysis/state.ts
const EVERYTHING = {
	exists: () => true,
	mayHave: () => true
};
function assumedState({ hasState, kind, environments }) {
	if (hasState || kind === "uncalled") return EVERYTHING;
	return {
		exists: () => false,
		mayHave: () => environments[0].opaqueInputs
	};
}
function stateOfBase(instances) {
	const addresses = new Set(instances);
	return {
		exists: (address) => addresses.has(address),
		mayHave: (key) => instances.some((address) => address.includes(key))
	};
}
// src/simulate/budget.ts
const COSTS = {
	instance: 50,
	attribute: 4,
	moduleCall: 20,
	definition: 12,
	block: 20,
	incident: 100,
	finding: 600,
	editedCharacter: 3
};
var Budget = class {
	constructor(allowed) {
		this.allowed = allowed;
		this.steps = 0;
	}
	get isSpent() {
		return this.steps > this.allowed;
	}
	foresee(shareDone) {
		if (this.steps / shareDone > 2 * this.allowed) this.spend(this.allowed);
	}
	spend(steps) {
		if ((this.steps += steps) > this.allowed) throw new LimitError(`its runs take more than ${this.allowed} evaluation steps in all`);
	}
};
const budgetOf = perObject(({ environments }) => {
	const further = Math.min(environments.length, LIMITS.budgetedEnvironments) - 1;
	return new Budget(LIMITS.stepsInAll + further * LIMITS.steps);
});
// src/syntax/second-opinion.ts
const STOPPER = "stop {\na = 0\na = 0\n}\n";
const SAFE_DEPTH = 2 * LIMITS.nesting;
function roughDepth(text) {
	let depth = 0;
	let deepest = 0;
	for (const [bracket] of text.matchAll(/[()[\]{}]/g)) {
		depth = "([{".includes(bracket) ? depth + 1 : Math.max(depth - 1, 0);
		deepest = Math.max(deepest, depth);
	}
	return deepest;
}
async function complaintsAbout(text) {
	if (text.length > LIMITS.secondOpinionBytes) throw new LimitError(`a file with a syntax error is larger than the limit of ${LIMITS.secondOpinionBytes / 2 ** 20} MiB for a second opinion`);
	if (roughDepth(text) <= SAFE_DEPTH) {
		const complaints = await hcl2json().parse("main.tf", STOPPER + text).then(String, String);
		if (complaints.startsWith("Error: parse config")) return complaints;
		discardHcl2json();
	}
	throw new LimitError("a file is nested too deeply for HashiCorp's parser to check it");
}
function templatesIn(json) {
	return [...json.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"/g)].map(([quoted]) => JSON.parse(quoted)).filter((text) => /[$%]\{/.test(text)).map((text, index) => `a${index} = <<END_OF_STRING\n${text}\nEND_OF_STRING\n`).join("");
}
async function isAcceptedByHcl(path, text) {
	if (text.includes("�")) return false;
	if (isJsonPath(path) && !isJson(text)) return false;
	const native = isJsonPath(path) ? templatesIn(text) : text.slice(contentStart(text));
	if (native === "") return true;
	return await complaintsAbout(native) === await complaintsAbout("");
}
// src/values/print.ts
function quote(text) {
	if (/^[\w .:/@-]*$/.test(text)) return `"${text}"`;
	return JSON.stringify(text).replace(/\\(.)/g, (escape, letter) => letter === "b" ? "\\u0008" : letter === "f" ? "\\u000c" : escape).replace(/([$%])\{/g, "$1$1{");
}
const printKey = (name) => isName(name) && name !== "for" ? name : quote(name);
function printType(type) {
	switch (type.kind) {
		case "list":
		case "set":
		case "map": return `${type.kind}(${printType(type.element)})`;
		case "tuple": return `tuple([${type.elements.map(printType).join(", ")}])`;
		case "object": {
			const attributes = [...type.attributes].map(([name, attribute]) => `${printKey(name)} = ${type.optional?.has(name) ? `optional(${printType(attribute)})` : printType(attribute)}`);
			return attributes.length > 0 ? `object({ ${attributes.join(", ")} })` : "object({})";
		}
		case "opaque": return "any";
		default: return type.kind;
	}
}
function printValue(value, indent) {
	if (value.marks & 139) return value.marks & 129 ? "(sensitive value)" : value.marks & 2 ? "(ephemeral value)" : "(value from the plan)";
	const inner = indent === void 0 ? void 0 : `${indent}  `;
	const enclose = (open, lines, close) => {
		const pad = open === "{" ? " " : "";
		let text = open + close;
		if (lines.length > 0 && inner === void 0) text = `${open}${pad}${lines.join(", ")}${pad}${close}`;
		else if (lines.length > 0) text = `${open}\n${lines.map((line) => `${inner}${line}${pad ? "" : ","}\n`).join("")}${indent}${close}`;
		return value.kind === "tuple" || value.kind === "object" ? text : `to${value.kind}(${text})`;
	};
	switch (value.kind) {
		case "string": return quote(value.data);
		case "number": return formatNum(value.data);
		case "bool": return String(value.data);
		case "null": return "null";
		case "unknown": return "(known after apply)";
		case "opaque": return typeOf(value).kind === "opaque" ? "(opaque)" : `(opaque ${typeOf(value).kind})`;
		case "list":
		case "set":
		case "tuple": return enclose("[", value.data.map((item) => printValue(item, inner)), "]");
		case "map":
		case "object": return enclose("{", sortedKeys(value).map((key) => `${printKey(key)} = ${printValue(value.data.get(key), inner)}`), "}");
	}
}
// src/rules/support/prose.ts
const LONGEST_QUOTE = 70;
function code(text) {
	const flat = [...text.replace(/[\s\p{Cc}]+/gu, " ").replaceAll("`", "'")];
	return `\`${flat.length > LONGEST_QUOTE ? `${flat.slice(0, 69).join("")}…` : flat.join("")}\``;
}
function listed(items, most = 4) {
	const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
	return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown[0] ?? "";
}
function isQuotable(expression) {
	let quotable = !expression.file.remote && expression.end - expression.start <= LONGEST_QUOTE;
	if (quotable) visit(expression, (node, parent) => {
		if (node.kind === "string" && node.value && parent?.kind !== "index") quotable = false;
	});
	return quotable;
}
function nameOf(given, fallback = "this value") {
	const expression = unwrap(given);
	if (expression.kind === "item" || expression.kind === "number") return fallback;
	if (isQuotable(expression) && !startsInSplat(expression)) return code(textOf$1(expression));
	return expression.kind === "call" && !expression.file.remote ? `the result of ${code(`${expression.name}()`)}` : fallback;
}
function addressOf({ type, labels }) {
	return [...type === "resource" ? [] : [type === "variable" ? "var" : type], ...labels].join(".");
}
function placeOf({ file, start }) {
	return file.remote ? "(in a remote module)" : `(${code(`${file.path.split("/").slice(-2).join("/")}:${lineAt(file, start)}`)})`;
}
const PLURALS = {
	bool: "bools",
	tuple: "lists"
};
function describeType(type) {
	if (type.kind === "opaque") return type.item ? "a list" : "a value";
	if (type.kind === "any") return "a value of undecided type";
	if (type.kind === "object") return "an object";
	if (type.kind === "tuple") return "a list";
	if (!isCollection(type) || isUndecided(type.element)) return `a ${type.kind}`;
	return `a ${type.kind} of ${PLURALS[type.element.kind] ?? `${type.element.kind}s`}`;
}
const describeExactly = (type) => type.kind === "tuple" ? "a tuple" : describeType(type);
const describe = (value) => value.kind === "null" ? "null" : describeType(typeOf(value));
const isPrintable = (value) => (value.deep & 139) === 0;
function show(value, fallback) {
	return isPrintable(value) && value.size < 4 && value.kind !== "unknown" && value.kind !== "opaque" ? code(printValue(value)) : fallback;
}
function printPath(path) {
	return path.map((step) => typeof step === "number" ? `[${step}]` : isName(step) ? `.${step}` : `[${quote(step)}]`).join("").replace(/^\./, "");
}
function explainMismatch(subject, value, { reason, path, from, to }) {
	const part = (steps) => {
		if (steps.length === 0) return subject;
		return value.marks & 139 || value.deep & 8 ? `a part of ${subject}` : `${code(printPath(steps))} in ${subject}`;
	};
	if (reason === "missing-attribute") return capitalised(`${part(path.slice(0, -1))} lacks the required attribute ${code(String(path.at(-1)))}.`);
	if (reason === "text") return capitalised(`${part(path)} is a string that does not read as ${describeType(to)}.`);
	if (reason === "mixed-elements") return `The elements of ${part(path)} have no one type in common, which ${code(printType(to))} needs.`;
	const isElement = path.length === 0 && !sameType(typeOf(value), from);
	return capitalised(`${isElement ? `an element of ${subject}` : part(path)} is ${describeType(from)}, where ${describeType(to)} is needed.`);
}
// src/analysis/coverage.ts
const WEIGHTS = {
	workspace: 40,
	module: 10,
	variable: 3,
	provider: 1,
	data: .2,
	file: 0,
	function: 0
};
function hintFor({ kind, name, reason }) {
	switch (kind) {
		case "workspace": return "Name the workspaces, with `--workspace` or `environments` in `.preplan.yml`.";
		case "module": return reason?.includes("neither installed nor downloaded") ? "Turn on `download-modules`, or run `terraform init` first, to see inside remote modules." : "Run `terraform init` first, or give a `modules-token`, to see inside the modules that could not be read.";
		case "variable": return "Name the var files, with `--var-file` or `environments` in `.preplan.yml`.";
		case "provider": return `Supply the schema of ${code(name)}, from \`terraform providers schema -json\`.`;
		default: return "Supply a plan with `plan-json`, to see what data sources and existing resources hold.";
	}
}
var CoverageLog = class {
	constructor() {
		this.files = new Set();
		this.configurations = new Map();
		this.opaque = new Map();
		this.skipped = [];
		this.refused = [];
	}
	add({ scenario, root: { run } }) {
		const { target, release, isReleaseAssumed, inputs } = scenario;
		const earlier = this.configurations.get(target.folder)?.environments;
		const environments = [...earlier ?? [], ...inputs.environment.name === void 0 ? [] : [inputs.environment.name]];
		this.configurations.set(target.folder, {
			folder: target.folder,
			kind: target.kind,
			release: release.name,
			releaseAssumed: isReleaseAssumed,
			environments
		});
		for (const module of run.tree.nodes.keys()) if (!module.remote) for (const { path } of module.files) this.files.add(path);
		if (!earlier) for (const { source, reason } of run.tree.unresolved) this.count("module", source, 1, reason);
		for (const [kind, counts] of run.opaque) if (kind !== "variable" || target.kind === "root") for (const [name, count] of counts) this.count(kind, name, count);
	}
	count(kind, name, count, reason) {
		const key = `${kind} ${name}`;
		this.opaque.set(key, {
			kind,
			name,
			count: count + (this.opaque.get(key)?.count ?? 0),
			...reason && { reason }
		});
	}
	toCoverage() {
		const opaque = [...this.opaque.values()].sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
		const gains = new Map();
		for (const { kind, count } of opaque) addCount(gains, kind, count * WEIGHTS[kind]);
		const [best] = [...gains].filter(([, gain]) => gain > 0).sort((a, b) => b[1] - a[1]);
		const byPath = (folders) => folders.map(({ folder, reason }) => ({
			path: folder,
			reason
		}));
		return {
			files: this.files.size,
			configurations: [...this.configurations.values()],
			opaque,
			skipped: byPath(this.skipped),
			refused: byPath(this.refused),
			...best && { hint: hintFor(opaque.find(({ kind }) => kind === best[0])) }
		};
	}
};
// src/simulate/dependencies.ts
const usersIn = perObject((module) => {
	const users = new Map();
	for (const { key, references } of definitionsOf(module).ordered) for (const reference of references) append(users, reference.key, key);
	return users;
});
function downstreamOf(module, keys) {
	const users = usersIn(module);
	const reached = new Set(keys);
	for (const key of reached) for (const user of users.get(key) ?? []) reached.add(user);
	return reached;
}
function upstreamOf(module, keys) {
	const { byKey } = definitionsOf(module);
	const needs = new Set(keys);
	for (const needed of needs) for (const reference of byKey.get(needed)?.references ?? []) needs.add(reference.key);
	return needs;
}
// src/simulate/focus.ts
const isInFocus = ({ key }, focus) => !focus || focus.changed.has(key) || focus.calls.has(key);
const keysByFolder = perObject((names) => {
	const keys = new Map();
	for (const name of names) append(keys, name.slice(0, name.lastIndexOf(" ")), name.slice(name.lastIndexOf(" ") + 1));
	return keys;
});
function focusOn(node, edited) {
	const { module } = node;
	const { byKey } = definitionsOf(module);
	const own = (keysByFolder(edited).get(module.folder) ?? []).filter((key) => byKey.has(key));
	const calls = new Map();
	for (const [name, child] of node.children) {
		const inner = focusOn(child, edited);
		if (inner) calls.set(`module.${name}`, inner);
	}
	if (own.length + calls.size === 0) return void 0;
	const withNewOutputs = [...calls].filter(([, inner]) => [...inner.changed].some((key) => key.startsWith("output.")));
	const changed = downstreamOf(module, [...own, ...withNewOutputs.map(([key]) => key)]);
	for (const key of [...calls.keys()]) if (own.includes(key) || byKey.get(key).references.some((reference) => changed.has(reference.key))) calls.delete(key);
	return {
		changed,
		calls
	};
}
// src/simulate/module-tree.ts
const choices = new Map();
function choiceOf(source, locked, constraint) {
	return entryFor(choices, `${source} ${locked ?? constraint}`, () => ({
		source,
		locked,
		admits: (version) => !constraint || satisfies(version, constraint)
	}));
}
var ModuleTree = class {
	constructor(workspace, target, release, catalog) {
		this.workspace = workspace;
		this.target = target;
		this.release = release;
		this.catalog = catalog;
		this.nodes = new Map();
		this.unresolved = [];
		this.choices = new Map();
		this.schemas = new Map();
		this.size = 0;
		this.budget = budgetOf(target);
		this.root = this.expand(workspace.module(target.folder, release), "", 0);
	}
	expand(module, path, depth) {
		if (depth > LIMITS.moduleDepth) throw new LimitError(`modules call each other more than ${LIMITS.moduleDepth} deep`);
		if (++this.size > LIMITS.instances) throw new LimitError(`it has more than ${LIMITS.instances} module calls`);
		this.budget.spend(COSTS.moduleCall);
		const children = new Map();
		const node = {
			module,
			path,
			children
		};
		if (!this.nodes.has(module)) this.nodes.set(module, node);
		for (const call of module.calls.values()) {
			const key = path ? `${path}.${call.name}` : call.name;
			const resolved = this.workspace.resolveCall(module, call, {
				root: this.target.folder,
				key,
				release: this.release
			});
			if (resolved.module) children.set(call.name, this.expand(resolved.module, key, depth + 1));
			else this.unresolved.push(resolved);
		}
		return node;
	}
	providerOf(module, localName) {
		const source = module.requiredProviders.get(localName)?.source ?? `hashicorp/${localName}`;
		return entryFor(this.choices, source, () => {
			const constraints = new Set();
			for (const { requiredProviders } of this.nodes.keys()) for (const required of requiredProviders.values()) if (required.source === source) for (const constraint of required.constraints) constraints.add(constraint);
			return choiceOf(source, this.target.lockedProviders.get(source), [...constraints].sort().join(","));
		});
	}
	schemaOf(module, resource) {
		return entryFor(this.schemas, resource, () => this.catalog.schemaOf(resource.mode, resource.type, this.providerOf(module, resource.provider)));
	}
	isComplete(module) {
		if (module.unreadFiles.length > 0) return false;
		if (module === this.root.module) return !this.target.hasGeneratedFiles;
		return !(isAmongTemplates(module.folder) && isFragment(module));
	}
};
// src/workspace/model.ts
function emptyEnvironment(opaqueInputs, name) {
	return {
		name,
		workspace: void 0,
		values: new Map(),
		varFiles: [],
		problems: [],
		opaqueInputs
	};
}
// src/values/emptiness.ts
const NO_MEMBERS = makeTuple([]);
function isSurelyEmpty(value) {
	if (value.kind === "opaque") return value.data === NO_MEMBERS;
	return (isSequence(value) || isMapping(value)) && value.size === 1;
}
function keepingEmpty(result, sources) {
	if (result.kind !== "opaque" || !sources.every(isSurelyEmpty)) return result;
	return withMarks(makeOpaque(typeOf(result), NO_MEMBERS), result.marks);
}
function standInOf(value) {
	return value.kind === "opaque" && value.data !== NO_MEMBERS ? value.data : void 0;
}
// src/values/plan-names.ts
const hasNames = (type) => type.kind === "object" || type.kind === "opaque" || memberTypes(type).some(hasNames);
function holdsNames(value) {
	if (!(value.deep & 8)) return false;
	return value.marks & 8 ? hasNames(typeOf(value)) : membersOf$1(value).some(holdsNames);
}
const planNames = (result, sources) => sources.some(holdsNames) && hasNames(typeOf(result)) ? 8 : 0;
// src/values/shared-type.ts
function sharedType(types) {
	const first = types[0];
	if (!first) return OPAQUE;
	if (!first.hasOpaque && types.every((type) => sameType(type, first))) return withAnyOpaque(first);
	if (isCollection(first) && types.every((type) => type.kind === first.kind)) return collectionOf(first.kind, sharedType(allMemberTypes(types)));
	if (types.every((type) => type.kind === "tuple" || type.kind === "list")) return opaqueWith({ item: sharedType(allMemberTypes(types)) });
	const candidates = new Map();
	for (const type of types) {
		const attributes = type.kind === "object" ? type.attributes : type.kind === "opaque" ? type.hints : void 0;
		if (!attributes) return OPAQUE;
		for (const [name, attribute] of attributes) append(candidates, name, attribute);
	}
	const open = types.filter((type) => type.kind === "opaque" && !!type.isOpen);
	for (const name of candidates.keys()) if (open.some(({ hints }) => !hints?.has(name))) candidates.delete(name);
	return opaqueWith({
		hints: mapEntries(candidates, sharedType),
		isOpen: open.length > 0
	});
}
const sharedMemberType = perObject((type) => sharedType(type.kind === "opaque" ? type.item ? [type.item] : [...type.hints?.values() ?? []] : memberTypes(type)));
function anyMemberType(type) {
	if (isCollection(type)) return type.element;
	return type.kind === "opaque" && type.isOpen ? OPAQUE : sharedMemberType(type);
}
// src/values/preference.ts
const FAMILIES = [[
	"list",
	"tuple",
	"set"
], ["map", "object"]];
function agreement(orders) {
	return Number(orders.some((order) => order > 0)) - Number(orders.some((order) => order < 0));
}
function compare(a, b) {
	if (a.kind === "any" || b.kind === "any") return Number(a.kind === "any") - Number(b.kind === "any");
	if (isPrimitive(a) && isPrimitive(b)) return Number(b.kind === "string") - Number(a.kind === "string");
	if (a.kind !== b.kind) {
		const family = FAMILIES.find((kinds) => kinds.includes(a.kind) && kinds.includes(b.kind));
		return family ? family.indexOf(a.kind) - family.indexOf(b.kind) : 0;
	}
	if (isCollection(a)) return compare(a.element, b.element);
	if (a.kind === "tuple") {
		const others = b.elements;
		return a.elements.length === others.length ? agreement(a.elements.map((element, index) => compare(element, others[index]))) : 0;
	}
	if (a.kind !== "object") return 0;
	const others = b.attributes;
	const names = [...a.attributes.keys()];
	if (names.length !== others.size || !names.every((name) => others.has(name))) return 0;
	return agreement(names.map((name) => compare(a.attributes.get(name), others.get(name))));
}
function byPreference(types) {
	const ordered = [];
	let left = types;
	while (left.length > 0) {
		const pool = left;
		const best = new Set(pool.filter((type) => !pool.some((other) => compare(other, type) < 0)));
		if (best.size === 0) break;
		ordered.push(...best);
		left = pool.filter((type) => !best.has(type));
	}
	return ordered;
}
// src/values/compatibility.ts
const within = (step, { reason, path, from, to }) => ({
	reason,
	path: [step, ...path],
	from,
	to
});
function mismatchOf(from, to) {
	if (from === to || isUndecided(from) || isUndecided(to)) return void 0;
	if (isPrimitive(from) && isPrimitive(to) && (from === STRING || to === STRING)) return void 0;
	if (isCollection(to)) {
		const keyed = to.kind === "map";
		if (isCollection(from) && from.kind === "map" === keyed) return mismatchOf(from.element, to.element);
		if (from.kind === (keyed ? "object" : "tuple")) return membersMismatch(from, to);
	} else if (to.kind === "object" && (from.kind === "object" || from.kind === "map")) {
		for (const name of to.attributes.keys()) {
			const given = from.kind === "object" ? from.attributes.get(name) : to.optional?.has(name) ? void 0 : from.element;
			if (!given && !to.optional?.has(name)) return {
				reason: "missing-attribute",
				path: [name],
				from,
				to
			};
			const mismatch = given && mismatchOf(given, to.attributes.get(name));
			if (mismatch) return within(name, mismatch);
		}
		return;
	} else if (to.kind === "tuple" && from.kind === "tuple" && from.elements.length === to.elements.length) return firstMismatch(from.elements, (index) => to.elements[index]);
	return {
		reason: "kind",
		path: [],
		from,
		to
	};
}
function firstMismatch(members, wanted, named) {
	for (let index = 0; index < members.length; index++) {
		const mismatch = mismatchOf(members[index], wanted(index));
		if (mismatch) return within(named ? [...named.attributes.keys()][index] : index, mismatch);
	}
}
function membersMismatch(from, to) {
	const element = elementTypeFor(from, to);
	if (!element) return {
		reason: "mixed-elements",
		path: [],
		from,
		to
	};
	return firstMismatch(memberTypes(from), () => element, from.kind === "object" ? from : void 0);
}
function elementTypeFor(from, to) {
	if (to.element.kind !== "any") return to.element;
	const members = memberTypes(from);
	if (members.length === 0) return ANY;
	const element = unify(members);
	if (element === ANY && from.kind === "tuple" && members.some((member) => member !== ANY)) return void 0;
	return element;
}
const MOST_COMPARED$1 = 16;
function distinctTypes(types) {
	const distinct = [];
	for (const type of types) {
		const compared = Math.min(distinct.length, MOST_COMPARED$1);
		let at = 0;
		while (at < compared && !sameType(type, distinct[at])) at++;
		if (at === compared) distinct.push(type);
	}
	return distinct;
}
function unify(given) {
	const types = distinctTypes(given);
	if (types.length === 0) return void 0;
	if (types.length === 1) return types[0];
	if (types.some((type) => type.kind === "opaque")) return types.includes(STRING) && types.every((type) => isPrimitive(type) || isUndecided(type)) ? STRING : OPAQUE;
	return unifySeen(types);
}
const MOST_RANKED = 200;
function unifySeen(types) {
	const decided = types.filter((type) => type !== ANY);
	const first = decided[0];
	if (!isPrimitive(first) && decided.every((type) => type.kind === first.kind)) {
		if (decided.length < types.length) return ANY;
		if (isCollection(first)) return asCollection(first.kind, types);
		return first.kind === "object" ? unifyObjects(types) : unifyTuples(types);
	}
	const kinds = new Set(decided.map((type) => type.kind));
	const collection = kinds.has("map") ? "map" : "list";
	const structure = collection === "map" ? "object" : "tuple";
	if (kinds.size === 2 && kinds.has(structure) && kinds.has(collection)) {
		const merged = asCollection(collection, types.filter((type) => type.kind === structure));
		const unified = merged && unify(types.map((type) => type.kind === structure ? merged : type));
		if (unified?.kind === collection) return unified;
	}
	if (kinds.has("object") && kinds.has("tuple")) return void 0;
	if (types.length > MOST_RANKED) return OPAQUE;
	return byPreference(types).find((candidate) => allConvert(types, candidate));
}
const allConvert = (types, to) => types.every((type) => !mismatchOf(type, to));
function asCollection(kind, types) {
	const element = unify(allMemberTypes(types));
	const collection = element && collectionOf(kind, element);
	return collection && allConvert(types, collection) ? collection : void 0;
}
function unifyObjects(types) {
	const names = [...types[0].attributes.keys()];
	if (types.every(({ attributes }) => attributes.size === names.length && names.every((name) => attributes.has(name)))) {
		const attributes = mapEntries(types[0].attributes, (_, name) => unify(types.map((type) => type.attributes.get(name))));
		if ([...attributes.values()].includes(void 0)) return void 0;
		const object = objectOf(attributes);
		if (allConvert(types, object)) return object;
	}
	return asCollection("map", types);
}
function unifyTuples(types) {
	const first = types[0].elements;
	if (types.every(({ elements }) => elements.length === first.length)) {
		const elements = first.map((_, index) => unify(types.map((type) => type.elements[index])));
		if (elements.includes(void 0)) return void 0;
		const tuple = tupleOf(elements);
		if (allConvert(types, tuple)) return tuple;
	}
	return asCollection("list", types);
}
function filledIn(from, to) {
	if (!from || from.kind === "any" || !to.hasAny) return to;
	if (to.kind === "any") return from;
	const member = (type) => from.kind === "opaque" ? OPAQUE : type;
	if (from.kind === "opaque" && from.item && isCollection(to) && to.kind !== "map") return collectionOf(to.kind, filledIn(from.item, to.element));
	if (isCollection(to)) return collectionOf(to.kind, filledIn(member(unify(memberTypes(from))), to.element));
	if (to.kind === "tuple") return tupleOf(to.elements.map((element, index) => filledIn(member(memberTypes(from)[index]), element)));
	const attribute = (name) => member(from.kind === "object" ? from.attributes.get(name) : memberTypes(from)[0]);
	return objectOf(mapEntries(to.attributes, (wanted, name) => filledIn(attribute(name), wanted)));
}
// src/values/set.ts
function identityOf(value) {
	switch (value.kind) {
		case "string": return JSON.stringify(value.data);
		case "number": return formatNum(value.data);
		case "bool": return value.data ? "T" : "F";
		case "null": return "~";
		case "unknown":
		case "opaque": return "?";
		case "list":
		case "set": return `[${value.data.map((item) => `${identityOf(item)};`).join("")}]`;
		case "tuple": return `<${value.data.map((item) => `${identityOf(item)};`).join("")}>`;
		case "object": return `<${sortedKeys(value).map((key) => `${identityOf(value.data.get(key))};`).join("")}>`;
		case "map": return `{${sortedKeys(value).map((key) => `${JSON.stringify(key)}:${identityOf(value.data.get(key))};`).join("")}}`;
	}
}
const rank = (value) => value.kind === "null" ? 2 : value.kind === "unknown" ? 1 : 0;
function compareMembers({ value: a, identity: left }, { value: b, identity: right }) {
	if (rank(a) !== rank(b)) return rank(a) - rank(b);
	if (a.kind === "number" && b.kind === "number") return compareNums(a.data, b.data);
	if (a.kind === "string" && b.kind === "string") return a.data < b.data ? -1 : 1;
	return left < right ? -1 : left > right ? 1 : 0;
}
function makeSet(items, element) {
	const marks = items.reduce((all, item) => all | deepMarks(item), 0);
	if (items.length > 1 && items.some(holdsOpaque) && !items.some(holdsUnknown)) return withMarks(makeOpaque(setOf(element)), marks);
	const seen = new Set();
	const members = [];
	for (const item of items) {
		const identity = identityOf(item);
		if (isWhollyKnown(item)) {
			if (seen.has(identity)) continue;
			seen.add(identity);
		}
		members.push({
			value: withoutDeepMarks(item, 151),
			identity
		});
	}
	return withMarks(makeOrderedSet(members.sort(compareMembers).map((member) => member.value), setOf(element)), marks);
}
function isSetOfUnknownLength(value) {
	return value.kind === "set" && value.data.length > 1 && holdsUnknown(value);
}
// src/values/refinement.ts
function refine(type, refinement, origin) {
	if (type.kind === "any") return makeUnknown(type, origin);
	const { notNull, min, max } = refinement;
	if (notNull && max !== void 0 && Number.isFinite(max) && (min ?? (isCollection(type) ? 0 : void 0)) === max) {
		if (type.kind === "number") return makeNumber(max);
		if (isCollection(type)) {
			const items = () => Array.from({ length: max }, () => makeUnknown(type.element, origin));
			if (type.kind === "list") return makeList(items(), type.element);
			if (type.kind === "set" && max <= 1) return makeSet(items(), type.element);
			if (max === 0) return makeMap(new Map(), type.element);
		}
	}
	return makeUnknown(type, origin, refinement);
}
function withoutNull(refinement, isPartlyOpaque = refinement?.isPartlyOpaque) {
	return {
		notNull: true,
		prefix: refinement?.prefix,
		isPartlyOpaque,
		min: refinement?.min,
		max: refinement?.max
	};
}
const isPartlyOpaque = (value) => value.kind === "unknown" && value.data?.isPartlyOpaque === true;
function isNeverNull(value) {
	if (value.kind === "unknown") return value.data?.notNull === true;
	return value.kind !== "null" && value.kind !== "opaque";
}
function boundsOf(value) {
	if (value.kind === "number") return {
		min: toFloat(value.data),
		max: toFloat(value.data)
	};
	if (isSetOfUnknownLength(value)) return {
		min: 0,
		max: 1e400
	};
	if (isSequence(value)) return {
		min: value.data.length,
		max: value.data.length
	};
	if (isMapping(value)) return {
		min: value.data.size,
		max: value.data.size
	};
	const type = typeOf(value);
	const refinement = value.kind === "unknown" ? value.data : void 0;
	return {
		min: refinement?.min ?? (type.kind === "number" || isUndecided(type) ? -1e400 : 0),
		max: refinement?.max ?? 1e400
	};
}
function safePrefix(text) {
	return /[-_:;/\\,.(){}[\]|?!~ \t@#$%^&*+"']$/.test(text) ? text : text.replace(/.\p{M}*$/su, "");
}
// src/values/convert.ts
function isMismatch(result) {
	return result.reason !== void 0;
}
function convert(value, to, site) {
	if (to.kind === "any" || value.type === to) return value;
	const result = mismatchOf(typeOf(value), to) ?? convertChecked(value, to, site);
	if (isMismatch(result) && result.reason === "missing-attribute" && value.deep & 16) return withMarks(makeOpaque(to), marksOfBlurred(value));
	return to.hasAny && !isMismatch(result) ? withMarks(result, planNames(result, [value])) : result;
}
function convertChecked(value, to, site) {
	if (to.kind === "any") return value;
	if (to.kind === "opaque") return blur(value);
	const from = typeOf(value);
	if (!to.hasOpaque && sameType(from, to)) return value;
	const result = convertBare(value, from, to, site);
	if (isMismatch(result)) return result;
	const changedKind = from.kind !== to.kind && from.kind !== "any" || result.kind === "unknown" !== (value.kind === "unknown");
	if (site && changedKind) return withOrigin(result, {
		kind: "converted",
		at: site.at,
		inputs: [value]
	}, value.marks);
	return withOrigin(result, value.origin, value.marks);
}
const marksOfBlurred = (value) => value.marks | ourMarks(value.deep) | value.deep & 16;
function blur(value) {
	if (typeOf(value) === STRING) return value;
	if (value.kind === "unknown") return withMarks(makeUnknown(OPAQUE, value.origin), value.marks);
	return withMarks(value.kind === "null" ? makeNull(OPAQUE) : makeOpaque(), marksOfBlurred(value));
}
const refusal = (reason, from, to) => ({
	reason,
	path: [],
	from,
	to
});
function convertBare(value, from, to, site) {
	switch (value.kind) {
		case "null": return makeNull(filledIn(from, withoutOptional(to)));
		case "opaque": return keepingEmpty(makeOpaque(filledIn(from, to)), [value]);
		case "unknown": return refine(filledIn(from, withoutOptional(to)), refinementAfter(value, to), value.origin);
		case "bool": return to === STRING ? makeString(String(value.data)) : refusal("kind", from, to);
		case "number": return to === STRING ? makeString(formatNum(value.data)) : refusal("kind", from, to);
		case "string": {
			if (to.kind === "bool") return /^(true|false|1|0)$/.test(value.data) ? makeBool(/^[t1]/.test(value.data)) : refusal("text", from, to);
			if (to.kind !== "number") return refusal("kind", from, to);
			const number = parseNum(value.data);
			return number === void 0 ? refusal("text", from, to) : makeNumber(number);
		}
		default:
			if (isCollection(to)) return toCollection(value, to, site);
			if (to.kind === "object" && !isSequence(value)) return toObject(value, to, site);
			if (to.kind !== "tuple") return refusal("kind", from, to);
			return andThen(convertEach(value, (index) => to.elements[index], site), makeTuple);
	}
}
function refinementAfter(value, to) {
	const { notNull, isPartlyOpaque } = value.data ?? {};
	const from = typeOf(value);
	if (!isCollection(to) || from.kind === "any" || from.kind === "opaque") return {
		notNull,
		isPartlyOpaque
	};
	const length = memberTypes(from).length;
	const { min, max } = isCollection(from) ? boundsOf(value) : {
		min: length,
		max: length
	};
	return {
		notNull,
		isPartlyOpaque,
		min: to.kind === "set" ? Math.min(min, 1) : min,
		max
	};
}
function andThen(members, build) {
	return Array.isArray(members) ? build(members) : members;
}
function convertEach(value, wanted, site, members = membersOf$1(value)) {
	const converted = [];
	for (const member of members) {
		const index = converted.length;
		const result = convertChecked(member, wanted(index), site);
		if (isMismatch(result)) return within(isSequence(value) ? index : [...value.data.keys()][index], result);
		converted.push(result);
	}
	return converted;
}
function toCollection(value, to, site) {
	const from = typeOf(value);
	const mixed = refusal("mixed-elements", from, to);
	if (to.kind === "list" && isSetOfUnknownLength(value)) return makeUnknown(listOf(from.element));
	const wanted = from.kind === "tuple" || from.kind === "object" ? elementTypeFor(from, to) : to.element;
	if (!wanted) return mixed;
	let members = convertEach(value, () => wanted, site);
	const unifiesAgain = to.kind === "map" ? isCollection(wanted) || wanted.kind === "object" : to.kind === "list" && from.kind === "tuple";
	if (Array.isArray(members) && members.length > 0 && wanted.hasAny && unifiesAgain) {
		const unified = unify(members.map(typeOf));
		members = unified ? convertEach(value, () => unified, site, members) : mixed;
	}
	return andThen(members, (converted) => {
		const empty = wanted === ANY && isCollection(from) ? from.element : withoutOptional(wanted);
		const element = converted.length > 0 && wanted.hasAny ? commonType(converted) : empty;
		if (!element) return mixed;
		const typed = wanted.hasAny ? converted.map((member) => member.type === ANY ? convertChecked(member, element, void 0) : member) : converted;
		if (isSequence(value)) return to.kind === "set" ? makeSet(typed, element) : makeList(typed, element);
		return makeMap(new Map([...value.data.keys()].map((key, index) => [key, typed[index]])), element);
	});
}
function commonType(members) {
	let common = ANY;
	for (const member of members) {
		const type = typeOf(member);
		if (type === ANY) continue;
		if (common !== ANY && !maybeSameType(common, type)) return void 0;
		if (common === ANY || type.hasOpaque) common = type;
	}
	return common;
}
function toObject(value, to, site) {
	const entries = new Map();
	let kept = 0;
	for (const [name, wanted] of to.attributes) {
		const given = value.data.get(name);
		if (given) {
			const result = (value.kind === "map" ? mismatchOf(typeOf(given), wanted) : void 0) ?? convertChecked(given, wanted, site);
			if (isMismatch(result)) return within(name, result);
			entries.set(name, result);
			kept++;
		} else if (to.optional?.has(name)) entries.set(name, nullOf(wanted));
		else return {
			reason: "missing-attribute",
			path: [name],
			from: typeOf(value),
			to
		};
	}
	if (site?.onDrop && kept < value.data.size) {
		for (const name of value.data.keys()) if (!to.attributes.has(name)) site.onDrop(name, value, to);
	}
	return makeObject(entries, to.hasAny || to.hasOpaque ? void 0 : withoutOptional(to));
}
const nullOf = perObject((type) => makeNull(withoutOptional(type)));
// src/evaluate/evaluation.ts
function boundValue(bindings, name) {
	for (let binding = bindings; binding; binding = binding.outer) if (binding.name === name) return binding.value;
}
function evaluateAll(evaluation, parts, bindings) {
	const values = new Array(parts.length);
	for (let index = 0; index < parts.length; index++) values[index] = evaluation.evaluate(parts[index], bindings);
	return values;
}
function fail(evaluation, fault, type = ANY) {
	evaluation.faults.push(fault);
	return makeUnknown(type);
}
function derived(value, at, inputs, marks = 0) {
	return withOrigin(value, {
		kind: "expression",
		at,
		inputs
	}, marks);
}
function marksOfUnknown({ release }, marks) {
	return release.unknownsKeepMarks ? marks : ourMarks(marks) | marks & 16;
}
function usable(evaluation, value, wanted, use, at, parent) {
	if (value.kind === "opaque") evaluation.doubts++;
	if (value.kind !== "null") {
		const converted = typeOf(value) === wanted ? value : convert(value, wanted);
		if (!isMismatch(converted)) return converted;
	}
	evaluation.faults.push({
		kind: "unusable",
		use,
		at,
		parent,
		value,
		wanted
	});
}
const NO_FAULTS = [];
function trial(evaluation, expression, bindings) {
	const { doubts, faults } = evaluation;
	const before = faults.length;
	const value = evaluation.evaluate(expression, bindings);
	const added = evaluation.doubts - doubts;
	evaluation.doubts = doubts;
	return {
		value,
		faults: faults.length > before ? faults.splice(before) : NO_FAULTS,
		doubts: added
	};
}
function raise(evaluation, { faults, doubts }) {
	if (faults.length > 0) for (const fault of faults) evaluation.faults.push(fault);
	evaluation.doubts += doubts;
}
// src/evaluate/access.ts
function inherited(marks, member) {
	return marks & 16 && member.type && isPrimitive(member.type) ? marks & -17 : marks;
}
function partOf(member, container, at, marks = container.marks) {
	return withOrigin(member, {
		kind: "part",
		at,
		inputs: [member, container]
	}, inherited(marks, member));
}
function unseenPart(evaluation, type, at, container, key) {
	const isOpaque = container.kind === "opaque" || container.kind !== "unknown" && key?.kind !== "unknown";
	if (isOpaque || type.kind === "opaque") evaluation.doubts++;
	const part = isOpaque ? makeOpaque(type) : makeUnknown(type);
	return derived(part, at, key ? [container, key] : [container], inherited(isOpaque ? container.marks : marksOfUnknown(evaluation, container.marks), part) | ourMarks(key?.marks ?? 0) | planNames(part, [container]));
}
function missing(evaluation, expression, collection, key) {
	if (collection.marks & 16 && typeOf(collection).kind === "object") {
		evaluation.doubts++;
		return derived(makeOpaque(), expression, [collection], ourMarks(collection.marks));
	}
	return fail(evaluation, {
		kind: "missing-key",
		at: expression,
		expression,
		collection,
		key
	});
}
function anyInstance(evaluation, source, at) {
	const standIn = standInOf(source);
	if (!standIn) return void 0;
	evaluation.doubts++;
	return partOf(standIn, source, at);
}
function getAttribute(evaluation, expression, source) {
	const { name } = expression;
	if (source.kind === "object" || source.kind === "map") {
		const member = source.data.get(name);
		return member ? partOf(member, source, expression) : missing(evaluation, expression, source, makeString(name));
	}
	if (source.kind === "null") return fail(evaluation, {
		kind: "null-source",
		at: expression,
		expression,
		value: source
	});
	const type = typeOf(source);
	switch (type.kind) {
		case "any": return unseenPart(evaluation, ANY, expression, source);
		case "opaque": return unseenPart(evaluation, type.hints?.get(name) ?? OPAQUE, expression, source);
		case "map": return unseenPart(evaluation, type.element, expression, source);
		case "object": {
			const attribute = type.attributes.get(name);
			if (attribute) return unseenPart(evaluation, attribute, expression, source);
			return missing(evaluation, expression, source, makeString(name));
		}
		default: return fail(evaluation, {
			kind: "not-indexable",
			at: expression,
			expression,
			collection: source
		});
	}
}
function getIndex(evaluation, expression, collection, given) {
	const at = expression;
	if (collection.kind === "null") return fail(evaluation, {
		kind: "null-source",
		at,
		expression,
		value: collection
	});
	if (given.kind === "null") return fail(evaluation, {
		kind: "unusable",
		use: "index",
		at: at.key,
		parent: at,
		value: given,
		wanted: STRING
	});
	const kind = kindOf(collection);
	if (kind === "any" || given.type === ANY) return unseenPart(evaluation, ANY, at, collection, given);
	if (kind === "set") return fail(evaluation, {
		kind: "set-index",
		at,
		expression,
		collection,
		key: given
	});
	if (kind === "string" || kind === "number" || kind === "bool") return fail(evaluation, {
		kind: "not-indexable",
		at,
		expression,
		collection
	});
	if (kind === "opaque") {
		const type = typeOf(collection);
		const hint = type.kind === "opaque" && given.kind === "string" ? type.hints?.get(given.data) : void 0;
		return anyInstance(evaluation, collection, at) ?? unseenPart(evaluation, hint ?? anyMemberType(type), at, collection, given);
	}
	const key = usable(evaluation, given, kind === "list" || kind === "tuple" ? NUMBER : STRING, "index", at.key, at);
	if (!key) return makeUnknown();
	if (isUnseen(key) || isUnseen(collection)) return indexUnseen(evaluation, at, collection, key);
	let member;
	if (collection.kind === "object" || collection.kind === "map") member = collection.data.get(key.data);
	else if (typeof key.data === "number") {
		member = collection.data[key.data];
		if (at.key.kind !== "number") evaluation.observations.push({
			kind: "positional-read",
			at,
			collection,
			key: given
		});
	}
	if (!member) return missing(evaluation, at, collection, key);
	return partOf(member, collection, at, collection.marks | (kind === "object" ? ourMarks(key.marks) : key.marks));
}
function indexUnseen(evaluation, at, collection, key) {
	const type = typeOf(collection);
	const part = (partType) => unseenPart(evaluation, partType, at, collection, key);
	if (type.kind !== "tuple" && type.kind !== "object") return part(anyMemberType(type));
	if (key.kind === "unknown") return part(ANY);
	if (key.kind === "opaque") return part(anyMemberType(type));
	if (type.kind === "object" && collection.kind === "unknown" && !evaluation.release.checksKeyOfUnknownObject) return part(ANY);
	const member = type.kind === "object" ? type.attributes.get(key.data) : type.elements[key.data];
	return member ? part(member) : missing(evaluation, at, collection, key);
}
// src/evaluate/attempt.ts
const referencesOf = perObject((argument) => collectTraversals(argument, [], []).map(({ root, steps }) => steps.at(-1) ?? root));
function unknownReference(evaluation, argument, bindings) {
	for (const expression of referencesOf(argument)) {
		const reference = trial(evaluation, expression, bindings);
		if (reference.faults.length === 0 && holdsUnknown(reference.value)) return reference;
	}
}
function mayBeByType(fault) {
	if (fault.kind === "call") return fault.expression.name === "element";
	return fault.kind === "set-index" || fault.kind === "missing-key" && fault.collection.type?.kind === "object";
}
const hiding = ({ value, faults, doubts }, hidden) => ({
	value,
	faults,
	doubts,
	hidden
});
function attempt(evaluation, call, argument, bindings) {
	const outcome = trial(evaluation, argument, bindings);
	const cause = outcome.faults[0];
	if (cause && argument === call.args[0] && (evaluation.pass === "validate" || mayBeByType(cause))) evaluation.observations.push({
		kind: "failed-attempt",
		at: argument,
		call,
		cause
	});
	const partlyUnknown = !cause && holdsUnknown(outcome.value) ? outcome.value : void 0;
	if (evaluation.release.tryJudgesResult) return hiding(outcome, partlyUnknown);
	const reference = unknownReference(evaluation, argument, bindings);
	return reference ? hiding(reference, partlyUnknown ?? reference.value) : hiding(outcome, void 0);
}
function hide(call, argument, hidden) {
	return withOrigin(makeUnknown(call.name.endsWith("can") ? BOOL : ANY), {
		kind: "hidden",
		at: call,
		argument,
		inputs: [hidden]
	}, ourMarks(hidden.deep));
}
function evaluateCan(evaluation, call, bindings) {
	const { value, faults, doubts, hidden } = attempt(evaluation, call, call.args[0], bindings);
	if (faults.length === 0 && doubts > 0) return makeOpaque(BOOL);
	if (hidden) return hide(call, call.args[0], hidden);
	return withOrigin(makeBool(faults.length === 0), {
		kind: "call",
		at: call,
		inputs: [value]
	}, ourMarks(value.marks));
}
function evaluateTry(evaluation, call, bindings) {
	const causes = [];
	const possible = [];
	for (const argument of call.args) {
		const { value, faults, doubts, hidden } = attempt(evaluation, call, argument, bindings);
		if (faults.length > 0) {
			causes.push(faults[0]);
			continue;
		}
		const result = hidden ? hide(call, argument, hidden) : value;
		if (call.args.length === 3 && argument === call.args[0] && doubts === 0 && (isMapping(value) || isUnseen(value))) {
			if ((isMapping(value) || call.args[1].kind === "string" ? trial(evaluation, call.args[1], bindings) : void 0)?.value.type === STRING) evaluation.observations.push({
				kind: "watched-call",
				at: call,
				args: [value]
			});
		}
		if (doubts === 0 && possible.length === 0) return result;
		possible.push(result);
		if (doubts === 0) return oneOf$1(call, possible);
	}
	if (possible.length === 0) return fail(evaluation, {
		kind: "try-exhausted",
		at: call,
		expression: call,
		causes
	});
	evaluation.doubts++;
	return oneOf$1(call, possible);
}
function oneOf$1(call, possible) {
	if (possible.every((value) => value.kind === "unknown")) return possible[0];
	const certain = possible.reduce((marks, value) => marks & value.marks, 3);
	const any = possible.reduce((marks, value) => marks | value.deep, 0);
	return withOrigin(makeOpaque(possible.every((value) => value.type) ? sharedType(possible.map(typeOf)) : OPAQUE), {
		kind: "call",
		at: call,
		inputs: possible
	}, certain | ourMarks(any) | any & 16);
}
// src/evaluate/constraint.ts
const KEYWORDS = new Map([
	["string", STRING],
	["number", NUMBER],
	["bool", BOOL],
	["any", ANY]
]);
function malformed(evaluation, at, message) {
	evaluation.faults.push({
		kind: "malformed",
		at,
		message
	});
	return { type: OPAQUE };
}
function readConstraint(evaluation, expression) {
	if (expression.kind === "wrapped") return readConstraint(evaluation, expression.inner);
	const keyword = expression.kind === "name" ? KEYWORDS.get(expression.name) : void 0;
	if (keyword) return { type: keyword };
	const argument = expression.kind === "call" && expression.args.length === 1 ? expression.args[0] : void 0;
	if (expression.kind === "call" && argument) {
		const { name } = expression;
		if (name === "list" || name === "set" || name === "map") {
			const element = readConstraint(evaluation, argument);
			return {
				type: collectionOf(name, element.type),
				defaults: element.defaults && { element: element.defaults }
			};
		}
		if (name === "tuple" && argument.kind === "tuple") {
			const elements = argument.items.map((item) => readConstraint(evaluation, item));
			const members = new Map(elements.flatMap(({ defaults }, index) => defaults ? [[index, defaults]] : []));
			return {
				type: tupleOf(elements.map(({ type }) => type)),
				defaults: members.size > 0 ? { members } : void 0
			};
		}
		if (name === "object" && argument.kind === "object") return readObject(evaluation, argument);
	}
	return malformed(evaluation, expression, "This is not a type. Write one such as `string`, `list(string)` or `object({ name = string })`.");
}
const isOptional = (value) => value.kind === "call" && value.name === "optional" && (value.args.length === 1 || value.args.length === 2);
function readObject(evaluation, literal) {
	const attributes = new Map();
	const optional = new Set();
	const values = new Map();
	const members = new Map();
	for (const { key, value } of literal.items) {
		if (key.kind !== "string") return malformed(evaluation, key, "The attributes of an object type need plain names.");
		const { type, defaults } = readConstraint(evaluation, isOptional(value) ? value.args[0] : value);
		attributes.set(key.value, type);
		if (defaults) members.set(key.value, defaults);
		if (!isOptional(value)) continue;
		optional.add(key.value);
		const fallback = value.args[1];
		if (!fallback) continue;
		const converted = convert(evaluation.evaluate(fallback, void 0), type);
		if (isMismatch(converted)) return malformed(evaluation, fallback, `This default is not of the type of \`${key.value}\`.`);
		values.set(key.value, converted);
	}
	return {
		type: objectOf(attributes, optional),
		defaults: values.size + members.size > 0 ? {
			values,
			members,
			refines: evaluation.release.refinements
		} : void 0
	};
}
// src/evaluate/defaults.ts
function notNull(value) {
	return withOrigin(refine(typeOf(value), withoutNull(value.data), value.origin), value.origin, value.marks);
}
function withDefaults(value, defaults) {
	if (!defaults) return value;
	const inside = (member, key) => withDefaults(member, defaults.element ?? defaults.members?.get(key));
	if (isSequence(value)) {
		const items = value.data.map(inside);
		if (items.every((item, index) => item === value.data[index])) return value;
		return withOrigin(makeTuple(items), value.origin, value.marks);
	}
	if (!isMapping(value)) return value;
	let entries;
	const put = (name, member) => {
		if (member !== value.data.get(name)) (entries ??= new Map(value.data)).set(name, member);
	};
	if (defaults.element ?? defaults.members?.size) value.data.forEach((member, name) => put(name, inside(member, name)));
	for (const [name, fallback] of defaults.values ?? []) {
		const given = value.data.get(name);
		if (!given || given.kind === "null" && fallback.kind !== "null") put(name, inside(fallback, name));
		else if (given.kind === "unknown" && fallback.kind !== "null" && defaults.refines) put(name, notNull(given));
	}
	return entries ? withOrigin(makeObject(entries), value.origin, value.marks) : value;
}
// src/evaluate/functions/declaration.ts
function uniformParameter(given) {
	const { type, kinds, checkedLate, unknown, untyped, opaque, whole, marks } = given;
	return {
		type,
		kinds,
		checkedLate,
		null: given.null,
		unknown,
		untyped,
		opaque,
		whole,
		marks
	};
}
function uniform(given) {
	const { arity, returns, nullable, refines, ordered, cost, cheap, run } = given;
	return {
		parameters: given.parameters.map(uniformParameter),
		rest: given.rest && uniformParameter(given.rest),
		arity,
		returns,
		nullable,
		refines,
		ordered,
		cost,
		cheap,
		run
	};
}
var Refusal = class Refusal {
	constructor(failure) {
		this.failure = failure;
	}
	static is(thrown) {
		return thrown instanceof Refusal;
	}
};
function refuse$1(detail, argument, reason = "value") {
	throw new Refusal({
		reason,
		detail,
		argument
	});
}
function convertOrRefuse(value, to, detail, argument) {
	const result = convert(value, to);
	if (!isMismatch(result)) return result;
	throw new Refusal({
		reason: result.reason === "text" ? "value" : "type",
		detail,
		argument,
		mismatch: result
	});
}
const STRINGS = listOf(STRING);
const A_STRING = { type: STRING };
const A_NUMBER = { type: NUMBER };
const BOOLS = { type: listOf(BOOL) };
const ANYTHING = {
	type: ANY,
	null: true,
	unknown: true,
	untyped: true,
	opaque: true
};
const ORDERED = ["list", "tuple"];
const SEQUENCES = [
	"list",
	"set",
	"tuple"
];
const MAPPINGS = ["map", "object"];
const textOf = (value) => value.data;
const numberOf = (value) => value.data;
const itemsOf = (value) => value.data;
const entriesOf$1 = (value) => value.data;
function integerAt(args, position) {
	const number = numberOf(args[position]);
	if (typeof number !== "number" && !(number.isInteger() && number.abs().lt("9223372036854775808"))) refuse$1("a whole number is required", position);
	return toFloat(number);
}
function bigIntegerAt(args, position) {
	const number = numberOf(args[position]);
	if (typeof number === "number") return BigInt(number);
	return number.isInteger() ? BigInt(number.toFixed()) : refuse$1("a whole number is required", position);
}
const makeStrings = (texts) => makeList(texts.map(makeString), STRING);
function unknownOf(type, refinement, context, origin) {
	return context.release.refinements ? refine(type, refinement, origin) : makeUnknown(type, origin);
}
function ofStrings(body, cost) {
	return {
		cost,
		parameters: Array.from({ length: body.length }, () => A_STRING),
		returns: STRING,
		run: (args) => makeString(body(...args.map(textOf)))
	};
}
const unseenString = (parameters) => ({
	parameters,
	returns: STRING,
	run: () => makeOpaque(STRING)
});
// src/evaluate/functions/call.ts
const USUAL_COST = [0, 1 / 8];
const allows = (allowed, release, value) => allowed !== void 0 && (allowed === true || allowed(release, value));
const parameterAt = ({ parameters, rest }, position) => parameters[position] ?? rest;
const widthOf = (value) => isSequence(value) ? value.data.length : isMapping(value) ? value.data.size : value.size;
function call(declaration, given, context) {
	const failure = arityFailure(declaration, given.length);
	if (failure) return failure;
	const args = [];
	for (const value of given) {
		const argument = args.length;
		const parameter = parameterAt(declaration, argument);
		const converted = convert(value, parameter.type);
		if (isMismatch(converted)) {
			const detail = `${printType(parameter.type)} is required`;
			return {
				reason: converted.reason === "text" ? "value" : "type",
				detail,
				argument,
				mismatch: converted
			};
		}
		if (converted.kind === "unknown" && value.kind === "set" && !conforms(typeOf(converted), parameter.type)) return {
			reason: "type",
			detail: `${printType(parameter.type)} is required`,
			argument
		};
		args.push(converted.kind === "opaque" && !parameter.null ? opened(converted) : converted);
	}
	try {
		return dispatch(declaration, args, context);
	} catch (thrown) {
		if (Refusal.is(thrown)) return thrown.failure;
		throw thrown;
	}
}
function arityFailure({ parameters, rest, arity }, count) {
	const fewest = arity ? arity[0] : parameters.length;
	const most = arity ? arity[1] : rest ? 1e400 : fewest;
	if (count >= fewest && count <= most) return void 0;
	return {
		reason: "arity",
		detail: `it takes ${fewest === most ? `${fewest}` : most === 1e400 ? `at least ${fewest}` : `${fewest} to ${most}`} ${(most === 1e400 ? fewest : most) === 1 ? "argument" : "arguments"}, not ${count}`,
		argument: count > most ? most : void 0
	};
}
function opened(value) {
	const type = typeOf(value);
	if (type.kind !== "tuple" && type.kind !== "object") return value;
	const member = (memberType) => withOrigin(makeOpaque(memberType), value.origin);
	return withOrigin(type.kind === "tuple" ? makeTuple(type.elements.map(member)) : makeObject(mapEntries(type.attributes, member)), value.origin, value.marks);
}
function dispatch(declaration, args, context) {
	const { release } = context;
	let untyped = false;
	let unknown = false;
	let stopped = false;
	let opaque = false;
	let hoisted = 0;
	let top = 0;
	let deep = 0;
	let work = 0;
	for (let argument = 0; argument < args.length; argument++) {
		const value = args[argument];
		const parameter = parameterAt(declaration, argument);
		if (!untyped && value.kind === "null" && !allows(parameter.null, release, value)) return {
			reason: "null",
			detail: "the argument must not be null",
			argument
		};
		untyped ||= value.type === ANY && !allows(parameter.untyped, release, value);
		if (parameter.whole ? holdsUnknown(value) : value.kind === "unknown") {
			const waits = !allows(parameter.unknown, release, value);
			unknown ||= waits;
			stopped ||= waits && value.kind === "unknown";
		} else if (parameter.whole ? holdsOpaque(value) : value.kind === "opaque") opaque ||= !parameter.opaque;
		deep |= value.deep;
		work += parameter.marks && parameter.type === ANY ? widthOf(value) + (value.size >> 4) : value.size;
		if (parameter.marks === "top") top |= value.marks;
		else if (parameter.marks !== "own" && value.deep & 159) {
			hoisted |= value.marks | value.deep & (parameter.marks ? 3 : 159);
			args[argument] = withoutDeepMarks(value, 3);
		}
	}
	const cost = declaration.cost ?? USUAL_COST;
	if (!declaration.cheap) context.spend(Math.floor(cost[0] + work * cost[1]));
	const ours = ourMarks(deep);
	const marksOfUnknown = ours | (release.unknownsKeepMarks || !(stopped || untyped) ? hoisted : 0);
	if (untyped) return withMarks(makeUnknown(), marksOfUnknown);
	const failure = kindFailure(declaration, args, unknown);
	if (failure) return failure;
	if (unknown) return withMarks(refined(makeUnknown(resultType$1(declaration, args, context)), declaration, args, release), marksOfUnknown);
	if (opaque) return withMarks(makeOpaque(resultType$1(declaration, args, context)), ours | hoisted | top);
	const result = declaration.run(args, context);
	if (!declaration.cheap && result.origin === void 0 && !args.includes(result)) context.spend(widthOf(result) >> (isSequence(result) ? 2 : 0));
	return withMarks(refined(result, declaration, args, release), hoisted | top | planNames(result, args));
}
function kindFailure(declaration, args, unknown) {
	for (let argument = 0; argument < args.length; argument++) {
		const { kinds, checkedLate } = parameterAt(declaration, argument);
		if (!kinds || checkedLate && unknown) continue;
		const kind = kindOf(args[argument]);
		if (!kinds.includes(kind) && kind !== "any" && kind !== "opaque") return wrongKind(kinds, kind, argument);
	}
}
function wrongKind(kinds, kind, argument) {
	return {
		reason: "type",
		detail: `it takes a ${`${kinds.slice(0, -1).join(", ")}${kinds.length > 1 ? " or " : ""}${kinds.at(-1)}`}, not ${kind === "any" ? "an untyped null" : `${kind === "object" ? "an" : "a"} ${kind}`}`,
		argument
	};
}
function resultType$1(declaration, args, context) {
	const { returns } = declaration;
	if (typeof returns !== "function") return returns;
	if (args.some((value, position) => parameterAt(declaration, position).kinds && isUndecided(typeOf(value)))) return declaration.ordered ? SOME_SEQUENCE : OPAQUE;
	const type = returns(args, context);
	if (declaration.ordered && isUndecided(type) && !args.some((value) => value.kind === "unknown")) return SOME_SEQUENCE;
	return args.some((value) => holdsOpaque(value) || typeOf(value).hasOpaque) ? withAnyOpaque(type) : type;
}
const mayHideRefinements = (value) => value.kind === "opaque" || isPartlyOpaque(value);
function refined(result, declaration, args, release) {
	if (result.kind !== "unknown" || declaration.nullable || !release.refinements || isUndecided(typeOf(result))) return result;
	const hides = args.some(mayHideRefinements);
	const refinement = withoutNull(result.data, result.data?.isPartlyOpaque || hides && declaration.refines);
	return withMarks(refine(typeOf(result), refinement, result.origin), result.marks);
}
// src/evaluate/functions/conversion.ts
function conversion(type) {
	const detail = `the value does not convert to ${printType(type)}`;
	return {
		parameters: [{
			...ANYTHING,
			unknown: (release) => release.lookupAndToKeepUnknownMarks,
			marks: "top"
		}],
		returns([value]) {
			if (mismatchOf(typeOf(value), type)) convertOrRefuse(value, type, detail, 0);
			return type;
		},
		nullable: true,
		run([value], context) {
			context.spend(type.kind === "set" && value.kind !== "set" ? value.size * 2 : value.size >> 2);
			const converted = convertOrRefuse(value, type, detail, 0);
			return value.kind === "unknown" ? makeUnknown(type) : converted;
		}
	};
}
function ofMarks(run) {
	return {
		parameters: [{
			...ANYTHING,
			marks: "own"
		}],
		returns: ANY,
		nullable: true,
		cheap: true,
		run: ([value], context) => run(value, context)
	};
}
function nonsensitive(value, { release }) {
	if (!(value.marks & 1) && value.kind !== "unknown" && !holdsOpaque(value) && !release.nonsensitiveAcceptsUnmarked) refuse$1(`${release.name} takes only a sensitive value`, 0);
	return withoutMarks(value, 1);
}
function issensitive(value, { release }) {
	if (value.kind === "unknown" && release.isSensitiveAlwaysWaits) return makeUnknown(BOOL, void 0, { notNull: true });
	if (value.marks & 1) return makeBool(true);
	if (value.kind === "opaque") return makeOpaque(BOOL);
	return value.kind === "unknown" && release.isSensitiveWaitsForUnknown ? makeUnknown(BOOL) : makeBool(false);
}
function ephemeralAsNull(value, context) {
	const dropsRefinements = context.release.ephemeralAsNullDropsRefinements && holdsUnknown(value);
	if (!(value.deep & 2) && !dropsRefinements) return value;
	context.spend(1);
	if (!(value.marks & 2) && value.kind !== "unknown") return mapMembers(value, (member) => ephemeralAsNull(member, context));
	return withMarks(value.kind === "unknown" ? makeUnknown(typeOf(value), value.origin) : makeNull(typeOf(value)), value.marks & -3);
}
const CONVERSION_FUNCTIONS = {
	tostring: conversion(STRING),
	tonumber: conversion(NUMBER),
	tobool: conversion(BOOL),
	tolist: conversion(listOf(ANY)),
	toset: conversion(setOf(ANY)),
	tomap: conversion(mapOf(ANY)),
	sensitive: ofMarks((value) => withMarks(value, 1)),
	nonsensitive: ofMarks(nonsensitive),
	issensitive: ofMarks((value, context) => withMarks(issensitive(value, context), ourMarks(value.marks))),
	ephemeralasnull: ofMarks(ephemeralAsNull)
};
// src/evaluate/functions/characters.ts
const MAY_JOIN = /[\r\u0300-\uffff]/;
const WINDOW = 256;
let segmenter;
function charactersOf(text, context) {
	context.spend(text.length >> 3);
	if (!MAY_JOIN.test(text)) return text.split("");
	context.spend(text.length * 2);
	segmenter ??= new Intl.Segmenter("en");
	const characters = [];
	for (let start = 0, width = WINDOW; start < text.length;) {
		const end = start + width + (text.codePointAt(start + width - 1) > 65535 ? 1 : 0);
		const found = Array.from(segmenter.segment(text.slice(start, end)), ({ segment }) => segment);
		if (end < text.length) found.pop();
		width = found.length === 0 ? width * 2 : WINDOW;
		if (width > WINDOW) context.spend(width * 16);
		for (const character of found) {
			characters.push(character);
			start += character.length;
		}
	}
	return characters;
}
function countCharacters(text, context) {
	context.spend(text.length >> 8);
	return MAY_JOIN.test(text) ? charactersOf(text, context).length : text.length;
}
function sliceCharacters(text, start, end, context) {
	return MAY_JOIN.test(text) ? charactersOf(text, context).slice(start, end).join("") : text.slice(start, end);
}
const countOf = (text, pattern) => text.length - text.replace(pattern, "").length;
// src/evaluate/functions/csv.ts
const tables = textCache(DOCUMENT_CACHE_CHARACTERS);
function decodeTable(text, context) {
	context.spend(300 + text.length + countOf(text, /[\n,]/g) * 25);
	let records;
	try {
		records = csv().parse(text.replaceAll("\r\n", "\n"), {
			skip_empty_lines: true,
			record_delimiter: "\n"
		});
	} catch {
		return refuse$1("the text is not valid CSV", 0);
	}
	const names = records[0] ?? refuse$1("the header line is missing", 0);
	const type = objectOf(new Map(names.map((name) => [name, STRING])));
	if (type.attributes.size < names.length) refuse$1("two columns have one name", 0);
	const row = (fields) => makeObject(new Map(names.map((name, column) => [name, makeString(fields[column])])), type);
	return makeList(records.slice(1).map(row), type);
}
const csvdecode = {
	parameters: [A_STRING],
	returns: ANY,
	run: ([text], context) => tables(textOf(text), () => decodeTable(textOf(text), context))
};
// src/evaluate/functions/encoding.ts
function toBase64(bytes) {
	checkStringLength(bytes.length * 4 / 3);
	return bytes.toString("base64");
}
function fromBase64(text) {
	const joined = text.replace(/[\r\n]/g, "");
	return joined.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(joined.replace(/==?$/, "")) ? Buffer.from(joined, "base64") : refuse$1("the text is not valid base64", 0);
}
function fromUtf8(bytes) {
	return (0, node_buffer.isUtf8)(bytes) ? bytes.toString() : refuse$1("the bytes are not valid UTF-8", 0);
}
function textCodec(convert) {
	return {
		parameters: [A_STRING, A_STRING],
		returns: STRING,
		run([text, name]) {
			const encoding = /^utf-(8|16le|16be)$/.exec(textOf(name).toLowerCase())?.[1];
			if (!encoding) return makeOpaque(STRING);
			return makeString(convert(textOf(text), encoding === "8" ? "utf8" : "utf16le", encoding === "16be"));
		}
	};
}
function decodeText(base64, encoding, bigEndian) {
	const bytes = fromBase64(base64);
	const text = encoding === "utf8" || bytes.length % 2 === 0 ? (bigEndian ? bytes.swap16() : bytes).toString(encoding) : void 0;
	return text === void 0 || /[\ufffd\p{Cs}]/u.test(text) ? refuse$1("the bytes are not in that encoding", 0) : text;
}
function gunzip(text) {
	const bytes = fromBase64(text);
	try {
		return (0, node_zlib.gunzipSync)(bytes, { maxOutputLength: LIMITS.stringLength }).toString();
	} catch (error) {
		if (error instanceof RangeError) throw new LimitError(`a string grows past ${LIMITS.stringLength} characters`);
		return refuse$1("the bytes are not in gzip format", 0);
	}
}
function urlencode(text) {
	return encodeURIComponent(Buffer.from(text).toString()).replace(/[!'()*]|%20/g, (found) => found === "%20" ? "+" : `%${found.charCodeAt(0).toString(16).toUpperCase()}`);
}
function urldecode(text) {
	if (/%(?![\da-f]{2})/i.test(text)) refuse$1("a percent sign starts no escape", 0);
	return text.replaceAll("+", " ").replace(/%[%\da-f]+/gi, (run) => Buffer.from(run.replace(/%(..)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16))), "latin1").toString());
}
const ENCODING_FUNCTIONS = {
	base64encode: ofStrings((text) => toBase64(Buffer.from(text))),
	base64decode: ofStrings((text) => fromUtf8(fromBase64(text))),
	base64gzip: unseenString([A_STRING]),
	base64gunzip: ofStrings(gunzip, [100, 1]),
	textencodebase64: textCodec((text, encoding, bigEndian) => {
		const bytes = Buffer.from(text, encoding);
		return toBase64(bigEndian ? bytes.swap16() : bytes);
	}),
	textdecodebase64: textCodec(decodeText),
	urlencode: ofStrings(urlencode, [0, 30]),
	urldecode: ofStrings(urldecode, [0, 30])
};
// src/evaluate/functions/matcher.ts
const ESCAPE = String.raw`\\[dDwWsS!-/:-@[-\x60{-~]`;
const CLASS = String.raw`\[(?!\^\])\^?(?:(?!-\\[a-zA-Z])[ -Z^-~]|${ESCAPE})+\]`;
const ATOM = String.raw`[ !-#%-',->@-Z_-z~.]|${ESCAPE}|${CLASS}`;
const COUNT = String.raw`(?:0|[1-9]\d{0,2})`;
const REPEAT = String.raw`(?:[*+?]|\{${COUNT}(?:,${COUNT}?)?\})\??`;
const TOKEN = new RegExp(String.raw`(?:${ATOM})(${REPEAT})?|\((?:\?:|\?P<([A-Za-z_]\w*)>)?|[|)^$]`, "gy");
const LONGEST_SIMPLE_PATTERN = 500;
const MOST_PATHS = 1 << 20;
const STEPS_PER_MILLISECOND = 4e3;
function simplify(source) {
	if (source.length > LONGEST_SIMPLE_PATTERN) return void 0;
	const names = [];
	let [translated, consumed, branches, repeats] = [
		"",
		0,
		1,
		0
	];
	for (const [token, repeat, name] of source.matchAll(TOKEN)) {
		consumed += token.length;
		translated += name ? `(?<${name}>` : token;
		if (token === "(" || name) names.push(name);
		if (token === "|" || repeat?.startsWith("?")) branches *= 2;
		else if (repeat && /[*+,]/.test(repeat)) repeats++;
		else if (repeat) branches *= parseInt(repeat.slice(1)) || 1;
	}
	if (consumed < source.length) return void 0;
	try {
		const anchored = source.startsWith("^") && !source.includes("|");
		return {
			source,
			names,
			simple: {
				expression: new RegExp(translated, "g"),
				branches,
				repeats,
				anchored
			}
		};
	} catch {
		return;
	}
}
const programs = textCache(2e4);
function programOf(source, argument, context) {
	return programs(source, () => {
		context.spend(100 + source.length * 50);
		const { RE2JS, RE2JSException } = re2();
		try {
			const compiled = RE2JS.compile(source);
			context.spend(compiled.programSize() * 20);
			return compiled;
		} catch (error) {
			if (error instanceof RE2JSException) return null;
			throw error;
		}
	}) ?? refuse$1("the pattern is no valid regular expression", argument);
}
const patterns = textCache(1e5);
function compilePattern(source, argument, context) {
	return patterns(source, () => {
		const simple = simplify(source);
		if (simple) return simple;
		const program = programOf(source, argument, context);
		const names = new Array(program.groupCount()).fill(void 0);
		for (const [name, group] of Object.entries(program.namedGroups())) names[group - 1] = name;
		return {
			source,
			names,
			simple: void 0
		};
	});
}
function nativeSearch({ simple }, text, context) {
	if (!simple) return void 0;
	const paths = simple.branches * (text.length + 1) ** (simple.repeats + (simple.anchored ? 0 : 1));
	if (paths > MOST_PATHS || /[^ -~]/.test(text)) return void 0;
	context.spend(paths >> 8);
	return (from) => {
		simple.expression.lastIndex = from;
		const groups = simple.expression.exec(text);
		return groups ? {
			start: groups.index,
			end: groups.index + groups[0].length,
			groups
		} : void 0;
	};
}
function linearSearch({ source, names }, text, context) {
	const program = programOf(source, 0, context);
	context.spend(Math.floor(text.length * program.programSize() / 16));
	const matcher = program.matcher(text);
	return (from) => {
		const began = performance.now();
		const found = matcher.find(from);
		if (text.length > 1e3) context.spend(Math.floor((performance.now() - began) * STEPS_PER_MILLISECOND));
		if (!found) return void 0;
		const groups = Array.from({ length: names.length + 1 }, (_, group) => matcher.group(group) ?? void 0);
		return {
			start: matcher.start(),
			end: matcher.end(),
			groups
		};
	};
}
function* matchesOf(pattern, text, context) {
	const search = nativeSearch(pattern, text, context) ?? linearSearch(pattern, text, context);
	for (let from = 0, lastEnd = -1; from <= text.length;) {
		const match = search(from);
		if (!match) return;
		context.spend(match.groups.length);
		if (match.end > lastEnd) yield match;
		lastEnd = match.end;
		from = match.end > match.start ? match.end : match.end + ((text.codePointAt(match.end) ?? 0) > 65535 ? 2 : 1);
	}
}
// src/evaluate/functions/fileset.ts
const GLOB_TOKEN = /(?<=^|\/)\*\*(?:\/|$)|\*+|\[\^?[^\]]+\]|\\?[^]/gu;
function globSource(glob) {
	let braces = 0;
	return `^${glob.replace(GLOB_TOKEN, (token, at) => {
		if (token === "**/") return "(?:[^/]+/)*";
		if (token.startsWith("*")) return token === "**" && at + 2 === glob.length && /(^|\/)..$/.test(glob) ? ".*" : "[^/]*";
		if (token === "?") return "[^/]";
		if (token.startsWith("[")) return token;
		if (token === "{" || token === "}" && braces > 0) {
			braces += token === "{" ? 1 : -1;
			return token === "{" ? "(?:" : ")";
		}
		return token === "," && braces > 0 ? "|" : token.replace(/^\\/, "").replace(/[!-/:-@[-`{-~]/, "\\$&");
	})}$`;
}
const setsFrom = perObject(() => new Map());
const verdictsOf = perObject(() => new Map());
function fileset([folder, pattern], context) {
	const segments = node_path.posix.join(".", textOf(pattern)).split("/");
	const firstGlob = segments.findIndex((segment) => /[*?[{\\]/.test(segment));
	const fixed = segments.slice(0, firstGlob).join("/");
	const glob = segments.slice(firstGlob).join("/");
	const depth = glob.includes("**") ? 1e400 : glob.split("/").length;
	const paths = context.files.walk(node_path.posix.join(textOf(folder), fixed), depth);
	if (!paths) return makeOpaque(setOf(STRING));
	return entryFor(setsFrom(paths), textOf(pattern), () => {
		const compiled = compilePattern(globSource(glob), 1, context);
		context.spend(paths.length);
		return makeSet(paths.filter((path) => entryFor(verdictsOf(compiled), path, () => !matchesOf(compiled, path, context).next().done)).map((path) => makeString(node_path.posix.join(fixed, path))), STRING);
	});
}
// src/evaluate/functions/hashes.ts
const DIGESTS = {
	md5: digest("md5", "hex"),
	sha1: digest("sha1", "hex"),
	sha256: digest("sha256", "hex"),
	sha512: digest("sha512", "hex"),
	base64sha256: digest("sha256", "base64"),
	base64sha512: digest("sha512", "base64")
};
function digest(algorithm, encoding) {
	return (data) => nodeCrypto().createHash(algorithm).update(data).digest(encoding);
}
const NAMESPACE_DIGITS = new Map(Object.entries({
	dns: 0,
	url: 1,
	oid: 2,
	x500: 4
}));
function uuidv5(namespace, name) {
	const digit = NAMESPACE_DIGITS.get(namespace);
	const hex = (digit === void 0 ? namespace : `6ba7b81${digit}-9dad-11d1-80b4-00c04fd430c8`).replace(/^urn:uuid:|^\{|\}$|-/gi, "");
	if (!/^[\da-f]{32}$/i.test(hex)) refuse$1("the namespace is neither a known one nor a UUID", 0);
	return uuid().v5(Buffer.from(name), Buffer.from(hex, "hex"));
}
const HASH_COST = [20, .5];
const UNKNOWN_STRING = {
	returns: STRING,
	run: () => makeUnknown(STRING)
};
const HASH_FUNCTIONS = {
	...Object.fromEntries(Object.entries(DIGESTS).map(([name, hash]) => [name, ofStrings(hash, HASH_COST)])),
	rsadecrypt: unseenString([A_STRING, A_STRING]),
	bcrypt: {
		parameters: [A_STRING],
		rest: A_NUMBER,
		...UNKNOWN_STRING
	},
	uuid: {
		parameters: [],
		...UNKNOWN_STRING
	},
	uuidv5: ofStrings(uuidv5, HASH_COST)
};
// src/evaluate/functions/files.ts
const VARIABLES = {
	type: ANY,
	kinds: MAPPINGS,
	checkedLate: true
};
function reader(change) {
	const results = new WeakMap();
	return (path, context) => {
		const bytes = context.files.read(textOf(path));
		if (!bytes) return makeOpaque(STRING);
		return entryFor(results, bytes, () => {
			context.spend(bytes.length >> 6);
			return makeString(change(bytes));
		});
	};
}
const readText = reader(fromUtf8);
function ofFile(read) {
	return {
		parameters: [A_STRING],
		returns: STRING,
		cheap: true,
		run: ([path], context) => read(path, context)
	};
}
const hasUsableNames = perObject((variables) => [...variables.keys()].every(isName));
function render$1(name, template, variables, context) {
	if (!hasUsableNames(entriesOf$1(variables))) refuse$1("a variable has a name that no template can use", 1);
	const result = context.render(name, textOf(template), entriesOf$1(variables));
	if ("reason" in result) throw new Refusal(result);
	return result.kind === "null" && context.release.rejectsNullTemplate ? refuse$1("the template gives null", void 0, "null") : result;
}
const withoutLastSlash = (path) => path.replace(/(?<=.)\/$/s, "");
const MACHINE_PATH = unseenString([A_STRING]);
const FILE_FUNCTIONS = {
	...Object.fromEntries(Object.entries(DIGESTS).map(([name, hash]) => [`file${name}`, ofFile(reader(hash))])),
	file: ofFile(readText),
	filebase64: ofFile(reader(toBase64)),
	fileexists: {
		parameters: [A_STRING],
		returns: BOOL,
		run: ([path], { files }) => files.exists(textOf(path)) ? makeBool(true) : makeOpaque(BOOL)
	},
	fileset: {
		parameters: [A_STRING, A_STRING],
		returns: setOf(STRING),
		run: fileset
	},
	templatefile: {
		parameters: [A_STRING, VARIABLES],
		returns: ANY,
		nullable: true,
		run([path, variables], context) {
			const template = readText(path, context);
			return template.kind === "opaque" ? makeOpaque() : render$1(textOf(path), template, variables, context);
		}
	},
	templatestring: {
		parameters: [A_STRING, VARIABLES],
		returns: (_, { release }) => release.templateStringGivesAnyType ? ANY : STRING,
		run([template, variables], context) {
			const result = render$1(textOf(template), template, variables, context);
			if (context.release.templateStringGivesAnyType) return result;
			return convertOrRefuse(result, STRING, "the template does not give a string", 0);
		}
	},
	abspath: MACHINE_PATH,
	pathexpand: {
		...MACHINE_PATH,
		run: ([path]) => textOf(path).startsWith("~") ? makeOpaque(STRING) : path
	},
	basename: ofStrings((path) => node_path.posix.basename(path) || (path ? "/" : ".")),
	dirname: ofStrings((path) => withoutLastSlash(node_path.posix.normalize(path.slice(0, path.lastIndexOf("/") + 1))))
};
// src/evaluate/functions/format-number.ts
const BASES = {
	b: [2, "0b"],
	o: [8, "0"],
	d: [10, ""],
	x: [16, "0x"],
	X: [16, "0X"]
};
function signOf(negative, { flags }) {
	return negative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
}
function aligned(head, digits, { flags, width }, zeros) {
	if (zeros) return head + digits.padStart(width - head.length, "0");
	return flags.includes("-") ? (head + digits).padEnd(width) : (head + digits).padStart(width);
}
function formatInteger(number, verb) {
	const { letter, flags, precision } = verb;
	if (typeof number !== "number" && !number.isInteger()) refuse$1("its verb needs a whole number", verb.argument);
	checkStringLength(precision ?? 0);
	if (number === 0 && precision === 0) return "";
	const [radix, prefix] = BASES[letter];
	const signed = (typeof number === "number" ? number : BigInt(number.toFixed())).toString(radix);
	const digits = signed.replace("-", "").padStart(precision ?? 0, "0");
	const head = signOf(signed.startsWith("-"), verb) + (flags.includes("#") ? prefix : "");
	const zeros = flags.includes("0") && !flags.includes("-") && precision === void 0;
	return aligned(head, letter === "X" ? digits.toUpperCase() : digits, verb, zeros);
}
const twoDigitExponent = (text) => text.replace(/e([+-])(\d)$/, "e$10$2");
function general(number, precision) {
	const digits = precision === void 0 ? void 0 : Math.max(1, precision);
	const rounded = digits === void 0 ? number : number.toSignificantDigits(digits, decimals().ROUND_HALF_EVEN);
	return rounded.e >= -4 && rounded.e < (digits ?? 6) ? rounded.toFixed() : twoDigitExponent(rounded.toExponential());
}
function formatShortest(number) {
	if (typeof number === "number" && Math.abs(number) < 1e6) return String(number);
	const big = toBig(number);
	return big.isFinite() ? general(big, void 0) : big.isNegative() ? "-Inf" : "+Inf";
}
function formatFloat(number, verb) {
	const { letter, flags, precision } = verb;
	checkStringLength(precision ?? 0);
	const big = toBig(number);
	if (!big.isFinite()) return aligned(signOf(big.isNegative(), verb) || "+", "Inf", verb, false);
	const digits = letter === "f" ? big.abs().toFixed(precision ?? 6, decimals().ROUND_HALF_EVEN) : "eE".includes(letter) ? twoDigitExponent(big.abs().toExponential(precision ?? 6, decimals().ROUND_HALF_EVEN)) : general(big.abs(), precision);
	const cased = "EG".includes(letter) ? digits.toUpperCase() : digits;
	return aligned(signOf(big.isNegative(), verb), cased, verb, flags.includes("0"));
}
// src/evaluate/functions/json.ts
const EXACT_NUMBER = "\ud800";
const MAY_ROUND = /[\d.]{16}|\d[eE][+-]?\d{3}/;
function fromJson(data, depth) {
	if (typeof data === "string") return makeString(data);
	if (typeof data === "number") return makeNumber(toNum(data));
	if (typeof data === "boolean") return makeBool(data);
	if (data === null || data === void 0) return makeNull();
	checkNesting(depth);
	if (Array.isArray(data)) return makeTuple(data.map((item) => fromJson(item, depth + 1)));
	const fields = data;
	const entries = new Map();
	for (const key of Object.keys(fields)) entries.set(normalized(key), fromJson(fields[key], depth + 1));
	const exact = entries.get(EXACT_NUMBER);
	const number = exact?.kind === "string" ? parseNum(exact.data) : void 0;
	return number === void 0 ? makeObject(entries) : makeNumber(number);
}
function wrapLongNumbers(json) {
	let quoted = false;
	return json.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
		if (token === "\"") quoted = !quoted;
		return quoted || !MAY_ROUND.test(token) ? token : `{"${EXACT_NUMBER}":"${token}"}`;
	});
}
const decoded = textCache(DOCUMENT_CACHE_CHARACTERS);
function decode$1(text, context) {
	context.spend((text.length >> 2) + countOf(text, /[,[{.]/g) * 10);
	let data;
	try {
		data = JSON.parse(text);
	} catch {
		return null;
	}
	return fromJson(MAY_ROUND.test(text) ? JSON.parse(wrapLongNumbers(text)) : data, 0);
}
function decodedType([document]) {
	const first = document.kind === "unknown" ? document.data?.prefix?.trim()[0] : void 0;
	if (!first || "{[n".includes(first)) return ANY;
	if (first === "\"") return STRING;
	if ("tf".includes(first)) return BOOL;
	return /[-.\d]/.test(first) ? NUMBER : refuse$1("the text does not start as JSON does", 0);
}
const NEEDS_ESCAPE = /[^ !#-%'-;=?-[\]-~]/;
const HTML_ESCAPES = Array.from("<>&\u2028\u2029", (character) => {
	return [character, unicodeEscape(character)];
});
function quoteJson(text) {
	if (!NEEDS_ESCAPE.test(text)) return `"${text}"`;
	return HTML_ESCAPES.reduce((json, [character, escape]) => json.replaceAll(character, escape), JSON.stringify(text));
}
function encodeJson(value) {
	if (value.kind === "string") return quoteJson(value.data);
	if (value.kind === "number") return typeof value.data === "number" || value.data.isFinite() ? formatNum(value.data) : refuse$1("JSON has no infinity");
	let text = "";
	if (isSequence(value)) {
		for (const item of value.data) checkStringLength((text += `${text && ","}${encodeJson(item)}`).length);
		return `[${text}]`;
	}
	if (!isMapping(value)) return String(value.data ?? null);
	for (const key of sortedKeys(value)) checkStringLength((text += `${text && ","}${quoteJson(key)}:${encodeJson(value.data.get(key))}`).length);
	return `{${text}}`;
}
const OPENERS = {
	string: "\"",
	object: "{",
	map: "{",
	tuple: "[",
	list: "[",
	set: "["
};
function jsonencode([source], context) {
	const value = source;
	if (holdsUnknown(value)) {
		const prefix = isNeverNull(value) ? OPENERS[value.kind === "unknown" ? typeOf(value).kind : value.kind] : void 0;
		return prefix ? unknownOf(STRING, { prefix }, context) : makeUnknown(STRING);
	}
	if (holdsOpaque(value)) return makeOpaque(STRING);
	const json = makeString(encodeJson(value));
	context.spend((value.size >> 1) + Math.max(0, json.size - value.size) * 16);
	return json;
}
const JSON_FUNCTIONS = {
	jsonencode: {
		parameters: [ANYTHING],
		returns: STRING,
		refines: true,
		run: jsonencode
	},
	jsondecode: {
		parameters: [A_STRING],
		returns: decodedType,
		nullable: true,
		cheap: true,
		run: ([text], context) => decoded(textOf(text), () => decode$1(textOf(text), context)) ?? refuse$1("the text is not valid JSON", 0)
	}
};
// src/evaluate/functions/format.ts
const PIECE = /[^%]+|%%|%([0#+ -]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([vtbdoxXeEfgGsq])/gy;
const specifications = perText(parse, 1e5);
function parse(specification) {
	const pieces = [];
	let [consumed, argument] = [0, 0];
	for (const [text, flags = "", width, precision, position, letter] of specification.matchAll(PIECE)) {
		consumed += text.length;
		if (!letter) pieces.push(text === "%%" ? "%" : text);
		else {
			argument = position ? Number(position) : argument + 1;
			const digits = precision === void 0 ? void 0 : Number(precision);
			pieces.push({
				letter,
				flags,
				width: Number(width ?? 0),
				precision: digits,
				argument
			});
		}
	}
	return consumed === specification.length ? pieces : null;
}
function padded$2(text, { width, flags }, context) {
	if (width === 0) return text;
	const padding = (flags.includes("0") ? "0" : " ").repeat(Math.max(0, width - countCharacters(text, context)));
	return flags.includes("-") ? text + padding : padding + text;
}
const typeFor = (letter) => "sq".includes(letter) ? STRING : letter === "t" ? BOOL : NUMBER;
function formatOne(verb, given, context) {
	const { letter, argument, precision } = verb;
	checkStringLength(verb.width);
	if (letter === "v") {
		if (holdsOpaque(given)) return void 0;
		const plain = !verb.flags.includes("#");
		if (plain && given.kind === "number") return padded$2(formatShortest(given.data), verb, context);
		return padded$2(plain && given.kind === "string" ? given.data : encodeJson(given), verb, context);
	}
	if (given.kind === "null") refuse$1("only %v can format a null", argument, "null");
	const type = typeFor(letter);
	const value = convertOrRefuse(given, type, `its verb needs a ${type.kind}`, argument);
	if (value.kind === "opaque") return void 0;
	if (type === BOOL) return String(value.data);
	if (type === NUMBER) context.spend((precision ?? 0) + (typeof value.data === "number" && letter === "d" ? 0 : 30));
	if (type === NUMBER) return ("eEfgG".includes(letter) ? formatFloat : formatInteger)(numberOf(value), verb);
	const text = precision ? sliceCharacters(textOf(value), 0, precision, context) : textOf(value);
	return padded$2(letter === "q" ? quoteJson(text) : text, verb, context);
}
function render(args, context) {
	const specification = textOf(args[0]);
	const pieces = specifications(specification) ?? refuse$1("the format is not valid", 0);
	context.spend(pieces.length);
	let text = "";
	let opaque = false;
	let highest = 0;
	for (const piece of pieces) if (typeof piece === "string") text += piece;
	else {
		const part = formatOne(piece, args[piece.argument] ?? refuse$1("the format has more verbs than there are arguments", 0), context);
		opaque ||= part === void 0;
		checkStringLength((text += part ?? "").length);
		highest = Math.max(highest, piece.argument);
	}
	if (highest < args.length - 1) refuse$1("there are more arguments than the format uses", highest + 1);
	return opaque ? makeOpaque(STRING) : makeString(text);
}
function format(args, context) {
	if (!args.some(holdsUnknown)) return render(args, context);
	const specification = textOf(args[0]);
	const prefix = safePrefix(specification.slice(0, Math.max(0, specification.indexOf("%"))));
	return prefix ? unknownOf(STRING, { prefix }, context) : makeUnknown(STRING);
}
function formatlist(args, context) {
	let count;
	let unknown = false;
	let opaque = false;
	for (const [position, value] of args.entries()) {
		const type = isUnseen(value) ? typeOf(value) : void 0;
		let length = isSequence(value) && !isSetOfUnknownLength(value) ? value.data.length : void 0;
		if (type?.kind === "tuple") length = type.elements.length;
		if (length !== void 0 && (count ??= length) !== length) refuse$1("the lists differ in length", position);
		const hidesLength = type !== void 0 && [
			"list",
			"set",
			"tuple",
			"any",
			"opaque"
		].includes(type.kind);
		if (hidesLength && (value.kind === "opaque" || type.kind === "opaque")) opaque = true;
		else unknown ||= hidesLength || isSetOfUnknownLength(value);
	}
	if (unknown || opaque) return unknown ? makeUnknown(STRINGS) : makeOpaque(STRINGS);
	let size = 0;
	const cursors = args.map(() => 0);
	return makeList(Array.from({ length: count ?? 1 }, () => {
		const values = [];
		const pending = args.some((value, position) => {
			values.push(isSequence(value) ? value.data[cursors[position]++] : value);
			return holdsUnknown(values[position]);
		}) ? values.at(-1) : void 0;
		const result = pending ? unknownOf(STRING, { notNull: true }, context, pending.origin) : render(values, context);
		context.spend(args.length + result.size);
		checkValueSize(size += result.size);
		return result;
	}), STRING);
}
const A_FORMATTED_VALUE = {
	type: ANY,
	null: true,
	opaque: true,
	unknown: (release) => release.refinements,
	untyped: (release, value) => release.formatsUntypedNull || !release.refinements && value.kind === "null"
};
const FORMAT_FUNCTIONS = {
	format: {
		parameters: [A_STRING],
		rest: A_FORMATTED_VALUE,
		returns: STRING,
		refines: true,
		run: format
	},
	formatlist: {
		parameters: [A_STRING],
		rest: {
			...A_FORMATTED_VALUE,
			unknown: true
		},
		returns: STRINGS,
		run: formatlist
	}
};
// src/evaluate/functions/mappings.ts
const A_MAPPING = {
	type: ANY,
	kinds: MAPPINGS,
	marks: "top"
};
const sortedNames = (type) => [...type.attributes.keys()].sort();
function keys([source]) {
	if (source.kind === "object") return makeTuple(sortedKeys(source).map(makeString));
	if (source.kind === "map") return makeStrings(sortedKeys(source));
	const type = typeOf(source);
	if (type.kind === "object") return makeTuple(sortedNames(type).map(makeString));
	return type.kind === "map" ? makeUnknown(STRINGS) : makeOpaque(SOME_SEQUENCE);
}
function fallbackOf(args) {
	if (args.length > 3) refuse$1(`it takes 2 to 3 arguments, not ${args.length}`, 3, "arity");
	const [source, , fallback] = args;
	if (!fallback || source.type?.kind !== "map") return fallback;
	return convertOrRefuse(fallback, source.type.element, "the default must convert to the type of the map's elements", 2);
}
function lookup(args) {
	const [source, key] = args;
	const fallback = fallbackOf(args);
	if (!isMapping(source) || key.kind !== "string") {
		const type = lookupType(source, key, fallback);
		if (source.kind === "unknown" || key.kind === "unknown") return makeUnknown(type);
		return withMarks(makeOpaque(type), ourMarks(source.deep | (fallback?.deep ?? 0)));
	}
	const found = source.data.get(key.data);
	if (found) return found;
	if (source.marks & 16 && source.kind === "object") return makeOpaque();
	return fallback ?? refuse$1("the key is missing, and there is no default", 0);
}
function lookupType(source, key, fallback) {
	const type = typeOf(source);
	if (type.kind === "map") return type.element;
	const others = fallback ? [typeOf(fallback)] : [];
	if (type.kind !== "object") {
		const hint = type.kind === "opaque" && key.kind === "string" ? type.hints?.get(key.data) : void 0;
		return hint ? sharedType([hint, ...others]) : OPAQUE;
	}
	if (key.kind === "unknown") return ANY;
	const found = key.kind === "string" ? type.attributes.get(key.data) : void 0;
	if (found || source.marks & 16) return found ?? OPAQUE;
	if (key.kind === "opaque") return sharedType([...type.attributes.values(), ...others]);
	return others[0] ?? refuse$1("the attribute is missing, and there is no default", 0);
}
function checkMerged(args) {
	let untyped = false;
	for (const [position, value] of args.entries()) {
		const kind = kindOf(value);
		if (kind === "any" || kind === "opaque") untyped = true;
		else if (kind !== "map" && kind !== "object") {
			const harmless = value.kind === "null" || isUnseen(value) || isSequence(value) && value.data.length === 0;
			if (untyped && (harmless || args.some((other) => other.kind === "unknown"))) continue;
			throw new Refusal(wrongKind(MAPPINGS, kind, position));
		}
	}
	return untyped;
}
function allAlike(args) {
	return args.every((value) => sameType(typeOf(value), typeOf(args[0])));
}
function merge(args, { release }) {
	const untyped = checkMerged(args);
	const entries = new Map();
	let marks = 0;
	for (const value of args) {
		marks |= value.kind === "null" ? ourMarks(value.marks) : value.marks;
		if (isMapping(value)) value.data.forEach((entry, key) => entries.set(key, entry));
	}
	const first = args[0]?.type;
	if (!untyped && first?.kind === "map" && allAlike(args)) return withMarks(makeMap(entries, first.element), marks);
	if (args.every((value) => value.type?.kind === "map" && maybeSameType(value.type, first)) && args.some((value) => value.type?.hasOpaque)) return withMarks(makeMap(entries, OPAQUE), marks);
	if (first?.kind === "object" && first.attributes.size > 0 && !release.mergeAcceptsTypedNull) {
		if (args.every((value) => value.kind === "null") && allAlike(args)) refuse$1("every object is null", 0, "null");
	}
	return withMarks(makeObject(entries), marks);
}
function mergedType(args) {
	const untyped = checkMerged(args);
	const opaque = args.some((value) => value.kind === "opaque");
	const first = typeOf(args[0]);
	if (!untyped && allAlike(args) && !(opaque && first.kind === "object") && !first.hasOpaque) return first;
	if (!opaque && (untyped || args.some((value) => value.kind === "unknown" && kindOf(value) === "map"))) return ANY;
	const attributes = new Map();
	let open = false;
	for (const value of args) {
		const type = typeOf(value);
		if (value.kind === "null") continue;
		if (value.kind === "map") for (const key of value.data.keys()) attributes.set(key, memberTypes(type)[0]);
		else if (type.kind !== "object") {
			attributes.clear();
			open = true;
		} else for (const [name, attribute] of type.attributes) {
			const earlier = value.kind === "opaque" ? attributes.get(name) ?? (open ? OPAQUE : void 0) : void 0;
			attributes.set(name, earlier ? sharedType([earlier, attribute]) : attribute);
		}
	}
	if (!opaque) return objectOf(attributes);
	return opaqueWith({
		hints: mapEntries(attributes, (attribute) => sharedType([attribute])),
		isOpen: open
	});
}
function zipKeys(names, count) {
	if (names.length !== count) refuse$1("the numbers of keys and values differ");
	return names.map((name) => name.kind === "null" ? refuse$1("a key is null", 0, "null") : textOf(name));
}
function zippedType([names, values]) {
	const type = typeOf(values);
	if (type.kind === "list") return mapOf(type.element);
	if (!isWhollyKnown(names)) return holdsUnknown(names) ? ANY : OPAQUE;
	const types = memberTypes(type);
	return objectOf(new Map(zipKeys(itemsOf(names), types.length).map((name, index) => [name, types[index]])));
}
function zipmap(args) {
	const [names, values] = args;
	if (holdsUnknown(names)) return makeUnknown(zippedType(args));
	const marks = itemsOf(names).reduce((all, name) => all | name.marks, 0);
	if (holdsOpaque(names)) return withMarks(makeOpaque(zippedType(args)), marks | ourMarks(values.deep));
	const items = itemsOf(values);
	const entries = new Map(zipKeys(itemsOf(names), items.length).map((name, index) => [name, items[index]]));
	return withMarks(values.kind === "list" ? makeMap(entries, memberTypes(typeOf(values))[0]) : makeObject(entries), marks);
}
function transpose([source]) {
	const groups = new Map();
	for (const key of sortedKeys(source)) {
		const list = entriesOf$1(source).get(key);
		if (list.kind === "null") refuse$1("a list is null", 0, "null");
		for (const item of itemsOf(list)) {
			if (item.kind === "null") refuse$1("a string is null", 0, "null");
			append(groups, textOf(item), key);
		}
	}
	return makeMap(mapEntries(groups, makeStrings), STRINGS);
}
const MAPPING_FUNCTIONS = {
	keys: {
		parameters: [{
			...A_MAPPING,
			unknown: true
		}],
		returns: () => STRINGS,
		ordered: true,
		run: keys
	},
	values: {
		parameters: [A_MAPPING],
		ordered: true,
		returns([source]) {
			const type = typeOf(source);
			if (type.kind !== "object") return listOf(memberTypes(type)[0]);
			return tupleOf(sortedNames(type).map((name) => type.attributes.get(name)));
		},
		run([source]) {
			const items = sortedKeys(source).map((key) => entriesOf$1(source).get(key));
			return source.kind === "map" ? makeList(items, memberTypes(typeOf(source))[0]) : makeTuple(items);
		}
	},
	lookup: {
		parameters: [{
			...A_MAPPING,
			unknown: (release) => release.lookupAndToKeepUnknownMarks,
			opaque: true
		}, {
			type: STRING,
			unknown: (release) => release.lookupAndToKeepUnknownMarks,
			opaque: true,
			marks: "top"
		}],
		rest: {
			...ANYTHING,
			marks: "own"
		},
		returns: (args) => lookupType(args[0], args[1], fallbackOf(args)),
		nullable: true,
		cheap: true,
		run: lookup
	},
	merge: {
		parameters: [],
		rest: {
			type: ANY,
			null: true,
			untyped: true,
			marks: "own"
		},
		returns: mergedType,
		run: merge
	},
	zipmap: {
		parameters: [{
			type: STRINGS,
			marks: "top"
		}, {
			type: ANY,
			kinds: ORDERED,
			marks: "top"
		}],
		returns: zippedType,
		run: zipmap
	},
	transpose: {
		parameters: [{
			type: mapOf(STRINGS),
			whole: true
		}],
		returns: mapOf(STRINGS),
		run: transpose
	}
};
// src/evaluate/functions/network.ts
const COST$1 = [10, 20];
const MOST_NEW_BITS = 32;
const sizeOf = (bits, prefix) => 1n << BigInt(bits - prefix);
function bytesOf(address) {
	if (/^\d+\.\d+\.\d+\.\d+$/.test(address)) return address.split(".").map(Number);
	const { IPv6 } = ipaddr();
	return /^[\da-f:.]{2,60}$/i.test(address) && IPv6.isValid(address) ? IPv6.parse(address).toByteArray() : void 0;
}
function parseNetwork(text, argument, bareAddress = false) {
	const [, address = "", length] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
	const bytes = length !== void 0 || bareAddress ? bytesOf(address) : void 0;
	const bits = bytes?.length === 4 ? 32 : 128;
	const prefix = Number(length ?? bits);
	if (!bytes || bytes.some((byte) => byte > 255) || prefix > bits) refuse$1("the text is no valid CIDR prefix", argument);
	const number = bytes.reduce((all, byte) => all << 8n | BigInt(byte), 0n);
	return {
		first: number - number % sizeOf(bits, prefix),
		prefix,
		bits
	};
}
function printAddress(address, bits) {
	const bytes = Array.from({ length: bits / 8 }, (_, index) => Number(address >> BigInt(bits - 8 - index * 8) & 255n));
	if (bits === 32 || address >> 32n === 65535n) return bytes.slice(-4).join(".");
	return new (ipaddr()).IPv6(bytes).toRFC5952String();
}
function cidrhost(args) {
	const host = bigIntegerAt(args, 1);
	const { first, prefix, bits } = parseNetwork(textOf(args[0]), 0);
	const size = sizeOf(bits, prefix);
	if (host >= size || host < -size) refuse$1("the prefix has no host of that number", 1);
	return makeString(printAddress(first + (host < 0 ? size + host : host), bits));
}
function cidrsubnet(args) {
	const [newBits, number] = [integerAt(args, 1), bigIntegerAt(args, 2)];
	const { first, prefix, bits } = parseNetwork(textOf(args[0]), 0);
	const length = prefix + newBits;
	if (length > bits || length < 0) refuse$1("the address has no room for so many more bits", 1);
	if (newBits >= 0 && number >= 1n << BigInt(newBits)) refuse$1("the new bits have no room for that subnet number", 2);
	if (number < 0 || newBits < 0) return makeOpaque(STRING);
	return makeString(`${printAddress(first + number * sizeOf(bits, length), bits)}/${length}`);
}
function cidrsubnets(args) {
	const { first, prefix, bits } = parseNetwork(textOf(args[0]), 0);
	const subnets = [];
	let free = first;
	for (let position = 1; position < args.length; position++) {
		const newBits = integerAt(args, position);
		if (newBits < 1 || newBits > MOST_NEW_BITS) refuse$1(`it adds from 1 to ${MOST_NEW_BITS} bits`, position);
		if (prefix + newBits > bits) refuse$1("the address has no room for so many more bits", position);
		const size = sizeOf(bits, prefix + newBits);
		const start = (free + size - 1n) / size * size;
		free = start + size;
		if (free > first + sizeOf(bits, prefix)) refuse$1("the prefix has no room left for this subnet", position);
		subnets.push(`${printAddress(start, bits)}/${prefix + newBits}`);
	}
	return makeStrings(subnets);
}
function cidrcontains(args) {
	const [outer, inner] = [parseNetwork(textOf(args[0]), 0), parseNetwork(textOf(args[1]), 1, true)];
	if (outer.bits !== inner.bits) refuse$1("the addresses are of different families", 1);
	const offset = inner.first - outer.first;
	return makeBool(inner.prefix >= outer.prefix && offset >= 0 && offset < sizeOf(outer.bits, outer.prefix));
}
const NETWORK_FUNCTIONS = {
	cidrhost: {
		parameters: [A_STRING, A_NUMBER],
		returns: STRING,
		cost: COST$1,
		run: cidrhost
	},
	cidrnetmask: ofStrings((text) => {
		const { prefix, bits } = parseNetwork(text, 0);
		if (bits !== 32) refuse$1("only an IPv4 prefix has a netmask", 0);
		return printAddress(sizeOf(bits, 0) - sizeOf(bits, prefix), bits);
	}),
	cidrsubnet: {
		parameters: [
			A_STRING,
			A_NUMBER,
			A_NUMBER
		],
		returns: STRING,
		cost: COST$1,
		run: cidrsubnet
	},
	cidrsubnets: {
		parameters: [A_STRING],
		rest: A_NUMBER,
		returns: STRINGS,
		cost: COST$1,
		run: cidrsubnets
	},
	cidrcontains: {
		parameters: [A_STRING, A_STRING],
		returns: BOOL,
		nullable: true,
		cost: COST$1,
		run: cidrcontains
	}
};
// src/evaluate/functions/numbers.ts
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const NOT_A_NUMBER = "the result is not a number";
function unary(method) {
	return {
		parameters: [A_NUMBER],
		returns: NUMBER,
		run([value]) {
			const number = numberOf(value);
			return makeNumber(typeof number === "number" ? Math[method](number) : number[method]());
		}
	};
}
function inexact(compute) {
	return {
		parameters: [A_NUMBER, A_NUMBER],
		returns: NUMBER,
		run([a, b]) {
			const result = compute(toFloat(numberOf(a)), toFloat(numberOf(b)));
			return Number.isNaN(result) ? refuse$1(NOT_A_NUMBER) : makeNumber(toNum(result));
		}
	};
}
function extreme(direction) {
	return {
		parameters: [],
		rest: A_NUMBER,
		arity: [1, 1e400],
		returns: NUMBER,
		run: (args) => args.reduce((best, next) => compareNums(numberOf(next), numberOf(best)) === direction ? next : best)
	};
}
function parseint(args) {
	const base = integerAt(args, 1);
	if (base < 2 || base > 62) refuse$1(`the base must be from 2 to 62`, 1);
	const text = textOf(args[0]);
	if (text.length > LIMITS.numberDigits) throw new LimitError(`a number grows past ${LIMITS.numberDigits} digits`);
	const unsigned = text.replace(/^[+-]/, "");
	const digits = Array.from(base <= 36 ? unsigned.toLowerCase() : unsigned, (digit) => DIGITS.indexOf(digit));
	if (digits.length === 0 || digits.some((digit) => digit < 0 || digit >= base)) refuse$1("the text is no whole number in that base", 0);
	const number = digits.reduce((total, digit) => total * BigInt(base) + BigInt(digit), 0n);
	return makeNumber(bigNumber(`${text.startsWith("-") ? -number : number}`));
}
function sum([list]) {
	if (itemsOf(list).length === 0) refuse$1("the list is empty", 0);
	if (holdsUnknown(list)) return makeUnknown(NUMBER);
	const terms = itemsOf(list).map((item) => item.kind === "null" ? refuse$1("an element is null", 0, "null") : convertOrRefuse(item, NUMBER, "an element is not a number", 0));
	if (holdsOpaque(list)) return makeOpaque(NUMBER);
	return makeNumber(terms.reduce((total, term) => calculate("+", total, numberOf(term)) ?? refuse$1(NOT_A_NUMBER), 0));
}
const NUMBER_FUNCTIONS = {
	abs: {
		...unary("abs"),
		parameters: [{
			...A_NUMBER,
			marks: "top"
		}]
	},
	ceil: unary("ceil"),
	floor: unary("floor"),
	log: inexact((number, base) => Math.log(number) / Math.log(base)),
	pow: inexact((number, power) => number === 1 ? 1 : number ** power),
	max: extreme(1),
	min: extreme(-1),
	signum: {
		parameters: [A_NUMBER],
		returns: NUMBER,
		run: (args) => makeNumber(Math.sign(integerAt(args, 0)))
	},
	parseint: {
		parameters: [{
			type: ANY,
			kinds: ["string"]
		}, A_NUMBER],
		returns: NUMBER,
		cost: [10, 600],
		run: parseint
	},
	sum: {
		parameters: [{
			type: ANY,
			kinds: SEQUENCES,
			checkedLate: true
		}],
		returns: NUMBER,
		cost: [0, 10],
		run: sum
	}
};
// src/evaluate/functions/patterns.ts
function patternOf([source], context) {
	const pattern = compilePattern(textOf(source), 0, context);
	if (pattern.names.includes(void 0) && pattern.names.some(Boolean)) refuse$1("the pattern has both named and unnamed groups", 0);
	return pattern;
}
function matchType(args, context) {
	if (args[0].kind !== "string") return ANY;
	const { names } = patternOf(args, context);
	if (names.length === 0) return STRING;
	return names[0] ? objectOf(new Map(names.map((name) => [name, STRING]))) : tupleOf(names.map(() => STRING));
}
function matchValue({ names }, { groups }) {
	const values = groups.map((group) => group === void 0 ? makeNull(STRING) : makeString(group));
	if (names.length === 0) return values[0];
	return names[0] ? makeObject(new Map(names.map((name, index) => [name, values[index + 1]]))) : makeTuple(values.slice(1));
}
function replaceMatches(text, source, replacement, context) {
	const pattern = compilePattern(source, 1, context);
	const parts = replacement.split(/\$(\$|\{[\p{L}\p{Nd}_]+\}|[\p{L}\p{Nd}_]+)/u);
	const groupOf = (reference, { groups }) => {
		if (reference === "$") return reference;
		const name = reference.replace(/[{}]/g, "");
		if (/^(0|[1-9]\d*)$/.test(name)) return groups[Number(name)];
		return pattern.names.includes(name) ? groups[pattern.names.indexOf(name) + 1] : void 0;
	};
	let result = "";
	let copied = 0;
	for (const match of matchesOf(pattern, text, context)) {
		context.spend(parts.length);
		result += text.slice(copied, match.start);
		for (const [index, part] of parts.entries()) {
			result += index % 2 === 0 ? part : groupOf(part, match) ?? "";
			checkStringLength(result.length);
		}
		copied = match.end;
	}
	return result + text.slice(copied);
}
const PATTERN_FUNCTIONS = {
	regex: {
		parameters: [A_STRING, A_STRING],
		returns: matchType,
		run(args, context) {
			const pattern = patternOf(args, context);
			const match = matchesOf(pattern, textOf(args[1]), context).next().value;
			return match ? matchValue(pattern, match) : refuse$1("the pattern matches no part of the string");
		}
	},
	regexall: {
		parameters: [A_STRING, A_STRING],
		returns: (args, context) => listOf(matchType(args, context)),
		run(args, context) {
			const pattern = patternOf(args, context);
			const items = [];
			for (const match of matchesOf(pattern, textOf(args[1]), context)) checkValueSize(items.push(matchValue(pattern, match)) * match.groups.length);
			return makeList(items, matchType(args, context));
		}
	}
};
// src/values/equality.ts
function equals(a, b) {
	if (a.kind === "opaque" || b.kind === "opaque") return "opaque";
	if (a.kind === "unknown") return b.kind === "unknown" ? "unknown" : equalsUnknown(b, a);
	if (b.kind === "unknown") return equalsUnknown(a, b);
	if (a.kind === "null" || b.kind === "null") return a.kind === b.kind;
	if (a.kind !== b.kind) return false;
	if (a.kind === "number") return compareNums(a.data, b.data) === 0;
	if (!isSequence(a) && !isMapping(a)) return a.data === b.data;
	const left = typeOf(a);
	const right = typeOf(b);
	if (left.hasOpaque || right.hasOpaque) return "opaque";
	if (holdsUntyped(a) || holdsUntyped(b)) return conforms(left, right) || conforms(right, left) ? "unknown" : false;
	if (!sameType(left, right)) return false;
	return isSequence(a) ? sequencesEqual(a, b) : mappingsEqual(a, b);
}
function membersEqual(a, b) {
	if (a.kind !== b.kind) return equals(a, b);
	if (isSequence(a)) return sequencesEqual(a, b);
	return isMapping(a) ? mappingsEqual(a, b) : equals(a, b);
}
function equalsUnrefined(a, b) {
	const verdict = equals(a, b);
	const unknown = [a, b].find((value) => value.kind === "unknown");
	if (verdict !== false || !unknown) return verdict;
	return typeOf(unknown).hasAny || sameType(typeOf(a), typeOf(b)) ? "unknown" : false;
}
function holdsUntyped(value) {
	if (!holdsUnknown(value) || !typeOf(value).hasAny) return false;
	return value.kind === "unknown" || membersOf$1(value).some(holdsUntyped);
}
function equalsUnknown(known, unknown) {
	const undecided = isPartlyOpaque(unknown) ? "opaque" : "unknown";
	if (known.kind === "null") return isNeverNull(unknown) ? false : undecided;
	const knownType = typeOf(known);
	const type = typeOf(unknown);
	if (type.hasOpaque || knownType.hasOpaque) return "opaque";
	if (!conforms(knownType, type)) return false;
	const prefix = unknown.data?.prefix;
	if (known.kind === "string" && prefix && !known.data.startsWith(prefix)) return false;
	if (type.kind === "number" || isCollection(type)) {
		const actual = boundsOf(known);
		const allowed = boundsOf(unknown);
		if (actual.max < allowed.min || actual.min > allowed.max) return false;
	}
	return undecided;
}
function sequencesEqual(a, b) {
	if (a.kind === "set") {
		if ([...a.data, ...b.data].some((member) => member.kind === "unknown")) return "unknown";
		if (holdsOpaque(a) || holdsOpaque(b)) return "opaque";
		return holdsUnknown(a) || holdsUnknown(b) ? "opaque" : identityOf(a) === identityOf(b);
	}
	if (a.data.length !== b.data.length) return false;
	for (const [index, item] of a.data.entries()) {
		const verdict = membersEqual(item, b.data[index]);
		if (verdict !== true) return verdict;
	}
	return true;
}
function mappingsEqual(a, b) {
	if (a.data.size !== b.data.size) return false;
	const verdicts = new Set();
	for (const [key, entry] of a.data) {
		const other = b.data.get(key);
		verdicts.add(other ? membersEqual(entry, other) : false);
	}
	verdicts.delete(true);
	return verdicts.size > 1 ? "opaque" : [...verdicts][0] ?? true;
}
// src/evaluate/functions/selection.ts
const A_LIST = { type: listOf(ANY) };
const A_CANDIDATE = {
	...ANYTHING,
	marks: "hoisted"
};
const undecided = (verdict, type) => verdict === "unknown" ? makeUnknown(type) : makeOpaque(type);
function oneOf(candidates, type) {
	const deep = candidates.reduce((all, candidate) => all | candidate.deep, 0);
	return withMarks(makeOpaque(type), ourMarks(deep));
}
function length([source], context) {
	const value = source;
	if (isMapping(value)) return makeNumber(value.data.size);
	if (isSequence(value)) {
		const max = value.data.length;
		return isSetOfUnknownLength(value) ? unknownOf(NUMBER, {
			notNull: true,
			min: 1,
			max
		}, context) : makeNumber(max);
	}
	if (value.kind === "string") return makeNumber(countCharacters(value.data, context));
	const type = typeOf(value);
	if (type.kind === "tuple" || type.kind === "object") return makeNumber(memberTypes(type).length);
	if (type.kind === "opaque") return makeOpaque(NUMBER);
	const isPartlyOpaque = value.kind === "unknown" && value.data?.isPartlyOpaque;
	if (type.kind === "any") return makeUnknown(NUMBER);
	if (value.kind === "unknown" && type === STRING) return unknownOf(NUMBER, {
		notNull: true,
		isPartlyOpaque,
		min: countCharacters(value.data?.prefix ?? "", context)
	}, context);
	return isPartlyOpaque ? makeOpaque(NUMBER) : unknownOf(NUMBER, {
		notNull: true,
		...boundsOf(value)
	}, context);
}
function elementPosition(args, count, { release }) {
	const index = integerAt(args, 1);
	const wraps = kindOf(args[0]) === "tuple" ? release.negativeElementIndexOnTuples : release.negativeElementIndex;
	if (index < 0 && !wraps) refuse$1(`${release.name} takes no negative index`, 1);
	if (count === 0) refuse$1("the list is empty", 0);
	return ((Number.isSafeInteger(index) ? index % count : Number(bigIntegerAt(args, 1) % BigInt(count))) + count) % count;
}
function elementType(args, context) {
	const [source, index] = args;
	const types = memberTypes(typeOf(source));
	if (kindOf(source) === "list") {
		if (index.kind === "number" && compareNums(index.data, 0) < 0) elementPosition(args, 1, context);
		return types[0];
	}
	if (isUnseen(index)) return index.kind === "opaque" ? sharedType(types) : ANY;
	return types[elementPosition(args, types.length, context)];
}
function contains([list, wanted]) {
	let verdict = false;
	for (const item of itemsOf(list)) {
		const match = item.kind === "string" && wanted.kind === "string" ? item.data === wanted.data : equals(wanted, item);
		if (match === true) return makeBool(true);
		if (match !== false && verdict !== "opaque") verdict = match;
	}
	return verdict === false ? makeBool(false) : undecided(verdict, BOOL);
}
function index([list, wanted]) {
	for (const [position, item] of itemsOf(list).entries()) {
		const match = equals(item, wanted);
		if (match !== false) return match === true ? makeNumber(position) : undecided(match, NUMBER);
	}
	return refuse$1("the list does not hold the value", 1);
}
function coalesce(args) {
	const type = unify(args.map(typeOf)) ?? refuse$1("the arguments have no common type", void 0, "type");
	for (const given of args) {
		const value = convert(given, type);
		if (isMismatch(value) || value.kind === "null") continue;
		if (value.kind === "unknown") return makeUnknown(type);
		if (value.kind === "opaque") return oneOf(args, type);
		if (value.data !== "" || type === ANY) return value;
	}
	return refuse$1("every argument is null or an empty string", void 0, "null");
}
function coalescelist(args) {
	for (const [position, value] of args.entries()) {
		if (value.kind === "unknown") break;
		const kind = kindOf(value);
		if (kind !== "list" && kind !== "tuple" && kind !== "opaque") throw new Refusal(wrongKind(ORDERED, kind, position));
	}
	for (const [position, value] of args.entries()) {
		if (value.kind === "unknown") return makeUnknown();
		if (value.kind === "opaque") return oneOf(args, sharedType(args.slice(position).map(typeOf)));
		if (isSequence(value) && value.data.length > 0) return value;
	}
	return refuse$1("every list is null or empty");
}
const TOO_MANY = "there is more than one element";
function onlyType([source]) {
	const types = memberTypes(typeOf(source));
	return types.length > 1 ? refuse$1(TOO_MANY, 0) : types[0] ?? ANY;
}
function one(args) {
	if (isSetOfUnknownLength(args[0])) return makeUnknown(onlyType(args));
	const items = itemsOf(args[0]);
	return items.length > 1 ? refuse$1(TOO_MANY, 0) : items[0] ?? makeNull(onlyType(args));
}
function alltrue([list]) {
	let opaque = false;
	for (const item of itemsOf(list)) if (item.kind === "opaque") opaque = true;
	else if (item.kind === "unknown") return undecided(opaque ? "opaque" : "unknown", BOOL);
	else if (item.data !== true) return makeBool(false);
	return opaque ? makeOpaque(BOOL) : makeBool(true);
}
function anytrue([list]) {
	if (itemsOf(list).some((item) => item.data === true)) return makeBool(true);
	return holdsOpaque(list) ? makeOpaque(BOOL) : holdsUnknown(list) ? makeUnknown(BOOL) : makeBool(false);
}
const KEYS_DIFFER = "the keys and the search set have no common type";
const keyType = (args) => unify(args.slice(1).map(typeOf)) ?? refuse$1(KEYS_DIFFER, 2, "type");
function matchkeys(args, context) {
	const values = args[0];
	const type = keyType(args);
	const [keys, wanted] = [1, 2].map((at) => convertOrRefuse(args[at], type, KEYS_DIFFER, at));
	if (itemsOf(values).length !== itemsOf(keys).length) refuse$1("the numbers of keys and values differ");
	const element = memberTypes(typeOf(values))[0] ?? OPAQUE;
	if (itemsOf(wanted).length === 0) return makeList([], element);
	if (holdsUnknown(values)) return makeUnknown(typeOf(values));
	if ([keys, wanted].some((list) => holdsUnknown(list) || holdsOpaque(list))) return makeOpaque(typeOf(values));
	context.spend(Math.floor(keys.size * wanted.size / 8));
	const matches = (position) => itemsOf(wanted).some((key) => equals(itemsOf(keys)[position], key) === true);
	return makeList(itemsOf(values).filter((_, position) => matches(position)), element);
}
const SELECTION_FUNCTIONS = {
	length: {
		parameters: [{
			type: ANY,
			kinds: [
				"string",
				...SEQUENCES,
				...MAPPINGS
			],
			unknown: true,
			untyped: true,
			marks: "top"
		}],
		returns: NUMBER,
		cheap: true,
		run: length
	},
	element: {
		parameters: [{
			type: ANY,
			kinds: ORDERED,
			marks: "top"
		}, A_NUMBER],
		returns: elementType,
		nullable: true,
		cheap: true,
		run: (args, context) => itemsOf(args[0])[elementPosition(args, itemsOf(args[0]).length, context)]
	},
	contains: {
		parameters: [{
			type: ANY,
			kinds: SEQUENCES,
			checkedLate: true
		}, {
			type: ANY,
			null: (release) => release.containsAcceptsNull,
			opaque: true
		}],
		returns: BOOL,
		run: contains
	},
	index: {
		parameters: [{
			type: ANY,
			kinds: ORDERED,
			checkedLate: true
		}, { type: ANY }],
		returns: NUMBER,
		run: index
	},
	coalesce: {
		parameters: [],
		rest: A_CANDIDATE,
		arity: [1, 1e400],
		returns: ANY,
		run: coalesce
	},
	coalescelist: {
		parameters: [],
		rest: A_CANDIDATE,
		arity: [1, 1e400],
		returns: ANY,
		cheap: true,
		run: coalescelist
	},
	one: {
		parameters: [{
			type: ANY,
			kinds: SEQUENCES,
			marks: "hoisted"
		}],
		returns: onlyType,
		nullable: true,
		run: one
	},
	alltrue: {
		parameters: [BOOLS],
		returns: BOOL,
		run: alltrue
	},
	anytrue: {
		parameters: [BOOLS],
		returns: BOOL,
		run: anytrue
	},
	matchkeys: {
		parameters: [
			A_LIST,
			A_LIST,
			A_LIST
		],
		returns(args) {
			keyType(args);
			return typeOf(args[0]);
		},
		run: matchkeys
	}
};
// src/evaluate/functions/sequences.ts
const LONGEST_RANGE = 1024;
const MIXED$1 = "the lists have no common type";
const elementOf$1 = (collection) => collection.type.element;
const like = (source, items) => source.kind === "tuple" ? makeTuple(items) : makeList(items, elementOf$1(source));
function sharedListType(args) {
	return args.every((value) => kindOf(value) === "list") ? unify(args.map(typeOf)) : void 0;
}
function concatenatedType(args) {
	const list = sharedListType(args);
	if (list) return list;
	const parts = [];
	for (const [position, value] of args.entries()) {
		const type = typeOf(value);
		if (type.kind === "tuple") parts.push(type.elements);
		else if (value.kind === "list") parts.push(value.data.map(() => elementOf$1(value)));
		else if (value.kind === "unknown" && (type.kind === "list" || type.kind === "opaque")) return ANY;
		else if (type.kind !== "list" && type.kind !== "opaque") throw new Refusal(wrongKind(ORDERED, type.kind, position));
	}
	return parts.length < args.length ? OPAQUE : tupleOf(parts.flat());
}
function concat(args) {
	checkValueSize(args.reduce((size, value) => size + value.size - 1, 0));
	const shared = sharedListType(args);
	const list = shared?.hasOpaque && args.some((value) => isMismatch(convert(value, shared))) ? void 0 : shared;
	const items = [];
	for (const [position, value] of args.entries()) {
		if (value.kind !== "list" && value.kind !== "tuple") throw new Refusal(wrongKind(ORDERED, kindOf(value), position));
		const part = list ? convertOrRefuse(value, list, MIXED$1, position) : value;
		for (const item of itemsOf(part)) items.push(item);
	}
	if (!list) return makeTuple(items);
	if (!list.hasAny || list.hasOpaque || items.length === 0) return makeList(items, list.element);
	const types = items.map(typeOf).filter((type) => type !== ANY);
	if (types.some((type) => !sameType(type, types[0]))) refuse$1(MIXED$1, void 0, "type");
	const element = types[0] ?? ANY;
	return makeList(items.map((item) => convertOrRefuse(item, element, MIXED$1)), element);
}
function flatten([source], context) {
	const leaves = [];
	let marks = 0;
	let unknown = false;
	let opaque = false;
	const visit = (items) => {
		for (const item of items) {
			if (isSequence(item)) {
				marks |= item.marks;
				if (isSetOfUnknownLength(item)) unknown = true;
				else visit(item.data);
				continue;
			}
			const kind = isUnseen(item) ? kindOf(item) : void 0;
			if (kind === "opaque") opaque = true;
			else if (kind === "list" || kind === "set" || kind === "tuple") {
				marks |= item.kind === "unknown" ? item.marks : 0;
				unknown ||= item.kind === "unknown";
				opaque ||= item.kind === "opaque";
			} else if (kind === "any" && context.release.flattenWaitsForUntyped && !(item.marks & 3)) unknown = true;
			else leaves.push(item);
		}
		context.spend(1);
	};
	if (isSequence(source)) visit([source]);
	else if (isMapping(source) && holdsUnknown(source)) visit(sortedKeys(source).map((key) => source.data.get(key)));
	else throw new Refusal(wrongKind(SEQUENCES, kindOf(source), 0));
	if (!unknown && !opaque) return withMarks(makeTuple(leaves), marks);
	return withMarks(unknown ? makeUnknown() : makeOpaque(SOME_SEQUENCE), marks | ourMarks(source.deep));
}
function flattenedType([source]) {
	const kind = kindOf(source);
	if (source.kind === "opaque" && kind !== "opaque" && kind !== "list" && kind !== "set") throw new Refusal(wrongKind(SEQUENCES, kind, 0));
	return ANY;
}
function sliceBounds(args) {
	const source = args[0];
	const { min, max } = boundsOf(source);
	const length = kindOf(source) === "tuple" ? memberTypes(typeOf(source)).length : min === max ? max : 1e400;
	const [start, end] = [1, 2].map((position) => {
		if (isUnseen(args[position])) return void 0;
		const bound = integerAt(args, position);
		if (bound < 0) refuse$1("an index is negative", position);
		return bound > length ? refuse$1("an index is past the end of the list", position) : bound;
	});
	if (start !== void 0 && end !== void 0 && start > end) refuse$1("the start is past the end", 1);
	return [start, end];
}
function chunklist(args) {
	const list = args[0];
	const size = integerAt(args, 1);
	if (size < 0) refuse$1("the size is negative", 1);
	const items = itemsOf(list);
	const chunks = [];
	const step = size || items.length;
	for (let start = 0; start < items.length; start += step) chunks.push(like(list, items.slice(start, start + step)));
	return makeList(chunks, typeOf(list));
}
function range(args, context) {
	if (args.length < 1 || args.length > 3) refuse$1(`it takes 1 to 3 arguments, not ${args.length}`, void 0, "arity");
	const numbers = args.map(numberOf);
	const [start, end] = numbers.length === 1 ? [0, numbers[0]] : [numbers[0], numbers[1]];
	const step = numbers[2] ?? (compareNums(end, start) < 0 ? -1 : 1);
	const direction = compareNums(step, 0) < 0 ? -1 : 1;
	if (compareNums(end, start) === -direction) refuse$1("the step leads away from the end", 1);
	const items = [];
	for (let next = start; compareNums(end, next) === direction; next = calculate("+", next, step) ?? end) {
		if (items.length === LONGEST_RANGE) refuse$1(`it would give more than ${LONGEST_RANGE} numbers`);
		items.push(makeNumber(next));
	}
	context.spend(items.length * (numbers.every((number) => typeof number === "number") ? 3 : 40));
	return makeList(items, NUMBER);
}
function distinct([list]) {
	const seen = new Set();
	return like(list, itemsOf(list).filter((item) => seen.size < seen.add(identityOf(item)).size));
}
function sort([list], context) {
	if (holdsUnknown(list)) {
		const { min, max } = boundsOf(list);
		return unknownOf(STRINGS, {
			notNull: true,
			min,
			max
		}, context, itemsOrSelf(list).find(holdsUnknown)?.origin ?? list.origin);
	}
	const items = itemsOf(list);
	if (holdsOpaque(list)) return like(list, items.map(() => makeOpaque(STRING)));
	if (items.some((item) => item.kind === "null")) refuse$1("an element is null", 0, "null");
	return like(list, items.toSorted((a, b) => Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b))));
}
const itemsOrSelf = (value) => isSequence(value) ? value.data : [value];
const SEQUENCE_FUNCTIONS = {
	concat: {
		parameters: [],
		rest: {
			type: ANY,
			marks: "top"
		},
		arity: [1, 1e400],
		returns: concatenatedType,
		ordered: true,
		run: concat
	},
	flatten: {
		parameters: [{
			type: ANY,
			marks: "top"
		}],
		returns: flattenedType,
		ordered: true,
		run: flatten
	},
	slice: {
		parameters: [
			{
				type: ANY,
				kinds: ORDERED,
				marks: "top"
			},
			A_NUMBER,
			A_NUMBER
		],
		ordered: true,
		returns(args) {
			const type = typeOf(args[0]);
			const [start, end] = sliceBounds(args);
			if (type.kind === "list") return type;
			return start === void 0 || end === void 0 ? ANY : tupleOf(memberTypes(type).slice(start, end));
		},
		run(args) {
			const [start, end] = sliceBounds(args);
			return like(args[0], itemsOf(args[0]).slice(start, end));
		}
	},
	reverse: {
		parameters: [{
			type: ANY,
			kinds: SEQUENCES,
			marks: "top"
		}],
		ordered: true,
		returns([source]) {
			const type = typeOf(source);
			return type.kind === "tuple" ? tupleOf(type.elements.toReversed()) : listOf(elementOf$1(source));
		},
		run: ([source]) => like(source, itemsOf(source).toReversed())
	},
	chunklist: {
		parameters: [{
			type: listOf(ANY),
			marks: "top"
		}, {
			type: NUMBER,
			marks: "top"
		}],
		returns: ([list]) => listOf(typeOf(list)),
		run: chunklist
	},
	range: {
		parameters: [],
		rest: A_NUMBER,
		returns: listOf(NUMBER),
		run: range
	},
	compact: {
		parameters: [{
			type: STRINGS,
			whole: true
		}],
		returns: STRINGS,
		run: ([list]) => like(list, itemsOf(list).filter((item) => item.data))
	},
	distinct: {
		parameters: [{
			type: listOf(ANY),
			whole: true
		}],
		returns: ([list]) => typeOf(list),
		cost: [0, 1],
		run: distinct
	},
	sort: {
		parameters: [{
			type: STRINGS,
			unknown: (release) => release.refinements
		}],
		returns: STRINGS,
		refines: true,
		cost: [0, 2],
		run: sort
	}
};
// src/evaluate/functions/sets.ts
const A_SET = { type: setOf(ANY) };
const A_WHOLE_SET = {
	...A_SET,
	whole: true
};
const MIXED = "the elements have no common type";
const BOUNDED_FACTOR = 1024;
const BOUNDED_PRODUCT = 2048;
function combinedType(sets) {
	const elements = sets.flatMap((set) => {
		const { element } = set.type;
		return element === ANY && set.kind === "set" && set.data.length === 0 ? [] : [element];
	});
	return setOf(elements.length === 0 ? ANY : unify(elements) ?? refuse$1(MIXED, void 0, "type"));
}
function operation(parameter, combine) {
	return {
		parameters: [parameter],
		rest: parameter,
		returns: combinedType,
		cost: [0, 4],
		run(args) {
			const type = combinedType(args);
			const sets = args.map((set, position) => convertOrRefuse(set, type, MIXED, position));
			if (sets.some((set) => set.kind === "opaque" || parameter.whole && holdsOpaque(set))) return makeOpaque(type);
			const [element, ...others] = sets.map((set) => set.type.element);
			if (others.some((other) => !maybeSameType(other, element))) refuse$1(MIXED, void 0, "type");
			return makeSet(combine(sets.map(itemsOf)), element);
		}
	};
}
function sift(held) {
	return ([first, ...others]) => {
		const identities = others.map((set) => new Set(set.map(identityOf)));
		return first.filter((member) => identities.every((set) => set.has(identityOf(member)) === held));
	};
}
function productType(args) {
	if (args.length < 2) refuse$1(`it takes at least 2 arguments, not ${args.length}`, void 0, "arity");
	const elements = args.map((factor, position) => {
		const types = memberTypes(typeOf(factor));
		return types.length === 0 ? ANY : unify(types) ?? refuse$1(MIXED, position, "type");
	});
	return collectionOf(args.some((factor) => kindOf(factor) === "set") ? "set" : "list", tupleOf(elements));
}
function unknownProduct(args, type, context) {
	const lengths = args.map((factor) => kindOf(factor) === "tuple" ? memberTypes(typeOf(factor)).length : boundsOf(factor).max);
	const max = lengths.reduce((product, length) => product * length, 1);
	if (lengths.some((length) => length > BOUNDED_FACTOR) || max > BOUNDED_PRODUCT) return makeUnknown(type);
	const origin = args.find(holdsUnknown)?.origin;
	return unknownOf(type, {
		notNull: true,
		min: Math.min(max, 1),
		max
	}, context, origin);
}
function setproduct(args, context) {
	if (args.some((factor) => kindOf(factor) === "opaque")) return makeOpaque();
	const type = productType(args);
	if (args.some((factor) => factor.kind === "unknown" || isSetOfUnknownLength(factor))) return unknownProduct(args, type, context);
	const count = args.reduce((product, factor) => product * itemsOf(factor).length, 1);
	if (count === 0) return type.kind === "set" ? makeSet([], type.element) : makeList([], type.element);
	const size = args.reduce((sum, factor) => sum + (factor.size - 1) * count / itemsOf(factor).length, count);
	checkValueSize(size);
	context.spend(type.kind === "set" ? size * 2 : count * args.length);
	const { elements } = type.element;
	const factors = args.map((factor, position) => itemsOf(factor).map((item) => convertOrRefuse(item, elements[position], MIXED, position)));
	const rows = Array.from({ length: count }, (_, row) => {
		let period = count;
		return makeTuple(factors.map((items) => items[Math.floor(row / (period /= items.length)) % items.length]));
	});
	if (type.hasAny) return convertOrRefuse(makeTuple(rows), type, MIXED);
	return type.kind === "set" ? makeSet(rows, type.element) : makeList(rows, type.element);
}
const SET_FUNCTIONS = {
	setunion: operation(A_SET, (sets) => sets.flat()),
	setintersection: operation(A_WHOLE_SET, sift(true)),
	setsubtract: {
		...operation(A_WHOLE_SET, sift(false)),
		arity: [2, 2]
	},
	setproduct: {
		parameters: [],
		rest: {
			type: ANY,
			kinds: SEQUENCES,
			unknown: (release) => release.refinements,
			marks: "top"
		},
		returns: productType,
		refines: true,
		run: setproduct
	}
};
// src/evaluate/functions/strings.ts
const BY_CODE_POINT = [0, 3];
const SPACES = "	\n\v\f\r \xA0 \u2028\u2029  　";
const isSpace = (point) => SPACES.includes(point) || point >= " " && point <= " ";
function changeCase(change) {
	const changeOne = (point) => {
		const changed = change(point);
		return changed.length === point.length ? changed : point === "İ" ? "i" : point;
	};
	return (text) => {
		const changed = change(text);
		return changed.length === text.length && !text.includes("Σ") ? changed : text.replace(/./gsu, changeOne);
	};
}
const upper = changeCase((text) => text.toUpperCase());
const TITLE_FORMS = new Map(Array.from("ǅǈǋǲ", (form) => [upper(form), form]));
const titleCase = (letter) => TITLE_FORMS.get(upper(letter)) ?? upper(letter);
const title = (text) => text.replace(/(?<=^|[^\w\x80-\u{10ffff}]|\p{White_Space})\p{L}/gu, titleCase);
function trimEnd(text, cuts) {
	let end = text.length;
	while (end > 0) {
		const width = end > 1 && text.codePointAt(end - 2) > 65535 ? 2 : 1;
		if (!cuts(text.slice(end - width, end))) break;
		end -= width;
	}
	return text.slice(0, end);
}
function trim(text, cuts) {
	let start = 0;
	for (const point of text) {
		if (!cuts(point)) break;
		start += point.length;
	}
	return trimEnd(text.slice(start), cuts);
}
function occurrences(text, part) {
	if (part === "") return text.length + 1;
	let count = 0;
	for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) count++;
	return count;
}
function replaceAll(text, part, replacement, context) {
	const count = occurrences(text, part);
	if (count === 0) return text;
	checkStringLength(text.length + count * (replacement.length - part.length));
	context.spend(count >> 2);
	return (part === "" ? [
		"",
		...text,
		""
	] : text.split(part)).join(replacement);
}
function replace$1(args, context) {
	const [text, part, replacement] = args.map(textOf);
	const isPattern = part.length > 1 && part.startsWith("/") && part.endsWith("/");
	return makeString(isPattern ? replaceMatches(text, part.slice(1, -1), replacement, context) : replaceAll(text, part, replacement, context));
}
function substr(args, context) {
	const text = textOf(args[0]);
	const [offset, length] = [integerAt(args, 1), integerAt(args, 2)];
	const start = offset < 0 ? Math.max(0, offset + countCharacters(text, context)) : offset;
	return makeString(sliceCharacters(text, start, length < 0 || length === 0 && offset < 0 ? 1e400 : start + length, context));
}
function join$1([separator, ...lists]) {
	if (lists.length === 0) refuse$1("it takes at least 2 arguments, not 1", void 0, "arity");
	const parts = [];
	let length = -textOf(separator).length;
	for (const [position, list] of lists.entries()) for (const item of itemsOf(list)) {
		if (item.kind === "null") refuse$1("an element is null", position + 1, "null");
		parts.push(textOf(item));
		length += textOf(item).length + textOf(separator).length;
	}
	checkStringLength(length);
	return makeString(parts.join(textOf(separator)));
}
function split(args, context) {
	const [separator, text] = args.map(textOf);
	const count = occurrences(text, separator);
	checkValueSize(count);
	context.spend(count >> 1);
	return makeStrings(separator === "" ? [...text] : text.split(separator));
}
function indent(args, context) {
	const spaces = integerAt(args, 0);
	if (spaces < 0) refuse$1("the number of spaces is negative", 0);
	checkStringLength(spaces);
	return makeString(replaceAll(textOf(args[1]), "\n", `\n${" ".repeat(spaces)}`, context));
}
function startswith([subject, start]) {
	const wanted = textOf(start);
	const known = subject.kind === "unknown" ? subject.data?.prefix ?? "" : textOf(subject);
	if (subject.kind === "unknown" && known.length < wanted.length) return isPartlyOpaque(subject) ? makeOpaque(BOOL) : makeUnknown(BOOL);
	return makeBool(known.startsWith(wanted));
}
function test(holds) {
	return {
		parameters: [A_STRING, A_STRING],
		returns: BOOL,
		run: ([text, part]) => makeBool(holds(textOf(text), textOf(part)))
	};
}
const STRING_FUNCTIONS = {
	upper: ofStrings(upper, BY_CODE_POINT),
	lower: ofStrings(changeCase((text) => text.toLowerCase()), BY_CODE_POINT),
	title: ofStrings(title, [0, 60]),
	chomp: ofStrings((text) => trimEnd(text, (point) => point === "\n" || point === "\r"), BY_CODE_POINT),
	trimspace: ofStrings((text) => trim(text, isSpace), BY_CODE_POINT),
	trim: ofStrings((text, cutset) => {
		const points = new Set(cutset);
		return trim(text, (point) => points.has(point));
	}, BY_CODE_POINT),
	trimprefix: ofStrings((text, prefix) => text.startsWith(prefix) ? text.slice(prefix.length) : text),
	trimsuffix: ofStrings((text, suffix) => text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text),
	strrev: {
		parameters: [A_STRING],
		returns: STRING,
		run: ([text], context) => makeString(charactersOf(textOf(text), context).reverse().join(""))
	},
	substr: {
		parameters: [
			A_STRING,
			A_NUMBER,
			A_NUMBER
		],
		returns: STRING,
		run: substr
	},
	replace: {
		parameters: [
			A_STRING,
			A_STRING,
			A_STRING
		],
		returns: STRING,
		run: replace$1
	},
	join: {
		parameters: [A_STRING],
		rest: {
			type: STRINGS,
			whole: true
		},
		returns: STRING,
		run: join$1
	},
	split: {
		parameters: [A_STRING, A_STRING],
		returns: STRINGS,
		run: split
	},
	indent: {
		parameters: [A_NUMBER, A_STRING],
		returns: STRING,
		run: indent
	},
	startswith: {
		parameters: [{
			type: STRING,
			unknown: (release) => release.refinements
		}, A_STRING],
		returns: BOOL,
		run: startswith
	},
	endswith: test((text, suffix) => text.endsWith(suffix)),
	strcontains: {
		...test((text, part) => text.includes(part)),
		nullable: true
	}
};
// src/evaluate/functions/time.ts
const COST = [40, 40];
const SECOND = 1000000000n;
const UNITS = {
	ns: 1n,
	us: 1000n,
	µs: 1000n,
	μs: 1000n,
	ms: 1000000n,
	s: SECOND,
	m: 60n * SECOND,
	h: 3600n * SECOND
};
const MONTHS = "January February March April May June July August September October November December".split(" ");
const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
function momentOf(fields) {
	const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = fields.map((field) => Number(field ?? 0));
	const [fraction = "", zone = "Z"] = fields.slice(6);
	const [zoneHours, zoneMinutes] = [Number(zone.slice(1, 3)), Number(zone.slice(4))];
	const clock = new Date(0);
	clock.setUTCFullYear(year, month - 1, day);
	if (clock.getUTCMonth() !== month - 1 || Math.max(hour, zoneHours) > 23) return void 0;
	if (Math.max(minute, second, zoneMinutes) > 59) return void 0;
	clock.setUTCHours(hour, minute, second);
	const offset = (zone.startsWith("-") ? -1 : 1) * (zoneHours * 60 + zoneMinutes);
	return {
		clock,
		nanoseconds: BigInt(fraction.slice(0, 9).padEnd(9, "0")),
		offset
	};
}
function parseTimestamp(text, argument) {
	const fields = /^(\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)$/.exec(text);
	return (fields && momentOf(fields.slice(1))) ?? refuse$1("the text is no RFC 3339 timestamp", argument);
}
function parseDuration(text) {
	const terms = text.replace(/^[+-]/, "");
	let [total, consumed] = [0n, 0];
	for (const [term, whole, fraction = "", unit] of terms.matchAll(/(?=\.?\d)(\d{0,30})(?:\.(\d{0,30}))?([nuµμm]?s|m|h)/gy)) {
		total += BigInt(whole + fraction) * UNITS[unit] / 10n ** BigInt(fraction.length);
		consumed += term.length;
	}
	if (terms !== "0" && (consumed === 0 || consumed < terms.length || total >= 1n << 63n)) refuse$1("the text is no duration", 1);
	return text.startsWith("-") ? -total : total;
}
const padded$1 = (number, width) => String(number).padStart(width, "0");
function zoneOf({ offset }, separator) {
	const minutes = Math.abs(offset);
	return `${offset < 0 ? "-" : "+"}${padded$1(Math.floor(minutes / 60), 2)}${separator}${padded$1(minutes % 60, 2)}`;
}
function verbsOf(moment) {
	const { clock, offset } = moment;
	const [month, day] = [MONTHS[clock.getUTCMonth()], DAYS[clock.getUTCDay()]];
	const half = clock.getUTCHours() < 12 ? "am" : "pm";
	const numbers = {
		M: clock.getUTCMonth() + 1,
		D: clock.getUTCDate(),
		h: clock.getUTCHours(),
		H: clock.getUTCHours() % 12 || 12,
		m: clock.getUTCMinutes(),
		s: clock.getUTCSeconds()
	};
	const verbs = new Map(Object.entries({
		YYYY: padded$1(clock.getUTCFullYear(), 4),
		YY: padded$1(clock.getUTCFullYear() % 100, 2),
		MMMM: month,
		MMM: month.slice(0, 3),
		EEEE: day,
		EEE: day.slice(0, 3),
		AA: half.toUpperCase(),
		aa: half,
		ZZZZZ: zoneOf(moment, ":"),
		ZZZZ: zoneOf(moment, ""),
		ZZZ: offset === 0 ? "UTC" : zoneOf(moment, ""),
		Z: offset === 0 ? "Z" : zoneOf(moment, ":")
	}));
	for (const [letter, number] of Object.entries(numbers)) verbs.set(letter, String(number)).set(letter + letter, padded$1(number, 2));
	return verbs;
}
function formatMoment(layout, moment) {
	const verbs = verbsOf(moment);
	let quoted = false;
	const text = layout.replace(/''?|([A-Za-z])\1{0,5}/g, (token) => {
		if (token === "''") return "'";
		if (token !== "'") return quoted ? token : verbs.get(token) ?? refuse$1("the format has an unknown verb", 0);
		quoted = !quoted;
		return "";
	});
	return quoted ? refuse$1("the format leaves a quote open", 0) : text;
}
const printMoment = (moment) => formatMoment("YYYY-MM-DD'T'hh:mm:ssZ", moment);
function timeadd(timestamp, duration) {
	const moment = parseTimestamp(timestamp, 0);
	const added = moment.nanoseconds + parseDuration(duration);
	const seconds = added / SECOND - (added % SECOND < 0 ? 1n : 0n);
	return printMoment({
		...moment,
		clock: new Date(moment.clock.getTime() + Number(seconds) * 1e3)
	});
}
const instantOf = ({ clock, nanoseconds, offset }) => BigInt(clock.getTime() / 1e3 - offset * 60) * SECOND + nanoseconds;
const TIME_FUNCTIONS = {
	formatdate: ofStrings((layout, timestamp) => formatMoment(layout, parseTimestamp(timestamp, 1)), COST),
	timeadd: {
		...ofStrings(timeadd, COST),
		nullable: true
	},
	timecmp: {
		parameters: [A_STRING, A_STRING],
		returns: NUMBER,
		cost: COST,
		run(args) {
			const [a, b] = args.map((timestamp, position) => instantOf(parseTimestamp(textOf(timestamp), position)));
			return makeNumber(Math.sign(Number(a - b)));
		}
	},
	timestamp: {
		parameters: [],
		returns: STRING,
		run: () => makeUnknown(STRING)
	},
	plantimestamp: {
		parameters: [],
		returns: STRING,
		run: () => makeOpaque(STRING)
	}
};
// src/evaluate/functions/yaml-decode.ts
const STANDARD_TAG = "tag:yaml.org,2002:";
const TAGS = new Set([
	"str",
	"map",
	"seq",
	"int",
	"float",
	"bool",
	"null",
	"timestamp",
	"binary",
	"merge"
]);
const TRUTH = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSEHOOD = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:[Tt](?=.*(?:Z|[+-]\d\d:\d\d)$)| +(?=[\d:.]+$))(\d\d?):(\d\d?):(\d\d?)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)?)?$/;
const UNSURE = Symbol("unsure");
function numberIn(text, { release }) {
	if (/^[+-]?\.(inf|Inf|INF)$/.test(text)) return bigNumber(text.startsWith("-") ? -1e400 : 1e400);
	if (/^\.(nan|NaN|NAN)$/.test(text)) refuse$1("the document holds a NaN", 0);
	if (/^(0o[0-7]{1,21}|0x[\da-fA-F]{1,16})$/.test(text)) return bigNumber(text);
	if (!release.strictYamlIntegers && /^[+-]?\d[\d_]*$|^[+-]?0[xo]/.test(text) && /_|^[+-]0[xo]/.test(text)) throw UNSURE;
	return /^[+-]?[.\d]/.test(text) ? parseNum(text) : void 0;
}
function scalarOf(node, text, context) {
	const tag = node.tag?.slice(18);
	if (tag === "str" || tag === "binary") return makeString(text);
	if (node.type === "QUOTE_DOUBLE" || node.type === "QUOTE_SINGLE") {
		if (tag) throw UNSURE;
		return makeString(text);
	}
	if (tag === "null" || /^(|~|null|Null|NULL)$/.test(text)) return makeNull();
	if (TRUTH.test(text) || FALSEHOOD.test(text)) return makeBool(TRUTH.test(text));
	const fields = TIMESTAMP.exec(text);
	const moment = fields && momentOf(fields.slice(1));
	if (moment) return makeString(printMoment(moment));
	const number = numberIn(text, context);
	if (number === void 0 && tag) throw UNSURE;
	return number === void 0 ? makeString(text) : makeNumber(number);
}
function blockOf(node, document, context) {
	return convertOrRefuse(scalarOf(node, node.range[1] === document.length && /\S/.test(document.slice(document.lastIndexOf("\n") + 1)) ? node.source.replace(/\n$/, "") : node.source, context), STRING, "a block is not a string", 0);
}
function valueOfDocument(root, document, context) {
	const { isAlias, isMap, isScalar } = yaml();
	const anchors = new Map();
	let deepest = 0;
	const mappingOf = (node, depth) => {
		const entries = new Map();
		for (const pair of node.items) {
			if (!isScalar(pair.key)) return refuse$1("a key is not a string", 0);
			const key = valueOf(pair.key, depth);
			if (key.kind === "null") refuse$1("a key is null", 0);
			const name = textOf(convertOrRefuse(key, STRING, "a key is not a string", 0));
			const value = valueOf(pair.value, depth);
			if (name !== "<<") entries.set(name, value);
			else if (value.kind !== "object") throw UNSURE;
			else {
				context.spend(value.data.size);
				for (const [merged, entry] of value.data) entries.set(merged, entry);
			}
		}
		return makeObject(entries);
	};
	const valueOf = (node, depth) => {
		if (!node) return makeNull();
		if (isAlias(node)) {
			const anchor = anchors.get(node.source) ?? refuse$1("an alias has no anchor before it", 0);
			checkNesting(deepest = Math.max(deepest, depth + anchor.height));
			return anchor.value;
		}
		if (node.tag === "!") throw UNSURE;
		if (node.tag && !TAGS.has(node.tag.replace(STANDARD_TAG, ""))) refuse$1("the document has an unsupported tag", 0);
		const outer = deepest;
		checkNesting(deepest = depth);
		let value;
		if (isScalar(node)) value = node.type?.startsWith("BLOCK") ? blockOf(node, document, context) : scalarOf(node, node.source, context);
		else if (isMap(node)) value = mappingOf(node, depth + 1);
		else value = makeTuple(node.items.map((item) => valueOf(item, depth + 1)));
		if (node.anchor) anchors.set(node.anchor, {
			value,
			height: deepest - depth
		});
		deepest = Math.max(deepest, outer);
		return value;
	};
	return valueOf(root, 0);
}
function decode(text, context) {
	context.spend(600 + text.length * 2 + countOf(text, /[\n,:[\]{}?"'&*!|>-]/g) * 30);
	const [document, second] = yaml().parseAllDocuments(text, {
		schema: "failsafe",
		uniqueKeys: false,
		prettyErrors: false,
		resolveKnownTags: false
	});
	if (!document) return refuse$1("the text holds no document", 0);
	if (document.errors.length > 0) return makeOpaque();
	if (second) refuse$1("the text holds more than one document", 0);
	try {
		return valueOfDocument(document.contents, text, context);
	} catch (thrown) {
		if (thrown === UNSURE) return makeOpaque();
		throw thrown;
	}
}
const decodedStrictly = textCache(DOCUMENT_CACHE_CHARACTERS);
const decodedLoosely = textCache(DOCUMENT_CACHE_CHARACTERS);
const yamldecode = {
	parameters: [A_STRING],
	returns: ANY,
	nullable: true,
	cheap: true,
	run([text], context) {
		return (context.release.strictYamlIntegers ? decodedStrictly : decodedLoosely)(textOf(text), () => decode(textOf(text), context));
	}
};
// src/evaluate/functions/yaml-encode.ts
const LINE_WIDTH = 80;
const LONGEST_PLAIN_KEY = 128;
const UNPRINTABLE = /[^\n -~\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const ESCAPED = new RegExp(`["\\\\\\n]|${UNPRINTABLE.source}`, "gu");
const SHORT_ESCAPES = new Map(Array.from("\0\x07\b	\n\v\f\r\x1B\"\\\u2028\u2029", (from, at) => [from, "0abtnvfre\"\\NLP"[at]]));
function escape(character) {
	const code = character.codePointAt(0);
	const [letter, width] = code <= 255 ? ["x", 2] : code <= 65535 ? ["u", 4] : ["U", 8];
	return `\\${SHORT_ESCAPES.get(character) ?? letter + code.toString(16).toUpperCase().padStart(width, "0")}`;
}
const quoted = (text) => `"${text.replace(ESCAPED, escape)}"`;
function folded(text, column, indent) {
	let result = "";
	let lineStart = -column;
	const words = quoted(text).split(/(?<! )(?<!^") (?!"$)/);
	for (const [index, word] of words.entries()) {
		if (index > 0 && result.length - lineStart > LINE_WIDTH) {
			lineStart = result.length + 1;
			result += `\n${" ".repeat(indent)}${word.startsWith(" ") ? "\\" : ""}`;
		} else if (index > 0) result += " ";
		checkStringLength((result += word).length);
	}
	return `${result}\n`;
}
function literal(text, indent) {
	const chomping = !text.endsWith("\n") ? "-" : text === "\n" || text.endsWith("\n\n") ? "+" : "";
	const lines = text.replace(/\n$/, "").split("\n");
	checkStringLength(text.length + lines.length * indent);
	const body = lines.map((line) => `${line && " ".repeat(indent)}${line}\n`).join("");
	return `|${/^[ \n]/.test(text) ? 2 : ""}${chomping}\n${body}`;
}
const isBlock = (value) => (isSequence(value) || isMapping(value)) && value.size > 1;
function encode(value, column, indent) {
	if (value.kind === "string") return value.data.includes("\n") && !UNPRINTABLE.test(value.data) && !/ (\n|$)/.test(value.data) ? literal(value.data, indent || 2) : folded(value.data, column, indent || 2);
	if (!isSequence(value) && !isMapping(value)) return `${value.kind === "number" ? formatNum(value.data) : String(value.data ?? null)}\n`;
	if (!isBlock(value)) return isSequence(value) ? "[]\n" : "{}\n";
	let text = "";
	const add = (line) => checkStringLength((text += (text && " ".repeat(indent)) + line).length);
	if (isSequence(value)) for (const item of value.data) add(`- ${encode(item, indent + 2, indent + 2)}`);
	else for (const key of sortedKeys(value)) {
		const entry = value.data.get(key);
		const head = `${quoted(key)}:`;
		const inner = isSequence(entry) ? indent : indent + 2;
		add(head + (isBlock(entry) ? `\n${" ".repeat(inner)}` : " ") + encode(entry, indent + head.length + 1, inner));
	}
	return text;
}
function hasUnusualKey(value) {
	if (isSequence(value)) return value.data.some(hasUnusualKey);
	if (!isMapping(value)) return false;
	return [...value.data].some(([key, entry]) => Buffer.byteLength(key) > LONGEST_PLAIN_KEY || /[\n\r]/.test(key) || hasUnusualKey(entry));
}
const yamlencode = {
	parameters: [{
		...ANYTHING,
		whole: true,
		unknown: void 0,
		opaque: void 0
	}],
	returns: STRING,
	nullable: true,
	cost: [0, 25],
	run([source]) {
		const value = source;
		if (hasUnusualKey(value)) return makeOpaque(STRING);
		const plain = value.kind === "number" || value.kind === "bool" || value.kind === "null";
		return makeString(encode(value, 0, 0) + (plain ? "...\n" : ""));
	}
};
// src/evaluate/functions/index.ts
const FUNCTIONS = new Map([
	CONVERSION_FUNCTIONS,
	ENCODING_FUNCTIONS,
	FILE_FUNCTIONS,
	FORMAT_FUNCTIONS,
	HASH_FUNCTIONS,
	JSON_FUNCTIONS,
	MAPPING_FUNCTIONS,
	NETWORK_FUNCTIONS,
	NUMBER_FUNCTIONS,
	PATTERN_FUNCTIONS,
	SELECTION_FUNCTIONS,
	SEQUENCE_FUNCTIONS,
	SET_FUNCTIONS,
	STRING_FUNCTIONS,
	TIME_FUNCTIONS,
	{
		csvdecode,
		yamldecode,
		yamlencode
	}
].flatMap((group) => Object.entries(group)));
const FUNCTION_NAMES = [...FUNCTIONS.keys()].sort();
const called = new Map();
function uniformDeclaration(name) {
	const declaration = FUNCTIONS.get(name);
	return declaration && uniform(declaration);
}
function callFunction(name, args, context) {
	const declaration = entryFor(called, name, uniformDeclaration);
	return declaration && call(declaration, args, context);
}
function isFailure(result) {
	return result.reason !== void 0;
}
// src/evaluate/call.ts
const WATCHED = new Set([
	"contains",
	"jsonencode",
	"yamlencode",
	"zipmap",
	"element"
]);
const UNIFYING = new Set([
	"tolist",
	"toset",
	"tomap",
	"coalesce",
	"chunklist",
	"setproduct",
	"setunion"
]);
const KEEPS_EMPTY = new Set("toset tolist tomap flatten concat merge keys values distinct compact sort".split(" "));
function evaluateCall$1(evaluation, call, bindings) {
	const name = call.name.startsWith("core::") ? call.name.slice(6) : call.name;
	if (evaluation.release.missingFunctions.has(name)) return fail(evaluation, {
		kind: "missing-function",
		at: call,
		expression: call
	});
	if (name === "try" || name === "can" || name === "convert") return callLazily(evaluation, name, call, bindings);
	const before = evaluation.faults.length;
	const args = evaluateAll(evaluation, call.args, bindings);
	if (evaluation.faults.length > before) return makeUnknown();
	if (call.expands) {
		const last = args.pop();
		if (!isSequence(last)) return expandUnseen(evaluation, call, last);
		for (const item of last.data) args.push(partOf(item, last, call.args.at(-1)));
	}
	const result = callFunction(name, args, evaluation);
	if (!result) return callMissing(evaluation, call, args);
	if (isFailure(result)) return refuse(evaluation, call, args, result);
	if (result.kind === "opaque" && (name === "length" || KEEPS_EMPTY.has(name)) && args.every(isSurelyEmpty)) return withOrigin(name === "length" ? makeNumber(0) : keepingEmpty(result, args), {
		kind: "call",
		at: call,
		inputs: args
	}, result.marks);
	if (UNIFYING.has(name) && args.some(hasUnseenTypes) || result.kind === "opaque" || args.some(isOpaque)) evaluation.doubts++;
	if (WATCHED.has(name) || name === "lookup" && missesAttribute(args)) evaluation.observations.push({
		kind: "watched-call",
		at: call,
		args
	});
	if (result.origin && !args.includes(result) && (name === "lookup" || name === "element" || name === "one")) return partOf(result, args[0], call, 0);
	return withOrigin(result, {
		kind: "call",
		at: call,
		inputs: args
	});
}
const isOpaque = (value) => value.kind === "opaque";
const hasUnseenTypes = (value) => holdsOpaque(value) && typeOf(value).hasOpaque;
function missesAttribute([source, key]) {
	return source?.type?.kind === "object" && key?.kind === "string" && !source.type.attributes.has(key.data);
}
function refuse(evaluation, call, args, failure) {
	return fail(evaluation, {
		kind: "call",
		at: failure.argument === void 0 ? call : call.args[failure.argument] ?? call.args.at(-1) ?? call,
		expression: call,
		args,
		failure
	});
}
function opaqueResult(evaluation, call, inputs) {
	evaluation.doubts++;
	const marks = inputs.reduce((all, input) => all | input.deep, 0);
	return withOrigin(makeOpaque(), {
		kind: "call",
		at: call,
		inputs
	}, ourMarks(marks));
}
function callMissing(evaluation, call, args) {
	if (call.name.includes("::") ? !evaluation.release.providerFunctions : evaluation.release.modelledWhole) evaluation.faults.push({
		kind: "missing-function",
		at: call,
		expression: call
	});
	evaluation.shared.missFunction(call.name);
	return opaqueResult(evaluation, call, args);
}
function expandUnseen(evaluation, call, value) {
	const { kind } = typeOf(value);
	const mayExpand = kind === "any" ? evaluation.release.expandsUndecidedType : [
		"opaque",
		"list",
		"set",
		"tuple"
	].includes(kind);
	if (value.kind === "null" || !mayExpand) return fail(evaluation, {
		kind: "expansion",
		at: call.args.at(-1),
		expression: call,
		value
	});
	if (value.kind === "opaque") return opaqueResult(evaluation, call, [value]);
	return withOrigin(makeUnknown(), {
		kind: "call",
		at: call,
		inputs: [value]
	}, ourMarks(value.marks));
}
function callLazily(evaluation, name, call, bindings) {
	if (call.expands) return opaqueResult(evaluation, call, []);
	const count = call.args.length;
	if (name === "try" ? count === 0 : count !== (name === "can" ? 1 : 2)) return refuse(evaluation, call, [], {
		reason: "arity",
		detail: "it is given the wrong number of arguments"
	});
	if (name === "try") return evaluateTry(evaluation, call, bindings);
	if (name === "can") return evaluateCan(evaluation, call, bindings);
	const value = evaluation.evaluate(call.args[0], bindings);
	const constraint = readConstraint(evaluation, call.args[1]);
	const marks = value.marks | value.deep & 3;
	if (value.kind === "unknown") return withMarks(makeUnknown(withoutOptional(constraint.type), value.origin), marks);
	const converted = convert(withDefaults(withoutDeepMarks(value, 3), constraint.defaults), constraint.type, { at: call });
	if (!isMismatch(converted)) return withMarks(converted, marks);
	return refuse(evaluation, call, [value], {
		reason: "type",
		detail: "the value does not convert to that type",
		argument: 0,
		mismatch: converted
	});
}
// src/evaluate/conditional.ts
const isBareNull = (value) => value.kind === "null" && !(value.marks & 3);
function resultType(whenTrue, whenFalse) {
	const trueType = typeOf(whenTrue);
	const falseType = typeOf(whenFalse);
	if (trueType === falseType) return trueType;
	if (trueType === ANY) return isBareNull(whenTrue) ? falseType : ANY;
	if (falseType === ANY) return isBareNull(whenFalse) ? trueType : ANY;
	return unify([trueType, falseType]);
}
function evaluateArm(evaluation, arm, bindings, isPassedOver) {
	const { observations } = evaluation;
	const observed = observations.length;
	const result = trial(evaluation, arm, bindings);
	if (isPassedOver && observations.length > observed) observations.length = observed;
	return result;
}
function evaluateConditional(evaluation, at, bindings) {
	const { observations, release } = evaluation;
	const given = evaluation.evaluate(at.condition, bindings);
	const condition = given.kind === "unknown" ? given : usable(evaluation, given, BOOL, "condition", at.condition, at);
	const choice = condition?.kind === "bool" ? condition.data : void 0;
	const trueArm = evaluateArm(evaluation, at.whenTrue, bindings, choice === false);
	const falseArm = evaluateArm(evaluation, at.whenFalse, bindings, choice === true);
	const whenTrue = trueArm.value;
	const whenFalse = falseArm.value;
	evaluation.spend(whenTrue.size + whenFalse.size >> 3);
	let type = resultType(whenTrue, whenFalse);
	const trueIsDoubtful = choice !== true && trueArm.doubts > 0;
	const falseIsDoubtful = choice !== false && falseArm.doubts > 0;
	if (!type) {
		if (!trueIsDoubtful && !falseIsDoubtful && !((whenTrue.deep | whenFalse.deep) & 16 && isSnapshotClash(whenTrue, whenFalse))) return fail(evaluation, {
			kind: "arm-types",
			at,
			expression: at,
			whenTrue,
			whenFalse
		});
		evaluation.doubts++;
		type = OPAQUE;
	} else if (choice !== void 0 && (trueIsDoubtful || falseIsDoubtful) && type !== ANY) {
		if (!sameType(type, typeOf(choice ? whenTrue : whenFalse))) type = OPAQUE;
	}
	if (!condition) return makeUnknown(type);
	const all = (given.marks | whenTrue.marks | whenFalse.marks) & -17;
	let result;
	let marks;
	if (condition.kind === "unknown") {
		if (type.hasOpaque) evaluation.doubts++;
		result = eitherArm(evaluation, type, whenTrue, whenFalse);
		marks = release.unknownConditionalKeepsMarks ? all : ourMarks(all);
	} else if (condition.kind === "opaque") {
		if (trueArm.faults.length + falseArm.faults.length > 0) evaluation.doubts++;
		const isUnknown = ({ value, faults }) => value.kind === "unknown" && !value.data && faults.length === 0;
		const mayBeTyped = type === ANY && whenTrue.type !== whenFalse.type;
		result = isUnknown(trueArm) && isUnknown(falseArm) ? makeUnknown(mayBeTyped ? OPAQUE : type) : keepingEmpty(makeOpaque(type), [whenTrue, whenFalse]);
		const sureMarks = ({ value, doubts }) => doubts > 0 ? 0 : value.marks;
		const certain = (release.conditionalJoinsMarks ? given.marks | sureMarks(trueArm) | sureMarks(falseArm) : 0) | whenTrue.marks & whenFalse.marks;
		marks = ourMarks(all) | certain & 3 | (whenTrue.deep | whenFalse.deep) & 16;
	} else {
		const chosen = choice ? trueArm : falseArm;
		const other = choice ? falseArm : trueArm;
		raise(evaluation, chosen);
		const cause = other.faults[0];
		if (cause && type === ANY) observations.push({
			kind: "untyped-arm",
			at,
			cause,
			chosen: chosen.value
		});
		const converted = type === typeOf(chosen.value) || sameType(type, typeOf(chosen.value)) ? chosen.value : convert(chosen.value, type, {
			at,
			onDrop: (name, from, to) => observations.push({
				kind: "dropped-attribute",
				at,
				name,
				from,
				to
			})
		});
		if (isMismatch(converted)) {
			if (trueIsDoubtful || falseIsDoubtful) return makeOpaque();
			return fail(evaluation, {
				kind: "arm-types",
				at,
				expression: at,
				whenTrue,
				whenFalse,
				mismatch: converted
			}, type);
		}
		const joined = release.conditionalJoinsMarks ? (given.marks | (other.doubts > 0 ? 0 : other.value.marks)) & 3 : 0;
		const inputs = choice ? [
			given,
			converted,
			whenFalse
		] : [
			given,
			whenTrue,
			converted
		];
		return withOrigin(keepingEmpty(converted, [chosen.value]), {
			kind: "conditional",
			at,
			inputs
		}, joined | ourMarks(given.marks) | planNames(converted, [other.value]));
	}
	return withOrigin(result, {
		kind: "conditional",
		at,
		inputs: [
			given,
			whenTrue,
			whenFalse
		]
	}, marks | planNames(result, [whenTrue, whenFalse]));
}
function isSnapshotClash(whenTrue, whenFalse) {
	return (whenTrue.deep & whenFalse.deep & 16) !== 0 && typeOf(whenTrue).kind === typeOf(whenFalse).kind;
}
function eitherArm(evaluation, type, whenTrue, whenFalse) {
	if (!evaluation.release.refinements) return makeUnknown(type);
	if (whenTrue.kind === "null" && whenFalse.kind === "null") return makeNull(type);
	const arms = [whenTrue, whenFalse];
	const trueType = typeOf(whenTrue);
	const falseType = typeOf(whenFalse);
	const isBounded = maybeSameType(trueType, falseType) && [trueType, falseType].every(mayHaveBounds);
	const isPartlyOpaque$1 = arms.some((arm) => arm.kind === "opaque" || typeOf(arm).hasOpaque || isPartlyOpaque(arm));
	const mayBeNulls = arms.every((arm) => arm.kind === "opaque" || arm.kind === "null");
	const mayBeEqual = isBounded && arms.every((arm) => arm.kind !== "unknown" || Number.isFinite(arm.data?.max));
	if (isPartlyOpaque$1 && (mayBeNulls || mayBeEqual)) return makeOpaque(type);
	const notNull = arms.every(isNeverNull);
	if (!isBounded || isPartlyOpaque$1 || arms.some((arm) => arm.kind === "null")) return refine(type, {
		notNull,
		isPartlyOpaque: isPartlyOpaque$1
	});
	const first = boundsOf(whenTrue);
	const second = boundsOf(whenFalse);
	return refine(type, {
		notNull,
		min: Math.min(first.min, second.min),
		max: Math.max(first.max, second.max)
	});
}
const mayHaveBounds = (type) => type === NUMBER || isCollection(type) || type.kind === "opaque";
// src/evaluate/loop.ts
function entriesOf(collection, at) {
	const marks = ourMarks(collection.marks);
	const inputs = [collection];
	const element = (member) => partOf(member, collection, at, marks | collection.marks & 16);
	if (isMapping(collection)) return sortedKeys(collection).map((key) => [derived(makeNormalString(key), at, inputs, marks), element(collection.data.get(key))]);
	return collection.data.map((member, index) => {
		const value = element(member);
		return [collection.kind === "set" ? value : derived(makeNumber(index), at, inputs), value];
	});
}
const UNTYPED = makeUnknown();
function evaluateFor(evaluation, loop, outer) {
	const collection = evaluation.evaluate(loop.collection, outer);
	const at = loop.collection;
	if (collection.kind === "null") return fail(evaluation, {
		kind: "null-source",
		at,
		expression: loop,
		value: collection
	});
	if (collection.type && isPrimitive(collection.type)) return fail(evaluation, {
		kind: "not-iterable",
		at,
		expression: loop,
		value: collection
	});
	if (collection.kind === "unknown" && (collection.type === ANY || !evaluation.release.unknownsKeepMarks)) return derived(makeUnknown(), loop, [collection], ourMarks(collection.marks));
	const filter = loop.condition && tryFilter(evaluation, loop, loop.condition, outer);
	if (loop.condition && !filter) return makeUnknown();
	if (isSequence(collection) || isMapping(collection)) return iterate(evaluation, loop, collection, outer);
	if (collection.kind === "unknown") {
		const marks = (collection.marks | (filter?.marks ?? 0)) & -17;
		const kept = collection.type?.kind === "opaque" ? ourMarks(marks) : marksOfUnknown(evaluation, marks);
		return derived(makeUnknown(), loop, filter?.marks ? [collection, filter] : [collection], kept);
	}
	if (isSurelyEmpty(collection) || keepsNothing(evaluation, loop, outer)) return iterate(evaluation, loop, withMarks(makeTuple([]), collection.marks), outer);
	evaluation.doubts++;
	return derived(makeOpaque(loop.key ? OPAQUE : SOME_SEQUENCE), loop, [collection], collection.marks & -17);
}
function keepsNothing(evaluation, loop, outer) {
	if (!loop.condition) return false;
	const observed = evaluation.observations.length;
	const { value, faults } = trial(evaluation, loop.condition, bind(loop, makeOpaque(), makeOpaque(), outer));
	evaluation.observations.length = observed;
	if (faults.length > 0 || value.data !== false) return false;
	evaluation.doubts++;
	return true;
}
function bind(loop, key, value, outer) {
	return {
		name: loop.valueName,
		value,
		outer: loop.keyName ? {
			name: loop.keyName,
			value: key,
			outer
		} : outer
	};
}
function tryFilter(evaluation, loop, filter, outer) {
	const { faults, observations } = evaluation;
	const before = faults.length;
	const observed = observations.length;
	const value = evaluation.evaluate(filter, bind(loop, UNTYPED, UNTYPED, outer));
	usable(evaluation, value, BOOL, "filter", filter, loop);
	observations.length = observed;
	return faults.length > before ? void 0 : value;
}
function iterate(evaluation, loop, collection, outer) {
	const entries = entriesOf(collection, loop.collection);
	evaluation.spend(entries.length * 4);
	let marks = collection.marks & -17;
	const causes = [];
	let isUnknown = false;
	let isOpaque = false;
	const decide = (expression, bindings, type, use) => {
		const given = evaluation.evaluate(expression, bindings);
		if (given.kind === "unknown" || given.marks & ~marks) causes.push(given);
		marks |= given.marks;
		const before = evaluation.faults.length;
		const value = given.kind === "unknown" ? void 0 : usable(evaluation, given, type, use, expression, loop);
		if (isUnknown) evaluation.faults.length = before;
		isUnknown ||= !value;
		isOpaque ||= value?.kind === "opaque";
		return value;
	};
	const items = [];
	const groups = new Map();
	for (const [entryKey, element] of entries) {
		const bindings = bind(loop, entryKey, element, outer);
		if (loop.condition && decide(loop.condition, bindings, BOOL, "filter")?.data !== true) continue;
		const key = loop.key && decide(loop.key, bindings, STRING, "key");
		if (loop.key && !key) continue;
		const value = evaluation.evaluate(loop.value, bindings);
		if (!key) items.push(value);
		else if (key.kind === "string") {
			const group = groups.get(key.data);
			if (!group) groups.set(key.data, [value]);
			else if (loop.groups) group.push(value);
			else evaluation.faults.push({
				kind: "duplicate-key",
				at: loop.key,
				expression: loop,
				key,
				collection
			});
		}
	}
	const unknownCauses = causes.filter((cause) => cause.kind === "unknown");
	if (isUnknown) return derived(makeUnknown(), loop, unknownCauses, marksOfUnknown(evaluation, marks));
	let result;
	if (isOpaque) result = makeOpaque(loop.key ? OPAQUE : SOME_SEQUENCE);
	else if (!loop.key) result = makeTuple(items);
	else result = makeObject(mapEntries(groups, (group) => loop.groups ? makeTuple(group) : group[0]));
	return derived(withMarks(result, marks), loop, [collection, ...causes]);
}
// src/evaluate/operators.ts
const DECIMAL_STEPS = 60;
const NOT_NULL = { notNull: true };
function unknownResult(evaluation, type) {
	return makeUnknown(type, void 0, evaluation.release.refinements ? NOT_NULL : void 0);
}
function fromVerdict(evaluation, verdict) {
	if (verdict === "opaque") return makeOpaque(BOOL);
	return verdict === "unknown" ? unknownResult(evaluation, BOOL) : makeBool(verdict);
}
function evaluateUnary(evaluation, unary, bindings) {
	const type = unary.operator === "!" ? BOOL : NUMBER;
	const before = evaluation.faults.length;
	const operand = usable(evaluation, evaluation.evaluate(unary.operand, bindings), type, "operand", unary.operand, unary);
	if (!operand || evaluation.faults.length > before) return makeUnknown(type);
	let result = operand.kind === "opaque" ? operand : unknownResult(evaluation, type);
	if (operand.kind === "bool") result = makeBool(!operand.data);
	if (operand.kind === "number") result = makeNumber(calculate("-", 0, operand.data));
	return derived(result, unary, [operand], operand.kind === "unknown" ? ourMarks(operand.marks) : operand.marks);
}
function evaluateBinary(evaluation, binary, bindings) {
	const { operator } = binary;
	if (operator === "&&" || operator === "||") return evaluateLogic(evaluation, binary, bindings);
	const before = evaluation.faults.length;
	const operands = [evaluation.evaluate(binary.left, bindings), evaluation.evaluate(binary.right, bindings)];
	const marks = (deepMarks(operands[0]) | deepMarks(operands[1])) & -17;
	if (operator === "==" || operator === "!=") {
		if (evaluation.faults.length > before) return makeUnknown(BOOL);
		return derived(compareForEquality(evaluation, binary, operands[0], operands[1]), binary, operands, marks);
	}
	const isOrdering = operator[0] === "<" || operator[0] === ">";
	const left = usable(evaluation, operands[0], NUMBER, "operand", binary.left, binary);
	const right = usable(evaluation, operands[1], NUMBER, "operand", binary.right, binary);
	if (!left || !right || evaluation.faults.length > before) return makeUnknown(isOrdering ? BOOL : NUMBER);
	return derived(isOrdering ? fromVerdict(evaluation, operator[0] === "<" ? isBelow(left, right, operator === "<=") : isBelow(right, left, operator === ">=")) : doArithmetic(evaluation, binary, left, right), binary, operands, (left.kind === "unknown" || right.kind === "unknown") && !(isOrdering && evaluation.release.refinements) ? marksOfUnknown(evaluation, marks) : marks);
}
const mayBeMap = (value, other) => value.kind === "object" && (value.deep & 8) !== 0 && isMapping(other);
function compareForEquality(evaluation, at, left, right) {
	evaluation.spend(Math.min(left.size, right.size));
	if (mayBeMap(left, right) || mayBeMap(right, left)) return fromVerdict(evaluation, "opaque");
	const verdict = evaluation.release.refinements ? equals(left, right) : equalsUnrefined(left, right);
	if (verdict !== true && left.kind !== "null" && right.kind !== "null") {
		const leftType = typeOf(left);
		const rightType = typeOf(right);
		if (!isUndecided(leftType) && !isUndecided(rightType) && !maybeSameType(leftType, rightType)) evaluation.observations.push({
			kind: "mixed-comparison",
			at,
			left,
			right
		});
	}
	return fromVerdict(evaluation, typeof verdict === "boolean" ? verdict === (at.operator === "==") : verdict);
}
function isBelow(low, high, orEqual) {
	if (low.kind === "number" && high.kind === "number") return compareNums(low.data, high.data) < (orEqual ? 1 : 0);
	if (low.kind === "opaque" || high.kind === "opaque") {
		const other = low.kind === "opaque" ? high : low;
		const { min, max } = boundsOf(other);
		return other.kind === "unknown" && min === -1e400 && max === 1e400 ? "unknown" : "opaque";
	}
	const lower = boundsOf(low);
	const upper = boundsOf(high);
	if (lower.max < upper.min) return true;
	if (lower.min > upper.max) return false;
	return isPartlyOpaque(low) || isPartlyOpaque(high) ? "opaque" : "unknown";
}
function doArithmetic(evaluation, binary, left, right) {
	if (left.kind === "unknown" || right.kind === "unknown") return unknownResult(evaluation, NUMBER);
	if (left.kind !== "number" || right.kind !== "number") return makeOpaque(NUMBER);
	if (typeof left.data !== "number" || typeof right.data !== "number" || binary.operator === "/") evaluation.spend(DECIMAL_STEPS + 4 * (magnitude(left.data) + magnitude(right.data)));
	const result = calculate(binary.operator, left.data, right.data);
	if (result !== void 0) return makeNumber(result);
	return fail(evaluation, {
		kind: "not-a-number",
		at: binary,
		expression: binary,
		operands: [left, right]
	}, NUMBER);
}
function evaluateLogic(evaluation, binary, bindings) {
	const sides = [trial(evaluation, binary.left, bindings), trial(evaluation, binary.right, bindings)];
	const left = convert(sides[0].value, BOOL);
	const right = convert(sides[1].value, BOOL);
	const inputs = [sides[0].value, sides[1].value];
	const marks = sides[0].value.marks | sides[1].value.marks;
	const decisive = binary.operator === "||";
	const { shortCircuits } = evaluation.release;
	if (shortCircuits && !isMismatch(left) && !isMismatch(right)) {
		const result = shortCircuit(evaluation, decisive, left, right, sides);
		if (result) return derived(result, binary, inputs, marks);
	}
	const before = evaluation.faults.length;
	raise(evaluation, sides[0]);
	raise(evaluation, sides[1]);
	const first = usable(evaluation, sides[0].value, BOOL, "operand", binary.left, binary);
	const second = usable(evaluation, sides[1].value, BOOL, "operand", binary.right, binary);
	if (!first || !second || evaluation.faults.length > before) return makeUnknown(BOOL);
	let verdict = !decisive;
	if (first.kind === "unknown" || second.kind === "unknown") verdict = "unknown";
	else if (first.data === decisive || second.data === decisive) verdict = decisive;
	else if (first.kind === "opaque" || second.kind === "opaque") verdict = "opaque";
	return derived(fromVerdict(evaluation, verdict), binary, inputs, verdict === "unknown" && !shortCircuits ? ourMarks(marks) : marks);
}
const truthOf = (side) => side.kind === "null" ? false : side.kind === "bool" ? side.data : void 0;
function shortCircuit(evaluation, decisive, left, right, sides) {
	const truths = [truthOf(left), truthOf(right)];
	const settling = truths.indexOf(decisive);
	if (settling >= 0) {
		raise(evaluation, sides[settling]);
		return makeBool(decisive);
	}
	if (left.kind === "opaque" || right.kind === "opaque") {
		evaluation.doubts++;
		return makeOpaque(BOOL);
	}
	const waiting = truths.indexOf(void 0);
	if (waiting < 0 || sides[0].faults.length > 0) return void 0;
	raise(evaluation, sides[waiting]);
	return unknownResult(evaluation, BOOL);
}
function evaluateSplat(evaluation, splat, outer) {
	const before = evaluation.faults.length;
	const source = evaluation.evaluate(splat.source, outer);
	if (evaluation.faults.length > before) return makeUnknown();
	const result = splatOver(evaluation, splat, source, outer);
	const marks = source.marks & -17;
	const wasWalked = source.kind === "opaque" || source.kind === "tuple" || isSequence(source) && source.data.length > 0;
	return derived(result, splat, [source], wasWalked ? marks : marksOfUnknown(evaluation, marks));
}
function splatOver(evaluation, splat, source, outer) {
	const bind = (item) => ({
		name: "*",
		value: partOf(item, source, splat.source, ourMarks(source.marks) | source.marks & 16),
		outer
	});
	const each = (item) => evaluation.evaluate(splat.each, bind(item));
	const typeAfter = (type) => typeOf(each(source.kind === "opaque" ? makeOpaque(type) : makeUnknown(type)));
	if (source.kind === "tuple") return collect(evaluation, source.data, each, makeTuple, (types) => tupleOf(types));
	const type = typeOf(source);
	const isListLike = type.kind === "list" || type.kind === "set";
	if (source.kind === "null") {
		if (type.kind === "opaque") return makeOpaque();
		if (!isListLike && type.kind !== "tuple") return makeTuple([]);
		return fail(evaluation, {
			kind: "null-source",
			at: splat.source,
			expression: splat,
			value: source
		});
	}
	if (type.kind === "any") return makeUnknown();
	if (isSequence(source) && isListLike) {
		if (source.data.length === 0) return makeList([], typeAfter(type.element));
		return collect(evaluation, source.data, each, asList$1, (types) => listOf(types[0]));
	}
	if (source.kind === "opaque") {
		evaluation.doubts++;
		if (isListLike) return makeOpaque(listOf(typeAfter(type.element)));
		const instance = standInOf(source);
		const standIn = instance && trial(evaluation, splat.each, bind(instance));
		return makeOpaque(SOME_SEQUENCE, standIn?.faults.length === 0 ? standIn.value : void 0);
	}
	if (source.kind === "unknown" && (type.kind === "opaque" || isPartlyOpaque(source))) return makeOpaque(SOME_SEQUENCE);
	if (source.kind === "unknown" && (isListLike || type.kind === "tuple")) {
		const result = type.kind === "tuple" ? tupleOf(type.elements.map(typeAfter)) : listOf(typeAfter(type.element));
		if (!evaluation.release.refinements) return makeUnknown(result);
		const { min, max } = boundsOf(source);
		return refine(result, isListLike ? {
			notNull: true,
			min,
			max
		} : { notNull: true });
	}
	const only = each(evaluation.release.unknownsKeepMarks ? withoutMarks(source, 3) : source);
	return isUnseen(source) && !isNeverNull(source) && evaluation.release.splatOfUnknownIsUnknown ? makeUnknown() : makeTuple([only]);
}
function collect(evaluation, items, each, build, typeIfFailed) {
	const before = evaluation.faults.length;
	evaluation.spend(items.length * 4);
	const results = items.map(each);
	return evaluation.faults.length > before ? makeUnknown(typeIfFailed(results.map(typeOf))) : build(results);
}
function asList$1(items) {
	const element = typeOf(items[0]);
	if (items.every((item) => sameType(typeOf(item), element))) return makeList(items, element);
	return withMarks(makeOpaque(listOf(OPAQUE)), ourMarks(makeTuple(items).deep));
}
// src/evaluate/template.ts
const LONGEST_PREFIX = 128;
function evaluateTemplate(evaluation, template, bindings) {
	const inputs = [];
	let text = "";
	let marks = 0;
	let gap;
	let isUnknown = false;
	for (const part of template.parts) {
		if (part.kind === "string") {
			if (!gap) text += part.value;
			continue;
		}
		const given = evaluation.evaluate(part, bindings);
		inputs.push(given);
		marks |= given.marks & -17;
		const value = given.kind === "unknown" ? given : usable(evaluation, given, STRING, "interpolation", part, template);
		if (value?.kind === "unknown" || value?.kind === "opaque") {
			gap ??= value.kind;
			isUnknown ||= value.kind === "unknown";
		} else if (value && !gap) {
			checkStringLength(text.length + value.data.length);
			text += value.data;
		}
	}
	let result;
	if (!gap) {
		evaluation.spend(text.length >> 5);
		result = makeString(text);
	} else if (!isUnknown) result = makeOpaque(STRING);
	else if (!evaluation.release.refinements) result = makeUnknown(STRING);
	else {
		const prefix = safePrefix(text.slice(0, LONGEST_PREFIX));
		result = makeUnknown(STRING, void 0, {
			notNull: true,
			prefix,
			isPartlyOpaque: gap === "opaque"
		});
	}
	return derived(result, template, inputs, marks);
}
function evaluateRepeat(evaluation, repeat, bindings) {
	const rounds = evaluation.evaluate(repeat.loop, bindings);
	const body = repeat.loop.value;
	const parts = isSequence(rounds) ? rounds.data.map((round) => usable(evaluation, round, STRING, "interpolation", body, repeat) ?? makeString("")) : [rounds];
	const marks = parts.reduce((all, part) => all | part.marks, rounds.marks);
	let result;
	if (parts.some((part) => part.kind === "unknown")) result = makeUnknown(STRING);
	else if (parts.some((part) => part.kind === "opaque")) result = makeOpaque(STRING);
	else {
		checkStringLength(parts.reduce((length, part) => length + part.data.length, 0));
		result = makeString(parts.map((part) => part.data).join(""));
	}
	const kept = result.kind === "unknown" ? ourMarks(marks) | (isSequence(rounds) ? rounds.marks : 0) : marks;
	return derived(result, repeat, [rounds], kept);
}
// src/evaluate/evaluator.ts
const STEPS_WITH_FULL_HISTORY = 18e5;
const NO_INPUTS$1 = [];
const EXPRESSION_COST = 4;
const templates = textCache(DOCUMENT_CACHE_CHARACTERS);
const namesIn$1 = perObject((template) => [...new Set(collectTraversals(template, [], []).map(({ root }) => root.name))]);
var Evaluator = class Evaluator {
	constructor(shared, scope, templateDepth = 0) {
		this.shared = shared;
		this.scope = scope;
		this.templateDepth = templateDepth;
		this.faults = [];
		this.observations = [];
		this.doubts = 0;
		this.onSetting = void 0;
		this.release = shared.release;
		this.pass = shared.name;
		this.files = scope.files;
	}
	spend(steps) {
		this.shared.spend(steps);
	}
	evaluate(expression, bindings) {
		this.shared.spend(EXPRESSION_COST);
		const value = this.evaluateKind(expression, bindings);
		return this.shared.steps > STEPS_WITH_FULL_HISTORY && value.origin && value.deep === 0 ? withOrigin(value, void 0) : value;
	}
	evaluateKind(expression, bindings) {
		switch (expression.kind) {
			case "string": return makeNormalString(expression.value);
			case "attribute": return this.evaluateAttribute(expression, bindings);
			case "call": return evaluateCall$1(this, expression, bindings);
			case "constant": return expression.value === null ? derived(makeNull(), expression, NO_INPUTS$1) : makeBool(expression.value);
			case "number": return makeNumber(parseNum(expression.digits));
			case "name": return boundValue(bindings, expression.name) ?? this.undeclared();
			case "item": return boundValue(bindings, "*");
			case "index": return getIndex(this, expression, this.evaluate(expression.source, bindings), this.evaluate(expression.key, bindings));
			case "object": return this.evaluateObject(expression, bindings);
			case "tuple": return derived(makeTuple(evaluateAll(this, expression.items, bindings)), expression, NO_INPUTS$1);
			case "conditional": return evaluateConditional(this, expression, bindings);
			case "binary": return evaluateBinary(this, expression, bindings);
			case "unary": return evaluateUnary(this, expression, bindings);
			case "template": return evaluateTemplate(this, expression, bindings);
			case "repeat": return evaluateRepeat(this, expression, bindings);
			case "wrapped": return this.evaluate(expression.inner, bindings);
			case "for": return evaluateFor(this, expression, bindings);
			case "splat": return evaluateSplat(this, expression, bindings);
		}
	}
	undeclared() {
		this.doubts++;
		return makeOpaque();
	}
	evaluateAttribute(expression, bindings) {
		const { source, name } = expression;
		if (source.kind === "name") {
			const bound = boundValue(bindings, source.name);
			return bound ? getAttribute(this, expression, bound) : this.scope.resolve(source.name, name) ?? this.undeclared();
		}
		const reference = source.kind === "index" ? source.source : source;
		if (reference.kind === "attribute" && reference.source.kind === "name") {
			const root = reference.source.name;
			if (root === "module" && !boundValue(bindings, root)) {
				const call = this.scope.resolveCall(reference.name, name) ?? this.undeclared();
				const instance = source.kind === "index" ? getIndex(this, source, call, this.evaluate(source.key, bindings)) : call;
				return getAttribute(this, expression, instance);
			}
			if (reference === source && (root === "data" || root === "ephemeral" || root === "resource") && !boundValue(bindings, root)) return this.scope.resolve(root === "resource" ? reference.name : `${root}.${reference.name}`, name) ?? this.undeclared();
		}
		return getAttribute(this, expression, this.evaluate(source, bindings));
	}
	evaluateObject(literal, bindings) {
		this.spend(EXPRESSION_COST);
		const entries = new Map();
		let marks = 0;
		let keys = NO_INPUTS$1;
		for (const item of literal.items) {
			const value = this.evaluate(item.value, bindings);
			if (item.key.kind === "string") {
				entries.set(item.key.value, value);
				continue;
			}
			if (item.key.kind !== "name" && staticPath(item.key) && !literal.file.path.endsWith(".json")) return fail(this, {
				kind: "malformed",
				at: item.key,
				message: "A key that is a reference needs parentheses, and one that is text with a dot needs quotes."
			});
			const key = usable(this, this.evaluate(item.key, bindings), STRING, "key", item.key, literal) ?? makeUnknown(STRING);
			marks |= key.marks;
			if (key.kind === "string") entries.set(key.data, value);
			if (key.kind !== "string" || key.marks) keys = [...keys, key];
		}
		if (keys === NO_INPUTS$1) return derived(makeObject(entries), literal, keys, marks);
		if (keys.some((key) => key.kind === "unknown")) return derived(makeUnknown(), literal, keys, ourMarks(marks));
		return derived(keys.some((key) => key.kind === "opaque") ? makeOpaque() : makeObject(entries), literal, keys, marks);
	}
	render(name, text, variables) {
		if (this.templateDepth >= LIMITS.templateDepth) throw new LimitError(`templates include each other more than ${LIMITS.templateDepth} deep`);
		const parsed = templates(text, () => parseTemplate({
			path: name,
			text
		}));
		if (parsed.problem?.pastLimit) throw new LimitError("a template nests too deeply");
		if (!parsed.tree) return {
			reason: "value",
			detail: "the template has a syntax error"
		};
		if (namesIn$1(parsed.tree).some((used) => !variables.has(used))) return {
			reason: "value",
			detail: "the template uses a name that its variables lack",
			argument: 1
		};
		let bindings;
		for (const [variable, value] of variables) bindings = {
			name: variable,
			value,
			outer: bindings
		};
		const inner = new Evaluator(this.shared, this.scope, this.templateDepth + 1);
		const result = inner.evaluate(parsed.tree, bindings);
		this.doubts += inner.doubts;
		const cause = inner.faults[0];
		return cause ? {
			reason: "value",
			detail: "an expression in the template fails",
			cause
		} : result;
	}
};
// src/simulate/deferral.ts
function firstPending(members, pendingOf) {
	let found;
	for (const member of members) {
		const pending = pendingOf(member);
		if (pending && !pending.exists) return pending;
		found ??= pending;
	}
	return found;
}
function pendingUpstream(frame, start) {
	const reached = new Set([start]);
	for (const user of reached) for (const { key, isAside } of user.references) {
		const needed = isAside ? void 0 : frame.definitions.byKey.get(key);
		if (needed?.kind === "local" || needed?.kind === "resource") reached.add(needed);
	}
	return firstPending(reached, (member) => member.kind === "resource" ? frame.evaluated(member).pending?.() : void 0);
}
function waitFor(frame, { key, steps, length, root }, through) {
	const definition = frame.definitions.byKey.get(key);
	const isManaged = definition?.kind === "resource" && definition.source.mode === "managed";
	if (!isManaged && !(definition?.kind === "call" && through === "depends_on")) return [];
	const output = isManaged ? void 0 : steps.slice(1).find((step) => step.kind === "attribute")?.name;
	const pending = frame.evaluated(definition).pending?.(output);
	return pending ? [{
		at: steps[length - 1] ?? root,
		through,
		...pending
	}] : [];
}
const waitsOfDependsOn = (frame, entries) => entries.flatMap(referencesIn).flatMap((reference) => waitFor(frame, reference, "depends_on"));
const waitsOfCallers = perObject(({ caller, run }) => caller ? [...waitsOfDependsOn(caller.frame, caller.definition.source.dependsOn), ...waitsOfCallers(caller.frame)] : run.inputs.waits ?? []);
function waitsOf(frame, definition) {
	const { dependsOn, conditions } = definition.source;
	const waits = [...waitsOfDependsOn(frame, dependsOn), ...waitsOfCallers(frame)];
	const users = new Set([definition]);
	for (const user of users) for (const reference of user.references) {
		if (reference.isAside || dependsOn.includes(reference.steps.at(-1))) continue;
		const needed = frame.definitions.byKey.get(reference.key);
		if (needed?.kind === "local" && conditions.length > 0) users.add(needed);
		else waits.push(...waitFor(frame, reference, "reference"));
	}
	return waits;
}
// src/simulate/settings.ts
function evaluateMuted(evaluation, expression, bindings) {
	const before = evaluation.faults.length;
	const value = evaluation.evaluate(expression, bindings);
	const result = evaluation.faults.length > before ? makeOpaque() : value;
	evaluation.onSetting?.(result);
	return result;
}
// src/simulate/repetition.ts
function bindEach(name, key, value, outer) {
	return {
		name,
		value: makeObject(new Map().set("key", key).set("value", value)),
		outer
	};
}
function bindAnyEntry(name, collection, at, outer) {
	const type = typeOf(collection);
	const element = anyMemberType(type);
	const keyType = type.kind === "set" ? element : type.kind === "map" || type.kind === "object" ? STRING : OPAQUE;
	const some = (someType) => derived(makeOpaque(someType), at, [collection], ourMarks(collection.marks));
	return bindEach(name, some(keyType), standInOf(collection) ?? some(element), outer);
}
const bindCount = (index) => ({
	name: "count",
	value: makeObject(new Map().set("index", index)),
	outer: void 0
});
const SINGLE = {
	instances: [{
		suffix: "",
		bindings: void 0
	}],
	assemble: ([only]) => only
};
const DISABLED = {
	instances: [],
	assemble: () => makeNull()
};
function once$1(evaluation, attribute, bindings) {
	return {
		instances: [{
			suffix: "[*]",
			bindings
		}],
		standIn: evaluation.pass === "plan" ? attribute : void 0,
		assemble: ([only]) => makeOpaque(OPAQUE, only)
	};
}
function defersErrors(evaluation, forEach) {
	if (evaluation.pass === "plan" || !evaluation.release.defersForEachErrors) return false;
	const { value, faults } = trial(evaluation, forEach.value, void 0);
	return faults.length > 0 && value.kind === "unknown";
}
function expand(frame, definition, { block, count, forEach, enabled }) {
	const attribute = count ?? forEach ?? (frame.run.release.enabledArgument ? enabled : void 0);
	const repetition = !attribute ? SINGLE : frame.within(definition, void 0, (evaluation) => {
		const value = attribute === forEach && definition.kind === "resource" && defersErrors(evaluation, attribute) ? makeUnknown() : evaluateMuted(evaluation, attribute.value, void 0);
		if (attribute === forEach) return expandForEach(evaluation, block, attribute, value);
		return expandCount(frame, evaluation, block, attribute, value, attribute === count ? NUMBER : BOOL);
	});
	if (repetition.standIn) {
		frame.run.standIns.add(definition);
		frame.run.standInPaths.add(`${frame.node.path} ${definition.key}`);
	}
	frame.run.addInstances(repetition.instances.length);
	frame.run.spend(repetition.instances.length * COSTS.instance);
	return repetition;
}
function expandCount(frame, evaluation, block, attribute, value, type) {
	const isPlan = evaluation.pass === "plan";
	const converted = convert(value, type);
	let problem;
	if (value.marks & 2 && evaluation.release.rejectsEphemeralCount) problem = "ephemeral";
	else if (value.kind === "null") problem = "null";
	else if (isMismatch(converted)) problem = "type";
	else if (value.kind === "unknown") problem = isPlan ? "unknown" : void 0;
	else if (converted.kind === "bool" && isPlan) return converted.data ? SINGLE : DISABLED;
	else if (converted.kind === "number") {
		const count = toFloat(converted.data);
		if (count < 0 || !Number.isInteger(count)) problem = "type";
		else if (isPlan) {
			frame.run.addInstances(count);
			frame.run.addInstances(-count);
			const origin = {
				kind: "expression",
				at: attribute.value,
				inputs: [value]
			};
			const instances = [];
			for (let index = 0; index < count; index++) {
				const bindings = bindCount(withOrigin(makeNumber(index), origin, ourMarks(value.marks)));
				instances.push({
					suffix: `[${index}]`,
					bindings
				});
			}
			return {
				instances,
				assemble: (values) => withOrigin(makeTuple(values), origin, ourMarks(value.marks))
			};
		}
	}
	if (problem) evaluation.faults.push({
		kind: "repetition",
		at: attribute.value,
		problem,
		attribute,
		block,
		value
	});
	if (type === BOOL) return {
		...once$1(evaluation, attribute, void 0),
		assemble: () => makeOpaque()
	};
	return once$1(evaluation, attribute, bindCount(isPlan ? makeOpaque(NUMBER) : makeUnknown(NUMBER)));
}
function forEachProblem({ release, pass }, value) {
	if (value.marks & 1) return "sensitive";
	if (value.marks & 2) return "ephemeral";
	if (value.kind === "null") return "null";
	if (isMapping(value)) return void 0;
	const type = typeOf(value);
	if (!(type.kind === "opaque" ? !type.item : [
		"any",
		"map",
		"object",
		"set"
	].includes(type.kind)) && (value.kind !== "unknown" || pass === "plan" || release.validatesForEachType)) return "type";
	if (holdsUnknown(value)) return pass === "plan" ? "unknown" : void 0;
	if (value.kind !== "set" || type.kind !== "set") return void 0;
	if (type.element !== STRING && !isUndecided(type.element) && (value.data.length > 0 || release.rejectsEmptySetOfNonStrings)) return "member-type";
	return value.data.some((member) => member.kind === "null") ? "null-member" : void 0;
}
function expandForEach(evaluation, block, attribute, value) {
	const at = attribute.value;
	const problem = forEachProblem(evaluation, value);
	if (problem) evaluation.faults.push({
		kind: "repetition",
		at,
		problem,
		attribute,
		block,
		value
	});
	if (evaluation.pass === "validate") return once$1(evaluation, attribute, bindEach("each", makeUnknown(STRING), makeUnknown(ANY), void 0));
	if (problem) return once$1(evaluation, attribute, bindEach("each", makeOpaque(STRING), makeOpaque(), void 0));
	if (!isSurelyEmpty(value) && !isMapping(value) && (!isSequence(value) || holdsOpaque(value))) return once$1(evaluation, attribute, bindAnyEntry("each", value, at, void 0));
	const instances = (isMapping(value) || isSequence(value) ? entriesOf(value, at) : []).map(([key, element]) => ({
		suffix: `[${quote(key.data)}]`,
		key: key.data,
		bindings: bindEach("each", key, element, void 0)
	}));
	const assemble = (values) => derived(makeObject(new Map(instances.map(({ key }, index) => [key, values[index]]))), at, [value], ourMarks(value.marks));
	return {
		instances,
		assemble
	};
}
// src/simulate/conditions.ts
function checkConditions(frame, definition, blocks, bindings, standIn) {
	if (blocks.length === 0) return;
	frame.within(definition, standIn, (evaluation) => {
		for (const { body } of blocks) {
			const condition = body.attributes.get("condition")?.value;
			if (!condition) continue;
			const value = evaluateMuted(evaluation, condition, bindings);
			const message = body.attributes.get("error_message")?.value;
			if (message && message.kind !== "string" && evaluation.release.evaluatesErrorMessages) evaluation.evaluate(message, bindings);
			if ((value.kind === "unknown" ? value : usable(evaluation, value, BOOL, "condition", condition, condition))?.data !== false) continue;
			frame.run.isRejected = true;
			frame.run.rejections.set(condition, frame.node.module);
		}
	});
}
var Settled = class {
	constructor(result, frame, definition, conditions) {
		this.result = result;
		this.frame = frame;
		this.definition = definition;
		this.conditions = conditions;
	}
	value() {
		return this.result;
	}
	finish() {
		checkConditions(this.frame, this.definition, this.conditions, void 0, void 0);
	}
};
// src/simulate/files.ts
const NO_FILES = {
	read: () => void 0,
	exists: () => void 0,
	walk: () => void 0
};
function modulePath(run, { module }) {
	return node_path.posix.relative(`/${run.tree.target.folder}`, `/${module.folder}`) || ".";
}
const remembered = perObject(() => new Map());
const once = ({ tree }, key, work) => entryFor(remembered(tree), key, work);
function filesFor(run, node) {
	if (run.name === "validate") return NO_FILES;
	const { module } = node;
	const source = () => run.tree.workspace.filesOf(module);
	const locate = (path) => {
		if (/^([/\\~]|[a-z]:)/i.test(path)) return void 0;
		const found = node_path.posix.join(run.tree.target.folder, path);
		return found === ".." || found.startsWith("../") ? void 0 : found.replace(/(.)\/$/, "$1");
	};
	const missed = () => void (module.remote || run.miss("file", module.folder));
	function read(path) {
		return unlessRefused(() => {
			const bytes = source().read(path);
			run.spend((bytes?.length ?? 0) >> 4);
			return bytes;
		});
	}
	function walk(folder, depth) {
		const entries = source().list(folder);
		run.spend(entries?.length ?? 0);
		return entries?.flatMap(({ name, kind, symlink }) => {
			if (kind === "file") return [name];
			return (depth > 1 && !symlink ? walk(node_path.posix.join(folder, name), depth - 1) : void 0)?.map((file) => `${name}/${file}`) ?? [];
		});
	}
	return {
		read(path) {
			const found = locate(path);
			return (found === void 0 ? void 0 : once(run, `read ${found}`, () => read(found))) ?? missed();
		},
		exists(path) {
			const found = locate(path);
			return found === void 0 ? void 0 : source().realPath(found) !== void 0 && !source().list(found);
		},
		walk(folder, depth) {
			const found = locate(folder);
			return (found === void 0 ? void 0 : once(run, `${depth} ${found}`, () => walk(found, depth))) ?? missed();
		}
	};
}
// src/simulate/variables.ts
const NO_NAMES = {
	files: NO_FILES,
	resolve: () => void 0,
	resolveCall: () => void 0
};
const SHORTHANDS = new Map([["list", listOf(ANY)], ["map", mapOf(ANY)]]);
function readType(evaluation, variable) {
	const attribute = variable.type;
	if (!attribute) return { type: ANY };
	const { value } = attribute;
	if (value.kind === "string") {
		evaluation.faults.push({
			kind: "quoted-type",
			at: value,
			attribute,
			variable: variable.block
		});
		return { type: value.value === "string" ? STRING : SHORTHANDS.get(value.value) ?? OPAQUE };
	}
	const shorthand = value.kind === "name" ? SHORTHANDS.get(value.name) : void 0;
	return shorthand ? { type: shorthand } : readConstraint(evaluation, value);
}
const declarations = new WeakMap();
function declarationOf(pass, variable) {
	const known = declarations.get(variable.block);
	for (let index = 0; known && index < known.length; index++) {
		const { release, of } = known[index];
		if (release === pass.release && of.type === variable.type && of.default === variable.default) return known[index];
	}
	const declaration = readDeclaration(pass, variable);
	append(declarations, variable.block, declaration);
	return declaration;
}
function readDeclaration(pass, variable) {
	const evaluation = new Evaluator(pass, NO_NAMES);
	const constraint = readType(evaluation, variable);
	const at = variable.default;
	const given = at && evaluateMuted(evaluation, at.value, void 0);
	const fallback = at && given && conform(evaluation, variable, constraint, at, withOrigin(given, {
		kind: "default",
		at,
		inputs: [given]
	}));
	const { faults, observations, release } = evaluation;
	return {
		type: constraint.type,
		defaults: constraint.defaults,
		fallback,
		faults,
		observations,
		of: variable,
		release
	};
}
const marksOf = (variable) => (variable.sensitive ? 1 : 0) | (variable.ephemeral ? 2 : 0);
function conform(evaluation, variable, { type, defaults }, attribute, value) {
	const declaration = variable.block;
	evaluation.spend(value.size >> 2);
	if (value.type === type && !defaults) return value;
	const converted = convert(withDefaults(value, defaults), type, {
		at: variable.type ?? declaration,
		onDrop: (name, from, to) => evaluation.observations.push({
			kind: "dropped-attribute",
			at: attribute,
			name,
			from,
			to,
			declaration
		})
	});
	if (!isMismatch(converted)) return converted;
	const marked = withOrigin(value, value.origin, marksOf(variable));
	evaluation.faults.push({
		kind: "input",
		at: attribute.value,
		attribute,
		declaration,
		value: marked,
		wanted: type,
		mismatch: converted
	});
	return makeOpaque(type);
}
function receive(evaluation, variable, attribute, given) {
	const declaration = declarationOf(evaluation.shared, variable);
	const { type, fallback } = declaration;
	if (given.kind === "null" && !variable.nullable) {
		if (fallback) return fallback;
		evaluation.faults.push({
			kind: "input",
			at: attribute.value,
			attribute,
			declaration: variable.block,
			value: given,
			wanted: type,
			mismatch: void 0
		});
		return makeOpaque(type);
	}
	return conform(evaluation, variable, declaration, attribute, given);
}
function evaluateVariable(frame, definition) {
	const variable = definition.source;
	const at = variable.block;
	const { type, faults, observations } = declarationOf(frame.run, variable);
	let value;
	if (frame.run.name === "validate") {
		if (faults.length + observations.length > 0) frame.within(definition, void 0, (evaluation) => {
			evaluation.faults.push(...faults);
			evaluation.observations.push(...observations);
		});
		value = withOrigin(makeUnknown(withoutOptional(type)), {
			kind: "placeholder",
			at,
			inputs: []
		}, marksOf(variable));
	} else {
		const given = frame.caller ? fromCaller(frame, variable) : fromEnvironment(frame, definition);
		value = withOrigin(given ?? makeOpaque(type), {
			kind: "variable",
			at,
			inputs: given ? [given] : []
		}, marksOf(variable));
	}
	return new Settled(value, frame, definition, variable.validations);
}
function remember({ run }, variable, given) {
	if (declarationOf(run, variable).type.hasAny) append(run.received, variable, given);
}
function fromCaller(frame, variable) {
	const { frame: parent, definition, bindings, standIn } = frame.caller;
	const at = definition.source.arguments.get(variable.name);
	if (!at) return declarationOf(frame.run, variable).fallback;
	return parent.within(definition, standIn, (evaluation) => {
		const given = evaluateMuted(evaluation, at.value, bindings);
		remember(frame, variable, given);
		return receive(evaluation, variable, at, withOrigin(given, {
			kind: "argument",
			at,
			inputs: [given]
		}));
	});
}
function fromEnvironment(frame, definition) {
	const { run } = frame;
	const variable = definition.source;
	const { environment } = run.inputs;
	const declaration = declarationOf(run, variable);
	const made = run.inputs.arguments?.get(variable.name) ?? run.inputs.plan?.variables.get(variable.name);
	if (made) {
		const converted = convert(withDefaults(made, declaration.defaults), declaration.type, { at: variable.type ?? variable.block });
		if (!isMismatch(converted)) return converted;
		run.isRejected = true;
		return;
	}
	const at = environment.values.get(variable.name);
	if (at) return frame.within(definition, void 0, (evaluation) => {
		const given = evaluateLiteral(run, at.value);
		remember(frame, variable, given);
		return receive(evaluation, variable, at, withOrigin(given, {
			kind: "assignment",
			at,
			inputs: [given]
		}));
	});
	if (declaration.fallback && !environment.opaqueInputs && !environment.opaqueVariables?.has(variable.name)) return declaration.fallback;
	run.miss("variable", variable.name);
}
const evaluateLiteral = (pass, expression) => evaluateMuted(new Evaluator(pass, NO_NAMES), expression, void 0);
// src/simulate/calls.ts
function evaluateCall(frame, definition) {
	const call = definition.source;
	const node = frame.node.children.get(call.name);
	const repetition = expand(frame, definition, call);
	const { instances, standIn, assemble } = repetition;
	if (!node || frame.run.name === "validate") return fromOutside(frame, definition, node?.module, repetition);
	const children = instances.map(({ suffix, bindings }) => {
		const address = `${frame.address}${call.address}${suffix}.`;
		return frame.enter(node, {
			frame,
			definition,
			bindings,
			address,
			standIn: standIn ?? frame.standIn
		});
	});
	const { outputs } = node.module;
	const isComplete = frame.run.tree.isComplete(node.module);
	const outputOf = (child, name) => child.evaluated(child.definitions.byKey.get(`output.${name}`)).value();
	function instanceValue(child, wanted) {
		if (wanted !== void 0 && outputs.has(wanted)) return makeObject(new Map([[wanted, outputOf(child, wanted)]]));
		if (!isComplete) return makeOpaque();
		return makeObject(mapEntries(outputs, (_, name) => wanted === void 0 ? outputOf(child, name) : makeOpaque()));
	}
	const values = new Map();
	let pending;
	return {
		value(output) {
			const wanted = output !== void 0 && instances.some(({ key }) => key === output) ? void 0 : output;
			return entryFor(values, wanted, () => assemble(children.map((child) => instanceValue(child, wanted))));
		},
		pending(output) {
			if (standIn) return void 0;
			if (output !== void 0) return firstPending(children, (child) => {
				const named = child.definitions.byKey.get(`output.${output}`);
				return named && pendingUpstream(child, named);
			});
			pending ??= [firstPending([firstPending(children, pendingIn), pendingUpstream(frame, definition)], (found) => found)];
			return pending[0];
		},
		finish: (focus) => children.forEach((child) => child.finish(focus))
	};
}
function pendingIn(frame) {
	return firstPending(frame.definitions.ordered, (definition) => definition.kind === "resource" || definition.kind === "call" ? frame.evaluated(definition).pending?.() : void 0);
}
function fromOutside(frame, definition, module, repetition) {
	const call = definition.source;
	const { instances, standIn, assemble } = repetition;
	const isComplete = !!module && frame.run.tree.isComplete(module);
	let value;
	if (isComplete) value = makeUnknown(typeBeforePlan(frame, call, module), {
		kind: "placeholder",
		at: call.block,
		inputs: []
	});
	else value = frame.run.name === "plan" ? assemble(instances.map(() => makeOpaque())) : makeOpaque();
	return {
		value: () => value,
		finish() {
			for (const { bindings } of instances) frame.within(definition, standIn, (evaluation) => {
				for (const at of call.arguments.values()) {
					const given = evaluateMuted(evaluation, at.value, bindings);
					const variable = module?.variables.get(at.name);
					if (variable) receive(evaluation, variable, at, withOrigin(given, {
						kind: "argument",
						at,
						inputs: [given]
					}));
				}
				if (isComplete) checkArgumentNames(evaluation, call, module);
			});
		}
	};
}
function typeBeforePlan(frame, call, module) {
	const outputs = objectOf(mapEntries(module.outputs, ({ type }) => type && frame.run.release.typedOutputs ? withoutOptional(readConstraint(new Evaluator(frame.run, frame), type.value).type) : ANY));
	return call.count ? listOf(outputs) : call.forEach ? mapOf(outputs) : outputs;
}
function checkArgumentNames({ faults }, { block: call, arguments: given }, { variables }) {
	for (const at of given.values()) {
		if (variables.has(at.name)) continue;
		const candidates = [...variables.keys()].filter((name) => !given.has(name));
		faults.push({
			kind: "module-argument",
			at,
			problem: "undeclared",
			name: at.name,
			call,
			candidates
		});
	}
	for (const { name, default: fallback } of variables.values()) {
		if (fallback || given.has(name)) continue;
		const candidates = [...given.keys()].filter((other) => !variables.has(other));
		faults.push({
			kind: "module-argument",
			at: call.header,
			problem: "missing",
			name,
			call,
			candidates
		});
	}
}
// src/providers/derived.ts
function originOfUnknown(value) {
	const member = membersOf$1(value).find(holdsUnknown);
	return member ? originOfUnknown(member) : value.origin;
}
function argument({ configured }, name) {
	const value = configured.get(name);
	return value?.kind === "null" ? void 0 : value;
}
function varying(instance, names) {
	const { attributes } = instance.schema;
	return [...names].filter((name) => attributes.get(name)?.unset === "varies" && !argument(instance, name));
}
function setUnknown(instance, names, cause) {
	const origin = (cause && originOfUnknown(cause)) ?? instance.origin;
	for (const name of varying(instance, names)) {
		const before = instance.entries.get(name);
		instance.entries.set(name, withMarks(makeUnknown(typeOf(before), origin), before.marks));
	}
}
const MERGED_WITH_DEFAULTS = [[
	"aws_",
	"tags",
	["tags_all"]
], [
	"google_",
	"labels",
	["terraform_labels", "effective_labels"]
]];
function terraformData(instance) {
	const input = argument(instance, "input");
	if (!input) return;
	const output = input.kind === "opaque" ? makeOpaque(typeOf(input)) : makeUnknown(typeOf(input), instance.origin);
	instance.entries.set("output", withMarks(output, input.deep & 16 | planNames(output, [input])));
}
function certificate(instance) {
	const name = "domain_validation_options";
	const type = instance.schema.attributes.get(name)?.type;
	const method = argument(instance, "validation_method");
	if (type?.kind !== "set" || type.element.kind !== "object") return;
	const { element } = type;
	const { entries, origin } = instance;
	if (method?.kind !== "opaque" && method?.data !== "DNS") return void entries.set(name, makeUnknown(type, origin));
	const domain = argument(instance, "domain_name");
	const alternatives = argument(instance, "subject_alternative_names");
	const others = alternatives && !holdsUnknown(alternatives) ? membersOf$1(alternatives) : [];
	if (!domain || method.kind === "opaque" || alternatives && holdsOpaque(alternatives) || domain.kind === "opaque" && others.length > 0 || others.some((other) => other.kind === "null") || (domain.deep | (alternatives?.deep ?? 0)) & 3) return void entries.set(name, withOrigin(makeOpaque(type), origin));
	if (domain.kind === "unknown" && others.length === 0) return void entries.set(name, makeUnknown(type, origin));
	const options = [domain, ...others.filter((other) => other.data !== domain.data)].map((domainName) => {
		const fields = mapEntries(element.attributes, (field) => makeUnknown(field, origin));
		const planned = domainName.kind === "unknown" ? makeUnknown(typeOf(domainName), domainName.origin) : domainName;
		return withOrigin(makeObject(fields.set("domain_name", planned), element), origin);
	});
	const marks = (instance.schema.exact ? 0 : 16) | (alternatives?.marks ?? 0);
	entries.set(name, withOrigin(makeSet(options, element), origin, marks));
}
function serviceAccount(instance) {
	const [account, project] = [argument(instance, "account_id"), argument(instance, "project")];
	const pending = [account, project].find((value) => value?.kind === "unknown");
	if (pending) return setUnknown(instance, ["email", "member"], pending);
	if (account?.kind !== "string" || project?.kind !== "string" || !project.data) return;
	const marks = deepMarks(account) | deepMarks(project);
	if (marks & 3) return;
	const email = `${account.data}@${project.data}.iam.gserviceaccount.com`;
	for (const name of varying(instance, ["email", "member"])) {
		const text = name === "email" ? email : `serviceAccount:${email}`;
		instance.entries.set(name, withOrigin(makeString(text), instance.origin, marks));
	}
}
function timeFrom(base) {
	return (instance) => {
		const start = argument(instance, base);
		if (!start || start.kind === "unknown") setUnknown(instance, instance.entries.keys(), start);
	};
}
const RULES$1 = new Map([
	["terraform_data", terraformData],
	["aws_acm_certificate", certificate],
	["google_service_account", serviceAccount],
	["time_static", timeFrom("rfc3339")]
]);
function deriveAttributes(instance) {
	const { name } = instance.schema;
	for (const [prefix, source, merged] of MERGED_WITH_DEFAULTS) {
		const value = instance.configured.get(source);
		if (value && holdsUnknown(value) && name.startsWith(prefix)) setUnknown(instance, merged, value);
	}
	RULES$1.get(name)?.(instance);
}
// src/providers/slots.ts
const ASSIGNED = new Set([
	"id",
	"arn",
	"self_link"
]);
function emptyOf(type) {
	if (!isCollection(type)) return makeOpaque(type);
	if (type.kind === "map") return makeMap(new Map(), type.element);
	return type.kind === "set" ? makeSet([], type.element) : makeList([], type.element);
}
function valueOf$1(unset, type) {
	if (unset === "unknown") return makeUnknown(type);
	if (unset === "null") return makeNull(type);
	if (unset === "empty") return emptyOf(type);
	const fixed = Array.isArray(unset) ? unset[0] : void 0;
	if (typeof fixed === "string") return makeString(fixed);
	if (typeof fixed === "number") return makeNumber(fixed);
	return typeof fixed === "boolean" ? makeBool(fixed) : makeOpaque(type);
}
function slotOf(block, name, toolkit, isRoot) {
	const type = block.type.attributes.get(name);
	const attribute = block.attributes.get(name);
	const nestedBlock = block.blocks.get(name);
	const facts = attribute ?? nestedBlock;
	const marks = attribute?.sensitive ? 1 : 0;
	const decoded = nestedBlock && nestedBlock.nesting !== "single" ? "empty" : "null";
	let created = facts.unset;
	if (!attribute?.computed) created ??= toolkit === "framework" ? decoded : void 0;
	else if (isRoot && ASSIGNED.has(name) && (name === "id" || !attribute.optional)) created ??= "unknown";
	const mayDrop = toolkit === "sdk" && !attribute?.computed && (facts.rewritten || created === "varies");
	if (mayDrop && Array.isArray(created)) created = "varies";
	const mayExtend = toolkit === "sdk" && created === "varies" && isCollection(type);
	const held = (unset) => withMarks(valueOf$1(attribute?.required ? void 0 : unset, type), marks);
	return {
		name,
		type,
		marks,
		attribute,
		nested: nestedBlock ?? attribute.nested ?? attribute.asBlocks,
		rewritten: facts.rewritten || mayDrop || mayExtend,
		unset: {
			create: held(created),
			read: held(void 0),
			deferred: held(attribute?.computed ? "unknown" : decoded)
		}
	};
}
const known = new WeakMap();
function slotsOf(block, toolkit, isRoot) {
	return entryFor(known, block, () => Array.from(block.type.attributes.keys(), (name) => slotOf(block, name, toolkit, isRoot)));
}
// src/providers/planned-value.ts
function plannedValue(schema, configured, planning) {
	const context = {
		action: planning.action,
		origin: planning.origin,
		resource: schema
	};
	const entries = plannedEntries(schema, configured, false, context);
	if (planning.action === "create") deriveAttributes({
		schema,
		configured,
		entries,
		origin: planning.origin
	});
	return objectValue(schema, entries, context);
}
function unknownInstance(schema, origin) {
	if (schema.mode === "ephemeral") return makeUnknown(ANY, origin);
	return withOrigin(makeObject(mapEntries(schema.type.attributes, (type) => makeUnknown(type, origin)), schema.type), origin, schema.exact ? 0 : 16);
}
function objectValue(block, entries, { origin, resource }) {
	return withOrigin(makeObject(entries, block.type.hasAny ? void 0 : block.type), origin, resource.exact ? 0 : 16);
}
function plannedEntries(block, configured, inSet, context) {
	const entries = new Map();
	for (const slot of slotsOf(block, context.resource.toolkit, block === context.resource)) {
		const given = configured.get(slot.name);
		const value = given ? plannedMember(slot, given, inSet, context) : unsetValue(slot, inSet, context);
		entries.set(slot.name, withMarks(value, slot.marks));
	}
	return entries;
}
function unsetValue(slot, inSet, { action, origin }) {
	const value = slot.unset[inSet && action === "deferred" && slot.attribute?.computed ? "read" : action];
	return value.kind === "unknown" || value.marks || !isPrimitive(slot.type) ? withOrigin(value, origin) : value;
}
const marksInPlaceOf = (given) => given.marks | deepMarks(given) & -4;
function unseen(slot, given, { origin }) {
	return withOrigin(makeOpaque(slot.type), given.origin ?? origin, marksInPlaceOf(given));
}
function plannedMember(slot, given, inSet, context) {
	const { attribute, nested } = slot;
	const { action, resource } = context;
	if (attribute?.writeOnly) return unsetValue(slot, inSet, context);
	const isBlockForm = !!nested && given.kind === "tuple";
	if (given.kind === "null" || isBlockForm && given.data.length === 0 && !attribute) return withMarks(unsetValue(slot, inSet, context), given.marks);
	if (action === "read" || given.kind === "opaque" && !slot.type.hasAny) return unseen(slot, given, context);
	if (given.kind === "unknown") {
		const mayFillIn = attribute?.computed && (slot.rewritten || slot.name === "region");
		if (action === "create" && mayFillIn) return unseen(slot, given, context);
		const refinement = action === "deferred" || resource.name === "terraform_data" ? given.data : void 0;
		return withOrigin(makeUnknown(attribute && slot.type.hasAny ? typeOf(given) : slot.type, void 0, refinement), given.origin ?? context.origin, given.marks);
	}
	if (action === "create" && slot.rewritten) return unseen(slot, given, context);
	if (nested && (isBlockForm || !attribute?.asBlocks)) return plannedNested(slot, nested, given, inSet, context);
	if (action === "deferred" || resource.toolkit === "framework") return given;
	return resource.toolkit === "sdk" ? afterSdk(slot, given, context) : unseen(slot, given, context);
}
function afterSdk(slot, given, context) {
	if (slot.nested) return unseen(slot, given, context);
	if (isSequence(given) || isMapping(given)) {
		const members = membersOf$1(given);
		if (members.some((member) => member.kind === "unknown")) return withOrigin(makeUnknown(slot.type), originOfUnknown(given) ?? context.origin, marksInPlaceOf(given));
		return members.every((member) => member.kind !== "null" && isPrimitive(typeOf(member))) && members.length > 0 ? given : unseen(slot, given, context);
	}
	return given.data === "" ? unseen(slot, given, context) : given;
}
function plannedNested(slot, { nesting, schema }, given, inSet, context) {
	const plannedBody = (body) => {
		if (body.kind !== "object") return body;
		return withMarks(objectValue(schema, plannedEntries(schema, body.data, inSet || nesting === "set", context), context), body.marks);
	};
	const isBlockForm = given.kind === "tuple";
	const bodies = membersOf$1(given);
	let value;
	if (isBlockForm && (nesting === "map" || bodies.length === 0 || bodies.some(isUnseen))) value = makeOpaque(slot.type);
	else if (nesting === "single") value = plannedBody(isBlockForm ? bodies[0] : given);
	else if (schema.type.hasAny) value = isBlockForm && nesting === "list" ? makeTuple(bodies.map(plannedBody)) : makeOpaque(slot.type);
	else if (isMapping(given)) value = makeMap(mapEntries(given.data, plannedBody), schema.type);
	else if (nesting === "list") value = makeList(bodies.map(plannedBody), schema.type);
	else value = plannedSet(bodies, plannedBody, schema);
	return withOrigin(value, context.origin, given.marks);
}
function plannedSet(bodies, plannedBody, schema) {
	const distinct = bodies.length > 1 ? withoutRepeats(bodies) : bodies;
	const set = makeSet(distinct.map(plannedBody), schema.type);
	return distinct.length > 1 && distinct.some(holdsOpaque) && !distinct.some(holdsUnknown) ? withMarks(makeOpaque(typeOf(set)), set.marks) : set;
}
function withoutRepeats(bodies) {
	const seen = new Set();
	return bodies.filter((body) => {
		if (!isMapping(body) || !isWhollyKnown(body)) return true;
		const set = [...body.data].filter(([, value]) => value.kind !== "null");
		const identity = String(set.map(([name, value]) => `${name}=${identityOf(value)}`).sort());
		return !seen.has(identity) && seen.add(identity);
	});
}
// src/simulate/body.ts
function evaluateBody(evaluation, body, schema, bindings, owner) {
	const configured = new Map();
	for (const attribute of body.attributes.values()) configured.set(attribute.name, evaluateArgument(evaluation, attribute, schema, bindings, owner));
	if (body.blocks.length === 0) return configured;
	evaluation.spend(body.blocks.length * COSTS.block);
	const nested = new Map();
	for (const block of body.blocks) {
		const name = generatedType(block);
		const inner = nestedSchema(schema, name);
		const items = entryFor(nested, name, () => []);
		if (block.type !== "dynamic") items.push(makeObject(evaluateBody(evaluation, block.body, inner, bindings, owner)));
		else {
			const unseen = evaluateDynamic(evaluation, block, inner, bindings, owner, items);
			if (unseen && configured.get(name)?.kind !== "unknown") configured.set(name, unseen);
		}
	}
	for (const [name, items] of nested) if (!configured.has(name)) configured.set(name, makeTuple(items));
	return configured;
}
function evaluateArgument(evaluation, attribute, schema, bindings, { block, address }) {
	const wanted = schema?.attributes.get(attribute.name)?.type;
	const value = evaluateMuted(evaluation, attribute.value, bindings);
	if (value.kind === "unknown" && address) evaluation.observations.push({
		kind: "unknown-setting",
		at: attribute,
		address,
		value
	});
	if (!wanted) return schema?.blocks.has(attribute.name) ? makeOpaque() : value;
	if (value.type === wanted) return value;
	const converted = convert(value, wanted, { at: attribute });
	if (!isMismatch(converted)) return converted;
	if (converted.reason !== "missing-attribute") evaluation.faults.push({
		kind: "argument",
		at: attribute.value,
		attribute,
		block,
		value,
		wanted,
		mismatch: converted
	});
	return makeOpaque(wanted);
}
function evaluateDynamic(evaluation, block, schema, outer, owner, items) {
	const attribute = block.body.attributes.get("for_each");
	const content = block.body.blocks.find(({ type }) => type === "content")?.body;
	if (!attribute || !content) return makeOpaque();
	const at = attribute.value;
	const value = evaluateMuted(evaluation, at, outer);
	const isRefusedMark = value.marks & 1 && !evaluation.release.sensitiveDynamicBlocks && value.type?.kind !== "any";
	const isWrongType = !isSequence(value) && !isMapping(value) && isPrimitive(typeOf(value));
	const problem = isRefusedMark ? "sensitive" : value.kind === "null" ? "null" : isWrongType ? "type" : void 0;
	if (problem) {
		evaluation.faults.push({
			kind: "repetition",
			at,
			problem,
			attribute,
			block,
			value
		});
		return makeOpaque();
	}
	if (isSurelyEmpty(value)) return void 0;
	const iterator = iteratorOf(block);
	if (value.kind === "unknown") return makeUnknown(OPAQUE, {
		kind: "expression",
		at,
		inputs: [value]
	});
	if (!isSequence(value) && !isMapping(value)) {
		owner.asStandIn?.(attribute, (inner) => {
			inner.faults.push(...owner.checkContent?.(block) ?? []);
			evaluateBody(inner, content, schema, bindAnyEntry(iterator, value, at, outer), owner);
		});
		return makeOpaque();
	}
	const entries = entriesOf(value, at);
	evaluation.spend(entries.length * COSTS.block);
	if (entries.length > 0) evaluation.faults.push(...owner.checkContent?.(block) ?? []);
	for (const [key, element] of entries) {
		const made = evaluateBody(evaluation, content, schema, bindEach(iterator, key, element, outer), owner);
		items.push(withMarks(makeObject(made), value.marks & 1));
	}
}
// src/plans/addresses.ts
const canonical = (address) => address.replace(/\\(?:u([\da-f]{4})|U(00(?:0[\da-f]|10)[\da-f]{4})|.)/g, (escape, short, long) => short ?? long ? String.fromCodePoint(parseInt(short ?? long, 16)) : escape);
const withoutKeys = (address) => address.replace(/\[(?:"(?:\\.|[^"\\])*"|[^\]]*)\]/g, "");
const stepsOf$2 = (block) => block.match(/(?:(?:data|ephemeral)\.)?[^.]+\.[^.]+/g) ?? [];
// src/simulate/imports.ts
const importedBy = perObject((root) => {
	const targets = root.imports.map((block) => {
		const names = [];
		let step = block.body.attributes.get("to")?.value;
		for (; step?.kind === "attribute" || step?.kind === "index"; step = step.source) if (step.kind === "attribute") names.unshift(step.name);
		return [...(step && staticPath(step)) ?? [], ...names].join(".");
	});
	return new Set(targets);
});
function isImported(root, address) {
	const imported = importedBy(root);
	return imported.size > 0 && imported.has(withoutKeys(address));
}
// src/simulate/reference-checks.ts
const BUILT_IN = new Set([
	"path",
	"terraform",
	"tofu",
	"self",
	"action",
	"list",
	"caller"
]);
function checkReferences(run, module, focus) {
	const { ordered, cycles } = definitionsOf(module);
	const record = (definition, fault) => run.record({
		module,
		definition,
		pass: "validate",
		path: "",
		standIn: void 0
	}, [fault]);
	for (const definition of ordered) {
		if (!isInFocus(definition, focus)) continue;
		for (const reference of definition.references) {
			const fault = reference.dynamic ? void 0 : faultOf(run, module, definition, reference);
			if (fault) record(definition, fault);
		}
	}
	for (const cycle of cycles) {
		const members = cycle.map(({ key, range }) => ({
			name: key,
			at: range
		}));
		record(cycle[0], {
			kind: "cycle",
			at: cycle[0].range,
			members
		});
	}
}
const contentFaultsIn = perObject(() => new Map());
function faultsInContent(run, module, definition, dynamic) {
	if (module.remote) return [];
	return entryFor(contentFaultsIn(run.tree), dynamic, () => definition.references.filter((reference) => reference.dynamic === dynamic).flatMap((reference) => faultOf(run, module, definition, reference) ?? []));
}
function faultOf(run, module, user, reference) {
	const { byKey } = definitionsOf(module);
	const { key, root, steps, length } = reference;
	const target = byKey.get(key);
	if (target) return target.kind === "resource" ? faultInResource(run, module, target.source, steps.slice(length)) : void 0;
	if (BUILT_IN.has(root.name)) return void 0;
	const at = steps[length - 1] ?? root;
	if (root.name === "each" || root.name === "count") {
		const isEach = root.name === "each";
		return (user.kind === "resource" || user.kind === "call" ? user.source[isEach ? "forEach" : "count"] : user.kind === "import" || user.kind === "provider") ? void 0 : {
			kind: "malformed",
			at,
			message: `\`${key}\` exists only inside a block that has \`${isEach ? "for_each" : "count"}\`.`
		};
	}
	if (length === 0 && reference.isAside || root.file.path.endsWith(".json") && !/^(var|local|module|data)$/.test(root.name) || !run.tree.isComplete(module)) return void 0;
	run.spend(byKey.size * 4);
	const prefix = key.slice(0, key.lastIndexOf(".") + 1);
	return {
		kind: "undeclared",
		at,
		name: key,
		candidates: [...byKey.keys()].filter((other) => /^(var|local|module)\./.test(key) ? other.startsWith(prefix) : !other.startsWith("output."))
	};
}
function faultInResource(run, module, resource, steps) {
	const first = steps[0];
	if (!first) return void 0;
	if (resource.count && first.kind === "attribute") return {
		kind: "missing-instance-key",
		at: first,
		expression: first,
		repetition: resource.count
	};
	if (!resource.count && !resource.forEach && first.kind === "index" && first.key.kind === "number") return {
		kind: "malformed",
		at: first,
		message: `\`${resource.address}\` has neither \`count\` nor \`for_each\`, so it takes no index.`
	};
	const rest = resource.count || resource.forEach ? steps.slice(1) : steps;
	if (rest.length < 2) return void 0;
	let schema = run.tree.schemaOf(module, resource);
	for (let position = 0; schema; position++) {
		const step = rest[position];
		const next = rest[position + 1];
		const nested = step?.kind === "attribute" ? schema.blocks.get(step.name) : void 0;
		if (nested?.nesting === "set" && next?.kind === "index") {
			const origin = {
				kind: "placeholder",
				at: resource.block,
				inputs: []
			};
			return {
				kind: "set-index",
				at: next,
				expression: next,
				collection: withOrigin(makeOpaque(setOf(nested.schema.type)), origin),
				key: makeOpaque()
			};
		}
		if (nested && nested.nesting !== "single") position++;
		schema = nested?.schema;
	}
}
// src/simulate/resources.ts
function evaluateResource(frame, definition) {
	const { run, node } = frame;
	const resource = definition.source;
	const { block } = resource;
	const schema = run.tree.schemaOf(node.module, resource);
	const { instances, standIn, assemble } = expand(frame, definition, resource);
	const isPlan = run.name === "plan";
	if (instances.length > 0) run.instantiated.add(resource.address);
	if (isPlan && resource.check) return { value: () => makeOpaque() };
	const asStandIn = isPlan ? (forEach, work) => frame.within(definition, forEach, work) : void 0;
	const checkContent = (dynamic) => faultsInContent(run, node.module, definition, dynamic);
	const waits = isPlan && resource.mode === "data" && instances.length > 0 ? waitsOf(frame, definition) : [];
	const members = instances.map(({ suffix, bindings }) => {
		const address = frame.address + resource.address + suffix;
		const owner = {
			block,
			asStandIn,
			checkContent,
			address: isPlan && resource.mode === "managed" ? address : void 0
		};
		const configured = frame.within(definition, standIn, (evaluation) => evaluateBody(evaluation, resource.config, schema, bindings, owner));
		if (!isPlan) return {
			address,
			bindings,
			pending: void 0,
			value: () => placeholder(frame, resource, schema, true)
		};
		const own = planInstance(frame, resource, address, configured, waits);
		const { plan, usesState = false } = run.inputs;
		const outcome = plan?.instances.revise({
			resource,
			address,
			schema,
			configured,
			planning: own.planning
		}, usesState) ?? own;
		for (const change of outcome.unknownChanges ?? []) frame.within(definition, standIn, ({ observations }) => observations.push({
			kind: "unknown-change",
			...change
		}));
		let value;
		return {
			address,
			bindings,
			pending: outcome.pending,
			value: () => value ??= valueOf(frame, resource, schema, configured, outcome)
		};
	});
	let value;
	return {
		value: () => value ??= isPlan ? assemble(members.map((member) => member.value())) : placeholder(frame, resource, schema, false),
		pending: () => standIn ? void 0 : firstPending(members, (member) => member.pending),
		finish() {
			if (isPlan && resource.mode === "managed") for (const { address } of members) run.instances.push(address);
			if (resource.conditions.length + resource.provisioners.length === 0) return;
			for (const member of members) {
				const bindings = {
					name: "self",
					value: member.value(),
					outer: member.bindings
				};
				checkConditions(frame, definition, resource.conditions, bindings, standIn);
				if (isPlan) continue;
				frame.within(definition, void 0, (evaluation) => {
					for (const { body } of resource.provisioners) evaluateBody(evaluation, body, void 0, bindings, { block });
				});
			}
		}
	};
}
function placeholder(frame, resource, schema, isSelf) {
	const origin = {
		kind: "placeholder",
		at: resource.block,
		inputs: []
	};
	if (!(frame.run.release.validatesTypedResources && !isSelf && !resource.count && !resource.forEach)) return makeUnknown(void 0, origin);
	return schema ? unknownInstance(schema, origin) : makeOpaque();
}
function planInstance(frame, resource, address, configured, waitsOn) {
	const { run } = frame;
	const at = resource.block;
	if (resource.mode === "managed") {
		const exists = run.inputs.state.exists(address);
		const origin = {
			kind: "resource",
			at,
			inputs: [],
			address,
			exists
		};
		if (exists && run.inputs.usesState || isImported(run.tree.root.module, address)) return {
			planning: {
				action: "read",
				origin
			},
			pending: void 0
		};
		return {
			planning: {
				action: "create",
				origin
			},
			pending: {
				address: resource.address,
				exists
			}
		};
	}
	const inputs = [...configured.values()].filter(holdsUnknown);
	if (inputs.length + waitsOn.length === 0) return {
		planning: {
			action: "read",
			origin: {
				kind: "resource",
				at,
				inputs,
				address,
				exists: true
			}
		},
		pending: void 0
	};
	return {
		planning: {
			action: "deferred",
			origin: {
				kind: "deferred",
				at,
				inputs,
				address,
				waitsOn
			}
		},
		pending: void 0
	};
}
function valueOf({ run, node }, resource, schema, configured, { planning, fill }) {
	let value = schema ? plannedValue(schema, configured, planning) : makeOpaque();
	const filled = fill?.(value);
	if (!schema) run.miss("provider", run.tree.providerOf(node.module, resource.provider).source);
	else if (!filled && planning.action === "read" && resource.mode === "data") run.miss("data", resource.type);
	value = filled ?? value;
	run.spend((value.kind === "object" ? value.data.size : 0) * COSTS.attribute);
	if (run.release.refinements) value = withPromisedId(resource.type, value);
	return withOrigin(value, planning.origin, resource.mode === "ephemeral" ? 2 : 0);
}
// src/simulate/simple-definitions.ts
function evaluateLocal(frame, definition) {
	const at = definition.source;
	const given = frame.within(definition, void 0, (evaluation) => evaluateMuted(evaluation, at.value, void 0));
	return new Settled(withOrigin(given, {
		kind: "local",
		at,
		inputs: [given]
	}), frame, definition, []);
}
function evaluateOutput(frame, definition) {
	const { value: attribute, type, block, sensitive, ephemeral, conditions } = definition.source;
	const given = frame.within(definition, void 0, (evaluation) => {
		if (!attribute) return makeOpaque();
		const value = evaluateMuted(evaluation, attribute.value, void 0);
		if (value.kind === "unknown" && !frame.caller && evaluation.pass === "plan") evaluation.observations.push({
			kind: "unknown-setting",
			at: attribute,
			address: definition.key,
			value
		});
		if (!type || !evaluation.release.typedOutputs) return value;
		const { type: wanted, defaults } = readConstraint(evaluation, type.value);
		const converted = convert(withDefaults(value, defaults), wanted, { at: type });
		if (!isMismatch(converted)) return converted;
		evaluation.faults.push({
			kind: "input",
			at: attribute.value,
			attribute,
			declaration: block,
			value,
			wanted,
			mismatch: converted
		});
		return makeOpaque(wanted);
	});
	const { lostOutputMarks, restoredOutputMarks } = frame.run.release;
	return new Settled(withOrigin(given, {
		kind: "output",
		at: block,
		inputs: [given]
	}, (sensitive ? lostOutputMarks && !restoredOutputMarks ? 128 : 1 : 0) | (ephemeral ? 2 : 0)), frame, definition, conditions);
}
function evaluateBlock(frame, definition) {
	const block = definition.source;
	frame.within(definition, void 0, (evaluation) => {
		if (definition.kind === "provider") evaluateBody(evaluation, block.body, void 0, void 0, { block });
		else if (definition.kind === "import") evaluateImport(evaluation, block);
		else if (evaluation.pass === "validate") {
			for (const assertion of block.body.blocks) if (assertion.type === "assert") evaluateBody(evaluation, assertion.body, void 0, void 0, { block });
		}
	});
	return { value: () => makeOpaque() };
}
function evaluateImport(evaluation, block) {
	if (evaluation.pass === "validate") return;
	const [attribute, id] = [block.body.attributes.get("for_each"), block.body.attributes.get("id")];
	let rounds = [void 0];
	if (attribute) {
		const value = evaluateMuted(evaluation, attribute.value, void 0);
		if (value.kind === "unknown") evaluation.faults.push({
			kind: "repetition",
			at: attribute.value,
			problem: "unknown",
			attribute,
			block,
			value
		});
		rounds = (isSequence(value) || isMapping(value) ? entriesOf(value, attribute.value) : []).map(([key, element]) => bindEach("each", key, element, void 0));
	}
	for (const bindings of rounds) {
		const value = id && evaluateMuted(evaluation, id.value, bindings);
		if (id && value?.kind === "unknown") evaluation.faults.push({
			kind: "repetition",
			at: id.value,
			problem: "unknown",
			attribute: id,
			block,
			value
		});
	}
}
// src/simulate/module-frame.ts
const IN_CYCLE = { value: () => makeOpaque() };
var ModuleFrame = class ModuleFrame {
	constructor(run, node, caller, baseline) {
		this.run = run;
		this.node = node;
		this.caller = caller;
		this.baseline = baseline;
		this.builtIns = void 0;
		this.definitions = definitionsOf(node.module);
		this.address = caller?.address ?? "";
		this.standIn = caller?.standIn;
		this.files = filesFor(run, node);
		if (caller) run.spend(this.definitions.count >> 1);
		this.results = new Array(this.definitions.count).fill(void 0);
		for (const cycle of this.definitions.cycles) for (const { index } of cycle) this.results[index] = IN_CYCLE;
	}
	enter(node, caller) {
		return new ModuleFrame(this.run, node, caller);
	}
	finish(focus) {
		const isShallow = this.caller && this.run.inputs.isShallow;
		for (const definition of this.definitions.ordered) {
			if (isShallow && definition.kind !== "variable" || this.isIdleDefault(definition)) continue;
			if (!isInFocus(definition, focus) || this.baseline && !this.baseline.changed.has(definition.key)) continue;
			this.evaluated(definition).finish?.(focus?.calls.get(definition.key));
		}
	}
	isIdleDefault({ kind, source }) {
		return kind === "variable" && source.validations.length === 0 && this.caller?.definition.source.arguments.has(source.name) === false;
	}
	resolve(prefix, name) {
		const definition = this.definitions.byPrefix.get(prefix)?.get(name);
		if (definition) return this.evaluated(definition).value();
		if (prefix !== "path" && prefix !== "terraform" && prefix !== "tofu") return void 0;
		const own = prefix === "path" ? prefix : "terraform";
		return entryFor(this.builtIns ??= new Map(), `${prefix}.${name}`, () => this.builtIn(own, name));
	}
	resolveCall(name, output) {
		const definition = this.definitions.byPrefix.get("module")?.get(name);
		return definition && this.evaluated(definition).value(output);
	}
	builtIn(prefix, name) {
		const { run } = this;
		if (name === "applying") return makeOpaque();
		if (run.name === "validate") return makeOpaque(STRING);
		let text;
		if (prefix === "terraform") {
			text = run.inputs.environment.workspace;
			if (text === void 0) run.miss("workspace", "terraform.workspace");
		} else if (name === "module") text = modulePath(run, this.node);
		else if (name === "root") text = ".";
		return text === void 0 ? makeOpaque(STRING) : makeString(text);
	}
	within(definition, standIn, work) {
		const { run, node } = this;
		const evaluation = new Evaluator(run, this);
		const { onValue } = run.inputs;
		if (onValue) evaluation.onSetting = this.watcher(definition, onValue);
		const result = work(evaluation);
		const { faults, observations, doubts } = evaluation;
		if (doubts > 0) run.doubtful.add(definition);
		if (faults.length + observations.length > 0) {
			const path = run.name === "plan" ? node.path : "";
			run.record({
				module: node.module,
				definition,
				pass: run.name,
				path,
				standIn: standIn ?? this.standIn
			}, faults, observations);
		}
		return result;
	}
	watcher({ key }, onValue) {
		const place = `${this.node.module.folder} ${key}\n${this.address}`;
		return (value) => onValue(place, value);
	}
	evaluated(definition) {
		const { index } = definition;
		let result = this.results[index];
		if (result) return result;
		if (result === null) return this.closeCycle(definition);
		if (this.baseline && !this.baseline.changed.has(definition.key)) return this.baseline.frame.evaluated(definition);
		this.run.spend(COSTS.definition);
		this.results[index] = null;
		this.run.underway.push({
			owner: this,
			definition
		});
		result = this.results[index] = this.evaluate(definition);
		this.run.underway.pop();
		return result;
	}
	evaluate(definition) {
		switch (definition.kind) {
			case "variable": return evaluateVariable(this, definition);
			case "local": return evaluateLocal(this, definition);
			case "resource": return evaluateResource(this, definition);
			case "call": return evaluateCall(this, definition);
			case "output": return evaluateOutput(this, definition);
			case "check":
			case "import":
			case "provider": return evaluateBlock(this, definition);
		}
	}
	closeCycle(definition) {
		const { underway } = this.run;
		const loop = underway.slice(underway.findIndex((entry) => entry.owner === this && entry.definition === definition));
		const members = loop.map((entry) => ({
			name: entry.definition.key,
			at: entry.definition.range
		}));
		for (const { owner, definition: input } of loop) {
			const { caller } = owner;
			const at = input.kind === "variable" && caller?.definition.source.arguments.get(input.source.name);
			if (!caller || !at) continue;
			caller.frame.within(caller.definition, void 0, ({ faults }) => faults.push({
				kind: "cycle",
				at,
				members
			}));
			break;
		}
		return IN_CYCLE;
	}
};
// src/simulate/run.ts
function incidentAt({ module, definition, pass, path, standIn }, event) {
	return {
		module,
		definition,
		pass,
		path,
		standIn,
		event
	};
}
const MOST_ALIKE = 2;
var Run = class {
	constructor(name, tree, inputs) {
		this.name = name;
		this.tree = tree;
		this.inputs = inputs;
		this.faults = [];
		this.observations = [];
		this.instances = [];
		this.instantiated = new Set();
		this.opaque = new Map();
		this.doubtful = new Set();
		this.standIns = new Set();
		this.standInPaths = new Set();
		this.received = new Map();
		this.isRejected = false;
		this.rejections = new Map();
		this.underway = [];
		this.steps = 0;
		this.instanceCount = 0;
		this.recorded = new Map();
		this.release = tree.release;
	}
	spend(steps) {
		this.tree.budget.spend(steps);
		if ((this.steps += steps) > LIMITS.steps) throw new LimitError(`it takes more than ${LIMITS.steps} evaluation steps`);
	}
	addInstances(count) {
		if ((this.instanceCount += count) > LIMITS.instances) throw new LimitError(`it has more than ${LIMITS.instances} instances`);
	}
	missFunction(name) {
		this.miss("function", name);
	}
	miss(kind, name) {
		addCount(entryFor(this.opaque, kind, () => new Map()), name);
	}
	record(site, faults, observations = []) {
		for (const event of faults) if (this.isFresh(site, event)) this.faults.push(incidentAt(site, event));
		for (const event of observations) if (this.isFresh(site, event)) this.observations.push(incidentAt(site, event));
	}
	isFresh(site, event) {
		const byCall = entryFor(this.recorded, site.path, () => new Map());
		const name = event.name;
		return addCount(entryFor(byCall, name === void 0 && !site.standIn ? event.kind : `${event.kind} ${site.standIn ? "?" : ""}${name ?? ""}`, () => new Map()), event.at) <= MOST_ALIKE;
	}
};
// src/simulate/simulate.ts
const NO_INPUTS = {
	environment: emptyEnvironment(true),
	state: {
		exists: () => false,
		mayHave: () => false
	}
};
const validations = new WeakMap();
const MOST_KEPT$1 = 6;
function validate(tree, focus) {
	return [...tree.nodes.values()].map((node) => validateModule(tree, node, focus));
}
const providersOf = perObject((module) => [...new Set([...module.resources.values()].map(({ provider }) => provider))]);
function validateModule(tree, node, focus) {
	const { module } = node;
	const context = [
		tree.release,
		tree.catalog,
		tree.isComplete(module),
		...providersOf(module).map((provider) => tree.providerOf(module, provider)),
		...[...module.calls.keys()].map((name) => node.children.get(name)?.module)
	];
	const earlier = validations.get(module) ?? [];
	const same = earlier.find((entry) => (!entry.focus || entry.focus === focus) && entry.context.every((part, index) => part === context[index]));
	if (same) return same.validation;
	const run = new Run("validate", tree, NO_INPUTS);
	const part = focus && focusOn(node, focus);
	if (!module.remote && (part || !focus)) {
		checkReferences(run, module, part);
		new ModuleFrame(run, node, void 0).finish(part);
	}
	const validation = {
		faults: run.faults,
		observations: run.observations
	};
	validations.set(module, [{
		context,
		focus,
		validation
	}, ...earlier.filter((entry) => !entry.focus || entry.focus === focus).slice(0, MOST_KEPT$1)]);
	return validation;
}
function startPlan(tree, inputs) {
	return new ModuleFrame(new Run("plan", tree, inputs), tree.root, void 0);
}
function startVariation(baseline, inputs, keys) {
	const { tree } = baseline.run;
	const changed = downstreamOf(tree.root.module, keys);
	return new ModuleFrame(new Run("plan", tree, inputs), tree.root, void 0, {
		frame: baseline,
		changed
	});
}
// src/rules/rewrites/edit.ts
const replace = (range, text) => ({
	range,
	text
});
const span = ({ file }, start, end) => ({
	file,
	start,
	end
});
const before = (range, text) => replace(span(range, range.start, range.start), text);
const after = (range, text) => replace(span(range, range.end, range.end), text);
const surround = (range, open, close) => [before(range, open), after(range, close)];
const callOn = (name, range) => surround(range, `${name}(`, ")");
function keepOnly(outer, inner, open = "", close = "") {
	return [replace(span(outer, outer.start, inner.start), open), replace(span(outer, inner.end, outer.end), close)];
}
const bindsLoosely = ({ kind }) => kind === "conditional" || kind === "binary" || kind === "unary";
const operand = (expression) => bindsLoosely(expression) ? `(${textOf$1(expression)})` : textOf$1(expression);
function fitted(text, parent) {
	return !parent || [
		"call",
		"tuple",
		"object",
		"wrapped",
		"template"
	].includes(parent.kind) ? text : `(${text})`;
}
function inPlaceOf(outer, inner, parent) {
	return bindsLoosely(inner) && (textOf$1(inner).includes("\n") || fitted("", parent) !== "") ? keepOnly(outer, inner, "(", ")") : keepOnly(outer, inner);
}
function rename(range, name, meant, atEnd = false) {
	const offset = atEnd ? textOf$1(range).lastIndexOf(name) : textOf$1(range).indexOf(name);
	return offset < 0 ? [] : [replace(span(range, range.start + offset, range.start + offset + name.length), meant)];
}
function respelling(range, name, meant, caution, atEnd = false) {
	return {
		description: `Write ${code(meant)}`,
		edits: rename(range, name, meant, atEnd),
		caution
	};
}
// src/rules/support/history.ts
const MOST_LINKS = 300;
const MOST_VISITED = 2e4;
function findLink(links, kind) {
	return links.find((link) => link.origin.kind === kind);
}
function inputsOf(origin) {
	if (origin.kind !== "conditional") return origin.inputs;
	const [condition, whenTrue, whenFalse] = origin.inputs;
	if (condition.kind === "unknown") return [condition];
	return condition.kind === "opaque" ? origin.inputs : [condition.data === false || condition.data === "false" ? whenFalse : whenTrue];
}
const PASSING = new Set([
	"variable",
	"argument",
	"assignment",
	"default",
	"local",
	"output",
	"converted",
	"conditional"
]);
function passage(start, links = []) {
	for (let value = start; value?.origin && links.length < MOST_LINKS;) {
		const origin = value.origin;
		links.push({
			origin,
			value
		});
		if (origin.kind === "part") passage(origin.inputs[1], links);
		const inputs = inputsOf(origin);
		const isPartOfUnseen = origin.kind === "expression" && (origin.at.kind === "attribute" || origin.at.kind === "index");
		value = origin.kind === "part" || isPartOfUnseen || PASSING.has(origin.kind) && inputs.length === 1 ? inputs[0] : void 0;
	}
	return links;
}
function ownPassage(start) {
	const links = [];
	for (let value = start; value?.origin && links.length < MOST_LINKS;) {
		const origin = value.origin;
		links.push({
			origin,
			value
		});
		const inputs = inputsOf(origin);
		value = origin.kind === "part" || PASSING.has(origin.kind) && inputs.length === 1 ? inputs[0] : void 0;
	}
	return links;
}
function trail(start, has, holds, allInputs) {
	const links = [];
	for (let value = start; value && links.length < MOST_LINKS;) {
		const origin = value.origin;
		if (!has(value)) {
			for (let holder = value; holder && links.length < MOST_LINKS;) {
				passage(holder, links);
				const made = ownPassage(holder).at(-1)?.origin;
				const sources = made?.kind === "call" ? made.inputs.filter((input) => holds(input) && !has(input)) : [];
				holder = sources.length === 1 ? sources[0] : void 0;
			}
			value = membersOf$1(value).find(holds);
		} else if (!origin) break;
		else {
			links.push({
				origin,
				value
			});
			if (origin.kind === "part" && has(origin.inputs[0])) passage(origin.inputs[1], links);
			const inputs = allInputs ? origin.inputs : inputsOf(origin);
			const own = inputs.filter(has);
			value = own.find((input) => own.length === 1 || findLink(ownPassage(input), "hidden")) ?? own[0] ?? inputs.find(holds);
		}
	}
	return links;
}
const isUnknown = (value) => value.kind === "unknown";
const unknownTrail = (value) => trail(value, isUnknown, holdsUnknown, false);
function markTrail(value, marks) {
	return trail(value, (part) => (part.marks & marks) !== 0, (part) => (part.deep & marks) !== 0, true);
}
function unknownCauses(values) {
	const links = [];
	const visited = new Set(values.filter(holdsUnknown));
	for (const value of visited) {
		if (visited.size > MOST_VISITED) break;
		let next = membersOf$1(value);
		if (value.kind === "unknown" && value.origin) {
			links.push({
				origin: value.origin,
				value
			});
			next = value.origin.kind === "part" && value.origin.inputs[0].origin ? [value.origin.inputs[0]] : inputsOf(value.origin);
			if (value.origin.kind !== "deferred" && next.some(isUnknown)) next = next.filter(isUnknown);
		}
		for (const input of next) if (holdsUnknown(input)) visited.add(input);
	}
	return links;
}
// src/rules/support/steps.ts
function callStep(name, value, inputs) {
	const call = code(`${name}()`);
	if (value.kind === "unknown") {
		if (inputs.length === 0) return `${call} is known only after apply`;
		return inputs.some((input) => input.kind === "unknown") ? void 0 : `${call} makes the whole value unknown, as a part of it is`;
	}
	if (value.marks & 1 && !inputs.some((input) => input.marks & 1)) return `${call} makes the whole value sensitive`;
	return `${call} gives ${describe(value)}`;
}
function stepOf({ origin, value }) {
	const say = (message, at = origin.at) => message ? {
		message: capitalised(message),
		at
	} : void 0;
	switch (origin.kind) {
		case "resource": return say(`${code(addressOf(origin.at))} ${origin.at.type === "resource" ? "is planned here" : "is read here"}`, origin.at.header);
		case "deferred": return say(`${code(addressOf(origin.at))} is not read until apply`, origin.at.header);
		case "placeholder":
		case "probe":
		case "variable": {
			const isMarked = value.marks & 3 && origin.at.body.attributes.has("sensitive");
			return say(`${code(addressOf(origin.at))} is declared ${isMarked ? "sensitive " : ""}here`, origin.at.header);
		}
		case "argument": return {
			message: `It is passed to the module as ${code(origin.at.name)}`,
			at: origin.at,
			argument: origin.at
		};
		case "assignment": return say(`${code(`var.${origin.at.name}`)} is set here`);
		case "default": return say("The default applies");
		case "local": return say(`It is held in ${code(`local.${origin.at.name}`)}`);
		case "output": {
			const value = origin.at.body.attributes.get("value");
			return say(`It leaves the module as the output ${code(origin.at.labels[0] ?? "")}`, value ?? origin.at.header);
		}
		case "part": return say(value.kind === "unknown" && isSource(origin.inputs[0]) ? `${nameOf(origin.at)} is known only after apply` : void 0);
		case "hidden": return say(`${code(`${origin.at.name}()`)} makes the whole value unknown, as a part of it is`);
		case "call": return say(callStep(origin.at.name, value, origin.inputs));
		case "conditional": return say(origin.inputs[0].kind === "unknown" ? "This condition is unknown, and so is the result" : void 0);
		case "converted": return say(`It is converted from ${describeExactly(typeOf(origin.inputs[0]))} to ${describeExactly(typeOf(value))}`);
		case "expression": return say(origin.at.kind === "for" && value.kind === "unknown" ? "This `for` is unknown, as its collection, a key or its filter is" : void 0);
	}
}
const isSource = (value) => value.origin?.kind === "resource" || value.origin?.kind === "deferred";
function stepsOf$1(links) {
	const places = new Set();
	return links.toReversed().flatMap((link) => {
		const step = stepOf(link);
		if (!step || places.has(step.at)) return [];
		places.add(step.at);
		return [step];
	});
}
const stepsTo = (...values) => stepsOf$1(values.toReversed().flatMap((value) => passage(value)));
// src/rules/argument-expansion.ts
const TAKES_EACH = new Set([
	"merge",
	"min",
	"max",
	"cidrsubnets"
]);
function withoutDots(call) {
	const last = call.args.at(-1);
	const dots = call.file.text.indexOf("...", last.end);
	return {
		description: "Pass it as one argument",
		edits: [replace(span(call, dots, dots + 3), "")]
	};
}
function explainRefused({ plan }, { at, expression, value }) {
	const last = expression.args.at(-1);
	const { kind } = typeOf(value);
	const shared = {
		at,
		diagnostic: "Invalid expanding argument value",
		culprits: [value],
		trace: () => stepsTo(value)
	};
	if (kind === "any" && value.kind !== "null") return {
		...shared,
		problem: `${plan.release.name} can't expand a value whose type is not yet decided`,
		cause: `It first checks the call without the variables' values, and ${nameOf(last)} then has no type. Terraform 0.13 and later accept it.`,
		advice: "Upgrade, or pass the arguments one by one.",
		rewrites: () => [{
			description: "Give it a type with `flatten()`",
			edits: surround(last, "flatten([", "])"),
			caution: "Lists among its elements are flattened too."
		}]
	};
	const values = {
		description: "Expand the map's values",
		edits: callOn("values", last),
		caution: "They are passed in the order of their keys."
	};
	return {
		...shared,
		problem: `\`...\` can't expand ${describe(value)}`,
		cause: `${capitalised(nameOf(last))} is ${describe(value)}, and \`...\` needs a list, tuple or set.`,
		advice: "Expand `values()` of a map, or drop the `...`.",
		rewrites: () => value.kind === "null" ? [] : kind === "map" || kind === "object" ? [values, withoutDots(expression)] : [withoutDots(expression)]
	};
}
function explainCall({ at, expression: call, args, failure }) {
	const [last, value] = [call.args.at(-1), args.at(-1)];
	if (!last || !value || failure.reason === "null") return void 0;
	const name = code(`${call.name}()`);
	const shared = {
		at,
		diagnostic: "Invalid function argument",
		culprits: [value],
		trace: () => stepsTo(value)
	};
	if (call.expands) {
		if (failure.reason !== "arity" && !(failure.reason === "type" && [
			"join",
			"flatten",
			"concat",
			"toset",
			"tolist"
		].includes(call.name))) return void 0;
		return {
			...shared,
			problem: `\`...\` gives ${name} arguments that it can't take`,
			cause: `It passes each element of ${nameOf(last)} on its own, and ${name} fails: ${failure.detail}.`,
			advice: "Drop the `...`, or expand a list that has the right elements.",
			dependsOnContent: failure.reason === "arity",
			rewrites: () => [withoutDots(call)]
		};
	}
	if (!(value.kind !== "null" && isListLike(typeOf(value))) || !TAKES_EACH.has(call.name) || call.name === "cidrsubnets" && args.length < 2 || (failure.argument ?? args.length - 1) !== args.length - 1) return void 0;
	return {
		...shared,
		problem: `${name} is given a list where it takes the elements one by one`,
		cause: `${capitalised(nameOf(last, "the last argument"))} is a list, and without \`...\` it is a single argument.`,
		advice: "Add `...` after it.",
		rewrites: () => [{
			description: "Expand it with `...`",
			edits: [after(last, "...")]
		}]
	};
}
const argumentExpansion = {
	id: "argument-expansion",
	kinds: ["expansion", "call"],
	summary: "`...` is missing, misplaced, or used before Terraform 0.13 on a value of undecided type",
	manual: {
		why: "`merge()`, `min()`, `max()` and `cidrsubnets()` take each item as an argument of its own. `...` after the last argument spreads a list, tuple or set into such arguments; it does not work on a map.",
		bad: `output "tags" {
  value = merge([{ team = "web" }, { tier = "gold" }])
}`,
		good: `output "tags" {
  value = merge([{ team = "web" }, { tier = "gold" }]...)
}`
	},
	explain(scene) {
		const { event } = scene;
		return event.kind === "expansion" ? explainRefused(scene, event) : explainCall(event);
	}
};
// src/rules/support/shapes.ts
const isCallOf = (node, name) => node.kind === "call" && node.name === name && node.args.length === 1 && !node.expands;
function isEmptyLiteral(expression) {
	const inner = unwrap(expression);
	if (inner.kind === "call" && /^to(list|set|map)$/.test(inner.name) && inner.args.length === 1) return isEmptyLiteral(inner.args[0]);
	return (inner.kind === "tuple" || inner.kind === "object") && inner.items.length === 0;
}
// src/rules/rewrites/conversions.ts
function identifierOf({ name, value: given }, value, wanted) {
	const type = typeOf(value);
	if (wanted !== STRING || type.kind !== "object" || !(value.marks & 16) || !isAccess(unwrap(given))) return [];
	const attribute = [/(arn|name|self_link)$/.exec(name)?.[0], "id"].find((one) => one && type.attributes.has(one));
	return attribute ? [{
		description: `Pass its \`${attribute}\``,
		edits: [after(given, `.${attribute}`)],
		caution: "Check that this is the attribute that the argument takes."
	}] : [];
}
function conversions(given, value, wanted, { path, from, to }) {
	const expression = unwrap(given);
	const type = typeOf(value);
	const rewrites = [];
	const add = (description, edits, caution) => void rewrites.push({
		description,
		edits,
		caution
	});
	if (isEmptyLiteral(expression) && isListLike(type) !== isListLike(wanted) && !isPrimitive(wanted)) add(`Write an empty ${isListLike(wanted) ? "list" : "map"}`, [replace(expression, isListLike(wanted) ? "[]" : "{}")]);
	else if (isListLike(wanted) && isListLike(type) && isListLike(from) && !isListLike(to) && path.length <= 1) {
		const only = expression.kind === "tuple" && expression.items.length === 1 ? expression.items[0] : void 0;
		if (only) add("It is already a list, so it needs no brackets", keepOnly(expression, only), "It fails for a value that is not a list.");
		add("`flatten()` makes one list of them all", callOn("flatten", given));
	} else if (isListLike(wanted) && !isListLike(type)) {
		const element = memberTypes(wanted)[0];
		if (isPrimitive(type) || element && isMapLike(element)) add("Put it in a list", surround(given, "[", "]"), "It becomes a list of one, even if it holds several items in one string.");
		if (isMapLike(type)) add("Pass the map's values", callOn("values", given), "The keys are left out.");
	} else if (isPrimitive(wanted) && isListLike(type)) {
		const only = expression.kind === "tuple" && expression.items.length === 1 ? expression.items[0] : void 0;
		if (only) add("Pass the value without brackets", keepOnly(expression, only));
		else add("`one()` takes the only element", callOn("one", given), "It gives null for an empty list, and fails on a longer one.");
	}
	if (to.kind === "bool" && expression.kind === "number" && /^[01]$/.test(expression.digits)) add("Write it as a bool", [replace(expression, expression.digits === "1" ? "true" : "false")]);
	return rewrites;
}
function elementOf(collection) {
	return collection && isCollection(collection.type) ? {
		type: collection.type.element,
		defaults: collection.defaults?.element,
		isOptional: false
	} : void 0;
}
function dynamicAround(module, name) {
	const range = definitionAt(module, name)?.range;
	let found;
	let block = range && "body" in range ? range : void 0;
	while (block) {
		const inner = block.body.blocks.find((nested) => contains$1(nested, name));
		if (inner && block.type === "dynamic" && iteratorOf(block) === name.name) found = block;
		block = inner;
	}
	return found;
}
function declaredOf(plan, given, hops = 0) {
	const expression = unwrap(given);
	const module = moduleAt(plan.tree, expression);
	if (!module || hops > 20) return void 0;
	const through = (source) => source && declaredOf(plan, source, hops + 1);
	if (expression.kind === "name") {
		const loop = ancestorsOf(plan.tree, expression).find((node) => node.kind === "for" && node.valueName === expression.name && !contains$1(node.collection, expression));
		return loop?.kind === "for" ? elementOf(through(loop.collection)) : void 0;
	}
	if (expression.kind === "conditional" && isEmptyLiteral(expression.whenFalse)) {
		const chosen = through(expression.whenTrue);
		return chosen && {
			...chosen,
			isOptional: false
		};
	}
	if (expression.kind === "tuple" && expression.items.length === 1) {
		const only = through(expression.items[0]);
		return only && {
			type: listOf(only.type),
			defaults: { element: only.defaults },
			isOptional: false
		};
	}
	if (!isAccess(expression)) return void 0;
	const [root, key] = [textOf$1(expression.source), keyOf$1(expression) ?? ""];
	if (root === "local") return through(module.locals.get(key)?.value);
	if (root === "each") {
		const source = definitionAt(module, expression)?.source;
		return key === "value" && source && "forEach" in source ? elementOf(through(source.forEach?.value)) : void 0;
	}
	const dynamic = key === "value" && expression.source.kind === "name" ? dynamicAround(module, expression.source) : void 0;
	if (dynamic) return elementOf(through(dynamic.body.attributes.get("for_each")?.value));
	if (root === "var") {
		const variable = module.variables.get(key);
		const declaration = variable && declarationOf(plan, variable);
		return declaration && {
			...declaration,
			isOptional: declaration.fallback?.kind === "null"
		};
	}
	const parent = through(expression.source);
	if (parent?.type.kind !== "object") return elementOf(parent);
	const type = parent.type.attributes.get(key);
	const isOptional = !!parent.type.optional?.has(key) && (parent.defaults?.values?.get(key)?.kind ?? "null") === "null";
	return type && {
		type,
		defaults: parent.defaults?.members?.get(key),
		isOptional
	};
}
// src/rules/rewrites/references.ts
const keyText = (step) => step.kind === "attribute" ? quote(step.name) : textOf$1(step.key);
function blockNamed(module, reference) {
	const text = textOf$1(reference);
	return text.startsWith("module.") ? module.calls.get(text.slice(7)) : module.resources.get(text);
}
function hasAtMostOne(block) {
	const isSmall = (given) => {
		const count = unwrap(given);
		return count.kind === "conditional" ? isSmall(count.whenTrue) && isSmall(count.whenFalse) : /^[01]$/.test(textOf$1(count));
	};
	return !!block?.count && isSmall(block.count.value);
}
function literalOf(module, given, hops = 0) {
	const expression = unwrap(given);
	if (!isAccess(expression)) return expression;
	const { source } = expression;
	if (source.kind === "name") {
		const local = source.name === "local" && hops < 20 ? module.locals.get(keyOf$1(expression) ?? "") : void 0;
		return local && literalOf(module, local.value, hops + 1);
	}
	const parent = literalOf(module, source, hops);
	return parent?.kind === "object" && parent.items.every(({ key }) => key.kind === "string") ? parent.items.findLast(({ key }) => key.kind === "string" && key.value === keyOf$1(expression))?.value : void 0;
}
function cannotFail(module, given) {
	const expression = unwrap(given);
	switch (expression.kind) {
		case "string":
		case "number":
		case "constant":
		case "name": return true;
		case "tuple": return expression.items.every((item) => cannotFail(module, item));
		case "object": return expression.items.every(({ key, value }) => key.kind === "string" && cannotFail(module, value));
		case "splat": return !!blockNamed(module, expression.source)?.count && /^(\[\*\]|\.\*)(\.[\w-]+)?$/.test(textOf$1(expression.each));
		case "attribute":
		case "index": {
			const { source } = expression;
			if (/^(var|local|each|count|path)\.[\w-]+$/.test(textOf$1(expression)) || blockNamed(module, expression)) return true;
			const block = blockNamed(module, source);
			if (block) return expression.kind === "attribute" && !block.count && !block.forEach && !block.enabled;
			return source.kind !== "name" && literalOf(module, expression) !== void 0;
		}
		default: return isEmptyLiteral(expression);
	}
}
function stepsOf(plan, reference) {
	const module = moduleAt(plan.tree, reference);
	const steps = [];
	let base = unwrap(reference);
	for (; isAccess(base) && !cannotFail(module, base); base = base.source) {
		const parent = declaredOf(plan, base.source);
		const isPosition = base.kind === "index" && (base.key.kind === "number" || textOf$1(base.key) === "count.index" || parent?.type.kind === "list" || !!blockNamed(module, base.source)?.count);
		const isDeclared = parent?.type.kind === "object" && parent.type.attributes.has(keyOf$1(base) ?? "") || base.kind === "attribute" && base.source.kind === "index" && !!blockNamed(module, base.source.source);
		steps.unshift({
			access: base,
			parent,
			risk: isPosition ? "position" : isDeclared ? "none" : "key"
		});
	}
	return {
		base,
		steps
	};
}
function stepsInside(plan, expression) {
	const steps = [];
	visit(expression, (node, parent) => {
		if (parent?.kind === "for" && node !== parent.collection || parent?.kind === "conditional" && node !== parent.condition || parent?.kind === "splat" && node === parent.each || node.kind === "call" && (node.name === "try" || node.name === "can")) return false;
		if (isAccess(node) && !(parent && isAccess(parent) && parent.source === node)) steps.unshift(...stepsOf(plan, node).steps);
	});
	return steps;
}
const needsGuard = ({ risk, parent }) => risk === "position" || !!parent?.isOptional;
// src/rules/rewrites/guards.ts
function asConditional({ plan }, logic) {
	const { operator } = logic;
	const isLink = (node) => node?.kind === "binary" && node.operator === operator;
	const ancestors = ancestorsOf(plan.tree, logic);
	let chain = logic;
	for (let next = ancestors[0]; isLink(next); next = ancestors[0]) chain = ancestors.shift();
	const gaps = [];
	for (let link = chain; isLink(link); link = link.left) gaps.unshift(span(link, link.left.end, link.right.start));
	const isAnd = operator === "&&";
	const middles = gaps.map((gap, index) => {
		const text = textOf$1(gap).replace(operator, isAnd ? "?" : "? true :");
		return replace(gap, isAnd && index < gaps.length - 1 ? `${text}(` : text);
	});
	const [open, close] = fitted("", ancestors[0]) === "" ? ["", ""] : ["(", ")"];
	const fallbacks = isAnd ? gaps.map(() => " : false").join(")") : "";
	return {
		description: `In ${plan.release.name}, \`${operator}\` evaluates both sides. A conditional uses only the side that it needs`,
		edits: [
			before(chain, open),
			...middles,
			after(chain, fallbacks + close)
		],
		isEquivalent: true
	};
}
const isLogic = (node) => "operator" in node && (node.operator === "&&" || node.operator === "||");
function idleGuards({ event: { at }, plan }) {
	if (plan.release.shortCircuits) return [];
	return ancestorsOf(plan.tree, at).filter(isLogic).filter(({ right }) => contains$1(right, at));
}
const workingGuards = (scene) => idleGuards(scene).map((logic) => asConditional(scene, logic));
function defaultForNull({ plan }, given) {
	const call = unwrap(given);
	if (call.kind !== "call" || call.file.remote || !hasOneDefault(call)) return [];
	const [source, key, fallback] = [
		call.args[0],
		call.args[1],
		call.args.at(-1)
	];
	const explanation = `\`${call.name}()\` uses its default only for a missing attribute, and this one is there, as null.`;
	const description = `${explanation} \`coalesce()\` replaces a null`;
	const caution = "A null, or an empty string, now takes the default.";
	const parent = call.name === "lookup" ? declaredOf(plan, source)?.type : void 0;
	const isDeclared = parent ? parent.kind === "object" && key.kind === "string" && isName(key.value) && parent.attributes.has(key.value) : call.name === "try" && stepsInside(plan, source).every((step) => step.risk === "none" && !needsGuard(step));
	const value = !isDeclared ? textOf$1(call) : parent && key.kind === "string" ? `${textOf$1(source)}.${key.value}` : operand(source);
	const test = fitted(`${value} != null ? ${value} : ${operand(fallback)}`, ancestorsOf(plan.tree, call)[0]);
	return [{
		description,
		caution,
		edits: isDeclared && !parent ? rename(call, "try", "coalesce") : [replace(call, `coalesce(${value}, ${textOf$1(fallback)})`)]
	}, {
		description: `${explanation} A conditional replaces a null`,
		caution: "A null now takes the default.",
		edits: [replace(call, test)]
	}];
}
function lookupForTry(given) {
	const call = unwrap(given);
	if (call.kind !== "call" || call.name !== "try" || call.args.length !== 3) return [];
	return [{
		description: "`lookup()` is the function that takes a map, a key and a default",
		edits: rename(call, "try", "lookup"),
		caution: "It gives the entry, where `try()` gave the whole map."
	}];
}
// src/rules/argument-type.ts
const argumentType = {
	id: "argument-type",
	kinds: ["argument"],
	summary: "A value does not convert to the type of a resource's argument",
	manual: {
		why: "Each argument has a type in the provider's schema. Numbers, bools and strings convert to each other, and a set fills a list, but a string is never a list, a list inside a list is not flattened, and a whole resource is not its id.",
		bad: `resource "random_shuffle" "zones" {
  input = "eu-west-1a"
}`,
		good: `resource "random_shuffle" "zones" {
  input = ["eu-west-1a"]
}`
	},
	explain({ event }) {
		const { at, attribute, value, wanted, mismatch } = event;
		const isResource = value.marks & 16 && typeOf(value).kind === "object";
		return {
			at,
			problem: `${code(attribute.name)} needs ${describeType(wanted)}`,
			diagnostic: "Incorrect attribute value type",
			cause: explainMismatch(nameOf(attribute.value, "the value"), value, mismatch),
			advice: isResource ? "Pass one of its attributes, such as `id`." : `Give it ${describeType(wanted)}.`,
			culprits: [value],
			dependsOnContent: mismatch.reason === "text",
			trace: () => stepsTo(value),
			rewrites: () => [
				...lookupForTry(attribute.value),
				...identifierOf(attribute, value, wanted),
				...conversions(attribute.value, value, wanted, mismatch)
			]
		};
	}
};
// src/rules/rewrites/instances.ts
function usesOf(definition, reference) {
	const uses = [];
	for (const attribute of attributesOf(definition)) visit(attribute.value, (node) => {
		if (node.kind === "attribute" && node.source.kind === "name" && `${node.source.name}.${node.name}` === reference) uses.push(node);
	});
	return uses;
}
function allowsOnlyKey(definition, use) {
	if (definition.kind !== "resource") return false;
	const { provisioners } = definition.source;
	const isOnDestroy = ({ body }) => /destroy/.test(textOf$1(body.attributes.get("when") ?? {
		...body,
		end: body.start
	}));
	return attributesOf(definition).some((attribute) => attribute.name === "replace_triggered_by" && contains$1(attribute, use)) || provisioners.some((block) => contains$1(block, use) && (block.type === "connection" ? provisioners.some(isOnDestroy) : isOnDestroy(block)));
}
const mentionsIn = perObject((module) => {
	const found = new Map();
	const { byKey, ordered } = definitionsOf(module);
	const users = new Map([...module.providerBlocks.flatMap(({ body }) => attributesIn(body).map((attribute) => [attribute, void 0])), ...ordered.flatMap((user) => attributesOf(user).map((attribute) => [attribute, user]))]);
	for (const [attribute, user] of users) visit(attribute.value, (node, parent) => {
		const name = node.kind === "attribute" && (node.source.kind === "name" || textOf$1(node).startsWith("data.")) ? textOf$1(node) : "";
		if (byKey.has(name)) append(found, name, {
			node,
			parent,
			attribute,
			user
		});
	});
	return found;
});
const mentionsOf = (module, key) => mentionsIn(module).get(key) ?? [];
function areKeysRead(module, key) {
	return mentionsOf(module, key).some(({ node, parent, attribute, user }) => {
		if (parent?.kind === "for") return parent.collection === node && parent.keyName !== void 0 && parent.keyName !== "_";
		if (parent?.kind === "call") return parent.name !== "values" && parent.name !== "length";
		if (parent) return parent.kind === "index" || parent.kind === "attribute";
		if (user?.kind === "local") return areKeysRead(module, user.key);
		return attribute.name === "for_each" && !!user && usesOf(user, "each.key").length > 0;
	});
}
// src/rules/rewrites/keys.ts
function singular(collection, ...around) {
	const last = /([a-z]+?)(ies|(?<=ss)es|(?<!s)s)?[^a-z]*$/.exec(textOf$1(collection.kind === "splat" ? collection.each : collection).slice(-100));
	const word = last?.[2] === "ies" ? `${last[1]}y` : last?.[1];
	return freshName(word && word.length > 1 && !/^(for|in|if|var|local|each|count|data|module|path|self|terraform|null|true|false|index|key)$/.test(word) ? word : "item", collection, ...around);
}
const SOUNDS_SECRET = /secret|passw|pwd|token|private|credential|(api|access|license)_?key|^value$|^content$/i;
function keyableAttributes(members) {
	const [first] = members;
	if (first?.kind !== "object") return [];
	const isKeyable = (name) => members.every((member) => {
		const part = member.kind === "object" ? member.data.get(name) : void 0;
		return (part?.kind === "string" || part?.kind === "number") && !((part.marks | member.marks) & 139);
	});
	const rank = (name) => /^(name|key)$/.test(name) ? 0 : /(name|key|id)$/.test(name) ? 1 : 2;
	return [...first.data.keys()].filter((name) => isName(name) && !SOUNDS_SECRET.test(name) && isKeyable(name)).sort((a, b) => rank(a) - rank(b));
}
const partsOf = (member, names) => names.map((name) => member.data.get(name));
const tellApart = (members, names) => new Set(members.map((member) => partsOf(member, names).map((part) => printValue(part)).join())).size === members.length;
function keyAttribute(members) {
	return keyableAttributes(members).find((name) => partsOf(members[0], [name])[0].kind === "string" && tellApart(members, [name]));
}
const MOST_KEY_PARTS = 3;
function keyExpression(members, item) {
	const single = keyAttribute(members);
	if (single) return `${item}.${single}`;
	const names = keyableAttributes(members);
	const parts = names.slice(0, MOST_KEY_PARTS).map((_, last) => names.slice(0, last + 1)).find((some) => tellApart(members, some));
	if (parts?.length === 1) return `${item}.${parts[0]}`;
	return parts && `"${parts.map((name) => `\${${item}.${name}}`).join("/")}"`;
}
function fullerKey({ module, definition }, { key, valueName }, collection) {
	if (!key || usesOf(definition, "each.key").length > 0 || areKeysRead(module, definition.key)) return [];
	const isText = textOf$1(key).startsWith("\"");
	const members = membersOf$1(collection);
	const names = keyableAttributes(members);
	const used = names.filter((name) => textOf$1(key).includes(`${valueName}.${name}`));
	const lacking = names.find((name) => !used.includes(name) && tellApart(members, [...used, name]));
	if (!lacking) return [];
	const part = `-\${${valueName}.${lacking}}`;
	return [{
		description: `Put \`${lacking}\` into the key, which tells the elements apart`,
		edits: isText ? [before(span(key, key.end - 1, key.end), part)] : surround(key, "\"${", `}${part}"`),
		caution: "The instances get new keys.",
		rekeys: [definition.key]
	}];
}
function freshName(wanted, ...ranges) {
	const words = new Set(ranges.flatMap((range) => textOf$1(range).match(/(?<![.\w-])[\w-]+/g) ?? []));
	let name = wanted;
	for (let suffix = 2; words.has(name); suffix++) name = `${wanted}${suffix}`;
	return name;
}
// src/rules/rewrites/arms.ts
function negated(condition) {
	const inner = unwrap(condition);
	if (inner.kind === "unary" && inner.operator === "!") return textOf$1(inner.operand);
	if (inner.kind !== "binary" || inner.operator !== "==" && inner.operator !== "!=") return `!${operand(condition)}`;
	return `${textOf$1(inner.left)} ${inner.operator === "==" ? "!=" : "=="} ${textOf$1(inner.right)}`;
}
const pathsIn = (expression) => collectTraversals(expression, [], []).map(({ root, steps }) => `${textOf$1(steps.at(-1) ?? root)}.`);
function isShielded({ plan }, { condition }, arm) {
	const tested = pathsIn(condition);
	return pathsIn(arm).some((path) => tested.some((other) => path.replaceAll("[", ".").startsWith(other) || other.startsWith(path))) || !!declaredOf(plan, arm)?.isOptional || stepsInside(plan, arm).some((step) => needsGuard(step) || step.access.kind === "index");
}
function filtered(scene, conditional, full, empty, value) {
	const { condition, whenTrue } = conditional;
	if (!isMapLike(typeOf(value)) && !isListLike(typeOf(value))) return [];
	const caution = "Its elements are no longer converted to one type.";
	const test = full === whenTrue ? textOf$1(condition) : negated(condition);
	if (isShielded(scene, conditional, full) || test.includes("\n")) return isMapLike(typeOf(value)) ? [{
		description: "`null` takes the type of the other arm, and `merge()` makes an empty map of it",
		edits: [...surround(conditional, "merge({}, ", ")"), replace(empty, "null")],
		caution
	}] : [{
		description: "A list of one needs no common type, and `concat()` unpacks it",
		edits: [
			before(conditional, "concat([], ("),
			...surround(full, "[", "]"),
			replace(empty, "[]"),
			after(conditional, ")...)")
		],
		caution
	}];
	const [key, item] = [freshName("key", conditional), freshName("value", conditional)];
	return [{
		description: "A `for` with an `if` needs no common type",
		edits: isMapLike(typeOf(value)) ? keepOnly(conditional, full, `{ for ${key}, ${item} in `, ` : ${key} => ${item} if ${test} }`) : keepOnly(conditional, full, `[for ${item} in `, ` : ${item} if ${test}]`),
		caution: `The collection is now evaluated whatever the condition, so it must never be null. ${caution}`
	}];
}
function withSharedStart({ condition, whenTrue, whenFalse, ...conditional }) {
	const [yes, no] = [whenTrue, whenFalse].map((arm) => arm.kind === "tuple" ? arm.items.map(textOf$1) : []);
	const shared = yes.length < no.length ? yes : no;
	if (shared.length === 0 || shared.some((_, index) => yes[index] !== no[index])) return [];
	const list = (items) => `[${items.join(", ")}]`;
	const choice = `${textOf$1(condition)} ? ${list(yes.slice(shared.length))} : ${list(no.slice(shared.length))}`;
	return [{
		description: "Keep what both arms share out of the conditional",
		edits: [replace(conditional, `concat(${list(shared)}, ${choice})`)],
		caution: "The shared elements are no longer converted to the type of the others."
	}];
}
function padded(conditional, arms) {
	const edits = [unwrap(conditional.whenTrue), unwrap(conditional.whenFalse)].map((literal, side) => {
		const [own, other] = [arms[side], arms[1 - side]];
		if (own.kind !== "object" || other.kind !== "object" || !isPrintable(other)) return void 0;
		const lacking = [...other.data.keys()].filter((name) => !own.data.has(name)).map((name) => `${printKey(name)} = null`);
		const last = literal.kind === "object" ? literal.items.at(-1) : void 0;
		if (lacking.length === 0) return [];
		if (!last) return void 0;
		const indent = /\n[ \t]*$/.exec(literal.file.text.slice(literal.start, last.key.start))?.[0];
		const lineEnd = last.value.end + literal.file.text.slice(last.value.end, literal.end).search(/\r?\n|\s*\}$/);
		return [indent ? after({
			...literal,
			end: lineEnd
		}, lacking.map((line) => indent + line).join("")) : after(last.value, `, ${lacking.join(", ")}`)];
	});
	if (!edits[0] || !edits[1] || edits.flat().length === 0) return [];
	const caution = "The result now has these attributes, as null, where it lacked them.";
	return [{
		description: "Give both arms the same attributes",
		edits: [...edits[0], ...edits[1]],
		caution
	}];
}
function isRecord({ plan }, arm, value) {
	const type = typeOf(value);
	if (type.kind !== "object") return false;
	return value.kind !== "object" || declaredOf(plan, arm)?.type.kind === "object" || new Set(memberTypes(type).map(({ kind }) => kind)).size > 1;
}
function armRewrites(scene, { expression, whenTrue, whenFalse }) {
	const sides = [{
		arm: expression.whenTrue,
		value: whenTrue,
		other: expression.whenFalse,
		otherValue: whenFalse
	}, {
		arm: expression.whenFalse,
		value: whenFalse,
		other: expression.whenTrue,
		otherValue: whenTrue
	}];
	const parent = ancestorsOf(scene.plan.tree, expression).find((node) => node.kind !== "wrapped");
	const rewrites = withSharedStart(expression);
	for (const { arm, value, other, otherValue } of sides) {
		if (!isEmptyLiteral(other)) continue;
		if (isListLike(typeOf(otherValue)) && isRecord(scene, arm, value)) return [{
			description: "Put the object in a list, like the other arm",
			edits: surround(arm, "[", "]"),
			caution: "That arm now gives a list of one."
		}];
		if (isMapLike(typeOf(value)) !== isMapLike(typeOf(otherValue)) && (isMapLike(typeOf(value)) || isListLike(typeOf(value)))) {
			const empty = isMapLike(typeOf(value)) ? "{}" : "[]";
			rewrites.push({
				description: `Write the empty arm as \`${empty}\`, like the other`,
				edits: [replace(other, empty)]
			});
		}
		if (parent?.kind === "call" && parent.name === "merge" && isMapLike(typeOf(value))) rewrites.push({
			description: "`null` takes the type of the other arm, and `merge()` skips it",
			edits: [replace(other, "null")],
			caution: "Where the arms did have a common type, the values are no longer converted to it.",
			isSafeForSeenValues: true
		});
		rewrites.push(...filtered(scene, expression, arm, other, value));
	}
	for (const { arm, value, otherValue } of sides) {
		if (isListLike(typeOf(otherValue)) && typeOf(value).kind === "string" && !isEmptyLiteral(arm)) rewrites.push({
			description: "Put the single value in a list",
			edits: [replace(arm, `[${textOf$1(arm)}]`)],
			caution: "That arm now gives a list of one."
		});
		if (value.kind === "tuple" && !isMismatch(convert(value, listOf(ANY))) && typeOf(otherValue).kind === "tuple" && !isEmptyLiteral(arm)) rewrites.push({
			description: "Make the arm a list",
			edits: callOn("tolist", arm),
			caution: "Its elements are converted to one type."
		});
	}
	return [
		...rewrites,
		...padded(expression, [whenTrue, whenFalse]),
		...pickedFromPair(scene, expression)
	];
}
function pickedFromPair(scene, conditional) {
	const { condition, whenTrue, whenFalse } = conditional;
	const isStructure = [whenTrue, whenFalse].some((arm) => ![
		"string",
		"number",
		"constant",
		"template"
	].includes(unwrap(arm).kind));
	const mayFail = (arm) => stepsInside(scene.plan, arm).length > 0 && isShielded(scene, conditional, arm);
	if (!isStructure || mayFail(whenTrue) || mayFail(whenFalse)) return [];
	const text = `[${textOf$1(whenTrue)}, ${textOf$1(whenFalse)}][${textOf$1(condition)} ? 0 : 1]`;
	return [{
		description: "Pick from a pair, whose two values may differ in type",
		edits: [replace(conditional, text)],
		caution: "Both arms are now evaluated whatever the condition, and neither is converted."
	}];
}
// src/rules/support/clash.ts
const MOST_COMPARED = 300;
function membersOf({ side, path, type }) {
	if (type.kind === "object") return [...type.attributes].map(([name, member]) => ({
		side,
		path: [...path, name],
		type: member
	}));
	if (type.kind === "tuple") return type.elements.map((member, index) => ({
		side,
		path: [...path, index],
		type: member
	}));
	return isCollection(type) ? [{
		side,
		path,
		type: type.element
	}] : [];
}
function findClash(given, uneven) {
	const parts = given.filter(({ type }) => type.kind !== "any" && type.kind !== "opaque").slice(0, MOST_COMPARED);
	const [first] = parts;
	if (!first || unify(parts.map(({ type }) => type))) return void 0;
	const stranger = parts.find(({ type }) => familyOf(type) !== familyOf(first.type));
	if (stranger || familyOf(first.type) === "primitive") return {
		parts: [first, stranger ?? parts.find(({ type }) => type !== first.type)],
		uneven
	};
	const members = parts.map(membersOf);
	const names = members.map((list) => list.map(({ path }) => path.at(-1)));
	const odd = names.flat().find((name) => !names.every((list) => list.includes(name)));
	if (odd !== void 0 || parts.some(({ type }) => isCollection(type))) return findClash(members.flat(), typeof odd === "string" ? odd : uneven);
	for (const name of names[0]) {
		const clash = findClash(members.flatMap((list) => list.filter(({ path }) => path.at(-1) === name)), uneven);
		if (clash) return clash;
	}
}
const clashBetween = (types) => findClash(types.map((type, side) => ({
	side,
	path: [],
	type
})));
// src/rules/conditional-types.ts
function causeOf({ whenTrue, whenFalse, mismatch }) {
	const clash = clashBetween([typeOf(whenTrue), typeOf(whenFalse)]);
	if (!clash) return mismatch && isPrintable(whenTrue) && isPrintable(whenFalse) ? explainMismatch("the chosen arm", whenTrue, mismatch) : "Terraform converts both arms to one type, and finds none.";
	const canName = isPrintable(whenTrue) && isPrintable(whenFalse);
	const place = ({ side, path }) => `${path.length === 0 ? "" : canName ? `${code(printPath(path))} in ` : "a part of "}the ${side === 0 ? "true" : "false"} arm`;
	const [first, second] = clash.parts;
	const contrast = `${place(first)} is ${describeType(first.type)}, and ${place(second)} is ${describeType(second.type)}.`;
	if (clash.uneven === void 0) return capitalised(contrast);
	return `Not all of the objects have ${canName ? code(clash.uneven) : "the same attributes"}, so Terraform tries to make maps of them, whose values share one type. But ${contrast}`;
}
const conditionalTypes = {
	id: "conditional-types",
	kinds: ["arm-types"],
	summary: "The arms of a conditional have no common type",
	manual: {
		why: "Terraform converts both arms to one type, whichever is chosen. Objects with different attributes can only become maps, and then all their values must share a type: a string beside a list does not. Use `null` for the empty arm, filter with `for ... if`, or give both arms the same attributes.",
		bad: `variable "backups" {
  type    = bool
  default = true
}

output "settings" {
  value = merge({ engine = "postgres" }, var.backups ? { window = "02:00", copy_to = ["eu"] } : {})
}`,
		good: `variable "backups" {
  type    = bool
  default = true
}

output "settings" {
  value = merge({ engine = "postgres" }, var.backups ? { window = "02:00", copy_to = ["eu"] } : null)
}`
	},
	explain(scene) {
		const fault = scene.event;
		return {
			at: fault.at,
			problem: "The arms of this conditional have no common type",
			diagnostic: "Inconsistent conditional result types",
			cause: causeOf(fault),
			advice: "Give both arms the same shape, or build the value with `merge()`, `concat()` or `for ... if`.",
			culprits: [fault.whenTrue, fault.whenFalse],
			trace: () => stepsTo(fault.whenTrue, fault.whenFalse),
			rewrites: () => armRewrites(scene, fault)
		};
	}
};
// src/rules/support/causes.ts
function sourceOf(links) {
	const read = links.findLast(({ origin }) => origin.kind === "part" && origin.inputs[0].kind === "unknown" && isSource(origin.inputs[0]));
	const last = links.at(-1)?.origin;
	if (last?.kind === "call") return `${code(`${last.at.name}()`)} ${placeOf(last.at)}`;
	if (last?.kind === "probe") return `a value passed in ${code(addressOf(last.at))}`;
	if (last?.kind !== "resource" && last?.kind !== "deferred") return "a value";
	if (last.at.file.remote) return "a resource in a remote module";
	const address = addressOf(last.at);
	if (read?.origin.kind !== "part" || read.origin.at.kind !== "attribute") return `${code(address)} ${placeOf(last.at)}`;
	return `${code(`${address}.${read.origin.at.name}`)} ${placeOf(read.origin.at)}`;
}
function typeSource(value) {
	const { kind } = typeOf(value);
	for (const { origin, value: made } of passage(value)) {
		if (origin.at.file.remote) break;
		if ((origin.kind === "placeholder" || origin.kind === "variable" ? origin.at.type === "variable" && origin.at.body.attributes.has("type") : false) && "labels" in origin.at && typeOf(made).kind === kind && (origin.kind === "placeholder" || origin.inputs[0]?.origin?.kind === "converted" || made.kind === "opaque")) return ` Its type comes from the declaration of ${code(addressOf(origin.at))} ${placeOf(origin.at)}.`;
		if (origin.kind === "call" && typeOf(made).kind === kind) return ` It comes from ${code(`${origin.at.name}()`)} ${placeOf(origin.at)}.`;
		if ((origin.kind === "resource" || origin.kind === "placeholder") && /^(resource|data)$/.test(origin.at.type) && kind !== "object") return ` That is its type in the provider's schema for ${code(origin.at.labels[0] ?? "")}.`;
	}
	return "";
}
function howItSpreads(links) {
	const choice = links.filter(({ origin }) => origin.kind === "conditional" && origin.inputs[1].size > 1);
	for (const { origin, value } of [...choice, ...links.toReversed()]) {
		if (value.kind !== "unknown" || origin.at.file.remote) continue;
		const place = placeOf(origin.at);
		if (origin.kind === "deferred" && origin.inputs.length > 0) return ` That goes into ${code(addressOf(origin.at))} ${place}, so Terraform does not read any of it until apply.`;
		if (origin.kind === "conditional" && origin.inputs[0].kind === "unknown" && origin.inputs[1].size > 1) return ` It decides a conditional ${place}, whose result is then unknown whatever the arms hold.`;
		if (origin.kind === "call" && origin.inputs.length > 0 && !origin.inputs.some((input) => input.kind === "unknown")) {
			if (origin.at.name === "length" && origin.inputs[0].kind === "set") return " A set's length is unknown while its members may turn out equal; a list's is not.";
			return ` ${code(`${origin.at.name}()`)} ${place} gives a wholly unknown result if any part of its input is unknown.`;
		}
		if (origin.kind === "expression" && origin.at.kind === "binary" && origin.at.operator.endsWith("=")) return ` Terraform can't decide the comparison ${place} without that value.`;
	}
	return "";
}
// src/rules/support/fixed-type.ts
const DEEPEST$1 = 40;
function passesMembersOn({ origin }) {
	if (origin?.kind === "local") return passesMembersOn(origin.inputs[0]);
	if (origin?.kind !== "expression" || origin.at.kind !== "for") return !origin;
	const value = unwrap(origin.at.value);
	return value.kind === "name" && value.name === origin.at.valueName && !origin.at.groups;
}
function hasOneType({ at, inputs: [member, container] }) {
	if (container.kind !== "object") return container.kind !== "tuple";
	return container.data.get(isAccess(at) && keyOf$1(at) || "") === member;
}
function hasFixedType(plan, value, depth = 0) {
	const { origin } = value;
	if (!origin || depth > DEEPEST$1) return false;
	const fixed = (input) => !!input && hasFixedType(plan, input, depth + 1);
	switch (origin.kind) {
		case "placeholder":
		case "resource":
		case "deferred": return true;
		case "variable": {
			const variable = variableOf(plan.tree, origin.at);
			return !!variable && !declarationOf(plan, variable).type.hasAny;
		}
		case "local":
		case "output": return fixed(origin.inputs[0]);
		case "part": return hasOneType(origin) && fixed(origin.inputs[1]) || passesMembersOn(origin.inputs[1]) && origin.inputs[1].origin !== origin && fixed(origin.inputs[0]);
		case "call": return typeOf(value).kind === "set" && /^(toset|fileset|set[a-z]+)$/.test(origin.at.name);
		case "conditional": {
			const arms = origin.inputs.slice(1).filter((arm) => arm.kind !== "null" && !isSurelyEmpty(arm));
			return arms.length === 1 && fixed(arms[0]);
		}
		case "expression": return (value.kind === "opaque" || value.kind === "unknown") && origin.at.kind !== "for" && fixed(origin.inputs[0]);
		default: return false;
	}
}
// node_modules/fastest-levenshtein/esm/mod.js
const peq = new Uint32Array(65536);
const myers_32 = (a, b) => {
	const n = a.length;
	const m = b.length;
	const lst = 1 << n - 1;
	let pv = -1;
	let mv = 0;
	let sc = n;
	let i = n;
	while (i--) peq[a.charCodeAt(i)] |= 1 << i;
	for (i = 0; i < m; i++) {
		let eq = peq[b.charCodeAt(i)];
		const xv = eq | mv;
		eq |= (eq & pv) + pv ^ pv;
		mv |= ~(eq | pv);
		pv &= eq;
		if (mv & lst) sc++;
		if (pv & lst) sc--;
		mv = mv << 1 | 1;
		pv = pv << 1 | ~(xv | mv);
		mv &= xv;
	}
	i = n;
	while (i--) peq[a.charCodeAt(i)] = 0;
	return sc;
};
const myers_x = (b, a) => {
	const n = a.length;
	const m = b.length;
	const mhc = [];
	const phc = [];
	const hsize = Math.ceil(n / 32);
	const vsize = Math.ceil(m / 32);
	for (let i = 0; i < hsize; i++) {
		phc[i] = -1;
		mhc[i] = 0;
	}
	let j = 0;
	for (; j < vsize - 1; j++) {
		let mv = 0;
		let pv = -1;
		const start = j * 32;
		const vlen = Math.min(32, m) + start;
		for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
		for (let i = 0; i < n; i++) {
			const eq = peq[a.charCodeAt(i)];
			const pb = phc[i / 32 | 0] >>> i & 1;
			const mb = mhc[i / 32 | 0] >>> i & 1;
			const xv = eq | mv;
			const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
			let ph = mv | ~(xh | pv);
			let mh = pv & xh;
			if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
			if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
			ph = ph << 1 | pb;
			mh = mh << 1 | mb;
			pv = mh | ~(xv | ph);
			mv = ph & xv;
		}
		for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
	}
	let mv = 0;
	let pv = -1;
	const start = j * 32;
	const vlen = Math.min(32, m - start) + start;
	for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
	let score = m;
	for (let i = 0; i < n; i++) {
		const eq = peq[a.charCodeAt(i)];
		const pb = phc[i / 32 | 0] >>> i & 1;
		const mb = mhc[i / 32 | 0] >>> i & 1;
		const xv = eq | mv;
		const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
		let ph = mv | ~(xh | pv);
		let mh = pv & xh;
		score += ph >>> m - 1 & 1;
		score -= mh >>> m - 1 & 1;
		if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
		if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
		ph = ph << 1 | pb;
		mh = mh << 1 | mb;
		pv = mh | ~(xv | ph);
		mv = ph & xv;
	}
	for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
	return score;
};
const distance = (a, b) => {
	if (a.length < b.length) {
		const tmp = b;
		b = a;
		a = tmp;
	}
	if (b.length === 0) return a.length;
	if (a.length <= 32) return myers_32(a, b);
	return myers_x(a, b);
};
// src/rules/support/near-miss.ts
function nearMiss(name, candidates) {
	const plain = (text) => text.toLowerCase().replace(/[-_]/g, "");
	const last = plain(name.slice(name.lastIndexOf(".") + 1));
	const allowed = last.length < 4 ? 0 : last.length < 6 ? 1 : 2;
	let best = [];
	let least = allowed;
	for (const candidate of candidates) {
		const gap = distance(plain(name), plain(candidate));
		if (gap < least) [best, least] = [[candidate], gap];
		else if (gap === least) best.push(candidate);
	}
	const withoutSerial = (text) => text.replace(/\d+|(?<=[-_])[a-z]$/g, "");
	return best.length === 1 && withoutSerial(best[0]) !== withoutSerial(name) ? best[0] : void 0;
}
// src/rules/dead-try.ts
const CAUTION$1 = "The first choice can now succeed, which may change the plan.";
function whyDead({ plan }, fault) {
	const isElement = fault.kind === "call" && fault.expression.name === "element";
	const isRead = fault.kind === "set-index" || fault.kind === "missing-key" || fault.kind === "not-indexable";
	const [collection, source] = isElement ? [fault.args[0], fault.expression.args[0]] : isRead ? [fault.collection, fault.expression.source] : [];
	if (!collection || !source || !hasFixedType(plan, collection)) return void 0;
	const subject = capitalised(nameOf(source));
	const type = typeOf(collection);
	if (type.kind === "set" && fault.kind !== "not-indexable") {
		const rewrites = [{
			description: "Make a list of it",
			edits: callOn("tolist", source),
			caution: CAUTION$1
		}];
		return {
			collection,
			cause: `${subject} is a set, which can't be indexed.${typeSource(collection)}`,
			rewrites
		};
	}
	if (!isRead || collection.marks & 16) return void 0;
	const { expression } = fault;
	if (fault.kind === "not-indexable") return {
		collection,
		cause: `${subject} is ${describe(collection)}, which has no such part.${typeSource(collection)}`,
		rewrites: []
	};
	const isWritten = expression.kind === "attribute" || expression.key.kind === "string";
	if (type.kind !== "object" || fault.key.kind !== "string" || !isWritten) return void 0;
	const name = fault.key.data;
	const meant = nearMiss(name, type.attributes.keys());
	const rewrites = meant ? [respelling(expression, name, meant, CAUTION$1, true)] : [];
	return {
		collection,
		cause: `${subject} has no attribute ${code(name)}${meant ? `, but it has ${code(meant)}` : ""}.${typeSource(collection)}`,
		rewrites
	};
}
function explainAttempt(scene, { at, call, cause: fault }) {
	const dead = whyDead(scene, fault);
	if (!dead) return void 0;
	const hasOtherChoice = call.args.length > 2;
	return {
		at,
		sharedCause: dead.rewrites.length > 0 || !("expression" in fault) || !("source" in fault.expression) ? textOf$1(fault.at) : `${scene.definition.key} ${textOf$1(fault.expression.source)}`,
		severity: hasOtherChoice ? "note" : "warning",
		problem: call.name === "can" ? "This `can()` is always false" : "The first choice of this `try()` can never succeed",
		cause: `${dead.cause} ${call.name === "can" ? "`can()` hides the error." : "`try()` hides the error, and always gives the fallback."}`,
		advice: "Correct the expression or the type, or use the fallback alone.",
		culprits: [dead.collection],
		trace: () => stepsTo(dead.collection),
		rewrites: () => dead.rewrites
	};
}
function explainLookup({ plan }, { at, args: [source, key] }) {
	const written = at.args[1];
	if (source?.type?.kind !== "object" || key?.kind !== "string" || written?.kind !== "string" || source.marks & 16) return void 0;
	const meant = hasFixedType(plan, source) && nearMiss(key.data, source.type.attributes.keys());
	if (!meant) return void 0;
	return {
		at,
		severity: "warning",
		problem: "This `lookup()` always gives its default",
		cause: `${capitalised(nameOf(at.args[0]))} has no attribute ${code(key.data)}, but it has ${code(meant)}.${typeSource(source)}`,
		advice: "Correct the name.",
		culprits: [source],
		trace: () => stepsTo(source),
		rewrites: () => [respelling(written, key.data, meant, "It now gives the attribute, null included, which may change the plan.")]
	};
}
function explainLookalike({ at, args: [first] }) {
	const rewrites = lookupForTry(at);
	if (!first || rewrites.length === 0 || ![
		"object",
		"map",
		"any",
		"opaque"
	].includes(typeOf(first).kind)) return void 0;
	return {
		at,
		severity: "warning",
		problem: "This `try()` is written like `lookup()`",
		cause: `\`try()\` gives the first of its arguments that works. The first does, so the result is all of ${nameOf(at.args[0], "the first")}, never one entry.`,
		advice: "Write `lookup()`.",
		culprits: [],
		trace: () => [],
		rewrites: () => rewrites
	};
}
const deadTry = {
	id: "dead-try",
	kinds: [
		"failed-attempt",
		"watched-call",
		"try-exhausted"
	],
	summary: "A `try()` whose first choice can never succeed, or that was written for `lookup()`",
	manual: {
		why: "`try()` hides every error, including those that a declared type makes certain: an index on a set, or an attribute that the type does not have. The fallback then always wins. `try(map, \"key\", default)` is a slip for `lookup()`, and gives the whole map.",
		bad: `variable "keys" {
  type    = set(string)
  default = ["key-payments"]
}

output "key" {
  value = try(var.keys[0], "provider-managed")
}`,
		good: `variable "keys" {
  type    = set(string)
  default = ["key-payments"]
}

output "key" {
  value = try(tolist(var.keys)[0], "provider-managed")
}`
	},
	explain(scene) {
		const { event } = scene;
		if (event.kind === "failed-attempt") return explainAttempt(scene, event);
		if (event.kind === "watched-call" && event.at.name === "lookup") return explainLookup(scene, event);
		if (event.kind === "watched-call" && event.at.name === "try") return explainLookalike(event);
		if (event.kind !== "try-exhausted") return void 0;
		const values = event.causes.flatMap((cause) => "collection" in cause ? [cause.collection, ..."key" in cause ? [cause.key] : []] : "value" in cause ? [cause.value] : "args" in cause ? cause.args : []);
		return {
			at: event.at,
			problem: "No choice of this `try()` succeeds",
			diagnostic: "Error in function call",
			cause: "Each of its arguments fails, the last included.",
			advice: "End it with a value that can't fail.",
			culprits: values,
			dependsOnContent: true,
			trace: () => [...stepsTo(...values), ...event.causes.map(({ at }) => ({
				message: "This choice fails",
				at
			}))]
		};
	}
};
// src/rules/support/unknown-keys.ts
function diagnosticOf({ attribute, block }) {
	if (block.type === "dynamic") return "Invalid dynamic for_each value";
	return `Invalid ${attribute.name === "id" ? "import id" : attribute.name} argument`;
}
function unknownKeys({ event: fault }) {
	if (fault.kind !== "repetition" || fault.problem !== "unknown") return void 0;
	const links = unknownTrail(fault.value);
	const { name } = fault.attribute;
	return {
		fault,
		links,
		subject: name === "for_each" ? "these keys" : name === "count" ? "this count" : `this \`${name}\``,
		shared: {
			at: fault.at,
			diagnostic: diagnosticOf(fault),
			culprits: [fault.value],
			trace: () => stepsOf$1(links)
		}
	};
}
function hidingTry(links) {
	return findLink(links.filter(({ origin }) => origin.kind === "hidden" && (origin.inputs[0].kind !== "unknown" || origin.at.name === "can")).toReversed(), "hidden");
}
function needlessWait(links) {
	const link = findLink(links.slice(-1), "deferred");
	const wait = link?.origin.waitsOn.find(({ exists }) => !exists) ?? link?.origin.waitsOn[0];
	return link && wait && {
		link,
		wait
	};
}
// src/rules/deferred-data-source.ts
const deferredDataSource = {
	id: "deferred-data-source",
	kinds: ["repetition"],
	summary: "`depends_on` or a pending resource delays a data source that `for_each` or `count` needs",
	manual: {
		why: "Terraform reads a data source during the plan, unless it depends on a resource that the plan changes. `depends_on` makes such a dependency, and on a module call it does so for every data source inside. So does a direct reference to a resource, even to an argument that is known. The result is then unknown until apply.",
		bad: `resource "terraform_data" "bootstrap" {}

data "local_file" "teams" {
  filename   = "teams.json"
  depends_on = [terraform_data.bootstrap]
}

resource "terraform_data" "team" {
  for_each = jsondecode(data.local_file.teams.content)
}`,
		good: `resource "terraform_data" "bootstrap" {}

data "local_file" "teams" {
  filename = "teams.json"
}

resource "terraform_data" "team" {
  for_each   = jsondecode(data.local_file.teams.content)
  depends_on = [terraform_data.bootstrap]
}`
	},
	explain(scene) {
		const keys = unknownKeys(scene);
		const deferral = keys && needlessWait(keys.links);
		if (!keys || !deferral) return void 0;
		const { link, wait } = deferral;
		const data = link.origin.at.file.remote ? "a data source in a remote module" : code(addressOf(link.origin.at));
		const isExplicit = wait.through === "depends_on";
		const isIndirect = !contains$1(link.origin.at, wait.at);
		const tie = isExplicit ? `A \`depends_on\` ${placeOf(wait.at)} ties ${data} to` : isIndirect ? `With a \`precondition\` or \`postcondition\`, a data source waits even for what it reaches through locals ${placeOf(wait.at)}, such as` : `The data source refers directly ${placeOf(wait.at)} to`;
		return {
			...keys.shared,
			anchor: wait.at,
			sharedCause: `${keys.fault.at.file.path}:${keys.fault.at.start}`,
			problem: `${isExplicit ? "`depends_on`" : "A pending resource"} delays the data source that gives ${keys.subject}`,
			cause: `${tie} ${code(wait.address)}, which the plan ${wait.exists && scene.plan.inputs.usesState ? "changes" : "creates"}. Terraform therefore does not read ${data} until apply.`,
			advice: isExplicit ? "Put the `depends_on` on the resources that need it, or read the data source outside the module and pass the result in." : isIndirect ? "Move the condition to a `check` block or an output, or pass the value in as a variable." : "If the argument is known, pass it through a local or a variable, which delays nothing.",
			trace: () => [{
				message: `This makes the read wait for ${code(wait.address)}`,
				at: wait.at
			}, ...keys.shared.trace()]
		};
	}
};
// src/rules/dropped-attribute.ts
function writtenItem({ from, name }) {
	const objects = [from, ...passage(from).at(-1)?.origin.inputs ?? []];
	for (const { origin } of objects.flatMap((object) => passage(object))) {
		const item = "kind" in origin.at && origin.at.kind === "object" ? origin.at.items.find(({ key }) => key.kind === "string" && key.value === name) : void 0;
		if (item) return item;
	}
}
function explainAtConditional(drop, item) {
	return {
		at: drop.at,
		severity: "warning",
		problem: `This conditional silently drops ${code(drop.name)}`,
		cause: `Terraform converts the chosen arm to the type of the other, whose objects have no ${code(drop.name)}. What is set at ${placeOf(item.key).slice(1, -1)} is lost.`,
		advice: "Give the objects of both arms the same attributes, with null where there is no value.",
		culprits: [drop.from],
		trace: () => [{
			message: `${code(drop.name)} is set here`,
			at: item.key
		}, ...stepsTo(drop.from)]
	};
}
function isReadNowhereElse({ module }, { name, from }, item) {
	const links = passage(from);
	if (!module.files.includes(item.key.file) || links.some(({ origin }) => origin.kind === "variable" || origin.kind === "output")) return false;
	const references = definitionsOf(module).ordered.flatMap((definition) => definition.references);
	const uses = (key) => references.filter((reference) => reference.key === key).length;
	return !module.files.some(({ text }) => text.includes(`.${name}`) || text.includes(`"${name}"]`) || text.includes(`, "${name}"`)) && links.every(({ origin }) => origin.kind !== "part" && (origin.kind !== "local" || uses(`local.${origin.at.name}`) === 1)) && links.some(({ origin }) => origin.kind === "local");
}
function explainAtVariable(scene, drop, item) {
	const { plan } = scene;
	const { at, name, from, to, declaration } = drop;
	const variable = declaration && variableOf(plan.tree, declaration);
	const literal = item && ancestorsOf(plan.tree, item.key)[0];
	const written = literal?.kind === "object" ? literal.items.map(({ key }) => key.kind === "string" && key.value) : [];
	const meant = nearMiss(name, [...to.optional ?? []].filter((optional) => !written.includes(optional)));
	const isOnlyForThis = item && (contains$1(at, item.key) || isReadNowhereElse(scene, drop, item));
	if (!variable || variable.sensitive || !isOnlyForThis && !meant) return void 0;
	const declared = code(addressOf(variable.block));
	const misplaced = [...to.attributes].find(([, type]) => type.kind === "object" && type.attributes.has(name))?.[0];
	return {
		at: item?.key ?? at,
		anchor: meant || misplaced ? void 0 : at,
		sharedCause: `${variable.block.file.path} ${variable.name} ${name}`,
		severity: "warning",
		problem: `${code(name)} is silently dropped`,
		cause: `The type of ${declared} ${placeOf(variable.block)} has no such attribute, so the module never sees it.` + (meant ? ` It has ${code(meant)}, which stays at its default.` : misplaced ? ` There is one inside ${code(misplaced)}.` : ""),
		advice: meant ? "Correct the name." : misplaced ? "Move it there." : "Add it to the type, or remove it.",
		culprits: [from],
		trace: () => [
			...stepsTo(from),
			{
				message: `${declared} is declared here`,
				at: variable.block.header
			},
			{
				message: "It is passed here",
				at
			}
		],
		rewrites: () => meant && item ? [respelling(item.key, name, meant, "The setting now takes effect.")] : []
	};
}
const droppedAttribute = {
	id: "dropped-attribute",
	kinds: ["dropped-attribute"],
	summary: "A conversion silently loses an attribute that was written for it",
	manual: {
		why: "Converting an object to an object type keeps the attributes that the type names, and drops the rest without a word. A misspelt `optional()` attribute therefore does nothing. A conditional does the same when its other arm is a list or map of narrower objects. Passing a whole resource, or a shared value, to a narrower type is ordinary code and is not reported.",
		bad: `variable "database" {
  type    = object({ engine = string, deletion_protection = optional(bool, false) })
  default = { engine = "postgres", deletion_protecton = true }
}`,
		good: `variable "database" {
  type    = object({ engine = string, deletion_protection = optional(bool, false) })
  default = { engine = "postgres", deletion_protection = true }
}`
	},
	explain(scene) {
		const drop = scene.event;
		if (drop.from.marks & 155 || drop.from.data.get(drop.name)?.kind === "null") return void 0;
		const item = writtenItem(drop);
		if (drop.declaration) return explainAtVariable(scene, drop, item);
		return item && explainAtConditional(drop, item);
	}
};
// src/rules/duplicate-key.ts
const duplicateKey = {
	id: "duplicate-key",
	kinds: ["duplicate-key"],
	summary: "A `for` expression gives the same key twice",
	manual: {
		why: "Each key of an object that `for` builds must be unique; `1` and `\"1\"` are the same key. Put all that tells the elements apart into the key, or group the values with `...`.",
		bad: `locals {
  rules   = [{ port = 53, protocol = "udp" }, { port = 53, protocol = "tcp" }]
  by_port = { for rule in local.rules : rule.port => rule }
}`,
		good: `locals {
  rules   = [{ port = 53, protocol = "udp" }, { port = 53, protocol = "tcp" }]
  by_port = { for rule in local.rules : "\${rule.protocol}-\${rule.port}" => rule }
}`
	},
	explain(scene) {
		const { event, definition } = scene;
		const { at, expression, key, collection } = event;
		const makesInstances = attributesOf(definition).some((attribute) => attribute.name === "for_each" && contains$1(attribute, at));
		const grouping = {
			description: "Group the values of each key with `...`",
			edits: [after(expression.value, "...")],
			caution: "Every value becomes a list."
		};
		return {
			at,
			problem: `This \`for\` gives ${isPrintable(collection) ? `the key ${show(key, "of one element")}` : "one key"} twice`,
			diagnostic: "Duplicate object key",
			cause: `Two elements of ${nameOf(expression.collection, "the collection")} lead to the same key.`,
			advice: "Put all that tells the elements apart into the key, or group the values with `...`.",
			culprits: [collection, key],
			dependsOnContent: true,
			trace: () => stepsTo(collection),
			rewrites: () => makesInstances ? fullerKey(scene, expression, collection) : [grouping]
		};
	}
};
// src/rules/support/planned.ts
const firstByPlace = perObject(({ faults }) => new Map(faults.toReversed().map(({ event }) => [event.at, event])));
function asPlanned({ event, pass, plan }) {
	if (pass === "plan") return event;
	const planned = firstByPlace(plan).get(event.at);
	return planned?.kind === event.kind ? planned : event;
}
// src/rules/for-each-type.ts
function forNull(scene, { at, attribute, value, block }) {
	const { kind } = typeOf(value);
	const empty = attribute.name === "count" ? "0" : kind === "set" ? "toset([])" : block.type === "dynamic" && kind === "list" ? "[]" : "{}";
	const guarded = `${operand(attribute.value)} != null ? ${operand(attribute.value)} : ${empty}`;
	const guard = {
		description: "Make no instances for null",
		edits: [replace(at, guarded)],
		caution: kind === "object" ? "A conditional converts the values to one type." : void 0
	};
	return [...defaultForNull(scene, attribute.value), ...guarded.includes("\n") ? [] : [guard]];
}
function rewrites$6(scene, fault) {
	const { problem, attribute, block } = fault;
	const expression = attribute.value;
	if (problem === "null") return forNull(scene, fault);
	if (attribute.name === "count") return typeOf(fault.value).kind === "bool" ? [{
		description: "Turn the bool into a number",
		edits: [replace(expression, `${operand(expression)} ? 1 : 0`)]
	}] : [];
	if (attribute.name !== "for_each") return [];
	const { value } = asPlanned({
		...scene,
		event: fault
	});
	const type = typeOf(value);
	if (isPrimitive(type)) return [{
		description: "Put the value in a collection",
		edits: block.type === "dynamic" ? surround(expression, "[", "]") : surround(expression, "toset([", "])"),
		caution: "It gives one instance."
	}];
	const inner = unwrap(expression);
	const item = singular(inner);
	const members = isCallOf(inner, "toset") ? inner.args[0] : expression;
	const asMap = (names, key) => keepOnly(expression, members, `{ for ${names} in `, ` : ${key} => ${item} }`);
	const asSet = (open, close) => members === expression ? surround(members, `toset(${open}`, `${close})`) : surround(members, open, close);
	if (problem === "null-member") return [{
		description: "Leave out the nulls",
		edits: members.kind === "for" && !members.key ? members.condition ? [replace(members.condition, `${operand(members.condition)} ? ${operand(members.value)} != null : false`)] : [after(members.value, ` if ${operand(members.value)} != null`)] : asSet(`[for ${item} in `, ` : ${item} if ${item} != null]`),
		caution: "A null gives no instance."
	}];
	const element = anyMemberType(type);
	const elements = membersOf$1(value);
	const found = [];
	const key = keyExpression(elements, item);
	if (key) {
		const edits = asMap(item, key);
		found.push({
			description: "Make a map, keyed by what tells the elements apart",
			edits,
			caution: "The key becomes the address, so it must stay unique."
		});
	}
	if (element.kind === "number" || element.kind === "bool") found.push({
		description: "Make a map, as keys must be strings",
		edits: surround(expression, `{ for ${item} in `, ` : tostring(${item}) => ${item} }`)
	});
	else if (problem === "type" && (element === STRING || element.kind === "opaque" || element.kind === "any") && elements.every(({ kind }) => kind !== "object")) {
		const empty = (inner.kind === "conditional" ? [inner.whenTrue, inner.whenFalse] : []).find(isEmptyLiteral);
		if (empty && elements.length === 0 && value.kind === "tuple") found.push({
			description: "Make the empty arm a set",
			edits: callOn("toset", empty)
		});
		const isDistinct = new Set(elements.map(({ data }) => data)).size === elements.length;
		found.push({
			description: "Make it a set",
			edits: callOn("toset", expression),
			caution: isDistinct ? void 0 : "Repeated elements give one instance."
		});
	}
	if (element !== STRING) {
		const index = freshName("index", expression);
		const edits = asMap(`${index}, ${item}`, index);
		found.push({
			description: "Make a map, keyed by position",
			edits,
			caution: "Reordering the list will change the instances."
		});
	}
	return found;
}
function untypedArm(value) {
	const choice = findLink(ownPassage(value), "conditional")?.origin;
	return choice?.inputs[0].kind === "bool" && choice.inputs.some((input) => typeOf(input).kind === "any") ? ` The other arm of the conditional ${placeOf(choice.at)} has no type, being an untyped null or a failed lookup, so the chosen one stays as it is written.` : "";
}
const forEachType = {
	id: "for-each-type",
	kinds: ["repetition"],
	summary: "`for_each` is a list, null, or a set of something other than strings; or `count` is no whole number",
	manual: {
		why: "On a resource or module, `for_each` takes a map or a set of strings, and converts nothing: not even an empty list passes. Wrap a list of strings in `toset()`, and turn a list of objects into a map with a `for`.",
		bad: `resource "terraform_data" "repository" {
  for_each = ["api", "web"]
}`,
		good: `resource "terraform_data" "repository" {
  for_each = toset(["api", "web"])
}`
	},
	explain(scene) {
		const fault = scene.event;
		const { name } = fault.attribute;
		const needed = name === "count" ? "a whole number, 0 or more" : name === "enabled" ? "a bool" : fault.block.type === "dynamic" ? "a collection" : "a map or a set of strings";
		const given = fault.problem === "null-member" ? "a set that holds a null" : describe(fault.value);
		return {
			at: fault.at,
			problem: name === "count" && fault.value.kind === "number" ? "`count` is negative or a fraction" : `\`${name}\` is given ${given}`,
			diagnostic: diagnosticOf(fault),
			cause: `It needs ${needed}, and Terraform does not convert ${nameOf(fault.attribute.value)} to that.${fault.problem === "null" ? "" : untypedArm(fault.value) || typeSource(fault.value).replace(" Its type", " The type")}`,
			advice: name === "for_each" ? "Use `toset()` for strings, or a `for` that gives each element a key." : `Give it ${needed}.`,
			culprits: [fault.value],
			dependsOnContent: name === "count" && fault.problem === "type",
			trace: () => stepsTo(fault.value),
			rewrites: () => rewrites$6(scene, fault)
		};
	}
};
// src/rules/function-argument.ts
function forFunction(scene, call, { args, failure }) {
	const [first, second, third] = call.args;
	const position = args[1]?.kind === "number" ? toFloat(args[1].data) : 0;
	if (call.name === "element" && first && second?.kind === "unary" && position < 0) return [{
		description: "Count from the end with `reverse()`",
		edits: keepOnly(call, first, "reverse(", `)[${-position - 1}]`),
		caution: "It does not wrap around."
	}];
	if (/^to(map|list)$/.test(call.name) && first && failure.reason !== "null" && typeOf(args[0]).kind === (call.name === "tomap" ? "object" : "tuple")) return [{
		description: "Without the conversion, the values keep their own types",
		edits: inPlaceOf(call, first, ancestorsOf(scene.plan.tree, call)[0]),
		caution: "Values that did share a type are no longer converted to it."
	}];
	if (call.name === "lookup" && first && second && third && failure.argument === 2) return [{
		description: "`try()` does not need the default to have the elements' type",
		edits: [replace(call, `try(${operand(first)}[${textOf$1(second)}], ${textOf$1(third)})`)],
		caution: "The default is no longer converted, and other errors are hidden too."
	}];
	if (call.name === "merge" && !call.expands) {
		const edits = call.args.filter((argument) => argument.kind === "tuple" && isEmptyLiteral(argument)).map((argument) => replace(argument, "{}"));
		return edits.length > 0 ? [{
			description: "Write an empty map",
			edits
		}] : [];
	}
	return [];
}
function rewrites$5(scene, fault) {
	const { expression: call, args, failure } = fault;
	const found = [...workingGuards(scene), ...forFunction(scene, call, fault)];
	const sets = call.args.filter((_, index) => !(call.expands && index === call.args.length - 1) && args[index] && typeOf(args[index]).kind === "set");
	if (sets.length > 0) {
		const edits = sets.flatMap((set) => callOn("tolist", set));
		const caution = call.name === "concat" ? void 0 : "The positions are Terraform's sorted ones, and shift when a member is added.";
		found.push({
			description: "Make a list of the set",
			edits,
			caution
		});
	}
	const [argument, value] = [call.args[failure.argument ?? -1], args[failure.argument ?? -1]];
	const { mismatch } = failure;
	if (argument && value && mismatch) {
		const isElement = mismatch.path.length > 0 || !sameType(typeOf(value), mismatch.from);
		found.push(...conversions(argument, value, isElement ? listOf(mismatch.to) : mismatch.to, mismatch));
	}
	return found;
}
const functionArgument = {
	id: "function-argument",
	kinds: ["not-a-number", "call"],
	summary: "A function or an operator refuses what it is given",
	manual: {
		why: "Functions convert less than they seem to: `concat()` and `slice()` refuse a set, `join()` refuses a list of lists, `lookup()` needs a default of the map's element type, and `coalesce()` fails when all it has is null or empty. Operators need numbers or bools, and a template needs strings.",
		bad: `output "apis" {
  value = concat(["compute"], toset(["pubsub"]))
}`,
		good: `output "apis" {
  value = concat(["compute"], tolist(toset(["pubsub"])))
}`
	},
	explain(scene) {
		const fault = scene.event;
		if (fault.kind === "not-a-number") return {
			at: fault.at,
			problem: "This calculation has no result",
			diagnostic: "Operation failed",
			cause: "It divides zero by zero, or mixes infinities.",
			advice: "Guard it with a conditional.",
			culprits: fault.operands,
			dependsOnContent: true,
			trace: () => stepsTo(...fault.operands)
		};
		const { at, expression: call, args, failure } = fault;
		const name = code(`${call.name}()`);
		const [argument, value] = [call.args[failure.argument ?? -1], args[failure.argument ?? -1]];
		const culprits = value ? [value] : args;
		const subject = argument ? nameOf(argument, call.args.length === 1 ? "its argument" : `argument ${failure.argument + 1}`) : "its arguments";
		const mismatch = value && failure.mismatch && explainMismatch(subject, value, failure.mismatch);
		return {
			at,
			problem: argument ? `${name} can't take ${subject}` : `${name} fails on these arguments`,
			diagnostic: failure.reason === "arity" ? void 0 : value ? "Invalid function argument" : "Error in function call",
			cause: (mismatch ?? `${capitalised(failure.detail)}.`) + (value && failure.reason === "type" ? typeSource(value) : ""),
			advice: failure.reason === "type" ? "Convert the value first." : failure.reason === "arity" ? "Check its arguments." : "Change the value, or guard the call with a conditional.",
			culprits,
			dependsOnContent: failure.reason === "value" || failure.mismatch?.reason === "text",
			trace: () => [...stepsTo(...culprits), ...at === call ? [] : [{
				message: `${name} is called here`,
				at: call
			}]],
			rewrites: () => rewrites$5(scene, fault)
		};
	}
};
// src/rules/rewrites/explicit-type.ts
const LONGEST_TYPE = 1500;
const LONGEST_LINE = 60;
function generalise(given, declared, prefersMap) {
	if (declared && !declared.hasAny) return declared;
	const types = given.filter((type) => !isUndecided(type));
	const first = types[0];
	if (!first) return void 0;
	if (isPrimitive(first)) return types.every((type) => type === first) ? first : void 0;
	const collection = (kind) => {
		const element = generalise(types.flatMap(memberTypes), declared && "element" in declared ? declared.element : void 0, false);
		return element && collectionOf(kind, element);
	};
	if (types.every(isListLike)) return collection(declared?.kind === "set" || declared?.kind !== "list" && types.some(({ kind }) => kind === "set") ? "set" : "list");
	if (!types.every(isMapLike)) return void 0;
	const hasMap = types.some(({ kind }) => kind === "map");
	const map = prefersMap || hasMap || declared?.kind === "map" ? collection("map") : void 0;
	if (map || hasMap) return map;
	const found = new Map();
	for (const type of types) for (const [name, attribute] of type.kind === "object" ? type.attributes : []) append(found, name, attribute);
	const attributes = mapEntries(found, (all, name) => generalise(all, declared?.kind === "object" ? declared.attributes.get(name) : void 0, false));
	if (found.size === 0 || ![...found.keys()].every(isName) || [...attributes.values()].includes(void 0)) return void 0;
	const optional = [...found].filter(([, all]) => all.length < types.length).map(([name]) => name);
	return objectOf(attributes, new Set(optional));
}
function written(type, indent) {
	const flat = printType(type);
	if (flat.length <= LONGEST_LINE || !(type.kind === "object" || "element" in type)) return flat;
	if (type.kind !== "object") return `${type.kind}(${written(type.element, indent)})`;
	return `object({\n${[...type.attributes].map(([name, attribute]) => {
		const text = written(attribute, `${indent}  `);
		return `${indent}  ${name} = ${type.optional?.has(name) ? `optional(${text})` : text}\n`;
	}).join("")}${indent}})`;
}
function setType({ type: attribute, block: { body } }, type) {
	const isJson = isJsonPath(body.file.path);
	const text = isJson ? printType(type) : written(type, "  ");
	if (attribute) return [replace(attribute.value, text)];
	const anchor = body.attributes.get("default") ?? [...body.attributes.values()][0] ?? body.blocks[0];
	const line = isJson ? `"type": "${text}"` : `type = ${text}`;
	if (!anchor) return [replace(body, isJson ? `{ ${line} }` : `{\n  ${line}\n}`)];
	const gap = /\s*$/.exec(body.file.text.slice(body.start, anchor.start))[0];
	if (isJson) return [before(anchor, `${line},${gap}`)];
	if (!gap.includes("\n")) return keepOnly(body, anchor, `{\n  ${line}\n  `, "\n}");
	const remarks = /(^[ \t]*(#|\/\/).*\r?\n)*[ \t]*(?![^])/m.exec(body.file.text.slice(body.start, anchor.start));
	const start = body.start + remarks.index;
	return [before(span(body, start, start), `${gap.slice(gap.lastIndexOf("\n") + 1)}${line}\n`)];
}
function explicitTypes({ plan }, variable) {
	const { type: declared, fallback } = declarationOf(plan, variable);
	const source = fallback && ownPassage(fallback).at(-1);
	const asWritten = source?.origin.kind === "default" ? source.origin.inputs[0] : source?.value ?? fallback;
	const values = [...asWritten ? [asWritten] : [], ...plan.received.get(variable) ?? []];
	if (!declared.hasAny || !values.every(isPrintable) || variable.sensitive) return [];
	const types = values.map(typeOf);
	const { optionalAttributes } = plan.release;
	const withAllCallers = (typesGiven) => typed(variable, declared, [...types, ...typesGiven(variable)], optionalAttributes);
	return [{
		description: "Give the variable a type",
		edits: [],
		withAllCallers
	}];
}
function typed(variable, declared, types, allowsOptional) {
	const holdsStructures = types.flatMap(memberTypes).every((member) => !isPrimitive(member));
	const candidates = [holdsStructures, !holdsStructures].flatMap((prefersMap) => generalise(types, declared, prefersMap) ?? []);
	return [...new Map(candidates.map((type) => [printType(type), type]))].filter(([text, type]) => text.length <= LONGEST_TYPE && (allowsOptional || !type.hasOptional)).map(([, type]) => ({
		description: `Give ${code(`var.${variable.name}`)} the type of its values`,
		edits: setType(variable, type),
		caution: `The variable now refuses values of any other shape, and converts those that it takes.${type.hasOptional ? " An attribute that is left out is now there, as null." : ""}`,
		isSafeForSeenValues: isCollection(declared) && declared.kind === type.kind && !type.hasOptional
	}));
}
// src/rules/invalid-configuration.ts
const BARE = {
	culprits: [],
	trace: () => []
};
function explainQuotedType(scene, { at, attribute, variable: block }) {
	const word = attribute.value.kind === "string" ? attribute.value.value : "";
	const variable = variableOf(scene.plan.tree, block);
	const modern = word === "list" || word === "map" ? `${word}(any)` : word;
	const unquoted = {
		description: `Write ${code(modern)}`,
		edits: [replace(at, modern)]
	};
	return {
		...BARE,
		at,
		problem: "This type is in quotes",
		diagnostic: "Invalid quoted type constraints",
		cause: "That is the syntax of Terraform 0.11.",
		advice: "Write it without quotes, with an element type, as in `map(string)`.",
		rewrites: () => [...variable ? explicitTypes(scene, variable) : [], unquoted]
	};
}
function explainFunction({ plan }, { at, expression: call }) {
	const isRemoved = call.name === "list" || call.name === "map";
	const isElsewhere = plan.release.missingFunctions.has(call.name) || call.name.includes("::");
	const meant = isRemoved || isElsewhere ? void 0 : nearMiss(call.name, FUNCTION_NAMES);
	const rewrites = meant ? [respelling(call, call.name, meant, "Check that this is the function that you meant.")] : [];
	if (call.name === "list" && !call.expands) rewrites.push({
		description: "Write it with `tolist()`",
		edits: [replace(call, `tolist([${textOf$1(call).slice(5, -1)}])`)],
		isEquivalent: true
	});
	return {
		...BARE,
		at,
		problem: `${plan.release.name} has no function ${code(`${call.name}()`)}`,
		diagnostic: isRemoved ? "Error in function call" : "Call to unknown function",
		cause: isRemoved ? "It was removed in Terraform 0.15." : isElsewhere ? "It belongs to another release." : meant ? `There is ${code(`${meant}()`)}.` : "No release that preplan knows has it.",
		advice: isRemoved ? `Write a literal inside \`to${call.name}()\`.` : "Correct the name, or use a release that has it.",
		sharedCause: call.name,
		needsKnownRelease: !isRemoved && !meant,
		rewrites: () => rewrites
	};
}
const invalidConfiguration = {
	id: "invalid-configuration",
	kinds: [
		"quoted-type",
		"missing-function",
		"malformed",
		"cycle"
	],
	summary: "A syntax error, a quoted type, a missing function, a name declared twice, or a cycle",
	manual: {
		why: "Terraform refuses these whatever the inputs are. A syntax error is reported only if HashiCorp's own parser rejects the file too.",
		bad: `variable "networks" {
  type    = "map"
  default = { live = ["net-1", "net-2"] }
}`,
		good: `variable "networks" {
  type    = map(list(string))
  default = { live = ["net-1", "net-2"] }
}`
	},
	explain(scene) {
		const { event } = scene;
		switch (event.kind) {
			case "quoted-type": return scene.plan.release.rejectsQuotedTypes ? explainQuotedType(scene, event) : void 0;
			case "missing-function": return explainFunction(scene, event);
			case "malformed": return {
				...BARE,
				at: event.at,
				sharedCause: `${scene.definition.key} ${event.message}`,
				problem: "Terraform refuses this as it is written",
				cause: event.message,
				advice: ""
			};
			case "cycle": {
				const members = event.members.filter(({ at }) => !at.file.remote);
				return {
					at: event.at,
					problem: members.length === 1 ? `${code(members[0].name)} refers to itself` : "These refer to each other in a circle",
					diagnostic: "Cycle",
					cause: `${listed(members.map(({ name }) => code(name)))} can't be worked out first.`,
					advice: "Take one of the references out, such as by moving the shared value to a local.",
					culprits: [],
					trace: () => members.slice(0, 20).map(({ name, at }) => ({
						message: `${code(name)} is in the cycle`,
						at
					}))
				};
			}
		}
	}
};
// src/rules/rewrites/optional-instance.ts
function wholeReference({ plan }, step) {
	let whole = step;
	for (const ancestor of ancestorsOf(plan.tree, step)) {
		if (!isAccess(ancestor) || ancestor.source !== whole) return {
			whole,
			parent: ancestor
		};
		whole = ancestor;
	}
	return {
		whole,
		parent: void 0
	};
}
function onlyInstance(scene, step) {
	const { source } = step;
	const brackets = span(source, source.end, step.kind === "index" ? step.end : source.end);
	return {
		description: "`one()` gives the only instance, or null if there is none",
		edits: [
			before(source, "one("),
			replace(brackets, "[*]"),
			after(wholeReference(scene, step).whole, ")")
		],
		caution: "It gives null where there is no instance."
	};
}
function firstOrNull(scene, index) {
	if (textOf$1(index.key) !== "0" || startsInSplat(index)) return [];
	if (hasAtMostOne(blockNamed(scene.module, index.source))) return [onlyInstance(scene, index)];
	const { whole, parent } = wholeReference(scene, index);
	return [{
		description: "Guard it with a conditional",
		edits: [replace(whole, fitted(`length(${textOf$1(index.source)}) > 0 ? ${textOf$1(whole)} : null`, parent))],
		caution: "It gives null where the list is empty."
	}];
}
function withInstanceKey(scene, expression) {
	const { source } = expression;
	const { definition, module, plan } = scene;
	const block = blockNamed(module, source);
	const count = block?.count?.value;
	const own = definition.kind === "resource" || definition.kind === "call" ? definition.source.count?.value : void 0;
	if (own && count && [textOf$1(count), `length(${textOf$1(source)})`].includes(textOf$1(own))) return [{
		description: "Read the instance with the same index",
		edits: [after(source, "[count.index]")]
	}];
	const first = {
		description: "Read the first instance",
		edits: [after(source, "[0]")],
		caution: "It fails when there is no instance."
	};
	if (!hasAtMostOne(block)) return [{
		description: "Read it from every element",
		edits: [after(source, "[*]")],
		caution: "It gives a list."
	}];
	return count?.kind === "number" || !!own || ancestorsOf(plan.tree, expression).some(({ kind }) => kind === "conditional") ? [first, onlyInstance(scene, expression)] : [onlyInstance(scene, expression)];
}
// src/rules/invalid-index.ts
function namesIn(collection) {
	const type = typeOf(collection);
	if (collection.marks & 139) return [];
	return collection.kind === "map" ? [...collection.data.keys()] : type.kind === "object" ? [...type.attributes.keys()] : [];
}
function sharedCauseOf({ definition }, expression, collection) {
	const part = expression.kind === "attribute" && collection.kind !== "map" ? expression.source : expression;
	return `${definition.key} ${textOf$1(part)}`;
}
function explainMissing(scene, { at, expression, collection, key }) {
	const { source } = expression;
	const isPosition = ["list", "tuple"].includes(typeOf(collection).kind);
	const names = namesIn(collection);
	const meant = key.kind === "string" && !(key.marks & 139) ? nearMiss(key.data, names) : void 0;
	const splat = ancestorsOf(scene.plan.tree, at).find((node) => node.kind === "splat");
	const isSplatOfMap = source.kind === "item" && splat?.kind === "splat" && collection.origin?.kind === "part" && collection.origin.inputs[0] === collection.origin.inputs[1];
	const subject = nameOf(isSplatOfMap ? splat.source : source, isPosition ? "this list" : "this value");
	const length = Array.isArray(collection.data) && !(collection.marks & 139) ? collection.data.length : void 0;
	let cause = names.length > 0 && !collection.origin?.at.file.remote ? `It has ${listed((meant ? [meant, ...names.filter((name) => name !== meant)] : names).map(code), 6)}.` : "It has no such key.";
	if (isPosition) cause = length === 0 ? "It is empty." : length ? `Its last index is ${length - 1}.` : "It is too short.";
	if (isSplatOfMap) cause = "`[*]` walks a list. It takes a map, such as a block with `for_each`, for a single element.";
	return {
		at,
		problem: `${capitalised(subject)} has no ${isPosition ? "element" : expression.kind === "index" ? "key" : "attribute"} ${show(key, "of that name").replace(/^`"(.*)"`$/, "`$1`")}`,
		diagnostic: expression.kind === "index" ? "Invalid index" : collection.kind === "map" ? "Missing map element" : "Unsupported attribute",
		cause: cause + (isPosition || isSplatOfMap ? "" : typeSource(collection)),
		advice: isPosition ? "Guard it with a conditional, or use `one()`." : "Add it, or read it with `lookup()` and a default.",
		sharedCause: sharedCauseOf(scene, expression, collection),
		culprits: [collection, key],
		dependsOnContent: true,
		trace: () => stepsTo(collection, key),
		rewrites() {
			const found = workingGuards(scene);
			if (isSplatOfMap) found.push({
				description: "Splat the map's values",
				edits: callOn("values", splat.source)
			});
			const isWritten = expression.kind === "attribute" || expression.key.kind === "string";
			if (meant && isWritten) found.push(respelling(expression, key.data, meant, "Check that this is the name that you meant.", true));
			if (length === 0 && expression.kind === "index") found.push(...firstOrNull(scene, expression));
			return found;
		}
	};
}
function explainNotIndexable(scene, { at, expression, collection }) {
	const isList = isListLike(typeOf(collection));
	const isCall = /^module\.[\w-]+$/.test(textOf$1(expression.source));
	return {
		at,
		problem: `${capitalised(nameOf(expression.source))} is ${describe(collection)}, which has no ${expression.kind === "index" ? "elements" : `attribute ${code(expression.name)}`}`,
		diagnostic: expression.kind === "index" ? "Invalid index" : "Unsupported attribute",
		cause: isCall ? "The module call has `count`, so it is a list of instances." : `Only ${isList ? "its elements can have attributes" : "a collection or an object has parts"}.${typeSource(collection)}`,
		advice: isList ? "Pick one element, or read them all with `[*]`." : "Use the value as it is, or pass an object.",
		sharedCause: sharedCauseOf(scene, expression, collection),
		culprits: [collection],
		trace: () => stepsTo(collection),
		rewrites: () => isList && expression.kind === "attribute" && expression.source.kind !== "item" ? withInstanceKey(scene, expression) : []
	};
}
const invalidIndex = {
	id: "invalid-index",
	kinds: [
		"missing-key",
		"not-indexable",
		"missing-instance-key"
	],
	summary: "A key, attribute or position that the value lacks",
	manual: {
		why: "A key that one environment defines may be missing in another. A block with `count` is a list, which is empty when the count is 0, and one with `for_each` is a map, on which `[*]` does not work. An object has only the attributes that its declared type names.",
		bad: `resource "random_pet" "replica" {
  count = 0
}

output "replica" {
  value = random_pet.replica[0].id
}`,
		good: `resource "random_pet" "replica" {
  count = 0
}

output "replica" {
  value = one(random_pet.replica[*].id)
}`
	},
	explain(scene) {
		const { event } = scene;
		if (event.kind === "missing-key") return explainMissing(scene, event);
		if (event.kind === "not-indexable") return explainNotIndexable(scene, event);
		const { at, expression, repetition } = event;
		return {
			at,
			problem: `${capitalised(nameOf(expression.source, "this resource"))} needs an index`,
			diagnostic: "Missing resource instance key",
			cause: "It has `count`, so it is a list of instances.",
			advice: "Write `[0]` or `[count.index]` before the attribute.",
			sharedCause: `${scene.definition.key} ${textOf$1(expression.source)}`,
			culprits: [],
			trace: () => [{
				message: "`count` makes it a list",
				at: repetition
			}],
			rewrites: () => withInstanceKey(scene, expression)
		};
	}
};
// src/rules/module-input.ts
function rewrites$4(scene, { attribute, declaration, value, wanted, mismatch }) {
	if (!mismatch) return [];
	const variable = variableOf(scene.plan.tree, declaration);
	if (mismatch.reason !== "mixed-elements") return isPrintable(value) ? conversions(attribute.value, value, wanted, mismatch) : [];
	if (!variable) return [];
	const untyped = {
		description: "Plain `any` takes elements of different shapes as they are",
		edits: setType(variable, ANY),
		caution: "The variable no longer checks what it is given, or converts the elements to one type."
	};
	return [...mismatch.path.length === 0 ? [untyped] : [], ...explicitTypes(scene, variable)];
}
function unevenElements({ value, mismatch }) {
	if (mismatch?.reason !== "mixed-elements" || !isPrintable(value)) return "";
	const clash = clashBetween(membersOf$1(value).map(typeOf));
	if (!clash) return "";
	const [first, second] = clash.parts.map(({ path, type }) => `${path.length > 0 ? code(printPath(path)) : "one"} is ${describeType(type)}`);
	return ` ${clash.uneven === void 0 ? "Among them," : `Not all have ${code(clash.uneven)}, so they would be maps, but`} ${first} and ${second}.`;
}
function explainValue(scene, fault) {
	const { at, attribute, declaration, value, wanted, mismatch } = fault;
	const name = code(addressOf(declaration));
	const subject = isPrintable(value) && !isVarFile(at.file.path) ? nameOf(attribute.value, "the value") : "the value";
	const type = declaration.file.remote ? "" : ` The declared type is ${code(printType(wanted))}.`;
	return {
		at,
		problem: mismatch ? `This value does not fit the type of ${name}` : `${name} is given null`,
		diagnostic: mismatch ? "Invalid value for input variable" : "Required variable not set",
		cause: mismatch ? explainMismatch(subject, value, mismatch) + (unevenElements(fault) || type) : "It has `nullable = false`, and no default to use instead.",
		advice: mismatch ? "Change the value, or the type." : "Pass a value, or give the variable a default.",
		culprits: [value],
		dependsOnContent: mismatch?.reason === "text",
		trace: () => [...stepsTo(value), {
			message: `${name} is declared here`,
			at: declaration.header
		}],
		rewrites: () => rewrites$4(scene, fault)
	};
}
function explainName({ at, problem, name, call, candidates }) {
	const meant = nearMiss(name, candidates);
	const module = code(addressOf(call));
	const shared = {
		at,
		culprits: [],
		trace: () => []
	};
	if (problem === "missing") {
		if (meant) return void 0;
		const cause = "The variable has no default.";
		return {
			...shared,
			problem: `${module} does not set ${code(name)}`,
			diagnostic: "Missing required argument",
			cause,
			advice: "Set it in the call, or give it a default."
		};
	}
	return {
		...shared,
		problem: `${module} has no variable ${code(name)}`,
		diagnostic: "Unsupported argument",
		cause: meant ? `It has ${code(meant)}.` : "A call may set only what the module declares.",
		advice: "Remove the argument, or declare the variable.",
		rewrites: () => meant ? [respelling(at, name, meant, "Check that this is the variable that you meant.")] : []
	};
}
const moduleInput = {
	id: "module-input",
	kinds: ["input", "module-argument"],
	summary: "A value does not convert to a variable's or output's type, or a call sets the wrong variables",
	manual: {
		why: "A module argument, a line in a var file and a default must each convert to the declared type. `list(any)` and `map(any)` do not mean \"anything\": all elements must share one type. A call must also set every variable that has no default, and no other.",
		bad: `variable "subnets" {
  type    = list(string)
  default = [["subnet-a", "subnet-b"]]
}`,
		good: `variable "subnets" {
  type    = list(string)
  default = ["subnet-a", "subnet-b"]
}`
	},
	explain(scene) {
		const { event } = scene;
		return event.kind === "input" ? explainValue(scene, event) : explainName(event);
	}
};
// src/rules/rewrites/without-try.ts
const NEEDS_PARENT = "Unlike `try()`, it fails if what it looks in is null or is not a map or object.";
const MOST_TESTS = 3;
const isNull = (expression) => textOf$1(expression) === "null";
function asLookup(plan, reference, fallback) {
	const { base, steps } = stepsOf(plan, reference);
	const start = steps.findIndex(({ risk }) => risk === "key");
	if (start < 0 || [...steps, ...stepsInside(plan, base)].some(needsGuard)) return void 0;
	return steps.slice(start).reduce((parent, step) => `lookup(${parent}, ${keyText(step.access)}, ${step === steps.at(-1) ? fallback : "{}"})`, textOf$1(steps[start].access.source));
}
function testFor(steps, last) {
	const own = steps.flatMap(({ access, risk, parent }, index) => {
		const source = textOf$1(access.source);
		const position = access.kind === "index" && risk === "position" && `length(${source}) > ${operand(access.key)}`;
		const isHolder = steps[index + 1]?.access.source === access && parent?.type.kind !== "map";
		const key = risk === "key" && (isHolder ? `lookup(${source}, ${keyText(access)}, null) != null` : `contains(keys(${source}), ${keyText(access)})`);
		return [
			parent?.isOptional && `${source} != null`,
			position,
			key
		].filter((test) => typeof test === "string");
	});
	const tests = [...new Set([...own, ...last ? [last] : []])];
	if (tests.length === 0 || tests.length > MOST_TESTS) return void 0;
	return tests.reduce((earlier, test) => `(${earlier} ? ${test} : false)`);
}
function refusesNull({ module, call, parent }) {
	if (parent?.kind === "call") return [
		"length",
		"keys",
		"values",
		"concat"
	].includes(parent.name);
	if (parent) return parent.kind === "for" && parent.collection === call;
	const definition = definitionAt(module, call);
	return !!definition && definition.kind !== "local" && attributesOf(definition).some(({ name, value }) => name === "for_each" && value === call);
}
function direct(attempt) {
	const { plan, module, call, parent, first, fallback } = attempt;
	const { base, steps } = stepsOf(plan, first);
	if (!cannotFail(module, base) || steps.some((step) => step.risk !== "none" || needsGuard(step))) return [];
	const caution = "Unlike `try()`, it fails if the object that holds the attribute is null.";
	const bare = {
		description: "The type declares this attribute, so it needs no `try()`",
		edits: inPlaceOf(call, first, parent),
		caution,
		isSafeForSeenValues: true
	};
	if (!declaredOf(plan, first)?.isOptional || isNull(fallback) || !refusesNull(attempt)) return [bare];
	const description = "An `optional()` attribute is never missing, only null, and `coalesce()` replaces a null";
	const isSafeForSeenValues = isEmptyLiteral(fallback) && call.args.length === 2;
	return [{
		description,
		edits: rename(call, "try", "coalesce"),
		caution,
		isSafeForSeenValues
	}, bare];
}
function lookups({ plan, module, call, first, fallback }, isMap) {
	if (stepsInside(plan, fallback).some(needsGuard)) return [];
	const choices = call.args.slice(0, -1);
	const measured = first.kind === "call" && first.name === "length" && textOf$1(call.args[1]) === "0" && first.args[0];
	const inner = measured && asLookup(plan, measured, "[]");
	const text = inner ? `length(${inner})` : choices.reduceRight((rest, choice) => rest && (cannotFail(module, choice) ? textOf$1(choice) : asLookup(plan, choice, rest)), textOf$1(fallback));
	if (!text) return [];
	const keepsFallback = !(isMap || choices.some((choice) => stepsOf(plan, choice).steps.at(-1)?.parent?.type.kind === "map")) || !!inner || choices.length === 1 && (isEmptyLiteral(fallback) || isNull(fallback));
	return [{
		description: "`lookup()` gives the same fallback for a missing key, and keeps the known parts known",
		edits: [replace(call, text)],
		caution: keepsFallback ? NEEDS_PARENT : `${NEEDS_PARENT} It converts the fallback to the type of the map's elements.`,
		isSafeForSeenValues: keepsFallback && (inner ? [measured] : choices).every((choice) => cannotFail(module, stepsOf(plan, choice).base))
	}];
}
function guarded({ plan, module, call, parent, first, fallback }) {
	if (call.args.length > 2) return [];
	const measured = first.kind === "call" && first.name === "length" ? first.args[0] : void 0;
	const steps = stepsInside(plan, first);
	const last = steps.find(({ access, risk, parent }) => access === first && risk === "key" && parent?.type.kind !== "map");
	const value = last ? `lookup(${textOf$1(last.access.source)}, ${keyText(last.access)}, ${textOf$1(fallback)})` : operand(first);
	const test = testFor(steps.map((step) => step === last ? {
		...step,
		risk: "none"
	} : step), measured && `${operand(measured)} != null`);
	if (!test) return [];
	const type = declaredOf(plan, measured ?? first)?.type;
	const isTyped = !!type && isCollection(type);
	const keepsTypes = measured ? fallback.kind === "number" : isNull(fallback) || isTyped && isEmptyLiteral(fallback);
	const isReference = cannotFail(module, stepsOf(plan, measured ?? first).base);
	const isEquivalent = keepsTypes && isTyped && !!measured && cannotFail(module, measured);
	const caution = `Unlike \`try()\`, it catches no other error.${keepsTypes ? "" : " A conditional converts the value and the fallback to one type."}`;
	return [{
		description: "A conditional tests for what can be missing, and keeps the known parts known",
		edits: [replace(call, fitted(`${test} ? ${value} : ${operand(fallback)}`, parent))],
		...isEquivalent ? { isEquivalent } : {
			caution,
			isSafeForSeenValues: keepsTypes && isReference
		}
	}];
}
function splatted({ plan, module, call, first, fallback }) {
	const { base, steps } = stepsOf(plan, first);
	const [instance, ...rest] = steps.map(({ access }) => access);
	if (!(instance && keyText(instance) === "0" && rest.length === 1 && call.args.length === 2) || !hasAtMostOne(blockNamed(module, base))) return [];
	const all = `${textOf$1(base)}[*]${textOf$1(first).slice(instance.end - first.start)}`;
	const description = "A splat allows for no instance, and keeps the known parts known";
	if (isNull(fallback)) return [{
		description,
		edits: [replace(call, `one(${all})`)],
		isEquivalent: true
	}];
	const text = {
		"{}": `merge(${all}...)`,
		"[]": `concat([], ${all}...)`
	}[textOf$1(fallback)];
	return text ? [{
		description,
		edits: [replace(call, text)],
		caution: "The value must be of the same kind as the fallback, and not null."
	}] : [];
}
function withoutCan(plan, call) {
	const { base, steps } = stepsOf(plan, call.args[0]);
	const last = steps.at(-1)?.access;
	const isKeys = steps.every((step) => step.risk === "key" && !needsGuard(step) && step.parent?.type.kind !== "map");
	const holder = last && isKeys && steps.length > 1 && asLookup(plan, last.source, "{}");
	const test = holder ? `contains(keys(${holder}), ${keyText(last)})` : testFor(steps);
	if (!test) return [];
	const [parent] = ancestorsOf(plan.tree, call);
	const isComparison = !/^(contains)?\(/.test(test) && parent?.kind !== "conditional" && parent?.kind !== "for";
	return [{
		description: "Ask the keys or the length instead, which are known",
		edits: [replace(call, isComparison ? fitted(test, parent) : test)],
		caution: NEEDS_PARENT.replace("try", "can"),
		isSafeForSeenValues: cannotFail(moduleAt(plan.tree, call), base) && steps.every(({ access, risk }) => risk !== "key" || /^"|^each\.key$/.test(keyText(access)))
	}];
}
function withoutTry(plan, link, trail) {
	const own = alternatives(plan, link);
	const later = trail.slice(0, trail.indexOf(link)).filter((other) => other.origin.kind === "hidden");
	const calls = new Map(later.map((other) => [other.origin.at, other]));
	calls.delete(link.origin.at);
	const others = [...calls.values()].flatMap((other) => alternatives(plan, other)[0] ?? []);
	if (others.length === 0) return own;
	return [...own.map((first) => {
		const all = [first, ...others];
		const cautions = [...new Set(all.flatMap(({ caution }) => caution ?? []))];
		return {
			description: `${first.description}. The value passes through ${others.length > 1 ? "more calls" : "another call"} that would hide it again, rewritten too`,
			edits: all.flatMap(({ edits }) => edits),
			...cautions.length > 0 && { caution: cautions.join(" ") },
			isEquivalent: all.every(({ isEquivalent }) => isEquivalent),
			isSafeForSeenValues: all.every(({ caution, isSafeForSeenValues }) => !caution || isSafeForSeenValues)
		};
	}), ...own];
}
function alternatives(plan, { origin }) {
	const call = origin.at;
	const module = moduleAt(plan.tree, call);
	if (!module || module.remote) return [];
	if (call.name.endsWith("can")) return withoutCan(plan, call);
	const [parent] = ancestorsOf(plan.tree, call);
	const first = unwrap(call.args[0]);
	const alone = inPlaceOf(call, first, parent);
	if (cannotFail(module, first) || call.args.length === 1) return [{
		description: call.args.length === 1 ? "With no fallback, `try()` catches nothing" : "This reference can't fail, so it needs no `try()`",
		edits: alone,
		isEquivalent: true
	}];
	const attempt = {
		plan,
		module,
		call,
		parent,
		first,
		fallback: call.args.at(-1)
	};
	const hidden = origin.inputs[0].origin;
	const [splats, guards] = [splatted(attempt), guarded(attempt)];
	const found = [
		...direct(attempt),
		...lookups(attempt, hidden?.kind === "part" && hidden.inputs[1].kind === "map"),
		...splats[0]?.isEquivalent ? [...splats, ...guards] : [...guards, ...splats]
	];
	if (found.length > 0 || stepsInside(plan, first).some(({ risk }) => risk !== "none")) return found;
	return [{
		description: "Without `try()`, the known parts stay known",
		edits: alone,
		caution: "An error in it is no longer caught, so check that no input needs the fallback."
	}];
}
// src/rules/needless-unknown.ts
const hasKnownSettings = (value) => !(value.marks & 16) && membersOf$1(value).some((member) => isWhollyKnown(member) && member.kind !== "null" || hasKnownSettings(member));
function byTry(links, hiding) {
	return hiding && {
		hiding,
		anchor: hiding.origin.at,
		cause: `${code(`${hiding.origin.at.name}()`)} ${placeOf(hiding.origin.at)} makes the whole value unknown, although only ${sourceOf(links)} is.`,
		advice: "Refer to the value without `try()`, or use `lookup()`."
	};
}
function byCondition(links) {
	const link = findLink(links.filter(({ origin }) => origin.inputs[0]?.kind === "unknown" && origin.inputs.slice(1).some((arm) => arm.kind !== "unknown")), "conditional");
	return link && {
		anchor: link.origin.at,
		cause: `The condition ${placeOf(link.origin.at)} depends on ${sourceOf(links)}, so Terraform can't choose an arm until apply.`,
		advice: "Decide it by a value that is known during the plan, such as a variable."
	};
}
function byConversion(links) {
	const link = links.find(({ origin, value }) => origin.kind === "converted" && value.kind === "unknown" && hasKnownSettings(origin.inputs[0]));
	return link && {
		anchor: link.origin.at,
		cause: `A set that holds ${sourceOf(links)} is converted to a list ${placeOf(link.origin.at)}. Its order is unknown, and so all of it is.`,
		advice: "Use a list from the start."
	};
}
function byWait(links, ways) {
	const deferral = needlessWait(links);
	if (!deferral || !ways.includes(deferral.wait.through)) return void 0;
	const { link, wait } = deferral;
	const data = link.origin.at.file.remote ? "a data source in a remote module" : code(addressOf(link.origin.at));
	return {
		anchor: wait.at,
		cause: `A ${wait.through === "depends_on" ? "`depends_on`" : "direct reference"} ${placeOf(wait.at)} keeps Terraform from reading ${data} while ${code(wait.address)} has a change pending, although its arguments are known.`,
		advice: wait.through === "depends_on" ? "Put the `depends_on` on the resources that need it, or read the data source outside the module." : "Pass the argument through a local or a variable, which delays nothing."
	};
}
function explained({ plan }, links, { hiding, ...cause }) {
	return {
		...cause,
		trace: () => [...cause.anchor && !hiding ? [{
			message: "This is the cause",
			at: cause.anchor
		}] : [], ...stepsOf$1(links)],
		rewrites: () => hiding ? withoutTry(plan, hiding, links) : []
	};
}
const unknownsIn = (value) => value.kind === "unknown" ? [value] : membersOf$1(value).filter(holdsUnknown).flatMap(unknownsIn);
function explainChange(scene, { at, name, value, replaces }) {
	for (const unknown of unknownsIn(value)) {
		const links = unknownTrail(unknown);
		const cause = byTry(links, hidingTry(links)) ?? byConversion(links) ?? byWait(links, ["depends_on", "reference"]) ?? byCondition(links);
		if (!cause) continue;
		return {
			...explained(scene, links, cause),
			at: at.file.remote ? cause.anchor ?? at : at,
			severity: "warning",
			problem: `The supplied plan ${replaces ? "replaces" : "changes"} ${at.file.remote ? "a resource in a remote module" : code(scene.definition.key)}, as ${code(name)} is \`(known after apply)\``,
			culprits: [unknown]
		};
	}
}
const needlessUnknown = {
	id: "needless-unknown",
	kinds: ["unknown-change", "unknown-setting"],
	summary: "A setting that could be known shows as `(known after apply)`",
	manual: {
		why: "When `try()`, a conversion or a `depends_on` makes known settings unknown, reviewers can no longer see them in the plan, and Terraform may update or replace a resource that did not change. It is a note, or a warning where a supplied plan shows such a change to an existing resource.",
		bad: `resource "random_id" "sink" {
  byte_length = 4
}

locals {
  profiles = { live = { public = false, sink = random_id.sink.hex } }
}

resource "terraform_data" "gateway" {
  input = try(local.profiles["live"], {})
}`,
		good: `resource "random_id" "sink" {
  byte_length = 4
}

locals {
  profiles = { live = { public = false, sink = random_id.sink.hex } }
}

resource "terraform_data" "gateway" {
  input = local.profiles["live"]
}`
	},
	explain(scene) {
		const { event } = scene;
		if (event.kind === "unknown-change") return explainChange(scene, event);
		const links = unknownTrail(event.value);
		const hiding = hidingTry(links);
		const cause = byTry(links, hiding && hasKnownSettings(hiding.origin.inputs[0]) ? hiding : void 0) ?? byConversion(links) ?? byWait(links, ["depends_on"]);
		return cause && {
			...explained(scene, links, cause),
			at: event.at,
			sharedCause: `${event.at.file.path}:${event.at.start}`,
			severity: "note",
			problem: `The plan shows ${event.address.startsWith("output.") ? "this output" : code(event.at.name)} as \`(known after apply)\`, though it need not`,
			culprits: [event.value]
		};
	}
};
// src/rules/rewrites/comparison.ts
const CAUTION = "The comparison can now be true, which may change the plan.";
const isLiteral = (side) => [
	"string",
	"number",
	"constant"
].includes(unwrap(side).kind);
function convertedBack(side, type) {
	return {
		description: `Convert it back to a ${type.kind}`,
		edits: callOn(`to${type.kind}`, side),
		caution: `${CAUTION} It fails on a string that is no ${type.kind}.`
	};
}
function comparable({ at, left, right }) {
	const sides = [{
		side: at.right,
		type: typeOf(right),
		other: at.left,
		otherType: typeOf(left)
	}, {
		side: at.left,
		type: typeOf(left),
		other: at.right,
		otherType: typeOf(right)
	}];
	const found = [];
	const add = (description, edits, caution = CAUTION) => void found.push({
		description,
		edits,
		caution
	});
	for (const { side, type, other, otherType } of sides) {
		if (isEmptyLiteral(side) && otherType.kind === "object") return [];
		if (isEmptyLiteral(side)) add("Test the length", [...callOn("length", other), replace(side, "0")], `${CAUTION} \`length()\` fails on null.`);
		else if (isLiteral(side) && isPrimitive(otherType)) {
			const text = textOf$1(unwrap(side));
			if (type.kind !== "string" || /^"(true|false|\d+(\.\d+)?)"$/.test(text)) add(`Write it as a ${otherType.kind}`, [replace(side, type.kind === "string" ? text.slice(1, -1) : `"${text}"`)]);
		} else if (type.kind === "string" && isPrimitive(otherType) && !isLiteral(other)) add(`Convert it to a ${otherType.kind}`, callOn(`to${otherType.kind}`, side), `${CAUTION} It fails on a string that is no ${otherType.kind}.`);
		else if ((type.kind === "tuple" || type.kind === "object") && "element" in otherType) add(`Convert it to a ${otherType.kind}`, callOn(`to${otherType.kind}`, side));
	}
	return found;
}
// src/rules/never-equal.ts
function mayHaveOtherType({ plan }, value) {
	if (!value.origin && !isPrimitive(typeOf(value))) return true;
	return passage(value).some(({ origin }) => {
		const variable = origin.kind === "variable" ? variableOf(plan.tree, origin.at) : void 0;
		return variable && declarationOf(plan, variable).type.hasAny;
	});
}
function areAlike(a, b) {
	return [convert(a, typeOf(b)), convert(b, typeOf(a))].some((converted, index) => !isMismatch(converted) && equals(converted, index === 0 ? b : a) === true);
}
const isYamlWord = (left, right) => left.kind === "bool" && right.kind === "string" && (left.data ? /^(y|yes|on)$/i : /^(n|no|off)$/i).test(right.data);
function isSetKeyAsIndex(at, { origin }, right) {
	return at.left.kind === "name" && right.kind === "number" && origin?.kind === "part" && origin.inputs[1].kind === "set";
}
function hasWorkingTwin({ plan }, at) {
	const chain = ancestorsOf(plan.tree, at).findLast((node) => node.kind === "binary" && (node.operator === "||" || node.operator === "&&"));
	const literal = /"?(true|false|\d+)"?$/.exec(textOf$1(at.right))?.[1];
	return !!chain && !!literal && textOf$1(chain).split(`${textOf$1(at.left)} ${at.operator} `).filter((rest) => rest.replaceAll("\"", "").startsWith(literal)).length > 1;
}
function isSpareTest(parent, at) {
	if (parent?.kind !== "binary" || parent.operator !== "||" || at.operator !== "==" || !isEmptyLiteral(at.right)) return false;
	const { left: test } = parent;
	const loop = test.kind === "call" && (test.name === "can" || test.name === "alltrue") ? test.args[0] : void 0;
	const tested = textOf$1(at.left);
	return loop?.kind === "for" && [
		tested,
		`keys(${tested})`,
		`values(${tested})`
	].includes(textOf$1(loop.collection));
}
function isHarmless({ plan }, at) {
	if (isSpareTest(ancestorsOf(plan.tree, at)[0], at)) return true;
	const conditional = ancestorsOf(plan.tree, at).find((node) => node.kind !== "wrapped" && !(node.kind === "binary" && node.operator === (at.operator === "!=" ? "&&" : "||")));
	if (conditional?.kind !== "conditional" || !contains$1(conditional.condition, at) || !isEmptyLiteral(at.right)) return false;
	const [taken, skipped] = at.operator === "!=" ? [conditional.whenTrue, conditional.whenFalse] : [conditional.whenFalse, conditional.whenTrue];
	const arm = unwrap(taken);
	const walked = arm.kind === "for" ? arm.collection : arm.kind === "call" && /^to(set|list|map)$/.test(arm.name) ? arm.args[0] : arm;
	return isEmptyLiteral(skipped) && !!walked && textOf$1(walked) === textOf$1(at.left);
}
function explainComparison(scene, event) {
	const { at, left, right } = event;
	const [leftType, rightType] = [typeOf(left), typeOf(right)];
	const isEmptyOfNoType = [left, right].some((side) => !isUnseen(side) && membersOf$1(side).length === 0 && typeOf(side).hasAny);
	if (leftType.kind === rightType.kind && !isEmptyOfNoType) return void 0;
	const isSlip = scene.pass === "validate" && (isUnseen(left) || isUnseen(right)) ? familyOf(leftType) === familyOf(rightType) : areAlike(left, right) || isSetKeyAsIndex(at, left, right) || isYamlWord(left, right);
	const mayTestType = !isPrimitive(leftType) && (mayHaveOtherType(scene, left) || mayHaveOtherType(scene, right));
	if (!isSlip || mayTestType || hasWorkingTwin(scene, at)) return void 0;
	const hint = isYamlWord(left, right) ? " In YAML, a bare `yes`, `no`, `on` or `off` is a bool." : isSetKeyAsIndex(at, left, right) ? " In a `for` over a set, the first name is the member again, not a position." : typeSource(left) || typeSource(right);
	return {
		at,
		severity: isHarmless(scene, at) ? "note" : "warning",
		problem: `This comparison is always ${at.operator === "==" ? "false" : "true"}`,
		cause: `${capitalised(nameOf(at.left, "the left side"))} is ${describeExactly(leftType)} and ${nameOf(at.right, "the right side")} is ${describeExactly(rightType)}. \`${at.operator}\` converts nothing, so values of different types are never equal.${hint}`,
		advice: isPrimitive(leftType) ? "Give both sides one type." : "Compare the `length()`, or give both sides one type.",
		culprits: [left, right],
		trace: () => stepsTo(left, right),
		rewrites: () => comparable(event)
	};
}
function explainContains(scene, { at, args: [list, sought] }) {
	if (!list || !sought || sought.kind === "null") return void 0;
	const type = typeOf(sought);
	const [element, ...others] = memberTypes(typeOf(list));
	if (!element || !isPrimitive(element) || !isPrimitive(type) || element === type || others.some((other) => other !== element)) return void 0;
	if (!(scene.pass === "validate" && (isUnseen(list) || isUnseen(sought)) || membersOf$1(list).some((member) => areAlike(member, sought)))) return void 0;
	return {
		at,
		severity: "warning",
		problem: "This `contains()` is always false",
		cause: `It looks for a ${type.kind} among ${element.kind}s, and converts nothing.`,
		advice: `Look for a ${element.kind}.`,
		culprits: [list, sought],
		trace: () => stepsTo(list, sought),
		rewrites: () => at.args[1] ? [{
			description: `Convert it to a ${element.kind}`,
			edits: callOn(`to${element.kind}`, at.args[1]),
			caution: "It can now be true, which may change the plan."
		}] : []
	};
}
const neverEqual = {
	id: "never-equal",
	kinds: ["mixed-comparison", "watched-call"],
	summary: "A comparison that can't be true, as its sides differ in type",
	manual: {
		why: "`==` and `contains()` convert nothing. `[]` is a tuple and `{}` is an object, so a list or map never equals them, even when it is empty. `\"443\"` is not `443`, and the keys of a map are always strings.",
		bad: `variable "ranges" {
  type    = list(string)
  default = []
}

output "ranges" {
  value = var.ranges == [] ? ["10.0.0.0/8"] : var.ranges
}`,
		good: `variable "ranges" {
  type    = list(string)
  default = []
}

output "ranges" {
  value = length(var.ranges) == 0 ? ["10.0.0.0/8"] : var.ranges
}`
	},
	explain(scene) {
		const { event } = scene;
		if (event.kind === "mixed-comparison") return explainComparison(scene, event);
		return event.at.name === "contains" ? explainContains(scene, event) : void 0;
	}
};
// src/rules/support/uses.ts
const USES = {
	condition: {
		role: "a condition",
		diagnostic: "Incorrect condition type"
	},
	filter: {
		role: "the condition of a `for`",
		diagnostic: "Invalid 'for' condition"
	},
	operand: {
		role: "an operand",
		diagnostic: "Invalid operand"
	},
	interpolation: {
		role: "a part of a string",
		diagnostic: "Invalid template interpolation value"
	},
	key: {
		role: "a key",
		diagnostic: "Incorrect key type"
	},
	index: {
		role: "an index",
		diagnostic: "Invalid index"
	}
};
// src/rules/null-value.ts
function nullUse(event) {
	if (event.kind === "null-source") {
		const { expression, value } = event;
		if (expression.kind === "for") {
			const neutral = isMapLike(typeOf(value)) ? "{}" : "[]";
			return {
				source: expression.collection,
				value,
				effect: "`for` can't walk a null",
				diagnostic: "Iteration over null value",
				neutral
			};
		}
		const { source } = expression;
		if (expression.kind === "splat") return {
			source,
			value,
			effect: "a null list can't be splatted",
			diagnostic: "Splat of null value",
			neutral: "[]"
		};
		if (expression.kind === "index") return {
			source,
			value,
			effect: "a null has no elements",
			diagnostic: "Attempt to index null value"
		};
		return {
			source,
			value,
			effect: `a null has no ${code(expression.name)}`,
			diagnostic: "Attempt to get attribute from null value"
		};
	}
	if (event.kind === "unusable" && event.value.kind === "null") {
		const { role, diagnostic } = USES[event.use];
		const neutral = event.wanted.kind === "bool" ? "false" : void 0;
		return {
			source: event.at,
			value: event.value,
			effect: `a null can't be ${role}`,
			diagnostic: event.use === "condition" ? "Null condition" : diagnostic,
			neutral
		};
	}
	if (event.kind !== "call") return void 0;
	const position = event.failure.argument ?? -1;
	const [source, value] = [event.expression.args[position], event.args[position]];
	if (!source || value?.kind !== "null") return void 0;
	return {
		source,
		value,
		effect: `${code(`${event.expression.name}()`)} refuses a null`,
		diagnostic: "Invalid function argument"
	};
}
function whyNull(value) {
	const links = passage(value);
	const declared = links.findLast(({ origin }) => origin.kind === "variable")?.origin;
	if (declared?.kind !== "variable" || declared.at.file.remote) return "";
	const variable = `${code(addressOf(declared.at))} ${placeOf(declared.at)}`;
	if (links.some(({ origin, value: held }) => origin.kind === "default" && held.kind === "null")) return ` ${variable} is not set, and its default is null.`;
	return links.some(({ origin }) => origin.kind === "part" && origin.inputs[0].kind === "null" && !origin.inputs[0].origin) ? ` An \`optional()\` attribute of ${variable} that is left out is there all the same, as null.` : "";
}
function rewrites$3(scene, { source, value, neutral }) {
	const calls = passage(value).flatMap(({ origin }) => origin.kind === "part" || origin.kind === "call" ? [origin.at] : []);
	const found = [...workingGuards(scene), ...[...new Set([source, ...calls])].flatMap((call) => defaultForNull(scene, call))];
	if (!staticPath(source)) return found;
	const text = textOf$1(source);
	if (neutral) {
		const edits = [replace(source, `coalesce(${text}, ${neutral})`)];
		found.push({
			description: `Treat null as \`${neutral}\``,
			edits,
			caution: `Check that \`${neutral}\` is what a null should mean here.`
		});
	}
	const ancestors = ancestorsOf(scene.plan.tree, source);
	const steps = ancestors.findIndex((node) => !staticPath(node));
	const whole = (steps < 0 ? ancestors : ancestors.slice(0, steps)).at(-1);
	if (whole) {
		const edits = [replace(whole, fitted(`${text} != null ? ${textOf$1(whole)} : null`, steps < 0 ? void 0 : ancestors[steps]))];
		found.push({
			description: "Guard it with a conditional",
			edits,
			caution: "It gives null where the value is null."
		});
	}
	return found;
}
const nullValue = {
	id: "null-value",
	kinds: [
		"null-source",
		"unusable",
		"call"
	],
	summary: "A null is indexed, walked, tested, put in a string or passed where it is refused",
	manual: {
		why: "An `optional()` attribute that is left out exists, as null, so the defaults of `try()` and `lookup()` do not apply to it; `coalesce()` does. A local is evaluated even where nothing uses it. Before Terraform 1.12 and OpenTofu 1.10, `&&` and `||` evaluate both sides, so only a conditional guards against null.",
		bad: `variable "topic" {
  type    = object({ subscribers = optional(list(string)) })
  default = {}
}

output "subscribers" {
  value = [for name in try(var.topic.subscribers, []) : lower(name)]
}`,
		good: `variable "topic" {
  type    = object({ subscribers = optional(list(string)) })
  default = {}
}

output "subscribers" {
  value = [for name in coalesce(var.topic.subscribers, []) : lower(name)]
}`
	},
	explain(scene) {
		const use = nullUse(scene.event);
		if (!use) return void 0;
		const isMisguarded = idleGuards(scene).length > 0;
		return {
			at: scene.event.at,
			problem: `${capitalised(nameOf(use.source))} is null`,
			diagnostic: use.diagnostic,
			sharedCause: `${scene.definition.key} ${textOf$1(use.source)}`,
			cause: `${capitalised(use.effect)}.${whyNull(use.value)}${isMisguarded ? ` In ${scene.plan.release.name}, \`&&\` and \`||\` evaluate both sides, so they guard nothing.` : ""}`,
			advice: "Guard it with a conditional, or give it a default with `coalesce()`.",
			culprits: [use.value],
			trace: () => stepsTo(use.value),
			rewrites: () => rewrites$3(scene, use)
		};
	}
};
// src/rules/operand-type.ts
const operandType = {
	id: "operand-type",
	kinds: ["unusable", "not-iterable"],
	summary: "An operator, condition, key, template or `for` is given a value of the wrong type",
	manual: {
		why: "Terraform has no truthiness: a condition needs a bool, or the string `\"true\"` or `\"false\"`. Arithmetic needs numbers, a template or key needs something that converts to a string, and `for` needs a collection.",
		bad: `locals {
  zones = ["a", "b"]
}

output "summary" {
  value = "zones: \${local.zones}"
}`,
		good: `locals {
  zones = ["a", "b"]
}

output "summary" {
  value = "zones: \${join(", ", local.zones)}"
}`
	},
	explain(scene) {
		const fault = scene.event;
		const { at, value } = fault;
		const isLoop = fault.kind === "not-iterable";
		const subject = capitalised(nameOf(isLoop ? fault.expression.collection : fault.at));
		const isText = !isLoop && typeOf(value).kind === "string";
		const wanted = isLoop ? "a collection" : describeType(fault.wanted);
		const isStructureInText = !isLoop && fault.use === "interpolation" && !isPrimitive(typeOf(value));
		return {
			at,
			problem: `${subject} can't be ${isLoop ? "walked by `for`" : USES[fault.use].role}`,
			diagnostic: isLoop ? "Iteration over non-iterable value" : USES[fault.use].diagnostic,
			cause: isText ? `It is a string that does not read as ${wanted}.` : `It is ${describe(value)}, where ${wanted} is needed.${typeSource(value)}`,
			advice: isStructureInText ? "Use `join()` or `jsonencode()`, or pick one part of it." : `Give it ${wanted}.`,
			culprits: [value],
			dependsOnContent: isText,
			trace: () => stepsTo(value),
			rewrites: () => workingGuards(scene)
		};
	}
};
// src/rules/plan-error.ts
const PROBLEMS = {
	range: "The supplied plan reports an error here",
	block: "The supplied plan reports an error inside this block",
	root: "The supplied plan reports an error in this root"
};
function explainPlanError(at, summary, precision) {
	return {
		at,
		problem: PROBLEMS[precision],
		diagnostic: summary,
		cause: "",
		advice: `Its ${summary ? "details are" : "text is"} left out, since a plan's errors can quote secrets: see the plan's own output.`,
		culprits: [],
		trace: () => []
	};
}
const planError = {
	id: "plan-error",
	kinds: [],
	summary: "An error of a supplied plan that no other rule explains",
	manual: {
		why: "Given the output of a failed `terraform plan -json`, preplan puts each of its errors at its place in the code. One that another rule explains is reported under that rule, with its cause and rewrite. The rest come here: failed conditions, a provider's errors, and faults in values that only the plan has. Only Terraform's fixed summaries are shown, since an error's text can quote a secret. The example is reported once its failed plan is supplied.",
		needsPlan: true,
		bad: `variable "replicas" {
  type    = number
  default = 0

  validation {
    condition     = var.replicas > 0
    error_message = "There must be a replica."
  }
}`,
		good: `variable "replicas" {
  type    = number
  default = 1

  validation {
    condition     = var.replicas > 0
    error_message = "There must be a replica."
  }
}`
	},
	explain: () => void 0
};
// src/rules/sensitive-for-each.ts
function markSource(links) {
	const own = links.map(({ origin }) => origin).filter(({ at }) => !at.file.remote);
	const origin = own.find(({ at }) => "labels" in at && at.type !== "resource" && at.body.attributes.has("sensitive")) ?? own.at(-1);
	if (!origin) return "a remote module";
	const read = links.findLast((link) => link.origin.kind === "part")?.origin;
	if (read?.kind === "part" && (origin === read || origin.kind === "resource")) return `${nameOf(read.at, "an attribute")} ${placeOf(read.at)}`;
	return `${"labels" in origin.at ? code(addressOf(origin.at)) : origin.kind === "call" ? code(`${origin.at.name}()`) : "a value"} ${placeOf(origin.at)}`;
}
function unmarked({ plan }, expression, open = "", close = "") {
	const variables = moduleAt(plan.tree, expression)?.variables;
	return referencesIn(expression).some(({ key }) => variables?.get(key.replace(/^var\./, ""))?.sensitive) ? surround(expression, `nonsensitive(${open}`, `${close})`) : surround(expression, `nonsensitive(sensitive(${open}`, `${close}))`);
}
function rewrites$2(scene, { attribute, value, block }, links) {
	const found = [];
	for (const { origin } of links) {
		if (origin.kind !== "conditional" || !(origin.inputs[0].marks & 1) || origin.at.condition.kind !== "binary") continue;
		const edits = unmarked(scene, origin.at.condition);
		found.push({
			description: "Unmark the test alone",
			edits,
			caution: "The plan then shows whether the test is true."
		});
	}
	const map = unwrap(attribute.value);
	if (typeOf(value).kind === "map" && staticPath(map)?.[0] === "var" && !links.some(({ origin }) => origin.kind === "call") && block.type !== "dynamic") {
		const values = usesOf(scene.definition, "each.value").map((use) => replace(use, `${textOf$1(map)}[each.key]`));
		const edits = [...unmarked(scene, map, "toset(keys(", "))"), ...values];
		found.push({
			description: "Iterate over the names, and look each value up",
			edits,
			caution: "The map's keys then show in plans and addresses. Its values stay sensitive."
		});
	}
	return found;
}
const sensitiveForEach = {
	id: "sensitive-for-each",
	kinds: ["repetition"],
	summary: "A sensitive or ephemeral value gives the keys of `for_each`",
	manual: {
		why: "Keys appear in addresses and in plan output, so Terraform refuses a `for_each` that is sensitive as a whole. A map with sensitive values inside is fine, but `toset()`, `coalesce()`, a JSON round trip or a conditional can spread the mark to the whole. Iterate over names that are not secret, and look the secrets up by `each.key`.",
		bad: `variable "secrets" {
  type      = map(string)
  sensitive = true
}

resource "terraform_data" "secret" {
  for_each = var.secrets
  input    = each.value
}`,
		good: `variable "secrets" {
  type      = map(string)
  sensitive = true
}

resource "terraform_data" "secret" {
  for_each = toset(["smtp", "webhook"])
  input    = var.secrets[each.key]
}`
	},
	explain(scene) {
		const fault = scene.event;
		if (fault.problem !== "sensitive" && fault.problem !== "ephemeral") return void 0;
		const links = markTrail(fault.value, fault.problem === "sensitive" ? 1 : 2);
		const isSpread = links.some(({ origin }) => origin.kind === "conditional" && origin.inputs.some((input) => input.marks & 1));
		return {
			at: fault.at,
			problem: `This \`${fault.attribute.name}\` is ${fault.problem}`,
			diagnostic: diagnosticOf(fault),
			cause: `It takes the mark from ${markSource(links)}, and Terraform won't put such a value in an address.` + (isSpread ? " A conditional is marked if its condition or either arm is." : ""),
			advice: "Iterate over names that are not secret, and look each secret up by `each.key`.",
			culprits: [fault.value],
			trace: () => stepsOf$1(links),
			rewrites: () => fault.problem === "sensitive" ? rewrites$2(scene, fault, links) : []
		};
	}
};
// src/rules/rewrites/count-to-for-each.ts
const isCountIndex = (key) => textOf$1(unwrap(key)) === "count.index";
const isCertificate = (set) => set.endsWith(".domain_validation_options");
function countWalking({ definition }, index) {
	return (definition.kind === "resource" || definition.kind === "call") && isCountIndex(index.key) ? definition.source.count : void 0;
}
function walkOf({ plan, module }, source, value) {
	const [set, members, type] = [
		textOf$1(source),
		membersOf$1(value),
		typeOf(value)
	];
	const item = singular(source);
	const isPlain = type.kind === "set" && type.element === STRING;
	const isNumbers = type.kind === "set" && type.element.kind === "number";
	const attribute = isCertificate(set) ? "domain_name" : keyAttribute(members);
	if (!isPlain && !isNumbers && !attribute) return void 0;
	const key = isNumbers ? `tostring(${item})` : `${item}.${attribute}`;
	const names = members.map((member) => member.kind === "object" ? member.data.get(attribute) : member);
	const { root, target } = plan.tree;
	const isFixed = module === root.module && target.kind === "root" && target.environments.length === 1 && !(value.deep & 139) && names.length > 0 && names.every((name) => name?.kind === "string");
	return {
		set,
		size: members.length,
		collection: isPlain ? set : `{ for ${item} in ${set} : ${key} => ${item} }`,
		empty: isPlain ? "toset([])" : "{}",
		position: isPlain || isNumbers ? `index(tolist(${set}), each.value)` : `index(sort([for ${item} in ${set} : ${key}]), each.key)`,
		keys: isFixed ? names.map((name) => name.data).sort() : void 0
	};
}
function forEachLike(given, walk) {
	const count = unwrap(given);
	if (count.kind === "conditional") {
		const [whenTrue, whenFalse] = [count.whenTrue, count.whenFalse].map((arm) => textOf$1(arm) === "0" ? walk.empty : forEachLike(arm, walk));
		return whenTrue && whenFalse && `${textOf$1(count.condition)} ? ${whenTrue} : ${whenFalse}`;
	}
	if (isCallOf(count, "length") && isListOf(count.args[0], walk.set) || count.kind === "number" && Number(count.digits) === walk.size) return walk.collection;
	return isCertificate(walk.set) && !(count.kind === "number" && walk.size > 0) ? walk.collection : void 0;
}
const isListOf = (list, set) => [
	set,
	`tolist(${set})`,
	`sort(${set})`
].includes(textOf$1(list));
function insideEdits({ definition, module }, walk, forEach) {
	const edits = [];
	const uses = new Set(usesOf(definition, "count.index"));
	if ([...uses].some((use) => allowsOnlyKey(definition, use))) return void 0;
	for (const attribute of attributesOf(definition)) visit(attribute.value, (node) => {
		const [list, position] = node.kind === "index" ? [node.source, node.key] : node.kind === "call" && node.name === "element" ? node.args : [];
		if (!list || !position || !isCountIndex(position)) return;
		const twin = isCallOf(list, "values") ? blockNamed(module, list.args[0]) : void 0;
		const isTwin = twin?.forEach && textOf$1(unwrap(twin.forEach.value)) === forEach;
		if (!isTwin && !isListOf(list, walk.set)) return;
		edits.push(replace(node, isTwin ? `${twin.address}[each.key]` : "each.value"));
		uses.delete(unwrap(position));
	});
	return [...edits, ...[...uses].map((use) => replace(use, walk.position))];
}
function outsideEdits({ node, parent, attribute, user }, walk) {
	const index = parent?.kind === "index" && parent.source === node ? parent : void 0;
	const brackets = index && span(node, node.end, index.end);
	if (attribute.name === "depends_on") return brackets ? [replace(brackets, "")] : [];
	if (attribute.name === "replace_triggered_by" || user?.kind === "import" && attribute.name === "to") {
		const key = index?.key.kind === "number" ? walk.keys?.[Number(index.key.digits)] : void 0;
		return !brackets ? [] : key === void 0 ? void 0 : [replace(brackets, `[${quote(key)}]`)];
	}
	if (index && textOf$1(index.key) === walk.position) return [replace(index.key, "each.key")];
	return parent && isCallOf(parent, "length") ? [] : callOn("values", node);
}
function movedBlocks({ definition, plan }, { keys }) {
	const { key, range } = definition;
	const isStored = definition.kind !== "resource" || definition.source.mode === "managed";
	if (!keys || !isStored || !plan.release.movedBlocks || isJsonPath(range.file.path) || !plan.inputs.state.mayHave(key)) return [];
	const lineEnd = range.end + range.file.text.slice(range.end).search(/\r?\n|$/);
	const moves = keys.map((name, position) => `\n\nmoved {\n  from = ${key}[${position}]\n  to   = ${key}[${quote(name)}]\n}`);
	return [after(span(range, lineEnd, lineEnd), moves.join(""))];
}
function countToForEach(scene, index, count, set) {
	const { definition, module } = scene;
	const walk = walkOf(scene, index.source, set);
	const forEach = walk && forEachLike(count.value, walk);
	if (!forEach) return [];
	const parts = [insideEdits(scene, walk, forEach), ...mentionsOf(module, definition.key).map((mention) => outsideEdits(mention, walk))];
	if (!parts.every((part) => part !== void 0)) return [];
	const moves = movedBlocks(scene, walk);
	const order = moves.length > 0 ? " The `moved` blocks assume that existing instances are in sorted order: check them against the state." : "";
	return [{
		description: "Walk the set with `for_each`",
		edits: [
			...rename(count, "count", "for_each"),
			replace(count.value, forEach),
			...parts.flat(),
			...moves
		],
		caution: `The instances are keyed by name, no longer by number.${order}`,
		rekeys: [definition.key]
	}];
}
// src/rules/rewrites/set-member.ts
function asList(source, set) {
	if (startsInSplat(source)) return [];
	const type = typeOf(set);
	const name = type.kind === "set" && type.element === STRING && set.kind !== "set" ? "sort" : "tolist";
	return [{
		description: `Make a list of it with \`${name}()\``,
		edits: callOn(name, source),
		caution: "A set has no order of its own: the position is Terraform's sorted one, and shifts when a member is added."
	}];
}
function writtenKey({ module }, { source, key }, attribute) {
	if (source.kind !== "attribute" || key.kind !== "number") return void 0;
	const blocks = module.resources.get(textOf$1(source.source))?.config.blocks ?? [];
	if (blocks.some(({ type, labels }) => type === "dynamic" && labels[0] === source.name)) return void 0;
	return blocks.filter(({ type }) => type === source.name)[Number(key.digits)]?.body.attributes.get(attribute)?.value;
}
function setMember(scene, index, set, key) {
	const { source } = index;
	if (startsInSplat(source)) return [];
	const members = membersOf$1(set);
	const brackets = span(index, source.end, index.end);
	const isInput = ownPassage(set).some(({ origin }) => origin.kind === "variable");
	const found = [];
	if (members.length === 1 && textOf$1(index.key) === "0" && !isInput) {
		const edits = [before(index, "one("), replace(brackets, ")")];
		found.push({
			description: "`one()` takes the only member",
			edits,
			caution: "It fails once the set has a second member."
		});
	}
	const attribute = keyAttribute(members);
	const written = attribute === void 0 ? void 0 : writtenKey(scene, index, attribute);
	if (attribute !== void 0 && (written || typeOf(key) === STRING)) {
		const item = singular(source, index);
		const map = surround(source, `{ for ${item} in `, ` : ${item}.${attribute} => ${item} }`);
		found.push({
			description: `Pick it by its \`${attribute}\`, as a set has no order`,
			edits: written ? [...map, replace(brackets, `[${textOf$1(written)}]`)] : map,
			caution: "Check that this is the member that you meant."
		});
	}
	return [...found, ...asList(source, set)];
}
// src/rules/set-index.ts
function rewrites$1(scene) {
	const { expression: index, collection, key } = asPlanned(scene);
	const count = countWalking(scene, index);
	return [...count ? countToForEach(scene, index, count, collection) : [], ...setMember(scene, index, collection, key)];
}
function explain$1(at, source, set, how) {
	return {
		at,
		problem: `${capitalised(nameOf(source))} is a set, which has no positions`,
		diagnostic: "Invalid index",
		cause: `${how}${typeSource(set)}`,
		advice: "Walk it with `for` or `for_each`, take its only member with `one()`, or make a list of it with `tolist()`.",
		culprits: [set],
		trace: () => stepsTo(set),
		rewrites: () => asList(source, set)
	};
}
const setIndex = {
	id: "set-index",
	kinds: ["set-index", "call"],
	summary: "An index on a set, a provider's sets included",
	manual: {
		why: "A set has members but no positions, so `[0]`, `[count.index]` and `element()` fail on it. Many provider attributes that print like lists are sets, such as a certificate's `domain_validation_options`. Walk a set with `for_each`, keyed by something that is known during the plan, or take its only member with `one()`.",
		bad: `variable "admins" {
  type    = set(string)
  default = ["platform", "security"]
}

resource "terraform_data" "grant" {
  count = length(var.admins)
  input = var.admins[count.index]
}`,
		good: `variable "admins" {
  type    = set(string)
  default = ["platform", "security"]
}

resource "terraform_data" "grant" {
  for_each = var.admins
  input    = each.value
}`
	},
	explain(scene) {
		const fault = scene.event;
		if (fault.kind === "set-index") {
			const { expression, collection } = fault;
			const how = `It can't be indexed by ${nameOf(expression.key, expression.key.kind === "number" ? code(expression.key.digits) : "a key")}.`;
			return {
				...explain$1(expression, expression.source, collection, how),
				anchor: countWalking(scene, expression),
				rewrites: () => rewrites$1({
					...scene,
					event: fault
				})
			};
		}
		const { cause } = fault.failure;
		if (cause?.kind === "set-index") return {
			...explain$1(fault.expression, cause.expression.source, cause.collection, "The template indexes it."),
			diagnostic: "Error in function call",
			rewrites: void 0
		};
		const [source, set] = [fault.expression.args[0], fault.args[0]];
		if (fault.expression.name !== "element" || !source || !set || set.kind === "null" || typeOf(set).kind !== "set") return void 0;
		return {
			...explain$1(fault.expression, source, set, "`element()` reads by position."),
			diagnostic: "Error in function call"
		};
	}
};
// src/rules/set-order.ts
const KEEPS_ORDER = new Set([
	"tolist",
	"distinct",
	"compact",
	"formatlist",
	"values",
	"keys",
	"sort"
]);
const DEEPEST = 12;
function sortedBy(list, depth = 0) {
	const links = ownPassage(list);
	for (const [index, { origin, value }] of links.entries()) {
		if (isMapping(value) && origin.kind === "expression" && origin.at.kind === "object") return [...value.data.keys()].join() === sortedKeys(value).join() ? void 0 : links.slice(0, index + 1);
		const makesSet = origin.kind === "converted" || origin.kind === "call" && /^(toset|setunion|setsubtract)$/.test(origin.at.name);
		const isFromLists = origin.inputs.every((input) => isSequence(input) && input.kind !== "set" && isWhollyKnown(input));
		if (value.kind !== "set" || !makesSet || !isFromLists) continue;
		const sorted = value.data.map(identityOf);
		const kept = new Set(sorted);
		return [...new Set(origin.inputs.flatMap(membersOf$1).map(identityOf).filter((member) => kept.has(member)))].join() === sorted.join() ? void 0 : links.slice(0, index + 1);
	}
	const last = links.at(-1)?.origin;
	const isCall = last?.kind === "call" && KEEPS_ORDER.has(last.at.name);
	const isWalk = last?.kind === "expression" && last.at.kind !== "tuple" && last.at.kind !== "object";
	const input = last?.inputs.at(isCall ? -1 : 0);
	const earlier = (isCall || isWalk) && input && depth < DEEPEST ? sortedBy(input, depth + 1) : void 0;
	return earlier && [...links, ...earlier];
}
function readIn(event) {
	if (event.kind === "positional-read") return {
		list: event.collection,
		source: event.at.source,
		position: event.key
	};
	if (event.kind !== "watched-call" || event.at.name !== "element" || event.at.args[1]?.kind === "number") return void 0;
	return event.at.args[0] && {
		list: event.args[0],
		source: event.at.args[0],
		position: event.args[1]
	};
}
const counterOf = ({ position }) => position && ownPassage(position).at(-1)?.origin;
const readsByCounter = perObject((plan) => groupBy(plan.observations.flatMap(({ event }) => readIn(event) ?? []), (read) => counterOf(read)?.at));
function partnersOf({ plan }, read) {
	const counter = counterOf(read);
	if (counter?.kind !== "expression" || counter.at.kind === "binary" && counter.inputs.length > 1) return [];
	const walked = counter.inputs[0];
	const others = (readsByCounter(plan).get(counter.at) ?? []).filter((other) => counterOf(other)?.inputs[0] === walked);
	return walked && isSequence(walked) ? [...others, {
		list: walked,
		source: counter.at,
		position: void 0
	}] : others;
}
function isWrittenInOrder({ list }) {
	const last = ownPassage(list).at(-1)?.origin;
	return (!last || last.kind === "part" || last.kind === "expression" && last.at.kind === "tuple") && list.kind !== "set" && !ownPassage(list).some(({ value }) => value.kind === "set");
}
function rewrites(links) {
	const calls = links.flatMap(({ origin }) => origin.kind === "call" ? [origin.at] : []);
	const caution = "The elements return to the order in which they are written.";
	const { at } = links.at(-1).origin;
	const type = "name" in at && at.name === "type" && "value" in at ? at.value : void 0;
	if (type && isCallOf(type, "set")) return [{
		description: "Take a list, which keeps the order",
		edits: rename(type, "set", "list"),
		caution: `${caution} Repeats are kept.`
	}];
	const [outer, inner] = calls.slice(-2);
	if (outer?.name !== "tolist" || !inner?.args[0] || outer.args[0] !== inner) return [];
	return [{
		description: "`distinct()` drops repeats and keeps the order",
		edits: keepOnly(outer, inner.args[0], "distinct(", ")"),
		caution
	}];
}
function pairsIn(scene) {
	const { event } = scene;
	if (event.kind === "watched-call" && event.at.name === "zipmap" && event.at.args.length === 2 && event.args.length === 2) {
		const [keys, values] = event.args.map((list, index) => ({
			list,
			source: event.at.args[index],
			position: void 0
		}));
		return [[keys, values]];
	}
	const read = readIn(event);
	return read ? partnersOf(scene, read).map((partner) => [read, partner]) : [];
}
const setOrder = {
	id: "set-order",
	kinds: ["positional-read", "watched-call"],
	summary: "A list that a set has reordered is paired by position with one that it has not",
	manual: {
		why: "A set forgets the order in which its members were written, and so do the instances of `for_each`: both come back sorted. Pairing them with another list by position then matches the wrong elements, and nothing fails. Keep the pairs together in a map.",
		bad: `locals {
  tiers  = toset(["web", "app"])
  ranges = ["10.0.1.0/24", "10.0.2.0/24"]
}

output "subnets" {
  value = zipmap(tolist(local.tiers), local.ranges)
}`,
		good: `output "subnets" {
  value = { web = "10.0.1.0/24", app = "10.0.2.0/24" }
}`
	},
	explain(scene) {
		if (scene.pass !== "plan") return void 0;
		for (const [sorted, written] of pairsIn(scene).flatMap(([a, b]) => [[a, b], [b, a]])) {
			if (!isSequence(sorted.list) || !isSequence(written.list) || sorted.list.data.length !== written.list.data.length) continue;
			const links = textOf$1(sorted.source) === textOf$1(written.source) ? void 0 : sortedBy(sorted.list);
			if (!links || !isWrittenInOrder(written)) continue;
			const { at } = links.at(-1).origin;
			return {
				at: scene.event.at,
				anchor: at,
				severity: "warning",
				problem: "This pairs the wrong elements",
				cause: `${capitalised(nameOf(sorted.source, "one list"))} has been through a ${links.at(-1).value.kind === "set" ? "set" : "map"} ${placeOf(at)}, which sorted it, while ${nameOf(written.source, "the other")} is still in the order in which it was written.`,
				advice: "Keep each pair together in a map, or use a list in place of the set.",
				culprits: [sorted.list],
				trace: () => [
					...stepsOf$1(links),
					...stepsTo(written.list),
					{
						message: "It is read by position here",
						at: sorted.source
					}
				],
				rewrites: () => rewrites(links)
			};
		}
	}
};
// src/rules/support/stringified.ts
function stringified(value) {
	if (typeOf(value) !== STRING) return void 0;
	const link = findLink(ownPassage(value), "converted");
	if (!link || !["number", "bool"].includes(typeOf(link.origin.inputs[0]).kind)) return void 0;
	const { at } = link.origin;
	return ("kind" in at ? at.kind === "conditional" : /^type\b[^]*\(any\)/.test(at.file.text.slice(at.start, at.end))) ? link : void 0;
}
// src/rules/silent-conversion.ts
function explain(at, value, { origin }, problem) {
	const isConditional = "kind" in origin.at;
	return {
		at,
		severity: "warning",
		problem: `${problem}, as ${describeType(typeOf(origin.inputs[0]))} became a string on the way`,
		cause: isConditional ? `A conditional ${placeOf(origin.at)} gives both arms one type, and beside a string that is a string.` : `An element type of \`any\` ${placeOf(origin.at)} gives all the elements one type, and beside a string that is a string.`,
		advice: isConditional ? "Give both arms the same types, or use `null` for the empty arm." : "Declare an `object()` type, which keeps each attribute as it is.",
		culprits: [value],
		trace: () => stepsTo(value)
	};
}
function firstStringified(value) {
	if (value.kind === "string") return stringified(value) && value;
	for (const member of membersOf$1(value)) {
		const found = firstStringified(member);
		if (found) return found;
	}
}
function typeRewrites(scene, { origin: { at } }) {
	const module = moduleAt(scene.plan.tree, at);
	const definition = module && definitionAt(module, at);
	return definition?.kind === "variable" ? explicitTypes(scene, definition.source) : [];
}
const silentConversion = {
	id: "silent-conversion",
	kinds: ["watched-call", "mixed-comparison"],
	summary: "A number or bool silently becomes a string, which changes a comparison or encoded JSON",
	manual: {
		why: "A conditional, `map(any)` and `list(any)` give their values one type. Beside a string, `443` becomes `\"443\"` and `true` becomes `\"true\"`. Arithmetic and conditions convert them back, but `==` does not, and `jsonencode()` writes the quotes.",
		bad: `variable "options" {
  type    = map(any)
  default = { engine = "postgres", multi_az = true }
}

output "standby" {
  value = var.options["multi_az"] == true
}`,
		good: `variable "options" {
  type    = object({ engine = string, multi_az = bool })
  default = { engine = "postgres", multi_az = true }
}

output "standby" {
  value = var.options["multi_az"] == true
}`
	},
	explain(scene) {
		const { event } = scene;
		if (event.kind === "watched-call" && /^(json|yaml)encode$/.test(event.at.name)) {
			const value = event.args[0] && firstStringified(event.args[0]);
			const link = value && stringified(value);
			return link && {
				...explain(event.at, value, link, `This ${event.at.name.slice(0, 4).toUpperCase()} has a value in quotes`),
				anchor: link.origin.at,
				rewrites: () => typeRewrites(scene, link)
			};
		}
		if (event.kind !== "mixed-comparison") return void 0;
		for (const [value, other] of [[event.left, event.right], [event.right, event.left]]) {
			const link = stringified(value);
			if (link && typeOf(link.origin.inputs[0]) === typeOf(other)) {
				const problem = `This comparison is always ${event.at.operator === "==" ? "false" : "true"}`;
				return {
					...explain(event.at, value, link, problem),
					rewrites: () => [convertedBack(value === event.left ? event.at.left : event.at.right, typeOf(other))]
				};
			}
		}
	}
};
// src/rules/try-hides-keys.ts
const tryHidesKeys = {
	id: "try-hides-keys",
	kinds: ["repetition"],
	summary: "`try()` or `can()` makes a partly known value unknown, and it reaches `for_each` or `count`",
	manual: {
		why: "`for_each` needs only its keys during the plan, so a map with fixed keys and apply-time values is fine. But `try()` can't tell yet whether a value with an unknown part will fail, so it gives a wholly unknown result, keys and length included. Use the reference itself where it can't fail, and `lookup()` where a key may be missing.",
		bad: `resource "random_id" "signing" {
  byte_length = 8
}

locals {
  settings = { SIGNING_KEY = random_id.signing.hex }
}

resource "terraform_data" "setting" {
  for_each = try(local.settings, {})
  input    = each.value
}`,
		good: `resource "random_id" "signing" {
  byte_length = 8
}

locals {
  settings = { SIGNING_KEY = random_id.signing.hex }
}

resource "terraform_data" "setting" {
  for_each = local.settings
  input    = each.value
}`
	},
	explain(scene) {
		const keys = unknownKeys(scene);
		const link = keys && hidingTry(keys.links);
		if (!keys || !link) return void 0;
		const { at: call, argument } = link.origin;
		const name = `\`${call.name}()\``;
		const where = call.file === keys.fault.at.file && call.start >= keys.fault.at.start && call.end <= keys.fault.at.end ? "" : ` ${placeOf(call)}`;
		return {
			...keys.shared,
			anchor: call,
			problem: `${name} hides ${keys.subject}`,
			cause: `${capitalised(nameOf(argument, `the value given to ${name}`))} depends on ${sourceOf(keys.links)}, which is known only after apply. ${name}${where} turns anything partly unknown wholly unknown.`,
			advice: `Refer to the value without ${name}. For a key that may be missing, use \`lookup()\` or an \`optional()\` attribute.`,
			rewrites: () => withoutTry(scene.plan, link, keys.links)
		};
	}
};
// src/rules/undeclared-reference.ts
const KINDS = {
	var: "input variable",
	local: "local value",
	module: "module"
};
const undeclaredReference = {
	id: "undeclared-reference",
	kinds: ["undeclared"],
	summary: "A name that the module does not declare",
	manual: {
		why: "Terraform checks names before it evaluates anything, so neither `try()` nor a conditional hides a wrong one. preplan says nothing where a name could be declared out of its sight: in a folder that Terragrunt adds files to, in a fragment, or beside a file that it can't read.",
		bad: `variable "region" {
  default = "eu-west-1"
}

output "region" {
  value = var.regoin
}`,
		good: `variable "region" {
  default = "eu-west-1"
}

output "region" {
  value = var.region
}`
	},
	explain({ event }) {
		const { at, name, candidates } = event;
		const meant = nearMiss(name, candidates);
		const isBare = !name.includes(".");
		return {
			at,
			sharedCause: name,
			problem: `${code(name)} is not declared`,
			diagnostic: isBare ? "Invalid reference" : `Reference to undeclared ${KINDS[name.split(".")[0]] ?? "resource"}`,
			cause: meant ? `The module has ${code(meant)}.` : "No file of this module has it.",
			advice: isBare ? "If it is meant as text, put it in quotes." : "Declare it, or correct the name.",
			culprits: [],
			trace: () => [],
			rewrites: () => meant ? [respelling(at, name, meant, "Check that this is the name that you meant.")] : []
		};
	}
};
// src/syntax/edits.ts
const inOrder = (edits) => edits.toSorted((a, b) => compareRanges(a.range, b.range));
function applyEdits(text, edits, from = 0, to = text.length) {
	let result = "";
	let copied = from;
	for (const edit of inOrder(edits)) {
		const { file, start, end } = edit.range;
		if (start < copied) throw new Error(`Two edits of ${file.path} overlap.`);
		if (end < start || end > to) throw new Error(`An edit lies outside ${file.path}.`);
		result += text.slice(copied, start) + edit.text;
		copied = end;
	}
	return result + text.slice(copied, to);
}
const textWith = ({ file, start, end }, edits) => applyEdits(file.text, edits, start, end);
function overlaps(edits) {
	const sorted = inOrder(edits).map(({ range }) => range);
	return sorted.some((range, index) => index > 0 && range.file === sorted[index - 1].file && range.start < sorted[index - 1].end);
}
// src/rules/rewrites/static-keys.ts
const OWN_KEYS = "Key it by the collection's own keys, which are known";
const BY_POSITION = "Reordering the list will then change the instances, and a repeated value gives two.";
function withKeyVariable(loop) {
	if (loop.keyName && loop.keyName !== "_") return {
		key: loop.keyName,
		edits: []
	};
	const key = freshName("key", loop);
	const head = /(?<=\bfor\s+)[\w-]+(\s*,\s*[\w-]+)?(?=\s+in\b[\s(]*$)/.exec(textOf$1(span(loop, loop.start, loop.collection.start)));
	const start = loop.start + (head?.index ?? 0);
	return {
		key,
		edits: head ? [replace(span(loop, start, start + head[0].length), `${key}, ${loop.valueName}`)] : []
	};
}
function byOwnKeys(loop) {
	if (!loop.key || loop.groups) return [];
	const { key, edits } = withKeyVariable(loop);
	const isWhole = textOf$1(unwrap(loop.value)) === loop.valueName;
	const element = isWhole ? "each.value" : `${textOf$1(loop.collection)}[each.key]`;
	const substitutions = collectTraversals(loop.key, [], []).flatMap(({ root }) => root.name === loop.valueName ? [replace(root, element)] : root.name === loop.keyName ? [replace(root, "each.key")] : []);
	const rebuilt = textWith(loop.key, substitutions);
	const oldKey = textOf$1(loop.key) === textOf$1(loop.value) ? "each.value" : isWhole || staticPath(loop.collection) ? operand(loop.key) === textOf$1(loop.key) ? rebuilt : `(${rebuilt})` : void 0;
	const caution = "If it is a list, they are positions, and reordering it will change the instances.";
	return [{
		description: OWN_KEYS,
		edits: [...edits, replace(loop.key, key)],
		oldKey,
		caution
	}];
}
function withBraces(toset, list) {
	const pad = (offset) => /\s/.test(list.file.text[offset]) ? "" : " ";
	const inside = span(list, list.start + 1, list.end - 1);
	return keepOnly(toset, inside, `{${pad(inside.start)}`, `${pad(inside.end - 1)}}`);
}
function namesFor({ items }) {
	const paths = items.map((item) => item.kind === "string" ? ["", item.value] : staticPath(unwrap(item))?.filter((step) => step !== "data"));
	if (paths.includes(void 0)) return void 0;
	return [
		[1, 2],
		[1, -1],
		[0, 2],
		[1, void 0],
		[0, void 0]
	].map(([from, to]) => paths.map((path) => path.slice(from, to).filter((step) => step !== "").join("_"))).find((names) => !names.includes("") && new Set(names).size === names.length);
}
function byPosition(outer, list) {
	const [index, item] = [freshName("index", list), singular(list)];
	return {
		description: "Key it by position, which is known",
		edits: keepOnly(outer, list, `{ for ${index}, ${item} in `, ` : ${index} => ${item} }`),
		oldKey: "each.value",
		caution: BY_POSITION
	};
}
function withoutToset(toset) {
	const members = unwrap(toset.args[0]);
	const found = [];
	const add = (description, edits) => void found.push({
		description,
		edits,
		oldKey: "each.value"
	});
	const names = members.kind === "tuple" && namesFor(members);
	if (names) {
		const keys = members.items.map((item, index) => before(item, `${printKey(names[index])} = `));
		add("Give each member a fixed name", [...withBraces(toset, members), ...keys]);
	} else if (isCallOf(members, "values")) add("Use the map itself, whose keys are known", keepOnly(toset, members.args[0]));
	else if (members.kind === "splat" && isCallOf(members.source, "values")) {
		const map = members.source.args[0];
		const [key, item] = [freshName("key", map), singular(map)];
		const part = textOf$1(members.each).replace(/^(\[\*\]|\.\*)/, "");
		add(OWN_KEYS, keepOnly(toset, map, `{ for ${key}, ${item} in `, ` : ${key} => ${item}${part} }`));
	} else if (members.kind === "for" && !members.key) {
		const { key, edits } = withKeyVariable(members);
		add(OWN_KEYS, [
			...withBraces(toset, members),
			...edits,
			before(members.value, `${key} => `)
		]);
	}
	return [...found, byPosition(toset, members)];
}
function rekeyings(scene, given) {
	const { module } = scene;
	const expression = unwrap(given);
	if (expression.kind === "for") return byOwnKeys(expression);
	if (isCallOf(expression, "toset")) return withoutToset(expression);
	if (expression.kind === "conditional") {
		const arms = [expression.whenTrue, expression.whenFalse];
		const [empty, full] = [arms.find(isEmptyLiteral), arms.find((arm) => !isEmptyLiteral(arm))];
		if (!empty || !full) return [];
		return rekeyings(scene, full).map((found) => ({
			...found,
			edits: [...found.edits, replace(empty, "{}")]
		}));
	}
	const [root, name, ...rest] = staticPath(expression) ?? [];
	if (rest.length > 0) return [];
	const local = root === "local" ? module.locals.get(String(name)) : void 0;
	if (local) return mentionsOf(module, `local.${name}`).length === 1 ? rekeyings(scene, local.value) : [];
	const type = root === "var" ? module.variables.get(String(name))?.type?.value : void 0;
	if (!type || !isCallOf(type, "set")) return [];
	const { edits, ...positional } = byPosition(expression, expression);
	const description = "Take a list, and key it by position, which is known";
	return [{
		...positional,
		description,
		edits: [...edits, ...rename(type, "set", "list")]
	}];
}
function inputForOutput(links) {
	return links.flatMap(({ origin: { at } }) => "kind" in at && at.kind === "attribute" && /^terraform_data\.[\w-]+(\[[^\]]*\])?\.output$/.test(textOf$1(at)) ? [{
		description: "`input` holds the same value, and is known during the plan",
		edits: rename(at, "output", "input", true),
		isEquivalent: true
	}] : []);
}
function staticKeys(scene, { attribute, block }) {
	const { definition, module } = scene;
	if (block !== definition.range || attribute.name !== "for_each" || areKeysRead(module, definition.key)) return [];
	const uses = usesOf(definition, "each.key");
	if (uses.some((use) => allowsOnlyKey(definition, use))) return [];
	return rekeyings(scene, attribute.value).filter(({ oldKey }) => oldKey !== void 0 || uses.length === 0).map(({ description, edits, oldKey, caution }) => ({
		description,
		edits: [...edits, ...uses.map((use) => replace(use, oldKey))],
		caution: ["The instances get new keys.", caution].filter(Boolean).join(" "),
		rekeys: [definition.key]
	}));
}
// src/rules/unknown-count.ts
const unknownCount = {
	id: "unknown-count",
	kinds: ["repetition"],
	summary: "`count` or `enabled` is known only at apply",
	manual: {
		why: "Terraform must know during the plan how many instances there are. A test such as `id != null` or `id != \"\"` is unknown when the id is, although it looks certain. Decide from a value that is known: a bool of its own, or an object or list around the id.",
		bad: `resource "random_id" "zone" {
  byte_length = 4
}

resource "terraform_data" "record" {
  count = random_id.zone.hex != "" ? 1 : 0
}`,
		good: `variable "create_record" {
  type    = bool
  default = true
}

resource "terraform_data" "record" {
  count = var.create_record ? 1 : 0
}`
	},
	explain(scene) {
		const keys = unknownKeys(scene);
		if (!keys) return void 0;
		const argument = findLink(keys.links, "argument")?.origin.at;
		const unsettled = scene.plan.release.shortCircuits ? [] : keys.links.map(({ origin }) => origin.at).filter(isLogic);
		return {
			...keys.shared,
			sharedCause: argument && `${argument.file.path}:${argument.start}`,
			problem: `${capitalised(keys.subject)} is known only after apply`,
			cause: `It depends on ${sourceOf(keys.links)}.${howItSpreads(keys.links)}`,
			advice: "Decide it from something that is known during the plan, such as a bool variable or the length of a list.",
			rewrites: () => [...unsettled.map((logic) => asConditional(scene, logic)), ...inputForOutput(keys.links)]
		};
	}
};
// src/rules/unknown-for-each.ts
const unknownForEach = {
	id: "unknown-for-each",
	kinds: ["repetition"],
	summary: "The keys of `for_each`, or the members of its set, are known only at apply",
	manual: {
		why: "The keys of `for_each` become the instances' addresses, so Terraform needs them all during the plan. In a set, each member is a key. Use a map with keys that you write or configure, and keep ids and other apply-time results in its values.",
		bad: `resource "random_id" "disk" {
  count       = 2
  byte_length = 4
}

resource "terraform_data" "snapshot" {
  for_each = toset(random_id.disk[*].hex)
  input    = each.value
}`,
		good: `resource "random_id" "disk" {
  count       = 2
  byte_length = 4
}

resource "terraform_data" "snapshot" {
  for_each = { for index, hex in random_id.disk[*].hex : index => hex }
  input    = each.value
}`
	},
	explain(scene) {
		const keys = unknownKeys(scene);
		if (!keys || !["for_each", "id"].includes(keys.fault.attribute.name)) return void 0;
		const isSet = keys.fault.value.kind === "set";
		const isKeys = keys.fault.attribute.name === "for_each";
		return {
			...keys.shared,
			problem: isKeys ? "These keys are known only after apply" : "This id is known only after apply",
			cause: isSet ? `Each member of a set is also its key, and one here comes from ${sourceOf(keys.links)}.` : `${isKeys ? "They depend" : "It depends"} on ${sourceOf(keys.links)}.${howItSpreads(keys.links)}`,
			advice: isKeys ? "Use a map whose keys are fixed names, and keep apply-time values out of its keys and filters." : "Write the id out, or build it from variables.",
			rewrites: () => [...inputForOutput(keys.links), ...staticKeys(scene, keys.fault)]
		};
	}
};
// src/rules/untyped-conditional.ts
function untypedParts(value) {
	if (!holdsUnknown(value) || !typeOf(value).hasAny) return [];
	return value.kind === "unknown" ? [value] : membersOf$1(value).flatMap(untypedParts);
}
function untypedVariable({ plan }, values) {
	for (const { origin } of values.flatMap((value) => passage(value))) {
		const variable = origin.kind === "variable" || origin.kind === "placeholder" ? variableOf(plan.tree, origin.at) : void 0;
		if (variable && !origin.at.file.remote && declarationOf(plan, variable).type.hasAny) return variable;
	}
}
const named = (variable) => `${code(`var.${variable.name}`)} ${placeOf(variable.block)}`;
function whyUntyped(scene, variable) {
	if (scene.pass === "validate" && variable) return `Terraform first checks it without the variables' values, and the type of ${named(variable)} does not say what it holds.`;
	return "A part of the value is known only after apply and has no type yet, as after `try()`, `jsondecode()` or a `for` over an unknown list.";
}
function explainArms(scene, fault) {
	const arms = [fault.whenTrue, fault.whenFalse];
	const parts = arms.flatMap(untypedParts);
	if (parts.length === 0 || clashBetween(arms.map(typeOf))) return void 0;
	const variable = untypedVariable(scene, [...parts, ...arms]);
	return {
		at: fault.at,
		problem: "An untyped value spoils this conditional",
		diagnostic: "Inconsistent conditional result types",
		cause: `${whyUntyped(scene, variable)} Terraform then finds no type that fits both arms.`,
		advice: "Give the variable a full type, or filter with `for ... if` instead.",
		culprits: arms,
		trace: () => [...stepsOf$1(unknownTrail(parts[0])), ...stepsTo(...arms)],
		rewrites() {
			const types = variable ? explicitTypes(scene, variable) : [];
			const others = armRewrites(scene, fault);
			return scene.pass === "validate" ? [...types, ...others] : [...others, ...types];
		}
	};
}
function explainInput(scene, fault) {
	const variable = variableOf(scene.plan.tree, fault.declaration);
	const parts = untypedParts(fault.value);
	if (!variable || !fault.wanted.hasAny || parts.length === 0 || clashBetween(membersOf$1(fault.value).map(typeOf))) return void 0;
	if (fault.mismatch?.reason !== "mixed-elements") return void 0;
	const source = untypedVariable(scene, parts);
	return {
		at: fault.at,
		problem: `${code(`var.${variable.name}`)} can't work out the type of its elements`,
		diagnostic: "Invalid value for input variable",
		cause: `${whyUntyped(scene, source)} With \`any\` for an element type, every element must already have one.`,
		advice: "Give the variable a full type, or plain `any`.",
		culprits: [fault.value],
		trace: () => [...stepsOf$1(unknownTrail(parts[0])), {
			message: "The type is declared here",
			at: variable.type ?? variable.block.header
		}],
		rewrites: () => [variable, ...source ? [source] : []].flatMap((untyped) => explicitTypes(scene, untyped))
	};
}
function explainOldForm(scene, { at, cause }) {
	if (cause.kind !== "missing-key" || cause.collection.kind !== "map" || scene.pass !== "plan") return void 0;
	const declared = cause.collection.origin?.kind === "variable" ? untypedVariable(scene, [cause.collection]) : void 0;
	if (!declared?.type || declared.block !== cause.collection.origin?.at || declarationOf(scene.plan, declared).type.kind !== "map") return void 0;
	const isAffected = !scene.plan.release.untypedArmPasses;
	return {
		at,
		severity: isAffected ? "warning" : "note",
		problem: `This conditional ${isAffected ? "is" : "would be"} unknown until apply before Terraform 0.12.6`,
		cause: `The arm that is not chosen asks ${named(declared)} for a key that it lacks, and the map's type does not say what it holds.`,
		advice: "Give the map an element type, such as `map(list(string))`.",
		culprits: [],
		trace: () => stepsTo(cause.collection),
		rewrites: () => explicitTypes(scene, declared)
	};
}
// src/rules/index.ts
const RULES = [
	tryHidesKeys,
	deferredDataSource,
	unknownForEach,
	unknownCount,
	sensitiveForEach,
	forEachType,
	{
		id: "untyped-conditional",
		kinds: [
			"arm-types",
			"input",
			"untyped-arm"
		],
		summary: "A conditional or an input fails because a variable, or a value known only at apply, has no type",
		manual: {
			why: "Terraform checks a module once with every variable unknown. One that is declared `any` or `map(any)`, or not at all, then has no type to compare, and a conditional can fail although the real values match. An explicit type cures it. Before Terraform 0.12.6, an arm that indexed such a map with a missing key also made the whole result unknown; that is a warning on those releases and a note on later ones.",
			bad: `variable "ranges" {
  type    = map(any)
  default = { office = ["192.0.2.0/24"] }
}

output "groups" {
  value = length(var.ranges) > 0 ? [var.ranges["office"], ["10.0.0.0/8"]] : []
}`,
			good: `variable "ranges" {
  type    = map(list(string))
  default = { office = ["192.0.2.0/24"] }
}

output "groups" {
  value = length(var.ranges) > 0 ? [var.ranges["office"], ["10.0.0.0/8"]] : []
}`
		},
		explain(scene) {
			const { event } = scene;
			if (event.kind === "arm-types") return explainArms(scene, event);
			return event.kind === "input" ? explainInput(scene, event) : explainOldForm(scene, event);
		}
	},
	conditionalTypes,
	setIndex,
	argumentExpansion,
	nullValue,
	moduleInput,
	argumentType,
	functionArgument,
	operandType,
	invalidIndex,
	duplicateKey,
	undeclaredReference,
	invalidConfiguration,
	droppedAttribute,
	silentConversion,
	neverEqual,
	setOrder,
	deadTry,
	needlessUnknown,
	planError
];
const byKind = new Map();
for (const rule of RULES) for (const kind of rule.kinds) append(byKind, kind, rule);
const rulesFor = (kind) => byKind.get(kind) ?? [];
// src/rules/rule.ts
function sceneOf(incident, plan) {
	const { module, definition, pass, path, standIn, event } = incident;
	return {
		module,
		definition,
		pass,
		path,
		standIn,
		event,
		plan
	};
}
// src/analysis/sighting.ts
function problemsOf({ tree, inputs }) {
	const sighting = (module, { kind, message, range }) => ({
		rule: invalidConfiguration,
		explanation: {
			at: range,
			problem: kind === "syntax" ? "This file has a syntax error" : "Terraform refuses this as it is written",
			cause: message,
			advice: "",
			culprits: [],
			trace: () => []
		},
		module,
		definition: "",
		pass: "validate",
		path: "",
		standIn: void 0,
		isSyntaxError: kind === "syntax"
	});
	const { module: root } = tree.root;
	const own = [...tree.nodes.keys()].filter((module) => !module.remote);
	const holds = (module, { kind }) => kind === "syntax" || tree.release.modelledWhole && !(module === root && tree.target.hasGeneratedFiles);
	return [...own.flatMap((module) => module.problems.filter((problem) => holds(module, problem)).map((problem) => sighting(module, problem))), ...inputs.environment.problems.map((problem) => sighting(root, problem))];
}
const TRUE_OF_OLD_RELEASES = new Set([
	"expansion",
	"untyped-arm",
	"set-index",
	"undeclared",
	"mixed-comparison",
	"quoted-type"
]);
function explainAll(scenario, plan, incidents) {
	const sightings = [];
	const places = new Set();
	plan.tree.budget.spend(incidents.length * COSTS.incident);
	for (const incident of incidents) {
		const { event, module, pass, path, standIn } = incident;
		const isUnknownKeys = event.kind === "repetition" && event.problem === "unknown";
		if (!scenario.release.modelledWhole && !isUnknownKeys && !TRUE_OF_OLD_RELEASES.has(event.kind)) continue;
		const scene = sceneOf(incident, plan);
		for (const rule of rulesFor(event.kind)) {
			const found = rule.explain(scene);
			if (!found) continue;
			plan.tree.budget.spend(COSTS.finding);
			if (found.severity !== "note" && places.add(found.at).size > LIMITS.findings) throw new LimitError(`it has more than ${LIMITS.findings} findings`);
			const explanation = found.at.file.remote ? atOwnArgument(rule, found, scene) : found;
			if (explanation && !(explanation.needsKnownRelease && scenario.isReleaseAssumed)) sightings.push({
				rule,
				explanation,
				module,
				definition: incident.definition.key,
				pass,
				path,
				standIn
			});
			break;
		}
	}
	return sightings;
}
function atOwnArgument(rule, inside, { event, standIn }) {
	if (inside.severity || standIn?.file.remote) return void 0;
	const trace = inside.trace().filter(({ at }) => !at.file.remote);
	const argument = trace.findLast((step) => step.argument)?.argument;
	if (!argument) return void 0;
	const isUnknown = event.kind === "repetition" && event.problem === "unknown";
	return {
		...inside,
		at: argument,
		anchor: inside.anchor?.file.remote ? void 0 : inside.anchor,
		problem: isUnknown ? `The module needs ${code(argument.name)} during the plan, and it is known only after apply` : `The module fails on this ${code(argument.name)}`,
		cause: isUnknown ? `It decides a \`${event.attribute.name}\` inside the module. ${inside.cause}` : `Inside it: ${rule.summary.replace(/^[A-Z]/, (first) => first.toLowerCase())}.`,
		advice: isUnknown ? "Pass a value whose keys, length and presence are known, or set the flag that the module offers for this, if it has one." : "Compare the value with the module's documentation.",
		trace: () => trace
	};
}
const isFault = ({ explanation }) => !explanation.severity;
// src/analysis/examine.ts
function examine(workspace, scenario) {
	const tree = new ModuleTree(workspace, scenario.target, scenario.release, scenario.catalog);
	const { focus } = scenario.inputs;
	const validations = validate(tree, focus);
	const root = startPlan(tree, scenario.inputs);
	root.finish(focus && focusOn(tree.root, focus));
	const plan = root.run;
	const incidents = [];
	for (const { faults, observations } of [...validations, plan]) {
		for (const fault of faults) incidents.push(fault);
		for (const observation of observations) incidents.push(observation);
	}
	return {
		scenario,
		root,
		sightings: [...problemsOf(plan), ...explainAll(scenario, plan, incidents)]
	};
}
// src/analysis/outcome.ts
function outcomeOf({ scenario, root: { run }, sightings }) {
	const { tree } = run;
	return {
		scenario,
		files: groupBy([...[...tree.nodes.keys()].flatMap((module) => module.remote ? [] : module.files.map(({ path }) => path)), ...scenario.inputs.environment.varFiles], (path) => resolvedPath(tree.workspace.files, path)),
		sightings: new Set(sightings.filter(({ explanation }) => explanation.severity !== "note").map(sightingKey)),
		standIns: new Set([...run.standIns].map(({ key, range }) => `${range.file.path} ${key}`)),
		paths: sightings.map((sighting) => [entryOf(sighting), `${sighting.path} ${sighting.definition}`]),
		instances: run.instances,
		instantiated: run.instantiated,
		received: new Map([...run.received].map(([{ block }, values]) => [block, values.filter(isPrintable).map(typeOf)]))
	};
}
// src/analysis/refusal.ts
function refusalFor(error) {
	if (error instanceof UsageError) throw error;
	if (error instanceof LimitError) return error.message;
	if (isStackOverflow(error)) return "its values or references nest too deeply";
	const place = error instanceof Error ? /\n\s+at ([\w.$<>]+)/.exec(error.stack ?? "")?.[1] : void 0;
	if (process.env.PREPLAN_DEBUG) console.error(error);
	return `an internal error (${error instanceof Error ? error.name : "unknown"}${place ? ` in ${place}` : ""}); please report it`;
}
// src/analysis/releases.ts
function admitted(engine, constraints) {
	const named = constraints.flatMap((constraint) => constraint.match(/\d+(\.\d+){1,2}/g) ?? []);
	const versions = [
		...KNOWN_VERSIONS[engine],
		...engine === "terraform" ? OLD_VERSIONS : [],
		...named
	].filter((version) => constraints.every((constraint) => satisfies(version, constraint))).sort(compareVersions);
	return [...new Map(versions.map((version) => [version.split(".", 2).join(), version])).values()];
}
function chooseRelease(workspace, target, given) {
	const { engine, version } = given ?? target;
	const newest = releaseOrNewest(engine);
	const { requiredVersions } = workspace.module(target.folder, newest);
	if (version && (given || requiredVersions.every((constraint) => satisfies(version, constraint)))) return {
		release: releaseOf(engine, version),
		isReleaseAssumed: false
	};
	const assumed = admitted(engine, requiredVersions).at(-1);
	return {
		release: assumed ? releaseOf(engine, assumed) : newest,
		isReleaseAssumed: true
	};
}
const mentioned = perObject(() => new Map());
const mentions = (module, text) => entryFor(mentioned(module), text, () => module.files.some((file) => file.text.includes(text)));
function olderReleases({ nodes, release }) {
	const modules = [...nodes.keys()];
	const isUsed = (text) => modules.some((module) => mentions(module, text));
	const canRun = (older) => older.modelledWhole && (older.optionalAttributes || !isUsed("optional(")) && (older.hasTerraformData || !isUsed("\"terraform_data\"")) && (older.providerFunctions || !isUsed("provider::")) && [...older.missingFunctions].every((name) => release.missingFunctions.has(name) || !isUsed(`${name}(`));
	return admitted(release.engine, [...new Set(modules.flatMap((module) => module.requiredVersions))]).filter((version) => compareVersions(version, release.version) < 0).map((version) => releaseOf(release.engine, version)).filter(canRun);
}
// src/analysis/scenario.ts
const focused = (scenario, focus) => ({
	...scenario,
	inputs: {
		...scenario.inputs,
		focus
	}
});
// src/analysis/severity.ts
const placeKey = ({ explanation: { at } }) => `${at.file.path}:${at.start}`;
function sourcesOf({ explanation }) {
	const named = (origin) => {
		if (origin.kind === "deferred") return origin.waitsOn.map(({ address, exists }) => ({
			name: code(address),
			exists
		}));
		if (origin.kind !== "resource") return [];
		return [{
			name: origin.at.file.remote ? "a remote module's resources" : code(addressOf(origin.at)),
			exists: origin.exists
		}];
	};
	return unknownCauses(explanation.culprits).flatMap(({ origin }) => named(origin));
}
const ABOUT_UNKNOWN_KEYS = new Set([
	unknownForEach,
	unknownCount,
	tryHidesKeys,
	deferredDataSource
]);
function isOnlyForWantOfState({ inputs }, { rule, explanation }) {
	if (!ABOUT_UNKNOWN_KEYS.has(rule) || inputs.state !== EVERYTHING || inputs.plan) return false;
	return unknownCauses(explanation.culprits).every(({ origin }) => origin.kind !== "call" || origin.inputs.some(holdsUnknown));
}
var Judge = class {
	constructor(examination) {
		this.examination = examination;
		this.failures = new Map();
	}
	verdictOn(sighting) {
		const { explanation, standIn, pass } = sighting;
		if (explanation.severity) return {
			severity: explanation.severity,
			conditions: [],
			assumesEmptyState: false
		};
		const { scenario } = this.examination;
		const conditions = [];
		if (standIn) {
			const argument = standIn.file.remote ? "a remote module" : `the \`${standIn.name}\` ${placeOf(standIn)}`;
			conditions.push(`It fails whenever ${argument} gives an instance, which depends on values that preplan can't see.`);
		}
		const lacksCaller = pass === "plan" && scenario.target.kind !== "root" && scenario.inputs.environment.opaqueInputs;
		if (lacksCaller && !standIn) conditions.push("It fails for any caller that makes an instance of this module.");
		const sources = pass === "plan" ? sourcesOf(sighting) : [];
		const existing = [...new Set(sources.filter(({ exists }) => exists).map(({ name }) => name))];
		if (existing.length > 0 && (isOnlyForWantOfState(scenario, sighting) || !this.failsWith("with state", { inputs: {
			...scenario.inputs,
			usesState: true
		} }, sighting))) {
			const [exist, one] = existing.length === 1 && existing[0].startsWith("`") ? ["exists", "it"] : ["exist", "one"];
			conditions.push(`It works once ${listed(existing)} ${exist}, and fails in a new environment or when ${one} is replaced.`);
		}
		if (conditions.length === 0 && this.restsOnDefaults(sighting)) conditions.push("It fails with the variables' defaults. Whatever sets this root's required variables may override those too.");
		const since = conditions.length === 0 && scenario.isReleaseAssumed && sighting.definition ? this.firstFailing(sighting) : void 0;
		if (since) conditions.push(`It fails from ${since.name.replace(/\.\d+$/, "")} on, and not on the older releases that \`required_version\` admits.`);
		return {
			severity: conditions.length > 0 ? "warning" : "error",
			conditions,
			assumesEmptyState: sources.length > 0,
			lacksCaller
		};
	}
	restsOnDefaults(sighting) {
		const { scenario, root } = this.examination;
		const { explanation, pass } = sighting;
		const isAboutContent = explanation.dependsOnContent || explanation.culprits.some(({ kind }) => kind === "null");
		if (pass !== "plan" || !isAboutContent || !root.run.opaque.has("variable")) return false;
		const environment = {
			...scenario.inputs.environment,
			opaqueInputs: true
		};
		return !this.failsWith("without defaults", { inputs: {
			...scenario.inputs,
			environment
		} }, sighting, true);
	}
	firstFailing(sighting) {
		const { scenario, root } = this.examination;
		const older = this.older ??= olderReleases(root.run.tree);
		const fails = (release) => this.failsWith(release, { release }, sighting);
		if (older.length === 0 || fails(older[0])) return void 0;
		let [passing, failing] = [0, older.length];
		while (failing - passing > 1) {
			const middle = passing + failing >> 1;
			if (fails(older[middle])) failing = middle;
			else passing = middle;
		}
		return older[failing] ?? scenario.release;
	}
	failsWith(terms, change, sighting, mayBeStandIn = !!sighting.standIn) {
		return entryFor(this.failures, terms, () => {
			const { scenario, root, sightings: all } = this.examination;
			const failing = all.filter(isFault).map(({ module, definition }) => `${module.folder} ${definition}`);
			const { sightings } = examine(root.run.tree.workspace, focused({
				...scenario,
				...change
			}, new Set(failing)));
			const faults = sightings.filter(isFault);
			return new Set(faults.flatMap((fault) => [`${placeKey(fault)} may`, ...fault.standIn ? [] : [placeKey(fault)]]));
		}).has(mayBeStandIn ? `${placeKey(sighting)} may` : placeKey(sighting));
	}
};
// src/analysis/survey.ts
function trialsOf(workspace, target, options) {
	const { planned, catalog } = options;
	const headFolder = options.headFolder?.(target.folder);
	const release = chooseRelease(workspace, target, options.release ?? planned?.releaseOf(headFolder ?? target.folder, target.engine));
	const scenarios = target.environments.map((environment) => ({
		target,
		...release,
		inputs: {
			environment,
			state: options.stateOf(target, environment)
		},
		catalog
	}));
	if (headFolder === void 0) planned?.bind(workspace, scenarios[0]);
	return planned?.trialsOf(workspace, scenarios, headFolder) ?? scenarios.map((scenario) => ({ scenario }));
}
function bindPlans(workspace, targets, options) {
	for (const target of targets) try {
		trialsOf(workspace, target, options);
	} catch (error) {
		refusalFor(error);
	}
}
async function survey(workspace, targets, options) {
	const found = {
		workspace,
		claims: new Claims(workspace),
		outcomes: [],
		coverage: new CoverageLog()
	};
	for (const [done, target] of targets.entries()) {
		options.onProgress?.(done, targets.length, target.folder);
		try {
			let last;
			const trials = trialsOf(workspace, target, options);
			for (const [index, trial] of trials.entries()) {
				await gather(found, last = examine(workspace, trial.scenario), trial);
				budgetOf(target).foresee((index + 1) / trials.length);
			}
			if (!options.headFolder) options.planned?.conclude(found, last);
		} catch (error) {
			found.coverage.refused.push({
				folder: target.folder,
				reason: refusalFor(error)
			});
		}
	}
	return found;
}
async function gather({ claims, outcomes, coverage }, examination, { verdictsOn, isRepeat }) {
	const sightings = examination.sightings.filter((sighting) => claims.isWanted(sighting));
	for (const { isSyntaxError, explanation } of sightings) {
		const { path, text } = explanation.at.file;
		if (isSyntaxError && await isAcceptedByHcl(path, text)) throw new LimitError(`preplan can't parse ${path}:${lineAt(explanation.at.file, explanation.at.start)}, although its syntax is valid (${explanation.cause}); if Terraform accepts it, please report it`);
	}
	const judge = new Judge(examination);
	const verdictOn = verdictsOn?.(examination) ?? judge.verdictOn.bind(judge);
	for (const sighting of sightings) {
		const verdict = verdictOn(sighting);
		if (verdict) claims.add(examination, sighting, verdict);
	}
	outcomes.push(outcomeOf(examination));
	if (!isRepeat) coverage.add(examination);
}
// src/analysis/analyze.ts
async function runAnalysis(request) {
	const session = openSession(request);
	return (await analyzeTree(session, session.workspace)).report;
}
async function provenRewrites({ request }, head, claims) {
	if (claims.every(({ statement }) => statement.rewrites.length === 0)) return new Map();
	const [{ prove }, { isValidHcl, rewrittenFiles }] = await Promise.all([Promise.resolve().then(() => require("./proof.js")), Promise.resolve().then(() => require("./rewritten-files.js")).then((n) => n.rewritten_files_exports)]);
	const proven = prove(head, claims, { hasAllCallers: !request.base && request.paths.includes(".") });
	if (request.postsRewrites) {
		for (const [claim, proof] of proven) if (!await isValidHcl(rewrittenFiles(head.workspace, [proof]))) proven.delete(claim);
	}
	return proven;
}
async function analyzeTree(session, workspace) {
	const { base } = session.request;
	const { head, old, before } = base ? await (await Promise.resolve().then(() => require("./change.js"))).surveyChange(session, workspace, base) : await surveyAll(session, workspace);
	if (head.outcomes.some(({ scenario }) => scenario.target.kind === "published")) {
		const { probe } = await Promise.resolve().then(() => require("./probing.js"));
		for (const claim of probe(head, before)) old.add(claim);
	}
	const proven = await provenRewrites(session, head, head.claims.all.filter((claim) => !old.has(claim)));
	const claims = settle(head.claims.all, proven, old);
	const names = fingerprints(claims);
	const earlierNames = before && fingerprints(claims, before.earlierFolder);
	const proofs = new Map();
	const [findings, existing] = [[], []];
	for (const claim of claims) {
		const proof = proven.get(claim);
		const previousFingerprint = earlierNames?.get(claim);
		let finding = findingOf(workspace, claim, names.get(claim), proof);
		if (previousFingerprint && previousFingerprint !== finding.fingerprint) finding = {
			...finding,
			previousFingerprint
		};
		if (proof) proofs.set(finding, proof);
		(old.has(claim) ? existing : findings).push(finding);
	}
	return {
		report: {
			findings: findings.sort(byImportance),
			existing: existing.sort(byImportance),
			coverage: head.coverage.toCoverage()
		},
		proofs
	};
}
async function surveyAll(session, workspace) {
	const { request, remote, catalog, discovery } = session;
	const planned = await plansOf(session);
	const { targets, skipped, refused } = discover(workspace, discovery);
	await remote.prepare(workspace, targets);
	const head = await survey(workspace, targets, {
		...request,
		catalog,
		planned,
		stateOf: assumedState
	});
	head.coverage.skipped.push(...skipped);
	head.coverage.refused.push(...refused);
	return {
		head,
		old: new Set()
	};
}
// src/workspace/config.ts
const CONFIG_NAMES = [".preplan.yml", ".preplan.yaml"];
const DEFAULT_CONFIG = {
	path: void 0,
	rules: new Map(),
	providerSchemas: [],
	environments: [],
	release: void 0,
	isIgnored: () => false,
	kindOf: () => void 0
};
// src/workspace/load-config.ts
async function loadConfig(files, path, knownRules) {
	const chosen = path ?? CONFIG_NAMES.find((name) => files.realPath(name) !== void 0);
	if (chosen === void 0) return DEFAULT_CONFIG;
	const bytes = files.read(chosen);
	if (!bytes) throw new UsageError(`The config file ${chosen} is not a file inside the workspace.`);
	const { parseConfig } = await Promise.resolve().then(() => require("./config-file.js"));
	return {
		...parseConfig(chosen, new TextDecoder().decode(bytes), knownRules),
		path: chosen
	};
}
// src/workspace/sources/tree-source.ts
const TOP = {
	path: ".",
	kind: "folder"
};
const MAX_LINKS = 40;
const GIT_FOLDER = /^(\.git|git~1)[. ]*$/i;
function checkFileSize(path, bytes, mostBytes = LIMITS.fileBytes) {
	if (bytes > mostBytes) throw new LimitError(`${path} is larger than the limit of ${mostBytes / 2 ** 20} MiB for one file`);
}
function treeSource(store) {
	const found = new Map();
	const listings = new Map();
	function follow(start, path) {
		const names = path.split("/").reverse();
		let at = start;
		let links = 0;
		for (let name = names.pop(); name !== void 0; name = names.pop()) {
			if (at.kind !== "folder" || GIT_FOLDER.test(name)) return void 0;
			if (name === "" || name === ".") continue;
			if (name === "..") {
				if (at.path === ".") return void 0;
				at = {
					path: folderOf(at.path),
					kind: "folder"
				};
				continue;
			}
			const kind = store.entries(at.path)?.get(name);
			if (kind === void 0) return void 0;
			if (kind === "link") {
				const target = store.linkTarget(childPath(at.path, name));
				if (!target || target.startsWith("/") || ++links > MAX_LINKS) return void 0;
				names.push(...target.split("/").reverse());
			} else at = {
				path: childPath(at.path, name),
				kind
			};
		}
		return at;
	}
	const fromTop = (path) => path.startsWith("/") ? void 0 : follow(TOP, joinPath(".", path));
	function find(path) {
		return entryFor(found, path, fromTop);
	}
	function list(folder) {
		const at = find(folder);
		if (at?.kind !== "folder") return void 0;
		const known = listings.get(at.path);
		if (known) return known;
		const listing = [];
		store.entries(at.path)?.forEach((stored, name) => {
			if (GIT_FOLDER.test(name)) return;
			const path = childPath(at.path, name);
			const entry = stored === "link" ? follow(at, name) : {
				path,
				kind: stored
			};
			found.set(path, entry);
			if (entry) listing.push({
				name,
				kind: entry.kind,
				symlink: stored === "link"
			});
		});
		listings.set(at.path, listing.sort((a, b) => a.name < b.name ? -1 : 1));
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
			const broken = [];
			store.entries(at.path)?.forEach((kind, name) => {
				if (kind === "link" && !follow(at, name)) broken.push(name);
			});
			return broken;
		}
	};
}
// src/workspace/sources/disk-source.ts
const LARGEST_KEPT = 2 ** 20;
const MOST_KEPT = 128 * 2 ** 20;
function unlessUnreadable(read) {
	try {
		return read();
	} catch (error) {
		if (/^E(NOENT|NOTDIR|ACCES|PERM|NAMETOOLONG)$/.test(error.code ?? "")) return void 0;
		throw error;
	}
}
function readEntries(folder) {
	const entries = new Map();
	for (const entry of (0, node_fs.readdirSync)(folder, { withFileTypes: true })) if (entry.isFile()) entries.set(entry.name, "file");
	else if (entry.isDirectory()) entries.set(entry.name, "folder");
	else if (entry.isSymbolicLink()) entries.set(entry.name, "link");
	return entries;
}
function readWithinLimit(absolutePath, path, mostBytes) {
	const descriptor = (0, node_fs.openSync)(absolutePath, "r");
	try {
		checkFileSize(path, (0, node_fs.fstatSync)(descriptor).size, mostBytes);
		return (0, node_fs.readFileSync)(descriptor);
	} finally {
		(0, node_fs.closeSync)(descriptor);
	}
}
function diskSource(absoluteRoot) {
	const root = unlessUnreadable(() => (0, node_fs.realpathSync)(absoluteRoot));
	if (root === void 0) throw new UsageError(`The folder ${absoluteRoot} does not exist.`);
	const listings = new Map();
	const contents = new Map();
	let kept = 0;
	return treeSource({
		entries(folder) {
			return entryFor(listings, folder, () => unlessUnreadable(() => readEntries((0, node_path.join)(root, folder))));
		},
		linkTarget(path) {
			const link = (0, node_path.join)(root, path);
			const target = unlessUnreadable(() => (0, node_fs.readlinkSync)(link));
			if (target === void 0) return void 0;
			return ((0, node_path.isAbsolute)(target) ? (0, node_path.relative)((0, node_path.dirname)(link), target) || "." : target).replaceAll(node_path.sep, "/");
		},
		content(path, mostBytes) {
			const known = contents.get(path);
			const bytes = known ?? unlessUnreadable(() => readWithinLimit(`${root}/${path}`, path, mostBytes));
			if (!known && bytes && bytes.length <= LARGEST_KEPT && (kept += bytes.length) <= MOST_KEPT) contents.set(path, bytes);
			return bytes;
		}
	});
}
function findWorkspaceRoot(cwd) {
	for (let folder = (0, node_path.resolve)(cwd);; folder = (0, node_path.dirname)(folder)) {
		if ((0, node_fs.existsSync)((0, node_path.join)(folder, ".git"))) return folder;
		if ((0, node_path.dirname)(folder) === folder) return (0, node_path.resolve)(cwd);
	}
}
// src/workspace/sources/git.ts
const READ_ONLY = [
	["core.fsmonitor", "false"],
	["core.hooksPath", "/dev/null"],
	["diff.autoRefreshIndex", "true"]
];
function gitEnvironment(settings = []) {
	const env = {
		...process.env,
		GIT_OPTIONAL_LOCKS: "0",
		GIT_TERMINAL_PROMPT: "0"
	};
	let count = Number(env.GIT_CONFIG_COUNT) || 0;
	for (const [key, value] of [...READ_ONLY, ...settings]) {
		env[`GIT_CONFIG_KEY_${count}`] = key;
		env[`GIT_CONFIG_VALUE_${count++}`] = value;
	}
	env.GIT_CONFIG_COUNT = String(count);
	return env;
}
function run(root, args, { input, settings }) {
	const result = (0, node_child_process.spawnSync)("git", args, {
		cwd: root,
		env: gitEnvironment(settings),
		input,
		maxBuffer: 2 ** 30
	});
	if (result.error) throw new UsageError(`Could not run git in ${root}: ${result.error.message}`);
	return result;
}
function askGit(root, args, options = {}) {
	const { status, stdout, stderr } = run(root, args, options);
	if (status === 0) return stdout;
	if (status === 1) return void 0;
	throw new UsageError(`git ${args[0]} failed: ${stderr.toString().trim().split("\n")[0]}`);
}
function git(root, args, options) {
	const output = askGit(root, args, options);
	if (!output) throw new UsageError(`git ${args[0]} failed in ${root}.`);
	return output;
}
const records = (output) => output?.toString().split("\0").slice(0, -1) ?? [];
function commitOf(root, ref) {
	const id = /^-|\0/.test(ref) ? void 0 : askGit(root, [
		"rev-parse",
		"--verify",
		"--quiet",
		`${ref}^{commit}`
	]);
	if (!id) throw new UsageError(`This checkout has no commit named \`${ref}\`. Check the name, or fetch it first.`);
	return id.toString().trim();
}
function withoutFilters(root) {
	return records(askGit(root, [
		"config",
		"-z",
		"--name-only",
		"--get-regexp",
		"^filter\\."
	])).map((key) => [key, key.endsWith(".required") ? "false" : ""]);
}
// src/workspace/sources/listings.ts
var Listings = class {
	constructor() {
		this.folders = new Map([[".", new Map()]]);
	}
	add(path, kind) {
		const folder = folderOf(path);
		if (!this.folders.has(folder)) this.add(folder, "folder");
		entryFor(this.folders, folder, () => new Map()).set(nameOf$1(path), kind);
	}
	get(folder) {
		return this.folders.get(folder);
	}
};
function isLikelyInput(path) {
	return /\.(tf|tofu|tfvars|hcl|json|ya?ml|csv|txt|tftpl|tpl|tmpl|\w+-versions?)$/.test(path);
}
// src/workspace/sources/git-source.ts
var git_source_exports = require_rolldown_runtime.__exportAll({ gitSource: () => gitSource });
const FIRST_BATCH = 128;
const BATCH_BYTES = 64 * 2 ** 20;
var Blobs = class {
	constructor(root, ids, unread) {
		this.root = root;
		this.ids = ids;
		this.unread = unread;
		this.sizes = new Map();
		this.contents = new Map();
		this.batchSize = FIRST_BATCH;
	}
	read(path, mostBytes) {
		const id = this.ids.get(path);
		if (!this.sizes.has(id)) this.load([id, ...this.takeNeighbours(path)]);
		checkFileSize(path, this.sizes.get(id) ?? 0, mostBytes);
		return this.contents.get(id) ?? (this.sizes.get(id) ? git(this.root, [
			"cat-file",
			"blob",
			id
		]) : void 0);
	}
	takeNeighbours(path) {
		const folder = folderOf(path);
		const first = this.unread.findIndex((other) => folder === "." || other.startsWith(`${folder}/`));
		const start = Math.max(0, Math.min(first, this.unread.length - this.batchSize));
		const taken = this.unread.slice(start, start + this.batchSize);
		this.unread = this.unread.toSpliced(start, this.batchSize);
		this.batchSize *= 3;
		return taken.map((other) => this.ids.get(other)).filter((id) => !this.sizes.has(id));
	}
	load(ids) {
		const batch = (option, wanted) => git(this.root, ["cat-file", option], { input: `${[...wanted].join("\n")}\n` });
		const wanted = [];
		let total = 0;
		for (const line of batch("--batch-check", new Set(ids)).toString().trimEnd().split("\n")) {
			const [id = "", , digits] = line.split(" ");
			const size = Number(digits ?? 0);
			const readable = digits !== void 0 && size <= LIMITS.fileBytes;
			if (readable && total + size > BATCH_BYTES) continue;
			this.sizes.set(id, size);
			if (!readable) continue;
			total += size;
			wanted.push(id);
		}
		if (wanted.length === 0) return;
		const output = batch("--batch", wanted);
		let offset = 0;
		for (const id of wanted) {
			const start = output.indexOf("\n", offset) + 1;
			const end = start + this.sizes.get(id);
			this.contents.set(id, output.subarray(start, end));
			offset = end + 1;
		}
	}
};
function gitSource(root, commit) {
	const listings = new Listings();
	const ids = new Map();
	const likely = [];
	for (const record of records(git(root, [
		"ls-tree",
		"-r",
		"-z",
		commitOf(root, commit)
	]))) {
		if (!record.startsWith(" blob ", 6)) continue;
		const tab = record.indexOf("	");
		const path = record.slice(tab + 1);
		const isLink = record.startsWith("120000");
		listings.add(path, isLink ? "link" : "file");
		ids.set(path, record.slice(12, tab));
		if (isLink || isLikelyInput(path)) likely.push(path);
	}
	const blobs = new Blobs(root, ids, likely);
	return treeSource({
		entries: (folder) => listings.get(folder),
		linkTarget: (path) => blobs.read(path)?.toString(),
		content: (path, mostBytes) => blobs.read(path, mostBytes)
	});
}
Object.defineProperty(exports, "ANY", {
	enumerable: true,
	get: function() {
		return ANY;
	}
});
Object.defineProperty(exports, "BOOL", {
	enumerable: true,
	get: function() {
		return BOOL;
	}
});
Object.defineProperty(exports, "CONFIG_NAMES", {
	enumerable: true,
	get: function() {
		return CONFIG_NAMES;
	}
});
Object.defineProperty(exports, "COSTS", {
	enumerable: true,
	get: function() {
		return COSTS;
	}
});
Object.defineProperty(exports, "Discovery", {
	enumerable: true,
	get: function() {
		return Discovery;
	}
});
Object.defineProperty(exports, "EVERYTHING", {
	enumerable: true,
	get: function() {
		return EVERYTHING;
	}
});
Object.defineProperty(exports, "Evaluator", {
	enumerable: true,
	get: function() {
		return Evaluator;
	}
});
Object.defineProperty(exports, "Judge", {
	enumerable: true,
	get: function() {
		return Judge;
	}
});
Object.defineProperty(exports, "KNOWN_VERSIONS", {
	enumerable: true,
	get: function() {
		return KNOWN_VERSIONS;
	}
});
Object.defineProperty(exports, "LIMITS", {
	enumerable: true,
	get: function() {
		return LIMITS;
	}
});
Object.defineProperty(exports, "LOCK_FILE", {
	enumerable: true,
	get: function() {
		return LOCK_FILE;
	}
});
Object.defineProperty(exports, "LimitError", {
	enumerable: true,
	get: function() {
		return LimitError;
	}
});
Object.defineProperty(exports, "Listings", {
	enumerable: true,
	get: function() {
		return Listings;
	}
});
Object.defineProperty(exports, "ModuleTree", {
	enumerable: true,
	get: function() {
		return ModuleTree;
	}
});
Object.defineProperty(exports, "NUMBER", {
	enumerable: true,
	get: function() {
		return NUMBER;
	}
});
Object.defineProperty(exports, "OLD_VERSIONS", {
	enumerable: true,
	get: function() {
		return OLD_VERSIONS;
	}
});
Object.defineProperty(exports, "OPAQUE", {
	enumerable: true,
	get: function() {
		return OPAQUE;
	}
});
Object.defineProperty(exports, "RANKS", {
	enumerable: true,
	get: function() {
		return RANKS;
	}
});
Object.defineProperty(exports, "RULES", {
	enumerable: true,
	get: function() {
		return RULES;
	}
});
Object.defineProperty(exports, "Run", {
	enumerable: true,
	get: function() {
		return Run;
	}
});
Object.defineProperty(exports, "STRING", {
	enumerable: true,
	get: function() {
		return STRING;
	}
});
Object.defineProperty(exports, "UsageError", {
	enumerable: true,
	get: function() {
		return UsageError;
	}
});
Object.defineProperty(exports, "VERSION_FILES", {
	enumerable: true,
	get: function() {
		return VERSION_FILES;
	}
});
Object.defineProperty(exports, "addCount", {
	enumerable: true,
	get: function() {
		return addCount;
	}
});
Object.defineProperty(exports, "addressOf", {
	enumerable: true,
	get: function() {
		return addressOf;
	}
});
Object.defineProperty(exports, "analyzeTree", {
	enumerable: true,
	get: function() {
		return analyzeTree;
	}
});
Object.defineProperty(exports, "ancestorsOf", {
	enumerable: true,
	get: function() {
		return ancestorsOf;
	}
});
Object.defineProperty(exports, "append", {
	enumerable: true,
	get: function() {
		return append;
	}
});
Object.defineProperty(exports, "applyEdits", {
	enumerable: true,
	get: function() {
		return applyEdits;
	}
});
Object.defineProperty(exports, "askGit", {
	enumerable: true,
	get: function() {
		return askGit;
	}
});
Object.defineProperty(exports, "assumedState", {
	enumerable: true,
	get: function() {
		return assumedState;
	}
});
Object.defineProperty(exports, "attributesIn", {
	enumerable: true,
	get: function() {
		return attributesIn;
	}
});
Object.defineProperty(exports, "attributesOf", {
	enumerable: true,
	get: function() {
		return attributesOf;
	}
});
Object.defineProperty(exports, "bindPlans", {
	enumerable: true,
	get: function() {
		return bindPlans;
	}
});
Object.defineProperty(exports, "budgetOf", {
	enumerable: true,
	get: function() {
		return budgetOf;
	}
});
Object.defineProperty(exports, "canonical", {
	enumerable: true,
	get: function() {
		return canonical;
	}
});
Object.defineProperty(exports, "capitalised", {
	enumerable: true,
	get: function() {
		return capitalised;
	}
});
Object.defineProperty(exports, "checkNesting", {
	enumerable: true,
	get: function() {
		return checkNesting;
	}
});
Object.defineProperty(exports, "childPath", {
	enumerable: true,
	get: function() {
		return childPath;
	}
});
Object.defineProperty(exports, "children", {
	enumerable: true,
	get: function() {
		return children;
	}
});
Object.defineProperty(exports, "code", {
	enumerable: true,
	get: function() {
		return code;
	}
});
Object.defineProperty(exports, "commitOf", {
	enumerable: true,
	get: function() {
		return commitOf;
	}
});
Object.defineProperty(exports, "compareVersions", {
	enumerable: true,
	get: function() {
		return compareVersions;
	}
});
Object.defineProperty(exports, "configuredInputs", {
	enumerable: true,
	get: function() {
		return configuredInputs;
	}
});
Object.defineProperty(exports, "contains", {
	enumerable: true,
	get: function() {
		return contains$1;
	}
});
Object.defineProperty(exports, "contentStart", {
	enumerable: true,
	get: function() {
		return contentStart;
	}
});
Object.defineProperty(exports, "countUpTo", {
	enumerable: true,
	get: function() {
		return countUpTo;
	}
});
Object.defineProperty(exports, "declarationOf", {
	enumerable: true,
	get: function() {
		return declarationOf;
	}
});
Object.defineProperty(exports, "definitionAt", {
	enumerable: true,
	get: function() {
		return definitionAt;
	}
});
Object.defineProperty(exports, "definitionsOf", {
	enumerable: true,
	get: function() {
		return definitionsOf;
	}
});
Object.defineProperty(exports, "diffLibrary", {
	enumerable: true,
	get: function() {
		return diffLibrary;
	}
});
Object.defineProperty(exports, "discover", {
	enumerable: true,
	get: function() {
		return discover;
	}
});
Object.defineProperty(exports, "diskSource", {
	enumerable: true,
	get: function() {
		return diskSource;
	}
});
Object.defineProperty(exports, "downstreamOf", {
	enumerable: true,
	get: function() {
		return downstreamOf;
	}
});
Object.defineProperty(exports, "emptyEnvironment", {
	enumerable: true,
	get: function() {
		return emptyEnvironment;
	}
});
Object.defineProperty(exports, "entryFor", {
	enumerable: true,
	get: function() {
		return entryFor;
	}
});
Object.defineProperty(exports, "equals", {
	enumerable: true,
	get: function() {
		return equals;
	}
});
Object.defineProperty(exports, "essenceOf", {
	enumerable: true,
	get: function() {
		return essenceOf;
	}
});
Object.defineProperty(exports, "evaluateLiteral", {
	enumerable: true,
	get: function() {
		return evaluateLiteral;
	}
});
Object.defineProperty(exports, "examine", {
	enumerable: true,
	get: function() {
		return examine;
	}
});
Object.defineProperty(exports, "expand", {
	enumerable: true,
	get: function() {
		return expand;
	}
});
Object.defineProperty(exports, "explainAll", {
	enumerable: true,
	get: function() {
		return explainAll;
	}
});
Object.defineProperty(exports, "explainPlanError", {
	enumerable: true,
	get: function() {
		return explainPlanError;
	}
});
Object.defineProperty(exports, "findWorkspaceRoot", {
	enumerable: true,
	get: function() {
		return findWorkspaceRoot;
	}
});
Object.defineProperty(exports, "fingerprints", {
	enumerable: true,
	get: function() {
		return fingerprints;
	}
});
Object.defineProperty(exports, "focused", {
	enumerable: true,
	get: function() {
		return focused;
	}
});
Object.defineProperty(exports, "folderOf", {
	enumerable: true,
	get: function() {
		return folderOf;
	}
});
Object.defineProperty(exports, "foldersRunBy", {
	enumerable: true,
	get: function() {
		return foldersRunBy;
	}
});
Object.defineProperty(exports, "formatNum", {
	enumerable: true,
	get: function() {
		return formatNum;
	}
});
Object.defineProperty(exports, "generatedType", {
	enumerable: true,
	get: function() {
		return generatedType;
	}
});
Object.defineProperty(exports, "git", {
	enumerable: true,
	get: function() {
		return git;
	}
});
Object.defineProperty(exports, "gitEnvironment", {
	enumerable: true,
	get: function() {
		return gitEnvironment;
	}
});
Object.defineProperty(exports, "gitSource", {
	enumerable: true,
	get: function() {
		return gitSource;
	}
});
Object.defineProperty(exports, "git_source_exports", {
	enumerable: true,
	get: function() {
		return git_source_exports;
	}
});
Object.defineProperty(exports, "groupBy", {
	enumerable: true,
	get: function() {
		return groupBy;
	}
});
Object.defineProperty(exports, "hasConfigExtension", {
	enumerable: true,
	get: function() {
		return hasConfigExtension;
	}
});
Object.defineProperty(exports, "hasOneDefault", {
	enumerable: true,
	get: function() {
		return hasOneDefault;
	}
});
Object.defineProperty(exports, "holdsOpaque", {
	enumerable: true,
	get: function() {
		return holdsOpaque;
	}
});
Object.defineProperty(exports, "holdsUnknown", {
	enumerable: true,
	get: function() {
		return holdsUnknown;
	}
});
Object.defineProperty(exports, "idleGuards", {
	enumerable: true,
	get: function() {
		return idleGuards;
	}
});
Object.defineProperty(exports, "inOrder", {
	enumerable: true,
	get: function() {
		return inOrder;
	}
});
Object.defineProperty(exports, "isAcceptedByHcl", {
	enumerable: true,
	get: function() {
		return isAcceptedByHcl;
	}
});
Object.defineProperty(exports, "isAccess", {
	enumerable: true,
	get: function() {
		return isAccess;
	}
});
Object.defineProperty(exports, "isCollection", {
	enumerable: true,
	get: function() {
		return isCollection;
	}
});
Object.defineProperty(exports, "isConfigFile", {
	enumerable: true,
	get: function() {
		return isConfigFile;
	}
});
Object.defineProperty(exports, "isFault", {
	enumerable: true,
	get: function() {
		return isFault;
	}
});
Object.defineProperty(exports, "isJson", {
	enumerable: true,
	get: function() {
		return isJson;
	}
});
Object.defineProperty(exports, "isJsonPath", {
	enumerable: true,
	get: function() {
		return isJsonPath;
	}
});
Object.defineProperty(exports, "isLikelyInput", {
	enumerable: true,
	get: function() {
		return isLikelyInput;
	}
});
Object.defineProperty(exports, "isLocalSource", {
	enumerable: true,
	get: function() {
		return isLocalSource;
	}
});
Object.defineProperty(exports, "isMapping", {
	enumerable: true,
	get: function() {
		return isMapping;
	}
});
Object.defineProperty(exports, "isOverrideFile", {
	enumerable: true,
	get: function() {
		return isOverrideFile;
	}
});
Object.defineProperty(exports, "isSampleVarFile", {
	enumerable: true,
	get: function() {
		return isSampleVarFile;
	}
});
Object.defineProperty(exports, "isSequence", {
	enumerable: true,
	get: function() {
		return isSequence;
	}
});
Object.defineProperty(exports, "isStackOverflow", {
	enumerable: true,
	get: function() {
		return isStackOverflow;
	}
});
Object.defineProperty(exports, "isToolFolder", {
	enumerable: true,
	get: function() {
		return isToolFolder;
	}
});
Object.defineProperty(exports, "isUndecided", {
	enumerable: true,
	get: function() {
		return isUndecided;
	}
});
Object.defineProperty(exports, "isUnseen", {
	enumerable: true,
	get: function() {
		return isUnseen;
	}
});
Object.defineProperty(exports, "isVarFile", {
	enumerable: true,
	get: function() {
		return isVarFile;
	}
});
Object.defineProperty(exports, "isWhollyKnown", {
	enumerable: true,
	get: function() {
		return isWhollyKnown;
	}
});
Object.defineProperty(exports, "isWithin", {
	enumerable: true,
	get: function() {
		return isWithin;
	}
});
Object.defineProperty(exports, "iteratorOf", {
	enumerable: true,
	get: function() {
		return iteratorOf;
	}
});
Object.defineProperty(exports, "joinPath", {
	enumerable: true,
	get: function() {
		return joinPath;
	}
});
Object.defineProperty(exports, "keyOf", {
	enumerable: true,
	get: function() {
		return keyOf$1;
	}
});
Object.defineProperty(exports, "listOf", {
	enumerable: true,
	get: function() {
		return listOf;
	}
});
Object.defineProperty(exports, "listed", {
	enumerable: true,
	get: function() {
		return listed;
	}
});
Object.defineProperty(exports, "literalArgument", {
	enumerable: true,
	get: function() {
		return literalArgument;
	}
});
Object.defineProperty(exports, "loadConfig", {
	enumerable: true,
	get: function() {
		return loadConfig;
	}
});
Object.defineProperty(exports, "locate", {
	enumerable: true,
	get: function() {
		return locate;
	}
});
Object.defineProperty(exports, "makeBool", {
	enumerable: true,
	get: function() {
		return makeBool;
	}
});
Object.defineProperty(exports, "makeList", {
	enumerable: true,
	get: function() {
		return makeList;
	}
});
Object.defineProperty(exports, "makeMap", {
	enumerable: true,
	get: function() {
		return makeMap;
	}
});
Object.defineProperty(exports, "makeNull", {
	enumerable: true,
	get: function() {
		return makeNull;
	}
});
Object.defineProperty(exports, "makeNumber", {
	enumerable: true,
	get: function() {
		return makeNumber;
	}
});
Object.defineProperty(exports, "makeObject", {
	enumerable: true,
	get: function() {
		return makeObject;
	}
});
Object.defineProperty(exports, "makeOpaque", {
	enumerable: true,
	get: function() {
		return makeOpaque;
	}
});
Object.defineProperty(exports, "makeSet", {
	enumerable: true,
	get: function() {
		return makeSet;
	}
});
Object.defineProperty(exports, "makeString", {
	enumerable: true,
	get: function() {
		return makeString;
	}
});
Object.defineProperty(exports, "makeTuple", {
	enumerable: true,
	get: function() {
		return makeTuple;
	}
});
Object.defineProperty(exports, "makeUnknown", {
	enumerable: true,
	get: function() {
		return makeUnknown;
	}
});
Object.defineProperty(exports, "mapEntries", {
	enumerable: true,
	get: function() {
		return mapEntries;
	}
});
Object.defineProperty(exports, "mapOf", {
	enumerable: true,
	get: function() {
		return mapOf;
	}
});
Object.defineProperty(exports, "membersOf", {
	enumerable: true,
	get: function() {
		return membersOf$1;
	}
});
Object.defineProperty(exports, "moduleAt", {
	enumerable: true,
	get: function() {
		return moduleAt;
	}
});
Object.defineProperty(exports, "nameOf", {
	enumerable: true,
	get: function() {
		return nameOf$1;
	}
});
Object.defineProperty(exports, "nestedSchema", {
	enumerable: true,
	get: function() {
		return nestedSchema;
	}
});
Object.defineProperty(exports, "normalized", {
	enumerable: true,
	get: function() {
		return normalized;
	}
});
Object.defineProperty(exports, "nullValue", {
	enumerable: true,
	get: function() {
		return nullValue;
	}
});
Object.defineProperty(exports, "objectOf", {
	enumerable: true,
	get: function() {
		return objectOf;
	}
});
Object.defineProperty(exports, "offsetOf", {
	enumerable: true,
	get: function() {
		return offsetOf;
	}
});
Object.defineProperty(exports, "olderReleases", {
	enumerable: true,
	get: function() {
		return olderReleases;
	}
});
Object.defineProperty(exports, "openSession", {
	enumerable: true,
	get: function() {
		return openSession;
	}
});
Object.defineProperty(exports, "outcomeOf", {
	enumerable: true,
	get: function() {
		return outcomeOf;
	}
});
Object.defineProperty(exports, "overlaps", {
	enumerable: true,
	get: function() {
		return overlaps;
	}
});
Object.defineProperty(exports, "ownPassage", {
	enumerable: true,
	get: function() {
		return ownPassage;
	}
});
Object.defineProperty(exports, "parseConfigFile", {
	enumerable: true,
	get: function() {
		return parseConfigFile;
	}
});
Object.defineProperty(exports, "parseExpression", {
	enumerable: true,
	get: function() {
		return parseExpression;
	}
});
Object.defineProperty(exports, "parseNum", {
	enumerable: true,
	get: function() {
		return parseNum;
	}
});
Object.defineProperty(exports, "parseRemoteSource", {
	enumerable: true,
	get: function() {
		return parseRemoteSource;
	}
});
Object.defineProperty(exports, "passage", {
	enumerable: true,
	get: function() {
		return passage;
	}
});
Object.defineProperty(exports, "pathBelow", {
	enumerable: true,
	get: function() {
		return pathBelow;
	}
});
Object.defineProperty(exports, "perObject", {
	enumerable: true,
	get: function() {
		return perObject;
	}
});
Object.defineProperty(exports, "pinnedRelease", {
	enumerable: true,
	get: function() {
		return pinnedRelease;
	}
});
Object.defineProperty(exports, "placeKey", {
	enumerable: true,
	get: function() {
		return placeKey;
	}
});
Object.defineProperty(exports, "planError", {
	enumerable: true,
	get: function() {
		return planError;
	}
});
Object.defineProperty(exports, "plansOf", {
	enumerable: true,
	get: function() {
		return plansOf;
	}
});
Object.defineProperty(exports, "printKey", {
	enumerable: true,
	get: function() {
		return printKey;
	}
});
Object.defineProperty(exports, "printValue", {
	enumerable: true,
	get: function() {
		return printValue;
	}
});
Object.defineProperty(exports, "quote", {
	enumerable: true,
	get: function() {
		return quote;
	}
});
Object.defineProperty(exports, "rangeOf", {
	enumerable: true,
	get: function() {
		return rangeOf;
	}
});
Object.defineProperty(exports, "records", {
	enumerable: true,
	get: function() {
		return records;
	}
});
Object.defineProperty(exports, "referencesIn", {
	enumerable: true,
	get: function() {
		return referencesIn;
	}
});
Object.defineProperty(exports, "refusalFor", {
	enumerable: true,
	get: function() {
		return refusalFor;
	}
});
Object.defineProperty(exports, "releaseOf", {
	enumerable: true,
	get: function() {
		return releaseOf;
	}
});
Object.defineProperty(exports, "resolvedPath", {
	enumerable: true,
	get: function() {
		return resolvedPath;
	}
});
Object.defineProperty(exports, "runAnalysis", {
	enumerable: true,
	get: function() {
		return runAnalysis;
	}
});
Object.defineProperty(exports, "satisfies", {
	enumerable: true,
	get: function() {
		return satisfies;
	}
});
Object.defineProperty(exports, "sceneOf", {
	enumerable: true,
	get: function() {
		return sceneOf;
	}
});
Object.defineProperty(exports, "sensitiveForEach", {
	enumerable: true,
	get: function() {
		return sensitiveForEach;
	}
});
Object.defineProperty(exports, "sightingKey", {
	enumerable: true,
	get: function() {
		return sightingKey;
	}
});
Object.defineProperty(exports, "span", {
	enumerable: true,
	get: function() {
		return span;
	}
});
Object.defineProperty(exports, "startPlan", {
	enumerable: true,
	get: function() {
		return startPlan;
	}
});
Object.defineProperty(exports, "startVariation", {
	enumerable: true,
	get: function() {
		return startVariation;
	}
});
Object.defineProperty(exports, "stateOfBase", {
	enumerable: true,
	get: function() {
		return stateOfBase;
	}
});
Object.defineProperty(exports, "stepsOf", {
	enumerable: true,
	get: function() {
		return stepsOf$2;
	}
});
Object.defineProperty(exports, "survey", {
	enumerable: true,
	get: function() {
		return survey;
	}
});
Object.defineProperty(exports, "textOf", {
	enumerable: true,
	get: function() {
		return textOf$1;
	}
});
Object.defineProperty(exports, "textWith", {
	enumerable: true,
	get: function() {
		return textWith;
	}
});
Object.defineProperty(exports, "toFloat", {
	enumerable: true,
	get: function() {
		return toFloat;
	}
});
Object.defineProperty(exports, "treeSource", {
	enumerable: true,
	get: function() {
		return treeSource;
	}
});
Object.defineProperty(exports, "trialsOf", {
	enumerable: true,
	get: function() {
		return trialsOf;
	}
});
Object.defineProperty(exports, "tryHidesKeys", {
	enumerable: true,
	get: function() {
		return tryHidesKeys;
	}
});
Object.defineProperty(exports, "typeOf", {
	enumerable: true,
	get: function() {
		return typeOf;
	}
});
Object.defineProperty(exports, "unicodeEscape", {
	enumerable: true,
	get: function() {
		return unicodeEscape;
	}
});
Object.defineProperty(exports, "unknownCauses", {
	enumerable: true,
	get: function() {
		return unknownCauses;
	}
});
Object.defineProperty(exports, "unlessRefused", {
	enumerable: true,
	get: function() {
		return unlessRefused;
	}
});
Object.defineProperty(exports, "unwrap", {
	enumerable: true,
	get: function() {
		return unwrap;
	}
});
Object.defineProperty(exports, "upstreamOf", {
	enumerable: true,
	get: function() {
		return upstreamOf;
	}
});
Object.defineProperty(exports, "upwardsFrom", {
	enumerable: true,
	get: function() {
		return upwardsFrom;
	}
});
Object.defineProperty(exports, "variableOf", {
	enumerable: true,
	get: function() {
		return variableOf;
	}
});
Object.defineProperty(exports, "visit", {
	enumerable: true,
	get: function() {
		return visit;
	}
});
Object.defineProperty(exports, "visitBody", {
	enumerable: true,
	get: function() {
		return visitBody;
	}
});
Object.defineProperty(exports, "visitModule", {
	enumerable: true,
	get: function() {
		return visitModule;
	}
});
Object.defineProperty(exports, "withAnyOpaque", {
	enumerable: true,
	get: function() {
		return withAnyOpaque;
	}
});
Object.defineProperty(exports, "withMarks", {
	enumerable: true,
	get: function() {
		return withMarks;
	}
});
Object.defineProperty(exports, "withOrigin", {
	enumerable: true,
	get: function() {
		return withOrigin;
	}
});
Object.defineProperty(exports, "withoutFilters", {
	enumerable: true,
	get: function() {
		return withoutFilters;
	}
});
Object.defineProperty(exports, "withoutKeys", {
	enumerable: true,
	get: function() {
		return withoutKeys;
	}
});
Object.defineProperty(exports, "writtenString", {
	enumerable: true,
	get: function() {
		return writtenString;
	}
});
Object.defineProperty(exports, "yaml", {
	enumerable: true,
	get: function() {
		return yaml;
	}
});
