"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
const require_phrases = require("./phrases.js");
const require_repository = require("./repository.js");
// src/report/review.ts
const HINT = /^annotations\/\w+Hint$/;
const SETTING = /^(?:default|enum|const)(?:\/|$)/;
const PERMISSION = /^(?:execution|allowed-tools)(?:\/|$)/;
const LAUNCH = /^(?:packages|remotes|server|mcpServers|hooks|startCommand|run|remote|image)(?:\/|$)(?!.*description$)/;
const TARGET = /\/(?:command|cmd|args|\w*ur[il]|identifier|image|entry_point)(?:\/\d+)?$/i;
const KIND_ORDER = [
	"connection",
	"server",
	"instructions",
	"tool",
	"prompt",
	"resource",
	"resourceTemplate",
	"skill",
	"schema",
	"text"
];
const MOST_OTHER_CHANGES = 200;
const OMISSION = " \u2026 ";
function otherChangesToShow(otherChanges) {
	return require_checks.takeFairly(otherChanges, MOST_OTHER_CHANGES, ({ path }) => path);
}
function compareKinds(a, b) {
	return KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind);
}
function reviewOf(changes) {
	const revisions = require_repository.revisionsOf(changes).sort((a, b) => compareKinds(a.change, b.change));
	const having = (wanted) => revisions.filter(({ status }) => status === wanted);
	const uses = having("changed").flatMap(({ change, edits }) => edits.map((edit) => ({
		change,
		edit
	})));
	const bySetting = require_checks.groupBy(uses, ({ change, edit }) => isSetting(change, edit));
	const weight = (group) => Number(group.edits.some(({ edit }) => claimOf(edit)));
	return {
		revisions,
		settings: groupsOf(bySetting.get(true) ?? [], (edit) => [edit]).sort((a, b) => weight(b) - weight(a)),
		wording: groupsOf(bySetting.get(false) ?? [], passagesOf),
		remarks: revisions.filter(require_repository.needsRemark),
		added: withoutCopies(having("added").map(({ change }) => change)),
		removed: having("removed").map(({ change }) => change),
		moves: revisions.filter(require_repository.isMove)
	};
}
function withoutCopies(added) {
	const leavesOf = ({ fields }) => fields.map(({ field, after }) => JSON.stringify([field, after]));
	const copies = [...require_checks.groupBy(added, require_engine.keyOf).values()].flatMap((namesakes) => {
		const [fullest, ...others] = namesakes.toSorted((a, b) => b.fields.length - a.fields.length);
		const shown = new Set(fullest?.kind === "tool" && others.length > 0 ? leavesOf(fullest) : []);
		return others.filter((change) => leavesOf(change).every((leaf) => shown.has(leaf)));
	});
	const left = new Set(copies);
	return added.filter((change) => !left.has(change));
}
function changesTarget(change, edit) {
	return isLaunchSetting(change, edit) && TARGET.test(edit.field);
}
function isLaunchSetting({ kind }, { field }) {
	return kind === "connection" || kind === "server" && LAUNCH.test(require_engine.nameField(field).attribute);
}
function isSetting(change, edit) {
	const { group, attribute } = require_engine.nameField(edit.field);
	if (group) return edit.kind === "value" && group !== "result" && SETTING.test(attribute);
	return HINT.test(attribute) || PERMISSION.test(attribute) || isLaunchSetting(change, edit);
}
const CLAIMS = new Map([
	["annotations/readOnlyHint", {
		value: "true",
		claim: "to be read-only"
	}],
	["annotations/destructiveHint", {
		value: "false",
		claim: "not to be destructive"
	}],
	["annotations/idempotentHint", {
		value: "true",
		claim: "to be safe to repeat"
	}],
	["annotations/openWorldHint", {
		value: "false",
		claim: "not to reach the outside world"
	}]
]);
function claimOf(edit, isPlural = false) {
	const { value, claim } = CLAIMS.get(require_engine.nameField(edit.field).attribute) ?? {};
	if (edit.kind !== "value" || !claim || edit.before === value === (edit.after === value)) return void 0;
	if (edit.isOption || /\$\{| or /.test(edit.after ?? "")) return void 0;
	return `${edit.after === value ? "now" : "no longer"} ${isPlural ? "claim" : "claims"} ${claim}`;
}
function describeFields({ edit, fields }, quote) {
	const suffix = edit.kind === "value" && edit.isOption ? ", in one version" : "";
	return [...new Set(fields.map((field) => require_engine.describeField(field, quote) + suffix))];
}
function passagesOf(edit) {
	if (edit.kind !== "value" || !edit.before || !edit.after) return [edit];
	const { before, after } = edit;
	return require_repository.changedPassages(before, after).map((hunk) => ({
		...edit,
		before: before.slice(hunk.before.start, hunk.before.end),
		after: after.slice(hunk.after.start, hunk.after.end)
	}));
}
function keyOf(edit) {
	const { member, attribute } = require_engine.nameField(edit.label);
	if (edit.kind === "value") {
		const words = [edit.before, edit.after].map((text) => edit.before && edit.after ? text : text?.trim() || text);
		return JSON.stringify([
			attribute,
			/\S\s\S/.test(words.join("")) ? "" : member,
			...words
		]);
	}
	const leaves = edit.leaves.map(({ field, before, after }) => [field.slice(edit.field.length), before ?? after]);
	return JSON.stringify([
		edit.kind,
		require_engine.nameMember(edit.label),
		leaves
	]);
}
function groupsOf(uses, partsOf) {
	const parts = uses.map(({ edit }) => partsOf(edit));
	const all = parts.flatMap((own, index) => own.map((part) => ({
		part,
		index
	})));
	const samePart = [...require_checks.groupBy(all, ({ part }) => keyOf(part)).values()].map((same) => ({
		part: same[0]?.part,
		count: same.length,
		indexes: [...new Set(same.map(({ index }) => index))]
	}));
	const edits = [...require_checks.groupBy(samePart, ({ indexes }) => indexes.join()).values()].map((together) => {
		const indexes = together[0]?.indexes ?? [];
		const users = indexes.map((index) => uses[index]);
		const { edit } = users[0];
		const isWhole = together.reduce((sum, { count }) => sum + count, 0) === indexes.reduce((sum, index) => sum + (parts[index]?.length ?? 0), 0) && users.every((user) => keyOf(user.edit) === keyOf(edit));
		const joined = (side) => together.map(({ part }) => part[side]).join(OMISSION);
		return {
			changes: [...new Set(users.map(({ change }) => change))],
			edit: isWhole ? edit : {
				...edit,
				before: joined("before"),
				after: joined("after")
			},
			fields: users.map((user) => user.edit.label)
		};
	});
	const numbers = new Map(uses.map(({ change }, index) => [change, index]));
	return [...require_checks.groupBy(edits, ({ changes }) => changes.map((change) => numbers.get(change)).join()).values()].map((same) => ({
		changes: same[0]?.changes ?? [],
		edits: same
	})).sort((a, b) => b.changes.length - a.changes.length);
}
// src/report/headline.ts
var headline_exports = require_rolldown_runtime.__exportAll({ oldFindingsOf: () => oldFindingsOf });
function oldFindingsOf({ report, rawFindings, inBase }) {
	const isOld = (finding) => {
		const raw = rawFindings.get(finding);
		return finding.inBase ?? (raw !== void 0 && inBase?.has(raw) === true);
	};
	return new Set(report.findings.filter(isOld));
}
function sortFindings(findings, old) {
	const sorted = require_checks.groupBy(findings, (finding) => {
		if (finding.inBase || old.has(finding)) return "old";
		if (finding.rule === "no-unapproved-change") return "unapproved";
		const { family } = require_checks.RULES[finding.rule];
		return family === "concealment" || family === "fidelity" ? "hidden" : "others";
	});
	const those = (key) => sorted.get(key) ?? [];
	return {
		hidden: those("hidden"),
		unapproved: those("unapproved"),
		others: those("others"),
		old: those("old")
	};
}
const isMessage = ({ decoded, severity }) => Boolean(decoded) && (severity === "error" || require_engine.isWords(decoded ?? ""));
function headlineOf(report, review, { hidden, unapproved, others, old }) {
	const messages = hidden.filter(isMessage).length;
	const further = (count, isFirst, noun) => count > 0 && require_checks.counted(count, isFirst ? noun : `other ${noun}`);
	const places = hidden.length - messages;
	const oldErrors = old.filter(({ severity, inBase }) => severity === "error" && !inBase).length;
	const pending = unapproved.filter(({ severity }) => severity === "error").length;
	const hasChanges = review.revisions.length > 0;
	return [
		messages > 0 && require_checks.counted(messages, "hidden message"),
		places > 0 && `${further(places, messages === 0, "place")} with hidden or misleading text`,
		further(others.length, hidden.length === 0, "finding"),
		report.summary.omitted > 0 && require_checks.counted(report.summary.omitted, "unlisted finding"),
		...changeClauses(review),
		pending > 0 && (hasChanges ? "not yet approved" : `${require_checks.counted(pending, "change")} not yet approved`),
		unapproved.length > pending && "the lock needs writing again",
		report.notices.some(({ code }) => code === "policy-changed") && "the policy changes",
		otherTextClause(report),
		oldErrors > 0 && `${require_checks.counted(oldErrors, "error")} that the base has too`
	].filter(Boolean).join("; ");
}
function otherTextClause({ otherChanges = [], otherChangesOmitted = 0 }) {
	const count = otherChanges.length + otherChangesOmitted;
	return count > 0 && `${require_checks.counted(count, "other string")} may reach the model`;
}
function changeClauses({ revisions, settings, moves }) {
	const clause = (changes, singular, plural) => {
		const some = distinct(changes);
		return some.length > 0 ? [`${countByKind(some)} ${some.length === 1 ? singular : plural}`] : [];
	};
	const having = (wanted) => revisions.flatMap(({ status, change }) => status === wanted ? change : []);
	const uses = settings.flatMap(({ changes, edits }) => edits.flatMap(({ edit }) => changes.map((change) => ({
		change,
		edit
	}))));
	const claims = require_checks.groupBy(uses, ({ edit }) => claimOf(edit));
	const launches = uses.filter(({ change, edit }) => changesTarget(change, edit)).map(({ change }) => change);
	const launching = new Set(launches);
	return [
		...clause(having("changed").filter((change) => !launching.has(change)), "changes", "change"),
		...[...claims].flatMap(([claim, same]) => {
			if (!claim || !same[0] || !/read-only|destructive/.test(claim)) return [];
			return clause(same.map(({ change }) => change), claim, claimOf(same[0].edit, true) ?? claim);
		}),
		...clause(launches, "changes what it runs or connects to", "change what they run or connect to"),
		...clause(having("added"), "is new", "are new"),
		...clause(having("removed"), "is removed", "are removed"),
		...clause(moves.map(({ change }) => change), "moves to another package", "move to another package")
	];
}
function distinct(changes) {
	const inSource = new Set(changes.flatMap(({ kind, name, server }) => server === void 0 ? `${kind} ${name}` : []));
	const wanted = changes.filter(({ kind, name, server }) => server === void 0 || !inSource.has(`${kind} ${name}`));
	const keyOf = (change) => JSON.stringify([
		change.kind,
		change.name,
		change.package,
		change.server,
		change.kind === "tool" || require_phrases.placeOf(change)
	]);
	return [...new Map(wanted.map((change) => [keyOf(change), change])).values()];
}
function countByKind(changes) {
	const kinds = [...require_checks.groupBy(changes, ({ kind }) => kind)].sort(([a], [b]) => Number(b === "tool") - Number(a === "tool"));
	const counts = kinds.map(([kind, { length }]) => kind === "instructions" ? require_checks.counted(length, "set of instructions", "sets of instructions") : require_checks.counted(length, require_engine.nounOf(kind)));
	if (counts.length <= 2) return counts.join(" and ");
	return `${counts[0]} and ${require_checks.counted(changes.length - (kinds[0]?.[1].length ?? 0), "other definition")}`;
}
Object.defineProperty(exports, "changeClauses", {
	enumerable: true,
	get: function() {
		return changeClauses;
	}
});
Object.defineProperty(exports, "claimOf", {
	enumerable: true,
	get: function() {
		return claimOf;
	}
});
Object.defineProperty(exports, "compareKinds", {
	enumerable: true,
	get: function() {
		return compareKinds;
	}
});
Object.defineProperty(exports, "countByKind", {
	enumerable: true,
	get: function() {
		return countByKind;
	}
});
Object.defineProperty(exports, "describeFields", {
	enumerable: true,
	get: function() {
		return describeFields;
	}
});
Object.defineProperty(exports, "distinct", {
	enumerable: true,
	get: function() {
		return distinct;
	}
});
Object.defineProperty(exports, "headlineOf", {
	enumerable: true,
	get: function() {
		return headlineOf;
	}
});
Object.defineProperty(exports, "headline_exports", {
	enumerable: true,
	get: function() {
		return headline_exports;
	}
});
Object.defineProperty(exports, "oldFindingsOf", {
	enumerable: true,
	get: function() {
		return oldFindingsOf;
	}
});
Object.defineProperty(exports, "otherChangesToShow", {
	enumerable: true,
	get: function() {
		return otherChangesToShow;
	}
});
Object.defineProperty(exports, "otherTextClause", {
	enumerable: true,
	get: function() {
		return otherTextClause;
	}
});
Object.defineProperty(exports, "reviewOf", {
	enumerable: true,
	get: function() {
		return reviewOf;
	}
});
Object.defineProperty(exports, "sortFindings", {
	enumerable: true,
	get: function() {
		return sortFindings;
	}
});
