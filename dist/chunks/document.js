"use strict";
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
const require_fields = require("./fields.js");
// src/evaluator/embedded-json.ts
function parseEmbeddedJson(site, text) {
	const { run } = site.frame;
	if (!run.spend(text.value.length)) return require_fields.unknown(site, { isCut: true });
	const lifted = (inner) => run.spend(text.holes.length * inner.pieces().length) ? require_engine.lift(text, inner) : require_fields.unknown(site, { isCut: true });
	const convert = (value) => {
		if (value.kind === "text") return lifted(value);
		if (value.kind === "scalar") return {
			...value,
			...require_checks.locate(text, value)
		};
		if (value.kind === "list") return require_fields.sequence(site, value.items.map(convert));
		if (value.kind !== "mapping") return require_fields.unknown(site);
		const fields = value.entries.map((entry) => ({
			key: require_engine.lift(text, entry.key),
			value: run.lazy(site, () => convert(entry.value))
		}));
		const result = require_fields.structOf(site, fields);
		if (result.fields.size === fields.length) return result;
		return require_fields.sequence(site, fields.flatMap((field) => [field.key, field.value()]));
	};
	const { roots, problems, salvaged } = require_engine.readJson(require_engine.sourceOf(text));
	if (roots[0] && roots.length === 1 && problems.length === 0) return convert(roots[0]);
	return require_fields.sequence(site, [
		text,
		...roots.map(convert),
		...salvaged.map(lifted)
	]);
}
// src/languages/parsing/document.ts
function readProgram(source, language) {
	const whole = {
		source,
		start: 0,
		end: source.text.length
	};
	const problems = [];
	const salvaged = [];
	const report = (problem) => {
		if (problems.length === 0) for (const text of require_engine.salvageStrings(whole)) salvaged.push(text);
		const prefix = problem.code === "malformed" ? `not valid ${language.name}: ` : "";
		if (problems.every(({ code }) => code !== problem.code)) problems.push({
			...problem,
			message: prefix + problem.message
		});
	};
	let program;
	try {
		program = language.parse(source, report);
	} catch (error) {
		report(require_engine.problemOf(error));
	}
	let odd;
	return {
		source,
		roots: [],
		problems,
		program,
		salvaged,
		get oddIdentifiers() {
			return odd ??= (program && oddNames(source.text, language)) ?? require_engine.findOddIdentifiers(whole);
		}
	};
}
function oddNames(text, language) {
	const found = [];
	try {
		if (/[^\0-~]/.test(text)) language.findOddNames(text, found);
	} catch (error) {
		if (error instanceof require_engine.SyntaxFault) return void 0;
		throw error;
	}
	return found;
}
Object.defineProperty(exports, "parseEmbeddedJson", {
	enumerable: true,
	get: function() {
		return parseEmbeddedJson;
	}
});
Object.defineProperty(exports, "readProgram", {
	enumerable: true,
	get: function() {
		return readProgram;
	}
});
