"use strict";
const require_checks = require("../chunks/checks.js");
const require_fields = require("../chunks/fields.js");
const require_engine = require("../chunks/engine.js");
const require_numbers = require("../chunks/numbers.js");
const require_annotation = require("../chunks/annotation.js");
// src/evaluator/holes/spelling.ts
const MAX_SPELLED = 200;
const DIGEST_LENGTH = 32;
const MAX_LEVELS = 100;
const MAX_CONSTANT_DEPTH = 4;
function shortened(spelling) {
	if (spelling.length <= MAX_SPELLED) return spelling;
	const { createHash } = require("node:crypto");
	const digest = createHash("sha256").update(spelling, "utf16le").digest("hex").slice(0, DIGEST_LENGTH);
	return `${spelling.slice(0, 164).replace(/[\ud800-\udbff]$/, "")}...#${digest}`;
}
var HoleWriter = class {
	constructor(run) {
		this.run = run;
		this.cuts = 0;
		this.spellings = new Map();
		this.level = 0;
	}
	spell(value) {
		let spelling = this.spellings.get(value);
		if (spelling === void 0) {
			this.spellings.set(value, "...");
			spelling = this.nested(() => this.contents(value));
			this.spellings.set(value, spelling);
		}
		return spelling;
	}
	nested(spell) {
		if (this.level >= MAX_LEVELS || !this.run.spend(1)) {
			this.cuts++;
			return "...";
		}
		this.level++;
		const spelling = shortened(spell());
		this.level--;
		return spelling;
	}
	contents(given) {
		const all = (data) => data.map((inner) => this.spell(inner));
		switch (given.kind) {
			case "text": return this.text(given);
			case "scalar": return String(given.value);
			case "absent": return "undefined";
			case "sequence": return `[${all(given.items).join(", ")}]`;
			case "options": return `(${all(given.options).join(" | ")})`;
			case "struct": return `{${[...given.fields.values()].map(({ key, value }) => all([key, value()]).join(": ")).join(", ")}}`;
			case "unknown": return given.isCut ? require_fields.lastName(given.expression) ?? "..." : this.syntax(given);
			default: return this.syntax(given);
		}
	}
	text({ value, holes }) {
		const parts = [];
		let from = 0;
		for (const { offset, hole } of holes) {
			if (offset > from) parts.push(JSON.stringify(value.slice(from, offset)));
			const inner = this.run.unknowns.get(hole);
			parts.push(inner ? this.spell(inner) : hole.expression);
			from = offset + 1;
		}
		if (from < value.length || value === "") parts.push(JSON.stringify(value.slice(from)));
		this.run.spend(value.length / 64);
		return parts.join(" + ");
	}
	isConstant(given, depth) {
		const all = (data) => data.every((inner) => this.isConstant(inner, depth + 1));
		if (given.kind === "text" || given.kind === "scalar" || given.kind === "absent") return true;
		if (depth >= MAX_CONSTANT_DEPTH || !this.run.spend(1)) return false;
		if (given.kind === "sequence") return all(given.items);
		if (given.kind === "options") return all(given.options);
		return given.kind === "struct" && [...given.fields.values()].every(({ value }) => all([value()]));
	}
	value(expression, frame) {
		const given = require_fields.evaluate(expression, frame);
		if (given.kind === "unknown" || this.isConstant(given, 0)) return this.spell(given);
		return this.nested(() => this.syntax({
			expression,
			frame
		}));
	}
	syntax({ expression, frame }) {
		const value = (inner) => this.value(inner, frame);
		const all = (inner, separator = ", ") => inner.map(value).join(separator);
		switch (expression.kind) {
			case "text":
			case "scalar": return this.spell(expression);
			case "name": return expression.name;
			case "import": return expression.name === void 0 || require_engine.isWhole(expression.name) ? expression.module : expression.name;
			case "template": return all(expression.parts, " + ");
			case "operation": {
				const { operator, operands } = expression;
				return operands.length === 1 ? `${operator}(${all(operands)})` : `(${all(operands, ` ${operator} `)})`;
			}
			case "array": return `[${all(expression.items)}]`;
			case "object": return `{${expression.properties.map(({ key, value: inner }) => key ? `${value(key)}: ${inner.kind === "function" ? "function" : value(inner)}` : value(inner)).join(", ")}}`;
			case "spread": return `...${value(expression.argument)}`;
			case "member": {
				const { object, property } = expression;
				const isPlain = property.kind === "text" && /^[A-Za-z_$#][\w$]*$/.test(property.value);
				return value(object) + (isPlain ? `.${property.value}` : `[${value(property)}]`);
			}
			case "call": return this.call({
				expression,
				frame
			});
			case "choice": return `(${value(expression.test)} ? ${all(expression.arms, " : ")})`;
			case "assign": return `${require_fields.lastName(expression.target) ?? "[...]"} ${expression.operator} ${value(expression.value)}`;
			case "element": return `each(${value(expression.collection)})`;
			case "function": {
				const { returns } = expression.body();
				const inner = require_fields.uncalledFrame({
					expression,
					frame
				});
				return `() => ${returns.map((returned) => this.value(returned, inner)).join(" | ")}`;
			}
			case "class": return expression.name?.value ?? "class";
			case "opaque": return expression.children.length === 0 ? expression.label : `${expression.label}(${all(expression.children)})`;
		}
	}
	call({ expression: { callee, arguments: given }, frame }) {
		return `${callee.kind === "member" ? this.nested(() => this.syntax({
			expression: callee,
			frame
		})) : this.value(callee, frame)}(${given.map(({ keyword, value }) => (keyword ? `${keyword.value}=` : "") + this.value(value, frame)).join(", ")})`;
	}
};
// src/evaluator/holes/text-inputs.ts
const WORDLESS = /^[\0-/:-@[-`{-\xa0\u2028\u2029]{1,24}$/;
const DECODED_ESCAPES = ["\b", "\f"];
const JOINED_PARTS = /^_{0,8}(?:[\0\x1c-\x1f]_{0,8}){1,8}$/;
const IMAGE_FILE = /\.(?:png|jpe?g|gif|webp|avif|ico)$/i;
function isImage({ value, source }) {
	if (IMAGE_FILE.test(source.path)) return value.includes("\0");
	if (!require_engine.isDrawing(value)) return false;
	return source.path.endsWith(".svg") || !/[^\t\n\r -~]/.test(value);
}
function* proseAmong(inputs) {
	const wordless = [];
	for (const input of inputs) {
		if (JOINED_PARTS.test(input.value) || isImage(input)) continue;
		if (WORDLESS.test(input.value)) wordless.push(input);
		else yield input;
	}
	const decoders = DECODED_ESCAPES.map((escape) => new Set(wordless.filter(({ value }) => value.includes(escape)).map(({ source }) => source.path)));
	yield* wordless.filter(({ source }) => !decoders.every((paths) => paths.has(source.path)));
}
// src/evaluator/holes/concealment.ts
const FROM_NUMBERS = /(?:^|\.)(?:from(?:CodePoint|CharCode)(?:\.(?:apply|call))?|(?:uni)?chr|rune|string|(?:Write|Append|Encode)Rune|Uint(?:16|32)Array(?:\.\w+)?|to_bytes|pack|strings\.Map)$/;
const DECODERS = /^(?:atob|from(?:(?:hex|base64)(?:string)?)?|parsehex|translateescapes|buffer|\w*b(?:16|64)decode|decode\w*|a2b_\w+|unhexlify|\w*unquote\w*|\w*unescape\w*|parse|loads|eval|literal_eval|function|lookup)$/i;
const CHARACTER_FORMAT = /%(?:\(\w+\))?[-\d]{0,4}(?:\[\d+\])?c|:[<>^\d]{0,4}c\}/;
const VERBS = [/%(?:\(\w+\))?[^a-zA-Z%]{0,20}[a-zA-Z%]/g, /\{[^{}]{0,40}\}/g];
const OUT_OF_ORDER = /[[(*]|\{\w/;
const OPEN_SPELLING = /%f3%a0|[\\%]udb4[0-3]|(?:\\u\{?|&#x)0{0,8}e0[01]|^f3a08|^(?:\\N\{)?(?:TAG |VARIATION SELECTOR|ZERO WIDTH )/i;
const ESCAPES = /[\\%]u([\da-f]{4})|\\u\{([\da-f]{1,6})\}|\\x([\da-f]{2})|&#x([\da-f]{1,6});|&#(\d{1,7});/gi;
const LETTER_A = 65;
function conceals(text) {
	for (const { start, end } of require_checks.strayRuns(text, "prose")) {
		const isHarmless = (character) => character === "\r" || require_checks.isUndefined(character.codePointAt(0) ?? 0);
		if (![...text.slice(start, end)].every(isHarmless)) return true;
	}
	return false;
}
function isConcealingBase(base) {
	const isHidden = (point) => point > 255 && point <= 1114111 && require_checks.isCandidate(point) && !require_checks.isUndefined(point) && !require_checks.isSurrogate(point);
	return base >= 56128 && base <= 56131 || isHidden(base) && isHidden(base + 1) || base > 65535 && isHidden(base + LETTER_A);
}
function numbersConceal(estimates) {
	const points = estimates.filter(({ value }) => Number.isInteger(value) && value >= 0 && value <= 1114111);
	if (points.some(({ value, isExact }) => (!isExact || require_checks.isSurrogate(value)) && isConcealingBase(value))) return true;
	const exact = points.filter(({ value, isExact }) => isExact && (points.length > 1 || !require_checks.isSurrogate(value)));
	const text = exact.map(({ value }) => String.fromCodePoint(value)).join("");
	return conceals(points.length === exact.length ? text : text.replace(/\p{Cs}/gu, ""));
}
function bytesConceal(bytes) {
	try {
		return conceals(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
	} catch {
		return false;
	}
}
function spellsInBytes({ items }) {
	const bytes = items.map((item) => item.kind === "scalar" && typeof item.value === "number" ? item.value : 128);
	if (!bytes.every((byte) => Number.isInteger(byte) && byte >= 0 && byte <= 255)) return false;
	if (bytes.some((byte, index) => byte === 243 && bytes[index + 1] === 160) && bytes.length <= 4) return true;
	return bytes.some((byte) => byte >= 194) && bytesConceal(Uint8Array.from(bytes.map((byte) => Math.max(byte, 32))));
}
function encodesConcealed({ value, holes }) {
	if (OPEN_SPELLING.test(value)) return true;
	const known = holes.length > 0 ? value.replaceAll("_", "") : value;
	const compact = known.replace(/\s/g, "");
	if (/^(?:[\da-f]{2}){2}/i.test(compact) && !/[^\da-f]/i.test(compact)) {
		if (bytesConceal(Buffer.from(compact, "hex"))) return true;
	} else if (compact.length >= 4 && !/[^\w+/=-]/.test(compact) && bytesConceal(Buffer.from(compact, "base64"))) return true;
	const unescaped = known.replace(ESCAPES, (_, unit, braces, byte, hex, decimal) => String.fromCodePoint(Math.min(decimal ? Number(decimal) : parseInt(unit ?? braces ?? byte ?? hex, 16), 1114111)));
	if (unescaped !== known && conceals(unescaped)) return true;
	return (known.match(/(?:%[\da-f]{2}){1,4096}/gi) ?? []).some((run) => bytesConceal(Buffer.from(run.replaceAll("%", ""), "hex")));
}
function builderOf(value, estimator) {
	if (value.kind === "sequence") return spellsInBytes(value) ? value.expression : void 0;
	if (value.kind !== "unknown" || value.isCut) return void 0;
	const { expression, frame } = value;
	if (expression.kind === "call") return callBuilds({
		expression,
		frame
	}, estimator) ? expression : void 0;
	if (expression.kind !== "operation" && expression.kind !== "opaque") return void 0;
	return formatsConcealed(require_fields.childrenOf(expression).flatMap((operand) => require_numbers.valuesAt(operand, frame)), estimator) ? expression : void 0;
}
function formatsConcealed(data, estimator) {
	const at = data.findIndex((value) => value.kind === "text" && CHARACTER_FORMAT.test(value.value));
	if (at < 0) return false;
	const paired = formattedAsCharacters(data[at], data.slice(at + 1));
	return numbersConceal(estimator.ofAll(paired ?? data).filter(({ value }) => value > (paired ? 0 : 255)));
}
function formattedAsCharacters({ value: template, holes }, given) {
	const values = given.length === 1 && given[0]?.kind === "sequence" ? given[0].items : given;
	const [percents = [], braces = []] = VERBS.map((verb) => (template.match(verb) ?? []).filter((one) => one !== "%%"));
	const verbs = percents.length > 0 ? percents : braces;
	if (!(holes.length === 0 && percents.length * braces.length === 0 && !OUT_OF_ORDER.test(verbs.join(""))) || verbs.length !== values.length) return void 0;
	return values.filter((_, index) => /c\}?$/.test(verbs[index]));
}
function shiftsCharacters(table) {
	const inner = table.kind === "unknown" && table.expression.kind === "opaque" ? table.expression.children[0] : void 0;
	const value = inner && require_fields.childrenOf(inner).at(-1);
	return value?.kind === "operation" || value?.kind === "call";
}
function callBuilds({ expression: { callee, arguments: given }, frame }, estimator) {
	const called = require_fields.evaluate(callee, frame);
	if (called.kind === "closure") return false;
	const pathOf = (value) => value.kind === "unknown" ? value.path ?? "" : "";
	const name = pathOf(called) || (require_fields.lastName(callee) ?? "");
	const passed = given.flatMap(({ value }) => require_numbers.valuesAt(value, frame));
	if (FROM_NUMBERS.test(name) && numbersConceal(estimator.ofAll(passed))) return true;
	const all = callee.kind === "member" ? [require_fields.evaluate(callee.object, frame), ...passed] : passed;
	if (frame.run.runtime.makesCharacters?.test(name) && numbersConceal(estimator.ofAll(given.length > 0 ? passed : all))) return true;
	if (passed.some((one) => /(?:fromCodePoint|fromCharCode|^chr)$/.test(pathOf(one)) || frame.run.runtime.makesCharacters?.test(pathOf(one))) && numbersConceal(estimator.ofAll(all))) return true;
	if (formatsConcealed(all, estimator)) return true;
	if (require_fields.lastName(callee) === "translate" && passed.some(shiftsCharacters)) return numbersConceal(estimator.ofAll(passed));
	if (!DECODERS.test(name.slice(name.lastIndexOf(".") + 1))) return false;
	const texts = all.flatMap(require_fields.optionsOf).filter((one) => one.kind === "text");
	if (!frame.run.spend(texts.reduce((sum, { value }) => sum + value.length / 64, 0))) return false;
	if (texts.some(({ value, holes }) => holes.length > 0 && /[\\%]u\{?_|&#x?_/i.test(value)) && estimator.ofAll(texts).some(({ value }) => isConcealingBase(value))) return true;
	return texts.some((text) => encodesConcealed(text));
}
// src/evaluator/holes/tracer.ts
const FREE_VALUES = 500;
const SHARED_VALUES = 4e4;
const MAX_FAR_VALUES = 5e3;
var Tracer = class {
	constructor(run) {
		this.run = run;
		this.inputs = new Set();
		this.known = new Map();
		this.allowance = new require_fields.Allowance(FREE_VALUES, SHARED_VALUES);
		this.far = new Set();
		this.estimator = new require_numbers.Estimator(run);
	}
	trace(start) {
		const { run, known } = this;
		const loop = run.openLoop;
		const { limit } = this.allowance;
		const seen = new Set([start]);
		const inputs = [];
		let builder;
		let isCut = false;
		let taken = 0;
		for (const value of seen) {
			const isNear = taken < limit;
			let step = known.get(value);
			if (step && !isNear) continue;
			if (!isNear) {
				const code = "expression" in value ? value.expression : value;
				if (this.far.has(code)) continue;
				if (this.far.size >= MAX_FAR_VALUES) break;
				this.far.add(code);
			}
			if (!(step ? run.revisit(1) : run.spend(1))) break;
			if (!step) known.set(value, step = this.stepFrom(value));
			if (isNear) {
				for (const text of step.strings) inputs.push(text);
				taken += 1 + step.strings.length + step.sources.length;
			}
			isCut ||= value.kind === "unknown" && value.isCut === true;
			builder ??= step.builder;
			for (const source of step.sources) if (isNear || !known.has(source)) seen.add(source);
		}
		this.allowance.charge(taken);
		run.openLoop = loop;
		return {
			inputs,
			builder,
			isCut
		};
	}
	stepFrom(value) {
		const strings = value.kind === "unknown" && !value.isCut ? require_numbers.stringsPassedFor(value) : [];
		if (value.kind === "text" && value.value.length > value.holes.length) strings.push(value);
		for (const text of strings) this.inputs.add(text);
		return {
			builder: builderOf(value, this.estimator),
			sources: require_numbers.sourcesOf(value, this.run),
			strings
		};
	}
};
// src/evaluator/converter.ts
const MAX_WEIGHT = 5e5;
const CHARACTERS_PER_WEIGHT = 16;
const NOTHING = {
	weight: 0,
	isCut: false
};
const locationOf = ({ source, start, end }) => ({
	source,
	start,
	end
});
function unspelled(inputs, expression) {
	const isSpelled = ({ value, holes }) => holes.length === 0 && expression.includes(JSON.stringify(value));
	return [...proseAmong(new Set(inputs))].filter((input) => /[^\s!-/:-@[-`{-~]/.test(input.value) && !isSpelled(input));
}
var Converter = class {
	constructor(run) {
		this.run = run;
		this.done = new Map();
		this.speller = new HoleWriter(run);
		this.tracer = new Tracer(run);
	}
	get holeInputs() {
		return this.tracer.inputs;
	}
	convert(value, depth = 0) {
		if (value.kind === "text" && value.holes.length === 0) return this.text(value);
		let converted = this.done.get(value);
		if (!converted) {
			this.done.set(value, NOTHING);
			converted = this.compute(value, depth);
			this.done.set(value, converted);
		}
		return converted;
	}
	compute(given, depth) {
		if (given.kind === "scalar") return {
			value: given,
			weight: 1,
			isCut: false
		};
		if (given.kind === "text") return this.text(given);
		if (given.kind === "unknown") return this.hole(given);
		if (given.kind !== "struct" && given.kind !== "sequence" && given.kind !== "options") return NOTHING;
		if (depth >= 250) return this.cut(given);
		let weight = 1;
		let isCut = false;
		const part = (inner) => {
			let converted = this.convert(inner, depth + 1);
			if (weight + converted.weight > MAX_WEIGHT) converted = this.cut(given);
			weight += converted.weight;
			isCut ||= converted.isCut;
			return converted.value;
		};
		const parts = (data) => data.map(part).filter((inner) => inner !== void 0);
		const { source, start, end } = given.expression;
		let value;
		if (given.kind === "sequence") value = {
			kind: "list",
			source,
			start,
			end,
			items: parts(given.items)
		};
		else if (given.kind === "options") {
			const options = parts(given.options);
			value = options.length > 1 ? {
				kind: "either",
				source,
				start,
				end,
				options
			} : options[0];
		} else {
			const entries = [];
			for (const field of given.fields.values()) {
				const inner = part(field.value());
				if (inner) entries.push({
					key: field.key,
					value: inner
				});
			}
			value = {
				kind: "mapping",
				source,
				start,
				end,
				entries
			};
		}
		return {
			value,
			weight,
			isCut
		};
	}
	cut(site) {
		return this.hole(require_fields.unknown(site, { isCut: true }));
	}
	hole(value) {
		const { cuts } = this.speller;
		const loop = this.run.openLoop;
		const expression = this.speller.spell(value);
		this.run.openLoop = loop;
		const { inputs, builder, isCut } = this.tracer.trace(value);
		const pinned = inputs.filter((input) => !this.run.holders.has(input));
		const { source, start, end } = value.expression;
		return {
			value: {
				kind: "hole",
				source,
				start,
				end,
				expression,
				inputs: value.isRearranged || pinned.length === 0 ? [] : unspelled(pinned, expression),
				builder: builder && locationOf(builder)
			},
			weight: 1,
			isCut: isCut || this.speller.cuts > cuts
		};
	}
	text(text) {
		let isCut = false;
		for (const { hole } of text.holes) {
			const value = this.run.unknowns.get(hole);
			const converted = value && this.convert(value);
			if (converted) Object.assign(hole, converted.value);
			isCut ||= converted?.isCut ?? false;
		}
		return {
			value: text,
			weight: 1 + text.value.length / CHARACTERS_PER_WEIGHT,
			isCut
		};
	}
};
// src/evaluator/project.ts
const NO_PROJECT = {
	followsImports: false,
	read: () => void 0,
	parse: () => void 0,
	resolve: () => [],
	exportersOf: () => [],
	declarersOf: () => [],
	usersOf: () => [],
	assignersOf: () => [],
	editorsOf: () => []
};
// src/evaluator/run.ts
const BASE_STEPS = 1e6;
const STEPS_PER_CHARACTER = 10;
const STEPS_PER_IMPORTED_CHARACTER = 1;
const REVISITS_PER_STEP = 32;
const MAX_NESTING = 300;
var Run = class Run {
	constructor(program, runtime, project, followsChanges = !runtime.tracksChanges) {
		this.program = program;
		this.runtime = runtime;
		this.project = project;
		this.followsChanges = followsChanges;
		this.unknowns = new Map();
		this.holders = new Map();
		this.repeatedKeys = [];
		this.entered = new Map();
		this.generations = new Map();
		this.nesting = 0;
		this.frames = new Map();
		this.memories = new Map();
		this.groups = new Map();
		this.budget = { steps: BASE_STEPS + STEPS_PER_CHARACTER * program.source.text.length };
		this.frameOf(program);
	}
	trial(program) {
		const trial = new Run(program, this.runtime, NO_PROJECT, false);
		trial.budget = this.budget;
		return trial;
	}
	get plain() {
		return this.followsChanges ? this.remember(Run, this, () => new Run(this.program, this.runtime, this.project, false)) : this;
	}
	get isExhausted() {
		return this.budget.steps < 0;
	}
	spend(steps) {
		this.budget.steps -= steps;
		return this.budget.steps >= 0;
	}
	revisit(count) {
		return this.spend(count / REVISITS_PER_STEP);
	}
	step(site, compute) {
		if (!this.spend(1) || this.nesting >= MAX_NESTING) return require_fields.unknown(site, { isCut: true });
		this.nesting++;
		const result = compute(site);
		this.nesting--;
		return result;
	}
	once(key, site, compute) {
		const { known } = site.frame;
		const outer = this.openLoop;
		this.openLoop = void 0;
		known.set(key, () => require_fields.unknown(site));
		const result = this.step(site, compute);
		const loop = this.openLoop;
		known.set(key, loop ? () => (this.openLoop ??= loop, result) : result);
		this.openLoop = outer ?? loop;
		return result;
	}
	lazy(site, compute) {
		let result;
		let loop;
		let isStarted = false;
		return () => {
			if (isStarted) result ??= require_fields.unknown(site);
			else {
				isStarted = true;
				const outer = this.openLoop;
				this.openLoop = void 0;
				result = this.step(site, compute);
				loop = this.openLoop;
				this.openLoop = outer;
			}
			this.openLoop ??= loop;
			return result;
		};
	}
	remember(topic, subject, find) {
		let answers = this.memories.get(topic);
		if (!answers) this.memories.set(topic, answers = new Map());
		if (!answers.has(subject)) answers.set(subject, find());
		return answers.get(subject);
	}
	frameOf(program) {
		let frame = this.frames.get(program.source.path);
		if (!frame) {
			frame = {
				run: this,
				program,
				scope: program.scope,
				known: new Map()
			};
			this.frames.set(program.source.path, frame);
		}
		return frame;
	}
	frameAt(path) {
		const frame = this.frames.get(path);
		if (frame) return frame;
		const program = this.project.parse(path)?.program;
		if (program?.language !== this.program.language) return void 0;
		this.budget.steps += STEPS_PER_IMPORTED_CHARACTER * program.source.text.length;
		return this.frameOf(program);
	}
	isOwn(frame) {
		return frame.program === this.program;
	}
	serverGroup(identity) {
		const group = this.groups.get(identity) ?? { kind: "server" };
		this.groups.set(identity, group);
		return group;
	}
};
// src/recognition/coverage.ts
const placeKey = ({ source, start, end }) => `${source.path}:${start}:${end}`;
var Coverage = class {
	constructor() {
		this.values = new Set();
		this.keys = new Set();
		this.unkeyed = new Map();
	}
	add(root) {
		require_checks.walkValues(root, (value) => {
			if (this.values.has(value)) return false;
			this.values.add(value);
			if (value.kind === "text" || value.kind === "hole") {
				if (!this.unkeyed.get(value.start)?.push(value)) this.unkeyed.set(value.start, [value]);
			} else if (value.kind === "mapping") {
				for (const { key } of value.entries) if (isOdd(key)) this.add(key);
			}
			return true;
		});
	}
	has(value) {
		return this.values.has(value);
	}
	touches(root) {
		let isHeld = false;
		require_checks.walkValues(root, (value) => {
			isHeld ||= this.values.has(value);
			return !isHeld;
		});
		return isHeld;
	}
	covers(root) {
		let isCovered = true;
		const repeats = new Set();
		require_checks.walkValues(root, (value) => {
			if (!isCovered || this.values.has(value) || repeats.has(value)) return false;
			if (value.kind === "mapping" && require_checks.field(value, "properties")) repeats.add(require_checks.field(value, "required"));
			if (value.kind === "mapping") isCovered = value.entries.every(({ key }) => !isOdd(key) || this.covers(key));
			if (value.kind === "hole" && value.builder) isCovered = this.hasAt(value);
			if (value.kind === "text") isCovered = value.holes.length > 0 ? this.hasAt(value) : isImplied(value) || this.hasAt(value, value.value);
			return true;
		});
		return isCovered;
	}
	hasAt(at, text) {
		for (const held of this.unkeyed.get(at.start)?.splice(0) ?? []) {
			this.keys.add(placeKey(held));
			if (held.kind === "text") this.keys.add(`${placeKey(held)}:${held.value}`);
		}
		return this.keys.has(text === void 0 ? placeKey(at) : `${placeKey(at)}:${text}`);
	}
};
const isOdd = ({ value }) => /[^\w$.-]/.test(value);
function isImplied(text) {
	return text.value.length < 16 && text.pieces().every(({ spelling }) => spelling === "implied");
}
// src/recognition/gaps.ts
const KINDS = {
	tool: "tool",
	prompt: "prompt",
	resource: "resource",
	resourceTemplate: "resource"
};
const CALLED = /\b\w+(?=\()/g;
const FIELD = /(?<=^[\w.]+\.)(?!(?:name|title|description|text|message|value)$)\w+$/;
function bareHoles(value) {
	if (value?.kind === "hole") return [value];
	if (value?.kind === "text") return value.value.length === value.holes.length ? value.holes.map(({ hole }) => hole) : void 0;
	const options = value?.kind === "either" ? value.options.map(bareHoles) : [void 0];
	return options.every((holes) => holes !== void 0) ? options.flat() : void 0;
}
function gapIn(definition, site, conventions) {
	const { match, value } = definition;
	const gap = unknownPartOf(definition, site, conventions);
	const isText = match.kind === "instructions" || match.place !== void 0;
	const code = (isText || match.isServed || match.isRegistration ? holesInTexts(value, isText) : []).flatMap((hole) => isPinnedByWords(hole) ? [] : hole.expression);
	const functions = code.flatMap((one) => one.match(CALLED) ?? []);
	const fields = code.flatMap((one) => match.place && !/^(?:self|this)\./.test(one) ? [] : FIELD.exec(one) ?? []);
	if (functions.length + fields.length === 0) return gap;
	return {
		cause: "code",
		of: KINDS[match.kind],
		site,
		...gap,
		functions,
		fields
	};
}
function unknownPartOf({ match, value, name }, site, { isMacroParameter }) {
	const of = KINDS[match.kind];
	const isRegistered = match.isServed === true || match.isRegistration === true;
	const part = (cause, holes = []) => {
		const unpinned = holes.filter((hole) => !isPinnedByWords(hole));
		return unpinned.length > 0 ? {
			cause,
			of,
			site,
			isRegistered,
			words: keysIn(unpinned)
		} : void 0;
	};
	if (!of) return part("text", lookupsIn(value, match.kind === "instructions" || match.place !== void 0));
	const description = value.kind === "mapping" ? require_checks.field(value, "description") ?? restOf(value) : value;
	const holes = bareHoles(description) ?? [];
	if (holes.length > 0 && match.isUnknownFunction) return {
		cause: "function",
		of,
		site
	};
	if (isMacroParameter && holes.some(isMacroParameter)) return {
		cause: "definition",
		of,
		site,
		isRegistered: true,
		isInMacro: true
	};
	const isNamed = name !== void 0 || of === "resource" && value.kind === "mapping" && !bareHoles(require_checks.field(value, "name"));
	if (!isNamed && !isRegistered && description && !hasWords(description)) return void 0;
	if (!isNamed && holes.length > 0) return {
		cause: "definition",
		of,
		site,
		isRegistered,
		words: keysIn(holes)
	};
	return part("description", holes) ?? part("schema", bareHoles(require_checks.field(value, "inputSchema"))) ?? part("text", lookupsIn(value, false));
}
function hasWords(value) {
	return value.kind === "either" ? value.options.some(hasWords) : value.kind === "text" && require_engine.isWords(value.value);
}
function isPinnedByWords({ inputs = [] }) {
	return inputs.some(({ value }) => require_engine.isWords(value));
}
function keysIn(holes) {
	return holes.flatMap(({ expression }) => expression.match(/[\w-]+(?=")|(?<=\.)\w+(?=(?:\(\))?$)|^[A-Z][A-Z\d_]*$/g) ?? []);
}
function lookupsIn(value, isText) {
	if (value.kind === "mapping") return value.entries.flatMap(({ key, value: member }) => lookupsIn(member, isText || key.value === "description"));
	if (value.kind === "list") return value.items.flatMap((item) => lookupsIn(item, isText));
	return (isText ? bareHoles(value) ?? [] : []).filter(({ expression }) => /[([]/.test(expression));
}
function holesInTexts(value, isText) {
	if (value.kind === "mapping") return value.entries.flatMap(({ key, value: member }) => holesInTexts(member, isText || key.value === "description"));
	if (value.kind === "list") return value.items.flatMap((item) => holesInTexts(item, isText));
	if (value.kind === "either") return value.options.flatMap((option) => holesInTexts(option, isText));
	if (!isText || value.kind === "scalar") return [];
	return value.kind === "hole" ? [value] : value.holes.map(({ hole }) => hole);
}
function restOf(value) {
	const rest = require_checks.field(value, "...");
	return rest?.kind === "list" ? rest.items.find(({ kind }) => kind === "hole") : rest;
}
// src/recognition/factories.ts
const PARAMETER = "\0";
function asFactory(closure, trial, search) {
	const { expression: literal, self } = closure;
	const { scope } = literal.body();
	const { source, start, end } = literal;
	const marked = new Map();
	const outer = transplant(closure.frame, trial);
	const own = self && {
		kind: "class",
		expression: self.expression,
		frame: outer
	};
	const frame = require_fields.innerFrame(outer, {
		scope,
		arguments: marked,
		self: own
	});
	const mark = require_fields.unknown({
		expression: {
			kind: "opaque",
			label: PARAMETER,
			children: [],
			source,
			start,
			end
		},
		frame
	});
	for (const { name } of literal.parameters) {
		const binding = scope.bindings.get(name.value);
		if (binding && !trial.runtime.selfNames.includes(name.value)) marked.set(binding, () => mark);
	}
	const converter = new Converter(trial);
	const takesName = search(frame).flatMap(({ match }) => {
		if (match.kind === "schema" || match.kind === "metadata" || match.kind === "server") return [];
		const { value } = converter.convert(match.value);
		const name = require_checks.field(value, "name");
		const inName = new Set(name ? holesIn(name) : []);
		const isCompleted = (hole) => inName.has(hole) ? /^(?:each|\()*\0/.test(hole.expression) : hole.expression.includes(PARAMETER);
		if (!value || !holesIn(value).some(isCompleted)) return [];
		return match.name !== void 0 && [...inName].some(isCompleted);
	});
	return takesName.length > 0 ? { takesNames: takesName.every(Boolean) } : void 0;
}
function transplant({ program, scope, parent }, run) {
	return parent ? require_fields.innerFrame(transplant(parent, run), { scope }) : run.frameOf(program);
}
function holesIn(root) {
	const holes = [];
	require_checks.walkValues(root, (value) => {
		if (value.kind === "hole") holes.push(value);
		else if (value.kind === "text") for (const { hole } of value.holes) holes.push(hole);
	});
	return holes;
}
function mayBeFactoryCall({ expression, frame }) {
	return mayBeOwn(expression.callee, frame) && expression.arguments.some(({ value }) => mayBeWritten(value, frame));
}
function mayBeWritten(argument, frame) {
	let root = argument;
	while (root.kind === "member") root = root.object;
	if (root.kind !== "name") return root.kind !== "scalar";
	const found = require_fields.resolveName(root.name, root.scope, frame);
	if (!found) return !frame.program.exports || root.name === "this";
	return found.binding.initial !== void 0 || found.frame.arguments !== void 0 || root !== argument;
}
function mayBeOwn(callee, frame) {
	const root = callee.kind === "member" ? callee.object : callee;
	if (root.kind !== "name") return false;
	const found = require_fields.resolveName(root.name, root.scope, frame);
	if (!found) return !frame.program.exports || root.name === "this";
	const { initial } = found.binding;
	if (!initial) return found.frame.arguments !== void 0 || frame.run.runtime.selfNames.includes(root.name);
	if (initial.kind === "import") return frame.run.project.followsImports;
	if (initial.kind === "call") return mayBeInstance(initial, found.frame) || root === callee;
	return ![
		"text",
		"template",
		"array",
		"operation"
	].includes(initial.kind);
}
function mayBeInstance({ callee }, frame) {
	return /^(?:[A-Z]|create|make|build|new)/.test(require_fields.lastName(callee) ?? "") && (callee.kind !== "name" || require_fields.resolveName(callee.name, callee.scope, frame) !== void 0 || !frame.program.exports);
}
// src/recognition/search.ts
const MAX_FACTORY_DEPTH = 4;
const MAX_LOOP_DEPTH = 3;
const MAX_IMPORTED_ITEMS = 500;
const MAX_CALLABLES = 50;
const WEIGHT_PER_STEP = 4;
var Search = class Search {
	constructor(run, converter, finder, outer) {
		this.run = run;
		this.converter = converter;
		this.finder = finder;
		this.found = [];
		this.factoryCalls = [];
		this.callables = new Set();
		this.declared = [];
		this.factories = outer?.factories ?? new Map();
		run.instantiates = (closure, call) => this.instantiates(closure, call);
	}
	within(frame) {
		this.scope(frame.scope, frame, void 0);
		return this.found;
	}
	scope(scope, frame, label) {
		const names = new Map();
		for (const [name, { initial }] of scope.bindings) {
			names.set(initial, name);
			this.noteCallable(name, initial);
		}
		for (const statement of scope.statements) this.walk(statement, frame, { label: names.get(statement) ?? label });
		for (const block of scope.blocks) this.scope(block, frame, label);
	}
	walk(expression, frame, around) {
		const { kind } = expression;
		if (kind === "text" || kind === "scalar" || kind === "name" || this.run.isExhausted) return;
		if (this.factoryCalls.length > 0) this.run.spend(1);
		const { parent, label, key, list } = around;
		if (kind === "call" || kind === "object" || kind === "function" || kind === "class" || kind === "assign") this.visit({
			expression,
			frame,
			context: this.finder.context,
			parent,
			label,
			key,
			list
		}, 0);
		const inside = {
			parent: expression,
			label
		};
		if (kind === "function") this.function(expression, frame, expression.name?.value ?? label);
		else if (kind === "class") this.class(require_fields.evaluate(expression, frame), expression.name?.value ?? label);
		else if (kind === "array") {
			const list = { kind: "list" };
			for (const item of expression.items) this.walk(item, frame, {
				parent: expression,
				label,
				list
			});
		} else if (kind === "object") {
			const list = { kind: "list" };
			for (const { key, value } of expression.properties) this.walk(value, frame, {
				parent: expression,
				label: key?.kind === "text" ? key.value : label,
				key,
				list
			});
		} else if (kind === "call") {
			this.walk(expression.callee, frame, inside);
			const given = {
				parent: expression,
				label,
				key,
				list
			};
			for (const { value } of expression.arguments) this.walk(value, frame, given);
		} else if (kind === "assign") this.walk(expression.value, frame, {
			parent: expression,
			label: require_fields.lastName(expression.target) ?? label
		});
		else if (kind !== "element") for (const child of require_fields.childrenOf(expression)) this.walk(child, frame, inside);
	}
	function(literal, frame, label) {
		const around = {
			parent: literal,
			label
		};
		for (const decorator of literal.decorators) this.walk(decorator, frame, around);
		const { parsesLazily } = this.finder.context.conventions;
		if (!this.finder.isHinted(literal) && (parsesLazily || !this.mayCallFactory(literal))) return;
		const scope = !parsesLazily || this.finder.isHinted(afterHeader(literal)) ? literal.body().scope : void 0;
		const inner = scope ? require_fields.innerFrame(frame, { scope }) : frame;
		for (const { value, type } of literal.parameters) {
			if (value) this.walk(value, inner, around);
			if (type) this.walk(type, inner, around);
		}
		if (scope) this.scope(scope, inner, label);
	}
	class(self, label) {
		if (self.kind !== "class") return;
		const { expression } = self;
		const frame = require_fields.memberFrame(self);
		for (const inner of [...expression.decorators, ...expression.bases]) this.walk(inner, self.frame, {
			parent: expression,
			label
		});
		const before = this.found.length;
		for (const { name, value } of expression.members) this.noteCallable(name.value, value);
		for (const { name, value, type } of expression.members) {
			const around = {
				parent: expression,
				label: label === void 0 ? name.value : `${label}.${name.value}`
			};
			if (value) this.walk(value, frame, around);
			if (type) this.walk(type, frame, around);
		}
		if (this.found.length > before && this.finder.context.conventions.isSdkClass?.(expression)) this.found.push(...this.found.splice(before).map(asMetadataUnlessSpelled));
	}
	noteCallable(name, value) {
		if (!value || this.finder.context.conventions.parsesLazily) return;
		const isDeclared = value.kind === "function" || value.kind === "class" || value.kind === "object";
		if (value.kind === "import" && this.run.project.followsImports) this.callables.add(name);
		else if (isDeclared) this.declared.push([name, value]);
	}
	mayCallFactory({ source, start, end }) {
		for (const [name, value] of this.declared.splice(0)) if (this.finder.isHinted(value)) this.callables.add(name);
		if (this.callables.size > MAX_CALLABLES) return true;
		const text = source.text.slice(start, end);
		return [...this.callables].some((name) => text.includes(name));
	}
	visit(visit, loops) {
		const { run, found } = this;
		const { expression, frame } = visit;
		const before = found.length;
		run.openLoop = void 0;
		const matches = this.finder.match(visit);
		for (const match of matches) {
			if (match.kind !== "schema" && !match.place) run.spend(this.converter.convert(match.value).weight / WEIGHT_PER_STEP);
			found.push({
				match,
				visit,
				factoryCall: this.factoryCalls[0]
			});
		}
		const factories = expression.kind === "call" ? this.call(visit, matches) : [];
		if (!run.openLoop && factories.length === 0) return;
		const after = found.length;
		const isNamed = () => found.slice(after).some(({ match }) => nameOf(match) !== void 0);
		for (const pinned of loops < MAX_LOOP_DEPTH ? this.passes(frame) : []) this.visit({
			...visit,
			frame: pinned
		}, loops + 1);
		if (found.length > after && (after === before || isNamed())) return void found.splice(before, after - before);
		found.length = after;
		if (expression.kind === "call") for (const factory of factories) this.instantiate(factory, {
			expression,
			frame
		}, visit.label);
		for (let index = before; index < after && isNamed(); index++) {
			const guess = found[index];
			if (guess.match.isGuess) found[index] = {
				...guess,
				match: {
					...guess.match,
					kind: "metadata"
				}
			};
		}
	}
	passes(frame) {
		const { run } = this;
		const loop = run.openLoop;
		if (!loop || !run.spend(loop.items.length)) return [];
		return loop.items.filter((item) => item.kind === "struct" && !run.isOwn(item.frame)).length > MAX_IMPORTED_ITEMS ? [] : loop.items.flatMap((item) => require_fields.pinLoop(frame, loop, item) ?? []);
	}
	call(visit, matches) {
		const { expression, frame } = visit;
		const given = () => expression.arguments.map(({ value }) => require_fields.evaluate(value, frame));
		const name = require_fields.lastName(expression.callee);
		if (name !== void 0 && visit.context.wrappers.has(name)) {
			const keywords = expression.arguments.filter(({ keyword }) => keyword);
			const value = require_fields.sequence(visit, [...require_fields.positionals(visit), ...keywords.map((one) => require_fields.evaluate(one.value, frame))]);
			this.found.push({
				match: {
					kind: matches.length > 0 ? "metadata" : "text",
					value
				},
				visit
			});
		}
		if (matches.length > 0 && !matches.some(({ isGuess }) => isGuess) || expression.arguments.length === 0 || this.factoryCalls.length >= MAX_FACTORY_DEPTH) return [];
		if (!mayBeFactoryCall(visit)) return [];
		const loop = this.run.openLoop;
		const factories = require_fields.optionsOf(require_fields.evaluate(expression.callee, frame)).filter((callee) => callee.kind === "closure" && this.asFactory(callee) !== void 0);
		if (factories.length === 0) this.run.openLoop = loop;
		const isKnown = (value) => require_fields.optionsOf(value).some(({ kind }) => kind !== "unknown");
		return factories.length > 0 && given().some(isKnown) ? factories : [];
	}
	instantiates(closure, site) {
		const { finder } = this;
		const { source, callee } = site.expression;
		const isInSearchedFile = () => finder.isHinted({
			source,
			start: 0,
			end: source.text.length
		});
		const factory = (finder.isHinted(site.expression) || callee.kind === "name" && !finder.context.conventions.parsesLazily && isInSearchedFile()) && mayBeFactoryCall(site) ? this.asFactory(closure) : void 0;
		return factory !== void 0 && (factory.takesNames || source.path === closure.expression.source.path);
	}
	asFactory(closure) {
		const { expression: literal, frame } = closure;
		if (!this.factories.has(literal)) {
			this.factories.set(literal, void 0);
			if (literal.parameters.length > 0 && this.finder.isHinted(literal)) {
				const trial = this.run.trial(frame.program);
				const search = new Search(trial, new Converter(trial), this.finder, this);
				this.factories.set(literal, asFactory(closure, trial, (inner) => search.within(inner)));
			}
		}
		return this.factories.get(literal);
	}
	instantiate(factory, { expression, frame }, label) {
		if (require_fields.isRecursive(factory, frame)) return;
		const inner = require_fields.enter(factory, expression.arguments, frame, expression);
		this.factoryCalls.push(expression);
		this.scope(inner.scope, inner, label);
		this.factoryCalls.pop();
	}
};
function afterHeader({ source, start, end, docstring, parameters }) {
	const last = docstring ?? parameters.at(-1)?.value ?? parameters.at(-1)?.name;
	return {
		source,
		start: Math.max(start, last?.end ?? start),
		end
	};
}
function asMetadataUnlessSpelled(found) {
	const { match } = found;
	return nameOf(match) ?? (require_fields.isTextual(match.value) || require_fields.isTextual(require_fields.fieldOf(match.value, "description"))) ? found : {
		...found,
		match: {
			kind: "metadata",
			value: match.value
		}
	};
}
function nameOf({ name }) {
	const known = name ? require_fields.optionsOf(name).filter((option) => option.kind === "text" && option.value.length > option.holes.length) : [];
	return known.length === 1 ? known[0] : void 0;
}
// src/recognition/collect.ts
const contains = (outer, inner) => outer.source.path === inner.source.path && outer.start <= inner.start && inner.end <= outer.end;
function isDescribed(root) {
	let found = false;
	require_checks.walkValues(root, (value) => {
		const prose = require_checks.field(value, "description") ?? require_checks.field(value, "title");
		found ||= prose !== void 0 && prose.kind !== "mapping";
		return !found;
	});
	return found;
}
function declaration({ site, name }, run) {
	const { expression, frame } = (name && run.holders.get(name)) ?? site;
	if (!name || contains(expression, name)) return expression;
	for (let caller = frame.caller; caller; caller = caller.outer) if (contains(caller.call, name)) return caller.call;
	return expression;
}
function labelOf({ match, visit, name }, converter) {
	if (name) return void 0;
	if (typeof match.label === "string") return match.label;
	const given = match.label ?? match.name;
	const value = given && converter.convert(given).value;
	if (value?.kind === "text") return require_checks.withHolesSpelled(value);
	return value?.kind === "hole" ? `\${${value.expression}}` : visit.label;
}
function candidates(found, converter) {
	const all = [];
	for (const { match, visit, factoryCall } of found) {
		const { value, isCut } = converter.convert(match.value);
		const name = nameOf(match);
		if (name) converter.convert(name);
		if (value) all.push({
			match,
			visit,
			factoryCall,
			site: match.site ?? visit,
			value,
			name,
			isCut
		});
	}
	return all;
}
function doubledByClasses(all) {
	const isClass = ({ site }) => site.expression.kind === "class";
	const wordsOf = ({ value }) => {
		const description = require_checks.field(value, "description");
		return description?.kind === "text" ? description.value : void 0;
	};
	const classes = new Map(all.flatMap((one) => one.name && isClass(one) ? [[placeKey(one.name), one]] : []));
	return new Set((classes.size > 0 ? all : []).flatMap((inner) => {
		const outer = inner.name && !isClass(inner) ? classes.get(placeKey(inner.name)) : void 0;
		if (!(outer && contains(outer.site.expression, inner.site.expression)) || inner.match.kind === "metadata" || !inner.name || !contains(inner.site.expression, inner.name)) return [];
		return wordsOf(inner) === wordsOf(outer) ? outer : inner;
	}));
}
function withoutRepeats(all, run, path) {
	const claimed = new Set();
	const completed = new Set();
	for (const { match, site, factoryCall } of all) {
		for (const claim of match.claims ?? []) if (claim && "expression" in claim && claim.expression !== site.expression) claimed.add(claim.expression);
		if (factoryCall) completed.add(site.expression);
	}
	const doubled = doubledByClasses(all);
	const isRepeat = (candidate) => {
		const { match, site, factoryCall } = candidate;
		if (match.kind === "metadata" || match.isCopy || claimed.has(site.expression) || doubled.has(candidate)) return true;
		if (!factoryCall) return completed.has(site.expression);
		return declaration(candidate, run).source.path !== path && (!candidate.name || contains(site.expression, candidate.name));
	};
	const kept = new Map();
	const repeats = [];
	for (const candidate of all) {
		const { match, name, factoryCall } = candidate;
		const key = [
			name && (match.kind === "tool" || match.kind === "prompt") ? "named" : match.kind,
			placeKey(declaration(candidate, run)),
			name?.value ?? factoryCall?.start
		].join(" ");
		const rival = kept.get(key);
		if (isRepeat(candidate)) repeats.push(candidate);
		else if (!rival) kept.set(key, candidate);
		else if (!name && candidate.visit.frame !== rival.visit.frame) kept.set(`${key} ${kept.size}`, candidate);
		else if (match.isRegistration && !rival.match.isRegistration) {
			repeats.push(rival);
			kept.set(key, {
				...candidate,
				match: {
					...match,
					group: rival.match.group ?? match.group
				}
			});
		} else {
			repeats.push(candidate);
			if (!rival.match.group) kept.set(key, {
				...rival,
				match: {
					...rival.match,
					group: match.group
				}
			});
		}
	}
	return [[...kept.values()], repeats];
}
function mayRepeat({ match, visit, value }) {
	const schema = require_checks.field(value, "inputSchema")?.kind;
	return visit.key !== void 0 && match.group === visit.list || schema === "list" || schema === "text";
}
function tolerantOfRepeats(group, run) {
	return group.kind === "server" ? group : run.remember(tolerantOfRepeats, group, () => ({ kind: "server" }));
}
function collect(found, run, converter, path) {
	const isSchema = ({ match }) => match.kind === "schema";
	const whole = candidates(found.filter((one) => !isSchema(one) && !one.match.place), converter);
	const [kept, repeats] = withoutRepeats(whole, run, path);
	const coverage = new Coverage();
	for (const { value } of kept) coverage.add(value);
	const isNew = (value) => {
		if (coverage.covers(value)) return false;
		coverage.add(value);
		return true;
	};
	const metadata = repeats.map(({ value }) => value).filter(isNew);
	const schemas = found.filter((one) => isSchema(one) && !one.factoryCall);
	schemas.sort(({ visit: a }, { visit: b }) => b.expression.end - a.expression.end);
	for (const schema of candidates(schemas, converter)) if (!coverage.has(schema.value) && isDescribed(schema.value) && isNew(schema.value)) kept.push(schema);
	for (const repeat of [...run.repeatedKeys]) {
		const { value } = converter.convert(repeat);
		if (value && coverage.touches(value)) metadata.push(value);
	}
	for (const input of proseAmong(converter.holeInputs)) {
		const { value } = converter.convert(input);
		if (value && isNew(value)) metadata.push(value);
	}
	const served = new Set(whole.flatMap((one) => one.match.isServed ? placeKey(declaration(one, run)) : []));
	const completes = new Set(whole.flatMap(({ site, factoryCall }) => factoryCall ? placeKey(site.expression) : []));
	if (converter.holeInputs.size > 0) withoutShownInputs(kept.map(({ value }) => value));
	const definitions = kept.map((candidate) => {
		const { match, name, value } = candidate;
		const label = labelOf(candidate, converter);
		return {
			...locationOf(declaration(candidate, run)),
			kind: match.kind,
			...name && { name },
			...label !== void 0 && { label },
			value,
			...served.has(placeKey(declaration(candidate, run))) && { isServed: true },
			gap: gapIn(candidate, placeKey(candidate.site.expression), candidate.visit.context.conventions),
			...match.group && { group: mayRepeat(candidate) ? tolerantOfRepeats(match.group, run) : match.group }
		};
	});
	definitions.push(...instructionsAmong(found, run));
	definitions.sort((a, b) => Number(a.source.path !== path) - Number(b.source.path !== path) || a.start - b.start);
	return {
		definitions,
		metadata,
		content: [],
		envelopes: [],
		problems: limits([...kept, ...repeats], run, path),
		completes: [...completes]
	};
}
function instructionsAmong(found, run) {
	const converter = new Converter(run);
	const all = candidates(found.filter(({ match }) => match.place), converter);
	const completed = new Set(all.flatMap(({ site, factoryCall }) => factoryCall ? site.expression : []));
	const kept = new Map();
	for (const candidate of all) {
		const { match, site, factoryCall, value } = candidate;
		const [at, label] = [locationOf(factoryCall ?? site.expression), labelOf(candidate, converter)];
		const gap = gapIn({
			match,
			value
		}, placeKey(site.expression), candidate.visit.context.conventions);
		if (factoryCall || !completed.has(site.expression)) kept.set(`${placeKey(at)} ${label}`, {
			...at,
			kind: "text",
			place: match.place,
			label,
			value,
			gap
		});
	}
	return [...kept.values()];
}
function withoutShownInputs(values) {
	const seen = new Set();
	const holes = [];
	const texts = [];
	for (const root of values) require_checks.walkValues(root, (value) => {
		if (seen.has(value)) return false;
		if (value.kind !== "text" || value.holes.length > 0) seen.add(value);
		if (value.kind === "hole") holes.push(value);
		else if (value.kind === "text") {
			texts.push(value.value);
			for (const { hole } of value.holes) holes.push(hole);
		}
		return true;
	});
	const withInputs = holes.filter(({ inputs }) => inputs?.length);
	const shown = new Set(withInputs.length > 0 ? texts : []);
	for (const hole of withInputs) Object.assign(hole, { inputs: hole.inputs?.filter(({ value }) => !shown.has(value)) });
}
function limits(all, run, path) {
	const cut = all.find(({ isCut }) => isCut);
	if (!cut && !run.isExhausted) return [];
	const at = cut?.factoryCall ?? cut?.visit.expression;
	return [{
		code: "limit",
		message: cut ? "A definition is too large or too deeply nested to evaluate in full." : "The file takes too many steps to evaluate in full.",
		offset: at?.source.path === path ? at.start : void 0
	}];
}
// src/recognition/forms/record.ts
function matchRecord(visit) {
	const made = visit.context.conventions.recordAt?.(visit);
	if (!made) return void 0;
	return require_fields.optionsOf(made.value).flatMap((value) => {
		const place = made.isOrigin && value.kind === "struct" ? { site: value } : { claims: [value] };
		return value.kind === "struct" ? defineRecord(visit, value, place) : [];
	});
}
function defineRecord(visit, record, place) {
	const { expression, frame, context } = visit;
	const object = context.conventions.toJson?.(record) ?? record;
	const read = require_numbers.readerOf(visit, object);
	const row = context.rows.record.named(record.type ?? "").find((one) => require_numbers.applies(one, read, visit));
	if (!row) return [];
	const result = (value) => value.kind === "closure" ? require_fields.apply(visit, value, []) : value;
	const instructions = read("instructions");
	if (row.kind === "instructions") return require_numbers.defineInstructions(visit, instructions && require_fields.mapOptions(visit, instructions, result));
	const server = row.isMethod && expression.kind === "call" ? require_numbers.receiverGroup(expression.callee, frame) : void 0;
	const held = require_fields.fieldOf(object, row.kind, `${row.kind}s`);
	const isRegistration = row.isMethod === true || held !== void 0;
	const more = {
		group: server ?? visit.list,
		isRegistration,
		isServed: isRegistration
	};
	const placed = (match) => match.value.kind === "unknown" && frame.run.isOwn(match.value.frame) ? {
		...match,
		site: match.value
	} : match;
	if (held) return require_numbers.defineEach(visit, row.kind, held, more, read("handler")).map(placed);
	return require_numbers.define(visit, row.kind, read, {
		...more,
		...place
	});
}
// src/recognition/matchers.ts
const BY_FORM = {
	call: [
		matchRecord,
		require_numbers.matchCall,
		require_annotation.matchApplied,
		require_numbers.matchBuilder
	],
	object: [
		matchRecord,
		require_numbers.matchTypedLiteral,
		(visit) => require_numbers.matchShape(visit, false)
	],
	function: [require_annotation.matchAnnotated],
	class: [require_annotation.matchAnnotatedType, require_numbers.matchClass],
	assign: []
};
function matchersFor(guesses) {
	const all = (kind) => [...BY_FORM[kind], ...guesses.filter(({ on }) => on === kind).map(({ match }) => match)];
	const weakShapes = (visit) => require_numbers.matchShape(visit, true);
	const matchers = {
		call: all("call"),
		object: [...all("object"), weakShapes],
		function: all("function"),
		class: all("class"),
		assign: all("assign")
	};
	return (visit) => {
		for (const matcher of matchers[visit.expression.kind]) {
			const found = matcher(visit);
			if (found?.length) return found;
		}
		return [];
	};
}
// src/recognition/prefilter.ts
const USES = {
	call: "[\\s\"'`\\]?.!]{0,40}[(<[]| as |\\.(?:bind|call|apply)\\b",
	builder: "\\s{0,40}[(<[]",
	annotation: "\\b",
	literal: "\\s{0,40}\\{",
	class: "\\b(?![\"']|\\.[\\s\"']| (?!(?:as|implements|where|if|else|or|and|for)\\b)[a-z])",
	record: "\\s{0,40}[({<]|[>?\\]]{0,9} \\w{1,80} ?= ?(?:new\\b|\\[)| as "
};
const DISGUISED_KEY = /\\(?:u\{?0{0,40}|x)[4-7][\da-f]|\\1[0-7]{2}|["'][a-z_]{0,20}\\[a-z\r\n][\w\\\r\n]{0,60}["']\s*[:\]]|\[["'`][a-z_]{1,20}["'`] ?\+/;
const HANDLES_SERVER = /McpServer\b(?!["'/-])/;
function sourceOf(names, before, after) {
	const lasts = [...new Set(names.map((name) => name.slice(name.lastIndexOf(".") + 1)))].sort();
	const anyOf = (lead, words) => words.length > 0 ? [`${lead}(?:${words.join("|").replaceAll("*", "\\w*")})(?:${after})`] : [];
	const endings = lasts.flatMap((last) => last.startsWith("*") ? last.slice(1) : []);
	return [...anyOf(before, lasts.filter((last) => !last.startsWith("*"))), ...anyOf("", endings)];
}
function recordSources(names) {
	const types = names.map((name) => name.replace(/\..*/, ""));
	const after = [...new Set(names.flatMap((name) => name.split(".").slice(1)))].map((name) => `|\\s{0,40}(?:\\.|::)\\s{0,40}${name}\\b`).join("");
	return sourceOf(types, "\\b", USES.record + after);
}
var Prefilter = class {
	constructor({ sdks, guesses, afterKey = ":=", beforeAnnotation = "[@.[,] ?" }, wrappers) {
		const forms = sdks.flatMap((sdk) => sdk.forms);
		const named = (form) => forms.flatMap((row) => row.form === form ? row.names : []);
		const methods = forms.flatMap((row) => row.form === "call" && row.isMethod ? row.names : []);
		const sources = [
			...[
				"call",
				"builder",
				"literal",
				"class"
			].flatMap((form) => sourceOf(named(form), "\\b", USES[form])),
			...sourceOf(named("annotation"), beforeAnnotation, USES.annotation),
			...recordSources(named("record")),
			...sourceOf(named("annotation"), "\\b", " as "),
			...sourceOf(methods, "[.{,] ?", "\\s*[:;]"),
			...sourceOf(methods, "Reflect\\.apply\\([\\w$.\\s]{1,80}", ","),
			...sourceOf(guesses.flatMap(({ needs }) => needs.calls ?? []), "\\b", USES.call),
			...guesses.flatMap(({ needs }) => needs.pattern?.source ?? []),
			...wrappers.map((name) => name.replace(/\W/g, "\\$&")),
			DISGUISED_KEY.source,
			HANDLES_SERVER.source
		];
		this.names = new RegExp(sources.join("|"), "gim");
		this.index = new require_engine.HintIndex([...require_engine.DEFINING_PATTERNS.flatMap((pattern) => require_engine.hintsOf(pattern, false)), ...guesses.flatMap(({ needs }) => needs.keys ?? [])]);
		this.keys = new RegExp(`\\b(?:${this.index.words})(?=["'\`]|\\s{0,40}[${afterKey}])`, "gi");
	}
	hintsAt(text) {
		this.names.lastIndex = this.keys.lastIndex = 0;
		const seen = new Set();
		for (let match = this.keys.exec(text); match; match = this.keys.exec(text)) if (this.index.completes(require_engine.foldWord(match[0]), seen)) return true;
		return this.names.test(text);
	}
	within(text) {
		const names = require_checks.matchesOf(this.names, text).map(({ index, 0: word }) => ({
			index,
			end: index + word.length
		}));
		const keys = require_checks.matchesOf(this.keys, text).map(({ index, 0: word }) => ({
			index,
			word
		}));
		return ({ start, end }) => {
			if ((names[require_checks.lastAtMost(names, end - 1, ({ index }) => index)]?.end ?? 0) > start) return true;
			const seen = new Set();
			for (let at = require_checks.lastAtMost(keys, start - 1, ({ index }) => index) + 1; (keys[at]?.index ?? end) < end; at++) if (this.index.completes(require_engine.foldWord(keys[at]?.word ?? ""), seen)) return true;
			return false;
		};
	}
};
// src/recognition/code.ts
var CodeRecognizer = class {
	constructor(runtime, conventions, wrappers) {
		this.runtime = runtime;
		this.conventions = conventions;
		this.hints = new WeakMap();
		this.prefilter = new Prefilter(conventions, wrappers);
		this.rows = require_numbers.tablesOf(conventions.sdks);
		this.match = matchersFor(conventions.guesses);
		this.wrappers = new Set(wrappers);
	}
	hintsAt(text) {
		return this.prefilter.hintsAt(text);
	}
	recognize(program, { project, concernsMcp, isWanted }) {
		const { conventions, rows, wrappers, match } = this;
		const context = {
			conventions,
			rows,
			wrappers,
			concernsMcp
		};
		const isHinted = (at) => this.hintsIn(at.source)(at) || isWanted?.(at.source.text.slice(at.start, at.end)) === true;
		try {
			const run = new Run(program, this.runtime, project);
			const converter = new Converter(run);
			return collect(new Search(run, converter, {
				context,
				match,
				isHinted
			}).within(run.frameOf(program)), run, converter, program.source.path);
		} catch (error) {
			if (!(error instanceof RangeError)) throw error;
			return {
				...require_engine.NO_RECOGNITION,
				problems: [{
					code: "limit",
					message: "The code is too deeply nested to evaluate."
				}]
			};
		}
	}
	hintsIn(source) {
		let hints = this.hints.get(source);
		if (!hints) this.hints.set(source, hints = this.prefilter.within(source.text));
		return hints;
	}
};
exports.CodeRecognizer = CodeRecognizer;
