"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./core.js");
const require_candidate = require("./candidate.js");
const require_rewritten_files = require("./rewritten-files.js");
// src/analysis/fix-all.ts
const MOST_ROUNDS = 200;
async function fixAll(request, { unsafe }) {
	const session = require_core.openSession(request);
	const texts = new Map();
	const applied = [];
	let { workspace } = session;
	let analysis = await require_core.analyzeTree(session, workspace);
	for (let round = 0; round < MOST_ROUNDS; round++) {
		const wanted = [...analysis.proofs].filter(([{ fix, severity }]) => fix.safe || unsafe && severity !== "note");
		const batch = new require_candidate.Batch();
		let chosen = wanted.filter(([, proof]) => batch.tryToAdd(proof));
		let files = require_rewritten_files.rewrittenFiles(workspace, batch.members);
		if (!files || !await require_rewritten_files.isValidHcl(files)) {
			[chosen, files] = [[], void 0];
			for (const entry of wanted) {
				const own = require_rewritten_files.rewrittenFiles(workspace, [entry[1]]);
				if (!files && await require_rewritten_files.isValidHcl(own)) [chosen, files] = [[entry], own];
			}
		}
		if (!files || chosen.length === 0) break;
		for (const [path, text] of files) texts.set(path, text);
		for (const [finding] of chosen) applied.push(finding);
		workspace = session.workspace.withFiles(new Map(texts));
		analysis = await require_core.analyzeTree(session, workspace);
	}
	return {
		files: new Map([...texts].map(([path, after]) => [path, {
			before: request.files.read(path).toString(),
			after
		}])),
		applied,
		report: analysis.report
	};
}
exports.fixAll = fixAll;
