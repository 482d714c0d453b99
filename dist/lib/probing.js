"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./core.js");
// src/analysis/probing/earlier.ts
const nameOf = ({ sighting: { rule, explanation }, definition, nature }) => `${rule.id} ${definition} ${nature} ${require_core.essenceOf(explanation.anchor ?? explanation.at)}`;
var Earlier = class {
	constructor(subject) {
		this.subject = subject;
		this.suspects = new Set(subject.suspects().map(nameOf));
	}
	suspected(suspect) {
		return this.suspects.has(nameOf(suspect));
	}
	fails(suspect, call, given, isOnOldest) {
		const bench = isOnOldest ? this.subject.oldest : this.subject.newest;
		const { variables } = bench.tree.root.module;
		const samples = new Map([...given].filter(([name]) => variables.has(name)));
		const run = bench.whole({
			...call,
			samples
		});
		const sightings = require_core.explainAll(this.subject.scenario, run, run.faults);
		const { rule, definition, path } = suspect.sighting;
		if (sightings.some((found) => found.rule === rule && found.definition === definition && found.path === path)) return true;
		const isHidden = bench.needsOf(suspect.definition);
		return run.isRejected || [...call.samples.keys()].some((name) => !variables.has(name)) || sightings.some((found) => isHidden.has(found.definition)) ? void 0 : false;
	}
};
// src/simulate/probes/sample.ts
const APPLY_TIME = "terraform_data.apply_time";
function partsOf(sample) {
	return sample.kind === "leaf" ? [sample] : [sample, ...sample.entries.flatMap((entry) => partsOf(entry.sample))];
}
function mapLeaves(sample, change, parent) {
	if (sample.kind === "leaf") return change(sample, parent);
	const entries = sample.entries.map((entry) => ({
		...entry,
		sample: mapLeaves(entry.sample, change, sample)
	}));
	return entries.every((entry, index) => entry.sample === sample.entries[index].sample) ? sample : {
		...sample,
		entries
	};
}
function without(sample, isUnwanted) {
	if (sample.kind === "leaf") return sample;
	const kept = sample.entries.filter(({ key, isRequired }) => isRequired || sample.kind !== "object" || !isUnwanted(key));
	return {
		...sample,
		entries: kept.map((entry) => ({
			...entry,
			sample: without(entry.sample, isUnwanted)
		}))
	};
}
function valueOf(sample, at, release, hidden = []) {
	if (sample.basis && hidden.includes(sample.basis)) return require_core.makeOpaque();
	if (sample.kind !== "leaf") {
		const entries = sample.entries.map((entry) => [entry.key, valueOf(entry.sample, at, release, hidden)]);
		return sample.kind === "list" ? require_core.makeTuple(entries.map(([, value]) => value)) : require_core.makeObject(new Map(entries));
	}
	const { content, disguise } = sample;
	if (typeof content === "boolean") return require_core.makeBool(content);
	const origin = {
		kind: "probe",
		at,
		inputs: []
	};
	if (disguise === "unknown") return require_core.makeUnknown(require_core.STRING, origin, release.refinements ? { notNull: true } : void 0);
	const value = require_core.withMarks(typeof content === "number" ? require_core.makeNumber(content) : require_core.makeString(content), 4);
	return disguise ? require_core.withOrigin(value, origin, 1) : value;
}
function printSample(sample) {
	if (sample.kind === "leaf") {
		if (sample.disguise === "unknown") return `${APPLY_TIME}.id`;
		const text = typeof sample.content === "string" ? require_core.quote(sample.content) : String(sample.content);
		return sample.disguise ? `sensitive(${text})` : text;
	}
	if (sample.kind === "list") return `[${sample.entries.map((entry) => printSample(entry.sample)).join(", ")}]`;
	const items = sample.entries.map((entry) => `${require_core.printKey(entry.key)} = ${printSample(entry.sample)}`);
	return items.length > 0 ? `{ ${items.join(", ")} }` : "{}";
}
// src/simulate/probes/caller.ts
const DEFAULTS$1 = require_core.emptyEnvironment(false);
const STATE = {
	exists: () => false,
	mayHave: () => true
};
function inputsFor(tree, { samples, dependsOn }, hidden) {
	const { variables, files } = tree.root.module;
	const at = {
		file: files[0],
		start: 0,
		end: 0
	};
	return {
		environment: DEFAULTS$1,
		state: STATE,
		arguments: require_core.mapEntries(samples, (sample, name) => valueOf(sample, variables.get(name).block, tree.release, hidden)),
		waits: dependsOn ? [{
			at,
			through: "depends_on",
			address: APPLY_TIME,
			exists: false
		}] : void 0
	};
}
// src/simulate/probes/bench.ts
const MOST_CALLS_FOLLOWED = 4;
const callsUnder = ({ children }) => [...children.values()].reduce((sum, child) => sum + 1 + callsUnder(child), 0);
const keysOf = (samples) => [...samples.keys()].map((name) => `var.${name}`);
var Bench = class {
	constructor(tree, required) {
		this.tree = tree;
		this.required = required;
		this.isShallow = callsUnder(tree.root) > MOST_CALLS_FOLLOWED;
		this.defaults = require_core.startPlan(tree, {
			...this.inputs({ samples: new Map() }),
			isShallow: this.isShallow
		});
	}
	inputs({ samples, dependsOn }, hidden) {
		return inputsFor(this.tree, {
			samples: new Map([...this.required, ...samples]),
			dependsOn
		}, hidden);
	}
	probe(probe) {
		const frame = probe.samples.size === 0 && !probe.dependsOn ? this.defaults : this.start(probe, []);
		if (!probe.hazard) frame.finish();
		else for (const definition of frame.definitions.ordered) evaluateKeys(frame, definition);
		return frame.run;
	}
	whole(call) {
		const frame = require_core.startPlan(this.tree, this.inputs(call));
		frame.finish();
		return frame.run;
	}
	only(key, call, { keysOnly, hidden } = {}) {
		const frame = this.start(call, [key, ...hidden ? keysOf(this.required) : []], hidden);
		const { byKey } = frame.definitions;
		const definition = byKey.get(key);
		if (definition && keysOnly) evaluateKeys(frame, definition);
		else if (definition) frame.evaluated(definition).finish?.();
		for (const given of keysOf(call.samples)) if (given !== key) frame.evaluated(byKey.get(given)).finish?.();
		return frame.run;
	}
	reaching(key, samples) {
		const needs = this.needsOf(key);
		return new Map([...samples].filter(([name]) => needs.has(`var.${name}`)));
	}
	needsOf(key) {
		return require_core.upstreamOf(this.tree.root.module, [key]);
	}
	start(call, alsoChanged, hidden) {
		const inputs = {
			...this.inputs(call, hidden),
			isShallow: this.isShallow
		};
		return call.dependsOn ? require_core.startPlan(this.tree, inputs) : require_core.startVariation(this.defaults, inputs, [...keysOf(call.samples), ...alsoChanged]);
	}
};
function evaluateKeys(frame, definition) {
	if (definition.kind === "resource" || definition.kind === "call") require_core.expand(frame, definition, definition.source);
}
// src/simulate/probes/invent.ts
const DEEPEST = 8;
const OUTLINES = {
	string: require_core.STRING,
	number: require_core.NUMBER,
	bool: require_core.BOOL,
	list: require_core.listOf(require_core.ANY),
	map: require_core.mapOf(require_core.ANY)
};
const FORMATS = [
	[
		/ipv6.*(cidr|range)/,
		"2001:db8::/56",
		"2001:db8:1::/56"
	],
	[
		/cidr|ip_range|(^|_)subnets$|address_(prefix|space)/,
		"10.0.0.0/16",
		"10.1.0.0/16"
	],
	[
		/arns?$/,
		"arn:aws:iam::123456789012:role/a",
		"arn:aws:iam::123456789012:role/b"
	],
	[
		/(json|policy|documents?)$/,
		"{}",
		"{}"
	],
	[
		/email/,
		"a@example.com",
		"b@example.com"
	],
	[
		/version$/,
		"1.0",
		"2.0"
	]
];
const SECRET_NAMES = /(passwords?|secret|token|private_key|api_key|credentials?|connection_string)$/;
const OTHER_TEXTS = [
	"example",
	"ab",
	"123456789012",
	"10.0.0.0/16",
	"00000000-0000-0000-0000-000000000000"
];
const OTHER_NUMBERS = [
	10,
	100,
	0
];
function leafOf(type, name, use, { attempt = 0, isSecret }, position) {
	if (type.kind === "bool") return {
		kind: "leaf",
		name,
		content: attempt % 2 === 0
	};
	const choices = [...isSecret || SECRET_NAMES.test(name) ? [] : use?.choices ?? []].filter((choice) => typeof choice === type.kind);
	const usual = {
		bool: "true",
		number: "1"
	}[use?.type?.kind] ?? FORMATS.find(([pattern]) => pattern.test(name))?.[position + 1];
	const contents = type.kind === "number" ? [
		...choices,
		position + 1,
		...OTHER_NUMBERS
	] : [
		...choices,
		usual ?? "ab".charAt(position),
		...OTHER_TEXTS
	];
	const index = attempt % contents.length;
	return {
		kind: "leaf",
		name,
		content: contents[index],
		isChoice: index < choices.length
	};
}
function inferred(name, use) {
	if (use?.type && !require_core.isUndecided(use.type)) return {
		type: use.type,
		basis: "use"
	};
	const [outline, rival] = use?.outlines ?? [];
	if (use && use.attributes.size > 0 && !(use.element && outline === "list")) {
		const optional = new Set([...use.attributes].flatMap(([key, { isRequired }]) => isRequired ? [] : [key]));
		return {
			type: require_core.objectOf(new Map([...use.attributes.keys()].map((key) => [key, require_core.ANY])), optional),
			basis: use.element || rival || (outline ?? "map") !== "map" ? "guess" : "use"
		};
	}
	if (outline) return {
		type: OUTLINES[outline],
		basis: rival ? "guess" : "use"
	};
	if (use?.element) return {
		type: OUTLINES.map,
		basis: "guess"
	};
	return {
		type: /(ids|arns|blocks)$/.test(name) ? require_core.listOf(require_core.STRING) : require_core.STRING,
		basis: "guess"
	};
}
const leadsToObject = (type) => type.kind === "object" || "element" in type && leadsToObject(type.element);
function invent(type, name, use, style, position = 0, depth = 0) {
	const part = (partType, partName, partUse, change, at = position) => invent(partType, partName, depth < DEEPEST ? partUse : void 0, {
		...style,
		second: void 0,
		...change
	}, at, depth + 1);
	switch (type.kind) {
		case "any":
		case "opaque": {
			const { type: shape, basis } = inferred(name, use);
			return {
				...invent(shape, name, use, style, position, depth),
				basis
			};
		}
		case "object": return {
			kind: "object",
			entries: [...type.attributes].flatMap(([key, declared]) => {
				const inner = use?.attributes.get(key);
				const isRequired = !type.optional?.has(key);
				const isWanted = style.fullness === "most" || style.fullness === "objects" && leadsToObject(require_core.isUndecided(declared) ? inferred(key, inner).type : declared);
				if (!isRequired && !(isWanted && (style.only?.has(key) ?? true))) return [];
				return [{
					key,
					isRequired,
					sample: part(declared, key, inner, { only: void 0 })
				}];
			})
		};
		case "tuple": return {
			kind: "list",
			entries: type.elements.map((element) => ({
				key: "",
				isRequired: true,
				sample: part(element, name, void 0, {})
			}))
		};
		case "list":
		case "set":
		case "map": {
			if (type.kind === "map" && use && use.attributes.size > 0) return {
				kind: "object",
				entries: [...use.attributes].map(([key, inner]) => ({
					key,
					isRequired: inner.isRequired,
					sample: part(type.element, key, inner, {})
				}))
			};
			const first = part(type.element, name, use?.element, {});
			const entries = [{
				key: position ? "b" : "a",
				sample: first,
				isRequired: false
			}];
			if (style.second && first.kind !== "leaf") entries.push({
				key: "b",
				sample: part(type.element, name, use?.element, { fullness: style.second }, 1),
				isRequired: false
			});
			return {
				kind: type.kind === "map" ? "map" : "list",
				entries
			};
		}
		default: return leafOf(type, name, use, style, position);
	}
}
// src/simulate/probes/pattern.ts
const TOKENS = /\[\^?(?:\[:\w+:\]|\\.|[^\]\\])+\]|\\.|\(\?P?<\w+>|\(\?\w*[:)]|\{\d+,?\d*\}|[^]/g;
const LONGEST = 200;
const CLASSES = {
	"\\d": "1",
	"\\w": "a",
	"\\S": "a",
	"\\s": " ",
	".": "a"
};
function characterFor(token) {
	if (token.startsWith("[^") || /^\[.*(a-|:al|:lower|\\w)/.test(token)) return "a";
	if (token.startsWith("[")) return /0-9|\\d|:digit/.test(token) ? "1" : token.replace(/^\[\\?/, "").charAt(0);
	return CLASSES[token] ?? (/^([$^]|\\[bAz]|\(\?.*)$/.test(token) ? "" : token.slice(-1));
}
function textMatching(pattern) {
	const groups = [{
		pieces: [],
		isDone: false
	}];
	for (const token of pattern.slice(0, 400).match(TOKENS) ?? []) {
		const group = groups.at(-1);
		if (token.startsWith("(") && !token.endsWith(")")) groups.push({
			pieces: [],
			isDone: false
		});
		else if (token === ")" && groups.length > 1) {
			groups.pop();
			if (!groups.at(-1).isDone) groups.at(-1).pieces.push(group.pieces.join(""));
		} else if (token === "|") group.isDone = group.pieces.some(Boolean);
		else if (group.isDone || "*+?".includes(token)) continue;
		else if (/^\{\d/.test(token)) {
			const times = Math.min(parseInt(token.slice(1)) || 1, LONGEST);
			group.pieces.push((group.pieces.pop() ?? "").slice(0, LONGEST).repeat(times));
		} else group.pieces.push(characterFor(token));
	}
	const text = groups[0].pieces.join("");
	return text && text.length <= LONGEST ? text : void 0;
}
// src/simulate/probes/use.ts
const STEPS_PER_COPY = 100;
var Use = class Use {
	constructor() {
		this.attributes = new Map();
		this.defaulted = new Set();
		this.isRequired = false;
		this.outlines = new Set();
		this.choices = new Set();
	}
	attribute(name) {
		return require_core.entryFor(this.attributes, name, () => new Use());
	}
	absorb(other, pass) {
		pass.spend(STEPS_PER_COPY);
		for (const [name, inner] of other.attributes) {
			const own = this.attribute(name);
			own.isRequired ||= inner.isRequired;
			own.absorb(inner, pass);
		}
		if (other.element) (this.element ??= new Use()).absorb(other.element, pass);
		for (const outline of other.outlines) this.outlines.add(outline);
		for (const choice of other.choices) this.choices.add(choice);
		this.type ??= other.type;
	}
};
const NOTHING = [];
const WIDEST = 12;
function union(flows) {
	const all = flows.flat();
	return all.length < 2 ? all : [...new Set(all)].slice(0, WIDEST);
}
const usesIn = (flow) => flow.filter((source) => source instanceof Use);
const around = (members) => members.length > 0 ? [{ members }] : NOTHING;
function attributeOf(flow, name, isRequired) {
	return union(flow.map((source) => {
		if (!(source instanceof Use)) return source.fields?.get(name) ?? source.members ?? NOTHING;
		const attribute = source.attribute(name);
		attribute.isRequired ||= isRequired && !source.defaulted.has(name);
		return [attribute];
	}));
}
function membersOf(flow) {
	return union(flow.map((source) => source instanceof Use ? [source.element ??= new Use()] : source.members ?? union([...source.fields.values()])));
}
function merged(flow) {
	const names = flow.flatMap((source) => source instanceof Use ? [] : [...source.fields?.keys() ?? []]);
	for (const use of usesIn(flow)) for (const name of names) use.defaulted.add(name);
	return need(flow, "map");
}
function need(flow, outline) {
	if (outline) for (const use of usesIn(flow)) use.outlines.add(outline);
	return flow;
}
// src/simulate/probes/usage.ts
const named = (names, outline) => names.split(" ").map((name) => [name, outline]);
const PASSING = new Map([
	...named("tomap", "map"),
	...named("concat coalescelist distinct reverse slice", "list"),
	...named("coalesce sensitive nonsensitive toset tolist")
]);
const FIRST_ARGUMENTS = new Map([
	...named("lower upper title trimspace trimprefix trimsuffix replace substr jsondecode base64encode", "string"),
	...named("compact sort contains element index", "list"),
	...named("keys values", "map")
]);
const LITERALS = {
	string: "string",
	template: "string",
	number: "number",
	tuple: "list",
	object: "map"
};
function outlineOf(given) {
	const expression = require_core.unwrap(given);
	return expression.kind === "constant" && expression.value !== null ? "bool" : LITERALS[expression.kind];
}
const bindEntry = (names, name, collection) => new Map(names).set(name, [{ fields: new Map([["value", membersOf(collection)]]) }]);
var Tracer = class {
	constructor(run, node) {
		this.run = run;
		this.node = node;
		this.variables = new Use();
		this.locals = new Map();
		this.attempts = 0;
	}
	definition({ kind, source }) {
		const none = new Map();
		if (kind === "local") this.locals.set(source.name, this.flow(source.value, none));
		else if (kind === "output" && source.value) this.flow(source.value.value, none);
		else if (kind === "variable") for (const { body } of source.validations) this.body(body, void 0, none);
		else if (kind === "resource") this.body(source.config, this.run.tree.schemaOf(this.node.module, source), this.repetition(source));
		else if (kind === "call") {
			const names = this.repetition(source);
			const child = this.node.children.get(source.name);
			for (const { name, value } of source.arguments.values()) {
				const variable = child?.module.variables.get(name);
				for (const use of usesIn(this.flow(value, names))) {
					if (!child || !variable) continue;
					const { type, fallback } = require_core.declarationOf(this.run, variable);
					if (type.kind !== "any") use.type ??= type;
					else if (fallback?.kind === "object" || fallback?.kind === "tuple") use.outlines.add(fallback.kind === "object" ? "map" : "list");
					use.absorb(usageOf(this.run, child).attribute(name), this.run);
				}
			}
		}
	}
	repetition({ count, forEach }) {
		const none = new Map();
		if (count) this.flow(count.value, none);
		return forEach ? bindEntry(none, "each", this.flow(forEach.value, none)) : none;
	}
	body(body, schema, names) {
		for (const { name, value } of body.attributes.values()) this.convert(this.flow(value, names), schema?.attributes.get(name)?.type);
		for (const block of body.blocks) {
			const inner = require_core.nestedSchema(schema, require_core.generatedType(block));
			const forEach = block.type === "dynamic" && block.body.attributes.get("for_each");
			if (!forEach) this.body(block.body, inner, names);
			else {
				const bound = bindEntry(names, require_core.iteratorOf(block), this.flow(forEach.value, names));
				for (const content of block.body.blocks) this.body(content.body, inner, bound);
			}
		}
	}
	convert(flow, type) {
		if (type && !type.hasAny && !type.hasOpaque) for (const use of usesIn(flow)) use.type ??= type;
	}
	offer(flow, choice) {
		if (choice === void 0 || this.node.module.remote) return;
		if (typeof choice !== "string" && choice.kind === "tuple") for (const item of choice.items) this.offer(flow, require_core.unwrap(item));
		for (const use of usesIn(flow)) if (typeof choice === "string") use.choices.add(choice);
		else if (choice.kind === "number") use.choices.add(Number(choice.digits));
		else if (choice.kind === "string" && choice.value) use.choices.add(choice.value);
	}
	flow(expression, names) {
		const of = (part) => this.flow(part, names);
		switch (expression.kind) {
			case "name": return names.get(expression.name) ?? NOTHING;
			case "item": return names.get("*") ?? NOTHING;
			case "wrapped": return of(expression.inner);
			case "attribute": {
				const { source, name } = expression;
				if (source.kind === "name" && source.name === "var") return [this.variables.attribute(name)];
				if (source.kind === "name" && source.name === "local") return this.locals.get(name) ?? NOTHING;
				return attributeOf(of(source), name, this.attempts === 0);
			}
			case "index": {
				const { source, key } = expression;
				if (key.kind === "string") return attributeOf(of(source), key.value, this.attempts === 0);
				of(key);
				return membersOf(need(of(source), key.kind === "number" ? "list" : void 0));
			}
			case "splat": return around(this.flow(expression.each, new Map(names).set("*", membersOf(of(expression.source)))));
			case "tuple": return around(union(expression.items.map(of)));
			case "object": {
				const fields = expression.items.map(({ key, value }) => [key.kind === "string" ? key.value : "", of(value)]);
				return [{ fields: new Map(fields) }];
			}
			case "for": {
				const { collection, keyName, valueName, key, value, condition, groups } = expression;
				const inner = new Map(names).set(valueName, membersOf(of(collection)));
				if (keyName) inner.set(keyName, NOTHING);
				if (key) need(this.flow(key, inner), "string");
				if (condition) need(this.flow(condition, inner), "bool");
				const result = around(this.flow(value, inner));
				return groups ? around(result) : result;
			}
			case "conditional": {
				const { condition, whenTrue, whenFalse } = expression;
				need(of(condition), "bool");
				return union([need(of(whenTrue), outlineOf(whenFalse)), need(of(whenFalse), outlineOf(whenTrue))]);
			}
			case "binary": {
				const { operator, left, right } = expression;
				for (const [side, other] of [[left, right], [right, left]]) {
					const outline = operator === "&&" || operator === "||" ? "bool" : operator === "==" || operator === "!=" ? outlineOf(other) : "number";
					const flow = need(of(side), outline);
					if (operator !== "!=" && other.kind !== "tuple") this.offer(flow, other);
				}
				return NOTHING;
			}
			case "unary":
				need(of(expression.operand), expression.operator === "!" ? "bool" : "number");
				return NOTHING;
			case "call": return this.call(expression, names);
			default:
				for (const part of require_core.children(expression)) need(of(part), "string");
				return NOTHING;
		}
	}
	call({ name, args, expands }, names) {
		const isAttempt = name === "try" || name === "can";
		this.attempts += Number(isAttempt);
		const flows = args.map((argument) => this.flow(argument, names));
		this.attempts -= Number(isAttempt);
		if (expands) flows.push(membersOf(flows.pop()));
		const [first = NOTHING, second = NOTHING, third = NOTHING] = flows;
		const [firstArgument, secondArgument] = args.map(require_core.unwrap);
		const fallback = args.length > 1 ? outlineOf(args.at(-1)) : void 0;
		need(first, FIRST_ARGUMENTS.get(name));
		if (name === "try" || name === "coalesce") return need(union(flows), fallback);
		if (PASSING.has(name)) return need(union(flows), PASSING.get(name));
		switch (name) {
			case "lookup": return union([need(secondArgument?.kind === "string" ? attributeOf(first, secondArgument.value, args.length < 3) : membersOf(first), args.length > 2 ? fallback : void 0), third]);
			case "merge": return merged(union(flows));
			case "element":
			case "one": return membersOf(first);
			case "values": return around(membersOf(first));
			case "flatten": return around(flattened(first));
			case "contains":
			case "index":
				this.offer(second, firstArgument);
				return NOTHING;
			case "regex":
			case "regexall":
				if (firstArgument?.kind === "string") this.offer(second, textMatching(firstArgument.value));
				return NOTHING;
			case "startswith":
			case "endswith":
				if (secondArgument?.kind === "string") this.offer(first, name === "endswith" ? `a${secondArgument.value}` : `${secondArgument.value}a`);
				return NOTHING;
			case "join":
				need(second, "list");
				return NOTHING;
			case "lower":
			case "upper": return first;
			default: return NOTHING;
		}
	}
};
function flattened(flow) {
	return union(flow.map((source) => {
		return (source instanceof Use ? source.outlines.has("list") : source.members) ? flattened(membersOf([source])) : [source];
	}));
}
const usages = new WeakMap();
function usageOf(run, node) {
	const { module } = node;
	return require_core.entryFor(usages, module, () => {
		const tracer = new Tracer(run, node);
		const { ordered } = require_core.definitionsOf(module);
		const withParts = new Set(ordered.flatMap(({ references }) => references.filter(({ steps }) => steps.length > 1).map(({ key }) => key)));
		const unclear = [...module.variables.values()].flatMap((variable) => {
			const { type } = require_core.declarationOf(run, variable);
			const key = `var.${variable.name}`;
			return type.hasAny || type.kind === "map" && withParts.has(key) ? [key] : [];
		});
		const reached = require_core.downstreamOf(module, unclear);
		for (const definition of ordered) if (definition.kind === "variable" || reached.has(definition.key)) tracer.definition(definition);
		return tracer.variables;
	});
}
// src/simulate/probes/inventor.ts
const MOST_CONTENTS = 7;
const MOST_ATTRIBUTES_TRIED = 16;
var Inventor = class {
	constructor(tree) {
		this.tree = tree;
		this.run = new require_core.Run("plan", tree, {
			environment: DEFAULTS$1,
			state: STATE
		});
		this.usage = usageOf(this.run, tree.root);
	}
	declared(variable) {
		return require_core.declarationOf(this.run, variable);
	}
	required() {
		const samples = new Map();
		for (const variable of this.tree.root.module.variables.values()) {
			if (variable.default) continue;
			const sample = this.sample(variable, { fullness: "least" }) ?? this.sample(variable, { fullness: "most" });
			if (!sample) return void 0;
			samples.set(variable.name, sample);
		}
		return samples;
	}
	sample(variable, style) {
		const { name } = variable;
		const { type, fallback } = this.declared(variable);
		const use = this.usage.attribute(name);
		const outline = fallback && (require_core.isMapping(fallback) ? "map" : require_core.isSequence(fallback) ? "list" : fallback.kind);
		if (type.kind === "any" && outline && outline !== "null" && outline !== "unknown" && outline !== "opaque") {
			use.outlines.clear();
			use.outlines.add(outline);
		}
		const make = (change) => invent(type, name, use, {
			...style,
			...change,
			isSecret: variable.sensitive
		});
		const accepted = (change) => {
			const sample = make(change);
			return this.accepts(variable, sample) ? sample : void 0;
		};
		let best = accepted({});
		if (best) return best;
		const only = new Set();
		let attempt = 0;
		while (attempt < MOST_CONTENTS && !(best = accepted({
			only,
			attempt,
			second: void 0
		}))) attempt++;
		for (const key of optionalKeys(make({})).slice(0, MOST_ATTRIBUTES_TRIED)) {
			const fuller = accepted({
				only: only.add(key),
				attempt: attempt % MOST_CONTENTS,
				second: void 0
			});
			if (fuller) best = fuller;
			else only.delete(key);
		}
		return best;
	}
	accepts(variable, sample) {
		if (variable.validations.length === 0 && !this.declared(variable).type.hasAny) return true;
		const frame = require_core.startPlan(this.tree, inputsFor(this.tree, { samples: new Map([[variable.name, sample]]) }));
		frame.evaluated(frame.definitions.byKey.get(`var.${variable.name}`)).finish?.();
		return !frame.run.isRejected && frame.run.faults.length === 0;
	}
};
function optionalKeys(sample) {
	if (!sample || sample.kind === "leaf") return [];
	if (sample.kind !== "object") return optionalKeys(sample.entries[0]?.sample);
	return sample.entries.flatMap(({ key, isRequired }) => isRequired ? [] : [key]);
}
// src/simulate/probes/probes.ts
const APPLY_TIME_NAMES = /(^|_)(id|arn|self_link|email|member|principal|identifier|resource|endpoint|ip|address|record|value|target|bucket|security_group|service_account)s?$|(bucket|role|key|group|table|queue|topic|function|zone|domain|cluster)_name$/;
const NEGATIVE_NAMES = /(^|_)(disabled?|skip|existing|no|ignore|exclude)(_|$)/;
const MASTER_NAMES = /^(create|enabled?|module_enabled)$/;
const isBlank = (value) => value.kind === "null" || value.data === "" || typeof value.data === "object" && require_core.membersOf(value).every(isBlank);
function disguised(samples, disguise, suits) {
	const change = (leaf, parent) => typeof leaf.content === "string" && !leaf.isChoice && suits(leaf, parent) ? {
		...leaf,
		disguise
	} : leaf;
	return new Map([...samples].map(([name, sample]) => [name, mapLeaves(sample, change)]));
}
function probesOf(module, inventor) {
	const [on, off, sparse, full, companions] = Array.from({ length: 5 }, () => new Map());
	const put = (samples, variable, style) => {
		const sample = inventor.sample(variable, style);
		if (sample) samples.set(variable.name, sample);
		return sample;
	};
	for (const variable of module.variables.values()) {
		const { name } = variable;
		const { type, fallback } = inventor.declared(variable);
		if (type.kind === "bool" || fallback?.kind === "bool") {
			const content = fallback ? fallback.data !== true : false;
			const flag = {
				kind: "leaf",
				name,
				content
			};
			if (inventor.accepts(variable, flag)) (content === NEGATIVE_NAMES.test(name) ? off : on).set(name, flag);
			continue;
		}
		const isOpen = !fallback || isBlank(fallback);
		if (!isOpen && (typeof fallback.data !== "object" || !(type.hasAny || leadsToObject(type)))) continue;
		const sample = put(full, variable, {
			fullness: "most",
			second: type.hasAny ? "least" : void 0
		});
		if (sample && isOpen) companions.set(name, sample);
		if (!sample || sample.kind === "leaf") continue;
		if (sample.kind === "object") put(sparse, variable, { fullness: "objects" });
		else put(sparse, variable, {
			fullness: "least",
			second: "objects"
		});
	}
	const lesser = new Map([...off].filter(([name]) => !MASTER_NAMES.test(name)));
	const everything = new Map([...full, ...on]);
	const mayBeUnknown = (leaf, parent) => parent?.kind === "map" || APPLY_TIME_NAMES.test(leaf.name);
	const hazardous = (hazard, suits) => {
		const samples = disguised(everything, hazard, suits);
		return [...samples].some(([name, sample]) => sample !== everything.get(name)) ? [{
			samples,
			hazard
		}] : [];
	};
	const readsData = [...module.resources.values()].some(({ mode }) => mode === "data");
	return {
		companions,
		full,
		all: [
			...[lesser, ...lesser.size < off.size ? [off] : []].filter(({ size }) => size > 0).map((samples) => ({
				samples,
				isOff: true
			})),
			...[sparse, everything].filter(({ size }) => size > 0).map((samples) => ({ samples })),
			...hazardous("unknown", mayBeUnknown),
			...hazardous("sensitive", ({ name }) => SECRET_NAMES.test(name)),
			...readsData ? [{
				samples: new Map(),
				dependsOn: true,
				hazard: "depends_on"
			}] : []
		]
	};
}
// src/analysis/probing/suspects.ts
const isMinor = ({ nature }) => nature === "needed" || nature === "hazard";
const ownDefinition = ({ path, definition }) => path ? `module.${path.split(".")[0]}` : definition;
function missedItsDefault({ plan }, value) {
	return require_core.ownPassage(value).some(({ origin }) => {
		const call = origin.kind === "part" ? require_core.ancestorsOf(plan.tree, origin.at)[0] : origin.kind === "call" && origin.at;
		if (!call || call.kind !== "call" || !require_core.hasOneDefault(call)) return false;
		const fallback = call.args.at(-1);
		return fallback !== origin.at && require_core.textOf(fallback) !== "null" && (call === origin.at || call.name === "try");
	});
}
const isMisguarded = (scene) => require_core.idleGuards(scene).some(({ left }) => /\b(null|length|can)\b/.test(require_core.textOf(left)));
function nameRead({ kind, at }) {
	if (kind === "variable" || kind === "probe") return at.labels;
	if (kind !== "part" && kind !== "expression") return [];
	const key = require_core.isAccess(at) ? require_core.keyOf(at) : void 0;
	return key === void 0 ? [] : [key];
}
const namesOfNull = (value) => value?.kind === "null" ? require_core.ownPassage(value).flatMap(({ origin }) => nameRead(origin)) : [];
function isConditional({ definition, path, plan, event }, value) {
	const isRepeated = (definition.kind === "resource" || definition.kind === "call") && (definition.source.count ?? definition.source.forEach);
	return Boolean(isRepeated || path) || require_core.ancestorsOf(plan.tree, event.at).some((node) => node.kind === "conditional" && !require_core.contains(node.condition, event.at)) || require_core.ownPassage(value).some(({ origin }) => origin.kind === "conditional");
}
function natureOfNull(scene, value, probe) {
	if (isMisguarded(scene) || missedItsDefault(scene, value)) return "sure";
	if (probe.samples.size > 0) {
		const isOwn = ({ origin, value: held }) => origin.kind === "variable" && held.kind !== "null" && probe.samples.has(origin.at.labels[0]);
		return require_core.passage(value).some(isOwn) ? "absent" : void 0;
	}
	return value.type && (require_core.isCollection(value.type) || value.type === require_core.BOOL) || !isConditional(scene, value) ? "absent" : "needed";
}
function isUntyped({ plan }, block) {
	const variable = require_core.variableOf(plan.tree, block);
	return !variable || require_core.declarationOf(plan, variable).type.hasAny;
}
function natureOfMissing(scene, { expression, collection, key }, probe) {
	if (!(expression.kind === "attribute" || ["string", "number"].includes(expression.key.kind)) || (collection.marks | key.marks) & 4) return void 0;
	const links = require_core.ownPassage(collection);
	if (collection.kind === "object") {
		const maker = links.at(-1)?.origin;
		const hasFixedKeys = maker?.kind === "expression" ? maker.at.kind === "object" : maker?.kind !== "call";
		const isMadeUp = links.some(({ origin }) => origin.kind === "variable" && !scene.path && isUntyped(scene, origin.at));
		return hasFixedKeys && !isMadeUp ? "absent" : void 0;
	}
	if (!Array.isArray(collection.data) || collection.data.length > 0) return void 0;
	if (isMisguarded(scene)) return "sure";
	return collection.kind === "tuple" && !links.some(({ origin }) => origin.kind === "variable") && (probe.isOff || probe.samples.size === 0) ? "absent" : void 0;
}
function natureOfFault(scene, probe) {
	const { event } = scene;
	if (probe.hazard) return event.kind === "repetition" && (event.problem === "unknown" || event.problem === "sensitive") && !scene.path ? "hazard" : void 0;
	if (event.kind === "missing-key") return natureOfMissing(scene, event, probe);
	if (event.kind === "try-exhausted" || event.kind === "duplicate-key") return void 0;
	return event.kind === "repetition" && event.problem === "null-member" ? void 0 : null;
}
function natureOfExplained(scene, { explanation, rule }, probe) {
	const { event } = scene;
	const [culprit] = explanation.culprits;
	if (event.kind !== "arm-types" && culprit?.kind === "null" && (rule === require_core.nullValue || !explanation.dependsOnContent)) return natureOfNull(scene, culprit, probe);
	const isOfNull = event.kind === "call" && event.failure.reason === "null";
	return explanation.dependsOnContent || isOfNull ? void 0 : "sure";
}
function suspectsIn(scenario, probe, plan) {
	const places = new Set();
	return plan.faults.flatMap((incident) => {
		const { event: fault, standIn } = incident;
		const scene = require_core.sceneOf(incident, plan);
		const plain = standIn || places.has(fault.at) ? void 0 : natureOfFault(scene, probe);
		const [sighting] = plain === void 0 ? [] : require_core.explainAll(scenario, plan, [incident]);
		const nature = sighting && require_core.isFault(sighting) && (plain ?? natureOfExplained(scene, sighting, probe));
		if (!nature) return [];
		places.add(fault.at);
		const nulls = fault.kind === "arm-types" ? [] : namesOfNull(sighting.explanation.culprits[0]);
		const cause = nature === "sure" && isMisguarded(scene) ? "&&" : nulls.at(-1);
		return [{
			scenario,
			probe,
			fault,
			sighting,
			definition: ownDefinition(sighting),
			nature,
			nulls,
			cause: cause && `${sighting.module.folder} ${cause}`
		}];
	});
}
// src/analysis/probing/subject.ts
const DEFAULTS = { samples: new Map() };
function withinLimits(work) {
	try {
		return work();
	} catch (error) {
		if (error instanceof require_core.LimitError || require_core.isStackOverflow(error)) return void 0;
		throw error;
	}
}
var Subject = class Subject {
	constructor(scenario, newest, oldest, probes) {
		this.scenario = scenario;
		this.newest = newest;
		this.oldest = oldest;
		this.probes = probes;
		this.plain = new Map();
	}
	static of(workspace, real) {
		const scenario = {
			...real,
			target: { ...real.target }
		};
		const { target, release, catalog, isReleaseAssumed } = scenario;
		const tree = new require_core.ModuleTree(workspace, target, release, catalog);
		const { module } = tree.root;
		if (!release.modelledWhole || !tree.isComplete(module) || module.problems.length > 0) return void 0;
		const [older] = isReleaseAssumed ? require_core.olderReleases(tree) : [];
		const inventor = new Inventor(tree);
		const required = inventor.required();
		if (!required) return void 0;
		const probes = probesOf(module, inventor);
		const newest = new Bench(tree, required);
		const oldest = older ? new Bench(new require_core.ModuleTree(workspace, target, older, catalog), required) : newest;
		return new Subject(scenario, newest, oldest, probes);
	}
	benchFor({ release }) {
		return release === this.scenario.release ? this.newest : this.oldest;
	}
	plainOutcome({ release }) {
		return require_core.entryFor(this.plain, release, () => {
			const bench = this.benchFor({ release });
			const scenario = {
				...this.scenario,
				release,
				inputs: bench.inputs(DEFAULTS)
			};
			return require_core.outcomeOf(require_core.examine(bench.tree.workspace, scenario));
		});
	}
	suspects(wantsNotes = true) {
		const isCalled = this.scenario.inputs.environment.opaqueInputs || this.newest.tree.root.module.variables.size > 0;
		return [DEFAULTS, ...this.probes.all].flatMap((probe) => {
			if (probe.dependsOn && !(wantsNotes && isCalled)) return [];
			const bench = probe.hazard === "sensitive" ? this.newest : this.oldest;
			const run = withinLimits(() => bench.probe(probe));
			return run ? suspectsIn({
				...this.scenario,
				release: run.release,
				inputs: run.inputs
			}, probe, run) : [];
		});
	}
};
// src/analysis/probing/verdict.ts
function underDependsOn(sighting) {
	const { explanation } = sighting;
	const { anchor } = explanation;
	if (!anchor || anchor.end > 0) return sighting;
	return {
		...sighting,
		explanation: {
			...explanation,
			anchor: void 0,
			cause: "A `depends_on` on a module call delays every data source inside the module until apply.",
			advice: "Keep the results of data sources out of keys, filters and counts.",
			trace: () => explanation.trace().filter(({ at }) => at !== anchor)
		}
	};
}
function argumentsOf({ newest }, { call }) {
	return new Map([...newest.tree.root.module.variables.keys()].flatMap((name) => {
		const sample = call.samples.get(name) ?? newest.required.get(name);
		return sample ? [[name, sample]] : [];
	}));
}
function witnessOf(subject, evidence) {
	const written = [...argumentsOf(subject, evidence)].map(([name, sample]) => [name, printSample(sample)]);
	if (evidence.call.dependsOn) written.push(["depends_on", `[${APPLY_TIME}]`]);
	return {
		module: subject.scenario.target.folder,
		arguments: Object.fromEntries(written)
	};
}
function settingOf(name, sample) {
	const [disguise] = partsOf(sample).flatMap((part) => part.kind === "leaf" && part.disguise || []);
	if (disguise) return `${require_core.code(name)} with ${disguise === "unknown" ? "an apply-time" : "a sensitive"} value`;
	const isTelling = sample.kind !== "leaf" || sample.isChoice || typeof sample.content === "boolean";
	const text = `${name} = ${printSample(sample)}`;
	return require_core.code(isTelling && text.length <= 60 ? text : name);
}
function conditionsOf({ scenario }, { call, trigger, examination }, isRegression) {
	const settings = [...trigger.size > 0 || call.dependsOn ? trigger : call.samples].map(([name, sample]) => settingOf(name, sample));
	if (call.dependsOn) settings.push("a `depends_on` on a resource with changes");
	const { release } = examination.scenario;
	const minor = (name) => name.replace(/\.\d+$/, "");
	return [
		settings.length > 0 ? `It fails when a caller sets ${require_core.listed(settings)}.` : "It fails when a caller sets only what is required.",
		...release === scenario.release ? [] : [`That is so on ${minor(release.name)}, which \`required_version\` admits, and not on ${minor(scenario.release.version)}.`],
		...isRegression ? ["The same call works before this change."] : []
	];
}
// src/simulate/probes/shrink.ts
function fewest(items, holds) {
	let kept = items;
	const drop = (chunk, isNeeded) => {
		if (chunk.length === 0) return true;
		const rest = kept.filter((item) => !chunk.includes(item));
		if (!isNeeded && holds(rest)) {
			kept = rest;
			return true;
		}
		const middle = chunk.length >> 1;
		if (middle > 0) drop(chunk.slice(0, middle), drop(chunk.slice(middle), false));
		return false;
	};
	drop(items, false);
	return kept;
}
function smallest(sample, holds) {
	if (sample.kind === "leaf") {
		const plain = {
			...sample,
			disguise: void 0
		};
		return sample.disguise && holds(plain) ? plain : sample;
	}
	const keeping = (kept) => sample.entries.filter((entry) => entry.isRequired || kept.includes(entry));
	let entries = keeping(fewest(sample.entries.filter((entry) => !entry.isRequired), (kept) => holds({
		...sample,
		entries: keeping(kept)
	})));
	for (const [index, entry] of entries.entries()) {
		const around = (inner) => entries.with(index, {
			...entry,
			sample: inner
		});
		entries = around(smallest(entry.sample, (inner) => holds({
			...sample,
			entries: around(inner)
		})));
	}
	return {
		...sample,
		entries
	};
}
function shrink(samples, holds) {
	const kept = new Map(fewest([...samples], (entries) => holds(new Map(entries))));
	for (const [name, sample] of kept) kept.set(name, smallest(sample, (smaller) => holds(new Map(kept).set(name, smaller))));
	return kept;
}
// src/analysis/probing/witness.ts
const allParts = (samples) => [...samples.values()].flatMap(partsOf);
function isSame(found, { rule, explanation }) {
	const [a, b] = [found.explanation.anchor ?? found.explanation.at, explanation.anchor ?? explanation.at];
	return found.rule === rule && !found.standIn && a.file === b.file && a.start === b.start && a.end === b.end;
}
const MOST_STEPS_BACK = 500;
const MOST_REPAIRS_TRIED = 8;
function namesBehind(culprits) {
	const names = new Set();
	const values = new Set(culprits);
	for (const { origin } of values) {
		if (!origin || values.size > MOST_STEPS_BACK) continue;
		for (const name of nameRead(origin)) names.add(name);
		for (const input of origin.inputs) values.add(input);
	}
	return names;
}
function focusedOn(samples, names) {
	const named = [...samples].filter(([name]) => names.has(name));
	return new Map(named.map(([name, sample]) => [name, without(sample, (key) => !names.has(key))]));
}
var Inquiry = class {
	constructor(subject, suspect) {
		this.subject = subject;
		this.suspect = suspect;
		this.bench = subject.benchFor(suspect.scenario);
		this.needs = this.bench.needsOf(suspect.definition);
	}
	evidence() {
		const { definition, probe, nature } = this.suspect;
		const given = this.bench.reaching(definition, probe.samples);
		if (!this.isWellFounded(given)) return void 0;
		let isClean = false;
		const holds = (samples) => {
			const run = this.run(samples);
			if (!this.shows(run) || isClean && this.isBlocked(run)) return false;
			isClean = !this.isBlocked(run);
			return true;
		};
		const start = [focusedOn(given, namesBehind(this.suspect.sighting.explanation.culprits)), given].find(holds);
		if (!start) return void 0;
		const samples = shrink(start, holds);
		if ((nature === "absent" || nature === "needed") && this.lacksCompanion(samples)) return void 0;
		const evidence = this.confirmed(samples) ?? this.repaired(samples);
		const isUnseenAnyway = nature === "hazard" && !probe.dependsOn && this.isUnseenAnyway(samples);
		return evidence && {
			...evidence,
			trigger: samples,
			isUnseenAnyway
		};
	}
	run(samples, hidden) {
		const { definition, probe, nature } = this.suspect;
		const call = {
			samples,
			dependsOn: probe.dependsOn
		};
		return this.bench.only(definition, call, {
			keysOnly: nature === "hazard",
			hidden
		});
	}
	shows(run) {
		const { fault, scenario, sighting } = this.suspect;
		const alike = run.faults.filter(({ event }) => event.at === fault.at && event.kind === fault.kind);
		return require_core.explainAll(scenario, run, alike).some((found) => isSame(found, sighting));
	}
	faultsBefore({ faults }) {
		return faults.filter(({ path, definition: { key } }) => {
			const own = ownDefinition({
				path,
				definition: key
			});
			return own !== this.suspect.definition && this.needs.has(own);
		});
	}
	isBlocked(run) {
		return run.isRejected || this.faultsBefore(run).length > 0;
	}
	isWellFounded(samples) {
		const { fault, nature, definition } = this.suspect;
		if (nature === "hazard") return true;
		const hidden = fault.kind === "arm-types" || fault.kind === "input" && fault.mismatch?.reason === "mixed-elements" ? ["guess"] : ["guess", "use"];
		return !allParts(new Map([...this.bench.reaching(definition, this.bench.required), ...samples])).some(({ basis }) => basis && hidden.includes(basis)) || this.shows(this.run(samples, hidden));
	}
	lacksCompanion(samples) {
		const { definition, nulls, probe } = this.suspect;
		const { companions, full } = this.subject.probes;
		const [only, another] = samples.values();
		if (another || allParts(samples).some((part) => part.kind === "leaf" && part.isChoice)) return true;
		if (only?.kind === "leaf" && !probe.isOff) return true;
		const filled = new Map(this.bench.reaching(definition, companions));
		for (const [name, sample] of samples) filled.set(name, sample.kind === "leaf" ? sample : full.get(name) ?? sample);
		for (const [name, sample] of filled) if (nulls.includes(name) && !samples.has(name)) filled.delete(name);
		else filled.set(name, without(sample, (key) => nulls.includes(key)));
		return !this.shows(this.run(filled));
	}
	isUnseenAnyway(samples) {
		const plain = require_core.mapEntries(samples, (sample) => mapLeaves(sample, (leaf) => ({
			...leaf,
			disguise: void 0
		})));
		const { faults, standIns } = this.run(plain);
		return faults.length === 0 && [...standIns].some(({ key }) => key === this.suspect.definition);
	}
	planned(samples, bench = this.bench) {
		const { scenario, probe, sighting } = this.suspect;
		const call = {
			samples,
			dependsOn: probe.dependsOn
		};
		const { workspace, release } = bench.tree;
		const examination = require_core.examine(workspace, {
			...scenario,
			release,
			inputs: bench.inputs(call)
		});
		const run = examination.root.run;
		const found = examination.sightings.find((other) => isSame(other, sighting));
		if (!found || this.isBlocked(run)) return void 0;
		return {
			call,
			trigger: samples,
			examination,
			sighting: call.dependsOn ? underDependsOn(found) : found
		};
	}
	confirmed(samples) {
		const { newest } = this.subject;
		const call = {
			samples,
			dependsOn: this.suspect.probe.dependsOn
		};
		return (newest !== this.bench && this.shows(newest.only(this.suspect.definition, call)) ? this.planned(samples, newest) : void 0) ?? this.planned(samples);
	}
	repaired(given) {
		const { subject, bench, suspect } = this;
		const plan = (samples) => bench.whole({
			samples,
			dependsOn: suspect.probe.dependsOn
		});
		const countIn = (run) => run.rejections.size + this.faultsBefore(run).length;
		let [samples, run] = [given, plan(given)];
		const tried = new Set(given.keys());
		while (this.isBlocked(run) && tried.size < given.size + MOST_REPAIRS_TRIED) {
			const name = this.wantedBy(run).find((wanted) => !tried.has(wanted) && subject.probes.companions.has(wanted));
			if (name === void 0) break;
			tried.add(name);
			const more = new Map(samples).set(name, subject.probes.companions.get(name));
			const next = plan(more);
			if (this.shows(next) && countIn(next) < countIn(run)) [samples, run] = [more, next];
		}
		return this.isBlocked(run) || samples === given ? void 0 : this.confirmed(samples);
	}
	wantedBy(run) {
		const tested = [...run.rejections].flatMap(([condition, module]) => [...require_core.upstreamOf(module, require_core.referencesIn(condition).map(({ key }) => key))]);
		return [...namesBehind(require_core.explainAll(this.suspect.scenario, run, this.faultsBefore(run)).flatMap(({ explanation }) => explanation.culprits)), ...tested.map((key) => key.replace(/^var\./, ""))];
	}
};
// src/analysis/probing/probing.ts
const MOST_INQUIRIES = 24;
const CURABLE = new Set([require_core.tryHidesKeys, require_core.sensitiveForEach]);
const curesOf = ({ sighting: { rule, explanation } }) => CURABLE.has(rule) && explanation.rewrites?.() || [];
function published({ outcomes }) {
	return new Map(outcomes.flatMap(({ scenario }) => scenario.target.kind === "published" ? [[scenario.target.folder, scenario.withoutPlan ?? scenario]] : []));
}
var Prober = class {
	constructor(head) {
		this.head = head;
		this.old = new Set();
		this.reported = new Set();
		this.notes = 0;
	}
	module(subject, earlierOf, isReview) {
		const { claims } = this.head;
		const isCovered = (suspect) => claims.covers(suspect.sighting, isMinor(suspect) ? "note" : "warning");
		const suspects = subject.suspects(isReview || this.notes < 5).filter((suspect) => claims.isWanted(suspect.sighting) && !isCovered(suspect));
		if (suspects.length === 0) return;
		const earlier = earlierOf();
		const isFresh = (suspect) => !!earlier && !earlier.suspected(suspect);
		const { reported } = this;
		let inquiries = 0;
		for (const suspect of suspects.toSorted((a, b) => Number(isFresh(b)) - Number(isFresh(a)))) {
			const isNote = isMinor(suspect) && !isFresh(suspect) && curesOf(suspect).length === 0;
			const cause = isNote ? `${subject.scenario.target.folder}\n${suspect.probe.hazard}` : suspect.cause;
			if (cause && reported.has(cause) || isCovered(suspect) || isNote && (earlier || this.notes >= 5)) continue;
			if (++inquiries > MOST_INQUIRIES) return;
			const claim = withinLimits(() => this.inquire(subject, suspect, earlier));
			if (cause && (claim || isNote)) reported.add(cause);
			if (claim && isNote) this.notes++;
		}
	}
	inquire(subject, suspect, earlier) {
		const evidence = new Inquiry(subject, suspect).evidence();
		if (!evidence) return void 0;
		const { call, examination, isUnseenAnyway } = evidence;
		const isOnOldest = examination.scenario.release !== subject.scenario.release;
		const failedBefore = earlier?.fails(suspect, call, argumentsOf(subject, evidence), isOnOldest);
		const isRegression = failedBefore === false;
		const isHazard = call.dependsOn || allParts(call.samples).some((part) => part.kind === "leaf" && part.disguise);
		const isNote = (isHazard || suspect.nature === "needed") && !isRegression;
		const { explanation } = evidence.sighting;
		const sighting = isHazard || isNote ? {
			...evidence.sighting,
			explanation: {
				...explanation,
				rewrites: () => curesOf(evidence)
			}
		} : evidence.sighting;
		const { fault } = suspect;
		const verdict = {
			severity: isNote ? "note" : "warning",
			conditions: conditionsOf(subject, evidence, isRegression),
			assumesEmptyState: fault.kind === "repetition" && fault.problem === "unknown"
		};
		const { claims, outcomes } = this.head;
		const claim = claims.add(examination, sighting, verdict, witnessOf(subject, evidence));
		if (failedBefore ?? earlier?.suspected(suspect)) this.old.add(claim);
		else this.old.delete(claim);
		if (this.old.has(claim) || claim.statement.rewrites.length === 0) return claim;
		outcomes.push({
			...require_core.outcomeOf(examination),
			isUnseenAnyway
		});
		if (call.samples.size > 0) {
			const plain = subject.plainOutcome(examination.scenario);
			if (!outcomes.includes(plain)) outcomes.push(plain);
			claim.scenarios.set(plain.scenario, new Set());
		}
		return claim;
	}
};
function probe(head, base) {
	const prober = new Prober(head);
	const before = base && published(base.survey);
	const subjectOf = ({ workspace }, scenario) => scenario && withinLimits(() => Subject.of(workspace, scenario));
	const depth = ({ target }) => target.folder === "." ? 0 : target.folder.split("/").length;
	for (const scenario of [...published(head).values()].sort((a, b) => depth(b) - depth(a))) {
		const { folder } = scenario.target;
		try {
			const subject = subjectOf(head, scenario);
			if (!subject) continue;
			prober.module(subject, () => {
				const earlier = base && subjectOf(base.survey, before.get(base.earlierFolder(folder)));
				return earlier && new Earlier(earlier);
			}, base !== void 0);
		} catch (error) {
			head.coverage.refused.push({
				folder,
				reason: require_core.refusalFor(error)
			});
		}
	}
	return prober.old;
}
exports.probe = probe;
