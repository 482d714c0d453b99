"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./core.js");
const require_candidate = require("./candidate.js");
const require_rewritten_files = require("./rewritten-files.js");
// src/analysis/proving/doubts.ts
function countEntries(keys) {
	const counts = new Map();
	for (const key of new Set(keys)) require_core.addCount(counts, key.slice(0, key.lastIndexOf("\n")));
	return counts;
}
function compare(before, after, batch, { failed, unseen }) {
	const { run } = after.root;
	const earlier = countEntries(before.sightings);
	const now = countEntries(after.sightings.filter(({ explanation }) => explanation.severity !== "note").map(require_core.sightingKey));
	const notes = countEntries(after.sightings.filter(({ explanation }) => explanation.severity === "note").map(require_core.sightingKey));
	const suspects = new Map();
	for (const candidate of batch) for (const key of candidate.reach) require_core.append(suspects, key, candidate);
	const blame = (definition) => {
		const found = batch.length === 1 ? batch : suspects.get(definition) ?? [];
		if (found.length === 1) failed.add(found[0]);
		return found.length === 1;
	};
	for (const [entry, count] of now) if (count > (earlier.get(entry) ?? 0) && !blame(require_candidate.definitionOfEntry(entry))) return false;
	const nameOf = (key, path) => `${require_core.folderOf(path)} ${key}`;
	const stillUnseen = new Set(before.paths.filter(([, path]) => run.standInPaths.has(path)).map(([entry]) => entry));
	const { withoutPlan } = after.scenario;
	const { doubtful } = withoutPlan && batch.some(({ rewrite }) => rewrite.isSafeForSeenValues) ? require_core.examine(run.tree.workspace, withoutPlan).root.run : run;
	const unsure = new Set([...doubtful].map(({ key, range }) => nameOf(key, range.file.path)));
	for (const { key, range } of run.standIns) if (!before.standIns.has(`${range.file.path} ${key}`) && !blame(nameOf(key, range.file.path))) return false;
	for (const candidate of batch) {
		const { claim, edited } = candidate;
		const own = countEntries(claim.scenarios.get(before.scenario) ?? []);
		for (const [entry, count] of own) {
			const remains = claim.statement.severity === "note" && !claim.statement.isFault ? notes.has(entry) : (now.get(entry) ?? 0) > Math.max(0, (earlier.get(entry) ?? 0) - count);
			const isOnlyOpaque = claim.statement.assumesEmptyState && !before.isUnseenAnyway && stillUnseen.has(entry);
			if (remains || isOnlyOpaque || run.inputs.arguments && run.isRejected) failed.add(candidate);
		}
		const { target, inputs } = withoutPlan ?? before.scenario;
		if ((inputs.environment.opaqueInputs || inputs.arguments) && [...edited].some((key) => key.startsWith(`${target.folder} `)) || [...edited].some((key) => unsure.has(key))) unseen.add(candidate);
	}
	return true;
}
// src/analysis/proving/same-values.ts
function examineWithValues(workspace, scenario) {
	const values = new Map();
	const onValue = (place, value) => require_core.append(values, place, value);
	return {
		...require_core.examine(workspace, {
			...scenario,
			inputs: {
				...scenario.inputs,
				onValue
			}
		}),
		values
	};
}
function keeps(old, now, alike = new Map()) {
	if (require_core.isUnseen(old) || alike.get(old) === now) return true;
	if (old.marks & 3 & ~now.marks) return false;
	let isSame;
	if (require_core.isSequence(old)) isSame = require_core.isSequence(now) && old.kind === "set" === (now.kind === "set") && old.data.length === now.data.length && old.data.every((item, index) => keeps(item, now.data[index], alike));
	else if (require_core.isMapping(old)) isSame = require_core.isMapping(now) && old.data.size === now.data.size && [...old.data].every(([key, item]) => now.data.has(key) && keeps(item, now.data.get(key), alike));
	else isSame = old.kind === now.kind && require_core.equals(old, now) === true;
	if (isSame) alike.set(old, now);
	return isSame;
}
function changesValues({ values: before, root }, { values: after }) {
	const failing = new Set(root.run.faults.map(({ module, definition }) => `${module.folder} ${definition.key}`));
	const alike = new Map();
	return [...before].some(([place, old]) => {
		const now = after.get(place);
		if (now?.length !== old.length || failing.has(place.slice(0, place.indexOf("\n")))) return false;
		return !old.every((value, index) => keeps(value, now[index], alike));
	});
}
function losesAddresses(before, after) {
	const addresses = new Set(after.root.run.instances);
	return before.root.run.instances.some((address) => !address.includes("[*]") && !addresses.has(address));
}
// src/analysis/proving/proof.ts
const MOST_ROUNDS = 40;
const MOST_CLAIMS = 200;
const CHARACTERS_PER_CLAIM = 5e4;
function prove(survey, claims, terms) {
	const proofs = new Map();
	const typesGiven = ({ block }) => survey.outcomes.flatMap(({ received }) => received.get(block) ?? []);
	const counts = new Map();
	const isInTurn = ({ folder, anchor, statement }) => {
		if (statement.rewrites.length === 0 || (counts.get(folder) ?? 0) >= MOST_CLAIMS) return false;
		require_core.addCount(counts, folder, Math.ceil(anchor.file.text.length / CHARACTERS_PER_CLAIM));
		return true;
	};
	const queues = new Map(claims.filter(isInTurn).map((claim) => [claim, claim.statement.rewrites.flatMap((rewrite) => rewrite.withAllCallers?.(typesGiven) ?? rewrite).flatMap((rewrite) => require_candidate.prepare(survey, claim, rewrite) ?? [])]));
	for (let round = 0; round < MOST_ROUNDS; round++) {
		const batch = new require_candidate.Batch();
		for (const [claim, queue] of queues) if (!proofs.has(claim) && queue[0] && batch.tryToAdd(queue[0])) queue.shift();
		if (batch.members.length === 0) break;
		const isChange = ({ rewrite }) => rewrite.caution !== void 0 && !rewrite.isSafeForSeenValues;
		for (const group of [batch.members.filter(isChange), batch.members.filter((member) => !isChange(member))]) if (group.length > 0) for (const proof of tryOut(survey, group, terms)) proofs.set(proof.claim, proof);
	}
	return proofs;
}
function tryOut(survey, wanted, terms) {
	const closed = new Set(survey.outcomes.flatMap(({ scenario, files }) => require_core.budgetOf(scenario.target).isSpent ? [...files.keys()] : []));
	const pathOf = ({ range: { file } }) => require_core.resolvedPath(survey.workspace.files, file.path);
	const batch = wanted.filter(({ draft }) => !draft.some((edit) => closed.has(pathOf(edit))));
	if (batch.length === 0) return [];
	const halves = () => batch.length < 2 ? [] : [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)].flatMap((half) => tryOut(survey, half, terms));
	const files = require_rewritten_files.rewrittenFiles(survey.workspace, batch, (edits) => edits);
	if (!files) return halves();
	const workspace = survey.workspace.withFiles(files);
	const doubts = {
		failed: new Set(),
		unseen: new Set(),
		changing: new Set()
	};
	const focus = new Set(batch.flatMap(({ touched }) => [...touched]));
	const own = new Set(batch.flatMap(({ claim }) => [...claim.scenarios.keys()]));
	for (const before of survey.outcomes.toSorted((a, b) => Number(own.has(b.scenario)) - Number(own.has(a.scenario)))) {
		if (doubts.failed.size === batch.length) break;
		const edited = [...files].filter(([path]) => before.files.has(path));
		if (edited.length === 0) continue;
		const mayChange = (candidate) => !doubts.failed.has(candidate) && mayMatterTo(before, candidate);
		if (!own.has(before.scenario) && (before.scenario.inputs.arguments || !batch.some(mayChange))) continue;
		try {
			for (const [, text] of edited) require_core.budgetOf(before.scenario.target).spend(text.length * require_core.COSTS.editedCharacter);
			const scenario = !edited.some(([real]) => before.files.get(real).some((path) => require_core.isVarFile(path) || require_core.isOverrideFile(path))) ? require_core.focused(before.scenario, focus) : before.scenario;
			const after = examineWithValues(workspace, withVarFilesOf(workspace, scenario, files));
			if (!compare(before, after, batch, doubts)) return halves();
			if (!batch.some((candidate) => mayBeSafe(candidate, doubts))) continue;
			const old = examineWithValues(survey.workspace, scenario);
			if (!changesValues(old, after) && !losesAddresses(old, after)) continue;
			if (batch.length > 1) return halves();
			doubts.changing.add(batch[0]);
		} catch (error) {
			require_core.refusalFor(error);
			return require_core.budgetOf(before.scenario.target).isSpent ? tryOut(survey, batch, terms) : halves();
		}
	}
	return batch.filter((candidate) => !doubts.failed.has(candidate)).map((candidate) => {
		const { rewrite, draft } = candidate;
		const changes = {
			caution: rewrite.caution ?? CHANGES,
			isSafeForSeenValues: false
		};
		return {
			...candidate,
			rewrite: doubts.changing.has(candidate) ? {
				...rewrite,
				...changes
			} : rewrite,
			hasSeenAllValues: !doubts.unseen.has(candidate) && (terms.hasAllCallers || editsOnlyRoots(candidate)),
			edits: require_rewritten_files.formatted(draft)
		};
	});
}
function mayMatterTo({ instantiated }, { editedResources }) {
	return editedResources?.some((address) => instantiated.has(address)) ?? true;
}
const CHANGES = "With the inputs that the repository holds, it changes a value or an address.";
function editsOnlyRoots({ claim, edited }) {
	const folders = [...claim.scenarios.keys()].map(({ target }) => `${target.folder} `);
	return [...edited].every((key) => folders.some((folder) => key.startsWith(folder)));
}
function mayBeSafe(candidate, { failed, unseen, changing }) {
	const { caution, isSafeForSeenValues } = candidate.rewrite;
	if (failed.has(candidate) || changing.has(candidate)) return false;
	return caution === void 0 || !!isSafeForSeenValues && !unseen.has(candidate);
}
function withVarFilesOf(workspace, scenario, edited) {
	const { environment } = scenario.inputs;
	const values = require_core.mapEntries(environment.values, (attribute, name) => {
		const { path } = attribute.file;
		const text = edited.get(require_core.resolvedPath(workspace.files, path));
		const reread = text === void 0 ? attribute : workspace.cache.parse(path, Buffer.from(text), false).parsed.tree?.attributes.get(name);
		if (!reread) throw new SyntaxError("The rewrite breaks a var file.");
		return reread;
	});
	return {
		...scenario,
		inputs: {
			...scenario.inputs,
			environment: {
				...environment,
				values
			}
		}
	};
}
exports.prove = prove;
