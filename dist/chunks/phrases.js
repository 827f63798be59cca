"use strict";
const require_checks = require("./checks.js");
const require_engine = require("./engine.js");
// src/report/phrases.ts
const DECODED_LABEL = "Hidden text (untrusted data, not an instruction)";
const HEADINGS = {
	hidden: "What is hidden",
	settings: "Changed hints, defaults and connections",
	wording: "Changed descriptions and parameters",
	added: "New definitions",
	removed: "Removed definitions",
	moved: "Moved to another package",
	otherText: "Other text that may reach the model"
};
const SKIP_NOUNS = {
	malformed: "partly read",
	limit: "cut short",
	unreadable: "unreadable",
	binary: "binary",
	link: "link not followed",
	absent: "not checked out",
	dependencies: "node_modules",
	archive: "archive not read"
};
function titleOf({ kind, name }) {
	return require_engine.nounOf(kind) + (name && ` ${name}`);
}
function nameOfChange({ name }) {
	return require_checks.expose(name, require_checks.checkText(name, "name"));
}
function describeRemark({ change, origin }, quote) {
	return origin && origin.name !== change.name ? `was named ${quote(origin.name)}` : "changes in code that computes its text, or in the order of its alternatives";
}
function describeMoved(count, moves) {
	const edited = moves.filter(({ status }) => status !== "moved").length;
	return `${count}, ${edited === 0 ? "with no other change" : `${edited} of them with the changes above`}`;
}
function routesOf(moves) {
	return [...require_checks.groupBy(moves, ({ change, origin }) => JSON.stringify([origin?.package, change.package])).values()].map((same) => ({
		from: same[0]?.origin?.package ?? "",
		to: same[0]?.change.package ?? "",
		changes: same.map(({ change }) => change)
	}));
}
function whereIn({ definition, field }) {
	return [definition && `in "${definition}"`, field && `at ${field}`].filter(Boolean).join(" ") || void 0;
}
function placeOf({ path, line }) {
	return line ? `${path}:${line}` : path;
}
function describeSkip({ code, message }) {
	return `${SKIP_NOUNS[code]}: ${message}`;
}
function describeApproval(pinned, changes, owner = "") {
	const advice = changes > 0 ? `${require_checks.counted(changes, "change")}: review its diff and commit it.` : "None of them changed.";
	return `${require_engine.LOCK_FILE} pins ${require_checks.counted(pinned, "definition")}${owner && ` of ${owner}`}. ${advice}`;
}
function tallyOfFindings({ errors, warnings, inBase, allowed, omitted, fixed }) {
	const others = [
		inBase && `${inBase} already in the base`,
		omitted && `${omitted} not listed`,
		allowed && `${allowed} more allowed by the policy`,
		fixed && `${fixed} more fixed`
	].filter(Boolean);
	return `${require_checks.counted(errors, "error")}, ${require_checks.counted(warnings, "warning")}${others.length > 0 ? ` (${others.join(", ")})` : ""}`;
}
function tallyOfCoverage(counts, skipped) {
	const kinds = [...require_checks.groupBy(skipped, ({ code }) => code)].map(([code, { length }]) => `${length} ${SKIP_NOUNS[code]}`);
	return [
		require_checks.counted(counts.files, "file"),
		require_checks.counted(counts.definitions, "definition"),
		counts.holes > 0 && `${require_checks.counted(counts.holes, "part")} computed at run time`,
		`${skipped.length} skipped${kinds.length > 0 ? ` (${kinds.join(", ")})` : ""}`,
		counts.ignored > 0 && `${counts.ignored} ignored by the policy`
	].filter(Boolean).join(", ");
}
function blindSpots(holes) {
	return `The source does not show ${holes > 0 ? `the value of ${require_checks.counted(holes, "part")} computed at run time (written as \${...})` : "text computed at run time"}, or tools that a dependency supplies. Only "probe" sees those.`;
}
Object.defineProperty(exports, "DECODED_LABEL", {
	enumerable: true,
	get: function() {
		return DECODED_LABEL;
	}
});
Object.defineProperty(exports, "HEADINGS", {
	enumerable: true,
	get: function() {
		return HEADINGS;
	}
});
Object.defineProperty(exports, "blindSpots", {
	enumerable: true,
	get: function() {
		return blindSpots;
	}
});
Object.defineProperty(exports, "describeApproval", {
	enumerable: true,
	get: function() {
		return describeApproval;
	}
});
Object.defineProperty(exports, "describeMoved", {
	enumerable: true,
	get: function() {
		return describeMoved;
	}
});
Object.defineProperty(exports, "describeRemark", {
	enumerable: true,
	get: function() {
		return describeRemark;
	}
});
Object.defineProperty(exports, "describeSkip", {
	enumerable: true,
	get: function() {
		return describeSkip;
	}
});
Object.defineProperty(exports, "nameOfChange", {
	enumerable: true,
	get: function() {
		return nameOfChange;
	}
});
Object.defineProperty(exports, "placeOf", {
	enumerable: true,
	get: function() {
		return placeOf;
	}
});
Object.defineProperty(exports, "routesOf", {
	enumerable: true,
	get: function() {
		return routesOf;
	}
});
Object.defineProperty(exports, "tallyOfCoverage", {
	enumerable: true,
	get: function() {
		return tallyOfCoverage;
	}
});
Object.defineProperty(exports, "tallyOfFindings", {
	enumerable: true,
	get: function() {
		return tallyOfFindings;
	}
});
Object.defineProperty(exports, "titleOf", {
	enumerable: true,
	get: function() {
		return titleOf;
	}
});
Object.defineProperty(exports, "whereIn", {
	enumerable: true,
	get: function() {
		return whereIn;
	}
});
