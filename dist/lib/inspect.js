"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./core.js");
const require_tune = require("./tune.js");
const require_cli = require("../cli.js");
// src/analysis/inspect.ts
function describeIn(tree, scenario, expression) {
	const root = require_core.startPlan(tree, scenario.inputs);
	const { byKey, ordered } = root.definitions;
	if (require_core.referencesIn(expression).some(({ key }) => !byKey.has(key) && !/^(path|terraform)\./.test(key))) return void 0;
	root.finish();
	const evaluation = new require_core.Evaluator(root.run, root);
	const value = evaluation.evaluate(expression, void 0);
	const [event] = evaluation.faults;
	if (!event) return require_core.printValue(value, "");
	const site = {
		module: tree.root.module,
		definition: ordered[0],
		pass: "plan",
		path: "",
		standIn: void 0
	};
	const explanation = site.definition && require_core.explainAll(scenario, root.run, [{
		...site,
		event
	}])[0]?.explanation;
	return explanation ? `(fails) ${explanation.problem}. ${explanation.cause}` : "(fails)";
}
async function inspect(request, text) {
	const { tree: expression, problem } = require_core.parseExpression({
		path: "expression",
		text
	});
	if (!expression) throw new require_core.UsageError(`The expression has a syntax error. ${problem.message}`);
	const session = require_core.openSession(request);
	const { workspace, remote, catalog, discovery } = session;
	const terms = {
		release: request.release,
		catalog,
		planned: await require_core.plansOf(session),
		stateOf: require_core.assumedState
	};
	const { targets } = require_core.discover(workspace, discovery);
	const named = targets.filter(({ folder }) => request.paths.includes(folder));
	const chosen = named.length > 0 ? named : targets;
	await remote.prepare(workspace, chosen);
	const found = chosen.flatMap((target) => require_core.trialsOf(workspace, target, terms).flatMap(({ scenario, isRepeat }) => {
		if (isRepeat) return [];
		const { environment } = scenario.inputs;
		try {
			const result = describeIn(new require_core.ModuleTree(workspace, target, scenario.release, catalog), scenario, expression);
			return result === void 0 ? [] : [{
				folder: target.folder,
				environment: environment.name,
				text: result
			}];
		} catch (error) {
			throw error instanceof require_core.LimitError ? new require_core.UsageError(`${target.folder} was refused: ${error.message}.`) : error;
		}
	}));
	if (found.length === 0) throw new require_core.UsageError("No configuration here declares all that the expression names.");
	return found;
}
// src/cli/inspect.ts
async function inspectExpression(expression, paths, flags) {
	if (flags.format !== "pretty" && flags.format !== "json") throw new require_core.UsageError("inspect prints `pretty` or `json`.");
	const [run, results] = await require_cli.withRun(paths, flags, ({ request }) => inspect(request, expression));
	const shown = results.map((result) => ({
		...result,
		folder: run.shownPath(result.folder)
	}));
	const paragraphs = shown.map(({ folder, environment, text }) => {
		return `${shown.length > 1 ? `# ${require_tune.printable(environment ? `${folder} (${environment})` : folder)}\n` : ""}${require_tune.printableLines(text.trimEnd())}\n`;
	});
	require_cli.print(flags.format === "json" ? require_tune.jsonText(shown) : paragraphs.join("\n"));
}
exports.inspectExpression = inspectExpression;
