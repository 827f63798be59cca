"use strict";
const require_checks = require("./checks.js");
const require_library_input = require("../library/input.js");
const require_library_text = require("../library/text.js");
// src/library/rewrite.ts
const NAME_FIELD = /^(?:\/\d+)?(?:\/result)?(?:\/(?:tools|prompts)\/\d+)?(?:\/function)?\/name$/;
const REPLACEMENT = String.fromCharCode(65533);
function toolFindingOf(hit, text, role, pointer) {
	const { rule, message, start, end, decoded } = hit;
	const { family, severity: usual } = require_checks.RULES[rule];
	return {
		rule,
		severity: role === "name" && family === "fidelity" ? "error" : hit.severity ?? usual,
		message,
		field: require_checks.shown(pointer),
		start,
		end,
		...decoded ? { decoded: require_checks.shown(decoded) } : {},
		...require_checks.contrastAt(text, role, hit)
	};
}
function rewriteDefinition(root, check, rewrite) {
	const findings = [];
	const steps = [];
	const report = (text, role, hit) => {
		if (findings.length < 25e3) findings.push(toolFindingOf(hit, text, role, require_checks.pointerTo(steps)));
	};
	const string = (text, role, isKey = false) => {
		const found = check(text, role);
		const hits = require_checks.isPatternAt(steps, isKey) ? require_checks.withoutClassMembers(text, found) : found;
		for (const hit of hits) report(text, role, hit);
		if (hits.length === 0) return text;
		if (hits.length === found.length) return rewrite(text, role);
		const spared = rewriteAround(text, found.filter((hit) => !hits.includes(hit)), (part) => rewrite(part, role));
		return require_checks.withoutClassMembers(spared, check(spared, role)).length === 0 ? spared : rewrite(text, role);
	};
	const visit = (value) => {
		if (typeof value === "string") return string(value, steps.at(-1) === "name" && NAME_FIELD.test(require_checks.pointerTo(steps)) ? "name" : "prose");
		if (typeof value !== "object" || value === null) return value;
		if (Array.isArray(value)) return value.map((item, index) => {
			steps.push(index);
			const copy = visit(item);
			steps.pop();
			return copy;
		});
		const copy = {};
		const suffixes = new Map();
		for (const key of Object.keys(value)) {
			if (value[key] === void 0) continue;
			steps.push(key);
			let name = string(key, "prose", true);
			if (name !== key && (Object.hasOwn(value, name) || Object.hasOwn(copy, name))) {
				const message = `Without what it hides, this key equals "${require_checks.shown(name, 80)}". Both are kept, and this one is marked with U+FFFD.`;
				report(key, "prose", {
					rule: "no-ambiguous-keys",
					start: 0,
					end: key.length,
					message
				});
				name = spareKey(name, suffixes, (candidate) => Object.hasOwn(value, candidate) || Object.hasOwn(copy, candidate));
			}
			const member = visit(value[key]);
			if (name === "__proto__") Object.defineProperty(copy, name, {
				value: member,
				enumerable: true,
				writable: true,
				configurable: true
			});
			else copy[name] = member;
			steps.pop();
		}
		return copy;
	};
	return {
		copy: visit(root),
		findings
	};
}
function rewriteAround(text, kept, rewrite) {
	const spans = require_checks.mergeSpans(kept.flatMap(require_checks.partsOf));
	return spans.map(({ start, end }, index) => rewrite(text.slice(spans[index - 1]?.end ?? 0, start)) + text.slice(start, end)).join("") + rewrite(text.slice(spans.at(-1)?.end ?? 0));
}
function spareKey(name, suffixes, isTaken) {
	for (let number = (suffixes.get(name) ?? 0) + 1;; number++) {
		const key = `${name}${REPLACEMENT}${number > 1 ? number : ""}`;
		if (isTaken(key)) continue;
		suffixes.set(name, number);
		return key;
	}
}
// src/library/tool.ts
function sanitizeTool(tool, options) {
	const mode = require_library_text.modeOf(options);
	const { copy, findings } = rewriteDefinition(require_library_input.requireDefinition(tool), require_checks.checkConcealment, (text, role) => require_checks.stripConcealed(text, role, mode));
	return {
		conforming: findings.length === 0,
		clean: copy,
		findings
	};
}
function verifyTool(tool) {
	const delivered = require_library_input.requireDefinition(tool);
	const { copy, findings } = rewriteDefinition(delivered, require_checks.checkText, require_checks.approvalView);
	const conforming = findings.length === 0;
	const deliveredHash = require_checks.digestOf(delivered);
	return {
		conforming,
		reason: reasonFor(findings),
		view: copy,
		viewHash: conforming ? deliveredHash : require_checks.digestOf(copy),
		deliveredHash,
		findings
	};
}
function findingsOf(tool) {
	return rewriteDefinition(require_library_input.requireDefinition(tool), require_checks.checkText, (text) => text).findings;
}
function reasonFor(findings) {
	const [first] = findings;
	if (!first) return null;
	return `approval-view byte divergence: ${first.rule} at ${first.field}${findings.length > 1 ? `, and ${findings.length - 1} more` : ""}`;
}
function digestTool(tool, options) {
	return require_checks.digestOf({
		definition: require_library_input.requireDefinition(tool),
		origin: require_library_input.requireString(options?.origin ?? "", "origin")
	});
}
function checkApproval(tool, options) {
	const digest = digestTool(tool, options);
	if (!verifyTool(tool).conforming) return {
		status: "rejected",
		digest
	};
	const approved = options?.approvedDigest;
	if (approved === void 0 || approved === null) return {
		status: "new",
		digest
	};
	return {
		status: require_library_input.requireString(approved, "approvedDigest") === digest ? "approved" : "changed",
		digest
	};
}
Object.defineProperty(exports, "checkApproval", {
	enumerable: true,
	get: function() {
		return checkApproval;
	}
});
Object.defineProperty(exports, "digestTool", {
	enumerable: true,
	get: function() {
		return digestTool;
	}
});
Object.defineProperty(exports, "findingsOf", {
	enumerable: true,
	get: function() {
		return findingsOf;
	}
});
Object.defineProperty(exports, "reasonFor", {
	enumerable: true,
	get: function() {
		return reasonFor;
	}
});
Object.defineProperty(exports, "sanitizeTool", {
	enumerable: true,
	get: function() {
		return sanitizeTool;
	}
});
Object.defineProperty(exports, "toolFindingOf", {
	enumerable: true,
	get: function() {
		return toolFindingOf;
	}
});
Object.defineProperty(exports, "verifyTool", {
	enumerable: true,
	get: function() {
		return verifyTool;
	}
});
