"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_checks = require("../chunks/checks.js");
const require_library_input = require("./input.js");
// src/library/text.ts
function findHidden(text) {
	return require_checks.checkConcealment(require_library_input.requireString(text, "text"), "prose").map((hit) => {
		const { rule, message, start, end, decoded } = hit;
		const codePoints = [];
		for (const part of require_checks.partsOf(hit)) for (const character of text.slice(part.start, part.end)) {
			const point = character.codePointAt(0) ?? 0;
			if (require_checks.isCandidate(point)) codePoints.push(point);
		}
		const known = new Map([...new Set(codePoints)].map((point) => [point, require_checks.nameOf(point)]));
		const names = codePoints.map((point) => known.get(point) ?? "");
		return {
			rule,
			severity: hit.severity ?? require_checks.RULES[rule].severity,
			message,
			start,
			end,
			codePoints,
			names,
			...decoded ? { decoded: require_checks.reveal(decoded) } : {}
		};
	});
}
function sanitizeText(text, options) {
	return require_checks.stripConcealed(require_library_input.requireString(text, "text"), "prose", modeOf(options));
}
function modeOf(options) {
	const mode = options?.mode ?? "strip";
	if (mode === "strip" || mode === "replace") return mode;
	throw new require_library_input.InvalidInputError("bad-argument", "mode must be \"strip\" or \"replace\".");
}
function reveal(text) {
	return require_checks.reveal(require_library_input.requireString(text, "text"));
}
exports.findHidden = findHidden;
exports.modeOf = modeOf;
exports.reveal = reveal;
exports.sanitizeText = sanitizeText;
