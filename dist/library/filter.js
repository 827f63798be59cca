"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_checks = require("../chunks/checks.js");
const require_library_input = require("./input.js");
const require_tool = require("../chunks/tool.js");
// src/library/filter.ts
function filterTools(tools, options) {
	const origin = require_library_input.requireString(options?.origin ?? "", "origin");
	const approved = options?.approved === void 0 ? void 0 : digestsIn(options.approved);
	const entries = Array.from(listIn(tools), (tool) => examine(tool, origin, approved));
	const collisions = collisionsAmong(entries);
	const result = {
		accepted: [],
		rejected: []
	};
	for (const entry of entries) {
		const collision = collisions.get(entry);
		const findings = collision ? [...entry.findings, collision] : [...entry.findings];
		if (entry.isApproved === false) findings.push(aboutWholeTool("no-unapproved-change", "The tool is new, or has changed since it was approved."));
		const gravest = findings.find(({ severity }) => severity === "error") ?? findings[0];
		if (gravest) result.rejected.push({
			tool: entry.tool,
			reason: reasonFor(gravest, findings.length - 1),
			findings
		});
		else result.accepted.push(entry.tool);
	}
	return result;
}
function listIn(given) {
	const list = Array.isArray(given) ? given : given?.tools;
	if (Array.isArray(list)) return list;
	const message = `tools must be an array, or a tools/list result with an array under "tools", not ${require_library_input.kindOf(given)}.`;
	throw new require_library_input.InvalidInputError("bad-argument", message);
}
function digestsIn(approved) {
	if (typeof approved !== "object" || approved === null || approved instanceof Promise) throw new require_library_input.InvalidInputError("bad-argument", `approved must be a collection of digests, not ${require_library_input.kindOf(approved)}.`);
	const listed = Symbol.iterator in approved ? approved : Object.values(approved);
	const digests = Array.from(approved instanceof Map ? approved.values() : listed);
	return new Set(digests.map((digest) => require_library_input.requireString(digest, "Each digest in approved")));
}
function examine(tool, origin, approved) {
	const name = nameOf(tool);
	try {
		const findings = require_tool.findingsOf(tool);
		if (!name) throw new require_library_input.InvalidInputError("bad-argument", "The tool has no name.");
		return {
			tool,
			name,
			findings,
			isApproved: approved?.has(require_tool.digestTool(tool, { origin }))
		};
	} catch (error) {
		if (!(error instanceof require_library_input.InvalidInputError)) throw error;
		return {
			tool,
			name,
			findings: [aboutWholeTool("no-unreadable-file", error.message)]
		};
	}
}
function nameOf(tool) {
	if (typeof tool?.name === "string") return {
		value: tool.name,
		field: "/name"
	};
	if (typeof tool?.function?.name === "string") return {
		value: tool.function.name,
		field: "/function/name"
	};
}
function collisionsAmong(entries) {
	const collisions = new Map();
	const named = entries.flatMap((entry) => entry.name ? [{
		entry,
		...entry.name
	}] : []);
	for (const group of require_checks.groupBy(named, ({ value }) => require_checks.skeleton(value)).values()) {
		if (group.length === 1) continue;
		const clean = group.filter(({ entry }) => entry.findings.length === 0);
		const passing = clean.length > 1 ? clean.filter(({ entry }) => entry.isApproved) : clean;
		const byName = require_checks.groupBy(group, ({ value }) => value);
		for (const own of group) {
			const isRepeated = byName.get(own.value)?.length !== 1;
			if (!isRepeated && passing.length === 1 && passing[0] === own) continue;
			const check = require_checks.createCollisionCheck(true);
			check(isRepeated ? own.value : (group.find((other) => other !== own) ?? own).value);
			for (const hit of check(own.value)) collisions.set(own.entry, require_tool.toolFindingOf(hit, own.value, "name", own.field));
		}
	}
	return collisions;
}
function aboutWholeTool(rule, message) {
	return {
		rule,
		severity: "error",
		message,
		field: "",
		start: 0,
		end: 0,
		view: "",
		revealed: ""
	};
}
function reasonFor({ rule, field, message }, more) {
	return `${(field === "" ? message : `${require_checks.RULES[rule].title} at ${field}.`).replace(/\s+/g, " ")} (${rule}${more > 0 ? `, and ${more} more` : ""})`;
}
exports.filterTools = filterTools;
