"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_engine = require("./engine.js");
const require_checks = require("./checks.js");
const require_vet = require("./vet.js");
const require_headline = require("./headline.js");
const require_phrases = require("./phrases.js");
// src/report/listings.ts
function listingBlocks(listings, paint) {
	const hides = (card) => Number(card.hiddenMessages.length > 0);
	return listings.map((listing) => ({
		listing,
		card: require_vet.cardOf(listing.name, require_engine.fieldChanges(void 0, listing.value))
	})).sort((a, b) => hides(b.card) - hides(a.card) || require_headline.compareKinds(a.listing, b.listing)).map(({ listing, card }) => {
		const name = require_checks.expose(listing.name, require_checks.checkText(listing.name, "name"));
		return [`${paint("bold", require_engine.inert(require_phrases.titleOf({
			...listing,
			name
		})))} ${paint("dim", require_engine.inert(require_phrases.placeOf(listing)))}`, ...cardLines(card, paint)];
	});
}
function cardLines(card, paint, shownIn) {
	const { title, hints, description, details, tables, hiddenMessages } = card;
	return [
		...hiddenMessages.map((message) => paint("red", `${require_phrases.DECODED_LABEL}: "${require_engine.inert(message)}"`)),
		...description === void 0 ? [] : linesOf(description).map((line) => `| ${line}`),
		...title === void 0 ? [] : detailLines({
			label: "shown as",
			text: title
		}, paint),
		...hints.length > 0 ? [`${paint("cyan", "hints")}: ${hints.join(", ")}`] : [],
		...details.flatMap((detail) => detailLines(detail, paint)),
		...tables.flatMap((table) => {
			const label = `${paint("cyan", `${table.heading.toLowerCase()}s`)}:`;
			const earlier = shownIn?.(table);
			if (earlier !== void 0) return [`${label} the same ${table.members.length} as in ${require_engine.inert(require_checks.expose(earlier))}`];
			return [label, ...table.members.flatMap((member) => memberLines(member, paint)).map((line) => `  ${line}`)];
		})
	].map((line) => `  ${line}`);
}
function memberLines({ name, type, isRequired, description, details }, paint) {
	const facts = [require_checks.expose(type), isRequired && "required"].filter(Boolean).join(", ");
	const label = require_checks.expose(name, require_checks.checkText(name, "name")) + (facts && ` (${facts})`);
	return [...description ? labelled(label, linesOf(description), paint) : [paint("cyan", require_engine.inert(label))], ...details.flatMap((detail) => detailLines(detail, paint)).map((line) => `  ${line}`)];
}
function detailLines({ label, text }, paint) {
	return labelled(require_checks.expose(label) || "text", text ? linesOf(text) : ["\"\""], paint);
}
function linesOf(text) {
	return require_engine.inertLines(require_checks.expose(text.replaceAll("\r\n", "\n")), "");
}
function labelled(label, lines, paint) {
	const start = `${paint("cyan", require_engine.inert(label.replace(/^:/, "\\:")))}:`;
	return lines.length === 1 ? [`${start} ${lines[0]}`] : [start, ...lines.map((line) => `  | ${line}`)];
}
// src/report/changes.ts
const COLOURS = {
	added: "green",
	removed: "red"
};
const MARKS = {
	added: ["{+", "+}"],
	removed: ["[-", "-]"],
	same: ["", ""]
};
const quote = (text) => `"${require_checks.expose(text)}"`;
function changeLines(report, paint) {
	const review = require_headline.reviewOf(report.changes ?? []);
	const hidden = hiddenIn(review);
	const section = (heading, blocks) => blocks.length > 0 ? [paint("bold", heading), ...blocks.flatMap((lines) => [...indented(lines), ""])] : [];
	const line = (change, what = "") => `${headingOf(change, paint)}${what && ` ${require_engine.inert(what)}`}`;
	const repeated = new require_vet.RepeatedTables();
	const asBlock = (lines) => lines.length > 0 ? [lines] : [];
	return [
		headline(report, review, new Set(hidden.map(({ message }) => message)).size),
		"",
		...section(require_phrases.HEADINGS.hidden, hidden.map(({ change, message }) => [line(change), paint("red", `  ${require_phrases.DECODED_LABEL}: "${require_engine.inert(message)}"`)])),
		...section(require_phrases.HEADINGS.settings, review.settings.map((group) => groupLines(group, paint))),
		...section(require_phrases.HEADINGS.wording, [...review.wording.map((group) => groupLines(group, paint)), ...asBlock(review.remarks.map((revision) => line(revision.change, require_phrases.describeRemark(revision, quote))))]),
		...section(require_phrases.HEADINGS.added, review.added.map((change) => [line(change), ...cardLines(require_vet.cardOf(change.name, change.fields), paint, (table) => repeated.shownIn(table, change.name))])),
		...section(require_phrases.HEADINGS.removed, asBlock(review.removed.map((change) => line(change)))),
		...section(require_phrases.HEADINGS.moved, require_phrases.routesOf(review.moves).map(({ from, to, changes }) => [require_engine.inert(`${require_headline.countByKind(changes)} from ${quote(from)} to ${quote(to)}:`), `  ${require_engine.inert(changes.map(({ name, kind }) => require_checks.expose(name) || kind).join(", "))}`])),
		...section(require_phrases.HEADINGS.otherText, asBlock(otherTextLines(report, paint))),
		paint("dim", require_phrases.blindSpots(report.summary.holes))
	];
}
function headline(report, review, messages) {
	if (review.revisions.length === 0) return require_vet.describeNoChanges(report);
	return `${[
		messages > 0 && require_checks.counted(messages, "hidden message"),
		...require_headline.changeClauses(review),
		require_headline.otherTextClause(report),
		require_vet.describeUnread(report)
	].filter(Boolean).join("; ")}.`;
}
function hiddenIn({ revisions }) {
	return revisions.flatMap(({ status, change, origin }) => {
		if (status === "removed" || status === "moved") return [];
		const old = (origin ?? change).fields.map(({ before }) => ({
			field: "",
			after: before
		}));
		const known = new Set(require_vet.hiddenMessagesOf(old));
		return require_vet.hiddenMessagesOf(change.fields).flatMap((message) => known.has(message) ? [] : {
			change,
			message
		});
	});
}
function indented(lines) {
	return lines.map((line) => `  ${line}`);
}
function headingOf(change, paint) {
	const delivered = change.server === void 0 ? "" : `, as the server ${quote(change.server)} delivers it`;
	return `${paint("bold", require_engine.inert(require_phrases.titleOf({
		...change,
		name: require_phrases.nameOfChange(change)
	})))} ${paint("dim", require_engine.inert(require_phrases.placeOf(change) + delivered))}`;
}
function groupLines({ changes: all, edits }, paint) {
	const changes = require_headline.distinct(all);
	const [only] = changes;
	const names = [...new Set(changes.map((change) => require_phrases.nameOfChange(change) || change.kind))].join(", ");
	return [only && changes.length === 1 ? headingOf(only, paint) : `${paint("bold", require_headline.countByKind(changes))} ${require_engine.inert(names)}`, ...indented(edits.flatMap((edit) => editLines(edit, changes.length > 1, paint)))];
}
function editLines(shared, isPlural, paint) {
	const { edit } = shared;
	if (edit.kind === "value") {
		const claim = require_headline.claimOf(edit, isPlural);
		const label = require_headline.describeFields(shared, quote).join(", ");
		return labelled(claim ? `${claim}, by ${label}` : label, markedLines(edit, paint), paint);
	}
	if (edit.kind === "removed") return [paint("red", require_engine.inert(`removed ${require_engine.describeMember(edit.label, quote)}`))];
	const [first = "", ...rest] = require_vet.membersIn(edit).flatMap((member, index) => index > 0 ? indented(memberLines(member, paint)) : memberLines(member, paint));
	return [`${paint("green", `new ${require_engine.nameMember(edit.label).noun}`)} ${first}`, ...rest];
}
function markedLines(change, paint) {
	const whole = (status, text) => text === void 0 ? [] : [{
		status,
		text: require_checks.expose(text)
	}];
	return (require_vet.isProse(change) ? require_vet.wordsOf(change) : [...whole("removed", change.before), ...whole("added", change.after)]).map(({ status, text }) => {
		const lines = require_engine.inertLines(text.replace(/\[-|-\]|\{\+|\+\}/g, (mark) => `${mark[0]}\\${mark[1]}`), "");
		const spelled = MARKS[status][0] + lines.join("\n") + MARKS[status][1];
		return status === "same" ? spelled : spelled.split("\n").map((line) => paint(COLOURS[status], line)).join("\n");
	}).join("").split("\n");
}
function otherTextLines({ otherChanges = [], otherChangesOmitted = 0 }, paint) {
	const shown = require_headline.otherChangesToShow(otherChanges);
	const left = otherChanges.length + otherChangesOmitted - shown.length;
	return [...shown.flatMap((change) => [...labelled(require_phrases.placeOf(change), markedLines(change, paint), paint), ...require_vet.hiddenMessagesOf([{
		field: "",
		after: change.after
	}]).map((message) => paint("red", `  ${require_phrases.DECODED_LABEL}: "${require_engine.inert(message)}"`))]), ...left > 0 ? [`Not listed: ${require_checks.counted(left, "more string")}.`] : []];
}
// src/report/frame.ts
const CONTEXT = 48;
const LONGEST_RUN = 1e5;
const ONLY_ESCAPES = /^(?:\\(?:u[\da-f]{4}|u\{[\da-f]+\}|U[\da-f]{8}|x[\da-f]{2}))+$/i;
const WIDE = /[\u{1100}-\u{115f}\u{2e80}-\u{a4cf}\u{ac00}-\u{d7a3}\u{f900}-\u{faff}\u{ff01}-\u{ff60}\u{1f300}-\u{1faff}\u{20000}-\u{3fffd}]/gu;
function widthOf(text) {
	return [...text.replace(/\p{M}/gu, "").replace(WIDE, "  ")].length;
}
function frameOf(finding, { source, start, end }, paint) {
	if (start === end) return [];
	const { text } = source;
	const whole = (part) => part.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
	const lineStart = start - finding.column + 1;
	const from = Math.max(lineStart, start - CONTEXT);
	const before = (from > lineStart ? "\u2026" : "") + whole(require_engine.maskedSlice(source, from, start)).trimStart();
	const endOfLine = (first, last) => first + (text.slice(first, last).split(/\r?\n/, 1)[0] ?? "").length;
	const runEnd = endOfLine(start, Math.min(end, start + LONGEST_RUN));
	const run = require_checks.RULES[finding.rule].family === "concealment" && ONLY_ESCAPES.test(text.slice(start, runEnd)) ? text.slice(start, runEnd) : require_engine.maskedSlice(source, start, runEnd);
	const rest = require_engine.maskedSlice(source, runEnd, endOfLine(runEnd, runEnd + CONTEXT + 1));
	const isInString = require_checks.RULES[finding.rule].family === "fidelity" && finding.view !== void 0;
	const exposed = require_checks.expose(run, isInString ? [{
		...finding,
		start: 0,
		end: run.length
	}] : []);
	const spelled = (part) => require_vet.abridge(require_engine.inert(part.replaceAll("	", " ")));
	const [lead, marked] = [spelled(before), require_checks.excerpt(spelled(exposed), 60)];
	const colour = finding.severity === "error" ? "red" : "yellow";
	const line = (lead + paint(colour, marked) + spelled(require_checks.excerpt(rest, CONTEXT))).replaceAll("##[", "##\\[");
	const number = String(finding.line);
	return [`  ${paint("dim", `${number} |`)} ${line}`, `  ${paint("dim", `${" ".repeat(number.length)} |`)} ${" ".repeat(widthOf(lead))}${paint(colour, "^".repeat(Math.max(widthOf(marked), 1)))}`];
}
// src/report/pretty.ts
var pretty_exports = require_rolldown_runtime.__exportAll({ renderPretty: () => renderPretty });
const MOST_SHOWN = 200;
const MOST_SKIPS = 20;
function renderPretty(outcome, paint) {
	const { report, rawFindings } = outcome;
	const { findings, summary, skipped, changes, servers } = report;
	const folded = require_vet.fold(require_vet.newFirst(findings, require_headline.oldFindingsOf(outcome)));
	const fixable = findings.filter((finding) => finding.fixable).length;
	const verdict = paint(!report.passed ? "red" : require_vet.describeUnread(report) ? "yellow" : "green", require_vet.describeVerdict(report));
	return paragraphs([
		noticeLines(report.notices.filter((notice) => !servers || !require_vet.isUnreadNotice(notice)), paint),
		...folded.slice(0, MOST_SHOWN).map((one) => findingLines(one, rawFindings.get(one.finding)?.at, paint)),
		folded.length > MOST_SHOWN ? [`${folded.length - MOST_SHOWN} more are not shown. Use --format json to list them.`] : [],
		changes ? [
			paint("bold", "What changes for the model"),
			"",
			...changeLines(report, paint)
		] : [],
		...servers?.map((server) => require_vet.serverLines(server, paint)) ?? [skipLines(skipped, paint)],
		[
			`${verdict}: ${require_phrases.tallyOfFindings(summary)}.`,
			`Scanned ${require_phrases.tallyOfCoverage(summary, skipped)}.`,
			...fixable > 0 && summary.fixed === void 0 ? [`"${require_engine.PRODUCT} scan --fix" removes ${fixable} of them.`] : []
		]
	]);
}
function paragraphs(blocks) {
	return `${blocks.filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
function noticeLines(notices, paint) {
	return notices.flatMap(({ code, message, path, line, details = [] }) => [code === "unread-definitions" ? `${paint("yellow", "note")} ${require_engine.inert(message)}` : [
		paint("cyan", "note"),
		...path === void 0 ? [] : [paint("bold", require_engine.inert(`${require_phrases.placeOf({
			path,
			line
		})}:`))],
		require_engine.inert(message)
	].join(" "), ...(code === "lock-changed" ? [] : details).map((line) => paint(line.startsWith("+") ? "green" : "red", `  | ${require_engine.inert(line)}`))]);
}
function skipLines(skipped, paint) {
	const listed = skipped.filter(({ code }) => code !== "binary");
	const lines = listed.slice(0, MOST_SKIPS).map((skip) => `${paint("dim", "skipped")} ${require_engine.inert(`${skip.path}: ${require_phrases.describeSkip(skip)}`)}`);
	return listed.length > MOST_SKIPS ? [...lines, `${paint("dim", "skipped")} ${listed.length - MOST_SKIPS} more`] : lines;
}
function findingLines({ finding, others }, at, paint) {
	const { path, line, column, severity, rule, message, decoded } = finding;
	const where = require_phrases.whereIn(finding);
	const contrast = require_vet.contrastOf(finding);
	const labelled = (label, text) => `  ${paint("dim", `${label}:`)} ${require_engine.inert(text)}`;
	const lines = [...new Set(others.map((other) => other.line))];
	return [
		[
			paint("bold", require_engine.inert(`${path}:${line}:${column}`)),
			paint(severity === "error" ? "red" : "yellow", severity),
			rule + (finding.inBase ? " (already in the base)" : ""),
			...where ? [paint("dim", require_engine.inert(require_checks.excerpt(where, 200)))] : []
		].join(" "),
		`  ${require_engine.inert(message)}`,
		...at ? frameOf(finding, at, paint) : [],
		...decoded ? [labelled(require_phrases.DECODED_LABEL, `"${require_checks.excerpt(decoded, 300)}"`)] : [],
		...contrast ? [labelled("A reviewer sees", contrast.view), labelled("The model reads", contrast.revealed)] : [],
		...others.length > 0 ? [`  And ${require_checks.counted(others.length, "more finding")} of this rule in this file, on ${lines.length === 1 ? "line" : "lines"} ${require_checks.excerpt(lines.join(", "), 80)}`] : []
	];
}
Object.defineProperty(exports, "changeLines", {
	enumerable: true,
	get: function() {
		return changeLines;
	}
});
Object.defineProperty(exports, "listingBlocks", {
	enumerable: true,
	get: function() {
		return listingBlocks;
	}
});
Object.defineProperty(exports, "noticeLines", {
	enumerable: true,
	get: function() {
		return noticeLines;
	}
});
Object.defineProperty(exports, "paragraphs", {
	enumerable: true,
	get: function() {
		return paragraphs;
	}
});
Object.defineProperty(exports, "pretty_exports", {
	enumerable: true,
	get: function() {
		return pretty_exports;
	}
});
Object.defineProperty(exports, "renderPretty", {
	enumerable: true,
	get: function() {
		return renderPretty;
	}
});
Object.defineProperty(exports, "skipLines", {
	enumerable: true,
	get: function() {
		return skipLines;
	}
});
