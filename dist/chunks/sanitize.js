"use strict";
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
const require_library_input = require("../library/input.js");
const require_tool = require("./tool.js");
const require_json = require("./json.js");
const require_repository = require("./repository.js");
// src/cli/commands/sanitize.ts
const sanitize = {
	operands: "",
	summary: "Remove hidden characters from tools that are given as JSON on standard input",
	flags: { mode: {
		value: ["strip", "replace"],
		help: "remove hidden characters, or replace them with U+FFFD (default: strip)"
	} },
	async run({ get }) {
		const source = await readSource();
		const { ambiguous, spellings } = readBytes(source);
		try {
			const input = parse(source);
			const findings = [...require_tool.findingsOf(input), ...ambiguous];
			const { clean } = require_tool.sanitizeTool(input, { mode: get("mode") });
			require_repository.emit(() => withSpellings({
				conforming: findings.length === 0,
				reason: require_tool.reasonFor(findings),
				clean,
				findings
			}, spellings));
			return findings.length === 0 ? 0 : 1;
		} catch (error) {
			throw error instanceof require_library_input.InvalidInputError ? new require_engine.UserError(error.message) : error;
		}
	}
};
async function readSource() {
	const bytes = await require_repository.readInput();
	if (bytes.length > 0x8000000) throw new require_engine.UserError(`Standard input is larger than ${require_checks.MAX_FILE_BYTES / 2 ** 20} MiB.`);
	return {
		path: require_engine.UNNAMED,
		text: require_engine.decode(bytes).text
	};
}
function parse(source) {
	try {
		return JSON.parse(source.text);
	} catch (error) {
		const start = Number(/position (\d+)/.exec(require_engine.messageOf(error))?.[1] ?? source.text.search(/,\s*[\]}]|\/[/*]|'|$/));
		throw require_engine.faultAt({
			source,
			start
		}, `This is not valid JSON, at position ${start}.`);
	}
}
function readBytes(source) {
	const { roots, problems } = require_engine.readJson(source);
	const [problem] = problems;
	const start = problem?.offset ?? 0;
	if (problem?.code === "malformed") throw require_engine.faultAt({
		source,
		start
	}, `This is not valid JSON, at position ${start}: ${problem.message}.`);
	if (problem) throw require_engine.faultAt({
		source,
		start
	}, `This is too large to check: ${problem.message}.`);
	const spellings = new Map();
	const note = (value) => {
		if (value.kind !== "scalar" || typeof value.value !== "number" || Math.abs(value.value) <= Number.MAX_SAFE_INTEGER) return;
		const same = spellings.get(value.value) ?? [];
		spellings.set(value.value, same);
		same.push(source.text.slice(value.start, value.end));
	};
	for (const root of roots) require_engine.walk(root, { scalar: note });
	return {
		ambiguous: roots.flatMap(require_engine.inspectKeys).map(({ rule, severity, message, field = "", at }) => {
			const key = source.text.slice(at.start, at.end);
			const span = {
				start: 0,
				end: key.length
			};
			return {
				rule,
				severity,
				message,
				field: require_checks.shown(field),
				...span,
				...require_checks.contrastAt(key, "prose", span)
			};
		}),
		spellings
	};
}
function withSpellings(result, spellings) {
	const marker = `number-${Math.random().toString(36).slice(2)}:`;
	for (const same of spellings.values()) same.reverse();
	const replacer = (_, member) => {
		const spelling = typeof member === "number" ? spellings.get(member)?.pop() : void 0;
		return spelling === void 0 ? member : marker + spelling;
	};
	return spellings.size === 0 ? require_json.renderJson(result) : require_json.renderJson(result, replacer).replace(new RegExp(`"${marker}([^"]+)"`, "g"), "$1");
}
exports.sanitize = sanitize;
